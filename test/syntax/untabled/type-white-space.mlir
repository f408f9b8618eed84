// Types of a dialect without a table that differ only in white space between tokens are one type.
// LLVM 22: right.
// RUN: opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics | FileCheck %s

// CHECK: return %{{.*}} : !quant.uniform<i8:f32,
func.func @same(%x: !quant.uniform<i8:f32, 0.5>) -> !quant.uniform<i8:f32,0.5> {
  return %x : !quant.uniform<i8:f32, 0.5>
}

// -----

// White space in a string counts.
func.func @strings(%x: !demo.named<"a b">) -> !demo.named<"ab"> {
  // expected-error @below {{doesn't match function result type}}
  return %x : !demo.named<"a b">
}

// -----

// So does white space that keeps two tokens apart.
func.func @tokens(%x: !demo.grid<1 2>) -> !demo.grid<12> {
  // expected-error @below {{doesn't match function result type}}
  return %x : !demo.grid<1 2>
}

// -----

// The same holds for an attribute in a type, and the first spelling is printed.
// CHECK: return %{{.*}} : tensor<4xf32, #demo.blocked<{order = [0, 1]}>>
func.func @encoding(%x: tensor<4xf32, #demo.blocked<{order = [0, 1]}>>) -> tensor<4xf32, #demo.blocked<{order=[0,1]}>> {
  return %x : tensor<4xf32, #demo.blocked<{
    order = [ 0, 1 ]
  }>>
}
