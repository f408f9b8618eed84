// RUN: opt %s --allow-unregistered-dialect --mlir-print-local-scope --fold-memref-alias-ops | FileCheck %s

// CHECK-LABEL: func.func @subview(
// CHECK-NEXT:  %c3 = arith.constant 3 : index
// CHECK-NEXT:  %0 = affine.apply affine_map<()[s0, s1, s2] -> (s0 + s1 * s2)>()[%arg1, %arg2, %arg3]
// CHECK-NEXT:  %1 = affine.apply affine_map<()[s0] -> (s0 * 2 + 1)>()[%arg1]
// CHECK-NEXT:  %2 = memref.load %arg0[%c3, %0, %1] {nontemporal = true} : memref<20x20x20xf32>
// CHECK-NEXT:  affine.for %arg4 = 0 to 2 {
// CHECK-NEXT:    %3 = affine.apply affine_map<()[s0, s1, s2] -> (s0 + s1 * s2)>()[%arg1, %arg2, %arg3]
// CHECK-NEXT:    %4 = affine.apply affine_map<(d0) -> (d0 * 4 + 1)>(%arg4)
// CHECK-NEXT:    memref.store %2, %arg0[%c3, %3, %4] : memref<20x20x20xf32>
// CHECK-NEXT:  }
// CHECK-NEXT:  return
func.func @subview(%m: memref<20x20x20xf32>, %i: index, %j: index, %step: index) {
  %s = memref.subview %m[3, %i, 1] [1, 4, 4] [1, %step, 2] : memref<20x20x20xf32> to memref<4x4xf32, strided<[?, 2], offset: ?>>
  %x = memref.load %s[%j, %i] {nontemporal = true} : memref<4x4xf32, strided<[?, 2], offset: ?>>
  affine.for %k = 0 to 2 {
    %twice = affine.apply affine_map<(k) -> (k * 2)>(%k)
    memref.store %x, %s[%j, %twice] : memref<4x4xf32, strided<[?, 2], offset: ?>>
  }
  return
}

// CHECK-LABEL: func.func @subview_of_subview(
// CHECK-NEXT:  %subview = memref.subview %arg0[%arg1, 7] [1, 3] [1, 1] : memref<20x20xf32> to memref<3xf32, strided<[1], offset: ?>>
// CHECK-NEXT:  return %subview : memref<3xf32, strided<[1], offset: ?>>
func.func @subview_of_subview(%m: memref<20x20xf32>, %i: index) -> memref<3xf32, strided<[1], offset: ?>> {
  %a = memref.subview %m[%i, 2] [1, 10] [1, 1] : memref<20x20xf32> to memref<10xf32, strided<[1], offset: ?>>
  %b = memref.subview %a[5] [3] [1] : memref<10xf32, strided<[1], offset: ?>> to memref<3xf32, strided<[1], offset: ?>>
  return %b : memref<3xf32, strided<[1], offset: ?>>
}

// CHECK-LABEL: func.func @regrouped(
// CHECK-NEXT:  %c0 = arith.constant 0 : index
// CHECK-NEXT:  %0 = affine.linearize_index disjoint [%arg2, %arg3] by (%arg4, 2) : index
// CHECK-NEXT:  %1 = memref.load %arg0[%0, %arg2] : memref<?x6xf32>
// CHECK-NEXT:  %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x6xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT:  %2:2 = affine.delinearize_index %arg3 into (%sizes#0, 6) : index, index
// CHECK-NEXT:  memref.store %1, %arg0[%2#0, %2#1] : memref<?x6xf32>
// CHECK-NEXT:  memref.store %1, %arg1[%c0, %c0] : memref<1x1xf32>
// CHECK-NEXT:  return
func.func @regrouped(%m: memref<?x6xf32>, %one: memref<1x1xf32>, %i: index, %j: index, %n: index) {
  %e = memref.expand_shape %m [[0, 1], [2]] output_shape [%n, 2, 6] : memref<?x6xf32> into memref<?x2x6xf32>
  %x = memref.load %e[%i, %j, %i] : memref<?x2x6xf32>
  %c = memref.collapse_shape %m [[0, 1]] : memref<?x6xf32> into memref<?xf32>
  memref.store %x, %c[%j] : memref<?xf32>
  %scalar = memref.collapse_shape %one [] : memref<1x1xf32> into memref<f32>
  memref.store %x, %scalar[] : memref<f32>
  return
}

