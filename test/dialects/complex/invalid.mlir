// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{represented as array of two values}}
  complex.constant [1.0] : complex<f64>
  return
}

// -----

func.func @f() {
  // expected-error @below {{element types ('f64', 'f64') to match the element type of the op's return type ('f32')}}
  complex.constant [1.0, 2.0] : complex<f32>
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{casting bitwidths do not match}}
  complex.bitcast %a : i32 to complex<f32>
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{either input or output has a complex type}}
  complex.bitcast %a : i32 to f32
  return
}
