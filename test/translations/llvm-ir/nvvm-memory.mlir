// RUN: opt %s --mlir-to-llvmir | FileCheck %s

// CHECK-LABEL: define void @f(
llvm.func @f(%a: i32, %b: i32, %c: i32, %d: i32, %e: i32, %l: i64, %h: i16, %h2: i16, %p: !llvm.ptr, %p1: !llvm.ptr<1>, %p3: !llvm.ptr<3>, %q3: !llvm.ptr<3>, %p4: !llvm.ptr<4>, %p5: !llvm.ptr<5>, %p7: !llvm.ptr<7>) {
  // CHECK-NEXT: call ptr @llvm.nvvm.mapa(ptr %8, i32 %0)
  %0 = nvvm.mapa %p, %a : !llvm.ptr -> !llvm.ptr
  // CHECK-NEXT: call ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) %10, i32 %0)
  %1 = nvvm.mapa %p3, %a : !llvm.ptr<3> -> !llvm.ptr<7>
  // CHECK-NEXT: call void @llvm.nvvm.st.bulk(ptr %8, i64 %5, i64 0)
  nvvm.st.bulk %p, size = %l : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.st.bulk.shared.cta(ptr addrspace(3) %10, i64 %5, i64 0)
  nvvm.st.bulk %p3, size = %l : !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.prefetch.L1(ptr %8)
  nvvm.prefetch level = L1, %p : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.prefetch.global.L2(ptr addrspace(1) %9)
  nvvm.prefetch level = L2, %p1 : !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.nvvm.prefetch.local.L1(ptr addrspace(5) %13)
  nvvm.prefetch level = L1, %p5 : !llvm.ptr<5>
  // CHECK-NEXT: call void @llvm.nvvm.prefetchu.L1(ptr %8)
  nvvm.prefetch level = L1 uniform, %p : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.prefetch.global.L2.evict.last(ptr addrspace(1) %9)
  nvvm.prefetch level = L2, evict_priority = evict_last, %p1 : !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.nvvm.prefetch.tensormap.p4(ptr addrspace(4) %12)
  nvvm.prefetch tensormap, %p4 : !llvm.ptr<4>
  // CHECK-NEXT: addrspacecast ptr %8 to ptr addrspace(101)
  // CHECK-NEXT: call void @llvm.nvvm.prefetch.tensormap.p101(ptr addrspace(101) %{{[0-9]+}})
  nvvm.prefetch tensormap in_param_space, %p : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.ca.shared.global.4(ptr addrspace(3) %10, ptr addrspace(1) %9)
  nvvm.cp.async.shared.global %p3, %p1, 4, cache = ca : !llvm.ptr<3>, !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.cg.shared.global.16.s(ptr addrspace(3) %10, ptr addrspace(1) %9, i32 %0)
  nvvm.cp.async.shared.global %p3, %p1, 16, cache = cg, %a : !llvm.ptr<3>, !llvm.ptr<1>, i32
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.wait.group(i32 2)
  nvvm.cp.async.wait.group 2
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.mbarrier.arrive.noinc(ptr %8)
  nvvm.cp.async.mbarrier.arrive %p {noinc=true} : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.mbarrier.arrive.noinc.shared(ptr addrspace(3) %10)
  nvvm.cp.async.mbarrier.arrive %p3 {noinc=true} : !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.mbarrier.arrive.shared(ptr addrspace(3) %10)
  nvvm.cp.async.mbarrier.arrive %p3 : !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.wait.group.read(i32 2)
  nvvm.cp.async.bulk.wait_group 2 {read}
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.wait.group(i32 2)
  nvvm.cp.async.bulk.wait_group 2
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.prefetch.L2(ptr addrspace(1) %9, i32 %0, i64 %5, i1 true)
  nvvm.cp.async.bulk.prefetch %p1, %a l2_cache_hint = %l : !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.prefetch.L2(ptr addrspace(1) %9, i32 %0, i64 0, i1 false)
  nvvm.cp.async.bulk.prefetch %p1, %a : !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.global.to.shared.cluster(ptr addrspace(7) %14, ptr addrspace(3) %11, ptr addrspace(1) %9, i32 %0, i16 0, i64 0, i1 false, i1 false)
  nvvm.cp.async.bulk.shared.cluster.global %p7, %p1, %q3, %a : !llvm.ptr<7>, !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.global.to.shared.cluster(ptr addrspace(7) %14, ptr addrspace(3) %11, ptr addrspace(1) %9, i32 %0, i16 %6, i64 0, i1 true, i1 false)
  nvvm.cp.async.bulk.shared.cluster.global %p7, %p1, %q3, %a multicast_mask = %h : !llvm.ptr<7>, !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.global.to.shared.cta(ptr addrspace(3) %10, ptr addrspace(3) %11, ptr addrspace(1) %9, i32 %0, i64 %5, i1 true)
  nvvm.cp.async.bulk.shared.cluster.global %p3, %p1, %q3, %a l2_cache_hint = %l : !llvm.ptr<3>, !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.shared.cta.to.cluster(ptr addrspace(7) %14, ptr addrspace(3) %11, ptr addrspace(3) %10, i32 %0)
  nvvm.cp.async.bulk.shared.cluster.shared.cta %p7, %p3, %q3, %a : !llvm.ptr<7>, !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.shared.cta.to.global.bytemask(ptr addrspace(1) %9, ptr addrspace(3) %10, i32 %0, i64 0, i1 false, i16 %6)
  nvvm.cp.async.bulk.global.shared.cta %p1, %p3, %a byte_mask = %h : !llvm.ptr<1>, !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.shared.cta.to.global(ptr addrspace(1) %9, ptr addrspace(3) %10, i32 %0, i64 %5, i1 true)
  nvvm.cp.async.bulk.global.shared.cta %p1, %p3, %a l2_cache_hint = %l : !llvm.ptr<1>, !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.2d(ptr %8, i32 %0, i32 %1, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.prefetch %p, box[%a, %b] : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.3d(ptr %8, i32 %0, i32 %1, i32 %2, i16 %6, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.prefetch %p, box[%a, %b, %c] im2col[%h] {mode=#nvvm.tma_load_mode<im2col>} : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.3d(ptr %8, i32 %0, i32 %1, i32 %2, i16 %6, i16 %7, i64 %5, i1 true)
  nvvm.cp.async.bulk.tensor.prefetch %p, box[%a, %b, %c] im2col[%h, %h2] l2_cache_hint = %l {mode=#nvvm.tma_load_mode<im2col_w_128>} : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d(ptr %8, i32 %0, i32 %1, i32 %2, i32 %3, i32 %4, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.prefetch %p, box[%a, %b, %c, %d, %e] {mode=#nvvm.tma_load_mode<tile_gather4>} : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d(ptr addrspace(7) %14, ptr addrspace(3) %11, ptr %8, i32 %0, i32 %1, i16 0, i64 0, i1 false, i1 false, i32 0)
  nvvm.cp.async.bulk.tensor.shared.cluster.global %p7, %p, %q3, box[%a, %b] : !llvm.ptr<7>, !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.3d(ptr addrspace(7) %14, ptr addrspace(3) %11, ptr %8, i32 %0, i32 %1, i32 %2, i16 %6, i16 %7, i64 0, i1 true, i1 false, i32 2)
  nvvm.cp.async.bulk.tensor.shared.cluster.global %p7, %p, %q3, box[%a, %b, %c] im2col[%h] multicast_mask = %h2 {mode=#nvvm.tma_load_mode<im2col>, group=#nvvm.cta_group<cta_2>} : !llvm.ptr<7>, !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.gather4.2d(ptr addrspace(7) %14, ptr addrspace(3) %11, ptr %8, i32 %0, i32 %1, i32 %2, i32 %3, i32 %4, i16 0, i64 0, i1 false, i1 false, i32 1)
  nvvm.cp.async.bulk.tensor.shared.cluster.global %p7, %p, %q3, box[%a, %b, %c, %d, %e] {mode=#nvvm.tma_load_mode<tile_gather4>, group=#nvvm.cta_group<cta_1>} : !llvm.ptr<7>, !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.2d(ptr addrspace(3) %10, ptr addrspace(3) %11, ptr %8, i32 %0, i32 %1, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.shared.cluster.global %p3, %p, %q3, box[%a, %b] {isCTAOnly=true} : !llvm.ptr<3>, !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.1d(ptr addrspace(3) %10, ptr %8, i32 %0, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.global.shared.cta %p, %p3, box[%a] : !llvm.ptr, !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.s2g.im2col.3d(ptr addrspace(3) %10, ptr %8, i32 %0, i32 %1, i32 %2, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.global.shared.cta %p, %p3, box[%a, %b, %c] {mode=#nvvm.tma_store_mode<im2col>} : !llvm.ptr, !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.scatter4.2d(ptr addrspace(3) %10, ptr %8, i32 %0, i32 %1, i32 %2, i32 %3, i32 %4, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.global.shared.cta %p, %p3, box[%a, %b, %c, %d, %e] {mode=#nvvm.tma_store_mode<tile_scatter4>} : !llvm.ptr, !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.tensor.reduce.max.tile.1d(ptr addrspace(3) %10, ptr %8, i32 %0, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.reduce %p, %p3, box[%a] {redKind=#nvvm.tma_redux_kind<max>} : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}
