// RUN: opt %s --expand-strided-metadata --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @subview(
// CHECK-NEXT:    %base_buffer, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %arg0
// CHECK-NEXT:    %[[STRIDE:.+]] = affine.apply affine_map<()[s0, s1] -> (s0 * s1)>()[%arg1, %strides#0]
// CHECK-NEXT:    %[[OFFSET:.+]] = affine.apply affine_map<()[s0, s1, s2, s3] -> (s0 + s1 * s2 + s3)>()[%offset, %arg1, %strides#0, %strides#1]
// CHECK-NEXT:    memref.reinterpret_cast %base_buffer to offset: [%[[OFFSET]]], sizes: [%arg2, 4], strides: [%[[STRIDE]], 2]
func.func @subview(%m: memref<?x?x8xf32, strided<[?, ?, 1], offset: ?>>, %a: index, %b: index)
    -> memref<?x4xf32, strided<[?, 2], offset: ?>> {
  %r = memref.subview %m[%a, 1, 0] [%b, 1, 4] [%a, 1, 2]
    : memref<?x?x8xf32, strided<[?, ?, 1], offset: ?>> to memref<?x4xf32, strided<[?, 2], offset: ?>>
  return %r : memref<?x4xf32, strided<[?, 2], offset: ?>>
}

// CHECK-LABEL: func.func @expand(
// CHECK:         %[[SIZE:.+]] = affine.apply affine_map<()[s0] -> (s0 floordiv 6)>()[%sizes]
// CHECK-NEXT:    %[[STRIDE:.+]] = affine.apply affine_map<()[s0] -> (s0 floordiv 2)>()[%sizes]
// CHECK-NEXT:    sizes: [2, %[[SIZE]], 3], strides: [%[[STRIDE]], 3, 1]
func.func @expand(%m: memref<?xf32>, %n: index) -> memref<2x?x3xf32> {
  %r = memref.expand_shape %m [[0, 1, 2]] output_shape [2, %n, 3] : memref<?xf32> into memref<2x?x3xf32>
  return %r : memref<2x?x3xf32>
}

// Two unknown sizes in one group come from the output shape. LLVM 22 crashes.
// CHECK-LABEL: func.func @expand_two_unknown(
// CHECK:         %[[STRIDE:.+]] = affine.apply affine_map<()[s0] -> (s0 * 3)>()[%arg2]
// CHECK-NEXT:    sizes: [%arg1, %arg2, 3], strides: [%[[STRIDE]], 3, 1]
func.func @expand_two_unknown(%m: memref<?xf32>, %a: index, %b: index) -> memref<?x?x3xf32> {
  %r = memref.expand_shape %m [[0, 1, 2]] output_shape [%a, %b, 3] : memref<?xf32> into memref<?x?x3xf32>
  return %r : memref<?x?x3xf32>
}

// CHECK-LABEL: func.func @expand_scalar(
// CHECK:         offset: [0], sizes: [1, 1], strides: [1, 1]
func.func @expand_scalar(%m: memref<f32>) -> memref<1x1xf32> {
  %r = memref.expand_shape %m [] output_shape [1, 1] : memref<f32> into memref<1x1xf32>
  return %r : memref<1x1xf32>
}

// A group has the stride of its innermost dimension that is not of size 1, if it has such.
// CHECK-LABEL: func.func @collapse(
// CHECK:         %[[SIZE:.+]] = affine.apply affine_map<()[s0] -> (s0 * 4)>()[%sizes#0]
// CHECK-NEXT:    offset: [0], sizes: [%[[SIZE]], 1], strides: [%strides#1, %strides#3]
func.func @collapse(%m: memref<?x4x1x1x1xf32, strided<[?, ?, ?, ?, ?]>>) -> memref<?x1xf32, strided<[?, ?]>> {
  %r = memref.collapse_shape %m [[0, 1, 2], [3, 4]]
    : memref<?x4x1x1x1xf32, strided<[?, ?, ?, ?, ?]>> into memref<?x1xf32, strided<[?, ?]>>
  return %r : memref<?x1xf32, strided<[?, ?]>>
}

// No map can multiply two variables of loops. LLVM 22 builds an invalid op.
// CHECK-LABEL: func.func @varying_stride(
// CHECK:         affine.for %[[I:.+]] = 1 to 9
// CHECK:           arith.muli %[[I]], %[[I]]
func.func @varying_stride(%m: memref<?xf32>, %x: f32) {
  affine.for %i = 1 to 9 {
    %outer = memref.subview %m[0] [16] [%i] : memref<?xf32> to memref<16xf32, strided<[?]>>
    %inner = memref.subview %outer[%i] [2] [%i] : memref<16xf32, strided<[?]>> to memref<2xf32, strided<[?], offset: ?>>
    memref.store %x, %inner[%i] : memref<2xf32, strided<[?], offset: ?>>
  }
  return
}

// CHECK-LABEL: func.func @negative_offset(
// CHECK:         memref.reinterpret_cast %base_buffer to offset: [%c-1]
func.func @negative_offset(%m: memref<?xf32>) -> memref<2xf32, strided<[1], offset: ?>> {
  %before = arith.constant -1 : index
  %r = memref.subview %m[%before] [2] [1] : memref<?xf32> to memref<2xf32, strided<[1], offset: ?>>
  return %r : memref<2xf32, strided<[1], offset: ?>>
}

// The offset of the outer view turns out to be a dimension. LLVM 22 leaves it as a symbol, which is invalid.
// CHECK-LABEL: func.func @tile_of_tile(
// CHECK:         affine.for %[[I:.+]] = 0 to 4
// CHECK-NEXT:      affine.for %[[J:.+]] = 0 to 8
// CHECK:             affine.apply affine_map<(d0, d1) -> (d0 * 64 + d1 * 2)>(%[[I]], %[[J]])
func.func @tile_of_tile(%m: memref<64x64xf32>, %x: f32) {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 8 {
      %row = memref.subview %m[%i, 0] [1, 16] [1, 2] : memref<64x64xf32> to memref<16xf32, strided<[2], offset: ?>>
      %part = memref.subview %row[%j] [4] [1] : memref<16xf32, strided<[2], offset: ?>> to memref<4xf32, strided<[2], offset: ?>>
      memref.store %x, %part[%i] : memref<4xf32, strided<[2], offset: ?>>
    }
  }
  return
}
