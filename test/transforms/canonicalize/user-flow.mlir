// RUN: opt %s --split-input-file --dialect-file=%S/../Inputs/toy.ops --canonicalize | FileCheck %s

// With the patterns @passed_values, a user's loop stops carrying what never changes.
// LLVM 22: lacks this dialect.
// CHECK-LABEL: module
// CHECK-NEXT: toy.func @f(%arg0: i32, %arg1: i32) -> (i32, i32) {
// CHECK-NEXT:   %0 = toy.repeat(%arg0) {
// CHECK-NEXT:   ^bb0(%arg2: i32):
// CHECK-NEXT:     %1 = toy.add %arg2, %arg1
// CHECK-NEXT:     toy.next %1 : i32
// CHECK-NEXT:   } : (i32) -> i32
// CHECK-NEXT:   toy.return %0, %arg1 : i32, i32
// CHECK-NEXT: }
toy.func @f(%x: i32, %y: i32) -> (i32, i32) {
  %r:2 = toy.repeat(%x, %y) {
  ^bb0(%so_far: i32, %same: i32):
    %sum = toy.add %so_far, %same
    toy.next %sum, %same : i32, i32
  } : (i32, i32) -> (i32, i32)
  toy.return %r#0, %r#1 : i32, i32
}
