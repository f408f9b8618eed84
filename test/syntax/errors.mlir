// RUN: opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// What is missing is reported after the token before it.
// expected-error @below {{expected '>' in vector type}}
!t = vector<4xf32
"demo.a"() : () -> ()

// -----

// expected-error @below {{integer constant out of range for attribute}}
#a = 128 : si8

// -----

// expected-error @below {{tensor literal is invalid; ranks are not consistent between elements}}
#a = dense<[[1, 2], [3]]> : tensor<2x2xi8>

// -----

// expected-error @below {{non-affine expression: at least one of the multiply operands}}
#a = affine_map<(i, j) -> (i * j)>

// -----

// expected-error @below {{undefined symbol alias id 'later'}}
#a = [#later]
#later = 1

// -----

// expected-error @below {{operation location alias was never defined}}
"demo.a"() : () -> () loc(#nowhere)

// -----

// expected-note @below {{prior use here}}
%a = "demo.a"() : () -> i32
// expected-error @below {{use of value '%a' expects different type than prior uses: 'f32' vs 'i32'}}
"demo.b"(%a) : (f32) -> ()

// -----

func.func @f() {
  // expected-error @below {{reference to an undefined block}}
  cf.br ^missing
}

// -----

// expected-error @below {{operation defines 1 results but was provided 2 to bind}}
%a:2 = "demo.a"() : () -> i32

// -----

demo.outer {
  "scf.execute_region"() ({
    // expected-error @below {{custom op 'bare' is unknown}}
    bare
  }) : () -> ()
}

// -----

// Only a later region of an op without a table may define a name that the op has declared.
// expected-note @below {{previously defined here}}
demo.each (%x) {
  // expected-error @below {{redefinition of SSA value '%x'}}
  %x = demo.make
}

// -----

// expected-error @below {{missing ']' closing scalable dimension}}
func.func private @f(vector<[8xi1>)

// -----

// expected-error @below {{expected list element}}
func.func private @f(memref<8xi1, >)

// -----

// expected-error @below {{invalid integer width}}
func.func private @f(si99999999999999)

// -----

// expected-error @below {{expected '['}}
// expected-error @below {{parameter 'workgroup_size' which is to be a `DenseI32ArrayAttr`}}
func.func private @f() attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = 8>}

// -----

// The first fault in an affine expression is the one reported.
// expected-error @below {{use of undeclared identifier}}
#a = affine_map<(i) -> (2 * mod i)>

// -----

// expected-error @below {{no expression inside parentheses}}
// expected-error @below {{missing operand of negation}}
#a = affine_map<(i) -> (i + --())>

// -----

// An arrow is no minus.
// expected-error @below {{expected ')' in affine map range}}
#a = affine_map<(i) -> (i -> 2)>

// -----

// expected-error @below {{expected ')'}}
#a = affine_map<(i) -> ((i, 2))>

// -----

func.func @missing_index(%m: memref<4x4xf32>, %i: index) {
  // expected-error @below {{expected SSA operand}}
  %0 = memref.load %m[%i, 3] : memref<4x4xf32>
  return
}

// -----

func.func @no_type_to_derive_from(%a: i32) {
  // expected-error @below {{custom op 'arith.cmpf' 'lhs' must be floating-point-like, but got 'i32'}}
  %0 = arith.cmpf oeq, %a, %a : i32
  return
}

// -----

func.func @argument_used_before(%n: index) {
  // expected-note @below {{previously referenced here}}
  "demo.use"(%i) : (index) -> ()
  // expected-error @below {{region entry argument '%i' is already in use}}
  scf.for %i = %n to %n step %n {
  }
  return
}

// -----

func.func @bounded_by_itself() {
  // expected-note @below {{previously referenced here}}
  // expected-error @below {{region entry argument '%i' is already in use}}
  affine.for %i = 0 to %i {
  }
  return
}

// -----

// expected-error @below {{unknown SPIR-V type: sponge}}
!t = !spirv.sponge

// -----

// expected-error @below {{unexpected type, expected keyword}}
!t = !llvm.i7

// -----

// expected-error @below {{invalid kind of attribute specified}}
// expected-error @below {{failed to parse LLVM_TBAAMemberAttr parameter 'typeDesc'}}
// expected-error @below {{failed to parse LLVM_TBAATypeDescriptorAttr parameter 'members'}}
#a = #llvm.tbaa_type_desc<id = "pair", members = {<"first", 0>}>
