// RUN: opt %s --split-input-file --loop-invariant-code-motion | FileCheck %s

// An op leaves each loop that it does not depend on. Loads and stores stay.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: index, %arg1: index, %arg2: memref<index>) {
// CHECK-NEXT:   %0 = arith.muli %arg1, %arg1 : index
// CHECK-NEXT:   affine.for %arg3 = 0 to %arg0 {
// CHECK-NEXT:     %1 = arith.addi %0, %arg3 : index
// CHECK-NEXT:     scf.parallel (%arg4) = (%arg1) to (%arg0) step (%arg1) {
// CHECK-NEXT:       %2 = arith.addi %1, %arg4 : index
// CHECK-NEXT:       %3 = memref.load %arg2[] : memref<index>
// CHECK-NEXT:       memref.store %2, %arg2[] : memref<index>
// CHECK-NEXT:       scf.reduce
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @f(%n: index, %a: index, %m: memref<index>) {
  affine.for %i = 0 to %n {
    scf.parallel (%j) = (%a) to (%n) step (%a) {
      %fixed = arith.muli %a, %a : index
      %outer = arith.addi %fixed, %i : index
      %inner = arith.addi %outer, %j : index
      %read = memref.load %m[] : memref<index>
      memref.store %inner, %m[] : memref<index>
    }
  }
  return
}

// -----

// A conditional moves whole, and so does a loop that surely ends.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: index, %arg1: i1) {
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %0 = scf.if %arg1 -> (index) {
// CHECK-NEXT:     %1 = arith.muli %arg0, %arg0 : index
// CHECK-NEXT:     scf.yield %1 : index
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %arg0 : index
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.for %arg2 = %c1 to %arg0 step %c1 {
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.while : () -> () {
// CHECK-NEXT:     scf.condition(%arg1)
// CHECK-NEXT:   } do {
// CHECK-NEXT:     scf.for %arg2 = %c1 to %arg0 step %arg0 {
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @f(%n: index, %c: i1) {
  %c1 = arith.constant 1 : index
  scf.while : () -> () {
    %r = scf.if %c -> index {
      %x = arith.muli %n, %n : index
      scf.yield %x : index
    } else {
      scf.yield %n : index
    }
    scf.condition(%c)
  } do {
    scf.for %i = %c1 to %n step %c1 {
    }
    scf.for %i = %c1 to %n step %n {
    }
    scf.yield
  }
  return
}

// -----

// A division moves only if it cannot trap.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: index, %arg1: i32, %arg2: i32) {
// CHECK-NEXT:   %c2_i32 = arith.constant 2 : i32
// CHECK-NEXT:   %c-1_i32 = arith.constant -1 : i32
// CHECK-NEXT:   %0 = arith.divsi %arg1, %c2_i32 : i32
// CHECK-NEXT:   scf.forall (%arg3) in (%arg0) {
// CHECK-NEXT:     %1 = arith.divsi %arg1, %c-1_i32 : i32
// CHECK-NEXT:     %2 = arith.divui %arg1, %arg2 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @f(%n: index, %a: i32, %b: i32) {
  %two = arith.constant 2 : i32
  %minus_one = arith.constant -1 : i32
  scf.forall (%i) in (%n) {
    %half = arith.divsi %a, %two : i32
    %negated = arith.divsi %a, %minus_one : i32
    %ratio = arith.divui %a, %b : i32
  }
  return
}
