// A line that repeats an earlier one has its own location.
// RUN: opt %s --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

#early = loc("early.c":1:1)
func.func @f(%a: i32) {
  %0 = arith.addi %a, %a : i32
  %longer = arith.addi %a, %a : i32
  %2 = arith.addi %a, %a : i32 loc(#early)
  %3 = arith.addi %a, %a : i32 loc(#late)
  %4 = arith.addi %a, %a : i32 loc("written.c":3:4)
  %5 = arith.addi %a, %a : i32
    loc("below.c":5:6)
  %6 = arith.addi %a, %a : i32 loc(callsite(#early at "caller.c":7:8))
  return
}
#late = loc(fused[#early, #early, "late.c":2:2])

// CHECK:      repeated-locations.mlir":6:8)
// CHECK-NEXT: repeated-locations.mlir":7:13)
// CHECK-NEXT: i32 loc("early.c":1:1)
// CHECK-NEXT: i32 loc(fused["early.c":1:1, "late.c":2:2])
// CHECK-NEXT: i32 loc("written.c":3:4)
// CHECK-NEXT: i32 loc("below.c":5:6)
// CHECK-NEXT: i32 loc(callsite("early.c":1:1 at "caller.c":7:8))
