// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%0: memref<4xf32>, %1: memref<4xf32, strided<[2]>>) {
  // expected-error @below {{source memref most minor dim must have unit stride}}
  "nvgpu.device_async_copy"(%0, %1) <{dstElements = 1 : index, operandSegmentSizes = array<i32: 1, 0, 1, 0, 0>}> : (memref<4xf32>, memref<4xf32, strided<[2]>>) -> !nvgpu.device.async.token
  return
}

// -----

func.func @f(%0: memref<4xf32, strided<[2]>>, %1: memref<4xf32>) {
  // expected-error @below {{destination memref most minor dim must have unit stride}}
  "nvgpu.device_async_copy"(%0, %1) <{dstElements = 1 : index, operandSegmentSizes = array<i32: 1, 0, 1, 0, 0>}> : (memref<4xf32, strided<[2]>>, memref<4xf32>) -> !nvgpu.device.async.token
  return
}

// -----

func.func @f(%0: memref<4xf32>, %1: memref<4xf32>) {
  // expected-error @below {{destination memref must have a memory space attribute of IntegerAttr(3) or gpu::AddressSpaceAttr(Workgroup)}}
  "nvgpu.device_async_copy"(%0, %1) <{dstElements = 1 : index, operandSegmentSizes = array<i32: 1, 0, 1, 0, 0>}> : (memref<4xf32>, memref<4xf32>) -> !nvgpu.device.async.token
  return
}

// -----

func.func @f(%0: memref<64xf16, 3>, %1: memref<4xf32>) {
  // expected-error @below {{source and destination must have the same element type}}
  "nvgpu.device_async_copy"(%0, %1) <{dstElements = 1 : index, operandSegmentSizes = array<i32: 1, 0, 1, 0, 0>}> : (memref<64xf16, 3>, memref<4xf32>) -> !nvgpu.device.async.token
  return
}

// -----

func.func @f(%0: memref<4xf32, 3>, %1: memref<4xf32>) {
  // expected-error @below {{'nvgpu.device_async_copy' op expected 1 source indices, got 0}}
  "nvgpu.device_async_copy"(%0, %1) <{dstElements = 1 : index, operandSegmentSizes = array<i32: 1, 0, 1, 0, 0>}> : (memref<4xf32, 3>, memref<4xf32>) -> !nvgpu.device.async.token
  return
}

// -----

func.func @f(%0: memref<4xf32, 3>, %1: memref<f32>) {
  // expected-error @below {{'nvgpu.device_async_copy' op expected 1 destination indices, got 0}}
  "nvgpu.device_async_copy"(%0, %1) <{dstElements = 1 : index, operandSegmentSizes = array<i32: 1, 0, 1, 0, 0>}> : (memref<4xf32, 3>, memref<f32>) -> !nvgpu.device.async.token
  return
}

// -----

func.func @f(%0: memref<4xf64, 3>, %1: index, %2: memref<4xf64, 3>, %3: index) {
  // expected-error @below {{'nvgpu.device_async_copy' op bypassL1 does not satify alignment for 'memref<4xf64, 3>' with destination element 1. Unset bypassL1, or set destination element to 2}}
  "nvgpu.device_async_copy"(%0, %1, %2, %3) <{dstElements = 1 : index, bypassL1, operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>}> : (memref<4xf64, 3>, index, memref<4xf64, 3>, index) -> !nvgpu.device.async.token
  return
}

// -----

func.func @f(%0: memref<*xf32>) {
  // expected-error @below {{the tensor map descriptor has incorrect address space, it must be shared memory address space.}}
  "nvgpu.tma.create.descriptor"(%0) : (memref<*xf32>) -> !nvgpu.tensormap.descriptor<tensor = memref<4xf32>, swizzle = none, l2promo = none, oob = zero, interleave = none>
  return
}

// -----

func.func @f(%0: memref<4xf32>, %1: !nvgpu.tensormap.descriptor<tensor = memref<64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>) {
  // expected-error @below {{the element type of tensor map descriptor and memref must be same}}
  "nvgpu.tma.async.store"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (memref<4xf32>, !nvgpu.tensormap.descriptor<tensor = memref<64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>) -> ()
  return
}

// -----

func.func @f(%0: memref<4xf32>, %1: !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>) {
  // expected-error @below {{the destination memref has incorrect address space, it must be shared memory address space.}}
  "nvgpu.tma.async.store"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (memref<4xf32>, !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>) -> ()
  return
}

// -----

