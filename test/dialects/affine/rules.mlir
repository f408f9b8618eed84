// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{'affine.apply' op operand count and affine map dimension and symbol count must match}}
  "affine.apply"() <{map = affine_map<(d0) -> (d0)>}> : () -> index
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.apply' op mapping must produce one value}}
  "affine.apply"() <{map = affine_map<() -> ()>}> : () -> index
  return
}

// -----

func.func @f() {
  affine.for %k = 0 to 4 {
    // expected-error @below {{dimensional operand cannot be used as a symbol}}
    affine.apply affine_map<()[s] -> (s)>()[%k]
  }
  return
}

// -----

func.func @f(%0: index) {
  // expected-error @below {{'affine.delinearize_index' op should return an index for each basis element and up to one extra index}}
  "affine.delinearize_index"(%0) <{static_basis = array<i64: 0>}> : (index) -> ()
  return
}

// -----

func.func @f(%0: index, %1: index) {
  // expected-error @below {{'affine.delinearize_index' op mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry) -- this can only happen due to an incorrect fold/rewrite}}
  "affine.delinearize_index"(%0, %1) <{static_basis = array<i64>}> : (index, index) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.linearize_index' op should be passed a basis element for each index except possibly the first}}
  "affine.linearize_index"() <{static_basis = array<i64: 0>, operandSegmentSizes = array<i32: 0, 0>}> : () -> index
  return
}

// -----

