// RUN: opt %s --split-input-file --inline --allow-unregistered-dialect | FileCheck %s

// Callees come first, each function is cleaned up, and a private one goes with its last use.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @four_times(%arg0: i32) -> i32 {
// CHECK-NEXT:   %0 = arith.addi %arg0, %arg0 : i32
// CHECK-NEXT:   %1 = arith.addi %0, %0 : i32
// CHECK-NEXT:   return %1 : i32
// CHECK-NEXT: }
// CHECK-NEXT: func.func @twelve() -> i32 {
// CHECK-NEXT:   %c12_i32 = arith.constant 12 : i32
// CHECK-NEXT:   return %c12_i32 : i32
// CHECK-NEXT: }
func.func private @twice(%x: i32) -> i32 {
  %r = arith.addi %x, %x : i32
  return %r : i32
}
func.func @four_times(%x: i32) -> i32 {
  %a = call @twice(%x) : (i32) -> i32
  %b = call @twice(%a) : (i32) -> i32
  return %b : i32
}
func.func @twelve() -> i32 {
  %three = arith.constant 3 : i32
  %f = constant @four_times : (i32) -> i32
  %r = call_indirect %f(%three) : (i32) -> i32
  return %r : i32
}
func.func private @unused() {
  return
}

// -----

// Several blocks go into a function, but not into a region of one block.
// CHECK-LABEL: module
// CHECK-NEXT: func.func private @check(%arg0: i1, %arg1: i32) -> i32 {
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   return %arg1 : i32
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   %0 = arith.muli %arg1, %arg1 : i32
// CHECK-NEXT:   return %0 : i32
// CHECK-NEXT: }
// CHECK-NEXT: func.func @f(%arg0: i1, %arg1: i32) -> i32 {
// CHECK-NEXT:   %true = arith.constant true
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     %2 = func.call @check(%true, %arg1) : (i1, i32) -> i32
// CHECK-NEXT:   }
// CHECK-NEXT:   cf.cond_br %arg0, ^bb2(%arg1 : i32), ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   %0 = arith.muli %arg1, %arg1 : i32
// CHECK-NEXT:   cf.br ^bb2(%0 : i32)
// CHECK-NEXT: ^bb2(%1: i32):
// CHECK-NEXT:   return %1 : i32
// CHECK-NEXT: }
func.func private @check(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^early, ^late
^early:
  return %x : i32
^late:
  %y = arith.muli %x, %x : i32
  return %y : i32
}
func.func @f(%c: i1, %x: i32) -> i32 {
  scf.if %c {
    func.call @check(%c, %x) : (i1, i32) -> i32
  }
  %r = call @check(%c, %x) : (i1, i32) -> i32
  return %r : i32
}

// -----

// A recursive function is not inlined.
// CHECK-LABEL: module
// CHECK-NEXT: func.func private @ping() {
// CHECK-NEXT:   call @pong() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
// CHECK-NEXT: func.func private @pong() {
// CHECK-NEXT:   call @ping() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @again() {
// CHECK-NEXT:   call @again() : () -> ()
// CHECK-NEXT:   call @ping() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func private @ping() {
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}
func.func @again() {
  call @again() : () -> ()
  call @ping() : () -> ()
  return
}

// -----

// Calls stay for no_inline, for an unknown op in the callee, and in an OpenMP region. A named function stays too.
// CHECK-LABEL: module
// CHECK-NEXT: func.func private @marked() attributes {no_inline} {
// CHECK-NEXT:   return
// CHECK-NEXT: }
// CHECK-NEXT: func.func private @unknown() {
// CHECK-NEXT:   "t.op"() {names = [@named]} : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
// CHECK-NEXT: func.func private @named() {
// CHECK-NEXT:   return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @plain() {
// CHECK-NEXT:   return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @f() {
// CHECK-NEXT:   call @marked() : () -> ()
// CHECK-NEXT:   call @plain() {no_inline} : () -> ()
// CHECK-NEXT:   call @unknown() : () -> ()
// CHECK-NEXT:   omp.parallel {
// CHECK-NEXT:     func.call @plain() : () -> ()
// CHECK-NEXT:     omp.terminator
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func private @marked() attributes {no_inline} {
  return
}
func.func private @unknown() {
  "t.op"() {names = [@named]} : () -> ()
  return
}
func.func private @named() {
  return
}
func.func @plain() {
  return
}
func.func @f() {
  call @marked() : () -> ()
  call @plain() {no_inline} : () -> ()
  call @unknown() : () -> ()
  call @named() : () -> ()
  omp.parallel {
    func.call @plain() : () -> ()
    omp.terminator
  }
  return
}

// -----

// A stack buffer does not go into a loop of blocks.
// LLVM 22: inlines both calls.
// CHECK-LABEL: module
// CHECK-NEXT: func.func private @escape(memref<i32>)
// CHECK-NEXT: func.func private @scratch() {
// CHECK-NEXT:   %alloca = memref.alloca() : memref<i32>
// CHECK-NEXT:   call @escape(%alloca) : (memref<i32>) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @f(%arg0: i1) {
// CHECK-NEXT:   cf.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   call @scratch() : () -> ()
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   %alloca = memref.alloca() : memref<i32>
// CHECK-NEXT:   call @escape(%alloca) : (memref<i32>) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func private @escape(memref<i32>)
func.func private @scratch() {
  %m = memref.alloca() : memref<i32>
  call @escape(%m) : (memref<i32>) -> ()
  return
}
func.func @f(%c: i1) {
  cf.br ^loop
^loop:
  call @scratch() : () -> ()
  cf.cond_br %c, ^loop, ^end
^end:
  call @scratch() : () -> ()
  return
}

// -----

// In SPIR-V a return becomes spirv.Branch.
// CHECK-LABEL: module
// CHECK-NEXT: spirv.module Logical GLSL450 {
// CHECK-NEXT:   spirv.func @pick(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 "None" {
// CHECK-NEXT:     spirv.BranchConditional %arg0, ^bb1, ^bb2
// CHECK-NEXT:   ^bb1:
// CHECK-NEXT:     spirv.ReturnValue %arg1 : i32
// CHECK-NEXT:   ^bb2:
// CHECK-NEXT:     spirv.ReturnValue %arg2 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   spirv.func @f(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 "None" {
// CHECK-NEXT:     spirv.BranchConditional %arg0, ^bb1, ^bb2
// CHECK-NEXT:   ^bb1:
// CHECK-NEXT:     spirv.Branch ^bb3(%arg2 : i32)
// CHECK-NEXT:   ^bb2:
// CHECK-NEXT:     spirv.Branch ^bb3(%arg1 : i32)
// CHECK-NEXT:   ^bb3(%0: i32):
// CHECK-NEXT:     spirv.ReturnValue %0 : i32
// CHECK-NEXT:   }
// CHECK-NEXT: }
spirv.module Logical GLSL450 {
  spirv.func @pick(%c: i1, %x: i32, %y: i32) -> i32 "None" {
    spirv.BranchConditional %c, ^first, ^second
  ^first:
    spirv.ReturnValue %x : i32
  ^second:
    spirv.ReturnValue %y : i32
  }
  spirv.func @f(%c: i1, %x: i32, %y: i32) -> i32 "None" {
    %r = spirv.FunctionCall @pick(%c, %y, %x) : (i1, i32, i32) -> i32
    spirv.ReturnValue %r : i32
  }
}
