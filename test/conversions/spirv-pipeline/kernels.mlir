// DEFINE: %{convert} = gpu.module(convert-kernels-to-spirv)
// RUN: opt %s --pass-pipeline='builtin.module(spirv-attach-target{caps=Kernel,Addresses,Int8,Int16,Int64,Float64},%{convert})' \
// RUN:   | FileCheck %s --check-prefixes=CHECK,OPENCL
// RUN: opt %s --pass-pipeline='builtin.module(spirv-attach-target{ver=v1.3 caps=Shader,Int16,Int64,Float64,StorageBuffer16BitAccess},%{convert})' \
// RUN:   | FileCheck %s --check-prefixes=CHECK,VULKAN
// LLVM 22: has no such pass.

// Arguments have the bytes that the host passes, whatever a value of their type becomes.
// CHECK-LABEL: gpu.module @arguments
// OPENCL:        spirv.func @kernel(%{{.*}}: !spirv.ptr<i64, CrossWorkgroup>, %{{.*}}: !spirv.ptr<i16, CrossWorkgroup>
// OPENCL-SAME:     <NoCapture>]}, %{{.*}}: i16, %{{.*}}: i16 {spirv.func_param_attr = [#spirv.function_parameter_attribute<Sext>]})
// VULKAN:        bind(0, 0) {aliased, coherent} : !spirv.ptr<!spirv.struct<(!spirv.array<4 x i64, stride=8> [0])>, StorageBuffer>
// VULKAN-NEXT:   bind(0, 1) {aliased, coherent} : !spirv.ptr<!spirv.struct<(!spirv.array<3 x i16, stride=2> [0])>, StorageBuffer>
// VULKAN-NEXT:   bind(0, 2) : !spirv.ptr<!spirv.struct<(i16 [0])>, StorageBuffer>
// OPENCL:        spirv.ControlBarrier {{.*}}WorkgroupMemory|CrossWorkgroupMemory
// VULKAN:        spirv.ControlBarrier {{.*}}UniformMemory|WorkgroupMemory
gpu.module @arguments {
  gpu.func @kernel(%places: memref<4xindex>, %halves: memref<3xbf16> {llvm.nocapture}, %half: f16, %short: i16 {llvm.signext})
      kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
    gpu.barrier
    gpu.return
  }
}

// A product is exchanged by its bits, for which a shader keeps the floats in integers.
// CHECK-LABEL: gpu.module @atomics
// VULKAN:        !spirv.array<1 x i32, stride=4>
// OPENCL:        spirv.Bitcast {{.*}} to !spirv.ptr<i32, CrossWorkgroup>
// CHECK:         spirv.mlir.loop
// CHECK:           spirv.FMul
// OPENCL:          spirv.AtomicCompareExchange <Device> <AcquireRelease|CrossWorkgroupMemory>
// VULKAN:          spirv.AtomicCompareExchange <Device> <None>
gpu.module @atomics {
  gpu.func @kernel(%total: memref<f32>, %x: f32) kernel
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
    %old = memref.atomic_rmw mulf %x, %total[] : (f32, memref<f32>) -> f32
    gpu.return
  }
}

// CHECK-LABEL: gpu.module @exact
// OPENCL:        spirv.GlobalVariable @table {{.*}}dense<[1.000000e+00, 2.000000e+00]>{{.*}} UniformConstant>
// VULKAN:        spirv.GlobalVariable @table {{.*}}dense<[1.000000e+00, 2.000000e+00]>{{.*}} Private>
// OPENCL:        spirv.ExecutionMode @kernel "ContractionOff"
// VULKAN:        spirv.FMul {{.*}} {no_contraction}
// VULKAN-NEXT:   spirv.FAdd %{{[0-9]+}}, %{{[0-9]+}} : f32
// CHECK:         spirv.BitwiseAnd
// CHECK:         spirv.FOrdEqual
// OPENCL:        spirv.CL.log1p
gpu.module @exact {
  gpu.func @kernel(%out: memref<f32>, %i: index) kernel
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
    %table = memref.get_global @table : memref<2xf32>
    %x = memref.load %table[%i] : memref<2xf32>
    %square = arith.mulf %x, %x : f32
    %sum = arith.addf %square, %x fastmath<contract> : f32
    %greater = arith.maximumf %sum, %x : f32
    %logarithm = math.log1p %greater : f32
    memref.store %logarithm, %out[] : memref<f32>
    gpu.return
  }
  memref.global constant @table : memref<2xf32> = dense<[1.0, 2.0]>
}
