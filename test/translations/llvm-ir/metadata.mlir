// RUN: opt %s --mlir-to-llvmir | FileCheck %s

#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#tag = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#scope = #llvm.alias_scope<id = distinct[0]<>, domain = <id = "domain">, description = "scope">
#group = #llvm.access_group<id = distinct[1]<>>
#loop = #llvm.loop_annotation<unroll = <disable = false, count = 4 : i32>, mustProgress = true, parallelAccesses = #group>

// Nodes are numbered depth first, in the order of the text.
// CHECK:      load i1, ptr %0, align 1, !tbaa !1, !noalias !4, !llvm.access.group !7
// CHECK-NEXT: br i1 %3, label %2, label %4, !prof !8, !llvm.loop !9
// CHECK:      !1 = !{!2, !2, i64 0}
// CHECK-NEXT: !2 = !{!"int", !3, i64 0}
// CHECK-NEXT: !3 = !{!"root"}
// CHECK-NEXT: !4 = !{!5}
// CHECK-NEXT: !5 = distinct !{!5, !6, !"scope"}
// CHECK-NEXT: !6 = !{!"domain"}
// CHECK-NEXT: !7 = distinct !{}
// CHECK-NEXT: !8 = !{!"branch_weights", i32 9, i32 1}
// CHECK-NEXT: !9 = distinct !{!9, !10, !11, !12, !13}
// CHECK-NEXT: !10 = !{!"llvm.loop.mustprogress"}
// CHECK-NEXT: !11 = !{!"llvm.loop.unroll.enable"}
// CHECK-NEXT: !12 = !{!"llvm.loop.unroll.count", i32 4}
// CHECK-NEXT: !13 = !{!"llvm.loop.parallel_accesses", !7}
llvm.func @wait(%p: !llvm.ptr) {
  llvm.br ^again
^again:
  %is_busy = llvm.load %p {tbaa = [#tag], noalias_scopes = [#scope], access_groups = [#group]} : !llvm.ptr -> i1
  llvm.cond_br %is_busy weights([9, 1]), ^again, ^done {loop_annotation = #loop}
^done:
  llvm.return
}
