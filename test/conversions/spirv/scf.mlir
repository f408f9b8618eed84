// RUN: opt %s --convert-scf-to-spirv | FileCheck %s

// A loop that is known to run needs no store before it.
// CHECK-LABEL: spirv.func @counted(
// CHECK:        %[[SUM:.*]] = spirv.Variable
// CHECK-NEXT:   spirv.mlir.loop {
// CHECK:        ^bb1(%[[I:.*]]: i32, %[[OLD:.*]]: f32):
// CHECK-NEXT:     spirv.SLessThan %[[I]]
// CHECK:          %[[NEW:.*]] = spirv.FAdd %[[OLD]]
// CHECK-NEXT:     spirv.Store "Function" %[[SUM]], %[[NEW]]
// CHECK-NEXT:     %[[NEXT:.*]] = spirv.IAdd %[[I]]
// CHECK-NEXT:     spirv.Branch ^bb1(%[[NEXT]], %[[NEW]] : i32, f32)
// CHECK:        spirv.Load "Function" %[[SUM]]
func.func @counted(%x: f32) -> f32 {
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %sum = scf.for %i = %c1 to %c9 step %c1 iter_args(%old = %x) -> f32 {
    %new = arith.addf %old, %x : f32
    scf.yield %new : f32
  }
  return %sum : f32
}

// CHECK-LABEL: spirv.func @doubled(
// CHECK:        %[[RESULT:.*]] = spirv.Variable
// CHECK:        ^bb1(%[[N:.*]]: i32):
// CHECK:          spirv.Store "Function" %[[RESULT]], %[[N]]
// CHECK-NEXT:     spirv.BranchConditional %{{.*}}, ^bb2(%[[N]] : i32), ^bb3
// CHECK:          spirv.mlir.selection {
// CHECK-NEXT:       spirv.BranchConditional %arg1, ^bb1, ^bb2
func.func @doubled(%limit: i32, %c: i1) -> i32 {
  %result = scf.while (%n = %limit) : (i32) -> i32 {
    %goes_on = arith.cmpi ne, %n, %limit : i32
    scf.condition(%goes_on) %n : i32
  } do {
  ^bb0(%n: i32):
    %next = scf.if %c -> i32 {
      %twice = arith.addi %n, %n : i32
      scf.yield %twice : i32
    } else {
      scf.yield %limit : i32
    }
    scf.yield %next : i32
  }
  return %result : i32
}
