// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{incorrect number of dynamic sizes, has 0, expected 1}}
  memref.alloc() : memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{incorrect number of indices for load, expected 1 but got 0}}
  memref.load %m[] : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{operand type 'memref<4xf32>' and result type 'memref<5xf32>' are cast incompatible}}
  memref.cast %m : memref<4xf32> to memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{expected result type to be 'memref<4xf32, strided<[1], offset: 2>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<4xf32>'}}
  memref.subview %m[2] [4] [1] : memref<8xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{slice along dimension 0 runs out-of-bounds: 8 >= 8}}
  memref.subview %m[0] [5] [2] : memref<8xf32> to memref<5xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<2x3xf32, strided<[8, 1]>>) {
  // expected-error @below {{invalid source layout map or collapsing non-contiguous dims}}
  memref.collapse_shape %m [[0, 1]] : memref<2x3xf32, strided<[8, 1]>> into memref<6xf32>
  return
}

// -----

func.func @f(%m: memref<6xf32>) {
  // expected-error @below {{collapsed dim size (6) must equal reassociation group size (8)}}
  memref.expand_shape %m [[0, 1]] output_shape [2, 4] : memref<6xf32> into memref<2x4xf32>
  return
}

// -----

func.func @f(%m: memref<i32>, %k: i32) {
  // expected-error @below {{with kind 'mulf' expects a floating-point type}}
  memref.atomic_rmw mulf %k, %m[] : (i32, memref<i32>) -> i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{'absent' does not reference a valid global memref}}
  memref.get_global @absent : memref<f32>
  return
}
