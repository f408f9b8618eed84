// Numbers of 8, 16 and 64 bits.
// RUN: %{reimport} | FileCheck %s
// CHECK: spirv.SpecConstant @BIAS spec_id(0) = -3 : si16
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_ARB_shader_clock : require
layout(local_size_x = 16) in;
layout(constant_id = 0) const int16_t BIAS = -3s;
layout(constant_id = 1) const uint64_t BIG = 0x100000000ul;
layout(constant_id = 2) const double HALF = 0.5lf;
const int WIDE = int(BIAS);
const int NARROW = int(int64_t(BIG));
const float SINGLE = float(HALF);
layout(scalar, binding = 0) buffer Data { f16vec4 h; int64_t l; uint64_t ul; i16vec2 s; uint16_t us; u8vec2 ub; int8_t b; };

void main() {
  h = h * 0.5hf + f16vec4(sin(h.x), float(l), us, b) + ldexp(h, ivec4(WIDE));
  s = s * BIAS - i16vec2(ub) + int16_t(-7) + unpack16(int(NARROW));
  us++;
  h.w = frexp(h.w, s.x);
  ub.x += uint8_t(b >> 1) + uint8_t(200);
  b = int8_t(-100) + int8_t(ul) + int8_t(h.y * SINGLE);
  l = -l * 5000000000l + int64_t(us) + doubleBitsToInt64(HALF);
  atomicMax(ul, BIG + pack64(uvec2(pack32(u8vec4(ub, ub)), packFloat2x16(h.xy))) + (ul << b) + clockARB());
}
