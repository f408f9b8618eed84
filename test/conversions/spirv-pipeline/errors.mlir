// What neither API can express.
// RUN: opt %s --split-input-file --verify-diagnostics --gpu-lower-to-spirv-pipeline=client-api=opencl
// RUN: opt %s --split-input-file --verify-diagnostics --gpu-lower-to-spirv-pipeline=client-api=vulkan

// LLVM 22: has no such pipeline.
func.func @clusters() {
  %c1 = arith.constant 1 : index
  // expected-error @below {{SPIR-V has no clusters of blocks}}
  gpu.launch clusters(%cx, %cy, %cz) in (%nx = %c1, %ny = %c1, %nz = %c1)
             blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    gpu.terminator
  }
  return
}

// -----

// LLVM 22: has no such pipeline.
func.func @wide(%data: memref<4xi128>) {
  %c1 = arith.constant 1 : index
  // expected-error @below {{the API cannot pass an argument of type 'memref<4xi128>'}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    %x = memref.load %data[%tx] : memref<4xi128>
    memref.store %x, %data[%bx] : memref<4xi128>
    gpu.terminator
  }
  return
}

// -----

// LLVM 22: has no such pipeline.
func.func @unranked(%data: memref<*xf32>, %out: memref<index>) {
  %c1 = arith.constant 1 : index
  // expected-error @below {{'memref<*xf32>' has no rank or no strides}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    %rank = memref.rank %data : memref<*xf32>
    memref.store %rank, %out[] : memref<index>
    gpu.terminator
  }
  return
}

// -----

// LLVM 22: has no such pipeline.
func.func private @elsewhere()
func.func @external() {
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    // expected-error @below {{@elsewhere has no body}}
    func.call @elsewhere() : () -> ()
    gpu.terminator
  }
  return
}

// -----

// LLVM 22: has no such pipeline.
func.func private @again() {
  // expected-error @below {{SPIR-V has no recursion}}
  func.call @again() : () -> ()
  return
}
func.func @recursion() {
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    func.call @again() : () -> ()
    gpu.terminator
  }
  return
}

// -----

// LLVM 22: has no such pipeline.
func.func @dynamic_stack(%out: memref<index>) {
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    // expected-error @below {{SPIR-V allocates only memory of static size}}
    %own = memref.alloca(%tx) : memref<?xindex>
    memref.store %tx, %own[%ty] : memref<?xindex>
    %x = memref.load %own[%bx] : memref<?xindex>
    memref.store %x, %out[] : memref<index>
    gpu.terminator
  }
  return
}

// -----

// LLVM 22: has no such pipeline.
func.func @narrow_atomic(%total: memref<i8>, %x: i8) {
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    // expected-error @below {{only on numbers of 32 or 64 bits, and not on 'i8'}}
    %old = memref.atomic_rmw addi %x, %total[] : (i8, memref<i8>) -> i8
    gpu.terminator
  }
  return
}

// -----

// LLVM 22: has no such pipeline.
func.func @assertion(%flag: i1) {
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    // expected-error @below {{SPIR-V has no way to stop a kernel}}
    cf.assert %flag, "no"
    gpu.terminator
  }
  return
}

// -----

// LLVM 22: has no such pipeline.
func.func @scalable(%data: memref<64xf32>) {
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    // expected-error @below {{SPIR-V has no scalable vectors}}
    %v = vector.load %data[%tx] : memref<64xf32>, vector<[4]xf32>
    vector.store %v, %data[%bx] : memref<64xf32>, vector<[4]xf32>
    gpu.terminator
  }
  return
}

// -----

// LLVM 22: has no such pipeline.
memref.global constant @table : memref<2xindex> = dense<1>
func.func @constant() {
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    %table = memref.get_global @table : memref<2xindex>
    // expected-error @below {{it may write to a constant}}
    memref.store %tx, %table[%bx] : memref<2xindex>
    gpu.terminator
  }
  return
}
