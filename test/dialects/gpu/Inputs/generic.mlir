"builtin.module"() ({
  "gpu.module"() <{sym_name = "plain"}> ({
  ^bb0:
  }) : () -> ()
  "gpu.module"() <{offloadingHandler = #gpu.select_object<0 : i64>, sym_name = "device", targets = [#nvvm.target<chip = "sm_80">]}> ({
    "gpu.func"() <{arg_attrs = [{demo.in}], function_type = (f32) -> (), known_grid_size = array<i32: 1, 2, 3>}> ({
    ^bb0(%arg11: f32, %arg12: memref<8xf32, #gpu.address_space<workgroup>>, %arg13: memref<2xf32, #gpu.address_space<private>>):
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "kernel", workgroup_attributions = 1 : i64} : () -> ()
    "gpu.func"() <{function_type = (f32) -> f32}> ({
    ^bb0(%arg10: f32):
      "gpu.return"(%arg10) : (f32) -> ()
    }) {sym_name = "same", workgroup_attributions = 0 : i64} : () -> ()
  }) {demo.note} : () -> ()
  "gpu.binary"() <{objects = [#gpu.object<#nvvm.target, properties = {O = 1 : i32}, kernels = <[#gpu.kernel_metadata<"kernel", (f32) -> (), arg_attrs = [{}], metadata = {size = 2 : i32}>]>, offload = "bytes">], offloadingHandler = #gpu.select_object<#nvvm.target>, sym_name = "code"}> : () -> ()
  "func.func"() <{function_type = (index, index, index, index, index, index, i32, f32, !gpu.async.token, !llvm.ptr) -> (), sym_name = "host"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: i32, %arg7: f32, %arg8: !gpu.async.token, %arg9: !llvm.ptr):
    "gpu.launch_func"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg7) <{kernel = @device::@kernel, operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 1, 0>}> : (index, index, index, index, index, index, f32) -> ()
    %0 = "gpu.launch_func"(%arg8, %arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg5, %arg4, %arg3, %arg6, %arg7) <{kernel = @device::@kernel, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0>}> : (!gpu.async.token, index, index, index, index, index, index, index, index, index, i32, f32) -> !gpu.async.token
    "gpu.launch_func"(%arg6, %arg6, %arg6, %arg6, %arg6, %arg6, %arg9) <{kernel = @code::@kernel, operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1>}> : (i32, i32, i32, i32, i32, i32, !llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) {gpu.container_module} : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index, index, index, index, !gpu.async.token, i32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: !gpu.async.token, %arg7: i32, %arg8: f32):
    "gpu.launch"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
    ^bb0(%arg32: index, %arg33: index, %arg34: index, %arg35: index, %arg36: index, %arg37: index, %arg38: index, %arg39: index, %arg40: index, %arg41: index, %arg42: index, %arg43: index):
      "gpu.terminator"() : () -> ()
    }) {workgroup_attributions = 0 : i64} : (index, index, index, index, index, index) -> ()
    %0 = "gpu.launch"(%arg6, %arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg5, %arg4, %arg3, %arg7) <{function = @kernel, module = @device, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1>}> ({
    ^bb0(%arg12: index, %arg13: index, %arg14: index, %arg15: index, %arg16: index, %arg17: index, %arg18: index, %arg19: index, %arg20: index, %arg21: index, %arg22: index, %arg23: index, %arg24: index, %arg25: index, %arg26: index, %arg27: index, %arg28: index, %arg29: index, %arg30: memref<8xf32, 3>, %arg31: memref<2xf32, 5>):
      "gpu.terminator"() : () -> ()
    }) {workgroup_attributions = 1 : i64} : (!gpu.async.token, index, index, index, index, index, index, index, index, index, i32) -> !gpu.async.token
    %1 = "gpu.all_reduce"(%arg8) <{op = #gpu<all_reduce_op mul>, uniform}> ({
    }) : (f32) -> f32
    %2 = "gpu.all_reduce"(%arg8) ({
    ^bb0(%arg10: f32, %arg11: f32):
      "gpu.yield"(%arg11) : (f32) -> ()
    }) : (f32) -> f32
    %3 = "gpu.warp_execute_on_lane_0"(%arg0, %arg8) <{warp_size = 32 : i64}> ({
    ^bb0(%arg9: f32):
      "gpu.yield"(%arg9) : (f32) -> ()
    }) : (index, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "gpu.subgroup_reduce"(%arg0) <{cluster_size = 4 : i32, cluster_stride = 2 : i32, op = #gpu<all_reduce_op add>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// LLVM 22: lacks cooperative launches.
"builtin.module"() ({
  "gpu.binary"() <{objects = [#gpu.object<#nvvm.target, "bytes">], offloadingHandler = #gpu.select_object, sym_name = "code"}> : () -> ()
  "func.func"() <{function_type = (index) -> (), sym_name = "host"}> ({
  ^bb0(%arg0: index):
    "gpu.launch_func"(%arg0, %arg0, %arg0, %arg0, %arg0, %arg0) <{cooperative, kernel = @code::@kernel, operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0>}> : (index, index, index, index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) {gpu.container_module} : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "gpu.thread_id"() <{dimension = #gpu<dim x>}> : () -> index
    %1 = "gpu.thread_id"() <{dimension = #gpu<dim x>, upper_bound = 1 : index}> : () -> index
    %2 = "gpu.block_id"() <{dimension = #gpu<dim x>}> : () -> index
    %3 = "gpu.block_id"() <{dimension = #gpu<dim x>, upper_bound = 1 : index}> : () -> index
    %4 = "gpu.block_dim"() <{dimension = #gpu<dim x>}> : () -> index
    %5 = "gpu.block_dim"() <{dimension = #gpu<dim x>, upper_bound = 1 : index}> : () -> index
    %6 = "gpu.grid_dim"() <{dimension = #gpu<dim x>}> : () -> index
    %7 = "gpu.grid_dim"() <{dimension = #gpu<dim x>, upper_bound = 1 : index}> : () -> index
    %8 = "gpu.global_id"() <{dimension = #gpu<dim x>}> : () -> index
    %9 = "gpu.global_id"() <{dimension = #gpu<dim x>, upper_bound = 1 : index}> : () -> index
    %10 = "gpu.cluster_id"() <{dimension = #gpu<dim x>}> : () -> index
    %11 = "gpu.cluster_id"() <{dimension = #gpu<dim x>, upper_bound = 1 : index}> : () -> index
    %12 = "gpu.cluster_dim"() <{dimension = #gpu<dim x>}> : () -> index
    %13 = "gpu.cluster_dim"() <{dimension = #gpu<dim x>, upper_bound = 1 : index}> : () -> index
    %14 = "gpu.cluster_block_id"() <{dimension = #gpu<dim x>}> : () -> index
    %15 = "gpu.cluster_block_id"() <{dimension = #gpu<dim x>, upper_bound = 1 : index}> : () -> index
    %16 = "gpu.cluster_dim_blocks"() <{dimension = #gpu<dim x>}> : () -> index
    %17 = "gpu.cluster_dim_blocks"() <{dimension = #gpu<dim x>, upper_bound = 1 : index}> : () -> index
    %18 = "gpu.lane_id"() : () -> index
    %19 = "gpu.lane_id"() <{upper_bound = 1 : index}> : () -> index
    %20 = "gpu.subgroup_id"() : () -> index
    %21 = "gpu.subgroup_id"() <{upper_bound = 1 : index}> : () -> index
    %22 = "gpu.subgroup_size"() : () -> index
    %23 = "gpu.subgroup_size"() <{upper_bound = 1 : index}> : () -> index
    %24 = "gpu.num_subgroups"() : () -> index
    %25 = "gpu.num_subgroups"() <{upper_bound = 1 : index}> : () -> index
    "gpu.barrier"() : () -> ()
    "gpu.printf"() <{format = "format"}> : () -> ()
    "gpu.printf"(%arg0) <{format = "format"}> : (i32) -> ()
    %26 = "gpu.dynamic_shared_memory"() : () -> memref<?xi8, #gpu.address_space<workgroup>>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i32, !gpu.async.token, index, memref<4xf32>, memref<4xf32>, f32, memref<*xf32>, !gpu.mma_matrix<16x16xf32, "COp">, !gpu.mma_matrix<16x16xf32, "AOp">, !gpu.mma_matrix<16x16xf32, "BOp">) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: !gpu.async.token, %arg4: index, %arg5: memref<4xf32>, %arg6: memref<4xf32>, %arg7: f32, %arg8: memref<*xf32>, %arg9: !gpu.mma_matrix<16x16xf32, "COp">, %arg10: !gpu.mma_matrix<16x16xf32, "AOp">, %arg11: !gpu.mma_matrix<16x16xf32, "BOp">):
    %0 = "gpu.subgroup_reduce"(%arg0) <{cluster_stride = 1 : i32, op = #gpu<all_reduce_op add>}> : (i32) -> i32
    %1 = "gpu.subgroup_reduce"(%arg0) <{cluster_size = 1 : i32, cluster_stride = 1 : i32, op = #gpu<all_reduce_op add>, uniform}> : (i32) -> i32
    %2:2 = "gpu.shuffle"(%arg0, %arg1, %arg2) <{mode = #gpu<shuffle_mode xor>}> : (i32, i32, i32) -> (i32, i1)
    %3:2 = "gpu.rotate"(%arg0) <{offset = 0 : i32, width = 1 : i32}> : (i32) -> (i32, i1)
    %4 = "gpu.subgroup_broadcast"(%arg0) <{broadcast_type = #gpu<broadcast first_active_lane>}> : (i32) -> i32
    %5 = "gpu.subgroup_broadcast"(%arg0, %arg1) <{broadcast_type = #gpu<broadcast specific_lane>}> : (i32, i32) -> i32
    "gpu.wait"() : () -> ()
    %6 = "gpu.wait"(%arg3) : (!gpu.async.token) -> !gpu.async.token
    %7 = "gpu.alloc"() <{operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> memref<4xf32>
    %8:2 = "gpu.alloc"(%arg3, %arg4) <{hostShared, operandSegmentSizes = array<i32: 1, 1, 0>}> : (!gpu.async.token, index) -> (memref<?xf32>, !gpu.async.token)
    "gpu.dealloc"(%arg5) : (memref<4xf32>) -> ()
    %9 = "gpu.dealloc"(%arg3, %arg5) : (!gpu.async.token, memref<4xf32>) -> !gpu.async.token
    "gpu.memcpy"(%arg5, %arg6) : (memref<4xf32>, memref<4xf32>) -> ()
    %10 = "gpu.memcpy"(%arg3, %arg5, %arg6) : (!gpu.async.token, memref<4xf32>, memref<4xf32>) -> !gpu.async.token
    "gpu.memset"(%arg5, %arg7) : (memref<4xf32>, f32) -> ()
    %11 = "gpu.memset"(%arg3, %arg5, %arg7) : (!gpu.async.token, memref<4xf32>, f32) -> !gpu.async.token
    "gpu.host_register"(%arg8) : (memref<*xf32>) -> ()
    "gpu.host_unregister"(%arg8) : (memref<*xf32>) -> ()
    "gpu.set_default_device"(%arg0) : (i32) -> ()
    %12 = "gpu.subgroup_mma_load_matrix"(%arg5) <{leadDimension = 1 : index}> : (memref<4xf32>) -> !gpu.mma_matrix<16x16xf32, "COp">
    %13 = "gpu.subgroup_mma_load_matrix"(%arg5, %arg4) <{leadDimension = 1 : index, transpose}> : (memref<4xf32>, index) -> !gpu.mma_matrix<16x16xf32, "COp">
    "gpu.subgroup_mma_store_matrix"(%arg9, %arg5) <{leadDimension = 1 : index}> : (!gpu.mma_matrix<16x16xf32, "COp">, memref<4xf32>) -> ()
    "gpu.subgroup_mma_store_matrix"(%arg9, %arg5, %arg4) <{leadDimension = 1 : index, transpose}> : (!gpu.mma_matrix<16x16xf32, "COp">, memref<4xf32>, index) -> ()
    %14 = "gpu.subgroup_mma_compute"(%arg10, %arg11, %arg9) : (!gpu.mma_matrix<16x16xf32, "AOp">, !gpu.mma_matrix<16x16xf32, "BOp">, !gpu.mma_matrix<16x16xf32, "COp">) -> !gpu.mma_matrix<16x16xf32, "COp">
    %15 = "gpu.subgroup_mma_compute"(%arg10, %arg11, %arg9) <{a_transpose, b_transpose}> : (!gpu.mma_matrix<16x16xf32, "AOp">, !gpu.mma_matrix<16x16xf32, "BOp">, !gpu.mma_matrix<16x16xf32, "COp">) -> !gpu.mma_matrix<16x16xf32, "COp">
    %16 = "gpu.subgroup_mma_constant_matrix"(%arg7) : (f32) -> !gpu.mma_matrix<16x16xf32, "COp">
    %17 = "gpu.subgroup_mma_elementwise"() <{opType = #gpu<mma_element_wise addf>}> : () -> !gpu.mma_matrix<16x16xf32, "COp">
    %18 = "gpu.subgroup_mma_elementwise"(%arg9) <{opType = #gpu<mma_element_wise addf>}> : (!gpu.mma_matrix<16x16xf32, "COp">) -> !gpu.mma_matrix<16x16xf32, "COp">
    %19 = "gpu.subgroup_mma_extract_thread_local"(%arg9) : (!gpu.mma_matrix<16x16xf32, "COp">) -> f32
    %20 = "gpu.subgroup_mma_extract_thread_local"(%arg9, %arg4) : (!gpu.mma_matrix<16x16xf32, "COp">, index) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (f32, !gpu.mma_matrix<16x16xf32, "COp">, index, !gpu.async.token, memref<4xf32>, index, index, memref<4xf32>, memref<4xf32>, memref<f32>, memref<?xf32>, memref<?xf32>, index, index, memref<4xi32>, memref<vector<4xf32>>, memref<16xi8, strided<[2]>>, !gpu.sparse.dntensor_handle) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: !gpu.mma_matrix<16x16xf32, "COp">, %arg2: index, %arg3: !gpu.async.token, %arg4: memref<4xf32>, %arg5: index, %arg6: index, %arg7: memref<4xf32>, %arg8: memref<4xf32>, %arg9: memref<f32>, %arg10: memref<?xf32>, %arg11: memref<?xf32>, %arg12: index, %arg13: index, %arg14: memref<4xi32>, %arg15: memref<vector<4xf32>>, %arg16: memref<16xi8, strided<[2]>>, %arg17: !gpu.sparse.dntensor_handle):
    %0 = "gpu.subgroup_mma_insert_thread_local"(%arg0, %arg1) : (f32, !gpu.mma_matrix<16x16xf32, "COp">) -> !gpu.mma_matrix<16x16xf32, "COp">
    %1 = "gpu.subgroup_mma_insert_thread_local"(%arg0, %arg1, %arg2) : (f32, !gpu.mma_matrix<16x16xf32, "COp">, index) -> !gpu.mma_matrix<16x16xf32, "COp">
    %2:2 = "gpu.create_dn_tensor"(%arg3, %arg4, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (!gpu.async.token, memref<4xf32>, index) -> (!gpu.sparse.dntensor_handle, !gpu.async.token)
    %3 = "gpu.create_coo"(%arg2, %arg5, %arg6, %arg4, %arg7, %arg8) : (index, index, index, memref<4xf32>, memref<4xf32>, memref<4xf32>) -> !gpu.sparse.spmat_handle
    %4:2 = "gpu.create_coo"(%arg3, %arg2, %arg5, %arg6, %arg4, %arg7, %arg8) : (!gpu.async.token, index, index, index, memref<4xf32>, memref<4xf32>, memref<4xf32>) -> (!gpu.sparse.spmat_handle, !gpu.async.token)
    %5 = "gpu.create_csr"(%arg2, %arg5, %arg6, %arg4, %arg7, %arg8) : (index, index, index, memref<4xf32>, memref<4xf32>, memref<4xf32>) -> !gpu.sparse.spmat_handle
    %6:2 = "gpu.create_csr"(%arg3, %arg2, %arg5, %arg6, %arg4, %arg9, %arg7) : (!gpu.async.token, index, index, index, memref<4xf32>, memref<f32>, memref<4xf32>) -> (!gpu.sparse.spmat_handle, !gpu.async.token)
    %7 = "gpu.create_csc"(%arg2, %arg5, %arg6, %arg4, %arg7, %arg8) : (index, index, index, memref<4xf32>, memref<4xf32>, memref<4xf32>) -> !gpu.sparse.spmat_handle
    %8:2 = "gpu.create_csc"(%arg3, %arg2, %arg5, %arg6, %arg4, %arg7, %arg8) : (!gpu.async.token, index, index, index, memref<4xf32>, memref<4xf32>, memref<4xf32>) -> (!gpu.sparse.spmat_handle, !gpu.async.token)
    %9 = "gpu.create_coo_aos"(%arg2, %arg5, %arg6, %arg4, %arg7) : (index, index, index, memref<4xf32>, memref<4xf32>) -> !gpu.sparse.spmat_handle
    %10:2 = "gpu.create_coo_aos"(%arg3, %arg2, %arg5, %arg6, %arg10, %arg11) : (!gpu.async.token, index, index, index, memref<?xf32>, memref<?xf32>) -> (!gpu.sparse.spmat_handle, !gpu.async.token)
    %11 = "gpu.create_bsr"(%arg2, %arg5, %arg6, %arg12, %arg13, %arg4, %arg7, %arg8) : (index, index, index, index, index, memref<4xf32>, memref<4xf32>, memref<4xf32>) -> !gpu.sparse.spmat_handle
    %12:2 = "gpu.create_bsr"(%arg3, %arg2, %arg5, %arg6, %arg12, %arg13, %arg14, %arg15, %arg16) : (!gpu.async.token, index, index, index, index, index, memref<4xi32>, memref<vector<4xf32>>, memref<16xi8, strided<[2]>>) -> (!gpu.sparse.spmat_handle, !gpu.async.token)
    %13 = "gpu.create_2to4_spmat"(%arg2, %arg5, %arg4) <{pruneFlag = #gpu<prune_2to4_spmat_flag PRUNE_AND_CHECK>}> : (index, index, memref<4xf32>) -> !gpu.sparse.spmat_handle
    %14:2 = "gpu.create_2to4_spmat"(%arg3, %arg2, %arg5, %arg4) <{pruneFlag = #gpu<prune_2to4_spmat_flag NONE>}> : (!gpu.async.token, index, index, memref<4xf32>) -> (!gpu.sparse.spmat_handle, !gpu.async.token)
    %15 = "gpu.spgemm_create_descr"() : () -> !gpu.sparse.spgemmop_handle
    %16:2 = "gpu.spgemm_create_descr"(%arg3) : (!gpu.async.token) -> (!gpu.sparse.spgemmop_handle, !gpu.async.token)
    "gpu.destroy_dn_tensor"(%arg17) : (!gpu.sparse.dntensor_handle) -> ()
    %17 = "gpu.destroy_dn_tensor"(%arg3, %arg17) : (!gpu.async.token, !gpu.sparse.dntensor_handle) -> !gpu.async.token
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.sparse.spmat_handle, !gpu.async.token, !gpu.sparse.spgemmop_handle, !gpu.async.token, memref<4xf32>, memref<4xf32>, memref<4xf32>, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle, memref<f32>, memref<?xindex>, memref<8xf32>, !gpu.sparse.spmat_handle, !gpu.sparse.spmat_handle, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.sparse.spmat_handle, %arg1: !gpu.async.token, %arg2: !gpu.sparse.spgemmop_handle, %arg3: !gpu.async.token, %arg4: memref<4xf32>, %arg5: memref<4xf32>, %arg6: memref<4xf32>, %arg7: !gpu.sparse.dntensor_handle, %arg8: !gpu.sparse.dntensor_handle, %arg9: memref<f32>, %arg10: memref<?xindex>, %arg11: memref<8xf32>, %arg12: !gpu.sparse.spmat_handle, %arg13: !gpu.sparse.spmat_handle, %arg14: index):
    "gpu.destroy_sp_mat"(%arg0) : (!gpu.sparse.spmat_handle) -> ()
    %0 = "gpu.destroy_sp_mat"(%arg1, %arg0) : (!gpu.async.token, !gpu.sparse.spmat_handle) -> !gpu.async.token
    "gpu.spgemm_destroy_descr"(%arg2) : (!gpu.sparse.spgemmop_handle) -> ()
    %1 = "gpu.spgemm_destroy_descr"(%arg1, %arg2) : (!gpu.async.token, !gpu.sparse.spgemmop_handle) -> !gpu.async.token
    %2:3 = "gpu.spmat_get_size"(%arg0) : (!gpu.sparse.spmat_handle) -> (index, index, index)
    %3:4 = "gpu.spmat_get_size"(%arg1, %arg3, %arg0) : (!gpu.async.token, !gpu.async.token, !gpu.sparse.spmat_handle) -> (index, index, index, !gpu.async.token)
    "gpu.set_csr_pointers"(%arg0, %arg4, %arg5, %arg6) : (!gpu.sparse.spmat_handle, memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
    %4 = "gpu.set_csr_pointers"(%arg1, %arg3, %arg0, %arg4, %arg5, %arg6) : (!gpu.async.token, !gpu.async.token, !gpu.sparse.spmat_handle, memref<4xf32>, memref<4xf32>, memref<4xf32>) -> !gpu.async.token
    %5 = "gpu.spmv_buffer_size"(%arg0, %arg7, %arg8) <{computeType = f32, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>}> : (!gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle) -> index
    %6:2 = "gpu.spmv_buffer_size"(%arg1, %arg0, %arg7, %arg8) <{computeType = f32, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>}> : (!gpu.async.token, !gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle) -> (index, !gpu.async.token)
    "gpu.spmv"(%arg0, %arg7, %arg8, %arg4) <{computeType = f32, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>}> : (!gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle, memref<4xf32>) -> ()
    %7 = "gpu.spmv"(%arg1, %arg0, %arg7, %arg8, %arg9) <{computeType = i32, modeA = #gpu<mat_transpose_mode CONJUGATE_TRANSPOSE>}> : (!gpu.async.token, !gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle, memref<f32>) -> !gpu.async.token
    %8:2 = "gpu.spmm_buffer_size"(%arg1, %arg0, %arg7, %arg8) <{computeType = () -> (), modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>, modeB = #gpu<mat_transpose_mode TRANSPOSE>, resultSegmentSizes = array<i32: 1, 1>}> : (!gpu.async.token, !gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle) -> (index, !gpu.async.token)
    %9 = "gpu.spmm"(%arg1, %arg0, %arg7, %arg8, %arg10) <{computeType = f32, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>, modeB = #gpu<mat_transpose_mode CONJUGATE_TRANSPOSE>, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>}> : (!gpu.async.token, !gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle, memref<?xindex>) -> !gpu.async.token
    %10 = "gpu.sddmm_buffer_size"(%arg7, %arg8, %arg0) <{computeType = f32, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>, modeB = #gpu<mat_transpose_mode NON_TRANSPOSE>}> : (!gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.spmat_handle) -> index
    %11:2 = "gpu.sddmm_buffer_size"(%arg1, %arg3, %arg7, %arg8, %arg0) <{computeType = f32, modeA = #gpu<mat_transpose_mode TRANSPOSE>, modeB = #gpu<mat_transpose_mode TRANSPOSE>}> : (!gpu.async.token, !gpu.async.token, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.spmat_handle) -> (index, !gpu.async.token)
    "gpu.sddmm"(%arg7, %arg8, %arg0, %arg4) <{computeType = i32, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>, modeB = #gpu<mat_transpose_mode NON_TRANSPOSE>}> : (!gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.spmat_handle, memref<4xf32>) -> ()
    %12 = "gpu.sddmm"(%arg1, %arg7, %arg8, %arg0, %arg11) <{computeType = i32, modeA = #gpu<mat_transpose_mode CONJUGATE_TRANSPOSE>, modeB = #gpu<mat_transpose_mode TRANSPOSE>}> : (!gpu.async.token, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.spmat_handle, memref<8xf32>) -> !gpu.async.token
    "gpu.spgemm_copy"(%arg2, %arg0, %arg12, %arg13) <{computeType = f32, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>, modeB = #gpu<mat_transpose_mode NON_TRANSPOSE>}> : (!gpu.sparse.spgemmop_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spmat_handle) -> ()
    %13 = "gpu.spgemm_copy"(%arg1, %arg3, %arg2, %arg0, %arg12, %arg13) <{computeType = f32, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>, modeB = #gpu<mat_transpose_mode TRANSPOSE>}> : (!gpu.async.token, !gpu.async.token, !gpu.sparse.spgemmop_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spmat_handle) -> !gpu.async.token
    %14 = "gpu.spgemm_work_estimation_or_compute"(%arg2, %arg0, %arg12, %arg13, %arg14, %arg4) <{computeType = f32, kind = #gpu<spgemm_work_estimation_or_compute_kind WORK_ESTIMATION>, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>, modeB = #gpu<mat_transpose_mode NON_TRANSPOSE>}> : (!gpu.sparse.spgemmop_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spmat_handle, index, memref<4xf32>) -> index
    %15:2 = "gpu.spgemm_work_estimation_or_compute"(%arg1, %arg2, %arg0, %arg12, %arg13, %arg14, %arg9) <{computeType = f32, kind = #gpu<spgemm_work_estimation_or_compute_kind WORK_ESTIMATION>, modeA = #gpu<mat_transpose_mode TRANSPOSE>, modeB = #gpu<mat_transpose_mode NON_TRANSPOSE>}> : (!gpu.async.token, !gpu.sparse.spgemmop_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spmat_handle, index, memref<f32>) -> (index, !gpu.async.token)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// Attributes that hold an enum.
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "dim", sym_visibility = "private"}> ({
  }) {cases = [#gpu<dim x>, #gpu<dim y>, #gpu<dim z>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "all_reduce_op", sym_visibility = "private"}> ({
  }) {cases = [#gpu<all_reduce_op add>, #gpu<all_reduce_op mul>, #gpu<all_reduce_op minui>, #gpu<all_reduce_op minsi>, #gpu<all_reduce_op minnumf>, #gpu<all_reduce_op maxui>, #gpu<all_reduce_op maxsi>, #gpu<all_reduce_op maxnumf>, #gpu<all_reduce_op and>, #gpu<all_reduce_op or>, #gpu<all_reduce_op xor>, #gpu<all_reduce_op minimumf>, #gpu<all_reduce_op maximumf>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "shuffle_mode", sym_visibility = "private"}> ({
  }) {cases = [#gpu<shuffle_mode xor>, #gpu<shuffle_mode up>, #gpu<shuffle_mode down>, #gpu<shuffle_mode idx>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "broadcast", sym_visibility = "private"}> ({
  }) {cases = [#gpu<broadcast first_active_lane>, #gpu<broadcast specific_lane>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "mma_element_wise", sym_visibility = "private"}> ({
  }) {cases = [#gpu<mma_element_wise addf>, #gpu<mma_element_wise mulf>, #gpu<mma_element_wise subf>, #gpu<mma_element_wise maxf>, #gpu<mma_element_wise minf>, #gpu<mma_element_wise divf>, #gpu<mma_element_wise addi>, #gpu<mma_element_wise muli>, #gpu<mma_element_wise subi>, #gpu<mma_element_wise divs>, #gpu<mma_element_wise divu>, #gpu<mma_element_wise negatef>, #gpu<mma_element_wise negates>, #gpu<mma_element_wise extf>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "mat_transpose_mode", sym_visibility = "private"}> ({
  }) {cases = [#gpu<mat_transpose_mode NON_TRANSPOSE>, #gpu<mat_transpose_mode TRANSPOSE>, #gpu<mat_transpose_mode CONJUGATE_TRANSPOSE>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "prune_2to4_spmat_flag", sym_visibility = "private"}> ({
  }) {cases = [#gpu<prune_2to4_spmat_flag NONE>, #gpu<prune_2to4_spmat_flag PRUNE_ONLY>, #gpu<prune_2to4_spmat_flag PRUNE_AND_CHECK>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "spgemm_work_estimation_or_compute_kind", sym_visibility = "private"}> ({
  }) {cases = [#gpu<spgemm_work_estimation_or_compute_kind WORK_ESTIMATION>, #gpu<spgemm_work_estimation_or_compute_kind COMPUTE>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "address_space", sym_visibility = "private"}> ({
  }) {cases = [#gpu.address_space<global>, #gpu.address_space<workgroup>, #gpu.address_space<private>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "block", sym_visibility = "private"}> ({
  }) {cases = [#gpu.block<x>, #gpu.block<y>, #gpu.block<z>, #gpu.block<linear_dim_0>, #gpu.block<linear_dim_1>, #gpu.block<linear_dim_2>, #gpu.block<linear_dim_3>, #gpu.block<linear_dim_4>, #gpu.block<linear_dim_5>, #gpu.block<linear_dim_6>, #gpu.block<linear_dim_7>, #gpu.block<linear_dim_8>, #gpu.block<linear_dim_9>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "lane", sym_visibility = "private"}> ({
  }) {cases = [#gpu.lane<x>, #gpu.lane<y>, #gpu.lane<z>, #gpu.lane<linear_dim_0>, #gpu.lane<linear_dim_1>, #gpu.lane<linear_dim_2>, #gpu.lane<linear_dim_3>, #gpu.lane<linear_dim_4>, #gpu.lane<linear_dim_5>, #gpu.lane<linear_dim_6>, #gpu.lane<linear_dim_7>, #gpu.lane<linear_dim_8>, #gpu.lane<linear_dim_9>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "thread", sym_visibility = "private"}> ({
  }) {cases = [#gpu.thread<x>, #gpu.thread<y>, #gpu.thread<z>, #gpu.thread<linear_dim_0>, #gpu.thread<linear_dim_1>, #gpu.thread<linear_dim_2>, #gpu.thread<linear_dim_3>, #gpu.thread<linear_dim_4>, #gpu.thread<linear_dim_5>, #gpu.thread<linear_dim_6>, #gpu.thread<linear_dim_7>, #gpu.thread<linear_dim_8>, #gpu.thread<linear_dim_9>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "warp", sym_visibility = "private"}> ({
  }) {cases = [#gpu.warp<x>, #gpu.warp<y>, #gpu.warp<z>, #gpu.warp<linear_dim_0>, #gpu.warp<linear_dim_1>, #gpu.warp<linear_dim_2>, #gpu.warp<linear_dim_3>, #gpu.warp<linear_dim_4>, #gpu.warp<linear_dim_5>, #gpu.warp<linear_dim_6>, #gpu.warp<linear_dim_7>, #gpu.warp<linear_dim_8>, #gpu.warp<linear_dim_9>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "warpgroup", sym_visibility = "private"}> ({
  }) {cases = [#gpu.warpgroup<x>, #gpu.warpgroup<y>, #gpu.warpgroup<z>, #gpu.warpgroup<linear_dim_0>, #gpu.warpgroup<linear_dim_1>, #gpu.warpgroup<linear_dim_2>, #gpu.warpgroup<linear_dim_3>, #gpu.warpgroup<linear_dim_4>, #gpu.warpgroup<linear_dim_5>, #gpu.warpgroup<linear_dim_6>, #gpu.warpgroup<linear_dim_7>, #gpu.warpgroup<linear_dim_8>, #gpu.warpgroup<linear_dim_9>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "memory_space", sym_visibility = "private"}> ({
  }) {cases = [#gpu.memory_space<global>, #gpu.memory_space<workgroup>, #gpu.memory_space<private>]} : () -> ()
}) : () -> ()

// -----
// LLVM 22: lacks these, which later versions have.
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "newer"}> ({
  ^bb0(%arg0: i32):
    %0 = "gpu.initialize_named_barrier"(%arg0) : (i32) -> !gpu.named_barrier
    "gpu.barrier"(%0) <{address_spaces = [#gpu.address_space<constant>]}> : (!gpu.named_barrier) -> ()
    "gpu.barrier"() <{address_spaces = [], scope = #gpu.barrier_scope<cluster>}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

