module {
  acc.private.recipe @own : memref<f32> init {
  ^bb0(%arg0: memref<f32>):
    acc.yield %arg0 : memref<f32>
  } destroy {
  ^bb0(%arg0: memref<f32>):
    acc.terminator
  }
  acc.firstprivate.recipe @copied : memref<f32> init {
  ^bb0(%arg0: memref<f32>):
    acc.yield %arg0 : memref<f32>
  } copy {
  ^bb0(%arg0: memref<f32>, %arg1: memref<f32>):
    acc.terminator
  } destroy {
  ^bb0(%arg0: memref<f32>):
    acc.terminator
  }
  acc.reduction.recipe @sum : memref<f32> reduction_operator <add> init {
  ^bb0(%arg0: memref<f32>):
    acc.yield %arg0 : memref<f32>
  } combiner {
  ^bb0(%arg0: memref<f32>, %arg1: memref<f32>):
    acc.yield %arg0 : memref<f32>
  } destroy {
  ^bb0(%arg0: memref<f32>):
    acc.terminator
  }
  func.func @f(%arg0: memref<f32>, %arg1: i32, %arg2: i64, %arg3: i32, %arg4: i32, %arg5: index, %arg6: i1, %arg7: i1, %arg8: index, %arg9: index, %arg10: f32) {
    %0 = acc.private varPtr(%arg0 : memref<f32>) recipe(@own) -> memref<f32>
    %1 = acc.firstprivate varPtr(%arg0 : memref<f32>) recipe(@copied) -> memref<f32>
    %2 = acc.reduction varPtr(%arg0 : memref<f32>) recipe(@sum) -> memref<f32>
    %3 = acc.copyin varPtr(%arg0 : memref<f32>) -> memref<f32>
    acc.parallel combined(loop) dataOperands(%3 : memref<f32>) async(%arg1 : i32) firstprivate(%1 : memref<f32>) num_gangs({%arg1 : i32, %arg2 : i64}) num_workers(%arg3 : i32) private(%0 : memref<f32>) vector_length(%arg4 : i32 [#acc.device_type<nvidia>]) wait({%arg5 : index}) self(%arg6) if(%arg7) reduction(%2 : memref<f32>) {
      acc.yield
    } attributes {defaultAttr = #acc<defaultvalue none>}
    acc.kernels dataOperands(%3 : memref<f32>) async num_gangs({%arg1 : i32}) num_workers(%arg3 : i32) vector_length(%arg4 : i32) wait self(%arg6) if(%arg7) {
      acc.terminator
    }
    acc.serial combined(loop) dataOperands(%3 : memref<f32>) async(%arg1 : i32 [#acc.device_type<nvidia>]) firstprivate(%1 : memref<f32>) private(%0 : memref<f32>) wait({devnum: %arg3 : i32, %arg5 : index}) self(%arg6) if(%arg7) reduction(%2 : memref<f32>) {
      acc.yield
    }
    acc.kernel_environment dataOperands(%3 : memref<f32>) async(%arg1 : i32) wait({%arg5 : index}) {
      acc.wait
    }
    %4 = acc.cache varPtr(%arg0 : memref<f32>) -> memref<f32>
    acc.loop combined(kernels) gang({num=%arg1 : i32, dim=%arg3 : i32}) worker(%arg4 : i32) vector(%arg2 : i64) private(%0 : memref<f32>) firstprivate(%1 : memref<f32>) tile({%arg1 : i32, %arg3 : i32}) reduction(%2 : memref<f32>) cache(%4 : memref<f32>) control(%arg11 : index) = (%arg5 : index) to (%arg8 : index)  step (%arg9 : index) {
      acc.yield
    } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
    %5 = acc.loop gang([#acc.device_type<nvidia>]) {
      acc.yield %arg10 : f32
    }(f32) attributes {seq = [#acc.device_type<none>], unstructured}
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<f32>, %arg1: i1, %arg2: i32, %arg3: index, %arg4: i64, %arg5: memref<f32>, %arg6: f32) {
    %0 = acc.copyin varPtr(%arg0 : memref<f32>) -> memref<f32>
    acc.data if(%arg1) async(%arg2 : i32) dataOperands(%0 : memref<f32>) wait({%arg3 : index}) {
      acc.terminator
    }
    acc.enter_data if(%arg1) async(%arg2 : i32) wait_devnum(%arg4 : i64) wait(%arg3 : index) dataOperands(%0 : memref<f32>)
    acc.enter_data async wait dataOperands(%0 : memref<f32>)
    %1 = acc.use_device varPtr(%arg0 : memref<f32>) -> memref<f32>
    acc.host_data if(%arg1) dataOperands(%1 : memref<f32>) {
      acc.terminator
    } attributes {ifPresent}
    %2 = acc.update_device varPtr(%arg0 : memref<f32>) -> memref<f32>
    acc.update if(%arg1) async(%arg2 : i32) wait({%arg3 : index}) dataOperands(%2 : memref<f32>) attributes {ifPresent}
    %3 = acc.declare_enter dataOperands(%0 : memref<f32>)
    acc.declare_exit token(%3) dataOperands(%0 : memref<f32>)
    acc.declare dataOperands(%0 : memref<f32>) {
      acc.terminator
    }
    acc.atomic.update if(%arg1) %arg0 : memref<f32> {
    ^bb0(%arg7: f32):
      acc.yield %arg7 : f32
    }
    acc.atomic.capture if(%arg1) {
      acc.atomic.read %arg5 = %arg0 : memref<f32>, memref<f32>, f32
      acc.atomic.write %arg0 = %arg6 : memref<f32>, f32
    }
    return
  }
}

// -----
module {
  acc.routine @all func(@callee) bind(@other, "named" [#acc.device_type<nvidia>]) gang(dim: 2 : i64) nohost implicit
  acc.routine @by_worker func(@callee) worker 
  acc.routine @by_vector func(@callee) vector ([#acc.device_type<nvidia>])
  acc.routine @in_order func(@callee) seq 
  acc.global_ctor @start {
    acc.terminator
  }
  acc.global_dtor @stop {
    acc.terminator
  }
  func.func private @callee() attributes {acc.declare = #acc.declare<dataClause =  acc_copyin, implicit = true>, acc.declare_action = #acc.declare_action<preAlloc = @a, postAlloc = @b, preDealloc = @c, postDealloc = @d>, acc.routine_info = #acc.routine_info<[@all, @in_order]>, acc.specialized_routine = #acc.specialized_routine<@all, <seq>, "callee">, acc.var_name = #acc.var_name<"v">}
}

// -----
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: !acc.data_bounds_ty, %arg6: memref<f32>, %arg7: memref<f32>, %arg8: !acc.data_bounds_ty, %arg9: !acc.data_bounds_ty, %arg10: !acc.data_bounds_ty, %arg11: !acc.data_bounds_ty, %arg12: memref<i32>, %arg13: memref<i32>) {
    %0 = acc.bounds extent(%arg0 : i32)
    %1 = acc.bounds lowerbound(%arg0 : i32) upperbound(%arg1 : i32) extent(%arg2 : i32) stride(%arg3 : i32) startIdx(%arg4 : i32) {strideInBytes = true}
    %2 = acc.get_lowerbound %arg5 : (!acc.data_bounds_ty) -> index
    %3 = acc.get_upperbound %arg5 : (!acc.data_bounds_ty) -> index
    %4 = acc.get_extent %arg5 : (!acc.data_bounds_ty) -> index
    %5 = acc.get_stride %arg5 : (!acc.data_bounds_ty) -> index
    %6 = acc.copyin varPtr(%arg6 : memref<f32>) -> memref<f32>
    %7 = acc.copyin varPtr(%arg6 : memref<f32>) varType(i32) varPtrPtr(%arg7 : memref<f32>) bounds(%arg5) async recipe(@recipe) -> memref<f32> {implicit = true, name = "name"}
    %8 = acc.create varPtr(%arg6 : memref<f32>) -> memref<f32>
    %9 = acc.present varPtr(%arg6 : memref<f32>) -> memref<f32>
    %10 = acc.present varPtr(%arg6 : memref<f32>) bounds(%arg5) recipe(@recipe) -> memref<f32> {structured = false}
    %11 = acc.nocreate varPtr(%arg6 : memref<f32>) -> memref<f32>
    %12 = acc.nocreate varPtr(%arg6 : memref<f32>) async recipe(@recipe) -> memref<f32> {implicit = true, name = "name"}
    %13 = acc.attach varPtr(%arg6 : memref<f32>) -> memref<f32>
    %14 = acc.attach varPtr(%arg6 : memref<f32>) varPtrPtr(%arg7 : memref<f32>) bounds(%arg5, %arg8, %arg9, %arg10, %arg11) async(%arg0 : i32) recipe(@recipe) -> memref<f32> {implicit = true, name = "name", structured = false}
    %15 = acc.update_device varPtr(%arg6 : memref<f32>) -> memref<f32>
    %16 = acc.update_device varPtr(%arg6 : memref<f32>) varPtrPtr(%arg12 : memref<i32>) async recipe(@recipe) -> memref<f32> {name = "name", structured = false}
    %17 = acc.declare_device_resident varPtr(%arg6 : memref<f32>) -> memref<f32>
    %18 = acc.declare_device_resident varPtr(%arg6 : memref<f32>) varType(i32) varPtrPtr(%arg7 : memref<f32>) async recipe(@recipe) -> memref<f32> {implicit = true}
    %19 = acc.declare_link varPtr(%arg6 : memref<f32>) -> memref<f32>
    %20 = acc.declare_link varPtr(%arg6 : memref<f32>) varType(i32) varPtrPtr(%arg7 : memref<f32>) bounds(%arg5, %arg8) async -> memref<f32> {implicit = true, name = "name", structured = false}
    %21 = acc.firstprivate_map varPtr(%arg6 : memref<f32>) -> memref<f32>
    %22 = acc.firstprivate_map varPtr(%arg6 : memref<f32>) varPtrPtr(%arg7 : memref<f32>) bounds(%arg5) async recipe(@recipe) -> memref<f32> {name = "name"}
    %23 = acc.deviceptr varPtr(%arg6 : memref<f32>) -> memref<f32>
    %24 = acc.deviceptr varPtr(%arg12 : memref<i32>) varType(f32) varPtrPtr(%arg13 : memref<i32>) bounds(%arg5) async recipe(@recipe) -> memref<i32>
    %25 = acc.getdeviceptr varPtr(%arg6 : memref<f32>) -> memref<f32>
    %26 = acc.getdeviceptr varPtr(%arg12 : memref<i32>) varType(f32) varPtrPtr(%arg13 : memref<i32>) async -> !llvm.ptr {dataClause = #acc<data_clause acc_create_zero>, implicit = true, modifiers = #acc<data_clause_modifier alwaysout>}
    %27 = acc.use_device varPtr(%arg6 : memref<f32>) -> memref<f32>
    %28 = acc.use_device varPtr(%arg6 : memref<f32>) varPtrPtr(%arg7 : memref<f32>) recipe(@recipe) -> memref<f32> {implicit = true, name = "name"}
    %29 = acc.cache varPtr(%arg6 : memref<f32>) -> memref<f32>
    %30 = acc.cache varPtr(%arg6 : memref<f32>) varPtrPtr(%arg7 : memref<f32>) bounds(%arg5) async recipe(@recipe) -> memref<f32> {dataClause = #acc<data_clause acc_cache_readonly>, implicit = true, name = "name"}
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<f32>, %arg1: memref<i32>, %arg2: !acc.data_bounds_ty, %arg3: index, %arg4: memref<f32>, %arg5: i1, %arg6: !acc.declare_token, %arg7: i32, %arg8: i32) {
    acc.delete accPtr(%arg0 : memref<f32>)
    acc.delete accPtr(%arg1 : memref<i32>) bounds(%arg2) async(%arg3 : index) {dataClause = #acc<data_clause acc_copyin>, implicit = true, modifiers = #acc<data_clause_modifier zero>, name = "name", structured = false}
    acc.detach accPtr(%arg0 : memref<f32>)
    acc.detach accPtr(%arg0 : memref<f32>) bounds(%arg2) async {implicit = true, name = "name"}
    acc.copyout accPtr(%arg0 : memref<f32>) to varPtr(%arg4 : memref<f32>)
    acc.copyout accPtr(%arg0 : memref<f32>) bounds(%arg2) async to varPtr(%arg4 : memref<f32>) {implicit = true, name = "name"}
    acc.update_host accPtr(%arg0 : memref<f32>) to varPtr(%arg4 : memref<f32>)
    acc.update_host accPtr(%arg0 : memref<f32>) bounds(%arg2) async to varPtr(%arg4 : memref<f32>) {implicit = true, name = "name", structured = false}
    acc.exit_data dataOperands(%arg0 : memref<f32>)
    acc.exit_data if(%arg5) async wait dataOperands(%arg0 : memref<f32>) attributes {finalize}
    acc.declare_exit token(%arg6)
    acc.init
    acc.init device_num(%arg7 : i32) if(%arg5) attributes {device_types = [#acc.device_type<none>]}
    acc.shutdown
    acc.shutdown device_num(%arg7 : i32) if(%arg5) attributes {device_types = [#acc.device_type<none>]}
    acc.set device_num(%arg7 : i32)
    acc.set default_async(%arg7 : i32) device_num(%arg8 : i32) if(%arg5) attributes {device_type = #acc.device_type<none>}
    acc.wait
    acc.wait(%arg7 : i32) async wait_devnum(%arg8 : i32) if(%arg5)
    acc.atomic.read %arg4 = %arg0 : memref<f32>, memref<f32>, f32
    acc.atomic.read if(%arg5) %arg4 = %arg0 : memref<f32>, memref<f32>, f32
    acc.atomic.write %arg1 = %arg7 : memref<i32>, i32
    acc.atomic.write if(%arg5) %arg1 = %arg7 : memref<i32>, i32
    return
  }
}

// -----
// Attributes that hold an enum.
module {
  func.func private @data_clause() attributes {cases = [#acc<data_clause acc_copyin>, #acc<data_clause acc_copyin_readonly>, #acc<data_clause acc_copy>, #acc<data_clause acc_copyout>, #acc<data_clause acc_copyout_zero>, #acc<data_clause acc_present>, #acc<data_clause acc_create>, #acc<data_clause acc_create_zero>, #acc<data_clause acc_delete>, #acc<data_clause acc_attach>, #acc<data_clause acc_detach>, #acc<data_clause acc_no_create>, #acc<data_clause acc_private>, #acc<data_clause acc_firstprivate>, #acc<data_clause acc_deviceptr>, #acc<data_clause acc_getdeviceptr>, #acc<data_clause acc_update_host>, #acc<data_clause acc_update_self>, #acc<data_clause acc_update_device>, #acc<data_clause acc_use_device>, #acc<data_clause acc_reduction>, #acc<data_clause acc_declare_device_resident>, #acc<data_clause acc_declare_link>, #acc<data_clause acc_cache>, #acc<data_clause acc_cache_readonly>]}
  func.func private @data_clause_modifier() attributes {cases = [#acc<data_clause_modifier none>, #acc<data_clause_modifier zero>, #acc<data_clause_modifier readonly>, #acc<data_clause_modifier alwaysin>, #acc<data_clause_modifier alwaysout>, #acc<data_clause_modifier always>, #acc<data_clause_modifier capture>]}
  func.func private @construct() attributes {cases = [#acc<construct acc_construct_parallel>, #acc<construct acc_construct_kernels>, #acc<construct acc_construct_loop>, #acc<construct acc_construct_data>, #acc<construct acc_construct_enter_data>, #acc<construct acc_construct_exit_data>, #acc<construct acc_construct_host_data>, #acc<construct acc_construct_atomic>, #acc<construct acc_construct_declare>, #acc<construct acc_construct_init>, #acc<construct acc_construct_shutdown>, #acc<construct acc_construct_set>, #acc<construct acc_construct_update>, #acc<construct acc_construct_routine>, #acc<construct acc_construct_wait>, #acc<construct acc_construct_runtime_api>, #acc<construct acc_construct_serial>]}
  func.func private @defaultvalue() attributes {cases = [#acc<defaultvalue present>, #acc<defaultvalue none>]}
  func.func private @combined_constructs() attributes {cases = [#acc.combined_constructs<kernels_loop>, #acc.combined_constructs<parallel_loop>, #acc.combined_constructs<serial_loop>]}
  func.func private @device_type() attributes {cases = [#acc.device_type<none>, #acc.device_type<star>, #acc.device_type<default>, #acc.device_type<host>, #acc.device_type<multicore>, #acc.device_type<nvidia>, #acc.device_type<radeon>]}
  func.func private @gang_arg_type() attributes {cases = [#acc.gang_arg_type<Num>, #acc.gang_arg_type<Dim>, #acc.gang_arg_type<Static>]}
  func.func private @par_level() attributes {cases = [#acc.par_level<seq>, #acc.par_level<gang_dim1>, #acc.par_level<gang_dim2>, #acc.par_level<gang_dim3>, #acc.par_level<worker>, #acc.par_level<vector>]}
  func.func private @recipe_kind() attributes {cases = [#acc.recipe_kind<private_recipe>, #acc.recipe_kind<firstprivate_recipe>, #acc.recipe_kind<reduction_recipe>]}
  func.func private @reduction_operator() attributes {cases = [#acc.reduction_operator<none>, #acc.reduction_operator<add>, #acc.reduction_operator<mul>, #acc.reduction_operator<max>, #acc.reduction_operator<min>, #acc.reduction_operator<iand>, #acc.reduction_operator<ior>, #acc.reduction_operator<xor>, #acc.reduction_operator<eqv>, #acc.reduction_operator<neqv>, #acc.reduction_operator<land>, #acc.reduction_operator<lor>]}
}

