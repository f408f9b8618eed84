// A loop keeps its continue block, also when nothing branches to that.
// LLVM 22: erases the block, and fails to verify the loop.
// RUN: opt %s --canonicalize | FileCheck %s
// RUN: opt %s --canonicalize=region-simplify=aggressive | FileCheck %s

// CHECK:      // no predecessors
// CHECK-NEXT: spirv.Branch ^bb1
spirv.func @f(%c: i1) "None" {
  spirv.mlir.loop {
    spirv.Branch ^header
  ^header:
    spirv.BranchConditional %c, ^body, ^merge
  ^body:
    spirv.Return
  ^continue:
    spirv.Branch ^header
  ^merge:
    spirv.mlir.merge
  }
  spirv.Return
}
