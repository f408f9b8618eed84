"builtin.module"() ({
  "func.func"() <{function_type = (!nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>, memref<64x8xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>, %arg1: memref<64x8xf32>):
    "nvgpu.warpgroup.mma.store"(%arg0, %arg1) : (!nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>, memref<64x8xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32, 3>, index, memref<f32>, memref<4xf64, 3>, memref<4xf64, 3>, index, index, !nvgpu.device.async.token, !nvgpu.mbarrier.group<memorySpace = 3 : i64>, i1, !nvgpu.mbarrier.token, memref<*xf32>, !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, i16) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32, 3>, %arg1: index, %arg2: memref<f32>, %arg3: memref<4xf64, 3>, %arg4: memref<4xf64, 3>, %arg5: index, %arg6: index, %arg7: !nvgpu.device.async.token, %arg8: !nvgpu.mbarrier.group<memorySpace = 3 : i64>, %arg9: i1, %arg10: !nvgpu.mbarrier.token, %arg11: memref<*xf32>, %arg12: !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, %arg13: i16):
    %0 = "nvgpu.device_async_copy"(%arg0, %arg1, %arg2) <{dstElements = 1 : index, operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> : (memref<4xf32, 3>, index, memref<f32>) -> !nvgpu.device.async.token
    %1 = "nvgpu.device_async_copy"(%arg3, %arg1, %arg4, %arg5, %arg6) <{dstElements = 1 : index, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>}> : (memref<4xf64, 3>, index, memref<4xf64, 3>, index, index) -> !nvgpu.device.async.token
    %2 = "nvgpu.device_async_create_group"(%arg7) : (!nvgpu.device.async.token) -> !nvgpu.device.async.token
    "nvgpu.device_async_wait"(%arg7) : (!nvgpu.device.async.token) -> ()
    "nvgpu.device_async_wait"(%arg7) <{numGroups = 1 : i32}> : (!nvgpu.device.async.token) -> ()
    %3 = "nvgpu.mbarrier.create"() : () -> !nvgpu.mbarrier.group<memorySpace = 3 : i64>
    %4 = "nvgpu.mbarrier.get"(%arg8, %arg1) : (!nvgpu.mbarrier.group<memorySpace = 3 : i64>, index) -> i32
    "nvgpu.mbarrier.init"(%arg8, %arg1, %arg5) : (!nvgpu.mbarrier.group<memorySpace = 3 : i64>, index, index) -> ()
    "nvgpu.mbarrier.init"(%arg8, %arg1, %arg5, %arg9) : (!nvgpu.mbarrier.group<memorySpace = 3 : i64>, index, index, i1) -> ()
    "nvgpu.mbarrier.arrive.expect_tx"(%arg8, %arg1, %arg5) : (!nvgpu.mbarrier.group<memorySpace = 3 : i64>, index, index) -> ()
    "nvgpu.mbarrier.arrive.expect_tx"(%arg8, %arg1, %arg5, %arg9) : (!nvgpu.mbarrier.group<memorySpace = 3 : i64>, index, index, i1) -> ()
    %5 = "nvgpu.mbarrier.arrive"(%arg8, %arg1) : (!nvgpu.mbarrier.group<memorySpace = 3 : i64>, index) -> !nvgpu.mbarrier.token
    %6 = "nvgpu.mbarrier.arrive.nocomplete"(%arg8, %arg1, %arg5) : (!nvgpu.mbarrier.group<memorySpace = 3 : i64>, index, index) -> !nvgpu.mbarrier.token
    %7 = "nvgpu.mbarrier.test.wait"(%arg8, %arg10, %arg1) : (!nvgpu.mbarrier.group<memorySpace = 3 : i64>, !nvgpu.mbarrier.token, index) -> i1
    "nvgpu.mbarrier.try_wait.parity"(%arg8, %arg9, %arg1, %arg5) : (!nvgpu.mbarrier.group<memorySpace = 3 : i64>, i1, index, index) -> ()
    %8 = "nvgpu.tma.create.descriptor"(%arg11) : (memref<*xf32>) -> !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
    %9 = "nvgpu.tma.create.descriptor"(%arg11, %arg1) : (memref<*xf32>, index) -> !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
    "nvgpu.tma.fence.descriptor"(%arg12) : (!nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>) -> ()
    "nvgpu.tma.prefetch.descriptor"(%arg12) : (!nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>) -> ()
    "nvgpu.tma.prefetch.descriptor"(%arg12, %arg9) : (!nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, i1) -> ()
    "nvgpu.tma.async.load"(%arg0, %arg8, %arg12, %arg1, %arg5) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 0, 0>}> : (memref<4xf32, 3>, !nvgpu.mbarrier.group<memorySpace = 3 : i64>, !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, index, index) -> ()
    "nvgpu.tma.async.load"(%arg0, %arg8, %arg12, %arg1, %arg5, %arg13, %arg9) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1>}> : (memref<4xf32, 3>, !nvgpu.mbarrier.group<memorySpace = 3 : i64>, !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, index, index, i16, i1) -> ()
    "nvgpu.tma.async.store"(%arg0, %arg12, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (memref<4xf32, 3>, !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, index) -> ()
    "nvgpu.tma.async.store"(%arg0, %arg12, %arg1, %arg9) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (memref<4xf32, 3>, !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, index, i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (memref<64xf16, 3>, index, vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf16>, vector<2x2xf16>, vector<2xi16>, memref<4xf32>, !nvgpu.tensormap.descriptor<tensor = memref<64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<64xf16, 3>, %arg1: index, %arg2: vector<4x2xf16>, %arg3: vector<2x2xf16>, %arg4: vector<2x2xf16>, %arg5: vector<2x2xf16>, %arg6: vector<2xi16>, %arg7: memref<4xf32>, %arg8: !nvgpu.tensormap.descriptor<tensor = memref<64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>):
    %0 = "nvgpu.ldmatrix"(%arg0) <{numTiles = 4 : i32, transpose = true}> : (memref<64xf16, 3>) -> vector<4x2xf16>
    %1 = "nvgpu.ldmatrix"(%arg0, %arg1) <{numTiles = 4 : i32, transpose = true}> : (memref<64xf16, 3>, index) -> vector<4x2xf16>
    %2 = "nvgpu.mma.sync"(%arg2, %arg3, %arg4) <{mmaShape = [16, 8, 16]}> : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf16>) -> vector<4xi32>
    %3 = "nvgpu.mma.sp.sync"(%arg3, %arg4, %arg5, %arg6) <{mmaShape = [16, 8, 16], sparsitySelector = 0 : i32}> : (vector<2x2xf16>, vector<2x2xf16>, vector<2x2xf16>, vector<2xi16>) -> vector<4xi32>
    %4 = "nvgpu.mma.sp.sync"(%arg3, %arg4, %arg5, %arg6) <{mmaShape = [16, 8, 16], sparsitySelector = 1 : i32}> : (vector<2x2xf16>, vector<2x2xf16>, vector<2x2xf16>, vector<2xi16>) -> vector<4xi32>
    %5 = "nvgpu.warpgroup.generate.descriptor"(%arg7, %arg8) : (memref<4xf32>, !nvgpu.tensormap.descriptor<tensor = memref<64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>) -> !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>
    %6 = "nvgpu.warpgroup.mma.init.accumulator"() : () -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (!nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<16x8xf16, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>, vector<4xf32>, vector<4x1xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, %arg1: !nvgpu.warpgroup.descriptor<tensor = memref<16x8xf16, 3>>, %arg2: !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>, %arg3: vector<4xf32>, %arg4: vector<4x1xf32>):
    %0 = "nvgpu.warpgroup.mma"(%arg0, %arg1, %arg2) : (!nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<16x8xf16, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>) -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
    %1 = "nvgpu.warpgroup.mma"(%arg0, %arg1, %arg2) <{transposeA, transposeB, waitGroup = 0 : i64}> : (!nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<16x8xf16, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>) -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
    %2 = "nvgpu.rcp"(%arg3) <{ftz, rounding = #nvgpu<rcp_rounding_mode approx>}> : (vector<4xf32>) -> vector<4xf32>
    %3 = "nvgpu.rcp"(%arg4) <{ftz, rounding = #nvgpu<rcp_rounding_mode approx>}> : (vector<4x1xf32>) -> vector<4x1xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// Attributes that hold an enum.
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "swizzle", sym_visibility = "private"}> ({
  }) {cases = [#nvgpu<swizzle none>, #nvgpu<swizzle swizzle_32b>, #nvgpu<swizzle swizzle_64b>, #nvgpu<swizzle swizzle_128b>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "l2promo", sym_visibility = "private"}> ({
  }) {cases = [#nvgpu<l2promo none>, #nvgpu<l2promo l2promo_64b>, #nvgpu<l2promo l2promo_128b>, #nvgpu<l2promo l2promo_256b>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "oob", sym_visibility = "private"}> ({
  }) {cases = [#nvgpu<oob zero>, #nvgpu<oob nan>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "interleave", sym_visibility = "private"}> ({
  }) {cases = [#nvgpu<interleave none>, #nvgpu<interleave interleave_16b>, #nvgpu<interleave interleave_32b>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "rcp_rounding_mode", sym_visibility = "private"}> ({
  }) {cases = [#nvgpu<rcp_rounding_mode approx>, #nvgpu<rcp_rounding_mode rn>, #nvgpu<rcp_rounding_mode rz>, #nvgpu<rcp_rounding_mode rm>, #nvgpu<rcp_rounding_mode rp>]} : () -> ()
}) : () -> ()

