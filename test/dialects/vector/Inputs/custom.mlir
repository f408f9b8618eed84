#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f(%arg0: memref<?x?xf32>, %arg1: index, %arg2: index, %arg3: f32, %arg4: vector<4xi1>, %arg5: vector<4xf32>, %arg6: vector<4x4xf32>, %arg7: vector<4xf32>) {
    %0 = vector.transfer_read %arg0[%arg1, %arg2], %arg3 : memref<?x?xf32>, vector<4xf32>
    %1 = vector.transfer_read %arg0[%arg1, %arg2], %arg3, %arg4 {in_bounds = [true], permutation_map = #map} : memref<?x?xf32>, vector<4xf32>
    vector.mask %arg4 { vector.transfer_write %arg5, %arg0[%arg1, %arg2] : vector<4xf32>, memref<?x?xf32> } : vector<4xi1>
    %2 = vector.mask %arg4, %arg5 { vector.transfer_read %arg0[%arg1, %arg2], %arg3 : memref<?x?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
    %3 = vector.contract {indexing_maps = [#map1, #map2, #map], iterator_types = ["parallel", "reduction"], kind = #vector.kind<mul>} %arg6, %arg5, %arg7 : vector<4x4xf32>, vector<4xf32> into vector<4xf32>
    %4 = vector.extract %arg6[%arg1, 1] : f32 from vector<4x4xf32>
    %5 = vector.insert %arg3, %arg6 [2, %arg1] : f32 into vector<4x4xf32>
    vector.print str "text"
    return
  }
}

// -----
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: f32) {
    %0 = vector.reduction <add>, %arg0, %arg1 fastmath<nnan> : vector<4xf32> into f32
    return
  }
}

// -----
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: vector<2xi32>, %arg5: vector<4xi32>, %arg6: memref<4xf32>, %arg7: vector<4xf32>, %arg8: vector<4xf32>, %arg9: vector<2xf32>, %arg10: vector<2xf32>, %arg11: vector<8xf32>, %arg12: index, %arg13: vector<4xi32>, %arg14: vector<[4]xi32>, %arg15: vector<[4]xf32>, %arg16: vector<4xf32>, %arg17: vector<2x4xi32>) {
    %vscale = vector.vscale
    %0 = vector.step : vector<4xindex>
    %1 = vector.broadcast %arg0 : i32 to vector<4xi32>
    %2 = vector.from_elements %arg0, %arg1, %arg2, %arg3 : vector<4xi32>
    %3:2 = vector.to_elements %arg4 : vector<2xi32>
    %4 = vector.shape_cast %arg5 : vector<4xi32> to vector<4xi32>
    %5 = vector.bitcast %arg5 : vector<4xi32> to vector<4xi32>
    %6 = vector.type_cast %arg6 : memref<4xf32> to memref<4xf32>
    %7 = vector.transpose %arg5, [0] : vector<4xi32> to vector<4xi32>
    %8 = vector.shuffle %arg7, %arg8 [1, 0] : vector<4xf32>, vector<4xf32>
    %9 = vector.interleave %arg9, %arg10 : vector<2xf32> -> vector<4xf32>
    %res1, %res2 = vector.deinterleave %arg11 : vector<8xf32> -> vector<4xf32>
    %10 = vector.extract %arg5[0] : i32 from vector<4xi32>
    %11 = vector.extract %arg5[%arg12] : i32 from vector<4xi32>
    %12 = vector.insert %arg0, %arg5 [0] : i32 into vector<4xi32>
    %13 = vector.insert %arg0, %arg5 [%arg12] : i32 into vector<4xi32>
    %14 = vector.extract_strided_slice %arg5 {offsets = [], sizes = [], strides = []} : vector<4xi32> to vector<4xi32>
    %15 = vector.insert_strided_slice %arg5, %arg13 {offsets = [0], strides = [1]} : vector<4xi32> into vector<4xi32>
    %16 = vector.scalable.extract %arg14[0] : vector<4xi32> from vector<[4]xi32>
    %17 = vector.scalable.insert %arg7, %arg15[0] : vector<4xf32> into vector<[4]xf32>
    %18 = vector.fma %arg7, %arg8, %arg16 : vector<4xf32>
    %19 = vector.outerproduct %arg5, %arg0 : vector<4xi32>, i32
    %20 = vector.outerproduct %arg5, %arg0, %arg13 {kind = #vector.kind<add>} : vector<4xi32>, i32
    %21 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg5, %arg13, %arg0 : vector<4xi32>, vector<4xi32> into i32
    %22 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<mul>} %arg5, %arg13, %arg0 : vector<4xi32>, vector<4xi32> into i32
    %23 = vector.reduction <add>, %arg5 : vector<4xi32> into i32
    %24 = vector.reduction <add>, %arg5, %arg0 : vector<4xi32> into i32
    %25 = vector.multi_reduction <add>, %arg5, %arg0 [0] : vector<4xi32> to i32
    %dest, %accumulated_value = vector.scan <add>, %arg17, %arg5 {inclusive = true, reduction_dim = 0 : i64} : vector<2x4xi32>, vector<4xi32>
    %26 = vector.constant_mask [0] : vector<4xi1>
    return
  }
}

