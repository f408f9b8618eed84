// RUN: opt %s --split-input-file --dialect-file=%S/../Inputs/toy.ops --mem2reg | FileCheck %s

// A slot is promoted if all its loads and stores have one type.
// LLVM 22: lacks this dialect.
// CHECK-LABEL: module
// CHECK-NEXT: toy.func @f(%arg0: i32) -> (i32, f32) {
// CHECK-NEXT:   %0 = toy.var
// CHECK-NEXT:   toy.set %0, %arg0 : i32
// CHECK-NEXT:   toy.jump ^bb1(%arg0 : i32)
// CHECK-NEXT: ^bb1(%1: i32):
// CHECK-NEXT:   %2 = toy.add %1, %arg0
// CHECK-NEXT:   %3 = toy.get %0 : f32
// CHECK-NEXT:   toy.jump ^bb1(%2 : i32)
// CHECK-NEXT: }
toy.func @f(%x: i32) -> (i32, f32) {
  %plain = toy.var
  %punned = toy.var
  toy.set %plain, %x : i32
  toy.set %punned, %x : i32
  toy.jump ^loop
^loop:
  %old = toy.get %plain : i32
  %new = toy.add %old, %x
  toy.set %plain, %new : i32
  %bits = toy.get %punned : f32
  toy.jump ^loop
}
