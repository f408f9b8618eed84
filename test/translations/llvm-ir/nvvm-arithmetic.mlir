// RUN: opt %s --mlir-to-llvmir | FileCheck %s

// CHECK-LABEL: define void @f(
llvm.func @f(%a: i32, %b: i32, %c: i32, %d: i32, %l: i64, %y: i8, %t: i1, %f: f32, %g: f32, %vh: vector<2xf16>, %vb: vector<2xbf16>, %vf: vector<4xf32>, %v2: vector<2xi8>, %v4: vector<4xi8>, %vs: vector<2xi16>) {
  // CHECK-NEXT: call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 %0, i32 %1, i32 %2, i32 %3)
  %0 = nvvm.shfl.sync bfly %a, %b, %c, %d : i32 -> i32
  // CHECK-NEXT: @llvm.nvvm.shfl.sync.bfly.f32p(i32 %0, float %7, i32 %2, i32 %3)
  %1 = nvvm.shfl.sync bfly %a, %f, %c, %d {return_value_and_is_valid} : f32 -> !llvm.struct<(f32, i1)>
  // CHECK-NEXT: call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %0, i32 %1, i32 %2, i32 %3)
  %2 = nvvm.shfl.sync idx %a, %b, %c, %d : i32 -> i32
  // CHECK-NEXT: @llvm.nvvm.shfl.sync.idx.f32p(i32 %0, float %7, i32 %2, i32 %3)
  %3 = nvvm.shfl.sync idx %a, %f, %c, %d {return_value_and_is_valid} : f32 -> !llvm.struct<(f32, i1)>
  // CHECK-NEXT: call i32 @llvm.nvvm.vote.ballot.sync(i32 %0, i1 %6)
  %4 = nvvm.vote.sync ballot %a, %t -> i32
  // CHECK-NEXT: call i1 @llvm.nvvm.vote.uni.sync(i32 %0, i1 %6)
  %5 = nvvm.vote.sync uni %a, %t -> i1
  // CHECK-NEXT: call i32 @llvm.nvvm.match.any.sync.i64(i32 %0, i64 %4)
  %6 = nvvm.match.sync any %a, %l : i64 -> i32
  // CHECK-NEXT: @llvm.nvvm.match.all.sync.i32p(i32 %0, i32 %1)
  %7 = nvvm.match.sync all %a, %b : i32 -> !llvm.struct<(i32, i1)>
  // CHECK-NEXT: call i32 @llvm.nvvm.redux.sync.add(i32 %0, i32 %1)
  %8 = nvvm.redux.sync add %a, %b : i32 -> i32
  // CHECK-NEXT: call float @llvm.nvvm.redux.sync.fmin.abs.NaN(float %7, i32 %1)
  %9 = nvvm.redux.sync fmin %f, %b {abs=true, nan=true} : f32 -> f32
  // CHECK-NEXT: call float @llvm.nvvm.redux.sync.fmax.NaN(float %7, i32 %1)
  %10 = nvvm.redux.sync fmax %f, %b {nan=true} : f32 -> f32
  // CHECK-NEXT: @llvm.nvvm.elect.sync(i32 %0)
  // CHECK-NEXT: extractvalue { i32, i1 } %{{[0-9]+}}, 1
  %11 = nvvm.elect.sync %a -> i1
  // CHECK-NEXT: @llvm.nvvm.elect.sync(i32 -1)
  // CHECK-NEXT: extractvalue { i32, i1 } %{{[0-9]+}}, 1
  %12 = nvvm.elect.sync  -> i1
  // CHECK-NEXT: call float @llvm.nvvm.rcp.approx.ftz.f(float %7)
  %13 = nvvm.rcp.approx.ftz.f %f : f32
  // CHECK-NEXT: call i32 @llvm.nvvm.prmt(i32 %1, i32 %2, i32 %0)
  %14 = nvvm.prmt #nvvm.permute_mode<default> %a, %b, %c : i32
  // CHECK-NEXT: call i32 @llvm.nvvm.prmt.f4e(i32 %1, i32 %2, i32 %0)
  %15 = nvvm.prmt #nvvm.permute_mode<f4e> %a, %b, %c : i32
  // CHECK-NEXT: call i32 @llvm.nvvm.prmt.rc8(i32 %1, i32 %0)
  %16 = nvvm.prmt #nvvm.permute_mode<rc8> %a, %b : i32
  // CHECK-NEXT: bitcast <2 x i16> %14 to i32
  // CHECK-NEXT: bitcast <4 x i8> %13 to i32
  // CHECK-NEXT: call i32 @llvm.nvvm.idp2a.s.u(i32 %{{[0-9]+}}, i32 %{{[0-9]+}}, i1 true, i32 %0)
  %17 = nvvm.dot.accumulate.2way %vs <signed>, %v4 <unsigned>, %a {b_hi=true} : vector<2xi16>, vector<4xi8>
  // CHECK-NEXT: bitcast <4 x i8> %13 to i32
  // CHECK-NEXT: bitcast <4 x i8> %13 to i32
  // CHECK-NEXT: call i32 @llvm.nvvm.idp4a.u.s(i32 %{{[0-9]+}}, i32 %{{[0-9]+}}, i32 %0)
  %18 = nvvm.dot.accumulate.4way %v4 <unsigned>, %v4 <signed>, %a : vector<4xi8>, vector<4xi8>
  // CHECK-NEXT: call i32 @llvm.nvvm.f2tf32.rz.relu.satfinite(float %7)
  %19 = nvvm.convert.float.to.tf32 %f {rnd=#nvvm.fp_rnd_mode<rz>, sat=#nvvm.sat_mode<satfinite>, relu=true}
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.ff2f16x2.rs.relu.satfinite(float %7, float %8, i32 %0)
  %20 = nvvm.convert.f32x2.to.f16x2 %f, %g, %a {rnd=#nvvm.fp_rnd_mode<rs>, sat=#nvvm.sat_mode<satfinite>, relu=true} : vector<2xf16>
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.ff2f16x2.rn.relu.satfinite(float %7, float %8)
  %21 = nvvm.convert.f32x2.to.f16x2 %f, %g {rnd=#nvvm.fp_rnd_mode<rn>, sat=#nvvm.sat_mode<satfinite>, relu=true} : vector<2xf16>
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rz(float %7, float %8)
  %22 = nvvm.convert.f32x2.to.bf16x2 %f, %g {rnd=#nvvm.fp_rnd_mode<rz>} : vector<2xbf16>
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.e4m3x2.rn.relu(float %7, float %8)
  %23 = nvvm.convert.f32x2.to.f8x2 %f, %g {rnd=#nvvm.fp_rnd_mode<rn>, sat=#nvvm.sat_mode<satfinite>, relu=true} : i16 (f8E4M3FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.e5m2x2.rn.relu(float %7, float %8)
  // CHECK-NEXT: bitcast i16 %{{[0-9]+}} to <2 x i8>
  %24 = nvvm.convert.f32x2.to.f8x2 %f, %g {rnd=#nvvm.fp_rnd_mode<rn>, sat=#nvvm.sat_mode<satfinite>, relu=true} : vector<2xi8> (f8E5M2)
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.ue8m0x2.rp.satfinite(float %7, float %8)
  %25 = nvvm.convert.f32x2.to.f8x2 %f, %g {rnd=#nvvm.fp_rnd_mode<rp>, sat=#nvvm.sat_mode<satfinite>} : i16 (f8E8M0FNU)
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.ue8m0x2.rp(float %7, float %8)
  %26 = nvvm.convert.f32x2.to.f8x2 %f, %g {rnd=#nvvm.fp_rnd_mode<rp>} : i16 (f8E8M0FNU)
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.e2m3x2.rn.relu.satfinite(float %7, float %8)
  %27 = nvvm.convert.f32x2.to.f6x2 %f, %g {relu=true} : i16 (f6E2M3FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.e3m2x2.rn.satfinite(float %7, float %8)
  // CHECK-NEXT: bitcast i16 %{{[0-9]+}} to <2 x i8>
  %28 = nvvm.convert.f32x2.to.f6x2 %f, %g : vector<2xi8> (f6E3M2FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.e2m1x2.rn.relu.satfinite(float %7, float %8)
  // CHECK-NEXT: trunc i16 %{{[0-9]+}} to i8
  %29 = nvvm.convert.f32x2.to.f4x2 %f, %g {relu=true} : i8 (f4E2M1FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.f16x2.to.e5m2x2.rn.relu(<2 x half> %9)
  // CHECK-NEXT: bitcast i16 %{{[0-9]+}} to <2 x i8>
  %30 = nvvm.convert.f16x2.to.f8x2 %vh {relu=true} : vector<2xf16> -> vector<2xi8> (f8E5M2)
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.ue8m0x2.rp.satfinite(<2 x bfloat> %10)
  %31 = nvvm.convert.bf16x2.to.f8x2 %vb {rnd=#nvvm.fp_rnd_mode<rp>, sat=#nvvm.sat_mode<satfinite>} : vector<2xbf16> -> i16 (f8E8M0FNU)
  // CHECK-NEXT: call <4 x i8> @llvm.nvvm.f32x4.to.e5m2x4.rs.relu.satfinite(<4 x float> %11, i32 %0)
  %32 = nvvm.convert.f32x4.to.f8x4 %vf, %a {relu=true} : vector<4xf32> -> vector<4xi8> (f8E5M2)
  // CHECK-NEXT: call <4 x i8> @llvm.nvvm.f32x4.to.e2m3x4.rs.satfinite(<4 x float> %11, i32 %0)
  %33 = nvvm.convert.f32x4.to.f6x4 %vf, %a : vector<4xf32> -> vector<4xi8> (f6E2M3FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.f32x4.to.e2m1x4.rs.satfinite(<4 x float> %11, i32 %0)
  %34 = nvvm.convert.f32x4.to.f4x4 %vf, %a : vector<4xf32> -> i16 (f4E2M1FN)
  // CHECK-NEXT: bitcast <2 x i8> %12 to i16
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.e5m2x2.to.f16x2.rn.relu(i16 %{{[0-9]+}})
  %35 = nvvm.convert.f8x2.to.f16x2 %v2 {relu=true} : vector<2xi8> (f8E5M2) -> vector<2xf16>
  // CHECK-NEXT: bitcast <2 x i8> %12 to i16
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.e2m3x2.to.f16x2.rn(i16 %{{[0-9]+}})
  %36 = nvvm.convert.f6x2.to.f16x2 %v2 : vector<2xi8> (f6E2M3FN) -> vector<2xf16>
  // CHECK-NEXT: zext i8 %5 to i16
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.e2m1x2.to.f16x2.rn(i16 %{{[0-9]+}})
  %37 = nvvm.convert.f4x2.to.f16x2 %y : i8 (f4E2M1FN) -> vector<2xf16>
  // CHECK-NEXT: bitcast <2 x i8> %12 to i16
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.ue8m0x2.to.bf16x2(i16 %{{[0-9]+}})
  %38 = nvvm.convert.f8x2.to.bf16x2 %v2 : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>
  llvm.return
}
