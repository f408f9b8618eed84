// RUN: opt %s --no-implicit-module --split-input-file --test-spirv-roundtrip | FileCheck %s

// Values enter a loop through its header's arguments, and leave each construct as its results.
// CHECK-LABEL: spirv.func @sum_of_evens
// CHECK:         spirv.Branch ^bb1(%arg0, %arg0 : i32, i32)
// CHECK-NEXT:  ^bb1(%[[I0:[0-9]+]]: i32, %[[SUM0:[0-9]+]]: i32):
// CHECK-NEXT:    %[[TOTAL:[0-9]+]] = spirv.mlir.loop control(Unroll) -> i32 {
// CHECK-NEXT:      spirv.Branch ^bb1(%[[I0]], %[[SUM0]] : i32, i32)
// CHECK-NEXT:    ^bb1(%[[I:[0-9]+]]: i32, %[[SUM:[0-9]+]]: i32):
// CHECK:           %[[NEXT:[0-9]+]] = spirv.mlir.selection control(Flatten) -> i32 {
// CHECK-NEXT:        spirv.BranchConditional %arg2 [1, 3], ^bb1, ^bb2(%[[SUM]] : i32)
// CHECK:           ^bb2(%[[CHOSEN:[0-9]+]]: i32):
// CHECK-NEXT:        spirv.mlir.merge %[[CHOSEN]] : i32
// CHECK:           spirv.Branch ^bb1(%{{[0-9]+}}, %[[NEXT]] : i32, i32)
// CHECK:           spirv.mlir.merge %[[SUM]] : i32
// CHECK:         spirv.ReturnValue %[[TOTAL]] : i32
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @sum_of_evens(%first: i32, %last: i32, %even: i1) -> i32 "Inline|Pure" {
    %total = spirv.mlir.loop control(Unroll) -> i32 {
      spirv.Branch ^header(%first, %first : i32, i32)
    ^header(%i: i32, %sum: i32):
      %more = spirv.SLessThan %i, %last : i32
      spirv.BranchConditional %more, ^body, ^merge
    ^body:
      %next = spirv.mlir.selection control(Flatten) -> i32 {
        spirv.BranchConditional %even [1, 3], ^add, ^merge(%sum : i32)
      ^add:
        %added = spirv.IAdd %sum, %i {no_signed_wrap} : i32
        spirv.Branch ^merge(%added : i32)
      ^merge(%chosen: i32):
        spirv.mlir.merge %chosen : i32
      }
      spirv.Branch ^continue
    ^continue:
      %one = spirv.Constant 1 : i32
      %stepped = spirv.IAdd %i, %one : i32
      spirv.Branch ^header(%stepped, %next : i32, i32)
    ^merge:
      spirv.mlir.merge %sum : i32
    }
    spirv.ReturnValue %total : i32
  }
}

// -----

// A value that is defined two constructs deep is a result of both.
// CHECK-LABEL: spirv.func @deep
// CHECK:         %[[OUTER:[0-9]+]] = spirv.mlir.loop -> f32 {
// CHECK:           %[[INNER:[0-9]+]] = spirv.mlir.loop -> f32 {
// CHECK:             %[[X:[0-9]+]] = spirv.Load
// CHECK:             spirv.mlir.merge %[[X]] : f32
// CHECK:           spirv.mlir.merge %[[INNER]] : f32
// CHECK:         spirv.ReturnValue %[[OUTER]] : f32
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @deep(%again: i1) -> f32 "None" {
    %cell = spirv.Variable : !spirv.ptr<f32, Function>
    %outer = spirv.mlir.loop -> f32 {
      spirv.Branch ^header
    ^header:
      %inner = spirv.mlir.loop -> f32 {
        spirv.Branch ^header
      ^header:
        %x = spirv.Load "Function" %cell : f32
        spirv.BranchConditional %again, ^continue, ^merge
      ^continue:
        spirv.Branch ^header
      ^merge:
        spirv.mlir.merge %x : f32
      }
      spirv.BranchConditional %again, ^continue, ^merge
    ^continue:
      spirv.Branch ^header
    ^merge:
      spirv.mlir.merge %inner : f32
    }
    spirv.ReturnValue %outer : f32
  }
}

// -----

// Two edges to one block with different values cannot share an OpPhi entry, so one gets a block of its own.
// CHECK-LABEL: spirv.func @pick
// CHECK-NEXT:    spirv.Switch %arg0 : i64, [
// CHECK-NEXT:      default: ^bb1(%arg1 : f32),
// CHECK-NEXT:      4294967296: ^bb2,
// CHECK-NEXT:      7: ^bb1(%arg1 : f32)
// CHECK:       ^bb2:
// CHECK-NEXT:    spirv.Branch ^bb1(%arg2 : f32)
spirv.module Physical64 OpenCL requires #spirv.vce<v1.0, [Addresses, Kernel, Linkage, Int64], []> {
  spirv.func @pick(%key: i64, %a: f32, %b: f32) -> f32 "None" {
    spirv.Switch %key : i64, [default: ^done(%a : f32), 4294967296: ^done(%b : f32), 7: ^done(%a : f32)]
  ^done(%x: f32):
    spirv.ReturnValue %x : f32
  }
}
