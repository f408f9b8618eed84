// RUN: opt %s --omp-target-outline --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

#file = #llvm.di_file<"a.f90" in "">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #file, isOptimized = false, emissionKind = Full>
#region = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "old", linkageName = "old", file = #file, subprogramFlags = Definition>
#block = #llvm.di_lexical_block<scope = #region>
#variable = #llvm.di_local_variable<scope = #block, name = "x">

// The call takes the bare location. The region's subprogram is renamed, also where it is a scope.
// CHECK:      llvm.call @__omp_offloading_0_0_parent_l9(%arg0) : (!llvm.ptr) -> () loc("a.f90":9:3)
// CHECK:      llvm.func internal @__omp_offloading_0_0_parent_l9(
// CHECK-NEXT:   llvm.intr.dbg.declare {{.*}}name = "__omp_offloading_0_0_parent_l9", linkageName = "__omp_offloading_0_0_parent_l9"{{.*}} loc("a.f90":2:1)
// CHECK-NEXT:   llvm.return loc(fused<#llvm.di_lexical_block<{{.*}}linkageName = "__omp_offloading_0_0_parent_l9"{{.*}}>["a.f90":11:3])
// CHECK-NEXT: } loc(fused<#llvm.di_subprogram<{{.*}}linkageName = "__omp_offloading_0_0_parent_l9"{{.*}}>["a.f90":9:3])
llvm.func @parent(%x: !llvm.ptr) {
  %map = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  omp.target map_entries(%map -> %own : !llvm.ptr) {
    llvm.intr.dbg.declare #variable = %own : !llvm.ptr loc("a.f90":2:1)
    omp.terminator loc(fused<#block>["a.f90":11:3])
  } loc(fused<#region>["a.f90":9:3])
  llvm.return
}
