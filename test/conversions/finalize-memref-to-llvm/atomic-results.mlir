// REQUIRES: llvm
// RUN: cat %S/../Inputs/show.mlir %s | opt --finalize-memref-to-llvm --convert-scf-to-cf --convert-to-llvm \
// RUN:   --reconcile-unrealized-casts | mlir-runner --entry-point-result=void | FileCheck %s --match-full-lines
// LLVM 22: leaves products, and generic updates of floats.

func.func @update(%cell: memref<f32>, %bytes: memref<i8>, %x: f32, %n: i8) {
  // The loop ends although a NaN equals nothing.
  // CHECK: nan
  %nan = memref.generic_atomic_rmw %cell[] : memref<f32> {
  ^bb0(%old: f32):
    memref.atomic_yield %x : f32
  }
  call @show_f32(%nan) : (f32) -> ()

  // Each update gives what it has found.
  // CHECK-NEXT: 3
  // CHECK-NEXT: 9
  // CHECK-NEXT: 12
  %0 = memref.atomic_rmw mulf %x, %cell[] : (f32, memref<f32>) -> f32
  %1 = memref.generic_atomic_rmw %cell[] : memref<f32> {
  ^bb0(%old: f32):
    %is_greater = arith.cmpf ogt, %old, %x : f32
    %new = scf.if %is_greater -> f32 {
      %sum = arith.addf %old, %x : f32
      scf.yield %sum : f32
    } else {
      scf.yield %x : f32
    }
    memref.atomic_yield %new : f32
  }
  %2 = memref.generic_atomic_rmw %cell[] : memref<f32> {
  ^bb0(%old: f32):
    memref.atomic_yield %old : f32
  }
  call @show_f32(%0) : (f32) -> ()
  call @show_f32(%1) : (f32) -> ()
  call @show_f32(%2) : (f32) -> ()

  // CHECK-NEXT: 25
  memref.store %n, %bytes[] : memref<i8>
  %3 = memref.atomic_rmw muli %n, %bytes[] : (i8, memref<i8>) -> i8
  %square = memref.load %bytes[] : memref<i8>
  call @show_i8(%square) : (i8) -> ()
  return
}

func.func @main() {
  %cell = memref.alloca() : memref<f32>
  %bytes = memref.alloca() : memref<i8>
  %nan = arith.constant 0x7FC00000 : f32
  %three = arith.constant 3.0 : f32
  %five = arith.constant 5 : i8
  memref.store %nan, %cell[] : memref<f32>
  call @update(%cell, %bytes, %three, %five) : (memref<f32>, memref<i8>, f32, i8) -> ()
  return
}
