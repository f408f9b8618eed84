// Signed and unsigned numbers meet in arithmetic, comparisons and shifts.
// RUN: %{reimport} | FileCheck %s
// CHECK: "spirv.IAdd"({{.*}}) : (i32, si32) -> i32
#version 450
layout(local_size_x = 128) in;
layout(binding = 0) buffer Data { uint values[]; };
shared uint scratch[2][128];

void main() {
  uint lane = gl_LocalInvocationIndex;
  int from = 0;
  scratch[from][lane] = values[gl_GlobalInvocationID.x];
  barrier();
  for (int offset = 1; offset < 128; offset *= 2) {
    uint sum = scratch[from][lane];
    if (lane >= offset) sum += scratch[from][lane - offset];
    from ^= 1;
    scratch[from][lane] = sum++;
    barrier();
  }
  uvec2 pair = uvec2(lane, -lane);
  pair--;
  values[gl_GlobalInvocationID.x] = scratch[from][lane] + (pair.y << from) + uint(from >> lane) % 3;
}
