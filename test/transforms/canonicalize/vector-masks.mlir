// RUN: opt %s --canonicalize --mlir-print-local-scope | FileCheck %s

// Masks, masked accesses and reductions.

// CHECK-LABEL: func.func @constant_sizes(
// CHECK-NEXT:    %0 = vector.constant_mask [4, 2] : vector<4x3xi1>
// CHECK-NEXT:    return %0 : vector<4x3xi1>
func.func @constant_sizes() -> vector<4x3xi1> {
  %c9 = arith.constant 9 : index
  %c2 = arith.constant 2 : index
  %0 = vector.create_mask %c9, %c2 : vector<4x3xi1>
  return %0 : vector<4x3xi1>
}

// CHECK-LABEL: func.func @negative_size(
// CHECK-NEXT:    %cst = arith.constant dense<false> : vector<[4]x3xi1>
// CHECK-NEXT:    return %cst : vector<[4]x3xi1>
func.func @negative_size() -> vector<[4]x3xi1> {
  %c_1 = arith.constant -1 : index
  %c2 = arith.constant 2 : index
  %0 = vector.create_mask %c_1, %c2 : vector<[4]x3xi1>
  return %0 : vector<[4]x3xi1>
}

// CHECK-LABEL: func.func @scalable_size(
// CHECK-NEXT:    %c4 = arith.constant 4 : index
// CHECK-NEXT:    %cst = arith.constant dense<true> : vector<[4]xi1>
// CHECK-NEXT:    %0 = vector.create_mask %c4 : vector<[4]xi1>
// CHECK-NEXT:    return %cst, %0 : vector<[4]xi1>, vector<[4]xi1>
func.func @scalable_size() -> (vector<[4]xi1>, vector<[4]xi1>) {
  %c4 = arith.constant 4 : index
  %v = vector.vscale
  %n = arith.muli %v, %c4 : index
  %0 = vector.create_mask %n : vector<[4]xi1>
  %1 = vector.create_mask %c4 : vector<[4]xi1>
  return %0, %1 : vector<[4]xi1>, vector<[4]xi1>
}

// CHECK-LABEL: func.func @mask_rows(
// CHECK-NEXT:    %cst = arith.constant dense<false> : vector<3xi1>
// CHECK-NEXT:    %0 = vector.create_mask %arg0 : vector<3xi1>
// CHECK-NEXT:    return %0, %cst : vector<3xi1>, vector<3xi1>
func.func @mask_rows(%i: index) -> (vector<3xi1>, vector<3xi1>) {
  %c2 = arith.constant 2 : index
  %0 = vector.create_mask %c2, %i : vector<4x3xi1>
  %1 = vector.extract %0[1] : vector<3xi1> from vector<4x3xi1>
  %2 = vector.extract %0[2] : vector<3xi1> from vector<4x3xi1>
  return %1, %2 : vector<3xi1>, vector<3xi1>
}

// CHECK-LABEL: func.func @mask_transposed(
// CHECK-NEXT:    %0 = vector.create_mask %arg1, %arg0 : vector<3x4xi1>
// CHECK-NEXT:    %1 = vector.constant_mask [2, 1] : vector<3x4xi1>
// CHECK-NEXT:    return %0, %1 : vector<3x4xi1>, vector<3x4xi1>
func.func @mask_transposed(%i: index, %j: index) -> (vector<3x4xi1>, vector<3x4xi1>) {
  %0 = vector.create_mask %i, %j : vector<4x3xi1>
  %1 = vector.transpose %0, [1, 0] : vector<4x3xi1> to vector<3x4xi1>
  %2 = vector.constant_mask [1, 2] : vector<4x3xi1>
  %3 = vector.transpose %2, [1, 0] : vector<4x3xi1> to vector<3x4xi1>
  return %1, %3 : vector<3x4xi1>, vector<3x4xi1>
}

