#map = affine_map<()[s0] -> (s0, 0)>
#set = affine_set<(d0)[s0] : (d0 - s0 >= 0)>
#set1 = affine_set<(d0) : (d0 == 0)>
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: f32, %arg3: f32, %arg4: memref<4xf32>, %arg5: memref<4xf32>, %arg6: memref<4xf32>, %arg7: index) {
    %0 = affine.for %arg8 = max #map()[%arg0] to %arg1 step 3 iter_args(%arg9 = %arg2) -> (f32) {
      affine.yield %arg9 : f32
    }
    affine.for %arg8 = 0 to 4 {
    }
    %1 = affine.if #set(%arg0)[%arg1] -> f32 {
      affine.yield %arg2 : f32
    } else {
      affine.yield %arg3 : f32
    }
    affine.if #set1(%arg0) {
    }
    %2 = affine.parallel (%arg8, %arg9) = (0, %arg0) to (min(8, %arg1), 16) step (2, 1) reduce ("mulf") -> (f32) {
      affine.yield %arg2 : f32
    }
    affine.dma_start %arg4[%arg0], %arg5[%arg1 + 1], %arg6[0], %arg7 : memref<4xf32>, memref<4xf32>, memref<4xf32>
    affine.dma_wait %arg6[%arg0], %arg7 : memref<4xf32>
    return
  }
}

// -----
#map = affine_map<() -> (0)>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: memref<f32>, %arg3: memref<4xf32>, %arg4: f32, %arg5: vector<4xf32>) {
    %0 = affine.apply #map()
    %1 = affine.apply #map1(%arg0)
    %2 = affine.min #map()
    %3 = affine.min #map1(%arg0)
    %4 = affine.max #map()
    %5 = affine.max #map1(%arg0)
    %6 = affine.delinearize_index %arg0 into () : index
    %7 = affine.delinearize_index %arg0 into () : index
    %8 = affine.linearize_index [] by () : index
    %9 = affine.linearize_index disjoint [%arg0] by (%arg1) : index
    %10 = affine.load %arg2[] : memref<f32>
    %11 = affine.load %arg3[%arg0] : memref<4xf32>
    affine.store %arg4, %arg2[] : memref<f32>
    affine.store %arg4, %arg3[%arg0] : memref<4xf32>
    %12 = affine.vector_load %arg2[] : memref<f32>, vector<4xf32>
    %13 = affine.vector_load %arg3[%arg0] : memref<4xf32>, vector<4xf32>
    affine.vector_store %arg5, %arg2[] : memref<f32>, vector<4xf32>
    affine.vector_store %arg5, %arg3[%arg0] : memref<4xf32>, vector<4xf32>
    affine.prefetch %arg2[], write, locality<1>, data : memref<f32>
    affine.prefetch %arg3[%arg0], write, locality<1>, data : memref<4xf32>
    return
  }
}

