// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%0: index, %1: tensor<4xf32>) {
  // expected-error @below {{dynamic sizes not needed when copying a tensor}}
  "bufferization.alloc_tensor"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (index, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>) {
  // expected-error @below {{expected that `copy` and return type match}}
  "bufferization.alloc_tensor"(%0) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (tensor<4xf32>) -> tensor<f32>
  return
}

// -----

func.func @f(%0: i1) {
  // expected-error @below {{'bufferization.dealloc' op must have the same number of conditions as memrefs to deallocate}}
  "bufferization.dealloc"(%0) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (i1) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'bufferization.dealloc' op must have the same number of updated conditions (results) as retained operands}}
  "bufferization.dealloc"() <{operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> i1
  return
}

// -----

// LLVM 22: adds a second error.
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{element types do not match}}
  bufferization.to_buffer %t : tensor<4xf32> to memref<4xi32>
  return
}

// -----

// LLVM 22: adds a second error.
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{shapes do not match}}
  bufferization.to_buffer %t : tensor<4xf32> to memref<8xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>, %1: vector<4xi32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op failed to verify that all of {source, dest} have same element type}}
  "bufferization.materialize_in_destination"(%0, %1) : (tensor<4xf32>, vector<4xi32>) -> ()
  return
}

// -----

func.func @f(%0: tensor<4xf32>, %1: vector<4xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op 'dest' must be a tensor or a memref}}
  "bufferization.materialize_in_destination"(%0, %1) : (tensor<4xf32>, vector<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: tensor<4xf32>, %1: tensor<*xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op tensor 'dest' implies exactly one tensor result}}
  "bufferization.materialize_in_destination"(%0, %1) : (tensor<4xf32>, tensor<*xf32>) -> ()
  return
}

// -----

func.func @f(%0: tensor<4xf32>, %1: tensor<2x4xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op result and 'dest' types must match}}
  "bufferization.materialize_in_destination"(%0, %1) : (tensor<4xf32>, tensor<2x4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<4xf32>, %1: memref<4xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op memref 'dest' implies zero results}}
  "bufferization.materialize_in_destination"(%0, %1) : (tensor<4xf32>, memref<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: tensor<f32>, %1: memref<4xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op rank mismatch between source and destination shape}}
  "bufferization.materialize_in_destination"(%0, %1) <{writable}> : (tensor<f32>, memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: tensor<8xf32>, %1: memref<4xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op source/destination shapes are incompatible}}
  "bufferization.materialize_in_destination"(%0, %1) <{writable}> : (tensor<8xf32>, memref<4xf32>) -> ()
  return
}
