// Push constants, the length of a buffer, and an early return.
// RUN: %{reimport} | FileCheck %s
// CHECK: spirv.ArrayLength %{{.*}}[0]
// CHECK: spirv.FMul {{.*}} {no_contraction}
#version 450
layout(local_size_x = 64) in;
layout(push_constant) uniform Arguments { float a; uint count; };
layout(std430, set = 0, binding = 0) readonly restrict buffer X { float x[]; };
layout(std430, set = 0, binding = 1) restrict buffer Y { float y[]; };

void main() {
  uint i = gl_GlobalInvocationID.x;
  if (i >= count || i >= y.length()) return;
  precise float sum = a * x[i] + y[i];
  y[i] = sum;
}
