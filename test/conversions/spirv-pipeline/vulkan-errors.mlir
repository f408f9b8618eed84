// What only OpenCL can express.
// RUN: opt %s --split-input-file --verify-diagnostics --gpu-lower-to-spirv-pipeline=client-api=vulkan
// RUN: opt %s --split-input-file --gpu-lower-to-spirv-pipeline=client-api=opencl -o /dev/null

// LLVM 22: has no such pipeline.
func.func @block_size(%n: index) {
  %c1 = arith.constant 1 : index
  // expected-error @below {{Vulkan needs a block size that is a constant}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %c1, %sz = %c1) {
    gpu.terminator
  }
  return
}

// -----

// LLVM 22: has no such pipeline.
func.func @double(%x: f64, %out: memref<f64>) {
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    // expected-error @below {{Vulkan has no such function for 'f64'}}
    %y = math.exp %x : f64
    memref.store %y, %out[] : memref<f64>
    gpu.terminator
  }
  return
}

// -----

// LLVM 22: has no such pipeline.
func.func @printing() {
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    // expected-error @below {{printing needs the capability Kernel}}
    gpu.printf "hello"
    gpu.terminator
  }
  return
}

// -----

// LLVM 22: has no such pipeline.
func.func @huge(%data: memref<4294967296xindex>) {
  %c1 = arith.constant 1 : index
  // expected-error @below {{the API cannot pass an argument of type 'memref<4294967296xindex>'}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    memref.store %tx, %data[%tx] : memref<4294967296xindex>
    gpu.terminator
  }
  return
}

// -----

// LLVM 22: has no such pipeline.
// expected-error @below {{Vulkan has no globals that can be written}}
memref.global @count : memref<index> = dense<0>
func.func @variable() {
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    %count = memref.get_global @count : memref<index>
    memref.store %tx, %count[] : memref<index>
    gpu.terminator
  }
  return
}
