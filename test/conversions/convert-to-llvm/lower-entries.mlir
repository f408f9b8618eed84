// RUN: opt %s --dialect-file=%S/Inputs/clamped.ops --convert-to-llvm | FileCheck %s
// RUN: opt %s --dialect-file=%S/Inputs/clamped.ops --convert-to-llvm=filter-dialects=clamped | FileCheck %s --check-prefix=ALONE
// LLVM 22: has no tables.

// The first entry that applies wins, and a user's comes before a built-in one. An op without one stays.
// CHECK-LABEL: llvm.func @entries(
// CHECK:         llvm.intr.sadd.sat(%arg0, %arg0)
// CHECK-NEXT:    llvm.add %arg0, %arg0 overflow<nsw> {note = "kept"} : i64
// CHECK-NEXT:    llvm.mul %arg0, %arg0 overflow<nuw>
// CHECK-NEXT:    "clamped.shift"
// CHECK-COUNT-2: llvm.add %{{.+}} : vector<4xi8>
// ALONE:       func.func @entries(
// ALONE:         llvm.intr.sadd.sat
// ALONE:         arith.muli
func.func @entries(%n: index, %v: vector<2x4xi8>) {
  %0 = "clamped.add"(%n, %n) <{saturate}> : (index, index) -> index
  %1 = "clamped.add"(%n, %n) <{note = "kept"}> : (index, index) -> index
  %2 = arith.muli %n, %n : index
  %3 = "clamped.shift"(%n, %n) : (index, index) -> index
  %4 = "clamped.add"(%v, %v) : (vector<2x4xi8>, vector<2x4xi8>) -> vector<2x4xi8>
  return
}
