// RUN: opt %s --dialect-file=%S/Inputs/in-place.ops --canonicalize=test-convergence | FileCheck %s

// A fold that changes its op keeps the other properties and attributes, and `var` matches no constant.
// CHECK-LABEL: @in_place(
// CHECK-NEXT: %[[ONE:.*]] = arith.constant 1
// CHECK-NEXT: d.less %arg0, %[[ONE]] reversed {note, width = 8 : i64}
// CHECK-NEXT: d.less %arg0, %[[ONE]]{{$}}
// CHECK-NEXT: d.less %[[ONE]], %[[ONE]]{{$}}
func.func @in_place(%x: i32) -> (i1, i1, i1) {
  %one = arith.constant 1 : i32
  %0 = d.less %one, %x {note, width = 8}
  %1 = d.less %one, %x reversed
  %2 = d.less %one, %one
  return %0, %1, %2 : i1, i1, i1
}

// CHECK-LABEL: @unused_result(
// CHECK-NEXT: arith.remsi %arg0, %arg1
// CHECK-NEXT: d.divide %arg1, %arg0
func.func @unused_result(%x: i32, %y: i32) -> (i32, i32) {
  %0:2 = d.divide %x, %y
  %1:2 = d.divide %y, %x
  return %0#1, %1#0 : i32, i32
}
