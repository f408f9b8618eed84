// An op that LLVM 22 has dropped, or does not have yet, is kept as it was written.
// RUN: opt %s --canonicalize | FileCheck %s

// LLVM 22: refuses this.
// CHECK: linalg.matmul_transpose_b ins(%arg0, %arg0 : memref<4x4xf32>, memref<4x4xf32>) outs(%arg1 : memref<4x4xf32>)
func.func @older(%a: memref<4x4xf32>, %c: memref<4x4xf32>) {
  linalg.matmul_transpose_b ins(%a, %a : memref<4x4xf32>, memref<4x4xf32>) outs(%c : memref<4x4xf32>)
  return
}
