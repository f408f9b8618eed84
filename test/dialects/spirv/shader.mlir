// The ops and types that shaders need beyond LLVM's print and read back, in both forms.
// LLVM 22: lacks most of these ops.
// RUN: opt %s | opt | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

!texture = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
!sampled = !spirv.sampled_image<!texture>
!storage = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>

// CHECK-LABEL: func.func @signs(
func.func @signs(%u: i32, %s: si32) {
  // CHECK-NEXT: "spirv.IAdd"(%{{[a-z0-9]+}}, %{{[a-z0-9]+}}) : (i32, si32) -> i32
  %0 = "spirv.IAdd"(%u, %s) : (i32, si32) -> i32
  // CHECK-NEXT: "spirv.SMod"(%{{[a-z0-9]+}}, %{{[a-z0-9]+}}) : (i32, si32) -> si32
  %1 = "spirv.SMod"(%u, %s) : (i32, si32) -> si32
  // CHECK-NEXT: "spirv.BitwiseXor"(%{{[a-z0-9]+}}, %{{[a-z0-9]+}}) : (i32, si32) -> i32
  %2 = "spirv.BitwiseXor"(%u, %s) : (i32, si32) -> i32
  // CHECK-NEXT: "spirv.ShiftRightLogical"(%{{[a-z0-9]+}}, %{{[a-z0-9]+}}) : (i32, si32) -> si32
  %3 = "spirv.ShiftRightLogical"(%u, %s) : (i32, si32) -> si32
  // CHECK-NEXT: "spirv.ULessThan"(%{{[a-z0-9]+}}, %{{[a-z0-9]+}}) : (i32, si32) -> i1
  %4 = "spirv.ULessThan"(%u, %s) : (i32, si32) -> i1
  // CHECK-NEXT: "spirv.GL.SMax"(%{{[a-z0-9]+}}, %{{[a-z0-9]+}}) : (i32, si32) -> si32
  %5 = "spirv.GL.SMax"(%u, %s) : (i32, si32) -> si32
  // CHECK-NEXT: "spirv.SNegate"(%{{[a-z0-9]+}}) : (i32) -> si32
  %6 = "spirv.SNegate"(%u) : (i32) -> si32
  // CHECK-NEXT: "spirv.Not"(%{{[a-z0-9]+}}) : (i32) -> si32
  %7 = "spirv.Not"(%u) : (i32) -> si32
  // CHECK-NEXT: "spirv.BitCount"(%{{[a-z0-9]+}}) : (i32) -> si32
  %8 = "spirv.BitCount"(%u) : (i32) -> si32
  // CHECK-NEXT: "spirv.GL.FindUMsb"(%{{[a-z0-9]+}}) : (i32) -> si32
  %9 = "spirv.GL.FindUMsb"(%u) : (i32) -> si32
  // CHECK-NEXT: "spirv.GL.UClamp"(%{{[a-z0-9]+}}, %{{[a-z0-9]+}}, %{{[a-z0-9]+}}) : (i32, si32, i32) -> i32
  %10 = "spirv.GL.UClamp"(%u, %s, %u) : (i32, si32, i32) -> i32
  return
}

// CHECK-LABEL: func.func @composites(
func.func @composites(%p: !spirv.ptr<!spirv.struct<(i32, !spirv.rtarray<i32>)>, StorageBuffer>, %a: !spirv.array<2 x f32>, %v: vector<2xf32>, %m: !spirv.matrix<2 x vector<2xf32>>, %c: i1) {
  // CHECK-NEXT: spirv.ArrayLength %{{[a-z0-9]+}}[1] : !spirv.ptr<!spirv.struct<(i32, !spirv.rtarray<i32>)>, StorageBuffer> -> i32
  %0 = spirv.ArrayLength %p[1] : !spirv.ptr<!spirv.struct<(i32, !spirv.rtarray<i32>)>, StorageBuffer> -> i32
  // CHECK-NEXT: spirv.CopyLogical %{{[a-z0-9]+}} : !spirv.array<2 x f32> to !spirv.array<2 x f32, stride=16>
  %1 = spirv.CopyLogical %a : !spirv.array<2 x f32> to !spirv.array<2 x f32, stride=16>
  // CHECK-NEXT: spirv.Select %{{[a-z0-9]+}}, %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : i1, !spirv.array<2 x f32>
  %2 = spirv.Select %c, %a, %a : i1, !spirv.array<2 x f32>
  // CHECK-NEXT: spirv.OuterProduct %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : (vector<2xf32>, vector<2xf32>) -> !spirv.matrix<2 x vector<2xf32>>
  %3 = spirv.OuterProduct %v, %v : (vector<2xf32>, vector<2xf32>) -> !spirv.matrix<2 x vector<2xf32>>
  // CHECK-NEXT: spirv.GL.MatrixInverse %{{[a-z0-9]+}} : !spirv.matrix<2 x vector<2xf32>>
  %4 = spirv.GL.MatrixInverse %m : !spirv.matrix<2 x vector<2xf32>>
  // CHECK-NEXT: spirv.GL.Determinant %{{[a-z0-9]+}} : !spirv.matrix<2 x vector<2xf32>>
  %5 = spirv.GL.Determinant %m : !spirv.matrix<2 x vector<2xf32>>
  return
}

