module attributes {gpu.container_module} {
  gpu.module @plain {
  }
  gpu.module @device<#gpu.select_object<0 : i64>> [#nvvm.target<chip = "sm_80">] attributes {demo.note} {
    gpu.func @kernel(%arg0: f32 {demo.in}) workgroup(%arg1 : memref<8xf32, #gpu.address_space<workgroup>>) private(%arg2 : memref<2xf32, #gpu.address_space<private>>) kernel attributes {known_grid_size = array<i32: 1, 2, 3>} {
      gpu.return
    }
    gpu.func @same(%arg0: f32) -> f32 {
      gpu.return %arg0 : f32
    }
  }
  gpu.binary @code <#gpu.select_object<#nvvm.target>> [#gpu.object<#nvvm.target, properties = {O = 1 : i32}, kernels = <[#gpu.kernel_metadata<"kernel", (f32) -> (), arg_attrs = [{}], metadata = {size = 2 : i32}>]>, offload = "bytes">]
  func.func @host(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: i32, %arg7: f32, %arg8: !gpu.async.token, %arg9: !llvm.ptr) {
    gpu.launch_func  @device::@kernel blocks in (%arg0, %arg1, %arg2) threads in (%arg3, %arg4, %arg5)  args(%arg7 : f32)
    %0 = gpu.launch_func async [%arg8] @device::@kernel clusters in (%arg5, %arg4, %arg3) blocks in (%arg0, %arg1, %arg2) threads in (%arg3, %arg4, %arg5)  dynamic_shared_memory_size %arg6 args(%arg7 : f32)
    gpu.launch_func <%arg9 : !llvm.ptr> @code::@kernel blocks in (%arg6, %arg6, %arg6) threads in (%arg6, %arg6, %arg6) : i32 
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: !gpu.async.token, %arg7: i32, %arg8: f32) {
    gpu.launch blocks(%arg9, %arg10, %arg11) in (%arg15 = %arg0, %arg16 = %arg1, %arg17 = %arg2) threads(%arg12, %arg13, %arg14) in (%arg18 = %arg3, %arg19 = %arg4, %arg20 = %arg5) {
      gpu.terminator
    }
    %0 = gpu.launch async [%arg6] clusters(%arg21, %arg22, %arg23) in (%arg24 = %arg5, %arg25 = %arg4, %arg26 = %arg3) blocks(%arg9, %arg10, %arg11) in (%arg15 = %arg0, %arg16 = %arg1, %arg17 = %arg2) threads(%arg12, %arg13, %arg14) in (%arg18 = %arg3, %arg19 = %arg4, %arg20 = %arg5) dynamic_shared_memory_size %arg7 module(@device) function(@kernel) workgroup(%arg27 : memref<8xf32, 3>) private(%arg28 : memref<2xf32, 5>) {
      gpu.terminator
    }
    %1 = gpu.all_reduce  mul %arg8 uniform {
    } : (f32) -> f32
    %2 = gpu.all_reduce  %arg8 {
    ^bb0(%arg9: f32, %arg10: f32):
      gpu.yield %arg10 : f32
    } : (f32) -> f32
    %3 = gpu.warp_execute_on_lane_0(%arg0)[32] args(%arg8 : f32) -> (f32) {
    ^bb0(%arg9: f32):
      gpu.yield %arg9 : f32
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: f32) {
    %0 = gpu.subgroup_reduce  add %arg0 cluster(size = 4, stride = 2) : (f32) -> f32
    return
  }
}

