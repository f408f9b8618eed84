module {
  func.func @f(%arg0: !llvm.ptr, %arg1: i32, %arg2: f64, %arg3: f64, %arg4: f64, %arg5: f64, %arg6: vector<2xf16>, %arg7: vector<2xf16>, %arg8: vector<2xf16>, %arg9: f32, %arg10: f32, %arg11: f32, %arg12: f32, %arg13: vector<2xf16>, %arg14: i32, %arg15: i32, %arg16: i32, %arg17: i32, %arg18: i32, %arg19: i32, %arg20: i16, %arg21: i16, %arg22: i32, %arg23: i16, %arg24: i16) {
    %0 = nvvm.wmma.load %arg0, %arg1 {eltype = #nvvm.mma_type<f64>, frag = #nvvm.mma_frag<c>, k = 4 : i32, layout = #nvvm.mma_layout<row>, m = 8 : i32, n = 8 : i32} : (!llvm.ptr) -> !llvm.struct<(f64, f64)>
    nvvm.wmma.store %arg0, %arg1, %arg2, %arg3 {eltype = #nvvm.mma_type<f64>, k = 4 : i32, layout = #nvvm.mma_layout<row>, m = 8 : i32, n = 8 : i32} : !llvm.ptr, f64, f64
    %1 = nvvm.wmma.mma %arg2, %arg3, %arg4, %arg5 {eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>, k = 4 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, m = 8 : i32, n = 8 : i32} : (f64, f64, f64, f64) -> !llvm.struct<(f64, f64)>
    %2 = nvvm.mma.sync A[%arg6, %arg7]  B[%arg8]  C[%arg9, %arg10, %arg11, %arg12]  {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
    %3 = nvvm.mma.sp.sync A[%arg6, %arg7] B[%arg8, %arg13] C[%arg9, %arg10, %arg11, %arg12] sparseMetadata[%arg1] selector[%arg14] {shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
    %4 = nvvm.mma.block_scale A[%arg1, %arg14, %arg15, %arg16] B[%arg17, %arg18] C[%arg9, %arg10, %arg11, %arg12] scaleA[%arg19, %arg20, %arg21] scaleB[%arg22, %arg23, %arg24] {blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x2>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
    %5 = nvvm.mma.sp.block_scale A[%arg1, %arg14, %arg15, %arg16] B[%arg17, %arg18, %arg19, %arg22] C[%arg9, %arg10, %arg11, %arg12] sparseMetadata[%arg1] selector[%arg14] scaleA[%arg19, %arg20, %arg21] scaleB[%arg22, %arg23, %arg24] {blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, orderedMetadata, scaleVecSize = #nvvm.scale_vec_size<x2>, shape = #nvvm.shape<m = 16, n = 8, k = 128>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
    return
  }
}

// -----
module {
  func.func private @target() attributes {target = #nvvm.target<O = 1, triple = "nvptx-nvidia-cuda", chip = "sm_90", features = "+ptx80", flags = {fast}, link = ["a.bc"], verifyTarget = false>}
}

// -----
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr<1>) {
    nvvm.pmevent id = 3
    nvvm.prefetch level =  L1 uniform, %arg0 : !llvm.ptr
    nvvm.prefetch level =  L2, evict_priority =  evict_normal, %arg1 : !llvm.ptr<1>
    return
  }
}

// -----
module {
  func.func @f() {
    %0 = nvvm.read.ptx.sreg.tid.x : i32
    %1 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 64> : i32
    %2 = nvvm.read.ptx.sreg.tid.y : i32
    %3 = nvvm.read.ptx.sreg.tid.y range <i32, 0, 64> : i32
    %4 = nvvm.read.ptx.sreg.tid.z : i32
    %5 = nvvm.read.ptx.sreg.tid.z range <i32, 0, 64> : i32
    %6 = nvvm.read.ptx.sreg.ntid.x : i32
    %7 = nvvm.read.ptx.sreg.ntid.x range <i32, 0, 64> : i32
    %8 = nvvm.read.ptx.sreg.ntid.y : i32
    %9 = nvvm.read.ptx.sreg.ntid.y range <i32, 0, 64> : i32
    %10 = nvvm.read.ptx.sreg.ntid.z : i32
    %11 = nvvm.read.ptx.sreg.ntid.z range <i32, 0, 64> : i32
    %12 = nvvm.read.ptx.sreg.ctaid.x : i32
    %13 = nvvm.read.ptx.sreg.ctaid.x range <i32, 0, 64> : i32
    %14 = nvvm.read.ptx.sreg.ctaid.y : i32
    %15 = nvvm.read.ptx.sreg.ctaid.y range <i32, 0, 64> : i32
    %16 = nvvm.read.ptx.sreg.ctaid.z : i32
    %17 = nvvm.read.ptx.sreg.ctaid.z range <i32, 0, 64> : i32
    %18 = nvvm.read.ptx.sreg.nctaid.x : i32
    %19 = nvvm.read.ptx.sreg.nctaid.x range <i32, 0, 64> : i32
    %20 = nvvm.read.ptx.sreg.nctaid.y : i32
    %21 = nvvm.read.ptx.sreg.nctaid.y range <i32, 0, 64> : i32
    %22 = nvvm.read.ptx.sreg.nctaid.z : i32
    %23 = nvvm.read.ptx.sreg.nctaid.z range <i32, 0, 64> : i32
    %24 = nvvm.read.ptx.sreg.laneid : i32
    %25 = nvvm.read.ptx.sreg.laneid range <i32, 0, 64> : i32
    %26 = nvvm.read.ptx.sreg.warpid : i32
    %27 = nvvm.read.ptx.sreg.warpid range <i32, 0, 64> : i32
    %28 = nvvm.read.ptx.sreg.nwarpid : i32
    %29 = nvvm.read.ptx.sreg.nwarpid range <i32, 0, 64> : i32
    return
  }
}

// -----
module {
  func.func @f() {
    %0 = nvvm.read.ptx.sreg.warpsize : i32
    %1 = nvvm.read.ptx.sreg.warpsize range <i32, 0, 64> : i32
    %2 = nvvm.read.ptx.sreg.smid : i32
    %3 = nvvm.read.ptx.sreg.smid range <i32, 0, 64> : i32
    %4 = nvvm.read.ptx.sreg.nsmid : i32
    %5 = nvvm.read.ptx.sreg.nsmid range <i32, 0, 64> : i32
    %6 = nvvm.read.ptx.sreg.gridid : i32
    %7 = nvvm.read.ptx.sreg.gridid range <i32, 0, 64> : i32
    %8 = nvvm.read.ptx.sreg.nclusterid.x : i32
    %9 = nvvm.read.ptx.sreg.nclusterid.x range <i32, 0, 64> : i32
    %10 = nvvm.read.ptx.sreg.nclusterid.y : i32
    %11 = nvvm.read.ptx.sreg.nclusterid.y range <i32, 0, 64> : i32
    %12 = nvvm.read.ptx.sreg.nclusterid.z : i32
    %13 = nvvm.read.ptx.sreg.nclusterid.z range <i32, 0, 64> : i32
    %14 = nvvm.read.ptx.sreg.clusterid.y : i32
    %15 = nvvm.read.ptx.sreg.clusterid.y range <i32, 0, 64> : i32
    %16 = nvvm.read.ptx.sreg.clusterid.z : i32
    %17 = nvvm.read.ptx.sreg.clusterid.z range <i32, 0, 64> : i32
    %18 = nvvm.read.ptx.sreg.cluster.nctaid.z : i32
    %19 = nvvm.read.ptx.sreg.cluster.nctaid.z range <i32, 0, 64> : i32
    %20 = nvvm.read.ptx.sreg.cluster.nctarank : i32
    %21 = nvvm.read.ptx.sreg.cluster.nctarank range <i32, 0, 64> : i32
    %22 = nvvm.read.ptx.sreg.clusterid.x : i32
    %23 = nvvm.read.ptx.sreg.clusterid.x range <i32, 0, 64> : i32
    %24 = nvvm.read.ptx.sreg.cluster.ctarank : i32
    %25 = nvvm.read.ptx.sreg.cluster.ctarank range <i32, 0, 64> : i32
    %26 = nvvm.read.ptx.sreg.cluster.ctaid.x : i32
    %27 = nvvm.read.ptx.sreg.cluster.ctaid.x range <i32, 0, 64> : i32
    %28 = nvvm.read.ptx.sreg.cluster.ctaid.y : i32
    %29 = nvvm.read.ptx.sreg.cluster.ctaid.y range <i32, 0, 64> : i32
    return
  }
}

// -----
module {
  func.func @f() {
    %0 = nvvm.read.ptx.sreg.cluster.ctaid.z : i32
    %1 = nvvm.read.ptx.sreg.cluster.ctaid.z range <i32, 0, 64> : i32
    %2 = nvvm.read.ptx.sreg.cluster.nctaid.x : i32
    %3 = nvvm.read.ptx.sreg.cluster.nctaid.x range <i32, 0, 64> : i32
    %4 = nvvm.read.ptx.sreg.cluster.nctaid.y : i32
    %5 = nvvm.read.ptx.sreg.cluster.nctaid.y range <i32, 0, 64> : i32
    %6 = nvvm.read.ptx.sreg.lanemask.eq : i32
    %7 = nvvm.read.ptx.sreg.lanemask.lt : i32
    %8 = nvvm.read.ptx.sreg.lanemask.le : i32
    %9 = nvvm.read.ptx.sreg.lanemask.gt : i32
    %10 = nvvm.read.ptx.sreg.lanemask.ge : i32
    %11 = nvvm.read.ptx.sreg.total.smem.size : i32
    %12 = nvvm.read.ptx.sreg.dynamic.smem.size : i32
    %13 = nvvm.read.ptx.sreg.aggr.smem.size : i32
    %14 = nvvm.read.ptx.sreg.clock : i32
    %15 = nvvm.read.ptx.sreg.clock64 : i32
    %16 = nvvm.read.ptx.sreg.globaltimer : i32
    %17 = nvvm.read.ptx.sreg.globaltimer.lo : i32
    %18 = nvvm.read.ptx.sreg.envreg0 : i32
    %19 = nvvm.read.ptx.sreg.envreg1 : i32
    %20 = nvvm.read.ptx.sreg.envreg2 : i32
    %21 = nvvm.read.ptx.sreg.envreg3 : i32
    %22 = nvvm.read.ptx.sreg.envreg4 : i32
    %23 = nvvm.read.ptx.sreg.envreg5 : i32
    %24 = nvvm.read.ptx.sreg.envreg6 : i32
    %25 = nvvm.read.ptx.sreg.envreg7 : i32
    %26 = nvvm.read.ptx.sreg.envreg8 : i32
    %27 = nvvm.read.ptx.sreg.envreg9 : i32
    %28 = nvvm.read.ptx.sreg.envreg10 : i32
    %29 = nvvm.read.ptx.sreg.envreg11 : i32
    return
  }
}

// -----
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = nvvm.read.ptx.sreg.envreg12 : i32
    %1 = nvvm.read.ptx.sreg.envreg13 : i32
    %2 = nvvm.read.ptx.sreg.envreg14 : i32
    %3 = nvvm.read.ptx.sreg.envreg15 : i32
    %4 = nvvm.read.ptx.sreg.envreg16 : i32
    %5 = nvvm.read.ptx.sreg.envreg17 : i32
    %6 = nvvm.read.ptx.sreg.envreg18 : i32
    %7 = nvvm.read.ptx.sreg.envreg19 : i32
    %8 = nvvm.read.ptx.sreg.envreg20 : i32
    %9 = nvvm.read.ptx.sreg.envreg21 : i32
    %10 = nvvm.read.ptx.sreg.envreg22 : i32
    %11 = nvvm.read.ptx.sreg.envreg23 : i32
    %12 = nvvm.read.ptx.sreg.envreg24 : i32
    %13 = nvvm.read.ptx.sreg.envreg25 : i32
    %14 = nvvm.read.ptx.sreg.envreg26 : i32
    %15 = nvvm.read.ptx.sreg.envreg27 : i32
    %16 = nvvm.read.ptx.sreg.envreg28 : i32
    %17 = nvvm.read.ptx.sreg.envreg29 : i32
    %18 = nvvm.read.ptx.sreg.envreg30 : i32
    %19 = nvvm.read.ptx.sreg.envreg31 : i32
    nvvm.barrier0
    nvvm.breakpoint
    nvvm.exit
    nvvm.fence.mbarrier.init
    nvvm.fence.sc.cluster
    nvvm.barrier
    %20 = nvvm.barrier id = %arg0 number_of_threads = %arg1 -> i32
    nvvm.barrier.arrive number_of_threads = %arg0
    nvvm.barrier.arrive id = %arg0 number_of_threads = %arg1
    nvvm.bar.warp.sync %arg0 : i32
    return
  }
}

// -----
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: i32, %arg2: !llvm.ptr<3>, %arg3: !llvm.ptr<3>, %arg4: i128, %arg5: i128, %arg6: i1, %arg7: !llvm.ptr<7>) {
    nvvm.cluster.arrive
    nvvm.cluster.arrive {aligned}
    nvvm.cluster.arrive.relaxed
    nvvm.cluster.arrive.relaxed {aligned}
    nvvm.cluster.wait
    nvvm.cluster.wait {aligned}
    nvvm.memory.barrier <cta>
    nvvm.fence.proxy {kind = #nvvm.proxy_kind<alias>}
    nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cta>}
    nvvm.fence.proxy.acquire <cta> %arg0, %arg1
    nvvm.fence.proxy.acquire <cluster> %arg0, %arg1
    nvvm.fence.proxy.release <cta>
    nvvm.fence.proxy.release <cluster>
    nvvm.fence.sync_restrict {order = #nvvm.mem_order<acquire>}
    nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<acquire>}
    nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<release>}
    nvvm.griddepcontrol  wait
    nvvm.nanosleep %arg1
    nvvm.pmevent mask = 1
    nvvm.setmaxregister  decrease 32
    nvvm.clusterlaunchcontrol.try.cancel %arg2, %arg3
    nvvm.clusterlaunchcontrol.try.cancel multicast, %arg2, %arg3
    %0 = nvvm.clusterlaunchcontrol.query.cancel query =  is_canceled, %arg4 : i1
    nvvm.inline_ptx "ptxCode"
    %1:2 = nvvm.inline_ptx "ptxCode" ro(%arg4, %arg5 : i128, i128) rw(%arg1 : i32), predicate = %arg6 -> i1, i1
    nvvm.mbarrier.init %arg0, %arg1 : !llvm.ptr, i32
    nvvm.mbarrier.init %arg0, %arg1, predicate = %arg6 : !llvm.ptr, i32, i1
    nvvm.mbarrier.inval %arg0 : !llvm.ptr
    nvvm.mbarrier.expect_tx %arg2, %arg1 : !llvm.ptr<3>, i32
    nvvm.mbarrier.expect_tx %arg7, %arg1 : !llvm.ptr<7>, i32
    return
  }
}

