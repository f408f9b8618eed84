// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%n: index, %x: f32) {
  // expected-error @below {{mismatch in number of loop-carried values and defined values}}
  scf.for %i = %n to %n step %n iter_args(%a = %x) -> (f32, f32) {
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @below {{0-th region iter_arg and 0-th yielded value have different type: 'f32' != 'index'}}
  scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
    scf.yield %n : index
  }
  return
}

// -----

func.func @f(%c: i1, %x: f32) {
  // expected-error @below {{must have an else block if defining values}}
  scf.if %c -> f32 {
    scf.yield %x : f32
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{along control flow edge from Operation scf.yield to parent: successor operand type #0 'f32' should match successor input type #0 'i32'}}
  scf.execute_region -> i32 {
    // expected-note @below {{region branch point}}
    scf.yield %x : f32
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{has duplicate case value: 1}}
  scf.index_switch %n
  case 1 { scf.yield }
  case 1 { scf.yield }
  default {}
  return
}

// -----

func.func @f(%n: index) {
  %zero = arith.constant 0 : index
  // expected-error @below {{constant step operand must be positive}}
  scf.parallel (%i) = (%n) to (%n) step (%zero) {
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{mapping attribute size must match op rank}}
  scf.forall (%i, %j) in (2, 2) {
  } {mapping = [#gpu.thread<x>]}
  return
}
