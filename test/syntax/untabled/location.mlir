// A dialect may define location attributes, so one of a dialect without a table is accepted and kept.
// LLVM 22: refuses it, as it lacks the dialect.
// RUN: opt %s --allow-unregistered-dialect --mlir-print-debuginfo | opt --allow-unregistered-dialect --mlir-print-debuginfo | FileCheck %s

// CHECK-DAG: demo.step loc(
// CHECK-DAG: #demo.place<3>
#here = #demo.place<3>
demo.step loc(#here)

// CHECK-DAG: demo.inline loc(
// CHECK-DAG: = #demo.place<4>
// CHECK-DAG: = #demo.place<5>
demo.inline loc(fused[#demo.place<4>, "a":1:2])
demo.later loc(#later)
#later = #demo.place<5>
