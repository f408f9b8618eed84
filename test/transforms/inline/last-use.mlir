// A function goes if its last use is inlined, and stays if a clean-up takes that away, as in LLVM.
// RUN: opt %s --split-input-file --inline | FileCheck %s

// CHECK-NOT: @effect
// CHECK: func.func @drops
// CHECK-NOT: @effect
// CHECK: func.func @inlines
func.func private @effect(%m: memref<i1>, %v: i1) {
  memref.store %v, %m[] : memref<i1>
  return
}
func.func private @never() -> i1 {
  %false = arith.constant false
  return %false : i1
}
func.func @drops(%m: memref<i1>, %n: index) {
  %c = call @never() : () -> i1
  scf.if %c {
    gpu.launch blocks(%x, %y, %z) in (%gx = %n, %gy = %n, %gz = %n) threads(%i, %j, %k) in (%bx = %n, %by = %n, %bz = %n) {
      func.call @effect(%m, %c) : (memref<i1>, i1) -> ()
      gpu.terminator
    }
  }
  return
}
func.func @inlines(%m: memref<i1>, %v: i1) {
  call @effect(%m, %v) : (memref<i1>, i1) -> ()
  return
}

// -----

// CHECK: func.func private @stays
func.func private @stays(%m: memref<i1>, %v: i1) {
  memref.store %v, %m[] : memref<i1>
  return
}
func.func private @never() -> i1 {
  %false = arith.constant false
  return %false : i1
}
func.func @inlines(%m: memref<i1>, %v: i1) {
  call @stays(%m, %v) : (memref<i1>, i1) -> ()
  return
}
func.func @drops(%m: memref<i1>, %n: index) {
  %c = call @never() : () -> i1
  scf.if %c {
    gpu.launch blocks(%x, %y, %z) in (%gx = %n, %gy = %n, %gz = %n) threads(%i, %j, %k) in (%bx = %n, %by = %n, %bz = %n) {
      func.call @stays(%m, %c) : (memref<i1>, i1) -> ()
      gpu.terminator
    }
  }
  return
}
