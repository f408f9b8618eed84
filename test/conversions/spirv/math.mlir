// RUN: opt %s --split-input-file --convert-math-to-spirv | FileCheck %s

// CHECK-LABEL: @shader(
// CHECK: spirv.GL.InverseSqrt
// CHECK: spirv.Constant 0.434294492 : f32
// CHECK: spirv.GL.Log
// CHECK: spirv.GL.Pow
// CHECK: spirv.GL.Floor
// CHECK: spirv.GL.FindUMsb
// CHECK: math.erf
func.func @shader(%x: f32, %y: f32, %n: i32) {
  %0 = math.rsqrt %x : f32
  %1 = math.log10 %x : f32
  %2 = math.powf %x, %y : f32
  %3 = math.round %x : f32
  %4 = math.ctlz %n : i32
  %5 = math.erf %x : f32
  return
}

// -----

// CHECK-LABEL: @kernel(
// CHECK: spirv.CL.pow
// CHECK: spirv.CL.round
// CHECK: spirv.CL.erf
// CHECK: spirv.IsFinite
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Kernel, Addresses, Int8, Int64], []>, #spirv.resource_limits<>>} {
  func.func @kernel(%x: f32, %y: f32) {
    %0 = math.powf %x, %y : f32
    %1 = math.round %x : f32
    %2 = math.erf %x : f32
    %3 = math.isfinite %x : f32
    return
  }
}

// -----

// LLVM 22: builds `spirv.IsFinite`, which only kernels have, and a `spirv.GL.Sin` that does not verify.
// CHECK-LABEL: @beyond_shaders(
// CHECK: spirv.IsInf
// CHECK: math.sin
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader, Float64], []>, #spirv.resource_limits<>>} {
  func.func @beyond_shaders(%x: f64) {
    %0 = math.isfinite %x : f64
    %1 = math.sin %x : f64
    return
  }
}
