// RUN: opt %s | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

// CHECK:      gpu.module @kernels<#gpu.select_object<1 : i64>> [#nvvm.target] attributes {fast} {
// CHECK-NEXT:   gpu.func @fill(%arg0: f32 {llvm.noundef}) workgroup(%arg1 : memref<4xf32, 3> {llvm.align = 16 : i64}) private(%arg2 : memref<1xf32, #gpu.address_space<private>>) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
// CHECK-NEXT:     gpu.return
// CHECK-NEXT:   }
// CHECK-NEXT:   gpu.func @helper(%arg0: f32) -> f32 {
// CHECK-NEXT:     gpu.return %arg0 : f32
// CHECK-NEXT:   }
// CHECK-NEXT: }
// CHECK-NEXT: gpu.binary @built  [#gpu.object<#nvvm.target, properties = {O = 3 : i64}, assembly = "text">, #gpu.object<#nvvm.target, "blob">]
// CHECK-NEXT: gpu.binary @listed <#gpu.select_object<1 : i64>> [#gpu.object<#nvvm.target, kernels = <[#gpu.kernel_metadata<"a", (i32) -> (), arg_attrs = [{}], metadata = {regs = 8 : i64}>, #gpu.kernel_metadata<"b", () -> ()>]>, bin = "blob">]
module attributes {gpu.container_module} {
gpu.module @kernels <#gpu.select_object<1>> [#nvvm.target] attributes {fast} {
  gpu.func @fill(%x: f32 {llvm.noundef}) workgroup(%w: memref<4xf32, 3> {llvm.align = 16}) private(%p: memref<1xf32, #gpu.address_space<private>>) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
    gpu.return
  }
  gpu.func @helper(%x: f32) -> f32 {
    gpu.return %x : f32
  }
}
gpu.binary @built [#gpu.object<#nvvm.target, properties = {O = 3}, assembly = "text">, #gpu.object<#nvvm.target, "blob">]
gpu.binary @listed <#gpu.select_object<1>> [#gpu.object<#nvvm.target, kernels = <[#gpu.kernel_metadata<"b", () -> ()>, #gpu.kernel_metadata<"a", (i32) -> (), arg_attrs = [{}], metadata = {regs = 8}>]>, bin = "blob">]

// CHECK:      func.func @launches(%arg0: index, %arg1: i32, %arg2: f32, %arg3: i64) {
// CHECK-NEXT:   %0 = gpu.wait async
// CHECK-NEXT:   gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %arg0, %arg11 = %arg0, %arg12 = %arg0) threads(%arg7, %arg8, %arg9) in (%arg13 = %arg0, %arg14 = %arg0, %arg15 = %arg0) {
// CHECK-NEXT:     gpu.terminator
// CHECK-NEXT:   }
// CHECK-NEXT:   %1 = gpu.launch async [%0] clusters(%arg16, %arg17, %arg18) in (%arg19 = %arg0, %arg20 = %arg0, %arg21 = %arg0) blocks(%arg4, %arg5, %arg6) in (%arg10 = %arg0, %arg11 = %arg0, %arg12 = %arg0) threads(%arg7, %arg8, %arg9) in (%arg13 = %arg0, %arg14 = %arg0, %arg15 = %arg0) dynamic_shared_memory_size %arg1 module(@m) function(@f) workgroup(%arg22 : memref<4xf32, 3>) private(%arg23 : memref<1xf32, 5>) {
// CHECK-NEXT:     %3 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
// CHECK-NEXT:     gpu.terminator
// CHECK-NEXT:   } {tuned}
// CHECK-NEXT:   gpu.launch_func  @kernels::@fill blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  args(%arg2 : f32)
// CHECK-NEXT:   %2 = gpu.launch_func async [%1] @kernels::@fill clusters in (%arg1, %arg1, %arg1) blocks in (%arg1, %arg1, %arg1) threads in (%arg1, %arg1, %arg1) : i32 dynamic_shared_memory_size %arg1 args(%arg2 : f32)
// CHECK-NEXT:   gpu.launch_func <%arg3 : i64> @built::@any blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)
// CHECK-NEXT:   %memref, %asyncToken = gpu.alloc async [%2] host_shared (%arg0) : memref<?xf32>
// CHECK-NEXT:   %memref_0 = gpu.alloc  () : memref<4xf32>
// CHECK-NEXT:   gpu.memcpy [%asyncToken] %memref, %memref_0 : memref<?xf32>, memref<4xf32>
// CHECK-NEXT:   gpu.memset  %memref, %arg2 : memref<?xf32>, f32
// CHECK-NEXT:   gpu.dealloc  %memref : memref<?xf32>
// CHECK-NEXT:   gpu.set_default_device %arg1
// CHECK-NEXT:   gpu.wait
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @launches(%n: index, %k: i32, %x: f32, %stream: i64) {
  %ready = gpu.wait async
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  %done = gpu.launch async [%ready] clusters(%cx, %cy, %cz) in (%dx = %n, %dy = %n, %dz = %n) blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) dynamic_shared_memory_size %k module(@m) function(@f) workgroup(%w: memref<4xf32, 3>) private(%p: memref<1xf32, 5>) {
    %shared = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    gpu.terminator
  } {tuned}
  gpu.launch_func @kernels::@fill blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%x : f32)
  %t = gpu.launch_func async [%done] @kernels::@fill clusters in (%k, %k, %k) blocks in (%k, %k, %k) threads in (%k, %k, %k) : i32 dynamic_shared_memory_size %k args(%x : f32)
  gpu.launch_func <%stream : i64> @built::@any blocks in (%n, %n, %n) threads in (%n, %n, %n)
  %m, %made = gpu.alloc async [%t] host_shared (%n) : memref<?xf32>
  %other = gpu.alloc () : memref<4xf32>
  gpu.memcpy [%made] %m, %other : memref<?xf32>, memref<4xf32>
  gpu.memset %m, %x : memref<?xf32>, f32
  gpu.dealloc %m : memref<?xf32>
  gpu.set_default_device %k
  gpu.wait
  return
}

