// A canonicalize after the inliner is skipped only where the inliner's own has left nothing to do.
// RUN: opt %s --split-input-file --inline --canonicalize | FileCheck %s
// RUN: opt %s --split-input-file --inline=max-iterations=1 --canonicalize | FileCheck %s
// RUN: opt %s --split-input-file '--inline=default-pipeline=canonicalize{max-num-rewrites=0}' --canonicalize | FileCheck %s

// CHECK:      func.func @three()
// CHECK-NEXT:   arith.constant 3 : i32
// CHECK-NEXT:   return
func.func private @next(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %y = arith.addi %x, %one : i32
  return %y : i32
}
func.func @three() -> i32 {
  %two = arith.constant 2 : i32
  %y = call @next(%two) : (i32) -> i32
  return %y : i32
}

// -----

// The inliner cleans up only functions.
// CHECK-NOT: arith.constant
%unused = arith.constant 1 : i32
func.func @empty() {
  return
}