func.func @f(%0: memref<4xf32, 3>, %1: !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, %2: index, %3: index, %4: index, %5: index, %6: index, %7: index) {
  // expected-error @below {{Maximum 5 coordinates are supported.}}
  "nvgpu.tma.async.store"(%0, %1, %2, %3, %4, %5, %6, %7) <{operandSegmentSizes = array<i32: 1, 1, 6, 0>}> : (memref<4xf32, 3>, !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%0: memref<4xf32, 3>, %1: !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>) {
  // expected-error @below {{number of coordinates do not match with the rank of tensor descriptor map.}}
  "nvgpu.tma.async.store"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (memref<4xf32, 3>, !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>) -> ()
  return
}

// -----

func.func @f(%0: memref<*xf32>, %1: index, %2: index, %3: index, %4: index, %5: index, %6: index) {
  // expected-error @below {{Maximum 5 coordinates are supported.}}
  "nvgpu.tma.create.descriptor"(%0, %1, %2, %3, %4, %5, %6) : (memref<*xf32>, index, index, index, index, index, index) -> !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{'nvgpu.ldmatrix' op failed to verify that srcMemref and res have same element type}}
  "nvgpu.ldmatrix"(%0) <{transpose = true, numTiles = 1 : i32}> : (memref<4xf32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: memref<4xf32>) {
  // expected-error @below {{expected nvgpu.ldmatrix srcMemref must have a memory space attribute of IntegerAttr(3) or gpu::AddressSpaceAttr(Workgroup)}}
  "nvgpu.ldmatrix"(%0) <{transpose = true, numTiles = 1 : i32}> : (memref<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<8x8xf64, 3>, %n: index) {
  // expected-error @below {{nvgpu.ldmatrix works for 32b or lower}}
  nvgpu.ldmatrix %m[%n, %n] {numTiles = 1 : i32, transpose = false} : memref<8x8xf64, 3> -> vector<1x1xf64>
  return
}

// -----

func.func @f(%0: memref<4xf32, 3>) {
  // expected-error @below {{nvgpu.ldmatrix transpose works only at 16b granularity}}
  "nvgpu.ldmatrix"(%0) <{transpose = true, numTiles = 1 : i32}> : (memref<4xf32, 3>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32, 3>) {
  // expected-error @below {{results must be 2 dimensional vector}}
  "nvgpu.ldmatrix"(%0) <{transpose = false, numTiles = 1 : i32}> : (memref<4xf32, 3>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: memref<4xf32, 3>) {
  // expected-error @below {{expected vector register shape[1] = 1}}
  "nvgpu.ldmatrix"(%0) <{transpose = false, numTiles = 1 : i32}> : (memref<4xf32, 3>) -> vector<4x2xf32>
  return
}

// -----

func.func @f(%0: memref<64xf16, 3>) {
  // expected-error @below {{expected vector register shape[0] and numTiles to match}}
  "nvgpu.ldmatrix"(%0) <{transpose = true, numTiles = 1 : i32}> : (memref<64xf16, 3>) -> vector<4x2xf16>
  return
}

// -----

func.func @f(%0: vector<4xf32>, %1: vector<4xi32>, %2: vector<4xi32>) {
  // expected-error @below {{'nvgpu.mma.sync' op failed to verify that matrixA and matrixB have same element type}}
  "nvgpu.mma.sync"(%0, %1, %2) <{mmaShape = []}> : (vector<4xf32>, vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xf32>, %1: vector<4xf32>, %2: vector<4xi32>) {
  // expected-error @below {{matrixA must be 2 dimensional vector}}
  "nvgpu.mma.sync"(%0, %1, %2) <{mmaShape = [16, 8, 16]}> : (vector<4xf32>, vector<4xf32>, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4x1xf32>, %1: vector<4xf32>, %2: vector<4xf32>) {
  // expected-error @below {{matrixB must be 2 dimensional vector}}
  "nvgpu.mma.sync"(%0, %1, %2) <{mmaShape = [16, 8, 16]}> : (vector<4x1xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4x2xf16>, %1: vector<4x2xf16>, %2: vector<4xi32>) {
  // expected-error @below {{matrixC must be 2 dimensional vector}}
  "nvgpu.mma.sync"(%0, %1, %2) <{mmaShape = [16, 8, 16]}> : (vector<4x2xf16>, vector<4x2xf16>, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>, %2: vector<4xi32>, %3: vector<2xi16>) {
  // expected-error @below {{'nvgpu.mma.sp.sync' op sparsity selector should be 0 or 1}}
  "nvgpu.mma.sp.sync"(%0, %1, %2, %3) <{mmaShape = [], sparsitySelector = 2 : i32}> : (vector<4xi32>, vector<4xi32>, vector<4xi32>, vector<2xi16>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<1x1xf64>, %1: vector<1x1xf64>, %2: vector<4xi32>, %3: vector<2xi16>) {
  // expected-error @below {{f64 is not supported for sparse mode}}
  "nvgpu.mma.sp.sync"(%0, %1, %2, %3) <{mmaShape = [1, 1]}> : (vector<1x1xf64>, vector<1x1xf64>, vector<4xi32>, vector<2xi16>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xf32>, %1: vector<4xf32>, %2: vector<4xi32>, %3: vector<2xi16>) {
  // expected-error @below {{matrixA must be 2 dimensional vector}}
  "nvgpu.mma.sp.sync"(%0, %1, %2, %3) <{mmaShape = [16, 8, 16]}> : (vector<4xf32>, vector<4xf32>, vector<4xi32>, vector<2xi16>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4x1xf32>, %1: vector<4xf32>, %2: vector<4xf32>, %3: vector<2xi16>) {
  // expected-error @below {{matrixB must be 2 dimensional vector}}
  "nvgpu.mma.sp.sync"(%0, %1, %2, %3) <{mmaShape = [16, 8, 16]}> : (vector<4x1xf32>, vector<4xf32>, vector<4xf32>, vector<2xi16>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4x2xf16>, %1: vector<4x2xf16>, %2: vector<4xi32>, %3: vector<2xi16>) {
  // expected-error @below {{matrixC must be 2 dimensional vector}}
  "nvgpu.mma.sp.sync"(%0, %1, %2, %3) <{mmaShape = [16, 8, 16]}> : (vector<4x2xf16>, vector<4x2xf16>, vector<4xi32>, vector<2xi16>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4x1xf32>, %1: vector<4x1xf32>, %2: vector<4x1xf32>, %3: vector<2xi16>) {
  // expected-error @below {{'nvgpu.mma.sp.sync' op expected matrix C to be shaped (2 x 2)}}
  "nvgpu.mma.sp.sync"(%0, %1, %2, %3) <{mmaShape = [16, 8, 16]}> : (vector<4x1xf32>, vector<4x1xf32>, vector<4x1xf32>, vector<2xi16>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: memref<4xf32>, %1: !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>) {
  // expected-error @below {{supports only swizzle_128b is supported for the time being}}
  "nvgpu.warpgroup.generate.descriptor"(%0, %1) : (memref<4xf32>, !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>) -> !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>
  return
}

// -----

func.func @f(%0: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, %1: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, %2: !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>) {
  // expected-error @below {{'nvgpu.warpgroup.mma' op supports non-transpose A (Row Major) and transpose B (Column Major) for the time being}}
  "nvgpu.warpgroup.mma"(%0, %1, %2) <{transposeA}> : (!nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>) -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
  return
}

// -----

func.func @f(%0: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, %1: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, %2: !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf16>>) {
  // expected-error @below {{'nvgpu.warpgroup.mma' op type of matrix C and matrix D must be the same}}
  "nvgpu.warpgroup.mma"(%0, %1, %2) : (!nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf16>>) -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
  return
}

// -----

func.func @f(%0: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, %1: !nvgpu.warpgroup.descriptor<tensor = memref<16x8xf16, 3>>, %2: !nvgpu.warpgroup.accumulator<fragmented = vector<4x8xf32>>) {
  // expected-error @below {{'nvgpu.warpgroup.mma' op 1st dim matrix-A ( 64 )!= 1st dim matrix-C ( 4 )}}
  "nvgpu.warpgroup.mma"(%0, %1, %2) : (!nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<16x8xf16, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<4x8xf32>>) -> !nvgpu.warpgroup.accumulator<fragmented = vector<4x8xf32>>
  return
}

// -----

func.func @f(%0: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, %1: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, %2: !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>) {
  // expected-error @below {{'nvgpu.warpgroup.mma' op 2nd dim matrix-A (16)!= 1st dim matrix-B (64 )}}
  "nvgpu.warpgroup.mma"(%0, %1, %2) : (!nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>) -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
  return
}

// -----

func.func @f(%0: !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf16>>, %1: memref<4xf32>) {
  // expected-error @below {{'nvgpu.warpgroup.mma.store' op hit a limitation: only f32 results for the time being}}
  "nvgpu.warpgroup.mma.store"(%0, %1) : (!nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf16>>, memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: !nvgpu.warpgroup.accumulator<fragmented = vector<4x8xf32>>, %1: memref<64x8xf32>) {
  // expected-error @below {{'nvgpu.warpgroup.mma.store' op results ['vector<4x8xf32>'][8] values. However, destination memref[64][8]  does not have same size as results}}
  "nvgpu.warpgroup.mma.store"(%0, %1) : (!nvgpu.warpgroup.accumulator<fragmented = vector<4x8xf32>>, memref<64x8xf32>) -> ()
  return
}

// -----

func.func @f(%0: vector<4xf32>) {
  // expected-error @below {{'nvgpu.rcp' op has a limitation. #nvgpu<rcp_rounding_mode approx> or non-ftz is not supported yet.}}
  "nvgpu.rcp"(%0) : (vector<4xf32>) -> vector<4xf32>
  return
}
