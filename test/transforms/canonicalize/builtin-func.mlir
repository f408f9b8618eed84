// RUN: opt %s --split-input-file --canonicalize | FileCheck %s

// A cast to the same types goes, and so does one back. One of only some results stays.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i32, %arg1: f32) -> (i32, i32, f32, i32) {
// CHECK-NEXT:   %0:2 = builtin.unrealized_conversion_cast %arg0, %arg1 : i32, f32 to i64, f64
// CHECK-NEXT:   %1 = builtin.unrealized_conversion_cast %0#0 : i64 to i32
// CHECK-NEXT:   return %arg0, %arg0, %arg1, %1 : i32, i32, f32, i32
// CHECK-NEXT: }
func.func @f(%a: i32, %b: f32) -> (i32, i32, f32, i32) {
  %same = builtin.unrealized_conversion_cast %a : i32 to i32
  %there:2 = builtin.unrealized_conversion_cast %a, %b : i32, f32 to i64, f64
  %back:2 = builtin.unrealized_conversion_cast %there#0, %there#1 : i64, f64 to i32, f32
  %part = builtin.unrealized_conversion_cast %there#0 : i64 to i32
  return %same, %back#0, %back#1, %part : i32, i32, f32, i32
}

// -----

// A call of a known function is direct.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i32) -> i32 {
// CHECK-NEXT:   %0 = call @f(%arg0) : (i32) -> i32
// CHECK-NEXT:   return %0 : i32
// CHECK-NEXT: }
func.func @f(%a: i32) -> i32 {
  %f = constant @f : (i32) -> i32
  %r = call_indirect %f(%a) : (i32) -> i32
  return %r : i32
}
