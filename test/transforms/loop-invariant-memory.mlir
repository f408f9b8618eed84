// Index arithmetic and queries of shapes leave a loop, unless they may trap.
// RUN: opt %s --loop-invariant-code-motion --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @f
// CHECK:      memref.dim %arg0, %c0
// CHECK-NEXT: s0 floordiv 4
// CHECK-NEXT: affine.delinearize_index %arg2 into (%arg2, 4)
// CHECK-NEXT: tensor.extract %arg1[%c0]
// CHECK-NEXT: affine.for
// CHECK-NEXT:   memref.dim %arg0, %arg2
// CHECK-NEXT:   floordiv s0
// CHECK-NEXT:   affine.delinearize_index %arg2 into (4, %arg2)
// CHECK-NEXT:   tensor.extract %arg1[%arg2]
// CHECK-NEXT:   memref.reshape
func.func @f(%m: memref<?xf32>, %t: tensor<4xf32>, %n: index, %shape: memref<1xindex>) {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to %n {
    %a = memref.dim %m, %c0 : memref<?xf32>
    %b = memref.dim %m, %n : memref<?xf32>
    %c = affine.apply affine_map<()[n] -> (n floordiv 4)>()[%n]
    %d = affine.apply affine_map<()[n] -> (4 floordiv n)>()[%n]
    %e:2 = affine.delinearize_index %n into (%n, 4) : index, index
    %f:2 = affine.delinearize_index %n into (4, %n) : index, index
    %g = tensor.extract %t[%c0] : tensor<4xf32>
    %h = tensor.extract %t[%n] : tensor<4xf32>
    %r = memref.reshape %m(%shape) : (memref<?xf32>, memref<1xindex>) -> memref<?xf32>
    "use"(%r) : (memref<?xf32>) -> ()
  }
  return
}
