// RUN: opt %s --split-input-file --canonicalize --allow-unregistered-dialect | FileCheck %s

// A negated condition swaps the branches, and each branch knows the condition.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i1) {
// CHECK-NEXT:   %true = arith.constant true
// CHECK-NEXT:   %false = arith.constant false
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     "t.yes"(%true) : (i1) -> ()
// CHECK-NEXT:   } else {
// CHECK-NEXT:     "t.no"(%false) : (i1) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @f(%c: i1) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %not {
    "t.no"(%c) : (i1) -> ()
  } else {
    "t.yes"(%c) : (i1) -> ()
  }
  return
}

// -----

// Neighbours with the same or the opposite condition become one.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i1) -> i32 {
// CHECK-NEXT:   %0 = scf.if %arg0 -> (i32) {
// CHECK-NEXT:     %1 = "t.a"() : () -> i32
// CHECK-NEXT:     "t.yes"(%1) : (i32) -> ()
// CHECK-NEXT:     scf.yield %1 : i32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     %1 = "t.b"() : () -> i32
// CHECK-NEXT:     "t.no"(%1) : (i32) -> ()
// CHECK-NEXT:     scf.yield %1 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0 : i32
// CHECK-NEXT: }
func.func @f(%c: i1) -> i32 {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %x = scf.if %c -> i32 {
    %a = "t.a"() : () -> i32
    scf.yield %a : i32
  } else {
    %b = "t.b"() : () -> i32
    scf.yield %b : i32
  }
  scf.if %c {
    "t.yes"(%x) : (i32) -> ()
  }
  scf.if %not {
    "t.no"(%x) : (i32) -> ()
  }
  return %x : i32
}

// -----

// An if that holds only another tests both conditions.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i1, %arg1: i1, %arg2: i32, %arg3: i32) -> (i32, i32) {
// CHECK-NEXT:   %0 = arith.andi %arg0, %arg1 : i1
// CHECK-NEXT:   %1 = arith.select %arg0, %arg2, %arg3 : i32
// CHECK-NEXT:   %2 = scf.if %0 -> (i32) {
// CHECK-NEXT:     %3 = "t.x"() : () -> i32
// CHECK-NEXT:     scf.yield %3 : i32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %arg2 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %2, %1 : i32, i32
// CHECK-NEXT: }
func.func @f(%c: i1, %d: i1, %a: i32, %b: i32) -> (i32, i32) {
  %r:2 = scf.if %c -> (i32, i32) {
    %inner = scf.if %d -> i32 {
      %x = "t.x"() : () -> i32
      scf.yield %x : i32
    } else {
      scf.yield %a : i32
    }
    scf.yield %inner, %a : i32, i32
  } else {
    scf.yield %a, %b : i32, i32
  }
  return %r#0, %r#1 : i32, i32
}

// -----

// Values from outside are selected, unused results go, and so does an empty else.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i1, %arg1: i32, %arg2: i32) -> (i32, i32) {
// CHECK-NEXT:   %0 = arith.select %arg0, %arg1, %arg2 : i32
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     %1 = "t.x"() : () -> i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0, %arg1 : i32, i32
// CHECK-NEXT: }
func.func @f(%c: i1, %a: i32, %b: i32) -> (i32, i32) {
  %r:3 = scf.if %c -> (i32, i32, i32) {
    %x = "t.x"() : () -> i32
    scf.yield %a, %a, %x : i32, i32, i32
  } else {
    scf.yield %b, %a, %a : i32, i32, i32
  }
  return %r#0, %r#1 : i32, i32
}

// -----

// Results that are true and false are the condition, or its opposite.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i1) -> (i1, i1) {
// CHECK-NEXT:   %true = arith.constant true
// CHECK-NEXT:   %0 = arith.xori %arg0, %true : i1
// CHECK-NEXT:   return %arg0, %0 : i1, i1
// CHECK-NEXT: }
func.func @f(%c: i1) -> (i1, i1) {
  %r:2 = scf.if %c -> (i1, i1) {
    %false = arith.constant false
    scf.yield %c, %false : i1, i1
  } else {
    %true = arith.constant true
    scf.yield %c, %true : i1, i1
  }
  return %r#0, %r#1 : i1, i1
}

// -----

// A constant picks a branch or a case.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f() {
// CHECK-NEXT:   "t.two"() : () -> ()
// CHECK-NEXT:   "t.always"() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @f() {
  %false = arith.constant false
  %two = arith.constant 2 : index
  scf.if %false {
    "t.never"() : () -> ()
  }
  scf.index_switch %two
  case 2 {
    "t.two"() : () -> ()
    scf.yield
  }
  default {
    "t.other"() : () -> ()
  }
  scf.if %false {
    "t.never"() : () -> ()
  } else {
    "t.always"() : () -> ()
  }
  return
}

// -----

// The blocks of an execute_region join those of the function, unless it says no_inline.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i1, %arg1: i32) -> (i32, i32) {
// CHECK-NEXT:   %0 = "t.x"() : () -> i32
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : i32)
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   "t.yes"() : () -> ()
// CHECK-NEXT:   cf.br ^bb2(%0 : i32)
// CHECK-NEXT: ^bb2(%1: i32):
// CHECK-NEXT:   scf.execute_region no_inline {
// CHECK-NEXT:     "t.kept"() : () -> ()
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   return %1, %arg1 : i32, i32
// CHECK-NEXT: }
func.func @f(%c: i1, %a: i32) -> (i32, i32) {
  %one = scf.execute_region -> i32 {
    %x = "t.x"() : () -> i32
    scf.yield %x : i32
  }
  %two = scf.execute_region -> i32 {
    cf.cond_br %c, ^yes, ^no
  ^yes:
    "t.yes"() : () -> ()
    scf.yield %one : i32
  ^no:
    scf.yield %a : i32
  }
  %kept = scf.execute_region -> i32 no_inline {
    "t.kept"() : () -> ()
    scf.yield %a : i32
  }
  return %two, %kept : i32, i32
}
