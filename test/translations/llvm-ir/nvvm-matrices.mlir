// RUN: opt %s --mlir-to-llvmir | FileCheck %s

// CHECK-LABEL: define void @f(
llvm.func @f(%a: i32, %b: i32, %c: i32, %d: i32, %e: i32, %h: i16, %h2: i16, %h3: i16, %f: f32, %p: !llvm.ptr, %p1: !llvm.ptr<1>, %p3: !llvm.ptr<3>, %vh: vector<2xf16>, %x: f64) {
  // CHECK-NEXT: call i32 @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.trans.b16.p3(ptr addrspace(3) %11)
  %0 = nvvm.ldmatrix %p3 {num=1:i32, layout=#nvvm.mma_layout<col>, shape=#nvvm.ld_st_matrix_shape<m=8,n=8>, eltType=#nvvm.ld_st_matrix_elt_type<b16>} : (!llvm.ptr<3>) -> i32
  // CHECK-NEXT: call i32 @llvm.nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32.p3(ptr addrspace(3) %11)
  %1 = nvvm.ldmatrix %p3 {num=1:i32, layout=#nvvm.mma_layout<row>, shape=#nvvm.ld_st_matrix_shape<m=8,n=16>, eltType=#nvvm.ld_st_matrix_elt_type<b8x16.b6x16_p32>} : (!llvm.ptr<3>) -> i32
  // CHECK-NEXT: @llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8.p3(ptr addrspace(3) %11)
  %2 = nvvm.ldmatrix %p3 {num=1:i32, layout=#nvvm.mma_layout<col>, shape=#nvvm.ld_st_matrix_shape<m=16,n=16>, eltType=#nvvm.ld_st_matrix_elt_type<b8>} : (!llvm.ptr<3>) -> !llvm.struct<(i32,i32)>
  // CHECK-NEXT: call void @llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.b16.p3(ptr addrspace(3) %11, i32 %0, i32 %1)
  nvvm.stmatrix %p3, %a, %b {layout=#nvvm.mma_layout<row>, shape=#nvvm.ld_st_matrix_shape<m=8,n=8>, eltType=#nvvm.ld_st_matrix_elt_type<b16>} : !llvm.ptr<3>, i32, i32
  // CHECK-NEXT: call void @llvm.nvvm.stmatrix.sync.aligned.m16n8.x2.trans.b8.p3(ptr addrspace(3) %11, i32 %0, i32 %1)
  nvvm.stmatrix %p3, %a, %b {layout=#nvvm.mma_layout<col>, shape=#nvvm.ld_st_matrix_shape<m=16,n=8>, eltType=#nvvm.ld_st_matrix_elt_type<b8>} : !llvm.ptr<3>, i32, i32
  // CHECK-NEXT: @llvm.nvvm.wmma.m16n16k16.load.a.row.stride.f16.p3(ptr addrspace(3) %11, i32 %0)
  %5 = nvvm.wmma.load %p3, %a {m=16:i32,n=16:i32,k=16:i32,layout=#nvvm.mma_layout<row>,eltype=#nvvm.mma_type<f16>,frag=#nvvm.mma_frag<a>} : (!llvm.ptr<3>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>)>
  // CHECK-NEXT: call double @llvm.nvvm.wmma.m8n8k4.load.b.col.stride.f64.p0(ptr %9, i32 %0)
  %6 = nvvm.wmma.load %p, %a {m=8:i32,n=8:i32,k=4:i32,layout=#nvvm.mma_layout<col>,eltype=#nvvm.mma_type<f64>,frag=#nvvm.mma_frag<b>} : (!llvm.ptr) -> f64
  // CHECK-NEXT: call void @llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f32.p1(ptr addrspace(1) %10, float %8, float %8, float %8, float %8, float %8, float %8, float %8, float %8, i32 %0)
  nvvm.wmma.store %p1, %a, %f, %f, %f, %f, %f, %f, %f, %f {m=16:i32,n=16:i32,k=16:i32,layout=#nvvm.mma_layout<col>,eltype=#nvvm.mma_type<f32>} : !llvm.ptr<1>, f32, f32, f32, f32, f32, f32, f32, f32
  // CHECK-NEXT: @llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f32(<2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, float %8, float %8, float %8, float %8, float %8, float %8, float %8, float %8)
  %8 = nvvm.wmma.mma %vh, %vh, %vh, %vh, %vh, %vh, %vh, %vh, %vh, %vh, %vh, %vh, %vh, %vh, %vh, %vh, %f, %f, %f, %f, %f, %f, %f, %f {m=16:i32,n=16:i32,k=16:i32,layoutA=#nvvm.mma_layout<row>,layoutB=#nvvm.mma_layout<col>,eltypeA=#nvvm.mma_type<f16>,eltypeB=#nvvm.mma_type<f32>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, f32, f32, f32, f32, f32, f32, f32, f32) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
  // CHECK-NEXT: @llvm.nvvm.wmma.m16n16k8.mma.row.col.tf32(i32 %0, i32 %0, i32 %0, i32 %0, i32 %0, i32 %0, i32 %0, i32 %0, float %8, float %8, float %8, float %8, float %8, float %8, float %8, float %8)
  %9 = nvvm.wmma.mma %a, %a, %a, %a, %a, %a, %a, %a, %f, %f, %f, %f, %f, %f, %f, %f {m=16:i32,n=16:i32,k=8:i32,layoutA=#nvvm.mma_layout<row>,layoutB=#nvvm.mma_layout<col>,eltypeA=#nvvm.mma_type<tf32>,eltypeB=#nvvm.mma_type<f32>} : (i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
  // CHECK-NEXT: @llvm.nvvm.wmma.m16n16k16.mma.row.col.s8(i32 %0, i32 %0, i32 %0, i32 %0, i32 %0, i32 %0, i32 %0, i32 %0, i32 %0, i32 %0, i32 %0, i32 %0)
  %10 = nvvm.wmma.mma %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a {m=16:i32,n=16:i32,k=16:i32,layoutA=#nvvm.mma_layout<row>,layoutB=#nvvm.mma_layout<col>,eltypeA=#nvvm.mma_type<s8>,eltypeB=#nvvm.mma_type<s32>} : (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32, i32, i32, i32, i32)>
  // CHECK-NEXT: @llvm.nvvm.mma.m8n8k4.col.col.f32.f16(<2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12)
  %11 = nvvm.mma.sync A[%vh,%vh] B[%vh,%vh] C[%vh, %vh, %vh, %vh] {layoutA=#nvvm.mma_layout<col>,layoutB=#nvvm.mma_layout<col>,shape=#nvvm.shape<m=8,n=8,k=4>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
  // CHECK-NEXT: @llvm.nvvm.mma.m16n8k8.row.col.f32.f32(<2 x half> %12, <2 x half> %12, <2 x half> %12, float %8, float %8, float %8, float %8)
  %12 = nvvm.mma.sync A[%vh,%vh] B[%vh] C[%f, %f, %f, %f] {layoutA=#nvvm.mma_layout<row>,layoutB=#nvvm.mma_layout<col>,shape=#nvvm.shape<m=16,n=8,k=8>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK-NEXT: @llvm.nvvm.mma.m16n8k8.row.col.bf16(i32 %0, i32 %1, i32 %2, float %8, float %8, float %8, float %8)
  %13 = nvvm.mma.sync A[%a,%b] B[%c] C[%f, %f, %f, %f] {layoutA=#nvvm.mma_layout<row>,layoutB=#nvvm.mma_layout<col>,shape=#nvvm.shape<m=16,n=8,k=8>,multiplicandAPtxType=#nvvm.mma_type<bf16>,multiplicandBPtxType=#nvvm.mma_type<bf16>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK-NEXT: @llvm.nvvm.mma.m16n8k4.row.col.tf32(i32 %0, i32 %1, i32 %2, float %8, float %8, float %8, float %8)
  %14 = nvvm.mma.sync A[%a,%b] B[%c] C[%f, %f, %f, %f] {layoutA=#nvvm.mma_layout<row>,layoutB=#nvvm.mma_layout<col>,shape=#nvvm.shape<m=16,n=8,k=4>,multiplicandAPtxType=#nvvm.mma_type<tf32>,multiplicandBPtxType=#nvvm.mma_type<tf32>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK-NEXT: @llvm.nvvm.mma.m16n8k16.row.col.satfinite.s8.u8(i32 %0, i32 %1, i32 %2, i32 %3, i32 %3, i32 %3, i32 %3)
  %15 = nvvm.mma.sync A[%a,%b] B[%c] C[%d, %d, %d, %d] {layoutA=#nvvm.mma_layout<row>,layoutB=#nvvm.mma_layout<col>,shape=#nvvm.shape<m=16,n=8,k=16>,multiplicandAPtxType=#nvvm.mma_type<s8>,multiplicandBPtxType=#nvvm.mma_type<u8>,intOverflowBehavior=#nvvm.mma_int_overflow<satfinite>} : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  // CHECK-NEXT: @llvm.nvvm.mma.m16n8k32.row.col.s4(i32 %0, i32 %1, i32 %2, i32 %3, i32 %3, i32 %3, i32 %3)
  %16 = nvvm.mma.sync A[%a,%b] B[%c] C[%d, %d, %d, %d] {layoutA=#nvvm.mma_layout<row>,layoutB=#nvvm.mma_layout<col>,shape=#nvvm.shape<m=16,n=8,k=32>,multiplicandAPtxType=#nvvm.mma_type<s4>,multiplicandBPtxType=#nvvm.mma_type<s4>,intOverflowBehavior=#nvvm.mma_int_overflow<wrapped>} : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  // CHECK-NEXT: @llvm.nvvm.mma.xor.popc.m16n8k128.row.col.b1(i32 %0, i32 %1, i32 %2, i32 %3, i32 %3, i32 %3, i32 %3)
  %17 = nvvm.mma.sync A[%a,%b] B[%c] C[%d, %d, %d, %d] {layoutA=#nvvm.mma_layout<row>,layoutB=#nvvm.mma_layout<col>,shape=#nvvm.shape<m=16,n=8,k=128>,multiplicandAPtxType=#nvvm.mma_type<b1>,multiplicandBPtxType=#nvvm.mma_type<b1>,b1Op=#nvvm.mma_b1op<xor_popc>} : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  // CHECK-NEXT: @llvm.nvvm.mma.m8n8k4.row.col.f64(double %13, double %13, double %13, double %13)
  %18 = nvvm.mma.sync A[%x] B[%x] C[%x,%x] {layoutA=#nvvm.mma_layout<row>,layoutB=#nvvm.mma_layout<col>,shape=#nvvm.shape<m=8,n=8,k=4>} : (f64,f64,f64) -> !llvm.struct<(f64, f64)>
  // CHECK-NEXT: @llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f16.f16(<2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, i32 %0, i32 0)
  %k19 = llvm.mlir.constant(0 : i32) : i32
  %19 = nvvm.mma.sp.sync A[%vh,%vh] B[%vh,%vh] C[%vh,%vh] sparseMetadata[%a] selector[%k19] {orderedMetadata,shape=#nvvm.shape<m=16,n=8,k=16>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  // CHECK-NEXT: @llvm.nvvm.mma.sp.m16n8k16.row.col.f16.f16(<2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, <2 x half> %12, i32 %0, i32 0)
  %k20 = llvm.mlir.constant(0 : i32) : i32
  %20 = nvvm.mma.sp.sync A[%vh,%vh] B[%vh,%vh] C[%vh,%vh] sparseMetadata[%a] selector[%k20] {shape=#nvvm.shape<m=16,n=8,k=16>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  // CHECK-NEXT: @llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.s8.u8(i32 %0, i32 %1, i32 %2, i32 %2, i32 %3, i32 %3, i32 %3, i32 %3, i32 %4, i32 0)
  %k21 = llvm.mlir.constant(0 : i32) : i32
  %21 = nvvm.mma.sp.sync A[%a,%b] B[%c,%c] C[%d, %d, %d, %d] sparseMetadata[%e] selector[%k21] {shape=#nvvm.shape<m=16,n=8,k=32>,multiplicandAPtxType=#nvvm.mma_type<s8>,multiplicandBPtxType=#nvvm.mma_type<u8>,intOverflowBehavior=#nvvm.mma_int_overflow<satfinite>} : (i32,i32,i32) -> !llvm.struct<(i32, i32, i32, i32)>
  // CHECK-NEXT: @llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3(i32 %0, i32 %0, i32 %0, i32 %0, i32 %1, i32 %1, float %8, float %8, float %8, float %8, i32 %2, i16 %5, i16 %6, i32 %3, i16 %7, i16 %5)
  %22 = nvvm.mma.block_scale A[%a, %a, %a, %a] B[%b,%b] C[%f, %f, %f, %f] scaleA[%c,%h,%h2] scaleB[%d,%h3,%h] {shape=#nvvm.shape<m=16,n=8,k=64>,multiplicandAPtxType=#nvvm.mma_type<e2m1>,multiplicandBPtxType=#nvvm.mma_type<e2m1>,scaleVecSize=#nvvm.scale_vec_size<x4>,blockScaleFormat=#nvvm.block_scale_format<ue4m3>,kind=#nvvm.block_scale_kind<mxf4nvf4>} : (i32,i32,f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK-NEXT: @llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0(i32 %0, i32 %0, i32 %0, i32 %0, i32 %1, i32 %1, float %8, float %8, float %8, float %8, i32 %2, i16 %5, i16 %6, i32 %3, i16 %7, i16 %5)
  %23 = nvvm.mma.block_scale A[%a, %a, %a, %a] B[%b,%b] C[%f, %f, %f, %f] scaleA[%c,%h,%h2] scaleB[%d,%h3,%h] {shape=#nvvm.shape<m=16,n=8,k=32>,multiplicandAPtxType=#nvvm.mma_type<e4m3>,multiplicandBPtxType=#nvvm.mma_type<e2m1>,scaleVecSize=#nvvm.scale_vec_size<x1>,blockScaleFormat=#nvvm.block_scale_format<ue8m0>,kind=#nvvm.block_scale_kind<mxf8f6f4>} : (i32,i32,f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK-NEXT: @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0(i32 %0, i32 %0, i32 %0, i32 %0, i32 %1, i32 %1, i32 %1, i32 %1, float %8, float %8, float %8, float %8, i32 %4, i32 0, i32 %2, i16 %5, i16 %6, i32 %3, i16 %7, i16 %5)
  %k24 = llvm.mlir.constant(0 : i32) : i32
  %24 = nvvm.mma.sp.block_scale A[%a, %a, %a, %a] B[%b, %b, %b, %b] C[%f, %f, %f, %f] sparseMetadata[%e] selector[%k24] scaleA[%c,%h,%h2] scaleB[%d,%h3,%h] {orderedMetadata,shape=#nvvm.shape<m=16,n=8,k=128>,multiplicandAPtxType=#nvvm.mma_type<e2m1>,multiplicandBPtxType=#nvvm.mma_type<e2m1>,scaleVecSize=#nvvm.scale_vec_size<x2>,blockScaleFormat=#nvvm.block_scale_format<ue8m0>,kind=#nvvm.block_scale_kind<mxf4>} : (i32,i32,f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK-NEXT: call void @llvm.nvvm.wgmma.wait_group.sync.aligned(i64 2)
  nvvm.wgmma.wait.group.sync.aligned 2
  llvm.return
}
