// One struct under std140, std430 and no layout; matrices, arrays and whole copies of them.
// RUN: %{reimport} | FileCheck %s
// CHECK: spirv.GL.MatrixInverse
// CHECK: spirv.CopyLogical
#version 450
layout(local_size_x = 32) in;
struct Bounds { vec3 low; float radius[2]; };
struct Particle { vec4 position; mat3 inertia; Bounds bounds; bool alive; };
struct Same { vec3 low; float radius[2]; };
layout(std140, binding = 0) uniform Scene { mat4 view; layout(row_major) mat3x4 skew; Particle first; float steps[3]; } scene;
layout(std430, binding = 1) buffer Particles { uint count; Particle particles[]; };
layout(std430, binding = 2) buffer Cells { layout(offset = 16) Bounds cell; Same other; dmat2 fine; } cells[2];
const Bounds UNIT = Bounds(vec3(0), float[2](1, 2));
const mat2 TURN = mat2(0, 1, -1, 0);
const vec2 CORNERS[3] = vec2[](vec2(0), vec2(1, 0), vec2(0, 1));
Particle previous;
float gain = 2;

void main() {
  uint i = gl_GlobalInvocationID.x;
  Particle p = particles[i];
  float steps[3] = scene.steps;
  previous = scene.first;
  p.position = scene.view * p.position * steps[i % 3] * gain + p.position * inverse(scene.view) + scene.skew * p.bounds.low;
  p.inertia = transpose(p.inertia) * outerProduct(p.bounds.low, p.position.xyz) * determinant(p.inertia) + mat3(scene.view);
  p.inertia = matrixCompMult(p.inertia, -previous.inertia);
  p.position.yx = TURN * CORNERS[i % 3];
  p.position[i & 3] = 1;
  p.bounds = p.alive ? UNIT : previous.bounds;
  p.alive = p.bounds == UNIT;
  particles[i] = p;
  cells[0].cell = cells[1].cell;
  cells[1].other = Same(p.bounds.low, p.bounds.radius);
  cells[0].fine *= 2.0lf;
}