// CHECK-LABEL: func.func @math(
func.func @math(%x: f32, %d: f64, %n: i32, %v: vector<2xf32>, %q: vector<4xf32>, %w: vector<2xi32>, %p: !spirv.ptr<f32, Function>, %e: !spirv.ptr<i32, Function>) {
  // CHECK-NEXT: spirv.GL.Trunc %{{[a-z0-9]+}} : f32
  %0 = spirv.GL.Trunc %x : f32
  // CHECK-NEXT: spirv.GL.Radians %{{[a-z0-9]+}} : f32
  %1 = spirv.GL.Radians %x : f32
  // CHECK-NEXT: spirv.GL.Degrees %{{[a-z0-9]+}} : f32
  %2 = spirv.GL.Degrees %x : f32
  // CHECK-NEXT: spirv.GL.Atan2 %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : f32
  %3 = spirv.GL.Atan2 %x, %x : f32
  // CHECK-NEXT: spirv.GL.Step %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : f32
  %4 = spirv.GL.Step %x, %x : f32
  // CHECK-NEXT: spirv.GL.NMin %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : f32
  %5 = spirv.GL.NMin %x, %x : f32
  // CHECK-NEXT: spirv.GL.NMax %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : f32
  %6 = spirv.GL.NMax %x, %x : f32
  // CHECK-NEXT: spirv.GL.NClamp %{{[a-z0-9]+}}, %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : f32
  %7 = spirv.GL.NClamp %x, %x, %x : f32
  // CHECK-NEXT: spirv.GL.SmoothStep %{{[a-z0-9]+}}, %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : f32
  %8 = spirv.GL.SmoothStep %x, %x, %x : f32
  // CHECK-NEXT: spirv.GL.FaceForward %{{[a-z0-9]+}}, %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : f32
  %9 = spirv.GL.FaceForward %x, %x, %x : f32
  // CHECK-NEXT: spirv.GL.Refract %{{[a-z0-9]+}}, %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : (vector<2xf32>, vector<2xf32>, f32) -> vector<2xf32>
  %10 = spirv.GL.Refract %v, %v, %x : (vector<2xf32>, vector<2xf32>, f32) -> vector<2xf32>
  // CHECK-NEXT: spirv.GL.Modf %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : (f32, !spirv.ptr<f32, Function>) -> f32
  %11 = spirv.GL.Modf %x, %p : (f32, !spirv.ptr<f32, Function>) -> f32
  // CHECK-NEXT: spirv.GL.Frexp %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : (f32, !spirv.ptr<i32, Function>) -> f32
  %12 = spirv.GL.Frexp %x, %e : (f32, !spirv.ptr<i32, Function>) -> f32
  // CHECK-NEXT: spirv.GL.ModfStruct %{{[a-z0-9]+}} : f32 -> !spirv.struct<(f32, f32)>
  %13 = spirv.GL.ModfStruct %x : f32 -> !spirv.struct<(f32, f32)>
  // CHECK-NEXT: spirv.GL.PackSnorm2x16 %{{[a-z0-9]+}} : vector<2xf32> -> i32
  %14 = spirv.GL.PackSnorm2x16 %v : vector<2xf32> -> i32
  // CHECK-NEXT: spirv.GL.UnpackSnorm2x16 %{{[a-z0-9]+}} : i32 -> vector<2xf32>
  %15 = spirv.GL.UnpackSnorm2x16 %n : i32 -> vector<2xf32>
  // CHECK-NEXT: spirv.GL.PackUnorm2x16 %{{[a-z0-9]+}} : vector<2xf32> -> i32
  %16 = spirv.GL.PackUnorm2x16 %v : vector<2xf32> -> i32
  // CHECK-NEXT: spirv.GL.UnpackUnorm2x16 %{{[a-z0-9]+}} : i32 -> vector<2xf32>
  %17 = spirv.GL.UnpackUnorm2x16 %n : i32 -> vector<2xf32>
  // CHECK-NEXT: spirv.GL.PackUnorm4x8 %{{[a-z0-9]+}} : vector<4xf32> -> i32
  %18 = spirv.GL.PackUnorm4x8 %q : vector<4xf32> -> i32
  // CHECK-NEXT: spirv.GL.UnpackUnorm4x8 %{{[a-z0-9]+}} : i32 -> vector<4xf32>
  %19 = spirv.GL.UnpackUnorm4x8 %n : i32 -> vector<4xf32>
  // CHECK-NEXT: spirv.GL.PackDouble2x32 %{{[a-z0-9]+}} : vector<2xi32> -> f64
  %20 = spirv.GL.PackDouble2x32 %w : vector<2xi32> -> f64
  // CHECK-NEXT: spirv.GL.UnpackDouble2x32 %{{[a-z0-9]+}} : f64 -> vector<2xi32>
  %21 = spirv.GL.UnpackDouble2x32 %d : f64 -> vector<2xi32>
  return
}

