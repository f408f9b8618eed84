// What later versions of LLVM added is lowered, or is an error.
// RUN: opt %s --split-input-file --verify-diagnostics --convert-gpu-to-spirv | FileCheck %s

// LLVM 22: parse error.
// CHECK-LABEL: spirv.func @shader(
// CHECK-SAME: StorageBuffer>
// CHECK:      spirv.ControlBarrier <Workgroup>, <Workgroup>, <None>
// CHECK-NEXT: spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|UniformMemory>
// CHECK-NEXT: spirv.ControlBarrier <Subgroup>, <Subgroup>, <AcquireRelease|UniformMemory|WorkgroupMemory>
// CHECK:      spirv.BitwiseAnd
// CHECK:      spirv.Select
// CHECK:      spirv.ConvertUToF
gpu.module @shaders {
  gpu.func @shader(%table: memref<4xf32, #gpu.address_space<constant>>, %x: f32, %n: i32) kernel
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
    gpu.barrier memfence []
    gpu.barrier memfence [#gpu.address_space<global>]
    gpu.barrier scope <subgroup>
    %0 = arith.flush_denormals %x : f32
    %1 = arith.uitofp %n nneg : i32 to f32
    gpu.return
  }
}

// -----

// LLVM 22: parse error.
// CHECK-LABEL: spirv.func @kernel(
// CHECK-SAME: UniformConstant>
// CHECK:      %[[GATE:.*]] = spirv.NamedBarrierInitialize %arg1
// CHECK-NEXT: spirv.MemoryNamedBarrier %[[GATE]], <Workgroup>, <AcquireRelease|CrossWorkgroupMemory>
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.1, [Kernel, Addresses, NamedBarrier], []>, #spirv.resource_limits<>>] {
  gpu.func @kernel(%table: memref<4xf32, #gpu.address_space<constant>>, %count: i32) kernel
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    %gate = gpu.initialize_named_barrier %count : i32 -> !gpu.named_barrier
    gpu.barrier named(%gate : !gpu.named_barrier) memfence [#gpu.address_space<global>]
    gpu.return
  }
}

// -----

// LLVM 22: parse error.
gpu.module @no_named_barriers {
  func.func @f(%count: i32) {
    // expected-error @below {{NamedBarrier}}
    %gate = gpu.initialize_named_barrier %count : i32 -> !gpu.named_barrier
    return
  }
}

// -----

// LLVM 22: parse error.
gpu.module @cluster {
  func.func @f() {
    // expected-error @below {{SPIR-V has no clusters}}
    gpu.barrier scope <cluster>
    return
  }
}

// -----

// LLVM 22: parse error.
gpu.module @sum {
  func.func @f(%x: f32) {
    // expected-error @below {{no op of 'spirv' takes its 'roundingmode'}}
    %0 = arith.addf %x, %x upward : f32
    return
  }
}
