// RUN: opt %s --convert-gpu-to-nvvm='use-bare-ptr-memref-call-conv has-redux' | FileCheck %s
// CHECK: llvm.func @sum(%arg0: !llvm.ptr {llvm.noalias}, %arg1: i32)
// CHECK: %[[SUM:.*]] = nvvm.redux.sync add %arg1
// CHECK: llvm.mul %[[SUM]], %arg1

// RUN: opt %s --convert-gpu-to-nvvm='use-bare-ptr-memref-call-conv has-redux allowed-dialects=memref' | FileCheck %s --check-prefix=SOME
// SOME: arith.muli
// SOME: llvm.store

// RUN: not opt %s --convert-gpu-to-nvvm=use-bare-ptr-memref-call-conv 2>&1 | FileCheck %s --check-prefix=NO-REDUX
// NO-REDUX: failed to legalize operation 'gpu.subgroup_reduce'

// RUN: not opt %s --convert-gpu-to-nvvm=allowed-dialects=tensor 2>&1 | FileCheck %s --check-prefix=NO-LOWERING
// NO-LOWERING: dialect does not implement ConvertToLLVMPatternInterface: tensor
gpu.module @kernels {
  gpu.func @sum(%out: memref<i32> {llvm.noalias}, %x: i32) kernel {
    %sum = gpu.subgroup_reduce add %x uniform : (i32) -> i32
    %product = arith.muli %sum, %x : i32
    memref.store %product, %out[] : memref<i32>
    gpu.return
  }
}