// -----
#map = affine_map<() -> (0)>
module {
  func.func @f(%arg0: index, %arg1: memref<4xf32>, %arg2: vector<f32>, %arg3: memref<f32>, %arg4: vector<4xf32>, %arg5: vector<4xi1>, %arg6: vector<4xi32>, %arg7: tensor<f32>, %arg8: f32, %arg9: tensor<?xf32>, %arg10: memref<8xf32>, %arg11: i32) {
    %0 = vector.create_mask %arg0 : vector<4xi1>
    %1 = vector.load %arg1[%arg0] : memref<4xf32>, vector<4xf32>
    %2 = vector.load %arg1[%arg0] {alignment = 2 : i64, nontemporal = true} : memref<4xf32>, vector<4xf32>
    vector.store %arg2, %arg3[] : memref<f32>, vector<f32>
    vector.store %arg4, %arg1[%arg0] {alignment = 1 : i64, nontemporal = true} : memref<4xf32>, vector<4xf32>
    %3 = vector.maskedload %arg3[], %arg5, %arg4 : memref<f32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    %4 = vector.maskedload %arg1[%arg0], %arg5, %arg4 {alignment = 1 : i64} : memref<4xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    %5 = vector.expandload %arg3[], %arg5, %arg4 : memref<f32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    %6 = vector.expandload %arg1[%arg0], %arg5, %arg4 {alignment = 1 : i64} : memref<4xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    %7 = vector.gather %arg3[] [%arg6], %arg5, %arg4 : memref<f32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    %8 = vector.gather %arg1[%arg0] [%arg6], %arg5, %arg4 {alignment = 1 : i64} : memref<4xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.maskedstore %arg3[], %arg5, %arg4 : memref<f32>, vector<4xi1>, vector<4xf32>
    vector.maskedstore %arg1[%arg0], %arg5, %arg4 {alignment = 1 : i64} : memref<4xf32>, vector<4xi1>, vector<4xf32>
    vector.compressstore %arg3[], %arg5, %arg4 : memref<f32>, vector<4xi1>, vector<4xf32>
    vector.compressstore %arg1[%arg0], %arg5, %arg4 {alignment = 1 : i64} : memref<4xf32>, vector<4xi1>, vector<4xf32>
    vector.scatter %arg3[] [%arg6], %arg5, %arg4 : memref<f32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
    %9 = vector.scatter %arg1[%arg0] [%arg6], %arg5, %arg4 {alignment = 1 : i64} : memref<4xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<4xf32>
    %10 = vector.transfer_read %arg7[], %arg8 {in_bounds = [true], permutation_map = #map} : tensor<f32>, vector<4xi32>
    %11 = vector.transfer_read %arg9[%arg0], %arg8, %arg5 {in_bounds = [true]} : tensor<?xf32>, vector<4xi32>
    vector.transfer_write %arg6, %arg10[%arg0] {in_bounds = [true]} : vector<4xi32>, memref<8xf32>
    vector.transfer_write %arg6, %arg10[%arg0], %arg5 {in_bounds = [true]} : vector<4xi32>, memref<8xf32>
    vector.print
    vector.print %arg11 : i32 punctuation <no_punctuation>
    return
  }
}

// -----
// Attributes that hold an enum.
module {
  func.func private @kind() attributes {cases = [#vector.kind<add>, #vector.kind<mul>, #vector.kind<minui>, #vector.kind<minsi>, #vector.kind<minnumf>, #vector.kind<maxui>, #vector.kind<maxsi>, #vector.kind<maxnumf>, #vector.kind<and>, #vector.kind<or>, #vector.kind<xor>, #vector.kind<maximumf>, #vector.kind<minimumf>]}
  func.func private @iterator_type() attributes {cases = [#vector.iterator_type<parallel>, #vector.iterator_type<reduction>]}
  func.func private @punctuation() attributes {cases = [#vector.punctuation<no_punctuation>, #vector.punctuation<newline>, #vector.punctuation<comma>, #vector.punctuation<open>, #vector.punctuation<close>]}
}

