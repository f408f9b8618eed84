// Math, integer, relational and conversion built-ins, on scalars and vectors.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void reals(global float4 *v, global double *d, global int4 *n, global half *h) {
  size_t i = get_global_id(0);
  float4 x = v[i], y = v[i + 1], whole, cosine;
  int4 exponent, quotient, sign_of;
  x = acospi(x) + atan2pi(x, y) + cbrt(x) + copysign(x, y) + erfc(x) + exp10(x) + expm1(x) + fdim(x, y);
  x += fmod(x, y) + hypot(x, y) + ldexp(x, n[0]) + log1p(x) + maxmag(x, y) + nextafter(x, y) + pown(x, n[1]);
  x += fract(x, &whole) + frexp(x, &exponent) + sincos(x, &cosine) + remquo(x, y, &quotient) + lgamma_r(x, &sign_of);
  x += native_divide(x, y) + half_sqrt(x) + clamp(x, 0.0f, 1.0f) + smoothstep(0.0f, 1.0f, x) + step(y, x) + mix(x, y, 0.5f);
  x.x = distance(x, y) + fast_length(y) + nan(3u) + degrees(x.y) + sign(x.z) + rootn(x.w, 3);
  v[i] = select(x, whole + cosine, isless(x, y) | isnormal(x) | signbit(y) | isnan(x) | isordered(x, y));
  n[i] = exponent + quotient + sign_of + ilogb(x) + convert_int4_sat_rte(x) + islessgreater(x, y) + isinf(y);
  d[i] = any(n[2]) || all(n[3]) ? tgamma(d[i]) : pow(d[i], 0.25) + convert_float_rtz(d[0]);
  vstore_half4_rtz(vload_half4(i, h) * 2.0f, i, h);
  vstorea_half2(vloada_half2(i, h) + vload_half(0, h), i, h);
  h[0] = h[1] * (half)1.5f;
}

kernel void integers(global int *s, global uint *u, global uchar16 *bytes, global long *wide) {
  int a = s[0], b = s[1];
  uint p = u[0], q = u[1];
  s[2] = add_sat(a, b) + hadd(a, b) + clamp(a, -3, b) + clz(a) + ctz(b) + mad24(a, b, 3) + mul_hi(a, b) + a % b;
  u[2] = abs(a) + abs_diff(p, q) + rotate(p, q) + popcount(p) + sub_sat(p, q) + mad_sat(p, q, 2u) + bitselect(p, q, 5u);
  wide[0] = upsample(a, p) + convert_uchar_sat(a) + convert_char_sat(p);
  bytes[1] = shuffle(bytes[0], bytes[2]) + shuffle2(bytes[0].lo, bytes[3].hi, bytes[4]);
  vstore3(vload3(1, s).zyx, 2, s);
  prefetch(s, 4);
}
