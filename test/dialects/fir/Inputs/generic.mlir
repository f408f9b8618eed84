"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>, complex<f32>, !fir.ref<!fir.type<pair{first:i32,second:f32}>>, !fir.ref<!fir.array<4xf32>>, index, !fir.box<!fir.array<*:f32>>, !fir.shape<1>, !fir.slice<1>, !fir.array<4xf32>, i32, (i32) -> f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: !fir.ref<!fir.type<pair{first:i32,second:f32}>>, %arg3: !fir.ref<!fir.array<4xf32>>, %arg4: index, %arg5: !fir.box<!fir.array<*:f32>>, %arg6: !fir.shape<1>, %arg7: !fir.slice<1>, %arg8: !fir.array<4xf32>, %arg9: i32, %arg10: (i32) -> f32):
    %0 = "fir.string_lit"() {size = 4 : i64, value = "text"} : () -> !fir.char<1,4>
    %1 = "fir.string_lit"() {size = 3 : i64, xlist = [7, 8, 9]} : () -> !fir.char<4,3>
    %2 = "fir.cmpc"(%arg0, %arg1) <{fastmath = #arith.fastmath<none>}> {predicate = 13 : i64} : (complex<f32>, complex<f32>) -> i1
    %3 = "fir.field_index"() <{field_id = "second", on_type = !fir.type<pair{first:i32,second:f32}>}> : () -> !fir.field
    %4 = "fir.len_param_index"() <{field_id = "size", on_type = !fir.type<sized(size:i32){first:i32}>}> : () -> !fir.len
    %5 = "fir.coordinate_of"(%arg2) <{baseType = !fir.ref<!fir.type<pair{first:i32,second:f32}>>, field_indices = array<i32: 1>}> : (!fir.ref<!fir.type<pair{first:i32,second:f32}>>) -> !fir.ref<f32>
    %6 = "fir.coordinate_of"(%arg3, %arg4) <{baseType = !fir.ref<!fir.array<4xf32>>}> : (!fir.ref<!fir.array<4xf32>>, index) -> !fir.ref<f32>
    %7 = "fir.rebox_assumed_rank"(%arg5) <{lbs_modifier = 1 : i32}> : (!fir.box<!fir.array<*:f32>>) -> !fir.box<!fir.array<*:f32>>
    %8 = "fir.array_load"(%arg3, %arg6, %arg7) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.slice<1>) -> !fir.array<4xf32>
    %9 = "fir.array_fetch"(%8, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (!fir.array<4xf32>, index) -> f32
    %10 = "fir.array_access"(%8, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (!fir.array<4xf32>, index) -> !fir.ref<f32>
    "fir.array_merge_store"(%8, %arg8, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> : (!fir.array<4xf32>, !fir.array<4xf32>, !fir.ref<!fir.array<4xf32>>) -> ()
    "fir.array_merge_store"(%8, %arg8, %arg3, %arg7) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>}> : (!fir.array<4xf32>, !fir.array<4xf32>, !fir.ref<!fir.array<4xf32>>, !fir.slice<1>) -> ()
    %11 = "fir.call"(%arg9) <{arg_attrs = [{llvm.signext}], callee = @callee, fastmath = #arith.fastmath<contract>, procedure_attrs = #fir.proc_attrs<pure>}> : (i32) -> f32
    %12 = "fir.call"(%arg10, %arg9) <{fastmath = #arith.fastmath<none>}> : ((i32) -> f32, i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "fir.local"() <{locality_specifier_type = #fir<locality_specifier_type{type = local_init}>, sym_name = "own", type = f32}> ({
  ^bb0(%arg32: !fir.ref<f32>, %arg33: !fir.ref<f32>):
    "fir.yield"(%arg33) : (!fir.ref<f32>) -> ()
  }, {
  ^bb0(%arg30: !fir.ref<f32>, %arg31: !fir.ref<f32>):
    "fir.yield"(%arg31) : (!fir.ref<f32>) -> ()
  }, {
  ^bb0(%arg29: !fir.ref<f32>):
    "fir.yield"() : () -> ()
  }) : () -> ()
  "fir.declare_reduction"() <{byref_element_type = f32, sym_name = "sum", type = !fir.ref<f32>}> ({
    %4 = "fir.alloca"() <{in_type = f32, operandSegmentSizes = array<i32: 0, 0>}> : () -> !fir.ref<f32>
    "fir.yield"(%4) : (!fir.ref<f32>) -> ()
  }, {
  ^bb0(%arg27: !fir.ref<f32>, %arg28: !fir.ref<f32>):
    "fir.yield"(%arg28) : (!fir.ref<f32>) -> ()
  }, {
  ^bb0(%arg25: !fir.ref<f32>, %arg26: !fir.ref<f32>):
    "fir.yield"(%arg25) : (!fir.ref<f32>) -> ()
  }, {
  ^bb0(%arg23: !fir.ref<f32>, %arg24: !fir.ref<f32>):
    "fir.yield"() : () -> ()
  }, {
  ^bb0(%arg22: !fir.ref<f32>):
    "fir.yield"() : () -> ()
  }, {
  }) : () -> ()
  "func.func"() <{function_type = (i1, f32, f32, index, index, index, !fir.ref<f32>, !fir.ref<f32>, i32, i32, i32, !fir.class<none>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: f32, %arg2: f32, %arg3: index, %arg4: index, %arg5: index, %arg6: !fir.ref<f32>, %arg7: !fir.ref<f32>, %arg8: i32, %arg9: i32, %arg10: i32, %arg11: !fir.class<none>):
    "fir.if"(%arg0) ({
      "fir.result"() : () -> ()
    }, {
    }) : (i1) -> ()
    %0 = "fir.if"(%arg0) <{region_weights = array<i32: 9, 1>}> ({
      "fir.result"(%arg1) : (f32) -> ()
    }, {
      "fir.result"(%arg2) : (f32) -> ()
    }) : (i1) -> f32
    "fir.do_loop"(%arg3, %arg4, %arg5) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, unordered}> ({
    ^bb0(%arg21: index):
      "fir.result"() : () -> ()
    }) : (index, index, index) -> ()
    %1:2 = "fir.do_loop"(%arg3, %arg4, %arg5, %arg1) <{finalValue, operandSegmentSizes = array<i32: 1, 1, 1, 0, 1>}> ({
    ^bb0(%arg19: index, %arg20: f32):
      "fir.result"(%arg19, %arg20) : (index, f32) -> ()
    }) : (index, index, index, f32) -> (index, f32)
    %2:2 = "fir.iterate_while"(%arg3, %arg4, %arg5, %arg0, %arg1) ({
    ^bb0(%arg16: index, %arg17: i1, %arg18: f32):
      "fir.result"(%arg17, %arg18) : (i1, f32) -> ()
    }) : (index, index, index, i1, f32) -> (i1, f32)
    "fir.do_concurrent"() ({
      "fir.do_concurrent.loop"(%arg3, %arg4, %arg4, %arg5, %arg5, %arg3, %arg6, %arg7) <{local_syms = [@own], operandSegmentSizes = array<i32: 2, 2, 2, 1, 1>, reduce_attrs = [#fir.reduce_attr<add>], reduce_byref = array<i1: true>, reduce_syms = [@sum]}> ({
      ^bb0(%arg12: index, %arg13: index, %arg14: !fir.ref<f32>, %arg15: !fir.ref<f32>):
      }) : (index, index, index, index, index, index, !fir.ref<f32>, !fir.ref<f32>) -> ()
    }) : () -> ()
    "fir.select"(%arg8, %arg1)[^bb1, ^bb4] <{operandSegmentSizes = array<i32: 1, 0, 1>}> {case_tags = [3, unit], target_operand_offsets = array<i32: 1, 0>} : (i32, f32) -> ()
  ^bb1(%3: f32):  // pred: ^bb0
    "fir.select_rank"(%arg8)[^bb2, ^bb3, ^bb4] <{operandSegmentSizes = array<i32: 1, 0, 0>}> {case_tags = [1, 2, unit], target_operand_offsets = array<i32: 0, 0, 0>} : (i32) -> ()
  ^bb2:  // pred: ^bb1
    "fir.select_case"(%arg8, %arg9, %arg9, %arg10, %arg9, %arg10)[^bb3, ^bb3, ^bb3, ^bb3, ^bb4] <{operandSegmentSizes = array<i32: 1, 5, 0>}> {case_tags = [#fir.point, #fir.lower, #fir.upper, #fir.interval, unit], compare_operand_offsets = array<i32: 1, 1, 1, 2, 0>, target_operand_offsets = array<i32: 0, 0, 0, 0, 0>} : (i32, i32, i32, i32, i32, i32) -> ()
  ^bb3:  // 5 preds: ^bb1, ^bb2, ^bb2, ^bb2, ^bb2
    "fir.select_type"(%arg11)[^bb4, ^bb4, ^bb4] <{operandSegmentSizes = array<i32: 1, 0, 0>}> {case_tags = [#fir.type_is<!fir.type<pair{first:i32,second:f32}>>, #fir.class_is<!fir.type<pair{first:i32,second:f32}>>, unit], target_operand_offsets = array<i32: 0, 0, 0>} : (!fir.class<none>) -> ()
  ^bb4:  // 6 preds: ^bb0, ^bb1, ^bb2, ^bb3, ^bb3, ^bb3
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "fir.global"() <{sym_name = "zeroed", symref = @zeroed, type = i32}> ({
  }) : () -> ()
  "fir.global"() <{alignment = 8 : i64, constant, initVal = 7 : i32, linkName = "internal", sym_name = "given", symref = @given, target, type = i32}> ({
  }) : () -> ()
  "fir.global"() <{sym_name = "computed", symref = @computed, type = f32}> ({
    %0 = "fir.zero_bits"() : () -> f32
    "fir.has_value"(%0) : (f32) -> ()
  }) : () -> ()
  "fir.type_info"() <{abstract, no_destroy, no_final, no_init, parent_type = !fir.type<pair{first:i32,second:f32}>, sym_name = "child", type = !fir.type<child{first:i32}>}> ({
    "fir.dt_entry"() <{method = "run", proc = @run}> : () -> ()
    "fir.dt_entry"() <{deferred, method = "stop", proc = @stop}> : () -> ()
    "fir.end"() : () -> ()
  }, {
    "fir.dt_component"() <{init_val = @given, lower_bounds = array<i64: 2>, name = "first"}> : () -> ()
    "fir.end"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (!fir.int<4>, !fir.ptr<f32>, !fir.llvm_ptr<f32>, !fir.vector<4:f32>, !fir.box<f32, volatile>, !fir.class<none, volatile>, !fir.array<?x3xf32>) -> (), sym_name = "types", sym_visibility = "private"}> ({
  }) : () -> ()
}) : () -> ()

// -----
// LLVM 22: cannot read these types.
"builtin.module"() ({
  "func.func"() <{function_type = (!fir.unsigned<2>, !fir.void) -> (), sym_name = "types", sym_visibility = "private"}> ({
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "fir.declare_reduction"() <{sym_name = "boxed", type = !fir.ref<f32>}> ({
  }, {
  ^bb0(%arg11: !fir.ref<f32>):
    "fir.yield"(%arg11) : (!fir.ref<f32>) -> ()
  }, {
  ^bb0(%arg9: !fir.ref<f32>, %arg10: !fir.ref<f32>):
    "fir.yield"(%arg9) : (!fir.ref<f32>) -> ()
  }, {
  }, {
  }, {
  ^bb0(%arg8: !fir.ref<f32>):
    "fir.yield"(%arg8) : (!fir.ref<f32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (!fir.ref<!fir.array<4x!fir.char<1,?>>>, !fir.shape<1>, index, !fir.dscope, !fir.ref<!fir.array<64xi8>>, !fir.ref<!fir.type<pair{first:i32,second:f32}>>, !fir.class<none>, !fir.box<!fir.array<?x?xf32>>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !fir.ref<!fir.array<4x!fir.char<1,?>>>, %arg1: !fir.shape<1>, %arg2: index, %arg3: !fir.dscope, %arg4: !fir.ref<!fir.array<64xi8>>, %arg5: !fir.ref<!fir.type<pair{first:i32,second:f32}>>, %arg6: !fir.class<none>, %arg7: !fir.box<!fir.array<?x?xf32>>):
    %0 = "fir.declare"(%arg0, %arg1, %arg2, %arg3, %arg4) <{dummy_arg_no = 2 : ui32, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>, storage_offset = 8 : ui64, uniq_name = "text"}> : (!fir.ref<!fir.array<4x!fir.char<1,?>>>, !fir.shape<1>, index, !fir.dscope, !fir.ref<!fir.array<64xi8>>) -> !fir.ref<!fir.array<4x!fir.char<1,?>>>
    %1 = "fir.embox"(%arg5, %arg6) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 1>}> : (!fir.ref<!fir.type<pair{first:i32,second:f32}>>, !fir.class<none>) -> !fir.class<!fir.type<pair{first:i32,second:f32}>>
    %2 = "fir.pack_array"(%arg7) <{heuristics = #fir.pack_array_heuristics<loop_only>, innermost, no_copy, stack}> : (!fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "fir.unreachable"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, !fir.heap<f32>, !fir.ref<i32>, i32, !fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>, !fir.box<!fir.array<?xf32>>, !fir.ref<!fir.box<!fir.array<?xf32>>>, !fir.array<4xf32>, !fir.shape<1>, !fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<2,4>>, !fir.dscope, complex<f32>, complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: !fir.heap<f32>, %arg3: !fir.ref<i32>, %arg4: i32, %arg5: !fir.ref<!fir.array<4xf32>>, %arg6: !fir.ref<!fir.array<4xf32>>, %arg7: !fir.box<!fir.array<?xf32>>, %arg8: !fir.ref<!fir.box<!fir.array<?xf32>>>, %arg9: !fir.array<4xf32>, %arg10: !fir.shape<1>, %arg11: !fir.ref<!fir.char<1,4>>, %arg12: !fir.ref<!fir.char<2,4>>, %arg13: !fir.dscope, %arg14: complex<f32>, %arg15: complex<f32>):
    %0 = "fir.alloca"() <{in_type = f32, operandSegmentSizes = array<i32: 0, 0>}> : () -> !fir.ref<f32>
    %1 = "fir.alloca"(%arg0, %arg1) <{bindc_name = "bindc_name", in_type = i32, operandSegmentSizes = array<i32: 0, 2>, pinned, uniq_name = "uniq_name"}> : (index, index) -> !fir.ref<i32>
    %2 = "fir.allocmem"() <{in_type = f32, operandSegmentSizes = array<i32: 0, 0>}> : () -> !fir.heap<f32>
    %3 = "fir.allocmem"(%arg0) <{bindc_name = "bindc_name", in_type = f32, operandSegmentSizes = array<i32: 0, 1>, uniq_name = "uniq_name"}> : (index) -> !fir.heap<f32>
    "fir.freemem"(%arg2) : (!fir.heap<f32>) -> ()
    %4 = "fir.load"(%arg3) : (!fir.ref<i32>) -> i32
    %5 = "fir.load"(%arg3) <{nontemporal}> : (!fir.ref<i32>) -> i32
    "fir.store"(%arg4, %arg3) : (i32, !fir.ref<i32>) -> ()
    "fir.store"(%arg4, %arg3) <{nontemporal}> : (i32, !fir.ref<i32>) -> ()
    "fir.copy"(%arg5, %arg6) : (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>) -> ()
    "fir.copy"(%arg5, %arg6) <{no_overlap}> : (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>) -> ()
    "fir.save_result"(%arg7, %arg8) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!fir.box<!fir.array<?xf32>>, !fir.ref<!fir.box<!fir.array<?xf32>>>) -> ()
    "fir.save_result"(%arg9, %arg5, %arg10) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (!fir.array<4xf32>, !fir.ref<!fir.array<4xf32>>, !fir.shape<1>) -> ()
    "fir.char_convert"(%arg11, %arg4, %arg12) : (!fir.ref<!fir.char<1,4>>, i32, !fir.ref<!fir.char<2,4>>) -> ()
    "fir.prefetch"(%arg3) <{localityHint = 1 : i32}> : (!fir.ref<i32>) -> ()
    "fir.prefetch"(%arg3) <{cacheType, localityHint = 1 : i32, rw}> : (!fir.ref<i32>) -> ()
    %6 = "fir.address_of"() <{symbol = @symbol}> : () -> !fir.ref<i32>
    %7 = "fir.declare"(%arg3) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>, storage_offset = 0 : ui64, uniq_name = "uniq_name"}> : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = "fir.declare"(%arg3, %arg10, %arg13) <{data_attr = #cuf.cuda<constant>, dummy_arg_no = 1 : ui32, fortran_attrs = #fir.var_attrs<None>, operandSegmentSizes = array<i32: 1, 1, 0, 1, 0>, storage_offset = 0 : ui64, uniq_name = "uniq_name"}> : (!fir.ref<i32>, !fir.shape<1>, !fir.dscope) -> !fir.ref<i32>
    %9 = "fir.dummy_scope"() : () -> !fir.dscope
    "fir.use_stmt"() <{module_name = "module_name"}> : () -> ()
    "fir.use_stmt"() <{module_name = "module_name", only_symbols = [1], renames = [0]}> : () -> ()
    %10 = "fir.undefined"() : () -> i32
    %11 = "fir.zero_bits"() : () -> i32
    %12 = "fir.absent"() : () -> !fir.ref<i32>
    %13 = "fir.assumed_size_extent"() : () -> index
    %14 = "fir.convert"(%arg4) : (i32) -> i32
    %15 = "fir.volatile_cast"(%arg3) : (!fir.ref<i32>) -> !fir.ref<i32>
    %16 = "fir.no_reassoc"(%arg4) : (i32) -> i32
    %17 = "fir.addc"(%arg14, %arg15) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
    %18 = "fir.addc"(%arg14, %arg15) <{fastmath = #arith.fastmath<nnan>}> : (complex<f32>, complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
#map = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>, complex<f32>, index, !fir.array<4xf32>, i32, i32, i32, i32, i32, !fir.ref<i32>, !fir.ref<f32>, !fir.box<f32>, !fir.box<!fir.array<?xf32>>, !fir.slice<1>, !fir.ref<!fir.char<2,4>>, () -> (), !fir.ref<tuple<i32>>, !fir.boxchar<1>, !fir.boxproc<() -> ()>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: index, %arg3: !fir.array<4xf32>, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: i32, %arg8: i32, %arg9: !fir.ref<i32>, %arg10: !fir.ref<f32>, %arg11: !fir.box<f32>, %arg12: !fir.box<!fir.array<?xf32>>, %arg13: !fir.slice<1>, %arg14: !fir.ref<!fir.char<2,4>>, %arg15: () -> (), %arg16: !fir.ref<tuple<i32>>, %arg17: !fir.boxchar<1>, %arg18: !fir.boxproc<() -> ()>):
    %0 = "fir.mulc"(%arg0, %arg1) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
    %1 = "fir.mulc"(%arg0, %arg1) <{fastmath = #arith.fastmath<reassoc>}> : (complex<f32>, complex<f32>) -> complex<f32>
    %2 = "fir.subc"(%arg0, %arg1) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
    %3 = "fir.subc"(%arg0, %arg1) <{fastmath = #arith.fastmath<ninf>}> : (complex<f32>, complex<f32>) -> complex<f32>
    %4 = "fir.divc"(%arg0, %arg1) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
    %5 = "fir.divc"(%arg0, %arg1) <{fastmath = #arith.fastmath<reassoc>}> : (complex<f32>, complex<f32>) -> complex<f32>
    %6 = "fir.negc"(%arg0) : (complex<f32>) -> complex<f32>
    %7 = "fir.extract_value"(%arg0) <{coor = []}> : (complex<f32>) -> i32
    %8 = "fir.insert_value"(%arg0, %arg2) <{coor = []}> : (complex<f32>, index) -> complex<f32>
    %9 = "fir.insert_on_range"(%arg3, %arg4) <{coor = dense<0> : tensor<2xindex>}> : (!fir.array<4xf32>, i32) -> !fir.array<4xf32>
    %10 = "fir.type_desc"() <{in_type = f32}> : () -> !fir.tdesc<f32>
    %11 = "fir.shape"(%arg4) : (i32) -> !fir.shape<1>
    %12 = "fir.shape_shift"(%arg4, %arg5) : (i32, i32) -> !fir.shapeshift<1>
    %13 = "fir.shift"(%arg4) : (i32) -> !fir.shift<1>
    %14 = "fir.slice"(%arg4, %arg5, %arg6) <{operandSegmentSizes = array<i32: 3, 0, 0>}> : (i32, i32, i32) -> !fir.slice<1>
    %15 = "fir.slice"(%arg4, %arg5, %arg6, %arg7, %arg8) <{operandSegmentSizes = array<i32: 3, 1, 1>}> : (i32, i32, i32, i32, i32) -> !fir.slice<1>
    %16 = "fir.embox"(%arg9) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>}> : (!fir.ref<i32>) -> !fir.box<f32>
    %17 = "fir.embox"(%arg10) <{accessMap = #map, allocator_idx = 3 : i32, operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>}> : (!fir.ref<f32>) -> !fir.box<f32>
    %18 = "fir.rebox"(%arg11) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (!fir.box<f32>) -> !fir.box<f32>
    %19 = "fir.rebox"(%arg12, %arg13) <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (!fir.box<!fir.array<?xf32>>, !fir.slice<1>) -> !fir.box<f32>
    %20 = "fir.rebox_assumed_rank"(%arg12) <{lbs_modifier = 0 : i32}> : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>>
    %21 = "fir.emboxchar"(%arg14, %arg4) : (!fir.ref<!fir.char<2,4>>, i32) -> !fir.boxchar<1>
    %22 = "fir.emboxproc"(%arg15) : (() -> ()) -> !fir.boxproc<() -> ()>
    %23 = "fir.emboxproc"(%arg15, %arg16) : (() -> (), !fir.ref<tuple<i32>>) -> !fir.boxproc<() -> ()>
    %24:2 = "fir.unboxchar"(%arg17) : (!fir.boxchar<1>) -> (!fir.ref<i32>, i32)
    %25:2 = "fir.unboxproc"(%arg18) : (!fir.boxproc<() -> ()>) -> (() -> (), !fir.ref<tuple<i32>>)
    %26 = "fir.box_addr"(%arg11) : (!fir.box<f32>) -> !fir.ref<i32>
    %27 = "fir.boxchar_len"(%arg17) : (!fir.boxchar<1>) -> i32
    %28 = "fir.boxproc_host"(%arg18) : (!fir.boxproc<() -> ()>) -> !fir.ref<i32>
    %29:3 = "fir.box_dims"(%arg11, %arg4) : (!fir.box<f32>, i32) -> (index, index, index)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (!fir.box<f32>, i32, !fir.ref<i32>, !fir.box<!fir.array<?xf32>>, !fir.ref<!fir.box<!fir.array<?xf32>>>, !fir.box<!fir.array<?x?xf32>>, !fir.box<!fir.array<?xf32>>, !fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.slice<1>, !fir.array<4xf32>, index, i32, f32, !fir.class<!fir.type<t{a:i32}>>, !fir.class<!fir.type<t{a:i32}>>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !fir.box<f32>, %arg1: i32, %arg2: !fir.ref<i32>, %arg3: !fir.box<!fir.array<?xf32>>, %arg4: !fir.ref<!fir.box<!fir.array<?xf32>>>, %arg5: !fir.box<!fir.array<?x?xf32>>, %arg6: !fir.box<!fir.array<?xf32>>, %arg7: !fir.ref<!fir.array<4xf32>>, %arg8: !fir.shape<1>, %arg9: !fir.slice<1>, %arg10: !fir.array<4xf32>, %arg11: index, %arg12: i32, %arg13: f32, %arg14: !fir.class<!fir.type<t{a:i32}>>, %arg15: !fir.class<!fir.type<t{a:i32}>>):
    %0 = "fir.box_elesize"(%arg0) : (!fir.box<f32>) -> i32
    %1 = "fir.box_typecode"(%arg0) : (!fir.box<f32>) -> i32
    %2 = "fir.box_isalloc"(%arg0) : (!fir.box<f32>) -> i1
    %3 = "fir.box_isarray"(%arg0) : (!fir.box<f32>) -> i1
    %4 = "fir.box_isptr"(%arg0) : (!fir.box<f32>) -> i1
    %5 = "fir.box_tdesc"(%arg0) : (!fir.box<f32>) -> !fir.tdesc<f32>
    %6 = "fir.box_total_elements"(%arg0) : (!fir.box<f32>) -> i32
    %7 = "fir.is_assumed_size"(%arg0) : (!fir.box<f32>) -> i1
    %8 = "fir.is_assumed_size_extent"(%arg1) : (i32) -> i1
    %9 = "fir.is_present"(%arg2) : (!fir.ref<i32>) -> i1
    %10 = "fir.box_rank"(%arg3) : (!fir.box<!fir.array<?xf32>>) -> i32
    %11 = "fir.box_offset"(%arg4) <{field = 0 : i32}> : (!fir.ref<!fir.box<!fir.array<?xf32>>>) -> !fir.ref<i32>
    %12 = "fir.is_contiguous_box"(%arg0) : (!fir.box<f32>) -> i1
    %13 = "fir.is_contiguous_box"(%arg0) <{innermost}> : (!fir.box<f32>) -> i1
    %14 = "fir.pack_array"(%arg3) <{heuristics = #fir.pack_array_heuristics<none>}> : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>>
    %15 = "fir.pack_array"(%arg5) <{heuristics = #fir.pack_array_heuristics<none>, innermost, is_safe = [#fir.omp_safe_temp_array_copy], max_element_size = 4 : ui64, max_size = 4 : ui64, min_stride = 4 : ui64, no_copy, stack}> : (!fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    "fir.unpack_array"(%arg3, %arg6) : (!fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?xf32>>) -> ()
    "fir.unpack_array"(%arg3, %arg6) <{is_safe = [#fir.omp_safe_temp_array_copy], no_copy, stack}> : (!fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?xf32>>) -> ()
    %16 = "fir.array_coor"(%arg7) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>}> : (!fir.ref<!fir.array<4xf32>>) -> !fir.ref<i32>
    %17 = "fir.array_coor"(%arg3, %arg8, %arg9, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>}> : (!fir.box<!fir.array<?xf32>>, !fir.shape<1>, !fir.slice<1>, i32) -> !fir.ref<i32>
    %18 = "fir.array_load"(%arg7) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (!fir.ref<!fir.array<4xf32>>) -> !fir.array<4xf32>
    %19 = "fir.array_load"(%arg7, %arg8, %arg9) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.slice<1>) -> !fir.array<4xf32>
    %20 = "fir.array_access"(%arg10, %arg11) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (!fir.array<4xf32>, index) -> !fir.ref<f32>
    %21:2 = "fir.array_modify"(%arg10, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (!fir.array<4xf32>, i32) -> (!fir.ref<i32>, !fir.array<4xf32>)
    %22:2 = "fir.array_modify"(%arg10, %arg1, %arg12) <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (!fir.array<4xf32>, i32, i32) -> (!fir.ref<i32>, !fir.array<4xf32>)
    %23 = "fir.array_update"(%arg10, %arg13, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (!fir.array<4xf32>, f32, i32) -> !fir.array<4xf32>
    %24 = "fir.array_amend"(%arg10, %arg2) : (!fir.array<4xf32>, !fir.ref<i32>) -> !fir.array<4xf32>
    "fir.call"() <{callee = @callee, fastmath = #arith.fastmath<none>}> : () -> ()
    %25 = "fir.call"(%arg11) <{arg_attrs = [{demo.note}], callee = @callee, fastmath = #arith.fastmath<ninf>, inline_attr = #fir.inline_attrs<none>, procedure_attrs = #fir.proc_attrs<elemental>, res_attrs = [{demo.note}]}> : (index) -> index
    "fir.dispatch"(%arg14) <{method = "method"}> : (!fir.class<!fir.type<t{a:i32}>>) -> ()
    %26 = "fir.dispatch"(%arg14, %arg15) <{arg_attrs = [{demo.note}], method = "method", pass_arg_pos = 0 : i32, procedure_attrs = #fir.proc_attrs<none>, res_attrs = [{demo.note}]}> : (!fir.class<!fir.type<t{a:i32}>>, !fir.class<!fir.type<t{a:i32}>>) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "fir.global_len"() <{intval = 1 : i64, lenparam = "lenparam"}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// Attributes that hold an enum.
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "var_attrs", sym_visibility = "private"}> ({
  }) {cases = [#fir.var_attrs<None>, #fir.var_attrs<allocatable>, #fir.var_attrs<asynchronous>, #fir.var_attrs<bind_c>, #fir.var_attrs<contiguous>, #fir.var_attrs<intent_in>, #fir.var_attrs<intent_inout>, #fir.var_attrs<intent_out>, #fir.var_attrs<optional>, #fir.var_attrs<parameter>, #fir.var_attrs<pointer>, #fir.var_attrs<target>, #fir.var_attrs<value>, #fir.var_attrs<volatile>, #fir.var_attrs<host_assoc>, #fir.var_attrs<internal_assoc>, #fir.var_attrs<cray_pointer>, #fir.var_attrs<cray_pointee>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "proc_attrs", sym_visibility = "private"}> ({
  }) {cases = [#fir.proc_attrs<none>, #fir.proc_attrs<elemental>, #fir.proc_attrs<pure>, #fir.proc_attrs<non_recursive>, #fir.proc_attrs<simple>, #fir.proc_attrs<bind_c>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "inline_attrs", sym_visibility = "private"}> ({
  }) {cases = [#fir.inline_attrs<none>, #fir.inline_attrs<no_inline>, #fir.inline_attrs<always_inline>, #fir.inline_attrs<inline_hint>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "pack_array_heuristics", sym_visibility = "private"}> ({
  }) {cases = [#fir.pack_array_heuristics<none>, #fir.pack_array_heuristics<loop_only>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "reduce_attr", sym_visibility = "private"}> ({
  }) {cases = [#fir.reduce_attr<add>, #fir.reduce_attr<multiply>, #fir.reduce_attr<and>, #fir.reduce_attr<or>, #fir.reduce_attr<eqv>, #fir.reduce_attr<neqv>, #fir.reduce_attr<max>, #fir.reduce_attr<min>, #fir.reduce_attr<iand>, #fir.reduce_attr<ior>, #fir.reduce_attr<ieor>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "locality_specifier_type", sym_visibility = "private"}> ({
  }) {cases = [#fir<locality_specifier_type{type = local}>, #fir<locality_specifier_type{type = local_init}>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "loc_kind", sym_visibility = "private"}> ({
  }) {cases = [#fir<loc_kind base>, #fir<loc_kind inclusion>]} : () -> ()
}) : () -> ()

