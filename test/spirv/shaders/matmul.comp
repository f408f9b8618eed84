// Tiles in shared memory, and loop and branch hints.
// RUN: %{reimport} | FileCheck %s
// CHECK: spirv.mlir.loop control(DontUnroll)
#version 450
#extension GL_EXT_control_flow_attributes : require
#define TILE 16
layout(local_size_x = TILE, local_size_y = TILE) in;
layout(binding = 0) readonly buffer A { float a[]; };
layout(binding = 1) readonly buffer B { float b[]; };
layout(binding = 2) writeonly buffer C { float c[]; };
layout(binding = 3) uniform Sizes { uint m, n, k; };
shared float left[TILE][TILE], right[TILE][TILE];

void main() {
  uvec2 at = gl_GlobalInvocationID.xy, lane = gl_LocalInvocationID.xy;
  float sum = 0;
  [[dont_unroll]] for (uint tile = 0; tile < (k + TILE - 1) / TILE; ++tile) {
    uint column = tile * TILE + lane.x, row = tile * TILE + lane.y;
    left[lane.y][lane.x] = at.y < m && column < k ? a[at.y * k + column] : 0;
    right[lane.y][lane.x] = row < k && at.x < n ? b[row * n + at.x] : 0;
    barrier();
    [[unroll]] for (int i = 0; i < TILE; i++) sum = fma(left[lane.y][i], right[i][lane.x], sum);
    barrier();
  }
  [[flatten]] if (all(lessThan(at, uvec2(n, m)))) c[at.y * n + at.x] = sum;
}
