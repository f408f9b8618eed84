// RUN: opt %s --gpu-join-streams | FileCheck %s
// LLVM 22: has no such pass.

// CHECK:      %[[BOTH:.*]] = gpu.wait async [%arg0, %arg1]
// CHECK-NEXT: gpu.memset async [%[[BOTH]]]
func.func @two(%first: !gpu.async.token, %second: !gpu.async.token, %data: memref<4xf32>, %x: f32) {
  %done = gpu.memset async [%first, %second] %data, %x : memref<4xf32>, f32
  return
}
