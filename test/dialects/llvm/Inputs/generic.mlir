"builtin.module"() ({
  "llvm.comdat"() <{sym_name = "groups"}> ({
    "llvm.comdat_selector"() <{comdat = 4 : i64, sym_name = "group"}> : () -> ()
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = i32, linkage = #llvm.linkage<external>, sym_name = "declared", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 1 : i32, alignment = 4 : i64, comdat = @groups::@group, constant, global_type = i32, linkage = #llvm.linkage<linkonce_odr>, section = "data", sym_name = "given", thread_local_, unnamed_addr = 1 : i64, value = 7 : i32, visibility_ = 2 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = !llvm.ptr, linkage = #llvm.linkage<internal>, sym_name = "computed", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    %2 = "llvm.mlir.addressof"() <{global_name = @declared}> : () -> !llvm.ptr
    "llvm.return"(%2) : (!llvm.ptr) -> ()
  }) : () -> ()
  "llvm.mlir.alias"() <{alias_type = i32, linkage = #llvm.linkage<weak>, sym_name = "other", thread_local_, unnamed_addr = 2 : i64, visibility_ = 1 : i64}> ({
    %1 = "llvm.mlir.addressof"() <{global_name = @declared}> : () -> !llvm.ptr
    "llvm.return"(%1) : (!llvm.ptr) -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<coldcc>, arg_attrs = [{llvm.zeroext}], comdat = @groups::@group, frame_pointer = #llvm.framePointerKind<all>, function_type = !llvm.func<ptr (i32)>, linkage = #llvm.linkage<weak>, memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = write, errnoMem = readwrite, targetMem0 = none, targetMem1 = none>, no_inline, res_attrs = [{llvm.nonnull}], sym_name = "resolver", unnamed_addr = 1 : i64, vec_type_hint = #llvm.vec_type_hint<hint = i32, is_signed = true>, visibility_ = 1 : i64, vscale_range = #llvm.vscale_range<minRange = 2 : i32, maxRange = 8 : i32>}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.dso_local_equivalent"() <{function_name = @resolver}> : () -> !llvm.ptr
    "llvm.return"(%0) : (!llvm.ptr) -> ()
  }) : () -> ()
  "llvm.mlir.ifunc"() <{address_space = 0 : i32, dso_local, i_func_type = !llvm.func<void ()>, linkage = #llvm.linkage<internal>, resolver = @resolver, resolver_type = !llvm.ptr, sym_name = "chosen", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> : () -> ()
  "llvm.mlir.global_ctors"() <{ctors = [@resolver], data = [@declared], priorities = [1 : i32]}> : () -> ()
  "llvm.mlir.global_dtors"() <{data = [#llvm.zero], dtors = [@resolver], priorities = [2 : i32]}> : () -> ()
  "llvm.linker_options"() <{options = ["-lm", "-static"]}> : () -> ()
  "llvm.module_flags"() <{flags = [#llvm.mlir.module_flag<max, "level", 2 : i32>, #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @resolver, to = @chosen, count = 3>]>]}> : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<f32 (i32, ...)>, linkage = #llvm.linkage<external>, sym_name = "callee", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, i32, i1, ptr)>, linkage = #llvm.linkage<external>, personality = @callee, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i1, %arg3: !llvm.ptr):
    %0 = "llvm.call"(%arg0, %arg1, %arg3) <{CConv = #llvm.cconv<fastcc>, TailCallKind = #llvm.tailcallkind<tail>, arg_attrs = [{llvm.signext}, {}], callee = @callee, fastmathFlags = #llvm.fastmath<nnan>, no_unwind, op_bundle_sizes = array<i32: 1>, op_bundle_tags = ["tag"], operandSegmentSizes = array<i32: 2, 1>, res_attrs = [{llvm.noundef}], var_callee_type = !llvm.func<f32 (i32, ...)>}> : (i32, i32, !llvm.ptr) -> f32
    "llvm.call"(%arg3, %arg0) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 0>}> : (!llvm.ptr, i32) -> ()
    %1 = "llvm.call_intrinsic"(%arg0, %arg2, %arg1) <{fastmathFlags = #llvm.fastmath<none>, intrin = "llvm.abs", op_bundle_sizes = array<i32: 1>, op_bundle_tags = ["tag"], operandSegmentSizes = array<i32: 2, 1>}> : (i32, i1, i32) -> i32
    "llvm.intr.assume"(%arg2, %arg3, %arg0) <{op_bundle_sizes = array<i32: 2>, op_bundle_tags = ["align"]}> : (i1, !llvm.ptr, i32) -> ()
    %2 = "llvm.blockaddress"() <{block_addr = #llvm.blockaddress<function = @f, tag = <id = 3>>}> : () -> !llvm.ptr
    "llvm.br"(%arg0)[^bb1] : (i32) -> ()
  ^bb1(%3: i32):  // 5 preds: ^bb0, ^bb1, ^bb2, ^bb3, ^bb4
    "llvm.blocktag"() <{tag = #llvm.blocktag<id = 3>}> : () -> ()
    "llvm.cond_br"(%arg2, %arg1)[^bb1, ^bb2] <{branch_weights = array<i32: 1, 5>, operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1, i32) -> ()
  ^bb2:  // pred: ^bb1
    "llvm.switch"(%arg0, %arg1)[^bb3, ^bb1, ^bb4] <{case_operand_segments = array<i32: 1, 0>, case_values = dense<[1, 4]> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 1>}> : (i32, i32) -> ()
  ^bb3:  // pred: ^bb2
    "llvm.indirectbr"(%2, %arg0)[^bb1, ^bb4] <{indbr_operand_segments = array<i32: 1, 0>}> : (!llvm.ptr, i32) -> ()
  ^bb4:  // 2 preds: ^bb2, ^bb3
    %4 = "llvm.invoke"(%arg0, %arg1)[^bb1, ^bb5] <{CConv = #llvm.cconv<fastcc>, callee = @callee, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 1, 0, 0>, var_callee_type = !llvm.func<f32 (i32, ...)>}> : (i32, i32) -> f32
  ^bb5:  // pred: ^bb4
    %5 = "llvm.landingpad"() <{cleanup}> : () -> !llvm.struct<(ptr, i32)>
    "llvm.resume"(%5) : (!llvm.struct<(ptr, i32)>) -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.add"(%arg0, %arg1) <{overflowFlags = 3 : i32}> : (i32, i32) -> i32
    "llvm.inline_asm"() <{asm_string = "nop", constraints = "", tail_call_kind = #llvm.tailcallkind<tail>}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "llvm.unreachable"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, vector<4xi1>, vector<4xi1>, f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: vector<4xi1>, %arg3: vector<4xi1>, %arg4: f32, %arg5: f32):
    %0 = "llvm.add"(%arg0, %arg1) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %1 = "llvm.add"(%arg0, %arg1) <{overflowFlags = 1 : i32}> : (i32, i32) -> i32
    %2 = "llvm.mul"(%arg0, %arg1) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %3 = "llvm.mul"(%arg0, %arg1) <{overflowFlags = 1 : i32}> : (i32, i32) -> i32
    %4 = "llvm.sub"(%arg0, %arg1) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %5 = "llvm.sub"(%arg0, %arg1) <{overflowFlags = 1 : i32}> : (i32, i32) -> i32
    %6 = "llvm.shl"(%arg0, %arg1) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %7 = "llvm.shl"(%arg0, %arg1) <{overflowFlags = 2 : i32}> : (i32, i32) -> i32
    %8 = "llvm.and"(%arg0, %arg1) : (i32, i32) -> i32
    %9 = "llvm.xor"(%arg0, %arg1) : (i32, i32) -> i32
    %10 = "llvm.srem"(%arg0, %arg1) : (i32, i32) -> i32
    %11 = "llvm.urem"(%arg0, %arg1) : (i32, i32) -> i32
    %12 = "llvm.sdiv"(%arg0, %arg1) : (i32, i32) -> i32
    %13 = "llvm.sdiv"(%arg0, %arg1) <{isExact}> : (i32, i32) -> i32
    %14 = "llvm.udiv"(%arg0, %arg1) : (i32, i32) -> i32
    %15 = "llvm.udiv"(%arg0, %arg1) <{isExact}> : (i32, i32) -> i32
    %16 = "llvm.ashr"(%arg0, %arg1) : (i32, i32) -> i32
    %17 = "llvm.ashr"(%arg0, %arg1) <{isExact}> : (i32, i32) -> i32
    %18 = "llvm.lshr"(%arg0, %arg1) : (i32, i32) -> i32
    %19 = "llvm.lshr"(%arg0, %arg1) <{isExact}> : (i32, i32) -> i32
    %20 = "llvm.or"(%arg0, %arg1) : (i32, i32) -> i32
    %21 = "llvm.or"(%arg2, %arg3) <{isDisjoint}> : (vector<4xi1>, vector<4xi1>) -> vector<4xi1>
    %22 = "llvm.fadd"(%arg4, %arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %23 = "llvm.fadd"(%arg4, %arg5) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32, f32) -> f32
    %24 = "llvm.fsub"(%arg4, %arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %25 = "llvm.fsub"(%arg4, %arg5) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32, f32) -> f32
    %26 = "llvm.fmul"(%arg4, %arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %27 = "llvm.fmul"(%arg4, %arg5) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32, f32) -> f32
    %28 = "llvm.fdiv"(%arg4, %arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %29 = "llvm.fdiv"(%arg4, %arg5) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32, i32, i32, i1, i1, i1, !llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32, %arg2: i32, %arg3: i32, %arg4: i1, %arg5: i1, %arg6: i1, %arg7: !llvm.ptr):
    %0 = "llvm.frem"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %1 = "llvm.frem"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<nsz>}> : (f32, f32) -> f32
    %2 = "llvm.fneg"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %3 = "llvm.fneg"(%arg0) <{fastmathFlags = #llvm.fastmath<contract>}> : (f32) -> f32
    %4 = "llvm.icmp"(%arg2, %arg3) <{predicate = 0 : i64}> : (i32, i32) -> i1
    %5 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>, predicate = 0 : i64}> : (f32, f32) -> i1
    %6 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<nnan>, predicate = 0 : i64}> : (f32, f32) -> i1
    %7 = "llvm.select"(%arg4, %arg2, %arg3) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, i32, i32) -> i32
    %8 = "llvm.select"(%arg4, %arg5, %arg6) <{fastmathFlags = #llvm.fastmath<nnan>}> : (i1, i1, i1) -> i1
    %9 = "llvm.freeze"(%arg2) : (i32) -> i32
    %10 = "llvm.sext"(%arg4) : (i1) -> i32
    %11 = "llvm.zext"(%arg4) : (i1) -> i32
    %12 = "llvm.zext"(%arg4) <{nonNeg}> : (i1) -> i32
    %13 = "llvm.trunc"(%arg2) <{overflowFlags = 0 : i32}> : (i32) -> i32
    %14 = "llvm.trunc"(%arg4) <{overflowFlags = 0 : i32}> : (i1) -> i32
    %15 = "llvm.sitofp"(%arg2) : (i32) -> f32
    %16 = "llvm.uitofp"(%arg2) : (i32) -> f32
    %17 = "llvm.uitofp"(%arg2) <{nonNeg}> : (i32) -> f32
    %18 = "llvm.fptosi"(%arg0) : (f32) -> i32
    %19 = "llvm.fptoui"(%arg0) : (f32) -> i32
    %20 = "llvm.fpext"(%arg0) : (f32) -> f32
    %21 = "llvm.fptrunc"(%arg0) : (f32) -> f32
    %22 = "llvm.ptrtoint"(%arg7) : (!llvm.ptr) -> i32
    %23 = "llvm.inttoptr"(%arg2) : (i32) -> !llvm.ptr
    %24 = "llvm.inttoptr"(%arg2) <{dereferenceable = #llvm.dereferenceable<bytes = 4>}> : (i32) -> !llvm.ptr
    %25 = "llvm.addrspacecast"(%arg7) : (!llvm.ptr) -> !llvm.ptr
    %26 = "llvm.bitcast"(%arg2) : (i32) -> i32
    %27 = "llvm.mlir.constant"() <{value = 1 : i64}> : () -> i32
    %28 = "llvm.mlir.undef"() : () -> i32
    %29 = "llvm.mlir.poison"() : () -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.struct<(i32, i1)>, i32, vector<4xi32>, i32, vector<4xi32>, !llvm.ptr, f32, !llvm.array<2 x i32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.struct<(i32, i1)>, %arg1: i32, %arg2: vector<4xi32>, %arg3: i32, %arg4: vector<4xi32>, %arg5: !llvm.ptr, %arg6: f32, %arg7: !llvm.array<2 x i32>):
    %0 = "llvm.mlir.zero"() : () -> i32
    %1 = "llvm.mlir.none"() : () -> !llvm.token
    "llvm.blocktag"() <{tag = #llvm.blocktag<id = 1>}> : () -> ()
    %2 = "llvm.extractvalue"(%arg0) <{position = array<i64: 0>}> : (!llvm.struct<(i32, i1)>) -> i32
    %3 = "llvm.insertvalue"(%arg0, %arg1) <{position = array<i64: 0>}> : (!llvm.struct<(i32, i1)>, i32) -> !llvm.struct<(i32, i1)>
    %4 = "llvm.extractelement"(%arg2, %arg1) : (vector<4xi32>, i32) -> i32
    %5 = "llvm.insertelement"(%arg2, %arg1, %arg3) : (vector<4xi32>, i32, i32) -> vector<4xi32>
    %6 = "llvm.shufflevector"(%arg2, %arg4) <{mask = array<i32: 1, 0>}> : (vector<4xi32>, vector<4xi32>) -> vector<2xi32>
    %7 = "llvm.alloca"(%arg1) <{elem_type = f32}> : (i32) -> !llvm.ptr
    %8 = "llvm.alloca"(%arg1) <{alignment = 1 : i64, elem_type = f32, inalloca}> : (i32) -> !llvm.ptr
    %9 = "llvm.getelementptr"(%arg5) <{elem_type = f32, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: 1>}> : (!llvm.ptr) -> !llvm.ptr
    %10 = "llvm.getelementptr"(%arg5) <{elem_type = i32, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: 1>}> : (!llvm.ptr) -> !llvm.ptr
    %11 = "llvm.load"(%arg5) <{ordering = 0 : i64}> : (!llvm.ptr) -> i32
    %12 = "llvm.load"(%arg5) <{alignment = 1 : i64, dereferenceable = #llvm.dereferenceable<bytes = 4>, invariant, invariantGroup, nontemporal, ordering = 1 : i64, syncscope = "syncscope", volatile_}> : (!llvm.ptr) -> !llvm.ptr
    "llvm.store"(%arg1, %arg5) <{ordering = 0 : i64}> : (i32, !llvm.ptr) -> ()
    "llvm.store"(%arg1, %arg5) <{alignment = 1 : i64, invariantGroup, nontemporal, ordering = 1 : i64, syncscope = "syncscope", volatile_}> : (i32, !llvm.ptr) -> ()
    %13 = "llvm.atomicrmw"(%arg5, %arg1) <{bin_op = 0 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %14 = "llvm.atomicrmw"(%arg5, %arg6) <{alignment = 1 : i64, bin_op = 0 : i64, ordering = 2 : i64, syncscope = "syncscope", volatile_}> : (!llvm.ptr, f32) -> f32
    %15 = "llvm.cmpxchg"(%arg5, %arg1, %arg3) <{failure_ordering = 2 : i64, success_ordering = 2 : i64}> : (!llvm.ptr, i32, i32) -> !llvm.struct<(i32, i1)>
    %16 = "llvm.cmpxchg"(%arg5, %arg1, %arg3) <{alignment = 1 : i64, failure_ordering = 2 : i64, success_ordering = 2 : i64, syncscope = "syncscope", volatile_, weak}> : (!llvm.ptr, i32, i32) -> !llvm.struct<(i32, i1)>
    "llvm.fence"() <{ordering = 4 : i64}> : () -> ()
    "llvm.fence"() <{ordering = 4 : i64, syncscope = "syncscope"}> : () -> ()
    %17 = "llvm.va_arg"(%arg5) : (!llvm.ptr) -> i32
    %18 = "llvm.landingpad"() <{cleanup}> : () -> i32
    %19 = "llvm.landingpad"(%arg7) <{cleanup}> : (!llvm.array<2 x i32>) -> i32
    "llvm.call_intrinsic"() <{fastmathFlags = #llvm.fastmath<none>, intrin = "llvm.donothing", op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
    %20 = "llvm.call_intrinsic"(%arg1) <{arg_attrs = [{demo.note}], fastmathFlags = #llvm.fastmath<none>, intrin = "llvm.donothing", op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>, res_attrs = [{demo.note}]}> : (i32) -> i32
    "llvm.inline_asm"() <{asm_string = "asm_string", constraints = "constraints", tail_call_kind = #llvm.tailcallkind<none>}> : () -> ()
    %21 = "llvm.inline_asm"(%arg1) <{asm_dialect = 0 : i64, asm_string = "asm_string", constraints = "constraints", has_side_effects, is_align_stack, operand_attrs = [1], tail_call_kind = #llvm.tailcallkind<none>}> : (i32) -> i32
    "llvm.mlir.global_ctors"() <{ctors = [], data = [], priorities = []}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f16) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f16):
    "llvm.mlir.global_dtors"() <{data = [], dtors = [], priorities = []}> : () -> ()
    %0 = "llvm.intr.sin"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %1 = "llvm.intr.sin"(%arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f16) -> f16
    %2 = "llvm.intr.cos"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %3 = "llvm.intr.cos"(%arg0) <{fastmathFlags = #llvm.fastmath<ninf>}> : (f32) -> f32
    %4 = "llvm.intr.tan"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %5 = "llvm.intr.tan"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> f32
    %6 = "llvm.intr.asin"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %7 = "llvm.intr.asin"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> f32
    %8 = "llvm.intr.acos"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %9 = "llvm.intr.acos"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> f32
    %10 = "llvm.intr.atan"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %11 = "llvm.intr.atan"(%arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f16) -> f16
    %12 = "llvm.intr.sinh"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %13 = "llvm.intr.sinh"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> f32
    %14 = "llvm.intr.cosh"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %15 = "llvm.intr.cosh"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> f32
    %16 = "llvm.intr.tanh"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %17 = "llvm.intr.tanh"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> f32
    %18 = "llvm.intr.exp"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %19 = "llvm.intr.exp"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> f32
    %20 = "llvm.intr.exp2"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %21 = "llvm.intr.exp2"(%arg0) <{fastmathFlags = #llvm.fastmath<ninf>}> : (f32) -> f32
    %22 = "llvm.intr.exp10"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %23 = "llvm.intr.exp10"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> f32
    %24 = "llvm.intr.log"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %25 = "llvm.intr.log"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> f32
    %26 = "llvm.intr.log2"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %27 = "llvm.intr.log2"(%arg0) <{fastmathFlags = #llvm.fastmath<ninf>}> : (f32) -> f32
    %28 = "llvm.intr.log10"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %29 = "llvm.intr.log10"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "llvm.intr.sqrt"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %1 = "llvm.intr.sqrt"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> f32
    %2 = "llvm.intr.fabs"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %3 = "llvm.intr.fabs"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> f32
    %4 = "llvm.intr.ceil"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %5 = "llvm.intr.ceil"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> f32
    %6 = "llvm.intr.floor"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %7 = "llvm.intr.floor"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> f32
    %8 = "llvm.intr.trunc"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %9 = "llvm.intr.trunc"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> f32
    %10 = "llvm.intr.rint"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %11 = "llvm.intr.rint"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> f32
    %12 = "llvm.intr.nearbyint"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %13 = "llvm.intr.nearbyint"(%arg0) <{fastmathFlags = #llvm.fastmath<ninf>}> : (f32) -> f32
    %14 = "llvm.intr.round"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %15 = "llvm.intr.round"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> f32
    %16 = "llvm.intr.roundeven"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %17 = "llvm.intr.roundeven"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> f32
    %18 = "llvm.intr.atan2"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %19 = "llvm.intr.atan2"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<nsz>}> : (f32, f32) -> f32
    %20 = "llvm.intr.pow"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %21 = "llvm.intr.pow"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32, f32) -> f32
    %22 = "llvm.intr.copysign"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %23 = "llvm.intr.copysign"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32, f32) -> f32
    %24 = "llvm.intr.maxnum"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %25 = "llvm.intr.maxnum"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<contract>}> : (f32, f32) -> f32
    %26 = "llvm.intr.minnum"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %27 = "llvm.intr.minnum"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32, f32) -> f32
    %28 = "llvm.intr.maximum"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %29 = "llvm.intr.maximum"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<nsz>}> : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32, f32, f16, f16, f16, i32, i1, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32, %arg2: f32, %arg3: f16, %arg4: f16, %arg5: f16, %arg6: i32, %arg7: i1, %arg8: i32):
    %0 = "llvm.intr.minimum"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %1 = "llvm.intr.minimum"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32, f32) -> f32
    %2 = "llvm.intr.fma"(%arg0, %arg1, %arg2) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32, f32) -> f32
    %3 = "llvm.intr.fma"(%arg0, %arg1, %arg2) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32, f32, f32) -> f32
    %4 = "llvm.intr.fmuladd"(%arg0, %arg1, %arg2) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32, f32) -> f32
    %5 = "llvm.intr.fmuladd"(%arg3, %arg4, %arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f16, f16, f16) -> f16
    %6 = "llvm.intr.powi"(%arg0, %arg6) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, i32) -> i32
    %7 = "llvm.intr.powi"(%arg0, %arg7) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, i1) -> i32
    %8 = "llvm.intr.ldexp"(%arg0, %arg6) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, i32) -> i32
    %9 = "llvm.intr.ldexp"(%arg3, %arg6) <{fastmathFlags = #llvm.fastmath<none>}> : (f16, i32) -> i32
    %10 = "llvm.intr.frexp"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> i32
    %11 = "llvm.intr.frexp"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %12 = "llvm.intr.sincos"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> !llvm.struct<(f32, f32)>
    %13 = "llvm.intr.sincos"(%arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32) -> !llvm.struct<(f32, f32)>
    %14 = "llvm.intr.lrint"(%arg0) : (f32) -> i32
    %15 = "llvm.intr.llrint"(%arg0) : (f32) -> i32
    %16 = "llvm.intr.lround"(%arg0) : (f32) -> i32
    %17 = "llvm.intr.llround"(%arg0) : (f32) -> i32
    %18 = "llvm.intr.is.fpclass"(%arg0) <{bit = 1 : i32}> : (f32) -> i32
    %19 = "llvm.intr.bitreverse"(%arg6) : (i32) -> i32
    %20 = "llvm.intr.bswap"(%arg6) : (i32) -> i32
    %21 = "llvm.intr.ctpop"(%arg6) : (i32) -> i32
    %22 = "llvm.intr.smax"(%arg6, %arg8) : (i32, i32) -> i32
    %23 = "llvm.intr.smin"(%arg6, %arg8) : (i32, i32) -> i32
    %24 = "llvm.intr.umax"(%arg6, %arg8) : (i32, i32) -> i32
    %25 = "llvm.intr.umin"(%arg6, %arg8) : (i32, i32) -> i32
    %26 = "llvm.intr.sadd.sat"(%arg6, %arg8) : (i32, i32) -> i32
    %27 = "llvm.intr.uadd.sat"(%arg6, %arg8) : (i32, i32) -> i32
    %28 = "llvm.intr.ssub.sat"(%arg6, %arg8) : (i32, i32) -> i32
    %29 = "llvm.intr.usub.sat"(%arg6, %arg8) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i32, !llvm.ptr, !llvm.ptr, !llvm.ptr<3>, i8) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: !llvm.ptr, %arg4: !llvm.ptr, %arg5: !llvm.ptr<3>, %arg6: i8):
    %0 = "llvm.intr.sshl.sat"(%arg0, %arg1) : (i32, i32) -> i32
    %1 = "llvm.intr.ushl.sat"(%arg0, %arg1) : (i32, i32) -> i32
    %2 = "llvm.intr.fshl"(%arg0, %arg1, %arg2) : (i32, i32, i32) -> i32
    %3 = "llvm.intr.fshr"(%arg0, %arg1, %arg2) : (i32, i32, i32) -> i32
    %4 = "llvm.intr.abs"(%arg0) <{is_int_min_poison = true}> : (i32) -> i32
    %5 = "llvm.intr.ctlz"(%arg0) <{is_zero_poison = true}> : (i32) -> i32
    %6 = "llvm.intr.cttz"(%arg0) <{is_zero_poison = true}> : (i32) -> i32
    %7 = "llvm.intr.scmp"(%arg0, %arg1) : (i32, i32) -> i32
    %8 = "llvm.intr.ucmp"(%arg0, %arg1) : (i32, i32) -> i32
    %9 = "llvm.intr.sadd.with.overflow"(%arg0, %arg1) : (i32, i32) -> i32
    %10 = "llvm.intr.ssub.with.overflow"(%arg0, %arg1) : (i32, i32) -> i32
    %11 = "llvm.intr.smul.with.overflow"(%arg0, %arg1) : (i32, i32) -> i32
    %12 = "llvm.intr.uadd.with.overflow"(%arg0, %arg1) : (i32, i32) -> i32
    %13 = "llvm.intr.usub.with.overflow"(%arg0, %arg1) : (i32, i32) -> i32
    %14 = "llvm.intr.umul.with.overflow"(%arg0, %arg1) : (i32, i32) -> i32
    %15 = "llvm.intr.experimental.constrained.fpext"(%arg0) <{fpExceptionBehavior = 0 : i64}> : (i32) -> i32
    %16 = "llvm.intr.experimental.constrained.fptrunc"(%arg0) <{fpExceptionBehavior = 0 : i64, roundingmode = 0 : i64}> : (i32) -> i32
    %17 = "llvm.intr.experimental.constrained.sitofp"(%arg0) <{fpExceptionBehavior = 0 : i64, roundingmode = 0 : i64}> : (i32) -> i32
    %18 = "llvm.intr.experimental.constrained.uitofp"(%arg0) <{fpExceptionBehavior = 0 : i64, roundingmode = 0 : i64}> : (i32) -> i32
    "llvm.intr.memcpy"(%arg3, %arg4, %arg0) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    "llvm.intr.memcpy"(%arg3, %arg4, %arg0) <{arg_attrs = [{demo.note}], isVolatile = true, res_attrs = [{demo.note}]}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    "llvm.intr.memmove"(%arg3, %arg4, %arg0) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    "llvm.intr.memmove"(%arg3, %arg4, %arg0) <{arg_attrs = [{demo.note}], isVolatile = true, res_attrs = [{demo.note}]}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    "llvm.intr.memcpy.inline"(%arg3, %arg4) <{isVolatile = true, len = 1 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
    "llvm.intr.memcpy.inline"(%arg3, %arg5) <{arg_attrs = [{demo.note}], isVolatile = true, len = 3 : i64, res_attrs = [{demo.note}]}> : (!llvm.ptr, !llvm.ptr<3>) -> ()
    "llvm.intr.memset"(%arg3, %arg6, %arg0) <{isVolatile = true}> : (!llvm.ptr, i8, i32) -> ()
    "llvm.intr.memset"(%arg3, %arg6, %arg0) <{arg_attrs = [{demo.note}], isVolatile = false, res_attrs = [{demo.note}]}> : (!llvm.ptr, i8, i32) -> ()
    "llvm.intr.memset.inline"(%arg3, %arg6) <{isVolatile = true, len = 1 : i64}> : (!llvm.ptr, i8) -> ()
    "llvm.intr.memset.inline"(%arg3, %arg6) <{arg_attrs = [{demo.note}], isVolatile = true, len = 1 : i64, res_attrs = [{demo.note}]}> : (!llvm.ptr, i8) -> ()
    "llvm.intr.prefetch"(%arg3) <{cache = 1 : i32, hint = 1 : i32, rw = 1 : i32}> : (!llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#di_file = #llvm.di_file<"a.c" in "/src">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
#di_local_variable = #llvm.di_local_variable<scope = #di_file, name = "x">
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, !llvm.ptr, i32, i1, i32, !llvm.ptr, !llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32, %arg3: i1, %arg4: i32, %arg5: !llvm.ptr, %arg6: !llvm.ptr):
    "llvm.intr.lifetime.start"(%arg0) : (!llvm.ptr) -> ()
    "llvm.intr.lifetime.end"(%arg0) : (!llvm.ptr) -> ()
    "llvm.intr.stackrestore"(%arg0) : (!llvm.ptr) -> ()
    "llvm.intr.vastart"(%arg0) : (!llvm.ptr) -> ()
    "llvm.intr.vaend"(%arg0) : (!llvm.ptr) -> ()
    %0 = "llvm.intr.launder.invariant.group"(%arg0) : (!llvm.ptr) -> !llvm.ptr
    %1 = "llvm.intr.strip.invariant.group"(%arg0) : (!llvm.ptr) -> !llvm.ptr
    %2 = "llvm.intr.invariant.start"(%arg0) <{size = 1 : i64}> : (!llvm.ptr) -> !llvm.ptr
    "llvm.intr.invariant.end"(%arg0, %arg1) <{size = 1 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
    %3 = "llvm.intr.stacksave"() : () -> i32
    "llvm.intr.vacopy"(%arg0, %arg1) : (!llvm.ptr, !llvm.ptr) -> ()
    %4 = "llvm.intr.threadlocal.address"(%arg0) : (!llvm.ptr) -> i32
    %5 = "llvm.intr.ptrmask"(%arg0, %arg2) : (!llvm.ptr, i32) -> !llvm.ptr
    "llvm.intr.experimental.noalias.scope.decl"() <{scope = #alias_scope}> : () -> ()
    "llvm.intr.assume"(%arg3) <{op_bundle_sizes = array<i32>}> : (i1) -> ()
    "llvm.intr.assume"(%arg3, %arg2) <{op_bundle_sizes = array<i32: 1>, op_bundle_tags = ["op_bundle_tags"]}> : (i1, i32) -> ()
    %6 = "llvm.intr.expect"(%arg2, %arg4) : (i32, i32) -> i32
    %7 = "llvm.intr.expect.with.probability"(%arg2, %arg4) <{prob = 5.000000e-01 : f64}> : (i32, i32) -> i32
    %8 = "llvm.intr.is.constant"(%arg2) : (i32) -> i1
    %9 = "llvm.intr.ssa.copy"(%arg2) : (i32) -> i32
    %10 = "llvm.intr.annotation"(%arg2, %arg0, %arg1, %arg4) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
    "llvm.intr.var.annotation"(%arg0, %arg1, %arg5, %arg2, %arg6) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
    %11 = "llvm.intr.ptr.annotation"(%arg0, %arg1, %arg5, %arg2, %arg6) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
    "llvm.intr.trap"() : () -> ()
    "llvm.intr.debugtrap"() : () -> ()
    "llvm.intr.ubsantrap"() <{failureKind = 1 : i8}> : () -> ()
    "llvm.intr.dbg.declare"(%arg0) <{locationExpr = #llvm.di_expression<>, varInfo = #di_local_variable}> : (!llvm.ptr) -> ()
    "llvm.intr.dbg.declare"(%arg0) <{locationExpr = #llvm.di_expression<[DW_OP_deref]>, varInfo = #di_local_variable}> : (!llvm.ptr) -> ()
    "llvm.intr.dbg.value"(%arg2) <{locationExpr = #llvm.di_expression<>, varInfo = #di_local_variable}> : (i32) -> ()
    "llvm.intr.dbg.value"(%arg2) <{locationExpr = #llvm.di_expression<[DW_OP_deref]>, varInfo = #di_local_variable}> : (i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
#di_file = #llvm.di_file<"a.c" in "/src">
#di_label = #llvm.di_label<scope = #di_file, name = "done">
"builtin.module"() ({
  "func.func"() <{function_type = (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.token, i1, i32, vector<4xi32>, vector<4xi32>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: !llvm.ptr, %arg4: !llvm.token, %arg5: i1, %arg6: i32, %arg7: vector<4xi32>, %arg8: vector<4xi32>, %arg9: vector<4xf32>):
    "llvm.intr.dbg.label"() <{label = #di_label}> : () -> ()
    %0 = "llvm.intr.coro.id"(%arg0, %arg1, %arg2, %arg3) : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
    %1 = "llvm.intr.coro.begin"(%arg4, %arg1) : (!llvm.token, !llvm.ptr) -> i32
    %2 = "llvm.intr.coro.free"(%arg4, %arg1) : (!llvm.token, !llvm.ptr) -> i32
    %3 = "llvm.intr.coro.end"(%arg1, %arg5, %arg4) : (!llvm.ptr, i1, !llvm.token) -> i32
    %4 = "llvm.intr.coro.promise"(%arg1, %arg0, %arg5) : (!llvm.ptr, i32, i1) -> !llvm.ptr
    %5 = "llvm.intr.coro.save"(%arg1) : (!llvm.ptr) -> i32
    %6 = "llvm.intr.eh.typeid.for"(%arg1) : (!llvm.ptr) -> i32
    %7 = "llvm.intr.coro.size"() : () -> i32
    %8 = "llvm.intr.coro.align"() : () -> i32
    "llvm.intr.coro.resume"(%arg1) : (!llvm.ptr) -> ()
    %9 = "llvm.intr.coro.suspend"(%arg4, %arg5) : (!llvm.token, i1) -> i32
    %10 = "llvm.intr.vscale"() : () -> i32
    %11 = "llvm.intr.stepvector"() : () -> vector<4xi32>
    %12 = "llvm.intr.get.active.lane.mask"(%arg0, %arg6) : (i32, i32) -> i32
    %13 = "llvm.intr.vector.insert"(%arg7, %arg8) <{pos = 1 : i64}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
    %14 = "llvm.intr.vector.extract"(%arg7) <{pos = 1 : i64}> : (vector<4xi32>) -> vector<4xi32>
    %15 = "llvm.intr.vector.interleave2"(%arg7, %arg8) : (vector<4xi32>, vector<4xi32>) -> vector<8xi32>
    %16 = "llvm.intr.vector.deinterleave2"(%arg7) : (vector<4xi32>) -> i32
    %17 = "llvm.intr.vector.reduce.add"(%arg7) : (vector<4xi32>) -> i32
    %18 = "llvm.intr.vector.reduce.mul"(%arg7) : (vector<4xi32>) -> i32
    %19 = "llvm.intr.vector.reduce.and"(%arg7) : (vector<4xi32>) -> i32
    %20 = "llvm.intr.vector.reduce.or"(%arg7) : (vector<4xi32>) -> i32
    %21 = "llvm.intr.vector.reduce.xor"(%arg7) : (vector<4xi32>) -> i32
    %22 = "llvm.intr.vector.reduce.smax"(%arg7) : (vector<4xi32>) -> i32
    %23 = "llvm.intr.vector.reduce.smin"(%arg7) : (vector<4xi32>) -> i32
    %24 = "llvm.intr.vector.reduce.umax"(%arg7) : (vector<4xi32>) -> i32
    %25 = "llvm.intr.vector.reduce.umin"(%arg7) : (vector<4xi32>) -> i32
    %26 = "llvm.intr.vector.reduce.fmax"(%arg9) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>) -> vector<4xf32>
    %27 = "llvm.intr.vector.reduce.fmax"(%arg9) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<2xf16>, f32, !llvm.ptr, vector<4xi1>, !llvm.ptr<1>, vector<4xi32>, vector<4x!llvm.ptr>, vector<4xi1>, i32, i1, vector<4xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<2xf16>, %arg2: f32, %arg3: !llvm.ptr, %arg4: vector<4xi1>, %arg5: !llvm.ptr<1>, %arg6: vector<4xi32>, %arg7: vector<4x!llvm.ptr>, %arg8: vector<4xi1>, %arg9: i32, %arg10: i1, %arg11: vector<4xi32>):
    %0 = "llvm.intr.vector.reduce.fmin"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>) -> f32
    %1 = "llvm.intr.vector.reduce.fmin"(%arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf16>) -> vector<2xf16>
    %2 = "llvm.intr.vector.reduce.fmaximum"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>) -> vector<4xf32>
    %3 = "llvm.intr.vector.reduce.fmaximum"(%arg0) <{fastmathFlags = #llvm.fastmath<ninf>}> : (vector<4xf32>) -> f32
    %4 = "llvm.intr.vector.reduce.fminimum"(%arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf16>) -> f16
    %5 = "llvm.intr.vector.reduce.fminimum"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>) -> vector<4xf32>
    %6 = "llvm.intr.vector.reduce.fadd"(%arg2, %arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
    %7 = "llvm.intr.vector.reduce.fadd"(%arg2, %arg0) <{fastmathFlags = #llvm.fastmath<contract>}> : (f32, vector<4xf32>) -> f32
    %8 = "llvm.intr.vector.reduce.fmul"(%arg2, %arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
    %9 = "llvm.intr.vector.reduce.fmul"(%arg2, %arg0) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32, vector<4xf32>) -> f32
    %10 = "llvm.intr.masked.load"(%arg3, %arg4) <{alignment = 1 : i32}> : (!llvm.ptr, vector<4xi1>) -> vector<4xi32>
    %11 = "llvm.intr.masked.load"(%arg5, %arg4, %arg6) <{alignment = 1 : i32, nontemporal}> : (!llvm.ptr<1>, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
    "llvm.intr.masked.store"(%arg6, %arg3, %arg4) <{alignment = 1 : i32}> : (vector<4xi32>, !llvm.ptr, vector<4xi1>) -> ()
    %12 = "llvm.intr.masked.gather"(%arg7, %arg4) <{alignment = 1 : i32}> : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xi32>
    %13 = "llvm.intr.masked.gather"(%arg7, %arg4, %arg6) <{alignment = 1 : i32}> : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
    "llvm.intr.masked.scatter"(%arg6, %arg7, %arg4) <{alignment = 1 : i32}> : (vector<4xi32>, vector<4x!llvm.ptr>, vector<4xi1>) -> ()
    %14 = "llvm.intr.masked.expandload"(%arg3, %arg4, %arg8) : (!llvm.ptr, vector<4xi1>, vector<4xi1>) -> i32
    %15 = "llvm.intr.masked.expandload"(%arg3, %arg4, %arg8) <{arg_attrs = [{demo.note}], res_attrs = [{demo.note}]}> : (!llvm.ptr, vector<4xi1>, vector<4xi1>) -> i32
    "llvm.intr.masked.compressstore"(%arg6, %arg3, %arg4) : (vector<4xi32>, !llvm.ptr, vector<4xi1>) -> ()
    "llvm.intr.masked.compressstore"(%arg6, %arg3, %arg4) <{arg_attrs = [{demo.note}], res_attrs = [{demo.note}]}> : (vector<4xi32>, !llvm.ptr, vector<4xi1>) -> ()
    %16 = "llvm.intr.matrix.column.major.load"(%arg5, %arg9) <{columns = 1 : i32, isVolatile = true, rows = 0 : i32}> : (!llvm.ptr<1>, i32) -> vector<4xi32>
    "llvm.intr.matrix.column.major.store"(%arg6, %arg3, %arg10) <{columns = 1 : i32, isVolatile = true, rows = 1 : i32}> : (vector<4xi32>, !llvm.ptr, i1) -> ()
    %17 = "llvm.intr.matrix.transpose"(%arg6) <{columns = 1 : i32, rows = 1 : i32}> : (vector<4xi32>) -> vector<4xi32>
    %18 = "llvm.intr.matrix.multiply"(%arg6, %arg11) <{lhs_columns = 1 : i32, lhs_rows = 1 : i32, rhs_columns = 1 : i32}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
    %19 = "llvm.intr.vp.add"(%arg6, %arg11, %arg4, %arg9) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> i32
    %20 = "llvm.intr.vp.sub"(%arg6, %arg11, %arg4, %arg9) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> i32
    %21 = "llvm.intr.vp.mul"(%arg6, %arg11, %arg4, %arg9) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> i32
    %22 = "llvm.intr.vp.sdiv"(%arg6, %arg11, %arg4, %arg9) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> i32
    %23 = "llvm.intr.vp.udiv"(%arg6, %arg11, %arg4, %arg9) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> i32
    %24 = "llvm.intr.vp.srem"(%arg6, %arg11, %arg4, %arg9) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32, vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4x!llvm.ptr>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32, %arg4: vector<4xf32>, %arg5: vector<4xf32>, %arg6: vector<4xf32>, %arg7: vector<4x!llvm.ptr>):
    %0 = "llvm.intr.vp.urem"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> i32
    %1 = "llvm.intr.vp.and"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> i32
    %2 = "llvm.intr.vp.or"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> i32
    %3 = "llvm.intr.vp.xor"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> i32
    %4 = "llvm.intr.vp.shl"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> i32
    %5 = "llvm.intr.vp.ashr"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> i32
    %6 = "llvm.intr.vp.lshr"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> i32
    %7 = "llvm.intr.vp.smax"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> i32
    %8 = "llvm.intr.vp.smin"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> i32
    %9 = "llvm.intr.vp.umax"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> i32
    %10 = "llvm.intr.vp.umin"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> i32
    %11 = "llvm.intr.vp.fadd"(%arg4, %arg5, %arg2, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> i32
    %12 = "llvm.intr.vp.fsub"(%arg4, %arg5, %arg2, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> i32
    %13 = "llvm.intr.vp.fmul"(%arg4, %arg5, %arg2, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> i32
    %14 = "llvm.intr.vp.fdiv"(%arg4, %arg5, %arg2, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> i32
    %15 = "llvm.intr.vp.frem"(%arg4, %arg5, %arg2, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> i32
    %16 = "llvm.intr.vp.fma"(%arg4, %arg5, %arg6, %arg2, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> i32
    %17 = "llvm.intr.vp.fmuladd"(%arg4, %arg5, %arg6, %arg2, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> i32
    %18 = "llvm.intr.vp.fneg"(%arg4, %arg2, %arg3) : (vector<4xf32>, vector<4xi1>, i32) -> i32
    %19 = "llvm.intr.vp.fpext"(%arg4, %arg2, %arg3) : (vector<4xf32>, vector<4xi1>, i32) -> i32
    %20 = "llvm.intr.vp.fptrunc"(%arg4, %arg2, %arg3) : (vector<4xf32>, vector<4xi1>, i32) -> i32
    %21 = "llvm.intr.vp.fptosi"(%arg4, %arg2, %arg3) : (vector<4xf32>, vector<4xi1>, i32) -> i32
    %22 = "llvm.intr.vp.fptoui"(%arg4, %arg2, %arg3) : (vector<4xf32>, vector<4xi1>, i32) -> i32
    %23 = "llvm.intr.vp.trunc"(%arg0, %arg2, %arg3) : (vector<4xi32>, vector<4xi1>, i32) -> i32
    %24 = "llvm.intr.vp.zext"(%arg0, %arg2, %arg3) : (vector<4xi32>, vector<4xi1>, i32) -> i32
    %25 = "llvm.intr.vp.sext"(%arg0, %arg2, %arg3) : (vector<4xi32>, vector<4xi1>, i32) -> i32
    %26 = "llvm.intr.vp.sitofp"(%arg0, %arg2, %arg3) : (vector<4xi32>, vector<4xi1>, i32) -> i32
    %27 = "llvm.intr.vp.uitofp"(%arg0, %arg2, %arg3) : (vector<4xi32>, vector<4xi1>, i32) -> i32
    %28 = "llvm.intr.vp.inttoptr"(%arg0, %arg2, %arg3) : (vector<4xi32>, vector<4xi1>, i32) -> i32
    %29 = "llvm.intr.vp.ptrtoint"(%arg7, %arg2, %arg3) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32, vector<4xi32>, vector<4xi1>, i32, f32, vector<4xf32>, vector<4xi32>, !llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32, %arg4: f32, %arg5: vector<4xf32>, %arg6: vector<4xi32>, %arg7: !llvm.ptr):
    %0 = "llvm.intr.vp.reduce.add"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %1 = "llvm.intr.vp.reduce.mul"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %2 = "llvm.intr.vp.reduce.and"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %3 = "llvm.intr.vp.reduce.or"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %4 = "llvm.intr.vp.reduce.xor"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %5 = "llvm.intr.vp.reduce.smax"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %6 = "llvm.intr.vp.reduce.smin"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %7 = "llvm.intr.vp.reduce.umax"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %8 = "llvm.intr.vp.reduce.umin"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %9 = "llvm.intr.vp.reduce.fadd"(%arg4, %arg5, %arg2, %arg0) : (f32, vector<4xf32>, vector<4xi1>, i32) -> i32
    %10 = "llvm.intr.vp.reduce.fmul"(%arg4, %arg5, %arg2, %arg0) : (f32, vector<4xf32>, vector<4xi1>, i32) -> i32
    %11 = "llvm.intr.vp.reduce.fmax"(%arg4, %arg5, %arg2, %arg0) : (f32, vector<4xf32>, vector<4xi1>, i32) -> i32
    %12 = "llvm.intr.vp.reduce.fmin"(%arg4, %arg5, %arg2, %arg0) : (f32, vector<4xf32>, vector<4xi1>, i32) -> i32
    %13 = "llvm.intr.vp.select"(%arg2, %arg1, %arg6, %arg0) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> i32
    %14 = "llvm.intr.vp.merge"(%arg2, %arg1, %arg6, %arg0) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> i32
    %15 = "llvm.intr.vp.load"(%arg7, %arg2, %arg0) : (!llvm.ptr, vector<4xi1>, i32) -> i32
    "llvm.intr.vp.store"(%arg1, %arg7, %arg2, %arg0) : (vector<4xi32>, !llvm.ptr, vector<4xi1>, i32) -> ()
    %16 = "llvm.intr.experimental.vp.strided.load"(%arg7, %arg0, %arg2, %arg3) : (!llvm.ptr, i32, vector<4xi1>, i32) -> i32
    "llvm.intr.experimental.vp.strided.store"(%arg1, %arg7, %arg0, %arg2, %arg3) : (vector<4xi32>, !llvm.ptr, i32, vector<4xi1>, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// Attributes that hold an enum.
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "overflow", sym_visibility = "private"}> ({
  }) {cases = [#llvm.overflow<none>, #llvm.overflow<nsw>, #llvm.overflow<nuw>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "fastmath", sym_visibility = "private"}> ({
  }) {cases = [#llvm.fastmath<none>, #llvm.fastmath<nnan>, #llvm.fastmath<ninf>, #llvm.fastmath<nsz>, #llvm.fastmath<arcp>, #llvm.fastmath<contract>, #llvm.fastmath<afn>, #llvm.fastmath<reassoc>, #llvm.fastmath<fast>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "linkage", sym_visibility = "private"}> ({
  }) {cases = [#llvm.linkage<external>, #llvm.linkage<available_externally>, #llvm.linkage<linkonce>, #llvm.linkage<linkonce_odr>, #llvm.linkage<weak>, #llvm.linkage<weak_odr>, #llvm.linkage<appending>, #llvm.linkage<internal>, #llvm.linkage<private>, #llvm.linkage<extern_weak>, #llvm.linkage<common>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "cconv", sym_visibility = "private"}> ({
  }) {cases = [#llvm.cconv<ccc>, #llvm.cconv<fastcc>, #llvm.cconv<coldcc>, #llvm.cconv<cc_10>, #llvm.cconv<cc_11>, #llvm.cconv<anyregcc>, #llvm.cconv<preserve_mostcc>, #llvm.cconv<preserve_allcc>, #llvm.cconv<swiftcc>, #llvm.cconv<cxx_fast_tlscc>, #llvm.cconv<tailcc>, #llvm.cconv<cfguard_checkcc>, #llvm.cconv<swifttailcc>, #llvm.cconv<x86_stdcallcc>, #llvm.cconv<x86_fastcallcc>, #llvm.cconv<arm_apcscc>, #llvm.cconv<arm_aapcscc>, #llvm.cconv<arm_aapcs_vfpcc>, #llvm.cconv<msp430_intrcc>, #llvm.cconv<x86_thiscallcc>, #llvm.cconv<ptx_kernelcc>, #llvm.cconv<ptx_devicecc>, #llvm.cconv<spir_funccc>, #llvm.cconv<spir_kernelcc>, #llvm.cconv<intel_ocl_bicc>, #llvm.cconv<x86_64_sysvcc>, #llvm.cconv<win64cc>, #llvm.cconv<x86_vectorcallcc>, #llvm.cconv<hhvmcc>, #llvm.cconv<hhvm_ccc>, #llvm.cconv<x86_intrcc>, #llvm.cconv<avr_intrcc>, #llvm.cconv<avr_builtincc>, #llvm.cconv<amdgpu_vscc>, #llvm.cconv<amdgpu_gscc>, #llvm.cconv<amdgpu_cscc>, #llvm.cconv<amdgpu_kernelcc>, #llvm.cconv<x86_regcallcc>, #llvm.cconv<amdgpu_hscc>, #llvm.cconv<msp430_builtincc>, #llvm.cconv<amdgpu_lscc>, #llvm.cconv<amdgpu_escc>, #llvm.cconv<aarch64_vectorcallcc>, #llvm.cconv<aarch64_sve_vectorcallcc>, #llvm.cconv<wasm_emscripten_invokecc>, #llvm.cconv<amdgpu_gfxcc>, #llvm.cconv<m68k_intrcc>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "tailcallkind", sym_visibility = "private"}> ({
  }) {cases = [#llvm.tailcallkind<none>, #llvm.tailcallkind<notail>, #llvm.tailcallkind<musttail>, #llvm.tailcallkind<tail>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "framePointerKind", sym_visibility = "private"}> ({
  }) {cases = [#llvm.framePointerKind<none>, #llvm.framePointerKind<"non-leaf">, #llvm.framePointerKind<all>, #llvm.framePointerKind<reserved>, #llvm.framePointerKind<"non-leaf-no-reserve">]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "uwtableKind", sym_visibility = "private"}> ({
  }) {cases = [#llvm.uwtableKind<none>, #llvm.uwtableKind<sync>, #llvm.uwtableKind<async>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "comdat", sym_visibility = "private"}> ({
  }) {cases = [#llvm<comdat any>, #llvm<comdat exactmatch>, #llvm<comdat largest>, #llvm<comdat nodeduplicate>, #llvm<comdat samesize>]} : () -> ()
}) : () -> ()

// -----
// LLVM 22: lacks these, which later versions have.
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "newer"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.experimental.constrained.fadd"(%arg0, %arg0) <{fpExceptionBehavior = 0 : i64, roundingmode = 2 : i64}> : (f32, f32) -> f32
    %1 = "llvm.intr.experimental.constrained.fsub"(%arg0, %arg0) <{fpExceptionBehavior = 0 : i64, roundingmode = 2 : i64}> : (f32, f32) -> f32
    %2 = "llvm.intr.experimental.constrained.fmul"(%arg0, %arg0) <{fpExceptionBehavior = 0 : i64, roundingmode = 2 : i64}> : (f32, f32) -> f32
    %3 = "llvm.intr.experimental.constrained.fdiv"(%arg0, %arg0) <{fpExceptionBehavior = 0 : i64, roundingmode = 2 : i64}> : (f32, f32) -> f32
    %4 = "llvm.intr.experimental.constrained.frem"(%arg0, %arg0) <{fpExceptionBehavior = 0 : i64, roundingmode = 2 : i64}> : (f32, f32) -> f32
    %5 = "llvm.intr.experimental.constrained.fma"(%arg0, %arg0, %arg0) <{fpExceptionBehavior = 0 : i64, roundingmode = 2 : i64}> : (f32, f32, f32) -> f32
    %6 = "llvm.intr.experimental.constrained.fmuladd"(%arg0, %arg0, %arg0) <{fpExceptionBehavior = 0 : i64, roundingmode = 2 : i64}> : (f32, f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

