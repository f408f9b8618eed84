// RUN: opt %s --reconcile-unrealized-casts | FileCheck %s
// LLVM 22: may leave casts that cancel out round one of several values.

// CHECK-LABEL: func.func @round_trip(
// CHECK-NEXT:    return %arg0, %arg1
func.func @round_trip(%a: i32, %b: f32) -> (i32, f32) {
  %0 = builtin.unrealized_conversion_cast %a, %b : i32, f32 to i64
  %1 = builtin.unrealized_conversion_cast %0 : i64 to index
  %2:2 = builtin.unrealized_conversion_cast %1 : index to i32, f32
  %unused = builtin.unrealized_conversion_cast %1 : index to i1
  return %2#0, %2#1 : i32, f32
}

// CHECK-LABEL: func.func @still_needed(
// CHECK-NEXT:    %[[CAST:.+]] = builtin.unrealized_conversion_cast %arg0 : i64 to index
// CHECK-NEXT:    return %[[CAST]], %arg0
func.func @still_needed(%a: i64) -> (index, i64) {
  %0 = builtin.unrealized_conversion_cast %a : i64 to index
  %1 = builtin.unrealized_conversion_cast %0 : index to i64
  return %0, %1 : index, i64
}

// CHECK-LABEL: func.func @round_a_pair(
// CHECK-NEXT:    return %arg0
func.func @round_a_pair(%a: i64, %b: f32) -> i64 {
  %0 = builtin.unrealized_conversion_cast %a : i64 to index
  %1 = builtin.unrealized_conversion_cast %0, %b : index, f32 to i128
  %2:2 = builtin.unrealized_conversion_cast %1 : i128 to index, f32
  %3 = builtin.unrealized_conversion_cast %2#0 : index to i64
  return %3 : i64
}

// CHECK-LABEL: module @cycle {
// CHECK-NEXT:  }
module @cycle {
  %0 = builtin.unrealized_conversion_cast %1 : i1 to i2
  %1 = builtin.unrealized_conversion_cast %0 : i2 to i1
}
