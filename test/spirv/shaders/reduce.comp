// Shared memory and barriers.
// RUN: %{reimport} | FileCheck %s
// CHECK: spirv.GlobalConstant @{{.*}} {built_in = "WorkgroupSize"} : vector<3xi32> = dense<[256, 1, 1]>
// CHECK: spirv.ExecutionMode @main "LocalSize", 256, 1, 1
// CHECK: spirv.ExecutionMode @main "LocalSizeId", 256, 1, 1
#version 450
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer Input { float data[]; } source;
layout(binding = 1) coherent writeonly buffer Output { float data[]; } target;
shared float partial[gl_WorkGroupSize.x];

void main() {
  uint lane = gl_LocalInvocationID.x;
  partial[lane] = gl_GlobalInvocationID.x < source.data.length() ? source.data[gl_GlobalInvocationID.x] : 0.0;
  memoryBarrierShared();
  barrier();
  for (uint stride = gl_WorkGroupSize.x / 2; stride > 0; stride >>= 1) {
    if (lane < stride) partial[lane] += partial[lane + stride];
    groupMemoryBarrier();
    barrier();
  }
  if (lane == 0) target.data[gl_WorkGroupID.x] = partial[0];
  memoryBarrierBuffer();
}
