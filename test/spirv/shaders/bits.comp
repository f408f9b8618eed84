// Bit fields, bit counts and arithmetic with a carry, on both signs.
// RUN: %{reimport} | FileCheck %s
// CHECK: "spirv.BitCount"({{.*}}) : (i32) -> si32
#version 450
layout(local_size_x = 16) in;
layout(binding = 0) buffer Data { uint u; int s; uvec2 us; ivec2 ss; float f; };

void main() {
  uint carry, high, low;
  int signed_high, signed_low;
  u = uaddCarry(u, 1u, carry) + usubBorrow(u, carry, carry);
  umulExtended(u, u, high, low);
  imulExtended(s, s, signed_high, signed_low);
  s = bitCount(u) + bitCount(s) + findLSB(u) + findLSB(s) + findMSB(u) + findMSB(s) + signed_high % signed_low;
  ss = bitCount(us) + findMSB(us) + bitfieldReverse(ss) + bitfieldExtract(ss, s, 4) + (~ss >> us);
  us = bitfieldInsert(us, uvec2(high, low), 3, s) ^ bitfieldExtract(us, 1, 2) | us << s & -us;
  f = uintBitsToFloat(u) + intBitsToFloat(floatBitsToInt(f)) + float(u == s) + float(bool(u) ^^ bool(s));
  us += uvec2(not(equal(us, uvec2(ss)))) + uvec2(bvec2(ss)) + mix(us, us.yx, lessThan(ss, ivec2(0)));
}
