// RUN: opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// Each function that fails is reported.
func.func @first() {
  // expected-error @below {{block with no terminator}}
  %c = arith.constant 1 : i32
}
func.func @second(%c: i1) {
  cf.cond_br %c, ^define, ^use
^define:
  // expected-note @below {{operand defined here (op in the same region)}}
  %x = arith.constant 1 : i32
  cf.br ^use
^use:
  // expected-error @below {{operand #0 does not dominate this use}}
  "demo.use"(%x) : (i32) -> ()
  return
}

// -----

// Order does not matter in a graph region, or in a block that nothing reaches.
"demo.use"(%later) : (i32) -> ()
%later = arith.constant 1 : i32
func.func @unreachable() {
  return
^dead:
  %x = arith.addi %x, %x : i32
  return
}

// -----

%outside = arith.constant 1 : i32
// expected-note @below {{required by region isolation constraints}}
func.func @isolated() -> i32 {
  // expected-error @below {{'func.return' op using value defined outside the region}}
  return %outside : i32
}

// -----

// expected-note @below {{see existing symbol definition here}}
func.func private @twice()
// expected-error @below {{redefinition of symbol named 'twice'}}
func.func private @twice()

// -----

func.func @branch(%x: f32) {
  // expected-error @below {{type mismatch for bb argument #0 of successor #0}}
  cf.br ^next(%x : f32)
^next(%y: i32):
  return
}

// -----

func.func @segments(%c: i1) {
  // expected-error @below {{operand count (1) does not match with the total size (2) specified in attribute 'operandSegmentSizes'}}
  "cf.cond_br"(%c)[^next, ^next] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1) -> ()
^next:
  return
}

// -----

func.func private @callee(f32)
func.func @caller(%n: index) {
  // expected-error @below {{operand type mismatch: expected operand type 'f32', but provided 'index' for operand number 0}}
  call @callee(%n) : (index) -> ()
  return
}
