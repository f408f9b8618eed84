// RUN: opt %s --split-input-file --convert-vector-to-llvm --verify-diagnostics
// LLVM 22: has no limits.

func.func @rows(%v: vector<1000000000x4xf32>) -> vector<1000000000x4xf32> {
  // expected-error @+1 {{is too large to lower: it would be taken apart into more than 262144 pieces}}
  %sum = vector.fma %v, %v, %v : vector<1000000000x4xf32>
  return %sum : vector<1000000000x4xf32>
}

// -----

func.func @elements(%v: vector<1024x1024xf32>) -> vector<1024x1024xf32> {
  // expected-error @+1 {{more than 262144 pieces}}
  %t = vector.transpose %v, [1, 0] : vector<1024x1024xf32> to vector<1024x1024xf32>
  return %t : vector<1024x1024xf32>
}

// -----

// Each row takes a shuffle of the whole result.
func.func @masks(%v: vector<1024x1024xf32>) -> vector<1048576xf32> {
  // expected-error @+1 {{it would list more than 33554432 lanes}}
  %flat = vector.shape_cast %v : vector<1024x1024xf32> to vector<1048576xf32>
  return %flat : vector<1048576xf32>
}

// -----

func.func @splat(%x: f32) -> vector<4000000000xf32> {
  // expected-error @+1 {{more than 33554432 lanes}}
  %splat = vector.broadcast %x : f32 to vector<4000000000xf32>
  return %splat : vector<4000000000xf32>
}

// -----

// An op that stays one op may have any length.
func.func @one_row(%v: vector<1000000000xf32>) -> vector<1000000000xf32> {
  %sum = vector.fma %v, %v, %v : vector<1000000000xf32>
  return %sum : vector<1000000000xf32>
}

// -----

!deep = vector<1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1xf32>
func.func @deep(%v: !deep) -> !deep {
  // expected-error @+1 {{a vector has more than 32 dimensions}}
  %sum = vector.fma %v, %v, %v : !deep
  return %sum : !deep
}


// -----

// The first iterator runs along the innermost dimension, so its steps take every element.
func.func @contraction(%a: vector<4096x4096xf32>, %c: vector<4096xf32>) -> vector<4096xf32> {
  // expected-error @+1 {{more than 262144 pieces}}
  %r = vector.contract {
    indexing_maps = [affine_map<(i, k) -> (k, i)>, affine_map<(i, k) -> (k, i)>, affine_map<(i, k) -> (i)>],
    iterator_types = ["parallel", "reduction"]
  } %a, %a, %c : vector<4096x4096xf32>, vector<4096x4096xf32> into vector<4096xf32>
  return %r : vector<4096xf32>
}
