// RUN: opt %s --lower-affine --split-input-file --verify-diagnostics

func.func @remainder(%a: index) -> index {
  // expected-error @below {{modulo by non-positive value is not supported}}
  %r = affine.apply affine_map<(d) -> (d mod -3)>(%a)
  return %r : index
}

// -----

func.func @quotient(%a: index) -> index {
  // expected-error @below {{division by non-positive value is not supported}}
  %r = affine.apply affine_map<(d) -> (d floordiv 0)>(%a)
  return %r : index
}
