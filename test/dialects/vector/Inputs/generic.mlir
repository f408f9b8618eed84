#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<?x?xf32>, index, index, f32, vector<4xi1>, vector<4xf32>, vector<4x4xf32>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<?x?xf32>, %arg1: index, %arg2: index, %arg3: f32, %arg4: vector<4xi1>, %arg5: vector<4xf32>, %arg6: vector<4x4xf32>, %arg7: vector<4xf32>):
    %0 = "vector.transfer_read"(%arg0, %arg1, %arg2, %arg3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = #map}> : (memref<?x?xf32>, index, index, f32) -> vector<4xf32>
    %1 = "vector.transfer_read"(%arg0, %arg1, %arg2, %arg3, %arg4) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 2, 1, 1>, permutation_map = #map1}> : (memref<?x?xf32>, index, index, f32, vector<4xi1>) -> vector<4xf32>
    "vector.mask"(%arg4) ({
      "vector.transfer_write"(%arg5, %arg0, %arg1, %arg2) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = #map}> : (vector<4xf32>, memref<?x?xf32>, index, index) -> ()
      "vector.yield"() : () -> ()
    }) : (vector<4xi1>) -> ()
    %2 = "vector.mask"(%arg4, %arg5) ({
      %6 = "vector.transfer_read"(%arg0, %arg1, %arg2, %arg3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = #map}> : (memref<?x?xf32>, index, index, f32) -> vector<4xf32>
      "vector.yield"(%6) : (vector<4xf32>) -> ()
    }) : (vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    %3 = "vector.contract"(%arg6, %arg5, %arg7) <{indexing_maps = [#map2, #map, #map1], iterator_types = [#vector.iterator_type<parallel>, #vector.iterator_type<reduction>], kind = #vector.kind<mul>}> : (vector<4x4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %4 = "vector.extract"(%arg6, %arg1) <{static_position = array<i64: -9223372036854775808, 1>}> : (vector<4x4xf32>, index) -> f32
    %5 = "vector.insert"(%arg3, %arg6, %arg1) <{static_position = array<i64: 2, -9223372036854775808>}> : (f32, vector<4x4xf32>, index) -> vector<4x4xf32>
    "vector.print"() <{punctuation = #vector.punctuation<newline>, stringLiteral = "text"}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: f32):
    %0 = "vector.reduction"(%arg0, %arg1) <{fastmath = #arith.fastmath<nnan>, kind = #vector.kind<add>}> : (vector<4xf32>, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i32, i32, vector<2xi32>, vector<4xi32>, memref<4xf32>, vector<4xf32>, vector<4xf32>, vector<2xf32>, vector<2xf32>, vector<8xf32>, index, vector<4xi32>, vector<[4]xi32>, vector<[4]xf32>, vector<4xf32>, vector<2x4xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: vector<2xi32>, %arg5: vector<4xi32>, %arg6: memref<4xf32>, %arg7: vector<4xf32>, %arg8: vector<4xf32>, %arg9: vector<2xf32>, %arg10: vector<2xf32>, %arg11: vector<8xf32>, %arg12: index, %arg13: vector<4xi32>, %arg14: vector<[4]xi32>, %arg15: vector<[4]xf32>, %arg16: vector<4xf32>, %arg17: vector<2x4xi32>):
    %0 = "vector.vscale"() : () -> index
    %1 = "vector.step"() : () -> vector<4xindex>
    %2 = "vector.broadcast"(%arg0) : (i32) -> vector<4xi32>
    %3 = "vector.from_elements"(%arg0, %arg1, %arg2, %arg3) : (i32, i32, i32, i32) -> vector<4xi32>
    %4:2 = "vector.to_elements"(%arg4) : (vector<2xi32>) -> (i32, i32)
    %5 = "vector.shape_cast"(%arg5) : (vector<4xi32>) -> vector<4xi32>
    %6 = "vector.bitcast"(%arg5) : (vector<4xi32>) -> vector<4xi32>
    %7 = "vector.type_cast"(%arg6) : (memref<4xf32>) -> memref<4xf32>
    %8 = "vector.transpose"(%arg5) <{permutation = array<i64: 0>}> : (vector<4xi32>) -> vector<4xi32>
    %9 = "vector.shuffle"(%arg7, %arg8) <{mask = array<i64: 1, 0>}> : (vector<4xf32>, vector<4xf32>) -> vector<2xf32>
    %10 = "vector.interleave"(%arg9, %arg10) : (vector<2xf32>, vector<2xf32>) -> vector<4xf32>
    %11:2 = "vector.deinterleave"(%arg11) : (vector<8xf32>) -> (vector<4xf32>, vector<4xf32>)
    %12 = "vector.extract"(%arg5) <{static_position = array<i64: 0>}> : (vector<4xi32>) -> i32
    %13 = "vector.extract"(%arg5, %arg12) <{static_position = array<i64: -9223372036854775808>}> : (vector<4xi32>, index) -> i32
    %14 = "vector.insert"(%arg0, %arg5) <{static_position = array<i64: 0>}> : (i32, vector<4xi32>) -> vector<4xi32>
    %15 = "vector.insert"(%arg0, %arg5, %arg12) <{static_position = array<i64: -9223372036854775808>}> : (i32, vector<4xi32>, index) -> vector<4xi32>
    %16 = "vector.extract_strided_slice"(%arg5) <{offsets = [], sizes = [], strides = []}> : (vector<4xi32>) -> vector<4xi32>
    %17 = "vector.insert_strided_slice"(%arg5, %arg13) <{offsets = [0], strides = [1]}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
    %18 = "vector.scalable.extract"(%arg14) <{pos = 0 : i64}> : (vector<[4]xi32>) -> vector<4xi32>
    %19 = "vector.scalable.insert"(%arg7, %arg15) <{pos = 0 : i64}> : (vector<4xf32>, vector<[4]xf32>) -> vector<[4]xf32>
    %20 = "vector.fma"(%arg7, %arg8, %arg16) : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %21 = "vector.outerproduct"(%arg5, %arg0) <{kind = #vector.kind<add>}> : (vector<4xi32>, i32) -> vector<4xi32>
    %22 = "vector.outerproduct"(%arg5, %arg0, %arg13) <{kind = #vector.kind<add>}> : (vector<4xi32>, i32, vector<4xi32>) -> vector<4xi32>
    %23 = "vector.contract"(%arg5, %arg13, %arg0) <{indexing_maps = [#map, #map, #map1], iterator_types = [#vector.iterator_type<reduction>], kind = #vector.kind<add>}> : (vector<4xi32>, vector<4xi32>, i32) -> i32
    %24 = "vector.contract"(%arg5, %arg13, %arg0) <{indexing_maps = [#map, #map, #map1], iterator_types = [#vector.iterator_type<reduction>], kind = #vector.kind<mul>}> : (vector<4xi32>, vector<4xi32>, i32) -> i32
    %25 = "vector.reduction"(%arg5) <{fastmath = #arith.fastmath<none>, kind = #vector.kind<add>}> : (vector<4xi32>) -> i32
    %26 = "vector.reduction"(%arg5, %arg0) <{fastmath = #arith.fastmath<none>, kind = #vector.kind<add>}> : (vector<4xi32>, i32) -> i32
    %27 = "vector.multi_reduction"(%arg5, %arg0) <{kind = #vector.kind<add>, reduction_dims = array<i64: 0>}> : (vector<4xi32>, i32) -> i32
    %28:2 = "vector.scan"(%arg17, %arg5) <{inclusive = true, kind = #vector.kind<add>, reduction_dim = 0 : i64}> : (vector<2x4xi32>, vector<4xi32>) -> (vector<2x4xi32>, vector<4xi32>)
    %29 = "vector.constant_mask"() <{mask_dim_sizes = array<i64: 0>}> : () -> vector<4xi1>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
#map = affine_map<() -> (0)>
#map1 = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, memref<4xf32>, vector<f32>, memref<f32>, vector<4xf32>, vector<4xi1>, vector<4xi32>, tensor<f32>, f32, tensor<?xf32>, memref<8xf32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: memref<4xf32>, %arg2: vector<f32>, %arg3: memref<f32>, %arg4: vector<4xf32>, %arg5: vector<4xi1>, %arg6: vector<4xi32>, %arg7: tensor<f32>, %arg8: f32, %arg9: tensor<?xf32>, %arg10: memref<8xf32>, %arg11: i32):
    %0 = "vector.create_mask"(%arg0) : (index) -> vector<4xi1>
    %1 = "vector.load"(%arg1, %arg0) : (memref<4xf32>, index) -> vector<4xf32>
    %2 = "vector.load"(%arg1, %arg0) <{alignment = 2 : i64, nontemporal = true}> : (memref<4xf32>, index) -> vector<4xf32>
    "vector.store"(%arg2, %arg3) : (vector<f32>, memref<f32>) -> ()
    "vector.store"(%arg4, %arg1, %arg0) <{alignment = 1 : i64, nontemporal = true}> : (vector<4xf32>, memref<4xf32>, index) -> ()
    %3 = "vector.maskedload"(%arg3, %arg5, %arg4) : (memref<f32>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    %4 = "vector.maskedload"(%arg1, %arg0, %arg5, %arg4) <{alignment = 1 : i64}> : (memref<4xf32>, index, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    %5 = "vector.expandload"(%arg3, %arg5, %arg4) : (memref<f32>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    %6 = "vector.expandload"(%arg1, %arg0, %arg5, %arg4) <{alignment = 1 : i64}> : (memref<4xf32>, index, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    %7 = "vector.gather"(%arg3, %arg6, %arg5, %arg4) : (memref<f32>, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    %8 = "vector.gather"(%arg1, %arg0, %arg6, %arg5, %arg4) <{alignment = 1 : i64}> : (memref<4xf32>, index, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    "vector.maskedstore"(%arg3, %arg5, %arg4) : (memref<f32>, vector<4xi1>, vector<4xf32>) -> ()
    "vector.maskedstore"(%arg1, %arg0, %arg5, %arg4) <{alignment = 1 : i64}> : (memref<4xf32>, index, vector<4xi1>, vector<4xf32>) -> ()
    "vector.compressstore"(%arg3, %arg5, %arg4) : (memref<f32>, vector<4xi1>, vector<4xf32>) -> ()
    "vector.compressstore"(%arg1, %arg0, %arg5, %arg4) <{alignment = 1 : i64}> : (memref<4xf32>, index, vector<4xi1>, vector<4xf32>) -> ()
    "vector.scatter"(%arg3, %arg6, %arg5, %arg4) : (memref<f32>, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> ()
    %9 = "vector.scatter"(%arg1, %arg0, %arg6, %arg5, %arg4) <{alignment = 1 : i64}> : (memref<4xf32>, index, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> tensor<4xf32>
    %10 = "vector.transfer_read"(%arg7, %arg8) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 0, 1, 0>, permutation_map = #map}> : (tensor<f32>, f32) -> vector<4xi32>
    %11 = "vector.transfer_read"(%arg9, %arg0, %arg8, %arg5) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = #map1}> : (tensor<?xf32>, index, f32, vector<4xi1>) -> vector<4xi32>
    "vector.transfer_write"(%arg6, %arg10, %arg0) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = #map1}> : (vector<4xi32>, memref<8xf32>, index) -> ()
    "vector.transfer_write"(%arg6, %arg10, %arg0, %arg5) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = #map1}> : (vector<4xi32>, memref<8xf32>, index, vector<4xi1>) -> ()
    "vector.print"() <{punctuation = #vector.punctuation<newline>}> : () -> ()
    "vector.print"(%arg11) <{punctuation = #vector.punctuation<no_punctuation>}> : (i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// Attributes that hold an enum.
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "kind", sym_visibility = "private"}> ({
  }) {cases = [#vector.kind<add>, #vector.kind<mul>, #vector.kind<minui>, #vector.kind<minsi>, #vector.kind<minnumf>, #vector.kind<maxui>, #vector.kind<maxsi>, #vector.kind<maxnumf>, #vector.kind<and>, #vector.kind<or>, #vector.kind<xor>, #vector.kind<maximumf>, #vector.kind<minimumf>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "iterator_type", sym_visibility = "private"}> ({
  }) {cases = [#vector.iterator_type<parallel>, #vector.iterator_type<reduction>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "punctuation", sym_visibility = "private"}> ({
  }) {cases = [#vector.punctuation<no_punctuation>, #vector.punctuation<newline>, #vector.punctuation<comma>, #vector.punctuation<open>, #vector.punctuation<close>]} : () -> ()
}) : () -> ()

