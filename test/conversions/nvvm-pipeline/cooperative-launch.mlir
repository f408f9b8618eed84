// A cooperative launch is still one when it reaches the runtime.
// LLVM 22: cannot read the keyword, and drops the flag from the generic form.
// REQUIRES: llvm
// RUN: opt %s --gpu-lower-to-nvvm-pipeline='cubin-chip=sm_90 cubin-features=+ptx80 cubin-format=isa' --mlir-to-llvmir | FileCheck %s

// CHECK-LABEL: define void @clear(
// CHECK: call void @mgpuLaunchKernelCooperative(ptr %{{.*}}, i64 4, i64 1, i64 1, i64 0, i64 0, i64 0, i64 32, i64 1, i64 1, i32 0,
func.func @clear(%a: memref<32xi32>, %x: i32) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c32 = arith.constant 32 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c4, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) cooperative {
    memref.store %x, %a[%tx] : memref<32xi32>
    gpu.terminator
  }
  return
}
