// RUN: opt %s --gpu-to-llvm | FileCheck %s

// CHECK-LABEL: llvm.func @round_trip
// CHECK:         %[[STREAM:.*]] = llvm.call @mgpuStreamCreate()
// CHECK:         %[[OWN:.*]] = llvm.mlir.constant(0 : i8)
// CHECK:         llvm.call @mgpuMemAlloc(%{{.*}}, %[[STREAM]], %[[OWN]])
// CHECK:         %[[BITS:.*]] = llvm.bitcast %{{.*}} : f32 to i32
// CHECK:         llvm.call @mgpuMemset32(%{{.*}}, %[[BITS]], %{{.*}}, %[[STREAM]])
// CHECK:         llvm.getelementptr %{{.*}} -> !llvm.ptr, f32
// CHECK:         llvm.call @mgpuMemcpy(%{{.*}}, %[[STREAM]])
// CHECK:         llvm.call @mgpuMemFree(%{{.*}}, %[[STREAM]])
func.func @round_trip(%host: memref<?x4xf32>, %n: index, %x: f32) {
  %0 = gpu.wait async
  %device, %1 = gpu.alloc async [%0] (%n) : memref<?x4xf32>
  %2 = gpu.memset async [%1] %device, %x : memref<?x4xf32>, f32
  %3 = gpu.memcpy async [%2] %host, %device : memref<?x4xf32>, memref<?x4xf32>
  %4 = gpu.dealloc async [%3] %device : memref<?x4xf32>
  gpu.wait [%4]
  return
}

// CHECK-LABEL: llvm.func @on_the_host
// CHECK:         llvm.call @mgpuMemHostRegisterMemRef(
// CHECK:         llvm.call @mgpuMemHostUnregisterMemRef(
// CHECK:         %[[SHARED:.*]] = llvm.mlir.constant(1 : i8)
// CHECK:         llvm.call @mgpuMemAlloc(%{{.*}}, %[[SHARED]])
func.func @on_the_host(%any: memref<*xf32>) -> memref<3xi16> {
  gpu.host_register %any : memref<*xf32>
  gpu.host_unregister %any : memref<*xf32>
  %shared = gpu.alloc host_shared () : memref<3xi16>
  return %shared : memref<3xi16>
}

// An op without a stream stays, and so does a copy with gaps.
// CHECK-LABEL: llvm.func @left
// CHECK:         gpu.memcpy
// CHECK:         gpu.memcpy async
func.func @left(%a: memref<4xf32>, %b: memref<4xf32>, %gaps: memref<4xf32, strided<[2]>>, %token: !gpu.async.token) {
  gpu.memcpy %a, %b : memref<4xf32>, memref<4xf32>
  %0 = gpu.memcpy async [%token] %a, %gaps : memref<4xf32>, memref<4xf32, strided<[2]>>
  return
}
