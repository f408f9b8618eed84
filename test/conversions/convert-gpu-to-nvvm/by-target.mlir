// With `dynamic`, convert-to-llvm follows the one target of a module.
// RUN: opt %s --pass-pipeline='builtin.module(gpu.module(convert-to-llvm{dynamic=true}))' | FileCheck %s

// CHECK-LABEL: llvm.func @lowered
// CHECK:         nvvm.read.ptx.sreg.tid.x
// CHECK:         llvm.call @__nv_expf
gpu.module @for_nvvm [#nvvm.target] {
  gpu.func @lowered(%x: f32) -> (index, f32) {
    %thread = gpu.thread_id x
    %y = math.exp %x : f32
    gpu.return %thread, %y : index, f32
  }
}

// CHECK-LABEL: gpu.func @left
gpu.module @for_two [#nvvm.target, #nvvm.target<O = 1>] {
  gpu.func @left() {
    gpu.return
  }
}
