// RUN: opt %s --convert-gpu-to-nvvm --split-input-file --verify-diagnostics | FileCheck %s

!A = !gpu.mma_matrix<32x16xf16, "AOp">
!B = !gpu.mma_matrix<16x8xf16, "BOp">
!C = !gpu.mma_matrix<32x8xf32, "COp">

// Each fragment finds the tile that it belongs to.
// CHECK:         nvvm.wmma.load {{.*}} frag = #nvvm.mma_frag<a>, k = 16 : i32, layout = #nvvm.mma_layout<col>, m = 32 : i32, n = 8 : i32
// CHECK:         nvvm.wmma.load {{.*}} frag = #nvvm.mma_frag<b>, k = 16 : i32, layout = #nvvm.mma_layout<row>, m = 32 : i32, n = 8 : i32
// CHECK-COUNT-8: llvm.insertvalue %arg{{.*}} : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
// CHECK:         nvvm.wmma.mma {{.*}}eltypeA = #nvvm.mma_type<f16>, eltypeB = #nvvm.mma_type<f32>, k = 16 : i32, layoutA = #nvvm.mma_layout<col>
// CHECK-COUNT-8: llvm.fcmp "uno"
// CHECK:         nvvm.wmma.store {{.*}}eltype = #nvvm.mma_type<f32>
gpu.module @kernels {
  gpu.func @product(%in: memref<64x64xf16>, %out: memref<64x64xf32>, %i: index, %zero: f32) kernel {
    %a = gpu.subgroup_mma_load_matrix %in[%i, %i] {leadDimension = 64 : index, transpose} : memref<64x64xf16> -> !A
    %b = gpu.subgroup_mma_load_matrix %in[%i, %i] {leadDimension = 64 : index} : memref<64x64xf16> -> !B
    %c = gpu.subgroup_mma_constant_matrix %zero : !C
    %d = gpu.subgroup_mma_compute %a, %b, %c {a_transpose} : !A, !B -> !C
    %e = gpu.subgroup_mma_elementwise maxf %d, %c : (!C, !C) -> !C
    gpu.subgroup_mma_store_matrix %e, %out[%i, %i] {leadDimension = 64 : index} : !C, memref<64x64xf32>
    gpu.return
  }
}

// -----

// LLVM 22: crashes.
gpu.module @kernels {
  gpu.func @no_such_tile(%in: memref<64xf16>, %i: index) kernel {
    // expected-error @below {{the type '!gpu.mma_matrix<3x5xf16, "COp">' cannot be converted}}
    %a = gpu.subgroup_mma_load_matrix %in[%i] {leadDimension = 8 : index} : memref<64xf16> -> !gpu.mma_matrix<3x5xf16, "COp">
    gpu.subgroup_mma_store_matrix %a, %in[%i] {leadDimension = 8 : index} : !gpu.mma_matrix<3x5xf16, "COp">, memref<64xf16>
    gpu.return
  }
}
