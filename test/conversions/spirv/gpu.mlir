// RUN: opt %s --split-input-file --verify-diagnostics --convert-gpu-to-spirv=use-64bit-index | FileCheck %s

// A shader stands before its module, and binds its arguments in order. Its ids are 32 bits wide.
// CHECK-LABEL: spirv.module @__spv__shader Logical GLSL450
// CHECK:   spirv.GlobalVariable @__builtin__LocalInvocationId__ built_in("LocalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
// CHECK:   spirv.func @ids(
// CHECK-SAME: #spirv.interface_var_abi<(0, 0), StorageBuffer>
// CHECK-SAME: #spirv.interface_var_abi<(0, 1)>
// CHECK:     spirv.UConvert {{.*}} : i32 to i64
// CHECK:     spirv.Constant 8 : i64
// CHECK:     spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>
// CHECK:     spirv.GroupNonUniformShuffleXor <Subgroup>
// CHECK:     spirv.GroupNonUniformFAdd <Subgroup> <Reduce>
// CHECK: gpu.module @shader
gpu.module @shader [#spirv.target_env<#spirv.vce<v1.3, [Shader, Int64, GroupNonUniformShuffle, GroupNonUniformArithmetic], []>, #spirv.resource_limits<>>] {
  gpu.func @ids(%x: f32, %out: memref<8xf32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
    %i = gpu.thread_id x
    %n = gpu.block_dim x
    gpu.barrier
    %c1 = arith.constant 1 : i32
    %c32 = arith.constant 32 : i32
    %y, %valid = gpu.shuffle xor %x, %c1, %c32 : f32
    %sum = gpu.subgroup_reduce add %y : (f32) -> f32
    memref.store %sum, %out[%i] : memref<8xf32>
    gpu.return
  }
}

// -----

// A kernel stands inside its module, and leaves an empty function for launches to name.
// CHECK-LABEL: gpu.module @kernel
// CHECK-NEXT:  spirv.module @__spv__kernel Physical64 OpenCL
// CHECK:         spirv.SpecConstant @printfMsg0_sc0 = 37 : i8
// CHECK:         spirv.func @print(%arg0: i32, %arg1: !spirv.ptr<f32, CrossWorkgroup>)
// CHECK:           spirv.CL.printf %{{.*}} %arg0
// CHECK:       func.func @print(%arg0: i32, %arg1: memref<?xf32>) attributes {gpu.kernel}
gpu.module @kernel [#spirv.target_env<#spirv.vce<v1.0, [Kernel, Addresses, Int8, Int64], []>, #spirv.resource_limits<>>] {
  gpu.func @print(%n: i32, %data: memref<?xf32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
    gpu.printf "%d", %n : i32
    gpu.return
  }
}

// -----

// CHECK-LABEL: spirv.func @matrices(
// CHECK:   spirv.KHR.CooperativeMatrixLoad %{{.*}}, <ColumnMajor>
// CHECK:   spirv.MatrixTimesScalar %{{.*}}, %arg1
// CHECK:   spirv.KHR.CooperativeMatrixStore %{{.*}}, <RowMajor>
!tile = !gpu.mma_matrix<8x8xf32, "COp">
gpu.module @tiles [#spirv.target_env<#spirv.vce<v1.6, [Shader, Int64, CooperativeMatrixKHR], [SPV_KHR_cooperative_matrix]>, #spirv.resource_limits<>>] {
  gpu.func @matrices(%m: memref<8x8xf32>, %x: f32, %i: index) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
    %a = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 8 : index, transpose} : memref<8x8xf32> -> !tile
    %b = gpu.subgroup_mma_constant_matrix %x : !tile
    %c = gpu.subgroup_mma_elementwise mulf %a, %b : (!tile, !tile) -> !tile
    gpu.subgroup_mma_store_matrix %c, %m[%i, %i] {leadDimension = 8 : index} : !tile, memref<8x8xf32>
    gpu.return
  }
}

// -----

gpu.module @lacking [#spirv.target_env<#spirv.vce<v1.0, [Kernel, Addresses, Int8, Int64], []>, #spirv.resource_limits<>>] {
  gpu.func @sum(%x: f32) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
    // expected-error @below {{'spirv.GroupNonUniformFAdd' needs SPIR-V 1.3, which the target lacks}}
    %sum = gpu.subgroup_reduce add %x : (f32) -> f32
    gpu.return
  }
}

// -----

gpu.module @unmarked {
  // expected-remark @below {{missing 'spirv.entry_point_abi' attribute}}
  // expected-error @below {{failed to legalize operation 'gpu.func'}}
  gpu.func @empty() kernel {
    gpu.return
  }
}
