// RUN: opt %s --omp-target-outline | FileCheck %s

omp.private {type = firstprivate} @pair : !llvm.struct<(f64, f64)> copy {
^bb0(%original: !llvm.ptr, %private: !llvm.ptr):
  %value = llvm.load %original : !llvm.ptr -> !llvm.struct<(f64, f64)>
  llvm.store %value, %private : !llvm.struct<(f64, f64)>, !llvm.ptr
  omp.yield(%private : !llvm.ptr)
}

// Without nowait the task is undeferred.
// CHECK-LABEL: llvm.func @waits(
// CHECK-NEXT:    %[[FALSE:.*]] = llvm.mlir.constant(false)
// CHECK-NEXT:    omp.task depend(taskdependin -> %arg0 : !llvm.ptr) if(%[[FALSE]]) {
// CHECK-NEXT:      llvm.call @__omp_offloading_0_0_waits_l0()
// CHECK-NEXT:      omp.terminator
llvm.func @waits(%x: !llvm.ptr) {
  omp.target depend(taskdependin -> %x : !llvm.ptr) { omp.terminator }
  llvm.return
}

// ByCopy and firstprivate values are read before the task, and get their storage inside it.
// CHECK-LABEL: llvm.func @defers(
// CHECK-NEXT:    %[[I:.*]] = llvm.load %arg0 : !llvm.ptr -> i32
// CHECK-NEXT:    %[[Z:.*]] = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<(f64, f64)>
// CHECK-NEXT:    omp.task {
// CHECK:           llvm.store %[[I]], %[[I_SLOT:[0-9]+]]
// CHECK:           llvm.store %[[Z]], %[[Z_SLOT:[0-9]+]]
// CHECK-NEXT:      llvm.call @__omp_offloading_0_0_defers_l0(%[[I_SLOT]], %[[Z_SLOT]], %arg2)
llvm.func @defers(%i: !llvm.ptr, %z: !llvm.ptr, %out: !llvm.ptr) {
  %mi = omp.map.info var_ptr(%i : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr
  %mz = omp.map.info var_ptr(%z : !llvm.ptr, !llvm.struct<(f64, f64)>) map_clauses(to) capture(ByRef) -> !llvm.ptr
  %mo = omp.map.info var_ptr(%out : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr
  omp.target nowait map_entries(%mi -> %a, %mz -> %b, %mo -> %c : !llvm.ptr, !llvm.ptr, !llvm.ptr) private(@pair %z -> %p [map_idx=1] : !llvm.ptr) {
    omp.terminator
  }
  llvm.return
}