// CHECK-LABEL: func.func @vectors(
// CHECK-NEXT:  %0 = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%arg1]
// CHECK-NEXT:  %1 = affine.apply affine_map<()[s0] -> (s0 + 4)>()[%arg1]
// CHECK-NEXT:  %2 = vector.load %arg0[%0, %1] : memref<16x16xf32>, vector<4xf32>
// CHECK-NEXT:  %3 = affine.linearize_index [%arg1, %arg1] by (4, 4) : index
// CHECK-NEXT:  %4 = vector.maskedload %arg0[%arg1, %3], %arg2, %2 : memref<16x16xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT:  %5:2 = affine.delinearize_index %arg1 into (16, 16) : index, index
// CHECK-NEXT:  vector.store %4, %arg0[%5#0, %5#1] : memref<16x16xf32>, vector<4xf32>
// CHECK-NEXT:  %6 = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%arg1]
// CHECK-NEXT:  %7 = affine.apply affine_map<()[s0] -> (s0 + 4)>()[%arg1]
// CHECK-NEXT:  vector.maskedstore %arg0[%6, %7], %arg2, %4 : memref<16x16xf32>, vector<4xi1>, vector<4xf32>
// CHECK-NEXT:  return
func.func @vectors(%m: memref<16x16xf32>, %i: index, %mask: vector<4xi1>) {
  %s = memref.subview %m[%i, 4] [8, 8] [1, 1] : memref<16x16xf32> to memref<8x8xf32, strided<[16, 1], offset: ?>>
  %e = memref.expand_shape %m [[0], [1, 2]] output_shape [16, 4, 4] : memref<16x16xf32> into memref<16x4x4xf32>
  %c = memref.collapse_shape %m [[0, 1]] : memref<16x16xf32> into memref<256xf32>
  %a = vector.load %s[%i, %i] : memref<8x8xf32, strided<[16, 1], offset: ?>>, vector<4xf32>
  %b = vector.maskedload %e[%i, %i, %i], %mask, %a : memref<16x4x4xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.store %b, %c[%i] : memref<256xf32>, vector<4xf32>
  vector.maskedstore %s[%i, %i], %mask, %b : memref<8x8xf32, strided<[16, 1], offset: ?>>, vector<4xi1>, vector<4xf32>
  return
}

// A transfer that may run past the end of a subview stays.
// CHECK-LABEL: func.func @transfers(
// CHECK-NEXT:  %subview = memref.subview %arg0[4, %arg1] [8, 1] [1, 1] : memref<16x16xf32> to memref<8xf32, strided<[16], offset: ?>>
// CHECK-NEXT:  %0 = affine.apply affine_map<()[s0] -> (s0 + 4)>()[%arg1]
// CHECK-NEXT:  %1 = vector.transfer_read %arg0[%0, %arg1], %arg2 {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>} : memref<16x16xf32>, vector<4xf32>
// CHECK-NEXT:  %2 = affine.linearize_index [%arg1, %arg1] by (2, 8) : index
// CHECK-NEXT:  %3 = vector.transfer_read %arg0[%arg1, %2], %arg2 {in_bounds = [true]} : memref<16x16xf32>, vector<4xf32>
// CHECK-NEXT:  %4 = affine.apply affine_map<()[s0] -> (s0 + 4)>()[%arg1]
// CHECK-NEXT:  vector.transfer_write %3, %arg0[%4, %arg1] {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>} : vector<4xf32>, memref<16x16xf32>
// CHECK-NEXT:  vector.transfer_write %1, %subview[%arg1] : vector<4xf32>, memref<8xf32, strided<[16], offset: ?>>
// CHECK-NEXT:  return
func.func @transfers(%m: memref<16x16xf32>, %i: index, %pad: f32) {
  %column = memref.subview %m[4, %i] [8, 1] [1, 1] : memref<16x16xf32> to memref<8xf32, strided<[16], offset: ?>>
  %e = memref.expand_shape %m [[0], [1, 2]] output_shape [16, 2, 8] : memref<16x16xf32> into memref<16x2x8xf32>
  %a = vector.transfer_read %column[%i], %pad {in_bounds = [true]} : memref<8xf32, strided<[16], offset: ?>>, vector<4xf32>
  %b = vector.transfer_read %e[%i, %i, %i], %pad {in_bounds = [true]} : memref<16x2x8xf32>, vector<4xf32>
  vector.transfer_write %b, %column[%i] {in_bounds = [true]} : vector<4xf32>, memref<8xf32, strided<[16], offset: ?>>
  vector.transfer_write %a, %column[%i] : vector<4xf32>, memref<8xf32, strided<[16], offset: ?>>
  return
}

