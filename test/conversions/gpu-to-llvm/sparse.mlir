// RUN: opt %s --gpu-to-llvm | FileCheck %s

// Each op calls its wrapper, with the numbers of its modes and types. Matrices with 2:4 sparsity go to cuSPARSELt.
func.func @sparse(
    %t: !gpu.async.token, %a: index, %b: index, %c: index, %d: index, %e: index,
    %i32: memref<i32>, %i16: memref<i16>, %ix: memref<index>, %v: memref<f64>, %h: memref<f16>, %buf: memref<i8>,
    %buf2: memref<i8>, %buf3: memref<i8>, %cx: memref<complex<f32>>, %cd: memref<complex<f64>>, %bf: memref<bf16>, %f: memref<f32>) {
  // CHECK: llvm.mlir.constant(1 : i32)
  // CHECK: llvm.call @mgpuCreateDnVec(
  %dn,  %t0 = gpu.create_dn_tensor async [%t] %v, %a : index into memref<f64>
  // CHECK: llvm.mlir.constant(4 : i32)
  // CHECK: llvm.call @mgpuCreateDnMat(
  %dm,  %t1 = gpu.create_dn_tensor async [%t] %cx, %a, %b : index, index into memref<complex<f32>>
  // CHECK: llvm.mlir.constant(5 : i32)
  // CHECK: llvm.call @mgpuCreateDnVec(
  %x1,  %t2 = gpu.create_dn_tensor async [%t] %cd, %a : index into memref<complex<f64>>
  // CHECK: llvm.mlir.constant(14 : i32)
  // CHECK: llvm.call @mgpuCreateDnVec(
  %x2,  %t3 = gpu.create_dn_tensor async [%t] %bf, %a : index into memref<bf16>
  // CHECK: llvm.mlir.constant(3 : i32)
  // CHECK: llvm.call @mgpuCreateDnVec(
  %x3,  %t4 = gpu.create_dn_tensor async [%t] %buf, %a : index into memref<i8>
  // CHECK: llvm.mlir.constant(20 : i32)
  // CHECK: llvm.call @mgpuCreateDnVec(
  %x4,  %t5 = gpu.create_dn_tensor async [%t] %i16, %a : index into memref<i16>
  // CHECK: llvm.mlir.constant(10 : i32)
  // CHECK: llvm.call @mgpuCreateDnVec(
  %x5,  %t6 = gpu.create_dn_tensor async [%t] %i32, %a : index into memref<i32>
  // CHECK: llvm.mlir.constant(1 : i32)
  // CHECK: llvm.mlir.constant(1 : i32)
  // CHECK: llvm.call @mgpuCreateCoo(
  %coo,  %t7 = gpu.create_coo async [%t] %a, %b, %c, %i32, %i16, %v : memref<i32>, memref<i16>, memref<f64>
  // CHECK: llvm.mlir.constant(3 : i32)
  // CHECK: llvm.mlir.constant(1 : i32)
  // CHECK: llvm.mlir.constant(0 : i32)
  // CHECK: llvm.call @mgpuCreateCsr(
  %csr,  %t8 = gpu.create_csr async [%t] %a, %b, %c, %ix, %i16, %f : memref<index>, memref<i16>, memref<f32>
  // CHECK: llvm.mlir.constant(2 : i32)
  // CHECK: llvm.mlir.constant(1 : i32)
  // CHECK: llvm.mlir.constant(2 : i32)
  // CHECK: llvm.call @mgpuCreateCsc(
  %csc,  %t9 = gpu.create_csc async [%t] %a, %b, %c, %i32, %i16, %h : memref<i32>, memref<i16>, memref<f16>
  // CHECK: llvm.mlir.constant(2 : i32)
  // CHECK: llvm.mlir.constant(1 : i32)
  // CHECK: llvm.call @mgpuCreateCooAoS(
  %aos,  %t10 = gpu.create_coo_aos async [%t] %a, %b, %c, %i32, %v : memref<i32>, memref<f64>
  // CHECK: llvm.mlir.constant(2 : i32)
  // CHECK: llvm.mlir.constant(1 : i32)
  // CHECK: llvm.mlir.constant(1 : i32)
  // CHECK: llvm.call @mgpuCreateBsr(
  %bsr,  %t11 = gpu.create_bsr async [%t] %a, %b, %c, %d, %e, %i32, %i16, %v : memref<i32>, memref<i16>, memref<f64>
  // CHECK: llvm.mlir.constant(2 : i32)
  // CHECK: llvm.call @mgpuCusparseLtCreate2To4SpMat(
  %s24,  %t12 = gpu.create_2to4_spmat async [%t] {PRUNE_ONLY} %a, %b, %h : memref<f16>
  // CHECK: llvm.mlir.constant(2 : i32)
  // CHECK: llvm.call @mgpuCreateCuSparseLtDnMat(
  %lt,  %t13 = gpu.create_dn_tensor async [%t] %h, %a, %b : index, index into memref<f16>
  // CHECK: llvm.call @mgpuSpGEMMCreateDescr(
  %de,  %t14 = gpu.spgemm_create_descr async [%t]
  // CHECK: llvm.call @mgpuSpMatGetSize(
  %r0, %r1, %r2,  %t15 = gpu.spmat_get_size async [%t] %csr
  // CHECK: llvm.call @mgpuSetCsrPointers(
  %t16 = gpu.set_csr_pointers async [%t] %csr, %ix, %i16, %f : memref<index>, memref<i16>, memref<f32>
  // CHECK: llvm.mlir.constant(1 : i32)
  // CHECK: llvm.mlir.constant(1 : i32)
  // CHECK: llvm.call @mgpuSpMVBufferSize(
  %z0,  %t17 = gpu.spmv_buffer_size async [%t] %coo{TRANSPOSE}, %dn, %x1 into f64
  // CHECK: llvm.call @mgpuSpMV(
  %t18 = gpu.spmv async [%t] %coo, %dn, %x1, %buf : memref<i8> into f32
  // CHECK: llvm.mlir.constant(1 : i32)
  // CHECK: llvm.mlir.constant(2 : i32)
  // CHECK: llvm.mlir.constant(1 : i32)
  // CHECK: llvm.call @mgpuSpMMBufferSize(
  %z1,  %t19 = gpu.spmm_buffer_size async [%t] %csr{TRANSPOSE}, %dm{CONJUGATE_TRANSPOSE}, %dn : index into f64
  // CHECK: llvm.call @mgpuSpMM(
  %t20 = gpu.spmm async [%t] %csr{TRANSPOSE}, %dm, %dn, %buf : memref<i8> into f64
  // CHECK: llvm.call @mgpuCuSparseLtSpMMBufferSize(
  %z2, %z3, %z4,  %t21 = gpu.spmm_buffer_size async [%t] %s24{TRANSPOSE}, %lt, %lt : index, index, index into f16
  // CHECK: llvm.call @mgpuCuSparseLtSpMM(
  %t22 = gpu.spmm async [%t] %s24, %lt, %lt, %buf, %buf2, %buf3 : memref<i8>, memref<i8>, memref<i8> into f16
  // CHECK: llvm.mlir.constant(1 : i32)
  // CHECK: llvm.mlir.constant(0 : i32)
  // CHECK: llvm.mlir.constant(0 : i32)
  // CHECK: llvm.call @mgpuSDDMMBufferSize(
  %z5,  %t23 = gpu.sddmm_buffer_size async [%t] %dm{TRANSPOSE}, %dn, %csr into f32
  // CHECK: llvm.call @mgpuSDDMM(
  %t24 = gpu.sddmm async [%t] %dm{TRANSPOSE}, %dn, %csr, %buf : memref<i8> into f32
  // CHECK: llvm.call @mgpuSpGEMMCopy(
  %t25 = gpu.spgemm_copy async [%t] %csr{TRANSPOSE}, %csc, %coo, %de : f32
  // CHECK: llvm.call @mgpuSpGEMMWorkEstimation(
  %z6,  %t26 = gpu.spgemm_work_estimation_or_compute async [%t] {WORK_ESTIMATION} %csr{TRANSPOSE}, %csc, %coo, %de, %a, %buf : f32 into memref<i8>
  // CHECK: llvm.call @mgpuSpGEMMCompute(
  %z7,  %t27 = gpu.spgemm_work_estimation_or_compute async [%t] {COMPUTE} %csr, %csc, %coo, %de, %a, %buf : f32 into memref<i8>
  // CHECK: llvm.call @mgpuSpGEMMDestroyDescr(
  %t28 = gpu.spgemm_destroy_descr async [%t] %de
  // CHECK: llvm.call @mgpuDestroySpMat(
  %t29 = gpu.destroy_sp_mat async [%t] %csr
  // CHECK: llvm.call @mgpuDestroyCuSparseLtSpMat(
  %t30 = gpu.destroy_sp_mat async [%t] %s24
  // CHECK: llvm.call @mgpuDestroyDnVec(
  %t31 = gpu.destroy_dn_tensor async [%t] %dn
  // CHECK: llvm.call @mgpuDestroyDnMat(
  %t32 = gpu.destroy_dn_tensor async [%t] %dm
  // CHECK: llvm.call @mgpuDestroyCuSparseLtDnMat(
  %t33 = gpu.destroy_dn_tensor async [%t] %lt
  return
}
