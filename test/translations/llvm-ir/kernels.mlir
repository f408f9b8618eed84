// RUN: opt %s --no-implicit-module --mlir-to-llvmir | FileCheck %s

// CHECK:      define ptx_kernel void @kernel(ptr byval(i32) "nvvm.grid_constant" %0) #0 {
// CHECK-NEXT:   call range(i32 0, 64) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
// CHECK:      declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
// CHECK:      attributes #0 = { "nvvm.maxntid"="64,1,1" }
gpu.module @device {
  llvm.func @kernel(%p: !llvm.ptr {llvm.byval = i32, nvvm.grid_constant})
      attributes {gpu.kernel, nvvm.kernel, nvvm.maxntid = array<i32: 64, 1, 1>} {
    %x = nvvm.read.ptx.sreg.tid.x range <i32, 0, 64> : i32
    llvm.return
  }
}
