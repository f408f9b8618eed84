// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%a: i32) {
  // expected-error @below {{operand #0 must be floating-point-like, but got 'i32'}}
  math.sqrt %a : i32
  return
}

// -----

func.func @f(%a: vector<2xf32>, %n: i32) {
  // expected-error @below {{requires the same shape for all operands and results}}
  math.fpowi %a, %n : vector<2xf32>, i32
  return
}
