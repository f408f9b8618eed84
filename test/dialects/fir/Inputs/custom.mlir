module {
  func.func @f(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: !fir.ref<!fir.type<pair{first:i32,second:f32}>>, %arg3: !fir.ref<!fir.array<4xf32>>, %arg4: index, %arg5: !fir.box<!fir.array<*:f32>>, %arg6: !fir.shape<1>, %arg7: !fir.slice<1>, %arg8: !fir.array<4xf32>, %arg9: i32, %arg10: (i32) -> f32) {
    %0 = fir.string_lit "text"(4) : !fir.char<1,4>
    %1 = fir.string_lit [7, 8, 9](3) : !fir.char<4,3>
    %2 = fir.cmpc "une", %arg0, %arg1 {fastmath = #arith.fastmath<none>} : complex<f32>
    %3 = fir.field_index second, !fir.type<pair{first:i32,second:f32}>
    %4 = fir.len_param_index size, !fir.type<sized(size:i32){first:i32}>
    %5 = fir.coordinate_of %arg2, second : (!fir.ref<!fir.type<pair{first:i32,second:f32}>>) -> !fir.ref<f32>
    %6 = fir.coordinate_of %arg3, %arg4 : (!fir.ref<!fir.array<4xf32>>, index) -> !fir.ref<f32>
    %7 = fir.rebox_assumed_rank %arg5 lbs ones : (!fir.box<!fir.array<*:f32>>) -> !fir.box<!fir.array<*:f32>>
    %8 = fir.array_load %arg3(%arg6) [%arg7] : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.slice<1>) -> !fir.array<4xf32>
    %9 = fir.array_fetch %8, %arg4 : (!fir.array<4xf32>, index) -> f32
    %10 = fir.array_access %8, %arg4 : (!fir.array<4xf32>, index) -> !fir.ref<f32>
    fir.array_merge_store %8, %arg8 to %arg3 : !fir.array<4xf32>, !fir.array<4xf32>, !fir.ref<!fir.array<4xf32>>
    fir.array_merge_store %8, %arg8 to %arg3[%arg7] : !fir.array<4xf32>, !fir.array<4xf32>, !fir.ref<!fir.array<4xf32>>, !fir.slice<1>
    %11 = fir.call @callee(%arg9) proc_attrs<pure> fastmath<contract> : (i32 {llvm.signext}) -> f32
    %12 = fir.call %arg10(%arg9) : (i32) -> f32
    return
  }
}

