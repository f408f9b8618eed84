// The second reshape reads another shape.
// RUN: opt %s --cse | FileCheck %s

// CHECK-COUNT-2: memref.reshape
func.func @f(%m: memref<?xf32>, %s: memref<1xindex>, %i: index) -> (memref<?xf32>, memref<?xf32>) {
  %a = memref.reshape %m(%s) : (memref<?xf32>, memref<1xindex>) -> memref<?xf32>
  memref.store %i, %s[%i] : memref<1xindex>
  %b = memref.reshape %m(%s) : (memref<?xf32>, memref<1xindex>) -> memref<?xf32>
  return %a, %b : memref<?xf32>, memref<?xf32>
}
