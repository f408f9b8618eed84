// The rules and patterns of `gpu`.
// RUN: opt %s --canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: @ids_on_an_axis_of_one(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: gpu.launch blocks(%arg2, %arg3, %arg4) in (%arg8 = %arg0, %arg9 = %c1, %arg10 = %c1) threads(%arg5, %arg6, %arg7) in (%arg11 = %arg0, %arg12 = %c1, %arg13 = %arg0) {
// CHECK-NEXT: memref.store %arg7, %arg1[%c0, %c0] : memref<?x?xindex>
// CHECK-NEXT: gpu.terminator
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @ids_on_an_axis_of_one(%n: index, %m: memref<?x?xindex>) {
  %one = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %one, %gz = %one) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %one, %sz = %n) {
    memref.store %tz, %m[%by, %ty] : memref<?x?xindex>
    gpu.terminator
  }
  return
}

// CHECK-LABEL: @reductions_that_all_threads_reach(
// CHECK-NEXT: gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %arg0, %arg11 = %arg0, %arg12 = %arg0) threads(%arg7, %arg8, %arg9) in (%arg13 = %arg0, %arg14 = %arg0, %arg15 = %arg0) {
// CHECK-NEXT: %0 = gpu.all_reduce  add %arg1 uniform {
// CHECK-NEXT: } : (f32) -> f32
// CHECK-NEXT: %1 = gpu.subgroup_reduce  add %0 uniform : (f32) -> f32
// CHECK-NEXT: scf.if %arg2 {
// CHECK-NEXT: %2 = gpu.subgroup_reduce  add %1 : (f32) -> f32
// CHECK-NEXT: memref.store %2, %arg3[] : memref<f32>
// CHECK-NEXT: }
// CHECK-NEXT: gpu.terminator
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @reductions_that_all_threads_reach(%n: index, %x: f32, %c: i1, %m: memref<f32>) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    %0 = gpu.all_reduce add %x {} : (f32) -> f32
    %1 = gpu.subgroup_reduce add %0 : (f32) -> f32
    scf.if %c {
      %2 = gpu.subgroup_reduce add %1 : (f32) -> f32
      memref.store %2, %m[] : memref<f32>
    }
    gpu.terminator
  }
  return
}

// CHECK-LABEL: @one_lane(
// CHECK-NEXT: %0 = gpu.subgroup_broadcast %arg0,  first_active_lane : f32
// CHECK-NEXT: return %arg0, %0 : f32, f32
func.func @one_lane(%x: f32, %lane: i32) -> (f32, f32) {
  %0 = gpu.subgroup_reduce add %x cluster(size = 1) : (f32) -> f32
  %1 = gpu.subgroup_broadcast %x, first_active_lane : f32
  %2 = gpu.subgroup_broadcast %1, specific_lane %lane : f32
  return %0, %2 : f32, f32
}

// CHECK-LABEL: @repeated_barrier(
// CHECK-NEXT: gpu.barrier
// CHECK-NEXT: return
func.func @repeated_barrier() {
  gpu.barrier
  gpu.barrier
  return
}

// CHECK-LABEL: @size_of_allocation(
// CHECK-NEXT: return %arg1 : index
func.func @size_of_allocation(%m: index, %n: index) -> index {
  %two = arith.constant 2 : index
  %buffer = gpu.alloc (%m, %n) : memref<?x4x?xf32>
  %0 = memref.dim %buffer, %two : memref<?x4x?xf32>
  return %0 : index
}

// CHECK-LABEL: @idle_waits(
// CHECK-NEXT: %0 = gpu.memset async [%arg1] %arg0, %arg2 : memref<4xf32>, f32
// CHECK-NEXT: gpu.wait [%0]
// CHECK-NEXT: return
func.func @idle_waits(%m: memref<4xf32>, %t: !gpu.async.token, %f: f32) {
  gpu.wait
  %ready = gpu.wait async
  %same = gpu.wait async [%t]
  %set = gpu.memset async [%same] %m, %f : memref<4xf32>, f32
  %unused = gpu.wait async [%set, %t]
  gpu.wait [%ready, %set]
  return
}

// CHECK-LABEL: @copy_that_nothing_reads(
// CHECK-NEXT: %memref, %asyncToken = gpu.alloc async [%arg1] () : memref<4xf32>
// CHECK-NEXT: %0 = gpu.dealloc async [%asyncToken] %memref : memref<4xf32>
// CHECK-NEXT: gpu.wait [%0]
// CHECK-NEXT: return
func.func @copy_that_nothing_reads(%m: memref<4xf32>, %t: !gpu.async.token) {
  %buffer, %0 = gpu.alloc async [%t] () : memref<4xf32>
  %1 = gpu.memcpy async [%0] %buffer, %m : memref<4xf32>, memref<4xf32>
  %2 = gpu.dealloc async [%1] %buffer : memref<4xf32>
  gpu.wait [%2]
  return
}

// CHECK-LABEL: @casts_of_buffers(
// CHECK-NEXT: gpu.memset  %arg0, %arg2 : memref<4xf32>, f32
// CHECK-NEXT: gpu.memcpy  %arg1, %arg0 : memref<4xf32>, memref<4xf32>
// CHECK-NEXT: return
func.func @casts_of_buffers(%a: memref<4xf32>, %b: memref<4xf32>, %f: f32) {
  %0 = memref.cast %a : memref<4xf32> to memref<?xf32>
  %1 = memref.cast %b : memref<4xf32> to memref<?xf32>
  gpu.memset %0, %f : memref<?xf32>, f32
  gpu.memcpy %1, %0 : memref<?xf32>, memref<?xf32>
  return
}
