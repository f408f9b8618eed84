// RUN: opt %s --split-input-file --inline=default-pipeline= | FileCheck %s

// An affine loop takes an affine store only if its index stays valid.
// LLVM 22: inlines both calls, and fails to verify the second.
// CHECK-LABEL: module
// CHECK-NEXT: func.func private @put(%arg0: memref<?xindex>, %arg1: index) {
// CHECK-NEXT:   affine.store %arg1, %arg0[%arg1] : memref<?xindex>
// CHECK-NEXT:   return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @f(%arg0: memref<?xindex>) {
// CHECK-NEXT:   affine.for %arg1 = 0 to 4 {
// CHECK-NEXT:     affine.store %arg1, %arg0[%arg1] : memref<?xindex>
// CHECK-NEXT:     %0 = affine.load %arg0[%arg1] : memref<?xindex>
// CHECK-NEXT:     func.call @put(%arg0, %0) : (memref<?xindex>, index) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func private @put(%m: memref<?xindex>, %i: index) {
  affine.store %i, %m[%i] : memref<?xindex>
  return
}
func.func @f(%m: memref<?xindex>) {
  affine.for %i = 0 to 4 {
    func.call @put(%m, %i) : (memref<?xindex>, index) -> ()
    %j = affine.load %m[%i] : memref<?xindex>
    func.call @put(%m, %j) : (memref<?xindex>, index) -> ()
  }
  return
}
