// RUN: opt %s --split-input-file | FileCheck %s
// RUN: opt %s --split-input-file --mlir-print-op-generic | opt --split-input-file | FileCheck %s

// Copies into shared memory, and a multiplication by a warp.
// CHECK: func.func @warp(%arg0: memref<64xf16>, %arg1: memref<64xf16, 3>, %arg2: index, %arg3: vector<2x2xf16>) {
// CHECK: %0 = nvgpu.device_async_copy %arg0[%arg2], %arg1[%arg2], 8 {bypassL1} : memref<64xf16> to memref<64xf16, 3>
// CHECK: %1 = nvgpu.device_async_create_group %0
// CHECK: nvgpu.device_async_wait %1
// CHECK: %2 = nvgpu.ldmatrix %arg1[%arg2] {numTiles = 4 : i32, transpose = false} : memref<64xf16, 3> -> vector<4x2xf16>
// CHECK: %3 = nvgpu.mma.sync(%2, %arg3, %arg3) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
// CHECK: return
func.func @warp(%global: memref<64xf16>, %shared: memref<64xf16, 3>, %i: index, %b: vector<2x2xf16>) {
  %copy = nvgpu.device_async_copy %global[%i], %shared[%i], 8 {bypassL1} : memref<64xf16> to memref<64xf16, 3>
  %group = nvgpu.device_async_create_group %copy
  nvgpu.device_async_wait %group
  %a = nvgpu.ldmatrix %shared[%i] {numTiles = 4 : i32, transpose = false} : memref<64xf16, 3> -> vector<4x2xf16>
  %0 = nvgpu.mma.sync(%a, %b, %b) {mmaShape = [16, 8, 16]}
    : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
  return
}

// -----

// The dialect's types drop their prefix where only one can stand.
// CHECK: func.func @accelerator(%arg0: !nvgpu.tensormap.descriptor<tensor = memref<32xf32, 3>, swizzle = none, l2promo = none, oob = nan, interleave = none>, %arg1: memref<32xf32, 3>, %arg2: index, %arg3: i1) {
// CHECK: %0 = nvgpu.mbarrier.create -> <memorySpace = #gpu.address_space<workgroup>>
// CHECK: nvgpu.tma.async.load %arg0[%arg2], %0[%arg2] to %arg1, predicate = %arg3 : <tensor = memref<32xf32, 3>, swizzle = none, l2promo = none, oob = nan, interleave = none>, <memorySpace = #gpu.address_space<workgroup>> -> memref<32xf32, 3>
// CHECK: return
!map = !nvgpu.tensormap.descriptor<tensor = memref<32xf32, 3>, swizzle = none, l2promo = none, oob = nan, interleave = none>
!barriers = !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>, num_barriers = 1>
func.func @accelerator(%map: !map, %tile: memref<32xf32, 3>, %i: index, %leader: i1) {
  %barriers = nvgpu.mbarrier.create -> !barriers
  nvgpu.tma.async.load %map[%i], %barriers[%i] to %tile, predicate = %leader : !map, !barriers -> memref<32xf32, 3>
  return
}