// -----
module {
  func.func @f(%arg0: !llvm.ptr<3>, %arg1: i32, %arg2: !llvm.ptr<7>, %arg3: !llvm.ptr, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: i1, %arg8: f32, %arg9: vector<2xi16>, %arg10: vector<4xi8>, %arg11: vector<4xi8>) {
    nvvm.mbarrier.complete_tx %arg0, %arg1 : !llvm.ptr<3>, i32
    nvvm.mbarrier.complete_tx %arg2, %arg1 : !llvm.ptr<7>, i32
    nvvm.mbarrier.arrive %arg3 : !llvm.ptr
    %0 = nvvm.mbarrier.arrive %arg3, %arg1 {relaxed = true} : !llvm.ptr -> i64
    nvvm.mbarrier.arrive_drop %arg3 : !llvm.ptr
    %1 = nvvm.mbarrier.arrive_drop %arg3, %arg1 {relaxed = true} : !llvm.ptr -> i64
    %2 = nvvm.mbarrier.arrive.nocomplete %arg3, %arg1 : !llvm.ptr, i32 -> i64
    %3 = nvvm.mbarrier.arrive_drop.nocomplete %arg3, %arg1 : !llvm.ptr, i32 -> i64
    nvvm.mbarrier.arrive.expect_tx %arg3, %arg1 : !llvm.ptr, i32
    %4 = nvvm.mbarrier.arrive.expect_tx %arg3, %arg1 {relaxed = true} : !llvm.ptr, i32 -> i64
    nvvm.mbarrier.arrive_drop.expect_tx %arg3, %arg1 : !llvm.ptr, i32
    %5 = nvvm.mbarrier.arrive_drop.expect_tx %arg3, %arg1 {relaxed = true} : !llvm.ptr, i32 -> i64
    %6 = nvvm.mbarrier.test.wait %arg3, %arg1 : !llvm.ptr, i32 -> i1
    %7 = nvvm.mbarrier.test.wait %arg3, %arg1 {relaxed = true} : !llvm.ptr, i32 -> i1
    %8 = nvvm.mbarrier.try_wait %arg3, %arg1 : !llvm.ptr, i32 -> i1
    %9 = nvvm.mbarrier.try_wait %arg3, %arg1, %arg4 {relaxed = true} : !llvm.ptr, i32, i32 -> i1
    nvvm.mbarrier.try_wait.parity %arg3, %arg1, %arg4 : !llvm.ptr, i32, i32
    %10 = nvvm.shfl.sync  bfly %arg1, %arg4, %arg5, %arg6 : i32 -> i32
    %11 = nvvm.shfl.sync  bfly %arg1, %arg4, %arg5, %arg6 {return_value_and_is_valid} : i32 -> !llvm.struct<(i32, i1)>
    %12 = nvvm.vote.sync  any %arg1, %arg7 -> i1
    %13 = nvvm.match.sync  any %arg1, %arg4 : i32 -> i32
    %14 = nvvm.redux.sync  add %arg1, %arg4 : i32 -> i32
    %15 = nvvm.redux.sync  and %arg1, %arg4 : i32 -> i32
    %16 = nvvm.elect.sync -> i1
    %17 = nvvm.elect.sync %arg1 -> i1
    %18 = nvvm.rcp.approx.ftz.f %arg8 : f32
    %19 = nvvm.prmt <rc8> %arg4, %arg1 : i32
    %20 = nvvm.prmt <default> %arg5, %arg1, %arg4 : i32
    %21 = nvvm.dot.accumulate.2way %arg9 <signed>, %arg10 <signed>, %arg1 {b_hi = true} : vector<2xi16>, vector<4xi8>
    %22 = nvvm.dot.accumulate.4way %arg10 <signed>, %arg11 <signed>, %arg1 : vector<4xi8>, vector<4xi8>
    return
  }
}

