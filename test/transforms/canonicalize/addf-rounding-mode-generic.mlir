// Newer LLVM gives addf a rounding mode. In generic form it must be kept, not dropped before a fold.
// LLVM 22: drops it, and folds to 1.0; rounding upward gives 1.00000012.
// RUN: opt %s --canonicalize | FileCheck %s

// CHECK: arith.constant 1.00000012 : f32
func.func @upper_bound() -> f32 {
  %one = arith.constant 1.0 : f32
  %tiny = arith.constant 1.0e-10 : f32
  %sum = "arith.addf"(%one, %tiny) <{roundingmode = 2 : i32}> : (f32, f32) -> f32
  return %sum : f32
}
