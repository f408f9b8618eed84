// RUN: opt %s --split-input-file --dialect-file=%S/../Inputs/toy.ops --inline=default-pipeline= | FileCheck %s

// A return becomes the branch that its tag names, and an op may keep its function from being inlined.
// LLVM 22: lacks this dialect.
// CHECK-LABEL: module
// CHECK-NEXT: toy.func private @where() {
// CHECK-NEXT:   toy.backtrace
// CHECK-NEXT:   toy.return
// CHECK-NEXT: }
// CHECK-NEXT: toy.func @f(%arg0: i32) -> i32 {
// CHECK-NEXT:   toy.call @where() : () -> ()
// CHECK-NEXT:   toy.jump ^bb1(%arg0 : i32)
// CHECK-NEXT: ^bb1(%0: i32):
// CHECK-NEXT:   %1 = toy.add %arg0, %0
// CHECK-NEXT:   toy.jump ^bb2(%1 : i32)
// CHECK-NEXT: ^bb2(%2: i32):
// CHECK-NEXT:   toy.return %2 : i32
// CHECK-NEXT: }
toy.func private @twice(%x: i32) -> i32 {
  toy.jump ^sum(%x : i32)
^sum(%y: i32):
  %r = toy.add %x, %y
  toy.return %r : i32
}
toy.func private @where() {
  toy.backtrace
  toy.return
}
toy.func @f(%x: i32) -> i32 {
  toy.call @where() : () -> ()
  %r = toy.call @twice(%x) : (i32) -> i32
  toy.return %r : i32
}

// -----

// A call whose types are not the callee's stays.
// LLVM 22: lacks this dialect.
// CHECK-LABEL: module
// CHECK-NEXT: toy.func private @same(%arg0: i32) -> i32 {
// CHECK-NEXT:   toy.return %arg0 : i32
// CHECK-NEXT: }
// CHECK-NEXT: toy.func @f(%arg0: i32, %arg1: f32) {
// CHECK-NEXT:   %0 = toy.call @same(%arg1) : (f32) -> i32
// CHECK-NEXT:   %1 = toy.call @same(%arg0) : (i32) -> f32
// CHECK-NEXT:   toy.return
// CHECK-NEXT: }
toy.func private @same(%x: i32) -> i32 {
  toy.return %x : i32
}
toy.func @f(%x: i32, %y: f32) {
  %a = toy.call @same(%y) : (f32) -> i32
  %b = toy.call @same(%x) : (i32) -> f32
  toy.return
}