func.func @f(%0: index) {
  // expected-error @below {{'affine.linearize_index' op mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry) -- this can only happen due to an incorrect fold/rewrite}}
  "affine.linearize_index"(%0) <{static_basis = array<i64>, operandSegmentSizes = array<i32: 0, 1>}> : (index) -> index
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.for' op expected upper bound map to have at least one result}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> ()>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%b0: index):
    "affine.yield"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.for' op expected lower bound map to have at least one result}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> ()>, upperBoundMap = affine_map<(d0) -> (d0)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%b0: index):
    "affine.yield"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.for' op different number of inits and region iter_args: 0 != 1}}
  "affine.for"() <{lowerBoundMap = affine_map<(d0) -> (d0)>, upperBoundMap = affine_map<(d0) -> (d0)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%b0: index, %b1: f32):
    "affine.yield"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'affine.if' op operand cannot be used as a dimension id}}
  "affine.if"(%0) <{condition = affine_set<(d0) : (d0 >= 0)>}> ({
    "affine.yield"() : () -> ()
  }, {
    "affine.yield"() : () -> ()
  }) : (i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.if' op operand count and condition integer set dimension and symbol count must match}}
  "affine.if"() <{condition = affine_set<(d0) : (d0 >= 0)>}> ({
    "affine.yield"() : () -> ()
  }, {
    "affine.yield"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.parallel' op expected upper bounds map to have 1 results}}
  "affine.parallel"() <{reductions = [], lowerBoundsMap = affine_map<(d0) -> (d0)>, lowerBoundsGroups = dense<1> : vector<1xi32>, upperBoundsMap = affine_map<() -> ()>, upperBoundsGroups = dense<1> : vector<1xi32>, steps = [1]}> ({
  ^bb0(%b0: f32):
    "affine.yield"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.parallel' op expected lower bounds map to have 1 results}}
  "affine.parallel"() <{reductions = [], lowerBoundsMap = affine_map<() -> ()>, lowerBoundsGroups = dense<1> : vector<1xi32>, upperBoundsMap = affine_map<(d0) -> (d0)>, upperBoundsGroups = dense<1> : vector<1xi32>, steps = [1]}> ({
  ^bb0(%b0: f32):
    "affine.yield"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.parallel' op a reduction must be specified for each output}}
  "affine.parallel"() <{reductions = [1], lowerBoundsMap = affine_map<(d0) -> (d0)>, lowerBoundsGroups = dense<1> : vector<1xi32>, upperBoundsMap = affine_map<(d0) -> (d0)>, upperBoundsGroups = dense<1> : vector<1xi32>, steps = [1]}> ({
  ^bb0(%b0: i32):
    "affine.yield"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.yield' op only terminates affine.if/for/parallel regions}}
  "affine.yield"() : () -> ()
}

// -----

func.func @f() {
  "affine.for"() <{lowerBoundMap = affine_map<(d0) -> (d0)>, upperBoundMap = affine_map<(d0) -> (d0)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
    // expected-error @below {{'affine.yield' op parent of yield must have same number of results as the yield operands}}
    "affine.yield"() : () -> ()
  }) : () -> i32
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'affine.load' op result type must match element type of memref}}
  "affine.load"(%0) <{map = affine_map<(d0) -> (d0)>}> : (memref<4xf32>) -> i32
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'affine.load' op affine map num results must equal memref rank}}
  "affine.load"(%0) <{map = affine_map<() -> ()>}> : (memref<4xf32>) -> f32
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'affine.load' op expects as many subscripts as affine map inputs}}
  "affine.load"(%0) <{map = affine_map<(d0) -> (d0)>}> : (memref<4xf32>) -> f32
  return
}

// -----

func.func @f(%0: i32, %1: memref<4xf32>) {
  // expected-error @below {{'affine.store' op value to store must have the same type as memref element type}}
  "affine.store"(%0, %1) <{map = affine_map<(d0) -> (d0)>}> : (i32, memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: f32, %1: memref<4xf32>) {
  // expected-error @below {{'affine.store' op affine map num results must equal memref rank}}
  "affine.store"(%0, %1) <{map = affine_map<() -> ()>}> : (f32, memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: f32, %1: memref<4xf32>) {
  // expected-error @below {{'affine.store' op expects as many subscripts as affine map inputs}}
  "affine.store"(%0, %1) <{map = affine_map<(d0) -> (d0)>}> : (f32, memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'affine.vector_load' op affine map num results must equal memref rank}}
  "affine.vector_load"(%0) <{map = affine_map<() -> ()>}> : (memref<4xf32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'affine.vector_load' op expects as many subscripts as affine map inputs}}
  "affine.vector_load"(%0) <{map = affine_map<(d0) -> (d0)>}> : (memref<4xf32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{'affine.vector_load' op requires memref and vector types of the same elemental type}}
  "affine.vector_load"(%0) <{map = affine_map<() -> ()>}> : (memref<f32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: memref<4xf32>) {
  // expected-error @below {{'affine.vector_store' op affine map num results must equal memref rank}}
  "affine.vector_store"(%0, %1) <{map = affine_map<() -> ()>}> : (vector<4xi32>, memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: memref<4xf32>) {
  // expected-error @below {{'affine.vector_store' op expects as many subscripts as affine map inputs}}
  "affine.vector_store"(%0, %1) <{map = affine_map<(d0) -> (d0)>}> : (vector<4xi32>, memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: memref<f32>) {
  // expected-error @below {{'affine.vector_store' op requires memref and vector types of the same elemental type}}
  "affine.vector_store"(%0, %1) <{map = affine_map<() -> ()>}> : (vector<4xi32>, memref<f32>) -> ()
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'affine.prefetch' op affine.prefetch affine map num results must equal memref rank}}
  "affine.prefetch"(%0) <{map = affine_map<() -> ()>, isWrite = true, localityHint = 1 : i32, isDataCache = true}> : (memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'affine.prefetch' op too few operands}}
  "affine.prefetch"(%0) <{map = affine_map<(d0) -> (d0)>, isWrite = true, localityHint = 1 : i32, isDataCache = true}> : (memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  scf.for %k = %n to %n step %n {
    // expected-error @below {{'affine.prefetch' op index must be a valid dimension or symbol identifier}}
    affine.prefetch %m[%k], read, locality<1>, data : memref<4xf32>
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  scf.for %k = %n to %n step %n {
    // expected-error @below {{'affine.dma_start' op src index must be a valid dimension or symbol identifier}}
    affine.dma_start %m[%k], %m[0], %m[0], %n : memref<4xf32>, memref<4xf32>, memref<4xf32>
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  scf.for %k = %n to %n step %n {
    // expected-error @below {{'affine.dma_wait' op index must be a valid dimension or symbol identifier}}
    affine.dma_wait %m[%k], %n : memref<4xf32>
  }
  return
}
