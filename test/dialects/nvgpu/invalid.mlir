// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%global: memref<8xf32>, %shared: memref<8xf32, 3>, %i: index) {
  // expected-error@below {{Requested copy elements is 3 with width 32. But copy elements could be one of 1, 2, 4.}}
  %0 = nvgpu.device_async_copy %global[%i], %shared[%i], 3 : memref<8xf32> to memref<8xf32, 3>
  return
}

// -----

func.func @f(%a: vector<2x2xf16>) {
  // expected-error@below {{expected 256 warp-wide matrix A elements}}
  %0 = nvgpu.mma.sync(%a, %a, %a) {mmaShape = [16, 8, 16]} : (vector<2x2xf16>, vector<2x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<512xf32, 3>, swizzle = none, l2promo = none, oob = nan, interleave = none>
func.func @f(%tensor: memref<*xf32>, %n: index) {
  // expected-error@below {{the tensor map descriptor must have dimensions between 1 and 256 but it is 512}}
  %0 = nvgpu.tma.create.descriptor %tensor box[%n] : memref<*xf32> -> !map
  return
}

// -----

func.func @f() {
  // expected-error@below {{has type 'vector<32x8xf32>'. It does not fit into warp-group level (wgmma) matrix multiplication instruction (or not supported yet)}}
  %0 = nvgpu.warpgroup.mma.init.accumulator -> !nvgpu.warpgroup.accumulator<fragmented = vector<32x8xf32>>
  return
}
