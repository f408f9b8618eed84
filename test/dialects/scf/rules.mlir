// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @f(%0: i32, %1: i32, %2: i32) {
  // expected-error @below {{'scf.for' op mismatch in number of loop-carried values and defined values}}
  "scf.for"(%0, %1, %2) ({
    "scf.yield"() : () -> ()
  }) : (i32, i32, i32) -> i32
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: i32) {
  // expected-error @below {{'scf.for' op different number of inits and region iter_args: 0 != 1}}
  "scf.for"(%0, %1, %2) ({
  ^bb0(%b0: f32, %b1: i32):
    "scf.yield"() : () -> ()
  }) : (i32, i32, i32) -> ()
  return
}

// -----

func.func @f(%0: i1) {
  // expected-error @below {{'scf.if' op along control flow edge from Operation scf.yield to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  "scf.if"(%0) ({
    // expected-note @below {{region branch point}}
    "scf.yield"() : () -> ()
  }, {
    "scf.yield"() : () -> ()
  }) : (i1) -> i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{'scf.while' op expects the 'before' region to terminate with 'scf.condition'}}
  "scf.while"() ({
    // expected-note @below {{terminator here}}
    "demo.end"() : () -> ()
  }, {
    "demo.end"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%c: i1, %x: f32) {
  // expected-error @below {{'scf.while' op along control flow edge from Operation scf.yield to Region #0: region branch point has 1 operands, but region successor needs 0 inputs}}
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    // expected-note @below {{region branch point}}
    scf.yield %x : f32
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'scf.execute_region' op region needs to have at least one block}}
  "scf.execute_region"() ({}) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'scf.execute_region' op region cannot have any arguments}}
  "scf.execute_region"() ({
  ^bb0(%b0: f32):
    "demo.end"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%0: index) {
  // expected-error @below {{'scf.index_switch' op has 1 case regions but 0 case values}}
  "scf.index_switch"(%0) <{cases = array<i64>}> ({
    "scf.yield"() : () -> ()
  }, {
    "scf.yield"() : () -> ()
  }) : (index) -> ()
  return
}

// -----

func.func @f(%0: index) {
  // expected-error @below {{'scf.index_switch' op expected each region to return 1 values, but default region returns 0}}
  "scf.index_switch"(%0) <{cases = array<i64: 0>}> ({
    // expected-note @below {{see yield operation here}}
    "scf.yield"() : () -> ()
  }, {
    "scf.yield"() : () -> ()
  }) : (index) -> i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{'scf.parallel' op needs at least one tuple element for lowerBound, upperBound and step}}
  "scf.parallel"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({
    "scf.reduce"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%0: index) {
  // expected-error @below {{'scf.parallel' op expects the same number of induction variables: 0 as bound and step values: 1}}
  "scf.parallel"(%0) <{operandSegmentSizes = array<i32: 0, 0, 1, 0>}> ({
    "scf.reduce"() : () -> ()
  }) : (index) -> ()
  return
}

// -----

func.func @f(%0: index) {
  // expected-error @below {{'scf.parallel' op expects number of results: 1 to be the same as number of reductions: 0}}
  "scf.parallel"(%0) <{operandSegmentSizes = array<i32: 0, 0, 1, 0>}> ({
  ^bb0(%b0: index):
    "scf.reduce"() : () -> ()
  }) : (index) -> i32
  return
}

// -----

func.func @f(%0: index, %1: index) {
  // expected-error @below {{'scf.parallel' op expects arguments for the induction variable to be of index type}}
  "scf.parallel"(%0, %1) <{operandSegmentSizes = array<i32: 0, 0, 2, 0>}> ({
  ^bb0(%b0: i32, %b1: index):
    "scf.reduce"() : () -> ()
  }) : (index, index) -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  scf.parallel (%k) = (%n) to (%n) step (%n) init (%x) -> f32 {
    // expected-error @below {{'scf.reduce' op expected two block arguments with type 'f32' in the 0-th reduction region}}
    scf.reduce(%x : f32) {
    ^bb0(%a: f32):
      scf.reduce.return %a : f32
    }
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %i: i32) {
  scf.parallel (%k) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      // expected-error @below {{'scf.reduce.return' op must have type 'f32' (the type of the reduction inputs)}}
      scf.reduce.return %i : i32
    }
  }
  return
}

// -----

func.func @f(%0: tensor<4xf32>) {
  // expected-error @below {{'scf.forall' op produces 0 results, but has only 1 outputs}}
  "scf.forall"(%0) <{staticLowerBound = array<i64>, staticUpperBound = array<i64>, staticStep = array<i64>, operandSegmentSizes = array<i32: 0, 0, 0, 1>}> ({
    "scf.forall.in_parallel"() : () -> ()
  }) : (tensor<4xf32>) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'scf.forall' op region expects 1 arguments}}
  "scf.forall"() <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64>, staticStep = array<i64>, operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({
    "scf.forall.in_parallel"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected 0 step values, got 1}}
  "scf.forall"() <{staticLowerBound = array<i64>, staticUpperBound = array<i64>, staticStep = array<i64: 0>, operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({
    "scf.forall.in_parallel"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected 0 upper bound values, got 1}}
  "scf.forall"() <{staticLowerBound = array<i64>, staticUpperBound = array<i64: 0>, staticStep = array<i64>, operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({
    "scf.forall.in_parallel"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%0: index) {
  // expected-error @below {{expected 0 dynamic step values}}
  "scf.forall"(%0) <{staticLowerBound = array<i64>, staticUpperBound = array<i64>, staticStep = array<i64>, operandSegmentSizes = array<i32: 0, 0, 1, 0>}> ({
    "scf.forall.in_parallel"() : () -> ()
  }) : (index) -> ()
  return
}

// -----

func.func @f() {
  scf.forall (%k) in (4) {
    // expected-error @below {{'scf.forall.in_parallel' op expected only ParallelCombiningOpInterface ops}}
    scf.forall.in_parallel {
      arith.constant 1 : i32
    }
  }
  return
}
