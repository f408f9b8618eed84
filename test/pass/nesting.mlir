// RUN: opt %s --pass-pipeline='builtin.module(func.func(cse))' | FileCheck %s --check-prefix=OUTER
// RUN: opt %s --pass-pipeline='builtin.module(builtin.module(func.func(cse)))' | FileCheck %s --check-prefix=INNER
// RUN: opt %s --pass-pipeline='any(any(cse))' | not grep arith.constant

// A nested pipeline runs on the ops directly in its parent, and no deeper.
// OUTER-NOT: arith.constant 1
// OUTER:     arith.constant 2
// INNER:     arith.constant 1
// INNER-NOT: arith.constant 2
func.func @outer() {
  %unused = arith.constant 1 : i32
  return
}
module {
  func.func @inner() {
    %unused = arith.constant 2 : i32
    return
  }
}