// CHECK-LABEL: func.func @matrices(
// CHECK-NEXT:  %0 = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%arg2]
// CHECK-NEXT:  %1 = affine.apply affine_map<()[s0] -> (s0 + 16)>()[%arg2]
// CHECK-NEXT:  %2 = gpu.subgroup_mma_load_matrix %arg0[%0, %1] {leadDimension = 64 : index} : memref<64x64xf16> -> !gpu.mma_matrix<16x16xf16, "COp">
// CHECK-NEXT:  %3 = affine.apply affine_map<()[s0] -> (s0 + 8)>()[%arg2]
// CHECK-NEXT:  %4 = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%arg2]
// CHECK-NEXT:  gpu.subgroup_mma_store_matrix %2, %arg1[%3, %4] {leadDimension = 64 : index} : !gpu.mma_matrix<16x16xf16, "COp">, memref<64x64xf16, 3>
// CHECK-NEXT:  %5 = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%arg2]
// CHECK-NEXT:  %6 = affine.apply affine_map<()[s0] -> (s0 + 16)>()[%arg2]
// CHECK-NEXT:  %7 = affine.apply affine_map<()[s0] -> (s0 + 8)>()[%arg2]
// CHECK-NEXT:  %8 = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%arg2]
// CHECK-NEXT:  %9 = nvgpu.device_async_copy %arg0[%5, %6], %arg1[%7, %8], 8 : memref<64x64xf16> to memref<64x64xf16, 3>
// CHECK-NEXT:  %10 = affine.apply affine_map<()[s0] -> (s0 + 8)>()[%arg2]
// CHECK-NEXT:  %11 = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%arg2]
// CHECK-NEXT:  %12 = nvgpu.ldmatrix %arg1[%10, %11] {numTiles = 2 : i32, transpose = false} : memref<64x64xf16, 3> -> vector<2x2xf16>
// CHECK-NEXT:  return %12 : vector<2x2xf16>
func.func @matrices(%m: memref<64x64xf16>, %shared: memref<64x64xf16, 3>, %i: index) -> vector<2x2xf16> {
  %a = memref.subview %m[%i, 16] [32, 32] [1, 1] : memref<64x64xf16> to memref<32x32xf16, strided<[64, 1], offset: ?>>
  %b = memref.subview %shared[8, %i] [32, 32] [1, 1] : memref<64x64xf16, 3> to memref<32x32xf16, strided<[64, 1], offset: ?>, 3>
  %tile = gpu.subgroup_mma_load_matrix %a[%i, %i] {leadDimension = 64 : index} : memref<32x32xf16, strided<[64, 1], offset: ?>> -> !gpu.mma_matrix<16x16xf16, "COp">
  gpu.subgroup_mma_store_matrix %tile, %b[%i, %i] {leadDimension = 64 : index} : !gpu.mma_matrix<16x16xf16, "COp">, memref<32x32xf16, strided<[64, 1], offset: ?>, 3>
  %token = nvgpu.device_async_copy %a[%i, %i], %b[%i, %i], 8 : memref<32x32xf16, strided<[64, 1], offset: ?>> to memref<32x32xf16, strided<[64, 1], offset: ?>, 3>
  %v = nvgpu.ldmatrix %b[%i, %i] {numTiles = 2 : i32, transpose = false} : memref<32x32xf16, strided<[64, 1], offset: ?>, 3> -> vector<2x2xf16>
  return %v : vector<2x2xf16>
}
