// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%a: i32, %l: i64) {
  // expected-error @+1 {{all of {operand1, operand2, result} have same type}}
  %0 = "spirv.IAdd"(%a, %l) : (i32, i64) -> i32
  return
}

// -----

func.func @f(%a: i32, %v: vector<2xsi32>) {
  // expected-error @+1 {{all of {operand1, operand2, result} have same type}}
  %0 = "spirv.IMul"(%a, %v) : (i32, vector<2xsi32>) -> i32
  return
}

// -----

func.func @f(%a: i32, %s: si32) {
  // expected-error @+1 {{all of {operand1, operand2, result} have same type}}
  %0 = "spirv.UDiv"(%a, %s) : (i32, si32) -> i32
  return
}

// -----

func.func @f(%a: i32, %l: i64) {
  // expected-error @+1 {{requires the same type for all operands and results}}
  %0 = "spirv.BitwiseOr"(%a, %a) : (i32, i32) -> i64
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{all of {operand, result} have same type}}
  %0 = "spirv.FNegate"(%x) : (f32) -> f64
  return
}

// -----

func.func @f(%a: i32, %l: i64) {
  // expected-error @+1 {{requires the same type for all operands and results}}
  %0 = "spirv.BitCount"(%a) : (i32) -> vector<2xi32>
  return
}

// -----

func.func @f(%a: i32, %l: i64) {
  // expected-error @+1 {{all of {operand1, result} have same type}}
  %0 = "spirv.ShiftLeftLogical"(%a, %l) : (i32, i64) -> i64
  return
}

// -----

func.func @f(%a: i32, %l: i64) {
  // expected-error @+1 {{requires all operands to have the same type}}
  %0 = "spirv.IEqual"(%a, %l) : (i32, i64) -> i1
  return
}

// -----

func.func @f(%a: i32, %l: i64) {
  // expected-error @+1 {{type of result to correspond to the `i1` equivalent of the operand}}
  %0 = "spirv.IEqual"(%a, %a) : (i32, i32) -> vector<2xi1>
  return
}

// -----

// LLVM 22: lacks this op.
func.func @f(%a: !spirv.struct<(!spirv.array<2 x f32>)>) {
  // expected-error @+1 {{cannot copy '!spirv.array<2 x f32>' to '!spirv.array<3 x f32>'}}
  %0 = spirv.CopyLogical %a : !spirv.struct<(!spirv.array<2 x f32>)> to !spirv.struct<(!spirv.array<3 x f32>)>
  return
}

// -----

// LLVM 22: lacks this op.
func.func @f(%p: !spirv.ptr<!spirv.struct<(i32, !spirv.rtarray<i32>)>, StorageBuffer>) {
  // expected-error @+1 {{must name a runtime array that is the last member of a struct}}
  %0 = spirv.ArrayLength %p[0] : !spirv.ptr<!spirv.struct<(i32, !spirv.rtarray<i32>)>, StorageBuffer> -> i32
  return
}

// -----

// LLVM 22: lacks this op.
func.func @f(%v: vector<2xf32>) {
  // expected-error @+1 {{result must have a column of type 'vector<2xf32>' for each element of}}
  %0 = spirv.OuterProduct %v, %v : (vector<2xf32>, vector<2xf32>) -> !spirv.matrix<3 x vector<2xf32>>
  return
}

// -----

// LLVM 22: lacks this op.
func.func @f(%m: !spirv.matrix<3 x vector<2xf32>>) {
  // expected-error @+1 {{must be square Matrix}}
  %0 = spirv.GL.MatrixInverse %m : !spirv.matrix<3 x vector<2xf32>>
  return
}

// -----

// LLVM 22: lacks this op.
func.func @f(%m: !spirv.matrix<2 x vector<2xf32>>) {
  // expected-error @+1 {{type of 'result' matches element type of 'matrix'}}
  %0 = "spirv.GL.Determinant"(%m) : (!spirv.matrix<2 x vector<2xf32>>) -> f64
  return
}

// -----

// LLVM 22: lacks this op.
func.func @f(%x: f32) {
  // expected-error @+1 {{struct member types are the same}}
  %0 = spirv.GL.ModfStruct %x : f32 -> !spirv.struct<(f32, i32)>
  return
}

// -----

// LLVM 22: lacks this op.
func.func @f(%p: !spirv.ptr<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NoSampler, Rgba8>, UniformConstant>, %a: i32) {
  // expected-error @+1 {{give a pointer to its sampled type in the Image storage class}}
  %0 = spirv.ImageTexelPointer %p, %a, %a : (!spirv.ptr<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NoSampler, Rgba8>, UniformConstant>, i32, i32) -> !spirv.ptr<f32, Function>
  return
}

// -----

// LLVM 22: lacks this op.
func.func @f(%s: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %v: vector<2xf32>, %x: f32) {
  // expected-error @+1 {{type of 'result' matches image type of 'sampled_image'}}
  %0 = spirv.ImageSampleDrefImplicitLod %s, %v, %x : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> i32
  return
}

// -----

// LLVM 22: lacks this op.
func.func @f(%s: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %v: vector<3xf32>) {
  // expected-error @+1 {{number of components of each Grad argument}}
  %0 = spirv.ImageSampleProjExplicitLod %s, %v ["Grad"], %v, %v : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, vector<3xf32>, vector<3xf32> -> vector<4xf32>
  return
}

// -----

// LLVM 22: lacks this type.
// expected-error @+1 {{sampled buffer must be composed using an image of Dim Buffer}}
func.func private @f(!spirv.sampled_buffer<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>)

// -----

// LLVM 22: lacks this op.
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{result type ('i32') does not match value type ('f32')}}
  spirv.GlobalConstant @a : i32 = 1.0 : f32
}

// -----

// LLVM 22: lacks this op.
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{cannot have attribute: @b}}
  spirv.GlobalConstant @a : i32 = @b
}

// -----

// LLVM 22: lacks this op.
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{expected @b to be a global variable or specialization constant}}
  spirv.GlobalConstant @a : !spirv.array<1 x i32> = [@b]
}

// -----

// LLVM 22: refuses this attribute on any parameter.
// expected-error @+1 {{'spirv.max_byte_offset' must be a 32-bit signless integer attribute}}
func.func private @f(!spirv.ptr<i32, Function> {spirv.max_byte_offset = @n})

// -----

// LLVM 22: refuses this attribute on any parameter.
// expected-error @+1 {{'spirv.max_byte_offset' requires a pointer parameter}}
func.func private @f(i32 {spirv.max_byte_offset = 4 : i32})

// -----

// LLVM 22: refuses this attribute on any parameter.
// expected-error @+1 {{'spirv.user_semantic' must be a string attribute}}
func.func private @f(i32 {spirv.user_semantic = 1})

// -----

// expected-error @+1 {{found unsupported 'spirv.non_writable' attribute on region argument}}
func.func private @f(!spirv.ptr<i32, Function> {spirv.non_writable})

// -----

// LLVM 22: refuses this attribute on any parameter.
// expected-error @+1 {{'spirv.coherent' must be a unit attribute}}
func.func private @f(!spirv.ptr<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NoSampler, Rgba8>, UniformConstant> {spirv.coherent = 1})

// -----

// Only SPV_AMD_gpu_shader_int16 allows a narrower exponent.
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], [SPV_KHR_linkonce_odr]> {
  spirv.func @f(%x: f16) "None" {
    // expected-error @+1 {{must be a scalar or vector of 32 bit integer type}}
    %0 = spirv.GL.FrexpStruct %x : f16 -> !spirv.struct<(f16, i16)>
    spirv.Return
  }
}
