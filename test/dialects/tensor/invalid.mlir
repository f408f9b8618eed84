// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{expected type to be 'tensor<2xf32>' or a rank-reduced version. (size mismatch) }}
  tensor.extract_slice %t[0] [2] [1] : tensor<4xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3xf32>) {
  // expected-error @below {{expected dimension 0 of collapsed type to be static value of 6}}
  tensor.collapse_shape %t [[0, 1]] : tensor<2x3xf32> into tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{result type 'tensor<7xf32>'does not match inferred shape 'tensor<8xf32>' static sizes}}
  tensor.concat dim(0) %t, %t : (tensor<4xf32>, tensor<4xf32>) -> tensor<7xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32) {
  // expected-error @below {{specified type 'tensor<5xf32>' does not match the inferred type 'tensor<6xf32>'}}
  tensor.pad %t low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %at: tensor<2x1xindex>) {
  // expected-error @below {{result type mismatch: expected 'tensor<2x1xf32>' or its rank-reduced variant 'tensor<2xf32>' (got: 'tensor<3xf32>')}}
  tensor.gather %t[%at] gather_dims([0]) : (tensor<4xf32>, tensor<2x1xindex>) -> tensor<3xf32>
  return
}