// CHECK-LABEL: func.func @mask_reshaped(
// CHECK-NEXT:    %0 = vector.create_mask %arg0 : vector<4xi1>
// CHECK-NEXT:    %1 = vector.constant_mask [3] : vector<4xi1>
// CHECK-NEXT:    return %0, %1 : vector<4xi1>, vector<4xi1>
func.func @mask_reshaped(%i: index) -> (vector<4xi1>, vector<4xi1>) {
  %c1 = arith.constant 1 : index
  %0 = vector.create_mask %i, %c1 : vector<4x1xi1>
  %1 = vector.shape_cast %0 : vector<4x1xi1> to vector<4xi1>
  %2 = vector.constant_mask [3, 1] : vector<4x1xi1>
  %3 = vector.shape_cast %2 : vector<4x1xi1> to vector<4xi1>
  return %1, %3 : vector<4xi1>, vector<4xi1>
}

// CHECK-LABEL: func.func @mask_sliced(
// CHECK-NEXT:    %c2 = arith.constant 2 : index
// CHECK-NEXT:    %0 = arith.subi %arg0, %c2 : index
// CHECK-NEXT:    %1 = vector.create_mask %0 : vector<4xi1>
// CHECK-NEXT:    %2 = vector.constant_mask [3] : vector<4xi1>
// CHECK-NEXT:    return %1, %2 : vector<4xi1>, vector<4xi1>
func.func @mask_sliced(%i: index) -> (vector<4xi1>, vector<4xi1>) {
  %0 = vector.create_mask %i : vector<8xi1>
  %1 = vector.extract_strided_slice %0 {offsets = [2], sizes = [4], strides = [1]} : vector<8xi1> to vector<4xi1>
  %2 = vector.constant_mask [5] : vector<8xi1>
  %3 = vector.extract_strided_slice %2 {offsets = [2], sizes = [4], strides = [1]} : vector<8xi1> to vector<4xi1>
  return %1, %3 : vector<4xi1>, vector<4xi1>
}

// CHECK-LABEL: func.func @steps_compared(
// CHECK-NEXT:    %cst = arith.constant dense<true> : vector<4xi1>
// CHECK-NEXT:    %cst_0 = arith.constant dense<false> : vector<4xi1>
// CHECK-NEXT:    %cst_1 = arith.constant dense<3> : vector<4xindex>
// CHECK-NEXT:    %0 = vector.step : vector<4xindex>
// CHECK-NEXT:    %1 = arith.cmpi ult, %0, %cst_1 : vector<4xindex>
// CHECK-NEXT:    return %cst, %1, %cst_0 : vector<4xi1>, vector<4xi1>, vector<4xi1>
func.func @steps_compared() -> (vector<4xi1>, vector<4xi1>, vector<4xi1>) {
  %0 = vector.step : vector<4xindex>
  %k = arith.constant dense<3> : vector<4xindex>
  %1 = arith.cmpi ule, %0, %k : vector<4xindex>
  %2 = arith.cmpi ult, %0, %k : vector<4xindex>
  %3 = arith.cmpi ugt, %0, %k : vector<4xindex>
  return %1, %2, %3 : vector<4xi1>, vector<4xi1>, vector<4xi1>
}