// -----
// LLVM 22: lacks cooperative launches.
module attributes {gpu.container_module} {
  gpu.binary @code  [#gpu.object<#nvvm.target, "bytes">]
  func.func @host(%arg0: index) {
    gpu.launch_func  @code::@kernel blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  cooperative 
    return
  }
}

// -----
module {
  func.func @f(%arg0: i32) {
    %thread_id_x = gpu.thread_id  x
    %thread_id_x_0 = gpu.thread_id  x upper_bound 1
    %block_id_x = gpu.block_id  x
    %block_id_x_1 = gpu.block_id  x upper_bound 1
    %block_dim_x = gpu.block_dim  x
    %block_dim_x_2 = gpu.block_dim  x upper_bound 1
    %grid_dim_x = gpu.grid_dim  x
    %grid_dim_x_3 = gpu.grid_dim  x upper_bound 1
    %global_id_x = gpu.global_id  x
    %global_id_x_4 = gpu.global_id  x upper_bound 1
    %cluster_id_x = gpu.cluster_id  x
    %cluster_id_x_5 = gpu.cluster_id  x upper_bound 1
    %cluster_dim_x = gpu.cluster_dim  x
    %cluster_dim_x_6 = gpu.cluster_dim  x upper_bound 1
    %cluster_block_id_x = gpu.cluster_block_id  x
    %cluster_block_id_x_7 = gpu.cluster_block_id  x upper_bound 1
    %cluster_dim_blocks_x = gpu.cluster_dim_blocks  x
    %cluster_dim_blocks_x_8 = gpu.cluster_dim_blocks  x upper_bound 1
    %0 = gpu.lane_id
    %1 = gpu.lane_id upper_bound 1
    %2 = gpu.subgroup_id : index
    %3 = gpu.subgroup_id upper_bound 1 : index
    %4 = gpu.subgroup_size : index
    %5 = gpu.subgroup_size upper_bound 1 : index
    %6 = gpu.num_subgroups : index
    %7 = gpu.num_subgroups upper_bound 1 : index
    gpu.barrier
    gpu.printf "format"
    gpu.printf "format", %arg0 : i32
    %8 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    return
  }
}

// -----
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: !gpu.async.token, %arg4: index, %arg5: memref<4xf32>, %arg6: memref<4xf32>, %arg7: f32, %arg8: memref<*xf32>, %arg9: !gpu.mma_matrix<16x16xf32, "COp">, %arg10: !gpu.mma_matrix<16x16xf32, "AOp">, %arg11: !gpu.mma_matrix<16x16xf32, "BOp">) {
    %0 = gpu.subgroup_reduce  add %arg0 : (i32) -> i32
    %1 = gpu.subgroup_reduce  add %arg0 uniform cluster(size = 1) : (i32) -> i32
    %shuffleResult, %valid = gpu.shuffle  xor %arg0, %arg1, %arg2 : i32
    %rotateResult, %valid_0 = gpu.rotate %arg0, 0, 1 : i32
    %2 = gpu.subgroup_broadcast %arg0,  first_active_lane : i32
    %3 = gpu.subgroup_broadcast %arg0,  specific_lane %arg1 : i32
    gpu.wait 
    %4 = gpu.wait async [%arg3]
    %memref = gpu.alloc  () : memref<4xf32>
    %memref_1, %asyncToken = gpu.alloc async [%arg3] host_shared (%arg4) : memref<?xf32>
    gpu.dealloc  %arg5 : memref<4xf32>
    %5 = gpu.dealloc async [%arg3] %arg5 : memref<4xf32>
    gpu.memcpy  %arg5, %arg6 : memref<4xf32>, memref<4xf32>
    %6 = gpu.memcpy async [%arg3] %arg5, %arg6 : memref<4xf32>, memref<4xf32>
    gpu.memset  %arg5, %arg7 : memref<4xf32>, f32
    %7 = gpu.memset async [%arg3] %arg5, %arg7 : memref<4xf32>, f32
    gpu.host_register %arg8 : memref<*xf32>
    gpu.host_unregister %arg8 : memref<*xf32>
    gpu.set_default_device %arg0
    %8 = gpu.subgroup_mma_load_matrix %arg5[] {leadDimension = 1 : index} : memref<4xf32> -> !gpu.mma_matrix<16x16xf32, "COp">
    %9 = gpu.subgroup_mma_load_matrix %arg5[%arg4] {leadDimension = 1 : index, transpose} : memref<4xf32> -> !gpu.mma_matrix<16x16xf32, "COp">
    gpu.subgroup_mma_store_matrix %arg9, %arg5[] {leadDimension = 1 : index} : !gpu.mma_matrix<16x16xf32, "COp">, memref<4xf32>
    gpu.subgroup_mma_store_matrix %arg9, %arg5[%arg4] {leadDimension = 1 : index, transpose} : !gpu.mma_matrix<16x16xf32, "COp">, memref<4xf32>
    %10 = gpu.subgroup_mma_compute %arg10, %arg11, %arg9 : !gpu.mma_matrix<16x16xf32, "AOp">, !gpu.mma_matrix<16x16xf32, "BOp"> -> !gpu.mma_matrix<16x16xf32, "COp">
    %11 = gpu.subgroup_mma_compute %arg10, %arg11, %arg9 {a_transpose, b_transpose} : !gpu.mma_matrix<16x16xf32, "AOp">, !gpu.mma_matrix<16x16xf32, "BOp"> -> !gpu.mma_matrix<16x16xf32, "COp">
    %12 = gpu.subgroup_mma_constant_matrix %arg7 : !gpu.mma_matrix<16x16xf32, "COp">
    %13 = gpu.subgroup_mma_elementwise  addf  : () -> !gpu.mma_matrix<16x16xf32, "COp">
    %14 = gpu.subgroup_mma_elementwise  addf %arg9 : (!gpu.mma_matrix<16x16xf32, "COp">) -> !gpu.mma_matrix<16x16xf32, "COp">
    %15 = gpu.subgroup_mma_extract_thread_local %arg9[] : !gpu.mma_matrix<16x16xf32, "COp"> -> f32
    %16 = gpu.subgroup_mma_extract_thread_local %arg9[%arg4] : !gpu.mma_matrix<16x16xf32, "COp"> -> f32
    return
  }
}

