// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{'complex.constant' op requires 'value' to be a complex constant, represented as array of two values}}
  "complex.constant"() <{value = []}> : () -> complex<f32>
  return
}

// -----

func.func @f(%0: index) {
  // expected-error @below {{'complex.bitcast' op operand must be int/float/complex}}
  "complex.bitcast"(%0) : (index) -> i32
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'complex.bitcast' op result must be int/float/complex}}
  "complex.bitcast"(%0) : (i32) -> index
  return
}

// -----

func.func @f(%0: complex<f32>) {
  // expected-error @below {{'complex.bitcast' op casting bitwidths do not match}}
  "complex.bitcast"(%0) : (complex<f32>) -> i32
  return
}
