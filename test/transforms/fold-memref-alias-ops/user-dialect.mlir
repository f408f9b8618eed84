// The pass knows an access by its table.
// RUN: opt %s --dialect-file=%S/Inputs/cells.ops --fold-memref-alias-ops | FileCheck %s

// CHECK: %[[AT:.*]]:2 = affine.delinearize_index %arg1 into (3, 5)
// CHECK: cells.swap %arg2, %arg0[%[[AT]]#0, %[[AT]]#1] order 2 : memref<3x5xi32>
func.func @swap(%m: memref<3x5xi32>, %i: index, %x: i32) -> i32 {
  %flat = memref.collapse_shape %m [[0, 1]] : memref<3x5xi32> into memref<15xi32>
  %old = cells.swap %x, %flat[%i] order 2 : memref<15xi32>
  return %old : i32
}