// CHECK-LABEL: func.func @groups(
func.func @groups(%c: i1, %x: f32, %n: i32) {
  // CHECK-NEXT: spirv.GroupNonUniformQuadBroadcast <Subgroup> %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : f32, i32
  %0 = spirv.GroupNonUniformQuadBroadcast <Subgroup> %x, %n : f32, i32
  // CHECK-NEXT: spirv.KHR.SubgroupAll %{{[a-z0-9]+}}
  %1 = spirv.KHR.SubgroupAll %c
  // CHECK-NEXT: spirv.KHR.SubgroupAny %{{[a-z0-9]+}}
  %2 = spirv.KHR.SubgroupAny %c
  // CHECK-NEXT: spirv.KHR.SubgroupAllEqual %{{[a-z0-9]+}} : (f32) -> i1
  %3 = spirv.KHR.SubgroupAllEqual %x : (f32) -> i1
  // CHECK-NEXT: spirv.KHR.SubgroupFirstInvocation %{{[a-z0-9]+}} : (f32) -> f32
  %4 = spirv.KHR.SubgroupFirstInvocation %x : (f32) -> f32
  // CHECK-NEXT: spirv.KHR.SubgroupReadInvocation %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : (f32, i32) -> f32
  %5 = spirv.KHR.SubgroupReadInvocation %x, %n : (f32, i32) -> f32
  // CHECK-NEXT: spirv.KHR.ReadClock <Subgroup> : i64
  %6 = spirv.KHR.ReadClock <Subgroup> : i64
  // CHECK-NEXT: spirv.NonSemantic.DebugPrintf "here"
  spirv.NonSemantic.DebugPrintf "here"
  // CHECK-NEXT: spirv.NonSemantic.DebugPrintf "%f in %u", %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : f32, i32
  spirv.NonSemantic.DebugPrintf "%f in %u", %x, %n : f32, i32
  return
}

