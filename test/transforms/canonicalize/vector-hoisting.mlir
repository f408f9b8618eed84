// RUN: opt %s --loop-invariant-code-motion | FileCheck %s

// A read of a tensor leaves the loop. A read of memory stays, and so does whatever is masked.
// CHECK-LABEL: func.func @reads(
// CHECK-NEXT:    vector.transfer_read {{.*}} : tensor<?xf32>
// CHECK-NEXT:    scf.for
// CHECK-NEXT:      vector.transfer_read {{.*}} : memref<?xf32>
// CHECK-NEXT:      vector.mask
func.func @reads(%t: tensor<?xf32>, %b: memref<?xf32>, %m: vector<4xi1>, %n: index, %pad: f32) {
  scf.for %i = %n to %n step %n {
    %0 = vector.transfer_read %b[%n], %pad : memref<?xf32>, vector<4xf32>
    %1 = vector.mask %m { vector.transfer_read %t[%n], %pad : tensor<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
    %2 = vector.transfer_read %t[%n], %pad : tensor<?xf32>, vector<4xf32>
  }
  return
}
