module {
  func.func @f(%arg0: !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>, %arg1: memref<64x8xf32>) {
    nvgpu.warpgroup.mma.store %arg0, %arg1 : <fragmented = vector<64x8xf32>> to memref<64x8xf32>
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<4xf32, 3>, %arg1: index, %arg2: memref<f32>, %arg3: memref<4xf64, 3>, %arg4: memref<4xf64, 3>, %arg5: index, %arg6: index, %arg7: !nvgpu.device.async.token, %arg8: !nvgpu.mbarrier.group<memorySpace = 3 : i64>, %arg9: i1, %arg10: !nvgpu.mbarrier.token, %arg11: memref<*xf32>, %arg12: !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, %arg13: i16) {
    %0 = nvgpu.device_async_copy %arg2[], %arg0[%arg1], 1 : memref<f32> to memref<4xf32, 3>
    %1 = nvgpu.device_async_copy %arg4[%arg5], %arg3[%arg1], 1, %arg6 : memref<4xf64, 3> to memref<4xf64, 3>
    %2 = nvgpu.device_async_create_group %arg7
    nvgpu.device_async_wait %arg7
    nvgpu.device_async_wait %arg7 {numGroups = 1 : i32}
    %3 = nvgpu.mbarrier.create -> <memorySpace = 3 : i64>
    %4 = nvgpu.mbarrier.get %arg8[%arg1] : <memorySpace = 3 : i64> -> i32
    nvgpu.mbarrier.init %arg8[%arg5], %arg1 : <memorySpace = 3 : i64>
    nvgpu.mbarrier.init %arg8[%arg5], %arg1, predicate = %arg9 : <memorySpace = 3 : i64>
    nvgpu.mbarrier.arrive.expect_tx %arg8[%arg5], %arg1 : <memorySpace = 3 : i64>
    nvgpu.mbarrier.arrive.expect_tx %arg8[%arg5], %arg1, predicate = %arg9 : <memorySpace = 3 : i64>
    %5 = nvgpu.mbarrier.arrive %arg8[%arg1] : <memorySpace = 3 : i64> -> !nvgpu.mbarrier.token
    %6 = nvgpu.mbarrier.arrive.nocomplete %arg8[%arg1], %arg5 : <memorySpace = 3 : i64> -> !nvgpu.mbarrier.token
    %7 = nvgpu.mbarrier.test.wait %arg8[%arg1], %arg10 : <memorySpace = 3 : i64>, !nvgpu.mbarrier.token
    nvgpu.mbarrier.try_wait.parity %arg8[%arg5], %arg9, %arg1 : <memorySpace = 3 : i64>
    %8 = nvgpu.tma.create.descriptor %arg11 box[] : memref<*xf32> -> <tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
    %9 = nvgpu.tma.create.descriptor %arg11 box[%arg1] : memref<*xf32> -> <tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
    nvgpu.tma.fence.descriptor %arg12 : <tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
    nvgpu.tma.prefetch.descriptor %arg12 : <tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
    nvgpu.tma.prefetch.descriptor %arg12, predicate = %arg9 : <tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
    nvgpu.tma.async.load %arg12[%arg1], %arg8[%arg5] to %arg0 : <tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, <memorySpace = 3 : i64> -> memref<4xf32, 3>
    nvgpu.tma.async.load %arg12[%arg1], %arg8[%arg5] to %arg0 multicast_mask = %arg13, predicate = %arg9 : <tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, <memorySpace = 3 : i64> -> memref<4xf32, 3>
    nvgpu.tma.async.store %arg0 to %arg12[%arg1] : memref<4xf32, 3> -> <tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
    nvgpu.tma.async.store %arg0 to %arg12[%arg1], predicate = %arg9 : memref<4xf32, 3> -> <tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<64xf16, 3>, %arg1: index, %arg2: vector<4x2xf16>, %arg3: vector<2x2xf16>, %arg4: vector<2x2xf16>, %arg5: vector<2x2xf16>, %arg6: vector<2xi16>, %arg7: memref<4xf32>, %arg8: !nvgpu.tensormap.descriptor<tensor = memref<64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>) {
    %0 = nvgpu.ldmatrix %arg0[] {numTiles = 4 : i32, transpose = true} : memref<64xf16, 3> -> vector<4x2xf16>
    %1 = nvgpu.ldmatrix %arg0[%arg1] {numTiles = 4 : i32, transpose = true} : memref<64xf16, 3> -> vector<4x2xf16>
    %2 = nvgpu.mma.sync(%arg2, %arg3, %arg4) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf16>) -> vector<4xi32>
    %3 = nvgpu.mma.sp.sync(%arg3, %arg4, %arg5) metadata(%arg6) {mmaShape = [16, 8, 16]} : (vector<2x2xf16>, vector<2x2xf16>, vector<2x2xf16>) -> vector<4xi32>
    %4 = nvgpu.mma.sp.sync(%arg3, %arg4, %arg5) metadata(%arg6) {mmaShape = [16, 8, 16], sparsitySelector = 1 : i32} : (vector<2x2xf16>, vector<2x2xf16>, vector<2x2xf16>) -> vector<4xi32>
    %5 = nvgpu.warpgroup.generate.descriptor %arg7, %arg8 : memref<4xf32>, <tensor = memref<64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none> -> <tensor = memref<64x16xf16, 3>>
    %6 = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<64x8xf32>>
    return
  }
}

// -----
module {
  func.func @f(%arg0: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, %arg1: !nvgpu.warpgroup.descriptor<tensor = memref<16x8xf16, 3>>, %arg2: !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>, %arg3: vector<4xf32>, %arg4: vector<4x1xf32>) {
    %0 = nvgpu.warpgroup.mma %arg0, %arg1, %arg2 : <tensor = memref<64x16xf16, 3>>, <tensor = memref<16x8xf16, 3>>, <fragmented = vector<64x8xf32>> -> <fragmented = vector<64x8xf32>>
    %1 = nvgpu.warpgroup.mma %arg0, %arg1, %arg2 {transposeA, transposeB, waitGroup = 0 : i64} : <tensor = memref<64x16xf16, 3>>, <tensor = memref<16x8xf16, 3>>, <fragmented = vector<64x8xf32>> -> <fragmented = vector<64x8xf32>>
    %2 = nvgpu.rcp %arg3{rounding =  approx, ftz} : vector<4xf32>
    %3 = nvgpu.rcp %arg4{rounding =  approx, ftz} : vector<4x1xf32>
    return
  }
}

// -----
// Attributes that hold an enum.
module {
  func.func private @swizzle() attributes {cases = [#nvgpu<swizzle none>, #nvgpu<swizzle swizzle_32b>, #nvgpu<swizzle swizzle_64b>, #nvgpu<swizzle swizzle_128b>]}
  func.func private @l2promo() attributes {cases = [#nvgpu<l2promo none>, #nvgpu<l2promo l2promo_64b>, #nvgpu<l2promo l2promo_128b>, #nvgpu<l2promo l2promo_256b>]}
  func.func private @oob() attributes {cases = [#nvgpu<oob zero>, #nvgpu<oob nan>]}
  func.func private @interleave() attributes {cases = [#nvgpu<interleave none>, #nvgpu<interleave interleave_16b>, #nvgpu<interleave interleave_32b>]}
  func.func private @rcp_rounding_mode() attributes {cases = [#nvgpu<rcp_rounding_mode approx>, #nvgpu<rcp_rounding_mode rn>, #nvgpu<rcp_rounding_mode rz>, #nvgpu<rcp_rounding_mode rm>, #nvgpu<rcp_rounding_mode rp>]}
}

