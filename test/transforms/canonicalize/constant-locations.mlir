// A constant keeps its location if it only moves within its block.
// RUN: opt %s --canonicalize --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

// CHECK-DAG: arith.constant 1 : i32 loc("moved")
// CHECK-DAG: arith.constant 2 : i32 loc(unknown)
func.func @f(%c: i1, %a: i32) {
  cf.assert %c, "first"
  %one = arith.constant 1 : i32 loc("moved")
  scf.if %c {
    %two = arith.constant 2 : i32 loc("hoisted")
    func.call @f(%c, %one) : (i1, i32) -> ()
    func.call @f(%c, %two) : (i1, i32) -> ()
  }
  return
}
