// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{'tensor.empty' op incorrect number of dynamic sizes, has 0, expected 1}}
  "tensor.empty"() : () -> tensor<?xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{all body arguments must be index}}
  tensor.generate {
  ^bb0(%k: i32):
    tensor.yield %x : f32
  } : tensor<4xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{must have one body argument per input dimension}}
  tensor.generate {
    tensor.yield %x : f32
  } : tensor<4xf32>
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'tensor.generate' op body must be terminated with a `yield` operation of the tensor element type}}
  tensor.generate {
  ^bb0(%k: index):
    tensor.yield %i : i32
  } : tensor<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'tensor.from_elements' op failed to verify that operand types match result element type}}
  "tensor.from_elements"() : () -> tensor<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'tensor.concat' op requires at least one input}}
  "tensor.concat"() <{dim = 1}> : () -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>) {
  // expected-error @below {{'tensor.concat' op inputs and result element type must match}}
  "tensor.concat"(%0) <{dim = 1}> : (tensor<4xf32>) -> tensor<4xi32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>) {
  // expected-error @below {{'tensor.concat' op rank of concatenated inputs must match result rank}}
  "tensor.concat"(%0) <{dim = 1}> : (tensor<4xf32>) -> tensor<f32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>) {
  // expected-error @below {{'tensor.concat' op concatenation dim must be less than the tensor rank}}
  "tensor.concat"(%0) <{dim = 1}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>) {
  // expected-error @below {{failed to infer expectedType from sourceType 'tensor<4xf32>', specified resultType is 'tensor<4xf32>'}}
  "tensor.pad"(%0) <{static_low = array<i64>, static_high = array<i64>, operandSegmentSizes = array<i32: 1, 0, 0>}> ({
    "tensor.yield"() : () -> ()
  }) : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32) {
  // expected-error @below {{expected the block to have 1 arguments}}
  tensor.pad %t low[0] high[0] {
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: i32) {
  // expected-error @below {{'tensor.pad' op expected yield type to match shape element type}}
  tensor.pad %t low[0] high[0] {
  ^bb0(%k: index):
    tensor.yield %i : i32
  } : tensor<4xf32> to tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>) {
  // expected-error @below {{'tensor.cast' op operand type 'tensor<4xf32>' and result type 'tensor<f32>' are cast incompatible}}
  "tensor.cast"(%0) : (tensor<4xf32>) -> tensor<f32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>) {
  // expected-error @below {{'tensor.bitcast' op operand type 'tensor<4xf32>' and result type 'tensor<f32>' are cast incompatible}}
  "tensor.bitcast"(%0) : (tensor<4xf32>) -> tensor<f32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>, %1: tensor<4xi32>) {
  // expected-error @below {{'tensor.reshape' op element types of source and destination tensor types should be the same}}
  "tensor.reshape"(%0, %1) : (tensor<4xf32>, tensor<4xi32>) -> tensor<4xi32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>, %1: tensor<4xi32>) {
  // expected-error @below {{'tensor.reshape' op source and destination tensor should have the same number of elements}}
  "tensor.reshape"(%0, %1) : (tensor<4xf32>, tensor<4xi32>) -> tensor<f32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>, %1: tensor<?xindex>) {
  // expected-error @below {{'tensor.reshape' op cannot use shape operand with dynamic length to reshape to statically-ranked tensor type}}
  "tensor.reshape"(%0, %1) : (tensor<4xf32>, tensor<?xindex>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>, %1: tensor<4xi32>) {
  // expected-error @below {{'tensor.reshape' op length of shape operand differs from the result's tensor rank}}
  "tensor.reshape"(%0, %1) : (tensor<4xf32>, tensor<4xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xi32>) {
  // expected-error @below {{'tensor.collapse_shape' op expected collapsed type to be 'tensor<i32>', but got 'tensor<f32>'}}
  "tensor.collapse_shape"(%0) <{reassociation = []}> : (tensor<4xi32>) -> tensor<f32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op expected collapsed rank (1) to equal the number of reassociation maps (0).}}
  "tensor.collapse_shape"(%0) <{reassociation = []}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op expected reassociation map #0 to have size equal to the expanded rank (1), but it is  2.}}
  "tensor.collapse_shape"(%0) <{reassociation = [[0, 1]]}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>) {
  // expected-error @below {{'tensor.expand_shape' op expected number of static shape dims to be equal to the output rank (1) but found 0 inputs instead}}
  "tensor.expand_shape"(%0) <{reassociation = [], static_output_shape = array<i64>}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<?xf32>) {
  // expected-error @below {{'tensor.expand_shape' op expected dimension 0 of collapsed type to be static value of 4}}
  "tensor.expand_shape"(%0) <{reassociation = [[0]], static_output_shape = array<i64: 0>}> : (tensor<?xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>) {
  // expected-error @below {{'tensor.expand_shape' op expected collapsed type to be 'tensor<4xi32>', but got 'tensor<4xf32>'}}
  "tensor.expand_shape"(%0) <{reassociation = [[0]], static_output_shape = array<i64: 0>}> : (tensor<4xf32>) -> tensor<4xi32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>) {
  // expected-error @below {{'tensor.expand_shape' op expected collapsed rank (1) to equal the number of reassociation maps (0).}}
  "tensor.expand_shape"(%0) <{reassociation = [], static_output_shape = array<i64: 0>}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>) {
  // expected-error @below {{'tensor.expand_shape' op expected reassociation map #0 to have size equal to the expanded rank (1), but it is  2.}}
  "tensor.expand_shape"(%0) <{reassociation = [[0, 1]], static_output_shape = array<i64: 0>}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>) {
  // expected-error @below {{'tensor.extract' op incorrect number of indices for extract_element}}
  "tensor.extract"(%0) : (tensor<4xf32>) -> f32
  return
}

// -----

func.func @f(%0: f32, %1: tensor<4xf32>) {
  // expected-error @below {{'tensor.insert' op incorrect number of indices}}
  "tensor.insert"(%0, %1) : (f32, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>) {
  // expected-error @below {{expected 1 offset values, got 0}}
  "tensor.extract_slice"(%0) <{static_offsets = array<i64>, static_sizes = array<i64>, static_strides = array<i64>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>) {
  // expected-error @below {{expected 1 size values, got 0}}
  "tensor.extract_slice"(%0) <{static_offsets = array<i64: 0>, static_sizes = array<i64>, static_strides = array<i64>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<f32>) {
  // expected-error @below {{expected rank to be smaller or equal to the other rank.}}
  "tensor.extract_slice"(%0) <{static_offsets = array<i64>, static_sizes = array<i64>, static_strides = array<i64>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (tensor<f32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>, %1: tensor<4xf32>) {
  // expected-error @below {{expected 1 offset values, got 0}}
  "tensor.parallel_insert_slice"(%0, %1) <{static_offsets = array<i64>, static_sizes = array<i64>, static_strides = array<i64>, operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>}> : (tensor<4xf32>, tensor<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: tensor<4xf32>, %1: tensor<4xf32>) {
  // expected-error @below {{expected 1 size values, got 0}}
  "tensor.parallel_insert_slice"(%0, %1) <{static_offsets = array<i64: 0>, static_sizes = array<i64>, static_strides = array<i64>, operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>}> : (tensor<4xf32>, tensor<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: tensor<4xf32>, %1: tensor<f32>) {
  // expected-error @below {{expected rank to be smaller or equal to the other rank.}}
  "tensor.insert_slice"(%0, %1) <{static_offsets = array<i64>, static_sizes = array<i64>, static_strides = array<i64>, operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>}> : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>, %1: tensor<4xf32>) {
  // expected-error @below {{expected type to be 'tensor<0xf32>' or a rank-reduced version. (size mismatch)}}
  "tensor.insert_slice"(%0, %1) <{static_offsets = array<i64: 0>, static_sizes = array<i64: 0>, static_strides = array<i64: 0>, operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

// LLVM 22: ends the message with the whole parent.
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{expected InParallelOpInterface parent, got:func.func}}
  tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>, %1: tensor<4xi32>) {
  // expected-error @below {{'tensor.gather' op gather_dims must be non-empty}}
  "tensor.gather"(%0, %1) <{gather_dims = array<i64>}> : (tensor<4xf32>, tensor<4xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<f32>, %1: tensor<4xi32>) {
  // expected-error @below {{'tensor.gather' op gather_dims overflow source rank}}
  "tensor.gather"(%0, %1) <{gather_dims = array<i64: 0>}> : (tensor<f32>, tensor<4xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>, %1: tensor<1xindex>) {
  // expected-error @below {{'tensor.gather' op gather_dims value must be smaller than source rank}}
  "tensor.gather"(%0, %1) <{gather_dims = array<i64: 1>}> : (tensor<4xf32>, tensor<1xindex>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>, %1: tensor<4xf32>, %2: tensor<4xi32>) {
  // expected-error @below {{'tensor.scatter' op scatter_dims must be non-empty}}
  "tensor.scatter"(%0, %1, %2) <{scatter_dims = array<i64>}> : (tensor<4xf32>, tensor<4xf32>, tensor<4xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>, %1: tensor<f32>, %2: tensor<4xi32>) {
  // expected-error @below {{'tensor.scatter' op scatter_dims overflow dest rank}}
  "tensor.scatter"(%0, %1, %2) <{scatter_dims = array<i64: 0>}> : (tensor<4xf32>, tensor<f32>, tensor<4xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<f32>, %1: tensor<4xf32>, %2: tensor<1xindex>) {
  // expected-error @below {{'tensor.scatter' op requires 'unique' attribute to be set}}
  "tensor.scatter"(%0, %1, %2) <{scatter_dims = array<i64: 0>}> : (tensor<f32>, tensor<4xf32>, tensor<1xindex>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>, %1: tensor<4xf32>, %2: tensor<1xindex>) {
  // expected-error @below {{'tensor.scatter' op scatter_dims value must be smaller than dest rank}}
  "tensor.scatter"(%0, %1, %2) <{scatter_dims = array<i64: 1>}> : (tensor<4xf32>, tensor<4xf32>, tensor<1xindex>) -> tensor<4xf32>
  return
}
