// RUN: opt %s --mlir-to-llvmir | FileCheck %s

// CHECK-LABEL: define void @f(
llvm.func @f(%a: i32, %b: i32, %c: i32, %l: i64, %l2: i64, %h: i16, %y: i8, %t: i1, %p: !llvm.ptr, %p3: !llvm.ptr<3>, %p6: !llvm.ptr<6>, %q6: !llvm.ptr<6>, %r6: !llvm.ptr<6>, %s6: !llvm.ptr<6>, %m4: vector<4xi32>, %m8: vector<8xi32>) {
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.alloc.cg1(ptr %8, i32 %0)
  nvvm.tcgen05.alloc %p, %a : !llvm.ptr, i32
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.alloc.shared.cg2(ptr addrspace(3) %9, i32 %0)
  nvvm.tcgen05.alloc %p3, %a {group=#nvvm.cta_group<cta_2>} : !llvm.ptr<3>, i32
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.dealloc.cg1(ptr addrspace(6) %10, i32 %0)
  nvvm.tcgen05.dealloc %p6, %a : !llvm.ptr<6>, i32
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.relinq.alloc.permit.cg2()
  nvvm.tcgen05.relinquish_alloc_permit {group=#nvvm.cta_group<cta_2>}
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.commit.cg1(ptr %8)
  nvvm.tcgen05.commit %p : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.commit.mc.shared.cg2(ptr addrspace(3) %9, i16 %5)
  nvvm.tcgen05.commit %p3, multicast_mask = %h {group=#nvvm.cta_group<cta_2>} : !llvm.ptr<3>, i16
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.shift.down.cg1(ptr addrspace(6) %10)
  nvvm.tcgen05.shift %p6 : !llvm.ptr<6>
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.fence.before.thread.sync()
  nvvm.tcgen05.fence #nvvm.tcgen05_fence<before>
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.wait.ld()
  nvvm.tcgen05.wait #nvvm.tcgen05_wait<load>
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.wait.st()
  nvvm.tcgen05.wait #nvvm.tcgen05_wait<store>
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.cp.4x256b.cg1(ptr addrspace(6) %10, i64 %3)
  nvvm.tcgen05.cp %p6, %l {shape=#nvvm.tcgen05_cp_shape<shape_4x256b>}
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg2(ptr addrspace(6) %10, i64 %3)
  nvvm.tcgen05.cp %p6, %l {shape=#nvvm.tcgen05_cp_shape<shape_64x128b>, multicast=#nvvm.tcgen05_cp_multicast<warpx2_02_13>, srcFormat=#nvvm.tcgen05_cp_src_fmt<b6x16_p32>, group=#nvvm.cta_group<cta_2>}
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.cp.32x128b_warpx4.cg1(ptr addrspace(6) %10, i64 %3)
  nvvm.tcgen05.cp %p6, %l {shape=#nvvm.tcgen05_cp_shape<shape_32x128b>, multicast=#nvvm.tcgen05_cp_multicast<warpx4>}
  // CHECK-NEXT: and i32 %0, 16383
  // CHECK-NEXT: zext i32 %{{[0-9]+}} to i64
  // CHECK-NEXT: shl i64 %{{[0-9]+}}, 0
  // CHECK-NEXT: or i64 0, %{{[0-9]+}}
  // CHECK-NEXT: and i32 %1, 16383
  // CHECK-NEXT: zext i32 %{{[0-9]+}} to i64
  // CHECK-NEXT: shl i64 %{{[0-9]+}}, 16
  // CHECK-NEXT: or i64 %{{[0-9]+}}, %{{[0-9]+}}
  // CHECK-NEXT: and i32 %2, 16383
  // CHECK-NEXT: zext i32 %{{[0-9]+}} to i64
  // CHECK-NEXT: shl i64 %{{[0-9]+}}, 32
  // CHECK-NEXT: or i64 %{{[0-9]+}}, %{{[0-9]+}}
  // CHECK-NEXT: or i64 %{{[0-9]+}}, 70368744177664
  // CHECK-NEXT: zext i8 %6 to i32
  // CHECK-NEXT: and i32 %{{[0-9]+}}, 7
  // CHECK-NEXT: zext i32 %{{[0-9]+}} to i64
  // CHECK-NEXT: shl i64 %{{[0-9]+}}, 49
  // CHECK-NEXT: or i64 %{{[0-9]+}}, %{{[0-9]+}}
  // CHECK-NEXT: zext i1 %7 to i32
  // CHECK-NEXT: and i32 %{{[0-9]+}}, 1
  // CHECK-NEXT: zext i32 %{{[0-9]+}} to i64
  // CHECK-NEXT: shl i64 %{{[0-9]+}}, 52
  // CHECK-NEXT: or i64 %{{[0-9]+}}, %{{[0-9]+}}
  // CHECK-NEXT: zext i8 %6 to i32
  // CHECK-NEXT: and i32 %{{[0-9]+}}, 7
  // CHECK-NEXT: zext i32 %{{[0-9]+}} to i64
  // CHECK-NEXT: shl i64 %{{[0-9]+}}, 61
  // CHECK-NEXT: or i64 %{{[0-9]+}}, %{{[0-9]+}}
  %13 = nvvm.tcgen05.mma_smem_desc(%a, %b, %c, %y, %t, %y) : (i32, i32, i32, i8, i1, i8) -> i64
  // CHECK-NEXT: call <4 x i32> @llvm.nvvm.tcgen05.ld.16x32bx2.x4(ptr addrspace(6) %10, i64 2, i1 true)
  %k14 = llvm.mlir.constant(2 : i64) : i64
  %14 = nvvm.tcgen05.ld %p6, %k14 pack {shape=#nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<4xi32>
  // CHECK-NEXT: call <4 x i32> @llvm.nvvm.tcgen05.ld.16x128b.x2(ptr addrspace(6) %10, i1 false)
  %k15 = llvm.mlir.constant(2 : i64) : i64
  %15 = nvvm.tcgen05.ld %p6 {shape=#nvvm.tcgen05_ldst_shape<shape_16x128b>} : vector<4xi32>
  // CHECK-NEXT: call <4 x i32> @llvm.nvvm.tcgen05.ld.16x256b.x1(ptr addrspace(6) %10, i1 false)
  %k16 = llvm.mlir.constant(2 : i64) : i64
  %16 = nvvm.tcgen05.ld %p6 {shape=#nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<4xi32>
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.st.16x32bx2.x4(ptr addrspace(6) %10, i64 2, <4 x i32> %14, i1 true)
  %k17 = llvm.mlir.constant(2 : i64) : i64
  nvvm.tcgen05.st %p6, %m4, %k17 unpack {shape=#nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<4xi32>
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.shared(ptr addrspace(6) %10, i64 %3, i64 %4, i32 %0, i1 %7, i32 3, i32 1, i32 2)
  nvvm.tcgen05.mma %p6, %l, %l2, %a, %t {kind=#nvvm.tcgen05_mma_kind<i8>, ctaGroup=#nvvm.cta_group<cta_1>, collectorOp=#nvvm.tcgen05_mma_collectorop<fill>} : (!llvm.ptr<6>, i64, i64, i32, i1)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift(ptr addrspace(6) %10, ptr addrspace(6) %11, i64 %4, i32 %0, i1 %7, i64 2, <8 x i32> %15, i32 1, i32 0)
  %k19 = llvm.mlir.constant(2 : i64) : i64
  nvvm.tcgen05.mma %p6, %q6, %l2, %a, %t scale = %k19 mask = %m8 {kind=#nvvm.tcgen05_mma_kind<tf32>, ctaGroup=#nvvm.cta_group<cta_2>, aShift} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, i64, vector<8xi32>)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.ashift(ptr addrspace(6) %10, ptr addrspace(6) %11, i64 %4, i32 %0, i1 %7, ptr addrspace(6) %12, i64 2, i32 0, i32 2, i32 0)
  %k20 = llvm.mlir.constant(2 : i64) : i64
  nvvm.tcgen05.mma.sp %p6, %q6, %l2, %a, %t, %r6 scale = %k20 {kind=#nvvm.tcgen05_mma_kind<f16>, ctaGroup=#nvvm.cta_group<cta_2>, aShift} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, i64)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale(ptr addrspace(6) %10, i64 %3, i64 %4, i32 %0, i1 %7, ptr addrspace(6) %12, ptr addrspace(6) %13, i32 2, i32 0)
  nvvm.tcgen05.mma.block_scale %p6, %l, %l2, %a, %t, %r6, %s6 {kind=#nvvm.block_scale_kind<mxf8f6f4>, ctaGroup=#nvvm.cta_group<cta_2>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block16(ptr addrspace(6) %10, i64 %3, i64 %4, i32 %0, i1 %7, ptr addrspace(6) %12, ptr addrspace(6) %13, i32 2, i32 0)
  nvvm.tcgen05.mma.block_scale %p6, %l, %l2, %a, %t, %r6, %s6 {kind=#nvvm.block_scale_kind<mxf4nvf4>, blockScale=#nvvm.tcgen05_mma_block_scale<block16>, ctaGroup=#nvvm.cta_group<cta_2>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale(ptr addrspace(6) %10, i64 %3, i64 %4, i32 %0, i1 %7, ptr addrspace(6) %11, ptr addrspace(6) %12, ptr addrspace(6) %13, i32 2, i32 0)
  nvvm.tcgen05.mma.sp.block_scale %p6, %l, %l2, %a, %t, %q6, %r6, %s6 {kind=#nvvm.block_scale_kind<mxf8f6f4>, ctaGroup=#nvvm.cta_group<cta_2>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block16(ptr addrspace(6) %10, i64 %3, i64 %4, i32 %0, i1 %7, ptr addrspace(6) %11, ptr addrspace(6) %12, ptr addrspace(6) %13, i32 2, i32 0)
  nvvm.tcgen05.mma.sp.block_scale %p6, %l, %l2, %a, %t, %q6, %r6, %s6 {kind=#nvvm.block_scale_kind<mxf4nvf4>, blockScale=#nvvm.tcgen05_mma_block_scale<block16>, ctaGroup=#nvvm.cta_group<cta_2>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.ws.shared.zero_col_mask(ptr addrspace(6) %10, i64 %3, i64 %4, i32 %0, i1 %7, i64 %3, i32 3, i32 2, i32 1)
  nvvm.tcgen05.mma.ws %p6, %l, %l2, %a, %t, %l {kind=#nvvm.tcgen05_mma_kind<i8>, collectorBBuffer=#nvvm.tcgen05_mma_collectorb<b2>, collectorOp=#nvvm.tcgen05_mma_collectorop<lastuse>} : (!llvm.ptr<6>, i64, i64, i32, i1, i64)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.ws.sp.shared.zero_col_mask(ptr addrspace(6) %10, i64 %3, i64 %4, i32 %0, i1 %7, ptr addrspace(6) %11, i64 %3, i32 3, i32 2, i32 1)
  nvvm.tcgen05.mma.ws.sp %p6, %l, %l2, %a, %t, %q6, %l {kind=#nvvm.tcgen05_mma_kind<i8>, collectorBBuffer=#nvvm.tcgen05_mma_collectorb<b2>, collectorOp=#nvvm.tcgen05_mma_collectorop<lastuse>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, i64)
  llvm.return
}
