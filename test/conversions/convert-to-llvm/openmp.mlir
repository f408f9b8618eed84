// RUN: opt %s --convert-to-llvm | FileCheck %s

// The ops of `omp` stay, with new types.
// CHECK-LABEL: llvm.func @loop(%arg0: i64)
// CHECK:         omp.loop_nest (%[[I:.+]]) : i64 = (%arg0) to (%arg0) step (%arg0)
// CHECK-NEXT:      llvm.call @loop(%[[I]])
func.func @loop(%n: index) {
  omp.wsloop {
    omp.loop_nest (%i) : index = (%n) to (%n) step (%n) {
      func.call @loop(%i) : (index) -> ()
      omp.yield
    }
  }
  return
}
