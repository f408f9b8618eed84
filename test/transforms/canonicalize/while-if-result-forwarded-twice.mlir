// One scf.if result passed twice to scf.condition must reach both arguments of the body as the then value.
// LLVM 22: the second argument gets the else value, and the program returns 1000.
// REQUIRES: llvm
// RUN: opt %s --canonicalize \
// RUN:   | mlir-opt --lower-affine --convert-scf-to-cf --finalize-memref-to-llvm --convert-func-to-llvm \
// RUN:   --convert-index-to-llvm --convert-arith-to-llvm --convert-cf-to-llvm --reconcile-unrealized-casts \
// RUN:   | mlir-runner -e main --entry-point-result=i64 | FileCheck %s --match-full-lines

// CHECK: 12
func.func @climb(%limit: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %step = arith.constant 4 : i64
  %stop = arith.constant 1000 : i64
  %r:3 = scf.while (%at = %zero) : (i64) -> (i64, i64, i64) {
    %go = arith.cmpi slt, %at, %limit : i64
    %to = scf.if %go -> i64 {
      %up = arith.addi %at, %step : i64
      scf.yield %up : i64
    } else {
      scf.yield %stop : i64
    }
    scf.condition(%go) %at, %to, %to : i64, i64, i64
  } do {
  ^bb0(%was: i64, %a: i64, %b: i64):
    %next = arith.maxsi %a, %b : i64
    scf.yield %next : i64
  }
  return %r#0 : i64
}
func.func @main() -> i64 {
  %limit = arith.constant 10 : i64
  %r = call @climb(%limit) : (i64) -> i64
  return %r : i64
}
