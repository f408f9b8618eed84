// RUN: opt %s --cse | FileCheck %s

// Of unused loads and inline assembly, only what others may notice stays.
// CHECK-LABEL: llvm.func @unused(
// CHECK-NEXT:    llvm.load volatile
// CHECK-NEXT:    atomic acquire
// CHECK-NEXT:    llvm.inline_asm has_side_effects
// CHECK-NEXT:    llvm.return
llvm.func @unused(%p: !llvm.ptr) {
  %0 = llvm.load %p : !llvm.ptr -> i32
  %1 = llvm.load volatile %p : !llvm.ptr -> i32
  %2 = llvm.load %p atomic unordered {alignment = 4} : !llvm.ptr -> i32
  %3 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i32
  %4 = llvm.inline_asm "nop", "=r" : () -> i32
  %5 = llvm.inline_asm has_side_effects "nop", "=r" : () -> i32
  llvm.return
}
