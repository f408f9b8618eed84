// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{integer return type must be signless}}
  arith.constant 1 : si8
  return
}

// -----

func.func @f() {
  // expected-error @below {{value must be an integer, float, or elements attribute}}
  arith.constant "text" : i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{all of {value, result} have same type}}
  "arith.constant"() <{value = 1 : i8}> : () -> i16
  return
}

// -----

func.func @f() {
  // expected-error @below {{unless it's a vector splat}}
  arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{operand #0 must be signless-integer-like, but got 'f32'}}
  arith.addi %a, %a : f32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{operand type 'i32' and result type 'i8' are cast incompatible}}
  arith.extsi %a : i32 to i8
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @below {{are cast incompatible}}
  arith.index_cast %a : index to index
  return
}

// -----

func.func @f(%a: tensor<?xf32>) {
  // expected-error @below {{input and output have the same tensor dimensions}}
  arith.bitcast %a : tensor<?xf32> to tensor<2xi32>
  return
}

// -----

func.func @f(%c: vector<2xi1>, %a: vector<3xi8>) {
  // expected-error @below {{condition is signless i1 or has matching shape}}
  arith.select %c, %a, %a : vector<2xi1>, vector<3xi8>
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{result type has i1 element type and same shape as operands}}
  "arith.cmpi"(%a, %a) <{predicate = 0}> : (i8, i8) -> vector<2xi1>
  return
}
