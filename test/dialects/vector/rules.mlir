// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%0: f32) {
  // expected-error @below {{'vector.broadcast' op failed to verify that source operand and result have same element type}}
  "vector.broadcast"(%0) : (f32) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: memref<4xi32>) {
  // expected-error @below {{'vector.broadcast' op source type is not a vector}}
  "vector.broadcast"(%0) : (memref<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<2x4xi32>) {
  // expected-error @below {{'vector.broadcast' op source rank higher than destination rank}}
  "vector.broadcast"(%0) : (vector<2x4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'vector.from_elements' op failed to verify that shaped type 'dest' matches 'elements' element count and types}}
  "vector.from_elements"() : () -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{'vector.to_elements' op failed to verify that shaped type 'source' matches 'elements' element count and types}}
  "vector.to_elements"(%0) : (vector<4xi32>) -> ()
  return
}

// -----

func.func @f(%0: vector<4xf32>) {
  // expected-error @below {{'vector.shape_cast' op has different source and result element types}}
  "vector.shape_cast"(%0) : (vector<4xf32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<2xf32>) {
  // expected-error @below {{'vector.shape_cast' op has different number of elements at source (2) and result (4)}}
  "vector.shape_cast"(%0) : (vector<2xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{'vector.shape_cast' op has different number of scalable dims at source (0) and result (1)}}
  "vector.shape_cast"(%0) : (vector<4xi32>) -> vector<[4]xi32>
  return
}

// -----

func.func @f(%0: vector<2x4xf32>) {
  // expected-error @below {{'vector.bitcast' op failed to verify that all of {source, result} have same rank}}
  "vector.bitcast"(%0) : (vector<2x4xf32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi1>) {
  // expected-error @below {{'vector.bitcast' op source/result bitwidth of the minor 1-D vectors must be equal}}
  "vector.bitcast"(%0) : (vector<4xi1>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: memref<4xf32, 3>) {
  // expected-error @below {{'vector.type_cast' op expects result in same memory space}}
  "vector.type_cast"(%0) : (memref<4xf32, 3>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'vector.type_cast' op expects result to be a memref with identity layout}}
  "vector.type_cast"(%0) : (memref<4xf32>) -> memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'vector.type_cast' op expects concatenated result and operand shapes to be equal: 'memref<f32>'}}
  "vector.type_cast"(%0) : (memref<4xf32>) -> memref<f32>
  return
}

// -----

func.func @f(%0: memref<4xi32>) {
  // expected-error @below {{'vector.type_cast' op expects result and operand with same underlying scalar type: 'memref<4xf32>'}}
  "vector.type_cast"(%0) : (memref<4xi32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: vector<4xf32>) {
  // expected-error @below {{'vector.transpose' op failed to verify that operand and result have same element type}}
  "vector.transpose"(%0) <{permutation = array<i64>}> : (vector<4xf32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{'vector.transpose' op vector result rank mismatch: 2}}
  "vector.transpose"(%0) <{permutation = array<i64>}> : (vector<4xi32>) -> vector<2x4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{'vector.transpose' op transposition length mismatch: 0}}
  "vector.transpose"(%0) <{permutation = array<i64>}> : (vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{'vector.transpose' op dimension size mismatch at: 0}}
  "vector.transpose"(%0) <{permutation = array<i64: 0>}> : (vector<4xi32>) -> vector<2xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{'vector.transpose' op transposition index out of range: 1}}
  "vector.transpose"(%0) <{permutation = array<i64: 1>}> : (vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{'vector.transpose' op transposition index out of range: -9223372036854775808}}
  "vector.transpose"(%0) <{permutation = array<i64: -9223372036854775808>}> : (vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xf32>, %1: vector<4xi32>) {
  // expected-error @below {{'vector.shuffle' op failed to verify that first operand v1 and result have same element type}}
  "vector.shuffle"(%0, %1) <{mask = array<i64>}> : (vector<4xf32>, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xf32>) {
  // expected-error @below {{'vector.shuffle' op failed to verify that second operand v2 and result have same element type}}
  "vector.shuffle"(%0, %1) <{mask = array<i64>}> : (vector<4xi32>, vector<4xf32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>) {
  // expected-error @below {{'vector.shuffle' op rank mismatch}}
  "vector.shuffle"(%0, %1) <{mask = array<i64>}> : (vector<4xi32>, vector<4xi32>) -> vector<2x4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>) {
  // expected-error @below {{'vector.shuffle' op invalid mask length}}
  "vector.shuffle"(%0, %1) <{mask = array<i64>}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>) {
  // expected-error @below {{'vector.shuffle' op mask length mismatch}}
  "vector.shuffle"(%0, %1) <{mask = array<i64: 0>}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>) {
  // expected-error @below {{'vector.interleave' op failed to verify that type of 'result' is double the width of the inputs}}
  "vector.interleave"(%0, %1) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<3xf32>) {
  // expected-error @below {{'vector.deinterleave' op failed to verify that the trailing dimension of the source vector has an even number of elements}}
  "vector.deinterleave"(%0) : (vector<3xf32>) -> (vector<4xi32>, vector<4xi32>)
  return
}

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{'vector.deinterleave' op failed to verify that the trailing dimension of the results is half the width of source trailing dimension}}
  "vector.deinterleave"(%0) : (vector<4xi32>) -> (vector<4xi32>, vector<4xi32>)
  return
}

