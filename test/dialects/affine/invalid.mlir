// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%m: memref<4xf32>, %n: index) {
  scf.for %i = %n to %n step %n {
    // expected-error @below {{operand cannot be used as a dimension id}}
    affine.load %m[%i] : memref<4xf32>
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @below {{operand cannot be used as a symbol}}
    affine.for %j = 0 to %i {
    }
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{upper loop bound affine map with multiple results requires 'min' prefix}}
  affine.for %i = 0 to affine_map<()[s] -> (s, 4)>()[%n] {
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{affine map expect at least one result}}
  affine.min affine_map<(d) -> ()>(%n)
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{no basis element may be statically non-positive}}
  affine.delinearize_index %n into (4, 0) : index, index
  return
}

// -----

func.func @f(%k: i32) {
  // expected-error @below {{result type cannot match reduction attribute}}
  affine.parallel (%i) = (0) to (4) reduce ("addf") -> i32 {
    affine.yield %k : i32
  }
  return
}
