// RUN: opt %s --mlir-to-llvmir | FileCheck %s

module attributes {gpu.container_module} {
  // CHECK: %0 = type { ptr, i32 }
  // CHECK: @a_binary = internal constant [4 x i8] c"ptx\00", align 8
  gpu.binary @a <#gpu.select_object<1>> [#gpu.object<#nvvm.target, "other">, #gpu.object<#nvvm.target, properties = {O = 3 : i32}, assembly = "ptx">]
  // CHECK: @a_b_binary = internal constant [3 x i8] c"bin", align 8
  gpu.binary @a_b [#gpu.object<#nvvm.target, "bin">]
  // CHECK: @llvm.global_ctors = {{.*}} { i32 123, ptr @a_load, ptr null }
  // LLVM 22: uses the first name for both kernels.
  // CHECK: @a_b_k_name = private unnamed_addr constant [4 x i8] c"b_k\00"
  // CHECK: @[[SECOND:.*]] = private unnamed_addr constant [2 x i8] c"k\00"

  // CHECK-LABEL: define void @plain(
  // CHECK-NEXT: %4 = alloca %0, align 8
  // CHECK-NEXT: %5 = alloca ptr, i64 2, align 8
  // CHECK:      %11 = call ptr @mgpuModuleGetFunction(ptr %10, ptr @a_b_k_name)
  // CHECK-NEXT: %12 = call ptr @mgpuStreamCreate()
  // CHECK-NEXT: call void @mgpuLaunchKernel(ptr %11, i64 %0, i64 %0, i64 %0, i64 %0, i64 %0, i64 %0, i32 %2, ptr %12, ptr %5, ptr null, i64 2)
  // CHECK-NEXT: call void @mgpuStreamSynchronize(ptr %12)
  // CHECK-NEXT: call void @mgpuStreamDestroy(ptr %12)
  llvm.func @plain(%n: i64, %p: !llvm.ptr, %bytes: i32) {
    gpu.launch_func @a::@b_k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 dynamic_shared_memory_size %bytes
        args(%p : !llvm.ptr, %bytes : i32)
    llvm.return
  }

  // LLVM 22: fails on sizes of 32 bits, and has no cooperative launch.
  // CHECK-LABEL: define void @on_stream(
  // CHECK:      @mgpuModuleGetFunction(ptr %{{[0-9]+}}, ptr @[[SECOND]])
  // CHECK-NEXT: @mgpuLaunchClusterKernel(ptr %{{[0-9]+}}, i64 2, i64 1, i64 1, i64 4, i64 1, i64 1, i64 1, i64 1, i64 1, i32 0, ptr %0, ptr %3, ptr null)
  // CHECK-NOT:  mgpuStream
  // CHECK:      @mgpuLaunchKernelCooperative(ptr %{{[0-9]+}}, i64 4, i64 1, i64 1, i64 0, i64 0, i64 0, i64 2, i64 1, i64 1, i32 0, ptr %0, ptr %{{[0-9]+}}, ptr null)
  // CHECK-NEXT: ret void
  llvm.func @on_stream(%stream: !llvm.ptr) {
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.constant(2 : i32) : i32
    %4 = llvm.mlir.constant(4 : i32) : i32
    gpu.launch_func <%stream : !llvm.ptr> @a_b::@k clusters in (%2, %1, %1) blocks in (%4, %1, %1) threads in (%1, %1, %1) : i32
    gpu.launch_func <%stream : !llvm.ptr> @a_b::@k blocks in (%4, %1, %1) threads in (%2, %1, %1) : i32 cooperative
    llvm.return
  }

  // CHECK-LABEL: define internal void @a_load()
  // CHECK: call ptr @mgpuModuleLoadJIT(ptr @a_binary, i32 3)
  // CHECK-LABEL: define internal void @a_b_load()
  // CHECK: call ptr @mgpuModuleLoad(ptr @a_b_binary, i64 3)
}
