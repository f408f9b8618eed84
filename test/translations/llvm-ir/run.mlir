// REQUIRES: llvm
// RUN: opt %s --convert-scf-to-cf --convert-arith-to-llvm --convert-cf-to-llvm --reconcile-unrealized-casts --mlir-to-llvmir -o %t.ll
// RUN: clang -w %t.ll -o %t && %t | FileCheck %s

// CHECK: sum 45
llvm.mlir.global private constant @format("sum %d\0A\00")
llvm.func @printf(!llvm.ptr, ...) -> i32

llvm.func @main() -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %ten = arith.constant 10 : i32
  %sum = scf.for %i = %zero to %ten step %one iter_args(%total = %zero) -> i32 : i32 {
    %next = arith.addi %total, %i : i32
    scf.yield %next : i32
  }
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %0 = llvm.call @printf(%format, %sum) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  llvm.return %zero : i32
}
