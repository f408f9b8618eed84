// RUN: opt %s --split-input-file | FileCheck %s
// RUN: opt %s --split-input-file --mlir-print-op-generic | opt --split-input-file | FileCheck %s

// Debug information prints through aliases, without the fields that are at their default.
// CHECK: #di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
// CHECK: #di_file = #llvm.di_file<"a.c" in "/src">
// CHECK: #di_null_type = #llvm.di_null_type
// CHECK: #di_subroutine_type = #llvm.di_subroutine_type<types = #di_null_type, #di_basic_type>
// CHECK: #di_subprogram = #llvm.di_subprogram<scope = #di_file, name = "f", subprogramFlags = "Definition|Optimized", type = #di_subroutine_type>
// CHECK: #di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, type = #di_basic_type, flags = Artificial>
// CHECK: llvm.func @debug(%arg0: i32) {
// CHECK: llvm.intr.dbg.value #di_local_variable #llvm.di_expression<[DW_OP_LLVM_convert(8, DW_ATE_signed), DW_OP_stack_value]> = %arg0 : i32
// CHECK: llvm.return
#file = #llvm.di_file<"a.c" in "/src">
#int = #llvm.di_basic_type<name = "int", tag = DW_TAG_base_type, sizeInBits = 32, encoding = DW_ATE_signed>
#function = #llvm.di_subprogram<scope = #file, name = "f", line = 0, subprogramFlags = "Optimized|Definition",
  type = #llvm.di_subroutine_type<types = #llvm.di_null_type, #int>>
llvm.func @debug(%n: i32) {
  llvm.intr.dbg.value #llvm.di_local_variable<scope = #function, type = #int, flags = Artificial>
    #llvm.di_expression<[DW_OP_LLVM_convert(8, DW_ATE_signed), DW_OP_stack_value]> = %n : i32
  llvm.return
}

// -----

// Aliasing and loop metadata; the bounds of a range wrap to its width.
// CHECK: #loop_unroll = #llvm.loop_unroll<count = 4 : i32>
// CHECK: #tbaa_root = #llvm.tbaa_root<id = "root">
// CHECK: #loop_annotation = #llvm.loop_annotation<unroll = #loop_unroll, mustProgress = true>
// CHECK: #tbaa_type_desc = #llvm.tbaa_type_desc<id = "byte", members = {<#tbaa_root, 0>}>
// CHECK: #tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
// CHECK: llvm.func @spin(%arg0: !llvm.ptr, %arg1: i8 {llvm.range = #llvm.constant_range<i8, 1, -56>}) {
// CHECK: llvm.br ^bb1
// CHECK: ^bb1:
// CHECK: llvm.store %arg1, %arg0 {tbaa = [#tbaa_tag]} : i8, !llvm.ptr
// CHECK: llvm.br ^bb1 {loop_annotation = #loop_annotation}
#root = #llvm.tbaa_root<id = "root">
#byte = #llvm.tbaa_type_desc<members = {<#root, 0>}, id = "byte">
llvm.func @spin(%p: !llvm.ptr, %b: i8 {llvm.range = #llvm.constant_range<i8, 1, 200>}) {
  llvm.br ^loop
^loop:
  llvm.store %b, %p {tbaa = [#llvm.tbaa_tag<base_type = #byte, access_type = #byte, offset = 0>]} : i8, !llvm.ptr
  llvm.br ^loop {loop_annotation = #llvm.loop_annotation<unroll = <count = 4 : i32>, mustProgress = true>}
}
