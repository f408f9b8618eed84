// REQUIRES: llvm
// RUN: cat %S/../Inputs/show.mlir %s | opt --convert-scf-to-cf | mlir-opt --convert-to-llvm --reconcile-unrealized-casts | mlir-runner --entry-point-result=void | FileCheck %s --match-full-lines

func.func @main() {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8

  // An empty range yields the initial value.
  // CHECK: 0
  %low0 = arith.constant 5 : i8
  %high0 = arith.constant 5 : i8
  %step0 = arith.constant 1 : i8
  %trips0 = scf.for %i = %low0 to %high0 step %step0 iter_args(%count = %zero) -> i8 : i8 {
    %more = arith.addi %count, %one : i8
    scf.yield %more : i8
  }
  call @show_i8(%trips0) : (i8) -> ()

  // So does a range that is empty only if it is unsigned.
  // CHECK-NEXT: 0
  %low1 = arith.constant -3 : i8
  %high1 = arith.constant 3 : i8
  %step1 = arith.constant 1 : i8
  %trips1 = scf.for unsigned %i = %low1 to %high1 step %step1 iter_args(%count = %zero) -> i8 : i8 {
    %more = arith.addi %count, %one : i8
    scf.yield %more : i8
  }
  call @show_i8(%trips1) : (i8) -> ()

  // An unsigned range may cross 127.
  // CHECK-NEXT: 5
  %low2 = arith.constant 120 : i8
  %high2 = arith.constant -126 : i8
  %step2 = arith.constant 2 : i8
  %trips2 = scf.for unsigned %i = %low2 to %high2 step %step2 iter_args(%count = %zero) -> i8 : i8 {
    %more = arith.addi %count, %one : i8
    scf.yield %more : i8
  }
  call @show_i8(%trips2) : (i8) -> ()

  // The last step passes 127. LLVM 22 wraps, and never ends.
  // CHECK-NEXT: 2
  %low3 = arith.constant 0 : i8
  %high3 = arith.constant 127 : i8
  %step3 = arith.constant 100 : i8
  %trips3 = scf.for %i = %low3 to %high3 step %step3 iter_args(%count = %zero) -> i8 : i8 {
    %more = arith.addi %count, %one : i8
    scf.yield %more : i8
  }
  call @show_i8(%trips3) : (i8) -> ()

  // The last step passes 255.
  // CHECK-NEXT: 4
  %low4 = arith.constant 0 : i8
  %high4 = arith.constant -1 : i8
  %step4 = arith.constant 64 : i8
  %trips4 = scf.for unsigned %i = %low4 to %high4 step %step4 iter_args(%count = %zero) -> i8 : i8 {
    %more = arith.addi %count, %one : i8
    scf.yield %more : i8
  }
  call @show_i8(%trips4) : (i8) -> ()

  // LLVM 22 takes case 2 for 2^32 + 2.
  // CHECK-NEXT: 1
  %large = arith.constant 4294967298 : index
  %taken = scf.index_switch %large -> i8
  case 2 {
    scf.yield %zero : i8
  }
  default {
    scf.yield %one : i8
  }
  call @show_i8(%taken) : (i8) -> ()

  // LLVM 22 takes case 2^32 + 2 for 2.
  // CHECK-NEXT: 1
  %small = arith.constant 2 : index
  %other = scf.index_switch %small -> i8
  case 4294967298 {
    scf.yield %zero : i8
  }
  default {
    scf.yield %one : i8
  }
  call @show_i8(%other) : (i8) -> ()
  return
}
