// The custom form gives one type for a clause's operand and its block argument. If they differ, the op prints in generic form.
// RUN: opt %s | opt | FileCheck %s

// CHECK: "omp.target"(
// CHECK-NEXT: ^bb0(%{{.*}}: i64):
func.func @f(%n: i32) {
  "omp.target"(%n) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0>}> ({
  ^bb0(%wide: i64):
    omp.terminator
  }) : (i32) -> ()
  return
}