// -----
module {
  func.func @f(%arg0: f32, %arg1: !gpu.mma_matrix<16x16xf32, "COp">, %arg2: index, %arg3: !gpu.async.token, %arg4: memref<4xf32>, %arg5: index, %arg6: index, %arg7: memref<4xf32>, %arg8: memref<4xf32>, %arg9: memref<f32>, %arg10: memref<?xf32>, %arg11: memref<?xf32>, %arg12: index, %arg13: index, %arg14: memref<4xi32>, %arg15: memref<vector<4xf32>>, %arg16: memref<16xi8, strided<[2]>>, %arg17: !gpu.sparse.dntensor_handle) {
    %0 = gpu.subgroup_mma_insert_thread_local %arg0, %arg1[] : f32, !gpu.mma_matrix<16x16xf32, "COp"> -> !gpu.mma_matrix<16x16xf32, "COp">
    %1 = gpu.subgroup_mma_insert_thread_local %arg0, %arg1[%arg2] : f32, !gpu.mma_matrix<16x16xf32, "COp"> -> !gpu.mma_matrix<16x16xf32, "COp">
    %dnTensor, %asyncToken = gpu.create_dn_tensor async [%arg3] %arg4, %arg2 : index into memref<4xf32>
    %spmat = gpu.create_coo  %arg2, %arg5, %arg6, %arg4, %arg7, %arg8 : memref<4xf32>, memref<4xf32>, memref<4xf32>
    %spmat_0, %asyncToken_1 = gpu.create_coo async [%arg3] %arg2, %arg5, %arg6, %arg4, %arg7, %arg8 : memref<4xf32>, memref<4xf32>, memref<4xf32>
    %spmat_2 = gpu.create_csr  %arg2, %arg5, %arg6, %arg4, %arg7, %arg8 : memref<4xf32>, memref<4xf32>, memref<4xf32>
    %spmat_3, %asyncToken_4 = gpu.create_csr async [%arg3] %arg2, %arg5, %arg6, %arg4, %arg9, %arg7 : memref<4xf32>, memref<f32>, memref<4xf32>
    %spmat_5 = gpu.create_csc  %arg2, %arg5, %arg6, %arg4, %arg7, %arg8 : memref<4xf32>, memref<4xf32>, memref<4xf32>
    %spmat_6, %asyncToken_7 = gpu.create_csc async [%arg3] %arg2, %arg5, %arg6, %arg4, %arg7, %arg8 : memref<4xf32>, memref<4xf32>, memref<4xf32>
    %spmat_8 = gpu.create_coo_aos  %arg2, %arg5, %arg6, %arg4, %arg7 : memref<4xf32>, memref<4xf32>
    %spmat_9, %asyncToken_10 = gpu.create_coo_aos async [%arg3] %arg2, %arg5, %arg6, %arg10, %arg11 : memref<?xf32>, memref<?xf32>
    %spmat_11 = gpu.create_bsr  %arg2, %arg5, %arg6, %arg12, %arg13, %arg4, %arg7, %arg8 : memref<4xf32>, memref<4xf32>, memref<4xf32>
    %spmat_12, %asyncToken_13 = gpu.create_bsr async [%arg3] %arg2, %arg5, %arg6, %arg12, %arg13, %arg14, %arg15, %arg16 : memref<4xi32>, memref<vector<4xf32>>, memref<16xi8, strided<[2]>>
    %spMat = gpu.create_2to4_spmat { PRUNE_AND_CHECK} %arg2, %arg5, %arg4 : memref<4xf32>
    %spMat_14, %asyncToken_15 = gpu.create_2to4_spmat async [%arg3]{ NONE} %arg2, %arg5, %arg4 : memref<4xf32>
    %desc = gpu.spgemm_create_descr 
    %desc_16, %asyncToken_17 = gpu.spgemm_create_descr async [%arg3]
    gpu.destroy_dn_tensor  %arg17
    %2 = gpu.destroy_dn_tensor async [%arg3] %arg17
    return
  }
}