// CHECK-LABEL: func.func @images(
func.func @images(%s: !sampled, %t: !texture, %i: !storage, %p: !spirv.ptr<!storage, UniformConstant>, %b: !spirv.sampled_buffer<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %v: vector<4xf32>, %at: vector<2xi32>, %x: f32, %n: i32) {
  // CHECK-NEXT: spirv.ImageSampleProjImplicitLod %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : {{.*}}, vector<4xf32> -> vector<4xf32>
  %0 = spirv.ImageSampleProjImplicitLod %s, %v : !sampled, vector<4xf32> -> vector<4xf32>
  // CHECK-NEXT: spirv.ImageSampleProjExplicitLod %{{[a-z0-9]+}}, %{{[a-z0-9]+}} ["Lod"], %{{[a-z0-9]+}} : {{.*}}, vector<4xf32>, f32 -> vector<4xf32>
  %1 = spirv.ImageSampleProjExplicitLod %s, %v ["Lod"], %x : !sampled, vector<4xf32>, f32 -> vector<4xf32>
  // CHECK-NEXT: spirv.ImageSampleDrefImplicitLod %{{[a-z0-9]+}}, %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : {{.*}}, vector<4xf32>, f32 -> f32
  %2 = spirv.ImageSampleDrefImplicitLod %s, %v, %x : !sampled, vector<4xf32>, f32 -> f32
  // CHECK-NEXT: spirv.ImageSampleDrefExplicitLod %{{[a-z0-9]+}}, %{{[a-z0-9]+}}, %{{[a-z0-9]+}} ["Lod"], %{{[a-z0-9]+}} : {{.*}}, vector<4xf32>, f32, f32 -> f32
  %3 = spirv.ImageSampleDrefExplicitLod %s, %v, %x ["Lod"], %x : !sampled, vector<4xf32>, f32, f32 -> f32
  // CHECK-NEXT: spirv.ImageSampleProjDrefExplicitLod %{{[a-z0-9]+}}, %{{[a-z0-9]+}}, %{{[a-z0-9]+}} ["Lod"], %{{[a-z0-9]+}} : {{.*}}, vector<4xf32>, f32, f32 -> f32
  %4 = spirv.ImageSampleProjDrefExplicitLod %s, %v, %x ["Lod"], %x : !sampled, vector<4xf32>, f32, f32 -> f32
  // CHECK-NEXT: spirv.ImageSparseSampleDrefExplicitLod %{{[a-z0-9]+}}, %{{[a-z0-9]+}}, %{{[a-z0-9]+}} ["Lod"], %{{[a-z0-9]+}} : {{.*}}, vector<4xf32>, f32, f32 -> !spirv.struct<(i32, f32)>
  %5 = spirv.ImageSparseSampleDrefExplicitLod %s, %v, %x ["Lod"], %x : !sampled, vector<4xf32>, f32, f32 -> !spirv.struct<(i32, f32)>
  // CHECK-NEXT: spirv.ImageGather %{{[a-z0-9]+}}, %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : {{.*}}, vector<4xf32>, i32 -> vector<4xf32>
  %6 = spirv.ImageGather %s, %v, %n : !sampled, vector<4xf32>, i32 -> vector<4xf32>
  // CHECK-NEXT: spirv.ImageSparseGather %{{[a-z0-9]+}}, %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : {{.*}}, vector<4xf32>, i32 -> !spirv.struct<(i32, vector<4xf32>)>
  %7 = spirv.ImageSparseGather %s, %v, %n : !sampled, vector<4xf32>, i32 -> !spirv.struct<(i32, vector<4xf32>)>
  // CHECK-NEXT: spirv.ImageSparseDrefGather %{{[a-z0-9]+}}, %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : {{.*}}, vector<4xf32>, f32 -> !spirv.struct<(i32, vector<4xf32>)>
  %8 = spirv.ImageSparseDrefGather %s, %v, %x : !sampled, vector<4xf32>, f32 -> !spirv.struct<(i32, vector<4xf32>)>
  // CHECK-NEXT: spirv.ImageSparseSampleExplicitLod %{{[a-z0-9]+}}, %{{[a-z0-9]+}} ["Lod"], %{{[a-z0-9]+}} : {{.*}}, vector<4xf32>, f32 -> !spirv.struct<(i32, vector<4xf32>)>
  %9 = spirv.ImageSparseSampleExplicitLod %s, %v ["Lod"], %x : !sampled, vector<4xf32>, f32 -> !spirv.struct<(i32, vector<4xf32>)>
  // CHECK-NEXT: spirv.ImageSparseFetch %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : {{.*}}, vector<2xi32> -> !spirv.struct<(i32, vector<4xf32>)>
  %10 = spirv.ImageSparseFetch %t, %at : !texture, vector<2xi32> -> !spirv.struct<(i32, vector<4xf32>)>
  // CHECK-NEXT: spirv.ImageSparseRead %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : {{.*}}, vector<2xi32> -> !spirv.struct<(i32, vector<4xf32>)>
  %11 = spirv.ImageSparseRead %i, %at : !storage, vector<2xi32> -> !spirv.struct<(i32, vector<4xf32>)>
  // CHECK-NEXT: spirv.ImageSparseTexelsResident %{{[a-z0-9]+}} : (i32) -> i1
  %12 = spirv.ImageSparseTexelsResident %n : (i32) -> i1
  // CHECK-NEXT: spirv.ImageTexelPointer %{{[a-z0-9]+}}, %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : (!spirv.ptr<{{.*}}, UniformConstant>, vector<2xi32>, i32) -> !spirv.ptr<f32, Image>
  %13 = spirv.ImageTexelPointer %p, %at, %n : (!spirv.ptr<!storage, UniformConstant>, vector<2xi32>, i32) -> !spirv.ptr<f32, Image>
  // CHECK-NEXT: spirv.Image %{{[a-z0-9]+}} : !spirv.sampled_buffer<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
  %14 = spirv.Image %b : !spirv.sampled_buffer<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
  return
}

// CHECK-LABEL: spirv.module
spirv.module Logical GLSL450 {
  spirv.SpecConstant @"the count" = 4 : i32
  // CHECK: spirv.GlobalConstant @twice {relaxed_precision} : i32 = #spirv.computed<OpIMul [@"the count", 2 : i32] : [i32, i32]>
  spirv.GlobalConstant @twice {relaxed_precision} : i32 = #spirv.computed<OpIMul [@"the count", 2 : i32] : [i32, i32]>
  // CHECK: !spirv.array<@twice x !spirv.array<@"the count" x f32, stride=4>>
  spirv.GlobalVariable @tile : !spirv.ptr<!spirv.array<@twice x !spirv.array<@"the count" x f32, stride=4>>, Workgroup>
}