// CHECK:      func.func @threads(%arg0: f32, %arg1: i32, %arg2: memref<32x32xf16>, %arg3: vector<1xf32>) {
// CHECK-NEXT:   %thread_id_x = gpu.thread_id  x
// CHECK-NEXT:   %cluster_dim_blocks_z = gpu.cluster_dim_blocks  z upper_bound 8
// CHECK-NEXT:   %0 = gpu.lane_id
// CHECK-NEXT:   %1 = gpu.subgroup_size upper_bound 64 : index
// CHECK-NEXT:   gpu.barrier
// CHECK-NEXT:   gpu.printf "%f\0A", %arg0 : f32
// CHECK-NEXT:   %2 = gpu.all_reduce  add %arg0 uniform {
// CHECK-NEXT:   } : (f32) -> f32
// CHECK-NEXT:   %3 = gpu.all_reduce  %arg0 {
// CHECK-NEXT:   ^bb0(%arg4: f32, %arg5: f32):
// CHECK-NEXT:     gpu.yield %arg4 : f32
// CHECK-NEXT:   } : (f32) -> f32
// CHECK-NEXT:   %4 = gpu.subgroup_reduce  maxsi %arg1 cluster(size = 4, stride = 2) : (i32) -> i32
// CHECK-NEXT:   %shuffleResult, %valid = gpu.shuffle  down %arg0, %arg1, %arg1 : f32
// CHECK-NEXT:   %rotateResult, %valid_0 = gpu.rotate %arg0, 3, 16 : f32
// CHECK-NEXT:   %5 = gpu.subgroup_broadcast %arg0,  specific_lane %arg1 : f32
// CHECK-NEXT:   %6 = gpu.warp_execute_on_lane_0(%0)[32] args(%arg3 : vector<1xf32>) -> (vector<1xf32>) {
// CHECK-NEXT:   ^bb0(%arg4: vector<32xf32>):
// CHECK-NEXT:     gpu.yield %arg4 : vector<32xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %7 = gpu.subgroup_mma_load_matrix %arg2[%thread_id_x, %thread_id_x] {leadDimension = 32 : index} : memref<32x32xf16> -> !gpu.mma_matrix<16x16xf16, "AOp">
// CHECK-NEXT:   %8 = gpu.subgroup_mma_constant_matrix %arg0 : !gpu.mma_matrix<16x16xf32, "COp">
// CHECK-NEXT:   %9 = gpu.subgroup_mma_elementwise  negatef %8 : (!gpu.mma_matrix<16x16xf32, "COp">) -> !gpu.mma_matrix<16x16xf32, "COp">
// CHECK-NEXT:   %10 = gpu.subgroup_mma_extract_thread_local %9[%thread_id_x] : !gpu.mma_matrix<16x16xf32, "COp"> -> f32
// CHECK-NEXT:   %11 = gpu.subgroup_mma_insert_thread_local %10, %9[%thread_id_x] : f32, !gpu.mma_matrix<16x16xf32, "COp"> -> !gpu.mma_matrix<16x16xf32, "COp">
// CHECK-NEXT:   scf.parallel (%arg4) = (%thread_id_x) to (%thread_id_x) step (%cluster_dim_blocks_z) {
// CHECK-NEXT:     scf.reduce
// CHECK-NEXT:   } {mapping = [#gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0 + 1)>]}
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @threads(%x: f32, %k: i32, %m: memref<32x32xf16>, %part: vector<1xf32>) {
  %a = gpu.thread_id x
  %b = gpu.cluster_dim_blocks z upper_bound 8
  %lane = gpu.lane_id
  %size = gpu.subgroup_size upper_bound 64 : index
  gpu.barrier
  gpu.printf "%f\n", %x : f32
  %sum = gpu.all_reduce add %x uniform {} : (f32) -> f32
  %first = gpu.all_reduce %x {
  ^bb0(%l: f32, %r: f32):
    gpu.yield %l : f32
  } : (f32) -> f32
  %most = gpu.subgroup_reduce maxsi %k cluster(size = 4, stride = 2) : (i32) -> i32
  %moved:2 = gpu.shuffle down %x, %k, %k : f32
  %turned:2 = gpu.rotate %x, 3, 16 : f32
  %told = gpu.subgroup_broadcast %x, specific_lane %k : f32
  %share = gpu.warp_execute_on_lane_0(%lane)[32] args(%part : vector<1xf32>) -> (vector<1xf32>) {
  ^bb0(%whole: vector<32xf32>):
    gpu.yield %whole : vector<32xf32>
  }
  %A = gpu.subgroup_mma_load_matrix %m[%a, %a] {leadDimension = 32 : index} : memref<32x32xf16> -> !gpu.mma_matrix<16x16xf16, "AOp">
  %C = gpu.subgroup_mma_constant_matrix %x : !gpu.mma_matrix<16x16xf32, "COp">
  %D = gpu.subgroup_mma_elementwise negatef %C : (!gpu.mma_matrix<16x16xf32, "COp">) -> !gpu.mma_matrix<16x16xf32, "COp">
  %e = gpu.subgroup_mma_extract_thread_local %D[%a] : !gpu.mma_matrix<16x16xf32, "COp"> -> f32
  %E = gpu.subgroup_mma_insert_thread_local %e, %D[%a] : f32, !gpu.mma_matrix<16x16xf32, "COp"> -> !gpu.mma_matrix<16x16xf32, "COp">
  scf.parallel (%i) = (%a) to (%a) step (%b) {
  } {mapping = [#gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0 + 1)>]}
  return
}

// CHECK:      func.func @sparse(%arg0: index, %arg1: memref<?xindex>, %arg2: memref<?xf64>) {
// CHECK-NEXT:   %0 = gpu.wait async
// CHECK-NEXT:   %spmat, %asyncToken = gpu.create_csr async [%0] %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xindex>, memref<?xindex>, memref<?xf64>
// CHECK-NEXT:   %spMat = gpu.create_2to4_spmat { PRUNE_ONLY} %arg0, %arg0, %arg2 : memref<?xf64>
// CHECK-NEXT:   %dnTensor = gpu.create_dn_tensor  %arg2, %arg0 : index into memref<?xf64>
// CHECK-NEXT:   %bufferSz, %asyncToken_0 = gpu.spmv_buffer_size async [%0] %spmat{ TRANSPOSE}, %dnTensor, %dnTensor into f64
// CHECK-NEXT:   %bufferSzs:2, %asyncToken_1 = gpu.spmm_buffer_size async [%0] %spmat, %dnTensor{ TRANSPOSE}, %dnTensor : index, index into f64
// CHECK-NEXT:   gpu.spmm  %spmat, %dnTensor, %dnTensor, %arg2, %arg2 : memref<?xf64>, memref<?xf64> into f64
// CHECK-NEXT:   gpu.sddmm  %dnTensor, %dnTensor, %spmat, %arg2 : memref<?xf64> into f64
// CHECK-NEXT:   %desc, %asyncToken_2 = gpu.spgemm_create_descr async [%0]
// CHECK-NEXT:   %bufferSzNew, %asyncToken_3 = gpu.spgemm_work_estimation_or_compute async [%0]{ COMPUTE} %spmat, %spmat, %spmat, %desc, %arg0, %arg2 : f32 into memref<?xf64>
// CHECK-NEXT:   gpu.spgemm_copy  %spmat, %spmat, %spmat, %desc : f32
// CHECK-NEXT:   %rows, %cols, %nnz = gpu.spmat_get_size  %spmat
// CHECK-NEXT:   gpu.destroy_sp_mat  %spmat
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @sparse(%n: index, %i: memref<?xindex>, %v: memref<?xf64>) {
  %t = gpu.wait async
  %s, %t1 = gpu.create_csr async [%t] %n, %n, %n, %i, %i, %v : memref<?xindex>, memref<?xindex>, memref<?xf64>
  %p = gpu.create_2to4_spmat {PRUNE_ONLY} %n, %n, %v : memref<?xf64>
  %d = gpu.create_dn_tensor %v, %n : index into memref<?xf64>
  %z, %t2 = gpu.spmv_buffer_size async [%t] %s{TRANSPOSE}, %d, %d into f64
  %zs:3 = gpu.spmm_buffer_size async [%t] %s, %d{TRANSPOSE}, %d : index, index into f64
  gpu.spmm %s, %d, %d, %v, %v : memref<?xf64>, memref<?xf64> into f64
  gpu.sddmm %d, %d, %s, %v : memref<?xf64> into f64
  %g, %t3 = gpu.spgemm_create_descr async [%t]
  %y, %t4 = gpu.spgemm_work_estimation_or_compute async [%t] {COMPUTE} %s, %s, %s, %g, %n, %v : f32 into memref<?xf64>
  gpu.spgemm_copy %s, %s, %s, %g : f32
  %sizes:3 = gpu.spmat_get_size %s
  gpu.destroy_sp_mat %s
  return
}
}