// -----
module {
  func.func @f(%arg0: !gpu.sparse.spmat_handle, %arg1: !gpu.async.token, %arg2: !gpu.sparse.spgemmop_handle, %arg3: !gpu.async.token, %arg4: memref<4xf32>, %arg5: memref<4xf32>, %arg6: memref<4xf32>, %arg7: !gpu.sparse.dntensor_handle, %arg8: !gpu.sparse.dntensor_handle, %arg9: memref<f32>, %arg10: memref<?xindex>, %arg11: memref<8xf32>, %arg12: !gpu.sparse.spmat_handle, %arg13: !gpu.sparse.spmat_handle, %arg14: index) {
    gpu.destroy_sp_mat  %arg0
    %0 = gpu.destroy_sp_mat async [%arg1] %arg0
    gpu.spgemm_destroy_descr  %arg2
    %1 = gpu.spgemm_destroy_descr async [%arg1] %arg2
    %rows, %cols, %nnz = gpu.spmat_get_size  %arg0
    %rows_0, %cols_1, %nnz_2, %asyncToken = gpu.spmat_get_size async [%arg1, %arg3] %arg0
    gpu.set_csr_pointers  %arg0, %arg4, %arg5, %arg6 : memref<4xf32>, memref<4xf32>, memref<4xf32>
    %2 = gpu.set_csr_pointers async [%arg1, %arg3] %arg0, %arg4, %arg5, %arg6 : memref<4xf32>, memref<4xf32>, memref<4xf32>
    %bufferSz = gpu.spmv_buffer_size  %arg0, %arg7, %arg8 into f32
    %bufferSz_3, %asyncToken_4 = gpu.spmv_buffer_size async [%arg1] %arg0, %arg7, %arg8 into f32
    gpu.spmv  %arg0, %arg7, %arg8, %arg4 : memref<4xf32> into f32
    %3 = gpu.spmv async [%arg1] %arg0{ CONJUGATE_TRANSPOSE}, %arg7, %arg8, %arg9 : memref<f32> into i32
    %bufferSzs, %asyncToken_5 = gpu.spmm_buffer_size async [%arg1] %arg0, %arg7{ TRANSPOSE}, %arg8 : index into () -> ()
    %4 = gpu.spmm async [%arg1] %arg0, %arg7{ CONJUGATE_TRANSPOSE}, %arg8, %arg10 : memref<?xindex> into f32
    %bufferSz_6 = gpu.sddmm_buffer_size  %arg7, %arg8, %arg0 into f32
    %bufferSz_7, %asyncToken_8 = gpu.sddmm_buffer_size async [%arg1, %arg3] %arg7{ TRANSPOSE}, %arg8{ TRANSPOSE}, %arg0 into f32
    gpu.sddmm  %arg7, %arg8, %arg0, %arg4 : memref<4xf32> into i32
    %5 = gpu.sddmm async [%arg1] %arg7{ CONJUGATE_TRANSPOSE}, %arg8{ TRANSPOSE}, %arg0, %arg11 : memref<8xf32> into i32
    gpu.spgemm_copy  %arg0, %arg12, %arg13, %arg2 : f32
    %6 = gpu.spgemm_copy async [%arg1, %arg3] %arg0, %arg12{ TRANSPOSE}, %arg13, %arg2 : f32
    %bufferSzNew = gpu.spgemm_work_estimation_or_compute { WORK_ESTIMATION} %arg0, %arg12, %arg13, %arg2, %arg14, %arg4 : f32 into memref<4xf32>
    %bufferSzNew_9, %asyncToken_10 = gpu.spgemm_work_estimation_or_compute async [%arg1]{ WORK_ESTIMATION} %arg0{ TRANSPOSE}, %arg12, %arg13, %arg2, %arg14, %arg9 : f32 into memref<f32>
    return
  }
}

