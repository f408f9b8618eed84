// The custom form gives one type for a clause's operand and its block argument. If they differ, the op prints in generic form,
// and a loop nest inside it loses nothing.
// LLVM 22: prints the custom form, which loses the type of the argument.
// RUN: opt %s | opt | FileCheck %s

// CHECK: "omp.target"(
// CHECK-NEXT: ^bb0(%{{.*}}: i64):
// CHECK: omp.wsloop {
// CHECK-NEXT: "omp.loop_nest"({{.*}}) <{collapse_num_loops = 1 : i64}>
func.func @f(%n: i32) {
  "omp.target"(%n) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0>}> ({
  ^bb0(%wide: i64):
    %one = arith.constant 1 : i32
    omp.wsloop {
      omp.loop_nest (%i) : i32 = (%one) to (%one) step (%one) {
        omp.yield
      } {collapse_num_loops = 1}
    }
    omp.terminator
  }) : (i32) -> ()
  return
}
