// Inputs that only the strict flags refuse. The last is valid under them too.
// RUN: opt %s --split-input-file --verify-diagnostics --strict-intrinsic-verifier --strict-fir-volatile-verifier
// RUN: opt %s --split-input-file

func.func @f(%a: !hlfir.expr<4x!fir.logical<4>>) {
  // expected-error @below {{result must have the same element type as MASK argument}}
  %0 = hlfir.any %a : (!hlfir.expr<4x!fir.logical<4>>) -> !fir.logical<1>
  return
}

// -----

func.func @f(%a: !hlfir.expr<4xf32>, %b: !hlfir.expr<5x!fir.logical<4>>) {
  // expected-warning @below {{MASK must be conformable to ARRAY}}
  %0 = hlfir.product %a mask %b : (!hlfir.expr<4xf32>, !hlfir.expr<5x!fir.logical<4>>) -> f32
  return
}

// -----

func.func @f(%a: !hlfir.expr<4xf32>) {
  // expected-error @below {{result must have the same element type as ARRAY argument}}
  %0 = hlfir.sum %a : (!hlfir.expr<4xf32>) -> f64
  return
}

// -----

func.func @f(%a: !hlfir.expr<4xi16>) {
  // expected-error @below {{result must have the same element type as ARRAY argument}}
  %0 = hlfir.minval %a : (!hlfir.expr<4xi16>) -> i32
  return
}

// -----

func.func @f(%a: !hlfir.expr<4xf32>, %b: !hlfir.expr<5xf32>) {
  // expected-error @below {{both arrays must have the same size}}
  %0 = hlfir.dot_product %a %b : (!hlfir.expr<4xf32>, !hlfir.expr<5xf32>) -> f32
  return
}

// -----

func.func @f(%a: !hlfir.expr<4xf32>, %b: !hlfir.expr<4x!fir.logical<4>>) {
  // expected-error @below {{if one array is logical, so should the other be}}
  %0 = hlfir.dot_product %a %b : (!hlfir.expr<4xf32>, !hlfir.expr<4x!fir.logical<4>>) -> f32
  return
}

// -----

func.func @f(%a: !hlfir.expr<4x5xf32>, %b: !hlfir.expr<6xf32>) {
  // expected-error @below {{the last dimension of LHS should match the first dimension of RHS}}
  %0 = hlfir.matmul %a %b : (!hlfir.expr<4x5xf32>, !hlfir.expr<6xf32>) -> !hlfir.expr<4xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<4x5xf32>, %b: !hlfir.expr<5xf32>) {
  // expected-error @below {{the result type should be a logical only if the argument types are logical}}
  %0 = hlfir.matmul %a %b : (!hlfir.expr<4x5xf32>, !hlfir.expr<5xf32>) -> !hlfir.expr<4x!fir.logical<4>>
  return
}

// -----

func.func @f(%a: !hlfir.expr<4x5xf32>, %b: !hlfir.expr<4x6xf32>) {
  // expected-error @below {{incorrect result shape}}
  %0 = hlfir.matmul_transpose %a %b : (!hlfir.expr<4x5xf32>, !hlfir.expr<4x6xf32>) -> !hlfir.expr<?x6xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<4x5xf32>) {
  // expected-error @below {{output shape does not match input array}}
  %0 = hlfir.transpose %a : (!hlfir.expr<4x5xf32>) -> !hlfir.expr<4x5xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<4x5xf32>) {
  // expected-error @below {{input and output arrays should have the same element type}}
  %0 = hlfir.transpose %a : (!hlfir.expr<4x5xf32>) -> !hlfir.expr<5x4xf64>
  return
}

// -----

func.func @f(%a: !hlfir.expr<4xf32>, %b: i32) {
  %dim = arith.constant 0 : index
  // expected-error @below {{DIM must be >= 1}}
  %0 = hlfir.cshift %a %b dim %dim : (!hlfir.expr<4xf32>, i32, index) -> !hlfir.expr<4xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<4xf32>, %b: i32) {
  %dim = arith.constant 2 : index
  // expected-error @below {{DIM must be <= input array's rank}}
  %0 = hlfir.cshift %a %b dim %dim : (!hlfir.expr<4xf32>, i32, index) -> !hlfir.expr<4xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<4x5xf32>, %b: i32, %c: !hlfir.expr<6xf32>) {
  // expected-error @below {{SHAPE(ARRAY)(2) must be equal to SHAPE(BOUNDARY)(1): 5 != 6}}
  %0 = hlfir.eoshift %a %b boundary %c : (!hlfir.expr<4x5xf32>, i32, !hlfir.expr<6xf32>) -> !hlfir.expr<4x5xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<4x!fir.char<1,7>>, %b: !hlfir.expr<1xi32>) {
  // expected-error @below {{character LEN mismatch}}
  // expected-error @below {{ARRAY and the result must have the same element type}}
  %0 = hlfir.reshape %a %b : (!hlfir.expr<4x!fir.char<1,7>>, !hlfir.expr<1xi32>) -> !hlfir.expr<?x!fir.char<1,8>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<4xf32>, volatile>) {
  %dim = arith.constant 1 : index
  // expected-error @below {{volatility mismatch between memref and result type}}
  %0 = hlfir.designate %a (%dim) : (!fir.ref<!fir.array<4xf32>, volatile>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<?x5xf32>, %b: !hlfir.expr<?x6xf32>) {
  %0 = hlfir.matmul %a %b : (!hlfir.expr<?x5xf32>, !hlfir.expr<?x6xf32>) -> !hlfir.expr<4x6xf32>
  return
}
