// RUN: opt %s --split-input-file --dialect-file=%S/../Inputs/toy.ops --loop-invariant-code-motion | FileCheck %s

// A pure op leaves a loop, unless it may trap.
// LLVM 22: lacks this dialect.
// CHECK-LABEL: module
// CHECK-NEXT: toy.func @f(%arg0: i32) -> i32 {
// CHECK-NEXT:   %0 = toy.add %arg0, %arg0
// CHECK-NEXT:   %1 = toy.repeat(%arg0) {
// CHECK-NEXT:   ^bb0(%arg1: i32):
// CHECK-NEXT:     %2 = toy.div %0, %arg0
// CHECK-NEXT:     %3 = toy.add %arg1, %2
// CHECK-NEXT:     toy.next %3 : i32
// CHECK-NEXT:   } : (i32) -> i32
// CHECK-NEXT:   toy.return %1 : i32
// CHECK-NEXT: }
toy.func @f(%x: i32) -> i32 {
  %r = toy.repeat(%x) {
  ^bb0(%so_far: i32):
    %twice = toy.add %x, %x
    %ratio = toy.div %twice, %x
    %sum = toy.add %so_far, %ratio
    toy.next %sum : i32
  } : (i32) -> i32
  toy.return %r : i32
}
