// Where SPIR-V has no way to say a branch as it stands, the writer adds blocks. LLVM 22's binaries are invalid.
// REQUIRES: spirv-tools
// RUN: %{python} %S/Inputs/validate-chunks.py %{opt} %s | FileCheck %s

// Two edges to one block, outside any selection.
// CHECK-LABEL: %choose = OpFunction
// CHECK:       OpSelectionMerge %[[JOIN:[0-9]+]] None
// CHECK-NEXT:  OpBranchConditional %{{[0-9]+}} %[[JOIN]] %[[ELSE:[0-9]+]]
// CHECK:       %[[CHOSEN:[0-9]+]] = OpPhi %uint %uint_2 %[[ELSE]] %uint_1
// CHECK:       OpPhi %uint %[[CHOSEN]] %[[JOIN]]
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @choose(%c: i1) -> i32 "None" {
    %one = spirv.Constant 1 : i32
    %two = spirv.Constant 2 : i32
    spirv.BranchConditional %c, ^next(%one, %c : i32, i1), ^next(%two, %c : i32, i1)
  ^next(%x: i32, %same: i1):
    spirv.ReturnValue %x : i32
  }
}

// -----

// Equal labels in a selection's header, a loop's header and a back edge.
// CHECK-LABEL: %twins = OpFunction
spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader, Linkage], []> {
  spirv.func @twins(%c: i1) "None" {
    spirv.mlir.selection {
      spirv.BranchConditional %c, ^merge, ^merge
    ^merge:
      spirv.mlir.merge
    }
    spirv.mlir.loop {
      spirv.Branch ^header
    ^header:
      spirv.BranchConditional %c, ^body, ^body
    ^body:
      spirv.BranchConditional %c, ^latch, ^merge
    ^latch:
      spirv.BranchConditional %c, ^header, ^header
    ^merge:
      spirv.mlir.merge
    }
    spirv.Return
  }
}

// -----

// A selection's header that holds another selection, or that ends in a plain branch.
// CHECK-LABEL: %headers = OpFunction
// CHECK:       OpSwitch %uint_0
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @headers(%c: i1) "None" {
    spirv.mlir.selection {
      spirv.mlir.selection {
        spirv.Branch ^only
      ^only:
        spirv.Branch ^inner
      ^inner:
        spirv.mlir.merge
      }
      spirv.BranchConditional %c, ^then, ^merge
    ^then:
      spirv.Branch ^merge
    ^merge:
      spirv.mlir.merge
    }
    spirv.Return
  }
}

// -----

// A loop's header that ends in a switch or returns, and a block that only the continue block reaches.
// CHECK-LABEL: %loops = OpFunction
spirv.module Physical64 OpenCL requires #spirv.vce<v1.0, [Addresses, Kernel, Linkage], []> {
  spirv.func @loops(%c: i1, %n: i32) "None" {
    spirv.mlir.loop {
      spirv.Branch ^header
    ^header:
      spirv.Switch %n : i32, [default: ^latch, 1: ^merge]
    ^after:
      spirv.Branch ^merge
    ^latch:
      spirv.BranchConditional %c, ^header, ^after
    ^merge:
      spirv.mlir.merge
    }
    spirv.mlir.loop {
      spirv.Branch ^header
    ^header:
      spirv.Return
    ^latch:
      spirv.Branch ^header
    ^merge:
      spirv.mlir.merge
    }
    spirv.Return
  }
}
