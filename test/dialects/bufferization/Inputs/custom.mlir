module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: index, %arg2: memref<4xf32>, %arg3: i1, %arg4: memref<f32>) {
    %0 = bufferization.alloc_tensor() : tensor<4xf32>
    %1 = bufferization.alloc_tensor() copy(%arg0) size_hint=%arg1 {memory_space} : tensor<4xf32>
    bufferization.dealloc_tensor %arg0 : tensor<4xf32>
    %2 = bufferization.clone %arg2 : memref<4xf32> to memref<4xf32>
    bufferization.dealloc
    %3 = bufferization.dealloc (%arg2 : memref<4xf32>) if (%arg3) retain (%arg4 : memref<f32>)
    %4 = bufferization.to_buffer %arg0 : tensor<4xf32> to memref<4xf32>
    %5 = bufferization.to_buffer %arg0 read_only : tensor<4xf32> to memref<4xf32>
    %6 = bufferization.to_tensor %arg2 : memref<4xf32> to tensor<4xf32>
    %7 = bufferization.to_tensor %arg2 restrict writable : memref<4xf32> to tensor<4xf32>
    bufferization.materialize_in_destination %arg0 in writable %arg2 : (tensor<4xf32>, memref<4xf32>) -> ()
    bufferization.materialize_in_destination %arg0 in restrict writable %arg2 : (tensor<4xf32>, memref<4xf32>) -> ()
    return
  }
}

