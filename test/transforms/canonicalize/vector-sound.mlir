// RUN: opt %s --canonicalize --mlir-print-local-scope | FileCheck %s

// Rewrites that LLVM 22 gets wrong, or that leave IR that does not verify.

// LLVM 22: repeats the elements in another order.
// CHECK-LABEL: func.func @reshape_broadcast(
// CHECK-NEXT:    %0 = vector.broadcast %arg0 : vector<4x1xf32> to vector<2x4x2xf32>
// CHECK-NEXT:    %1 = vector.shape_cast %0 : vector<2x4x2xf32> to vector<4x4xf32>
// CHECK-NEXT:    return %1 : vector<4x4xf32>
func.func @reshape_broadcast(%a4x1: vector<4x1xf32>) -> vector<4x4xf32> {
  %0 = vector.broadcast %a4x1 : vector<4x1xf32> to vector<2x4x2xf32>
  %1 = vector.shape_cast %0 : vector<2x4x2xf32> to vector<4x4xf32>
  return %1 : vector<4x4xf32>
}

// LLVM 22: takes the slice from the first insertion, though the second overlaps it.
// CHECK-LABEL: func.func @slice_overlaps_insertion(
// CHECK-NEXT:    %0 = vector.insert_strided_slice %arg0, %arg1 {offsets = [0], strides = [1]} : vector<4xf32> into vector<8xf32>
// CHECK-NEXT:    %1 = vector.insert_strided_slice %arg2, %0 {offsets = [2], strides = [1]} : vector<4xf32> into vector<8xf32>
// CHECK-NEXT:    %2 = vector.extract_strided_slice %1 {offsets = [0], sizes = [4], strides = [1]} : vector<8xf32> to vector<4xf32>
// CHECK-NEXT:    return %2 : vector<4xf32>
func.func @slice_overlaps_insertion(%a4: vector<4xf32>, %a8: vector<8xf32>, %b4: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.insert_strided_slice %a4, %a8 {offsets = [0], strides = [1]} : vector<4xf32> into vector<8xf32>
  %1 = vector.insert_strided_slice %b4, %0 {offsets = [2], strides = [1]} : vector<4xf32> into vector<8xf32>
  %2 = vector.extract_strided_slice %1 {offsets = [0], sizes = [4], strides = [1]} : vector<8xf32> to vector<4xf32>
  return %2 : vector<4xf32>
}

// LLVM 22: assumes that vscale is 1.
// CHECK-LABEL: func.func @extract_reshaped_scalable(
// CHECK-NEXT:    %0 = vector.shape_cast %arg0 : vector<2x[4]xf32> to vector<[8]xf32>
// CHECK-NEXT:    %1 = vector.extract %0[5] : f32 from vector<[8]xf32>
// CHECK-NEXT:    return %1 : f32
func.func @extract_reshaped_scalable(%a2xS4: vector<2x[4]xf32>) -> f32 {
  %0 = vector.shape_cast %a2xS4 : vector<2x[4]xf32> to vector<[8]xf32>
  %1 = vector.extract %0[5] : f32 from vector<[8]xf32>
  return %1 : f32
}

// LLVM 22: assumes that vscale is 1.
// CHECK-LABEL: func.func @reduce_scalable(
// CHECK-NEXT:    %0 = vector.reduction <add>, %arg0 : vector<[1]xf32> into f32
// CHECK-NEXT:    return %0 : f32
func.func @reduce_scalable(%aS1: vector<[1]xf32>) -> f32 {
  %0 = vector.reduction <add>, %aS1 : vector<[1]xf32> into f32
  return %0 : f32
}

// LLVM 22: assumes that vscale is 1.
// CHECK-LABEL: func.func @scalable_in_bounds(
// CHECK-NEXT:    %c0 = arith.constant 0 : index
// CHECK-NEXT:    %0 = vector.transfer_read %arg0[%c0], %arg1 : memref<4xf32>, vector<[4]xf32>
// CHECK-NEXT:    return %0 : vector<[4]xf32>
func.func @scalable_in_bounds(%B4: memref<4xf32>, %s: f32) -> vector<[4]xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %B4[%c0], %s : memref<4xf32>, vector<[4]xf32>
  return %0 : vector<[4]xf32>
}

// LLVM 22: assumes that vscale is 1.
// CHECK-LABEL: func.func @scalable_steps(
// CHECK-NEXT:    %cst = arith.constant dense<4> : vector<[4]xindex>
// CHECK-NEXT:    %0 = vector.step : vector<[4]xindex>
// CHECK-NEXT:    %1 = arith.cmpi ult, %0, %cst : vector<[4]xindex>
// CHECK-NEXT:    return %1 : vector<[4]xi1>
func.func @scalable_steps() -> vector<[4]xi1> {
  %0 = vector.step : vector<[4]xindex>
  %k = arith.constant dense<4> : vector<[4]xindex>
  %1 = arith.cmpi ult, %0, %k : vector<[4]xindex>
  return %1 : vector<[4]xi1>
}

