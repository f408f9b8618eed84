// RUN: opt %s --gpu-launch-sink-views | FileCheck %s
// LLVM 22: has no such pass.

// The view of a static buffer is made again inside; that of a dynamic one is captured.
// CHECK:      func.func @views(%[[STATIC:.*]]: memref<64xf32>, %{{.*}}: memref<?xf32>, %[[AT:.*]]: index)
// CHECK:        %[[CAST:.*]] = memref.cast
// CHECK:        gpu.launch
// CHECK-NEXT:     %[[PART:.*]] = memref.subview %[[STATIC]][%[[AT]]] [8] [1]
// CHECK-NEXT:     memref.copy %[[PART]], %[[CAST]]
func.func @views(%static: memref<64xf32>, %dynamic: memref<?xf32>, %n: index) {
  %part = memref.subview %static[%n] [8] [1] : memref<64xf32> to memref<8xf32, strided<[1], offset: ?>>
  %cast = memref.cast %dynamic : memref<?xf32> to memref<8xf32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    memref.copy %part, %cast : memref<8xf32, strided<[1], offset: ?>> to memref<8xf32>
    gpu.terminator
  }
  return
}
