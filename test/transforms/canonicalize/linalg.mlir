// RUN: opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @casts(
// CHECK-NEXT:    linalg.fill ins(%arg0 : f32) outs(%arg1 : memref<4xf32>)
// CHECK-NEXT:    %[[NEW:.*]] = linalg.exp ins(%arg2 : tensor<4xf32>) outs(%arg2 : tensor<4xf32>)
// CHECK-NEXT:    tensor.cast %[[NEW]] : tensor<4xf32> to tensor<?xf32>
func.func @casts(%x: f32, %m: memref<4xf32>, %t: tensor<4xf32>) -> tensor<?xf32> {
  %view = memref.cast %m : memref<4xf32> to memref<?xf32>
  linalg.fill ins(%x : f32) outs(%view : memref<?xf32>)
  %loose = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %new = linalg.exp ins(%loose : tensor<?xf32>) outs(%loose : tensor<?xf32>) -> tensor<?xf32>
  return %new : tensor<?xf32>
}

// CHECK-LABEL: func.func @no_effect(
// CHECK-NEXT:    return
func.func @no_effect(%x: f32, %m: memref<4xf32>, %none: memref<0xf32>, %t: tensor<4xf32>) {
  linalg.copy ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  linalg.fill ins(%x : f32) outs(%none : memref<0xf32>)
  %unused = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return
}

// CHECK-LABEL: func.func @element_of_fill(
// CHECK-NEXT:    return %arg0
func.func @element_of_fill(%x: f32, %t: tensor<2x2xf32>, %i: index) -> f32 {
  %filled = linalg.fill ins(%x : f32) outs(%t : tensor<2x2xf32>) -> tensor<2x2xf32>
  %flat = tensor.collapse_shape %filled [[0, 1]] : tensor<2x2xf32> into tensor<4xf32>
  %element = tensor.extract %flat[%i] : tensor<4xf32>
  return %element : f32
}

// CHECK-LABEL: func.func @transposes(
// CHECK-NEXT:    linalg.transpose ins(%arg0 : tensor<2x3x4xf32>) outs(%arg2 : tensor<3x2x4xf32>) permutation = [1, 0, 2]
// CHECK-NEXT:    return
func.func @transposes(%a: tensor<2x3x4xf32>, %b: tensor<3x4x2xf32>, %c: tensor<3x2x4xf32>) -> tensor<3x2x4xf32> {
  %once = linalg.transpose ins(%a : tensor<2x3x4xf32>) outs(%b : tensor<3x4x2xf32>) permutation = [1, 2, 0]
  %twice = linalg.transpose ins(%once : tensor<3x4x2xf32>) outs(%c : tensor<3x2x4xf32>) permutation = [0, 2, 1]
  return %twice : tensor<3x2x4xf32>
}

// CHECK-LABEL: func.func @broadcasts(
// CHECK-NEXT:    linalg.broadcast ins(%arg0 : tensor<2xf32>) outs(%arg2 : tensor<4x2x3xf32>) dimensions = [0, 2]
// CHECK-NEXT:    return
func.func @broadcasts(%a: tensor<2xf32>, %b: tensor<2x3xf32>, %c: tensor<4x2x3xf32>) -> tensor<4x2x3xf32> {
  %once = linalg.broadcast ins(%a : tensor<2xf32>) outs(%b : tensor<2x3xf32>) dimensions = [1]
  %twice = linalg.broadcast ins(%once : tensor<2x3xf32>) outs(%c : tensor<4x2x3xf32>) dimensions = [0]
  return %twice : tensor<4x2x3xf32>
}

// CHECK-LABEL: func.func @unpack_of_pack(
// CHECK-NEXT:    return %arg0
func.func @unpack_of_pack(%a: tensor<8xf32>, %tiles: tensor<2x4xf32>, %b: tensor<8xf32>) -> tensor<8xf32> {
  %packed = linalg.pack %a inner_dims_pos = [0] inner_tiles = [4] into %tiles : tensor<8xf32> -> tensor<2x4xf32>
  %plain = linalg.unpack %packed inner_dims_pos = [0] inner_tiles = [4] into %b : tensor<2x4xf32> -> tensor<8xf32>
  return %plain : tensor<8xf32>
}

// On memrefs a transpose is a copy, whatever its permutation.
// CHECK-LABEL: func.func @identity_on_memrefs(
// CHECK-NEXT:    linalg.transpose
func.func @identity_on_memrefs(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.transpose ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) permutation = [0]
  return
}
