// RUN: opt %s --split-input-file --mem2reg | FileCheck %s

// Stores meet in a block argument, but only where the slot is read again.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i1, %arg1: i32) -> i32 {
// CHECK-NEXT:   cf.br ^bb1(%arg1 : i32)
// CHECK-NEXT: ^bb1(%0: i32):
// CHECK-NEXT:   %1 = arith.addi %0, %arg1 : i32
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1(%1 : i32), ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   return %1 : i32
// CHECK-NEXT: }
func.func @f(%c: i1, %a: i32) -> i32 {
  %count = memref.alloca() : memref<i32>
  %local = memref.alloca() : memref<i32>
  memref.store %a, %count[] : memref<i32>
  cf.br ^loop
^loop:
  %x = memref.load %count[] : memref<i32>
  memref.store %x, %local[] : memref<i32>
  %y = memref.load %local[] : memref<i32>
  %next = arith.addi %y, %a : i32
  memref.store %next, %count[] : memref<i32>
  cf.cond_br %c, ^loop, ^end
^end:
  %r = memref.load %count[] : memref<i32>
  return %r : i32
}

// -----

// A path without a store gives poison.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i1, %arg1: i32) -> i32 {
// CHECK-NEXT:   %0 = ub.poison : i32
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2(%0 : i32)
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   cf.br ^bb2(%arg1 : i32)
// CHECK-NEXT: ^bb2(%1: i32):
// CHECK-NEXT:   return %1 : i32
// CHECK-NEXT: }
func.func @f(%c: i1, %a: i32) -> i32 {
  %slot = memref.alloca() : memref<i32>
  cf.cond_br %c, ^set, ^end
^set:
  memref.store %a, %slot[] : memref<i32>
  cf.br ^end
^end:
  %r = memref.load %slot[] : memref<i32>
  return %r : i32
}

// -----

// A slot whose address only another slot held goes after that one.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i32) -> i32 {
// CHECK-NEXT:   return %arg0 : i32
// CHECK-NEXT: }
func.func @f(%a: i32) -> i32 {
  %inner = memref.alloca() : memref<i32>
  %outer = memref.alloca() : memref<memref<i32>>
  memref.store %inner, %outer[] : memref<memref<i32>>
  %again = memref.load %outer[] : memref<memref<i32>>
  memref.store %a, %again[] : memref<i32>
  %r = memref.load %inner[] : memref<i32>
  return %r : i32
}

// -----

// A slot stays if it has several elements, escapes, or is used in an inner region.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i1, %arg1: i32, %arg2: index) -> memref<i32> {
// CHECK-NEXT:   %alloca = memref.alloca() : memref<2xi32>
// CHECK-NEXT:   %alloca_0 = memref.alloca() : memref<i32>
// CHECK-NEXT:   %alloca_1 = memref.alloca() : memref<i32>
// CHECK-NEXT:   memref.store %arg1, %alloca[%arg2] : memref<2xi32>
// CHECK-NEXT:   memref.store %arg1, %alloca_0[] : memref<i32>
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     memref.store %arg1, %alloca_1[] : memref<i32>
// CHECK-NEXT:   }
// CHECK-NEXT:   return %alloca_0 : memref<i32>
// CHECK-NEXT: }
func.func @f(%c: i1, %a: i32, %i: index) -> memref<i32> {
  %pair = memref.alloca() : memref<2xi32>
  %escapes = memref.alloca() : memref<i32>
  %nested = memref.alloca() : memref<i32>
  memref.store %a, %pair[%i] : memref<2xi32>
  memref.store %a, %escapes[] : memref<i32>
  scf.if %c {
    memref.store %a, %nested[] : memref<i32>
  }
  return %escapes : memref<i32>
}

// -----

// A slot that is made anew in each trip of a loop carries nothing round it.
// LLVM 22: passes the loop a value that is defined inside it, and fails.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i1, %arg1: i32) -> i32 {
// CHECK-NEXT:   cf.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   %0 = ub.poison : i32
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   return %0 : i32
// CHECK-NEXT: }
func.func @f(%c: i1, %a: i32) -> i32 {
  cf.br ^loop
^loop:
  %slot = memref.alloca() : memref<i32>
  %r = memref.load %slot[] : memref<i32>
  memref.store %a, %slot[] : memref<i32>
  cf.cond_br %c, ^loop, ^end
^end:
  return %r : i32
}
