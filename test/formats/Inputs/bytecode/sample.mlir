#file = #llvm.di_file<"sum.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#pointer = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #int, sizeInBits = 64, dwarfAddressSpace = 0>
#row = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #int, flags = Vector, elements = #llvm.di_subrange<count = 4>>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #llvm.di_null_type, #pointer, #row>
#program = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "sum", file = #file, line = 3, subprogramFlags = "Definition|Optimized", type = #signature>
#variable = #llvm.di_local_variable<scope = #llvm.di_lexical_block<scope = #program, line = 4, column = 2>, name = "n", arg = 1, type = #int>
module attributes {
  sample.numbers = [unit, true, -1 : i8, -300 : i16, 4000000000 : ui32, -7, 9 : index, -5 : i128, 7 : i200, 0.5 : f16, -1.5 : f32, 2.0, 1.0 : f80, 3.0 : f128, 1.0 : f8E5M2],
  sample.names = ["a\00\FF", "typed" : i32, @a, @a::@b::@c, {inner = {}}],
  sample.arrays = [array<i1: true, false>, array<i32: 1, -2>, array<f64>],
  sample.literals = [dense<[true, false, true, true, false, false, true, false, true]> : tensor<9xi1>, dense<true> : vector<20xi1>,
    dense<[1, -2]> : tensor<2xi3>, dense<(1.0, 2.0)> : tensor<2xcomplex<f32>>, dense<> : tensor<0xindex>,
    dense<["a", "b"]> : tensor<2x!llvm.ptr>, dense<"a"> : tensor<2x!llvm.ptr>, sparse<[[0, 1]], [5]> : tensor<2x2xi16>,
    dense_resource<weights> : tensor<2xi32>, dense_resource<declared> : tensor<2xi32>],
  sample.places = [loc(unknown), loc("f":7), loc("f":1:2 to :9), loc("f":1:2 to 3:4), loc("name"("f":5:6)),
    loc(callsite("f":1:1 at "g":2:2)), loc(fused["f":1:1, "g":2:2])],
  sample.types = [si4, ui64, bf16, tf32, none, tuple<>, (i1) -> (f32, f32), vector<[2]x3xf32>, tensor<?x2xf32, "code">, tensor<*xf32>,
    memref<?xf32>, memref<2xf32, strided<[2], offset: ?>, 3>, memref<*xf32>, memref<*xf32, 1>, !llvm.struct<"node", (i32, ptr)>],
  sample.distinct = [distinct[2]<"body">, distinct[2]<"body">, distinct[3]<"body">],
  sample.groups = [#llvm.access_group<id = distinct[4]<>>, #llvm.access_group<id = distinct[5]<>>]
} {
  func.func @nested(%n: index, %c: i1 loc(unknown)) -> index {
    %zero = arith.constant 0 : index
    %buffer = memref.alloc(%n) {alignment = 64} : memref<?xindex>
    %sum = scf.for %i = %zero to %n step %n iter_args(%partial = %n) -> index {
      %item = memref.load %buffer[%n] : memref<?xindex>
      %next = arith.addi %partial, %item overflow<nsw> : index
      scf.yield %next : index
    }
    cf.br ^defines
  ^uses(%given: index):
    %total = arith.muli %late, %given : index
    return %total : index
  ^defines:
    %late = arith.addi %sum, %sum : index
    cf.cond_br %c, ^uses(%late : index), ^defines
  }
  llvm.func @sum(%n: i32) {
    llvm.intr.dbg.value #variable #llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_signed), DW_OP_stack_value]> = %n : i32 loc(fused<#program>["sum.c":4:1])
    llvm.br ^loop
  ^loop:
    llvm.br ^loop {loop_annotation = #llvm.loop_annotation<unroll = <count = 2>, mustProgress = true>}
  } loc(fused<#program>["sum.c":3:1])
}
{-#
  dialect_resources: { builtin: { weights: "0x100000000100000002000000" } },
  external_resources: { tool: { on: true, note: "text", data: "0x02000000ABCD" } }
#-}
