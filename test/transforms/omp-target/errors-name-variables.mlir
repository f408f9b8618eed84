// RUN: not opt %s --split-input-file --omp-target-outline 2> %t
// RUN: FileCheck %s < %t
// RUN: not grep 'UNKNOWN.SSA' %t

// CHECK: error: {{.*}}'capture(VLAType)', for the variable 'weights'
// CHECK: see current operation
// CHECK: "omp.target"(%0)
llvm.func @by_the_map(%x: !llvm.ptr) {
  %map = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(to) capture(VLAType) -> !llvm.ptr {name = "weights"}
  omp.target map_entries(%map -> %a : !llvm.ptr) { omp.terminator }
  llvm.return
}

// -----

// A member without a name takes its record's, and that the name of the argument.
// CHECK: error: {{.*}}the modifier 'ref_ptee', for the variable 'grid'
module attributes {omp.target_triples = ["x86_64-pc-linux-gnu"]} {
  llvm.func @by_the_argument(%x: !llvm.ptr {fir.bindc_name = "grid"}, %field: !llvm.ptr) {
    %member = omp.map.info var_ptr(%field : !llvm.ptr, i32) map_clauses(to, ref_ptee) capture(ByRef) -> !llvm.ptr {name = ""}
    %map = omp.map.info var_ptr(%x : !llvm.ptr, !llvm.struct<(i32)>) map_clauses(to) capture(ByRef) members(%member : [0] : !llvm.ptr) -> !llvm.ptr
    omp.target nowait map_entries(%map -> %a, %member -> %b : !llvm.ptr, !llvm.ptr) { omp.terminator }
    llvm.return
  }
}

// -----

// CHECK: error: {{.*}}but not mapped, for the variable 'count'
omp.private {type = firstprivate} @recipe : i32 copy {
^bb0(%original: !llvm.ptr, %private: !llvm.ptr):
  omp.yield(%original : !llvm.ptr)
}
llvm.func @by_the_slot(%one: i64) {
  %x = llvm.alloca %one x i32 {bindc_name = "count"} : (i64) -> !llvm.ptr
  omp.target private(@recipe %x -> %a : !llvm.ptr) { omp.terminator }
  llvm.return
}
