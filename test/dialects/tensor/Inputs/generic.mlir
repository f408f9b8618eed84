"builtin.module"() ({
  "func.func"() <{function_type = (index, f32, tensor<4xf32>, index, index, tensor<?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: f32, %arg2: tensor<4xf32>, %arg3: index, %arg4: index, %arg5: tensor<?xf32>):
    %0 = "tensor.generate"(%arg0) ({
    ^bb0(%arg10: index):
      "tensor.yield"(%arg1) : (f32) -> ()
    }) : (index) -> tensor<?xf32>
    %1 = "tensor.pad"(%arg2) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: 2>, static_low = array<i64: 1>}> ({
    ^bb0(%arg9: index):
      "tensor.yield"(%arg1) : (f32) -> ()
    }) : (tensor<4xf32>) -> tensor<7xf32>
    %2 = "tensor.pad"(%arg2, %arg0, %arg3) <{nofold, operandSegmentSizes = array<i32: 1, 1, 1>, static_high = array<i64: -9223372036854775808>, static_low = array<i64: -9223372036854775808>}> ({
    ^bb0(%arg8: index):
      "tensor.yield"(%arg1) : (f32) -> ()
    }) : (tensor<4xf32>, index, index) -> tensor<?xf32>
    %3 = "tensor.extract_slice"(%arg2, %arg0, %arg3, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: -9223372036854775808>}> : (tensor<4xf32>, index, index, index) -> tensor<?xf32>
    %4 = "scf.forall"(%arg2) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
    ^bb0(%arg6: index, %arg7: tensor<4xf32>):
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%arg5, %arg7, %arg6, %arg0) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: 1>}> : (tensor<?xf32>, tensor<4xf32>, index, index) -> ()
      }) : () -> ()
    }) : (tensor<4xf32>) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (index, f32, tensor<4xf32>, tensor<1xindex>, tensor<f32>, tensor<f32>, tensor<2x4xf32>, tensor<1xindex>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: f32, %arg2: tensor<4xf32>, %arg3: tensor<1xindex>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<2x4xf32>, %arg7: tensor<1xindex>):
    %0 = "tensor.empty"() : () -> tensor<4xf32>
    %1 = "tensor.empty"(%arg0) : (index) -> tensor<?xf32>
    %2 = "tensor.splat"(%arg1) : (f32) -> tensor<4xf32>
    %3 = "tensor.splat"(%arg1, %arg0) : (f32, index) -> tensor<?xf32>
    %4 = "tensor.from_elements"(%arg1) : (f32) -> tensor<f32>
    %5 = "tensor.concat"(%arg2) <{dim = 0 : i64}> : (tensor<4xf32>) -> tensor<4xf32>
    %6 = "tensor.dim"(%arg2, %arg0) : (tensor<4xf32>, index) -> index
    %7 = "tensor.rank"(%arg2) : (tensor<4xf32>) -> index
    %8 = "tensor.cast"(%arg2) : (tensor<4xf32>) -> tensor<4xf32>
    %9 = "tensor.bitcast"(%arg2) : (tensor<4xf32>) -> tensor<4xf32>
    %10 = "tensor.reshape"(%arg2, %arg3) : (tensor<4xf32>, tensor<1xindex>) -> tensor<4xf32>
    %11 = "tensor.collapse_shape"(%arg2) <{reassociation = []}> : (tensor<4xf32>) -> tensor<f32>
    %12 = "tensor.expand_shape"(%arg4) <{reassociation = [], static_output_shape = array<i64>}> : (tensor<f32>) -> tensor<f32>
    %13 = "tensor.expand_shape"(%arg2, %arg0) <{reassociation = [[0]], static_output_shape = array<i64: -9223372036854775808>}> : (tensor<4xf32>, index) -> tensor<4xf32>
    %14 = "tensor.extract"(%arg4) : (tensor<f32>) -> f32
    %15 = "tensor.extract"(%arg2, %arg0) : (tensor<4xf32>, index) -> f32
    %16 = "tensor.insert"(%arg1, %arg4) : (f32, tensor<f32>) -> tensor<f32>
    %17 = "tensor.insert"(%arg1, %arg2, %arg0) : (f32, tensor<4xf32>, index) -> tensor<4xf32>
    %18 = "tensor.extract_slice"(%arg4) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64>, static_sizes = array<i64>, static_strides = array<i64>}> : (tensor<f32>) -> tensor<f32>
    %19 = "tensor.insert_slice"(%arg4, %arg5) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>, static_offsets = array<i64>, static_sizes = array<i64>, static_strides = array<i64>}> : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %20 = "tensor.gather"(%arg6, %arg3) <{gather_dims = array<i64: 0>}> : (tensor<2x4xf32>, tensor<1xindex>) -> tensor<4xf32>
    %21 = "tensor.gather"(%arg3, %arg7) <{gather_dims = array<i64: 0>, unique}> : (tensor<1xindex>, tensor<1xindex>) -> tensor<1xindex>
    %22 = "tensor.scatter"(%arg4, %arg2, %arg3) <{scatter_dims = array<i64: 0>, unique}> : (tensor<f32>, tensor<4xf32>, tensor<1xindex>) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