// LLVM 22: marks both as in bounds.
// CHECK-LABEL: func.func @far_out_of_bounds(
// CHECK-NEXT:    %c-1 = arith.constant -1 : index
// CHECK-NEXT:    %c9223372036854775807 = arith.constant 9223372036854775807 : index
// CHECK-NEXT:    %0 = vector.transfer_read %arg0[%c-1], %arg1 : memref<4xf32>, vector<4xf32>
// CHECK-NEXT:    vector.transfer_write %0, %arg0[%c9223372036854775807] : vector<4xf32>, memref<4xf32>
// CHECK-NEXT:    return
func.func @far_out_of_bounds(%B4: memref<4xf32>, %s: f32) {
  %c_1 = arith.constant -1 : index
  %c9223372036854775807 = arith.constant 9223372036854775807 : index
  %0 = vector.transfer_read %B4[%c_1], %s : memref<4xf32>, vector<4xf32>
  vector.transfer_write %0, %B4[%c9223372036854775807] : vector<4xf32>, memref<4xf32>
  return
}

// LLVM 22: gives the source in the lanes that are masked off.
// CHECK-LABEL: func.func @reduce_unit_dimension_masked(
// CHECK-NEXT:    %0 = vector.shape_cast %arg0 : vector<4x1xi1> to vector<4xi1>
// CHECK-NEXT:    %1 = vector.shape_cast %arg1 : vector<4x1xf32> to vector<4xf32>
// CHECK-NEXT:    %2 = arith.addf %arg2, %1 : vector<4xf32>
// CHECK-NEXT:    %3 = arith.select %0, %2, %arg2 : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:    return %3 : vector<4xf32>
func.func @reduce_unit_dimension_masked(%m4x1: vector<4x1xi1>, %a4x1: vector<4x1xf32>, %a4: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.mask %m4x1 { vector.multi_reduction <add>, %a4x1, %a4 [1] : vector<4x1xf32> to vector<4xf32> } : vector<4x1xi1> -> vector<4xf32>
  return %0 : vector<4xf32>
}

// LLVM 22: drops the accumulator.
// CHECK-LABEL: func.func @reduce_no_dimension(
// CHECK-NEXT:    %0 = arith.addf %arg1, %arg0 : vector<4xf32>
// CHECK-NEXT:    return %0 : vector<4xf32>
func.func @reduce_no_dimension(%a4: vector<4xf32>, %b4: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.multi_reduction <add>, %a4, %b4 [] : vector<4xf32> to vector<4xf32>
  return %0 : vector<4xf32>
}

// LLVM 22: makes the addend the accumulator of a maximum.
// CHECK-LABEL: func.func @contract_is_no_sum(
// CHECK-NEXT:    %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %0 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxnumf>} %arg0, %arg1, %cst : vector<4xf32>, vector<4xf32> into f32
// CHECK-NEXT:    %1 = arith.addf %0, %arg2 : f32
// CHECK-NEXT:    return %1 : f32
func.func @contract_is_no_sum(%a4: vector<4xf32>, %b4: vector<4xf32>, %s: f32) -> f32 {
  %z = arith.constant 0.0 : f32
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxnumf>} %a4, %b4, %z : vector<4xf32>, vector<4xf32> into f32
  %1 = arith.addf %0, %s : f32
  return %1 : f32
}

// LLVM 22: gives the written vector, without padding.
// CHECK-LABEL: func.func @masked_read_after_write(
// CHECK-NEXT:    %c0 = arith.constant 0 : index
// CHECK-NEXT:    %0 = vector.transfer_write %arg0, %arg1[%c0] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
// CHECK-NEXT:    %1 = vector.mask %arg2 { vector.transfer_read %0[%c0], %arg3 {in_bounds = [true]} : tensor<8xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
// CHECK-NEXT:    return %1 : vector<4xf32>
func.func @masked_read_after_write(%a4: vector<4xf32>, %T8: tensor<8xf32>, %m4: vector<4xi1>, %s: f32) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %a4, %T8[%c0] : vector<4xf32>, tensor<8xf32>
  %1 = vector.mask %m4 { vector.transfer_read %0[%c0], %s : tensor<8xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return %1 : vector<4xf32>
}

// LLVM 22: drops the first write.
// CHECK-LABEL: func.func @masked_write_after_write(
// CHECK-NEXT:    %c0 = arith.constant 0 : index
// CHECK-NEXT:    %0 = vector.transfer_write %arg0, %arg1[%c0] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
// CHECK-NEXT:    %1 = vector.mask %arg2 { vector.transfer_write %arg3, %0[%c0] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32> } : vector<4xi1> -> tensor<8xf32>
// CHECK-NEXT:    return %1 : tensor<8xf32>
func.func @masked_write_after_write(%a4: vector<4xf32>, %T8: tensor<8xf32>, %m4: vector<4xi1>, %b4: vector<4xf32>) -> tensor<8xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %a4, %T8[%c0] : vector<4xf32>, tensor<8xf32>
  %1 = vector.mask %m4 { vector.transfer_write %b4, %0[%c0] : vector<4xf32>, tensor<8xf32> } : vector<4xi1> -> tensor<8xf32>
  return %1 : tensor<8xf32>
}

