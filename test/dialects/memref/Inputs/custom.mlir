module {
  memref.global @declared : memref<4xf32>
  memref.global "private" constant @given : memref<2xf32> = dense<[1.000000e+00, 2.000000e+00]> {alignment = 8 : i64}
  func.func @f(%arg0: f32, %arg1: memref<4xf32>, %arg2: index, %arg3: memref<4xf32>, %arg4: index, %arg5: index, %arg6: memref<4xf32>, %arg7: index, %arg8: index, %arg9: index, %arg10: memref<4x8xf32>) {
    %0 = memref.get_global @declared : memref<4xf32>
    %1 = memref.alloca_scope  -> (f32) {
      memref.alloca_scope.return %arg0 : f32
    }
    memref.alloca_scope  {
    }
    %2 = memref.generic_atomic_rmw %arg1[%arg2] : memref<4xf32> {
    ^bb0(%arg11: f32):
      memref.atomic_yield %arg11 : f32
    }
    memref.dma_start %arg1[%arg2], %arg3[%arg4], %arg5, %arg6[%arg7], %arg8, %arg9 : memref<4xf32>, memref<4xf32>, memref<4xf32>
    %subview = memref.subview %arg10[%arg2, 1] [2, %arg4] [1, %arg5] : memref<4x8xf32> to memref<2x?xf32, strided<[8, ?], offset: ?>>
    %reinterpret_cast = memref.reinterpret_cast %arg10 to offset: [%arg2], sizes: [%arg4], strides: [%arg5] : memref<4x8xf32> to memref<?xf32, strided<[?], offset: ?>>
    %transpose = memref.transpose %arg10 (d0, d1) -> (d1, d0) : memref<4x8xf32> to memref<8x4xf32, strided<[1, 8]>>
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: memref<4xf32>, %arg2: memref<f32>, %arg3: f32, %arg4: memref<4xf32>, %arg5: index, %arg6: memref<16xi8>) {
    %alloc = memref.alloc() : memref<4xf32>
    %alloc_0 = memref.alloc(%arg0) {alignment = 1 : i64} : memref<?xf32>
    %alloca = memref.alloca() : memref<4xf32>
    %alloca_1 = memref.alloca(%arg0) {alignment = 1 : i64} : memref<?xf32>
    %0 = memref.realloc %arg1 : memref<4xf32> to memref<4xf32>
    %1 = memref.realloc %arg1(%arg0) {alignment = 1 : i64} : memref<4xf32> to memref<?xf32>
    memref.dealloc %arg1 : memref<4xf32>
    %2 = memref.load %arg2[] : memref<f32>
    %3 = memref.load %arg1[%arg0] {alignment = 1 : i64, nontemporal = true} : memref<4xf32>
    memref.store %arg3, %arg2[] : memref<f32>
    memref.store %arg3, %arg1[%arg0] {alignment = 1 : i64, nontemporal = true} : memref<4xf32>
    memref.copy %arg1, %arg4 : memref<4xf32> to memref<4xf32>
    memref.prefetch %arg2[], write, locality<1>, data : memref<f32>
    memref.prefetch %arg1[%arg0], write, locality<1>, data : memref<4xf32>
    %4 = memref.atomic_rmw addf %arg3, %arg2[] : (f32, memref<f32>) -> f32
    %5 = memref.atomic_rmw addf %arg3, %arg1[%arg0] : (f32, memref<4xf32>) -> f32
    memref.dma_wait %arg2[], %arg0 : memref<f32>
    memref.dma_wait %arg1[%arg0], %arg5 : memref<4xf32>
    %dim = memref.dim %arg1, %arg0 : memref<4xf32>
    %6 = memref.rank %arg1 : memref<4xf32>
    %intptr = memref.extract_aligned_pointer_as_index %arg1 : memref<4xf32> -> index
    %base_buffer, %offset = memref.extract_strided_metadata %arg2 : memref<f32> -> memref<f32>, index
    %base_buffer_2, %offset_3, %sizes, %strides = memref.extract_strided_metadata %arg1 : memref<4xf32> -> memref<f32>, index, index, index
    %assume_align = memref.assume_alignment %arg1, 1 : memref<4xf32>
    %7 = memref.distinct_objects %arg1 : memref<4xf32>
    %cast = memref.cast %arg1 : memref<4xf32> to memref<4xf32>
    %memspacecast = memref.memory_space_cast %arg1 : memref<4xf32> to memref<4xf32>
    %subview = memref.subview %arg2[] [] [] : memref<f32> to memref<f32>
    %reinterpret_cast = memref.reinterpret_cast %arg2 to offset: [0], sizes: [], strides: [] : memref<f32> to memref<f32>
    %view = memref.view %arg6[%arg0][] : memref<16xi8> to memref<4xf32>
    %view_4 = memref.view %arg6[%arg0][%arg5] : memref<16xi8> to memref<?xf32>
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<f32>, %arg1: memref<4xf32>, %arg2: memref<1xindex>) {
    %transpose = memref.transpose %arg0 () -> () : memref<f32> to memref<f32>
    %reshape = memref.reshape %arg1(%arg2) : (memref<4xf32>, memref<1xindex>) -> memref<4xf32>
    %collapse_shape = memref.collapse_shape %arg1 [[0]] : memref<4xf32> into memref<4xf32>
    %expand_shape = memref.expand_shape %arg0 [] output_shape [] : memref<f32> into memref<f32>
    return
  }
}

