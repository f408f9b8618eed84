// RUN: opt %s --canonicalize --mlir-print-local-scope | FileCheck %s

// Transfers between vectors and memory or tensors.

// CHECK-LABEL: func.func @in_bounds(
// CHECK-NEXT:    %c2 = arith.constant 2 : index
// CHECK-NEXT:    %c5 = arith.constant 5 : index
// CHECK-NEXT:    %c4 = arith.constant 4 : index
// CHECK-NEXT:    %0 = vector.transfer_read %arg0[%c2, %c5], %arg1 {in_bounds = [true, false]} : memref<4x8xf32>, vector<2x4xf32>
// CHECK-NEXT:    vector.transfer_write %0, %arg0[%arg2, %c4] {in_bounds = [false, true]} : vector<2x4xf32>, memref<4x8xf32>
// CHECK-NEXT:    return
func.func @in_bounds(%B4x8: memref<4x8xf32>, %s: f32, %i: index) {
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %c4 = arith.constant 4 : index
  %0 = vector.transfer_read %B4x8[%c2, %c5], %s : memref<4x8xf32>, vector<2x4xf32>
  vector.transfer_write %0, %B4x8[%i, %c4] : vector<2x4xf32>, memref<4x8xf32>
  return
}

// CHECK-LABEL: func.func @in_bounds_when_repeated(
// CHECK-NEXT:    %c0 = arith.constant 0 : index
// CHECK-NEXT:    %0 = vector.transfer_read %arg0[%c0], %arg1 {in_bounds = [true, true], permutation_map = affine_map<(d0) -> (0, d0)>} : memref<8xf32>, vector<9x4xf32>
// CHECK-NEXT:    return %0 : vector<9x4xf32>
func.func @in_bounds_when_repeated(%B8: memref<8xf32>, %s: f32) -> vector<9x4xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %B8[%c0], %s {permutation_map = affine_map<(i) -> (0, i)>} : memref<8xf32>, vector<9x4xf32>
  return %0 : vector<9x4xf32>
}

// CHECK-LABEL: func.func @full_mask(
// CHECK-NEXT:    %0 = vector.transfer_read %arg0[%arg1], %arg2 : memref<?xf32>, vector<4xf32>
// CHECK-NEXT:    vector.transfer_write %0, %arg0[%arg3] : vector<4xf32>, memref<?xf32>
// CHECK-NEXT:    return
func.func @full_mask(%BQ: memref<?xf32>, %i: index, %s: f32, %j: index) {
  %m = vector.constant_mask [4] : vector<4xi1>
  %0 = vector.transfer_read %BQ[%i], %s, %m : memref<?xf32>, vector<4xf32>
  vector.transfer_write %0, %BQ[%j], %m : vector<4xf32>, memref<?xf32>
  return
}

// CHECK-LABEL: func.func @memref_cast(
// CHECK-NEXT:    %0 = vector.transfer_read %arg0[%arg1], %arg2 : memref<8xf32>, vector<4xf32>
// CHECK-NEXT:    vector.transfer_write %0, %arg0[%arg3] : vector<4xf32>, memref<8xf32>
// CHECK-NEXT:    return
func.func @memref_cast(%B8: memref<8xf32>, %i: index, %s: f32, %j: index) {
  %b = memref.cast %B8 : memref<8xf32> to memref<?xf32>
  %0 = vector.transfer_read %b[%i], %s : memref<?xf32>, vector<4xf32>
  vector.transfer_write %0, %b[%j] : vector<4xf32>, memref<?xf32>
  return
}

// CHECK-LABEL: func.func @tensor_cast(
// CHECK-NEXT:    %0 = vector.transfer_read %arg0[%arg1], %arg2 : tensor<8xf32>, vector<4xf32>
// CHECK-NEXT:    %1 = vector.transfer_write %0, %arg0[%arg3] : vector<4xf32>, tensor<8xf32>
// CHECK-NEXT:    %cast = tensor.cast %1 : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:    return %cast : tensor<?xf32>
func.func @tensor_cast(%T8: tensor<8xf32>, %i: index, %s: f32, %j: index) -> tensor<?xf32> {
  %x = tensor.cast %T8 : tensor<8xf32> to tensor<?xf32>
  %0 = vector.transfer_read %x[%i], %s : tensor<?xf32>, vector<4xf32>
  %1 = vector.transfer_write %0, %x[%j] : vector<4xf32>, tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: func.func @read_what_was_written(
// CHECK-NEXT:    return %arg0 : vector<4xf32>
func.func @read_what_was_written(%a4: vector<4xf32>, %T8: tensor<8xf32>, %b4: vector<4xf32>, %s: f32) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %0 = vector.transfer_write %a4, %T8[%c0] : vector<4xf32>, tensor<8xf32>
  %1 = vector.transfer_write %b4, %0[%c4] : vector<4xf32>, tensor<8xf32>
  %2 = vector.transfer_read %1[%c0], %s : tensor<8xf32>, vector<4xf32>
  return %2 : vector<4xf32>
}

// CHECK-LABEL: func.func @read_what_was_overwritten(
// CHECK-NEXT:    %c0 = arith.constant 0 : index
// CHECK-NEXT:    %c3 = arith.constant 3 : index
// CHECK-NEXT:    %0 = vector.transfer_write %arg0, %arg1[%c0] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
// CHECK-NEXT:    %1 = vector.transfer_write %arg2, %0[%c3] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
// CHECK-NEXT:    %2 = vector.transfer_read %1[%c0], %arg3 {in_bounds = [true]} : tensor<8xf32>, vector<4xf32>
// CHECK-NEXT:    return %2 : vector<4xf32>
func.func @read_what_was_overwritten(%a4: vector<4xf32>, %T8: tensor<8xf32>, %b4: vector<4xf32>, %s: f32) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %0 = vector.transfer_write %a4, %T8[%c0] : vector<4xf32>, tensor<8xf32>
  %1 = vector.transfer_write %b4, %0[%c3] : vector<4xf32>, tensor<8xf32>
  %2 = vector.transfer_read %1[%c0], %s : tensor<8xf32>, vector<4xf32>
  return %2 : vector<4xf32>
}

