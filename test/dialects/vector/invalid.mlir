// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%v: vector<3xf32>) {
  // expected-error @below {{dimension mismatch (3 vs. 4)}}
  vector.broadcast %v : vector<3xf32> to vector<2x4xf32>
  return
}

// -----

func.func @f(%v: vector<3xf32>) {
  // expected-error @below {{expected position attribute #1 to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)}}
  vector.extract %v[3] : f32 from vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<3xf32>) {
  // expected-error @below {{mask index #1 out of range}}
  vector.shuffle %v, %v [6] : vector<3xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<3xf32>) {
  // expected-error @below {{unsupported reduction type ''f32'' for kind 'xor'}}
  vector.reduction <xor>, %v : vector<3xf32> into f32
  return
}

// -----

func.func @f(%v: vector<3xf32>) {
  // expected-error @below {{expected sum(offsets, sizes) dimension 0 to be confined to [1, 4)}}
  vector.extract_strided_slice %v {offsets = [2], sizes = [2], strides = [1]} : vector<3xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<3xf32>, %m: vector<4xi1>) {
  // expected-error @below {{expects a 'vector<3xi1>' mask for the maskable operation}}
  vector.mask %m { vector.reduction <add>, %v : vector<3xf32> into f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  // expected-error @below {{expected a custom permutation_map when rank(source) != rank(destination)}}
  vector.transfer_read %m[%n], %x : memref<8xf32>, vector<2x2xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>, %w: vector<3xf32>, %x: f32) {
  // expected-error @below {{invalid contracting dimension map}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
    iterator_types = ["reduction"]} %v, %w, %x : vector<2xf32>, vector<3xf32> into f32
  return
}
