// RUN: opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// A chain of dead ops goes whole; an op with unknown effects stays.
// CHECK-LABEL: func.func @dead(%arg0: i32) {
// CHECK-NEXT:    %0 = "demo.next"() : () -> i32
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @dead(%a: i32) {
  %0 = arith.muli %a, %a : i32
  %1 = arith.addi %0, %a : i32
  %2 = "demo.next"() : () -> i32
  return
}

// CHECK-LABEL: func.func @unreachable() {
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @unreachable() {
  return
^loop:
  "demo.next"() : () -> ()
  cf.br ^loop
}

// Constants at the top keep their order, and the others go in front of them, reversed. None leaves an unknown op.
// CHECK-LABEL: func.func @constants() {
// CHECK-NEXT:    %c3_i8 = arith.constant 3 : i8
// CHECK-NEXT:    %c2_i8 = arith.constant 2 : i8
// CHECK-NEXT:    %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT:    %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT:    "demo.use"(%c0_i8, %c1_i8) : (i8, i8) -> ()
// CHECK-NEXT:    "demo.scope"(%c2_i8, %c3_i8, %c1_i8) ({
// CHECK-NEXT:      %c1_i8_0 = arith.constant 1 : i8
// CHECK-NEXT:      "demo.use"(%c1_i8_0) : (i8) -> ()
// CHECK-NEXT:    }) : (i8, i8, i8) -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @constants() {
  %0 = arith.constant 0 : i8
  %1 = arith.constant 1 : i8
  "demo.use"(%0, %1) : (i8, i8) -> ()
  %2 = arith.constant 2 : i8
  %3 = arith.constant 3 : i8
  %again = arith.constant 1 : i8
  "demo.scope"(%2, %3, %again) ({
    %inside = arith.constant 1 : i8
    "demo.use"(%inside) : (i8) -> ()
  }) : (i8, i8, i8) -> ()
  return
}

// Constants of one dialect merge by value, whichever op gives it.
// CHECK-LABEL: func.func @zeros() {
// CHECK-NEXT:    %0 = llvm.mlir.zero : i32
// CHECK-NEXT:    %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT:    %1 = llvm.mlir.undef : i32
// CHECK-NEXT:    "demo.use"(%0, %0, %c0_i32, %1) : (i32, i32, i32, i32) -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @zeros() {
  %0 = llvm.mlir.zero : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = arith.constant 0 : i32
  %3 = llvm.mlir.undef : i32
  "demo.use"(%0, %1, %2, %3) : (i32, i32, i32, i32) -> ()
  return
}