// CHECK-LABEL: func.func @read_written_padding(
// CHECK-NEXT:    %cst = arith.constant dense<0.000000e+00> : vector<4xf32>
// CHECK-NEXT:    return %cst : vector<4xf32>
func.func @read_written_padding(%T8: tensor<8xf32>, %m4: vector<4xi1>) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %z = arith.constant 0.0 : f32
  %k = arith.constant dense<0.0> : vector<4xf32>
  %0 = vector.transfer_write %k, %T8[%c0], %m4 : vector<4xf32>, tensor<8xf32>
  %1 = vector.transfer_read %0[%c0], %z, %m4 : tensor<8xf32>, vector<4xf32>
  return %1 : vector<4xf32>
}

// CHECK-LABEL: func.func @read_rearranged(
// CHECK-NEXT:    %0 = vector.broadcast %arg0 : vector<2x4xf32> to vector<3x2x4xf32>
// CHECK-NEXT:    %1 = vector.transpose %0, [2, 0, 1] : vector<3x2x4xf32> to vector<4x3x2xf32>
// CHECK-NEXT:    return %1 : vector<4x3x2xf32>
func.func @read_rearranged(%a2x4: vector<2x4xf32>, %T8x8: tensor<8x8xf32>, %s: f32) -> vector<4x3x2xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %a2x4, %T8x8[%c0, %c0] : vector<2x4xf32>, tensor<8x8xf32>
  %1 = vector.transfer_read %0[%c0, %c0], %s {permutation_map = affine_map<(i, j) -> (j, 0, i)>} : tensor<8x8xf32>, vector<4x3x2xf32>
  return %1 : vector<4x3x2xf32>
}

// CHECK-LABEL: func.func @write_what_was_read(
// CHECK-NEXT:    return %arg0 : tensor<?xf32>
func.func @write_what_was_read(%TQ: tensor<?xf32>, %i: index, %s: f32) -> tensor<?xf32> {
  %0 = vector.transfer_read %TQ[%i], %s : tensor<?xf32>, vector<4xf32>
  %1 = vector.transfer_write %0, %TQ[%i] : vector<4xf32>, tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: func.func @copy_whole_tensor(
// CHECK-NEXT:    return %arg1 : tensor<4xf32>
func.func @copy_whole_tensor(%to: tensor<4xf32>, %T4: tensor<4xf32>, %s: f32) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %T4[%c0], %s : tensor<4xf32>, vector<4xf32>
  %1 = vector.transfer_write %0, %to[%c0] : vector<4xf32>, tensor<4xf32>
  return %1 : tensor<4xf32>
}

// CHECK-LABEL: func.func @write_twice(
// CHECK-NEXT:    %c0 = arith.constant 0 : index
// CHECK-NEXT:    %c4 = arith.constant 4 : index
// CHECK-NEXT:    %0 = vector.transfer_write %arg2, %arg1[%c4] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
// CHECK-NEXT:    %1 = vector.transfer_write %arg3, %0[%c0] {in_bounds = [true]} : vector<4xf32>, tensor<8xf32>
// CHECK-NEXT:    return %1 : tensor<8xf32>
func.func @write_twice(%a4: vector<4xf32>, %T8: tensor<8xf32>, %b4: vector<4xf32>, %d4: vector<4xf32>) -> tensor<8xf32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %0 = vector.transfer_write %a4, %T8[%c0] : vector<4xf32>, tensor<8xf32>
  %1 = vector.transfer_write %b4, %0[%c4] : vector<4xf32>, tensor<8xf32>
  %2 = vector.transfer_write %d4, %1[%c0] : vector<4xf32>, tensor<8xf32>
  return %2 : tensor<8xf32>
}

// CHECK-LABEL: func.func @write_into_slice(
// CHECK-NEXT:    %c0 = arith.constant 0 : index
// CHECK-NEXT:    %extracted_slice = tensor.extract_slice %arg3[%arg4] [%arg2] [1] : tensor<64xf32> to tensor<?xf32>
// CHECK-NEXT:    %0 = vector.transfer_write %arg0, %extracted_slice[%c0] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:    %inserted_slice = tensor.insert_slice %0 into %arg3[%arg4] [%arg2] [1] : tensor<?xf32> into tensor<64xf32>
// CHECK-NEXT:    return %inserted_slice : tensor<64xf32>
func.func @write_into_slice(%a4: vector<4xf32>, %T4: tensor<4xf32>, %i: index, %T64: tensor<64xf32>, %j: index) -> tensor<64xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %a4, %T4[%c0] : vector<4xf32>, tensor<4xf32>
  %1 = tensor.extract_slice %0[0] [%i] [1] : tensor<4xf32> to tensor<?xf32>
  %2 = tensor.insert_slice %1 into %T64[%j] [%i] [1] : tensor<?xf32> into tensor<64xf32>
  return %2 : tensor<64xf32>
}
