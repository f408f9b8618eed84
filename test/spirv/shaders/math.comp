// The GLSL.std.450 set.
// RUN: %{reimport} | FileCheck %s
// CHECK: spirv.GL.Refract
#version 450
layout(local_size_x = 16) in;
layout(binding = 0) buffer Data { vec3 v; float s; ivec3 n; uint u; double d; };

void main() {
  vec3 x = v, whole;
  ivec3 exponent;
  x = round(x) + roundEven(x) + trunc(x) + abs(x) + sign(x) + floor(x) + ceil(x) + fract(x) + radians(x) + degrees(x);
  x = sin(x) + cos(x) + tan(x) + asin(x) + acos(x) + atan(x) + atan(x, v) + sinh(x) + cosh(x) + tanh(x);
  x = asinh(x) + acosh(x) + atanh(x) + pow(x, v) + exp(x) + log(x) + exp2(x) + log2(x) + sqrt(x) + inversesqrt(x);
  x = modf(x, whole) + frexp(x, exponent) + ldexp(x, exponent) + mod(x, s) + min(x, s) + max(x, whole) + clamp(x, 0, s);
  x = mix(x, v, s) + mix(x, v, isnan(x)) + mix(x, v, isinf(x)) + step(s, x) + smoothstep(0, s, x) + fma(x, v, x);
  x = normalize(x) + cross(x, v) + faceforward(x, v, x) + reflect(x, v) + refract(x, v, s);
  s = length(x) + distance(x, v) + dot(x, v) + length(s) + normalize(s) + reflect(s, s) + refract(s, s, s);
  n = abs(n) + sign(n) + min(n, 1) + max(n, exponent) + clamp(n, 0, 9);
  u = min(u, 1) + max(u, 2) + clamp(u, 3, 4) + packUnorm2x16(x.xy) + packSnorm2x16(x.xy) + packHalf2x16(x.yz);
  u += packUnorm4x8(x.xyzz) + packSnorm4x8(x.xxyz);
  v.xy = unpackUnorm2x16(u) + unpackSnorm2x16(u) + unpackHalf2x16(u) + unpackUnorm4x8(u).xy + unpackSnorm4x8(u).zw;
  d = packDouble2x32(unpackDouble2x32(sqrt(d) + floor(d)) + u);
}
