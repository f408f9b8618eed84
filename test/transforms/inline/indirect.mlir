// A call that a clean-up makes direct may be inlined before its callee's turn. As in LLVM, it then brings the callee's body as it
// was written.
// RUN: opt %s --split-input-file --inline | FileCheck %s --check-prefixes=CHECK,ALL
// RUN: opt %s --split-input-file --inline=max-iterations=1 | FileCheck %s --check-prefixes=CHECK,ONE

// CHECK-LABEL: func.func @first
// ALL-NEXT: arith.addf
// ONE-NEXT: arith.constant 1.0
// ONE-NEXT: arith.mulf
// ONE-NEXT: arith.addf
// CHECK: func.func @second
// CHECK-NEXT: arith.addf
func.func @first(%x: f32) -> f32 {
  %f = constant @second : (f32) -> f32
  %y = call_indirect %f(%x) : (f32) -> f32
  return %y : f32
}
func.func @second(%x: f32) -> f32 {
  %one = arith.constant 1.0 : f32
  %y = arith.mulf %x, %one : f32
  %z = arith.addf %y, %x : f32
  return %z : f32
}

// -----

// The same holds for what that callee calls.
// CHECK-LABEL: func.func @outer
// ALL-NEXT: return
// ONE-NEXT: arith.constant 1.0
// CHECK: func.func @middle
// CHECK-NEXT: return
// CHECK: func.func @inner
func.func @outer(%x: f32) -> f32 {
  %f = constant @middle : (f32) -> f32
  %y = call_indirect %f(%x) : (f32) -> f32
  return %y : f32
}
func.func @middle(%x: f32) -> f32 {
  %y = call @inner(%x) : (f32) -> f32
  return %y : f32
}
func.func @inner(%x: f32) -> f32 {
  %one = arith.constant 1.0 : f32
  %y = arith.mulf %x, %one : f32
  return %y : f32
}