// -----
// Attributes that hold an enum.
module {
  func.func private @dim() attributes {cases = [#gpu<dim x>, #gpu<dim y>, #gpu<dim z>]}
  func.func private @all_reduce_op() attributes {cases = [#gpu<all_reduce_op add>, #gpu<all_reduce_op mul>, #gpu<all_reduce_op minui>, #gpu<all_reduce_op minsi>, #gpu<all_reduce_op minnumf>, #gpu<all_reduce_op maxui>, #gpu<all_reduce_op maxsi>, #gpu<all_reduce_op maxnumf>, #gpu<all_reduce_op and>, #gpu<all_reduce_op or>, #gpu<all_reduce_op xor>, #gpu<all_reduce_op minimumf>, #gpu<all_reduce_op maximumf>]}
  func.func private @shuffle_mode() attributes {cases = [#gpu<shuffle_mode xor>, #gpu<shuffle_mode up>, #gpu<shuffle_mode down>, #gpu<shuffle_mode idx>]}
  func.func private @broadcast() attributes {cases = [#gpu<broadcast first_active_lane>, #gpu<broadcast specific_lane>]}
  func.func private @mma_element_wise() attributes {cases = [#gpu<mma_element_wise addf>, #gpu<mma_element_wise mulf>, #gpu<mma_element_wise subf>, #gpu<mma_element_wise maxf>, #gpu<mma_element_wise minf>, #gpu<mma_element_wise divf>, #gpu<mma_element_wise addi>, #gpu<mma_element_wise muli>, #gpu<mma_element_wise subi>, #gpu<mma_element_wise divs>, #gpu<mma_element_wise divu>, #gpu<mma_element_wise negatef>, #gpu<mma_element_wise negates>, #gpu<mma_element_wise extf>]}
  func.func private @mat_transpose_mode() attributes {cases = [#gpu<mat_transpose_mode NON_TRANSPOSE>, #gpu<mat_transpose_mode TRANSPOSE>, #gpu<mat_transpose_mode CONJUGATE_TRANSPOSE>]}
  func.func private @prune_2to4_spmat_flag() attributes {cases = [#gpu<prune_2to4_spmat_flag NONE>, #gpu<prune_2to4_spmat_flag PRUNE_ONLY>, #gpu<prune_2to4_spmat_flag PRUNE_AND_CHECK>]}
  func.func private @spgemm_work_estimation_or_compute_kind() attributes {cases = [#gpu<spgemm_work_estimation_or_compute_kind WORK_ESTIMATION>, #gpu<spgemm_work_estimation_or_compute_kind COMPUTE>]}
  func.func private @address_space() attributes {cases = [#gpu.address_space<global>, #gpu.address_space<workgroup>, #gpu.address_space<private>]}
  func.func private @block() attributes {cases = [#gpu.block<x>, #gpu.block<y>, #gpu.block<z>, #gpu.block<linear_dim_0>, #gpu.block<linear_dim_1>, #gpu.block<linear_dim_2>, #gpu.block<linear_dim_3>, #gpu.block<linear_dim_4>, #gpu.block<linear_dim_5>, #gpu.block<linear_dim_6>, #gpu.block<linear_dim_7>, #gpu.block<linear_dim_8>, #gpu.block<linear_dim_9>]}
  func.func private @lane() attributes {cases = [#gpu.lane<x>, #gpu.lane<y>, #gpu.lane<z>, #gpu.lane<linear_dim_0>, #gpu.lane<linear_dim_1>, #gpu.lane<linear_dim_2>, #gpu.lane<linear_dim_3>, #gpu.lane<linear_dim_4>, #gpu.lane<linear_dim_5>, #gpu.lane<linear_dim_6>, #gpu.lane<linear_dim_7>, #gpu.lane<linear_dim_8>, #gpu.lane<linear_dim_9>]}
  func.func private @thread() attributes {cases = [#gpu.thread<x>, #gpu.thread<y>, #gpu.thread<z>, #gpu.thread<linear_dim_0>, #gpu.thread<linear_dim_1>, #gpu.thread<linear_dim_2>, #gpu.thread<linear_dim_3>, #gpu.thread<linear_dim_4>, #gpu.thread<linear_dim_5>, #gpu.thread<linear_dim_6>, #gpu.thread<linear_dim_7>, #gpu.thread<linear_dim_8>, #gpu.thread<linear_dim_9>]}
  func.func private @warp() attributes {cases = [#gpu.warp<x>, #gpu.warp<y>, #gpu.warp<z>, #gpu.warp<linear_dim_0>, #gpu.warp<linear_dim_1>, #gpu.warp<linear_dim_2>, #gpu.warp<linear_dim_3>, #gpu.warp<linear_dim_4>, #gpu.warp<linear_dim_5>, #gpu.warp<linear_dim_6>, #gpu.warp<linear_dim_7>, #gpu.warp<linear_dim_8>, #gpu.warp<linear_dim_9>]}
  func.func private @warpgroup() attributes {cases = [#gpu.warpgroup<x>, #gpu.warpgroup<y>, #gpu.warpgroup<z>, #gpu.warpgroup<linear_dim_0>, #gpu.warpgroup<linear_dim_1>, #gpu.warpgroup<linear_dim_2>, #gpu.warpgroup<linear_dim_3>, #gpu.warpgroup<linear_dim_4>, #gpu.warpgroup<linear_dim_5>, #gpu.warpgroup<linear_dim_6>, #gpu.warpgroup<linear_dim_7>, #gpu.warpgroup<linear_dim_8>, #gpu.warpgroup<linear_dim_9>]}
  func.func private @memory_space() attributes {cases = [#gpu.memory_space<global>, #gpu.memory_space<workgroup>, #gpu.memory_space<private>]}
}

// -----
// LLVM 22: lacks these, which later versions have.
module {
  func.func @newer(%arg0: i32) {
    %0 = gpu.initialize_named_barrier %arg0 : i32 -> !gpu.named_barrier
    gpu.barrier named(%0 : !gpu.named_barrier) memfence [#gpu.address_space<constant>]
    gpu.barrier memfence [] scope <cluster>
    return
  }
}

