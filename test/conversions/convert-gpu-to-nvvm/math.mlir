// RUN: opt %s --convert-gpu-to-nvvm | FileCheck %s

gpu.module @kernels {
  // Each function is declared once, and the type or the flags choose it.
  // CHECK:      llvm.func @__nv_expf(f32) -> f32
  // CHECK-NEXT: llvm.func @__nv_fast_expf(f32) -> f32
  // CHECK-NEXT: llvm.func @__nv_exp(f64) -> f64
  // CHECK-NEXT: llvm.func @by_type
  // CHECK:        %[[WIDE:.*]] = llvm.fpext %arg0 : f16 to f32
  // CHECK:        %[[EXP:.*]] = llvm.call @__nv_expf(%[[WIDE]])
  // CHECK:        llvm.fptrunc %[[EXP]] : f32 to f16
  // CHECK:        llvm.call @__nv_expf(%arg1)
  // CHECK:        llvm.call @__nv_fast_expf(%arg1)
  // CHECK:        llvm.call @__nv_exp(%arg2)
  gpu.func @by_type(%h: f16, %s: f32, %d: f64) -> (f16, f32, f32, f64) {
    %0 = math.exp %h : f16
    %1 = math.exp %s : f32
    %2 = math.exp %s fastmath<afn> : f32
    %3 = math.exp %d fastmath<afn> : f64
    gpu.return %0, %1, %2, %3 : f16, f32, f32, f64
  }

  // CHECK-LABEL:   llvm.func @lanes
  // CHECK-COUNT-4:   llvm.call @__nv_fmodf
  // CHECK-NOT:       llvm.call
  // CHECK:           llvm.return
  gpu.func @lanes(%x: vector<2x2xf32>, %y: vector<2x2xf32>) -> vector<2x2xf32> {
    %0 = arith.remf %x, %y : vector<2x2xf32>
    gpu.return %0 : vector<2x2xf32>
  }

  // CHECK-LABEL: llvm.func @other_results
  // CHECK:         %[[SIN:.*]] = llvm.alloca
  // CHECK:         %[[COS:.*]] = llvm.alloca
  // CHECK:         %[[IS:.*]] = llvm.call @__nv_isnand(%arg0) : (f64) -> i32
  // CHECK:         llvm.icmp "ne" %[[IS]]
  // CHECK:         llvm.call @__nv_sincos(%arg0, %[[SIN]], %[[COS]])
  gpu.func @other_results(%x: f64) -> (i1, f64, f64) {
    %0 = math.isnan %x : f64
    %sin, %cos = math.sincos %x : f64
    gpu.return %0, %sin, %cos : i1, f64, f64
  }

  // LLVM 22: passes the i64 to a function that takes an i32, and refuses the intrinsic.
  // CHECK-LABEL: llvm.func @beyond_llvm
  // CHECK:         math.fpowi
  // CHECK:         llvm.call @__nv_logf
  gpu.func @beyond_llvm(%x: f32, %n: i64) -> f32 {
    %0 = math.fpowi %x, %n : f32, i64
    %1 = llvm.intr.log(%0) : (f32) -> f32
    gpu.return %1 : f32
  }
}
