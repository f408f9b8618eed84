// RUN: opt %s --split-input-file | FileCheck %s
// RUN: opt %s --split-input-file --mlir-print-op-generic | opt --split-input-file | FileCheck %s

// Registers, barriers and copies. A pointer of one address space drops its prefix.
// CHECK: llvm.func @kernel(%arg0: i32, %arg1: !llvm.ptr<3>, %arg2: !llvm.ptr<1>, %arg3: i64) attributes {nvvm.kernel} {
// CHECK: %0 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 128> : i32
// CHECK: %1 = nvvm.barrier #nvvm.reduction<popc> %0 -> i32
// CHECK: %2 = nvvm.shfl.sync bfly %arg0, %0, %arg0, %arg0 {return_value_and_is_valid} : i32 -> !llvm.struct<(i32, i1)>
// CHECK: nvvm.cp.async.bulk.global.shared.cta %arg2, %arg1, %arg0 l2_cache_hint = %arg3 : <1>, <3>
// CHECK: nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cta>}
// CHECK: nvvm.prefetch level = L2, evict_priority = evict_last, %arg2 : !llvm.ptr<1>
// CHECK: llvm.return
llvm.func @kernel(%n: i32, %shared: !llvm.ptr<3>, %global: !llvm.ptr<1>, %hint: i64) attributes {nvvm.kernel} {
  %0 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 128> : i32
  %1 = nvvm.barrier #nvvm.reduction<popc> %0 -> i32
  %2 = nvvm.shfl.sync bfly %n, %0, %n, %n {return_value_and_is_valid} : i32 -> !llvm.struct<(i32, i1)>
  nvvm.cp.async.bulk.global.shared.cta %global, %shared, %n l2_cache_hint = %hint : !llvm.ptr<1>, !llvm.ptr<3>
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cta>}
  nvvm.prefetch level = L2, evict_priority = evict_last, %global : !llvm.ptr<1>
  llvm.return
}

// -----

// An element type is written only where the registers do not imply it.
// CHECK: llvm.func @multiply(%arg0: vector<2xf16>, %arg1: i32, %arg2: f32, %arg3: i64, %arg4: !llvm.struct<(f32, f32, f32, f32)>) {
// CHECK: %0 = nvvm.mma.sync A[%arg0, %arg0] B[%arg0] C[%arg0, %arg0] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
// CHECK: %1 = nvvm.mma.sp.sync A[%arg1, %arg1] B[%arg1, %arg1] C[%arg2, %arg2, %arg2, %arg2] sparseMetadata[%arg1] selector[%arg1] {multiplicandAPtxType = #nvvm.mma_type<tf32>, multiplicandBPtxType = #nvvm.mma_type<tf32>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
// CHECK: %2 = nvvm.wgmma.mma_async %arg3, %arg3, %arg4, <m = 64, n = 8, k = 16>, D[<f32>, <zero>], A[<f16>, <neg>, <row>], B[<f16>, <one>, <col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
// CHECK: llvm.return
llvm.func @multiply(%h: vector<2xf16>, %i: i32, %f: f32, %d: i64, %sum: !llvm.struct<(f32, f32, f32, f32)>) {
  %0 = nvvm.mma.sync A[%h, %h] B[%h] C[%h, %h] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
    multiplicandAPtxType = #nvvm.mma_type<f16>, shape = #nvvm.shape<m = 16, n = 8, k = 8>}
    : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  %1 = nvvm.mma.sp.sync A[%i, %i] B[%i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%i]
    {multiplicandAPtxType = #nvvm.mma_type<tf32>, multiplicandBPtxType = #nvvm.mma_type<tf32>,
    shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  %2 = nvvm.wgmma.mma_async %d, %d, %sum, #nvvm.shape<m = 64, n = 8, k = 16>, D[<f32>, <zero>], A[<f16>, <neg>, <row>],
    B[<f16>, <one>, <col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

// A target leaves out its defaults.
// CHECK: gpu.module @targets [#nvvm.target, #nvvm.target<O = 3, chip = "sm_90a">] {
gpu.module @targets [#nvvm.target<O = 2>, #nvvm.target<chip = "sm_90a", O = 3>] {}
