// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%0: index) {
  // expected-error @below {{'memref.alloc' op symbol operand count does not equal memref symbol count: expected 0, got 1}}
  "memref.alloc"(%0) <{operandSegmentSizes = array<i32: 0, 1>}> : (index) -> memref<4xf32>
  return
}

// -----

// expected-error @below {{'memref.alloca' op requires an ancestor op with AutomaticAllocationScope trait}}
memref.alloca() : memref<4xf32>

// -----

func.func @f(%0: memref<4xf32, strided<[2]>>) {
  // expected-error @below {{unsupported layout for source memref type 'memref<4xf32, strided<[2]>>'}}
  "memref.realloc"(%0) : (memref<4xf32, strided<[2]>>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{unsupported layout for result memref type 'memref<16xi8, strided<[2]>>'}}
  "memref.realloc"(%0) : (memref<4xf32>) -> memref<16xi8, strided<[2]>>
  return
}

// -----

func.func @f(%0: memref<4xf32, 3>) {
  // expected-error @below {{different memory spaces specified for source memref type 'memref<4xf32, 3>' and result memref type 'memref<4xf32>'}}
  "memref.realloc"(%0) : (memref<4xf32, 3>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{different element types specified for source memref type 'memref<4xf32>' and result memref type 'memref<4xi32>'}}
  "memref.realloc"(%0) : (memref<4xf32>) -> memref<4xi32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{missing dimension operand for result type 'memref<?xf32>'}}
  "memref.realloc"(%0) : (memref<4xf32>) -> memref<?xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>, %1: index) {
  // expected-error @below {{unnecessary dimension operand for result type 'memref<4xf32>'}}
  "memref.realloc"(%0, %1) : (memref<4xf32>, index) -> memref<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'memref.alloca_scope' op along control flow edge from Operation memref.alloca_scope.return to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  "memref.alloca_scope"() ({
    // expected-note @below {{region branch point}}
    "memref.alloca_scope.return"() : () -> ()
  }) : () -> i32
  return
}

// -----

// expected-error @below {{'memref.global' op type should be static shaped memref, but got 'memref<?xf32>'}}
"memref.global"() <{sym_name = "g", type = memref<?xf32>}> : () -> ()

// -----

func.func @f(%0: f32, %1: memref<4xf32>) {
  // expected-error @below {{'memref.store' op store index operand count not equal to memref rank}}
  "memref.store"(%0, %1) : (f32, memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'memref.prefetch' op too few indices}}
  "memref.prefetch"(%0) <{isWrite = true, localityHint = 1 : i32, isDataCache = true}> : (memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: i32, %1: memref<4xf32>) {
  // expected-error @below {{'memref.atomic_rmw' op failed to verify that value type matches element type of memref}}
  "memref.atomic_rmw"(%0, %1) <{kind = 0 : i64}> : (i32, memref<4xf32>) -> i32
  return
}

// -----

func.func @f(%0: f32, %1: memref<4xf32>) {
  // expected-error @below {{'memref.atomic_rmw' op expects the number of subscripts to be equal to memref rank}}
  "memref.atomic_rmw"(%0, %1) <{kind = 0 : i64}> : (f32, memref<4xf32>) -> f32
  return
}

// -----

func.func @f(%0: f32, %1: memref<f32>) {
  // expected-error @below {{'memref.atomic_rmw' op with kind 'addi' expects an integer type}}
  "memref.atomic_rmw"(%0, %1) <{kind = 1 : i64}> : (f32, memref<f32>) -> f32
  return
}

// -----

func.func @f(%m: memref<4xf32>, %n: index) {
  // expected-error @below {{'memref.generic_atomic_rmw' op expected single number of entry block arguments}}
  "memref.generic_atomic_rmw"(%m, %n) ({}) : (memref<4xf32>, index) -> f32
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'memref.generic_atomic_rmw' op expected block argument of the same type result type}}
  "memref.generic_atomic_rmw"(%0) ({
  ^bb0(%b0: i32):
    "memref.atomic_yield"() : () -> ()
  }) : (memref<4xf32>) -> f32
  return
}

// -----

func.func @f(%m: memref<4xf32>, %n: index) {
  memref.generic_atomic_rmw %m[%n] : memref<4xf32> {
  ^bb0(%a: f32):
    // expected-error @below {{body of 'memref.generic_atomic_rmw' should contain only operations with no side effects}}
    memref.store %a, %m[%n] : memref<4xf32>
    memref.atomic_yield %a : f32
  }
  return
}

// -----

