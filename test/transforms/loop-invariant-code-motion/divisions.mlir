// RUN: opt %s --loop-invariant-code-motion | FileCheck %s

// A division leaves a loop only if it cannot trap.
// CHECK-LABEL: func.func @safe(
// CHECK:         arith.divsi
// CHECK-NEXT:    arith.remui
// CHECK-NEXT:    arith.floordivsi
// CHECK-NEXT:    arith.ceildivui
// CHECK-NEXT:    arith.divui
// CHECK-NEXT:    math.ipowi
// CHECK-NEXT:    scf.for
func.func @safe(%x: i32, %v: vector<2xi32>, %n: index) {
  %two = arith.constant 2 : i32
  %ones = arith.constant -1 : i32
  %list = arith.constant dense<[2, 3]> : vector<2xi32>
  %threads = gpu.block_dim x
  scf.for %i = %n to %n step %n {
    %0 = arith.divsi %x, %two : i32
    %1 = arith.remui %x, %ones : i32
    %2 = arith.floordivsi %v, %list : vector<2xi32>
    %3 = arith.ceildivui %x, %two : i32
    %4 = arith.divui %n, %threads : index
    %5 = math.ipowi %x, %two : i32
  }
  return
}

// LLVM 22: moves the remainders, the `floordivsi` and the power.
// CHECK-LABEL: func.func @may_trap(
// CHECK:         scf.for
// CHECK-NEXT:      arith.divui
// CHECK-NEXT:      arith.ceildivsi
// CHECK-NEXT:      arith.remsi
// CHECK-NEXT:      arith.remui
// CHECK-NEXT:      arith.floordivsi
// CHECK-NEXT:      index.divu
// CHECK-NEXT:      math.ipowi
func.func @may_trap(%x: i32, %v: vector<2xi32>, %n: index) {
  %minus_one = arith.constant -1 : i32
  %list = arith.constant dense<[2, 0]> : vector<2xi32>
  scf.for %i = %n to %n step %n {
    %0 = arith.divui %x, %x : i32
    %1 = arith.ceildivsi %x, %minus_one : i32
    %2 = arith.remsi %x, %minus_one : i32
    %3 = arith.remui %v, %list : vector<2xi32>
    %4 = arith.floordivsi %x, %x : i32
    %5 = index.divu %n, %n
    %6 = math.ipowi %x, %minus_one : i32
  }
  return
}
