// A callee's stack buffer is released on return; inlined into a loop it must not pile up.
// LLVM 22: leaves the alloca in the loop, and the program overflows its stack.
// REQUIRES: llvm
// RUN: opt %s --inline \
// RUN:   | mlir-opt --lower-affine --convert-scf-to-cf --finalize-memref-to-llvm --convert-func-to-llvm \
// RUN:   --convert-index-to-llvm --convert-arith-to-llvm --convert-cf-to-llvm --reconcile-unrealized-casts \
// RUN:   | mlir-runner -e main --entry-point-result=i64 | FileCheck %s --match-full-lines

// CHECK: 100000
func.func private @through_scratch(%v: i64, %at: index) -> i64 {
  %scratch = memref.alloca() : memref<512xi64>
  memref.store %v, %scratch[%at] : memref<512xi64>
  %r = memref.load %scratch[%at] : memref<512xi64>
  return %r : i64
}
func.func @main() -> i64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c512 = arith.constant 512 : index
  %n = arith.constant 100000 : index
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> i64 {
    %at = arith.remui %i, %c512 : index
    %v = func.call @through_scratch(%one, %at) : (i64, index) -> i64
    %next = arith.addi %sum, %v : i64
    scf.yield %next : i64
  }
  return %r : i64
}
