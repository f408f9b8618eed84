// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%0: tensor<4xf32>) {
  // expected-error @below {{'arith.extf' op failed to verify that input and output have the same tensor dimensions}}
  "arith.extf"(%0) : (tensor<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: f32, %1: tensor<8xf32>) {
  // expected-error @below {{'arith.scaling_extf' op failed to verify that input and output have the same tensor dimensions}}
  "arith.scaling_extf"(%0, %1) : (f32, tensor<8xf32>) -> tensor<8xf32>
  return
}
