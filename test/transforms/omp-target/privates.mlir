// RUN: opt %s --omp-target-outline | FileCheck %s

llvm.func @init(!llvm.ptr, !llvm.ptr) -> i1
llvm.func @copy(!llvm.ptr, !llvm.ptr)
llvm.func @use(!llvm.ptr, !llvm.ptr) -> i1
llvm.func @free(!llvm.ptr)

omp.private {type = private} @plain : f64
omp.private {type = firstprivate} @boxed : i64 init {
^bb0(%original: !llvm.ptr, %private: !llvm.ptr):
  %done = llvm.call @init(%original, %private) : (!llvm.ptr, !llvm.ptr) -> i1
  llvm.cond_br %done, ^own, ^shared
^own:
  omp.yield(%private : !llvm.ptr)
^shared:
  omp.yield(%original : !llvm.ptr)
} copy {
^bb0(%original: !llvm.ptr, %private: !llvm.ptr):
  llvm.call @copy(%original, %private) : (!llvm.ptr, !llvm.ptr) -> ()
  omp.yield(%private : !llvm.ptr)
} dealloc {
^bb0(%private: !llvm.ptr):
  llvm.call @free(%private) : (!llvm.ptr) -> ()
  omp.yield
}

// The original is the mapped variable, what init yields goes on to copy, and every exit of the region frees it.
// CHECK-LABEL: llvm.func internal @__omp_offloading_0_0_parent_l0(
// CHECK-SAME:    %[[ORIGINAL:arg[0-9]]]: !llvm.ptr)
// CHECK:         %[[PLAIN:.*]] = llvm.alloca %{{.*}} x f64
// CHECK:         %[[SLOT:.*]] = llvm.alloca %{{.*}} x i64
// CHECK-NEXT:    llvm.call @init(%[[ORIGINAL]], %[[SLOT]])
// CHECK:         llvm.br ^[[MADE:bb[0-9]]](%[[SLOT]] : !llvm.ptr)
// CHECK:         llvm.br ^[[MADE]](%[[ORIGINAL]] : !llvm.ptr)
// CHECK-NEXT:  ^[[MADE]](%[[PRIVATE:[0-9]+]]: !llvm.ptr):
// CHECK-NEXT:    llvm.call @copy(%[[ORIGINAL]], %[[PRIVATE]])
// CHECK-NEXT:    llvm.call @use(%[[PLAIN]], %[[PRIVATE]])
// CHECK:         llvm.br ^[[EXIT:bb[0-9]]]
// CHECK:         llvm.br ^[[EXIT]]
// CHECK-NEXT:  ^[[EXIT]]:
// CHECK-NEXT:    llvm.call @free(%[[PRIVATE]])
// CHECK-NEXT:    llvm.return
llvm.func @parent(%x: !llvm.ptr, %other: !llvm.ptr) {
  %map = omp.map.info var_ptr(%x : !llvm.ptr, i64) map_clauses(to) capture(ByRef) -> !llvm.ptr
  omp.target map_entries(%map -> %mapped : !llvm.ptr) private(@plain %other -> %a, @boxed %other -> %b [map_idx=0] : !llvm.ptr, !llvm.ptr) {
    %which = llvm.call @use(%a, %b) : (!llvm.ptr, !llvm.ptr) -> i1
    llvm.cond_br %which, ^left, ^right
  ^left:
    omp.terminator
  ^right:
    omp.terminator
  }
  llvm.return
}
