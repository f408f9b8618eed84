// RUN: opt %s | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

// Maps are simplified as they are read.
// CHECK:      #map = affine_map<(d0) -> (d0, 1)>
// CHECK-NEXT: #map1 = affine_map<()[s0] -> (s0 * 2)>
// CHECK-NEXT: #map2 = affine_map<(d0)[s0] -> (d0 * 2 + s0 + 2)>
// CHECK-NEXT: #map3 = affine_map<(d0) -> (d0 mod 3, -d0)>
// CHECK-NEXT: #set = affine_set<(d0)[s0] : (-d0 + s0 >= 0)>

// CHECK:      func.func @loops(%arg0: index, %arg1: f32, %arg2: memref<8x8xf32>) {
// CHECK-NEXT:   affine.for %arg3 = 0 to %arg0 step 2 {
// CHECK-NEXT:     %1 = affine.for %arg4 = max #map(%arg3) to #map1()[%arg0] iter_args(%arg5 = %arg1) -> (f32) {
// CHECK-NEXT:       %2 = affine.load %arg2[%arg4 * 2 - %arg3, symbol(%arg0) mod 8] : memref<8x8xf32>
// CHECK-NEXT:       affine.yield %2 : f32
// CHECK-NEXT:     }
// CHECK-NEXT:     affine.if #set(%arg3)[%arg0] {
// CHECK-NEXT:       affine.store %1, %arg2[%arg3, %arg3] : memref<8x8xf32>
// CHECK-NEXT:     } else {
// CHECK-NEXT:       affine.prefetch %arg2[%arg3 + 1, 0], read, locality<3>, instr : memref<8x8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   %0 = affine.parallel (%arg3, %arg4) = (0, max(%arg0, 1)) to (min(8, symbol(%arg0)), %arg0) step (1, 4) reduce ("addf") -> (f32) {
// CHECK-NEXT:     %1 = affine.vector_load %arg2[%arg3, %arg4] : memref<8x8xf32>, vector<4xf32>
// CHECK-NEXT:     affine.vector_store %1, %arg2[%arg4, %arg3] : memref<8x8xf32>, vector<4xf32>
// CHECK-NEXT:     affine.yield %arg1 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @loops(%n: index, %x: f32, %m: memref<8x8xf32>) {
  affine.for %i = 0 to %n step 2 {
    %sum = affine.for %j = max affine_map<(d) -> (d, 1)>(%i) to affine_map<()[s] -> (s * 2)>()[%n] iter_args(%acc = %x) -> f32 {
      %v = affine.load %m[%j * 2 - %i, symbol(%n) mod 8] : memref<8x8xf32>
      affine.yield %v : f32
    }
    affine.if affine_set<(d)[s] : (d <= s)>(%i)[%n] {
      affine.store %sum, %m[%i, %i] : memref<8x8xf32>
    } else {
      affine.prefetch %m[%i + 1, 0], read, locality<3>, instr : memref<8x8xf32>
    }
  }
  %total = affine.parallel (%i, %j) = (0, max(%n, 1)) to (min(8, symbol(%n)), %n) step (1, 4) reduce ("addf") -> f32 {
    %v = affine.vector_load %m[%i, %j] : memref<8x8xf32>, vector<4xf32>
    affine.vector_store %v, %m[%j, %i] : memref<8x8xf32>, vector<4xf32>
    affine.yield %x : f32
  }
  return
}

// CHECK:      func.func @indices(%arg0: index, %arg1: memref<8xf32>, %arg2: memref<1xi32>) {
// CHECK-NEXT:   %0 = affine.apply #map2(%arg0)[%arg0]
// CHECK-NEXT:   %1 = affine.min #map3(%arg0)
// CHECK-NEXT:   %2:3 = affine.delinearize_index %arg0 into (%0, 4) : index, index, index
// CHECK-NEXT:   %3 = affine.linearize_index disjoint [%0, %1] by (2, %arg0) : index
// CHECK-NEXT:   affine.dma_start %arg1[%arg0 + 1], %arg1[%arg0], %arg2[0], %arg0, %0, %1 : memref<8xf32>, memref<8xf32>, memref<1xi32>
// CHECK-NEXT:   affine.dma_wait %arg2[0], %arg0 : memref<1xi32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @indices(%n: index, %m: memref<8xf32>, %tag: memref<1xi32>) {
  %a = affine.apply affine_map<(d)[s] -> (2 + s + (d * 8) floordiv 4)>(%n)[%n]
  %b = affine.min affine_map<(d) -> (d - (d floordiv 3) * 3, -d)>(%n)
  %c:3 = affine.delinearize_index %n into (%a, 4) : index, index, index
  %d = affine.linearize_index disjoint [%a, %b] by (2, %n) : index
  affine.dma_start %m[%n + 1], %m[%n], %tag[0], %n, %a, %b : memref<8xf32>, memref<8xf32>, memref<1xi32>
  affine.dma_wait %tag[0], %n : memref<1xi32>
  return
}
