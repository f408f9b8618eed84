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