// -----
module {
  fir.local {type = local_init} @own : f32 init {
  ^bb0(%arg0: !fir.ref<f32>, %arg1: !fir.ref<f32>):
    fir.yield(%arg1 : !fir.ref<f32>)
  } copy {
  ^bb0(%arg0: !fir.ref<f32>, %arg1: !fir.ref<f32>):
    fir.yield(%arg1 : !fir.ref<f32>)
  } dealloc {
  ^bb0(%arg0: !fir.ref<f32>):
    fir.yield
  }
  fir.declare_reduction @sum : !fir.ref<f32> attributes {byref_element_type = f32} alloc {
    %0 = fir.alloca f32
    fir.yield(%0 : !fir.ref<f32>)
  } init {
  ^bb0(%arg0: !fir.ref<f32>, %arg1: !fir.ref<f32>):
    fir.yield(%arg1 : !fir.ref<f32>)
  } combiner {
  ^bb0(%arg0: !fir.ref<f32>, %arg1: !fir.ref<f32>):
    fir.yield(%arg0 : !fir.ref<f32>)
  } atomic {
  ^bb0(%arg0: !fir.ref<f32>, %arg1: !fir.ref<f32>):
    fir.yield
  } cleanup {
  ^bb0(%arg0: !fir.ref<f32>):
    fir.yield
  }
  func.func @f(%arg0: i1, %arg1: f32, %arg2: f32, %arg3: index, %arg4: index, %arg5: index, %arg6: !fir.ref<f32>, %arg7: !fir.ref<f32>, %arg8: i32, %arg9: i32, %arg10: i32, %arg11: !fir.class<none>) {
    fir.if %arg0 {
    }
    %0 = fir.if %arg0 weights([9, 1]) -> (f32) {
      fir.result %arg1 : f32
    } else {
      fir.result %arg2 : f32
    }
    fir.do_loop %arg12 = %arg3 to %arg4 step %arg5 unordered {
    }
    %1:2 = fir.do_loop %arg12 = %arg3 to %arg4 step %arg5 iter_args(%arg13 = %arg1) -> (index, f32) {
      fir.result %arg12, %arg13 : index, f32
    }
    %2:2 = fir.iterate_while (%arg12 = %arg3 to %arg4 step %arg5) and (%arg13 = %arg0) iter_args(%arg14 = %arg1) -> (f32) {
      fir.result %arg13, %arg14 : i1, f32
    }
    fir.do_concurrent {
      fir.do_concurrent.loop (%arg12, %arg13) = (%arg3, %arg4) to (%arg4, %arg5) step (%arg5, %arg3) local(@own %arg6 -> %arg14 : !fir.ref<f32>) reduce(byref @sum #fir.reduce_attr<add> %arg7 -> %arg15 : !fir.ref<f32>) {
      }
    }
    fir.select %arg8 : i32 [3, ^bb1(%arg1 : f32), unit, ^bb4]
  ^bb1(%3: f32):  // pred: ^bb0
    fir.select_rank %arg8 : i32 [1, ^bb2, 2, ^bb3, unit, ^bb4]
  ^bb2:  // pred: ^bb1
    fir.select_case %arg8 : i32 [#fir.point, %arg9, ^bb3, #fir.lower, %arg9, ^bb3, #fir.upper, %arg10, ^bb3, #fir.interval, %arg9, %arg10, ^bb3, unit, ^bb4]
  ^bb3:  // 5 preds: ^bb1, ^bb2, ^bb2, ^bb2, ^bb2
    fir.select_type %arg11 : !fir.class<none> [#fir.type_is<!fir.type<pair{first:i32,second:f32}>>, ^bb4, #fir.class_is<!fir.type<pair{first:i32,second:f32}>>, ^bb4, unit, ^bb4]
  ^bb4:  // 6 preds: ^bb0, ^bb1, ^bb2, ^bb3, ^bb3, ^bb3
    return
  }
}

// -----
module {
  fir.global @zeroed : i32
  fir.global internal @given(7 : i32) {alignment = 8 : i64} constant target : i32
  fir.global @computed : f32 {
    %0 = fir.zero_bits f32
    fir.has_value %0 : f32
  }
  fir.type_info @child abstract noinit nodestroy nofinal extends !fir.type<pair{first:i32,second:f32}> : !fir.type<child{first:i32}> dispatch_table {
    fir.dt_entry "run", @run
    fir.dt_entry "stop", @stop deferred
  } component_info {
    fir.dt_component "first" lbs [2] init @given
  }
}

// -----
module {
  func.func private @types(!fir.int<4>, !fir.ptr<f32>, !fir.llvm_ptr<f32>, !fir.vector<4:f32>, !fir.box<f32, volatile>, !fir.class<none, volatile>, !fir.array<?x3xf32>)
}

// -----
// LLVM 22: cannot read these types.
module {
  func.func private @types(!fir.unsigned<2>, !fir.void)
}

// -----
module {
  fir.declare_reduction @boxed : !fir.ref<f32> init {
  ^bb0(%arg0: !fir.ref<f32>):
    fir.yield(%arg0 : !fir.ref<f32>)
  } combiner {
  ^bb0(%arg0: !fir.ref<f32>, %arg1: !fir.ref<f32>):
    fir.yield(%arg0 : !fir.ref<f32>)
  } data_ptr_ptr {
  ^bb0(%arg0: !fir.ref<f32>):
    fir.yield(%arg0 : !fir.ref<f32>)
  }
  func.func @f(%arg0: !fir.ref<!fir.array<4x!fir.char<1,?>>>, %arg1: !fir.shape<1>, %arg2: index, %arg3: !fir.dscope, %arg4: !fir.ref<!fir.array<64xi8>>, %arg5: !fir.ref<!fir.type<pair{first:i32,second:f32}>>, %arg6: !fir.class<none>, %arg7: !fir.box<!fir.array<?x?xf32>>) {
    %0 = fir.declare %arg0(%arg1) typeparams %arg2 dummy_scope %arg3 arg 2 storage(%arg4[8]) {uniq_name = "text"} : (!fir.ref<!fir.array<4x!fir.char<1,?>>>, !fir.shape<1>, index, !fir.dscope, !fir.ref<!fir.array<64xi8>>) -> !fir.ref<!fir.array<4x!fir.char<1,?>>>
    %1 = fir.embox %arg5 source_box %arg6 : (!fir.ref<!fir.type<pair{first:i32,second:f32}>>, !fir.class<none>) -> !fir.class<!fir.type<pair{first:i32,second:f32}>>
    %2 = fir.pack_array %arg7 stack innermost no_copy heuristics <loop_only> : (!fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    return
  }
}

// -----
module {
  func.func @f() {
    fir.unreachable
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: !fir.heap<f32>, %arg3: !fir.ref<i32>, %arg4: i32, %arg5: !fir.ref<!fir.array<4xf32>>, %arg6: !fir.ref<!fir.array<4xf32>>, %arg7: !fir.box<!fir.array<?xf32>>, %arg8: !fir.ref<!fir.box<!fir.array<?xf32>>>, %arg9: !fir.array<4xf32>, %arg10: !fir.shape<1>, %arg11: !fir.ref<!fir.char<1,4>>, %arg12: !fir.ref<!fir.char<2,4>>, %arg13: !fir.dscope, %arg14: complex<f32>, %arg15: complex<f32>) {
    %0 = fir.alloca f32
    %1 = fir.alloca i32, %arg0, %arg1 {bindc_name = "bindc_name", pinned, uniq_name = "uniq_name"}
    %2 = fir.allocmem f32
    %3 = fir.allocmem f32, %arg0 {bindc_name = "bindc_name", uniq_name = "uniq_name"}
    fir.freemem %arg2 : !fir.heap<f32>
    %4 = fir.load %arg3 : !fir.ref<i32>
    %5 = fir.load %arg3 {nontemporal} : !fir.ref<i32>
    fir.store %arg4 to %arg3 : !fir.ref<i32>
    fir.store %arg4 to %arg3 {nontemporal} : !fir.ref<i32>
    fir.copy %arg5 to %arg6 : !fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>
    fir.copy %arg5 to %arg6 no_overlap : !fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>
    fir.save_result %arg7 to %arg8 : !fir.box<!fir.array<?xf32>>, !fir.ref<!fir.box<!fir.array<?xf32>>>
    fir.save_result %arg9 to %arg5(%arg10) : !fir.array<4xf32>, !fir.ref<!fir.array<4xf32>>, !fir.shape<1>
    fir.char_convert %arg11 for %arg4 to %arg12 : !fir.ref<!fir.char<1,4>>, i32, !fir.ref<!fir.char<2,4>>
    fir.prefetch %arg3 {read, instruction, localityHint = 1 : i32} : !fir.ref<i32>
    fir.prefetch %arg3 {write, data, localityHint = 1 : i32} : !fir.ref<i32>
    %6 = fir.address_of(@symbol) : !fir.ref<i32>
    %7 = fir.declare %arg3 {uniq_name = "uniq_name"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = fir.declare %arg3(%arg10) dummy_scope %arg13 arg 1 {data_attr = #cuf.cuda<constant>, fortran_attrs = #fir.var_attrs<None>, uniq_name = "uniq_name"} : (!fir.ref<i32>, !fir.shape<1>, !fir.dscope) -> !fir.ref<i32>
    %9 = fir.dummy_scope : !fir.dscope
    fir.use_stmt "module_name"
    fir.use_stmt "module_name" only_symbols[[1]] renames[[0]]
    %10 = fir.undefined i32
    %11 = fir.zero_bits i32
    %12 = fir.absent !fir.ref<i32>
    %13 = fir.assumed_size_extent : index
    %14 = fir.convert %arg4 : (i32) -> i32
    %15 = fir.volatile_cast %arg3 : (!fir.ref<i32>) -> !fir.ref<i32>
    %16 = fir.no_reassoc %arg4 : i32
    %17 = fir.addc %arg14, %arg15 : complex<f32>
    %18 = fir.addc %arg14, %arg15 {fastmath = #arith.fastmath<nnan>} : complex<f32>
    return
  }
}

// -----
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: index, %arg3: !fir.array<4xf32>, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: i32, %arg8: i32, %arg9: !fir.ref<i32>, %arg10: !fir.ref<f32>, %arg11: !fir.box<f32>, %arg12: !fir.box<!fir.array<?xf32>>, %arg13: !fir.slice<1>, %arg14: !fir.ref<!fir.char<2,4>>, %arg15: () -> (), %arg16: !fir.ref<tuple<i32>>, %arg17: !fir.boxchar<1>, %arg18: !fir.boxproc<() -> ()>) {
    %0 = fir.mulc %arg0, %arg1 : complex<f32>
    %1 = fir.mulc %arg0, %arg1 {fastmath = #arith.fastmath<reassoc>} : complex<f32>
    %2 = fir.subc %arg0, %arg1 : complex<f32>
    %3 = fir.subc %arg0, %arg1 {fastmath = #arith.fastmath<ninf>} : complex<f32>
    %4 = fir.divc %arg0, %arg1 : complex<f32>
    %5 = fir.divc %arg0, %arg1 {fastmath = #arith.fastmath<reassoc>} : complex<f32>
    %6 = fir.negc %arg0 : complex<f32>
    %7 = fir.extract_value %arg0, [] : (complex<f32>) -> i32
    %8 = fir.insert_value %arg0, %arg2, [] : (complex<f32>, index) -> complex<f32>
    %9 = fir.insert_on_range %arg3, %arg4 from (0) to (0) : (!fir.array<4xf32>, i32) -> !fir.array<4xf32>
    %10 = fir.type_desc f32
    %11 = fir.shape %arg4 : (i32) -> !fir.shape<1>
    %12 = fir.shape_shift %arg4, %arg5 : (i32, i32) -> !fir.shapeshift<1>
    %13 = fir.shift %arg4 : (i32) -> !fir.shift<1>
    %14 = fir.slice %arg4, %arg5, %arg6 : (i32, i32, i32) -> !fir.slice<1>
    %15 = fir.slice %arg4, %arg5, %arg6 path %arg7 substr %arg8 : (i32, i32, i32, i32, i32) -> !fir.slice<1>
    %16 = fir.embox %arg9 : (!fir.ref<i32>) -> !fir.box<f32>
    %17 = fir.embox %arg10 map #map {allocator_idx = 3 : i32} : (!fir.ref<f32>) -> !fir.box<f32>
    %18 = fir.rebox %arg11 : (!fir.box<f32>) -> !fir.box<f32>
    %19 = fir.rebox %arg12 [%arg13] : (!fir.box<!fir.array<?xf32>>, !fir.slice<1>) -> !fir.box<f32>
    %20 = fir.rebox_assumed_rank %arg12 lbs preserve : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>>
    %21 = fir.emboxchar %arg14, %arg4 : (!fir.ref<!fir.char<2,4>>, i32) -> !fir.boxchar<1>
    %22 = fir.emboxproc %arg15 : (() -> ()) -> !fir.boxproc<() -> ()>
    %23 = fir.emboxproc %arg15, %arg16 : (() -> (), !fir.ref<tuple<i32>>) -> !fir.boxproc<() -> ()>
    %24:2 = fir.unboxchar %arg17 : (!fir.boxchar<1>) -> (!fir.ref<i32>, i32)
    %25, %refTuple = fir.unboxproc %arg18 : (!fir.boxproc<() -> ()>) -> (() -> (), !fir.ref<tuple<i32>>)
    %26 = fir.box_addr %arg11 : (!fir.box<f32>) -> !fir.ref<i32>
    %27 = fir.boxchar_len %arg17 : (!fir.boxchar<1>) -> i32
    %28 = fir.boxproc_host %arg18 : (!fir.boxproc<() -> ()>) -> !fir.ref<i32>
    %29:3 = fir.box_dims %arg11, %arg4 : (!fir.box<f32>, i32) -> (index, index, index)
    return
  }
}

// -----
module {
  func.func @f(%arg0: !fir.box<f32>, %arg1: i32, %arg2: !fir.ref<i32>, %arg3: !fir.box<!fir.array<?xf32>>, %arg4: !fir.ref<!fir.box<!fir.array<?xf32>>>, %arg5: !fir.box<!fir.array<?x?xf32>>, %arg6: !fir.box<!fir.array<?xf32>>, %arg7: !fir.ref<!fir.array<4xf32>>, %arg8: !fir.shape<1>, %arg9: !fir.slice<1>, %arg10: !fir.array<4xf32>, %arg11: index, %arg12: i32, %arg13: f32, %arg14: !fir.class<!fir.type<t{a:i32}>>, %arg15: !fir.class<!fir.type<t{a:i32}>>) {
    %0 = fir.box_elesize %arg0 : (!fir.box<f32>) -> i32
    %1 = fir.box_typecode %arg0 : (!fir.box<f32>) -> i32
    %2 = fir.box_isalloc %arg0 : (!fir.box<f32>) -> i1
    %3 = fir.box_isarray %arg0 : (!fir.box<f32>) -> i1
    %4 = fir.box_isptr %arg0 : (!fir.box<f32>) -> i1
    %5 = fir.box_tdesc %arg0 : (!fir.box<f32>) -> !fir.tdesc<f32>
    %6 = fir.box_total_elements %arg0 : (!fir.box<f32>) -> i32
    %7 = fir.is_assumed_size %arg0 : (!fir.box<f32>) -> i1
    %8 = fir.is_assumed_size_extent %arg1 : (i32) -> i1
    %9 = fir.is_present %arg2 : (!fir.ref<i32>) -> i1
    %10 = fir.box_rank %arg3 : (!fir.box<!fir.array<?xf32>>) -> i32
    %11 = fir.box_offset %arg4 base_addr : (!fir.ref<!fir.box<!fir.array<?xf32>>>) -> !fir.ref<i32>
    %12 = fir.is_contiguous_box %arg0 whole : (!fir.box<f32>) -> i1
    %13 = fir.is_contiguous_box %arg0 innermost : (!fir.box<f32>) -> i1
    %14 = fir.pack_array %arg3 heap whole : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>>
    %15 = fir.pack_array %arg5 stack innermost no_copy constraints  {max_size = 4 : ui64, max_element_size = 4 : ui64, min_stride = 4 : ui64} is_safe [#fir.omp_safe_temp_array_copy] : (!fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    fir.unpack_array %arg3 to %arg6 heap : !fir.box<!fir.array<?xf32>>
    fir.unpack_array %arg3 to %arg6 stack no_copy is_safe [#fir.omp_safe_temp_array_copy] : !fir.box<!fir.array<?xf32>>
    %16 = fir.array_coor %arg7  : (!fir.ref<!fir.array<4xf32>>) -> !fir.ref<i32>
    %17 = fir.array_coor %arg3(%arg8) [%arg9] %arg1 : (!fir.box<!fir.array<?xf32>>, !fir.shape<1>, !fir.slice<1>, i32) -> !fir.ref<i32>
    %18 = fir.array_load %arg7 : (!fir.ref<!fir.array<4xf32>>) -> !fir.array<4xf32>
    %19 = fir.array_load %arg7(%arg8) [%arg9] : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.slice<1>) -> !fir.array<4xf32>
    %20 = fir.array_access %arg10, %arg11 : (!fir.array<4xf32>, index) -> !fir.ref<f32>
    %21:2 = fir.array_modify %arg10, %arg1 : (!fir.array<4xf32>, i32) -> (!fir.ref<i32>, !fir.array<4xf32>)
    %22:2 = fir.array_modify %arg10, %arg1 typeparams %arg12 : (!fir.array<4xf32>, i32, i32) -> (!fir.ref<i32>, !fir.array<4xf32>)
    %23 = fir.array_update %arg10, %arg13, %arg1 : (!fir.array<4xf32>, f32, i32) -> !fir.array<4xf32>
    %24 = fir.array_amend %arg10, %arg2 : (!fir.array<4xf32>, !fir.ref<i32>) -> !fir.array<4xf32>
    fir.call @callee() : () -> ()
    %25 = fir.call @callee(%arg11) proc_attrs<elemental> fastmath<ninf> {inline_attr = #fir.inline_attrs<none>} : (index {demo.note}) -> (index {demo.note})
    fir.dispatch "method"(%arg14 : !fir.class<!fir.type<t{a:i32}>>)
    %26 = fir.dispatch "method"(%arg14 : !fir.class<!fir.type<t{a:i32}>>) (%arg15 : !fir.class<!fir.type<t{a:i32}>>) -> i32 proc_attrs <none> {arg_attrs = [{demo.note}], pass_arg_pos = 0 : i32, res_attrs = [{demo.note}]}
    return
  }
}

// -----
module {
  func.func @f() {
    fir.global_len "lenparam", 1 : i64
    return
  }
}

// -----
// Attributes that hold an enum.
module {
  func.func private @var_attrs() attributes {cases = [#fir.var_attrs<None>, #fir.var_attrs<allocatable>, #fir.var_attrs<asynchronous>, #fir.var_attrs<bind_c>, #fir.var_attrs<contiguous>, #fir.var_attrs<intent_in>, #fir.var_attrs<intent_inout>, #fir.var_attrs<intent_out>, #fir.var_attrs<optional>, #fir.var_attrs<parameter>, #fir.var_attrs<pointer>, #fir.var_attrs<target>, #fir.var_attrs<value>, #fir.var_attrs<volatile>, #fir.var_attrs<host_assoc>, #fir.var_attrs<internal_assoc>, #fir.var_attrs<cray_pointer>, #fir.var_attrs<cray_pointee>]}
  func.func private @proc_attrs() attributes {cases = [#fir.proc_attrs<none>, #fir.proc_attrs<elemental>, #fir.proc_attrs<pure>, #fir.proc_attrs<non_recursive>, #fir.proc_attrs<simple>, #fir.proc_attrs<bind_c>]}
  func.func private @inline_attrs() attributes {cases = [#fir.inline_attrs<none>, #fir.inline_attrs<no_inline>, #fir.inline_attrs<always_inline>, #fir.inline_attrs<inline_hint>]}
  func.func private @pack_array_heuristics() attributes {cases = [#fir.pack_array_heuristics<none>, #fir.pack_array_heuristics<loop_only>]}
  func.func private @reduce_attr() attributes {cases = [#fir.reduce_attr<add>, #fir.reduce_attr<multiply>, #fir.reduce_attr<and>, #fir.reduce_attr<or>, #fir.reduce_attr<eqv>, #fir.reduce_attr<neqv>, #fir.reduce_attr<max>, #fir.reduce_attr<min>, #fir.reduce_attr<iand>, #fir.reduce_attr<ior>, #fir.reduce_attr<ieor>]}
  func.func private @locality_specifier_type() attributes {cases = [#fir<locality_specifier_type{type = local}>, #fir<locality_specifier_type{type = local_init}>]}
  func.func private @loc_kind() attributes {cases = [#fir<loc_kind base>, #fir<loc_kind inclusion>]}
}

