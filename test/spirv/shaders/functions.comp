#version 310 es
// Parameters that go out, overloads, images as parameters, and relaxed precision.
// RUN: %{reimport} | FileCheck %s
// CHECK: {spirv.decoration = #spirv.decoration<RelaxedPrecision>}
precision mediump float;
precision mediump int;
layout(local_size_x = 4) in;
layout(constant_id = 0) const int COUNT = 3;
const int TWICE = COUNT * 2;
layout(binding = 0) buffer Data { vec4 values[]; };
layout(binding = 1) uniform mediump sampler2D source;
struct Range { float low; highp float high; };

void split(in vec4 x, out float low, inout Range range) {
  low = min(x.x, x.y);
  range.high = max(range.high, low);
}
float twice(const float x) { return x + x; }
lowp int twice(lowp int x) { return x * TWICE; }
void fill(out float items[3]) { items = float[3](1.0, 2.0, 3.0); }
vec4 fetch(mediump sampler2D image, vec2 at) { return textureLod(image, at, 0.0); }

void main() {
  uint i = gl_GlobalInvocationID.x;
  Range range = Range(0.0, 1.0);
  float items[3];
  fill(items);
  values[0] = fetch(source, values[i].xy);
  split(values[i], range.low, range);
  values[i].zw = i > 1u ? vec2(twice(range.low), twice(int(i))) : vec2(items[i], range.high);
}
