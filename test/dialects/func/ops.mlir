// RUN: opt %s --verify-roundtrip | FileCheck %s

// CHECK: func.func private @pair(i32 {demo.in}) -> (i32, f32 {demo.out}) attributes {no_inline}
func.func private @pair(i32 {demo.in}) -> (i32, f32 {demo.out}) attributes {no_inline}

// The prefix is dropped only directly inside a function.
// CHECK:      %f = constant @pair : (i32) -> (i32, f32)
// CHECK-NEXT: %0:2 = call_indirect %f(%arg0) : (i32) -> (i32, f32)
// CHECK:      func.call @pair(%0#0)
// CHECK:      return %0#1 : f32
func.func @calls(%x: i32, %c: i1) -> f32 {
  %pointer = func.constant @pair : (i32) -> (i32, f32)
  %a, %b = func.call_indirect %pointer(%x) : (i32) -> (i32, f32)
  scf.if %c {
    func.call @pair(%a) : (i32) -> (i32, f32)
  }
  func.return %b : f32
}
