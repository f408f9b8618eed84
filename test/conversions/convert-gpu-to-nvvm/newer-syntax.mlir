// What later versions of LLVM added is lowered, or is an error.
// RUN: opt %s --split-input-file --verify-diagnostics --convert-gpu-to-nvvm | FileCheck %s

// LLVM 22: parse error.
gpu.module @kernels {
  // CHECK-LABEL: llvm.func @scopes(%arg0: !llvm.ptr<4>
  // CHECK:      nvvm.barrier0
  // CHECK-NEXT: %[[ALL:.*]] = llvm.mlir.constant(-1 : i32)
  // CHECK-NEXT: nvvm.bar.warp.sync %[[ALL]]
  // CHECK-NEXT: nvvm.cluster.arrive
  // CHECK-NEXT: nvvm.cluster.wait
  gpu.func @scopes(%table: memref<f32, #gpu.address_space<constant>>) {
    gpu.barrier memfence [#gpu.address_space<global>]
    gpu.barrier scope <subgroup>
    gpu.barrier scope <cluster>
    gpu.return
  }

  // Each has a number of its own, and counts threads.
  // CHECK-LABEL: llvm.func @named
  // CHECK:      llvm.mlir.constant(1 : i32)
  // CHECK-NEXT: %[[WARP:.*]] = llvm.mlir.constant(32 : i32)
  // CHECK-NEXT: llvm.mul %arg0, %[[WARP]]
  // CHECK:      llvm.mlir.constant(2 : i32)
  // CHECK:      %[[NUMBER:.*]] = llvm.extractvalue %{{.*}}[0]
  // CHECK-NEXT: %[[THREADS:.*]] = llvm.extractvalue %{{.*}}[1]
  // CHECK-NEXT: nvvm.barrier id = %[[NUMBER]] number_of_threads = %[[THREADS]]
  gpu.func @named(%warps: i32) {
    %full = gpu.initialize_named_barrier %warps : i32 -> !gpu.named_barrier
    %empty = gpu.initialize_named_barrier %warps : i32 -> !gpu.named_barrier
    gpu.barrier named(%full : !gpu.named_barrier)
    gpu.barrier named(%empty : !gpu.named_barrier)
    gpu.return
  }

  // CHECK-LABEL: llvm.func @rounded
  // CHECK-NEXT: llvm.call @__nv_fadd_ru(
  // CHECK-NEXT: llvm.call @__nv_ddiv_rz(
  // CHECK-NEXT: llvm.call @__nv_fmaf_rd(
  // CHECK-NEXT: llvm.fadd
  gpu.func @rounded(%x: f32, %y: f64) -> (f32, f64, f32, f32) {
    %0 = arith.addf %x, %x upward : f32
    %1 = arith.divf %y, %y toward_zero : f64
    %2 = math.fma %x, %x, %x downward : f32
    %3 = arith.addf %x, %x : f32
    gpu.return %0, %1, %2, %3 : f32, f64, f32, f32
  }
}

// -----

// LLVM 22: parse error.
gpu.module @halves {
  gpu.func @f(%x: f16) -> f16 {
    // expected-error @below {{libdevice has no function for its rounding mode and type}}
    %0 = math.fma %x, %x, %x upward : f16
    gpu.return %0 : f16
  }
}
