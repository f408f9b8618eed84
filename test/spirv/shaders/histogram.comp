// Atomics on buffers and on shared memory.
// RUN: %{reimport} | FileCheck %s
// CHECK: spirv.AtomicIAdd
// CHECK: spirv.EXT.AtomicFAdd
#version 450
#extension GL_EXT_shader_atomic_float : require
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer Pixels { uint pixels[]; };
layout(binding = 1) volatile coherent buffer Bins { uint bins[256]; int least, most; uint lock; float total; };
shared uint local[256];

void main() {
  uint lane = gl_LocalInvocationIndex;
  local[lane] = 0;
  barrier();
  for (uint i = gl_GlobalInvocationID.x; i < pixels.length(); i += gl_NumWorkGroups.x * gl_WorkGroupSize.x) {
    atomicAdd(local[pixels[i] & 0xFF], 1);
    atomicMin(least, int(pixels[i]));
    atomicMax(most, int(pixels[i]));
  }
  barrier();
  while (atomicCompSwap(lock, 0, 1) != 0) {}
  atomicAdd(bins[lane], local[lane]);
  atomicAdd(total, float(atomicOr(bins[0], 1) + atomicAnd(bins[1], 2) + atomicXor(bins[2], 4)));
  atomicExchange(lock, 0);
}
