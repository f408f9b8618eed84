// Before SPIR-V 1.3, OpenCL has subgroups, and Vulkan has none.
// LLVM 22: has no such pipeline.
// REQUIRES: spirv-tools
// RUN: rm -rf %t && opt %s --gpu-lower-to-spirv-pipeline=spirv-version=1.0 --write-binaries=%t -o /dev/null
// RUN: spirv-val --target-env opencl2.0 %t/*.spv && spirv-dis %t/*.spv | FileCheck %s
// RUN: opt %s --gpu-lower-to-spirv-pipeline='client-api=vulkan spirv-version=1.2' --verify-diagnostics

// CHECK: OpGroupIAdd
func.func @lanes(%out: memref<i32>) {
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    // expected-error @below {{subgroups need SPIR-V 1.3}}
    %lane = gpu.lane_id
    %word = arith.index_cast %lane : index to i32
    %sum = gpu.subgroup_reduce add %word : (i32) -> i32
    memref.store %sum, %out[] : memref<i32>
    gpu.terminator
  }
  return
}
