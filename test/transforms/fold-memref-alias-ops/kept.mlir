// Accesses that would touch other elements, or be invalid, on the source of their view.
// LLVM 22: folds each.
// RUN: opt %s --fold-memref-alias-ops | FileCheck %s

// CHECK-LABEL: @every_other_row
// CHECK: vector.load %subview
func.func @every_other_row(%m: memref<8x4xf32>, %i: index) -> vector<2x4xf32> {
  %s = memref.subview %m[0, 0] [4, 4] [2, 1] : memref<8x4xf32> to memref<4x4xf32, strided<[8, 1]>>
  %v = vector.load %s[%i, %i] : memref<4x4xf32, strided<[8, 1]>>, vector<2x4xf32>
  return %v : vector<2x4xf32>
}

// CHECK-LABEL: @split_rows
// CHECK: vector.load %expand_shape
func.func @split_rows(%m: memref<4x16xf32>, %i: index) -> vector<2x4xf32> {
  %e = memref.expand_shape %m [[0], [1, 2]] output_shape [4, 4, 4] : memref<4x16xf32> into memref<4x4x4xf32>
  %v = vector.load %e[%i, %i, %i] : memref<4x4x4xf32>, vector<2x4xf32>
  return %v : vector<2x4xf32>
}

// CHECK-LABEL: @padded
// CHECK: vector.transfer_read %expand_shape
func.func @padded(%m: memref<16xf32>, %i: index, %pad: f32) -> vector<4xf32> {
  %e = memref.expand_shape %m [[0, 1]] output_shape [4, 4] : memref<16xf32> into memref<4x4xf32>
  %v = vector.transfer_read %e[%i, %i], %pad : memref<4x4xf32>, vector<4xf32>
  return %v : vector<4xf32>
}
