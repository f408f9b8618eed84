// RUN: opt %s --allow-unregistered-dialect --mlir-print-local-scope --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @cast_chain(
// CHECK-NEXT:  %cast = tensor.cast %arg0 : tensor<4x?xf32> to tensor<?x8xf32>
// CHECK-NEXT:  %cast_0 = tensor.cast %arg1 : tensor<?x?xf32> to tensor<4x8xf32>
// CHECK-NEXT:  %cast_1 = tensor.cast %cast_0 : tensor<4x8xf32> to tensor<?x?xf32>
// CHECK-NEXT:  return %cast, %arg0, %cast_1 : tensor<?x8xf32>, tensor<4x?xf32>, tensor<?x?xf32>
func.func @cast_chain(%t: tensor<4x?xf32>, %u: tensor<?x?xf32>) -> (tensor<?x8xf32>, tensor<4x?xf32>, tensor<?x?xf32>) {
  %a = tensor.cast %t : tensor<4x?xf32> to tensor<?x?xf32>
  %b = tensor.cast %a : tensor<?x?xf32> to tensor<?x8xf32>
  %c = tensor.cast %a : tensor<?x?xf32> to tensor<4x?xf32>
  %d = tensor.cast %u : tensor<?x?xf32> to tensor<4x8xf32>
  %e = tensor.cast %d : tensor<4x8xf32> to tensor<?x?xf32>
  return %b, %c, %e : tensor<?x8xf32>, tensor<4x?xf32>, tensor<?x?xf32>
}

// CHECK-LABEL: func.func @cast_into_producers(
// CHECK-NEXT:  %0 = tensor.empty(%arg1) : tensor<4x?xf32>
// CHECK-NEXT:  %extracted_slice = tensor.extract_slice %arg0[%arg1, 0] [16, 1] [1, 1] : tensor<64x8xf32> to tensor<16xf32>
// CHECK-NEXT:  return %0, %extracted_slice : tensor<4x?xf32>, tensor<16xf32>
func.func @cast_into_producers(%t: tensor<64x8xf32>, %n: index) -> (tensor<4x?xf32>, tensor<16xf32>) {
  %a = tensor.empty(%n, %n) : tensor<?x?xf32>
  %b = tensor.cast %a : tensor<?x?xf32> to tensor<4x?xf32>
  %c = tensor.extract_slice %t[%n, 0] [%n, 1] [1, 1] : tensor<64x8xf32> to tensor<?xf32>
  %d = tensor.cast %c : tensor<?xf32> to tensor<16xf32>
  return %b, %d : tensor<4x?xf32>, tensor<16xf32>
}

