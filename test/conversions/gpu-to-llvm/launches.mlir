// RUN: opt %s --gpu-to-llvm --split-input-file --verify-diagnostics | FileCheck %s
// RUN: opt %s --gpu-to-llvm='use-bare-pointers-for-kernels intersperse-sizes-for-kernels' --split-input-file --verify-diagnostics \
// RUN:   | FileCheck %s --check-prefix=SIZES

// LLVM 22: cannot read `cooperative`.
// CHECK: %[[STREAM:.*]] = llvm.call @mgpuStreamCreate()
// CHECK: gpu.launch_func <%[[STREAM]] : !llvm.ptr> @kernels::@kernel {{.*}} : i64 cooperative
// CHECK-SAME: args(%{{[0-9]+}} : !llvm.ptr, %{{[0-9]+}} : !llvm.ptr, %{{[0-9]+}} : i64, %{{[0-9]+}} : i64, %{{[0-9]+}} : i64)
// CHECK: llvm.call @mgpuStreamSynchronize(%[[STREAM]])
// SIZES: %[[BYTES:.*]] = llvm.mlir.constant(12 : index)
// SIZES: args(%{{[0-9]+}} : !llvm.ptr, %[[BYTES]] : i64)
module attributes {gpu.container_module} {
  gpu.binary @kernels [#gpu.object<#nvvm.target, "">]
  func.func @launch(%n: index, %a: memref<3xf32>) {
    %done = gpu.launch_func async @kernels::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n) cooperative args(%a : memref<3xf32>)
    gpu.wait [%done]
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.binary @kernels [#gpu.object<#nvvm.target, "">]
  func.func @two_tokens(%n: index, %a: !gpu.async.token, %b: !gpu.async.token) {
    // expected-error @below {{failed to legalize operation 'gpu.launch_func'}}
    %done = gpu.launch_func async [%a, %b] @kernels::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}
