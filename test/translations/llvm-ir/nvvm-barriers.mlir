// RUN: opt %s --mlir-to-llvmir | FileCheck %s

// CHECK-LABEL: define void @f(
llvm.func @f(%a: i32, %b: i32, %l: i64, %w: i128, %p: !llvm.ptr, %p3: !llvm.ptr<3>, %q3: !llvm.ptr<3>, %p7: !llvm.ptr<7>) {
  // CHECK-NEXT: call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %0 = nvvm.read.ptx.sreg.tid.x : i32
  // CHECK-NEXT: call i32 @llvm.nvvm.read.ptx.sreg.gridid()
  %1 = nvvm.read.ptx.sreg.gridid : i32
  // CHECK-NEXT: call i32 @llvm.nvvm.read.ptx.sreg.total_smem_size()
  %2 = nvvm.read.ptx.sreg.total.smem.size : i32
  // CHECK-NEXT: call i32 @llvm.nvvm.read.ptx.sreg.aggr_smem_size()
  %3 = nvvm.read.ptx.sreg.aggr.smem.size : i32
  // CHECK-NEXT: call i32 @llvm.nvvm.read.ptx.sreg.dynamic_smem_size()
  %4 = nvvm.read.ptx.sreg.dynamic.smem.size : i32
  // CHECK-NEXT: call i32 @llvm.nvvm.read.ptx.sreg.lanemask.eq()
  %5 = nvvm.read.ptx.sreg.lanemask.eq : i32
  // CHECK-NEXT: call i32 @llvm.nvvm.read.ptx.sreg.envreg3()
  %6 = nvvm.read.ptx.sreg.envreg3 : i32
  // CHECK-NEXT: call i32 @llvm.nvvm.read.ptx.sreg.globaltimer.lo()
  %7 = nvvm.read.ptx.sreg.globaltimer.lo : i32
  // CHECK-NEXT: call i32 @llvm.nvvm.read.ptx.sreg.cluster.nctarank()
  %8 = nvvm.read.ptx.sreg.cluster.nctarank : i32
  // CHECK-NEXT: call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %9 = nvvm.read.ptx.sreg.clock : i32
  // CHECK-NEXT: call i64 @llvm.nvvm.read.ptx.sreg.clock64()
  %10 = nvvm.read.ptx.sreg.clock64 : i64
  // CHECK-NEXT: call i64 @llvm.nvvm.read.ptx.sreg.globaltimer()
  %11 = nvvm.read.ptx.sreg.globaltimer : i64
  // CHECK-NEXT: call range(i32 0, 64) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %12 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 64> : i32
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  nvvm.barrier0
  // CHECK-NEXT: call void @llvm.debugtrap()
  nvvm.breakpoint
  // CHECK-NEXT: call void @llvm.nvvm.exit()
  nvvm.exit
  // CHECK-NEXT: call void @llvm.nvvm.fence.mbarrier_init.release.cluster()
  nvvm.fence.mbarrier.init
  // CHECK-NEXT: call void @llvm.nvvm.fence.sc.cluster()
  nvvm.fence.sc.cluster
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  nvvm.barrier
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.commit.group()
  nvvm.cp.async.commit.group
  // CHECK-NEXT: call void @llvm.nvvm.cp.async.bulk.commit.group()
  nvvm.cp.async.bulk.commit.group
  // CHECK-NEXT: call void @llvm.nvvm.wgmma.fence.sync.aligned()
  nvvm.wgmma.fence.aligned
  // CHECK-NEXT: call void @llvm.nvvm.wgmma.commit_group.sync.aligned()
  nvvm.wgmma.commit.group.sync.aligned
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.aligned.count(i32 %0, i32 %1)
  nvvm.barrier id = %a number_of_threads = %b
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 %0)
  nvvm.barrier id = %a
  // CHECK-NEXT: icmp ne i32 %0, 0
  // CHECK-NEXT: call i32 @llvm.nvvm.barrier.cta.red.popc.aligned.all(i32 0, i1 %{{[0-9]+}})
  %25 = nvvm.barrier #nvvm.reduction<popc> %a -> i32
  // CHECK-NEXT: icmp ne i32 %0, 0
  // CHECK-NEXT: call i1 @llvm.nvvm.barrier.cta.red.and.aligned.all(i32 0, i1 %{{[0-9]+}})
  // CHECK-NEXT: zext i1 %{{[0-9]+}} to i32
  %26 = nvvm.barrier #nvvm.reduction<and> %a -> i32
  // CHECK-NEXT: icmp ne i32 %0, 0
  // CHECK-NEXT: call i1 @llvm.nvvm.barrier.cta.red.or.aligned.all(i32 0, i1 %{{[0-9]+}})
  // CHECK-NEXT: zext i1 %{{[0-9]+}} to i32
  %27 = nvvm.barrier #nvvm.reduction<or> %a -> i32
  // CHECK-NEXT: call void @llvm.nvvm.bar.warp.sync(i32 %0)
  nvvm.bar.warp.sync %a : i32
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cluster.arrive.aligned()
  nvvm.cluster.arrive {aligned}
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cluster.arrive()
  nvvm.cluster.arrive
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cluster.arrive.relaxed.aligned()
  nvvm.cluster.arrive.relaxed {aligned}
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cluster.arrive.relaxed()
  nvvm.cluster.arrive.relaxed
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cluster.wait.aligned()
  nvvm.cluster.wait {aligned}
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cluster.wait()
  nvvm.cluster.wait
  // CHECK-NEXT: call void @llvm.nvvm.membar.cta()
  nvvm.memory.barrier #nvvm.mem_scope<cta>
  // CHECK-NEXT: call void @llvm.nvvm.fence.sc.cluster()
  nvvm.memory.barrier #nvvm.mem_scope<cluster>
  // CHECK-NEXT: call void @llvm.nvvm.membar.gl()
  nvvm.memory.barrier #nvvm.mem_scope<gpu>
  // CHECK-NEXT: call void @llvm.nvvm.membar.sys()
  nvvm.memory.barrier #nvvm.mem_scope<sys>
  // CHECK-NEXT: call void @llvm.nvvm.fence.proxy.alias()
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<alias>}
  // CHECK-NEXT: call void @llvm.nvvm.fence.proxy.async()
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async>}
  // CHECK-NEXT: call void @llvm.nvvm.fence.proxy.async.global()
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.global>}
  // CHECK-NEXT: call void @llvm.nvvm.fence.proxy.async.shared_cta()
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cta>}
  // CHECK-NEXT: call void @llvm.nvvm.fence.proxy.async.shared_cluster()
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cluster>}
  // CHECK-NEXT: call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.cta(ptr %4, i32 128)
  %k44 = llvm.mlir.constant(128 : i32) : i32
  nvvm.fence.proxy.acquire #nvvm.mem_scope<cta> %p, %k44
  // CHECK-NEXT: call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.gpu(ptr %4, i32 128)
  %k45 = llvm.mlir.constant(128 : i32) : i32
  nvvm.fence.proxy.acquire #nvvm.mem_scope<gpu> %p, %k45
  // CHECK-NEXT: call void @llvm.nvvm.fence.proxy.tensormap_generic.release.cluster()
  nvvm.fence.proxy.release #nvvm.mem_scope<cluster>
  // CHECK-NEXT: call void @llvm.nvvm.fence.proxy.tensormap_generic.release.sys()
  nvvm.fence.proxy.release #nvvm.mem_scope<sys>
  // CHECK-NEXT: call void @llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster()
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<acquire>}
  // CHECK-NEXT: call void @llvm.nvvm.fence.release.sync_restrict.space.cta.scope.cluster()
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<release>}
  // CHECK-NEXT: call void @llvm.nvvm.fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster()
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<acquire>}
  // CHECK-NEXT: call void @llvm.nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster()
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<release>}
  // CHECK-NEXT: call void @llvm.nvvm.griddepcontrol.wait()
  nvvm.griddepcontrol wait
  // CHECK-NEXT: call void @llvm.nvvm.griddepcontrol.launch.dependents()
  nvvm.griddepcontrol launch_dependents
  // CHECK-NEXT: call void @llvm.nvvm.nanosleep(i32 %0)
  nvvm.nanosleep %a
  // CHECK-NEXT: call void @llvm.nvvm.pm.event.mask(i16 16)
  nvvm.pmevent id = 4
  // CHECK-NEXT: call void @llvm.nvvm.pm.event.mask(i16 4)
  nvvm.pmevent mask = 4
  // CHECK-NEXT: call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 40)
  nvvm.setmaxregister increase 40
  // CHECK-NEXT: call void @llvm.nvvm.setmaxnreg.dec.sync.aligned.u32(i32 40)
  nvvm.setmaxregister decrease 40
  // CHECK-NEXT: call void @llvm.nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared(ptr addrspace(3) %5, ptr addrspace(3) %6)
  nvvm.clusterlaunchcontrol.try.cancel multicast, %p3, %q3
  // CHECK-NEXT: call void @llvm.nvvm.clusterlaunchcontrol.try_cancel.async.shared(ptr addrspace(3) %5, ptr addrspace(3) %6)
  nvvm.clusterlaunchcontrol.try.cancel %p3, %q3
  // CHECK-NEXT: call i1 @llvm.nvvm.clusterlaunchcontrol.query_cancel.is_canceled(i128 %3)
  %61 = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %w : i1
  // CHECK-NEXT: call i32 @llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.y(i128 %3)
  %62 = nvvm.clusterlaunchcontrol.query.cancel query = get_first_cta_id_y, %w : i32
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.init(ptr %4, i32 %0)
  nvvm.mbarrier.init %p, %a : !llvm.ptr, i32
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) %5, i32 %0)
  nvvm.mbarrier.init %p3, %a : !llvm.ptr<3>, i32
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.inval(ptr %4)
  nvvm.mbarrier.inval %p : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.inval.shared(ptr addrspace(3) %5)
  nvvm.mbarrier.inval %p3 : !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.expect.tx.scope.cta.space.cta(ptr addrspace(3) %5, i32 %0)
  nvvm.mbarrier.expect_tx %p3, %a : !llvm.ptr<3>, i32
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.expect.tx.scope.cluster.space.cluster(ptr addrspace(7) %7, i32 %0)
  nvvm.mbarrier.expect_tx %p7, %a {scope=#nvvm.mem_scope<cluster>} : !llvm.ptr<7>, i32
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.complete.tx.scope.cta.space.cta(ptr addrspace(3) %5, i32 %0)
  nvvm.mbarrier.complete_tx %p3, %a : !llvm.ptr<3>, i32
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.complete.tx.scope.cluster.space.cluster(ptr addrspace(7) %7, i32 %0)
  nvvm.mbarrier.complete_tx %p7, %a {scope=#nvvm.mem_scope<cluster>} : !llvm.ptr<7>, i32
  // CHECK-NEXT: addrspacecast ptr %4 to ptr addrspace(3)
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.shared(ptr addrspace(3) %{{[0-9]+}})
  nvvm.mbarrier.arrive %p : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.arrive.relaxed.scope.cta.space.cluster(ptr addrspace(7) %7, i32 %0)
  nvvm.mbarrier.arrive %p7, %a {relaxed=true} : !llvm.ptr<7>
  // CHECK-NEXT: addrspacecast ptr %4 to ptr addrspace(3)
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cta(ptr addrspace(3) %{{[0-9]+}}, i32 1)
  nvvm.mbarrier.arrive_drop %p : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cluster(ptr addrspace(7) %7, i32 %0)
  nvvm.mbarrier.arrive_drop %p7, %a {relaxed=true} : !llvm.ptr<7>
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.shared(ptr addrspace(3) %5)
  %75 = nvvm.mbarrier.arrive %p3 : !llvm.ptr<3> -> i64
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.scope.cta.space.cta(ptr addrspace(3) %5, i32 %0)
  %76 = nvvm.mbarrier.arrive %p3, %a : !llvm.ptr<3> -> i64
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.relaxed.scope.cta.space.cta(ptr addrspace(3) %5, i32 1)
  %77 = nvvm.mbarrier.arrive %p3 {relaxed=true} : !llvm.ptr<3> -> i64
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.scope.cluster.space.cta(ptr addrspace(3) %5, i32 1)
  %78 = nvvm.mbarrier.arrive %p3 {scope=#nvvm.mem_scope<cluster>} : !llvm.ptr<3> -> i64
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cta(ptr addrspace(3) %5, i32 1)
  %79 = nvvm.mbarrier.arrive_drop %p3 : !llvm.ptr<3> -> i64
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cta(ptr addrspace(3) %5, i32 %0)
  %80 = nvvm.mbarrier.arrive_drop %p3, %a : !llvm.ptr<3> -> i64
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cta(ptr addrspace(3) %5, i32 1)
  %81 = nvvm.mbarrier.arrive_drop %p3 {relaxed=true} : !llvm.ptr<3> -> i64
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.drop.scope.cluster.space.cta(ptr addrspace(3) %5, i32 1)
  %82 = nvvm.mbarrier.arrive_drop %p3 {scope=#nvvm.mem_scope<cluster>} : !llvm.ptr<3> -> i64
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.noComplete(ptr %4, i32 %0)
  %83 = nvvm.mbarrier.arrive.nocomplete %p, %a : !llvm.ptr, i32 -> i64
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.noComplete.shared(ptr addrspace(3) %5, i32 %0)
  %84 = nvvm.mbarrier.arrive.nocomplete %p3, %a : !llvm.ptr<3>, i32 -> i64
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.drop.noComplete(ptr %4, i32 %0)
  %85 = nvvm.mbarrier.arrive_drop.nocomplete %p, %a : !llvm.ptr, i32 -> i64
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.drop.noComplete.shared(ptr addrspace(3) %5, i32 %0)
  %86 = nvvm.mbarrier.arrive_drop.nocomplete %p3, %a : !llvm.ptr<3>, i32 -> i64
  // CHECK-NEXT: addrspacecast ptr %4 to ptr addrspace(3)
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta(ptr addrspace(3) %{{[0-9]+}}, i32 %0)
  nvvm.mbarrier.arrive.expect_tx %p, %a : !llvm.ptr, i32
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cluster(ptr addrspace(7) %7, i32 %0)
  nvvm.mbarrier.arrive.expect_tx %p7, %a {relaxed=true} : !llvm.ptr<7>, i32
  // CHECK-NEXT: addrspacecast ptr %4 to ptr addrspace(3)
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cta(ptr addrspace(3) %{{[0-9]+}}, i32 %0)
  nvvm.mbarrier.arrive_drop.expect_tx %p, %a : !llvm.ptr, i32
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cluster(ptr addrspace(7) %7, i32 %0)
  nvvm.mbarrier.arrive_drop.expect_tx %p7, %a {relaxed=true} : !llvm.ptr<7>, i32
  // CHECK-NEXT: addrspacecast ptr %4 to ptr addrspace(3)
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.test.wait.parity.scope.cta.space.cta(ptr addrspace(3) %{{[0-9]+}}, i32 %0)
  %91 = nvvm.mbarrier.test.wait %p, %a : !llvm.ptr, i32 -> i1
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.test.wait.relaxed.scope.cluster.space.cta(ptr addrspace(3) %5, i64 %2)
  %92 = nvvm.mbarrier.test.wait %p3, %l {relaxed=true, scope=#nvvm.mem_scope<cluster>} : !llvm.ptr<3>, i64 -> i1
  // CHECK-NEXT: addrspacecast ptr %4 to ptr addrspace(3)
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.try.wait.parity.scope.cta.space.cta(ptr addrspace(3) %{{[0-9]+}}, i32 %0)
  %93 = nvvm.mbarrier.try_wait %p, %a : !llvm.ptr, i32 -> i1
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.try.wait.relaxed.scope.cluster.space.cta(ptr addrspace(3) %5, i64 %2)
  %94 = nvvm.mbarrier.try_wait %p3, %l {relaxed=true, scope=#nvvm.mem_scope<cluster>} : !llvm.ptr<3>, i64 -> i1
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cta.space.cta(ptr addrspace(3) %5, i32 %0, i32 %1)
  %95 = nvvm.mbarrier.try_wait %p3, %a, %b {relaxed=true} : !llvm.ptr<3>, i32, i32 -> i1
  llvm.return
}