func.func @f(%m: memref<4xf32>, %n: index, %i: i32) {
  memref.generic_atomic_rmw %m[%n] : memref<4xf32> {
  ^bb0(%a: f32):
    // expected-error @below {{'memref.atomic_yield' op types mismatch between yield op: 'i32' and its parent: 'f32'}}
    memref.atomic_yield %i : i32
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'memref.dma_start' op expected at least 4 operands}}
  "memref.dma_start"() : () -> ()
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: i32, %3: i32) {
  // expected-error @below {{'memref.dma_start' op expected source to be of memref type}}
  "memref.dma_start"(%0, %1, %2, %3) : (i32, i32, i32, i32) -> ()
  return
}

// -----

func.func @f(%0: memref<f32>, %1: memref<f32>, %2: memref<f32>, %3: memref<f32>) {
  // expected-error @below {{'memref.dma_start' op expected num elements to be of index type}}
  "memref.dma_start"(%0, %1, %2, %3) : (memref<f32>, memref<f32>, memref<f32>, memref<f32>) -> ()
  return
}

// -----

func.func @f(%0: memref<16xi8>, %1: memref<16xi8>, %2: memref<16xi8>, %3: memref<16xi8>, %4: memref<16xi8>) {
  // expected-error @below {{'memref.dma_start' op expected source indices to be of index type}}
  "memref.dma_start"(%0, %1, %2, %3, %4) : (memref<16xi8>, memref<16xi8>, memref<16xi8>, memref<16xi8>, memref<16xi8>) -> ()
  return
}

// -----

func.func @f(%0: memref<4xf32>, %1: index) {
  // expected-error @below {{'memref.dma_wait' op expected tagIndices to have the same number of elements as the tagMemRef rank, expected 1, but got 0}}
  "memref.dma_wait"(%0, %1) : (memref<4xf32>, index) -> ()
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{'memref.extract_strided_metadata' op inferred type(s) 'memref<f32>', 'index' are incompatible with return type(s) of operation 'memref<vector<4xf32>>', 'index'}}
  // expected-error @below {{'memref.extract_strided_metadata' op failed to infer returned types}}
  "memref.extract_strided_metadata"(%0) : (memref<f32>) -> (memref<vector<4xf32>>, index)
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'memref.extract_strided_metadata' op inferred type(s) 'memref<f32>', 'index', 'index', 'index' are incompatible with return type(s) of operation 'memref<f32>', 'index'}}
  // expected-error @below {{'memref.extract_strided_metadata' op failed to infer returned types}}
  "memref.extract_strided_metadata"(%0) : (memref<4xf32>) -> (memref<f32>, index)
  return
}

// -----

func.func @f(%0: memref<2x4xf32>) {
  // expected-error @below {{'memref.extract_strided_metadata' op inferred type(s) 'memref<f32>', 'index', 'index', 'index', 'index', 'index' are incompatible with return type(s) of operation 'memref<f32>', 'index'}}
  // expected-error @below {{'memref.extract_strided_metadata' op failed to infer returned types}}
  "memref.extract_strided_metadata"(%0) : (memref<2x4xf32>) -> (memref<f32>, index)
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'memref.assume_alignment' op alignment must be power of 2}}
  "memref.assume_alignment"(%0) <{alignment = 3 : i32}> : (memref<4xf32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'memref.distinct_objects' op operand types and result types must match}}
  "memref.distinct_objects"(%0) : (memref<4xf32>) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'memref.distinct_objects' op expected at least one operand}}
  "memref.distinct_objects"() : () -> ()
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'memref.memory_space_cast' op operand type 'memref<4xf32>' and result type 'memref<f32>' are cast incompatible}}
  "memref.memory_space_cast"(%0) : (memref<4xf32>) -> memref<f32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{expected 1 offset values, got 0}}
  "memref.subview"(%0) <{static_offsets = array<i64>, static_sizes = array<i64>, static_strides = array<i64>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<4xf32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{expected 1 size values, got 0}}
  "memref.subview"(%0) <{static_offsets = array<i64: 0>, static_sizes = array<i64>, static_strides = array<i64>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<4xf32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{expected 1 offset values, got 0}}
  "memref.reinterpret_cast"(%0) <{static_offsets = array<i64>, static_sizes = array<i64>, static_strides = array<i64>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<4xf32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{expected 1 size values, got 0}}
  "memref.reinterpret_cast"(%0) <{static_offsets = array<i64: 0>, static_sizes = array<i64>, static_strides = array<i64>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<4xf32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{expected result type with offset = 1 instead of 0}}
  "memref.reinterpret_cast"(%0) <{static_offsets = array<i64: 1>, static_sizes = array<i64>, static_strides = array<i64>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<f32>) -> memref<f32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{expected result type with size = 0 instead of 4 in dim = 0}}
  "memref.reinterpret_cast"(%0) <{static_offsets = array<i64: 0>, static_sizes = array<i64: 0>, static_strides = array<i64: 0>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<4xf32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<16xi8, strided<[2]>>, %1: index) {
  // expected-error @below {{unsupported map for base memref type 'memref<16xi8, strided<[2]>>'}}
  "memref.view"(%0, %1) : (memref<16xi8, strided<[2]>>, index) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<16xi8>, %1: index) {
  // expected-error @below {{unsupported map for result memref type 'memref<4xf32, strided<[2]>>'}}
  "memref.view"(%0, %1) : (memref<16xi8>, index) -> memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%0: memref<?xi8, #gpu.address_space<workgroup>>, %1: index) {
  // expected-error @below {{different memory spaces specified for base memref type 'memref<?xi8, #gpu.address_space<workgroup>>' and view memref type 'memref<4xf32>'}}
  "memref.view"(%0, %1) : (memref<?xi8, #gpu.address_space<workgroup>>, index) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<16xi8>, %1: index) {
  // expected-error @below {{'memref.view' op incorrect number of dynamic sizes, has 0, expected 1}}
  "memref.view"(%0, %1) : (memref<16xi8>, index) -> memref<?xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'memref.transpose' op expected a permutation map}}
  "memref.transpose"(%0) <{permutation = affine_map<() -> (0)>}> : (memref<4xf32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'memref.transpose' op expected a permutation map of same rank as the input}}
  "memref.transpose"(%0) <{permutation = affine_map<() -> ()>}> : (memref<4xf32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'memref.transpose' op result type 'memref<f32>' is not equivalent to the canonical transposed input type 'memref<4xf32, strided<[1]>>'}}
  "memref.transpose"(%0) <{permutation = affine_map<(d0) -> (d0)>}> : (memref<4xf32>) -> memref<f32>
  return
}

