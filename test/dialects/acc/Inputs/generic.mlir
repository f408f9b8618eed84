"builtin.module"() ({
  "acc.private.recipe"() <{sym_name = "own", type = memref<f32>}> ({
  ^bb0(%arg21: memref<f32>):
    "acc.yield"(%arg21) : (memref<f32>) -> ()
  }, {
  ^bb0(%arg20: memref<f32>):
    "acc.terminator"() : () -> ()
  }) : () -> ()
  "acc.firstprivate.recipe"() <{sym_name = "copied", type = memref<f32>}> ({
  ^bb0(%arg19: memref<f32>):
    "acc.yield"(%arg19) : (memref<f32>) -> ()
  }, {
  ^bb0(%arg17: memref<f32>, %arg18: memref<f32>):
    "acc.terminator"() : () -> ()
  }, {
  ^bb0(%arg16: memref<f32>):
    "acc.terminator"() : () -> ()
  }) : () -> ()
  "acc.reduction.recipe"() <{reductionOperator = #acc.reduction_operator<add>, sym_name = "sum", type = memref<f32>}> ({
  ^bb0(%arg15: memref<f32>):
    "acc.yield"(%arg15) : (memref<f32>) -> ()
  }, {
  ^bb0(%arg13: memref<f32>, %arg14: memref<f32>):
    "acc.yield"(%arg13) : (memref<f32>) -> ()
  }, {
  ^bb0(%arg12: memref<f32>):
    "acc.terminator"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<f32>, i32, i64, i32, i32, index, i1, i1, index, index, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<f32>, %arg1: i32, %arg2: i64, %arg3: i32, %arg4: i32, %arg5: index, %arg6: i1, %arg7: i1, %arg8: index, %arg9: index, %arg10: f32):
    %0 = "acc.private"(%arg0) <{dataClause = #acc<data_clause acc_private>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, recipe = @own, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    %1 = "acc.firstprivate"(%arg0) <{dataClause = #acc<data_clause acc_firstprivate>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, recipe = @copied, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    %2 = "acc.reduction"(%arg0) <{dataClause = #acc<data_clause acc_reduction>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, recipe = @sum, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    %3 = "acc.copyin"(%arg0) <{dataClause = #acc<data_clause acc_copyin>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    "acc.parallel"(%arg1, %arg5, %arg1, %arg2, %arg3, %arg4, %arg7, %arg6, %2, %0, %1, %3) <{asyncOperandsDeviceType = [#acc.device_type<none>], combined, defaultAttr = #acc<defaultvalue none>, hasWaitDevnum = [false], numGangsDeviceType = [#acc.device_type<none>], numGangsSegments = array<i32: 2>, numWorkersDeviceType = [#acc.device_type<none>], operandSegmentSizes = array<i32: 1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1>, vectorLengthDeviceType = [#acc.device_type<nvidia>], waitOnly = [], waitOperandsDeviceType = [#acc.device_type<none>], waitOperandsSegments = array<i32: 1>}> ({
      "acc.yield"() : () -> ()
    }) : (i32, index, i32, i64, i32, i32, i1, i1, memref<f32>, memref<f32>, memref<f32>, memref<f32>) -> ()
    "acc.kernels"(%arg1, %arg3, %arg4, %arg7, %arg6, %3) <{asyncOnly = [#acc.device_type<none>], numGangsDeviceType = [#acc.device_type<none>], numGangsSegments = array<i32: 1>, numWorkersDeviceType = [#acc.device_type<none>], operandSegmentSizes = array<i32: 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 1>, vectorLengthDeviceType = [#acc.device_type<none>], waitOnly = [#acc.device_type<none>]}> ({
      "acc.terminator"() : () -> ()
    }) : (i32, i32, i32, i1, i1, memref<f32>) -> ()
    "acc.serial"(%arg1, %arg3, %arg5, %arg7, %arg6, %2, %0, %1, %3) <{asyncOperandsDeviceType = [#acc.device_type<nvidia>], combined, hasWaitDevnum = [true], operandSegmentSizes = array<i32: 1, 2, 1, 1, 1, 1, 1, 1>, waitOnly = [], waitOperandsDeviceType = [#acc.device_type<none>], waitOperandsSegments = array<i32: 2>}> ({
      "acc.yield"() : () -> ()
    }) : (i32, i32, index, i1, i1, memref<f32>, memref<f32>, memref<f32>, memref<f32>) -> ()
    "acc.kernel_environment"(%3, %arg1, %arg5) <{asyncOperandsDeviceType = [#acc.device_type<none>], hasWaitDevnum = [false], operandSegmentSizes = array<i32: 1, 1, 1>, waitOnly = [], waitOperandsDeviceType = [#acc.device_type<none>], waitOperandsSegments = array<i32: 1>}> ({
      "acc.wait"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>}> : () -> ()
    }) : (memref<f32>, i32, index) -> ()
    %4 = "acc.cache"(%arg0) <{dataClause = #acc<data_clause acc_cache>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    "acc.loop"(%arg5, %arg8, %arg9, %arg1, %arg3, %arg4, %arg2, %arg1, %arg3, %4, %0, %1, %2) <{combined = #acc.combined_constructs<kernels_loop>, gang = [], gangOperandsArgType = [#acc.gang_arg_type<Num>, #acc.gang_arg_type<Dim>], gangOperandsDeviceType = [#acc.device_type<none>], gangOperandsSegments = array<i32: 2>, inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>], operandSegmentSizes = array<i32: 1, 1, 1, 2, 1, 1, 2, 1, 1, 1, 1>, tileOperandsDeviceType = [#acc.device_type<none>], tileOperandsSegments = array<i32: 2>, vectorOperandsDeviceType = [#acc.device_type<none>], workerNumOperandsDeviceType = [#acc.device_type<none>]}> ({
    ^bb0(%arg11: index):
      "acc.yield"() : () -> ()
    }) : (index, index, index, i32, i32, i32, i64, i32, i32, memref<f32>, memref<f32>, memref<f32>, memref<f32>) -> ()
    %5 = "acc.loop"() <{gang = [#acc.device_type<nvidia>], gangOperandsArgType = [], gangOperandsDeviceType = [], gangOperandsSegments = array<i32>, operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0>, seq = [#acc.device_type<none>], unstructured}> ({
      "acc.yield"(%arg10) : (f32) -> ()
    }) : () -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (memref<f32>, i1, i32, index, i64, memref<f32>, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<f32>, %arg1: i1, %arg2: i32, %arg3: index, %arg4: i64, %arg5: memref<f32>, %arg6: f32):
    %0 = "acc.copyin"(%arg0) <{dataClause = #acc<data_clause acc_copyin>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    "acc.data"(%arg1, %arg2, %arg3, %0) <{asyncOperandsDeviceType = [#acc.device_type<none>], hasWaitDevnum = [false], operandSegmentSizes = array<i32: 1, 1, 1, 1>, waitOnly = [], waitOperandsDeviceType = [#acc.device_type<none>], waitOperandsSegments = array<i32: 1>}> ({
      "acc.terminator"() : () -> ()
    }) : (i1, i32, index, memref<f32>) -> ()
    "acc.enter_data"(%arg1, %arg2, %arg4, %arg3, %0) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>}> : (i1, i32, i64, index, memref<f32>) -> ()
    "acc.enter_data"(%0) <{async, operandSegmentSizes = array<i32: 0, 0, 0, 0, 1>, wait}> : (memref<f32>) -> ()
    %1 = "acc.use_device"(%arg0) <{dataClause = #acc<data_clause acc_use_device>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    "acc.host_data"(%arg1, %1) <{ifPresent, operandSegmentSizes = array<i32: 1, 1>}> ({
      "acc.terminator"() : () -> ()
    }) : (i1, memref<f32>) -> ()
    %2 = "acc.update_device"(%arg0) <{dataClause = #acc<data_clause acc_update_device>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    "acc.update"(%arg1, %arg2, %arg3, %2) <{asyncOperandsDeviceType = [#acc.device_type<none>], hasWaitDevnum = [false], ifPresent, operandSegmentSizes = array<i32: 1, 1, 1, 1>, waitOnly = [], waitOperandsDeviceType = [#acc.device_type<none>], waitOperandsSegments = array<i32: 1>}> : (i1, i32, index, memref<f32>) -> ()
    %3 = "acc.declare_enter"(%0) : (memref<f32>) -> !acc.declare_token
    "acc.declare_exit"(%3, %0) <{operandSegmentSizes = array<i32: 1, 1>}> : (!acc.declare_token, memref<f32>) -> ()
    "acc.declare"(%0) ({
      "acc.terminator"() : () -> ()
    }) : (memref<f32>) -> ()
    "acc.atomic.update"(%arg0, %arg1) ({
    ^bb0(%arg7: f32):
      "acc.yield"(%arg7) : (f32) -> ()
    }) : (memref<f32>, i1) -> ()
    "acc.atomic.capture"(%arg1) ({
      "acc.atomic.read"(%arg0, %arg5) <{element_type = f32}> : (memref<f32>, memref<f32>) -> ()
      "acc.atomic.write"(%arg0, %arg6) : (memref<f32>, f32) -> ()
      "acc.terminator"() : () -> ()
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "acc.routine"() <{bindIdName = [@other], bindIdNameDeviceType = [#acc.device_type<none>], bindStrName = ["named"], bindStrNameDeviceType = [#acc.device_type<nvidia>], func_name = @callee, gang = [], gangDim = [2], gangDimDeviceType = [#acc.device_type<none>], implicit, nohost, sym_name = "all"}> : () -> ()
  "acc.routine"() <{func_name = @callee, sym_name = "by_worker", worker = [#acc.device_type<none>]}> : () -> ()
  "acc.routine"() <{func_name = @callee, sym_name = "by_vector", vector = [#acc.device_type<nvidia>]}> : () -> ()
  "acc.routine"() <{func_name = @callee, seq = [#acc.device_type<none>], sym_name = "in_order"}> : () -> ()
  "acc.global_ctor"() <{sym_name = "start"}> ({
    "acc.terminator"() : () -> ()
  }) : () -> ()
  "acc.global_dtor"() <{sym_name = "stop"}> ({
    "acc.terminator"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "callee", sym_visibility = "private"}> ({
  }) {acc.declare = #acc.declare<dataClause =  acc_copyin, implicit = true>, acc.declare_action = #acc.declare_action<preAlloc = @a, postAlloc = @b, preDealloc = @c, postDealloc = @d>, acc.routine_info = #acc.routine_info<[@all, @in_order]>, acc.specialized_routine = #acc.specialized_routine<@all, <seq>, "callee">, acc.var_name = #acc.var_name<"v">} : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i32, i32, i32, !acc.data_bounds_ty, memref<f32>, memref<f32>, !acc.data_bounds_ty, !acc.data_bounds_ty, !acc.data_bounds_ty, !acc.data_bounds_ty, memref<i32>, memref<i32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: !acc.data_bounds_ty, %arg6: memref<f32>, %arg7: memref<f32>, %arg8: !acc.data_bounds_ty, %arg9: !acc.data_bounds_ty, %arg10: !acc.data_bounds_ty, %arg11: !acc.data_bounds_ty, %arg12: memref<i32>, %arg13: memref<i32>):
    %0 = "acc.bounds"(%arg0) <{operandSegmentSizes = array<i32: 0, 0, 1, 0, 0>, strideInBytes = false}> : (i32) -> !acc.data_bounds_ty
    %1 = "acc.bounds"(%arg0, %arg1, %arg2, %arg3, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>, strideInBytes = true}> : (i32, i32, i32, i32, i32) -> !acc.data_bounds_ty
    %2 = "acc.get_lowerbound"(%arg5) : (!acc.data_bounds_ty) -> index
    %3 = "acc.get_upperbound"(%arg5) : (!acc.data_bounds_ty) -> index
    %4 = "acc.get_extent"(%arg5) : (!acc.data_bounds_ty) -> index
    %5 = "acc.get_stride"(%arg5) : (!acc.data_bounds_ty) -> index
    %6 = "acc.copyin"(%arg6) <{dataClause = #acc<data_clause acc_copyin>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    %7 = "acc.copyin"(%arg6, %arg7, %arg5) <{asyncOnly = [#acc.device_type<none>], dataClause = #acc<data_clause acc_copyin>, implicit = true, modifiers = #acc<data_clause_modifier none>, name = "name", operandSegmentSizes = array<i32: 1, 1, 1, 0>, recipe = @recipe, structured = true, varType = i32}> : (memref<f32>, memref<f32>, !acc.data_bounds_ty) -> memref<f32>
    %8 = "acc.create"(%arg6) <{dataClause = #acc<data_clause acc_create>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    %9 = "acc.present"(%arg6) <{dataClause = #acc<data_clause acc_present>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    %10 = "acc.present"(%arg6, %arg5) <{dataClause = #acc<data_clause acc_present>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 1, 0>, recipe = @recipe, structured = false, varType = f32}> : (memref<f32>, !acc.data_bounds_ty) -> memref<f32>
    %11 = "acc.nocreate"(%arg6) <{dataClause = #acc<data_clause acc_no_create>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    %12 = "acc.nocreate"(%arg6) <{asyncOnly = [#acc.device_type<none>], dataClause = #acc<data_clause acc_no_create>, implicit = true, modifiers = #acc<data_clause_modifier none>, name = "name", operandSegmentSizes = array<i32: 1, 0, 0, 0>, recipe = @recipe, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    %13 = "acc.attach"(%arg6) <{dataClause = #acc<data_clause acc_attach>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    %14 = "acc.attach"(%arg6, %arg7, %arg5, %arg8, %arg9, %arg10, %arg11, %arg0) <{asyncOperandsDeviceType = [#acc.device_type<none>], dataClause = #acc<data_clause acc_attach>, implicit = true, modifiers = #acc<data_clause_modifier none>, name = "name", operandSegmentSizes = array<i32: 1, 1, 5, 1>, recipe = @recipe, structured = false, varType = f32}> : (memref<f32>, memref<f32>, !acc.data_bounds_ty, !acc.data_bounds_ty, !acc.data_bounds_ty, !acc.data_bounds_ty, !acc.data_bounds_ty, i32) -> memref<f32>
    %15 = "acc.update_device"(%arg6) <{dataClause = #acc<data_clause acc_update_device>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    %16 = "acc.update_device"(%arg6, %arg12) <{asyncOnly = [#acc.device_type<none>], dataClause = #acc<data_clause acc_update_device>, implicit = false, modifiers = #acc<data_clause_modifier none>, name = "name", operandSegmentSizes = array<i32: 1, 1, 0, 0>, recipe = @recipe, structured = false, varType = f32}> : (memref<f32>, memref<i32>) -> memref<f32>
    %17 = "acc.declare_device_resident"(%arg6) <{dataClause = #acc<data_clause acc_declare_device_resident>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    %18 = "acc.declare_device_resident"(%arg6, %arg7) <{asyncOnly = [#acc.device_type<none>], dataClause = #acc<data_clause acc_declare_device_resident>, implicit = true, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 1, 0, 0>, recipe = @recipe, structured = true, varType = i32}> : (memref<f32>, memref<f32>) -> memref<f32>
    %19 = "acc.declare_link"(%arg6) <{dataClause = #acc<data_clause acc_declare_link>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    %20 = "acc.declare_link"(%arg6, %arg7, %arg5, %arg8) <{asyncOnly = [#acc.device_type<none>], dataClause = #acc<data_clause acc_declare_link>, implicit = true, modifiers = #acc<data_clause_modifier none>, name = "name", operandSegmentSizes = array<i32: 1, 1, 2, 0>, structured = false, varType = i32}> : (memref<f32>, memref<f32>, !acc.data_bounds_ty, !acc.data_bounds_ty) -> memref<f32>
    %21 = "acc.firstprivate_map"(%arg6) <{dataClause = #acc<data_clause acc_firstprivate>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    %22 = "acc.firstprivate_map"(%arg6, %arg7, %arg5) <{asyncOnly = [#acc.device_type<none>], dataClause = #acc<data_clause acc_firstprivate>, implicit = false, modifiers = #acc<data_clause_modifier none>, name = "name", operandSegmentSizes = array<i32: 1, 1, 1, 0>, recipe = @recipe, structured = true, varType = f32}> : (memref<f32>, memref<f32>, !acc.data_bounds_ty) -> memref<f32>
    %23 = "acc.deviceptr"(%arg6) <{dataClause = #acc<data_clause acc_deviceptr>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    %24 = "acc.deviceptr"(%arg12, %arg13, %arg5) <{asyncOnly = [#acc.device_type<none>], dataClause = #acc<data_clause acc_deviceptr>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 1, 1, 0>, recipe = @recipe, structured = true, varType = f32}> : (memref<i32>, memref<i32>, !acc.data_bounds_ty) -> memref<i32>
    %25 = "acc.getdeviceptr"(%arg6) <{dataClause = #acc<data_clause acc_getdeviceptr>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    %26 = "acc.getdeviceptr"(%arg12, %arg13) <{asyncOnly = [#acc.device_type<none>], dataClause = #acc<data_clause acc_create_zero>, implicit = true, modifiers = #acc<data_clause_modifier alwaysout>, operandSegmentSizes = array<i32: 1, 1, 0, 0>, structured = true, varType = f32}> : (memref<i32>, memref<i32>) -> !llvm.ptr
    %27 = "acc.use_device"(%arg6) <{dataClause = #acc<data_clause acc_use_device>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    %28 = "acc.use_device"(%arg6, %arg7) <{dataClause = #acc<data_clause acc_use_device>, implicit = true, modifiers = #acc<data_clause_modifier none>, name = "name", operandSegmentSizes = array<i32: 1, 1, 0, 0>, recipe = @recipe, structured = true, varType = f32}> : (memref<f32>, memref<f32>) -> memref<f32>
    %29 = "acc.cache"(%arg6) <{dataClause = #acc<data_clause acc_cache>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<f32>) -> memref<f32>
    %30 = "acc.cache"(%arg6, %arg7, %arg5) <{asyncOnly = [#acc.device_type<none>], dataClause = #acc<data_clause acc_cache_readonly>, implicit = true, modifiers = #acc<data_clause_modifier none>, name = "name", operandSegmentSizes = array<i32: 1, 1, 1, 0>, recipe = @recipe, structured = true, varType = f32}> : (memref<f32>, memref<f32>, !acc.data_bounds_ty) -> memref<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (memref<f32>, memref<i32>, !acc.data_bounds_ty, index, memref<f32>, i1, !acc.declare_token, i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<f32>, %arg1: memref<i32>, %arg2: !acc.data_bounds_ty, %arg3: index, %arg4: memref<f32>, %arg5: i1, %arg6: !acc.declare_token, %arg7: i32, %arg8: i32):
    "acc.delete"(%arg0) <{dataClause = #acc<data_clause acc_delete>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0>, structured = true}> : (memref<f32>) -> ()
    "acc.delete"(%arg1, %arg2, %arg3) <{asyncOperandsDeviceType = [#acc.device_type<none>], dataClause = #acc<data_clause acc_copyin>, implicit = true, modifiers = #acc<data_clause_modifier zero>, name = "name", operandSegmentSizes = array<i32: 1, 1, 1>, structured = false}> : (memref<i32>, !acc.data_bounds_ty, index) -> ()
    "acc.detach"(%arg0) <{dataClause = #acc<data_clause acc_detach>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0>, structured = true}> : (memref<f32>) -> ()
    "acc.detach"(%arg0, %arg2) <{asyncOnly = [#acc.device_type<none>], dataClause = #acc<data_clause acc_detach>, implicit = true, modifiers = #acc<data_clause_modifier none>, name = "name", operandSegmentSizes = array<i32: 1, 1, 0>, structured = true}> : (memref<f32>, !acc.data_bounds_ty) -> ()
    "acc.copyout"(%arg0, %arg4) <{dataClause = #acc<data_clause acc_copyout>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 1, 0, 0>, structured = true, varType = f32}> : (memref<f32>, memref<f32>) -> ()
    "acc.copyout"(%arg0, %arg4, %arg2) <{asyncOnly = [#acc.device_type<none>], dataClause = #acc<data_clause acc_copyout>, implicit = true, modifiers = #acc<data_clause_modifier none>, name = "name", operandSegmentSizes = array<i32: 1, 1, 1, 0>, structured = true, varType = f32}> : (memref<f32>, memref<f32>, !acc.data_bounds_ty) -> ()
    "acc.update_host"(%arg0, %arg4) <{dataClause = #acc<data_clause acc_update_host>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 1, 0, 0>, structured = true, varType = f32}> : (memref<f32>, memref<f32>) -> ()
    "acc.update_host"(%arg0, %arg4, %arg2) <{asyncOnly = [#acc.device_type<none>], dataClause = #acc<data_clause acc_update_host>, implicit = true, modifiers = #acc<data_clause_modifier none>, name = "name", operandSegmentSizes = array<i32: 1, 1, 1, 0>, structured = false, varType = f32}> : (memref<f32>, memref<f32>, !acc.data_bounds_ty) -> ()
    "acc.exit_data"(%arg0) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 1>}> : (memref<f32>) -> ()
    "acc.exit_data"(%arg5, %arg0) <{async, finalize, operandSegmentSizes = array<i32: 1, 0, 0, 0, 1>, wait}> : (i1, memref<f32>) -> ()
    "acc.declare_exit"(%arg6) <{operandSegmentSizes = array<i32: 1, 0>}> : (!acc.declare_token) -> ()
    "acc.init"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
    "acc.init"(%arg7, %arg5) <{device_types = [#acc.device_type<none>], operandSegmentSizes = array<i32: 1, 1>}> : (i32, i1) -> ()
    "acc.shutdown"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
    "acc.shutdown"(%arg7, %arg5) <{device_types = [#acc.device_type<none>], operandSegmentSizes = array<i32: 1, 1>}> : (i32, i1) -> ()
    "acc.set"(%arg7) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (i32) -> ()
    "acc.set"(%arg7, %arg8, %arg5) <{device_type = #acc.device_type<none>, operandSegmentSizes = array<i32: 1, 1, 1>}> : (i32, i32, i1) -> ()
    "acc.wait"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>}> : () -> ()
    "acc.wait"(%arg7, %arg8, %arg5) <{async, operandSegmentSizes = array<i32: 1, 0, 1, 1>}> : (i32, i32, i1) -> ()
    "acc.atomic.read"(%arg0, %arg4) <{element_type = f32}> : (memref<f32>, memref<f32>) -> ()
    "acc.atomic.read"(%arg0, %arg4, %arg5) <{element_type = f32}> : (memref<f32>, memref<f32>, i1) -> ()
    "acc.atomic.write"(%arg1, %arg7) : (memref<i32>, i32) -> ()
    "acc.atomic.write"(%arg1, %arg7, %arg5) : (memref<i32>, i32, i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// Attributes that hold an enum.
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "data_clause", sym_visibility = "private"}> ({
  }) {cases = [#acc<data_clause acc_copyin>, #acc<data_clause acc_copyin_readonly>, #acc<data_clause acc_copy>, #acc<data_clause acc_copyout>, #acc<data_clause acc_copyout_zero>, #acc<data_clause acc_present>, #acc<data_clause acc_create>, #acc<data_clause acc_create_zero>, #acc<data_clause acc_delete>, #acc<data_clause acc_attach>, #acc<data_clause acc_detach>, #acc<data_clause acc_no_create>, #acc<data_clause acc_private>, #acc<data_clause acc_firstprivate>, #acc<data_clause acc_deviceptr>, #acc<data_clause acc_getdeviceptr>, #acc<data_clause acc_update_host>, #acc<data_clause acc_update_self>, #acc<data_clause acc_update_device>, #acc<data_clause acc_use_device>, #acc<data_clause acc_reduction>, #acc<data_clause acc_declare_device_resident>, #acc<data_clause acc_declare_link>, #acc<data_clause acc_cache>, #acc<data_clause acc_cache_readonly>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "data_clause_modifier", sym_visibility = "private"}> ({
  }) {cases = [#acc<data_clause_modifier none>, #acc<data_clause_modifier zero>, #acc<data_clause_modifier readonly>, #acc<data_clause_modifier alwaysin>, #acc<data_clause_modifier alwaysout>, #acc<data_clause_modifier always>, #acc<data_clause_modifier capture>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "construct", sym_visibility = "private"}> ({
  }) {cases = [#acc<construct acc_construct_parallel>, #acc<construct acc_construct_kernels>, #acc<construct acc_construct_loop>, #acc<construct acc_construct_data>, #acc<construct acc_construct_enter_data>, #acc<construct acc_construct_exit_data>, #acc<construct acc_construct_host_data>, #acc<construct acc_construct_atomic>, #acc<construct acc_construct_declare>, #acc<construct acc_construct_init>, #acc<construct acc_construct_shutdown>, #acc<construct acc_construct_set>, #acc<construct acc_construct_update>, #acc<construct acc_construct_routine>, #acc<construct acc_construct_wait>, #acc<construct acc_construct_runtime_api>, #acc<construct acc_construct_serial>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "defaultvalue", sym_visibility = "private"}> ({
  }) {cases = [#acc<defaultvalue present>, #acc<defaultvalue none>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "combined_constructs", sym_visibility = "private"}> ({
  }) {cases = [#acc.combined_constructs<kernels_loop>, #acc.combined_constructs<parallel_loop>, #acc.combined_constructs<serial_loop>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "device_type", sym_visibility = "private"}> ({
  }) {cases = [#acc.device_type<none>, #acc.device_type<star>, #acc.device_type<default>, #acc.device_type<host>, #acc.device_type<multicore>, #acc.device_type<nvidia>, #acc.device_type<radeon>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "gang_arg_type", sym_visibility = "private"}> ({
  }) {cases = [#acc.gang_arg_type<Num>, #acc.gang_arg_type<Dim>, #acc.gang_arg_type<Static>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "par_level", sym_visibility = "private"}> ({
  }) {cases = [#acc.par_level<seq>, #acc.par_level<gang_dim1>, #acc.par_level<gang_dim2>, #acc.par_level<gang_dim3>, #acc.par_level<worker>, #acc.par_level<vector>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "recipe_kind", sym_visibility = "private"}> ({
  }) {cases = [#acc.recipe_kind<private_recipe>, #acc.recipe_kind<firstprivate_recipe>, #acc.recipe_kind<reduction_recipe>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "reduction_operator", sym_visibility = "private"}> ({
  }) {cases = [#acc.reduction_operator<none>, #acc.reduction_operator<add>, #acc.reduction_operator<mul>, #acc.reduction_operator<max>, #acc.reduction_operator<min>, #acc.reduction_operator<iand>, #acc.reduction_operator<ior>, #acc.reduction_operator<xor>, #acc.reduction_operator<eqv>, #acc.reduction_operator<neqv>, #acc.reduction_operator<land>, #acc.reduction_operator<lor>]} : () -> ()
}) : () -> ()