// CHECK-LABEL: func.func @empty_mask(
// CHECK-NEXT:    %0 = arith.select %arg0, %arg1, %arg2 : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:    return %0 : vector<4xf32>
func.func @empty_mask(%m4: vector<4xi1>, %a4: vector<4xf32>, %b4: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.mask %m4 { vector.yield %a4 : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  %1 = vector.mask %m4, %b4 { vector.yield %0 : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return %1 : vector<4xf32>
}

// CHECK-LABEL: func.func @full_mask(
// CHECK-NEXT:    vector.transfer_write %arg0, %arg1[%arg2] : vector<4xf32>, memref<?xf32>
// CHECK-NEXT:    return
func.func @full_mask(%a4: vector<4xf32>, %BQ: memref<?xf32>, %i: index) {
  %m = vector.constant_mask [4] : vector<4xi1>
  vector.mask %m { vector.transfer_write %a4, %BQ[%i] : vector<4xf32>, memref<?xf32> } : vector<4xi1>
  return
}

// CHECK-LABEL: func.func @all_lanes(
// CHECK-NEXT:    %0 = vector.load %arg0[%arg1] : memref<8xf32>, vector<4xf32>
// CHECK-NEXT:    vector.store %0, %arg0[%arg3] : memref<8xf32>, vector<4xf32>
// CHECK-NEXT:    %1 = vector.load %arg0[%arg1] : memref<8xf32>, vector<4xf32>
// CHECK-NEXT:    vector.store %1, %arg0[%arg3] : memref<8xf32>, vector<4xf32>
// CHECK-NEXT:    return
func.func @all_lanes(%B8: memref<8xf32>, %i: index, %a4: vector<4xf32>, %j: index) {
  %m = vector.constant_mask [4] : vector<4xi1>
  %0 = vector.maskedload %B8[%i], %m, %a4 : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %B8[%j], %m, %0 : memref<8xf32>, vector<4xi1>, vector<4xf32>
  %1 = vector.expandload %B8[%i], %m, %a4 : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %B8[%j], %m, %1 : memref<8xf32>, vector<4xi1>, vector<4xf32>
  return
}

// CHECK-LABEL: func.func @no_lanes(
// CHECK-NEXT:    return %arg2 : vector<4xf32>
func.func @no_lanes(%B8: memref<8xf32>, %i: index, %a4: vector<4xf32>, %n4: vector<4xindex>) -> vector<4xf32> {
  %m = vector.constant_mask [0] : vector<4xi1>
  %0 = vector.maskedload %B8[%i], %m, %a4 : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %B8[%i], %m, %0 : memref<8xf32>, vector<4xi1>, vector<4xf32>
  vector.scatter %B8[%i] [%n4], %m, %0 : memref<8xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32>
  %1 = vector.gather %B8[%i] [%n4], %m, %0 : memref<8xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %1 : vector<4xf32>
}

// CHECK-LABEL: func.func @lanes_in_order(
// CHECK-NEXT:    %0 = vector.maskedload %arg0[%arg1], %arg2, %arg3 : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT:    vector.maskedstore %arg0[%arg4], %arg2, %0 : memref<8xf32>, vector<4xi1>, vector<4xf32>
// CHECK-NEXT:    return
func.func @lanes_in_order(%B8: memref<8xf32>, %i: index, %m4: vector<4xi1>, %a4: vector<4xf32>, %j: index) {
  %l = vector.step : vector<4xindex>
  %k = arith.constant dense<[0, 1, 2, 3]> : vector<4xi8>
  %0 = vector.gather %B8[%i] [%l], %m4, %a4 : memref<8xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %B8[%j] [%k], %m4, %0 : memref<8xf32>, vector<4xi8>, vector<4xi1>, vector<4xf32>
  return
}

// CHECK-LABEL: func.func @access_through_cast(
// CHECK-NEXT:    %0 = vector.load %arg0[%arg1] : memref<8xf32>, vector<4xf32>
// CHECK-NEXT:    %1 = vector.maskedload %arg0[%arg1], %arg2, %0 : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT:    vector.maskedstore %arg0[%arg3], %arg2, %1 : memref<8xf32>, vector<4xi1>, vector<4xf32>
// CHECK-NEXT:    vector.store %1, %arg0[%arg4] : memref<8xf32>, vector<4xf32>
// CHECK-NEXT:    return
func.func @access_through_cast(%B8: memref<8xf32>, %i: index, %m4: vector<4xi1>, %j: index, %k: index) {
  %b = memref.cast %B8 : memref<8xf32> to memref<?xf32>
  %0 = vector.load %b[%i] : memref<?xf32>, vector<4xf32>
  %1 = vector.maskedload %b[%i], %m4, %0 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %b[%j], %m4, %1 : memref<?xf32>, vector<4xi1>, vector<4xf32>
  vector.store %1, %b[%k] : memref<?xf32>, vector<4xf32>
  return
}

// CHECK-LABEL: func.func @reduce_one(
// CHECK-NEXT:    %0 = vector.extract %arg0[0] : f32 from vector<1xf32>
// CHECK-NEXT:    %1 = vector.extract %arg1[0] : f32 from vector<1xf32>
// CHECK-NEXT:    %2 = arith.minimumf %1, %0 fastmath<nnan> : f32
// CHECK-NEXT:    return %2 : f32
func.func @reduce_one(%a1: vector<1xf32>, %b1: vector<1xf32>) -> f32 {
  %0 = vector.reduction <add>, %a1 : vector<1xf32> into f32
  %1 = vector.reduction <minimumf>, %b1, %0 fastmath<nnan> : vector<1xf32> into f32
  return %1 : f32
}

// CHECK-LABEL: func.func @reduce_one_masked(
// CHECK-NEXT:    %0 = vector.extract %arg2[0] : i1 from vector<1xi1>
// CHECK-NEXT:    %1 = vector.extract %arg0[0] : i8 from vector<1xi8>
// CHECK-NEXT:    %2 = arith.maxui %1, %arg1 : i8
// CHECK-NEXT:    %3 = arith.select %0, %2, %arg1 : i8
// CHECK-NEXT:    return %3 : i8
func.func @reduce_one_masked(%v: vector<1xi8>, %x: i8, %m1: vector<1xi1>) -> i8 {
  %0 = vector.mask %m1 { vector.reduction <maxui>, %v, %x : vector<1xi8> into i8 } : vector<1xi1> -> i8
  return %0 : i8
}

// CHECK-LABEL: func.func @reduce_unit_dimensions(
// CHECK-NEXT:    %0 = vector.shape_cast %arg0 : vector<4x1xf32> to vector<4xf32>
// CHECK-NEXT:    %1 = arith.mulf %arg1, %0 : vector<4xf32>
// CHECK-NEXT:    %2 = vector.extract %arg2[0, 0] : f32 from vector<1x1xf32>
// CHECK-NEXT:    %3 = arith.addf %arg3, %2 : f32
// CHECK-NEXT:    return %1, %3 : vector<4xf32>, f32
func.func @reduce_unit_dimensions(%a4x1: vector<4x1xf32>, %a4: vector<4xf32>, %a1x1: vector<1x1xf32>, %s: f32) -> (vector<4xf32>, f32) {
  %0 = vector.multi_reduction <mul>, %a4x1, %a4 [1] : vector<4x1xf32> to vector<4xf32>
  %1 = vector.multi_reduction <add>, %a1x1, %s [0, 1] : vector<1x1xf32> to f32
  return %0, %1 : vector<4xf32>, f32
}

// CHECK-LABEL: func.func @contract_then_add(
// CHECK-NEXT:    %0 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 : vector<4xf32>, vector<4xf32> into f32
// CHECK-NEXT:    return %0 : f32
func.func @contract_then_add(%a4: vector<4xf32>, %b4: vector<4xf32>, %s: f32) -> f32 {
  %z = arith.constant 0.0 : f32
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %a4, %b4, %z : vector<4xf32>, vector<4xf32> into f32
  %1 = arith.addf %s, %0 : f32
  return %1 : f32
}

// CHECK-LABEL: func.func @mask_reshaped_and_back(
// CHECK-NEXT:    %0 = vector.constant_mask [1, 1] : vector<3x4xi1>
// CHECK-NEXT:    return %0, %0 : vector<3x4xi1>, vector<3x4xi1>
func.func @mask_reshaped_and_back() -> (vector<3x4xi1>, vector<3x4xi1>) {
  %0 = vector.constant_mask [1, 1] : vector<3x4xi1>
  %1 = vector.shape_cast %0 : vector<3x4xi1> to vector<12xi1>
  %2 = vector.shape_cast %1 : vector<12xi1> to vector<3x4xi1>
  return %0, %2 : vector<3x4xi1>, vector<3x4xi1>
}