// -----

func.func @f(%0: memref<4xf32>, %1: memref<4xi32>) {
  // expected-error @below {{'memref.reshape' op element types of source and destination memref types should be the same}}
  "memref.reshape"(%0, %1) : (memref<4xf32>, memref<4xi32>) -> memref<4xi32>
  return
}

// -----

func.func @f(%0: memref<4xf32, strided<[2]>>, %1: memref<4xi32>) {
  // expected-error @below {{'memref.reshape' op source memref type should have identity affine map}}
  "memref.reshape"(%0, %1) : (memref<4xf32, strided<[2]>>, memref<4xi32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>, %1: memref<4xi32>) {
  // expected-error @below {{'memref.reshape' op result memref type should have identity affine map}}
  "memref.reshape"(%0, %1) : (memref<4xf32>, memref<4xi32>) -> memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%0: memref<4xf32>, %1: memref<?xindex>) {
  // expected-error @below {{'memref.reshape' op cannot use shape operand with dynamic length to reshape to statically-ranked memref type}}
  "memref.reshape"(%0, %1) : (memref<4xf32>, memref<?xindex>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>, %1: memref<4xi32>) {
  // expected-error @below {{'memref.reshape' op length of shape operand differs from the result's memref rank}}
  "memref.reshape"(%0, %1) : (memref<4xf32>, memref<4xi32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{'memref.collapse_shape' op has source rank 0 and result rank 1. This is not a collapse (0 < 1).}}
  "memref.collapse_shape"(%0) <{reassociation = []}> : (memref<f32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'memref.collapse_shape' op reassociation index 1 is out of bounds}}
  "memref.collapse_shape"(%0) <{reassociation = [[0, 1]]}> : (memref<4xf32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'memref.collapse_shape' op rank 0 memrefs can only be extended/collapsed with/from ones}}
  "memref.collapse_shape"(%0) <{reassociation = []}> : (memref<4xf32>) -> memref<f32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'memref.collapse_shape' op invalid number of reassociation groups: found 0, expected 1}}
  "memref.collapse_shape"(%0) <{reassociation = []}> : (memref<4xf32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'memref.expand_shape' op has source rank 1 and result rank 0. This is not an expansion (1 > 0).}}
  "memref.expand_shape"(%0) <{reassociation = [], static_output_shape = array<i64>}> : (memref<4xf32>) -> memref<f32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'memref.expand_shape' op reassociation index 1 is out of bounds}}
  "memref.expand_shape"(%0) <{reassociation = [[0, 1]], static_output_shape = array<i64>}> : (memref<4xf32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'memref.expand_shape' op invalid output shape provided at pos 0}}
  "memref.expand_shape"(%0) <{reassociation = [[0]], static_output_shape = array<i64: 0>}> : (memref<4xf32>) -> memref<4xf32>
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{'memref.expand_shape' op rank 0 memrefs can only be extended/collapsed with/from ones}}
  "memref.expand_shape"(%0) <{reassociation = [], static_output_shape = array<i64>}> : (memref<f32>) -> memref<4xf32>
  return
}
