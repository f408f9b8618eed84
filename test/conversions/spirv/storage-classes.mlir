// RUN: opt %s --split-input-file --verify-diagnostics --map-memref-spirv-storage-class | FileCheck %s
// RUN: opt %s --split-input-file --verify-diagnostics --map-memref-spirv-storage-class=client-api=opencl \
// RUN:   | FileCheck %s --check-prefix=OPENCL

// CHECK:  @spaces(memref<f32, #spirv.storage_class<StorageBuffer>>) -> memref<*xf32, #spirv.storage_class<Uniform>>
// CHECK-SAME: nested = [memref<f32, #spirv.storage_class<Workgroup>>]
// OPENCL: @spaces(memref<f32, #spirv.storage_class<CrossWorkgroup>>) -> memref<*xf32, #spirv.storage_class<UniformConstant>>
func.func private @spaces(memref<f32>) -> memref<*xf32, 4> attributes {nested = [memref<f32, 3>]}

// -----

// LLVM 22: knows no class for the address spaces of `gpu`.
// CHECK: @named(memref<f32, #spirv.storage_class<Function>>)
func.func private @named(memref<f32, #gpu.address_space<private>>)

// -----

// expected-error @below {{failed to legalize memory space}}
func.func private @unknown(memref<f32, 99>)
