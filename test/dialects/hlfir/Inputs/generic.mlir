"builtin.module"() ({
  "func.func"() <{function_type = (!hlfir.expr<4xf32>, !hlfir.expr<2xi32>, !hlfir.expr<4xf32>, !hlfir.expr<2xi32>, !fir.ref<!fir.type<u{z:!fir.array<4xcomplex<f32>>}>>, !fir.shape<1>, index, index, index, !fir.shape<1>, !fir.ref<!fir.char<1,8>>, f32, !fir.class<!fir.type<t{a:i32}>>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !hlfir.expr<4xf32>, %arg1: !hlfir.expr<2xi32>, %arg2: !hlfir.expr<4xf32>, %arg3: !hlfir.expr<2xi32>, %arg4: !fir.ref<!fir.type<u{z:!fir.array<4xcomplex<f32>>}>>, %arg5: !fir.shape<1>, %arg6: index, %arg7: index, %arg8: index, %arg9: !fir.shape<1>, %arg10: !fir.ref<!fir.char<1,8>>, %arg11: f32, %arg12: !fir.class<!fir.type<t{a:i32}>>):
    %0 = "hlfir.reshape"(%arg0, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!hlfir.expr<4xf32>, !hlfir.expr<2xi32>) -> !hlfir.expr<2x2xf32>
    %1 = "hlfir.reshape"(%arg0, %arg1, %arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (!hlfir.expr<4xf32>, !hlfir.expr<2xi32>, !hlfir.expr<4xf32>, !hlfir.expr<2xi32>) -> !hlfir.expr<2x2xf32>
    %2 = "hlfir.designate"(%arg4, %arg5, %arg6, %arg7, %arg8, %arg9) <{complex_part = false, component = "z", is_triplet = array<i1: true>, operandSegmentSizes = array<i32: 1, 1, 3, 0, 1, 0>}> : (!fir.ref<!fir.type<u{z:!fir.array<4xcomplex<f32>>}>>, !fir.shape<1>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
    %3 = "hlfir.designate"(%arg10, %arg6, %arg7, %arg8) <{is_triplet = array<i1>, operandSegmentSizes = array<i32: 1, 0, 0, 2, 0, 1>}> : (!fir.ref<!fir.char<1,8>>, index, index, index) -> !fir.boxchar<1>
    %4 = "hlfir.elemental"(%arg5) <{operandSegmentSizes = array<i32: 1, 0, 0>}> ({
    ^bb0(%arg15: index):
      "hlfir.yield_element"(%arg11) : (f32) -> ()
    }) : (!fir.shape<1>) -> !hlfir.expr<4xf32>
    %5 = "hlfir.elemental"(%arg5, %arg12, %arg6) <{operandSegmentSizes = array<i32: 1, 1, 1>, unordered}> ({
    ^bb0(%arg14: index):
      "hlfir.yield_element"(%arg12) : (!fir.class<!fir.type<t{a:i32}>>) -> ()
    }) : (!fir.shape<1>, !fir.class<!fir.type<t{a:i32}>>, index) -> !hlfir.expr<?x!fir.type<t{a:i32}>?>
    %6 = "hlfir.eval_in_mem"(%arg5, %arg6) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg13: !fir.ref<!fir.array<4x!fir.char<1,8>>>):
      "fir.end"() : () -> ()
    }) : (!fir.shape<1>, index) -> !hlfir.expr<4x!fir.char<1,8>>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index, i1, f32, !fir.ref<f32>, !hlfir.expr<4x!fir.logical<4>>, !hlfir.expr<4xf32>, !fir.shape<1>, !hlfir.expr<4x!fir.logical<4>>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index, %arg3: i1, %arg4: f32, %arg5: !fir.ref<f32>, %arg6: !hlfir.expr<4x!fir.logical<4>>, %arg7: !hlfir.expr<4xf32>, %arg8: !fir.shape<1>, %arg9: !hlfir.expr<4x!fir.logical<4>>):
    "hlfir.forall"() ({
      "hlfir.yield"(%arg0) ({
      }) : (index) -> ()
    }, {
      "hlfir.yield"(%arg1) ({
      }) : (index) -> ()
    }, {
      "hlfir.yield"(%arg2) ({
      }) : (index) -> ()
    }, {
    ^bb0(%arg11: index):
      %0 = "hlfir.forall_index"(%arg11) <{name = "k"}> : (index) -> !fir.ref<index>
      "hlfir.forall_mask"() ({
        "hlfir.yield"(%arg3) ({
        }) : (i1) -> ()
      }, {
        "hlfir.region_assign"() ({
          %1 = "hlfir.exactly_once"() ({
            "hlfir.yield"(%arg4) ({
            }) : (f32) -> ()
          }) : () -> f32
          "hlfir.yield"(%1) ({
          }) : (f32) -> ()
        }, {
          "hlfir.yield"(%arg5) ({
          }) : (!fir.ref<f32>) -> ()
        }, {
        ^bb0(%arg12: f32, %arg13: !fir.ref<f32>):
          "hlfir.assign"(%arg12, %arg13) : (f32, !fir.ref<f32>) -> ()
          "fir.end"() : () -> ()
        }) : () -> ()
        "fir.end"() : () -> ()
      }) : () -> ()
      "fir.end"() : () -> ()
    }) : () -> ()
    "hlfir.where"() ({
      "hlfir.yield"(%arg6) ({
        "hlfir.destroy"(%arg6) : (!hlfir.expr<4x!fir.logical<4>>) -> ()
        "fir.end"() : () -> ()
      }) : (!hlfir.expr<4x!fir.logical<4>>) -> ()
    }, {
      "hlfir.region_assign"() ({
        "hlfir.yield"(%arg7) ({
        }) : (!hlfir.expr<4xf32>) -> ()
      }, {
        "hlfir.elemental_addr"(%arg8, %arg0) <{operandSegmentSizes = array<i32: 1, 0, 1>, unordered}> ({
        ^bb0(%arg10: index):
          "hlfir.yield"(%arg5) ({
          }) : (!fir.ref<f32>) -> ()
        }, {
          "hlfir.destroy"(%arg7) : (!hlfir.expr<4xf32>) -> ()
          "fir.end"() : () -> ()
        }) : (!fir.shape<1>, index) -> ()
      }, {
      }) : () -> ()
      "hlfir.elsewhere"() ({
        "hlfir.yield"(%arg9) ({
        }) : (!hlfir.expr<4x!fir.logical<4>>) -> ()
      }, {
        "hlfir.elsewhere"() ({
        }, {
          "fir.end"() : () -> ()
        }) : () -> ()
      }) : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (!fir.box<!fir.char<1,?>>, index, !fir.ref<!fir.array<64xi8>>, !fir.ref<!fir.array<4x!fir.type<kid{a:i32,b:i32}>>>, !fir.shape<1>, !fir.ref<!fir.char<1,8>>, !fir.ref<!fir.box<!fir.heap<!fir.char<1,?>>>>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !fir.box<!fir.char<1,?>>, %arg1: index, %arg2: !fir.ref<!fir.array<64xi8>>, %arg3: !fir.ref<!fir.array<4x!fir.type<kid{a:i32,b:i32}>>>, %arg4: !fir.shape<1>, %arg5: !fir.ref<!fir.char<1,8>>, %arg6: !fir.ref<!fir.box<!fir.heap<!fir.char<1,?>>>>):
    %0:2 = "hlfir.declare"(%arg0, %arg1, %arg2) <{operandSegmentSizes = array<i32: 1, 0, 1, 0, 1>, skip_rebox, storage_offset = 8 : ui64, uniq_name = "text"}> : (!fir.box<!fir.char<1,?>>, index, !fir.ref<!fir.array<64xi8>>) -> (!fir.box<!fir.char<1,?>>, !fir.box<!fir.char<1,?>>)
    %1 = "hlfir.parent_comp"(%arg3, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (!fir.ref<!fir.array<4x!fir.type<kid{a:i32,b:i32}>>>, !fir.shape<1>) -> !fir.box<!fir.array<4x!fir.type<t{a:i32}>>>
    "hlfir.assign"(%arg5, %arg6) <{keep_lhs_length_if_realloc, realloc}> : (!fir.ref<!fir.char<1,8>>, !fir.ref<!fir.box<!fir.heap<!fir.char<1,?>>>>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (!fir.ref<i32>, !fir.shape<2>, !fir.dscope, !fir.shape<1>, !fir.box<!fir.type<t{a:i32}>>, i32, !fir.box<f32>, i1, !fir.shapeshift<2>, i32, i32, !hlfir.expr<4xf32>, index, !hlfir.expr<!fir.type<t{a:i32}>>, !hlfir.expr<!fir.char<1,4>>, !fir.boxchar<1>, !fir.boxchar<1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !fir.ref<i32>, %arg1: !fir.shape<2>, %arg2: !fir.dscope, %arg3: !fir.shape<1>, %arg4: !fir.box<!fir.type<t{a:i32}>>, %arg5: i32, %arg6: !fir.box<f32>, %arg7: i1, %arg8: !fir.shapeshift<2>, %arg9: i32, %arg10: i32, %arg11: !hlfir.expr<4xf32>, %arg12: index, %arg13: !hlfir.expr<!fir.type<t{a:i32}>>, %arg14: !hlfir.expr<!fir.char<1,4>>, %arg15: !fir.boxchar<1>, %arg16: !fir.boxchar<1>):
    %0:2 = "hlfir.declare"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>, storage_offset = 0 : ui64, uniq_name = "uniq_name"}> : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %1:2 = "hlfir.declare"(%arg0, %arg1, %arg2) <{dummy_arg_no = 1 : ui32, fortran_attrs = #fir.var_attrs<contiguous>, operandSegmentSizes = array<i32: 1, 1, 0, 1, 0>, storage_offset = 0 : ui64, uniq_name = "uniq_name"}> : (!fir.ref<i32>, !fir.shape<2>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %2 = "hlfir.designate"(%arg0) <{is_triplet = array<i1>, operandSegmentSizes = array<i32: 1, 0, 0, 0, 0, 0>}> : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = "hlfir.designate"(%arg0, %arg3) <{fortran_attrs = #fir.var_attrs<None>, is_triplet = array<i1>, operandSegmentSizes = array<i32: 1, 1, 0, 0, 0, 0>}> : (!fir.ref<i32>, !fir.shape<1>) -> !fir.ref<i32>
    %4 = "hlfir.parent_comp"(%arg4) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (!fir.box<!fir.type<t{a:i32}>>) -> !fir.box<!fir.type<t{a:i32}>>
    %5 = "hlfir.parent_comp"(%arg4, %arg5) <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (!fir.box<!fir.type<t{a:i32}>>, i32) -> !fir.box<!fir.type<t{a:i32}>>
    %6 = "hlfir.null"() : () -> !fir.ref<i32>
    "hlfir.assign"(%arg5, %arg0) : (i32, !fir.ref<i32>) -> ()
    "hlfir.assign"(%arg5, %arg0) <{temporary_lhs}> : (i32, !fir.ref<i32>) -> ()
    %7:2 = "hlfir.copy_in"(%arg6, %arg0) : (!fir.box<f32>, !fir.ref<i32>) -> (!fir.box<f32>, i1)
    %8:2 = "hlfir.copy_in"(%arg6, %arg0, %arg7) : (!fir.box<f32>, !fir.ref<i32>, i1) -> (!fir.box<f32>, i1)
    "hlfir.copy_out"(%arg0, %arg7) : (!fir.ref<i32>, i1) -> ()
    "hlfir.copy_out"(%arg0, %arg7, %arg6) : (!fir.ref<i32>, i1, !fir.box<f32>) -> ()
    %9:3 = "hlfir.associate"(%arg5) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> (!fir.ref<f32>, !fir.ref<f32>, i1)
    %10:3 = "hlfir.associate"(%arg5, %arg8, %arg9, %arg10) <{fortran_attrs = #fir.var_attrs<optional>, operandSegmentSizes = array<i32: 1, 1, 2>, uniq_name = "uniq_name"}> : (i32, !fir.shapeshift<2>, i32, i32) -> (!fir.ref<f32>, !fir.ref<f32>, i1)
    "hlfir.end_associate"(%arg0, %arg7) : (!fir.ref<i32>, i1) -> ()
    %11 = "hlfir.as_expr"(%arg0) : (!fir.ref<i32>) -> !hlfir.expr<4xf32>
    %12 = "hlfir.as_expr"(%arg0, %arg7) : (!fir.ref<i32>, i1) -> !hlfir.expr<4xf32>
    %13 = "hlfir.no_reassoc"(%arg5) : (i32) -> i32
    %14 = "hlfir.apply"(%arg11) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (!hlfir.expr<4xf32>) -> i32
    %15 = "hlfir.apply"(%arg11, %arg12, %arg7) <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (!hlfir.expr<4xf32>, index, i1) -> index
    "hlfir.destroy"(%arg11) : (!hlfir.expr<4xf32>) -> ()
    "hlfir.destroy"(%arg13) <{finalize}> : (!hlfir.expr<!fir.type<t{a:i32}>>) -> ()
    %16 = "hlfir.shape_of"(%arg11) : (!hlfir.expr<4xf32>) -> !fir.shape<1>
    %17 = "hlfir.get_extent"(%arg3) <{dim = 0 : index}> : (!fir.shape<1>) -> index
    %18 = "hlfir.get_length"(%arg14) : (!hlfir.expr<!fir.char<1,4>>) -> index
    %19 = "hlfir.concat"(%arg15, %arg16, %arg5) : (!fir.boxchar<1>, !fir.boxchar<1>, i32) -> !hlfir.expr<!fir.char<1,4>>
    %20 = "hlfir.char_extremum"(%arg15, %arg16) <{predicate = 0 : i32}> : (!fir.boxchar<1>, !fir.boxchar<1>) -> !hlfir.expr<!fir.char<1,4>>
    %21 = "hlfir.set_length"(%arg15, %arg5) : (!fir.boxchar<1>, i32) -> !hlfir.expr<!fir.char<1,4>>
    %22 = "hlfir.char_trim"(%arg15) : (!fir.boxchar<1>) -> !hlfir.expr<!fir.char<1,4>>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (!fir.boxchar<1>, !fir.boxchar<1>, i1, !hlfir.expr<4x!fir.logical<4>>, i32, !fir.array<4xf32>, index, i1, !fir.logical<4>, !fir.logical<4>, !fir.array<4xf32>, !fir.box<!fir.array<?x?xf32>>, !fir.array<4x4xf32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !fir.boxchar<1>, %arg1: !fir.boxchar<1>, %arg2: i1, %arg3: !hlfir.expr<4x!fir.logical<4>>, %arg4: i32, %arg5: !fir.array<4xf32>, %arg6: index, %arg7: i1, %arg8: !fir.logical<4>, %arg9: !fir.logical<4>, %arg10: !fir.array<4xf32>, %arg11: !fir.box<!fir.array<?x?xf32>>, %arg12: !fir.array<4x4xf32>, %arg13: i32):
    %0 = "hlfir.cmpchar"(%arg0, %arg1) <{predicate = 0 : i64}> : (!fir.boxchar<1>, !fir.boxchar<1>) -> i1
    %1 = "hlfir.index"(%arg0, %arg1) : (!fir.boxchar<1>, !fir.boxchar<1>) -> i32
    %2 = "hlfir.index"(%arg0, %arg1, %arg2) : (!fir.boxchar<1>, !fir.boxchar<1>, i1) -> i32
    %3 = "hlfir.all"(%arg3) : (!hlfir.expr<4x!fir.logical<4>>) -> !fir.logical<4>
    %4 = "hlfir.all"(%arg3, %arg4) : (!hlfir.expr<4x!fir.logical<4>>, i32) -> !fir.logical<4>
    %5 = "hlfir.any"(%arg3) : (!hlfir.expr<4x!fir.logical<4>>) -> !fir.logical<4>
    %6 = "hlfir.any"(%arg3, %arg4) : (!hlfir.expr<4x!fir.logical<4>>, i32) -> !fir.logical<4>
    %7 = "hlfir.count"(%arg3) : (!hlfir.expr<4x!fir.logical<4>>) -> i32
    %8 = "hlfir.count"(%arg3, %arg4) : (!hlfir.expr<4x!fir.logical<4>>, i32) -> i32
    %9 = "hlfir.sum"(%arg5) <{fastmath = #arith.fastmath<none>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (!fir.array<4xf32>) -> i32
    %10 = "hlfir.sum"(%arg5, %arg4, %arg2) <{fastmath = #arith.fastmath<none>, operandSegmentSizes = array<i32: 1, 1, 1>}> : (!fir.array<4xf32>, i32, i1) -> i32
    %11 = "hlfir.product"(%arg5) <{fastmath = #arith.fastmath<none>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (!fir.array<4xf32>) -> i32
    %12 = "hlfir.product"(%arg5, %arg6, %arg2) <{fastmath = #arith.fastmath<none>, operandSegmentSizes = array<i32: 1, 1, 1>}> : (!fir.array<4xf32>, index, i1) -> i1
    %13 = "hlfir.maxval"(%arg5) <{fastmath = #arith.fastmath<none>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (!fir.array<4xf32>) -> i32
    %14 = "hlfir.maxval"(%arg5, %arg4, %arg2) <{fastmath = #arith.fastmath<nsz>, operandSegmentSizes = array<i32: 1, 1, 1>}> : (!fir.array<4xf32>, i32, i1) -> i32
    %15 = "hlfir.minval"(%arg5) <{fastmath = #arith.fastmath<none>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (!fir.array<4xf32>) -> i32
    %16 = "hlfir.minval"(%arg5, %arg4, %arg2) <{fastmath = #arith.fastmath<none>, operandSegmentSizes = array<i32: 1, 1, 1>}> : (!fir.array<4xf32>, i32, i1) -> i32
    %17 = "hlfir.maxloc"(%arg5, %arg4) <{fastmath = #arith.fastmath<none>, operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!fir.array<4xf32>, i32) -> i32
    %18 = "hlfir.maxloc"(%arg5, %arg4, %arg2, %arg7) <{fastmath = #arith.fastmath<none>, operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (!fir.array<4xf32>, i32, i1, i1) -> i32
    %19 = "hlfir.minloc"(%arg5, %arg4) <{fastmath = #arith.fastmath<none>, operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!fir.array<4xf32>, i32) -> i32
    %20 = "hlfir.minloc"(%arg5, %arg4, %arg8, %arg9) <{fastmath = #arith.fastmath<none>, operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (!fir.array<4xf32>, i32, !fir.logical<4>, !fir.logical<4>) -> i32
    %21 = "hlfir.dot_product"(%arg5, %arg10) <{fastmath = #arith.fastmath<none>}> : (!fir.array<4xf32>, !fir.array<4xf32>) -> i32
    %22 = "hlfir.dot_product"(%arg5, %arg10) <{fastmath = #arith.fastmath<none>}> : (!fir.array<4xf32>, !fir.array<4xf32>) -> index
    %23 = "hlfir.matmul"(%arg11, %arg5) <{fastmath = #arith.fastmath<none>}> : (!fir.box<!fir.array<?x?xf32>>, !fir.array<4xf32>) -> !hlfir.expr<4xf32>
    %24 = "hlfir.matmul"(%arg5, %arg12) <{fastmath = #arith.fastmath<none>}> : (!fir.array<4xf32>, !fir.array<4x4xf32>) -> !hlfir.expr<4xf32>
    %25 = "hlfir.matmul_transpose"(%arg11, %arg5) <{fastmath = #arith.fastmath<none>}> : (!fir.box<!fir.array<?x?xf32>>, !fir.array<4xf32>) -> !hlfir.expr<4xf32>
    %26 = "hlfir.matmul_transpose"(%arg11, %arg5) <{fastmath = #arith.fastmath<nsz>}> : (!fir.box<!fir.array<?x?xf32>>, !fir.array<4xf32>) -> !hlfir.expr<4xf32>
    %27 = "hlfir.transpose"(%arg11) : (!fir.box<!fir.array<?x?xf32>>) -> !hlfir.expr<4x4xf32>
    %28 = "hlfir.cshift"(%arg5, %arg4) : (!fir.array<4xf32>, i32) -> !hlfir.expr<4xf32>
    %29 = "hlfir.cshift"(%arg5, %arg4, %arg13) : (!fir.array<4xf32>, i32, i32) -> !hlfir.expr<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (!fir.array<4xf32>, i32, !fir.box<f32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !fir.array<4xf32>, %arg1: i32, %arg2: !fir.box<f32>, %arg3: i32):
    %0 = "hlfir.eoshift"(%arg0, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!fir.array<4xf32>, i32) -> !hlfir.expr<4xf32>
    %1 = "hlfir.eoshift"(%arg0, %arg1, %arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (!fir.array<4xf32>, i32, !fir.box<f32>, i32) -> !hlfir.expr<4xf32>
    %2 = "hlfir.forall_index"(%arg1) <{name = "name"}> : (i32) -> !fir.ref<i32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

