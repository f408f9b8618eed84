// Specialization constants size the workgroup and arrays, and make other constants.
// RUN: %{reimport} | FileCheck %s
// CHECK: {built_in = "WorkgroupSize"} : vector<3xi32> = [@{{.*}}, 2 : i32, @{{.*}}]
// CHECK: spirv.GlobalVariable @tile : !spirv.ptr<!spirv.array<@WIDTH x f32>, Workgroup>
// CHECK: spirv.ExecutionMode @main "LocalSizeId", @{{.*}}, 2, @
#version 450
layout(local_size_x_id = 0, local_size_y = 2, local_size_z_id = 5) in;
layout(constant_id = 1) const int TAPS = 4;
layout(constant_id = 2) const float SCALE = 0.5;
layout(constant_id = 3) const bool CLAMPED = true;
layout(constant_id = 4) const uint PAD = 1;
const int HALO = TAPS / 2 + 1;
const uint WIDTH = gl_WorkGroupSize.x + 2 * PAD + HALO;
const ivec3 STEPS = ivec3(TAPS, HALO, 3);
const ivec2 SWAPPED = STEPS.yx;
const uint LIMIT = CLAMPED && TAPS > 2 ? WIDTH : 7u;
layout(binding = 0) buffer Data { float weights[TAPS]; float values[]; };
shared float tile[WIDTH];
shared float lanes[gl_WorkGroupSize.x][gl_WorkGroupSize.y];

float total(float terms[TAPS]) {
  float sum = 0;
  for (int i = 0; i < terms.length(); i++) sum += terms[i];
  return sum;
}

void main() {
  uint lane = gl_LocalInvocationID.x;
  float terms[TAPS];
  tile[lane + PAD] = values[gl_WorkGroupID.x * gl_WorkGroupSize.x + lane];
  barrier();
  for (int i = 0; i < TAPS; i++) terms[i] = weights[i] * tile[min(lane + i * SWAPPED.x, LIMIT)];
  lanes[lane][1] = total(terms) * SCALE + terms[0];
  values[lane * STEPS[lane % 3]] = CLAMPED ? clamp(lanes[lane][1], 0, 1) : float(gl_WorkGroupSize[lane]);
}
