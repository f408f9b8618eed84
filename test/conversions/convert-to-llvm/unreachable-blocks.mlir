// RUN: opt %s --convert-to-llvm --split-input-file | FileCheck %s

// CHECK-LABEL: llvm.func @stays(
// CHECK:         arith.negf
// CHECK-NEXT:    cf.br
func.func @stays(%x: f32) {
  return
^unreached:
  %y = arith.negf %x : f32
  cf.br ^unreached
}

// -----

// LLVM 22: leaves these blocks too, and the result does not verify.
// CHECK-LABEL: llvm.func @returns(
// CHECK:         llvm.fneg
// CHECK-NEXT:    llvm.return
func.func @returns(%x: f32) -> f32 {
  return %x : f32
^unreached:
  %y = arith.negf %x : f32
  return %y : f32
}

// CHECK-LABEL: llvm.func @joins(
// CHECK:       ^bb1:
// CHECK-NEXT:    llvm.br ^bb2(%arg0 : i64)
func.func @joins(%n: index) -> index {
  cf.br ^exit(%n : index)
^unreached:
  cf.br ^exit(%n : index)
^exit(%r: index):
  return %r : index
}
