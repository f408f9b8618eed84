#map = affine_map<(d0, d1) -> (d1, d0)>
"builtin.module"() ({
  "memref.global"() <{sym_name = "declared", type = memref<4xf32>}> : () -> ()
  "memref.global"() <{alignment = 8 : i64, constant, initial_value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>, sym_name = "given", sym_visibility = "private", type = memref<2xf32>}> : () -> ()
  "func.func"() <{function_type = (f32, memref<4xf32>, index, memref<4xf32>, index, index, memref<4xf32>, index, index, index, memref<4x8xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: memref<4xf32>, %arg2: index, %arg3: memref<4xf32>, %arg4: index, %arg5: index, %arg6: memref<4xf32>, %arg7: index, %arg8: index, %arg9: index, %arg10: memref<4x8xf32>):
    %0 = "memref.get_global"() <{name = @declared}> : () -> memref<4xf32>
    %1 = "memref.alloca_scope"() ({
      "memref.alloca_scope.return"(%arg0) : (f32) -> ()
    }) : () -> f32
    "memref.alloca_scope"() ({
      "memref.alloca_scope.return"() : () -> ()
    }) : () -> ()
    %2 = "memref.generic_atomic_rmw"(%arg1, %arg2) ({
    ^bb0(%arg11: f32):
      "memref.atomic_yield"(%arg11) : (f32) -> ()
    }) : (memref<4xf32>, index) -> f32
    "memref.dma_start"(%arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9) : (memref<4xf32>, index, memref<4xf32>, index, index, memref<4xf32>, index, index, index) -> ()
    %3 = "memref.subview"(%arg10, %arg2, %arg4, %arg5) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>, static_offsets = array<i64: -9223372036854775808, 1>, static_sizes = array<i64: 2, -9223372036854775808>, static_strides = array<i64: 1, -9223372036854775808>}> : (memref<4x8xf32>, index, index, index) -> memref<2x?xf32, strided<[8, ?], offset: ?>>
    %4 = "memref.reinterpret_cast"(%arg10, %arg2, %arg4, %arg5) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: -9223372036854775808>}> : (memref<4x8xf32>, index, index, index) -> memref<?xf32, strided<[?], offset: ?>>
    %5 = "memref.transpose"(%arg10) <{permutation = #map}> : (memref<4x8xf32>) -> memref<8x4xf32, strided<[1, 8]>>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (index, memref<4xf32>, memref<f32>, f32, memref<4xf32>, index, memref<16xi8>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: memref<4xf32>, %arg2: memref<f32>, %arg3: f32, %arg4: memref<4xf32>, %arg5: index, %arg6: memref<16xi8>):
    %0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xf32>
    %1 = "memref.alloc"(%arg0) <{alignment = 1 : i64, operandSegmentSizes = array<i32: 1, 0>}> : (index) -> memref<?xf32>
    %2 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xf32>
    %3 = "memref.alloca"(%arg0) <{alignment = 1 : i64, operandSegmentSizes = array<i32: 1, 0>}> : (index) -> memref<?xf32>
    %4 = "memref.realloc"(%arg1) : (memref<4xf32>) -> memref<4xf32>
    %5 = "memref.realloc"(%arg1, %arg0) <{alignment = 1 : i64}> : (memref<4xf32>, index) -> memref<?xf32>
    "memref.dealloc"(%arg1) : (memref<4xf32>) -> ()
    %6 = "memref.load"(%arg2) : (memref<f32>) -> f32
    %7 = "memref.load"(%arg1, %arg0) <{alignment = 1 : i64, nontemporal = true}> : (memref<4xf32>, index) -> f32
    "memref.store"(%arg3, %arg2) : (f32, memref<f32>) -> ()
    "memref.store"(%arg3, %arg1, %arg0) <{alignment = 1 : i64, nontemporal = true}> : (f32, memref<4xf32>, index) -> ()
    "memref.copy"(%arg1, %arg4) : (memref<4xf32>, memref<4xf32>) -> ()
    "memref.prefetch"(%arg2) <{isDataCache = true, isWrite = true, localityHint = 1 : i32}> : (memref<f32>) -> ()
    "memref.prefetch"(%arg1, %arg0) <{isDataCache = true, isWrite = true, localityHint = 1 : i32}> : (memref<4xf32>, index) -> ()
    %8 = "memref.atomic_rmw"(%arg3, %arg2) <{kind = 0 : i64}> : (f32, memref<f32>) -> f32
    %9 = "memref.atomic_rmw"(%arg3, %arg1, %arg0) <{kind = 0 : i64}> : (f32, memref<4xf32>, index) -> f32
    "memref.dma_wait"(%arg2, %arg0) : (memref<f32>, index) -> ()
    "memref.dma_wait"(%arg1, %arg0, %arg5) : (memref<4xf32>, index, index) -> ()
    %10 = "memref.dim"(%arg1, %arg0) : (memref<4xf32>, index) -> index
    %11 = "memref.rank"(%arg1) : (memref<4xf32>) -> index
    %12 = "memref.extract_aligned_pointer_as_index"(%arg1) : (memref<4xf32>) -> index
    %13:2 = "memref.extract_strided_metadata"(%arg2) : (memref<f32>) -> (memref<f32>, index)
    %14:4 = "memref.extract_strided_metadata"(%arg1) : (memref<4xf32>) -> (memref<f32>, index, index, index)
    %15 = "memref.assume_alignment"(%arg1) <{alignment = 1 : i32}> : (memref<4xf32>) -> memref<4xf32>
    %16 = "memref.distinct_objects"(%arg1) : (memref<4xf32>) -> memref<4xf32>
    %17 = "memref.cast"(%arg1) : (memref<4xf32>) -> memref<4xf32>
    %18 = "memref.memory_space_cast"(%arg1) : (memref<4xf32>) -> memref<4xf32>
    %19 = "memref.subview"(%arg2) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64>, static_sizes = array<i64>, static_strides = array<i64>}> : (memref<f32>) -> memref<f32>
    %20 = "memref.reinterpret_cast"(%arg2) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64>, static_strides = array<i64>}> : (memref<f32>) -> memref<f32>
    %21 = "memref.view"(%arg6, %arg0) : (memref<16xi8>, index) -> memref<4xf32>
    %22 = "memref.view"(%arg6, %arg0, %arg5) : (memref<16xi8>, index, index) -> memref<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
#map = affine_map<() -> ()>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<f32>, memref<4xf32>, memref<1xindex>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<f32>, %arg1: memref<4xf32>, %arg2: memref<1xindex>):
    %0 = "memref.transpose"(%arg0) <{permutation = #map}> : (memref<f32>) -> memref<f32>
    %1 = "memref.reshape"(%arg1, %arg2) : (memref<4xf32>, memref<1xindex>) -> memref<4xf32>
    %2 = "memref.collapse_shape"(%arg1) <{reassociation = [[0]]}> : (memref<4xf32>) -> memref<4xf32>
    %3 = "memref.expand_shape"(%arg0) <{reassociation = [], static_output_shape = array<i64>}> : (memref<f32>) -> memref<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