// CHECK-LABEL: func.func @dims(
// CHECK-NEXT:  %c2 = arith.constant 2 : index
// CHECK-NEXT:  %c0 = arith.constant 0 : index
// CHECK-NEXT:  %c1 = arith.constant 1 : index
// CHECK-NEXT:  %c4 = arith.constant 4 : index
// CHECK-NEXT:  %dim = tensor.dim %arg1, %arg3 : tensor<*xf32>
// CHECK-NEXT:  %dim_0 = tensor.dim %arg0, %c1 : tensor<4x?xf32>
// CHECK-NEXT:  %extracted = tensor.extract %arg2[%c1] : tensor<2xi32>
// CHECK-NEXT:  %0 = arith.index_cast %extracted : i32 to index
// CHECK-NEXT:  %splat = tensor.splat %arg4[%arg3] : tensor<?xf32>
// CHECK-NEXT:  %dim_1 = tensor.dim %splat, %c0 : tensor<?xf32>
// CHECK-NEXT:  return %c4, %dim, %arg3, %dim_0, %0, %arg3, %c2, %dim_1 : index, index, index, index, index, index, index, index
func.func @dims(%t: tensor<4x?xf32>, %u: tensor<*xf32>, %s: tensor<2xi32>, %n: index, %x: f32) -> (index, index, index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = tensor.dim %t, %c0 : tensor<4x?xf32>
  %k = tensor.cast %u : tensor<*xf32> to tensor<?x?xf32>
  %b = tensor.dim %k, %n : tensor<?x?xf32>
  %e = tensor.empty(%n) : tensor<3x?xf32>
  %c = tensor.dim %e, %c1 : tensor<3x?xf32>
  %i = tensor.insert %x into %t[%c0, %c0] : tensor<4x?xf32>
  %d = tensor.dim %i, %c1 : tensor<4x?xf32>
  %r = tensor.reshape %u(%s) : (tensor<*xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %f = tensor.dim %r, %c1 : tensor<?x?xf32>
  %p = tensor.extract_slice %t[0, 0] [2, %n] [1, 1] : tensor<4x?xf32> to tensor<2x?xf32>
  %g = tensor.dim %p, %c1 : tensor<2x?xf32>
  %h = tensor.rank %t : tensor<4x?xf32>
  %q = tensor.splat %x[%n] : tensor<?xf32>
  %j = tensor.dim %q, %c0 : tensor<?xf32>
  return %a, %b, %c, %d, %f, %g, %h, %j : index, index, index, index, index, index, index, index
}

// CHECK-LABEL: func.func @constant_sizes(
// CHECK-NEXT:  %c5 = arith.constant 5 : index
// CHECK-NEXT:  %0 = tensor.empty() : tensor<5x2xf32>
// CHECK-NEXT:  %cast = tensor.cast %0 : tensor<5x2xf32> to tensor<?x2xf32>
// CHECK-NEXT:  %generated = tensor.generate  {
// CHECK-NEXT:  ^bb0(%arg1: index):
// CHECK-NEXT:    tensor.yield %arg0 : f32
// CHECK-NEXT:  } : tensor<5xf32>
// CHECK-NEXT:  %cast_0 = tensor.cast %generated : tensor<5xf32> to tensor<?xf32>
// CHECK-NEXT:  %splat = tensor.splat %arg0[%c5] : tensor<?xf32>
// CHECK-NEXT:  return %cast, %cast_0, %splat : tensor<?x2xf32>, tensor<?xf32>, tensor<?xf32>
func.func @constant_sizes(%x: f32) -> (tensor<?x2xf32>, tensor<?xf32>, tensor<?xf32>) {
  %c5 = arith.constant 5 : index
  %a = tensor.empty(%c5) : tensor<?x2xf32>
  %b = tensor.generate %c5 {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32>
  %c = tensor.splat %x[%c5] : tensor<?xf32>
  return %a, %b, %c : tensor<?x2xf32>, tensor<?xf32>, tensor<?xf32>
}

// CHECK-LABEL: func.func @extract(
// CHECK-NEXT:  %c7_i32 = arith.constant 7 : i32
// CHECK-NEXT:  %c4_i32 = arith.constant 4 : i32
// CHECK-NEXT:  %inserted = tensor.insert %arg1 into %arg0[%arg3] : tensor<4xi32>
// CHECK-NEXT:  %extracted = tensor.extract %inserted[%arg3] : tensor<4xi32>
// CHECK-NEXT:  %extracted_0 = tensor.extract %arg0[%arg3] : tensor<4xi32>
// CHECK-NEXT:  %0 = arith.muli %arg3, %arg3 : index
// CHECK-NEXT:  %extracted_1 = tensor.extract %arg0[%arg3] : tensor<4xi32>
// CHECK-NEXT:  %1 = arith.index_cast %extracted_1 : i32 to index
// CHECK-NEXT:  %splat = tensor.splat %arg1 : tensor<4xi32>
// CHECK-NEXT:  %extracted_2 = tensor.extract %splat[%arg3] : tensor<4xi32>
// CHECK-NEXT:  return %c7_i32, %c4_i32, %arg2, %extracted, %extracted_0, %0, %1, %extracted_2 : i32, i32, i32, i32, i32, index, index, i32
func.func @extract(%t: tensor<4xi32>, %x: i32, %y: i32, %i: index) -> (i32, i32, i32, i32, i32, index, index, i32) {
  %c1 = arith.constant 1 : index
  %splat = arith.constant dense<7> : tensor<4xi32>
  %dense = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %a = tensor.extract %splat[%i] : tensor<4xi32>
  %b = tensor.extract %dense[%c1, %c1] : tensor<2x2xi32>
  %list = tensor.from_elements %x, %y : tensor<2xi32>
  %c = tensor.extract %list[%c1] : tensor<2xi32>
  %with = tensor.insert %x into %t[%i] : tensor<4xi32>
  %d = tensor.extract %with[%i] : tensor<4xi32>
  %cast = tensor.cast %t : tensor<4xi32> to tensor<?xi32>
  %e = tensor.extract %cast[%i] : tensor<?xi32>
  %made = tensor.generate %i {
  ^bb0(%j: index):
    %square = arith.muli %j, %j : index
    tensor.yield %square : index
  } : tensor<?xindex>
  %f = tensor.extract %made[%i] : tensor<?xindex>
  %indices = arith.index_cast %t : tensor<4xi32> to tensor<4xindex>
  %g = tensor.extract %indices[%i] : tensor<4xindex>
  %same = tensor.splat %x : tensor<4xi32>
  %h = tensor.extract %same[%i] : tensor<4xi32>
  return %a, %b, %c, %d, %e, %f, %g, %h : i32, i32, i32, i32, i32, index, index, i32
}

// CHECK-LABEL: func.func @constants(
// CHECK-NEXT:  %cst = arith.constant dense<7> : tensor<2xi32>
// CHECK-NEXT:  %c0 = arith.constant 0 : index
// CHECK-NEXT:  %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT:  %cst_0 = arith.constant dense<7> : tensor<4xi32>
// CHECK-NEXT:  %cst_1 = arith.constant dense<[1, 7]> : tensor<2xi32>
// CHECK-NEXT:  %cst_2 = arith.constant dense<1> : tensor<3xi32>
// CHECK-NEXT:  %inserted = tensor.insert %c1_i32 into %cst_0[%c0] : tensor<4xi32>
// CHECK-NEXT:  %inserted_3 = tensor.insert %c1_i32 into %arg1[%arg0] : tensor<4xi32>
// CHECK-NEXT:  %cast = tensor.cast %inserted_3 : tensor<4xi32> to tensor<?xi32>
// CHECK-NEXT:  return %cst_1, %cst_2, %cst_0, %inserted, %cst, %cast : tensor<2xi32>, tensor<3xi32>, tensor<4xi32>, tensor<4xi32>, tensor<2xi32>, tensor<?xi32>
func.func @constants(%i: index, %t: tensor<4xi32>) -> (tensor<2xi32>, tensor<3xi32>, tensor<4xi32>, tensor<4xi32>, tensor<2xi32>, tensor<?xi32>) {
  %c1 = arith.constant 1 : i32
  %c7 = arith.constant 7 : i32
  %splat = arith.constant dense<7> : tensor<4xi32>
  %a = tensor.from_elements %c1, %c7 : tensor<2xi32>
  %b = tensor.splat %c1 : tensor<3xi32>
  %c = tensor.insert %c7 into %splat[%i] : tensor<4xi32>
  %c0 = arith.constant 0 : index
  %d = tensor.insert %c1 into %splat[%c0] : tensor<4xi32>
  %e = tensor.extract_slice %splat[%i] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %cast = tensor.cast %t : tensor<4xi32> to tensor<?xi32>
  %f = tensor.insert %c1 into %cast[%i] : tensor<?xi32>
  return %a, %b, %c, %d, %e, %f : tensor<2xi32>, tensor<3xi32>, tensor<4xi32>, tensor<4xi32>, tensor<2xi32>, tensor<?xi32>
}

// CHECK-LABEL: func.func @extract_slice(
// CHECK-NEXT:  %extracted_slice = tensor.extract_slice %arg0[1, %arg2] [4, %arg2] [1, 1] : tensor<8x8xf32> to tensor<4x?xf32>
// CHECK-NEXT:  %cast = tensor.cast %extracted_slice : tensor<4x?xf32> to tensor<?x?xf32>
// CHECK-NEXT:  %extracted_slice_0 = tensor.extract_slice %arg0[%arg2, 0] [1, 1] [1, 1] : tensor<8x8xf32> to tensor<1xf32>
// CHECK-NEXT:  %cast_1 = tensor.cast %extracted_slice_0 : tensor<1xf32> to tensor<?xf32>
// CHECK-NEXT:  return %arg0, %arg1, %cast, %cast_1 : tensor<8x8xf32>, tensor<2x2xf32>, tensor<?x?xf32>, tensor<?xf32>
func.func @extract_slice(%t: tensor<8x8xf32>, %p: tensor<2x2xf32>, %i: index) -> (tensor<8x8xf32>, tensor<2x2xf32>, tensor<?x?xf32>, tensor<?xf32>) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %a = tensor.extract_slice %t[0, 0] [8, 8] [1, 1] : tensor<8x8xf32> to tensor<8x8xf32>
  %with = tensor.insert_slice %p into %t[%i, 0] [2, 2] [1, 1] : tensor<2x2xf32> into tensor<8x8xf32>
  %b = tensor.extract_slice %with[%i, 0] [2, 2] [1, 1] : tensor<8x8xf32> to tensor<2x2xf32>
  %c = tensor.extract_slice %t[%c1, %i] [%c4, %i] [%c1, 1] : tensor<8x8xf32> to tensor<?x?xf32>
  %cast = tensor.cast %t : tensor<8x8xf32> to tensor<?x?xf32>
  %d = tensor.extract_slice %cast[%i, 0] [1, %c1] [1, 1] : tensor<?x?xf32> to tensor<?xf32>
  return %a, %b, %c, %d : tensor<8x8xf32>, tensor<2x2xf32>, tensor<?x?xf32>, tensor<?xf32>
}

// CHECK-LABEL: func.func @insert_slice(
// CHECK-NEXT:  %inserted_slice = tensor.insert_slice %arg3 into %arg0[%arg6] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:  %cast = tensor.cast %arg4 : tensor<?xf32> to tensor<2xf32>
// CHECK-NEXT:  %inserted_slice_0 = tensor.insert_slice %cast into %arg0[2] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:  %inserted_slice_1 = tensor.insert_slice %arg2 into %arg0[%arg6] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:  %cast_2 = tensor.cast %inserted_slice_1 : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:  return %arg1, %inserted_slice, %arg0, %inserted_slice_0, %cast_2, %arg0 : tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<?xf32>, tensor<8xf32>
func.func @insert_slice(%t: tensor<8xf32>, %u: tensor<8xf32>, %p: tensor<2xf32>, %q: tensor<2xf32>, %r: tensor<?xf32>, %z: tensor<0xf32>, %i: index)
    -> (tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<?xf32>, tensor<8xf32>) {
  %c2 = arith.constant 2 : index
  %a = tensor.insert_slice %u into %t[0] [8] [1] : tensor<8xf32> into tensor<8xf32>
  %first = tensor.insert_slice %p into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %b = tensor.insert_slice %q into %first[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %part = tensor.extract_slice %t[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %c = tensor.insert_slice %part into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %d = tensor.insert_slice %r into %t[%c2] [%c2] [1] : tensor<?xf32> into tensor<8xf32>
  %source = tensor.cast %p : tensor<2xf32> to tensor<?xf32>
  %dest = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %e = tensor.insert_slice %source into %dest[%i] [%i] [1] : tensor<?xf32> into tensor<?xf32>
  %f = tensor.insert_slice %z into %t[%i] [0] [1] : tensor<0xf32> into tensor<8xf32>
  return %a, %b, %c, %d, %e, %f : tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<?xf32>, tensor<8xf32>
}

// CHECK-LABEL: func.func @parallel_insert_slice(
// CHECK-NEXT:  %0 = scf.forall (%arg2) in (4) shared_outs(%arg3 = %arg0) -> (tensor<8xf32>) {
// CHECK-NEXT:    %cast = tensor.cast %arg1 : tensor<?xf32> to tensor<2xf32>
// CHECK-NEXT:    scf.forall.in_parallel {
// CHECK-NEXT:      tensor.parallel_insert_slice %cast into %arg3[%arg2] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
// CHECK-NEXT:  return %0 : tensor<8xf32>
func.func @parallel_insert_slice(%t: tensor<8xf32>, %p: tensor<?xf32>) -> tensor<8xf32> {
  %c2 = arith.constant 2 : index
  %r = scf.forall (%i) in (4) shared_outs(%out = %t) -> tensor<8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %out[%i] [%c2] [1] : tensor<?xf32> into tensor<8xf32>
    }
  }
  return %r : tensor<8xf32>
}

// CHECK-LABEL: func.func @regroup(
// CHECK-NEXT:  %cst = arith.constant dense<{{\[}}[1, 2], [3, 4]]> : tensor<2x2xi32>
// CHECK-NEXT:  %collapsed = tensor.collapse_shape %arg0 {{\[}}[0, 1, 2]] : tensor<2x3x4xf32> into tensor<24xf32>
// CHECK-NEXT:  %splat = tensor.splat %arg1 : tensor<4xf32>
// CHECK-NEXT:  %from_elements = tensor.from_elements %arg1, %arg2 : tensor<1x2xf32>
// CHECK-NEXT:  %collapsed_0 = tensor.collapse_shape %arg0 {{\[}}[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
// CHECK-NEXT:  %cast = tensor.cast %collapsed_0 : tensor<6x4xf32> to tensor<?x4xf32>
// CHECK-NEXT:  %expanded = tensor.expand_shape %arg4 {{\[}}[0, 1]] output_shape [2, 4] : tensor<8xf32> into tensor<2x4xf32>
// CHECK-NEXT:  %cast_1 = tensor.cast %expanded : tensor<2x4xf32> to tensor<?x?xf32>
// CHECK-NEXT:  %collapsed_2 = tensor.collapse_shape %arg0 {{\[}}[0], [1, 2]] : tensor<2x3x4xf32> into tensor<2x12xf32>
// CHECK-NEXT:  return %collapsed, %cst, %splat, %from_elements, %cast, %cast_1, %collapsed_2 : tensor<24xf32>, tensor<2x2xi32>, tensor<4xf32>, tensor<1x2xf32>, tensor<?x4xf32>, tensor<?x?xf32>, tensor<2x12xf32>
func.func @regroup(%t: tensor<2x3x4xf32>, %x: f32, %y: f32, %n: index, %v: tensor<8xf32>)
    -> (tensor<24xf32>, tensor<2x2xi32>, tensor<4xf32>, tensor<1x2xf32>, tensor<?x4xf32>, tensor<?x?xf32>, tensor<2x12xf32>) {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %a0 = tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  %a = tensor.collapse_shape %a0 [[0, 1]] : tensor<6x4xf32> into tensor<24xf32>
  %dense = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %b = tensor.expand_shape %dense [[0, 1]] output_shape [2, 2] : tensor<4xi32> into tensor<2x2xi32>
  %same = tensor.splat %x : tensor<2x2xf32>
  %c = tensor.collapse_shape %same [[0, 1]] : tensor<2x2xf32> into tensor<4xf32>
  %list = tensor.from_elements %x, %y : tensor<2xf32>
  %d = tensor.expand_shape %list [[0, 1]] output_shape [1, 2] : tensor<2xf32> into tensor<1x2xf32>
  %cast = tensor.cast %t : tensor<2x3x4xf32> to tensor<?x3x4xf32>
  %e = tensor.collapse_shape %cast [[0, 1], [2]] : tensor<?x3x4xf32> into tensor<?x4xf32>
  %open = tensor.cast %v : tensor<8xf32> to tensor<?xf32>
  %f = tensor.expand_shape %open [[0, 1]] output_shape [%c2, %c4] : tensor<?xf32> into tensor<?x?xf32>
  %g = tensor.expand_shape %a [[0, 1]] output_shape [2, 12] : tensor<24xf32> into tensor<2x12xf32>
  return %a, %b, %c, %d, %e, %f, %g : tensor<24xf32>, tensor<2x2xi32>, tensor<4xf32>, tensor<1x2xf32>, tensor<?x4xf32>, tensor<?x?xf32>, tensor<2x12xf32>
}

// CHECK-LABEL: func.func @pad(
// CHECK-NEXT:  %c2 = arith.constant 2 : index
// CHECK-NEXT:  %padded = tensor.pad %arg0 low[1] high[2] {
// CHECK-NEXT:  ^bb0(%arg4: index):
// CHECK-NEXT:    tensor.yield %arg2 : f32
// CHECK-NEXT:  } : tensor<4xf32> to tensor<7xf32>
// CHECK-NEXT:  %cast = tensor.cast %padded : tensor<7xf32> to tensor<?xf32>
// CHECK-NEXT:  %padded_0 = tensor.pad %arg1 low[1] high[%arg3] {
// CHECK-NEXT:  ^bb0(%arg4: index):
// CHECK-NEXT:    tensor.yield %arg2 : f32
// CHECK-NEXT:  } : tensor<?xf32> to tensor<9xf32>
// CHECK-NEXT:  %padded_1 = tensor.pad %arg0 low[2] high[2] {
// CHECK-NEXT:  ^bb0(%arg4: index):
// CHECK-NEXT:    tensor.yield %arg2 : f32
// CHECK-NEXT:  } : tensor<4xf32> to tensor<8xf32>
// CHECK-NEXT:  %cast_2 = tensor.cast %padded_1 : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:  %padded_3 = tensor.pad %arg1 low[%c2] high[%arg3] {
// CHECK-NEXT:  ^bb0(%arg4: index):
// CHECK-NEXT:    tensor.yield %arg2 : f32
// CHECK-NEXT:  } : tensor<?xf32> to tensor<?xf32>
// CHECK-NEXT:  return %arg0, %arg1, %cast, %padded_0, %cast_2, %padded_3 : tensor<4xf32>, tensor<?xf32>, tensor<?xf32>, tensor<9xf32>, tensor<?xf32>, tensor<?xf32>
func.func @pad(%t: tensor<4xf32>, %u: tensor<?xf32>, %x: f32, %n: index) -> (tensor<4xf32>, tensor<?xf32>, tensor<?xf32>, tensor<9xf32>, tensor<?xf32>, tensor<?xf32>) {
  %c2 = arith.constant 2 : index
  %a = tensor.pad %t low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<4xf32>
  %b = tensor.pad %u low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %cast = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %c = tensor.pad %cast low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %open = tensor.pad %u low[1] high[%n] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %d = tensor.cast %open : tensor<?xf32> to tensor<9xf32>
  %e = tensor.pad %t low[%c2] high[%c2] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<?xf32>
  %f = tensor.pad %u low[%c2] high[%n] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %a, %b, %c, %d, %e, %f : tensor<4xf32>, tensor<?xf32>, tensor<?xf32>, tensor<9xf32>, tensor<?xf32>, tensor<?xf32>
}

// CHECK-LABEL: func.func @others(
// CHECK-NEXT:  %cst = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
// CHECK-NEXT:  %0 = tensor.bitcast %arg0 : tensor<4xi32> to tensor<4xui32>
// CHECK-NEXT:  %reshape = tensor.reshape %arg0(%arg2) : (tensor<4xi32>, tensor<1xindex>) -> tensor<?xi32>
// CHECK-NEXT:  %reshape_0 = tensor.reshape %cst(%arg1) : (tensor<4xi32>, tensor<2xindex>) -> tensor<2x2xi32>
// CHECK-NEXT:  return %0, %reshape, %reshape_0 : tensor<4xui32>, tensor<?xi32>, tensor<2x2xi32>
func.func @others(%t: tensor<4xi32>, %s: tensor<2xindex>, %r: tensor<1xindex>) -> (tensor<4xui32>, tensor<?xi32>, tensor<2x2xi32>) {
  %a0 = tensor.bitcast %t : tensor<4xi32> to tensor<4xf32>
  %a = tensor.bitcast %a0 : tensor<4xf32> to tensor<4xui32>
  %b0 = tensor.reshape %t(%s) : (tensor<4xi32>, tensor<2xindex>) -> tensor<?x?xi32>
  %b = tensor.reshape %b0(%r) : (tensor<?x?xi32>, tensor<1xindex>) -> tensor<?xi32>
  %dense = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %d = tensor.reshape %dense(%s) : (tensor<4xi32>, tensor<2xindex>) -> tensor<2x2xi32>
  return %a, %b, %d : tensor<4xui32>, tensor<?xi32>, tensor<2x2xi32>
}
