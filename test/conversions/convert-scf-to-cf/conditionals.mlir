// RUN: opt %s --convert-scf-to-cf | FileCheck %s --check-prefixes=CHECK,LATE
// RUN: opt %s --convert-scf-to-cf=allow-pattern-rollback=false | FileCheck %s --check-prefixes=CHECK,EARLY

// A negated condition swaps the branches.
// CHECK-LABEL: func.func @if(
// CHECK:         cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    cf.br ^bb3(%arg2 : f32)
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    cf.br ^bb3(%arg1 : f32)
// CHECK-NEXT:  ^bb3(%[[R:[0-9]+]]: f32):
// CHECK-NEXT:    cf.br ^bb4
// CHECK-NEXT:  ^bb4:
// CHECK-NEXT:    return %[[R]]
func.func @if(%c: i1, %x: f32, %y: f32) -> f32 {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %r = scf.if %not -> f32 {
    scf.yield %x : f32
  } else {
    scf.yield %y : f32
  }
  return %r : f32
}

// CHECK-LABEL: func.func @no_else(
// CHECK-NEXT:    cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    cf.br ^bb2
func.func @no_else(%c: i1) {
  scf.if %c {
  }
  return
}

// Without rollback, the `if` sees through the loop that was lowered before it.
// CHECK-LABEL: func.func @negated_in_loop(
// CHECK:         %[[NOT:.+]] = arith.xori
// CHECK:       ^bb3:
// LATE-NEXT:     cf.cond_br %[[NOT]], ^bb4, ^bb5
// EARLY-NEXT:    cf.cond_br %arg0, ^bb4, ^bb5
func.func @negated_in_loop(%c: i1) {
  %true = arith.constant true
  %r = scf.while : () -> i1 {
    %not = arith.xori %c, %true : i1
    scf.condition(%c) %not : i1
  } do {
  ^bb0(%unused: i1):
    scf.yield
  }
  scf.if %r {
  } else {
  }
  return
}

// CHECK-LABEL: func.func @execute_region(
// CHECK-NEXT:    cf.br ^bb1
// CHECK:         cf.br ^bb4(%arg1 : f32)
// CHECK:         cf.br ^bb4(%arg2 : f32)
// CHECK-NEXT:  ^bb4(%[[R:[0-9]+]]: f32):
// CHECK-NEXT:    return %[[R]]
func.func @execute_region(%c: i1, %x: f32, %y: f32) -> f32 {
  %r = scf.execute_region -> f32 {
    cf.cond_br %c, ^first, ^second
  ^first:
    scf.yield %x : f32
  ^second:
    scf.yield %y : f32
  }
  return %r : f32
}

// CHECK-LABEL: func.func @switch(
// CHECK-NEXT:    %[[FLAG:.+]] = arith.index_cast %arg0 : index to i32
// CHECK-NEXT:    cf.switch %[[FLAG]] : i32, [
// CHECK-NEXT:      default: ^bb2,
// CHECK-NEXT:      7: ^bb1
// CHECK:         cf.br ^bb3(%arg1 : f32)
// CHECK:         cf.br ^bb3(%arg2 : f32)
func.func @switch(%i: index, %x: f32, %y: f32) -> f32 {
  %r = scf.index_switch %i -> f32
  case 7 {
    scf.yield %x : f32
  }
  default {
    scf.yield %y : f32
  }
  return %r : f32
}
