// RUN: opt %s --split-input-file --verify-diagnostics --convert-arith-to-spirv | FileCheck %s

// Without a target the ops are a shader's. A vector of one element is a scalar, and an index an i32.
// CHECK-LABEL: @shader(
// CHECK:   spirv.FAdd {{.*}} : f32
// CHECK:   spirv.GL.UMin {{.*}} : i32
// CHECK:   spirv.LogicalNotEqual {{.*}} : i1
// CHECK:   spirv.FUnordLessThan
// CHECK:   spirv.Constant dense<[1, 2, 3, 4]> : tensor<4xi32> : !spirv.array<4 x i32>
func.func @shader(%v: vector<1xf32>, %i: index, %j: index, %p: i1, %q: i1, %x: f32, %y: f32) {
  %0 = arith.addf %v, %v : vector<1xf32>
  %1 = arith.minui %i, %j : index
  %2 = arith.xori %p, %q : i1
  %3 = arith.cmpf ult, %x, %y : f32
  %4 = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  return
}

// -----

// CHECK-LABEL: @kernel(
// CHECK:   spirv.CL.s_max
// CHECK:   spirv.Unordered
// CHECK:   spirv.IAdd {{.*}} {no_signed_wrap} : i64
// CHECK:   spirv.FConvert {{.*}} {fp_rounding_mode = #spirv.fp_rounding_mode<RTZ>} : f32 to f16
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [Kernel, Int64, Float16], []>, #spirv.resource_limits<>>} {
  func.func @kernel(%a: i64, %b: i64, %x: f32, %y: f32) {
    %0 = arith.maxsi %a, %b : i64
    %1 = arith.cmpf uno, %x, %y : f32
    %2 = arith.addi %a, %b overflow<nsw> : i64
    %3 = arith.truncf %x toward_zero : f32 to f16
    return
  }
}

// -----

// LLVM 22: converts the whole word, whose upper bits may be set.
// CHECK-LABEL: @narrow_to_float(
// CHECK:   %[[MASK:.*]] = spirv.Constant 65535 : i32
// CHECK:   %[[LOW:.*]] = spirv.BitwiseAnd %{{.*}}, %[[MASK]]
// CHECK:   spirv.ConvertUToF %[[LOW]]
func.func @narrow_to_float(%a: i16) -> f32 {
  %0 = arith.uitofp %a : i16 to f32
  return %0 : f32
}

// -----

// LLVM 22: gives a positive remainder for the least number.
// CHECK-LABEL: @remainder(
// CHECK:   %[[LEAST:.*]] = spirv.Constant -2147483648 : i32
// CHECK:   spirv.IEqual %arg0, %[[LEAST]]
func.func @remainder(%a: i32, %b: i32) -> i32 {
  %0 = arith.remsi %a, %b : i32
  return %0 : i32
}

// -----

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [], []>, #spirv.resource_limits<>>} {
  func.func @no_capability(%a: i32, %b: i32) {
    // expected-error @below {{'spirv.GL.SMin' needs the capability Shader}}
    %0 = arith.minsi %a, %b : i32
    return
  }
}

// -----

func.func @no_type(%a: i64) {
  // expected-error @below {{the type 'i64' cannot be converted}}
  %0 = arith.addi %a, %a : i64
  return
}
