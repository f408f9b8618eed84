// RUN: opt %s | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

// CHECK:      memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 16 : i64}
// CHECK-NEXT: memref.global @scratch : memref<4xf32> = uninitialized
// CHECK-NEXT: memref.global @external : memref<f32>
memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 16}
memref.global @scratch : memref<4xf32> = uninitialized
memref.global @external : memref<f32>

// CHECK:      func.func @access(%arg0: index, %arg1: f32, %arg2: memref<1xi32>) {
// CHECK-NEXT:   %alloc = memref.alloc(%arg0) {alignment = 8 : i64} : memref<?xf32>
// CHECK-NEXT:   %alloca = memref.alloca()[%arg0] : memref<4xf32, strided<[?]>>
// CHECK-NEXT:   %0 = memref.get_global @table : memref<2xi32>
// CHECK-NEXT:   %1 = memref.load %alloc[%arg0] {nontemporal = true} : memref<?xf32>
// CHECK-NEXT:   memref.store %1, %alloc[%arg0] : memref<?xf32>
// CHECK-NEXT:   memref.prefetch %alloc[%arg0], write, locality<2>, data : memref<?xf32>
// CHECK-NEXT:   %2 = memref.atomic_rmw maximumf %arg1, %alloc[%arg0] : (f32, memref<?xf32>) -> f32
// CHECK-NEXT:   %3 = memref.generic_atomic_rmw %alloc[%arg0] : memref<?xf32> {
// CHECK-NEXT:   ^bb0(%arg3: f32):
// CHECK-NEXT:     memref.atomic_yield %arg3 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   %4 = memref.alloca_scope  -> (f32) {
// CHECK-NEXT:     memref.alloca_scope.return %arg1 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   memref.dma_start %alloc[%arg0], %alloc[%arg0], %arg0, %arg2[%arg0], %arg0, %arg0 : memref<?xf32>, memref<?xf32>, memref<1xi32>
// CHECK-NEXT:   memref.dma_wait %arg2[%arg0], %arg0 : memref<1xi32>
// CHECK-NEXT:   %5 = memref.realloc %alloc(%arg0) : memref<?xf32> to memref<?xf32>
// CHECK-NEXT:   memref.copy %5, %alloca : memref<?xf32> to memref<4xf32, strided<[?]>>
// CHECK-NEXT:   memref.dealloc %5 : memref<?xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @access(%n: index, %x: f32, %tag: memref<1xi32>) {
  %m = memref.alloc(%n) {alignment = 8} : memref<?xf32>
  %s = memref.alloca()[%n] : memref<4xf32, strided<[?]>>
  %g = memref.get_global @table : memref<2xi32>
  %v = memref.load %m[%n] {nontemporal = true} : memref<?xf32>
  memref.store %v, %m[%n] : memref<?xf32>
  memref.prefetch %m[%n], write, locality<2>, data : memref<?xf32>
  %old = memref.atomic_rmw maximumf %x, %m[%n] : (f32, memref<?xf32>) -> f32
  %new = memref.generic_atomic_rmw %m[%n] : memref<?xf32> {
  ^bb0(%current: f32):
    memref.atomic_yield %current : f32
  }
  %r = memref.alloca_scope -> f32 {
    memref.alloca_scope.return %x : f32
  }
  memref.dma_start %m[%n], %m[%n], %n, %tag[%n], %n, %n : memref<?xf32>, memref<?xf32>, memref<1xi32>
  memref.dma_wait %tag[%n], %n : memref<1xi32>
  %big = memref.realloc %m(%n) : memref<?xf32> to memref<?xf32>
  memref.copy %big, %s : memref<?xf32> to memref<4xf32, strided<[?]>>
  memref.dealloc %big : memref<?xf32>
  return
}

// CHECK:      func.func @views(%arg0: memref<4x8xf32>, %arg1: index, %arg2: memref<64xi8>, %arg3: memref<1xindex>) {
// CHECK-NEXT:   %subview = memref.subview %arg0[%arg1, 0] [1, 4] [1, 2] : memref<4x8xf32> to memref<4xf32, strided<[2], offset: ?>>
// CHECK-NEXT{LITERAL}:   %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<4x8xf32> into memref<32xf32>
// CHECK-NEXT{LITERAL}:   %expand_shape = memref.expand_shape %subview [[0, 1]] output_shape [2, 2] : memref<4xf32, strided<[2], offset: ?>> into memref<2x2xf32, strided<[4, 2], offset: ?>>
// CHECK-NEXT:   %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<4x8xf32> to memref<8x4xf32, strided<[1, 8]>>
// CHECK-NEXT:   %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [%arg1], strides: [1] : memref<4x8xf32> to memref<?xf32>
// CHECK-NEXT:   %view = memref.view %arg2[%arg1][%arg1] : memref<64xi8> to memref<?xf32>
// CHECK-NEXT:   %reshape = memref.reshape %arg0(%arg3) : (memref<4x8xf32>, memref<1xindex>) -> memref<?xf32>
// CHECK-NEXT:   %cast = memref.cast %arg0 : memref<4x8xf32> to memref<*xf32>
// CHECK-NEXT:   %memspacecast = memref.memory_space_cast %collapse_shape : memref<32xf32> to memref<32xf32, 1>
// CHECK-NEXT:   %dim = memref.dim %cast, %arg1 : memref<*xf32>
// CHECK-NEXT:   %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<4x8xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT:   %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<4x8xf32> -> index
// CHECK-NEXT:   %assume_align = memref.assume_alignment %arg0, 16 : memref<4x8xf32>
// CHECK-NEXT:   %0:2 = memref.distinct_objects %arg0, %collapse_shape : memref<4x8xf32>, memref<32xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @views(%m: memref<4x8xf32>, %n: index, %bytes: memref<64xi8>, %shape: memref<1xindex>) {
  %row = memref.subview %m[%n, 0] [1, 4] [1, 2] : memref<4x8xf32> to memref<4xf32, strided<[2], offset: ?>>
  %flat = memref.collapse_shape %m [[0, 1]] : memref<4x8xf32> into memref<32xf32>
  %split = memref.expand_shape %row [[0, 1]] output_shape [2, 2] : memref<4xf32, strided<[2], offset: ?>> into memref<2x2xf32, strided<[4, 2], offset: ?>>
  %turned = memref.transpose %m (i, j) -> (j, i) : memref<4x8xf32> to memref<8x4xf32, strided<[1, 8]>>
  %again = memref.reinterpret_cast %m to offset: [0], sizes: [%n], strides: [1] : memref<4x8xf32> to memref<?xf32>
  %typed = memref.view %bytes[%n][%n] : memref<64xi8> to memref<?xf32>
  %line = memref.reshape %m(%shape) : (memref<4x8xf32>, memref<1xindex>) -> memref<?xf32>
  %any = memref.cast %m : memref<4x8xf32> to memref<*xf32>
  %far = memref.memory_space_cast %flat : memref<32xf32> to memref<32xf32, 1>
  %size = memref.dim %any, %n : memref<*xf32>
  %parts:6 = memref.extract_strided_metadata %m : memref<4x8xf32> -> memref<f32>, index, index, index, index, index
  %address = memref.extract_aligned_pointer_as_index %m : memref<4x8xf32> -> index
  %aligned = memref.assume_alignment %m, 16 : memref<4x8xf32>
  %apart:2 = memref.distinct_objects %m, %flat : memref<4x8xf32>, memref<32xf32>
  return
}
