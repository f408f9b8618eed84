// A kernel and its launches agree on how each memref is passed.
// LLVM 22: has no such pass.
// RUN: opt %s --spirv-attach-target=caps=Kernel --spirv-derive-kernel-abi | FileCheck %s --check-prefix=OPENCL
// RUN: opt %s --spirv-attach-target=caps=Shader --spirv-derive-kernel-abi | FileCheck %s --check-prefix=VULKAN

// The fields of a descriptor stand in its place, and its attributes go to the aligned pointer.
// OPENCL:      gpu.func @fill(%{{.*}}: memref<?xf32>, %[[DATA:arg1]]: memref<?xf32> {llvm.noalias}, %arg2: index, %[[ROWS:arg3]]: index,
// OPENCL-SAME:   %arg4: index, %arg5: index, %arg6: index, %arg7: memref<4xf32>) workgroup(%arg8 : memref<4xf32, 3>)
// OPENCL-SAME:   workgroup_size = [16, 1, 1]
// OPENCL:        memref.reinterpret_cast %[[DATA]] to offset: [0], sizes: [%[[ROWS]], 8], strides: [8, 1]
// OPENCL:      %{{.*}}, %[[OFFSET:.*]], %[[SIZES:.*]]:2, %[[STRIDES:.*]]:2 = memref.extract_strided_metadata
// OPENCL:      gpu.launch_func {{.*}} %[[OFFSET]] : index, %[[SIZES]]#0 : index, %[[SIZES]]#1 : index, %[[STRIDES]]#0 : index,
// OPENCL-SAME:   %[[STRIDES]]#1 : index, %arg1 : memref<4xf32>)

// Each argument keeps its number, and what is dynamic follows.
// VULKAN: gpu.func @fill(%[[DATA:arg0]]: memref<?xf32> {llvm.noalias}, %arg1: memref<4xf32>, %[[ROWS:arg2]]: index) workgroup(
// VULKAN:   memref.reinterpret_cast %[[DATA]] to offset: [0], sizes: [%[[ROWS]], 8], strides: [8, 1]
// VULKAN: gpu.launch_func {{.*}} args(%{{.*}} : memref<?xf32>, %arg1 : memref<4xf32>, %{{.*}}#0 : index)
module attributes {gpu.container_module} {
  gpu.module @device {
    gpu.func @fill(%rows: memref<?x8xf32> {llvm.noalias}, %values: memref<4xf32>) workgroup(%tile: memref<4xf32, 3>) kernel {
      %i = gpu.thread_id x
      %value = memref.load %values[%i] : memref<4xf32>
      memref.store %value, %rows[%i, %i] : memref<?x8xf32>
      memref.store %value, %tile[%i] : memref<4xf32, 3>
      gpu.return
    }
  }
  func.func @host(%rows: memref<?x8xf32>, %values: memref<4xf32>) {
    %c1 = arith.constant 1 : index
    %c16 = arith.constant 16 : index
    gpu.launch_func @device::@fill blocks in (%c1, %c1, %c1) threads in (%c16, %c1, %c1)
        args(%rows : memref<?x8xf32>, %values : memref<4xf32>)
    return
  }
}
