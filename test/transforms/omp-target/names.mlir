// RUN: opt %s --omp-target-outline='device-id=26 file-id=255' | FileCheck %s
// RUN: not opt %s --omp-target-outline=file-id=-1 2>&1 | FileCheck %s --check-prefix=NEGATIVE
// NEGATIVE: error: option 'file-id' of omp-target-outline must not be negative

// Ids are in hex, and only a written location gives a line. Repeated and taken names get a count.
// CHECK-LABEL: func.func @parent()
// CHECK-NEXT:    call @__omp_offloading_1a_ff_parent_l0()
// CHECK-NEXT:    call @__omp_offloading_1a_ff_parent_l3()
// CHECK-NEXT:    call @__omp_offloading_1a_ff_parent_l3_1()
// CHECK-NEXT:    call @__omp_offloading_1a_ff_parent_l7_1()
// CHECK:       func.func private @__omp_offloading_1a_ff_parent_l0() attributes {llvm.linkage = #llvm.linkage<internal>}
func.func @parent() {
  omp.target { omp.terminator }
  omp.target { omp.terminator } loc("a.f90":3:1)
  omp.target { omp.terminator } loc(fused["b.f90":3:9, "c.f90":5:1])
  omp.target { omp.terminator } loc("a.f90":7:1)
  return
}
func.func private @__omp_offloading_1a_ff_parent_l7()

// A nested module has its own names.
// CHECK-LABEL: module @inner
// CHECK:         call @__omp_offloading_1a_ff_parent_l0()
// CHECK:       func.func private @__omp_offloading_1a_ff_parent_l0()
module @inner {
  func.func @parent() {
    omp.target { omp.terminator }
    return
  }
}
