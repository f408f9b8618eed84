module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: tensor<4xf32>, %arg3: index, %arg4: index, %arg5: tensor<?xf32>) {
    %generated = tensor.generate %arg0 {
    ^bb0(%arg6: index):
      tensor.yield %arg1 : f32
    } : tensor<?xf32>
    %padded = tensor.pad %arg2 low[1] high[2] {
    ^bb0(%arg6: index):
      tensor.yield %arg1 : f32
    } : tensor<4xf32> to tensor<7xf32>
    %padded_0 = tensor.pad %arg2 nofold low[%arg0] high[%arg3] {
    ^bb0(%arg6: index):
      tensor.yield %arg1 : f32
    } : tensor<4xf32> to tensor<?xf32>
    %extracted_slice = tensor.extract_slice %arg2[%arg0] [%arg3] [%arg4] : tensor<4xf32> to tensor<?xf32>
    %0 = scf.forall (%arg6) in (4) shared_outs(%arg7 = %arg2) -> (tensor<4xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg5 into %arg7[%arg6] [%arg0] [1] : tensor<?xf32> into tensor<4xf32>
      }
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: tensor<4xf32>, %arg3: tensor<1xindex>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<2x4xf32>, %arg7: tensor<1xindex>) {
    %0 = tensor.empty() : tensor<4xf32>
    %1 = tensor.empty(%arg0) : tensor<?xf32>
    %splat = tensor.splat %arg1 : tensor<4xf32>
    %splat_0 = tensor.splat %arg1[%arg0] : tensor<?xf32>
    %from_elements = tensor.from_elements %arg1 : tensor<f32>
    %concat = tensor.concat dim(0) %arg2 : (tensor<4xf32>) -> tensor<4xf32>
    %dim = tensor.dim %arg2, %arg0 : tensor<4xf32>
    %rank = tensor.rank %arg2 : tensor<4xf32>
    %cast = tensor.cast %arg2 : tensor<4xf32> to tensor<4xf32>
    %2 = tensor.bitcast %arg2 : tensor<4xf32> to tensor<4xf32>
    %reshape = tensor.reshape %arg2(%arg3) : (tensor<4xf32>, tensor<1xindex>) -> tensor<4xf32>
    %collapsed = tensor.collapse_shape %arg2 [] : tensor<4xf32> into tensor<f32>
    %expanded = tensor.expand_shape %arg4 [] output_shape [] : tensor<f32> into tensor<f32>
    %expanded_1 = tensor.expand_shape %arg2 [[0]] output_shape [%arg0] : tensor<4xf32> into tensor<4xf32>
    %extracted = tensor.extract %arg4[] : tensor<f32>
    %extracted_2 = tensor.extract %arg2[%arg0] : tensor<4xf32>
    %inserted = tensor.insert %arg1 into %arg4[] : tensor<f32>
    %inserted_3 = tensor.insert %arg1 into %arg2[%arg0] : tensor<4xf32>
    %extracted_slice = tensor.extract_slice %arg4[] [] [] : tensor<f32> to tensor<f32>
    %inserted_slice = tensor.insert_slice %arg4 into %arg5[] [] [] : tensor<f32> into tensor<f32>
    %gather = tensor.gather %arg6[%arg3] gather_dims([0]) : (tensor<2x4xf32>, tensor<1xindex>) -> tensor<4xf32>
    %gather_4 = tensor.gather %arg3[%arg7] gather_dims([0]) unique : (tensor<1xindex>, tensor<1xindex>) -> tensor<1xindex>
    %scatter = tensor.scatter %arg4 into %arg2[%arg3] scatter_dims([0]) unique : (tensor<f32>, tensor<4xf32>, tensor<1xindex>) -> tensor<4xf32>
    return
  }
}