// -----

func.func @f(%0: vector<4xf32>) {
  // expected-error @below {{'vector.extract' op failed to verify that operand and result have same element type}}
  "vector.extract"(%0) <{static_position = array<i64>}> : (vector<4xf32>) -> i32
  return
}

// -----

func.func @f(%0: vector<4xf32>) {
  // expected-error @below {{expected a scalar instead of a 0-d vector as the result type}}
  "vector.extract"(%0) <{static_position = array<i64>}> : (vector<4xf32>) -> vector<f32>
  return
}

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{'vector.extract' op expected position attribute of rank no greater than vector rank}}
  "vector.extract"(%0) <{static_position = array<i64: 1, 0>}> : (vector<4xi32>) -> i32
  return
}

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{'vector.extract' op inferred type(s) 'vector<4xi32>' are incompatible with return type(s) of operation 'i32'}}
  // expected-error @below {{'vector.extract' op failed to infer returned types}}
  "vector.extract"(%0) <{static_position = array<i64>}> : (vector<4xi32>) -> i32
  return
}

// -----

func.func @f(%0: f32, %1: vector<4xi32>) {
  // expected-error @below {{'vector.insert' op failed to verify that source operand and result have same element type}}
  "vector.insert"(%0, %1) <{static_position = array<i64>}> : (f32, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<f32>, %1: vector<f32>) {
  // expected-error @below {{expected a scalar instead of a 0-d vector as the source operand}}
  "vector.insert"(%0, %1) <{static_position = array<i64>}> : (vector<f32>, vector<f32>) -> vector<f32>
  return
}

// -----

func.func @f(%0: i32, %1: vector<4xi32>) {
  // expected-error @below {{'vector.insert' op expected position attribute rank to match the dest vector rank}}
  "vector.insert"(%0, %1) <{static_position = array<i64>}> : (i32, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: i32, %1: vector<4xi32>) {
  // expected-error @below {{'vector.insert' op expected position attribute of rank no greater than dest vector rank}}
  "vector.insert"(%0, %1) <{static_position = array<i64: 1, 0>}> : (i32, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>) {
  // expected-error @below {{'vector.insert' op expected position attribute rank + source rank to match dest vector rank}}
  "vector.insert"(%0, %1) <{static_position = array<i64: 0>}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op failed to verify that operand and result have same element type}}
  "vector.extract_strided_slice"(%0) <{offsets = [], sizes = [], strides = []}> : (vector<4xf32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected offsets, sizes and strides attributes of same size}}
  "vector.extract_strided_slice"(%0) <{offsets = [], sizes = [1], strides = []}> : (vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%w: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected offsets attribute of rank no greater than vector rank}}
  vector.extract_strided_slice %w {offsets = [0, 0], sizes = [1, 1], strides = [1, 1]} : vector<4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected strides to be confined to [1, 2)}}
  "vector.extract_strided_slice"(%0) <{offsets = [1], sizes = [1], strides = [0]}> : (vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected result type to be 'vector<1xi32>'}}
  "vector.extract_strided_slice"(%0) <{offsets = [1], sizes = [1], strides = [1]}> : (vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected sizes dimension 0 to be confined to [1, 5)}}
  "vector.extract_strided_slice"(%0) <{offsets = [1], sizes = [0], strides = [1]}> : (vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xf32>, %1: vector<4xi32>) {
  // expected-error @below {{'vector.insert_strided_slice' op failed to verify that operand #0 and result have same element type}}
  "vector.insert_strided_slice"(%0, %1) <{offsets = [], strides = []}> : (vector<4xf32>, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected offsets of same size as destination vector rank}}
  "vector.insert_strided_slice"(%0, %1) <{offsets = [], strides = []}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected strides of same size as source vector rank}}
  "vector.insert_strided_slice"(%0, %1) <{offsets = [1], strides = []}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%ww: vector<1x4xf32>, %w: vector<4xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected source rank to be no greater than destination rank}}
  vector.insert_strided_slice %ww, %w {offsets = [0], strides = [1, 1]} : vector<1x4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected strides to be confined to [1, 2)}}
  "vector.insert_strided_slice"(%0, %1) <{offsets = [1], strides = [0]}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected sum(offsets, source vector shape) dimension 0 to be confined to [1, 5)}}
  "vector.insert_strided_slice"(%0, %1) <{offsets = [1], strides = [1]}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<[4]xf32>) {
  // expected-error @below {{'vector.scalable.extract' op failed to verify that all of {source, result} have same element type}}
  "vector.scalable.extract"(%0) <{pos = 1}> : (vector<[4]xf32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<[4]xf32>) {
  // expected-error @below {{'vector.scalable.extract' op failed to verify that position is a multiple of the result length.}}
  "vector.scalable.extract"(%0) <{pos = 1}> : (vector<[4]xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<[4]xf32>) {
  // expected-error @below {{'vector.scalable.insert' op failed to verify that all of {valueToStore, dest} have same element type}}
  "vector.scalable.insert"(%0, %1) <{pos = 1}> : (vector<4xi32>, vector<[4]xf32>) -> vector<[4]xf32>
  return
}

// -----

func.func @f(%0: vector<4xf32>, %1: vector<[4]xf32>) {
  // expected-error @below {{'vector.scalable.insert' op failed to verify that position is a multiple of the source length.}}
  "vector.scalable.insert"(%0, %1) <{pos = 1}> : (vector<4xf32>, vector<[4]xf32>) -> vector<[4]xf32>
  return
}

// -----

func.func @f(%0: vector<4xf32>, %1: i32) {
  // expected-error @below {{'vector.outerproduct' op failed to verify that lhs operand and result have same element type}}
  "vector.outerproduct"(%0, %1) : (vector<4xf32>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: f32) {
  // expected-error @below {{'vector.outerproduct' op failed to verify that rhs operand and result have same element type}}
  "vector.outerproduct"(%0, %1) : (vector<4xi32>, f32) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<2x4xf32>, %1: f32) {
  // expected-error @below {{'vector.outerproduct' op expected 1-d vector for operand #1}}
  "vector.outerproduct"(%0, %1) : (vector<2x4xf32>, f32) -> vector<2x4xf32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: i32) {
  // expected-error @below {{'vector.outerproduct' op expected 1-d vector result}}
  "vector.outerproduct"(%0, %1) : (vector<4xi32>, i32) -> vector<2x4xi32>
  return
}

// -----

func.func @f(%0: vector<2xi32>, %1: i32) {
  // expected-error @below {{'vector.outerproduct' op expected #1 operand dim to match result dim #1}}
  "vector.outerproduct"(%0, %1) : (vector<2xi32>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<2x4xi32>) {
  // expected-error @below {{'vector.outerproduct' op expected 1-d vector for operand #2}}
  "vector.outerproduct"(%0, %1) : (vector<4xi32>, vector<2x4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: i32) {
  // expected-error @below {{'vector.outerproduct' op unsupported outerproduct type}}
  "vector.outerproduct"(%0, %1) <{kind = #vector.kind<maxnumf>}> : (vector<4xi32>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xf32>, %2: i32) {
  // expected-error @below {{'vector.contract' op failed to verify that lhs and rhs have same element type}}
  "vector.contract"(%0, %1, %2) <{indexing_maps = [], iterator_types = []}> : (vector<4xi32>, vector<4xf32>, i32) -> i32
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>, %2: i32) {
  // expected-error @below {{'vector.contract' op failed to verify that third operand acc and result have same element type}}
  "vector.contract"(%0, %1, %2) <{indexing_maps = [], iterator_types = []}> : (vector<4xi32>, vector<4xi32>, i32) -> f32
  return
}

// -----

func.func @f(%0: vector<4xsi32>, %1: vector<4xsi32>, %2: i32) {
  // expected-error @below {{'vector.contract' op only supports signless integer types}}
  "vector.contract"(%0, %1, %2) <{indexing_maps = [], iterator_types = []}> : (vector<4xsi32>, vector<4xsi32>, i32) -> i32
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>, %2: i32) {
  // expected-error @below {{'vector.contract' op expected an indexing map for each vector operand}}
  "vector.contract"(%0, %1, %2) <{indexing_maps = [], iterator_types = []}> : (vector<4xi32>, vector<4xi32>, i32) -> i32
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>, %2: i32) {
  // expected-error @below {{'vector.contract' op expected indexing map 0 to have 0 number of inputs}}
  "vector.contract"(%0, %1, %2) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = []}> : (vector<4xi32>, vector<4xi32>, i32) -> i32
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>, %2: i32) {
  // expected-error @below {{'vector.contract' op invalid accumulator/result vector shape}}
  "vector.contract"(%0, %1, %2) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = [#vector.iterator_type<reduction>]}> : (vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>, %2: i32) {
  // expected-error @below {{'vector.contract' op unsupported contraction type}}
  "vector.contract"(%0, %1, %2) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = [#vector.iterator_type<reduction>], kind = #vector.kind<minnumf>}> : (vector<4xi32>, vector<4xi32>, i32) -> i32
  return
}

// -----

func.func @f(%0: vector<4xf32>) {
  // expected-error @below {{'vector.reduction' op failed to verify that source operand and result have same element type}}
  "vector.reduction"(%0) <{kind = #vector.kind<add>}> : (vector<4xf32>) -> i32
  return
}

// -----

func.func @f(%0: vector<2x4xf32>) {
  // expected-error @below {{'vector.reduction' op unsupported reduction rank: 2}}
  "vector.reduction"(%0) <{kind = #vector.kind<add>}> : (vector<2x4xf32>) -> f32
  return
}

// -----

func.func @f(%0: vector<4xf32>, %1: i32) {
  // expected-error @below {{'vector.multi_reduction' op failed to verify that source operand and result have same element type}}
  "vector.multi_reduction"(%0, %1) <{kind = #vector.kind<add>, reduction_dims = array<i64>}> : (vector<4xf32>, i32) -> i32
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: i32) {
  // expected-error @below {{'vector.multi_reduction' op destination type 'i32' is incompatible with source type 'vector<4xi32>'}}
  "vector.multi_reduction"(%0, %1) <{kind = #vector.kind<add>, reduction_dims = array<i64>}> : (vector<4xi32>, i32) -> i32
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>) {
  // expected-error @below {{'vector.scan' op reduction dimension 1 has to be less than 1}}
  "vector.scan"(%0, %1) <{kind = #vector.kind<add>, reduction_dim = 1, inclusive = true}> : (vector<4xi32>, vector<4xi32>) -> (vector<4xi32>, vector<4xi32>)
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>) {
  // expected-error @below {{'vector.scan' op initial value rank 1 has to be equal to 0}}
  "vector.scan"(%0, %1) <{kind = #vector.kind<add>, reduction_dim = 0, inclusive = true}> : (vector<4xi32>, vector<4xi32>) -> (vector<4xi32>, vector<4xi32>)
  return
}

// -----

func.func @f(%0: vector<2x4xi32>, %1: vector<4xi32>) {
  // expected-error @below {{'vector.scan' op incompatible input/initial value shapes}}
  "vector.scan"(%0, %1) <{kind = #vector.kind<add>, reduction_dim = 1, inclusive = true}> : (vector<2x4xi32>, vector<4xi32>) -> (vector<2x4xi32>, vector<4xi32>)
  return
}

// -----

func.func @f(%0: vector<2x4xi32>, %1: vector<4xi32>) {
  // expected-error @below {{'vector.scan' op unsupported reduction type 'i32' for kind 'minnumf'}}
  "vector.scan"(%0, %1) <{kind = #vector.kind<minnumf>, reduction_dim = 0, inclusive = false}> : (vector<2x4xi32>, vector<4xi32>) -> (vector<2x4xi32>, vector<4xi32>)
  return
}

// -----

func.func @f() {
  // expected-error @below {{array attr must have length 1 for 0-D vectors}}
  "vector.constant_mask"() <{mask_dim_sizes = array<i64>}> : () -> vector<i1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{mask dim size must be either 0 or 1 for 0-D vectors}}
  "vector.constant_mask"() <{mask_dim_sizes = array<i64: 4>}> : () -> vector<i1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'vector.constant_mask' op must specify array attr of size equal vector result rank}}
  "vector.constant_mask"() <{mask_dim_sizes = array<i64>}> : () -> vector<4xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'vector.constant_mask' op array attr of size out of bounds of vector result dimension size}}
  "vector.constant_mask"() <{mask_dim_sizes = array<i64: -9223372036854775808>}> : () -> vector<4xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'vector.create_mask' op must specify exactly one operand for 0-D create_mask}}
  "vector.create_mask"() : () -> vector<i1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'vector.create_mask' op must specify an operand for each result vector dimension}}
  "vector.create_mask"() : () -> vector<4xi1>
  return
}

// -----

func.func @f(%0: vector<4xi1>) {
  // expected-error @below {{'vector.mask' op expects number of results to match mask region yielded values}}
  "vector.mask"(%0) ({
    "vector.yield"() : () -> ()
  }) : (vector<4xi1>) -> i32
  return
}

// -----

func.func @f(%0: memref<4xf32, strided<[2]>>) {
  // expected-error @below {{'vector.load' op most minor memref dim must have unit stride}}
  "vector.load"(%0) : (memref<4xf32, strided<[2]>>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{'vector.load' op destination memref has lower rank than the result vector}}
  "vector.load"(%0) : (memref<f32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: memref<4xvector<4xf32>>) {
  // expected-error @below {{'vector.load' op base memref and result vector types should match}}
  "vector.load"(%0) : (memref<4xvector<4xf32>>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'vector.load' op base and result element types should match}}
  "vector.load"(%0) : (memref<4xf32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'vector.load' op requires 1 indices}}
  "vector.load"(%0) : (memref<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: memref<4xf32, strided<[2]>>) {
  // expected-error @below {{'vector.store' op most minor memref dim must have unit stride}}
  "vector.store"(%0, %1) : (vector<4xi32>, memref<4xf32, strided<[2]>>) -> ()
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: memref<f32>) {
  // expected-error @below {{'vector.store' op source memref has lower rank than the vector to store}}
  "vector.store"(%0, %1) : (vector<4xi32>, memref<f32>) -> ()
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: memref<4xvector<4xf32>>) {
  // expected-error @below {{'vector.store' op base memref and valueToStore vector types should match}}
  "vector.store"(%0, %1) : (vector<4xi32>, memref<4xvector<4xf32>>) -> ()
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: memref<4xf32>) {
  // expected-error @below {{'vector.store' op base and valueToStore element type should match}}
  "vector.store"(%0, %1) : (vector<4xi32>, memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: vector<4xf32>, %1: memref<4xf32>) {
  // expected-error @below {{'vector.store' op requires 1 indices}}
  "vector.store"(%0, %1) : (vector<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: memref<4xf32>, %1: vector<4xi1>, %2: vector<4xi32>) {
  // expected-error @below {{'vector.expandload' op base and result element type should match}}
  "vector.expandload"(%0, %1, %2) : (memref<4xf32>, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: memref<4xf32>, %1: vector<4xi1>, %2: vector<4xi32>) {
  // expected-error @below {{'vector.expandload' op requires 1 indices}}
  "vector.expandload"(%0, %1, %2) : (memref<4xf32>, vector<4xi1>, vector<4xi32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: memref<f32>, %1: vector<2x4xi1>, %2: vector<4xi32>) {
  // expected-error @below {{'vector.maskedload' op expected result shape to match mask shape}}
  "vector.maskedload"(%0, %1, %2) : (memref<f32>, vector<2x4xi1>, vector<4xi32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: memref<f32>, %1: vector<4xi1>, %2: vector<4xi32>) {
  // expected-error @below {{'vector.maskedload' op expected pass_thru of same type as result type}}
  "vector.maskedload"(%0, %1, %2) : (memref<f32>, vector<4xi1>, vector<4xi32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: memref<f32>, %1: vector<2x4xi1>, %2: vector<4xi32>) {
  // expected-error @below {{'vector.expandload' op expected result dim to match mask dim}}
  "vector.expandload"(%0, %1, %2) : (memref<f32>, vector<2x4xi1>, vector<4xi32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: memref<f32>, %1: vector<4xi1>, %2: vector<4xi32>) {
  // expected-error @below {{'vector.expandload' op expected pass_thru of same type as result type}}
  "vector.expandload"(%0, %1, %2) : (memref<f32>, vector<4xi1>, vector<4xi32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: tensor<*xf32>, %1: vector<2xi32>, %2: vector<4xi1>, %3: vector<4xi32>) {
  // expected-error @below {{'vector.gather' op requires base to be a memref or ranked tensor type}}
  "vector.gather"(%0, %1, %2, %3) : (tensor<*xf32>, vector<2xi32>, vector<4xi1>, vector<4xi32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: memref<f32>, %1: vector<2xi32>, %2: vector<4xi1>, %3: vector<4xi32>) {
  // expected-error @below {{'vector.gather' op expected result dim to match indices dim}}
  "vector.gather"(%0, %1, %2, %3) : (memref<f32>, vector<2xi32>, vector<4xi1>, vector<4xi32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: memref<f32>, %1: vector<4xi32>, %2: vector<2x4xi1>, %3: vector<4xi32>) {
  // expected-error @below {{'vector.gather' op expected result dim to match mask dim}}
  "vector.gather"(%0, %1, %2, %3) : (memref<f32>, vector<4xi32>, vector<2x4xi1>, vector<4xi32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: memref<f32>, %1: vector<4xi32>, %2: vector<4xi1>, %3: vector<4xi32>) {
  // expected-error @below {{'vector.gather' op expected pass_thru of same type as result type}}
  "vector.gather"(%0, %1, %2, %3) : (memref<f32>, vector<4xi32>, vector<4xi1>, vector<4xi32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>, %1: vector<4xi1>, %2: vector<4xi32>) {
  // expected-error @below {{'vector.compressstore' op base and valueToStore element type should match}}
  "vector.compressstore"(%0, %1, %2) : (memref<4xf32>, vector<4xi1>, vector<4xi32>) -> ()
  return
}

// -----

func.func @f(%0: memref<4xf32>, %1: vector<4xi1>, %2: vector<4xf32>) {
  // expected-error @below {{'vector.compressstore' op requires 1 indices}}
  "vector.compressstore"(%0, %1, %2) : (memref<4xf32>, vector<4xi1>, vector<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: memref<f32>, %1: vector<2x4xi1>, %2: vector<4xf32>) {
  // expected-error @below {{'vector.maskedstore' op expected valueToStore shape to match mask shape}}
  "vector.maskedstore"(%0, %1, %2) : (memref<f32>, vector<2x4xi1>, vector<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: memref<f32>, %1: vector<2x4xi1>, %2: vector<4xf32>) {
  // expected-error @below {{'vector.compressstore' op expected valueToStore dim to match mask dim}}
  "vector.compressstore"(%0, %1, %2) : (memref<f32>, vector<2x4xi1>, vector<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: tensor<*xf32>, %1: vector<4xi32>, %2: vector<4xi1>, %3: vector<4xf32>) {
  // expected-error @below {{'vector.scatter' op requires base to be a memref or ranked tensor type}}
  "vector.scatter"(%0, %1, %2, %3) : (tensor<*xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: memref<f32>, %1: vector<4xi32>, %2: vector<4xi1>, %3: vector<2xf32>) {
  // expected-error @below {{'vector.scatter' op expected valueToStore dim to match indices dim}}
  "vector.scatter"(%0, %1, %2, %3) : (memref<f32>, vector<4xi32>, vector<4xi1>, vector<2xf32>) -> ()
  return
}

// -----

func.func @f(%0: memref<f32>, %1: vector<4xi32>, %2: vector<2x4xi1>, %3: vector<4xf32>) {
  // expected-error @below {{'vector.scatter' op expected valueToStore dim to match mask dim}}
  "vector.scatter"(%0, %1, %2, %3) : (memref<f32>, vector<4xi32>, vector<2x4xi1>, vector<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>) {
  // expected-error @below {{'vector.transfer_write' op requires 1 indices}}
  "vector.transfer_write"(%0, %1) <{permutation_map = affine_map<(d0) -> (d0)>, in_bounds = [], operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (vector<4xi32>, vector<4xi32>) -> ()
  return
}

// -----

func.func @f(%0: tensor<f32>, %1: i32) {
  // expected-error @below {{'vector.transfer_read' op requires formal padding and source of the same elemental type}}
  "vector.transfer_read"(%0, %1) <{permutation_map = affine_map<() -> (0)>, in_bounds = [true], operandSegmentSizes = array<i32: 1, 0, 1, 0>}> : (tensor<f32>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: tensor<f32>, %1: vector<4xi32>) {
  // expected-error @below {{'vector.transfer_read' op requires valid padding vector elemental type}}
  "vector.transfer_read"(%0, %1) <{permutation_map = affine_map<() -> (0)>, in_bounds = [true], operandSegmentSizes = array<i32: 1, 0, 1, 0>}> : (tensor<f32>, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: memref<vector<4xf32>>, %1: i32) {
  // expected-error @below {{'vector.transfer_read' op requires source element type and padding type to match.}}
  "vector.transfer_read"(%0, %1) <{permutation_map = affine_map<() -> ()>, in_bounds = [], operandSegmentSizes = array<i32: 1, 0, 1, 0>}> : (memref<vector<4xf32>>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: memref<f32>, %1: i32) {
  // expected-error @below {{'vector.transfer_read' op requires a permutation_map with result dims of the same rank as the vector type}}
  "vector.transfer_read"(%0, %1) <{permutation_map = affine_map<() -> ()>, in_bounds = [], operandSegmentSizes = array<i32: 1, 0, 1, 0>}> : (memref<f32>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: memref<f32>) {
  // expected-error @below {{'vector.transfer_write' op should not have broadcast dimensions}}
  "vector.transfer_write"(%0, %1) <{permutation_map = affine_map<() -> (0)>, in_bounds = [], operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (vector<4xi32>, memref<f32>) -> ()
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: memref<*xf32>) {
  // expected-error @below {{'vector.transfer_write' op requires source to be a memref or ranked tensor type}}
  "vector.transfer_write"(%0, %1) <{permutation_map = affine_map<(d0) -> (d0)>, in_bounds = [], operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (vector<4xi32>, memref<*xf32>) -> ()
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: memref<f32>) {
  // expected-error @below {{'vector.transfer_write' op requires a permutation_map with result dims of the same rank as the vector type}}
  "vector.transfer_write"(%0, %1) <{permutation_map = affine_map<() -> ()>, in_bounds = [], operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (vector<4xi32>, memref<f32>) -> ()
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: memref<f32>) {
  // expected-error @below {{'vector.transfer_write' op requires a permutation_map with input dims of the same rank as the source type}}
  "vector.transfer_write"(%0, %1) <{permutation_map = affine_map<(d0) -> (d0)>, in_bounds = [], operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (vector<4xi32>, memref<f32>) -> ()
  return
}

// -----

// LLVM 22: has other words.
func.func @f(%w: vector<4xf32>, %t: tensor<4xf32>, %n: index) {
  // expected-error @below {{'vector.transfer_write' op expected a result if and only if the destination is a tensor}}
  "vector.transfer_write"(%w, %t, %n) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (vector<4xf32>, tensor<4xf32>, index) -> ()
  return
}

// -----

func.func @f(%0: vector<4xf32>, %1: tensor<8xf32>, %2: index) {
  // expected-error @below {{'vector.transfer_write' op expected type of operand #1 ('tensor<8xf32>') to match type of corresponding result ('tensor<4xf32>')}}
  "vector.transfer_write"(%0, %1, %2) <{permutation_map = affine_map<(d0) -> (d0)>, in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (vector<4xf32>, tensor<8xf32>, index) -> tensor<4xf32>
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'vector.print' op failed to verify that `source` or `punctuation` are not set when printing strings}}
  "vector.print"(%0) <{stringLiteral = "stringLiteral"}> : (i32) -> ()
  return
}