// -----
module {
  func.func @f(%arg0: f32, %arg1: f32, %arg2: i32, %arg3: vector<2xf16>, %arg4: vector<2xbf16>, %arg5: vector<4xf32>, %arg6: vector<2xi8>, %arg7: i8, %arg8: !llvm.ptr) {
    %0 = nvvm.convert.float.to.tf32 %arg0 {rnd = #nvvm.fp_rnd_mode<rn>}
    %1 = nvvm.convert.float.to.tf32 %arg0 {relu = true, rnd = #nvvm.fp_rnd_mode<rn>}
    %2 = nvvm.convert.f32x2.to.f16x2 %arg0, %arg1 {rnd = #nvvm.fp_rnd_mode<rn>} : vector<2xf16>
    %3 = nvvm.convert.f32x2.to.f16x2 %arg0, %arg1, %arg2 {relu = true, rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xf16>
    %4 = nvvm.convert.f32x2.to.bf16x2 %arg0, %arg1 {rnd = #nvvm.fp_rnd_mode<rn>} : vector<2xbf16>
    %5 = nvvm.convert.f32x2.to.bf16x2 %arg0, %arg1, %arg2 {relu = true, rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xbf16>
    %6 = nvvm.convert.f32x2.to.f8x2 %arg0, %arg1 {rnd = #nvvm.fp_rnd_mode<rz>} : i16(f8E8M0FNU)
    %7 = nvvm.convert.f32x2.to.f8x2 %arg0, %arg1 {relu = true, rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : i16(f8E4M3FN)
    %8 = nvvm.convert.f32x2.to.f6x2 %arg0, %arg1 : i16(f6E2M3FN)
    %9 = nvvm.convert.f32x2.to.f6x2 %arg0, %arg1 {relu = true} : i16(f6E2M3FN)
    %10 = nvvm.convert.f32x2.to.f4x2 %arg0, %arg1 : i8(f4E2M1FN)
    %11 = nvvm.convert.f32x2.to.f4x2 %arg0, %arg1 {relu = true} : i8(f4E2M1FN)
    %12 = nvvm.convert.f16x2.to.f8x2 %arg3 : vector<2xf16> -> i16(f8E4M3FN)
    %13 = nvvm.convert.f16x2.to.f8x2 %arg3 {relu = true} : vector<2xf16> -> i16(f8E4M3FN)
    %14 = nvvm.convert.bf16x2.to.f8x2 %arg4 {rnd = #nvvm.fp_rnd_mode<rp>} : vector<2xbf16> -> i16(f8E8M0FNU)
    %15 = nvvm.convert.bf16x2.to.f8x2 %arg4 {rnd = #nvvm.fp_rnd_mode<rz>} : vector<2xbf16> -> i16(f8E8M0FNU)
    %16 = nvvm.convert.f32x4.to.f8x4 %arg5, %arg2 : vector<4xf32> -> vector<4xi8>(f8E4M3FN)
    %17 = nvvm.convert.f32x4.to.f8x4 %arg5, %arg2 {relu = true} : vector<4xf32> -> vector<4xi8>(f8E4M3FN)
    %18 = nvvm.convert.f32x4.to.f6x4 %arg5, %arg2 : vector<4xf32> -> vector<4xi8>(f6E2M3FN)
    %19 = nvvm.convert.f32x4.to.f6x4 %arg5, %arg2 {relu = true} : vector<4xf32> -> vector<4xi8>(f6E2M3FN)
    %20 = nvvm.convert.f32x4.to.f4x4 %arg5, %arg2 : vector<4xf32> -> i16(f4E2M1FN)
    %21 = nvvm.convert.f32x4.to.f4x4 %arg5, %arg2 {relu = true} : vector<4xf32> -> i16(f4E2M1FN)
    %22 = nvvm.convert.f8x2.to.f16x2 %arg6 : vector<2xi8>(f8E4M3FN) -> vector<2xf16>
    %23 = nvvm.convert.f8x2.to.f16x2 %arg6 {relu = true} : vector<2xi8>(f8E4M3FN) -> vector<2xf16>
    %24 = nvvm.convert.f8x2.to.bf16x2 %arg6 : vector<2xi8>(f8E8M0FNU) -> vector<2xbf16>
    %25 = nvvm.convert.f6x2.to.f16x2 %arg6 : vector<2xi8>(f6E2M3FN) -> vector<2xf16>
    %26 = nvvm.convert.f6x2.to.f16x2 %arg6 {relu = true} : vector<2xi8>(f6E2M3FN) -> vector<2xf16>
    %27 = nvvm.convert.f4x2.to.f16x2 %arg7 : i8(f4E2M1FN) -> vector<2xf16>
    %28 = nvvm.convert.f4x2.to.f16x2 %arg7 {relu = true} : i8(f4E2M1FN) -> vector<2xf16>
    %29 = nvvm.mapa %arg8, %arg2 : !llvm.ptr -> !llvm.ptr
    return
  }
}

// -----
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: i64, %arg2: !llvm.ptr<3>, %arg3: i1, %arg4: !llvm.ptr<1>, %arg5: i32, %arg6: !llvm.ptr<3>, %arg7: !llvm.ptr<7>, %arg8: i16, %arg9: i32, %arg10: i32, %arg11: i16) {
    nvvm.st.bulk %arg0, size = %arg1 : !llvm.ptr
    nvvm.st.bulk %arg2, size = %arg1 : !llvm.ptr<3>
    nvvm.prefetch tensormap, %arg0 : !llvm.ptr
    nvvm.prefetch tensormap in_param_space, %arg0, predicate = %arg3 : !llvm.ptr, i1
    nvvm.cp.async.shared.global %arg2, %arg4, 4, cache =  ca : !llvm.ptr<3>, !llvm.ptr<1>
    nvvm.cp.async.shared.global %arg2, %arg4, 4, cache =  ca, %arg5 : !llvm.ptr<3>, !llvm.ptr<1>, i32
    nvvm.cp.async.commit.group
    nvvm.cp.async.bulk.commit.group
    nvvm.cp.async.wait.group 1
    nvvm.cp.async.mbarrier.arrive %arg0 : !llvm.ptr
    nvvm.cp.async.mbarrier.arrive %arg0 {noinc = true} : !llvm.ptr
    nvvm.cp.async.bulk.wait_group 1
    nvvm.cp.async.bulk.wait_group 1 {read}
    nvvm.cp.async.bulk.prefetch %arg4, %arg5 : <1>
    nvvm.cp.async.bulk.prefetch %arg4, %arg5 l2_cache_hint = %arg1 : <1>
    nvvm.cp.async.bulk.shared.cluster.global %arg2, %arg4, %arg6, %arg5 : !llvm.ptr<3>, <1>
    nvvm.cp.async.bulk.shared.cluster.global %arg7, %arg4, %arg2, %arg5 multicast_mask = %arg8 l2_cache_hint = %arg1 : !llvm.ptr<7>, <1>
    nvvm.cp.async.bulk.shared.cluster.shared.cta %arg7, %arg2, %arg6, %arg5 : <7>, <3>
    nvvm.cp.async.bulk.global.shared.cta %arg4, %arg2, %arg5 : <1>, <3>
    nvvm.cp.async.bulk.global.shared.cta %arg4, %arg2, %arg5 l2_cache_hint = %arg1 byte_mask = %arg8 : <1>, <3>
    nvvm.cp.async.bulk.tensor.prefetch %arg0, box[%arg5] : !llvm.ptr
    nvvm.cp.async.bulk.tensor.prefetch %arg0, box[%arg5] l2_cache_hint = %arg1 : !llvm.ptr
    nvvm.cp.async.bulk.tensor.shared.cluster.global %arg7, %arg0, %arg2, box[%arg5] : !llvm.ptr<7>, !llvm.ptr
    nvvm.cp.async.bulk.tensor.shared.cluster.global %arg2, %arg0, %arg6, box[%arg5, %arg9, %arg10] im2col[%arg8] multicast_mask = %arg11 l2_cache_hint = %arg1 predicate = %arg3 {group = #nvvm.cta_group<cta_1>, mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr<3>, !llvm.ptr
    nvvm.cp.async.bulk.tensor.global.shared.cta %arg0, %arg2, box[%arg5] : !llvm.ptr, <3>
    nvvm.cp.async.bulk.tensor.global.shared.cta %arg0, %arg2, box[%arg5], predicate = %arg3 : !llvm.ptr, <3>
    nvvm.cp.async.bulk.tensor.reduce %arg0, %arg2, box[%arg5] {redKind = #nvvm.tma_redux_kind<add>} : !llvm.ptr, <3>
    nvvm.cp.async.bulk.tensor.reduce %arg0, %arg2, box[%arg5] l2_cache_hint = %arg1 {redKind = #nvvm.tma_redux_kind<add>} : !llvm.ptr, <3>
    %0 = nvvm.ldmatrix %arg2 {eltType = #nvvm.ld_st_matrix_elt_type<b16>, layout = #nvvm.mma_layout<row>, num = 1 : i32, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>} : (!llvm.ptr<3>) -> i32
    nvvm.stmatrix %arg2, %arg5 {eltType = #nvvm.ld_st_matrix_elt_type<b16>, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>} : !llvm.ptr<3>, i32
    return
  }
}

// -----
module {
  func.func @f(%arg0: !llvm.struct<(f32, f32)>, %arg1: i64, %arg2: i64, %arg3: !llvm.ptr, %arg4: i32, %arg5: !llvm.ptr<6>, %arg6: i16, %arg7: i32, %arg8: i32, %arg9: i8, %arg10: i1, %arg11: i8, %arg12: !llvm.ptr<6>, %arg13: vector<4xi32>, %arg14: !llvm.ptr<6>) {
    nvvm.wgmma.fence.aligned
    nvvm.wgmma.commit.group.sync.aligned
    nvvm.wgmma.wait.group.sync.aligned 1
    %0 = nvvm.wgmma.mma_async %arg1, %arg2, %arg0, <m = 64, n = 8, k = 16>, D[<f16>, <zero>], A[<f16>, <one>, <row>], B[<f16>, <one>, <row>] : !llvm.struct<(f32, f32)> -> !llvm.struct<(f32, f32)>
    %1 = nvvm.wgmma.mma_async %arg1, %arg2, %arg0, <m = 64, n = 8, k = 16>, D[<f16>, <zero>, <wrapped>], A[<f16>, <one>, <row>], B[<f16>, <one>, <row>] : !llvm.struct<(f32, f32)> -> !llvm.struct<(f32, f32)>
    nvvm.tcgen05.alloc %arg3, %arg4 : !llvm.ptr, i32
    nvvm.tcgen05.alloc %arg3, %arg4 {group = #nvvm.cta_group<cta_2>} : !llvm.ptr, i32
    nvvm.tcgen05.dealloc %arg5, %arg4 : !llvm.ptr<6>, i32
    nvvm.tcgen05.dealloc %arg5, %arg4 {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<6>, i32
    nvvm.tcgen05.relinquish_alloc_permit
    nvvm.tcgen05.relinquish_alloc_permit {group = #nvvm.cta_group<cta_2>}
    nvvm.tcgen05.commit %arg3 : !llvm.ptr
    nvvm.tcgen05.commit %arg3, multicast_mask = %arg6 : !llvm.ptr, i16
    nvvm.tcgen05.shift %arg5 : !llvm.ptr<6>
    nvvm.tcgen05.shift %arg5 {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<6>
    nvvm.tcgen05.fence <before>
    nvvm.tcgen05.wait <load>
    nvvm.tcgen05.cp %arg5, %arg1 {shape = #nvvm.tcgen05_cp_shape<shape_128x256b>}
    nvvm.tcgen05.cp %arg5, %arg1 {shape = #nvvm.tcgen05_cp_shape<shape_128x256b>, srcFormat = #nvvm.tcgen05_cp_src_fmt<b6x16_p32>}
    %2 = nvvm.tcgen05.mma_smem_desc(%arg4, %arg7, %arg8, %arg9, %arg10, %arg11) : (i32, i32, i32, i8, i1, i8) -> i64
    %3 = nvvm.tcgen05.ld %arg5 {shape = #nvvm.tcgen05_ldst_shape<shape_16x64b>} : i32
    %4 = nvvm.tcgen05.ld %arg5, %arg1 pack {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : i32
    nvvm.tcgen05.st %arg5, %arg4 {shape = #nvvm.tcgen05_ldst_shape<shape_16x64b>} : i32
    nvvm.tcgen05.st %arg5, %arg4, %arg1 unpack {shape = #nvvm.tcgen05_ldst_shape<shape_16x64b>} : i32
    nvvm.tcgen05.mma %arg5, %arg1, %arg2, %arg4, %arg10 {ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<f8f6f4>} : (!llvm.ptr<6>, i64, i64, i32, i1)
    nvvm.tcgen05.mma %arg5, %arg12, %arg1, %arg4, %arg10 scale = %arg2 mask = %arg13 {aShift, ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<f8f6f4>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, i64, vector<4xi32>)
    nvvm.tcgen05.mma.sp %arg5, %arg1, %arg2, %arg4, %arg10, %arg12 {ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<f8f6f4>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>)
    nvvm.tcgen05.mma.sp %arg5, %arg12, %arg1, %arg4, %arg10, %arg14 scale = %arg2 mask = %arg13 {aShift, ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<f8f6f4>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, i64, vector<4xi32>)
    nvvm.tcgen05.mma.block_scale %arg5, %arg1, %arg2, %arg4, %arg10, %arg12, %arg14 {ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.block_scale_kind<mxf8f6f4>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
    nvvm.tcgen05.mma.block_scale %arg5, %arg1, %arg2, %arg4, %arg10, %arg12, %arg14 {ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.block_scale_kind<mxf4>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
    return
  }
}

// -----
module {
  func.func @f(%arg0: !llvm.ptr<6>, %arg1: i64, %arg2: i64, %arg3: i32, %arg4: i1, %arg5: !llvm.ptr<6>, %arg6: !llvm.ptr<6>, %arg7: !llvm.ptr<6>, %arg8: i64) {
    nvvm.tcgen05.mma.sp.block_scale %arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7 {ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.block_scale_kind<mxf8f6f4>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
    nvvm.tcgen05.mma.sp.block_scale %arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7 {ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.block_scale_kind<mxf4>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
    nvvm.tcgen05.mma.ws %arg0, %arg1, %arg2, %arg3, %arg4 {kind = #nvvm.tcgen05_mma_kind<f8f6f4>} : (!llvm.ptr<6>, i64, i64, i32, i1)
    nvvm.tcgen05.mma.ws %arg0, %arg1, %arg2, %arg3, %arg4, %arg8 {kind = #nvvm.tcgen05_mma_kind<i8>} : (!llvm.ptr<6>, i64, i64, i32, i1, i64)
    nvvm.tcgen05.mma.ws.sp %arg0, %arg1, %arg2, %arg3, %arg4, %arg5 {kind = #nvvm.tcgen05_mma_kind<f16>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>)
    nvvm.tcgen05.mma.ws.sp %arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg8 {collectorBBuffer = #nvvm.tcgen05_mma_collectorb<b1>, collectorOp = #nvvm.tcgen05_mma_collectorop<lastuse>, kind = #nvvm.tcgen05_mma_kind<f8f6f4>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, i64)
    return
  }
}

// -----
// Attributes that hold an enum.
module {
  func.func private @memory_space() attributes {cases = [#nvvm.memory_space<generic>, #nvvm.memory_space<global>, #nvvm.memory_space<shared>, #nvvm.memory_space<constant>, #nvvm.memory_space<local>, #nvvm.memory_space<tensor>, #nvvm.memory_space<shared_cluster>]}
  func.func private @reduction() attributes {cases = [#nvvm.reduction<popc>, #nvvm.reduction<and>, #nvvm.reduction<or>]}
  func.func private @mem_scope() attributes {cases = [#nvvm.mem_scope<cta>, #nvvm.mem_scope<cluster>, #nvvm.mem_scope<gpu>, #nvvm.mem_scope<sys>]}
  func.func private @mem_order() attributes {cases = [#nvvm.mem_order<weak>, #nvvm.mem_order<relaxed>, #nvvm.mem_order<acquire>, #nvvm.mem_order<release>, #nvvm.mem_order<acq_rel>, #nvvm.mem_order<sc>, #nvvm.mem_order<mmio>, #nvvm.mem_order<volatile>]}
  func.func private @proxy_kind() attributes {cases = [#nvvm.proxy_kind<alias>, #nvvm.proxy_kind<async>, #nvvm.proxy_kind<async.global>, #nvvm.proxy_kind<async.shared>, #nvvm.proxy_kind<tensormap>, #nvvm.proxy_kind<generic>]}
  func.func private @shared_space() attributes {cases = [#nvvm.shared_space<cta>, #nvvm.shared_space<cluster>]}
  func.func private @grid_dep_action() attributes {cases = [#nvvm<grid_dep_action wait>, #nvvm<grid_dep_action launch_dependents>]}
  func.func private @action() attributes {cases = [#nvvm<action decrease>, #nvvm<action increase>]}
  func.func private @cluster_launch_control_query_type() attributes {cases = [#nvvm<cluster_launch_control_query_type is_canceled>, #nvvm<cluster_launch_control_query_type get_first_cta_id_x>, #nvvm<cluster_launch_control_query_type get_first_cta_id_y>, #nvvm<cluster_launch_control_query_type get_first_cta_id_z>]}
  func.func private @shfl_kind() attributes {cases = [#nvvm<shfl_kind bfly>, #nvvm<shfl_kind up>, #nvvm<shfl_kind down>, #nvvm<shfl_kind idx>]}
  func.func private @vote_sync_kind() attributes {cases = [#nvvm<vote_sync_kind any>, #nvvm<vote_sync_kind all>, #nvvm<vote_sync_kind ballot>, #nvvm<vote_sync_kind uni>]}
  func.func private @match_sync_kind() attributes {cases = [#nvvm<match_sync_kind any>, #nvvm<match_sync_kind all>]}
  func.func private @redux_kind() attributes {cases = [#nvvm<redux_kind add>, #nvvm<redux_kind and>, #nvvm<redux_kind max>, #nvvm<redux_kind min>, #nvvm<redux_kind or>, #nvvm<redux_kind umax>, #nvvm<redux_kind umin>, #nvvm<redux_kind xor>, #nvvm<redux_kind fmin>, #nvvm<redux_kind fmax>]}
  func.func private @permute_mode() attributes {cases = [#nvvm.permute_mode<default>, #nvvm.permute_mode<f4e>, #nvvm.permute_mode<b4e>, #nvvm.permute_mode<rc8>, #nvvm.permute_mode<ecl>, #nvvm.permute_mode<ecr>, #nvvm.permute_mode<rc16>]}
  func.func private @dot_accumulate_type() attributes {cases = [#nvvm.dot_accumulate_type<signed>, #nvvm.dot_accumulate_type<unsigned>]}
  func.func private @fp_rnd_mode() attributes {cases = [#nvvm.fp_rnd_mode<none>, #nvvm.fp_rnd_mode<rn>, #nvvm.fp_rnd_mode<rm>, #nvvm.fp_rnd_mode<rp>, #nvvm.fp_rnd_mode<rz>, #nvvm.fp_rnd_mode<rna>, #nvvm.fp_rnd_mode<rs>]}
  func.func private @sat_mode() attributes {cases = [#nvvm.sat_mode<none>, #nvvm.sat_mode<satfinite>]}
  func.func private @load_cache_modifier() attributes {cases = [#nvvm<load_cache_modifier ca>, #nvvm<load_cache_modifier cg>, #nvvm<load_cache_modifier cs>, #nvvm<load_cache_modifier lu>, #nvvm<load_cache_modifier cv>]}
  func.func private @prefetch_cache_level() attributes {cases = [#nvvm<prefetch_cache_level L1>, #nvvm<prefetch_cache_level L2>]}
  func.func private @cache_eviction_priority() attributes {cases = [#nvvm<cache_eviction_priority evict_normal>, #nvvm<cache_eviction_priority evict_first>, #nvvm<cache_eviction_priority evict_last>, #nvvm<cache_eviction_priority evict_unchanged>, #nvvm<cache_eviction_priority no_allocate>]}
  func.func private @tma_load_mode() attributes {cases = [#nvvm.tma_load_mode<tile>, #nvvm.tma_load_mode<im2col>, #nvvm.tma_load_mode<im2col_w>, #nvvm.tma_load_mode<im2col_w_128>, #nvvm.tma_load_mode<tile_gather4>]}
  func.func private @tma_store_mode() attributes {cases = [#nvvm.tma_store_mode<tile>, #nvvm.tma_store_mode<im2col>, #nvvm.tma_store_mode<tile_scatter4>]}
  func.func private @tma_redux_kind() attributes {cases = [#nvvm.tma_redux_kind<add>, #nvvm.tma_redux_kind<max>, #nvvm.tma_redux_kind<min>, #nvvm.tma_redux_kind<inc>, #nvvm.tma_redux_kind<dec>, #nvvm.tma_redux_kind<and>, #nvvm.tma_redux_kind<or>, #nvvm.tma_redux_kind<xor>]}
  func.func private @cta_group() attributes {cases = [#nvvm.cta_group<cta_1>, #nvvm.cta_group<cta_2>]}
  func.func private @mma_type() attributes {cases = [#nvvm.mma_type<f16>, #nvvm.mma_type<f32>, #nvvm.mma_type<tf32>, #nvvm.mma_type<bf16>, #nvvm.mma_type<s8>, #nvvm.mma_type<u8>, #nvvm.mma_type<s32>, #nvvm.mma_type<s4>, #nvvm.mma_type<u4>, #nvvm.mma_type<b1>, #nvvm.mma_type<f64>, #nvvm.mma_type<e4m3>, #nvvm.mma_type<e5m2>, #nvvm.mma_type<e3m2>, #nvvm.mma_type<e2m3>, #nvvm.mma_type<e2m1>]}
  func.func private @mma_layout() attributes {cases = [#nvvm.mma_layout<row>, #nvvm.mma_layout<col>]}
  func.func private @mma_frag() attributes {cases = [#nvvm.mma_frag<a>, #nvvm.mma_frag<b>, #nvvm.mma_frag<c>]}
  func.func private @mma_b1op() attributes {cases = [#nvvm.mma_b1op<none>, #nvvm.mma_b1op<xor_popc>, #nvvm.mma_b1op<and_popc>]}
  func.func private @mma_int_overflow() attributes {cases = [#nvvm.mma_int_overflow<satfinite>, #nvvm.mma_int_overflow<wrapped>]}
  func.func private @mma_kind() attributes {cases = [#nvvm.mma_kind<f8f6f4>]}
  func.func private @scale_vec_size() attributes {cases = [#nvvm.scale_vec_size<x1>, #nvvm.scale_vec_size<x2>, #nvvm.scale_vec_size<x4>]}
  func.func private @block_scale_format() attributes {cases = [#nvvm.block_scale_format<ue8m0>, #nvvm.block_scale_format<ue4m3>]}
  func.func private @block_scale_kind() attributes {cases = [#nvvm.block_scale_kind<mxf8f6f4>, #nvvm.block_scale_kind<mxf4>, #nvvm.block_scale_kind<mxf4nvf4>]}
  func.func private @ld_st_matrix_elt_type() attributes {cases = [#nvvm.ld_st_matrix_elt_type<b16>, #nvvm.ld_st_matrix_elt_type<b8>, #nvvm.ld_st_matrix_elt_type<b8x16.b6x16_p32>, #nvvm.ld_st_matrix_elt_type<b8x16.b4x16_p64>]}
  func.func private @wgmma_type() attributes {cases = [#nvvm.wgmma_type<f16>, #nvvm.wgmma_type<tf32>, #nvvm.wgmma_type<u8>, #nvvm.wgmma_type<s8>, #nvvm.wgmma_type<b1>, #nvvm.wgmma_type<bf16>, #nvvm.wgmma_type<e4m3>, #nvvm.wgmma_type<e5m2>, #nvvm.wgmma_type<f32>, #nvvm.wgmma_type<s32>]}
  func.func private @wgmma_scale_in() attributes {cases = [#nvvm.wgmma_scale_in<one>, #nvvm.wgmma_scale_in<neg>]}
  func.func private @wgmma_scale_out() attributes {cases = [#nvvm.wgmma_scale_out<zero>, #nvvm.wgmma_scale_out<one>]}
  func.func private @tcgen05_fence() attributes {cases = [#nvvm.tcgen05_fence<before>, #nvvm.tcgen05_fence<after>]}
  func.func private @tcgen05_wait() attributes {cases = [#nvvm.tcgen05_wait<load>, #nvvm.tcgen05_wait<store>]}
  func.func private @tcgen05_cp_shape() attributes {cases = [#nvvm.tcgen05_cp_shape<shape_128x256b>, #nvvm.tcgen05_cp_shape<shape_4x256b>, #nvvm.tcgen05_cp_shape<shape_128x128b>, #nvvm.tcgen05_cp_shape<shape_64x128b>, #nvvm.tcgen05_cp_shape<shape_32x128b>]}
  func.func private @tcgen05_cp_multicast() attributes {cases = [#nvvm.tcgen05_cp_multicast<none>, #nvvm.tcgen05_cp_multicast<warpx2_02_13>, #nvvm.tcgen05_cp_multicast<warpx2_01_23>, #nvvm.tcgen05_cp_multicast<warpx4>]}
  func.func private @tcgen05_cp_src_fmt() attributes {cases = [#nvvm.tcgen05_cp_src_fmt<b6x16_p32>, #nvvm.tcgen05_cp_src_fmt<b4x16_p64>]}
  func.func private @tcgen05_ldst_shape() attributes {cases = [#nvvm.tcgen05_ldst_shape<shape_16x64b>, #nvvm.tcgen05_ldst_shape<shape_16x128b>, #nvvm.tcgen05_ldst_shape<shape_16x256b>, #nvvm.tcgen05_ldst_shape<shape_32x32b>, #nvvm.tcgen05_ldst_shape<shape_16x32bx2>]}
  func.func private @tcgen05_mma_kind() attributes {cases = [#nvvm.tcgen05_mma_kind<f8f6f4>, #nvvm.tcgen05_mma_kind<i8>, #nvvm.tcgen05_mma_kind<f16>, #nvvm.tcgen05_mma_kind<tf32>]}
  func.func private @tcgen05_mma_block_scale() attributes {cases = [#nvvm.tcgen05_mma_block_scale<default>, #nvvm.tcgen05_mma_block_scale<block16>, #nvvm.tcgen05_mma_block_scale<block32>]}
  func.func private @tcgen05_mma_collectorop() attributes {cases = [#nvvm.tcgen05_mma_collectorop<discard>, #nvvm.tcgen05_mma_collectorop<lastuse>, #nvvm.tcgen05_mma_collectorop<fill>, #nvvm.tcgen05_mma_collectorop<use>]}
  func.func private @tcgen05_mma_collectorb() attributes {cases = [#nvvm.tcgen05_mma_collectorb<b0>, #nvvm.tcgen05_mma_collectorb<b1>, #nvvm.tcgen05_mma_collectorb<b2>, #nvvm.tcgen05_mma_collectorb<b3>]}
}

