// RUN: opt %s --cse --allow-unregistered-dialect | FileCheck %s

// Commutative operands may be swapped; flags and other operands may not differ.
// CHECK-LABEL: func.func @equivalence(%arg0: i32, %arg1: i32) -> (i32, i32, i32, i32, i32) {
// CHECK-NEXT:    %0 = arith.addi %arg0, %arg1 : i32
// CHECK-NEXT:    %1 = arith.addi %arg0, %arg1 overflow<nsw> : i32
// CHECK-NEXT:    %2 = arith.subi %arg0, %arg1 : i32
// CHECK-NEXT:    %3 = arith.subi %arg1, %arg0 : i32
// CHECK-NEXT:    return %0, %0, %1, %2, %3 : i32, i32, i32, i32, i32
// CHECK-NEXT:  }
func.func @equivalence(%a: i32, %b: i32) -> (i32, i32, i32, i32, i32) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.addi %b, %a : i32
  %2 = arith.addi %a, %b overflow<nsw> : i32
  %3 = arith.subi %a, %b : i32
  %4 = arith.subi %b, %a : i32
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i32
}

// An op stands for those that it dominates, and not for those in a sibling block.
// CHECK-LABEL: func.func @dominance(%arg0: i1, %arg1: i32) -> (i32, i32) {
// CHECK-NEXT:    %0 = arith.muli %arg1, %arg1 : i32
// CHECK-NEXT:    cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT:  ^bb1:  // pred: ^bb0
// CHECK-NEXT:    %1 = arith.xori %0, %arg1 : i32
// CHECK-NEXT:    return %0, %1 : i32, i32
// CHECK-NEXT:  ^bb2:  // pred: ^bb0
// CHECK-NEXT:    %2 = arith.xori %0, %arg1 : i32
// CHECK-NEXT:    return %0, %2 : i32, i32
// CHECK-NEXT:  }
func.func @dominance(%c: i1, %a: i32) -> (i32, i32) {
  %0 = arith.muli %a, %a : i32
  cf.cond_br %c, ^left, ^right
^left:
  %1 = arith.muli %a, %a : i32
  %2 = arith.xori %1, %a : i32
  return %1, %2 : i32, i32
^right:
  %3 = arith.xori %0, %a : i32
  return %0, %3 : i32, i32
}

// An unused op goes, but one that only it used stays.
// CHECK-LABEL: func.func @unused(%arg0: i32) {
// CHECK-NEXT:    %0 = arith.muli %arg0, %arg0 : i32
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @unused(%a: i32) {
  %0 = arith.muli %a, %a : i32
  %1 = arith.addi %0, %0 : i32
  return
}

// Unknown ops are neither merged nor erased, and nothing is shared with their regions.
// CHECK-LABEL: func.func @unknown() {
// CHECK-NEXT:    %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT:    %0 = "demo.next"(%c1_i32) : (i32) -> i32
// CHECK-NEXT:    %1 = "demo.next"(%c1_i32) : (i32) -> i32
// CHECK-NEXT:    "demo.scope"() ({
// CHECK-NEXT:      %c1_i32_0 = arith.constant 1 : i32
// CHECK-NEXT:      "demo.use"(%c1_i32_0) : (i32) -> ()
// CHECK-NEXT:    }) : () -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @unknown() {
  %0 = arith.constant 1 : i32
  %1 = "demo.next"(%0) : (i32) -> i32
  %2 = "demo.next"(%0) : (i32) -> i32
  "demo.scope"() ({
    %3 = arith.constant 1 : i32
    "demo.use"(%3) : (i32) -> ()
  }) : () -> ()
  return
}

// Regions are equal up to the order of a commutative op's operands, wherever they stand; other wiring makes them differ.
// CHECK-LABEL: func.func @commuted_regions(
// CHECK:       %[[FIRST:.*]] = scf.if
// CHECK:       %[[OTHER:.*]] = scf.if
// CHECK:       scf.for
// CHECK-NEXT:    func.call @three(%[[FIRST]], %[[OTHER]], %[[FIRST]])
func.func private @three(i32, i32, i32)
func.func @commuted_regions(%c: i1, %a: i32, %b: i32, %n: index) {
  %first = scf.if %c -> i32 {
    %0 = arith.subi %a, %b : i32
    %1 = arith.addi %0, %a : i32
    scf.yield %1 : i32
  } else {
    scf.yield %a : i32
  }
  %other = scf.if %c -> i32 {
    %0 = arith.subi %b, %a : i32
    %1 = arith.addi %0, %a : i32
    scf.yield %1 : i32
  } else {
    scf.yield %a : i32
  }
  scf.for %i = %n to %n step %n {
    %again = scf.if %c -> i32 {
      %0 = arith.subi %a, %b : i32
      %1 = arith.addi %a, %0 : i32
      scf.yield %1 : i32
    } else {
      scf.yield %a : i32
    }
    func.call @three(%first, %other, %again) : (i32, i32, i32) -> ()
  }
  return
}
