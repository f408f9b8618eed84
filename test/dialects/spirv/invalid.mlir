// RUN: opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{cannot use 'index' to compose SPIR-V types}}
func.func private @f(!spirv.ptr<index, Function>)

// -----

// expected-error @+1 {{offset specification must be given for all members}}
func.func private @f(!spirv.struct<(i8 [0], i8)>)

// -----

// expected-error @+1 {{unknown capability: Flight}}
func.func private @f() attributes {needs = #spirv.vce<v1.0, [Flight], []>}

// -----

func.func @f(%x: i32) {
  // expected-error @+1 {{operand #0 must be 16/32/64-bit float or fixed-length vector of}}
  %y = spirv.CL.sqrt %x : i32
  return
}

// -----

func.func @f(%p: !spirv.ptr<!spirv.struct<(i8, f32)>, Function>, %i: i32) {
  // expected-error @+1 {{index must be an integer spirv.Constant to access element of spirv.struct}}
  %q = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.struct<(i8, f32)>, Function>, i32 -> !spirv.ptr<i8, Function>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @+1 {{index 2 out of bounds for 'vector<2xf32>'}}
  %x = spirv.CompositeExtract %v[2 : i32] : vector<2xf32>
  return
}

// -----

func.func @f(%x: i16) {
  // expected-error @+1 {{result type must be different from operand type}}
  %y = spirv.Bitcast %x : i16 to i16
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{result number of elements (3) does not match value number of elements (2)}}
  %c = spirv.Constant dense<1> : tensor<2xi8> : !spirv.array<3 x i8>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{requires a loop continue block branching to the loop header block}}
  spirv.mlir.loop {
    spirv.Branch ^header
  ^header:
    spirv.Branch ^header
  ^merge:
    spirv.mlir.merge
  }
  return
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f(%x: i8) "None" {
    // expected-error @+1 {{has incorrect number of operands for callee: expected 1, but provided 0}}
    spirv.FunctionCall @f() : () -> ()
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{function 'absent' not found in 'spirv.module'}}
  spirv.EntryPoint "Vertex" @absent
}