// LLVM 22: gives the tensor that was read, without padding.
// CHECK-LABEL: func.func @masked_copy(
// CHECK-NEXT:    %c0 = arith.constant 0 : index
// CHECK-NEXT:    %0 = vector.transfer_read %arg1[%c0], %arg2, %arg3 {in_bounds = [true]} : tensor<4xf32>, vector<4xf32>
// CHECK-NEXT:    %1 = vector.transfer_write %0, %arg0[%c0] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
// CHECK-NEXT:    return %1 : tensor<4xf32>
func.func @masked_copy(%to: tensor<4xf32>, %T4: tensor<4xf32>, %s: f32, %m4: vector<4xi1>) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %T4[%c0], %s, %m4 : tensor<4xf32>, vector<4xf32>
  %1 = vector.transfer_write %0, %to[%c0] : vector<4xf32>, tensor<4xf32>
  return %1 : tensor<4xf32>
}

// LLVM 22: takes the two columns for disjoint rows.
// CHECK-LABEL: func.func @columns_overlap(
// CHECK-NEXT:    %c0 = arith.constant 0 : index
// CHECK-NEXT:    %c1 = arith.constant 1 : index
// CHECK-NEXT:    %0 = vector.transfer_write %arg0, %arg1[%c0, %c0] {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>} : vector<4xf32>, tensor<8x8xf32>
// CHECK-NEXT:    %1 = vector.transfer_write %arg2, %0[%c1, %c0] {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>} : vector<4xf32>, tensor<8x8xf32>
// CHECK-NEXT:    %2 = vector.transfer_read %1[%c0, %c0], %arg3 {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>} : tensor<8x8xf32>, vector<4xf32>
// CHECK-NEXT:    return %2 : vector<4xf32>
func.func @columns_overlap(%a4: vector<4xf32>, %T8x8: tensor<8x8xf32>, %b4: vector<4xf32>, %s: f32) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = vector.transfer_write %a4, %T8x8[%c0, %c0] {permutation_map = affine_map<(i, j) -> (i)>} : vector<4xf32>, tensor<8x8xf32>
  %1 = vector.transfer_write %b4, %0[%c1, %c0] {permutation_map = affine_map<(i, j) -> (i)>} : vector<4xf32>, tensor<8x8xf32>
  %2 = vector.transfer_read %1[%c0, %c0], %s {permutation_map = affine_map<(i, j) -> (i)>} : tensor<8x8xf32>, vector<4xf32>
  return %2 : vector<4xf32>
}

// LLVM 22: makes a vector.load that does not verify.
// CHECK-LABEL: func.func @strided_masked_load(
// CHECK-NEXT:    %cst = arith.constant dense<true> : vector<4xi1>
// CHECK-NEXT:    %0 = vector.maskedload %arg0[%arg1], %cst, %arg2 : memref<8xf32, strided<[2]>>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT:    return %0 : vector<4xf32>
func.func @strided_masked_load(%b: memref<8xf32, strided<[2]>>, %i: index, %a4: vector<4xf32>) -> vector<4xf32> {
  %m = vector.constant_mask [4] : vector<4xi1>
  %0 = vector.maskedload %b[%i], %m, %a4 : memref<8xf32, strided<[2]>>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %0 : vector<4xf32>
}

// LLVM 22: spells out all elements.
// CHECK-LABEL: func.func @insert_into_huge_splat(
// CHECK-NEXT:    %cst = arith.constant dense<0> : vector<20000xi8>
// CHECK-NEXT:    %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT:    %0 = vector.insert %c1_i8, %cst [1] : i8 into vector<20000xi8>
// CHECK-NEXT:    return %0 : vector<20000xi8>
func.func @insert_into_huge_splat() -> vector<20000xi8> {
  %k = arith.constant dense<0> : vector<20000xi8>
  %x = arith.constant 1 : i8
  %0 = vector.insert %x, %k [1] : i8 into vector<20000xi8>
  return %0 : vector<20000xi8>
}

// LLVM 22: inserts a number that changes from run to run.
// CHECK-LABEL: func.func @insert_poison_into_constant(
// CHECK-NEXT:    %cst = arith.constant dense<7> : vector<2xi32>
// CHECK-NEXT:    %0 = ub.poison : i32
// CHECK-NEXT:    %1 = vector.insert %0, %cst [1] : i32 into vector<2xi32>
// CHECK-NEXT:    return %1 : vector<2xi32>
func.func @insert_poison_into_constant() -> vector<2xi32> {
  %k = arith.constant dense<7> : vector<2xi32>
  %p = ub.poison : i32
  %0 = vector.insert %p, %k [1] : i32 into vector<2xi32>
  return %0 : vector<2xi32>
}
