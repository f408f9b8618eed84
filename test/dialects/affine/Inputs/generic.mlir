#map = affine_map<()[s0] -> (s0, 0)>
#map1 = affine_map<()[s0] -> (s0)>
#map2 = affine_map<() -> (0)>
#map3 = affine_map<() -> (4)>
#map4 = affine_map<(d0) -> (0, d0)>
#map5 = affine_map<(d0) -> (8, d0, 16)>
#map6 = affine_map<(d0) -> (d0 + 1)>
#map7 = affine_map<(d0) -> (d0)>
#set = affine_set<(d0)[s0] : (d0 - s0 >= 0)>
#set1 = affine_set<(d0) : (d0 == 0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, f32, f32, memref<4xf32>, memref<4xf32>, memref<4xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: f32, %arg3: f32, %arg4: memref<4xf32>, %arg5: memref<4xf32>, %arg6: memref<4xf32>, %arg7: index):
    %0 = "affine.for"(%arg0, %arg1, %arg2) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 1, 1, 1>, step = 3 : index, upperBoundMap = #map1}> ({
    ^bb0(%arg11: index, %arg12: f32):
      "affine.yield"(%arg12) : (f32) -> ()
    }) : (index, index, f32) -> f32
    "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map3}> ({
    ^bb0(%arg10: index):
      "affine.yield"() : () -> ()
    }) : () -> ()
    %1 = "affine.if"(%arg0, %arg1) <{condition = #set}> ({
      "affine.yield"(%arg2) : (f32) -> ()
    }, {
      "affine.yield"(%arg3) : (f32) -> ()
    }) : (index, index) -> f32
    "affine.if"(%arg0) <{condition = #set1}> ({
      "affine.yield"() : () -> ()
    }, {
    }) : (index) -> ()
    %2 = "affine.parallel"(%arg0, %arg1) <{lowerBoundsGroups = dense<1> : tensor<2xi32>, lowerBoundsMap = #map4, reductions = [12], steps = [2, 1], upperBoundsGroups = dense<[2, 1]> : tensor<2xi32>, upperBoundsMap = #map5}> ({
    ^bb0(%arg8: index, %arg9: index):
      "affine.yield"(%arg2) : (f32) -> ()
    }) : (index, index) -> f32
    "affine.dma_start"(%arg4, %arg0, %arg5, %arg1, %arg6, %arg7) {dst_map = #map6, src_map = #map7, tag_map = #map2} : (memref<4xf32>, index, memref<4xf32>, index, memref<4xf32>, index) -> ()
    "affine.dma_wait"(%arg6, %arg0, %arg7) {tag_map = #map7} : (memref<4xf32>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
#map = affine_map<() -> (0)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<() -> ()>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, memref<f32>, memref<4xf32>, f32, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: memref<f32>, %arg3: memref<4xf32>, %arg4: f32, %arg5: vector<4xf32>):
    %0 = "affine.apply"() <{map = #map}> : () -> index
    %1 = "affine.apply"(%arg0) <{map = #map1}> : (index) -> index
    %2 = "affine.min"() <{map = #map}> : () -> index
    %3 = "affine.min"(%arg0) <{map = #map1}> : (index) -> index
    %4 = "affine.max"() <{map = #map}> : () -> index
    %5 = "affine.max"(%arg0) <{map = #map1}> : (index) -> index
    %6 = "affine.delinearize_index"(%arg0) <{static_basis = array<i64>}> : (index) -> index
    %7 = "affine.delinearize_index"(%arg0) <{static_basis = array<i64>}> : (index) -> index
    %8 = "affine.linearize_index"() <{disjoint = false, operandSegmentSizes = array<i32: 0, 0>, static_basis = array<i64>}> : () -> index
    %9 = "affine.linearize_index"(%arg0, %arg1) <{disjoint, operandSegmentSizes = array<i32: 1, 1>, static_basis = array<i64: -9223372036854775808>}> : (index, index) -> index
    %10 = "affine.load"(%arg2) <{map = #map2}> : (memref<f32>) -> f32
    %11 = "affine.load"(%arg3, %arg0) <{map = #map1}> : (memref<4xf32>, index) -> f32
    "affine.store"(%arg4, %arg2) <{map = #map2}> : (f32, memref<f32>) -> ()
    "affine.store"(%arg4, %arg3, %arg0) <{map = #map1}> : (f32, memref<4xf32>, index) -> ()
    %12 = "affine.vector_load"(%arg2) <{map = #map2}> : (memref<f32>) -> vector<4xf32>
    %13 = "affine.vector_load"(%arg3, %arg0) <{map = #map1}> : (memref<4xf32>, index) -> vector<4xf32>
    "affine.vector_store"(%arg5, %arg2) <{map = #map2}> : (vector<4xf32>, memref<f32>) -> ()
    "affine.vector_store"(%arg5, %arg3, %arg0) <{map = #map1}> : (vector<4xf32>, memref<4xf32>, index) -> ()
    "affine.prefetch"(%arg2) <{isDataCache = true, isWrite = true, localityHint = 1 : i32, map = #map2}> : (memref<f32>) -> ()
    "affine.prefetch"(%arg3, %arg0) <{isDataCache = true, isWrite = true, localityHint = 1 : i32, map = #map1}> : (memref<4xf32>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

