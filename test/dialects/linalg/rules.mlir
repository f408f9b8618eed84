// Inputs that the rules of the table refuse.
// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%a: memref<4xf32>, %b: memref<5xf32>) {
  // expected-error @below {{'linalg.copy' op inferred input/output operand #1 has shape's dimension #0 to be 4, but found 5}}
  linalg.copy ins(%a : memref<4xf32>) outs(%b : memref<5xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @below {{'linalg.generic' op invalid indexing maps are non-invertible: ((d0) -> (d0 + 1))}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>, %t: tensor<4xf32>) {
  // expected-error @below {{'linalg.copy' op expected to have pure tensor or buffer semantics}}
  linalg.copy ins(%t : tensor<4xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    // expected-error @below {{'linalg.yield' op expected number of yield values (2) to match the number of inits / outs operands of the enclosing LinalgOp (1)}}
    linalg.yield %x, %x : f32, f32
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    // expected-error @below {{'linalg.index' op expected dim (1) to be lower than the number of loops (1) of the enclosing LinalgOp}}
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: memref<?xf32>) {
  // expected-error @below {{'linalg.map' op expected shape of input (-9223372036854775808) to match shape of output (4)}}
  linalg.map { math.exp } ins(%b : memref<?xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>, %m: memref<4x8xf32>) {
  // expected-error @below {{'linalg.reduce' op dimensions for reduction should be in the range [0, 1].}}
  linalg.reduce { arith.addf } ins(%m : memref<4x8xf32>) outs(%a : memref<4xf32>) dimensions = [2]
  return
}

// -----

func.func @f(%m: memref<4x8xf32>) {
  // expected-error @below {{'linalg.transpose' op permutation is not valid}}
  linalg.transpose ins(%m : memref<4x8xf32>) outs(%m : memref<4x8xf32>) permutation = [1, 1]
  return
}

// -----

func.func @f(%a: memref<4xf32>, %m: memref<4x8xf32>) {
  // expected-error @below {{'linalg.broadcast' op input dim 0 should match init dim 1. input: 4, init: 8}}
  linalg.broadcast ins(%a : memref<4xf32>) outs(%m : memref<4x8xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%a: memref<4xf32>, %x: f64) {
  // expected-error @below {{'linalg.fill' op expected fill value type ('f64') to match output element type ('f32')}}
  linalg.fill ins(%x : f64) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>, %s: memref<4x4xf32>) {
  // expected-error @below {{'linalg.matmul' op Invalid broadcast requested, should be (d2).}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %s : memref<4xf32>, memref<4x4xf32>) outs(%s : memref<4x4xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @below {{'indexing_maps' do not specify a contracting dimension}}
  linalg.contract indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>] ins(%a, %a : memref<4xf32>, memref<4xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @f(%a: memref<?x?x?xf32>) {
  // expected-error @below {{unexpected loop dimension for convolution op}}
  linalg.conv_1d_nwc_wcf {strides = dense<0> : tensor<1xi64>} ins(%a, %a : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%a : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>, %m: memref<4x8xf32>) {
  // expected-error @below {{'linalg.softmax' op incompatible output shape}}
  linalg.softmax dimension(0) ins(%a : memref<4xf32>) outs(%m : memref<4x8xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @below {{'linalg.softmax' op incorrect dimension specified}}
  linalg.softmax dimension(1) ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'linalg.softmax' op expected the number of tensor results (0) to be equal to the number of output tensors (1)}}
  linalg.softmax dimension(0) ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>)
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %p: tensor<2x3xf32>) {
  // expected-error @below {{'linalg.pack' op invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set}}
  linalg.pack %t inner_dims_pos = [0] inner_tiles = [3] into %p : tensor<4xf32> -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%f: tensor<2x3x3x5xf32>, %g: tensor<6x6x5x2xf16>) {
  // expected-error @below {{'linalg.winograd_filter_transform' op failed to verify that all of {filter, output} have same element type}}
  linalg.winograd_filter_transform fmr(F_4_3) ins(%f : tensor<2x3x3x5xf32>) outs(%g : tensor<6x6x5x2xf16>) -> tensor<6x6x5x2xf16>
  return
}

// -----

func.func @f(%f: tensor<2x4x3x5xf32>, %g: tensor<6x6x5x2xf32>) {
  // expected-error @below {{'linalg.winograd_filter_transform' op expect filter height either equals to r or 1}}
  linalg.winograd_filter_transform fmr(F_4_3) ins(%f : tensor<2x4x3x5xf32>) outs(%g : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @f(%f: tensor<1x10x10x5xf32>, %g: tensor<6x6x2x2x1x5xf16>) {
  // expected-error @below {{'linalg.winograd_input_transform' op failed to verify that all of {input, output} have same element type}}
  linalg.winograd_input_transform fmr(F_4_3) ins(%f : tensor<1x10x10x5xf32>) outs(%g : tensor<6x6x2x2x1x5xf16>) -> tensor<6x6x2x2x1x5xf16>
  return
}

// -----

func.func @f(%f: tensor<1x10x10x5xf32>, %g: tensor<6x6x3x2x1x5xf32>) {
  // expected-error @below {{'linalg.winograd_input_transform' op the output shape is not expected}}
  linalg.winograd_input_transform fmr(F_4_3) ins(%f : tensor<1x10x10x5xf32>) outs(%g : tensor<6x6x3x2x1x5xf32>) -> tensor<6x6x3x2x1x5xf32>
  return
}

// -----

func.func @f(%f: tensor<6x6x2x2x1x5xf32>, %g: tensor<1x8x8x5xf16>) {
  // expected-error @below {{'linalg.winograd_output_transform' op failed to verify that all of {value, output} have same element type}}
  linalg.winograd_output_transform fmr(F_4_3) ins(%f : tensor<6x6x2x2x1x5xf32>) outs(%g : tensor<1x8x8x5xf16>) -> tensor<1x8x8x5xf16>
  return
}

// -----

func.func @f(%f: tensor<6x6x2x2x1x5xf32>, %g: tensor<1x9x8x5xf32>) {
  // expected-error @below {{'linalg.winograd_output_transform' op the output shape is not expected}}
  linalg.winograd_output_transform fmr(F_4_3) ins(%f : tensor<6x6x2x2x1x5xf32>) outs(%g : tensor<1x9x8x5xf32>) -> tensor<1x9x8x5xf32>
  return
}
