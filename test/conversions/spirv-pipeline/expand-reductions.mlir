// DEFINE: %{expand} = gpu.module(gpu-expand-reductions)
// RUN: opt %s --pass-pipeline='builtin.module(spirv-attach-target{caps=Kernel},%{expand})' | FileCheck %s --check-prefixes=CHECK,OPENCL
// RUN: opt %s --pass-pipeline='builtin.module(spirv-attach-target{caps=Shader},%{expand})' | FileCheck %s --check-prefixes=CHECK,VULKAN
// LLVM 22: has no such pass.

gpu.module @device {
  // Three threads take two rounds, and a last barrier keeps the result until all have read it.
  // CHECK-LABEL:   gpu.func @block(
  // CHECK:           memref.alloc() : memref<3xf32, #gpu.address_space<workgroup>>
  // CHECK-COUNT-2:   arith.mulf
  // CHECK:           gpu.barrier
  // CHECK:           %[[TOTAL:.*]] = memref.load
  // CHECK-NEXT:      gpu.barrier
  // CHECK-NEXT:      memref.store %[[TOTAL]]
  gpu.func @block(%x: f32, %out: memref<f32>) kernel
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [3, 1, 1]>} {
    %total = gpu.all_reduce mul %x {} : (f32) -> f32
    memref.store %total, %out[] : memref<f32>
    gpu.return
  }

  // For OpenCL, one that all threads surely reach is uniform.
  // CHECK-LABEL: gpu.func @subgroup(
  // CHECK:         arith.extsi {{.*}} : i8 to i32
  // OPENCL-NEXT:   gpu.subgroup_reduce minsi %{{.*}} uniform : (i32)
  // VULKAN-NEXT:   gpu.subgroup_reduce minsi %{{[0-9]+}} : (i32)
  // OPENCL:        gpu.shuffle xor
  // VULKAN:        gpu.subgroup_reduce or
  // CHECK:         scf.for
  // CHECK-NEXT:      gpu.subgroup_reduce add %{{arg[0-9]+}} : (i32)
  gpu.func @subgroup(%byte: i8, %word: i32, %n: index) kernel {
    %least = gpu.subgroup_reduce minsi %byte : (i8) -> i8
    %any = gpu.subgroup_reduce or %word : (i32) -> i32
    %own = gpu.thread_id x
    scf.for %i = %own to %n step %n {
      %sum = gpu.subgroup_reduce add %word : (i32) -> i32
    }
    gpu.return
  }
}
