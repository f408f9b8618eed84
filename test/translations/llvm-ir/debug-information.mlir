// RUN: opt %s --mlir-to-llvmir | FileCheck %s

#file = #llvm.di_file<"list.c" in "src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#itself = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#next = #llvm.di_derived_type<tag = DW_TAG_member, name = "next", baseType = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #itself>>
#node = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "node", flags = Public, elements = #next>
#head = #llvm.di_global_variable<scope = #unit, name = "head", file = #file, line = 2, type = #node, isDefined = true>
#walk = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "walk", file = #file, subprogramFlags = Definition>
#step = #llvm.di_subprogram<id = distinct[3]<>, compileUnit = #unit, name = "step", subprogramFlags = "Definition|LocalToUnit">
#count = #llvm.di_local_variable<scope = #walk, name = "count", arg = 1>

// CHECK: @head = external global ptr, !dbg !0
llvm.mlir.global @head() {dbg_exprs = [#llvm.di_global_variable_expression<var = #head, expr = <>>]} : !llvm.ptr

// CHECK: define void @walk(i32 %0) !dbg ![[WALK:[0-9]+]] {
llvm.func @walk(%count: i32) {
  // Fragments in a row are joined.
  // CHECK-NEXT: #dbg_value(i32 %0, ![[COUNT:[0-9]+]], !DIExpression(DW_OP_LLVM_fragment, 12, 4), ![[PLAIN:[0-9]+]])
  llvm.intr.dbg.value #count #llvm.di_expression<[DW_OP_LLVM_fragment(4, 4), DW_OP_LLVM_fragment(8, 8)]> = %count : i32 loc("list.c":5:3)
  // A record without a location is left out.
  llvm.intr.dbg.value #count = %count : i32 loc(unknown)
  // CHECK-NEXT: add i32 %0, %0, !dbg ![[INLINED:[0-9]+]]
  %0 = llvm.add %count, %count : i32 loc(callsite(fused<#step>["list.c":1:1] at "list.c":5:3))
  // A call without a scope is skipped.
  // CHECK-NEXT: sub i32 %0, %0, !dbg ![[INLINED]]
  %1 = llvm.sub %count, %count : i32 loc(callsite(callsite(fused<#step>["list.c":1:1] at "other.c":9:9) at "list.c":5:3))
  // CHECK-NEXT: ret void, !dbg ![[MERGED:[0-9]+]]
  llvm.return loc(fused["list.c":6:1, "list.c":6:8])
} loc(fused<#walk>["list.c":4:1])

// CHECK: !llvm.dbg.cu = !{!2}
// CHECK: !0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
// CHECK: !1 = distinct !DIGlobalVariable(name: "head", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
// CHECK: !2 = distinct !DICompileUnit(language: DW_LANG_C, file: !3, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !4)
// CHECK: !4 = !{!0}
// CHECK: !5 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", flags: DIFlagPublic, elements: !6)
// CHECK: !8 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5)
// CHECK: ![[WALK]] = distinct !DISubprogram(name: "walk", scope: !3, file: !3, spFlags: DISPFlagDefinition, unit: !2)
// CHECK: ![[COUNT]] = !DILocalVariable(name: "count", arg: 1, scope: ![[WALK]])
// CHECK: ![[PLAIN]] = !DILocation(line: 5, column: 3, scope: ![[WALK]])
// CHECK: ![[INLINED]] = !DILocation(line: 1, column: 1, scope: ![[STEP:[0-9]+]], inlinedAt: ![[PLAIN]])
// CHECK: ![[STEP]] = distinct !DISubprogram(name: "step", scope: null, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2)
// CHECK: ![[MERGED]] = !DILocation(line: 6, scope: ![[WALK]])
