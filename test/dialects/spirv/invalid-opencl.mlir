// RUN: opt %s --split-input-file --verify-diagnostics

// The rules of what LLVM 22's dialect lacks.

// LLVM 22: does not know `initial_value`, and accepts this.
spirv.module Physical64 OpenCL {
  // expected-error @+1 {{result type ('f32') does not match value type ('i32')}}
  spirv.GlobalVariable @pair {initial_value = [1 : i32, 2 : i32]} : !spirv.ptr<!spirv.struct<(i32, f32)>, CrossWorkgroup>
}

// -----

// LLVM 22: does not know `initial_value`, and accepts this.
spirv.module Physical64 OpenCL {
  spirv.GlobalVariable @byte : !spirv.ptr<i8, CrossWorkgroup>
  // expected-error @+1 {{expected @byte to be a global variable or specialization constant of type 'i64'}}
  spirv.GlobalVariable @address {initial_value = @byte} : !spirv.ptr<i64, CrossWorkgroup>
}

// -----

// LLVM 22: refuses this attribute on any parameter.
// expected-error @+1 {{'spirv.volatile' requires a pointer parameter}}
func.func private @f(i32 {spirv.volatile})

// -----

// LLVM 22: lacks this attribute and this type.
func.func @f() {
  // expected-error @+1 {{cannot have attribute: #spirv.sampler<None, normalized = false, Nearest>}}
  %s = spirv.Constant #spirv.sampler<None, normalized = false, Nearest> : !spirv.event
  return
}
