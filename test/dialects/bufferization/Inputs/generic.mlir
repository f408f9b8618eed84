"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>, index, memref<4xf32>, i1, memref<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: index, %arg2: memref<4xf32>, %arg3: i1, %arg4: memref<f32>):
    %0 = "bufferization.alloc_tensor"() <{operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> tensor<4xf32>
    %1 = "bufferization.alloc_tensor"(%arg0, %arg1) <{memory_space, operandSegmentSizes = array<i32: 0, 1, 1>}> : (tensor<4xf32>, index) -> tensor<4xf32>
    "bufferization.dealloc_tensor"(%arg0) : (tensor<4xf32>) -> ()
    %2 = "bufferization.clone"(%arg2) : (memref<4xf32>) -> memref<4xf32>
    "bufferization.dealloc"() <{operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> ()
    %3 = "bufferization.dealloc"(%arg2, %arg3, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (memref<4xf32>, i1, memref<f32>) -> i1
    %4 = "bufferization.to_buffer"(%arg0) : (tensor<4xf32>) -> memref<4xf32>
    %5 = "bufferization.to_buffer"(%arg0) <{read_only}> : (tensor<4xf32>) -> memref<4xf32>
    %6 = "bufferization.to_tensor"(%arg2) : (memref<4xf32>) -> tensor<4xf32>
    %7 = "bufferization.to_tensor"(%arg2) <{restrict, writable}> : (memref<4xf32>) -> tensor<4xf32>
    "bufferization.materialize_in_destination"(%arg0, %arg2) <{writable}> : (tensor<4xf32>, memref<4xf32>) -> ()
    "bufferization.materialize_in_destination"(%arg0, %arg2) <{restrict, writable}> : (tensor<4xf32>, memref<4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

