// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%n: index) {
  // expected-error @below {{expected the closest surrounding module to have the 'gpu.container_module' attribute}}
  gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}

// -----

func.func @f() {
  // expected-error @below {{needs to be named when marked 'async'}}
  gpu.wait async
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{`xor` reduction operation is not compatible with type 'f32'}}
  gpu.all_reduce xor %x {} : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{cluster size 6 is not a power of two}}
  gpu.subgroup_reduce add %x cluster(size = 6) : (f32) -> f32
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<3xf32>) {
  // expected-error @below {{arguments have incompatible shape}}
  gpu.memcpy %a, %b : memref<2xf32>, memref<3xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{MMAMatrixType must have exactly two dimensions}}
  gpu.subgroup_mma_constant_matrix %x : !gpu.mma_matrix<16xf32, "COp">
  return
}

// -----

func.func @f(%n: index, %v: vector<48xf32>) {
  // expected-error @below {{incompatible distribution dimensions from 'vector<48xf32>' to 'vector<2xf32>' with warp size = 32}}
  gpu.warp_execute_on_lane_0(%n)[32] -> (vector<2xf32>) {
    gpu.yield %v : vector<48xf32>
  }
  return
}
