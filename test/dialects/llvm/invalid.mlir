// RUN: opt %s --split-input-file --verify-diagnostics

// expected-error@below {{identified type already used with a different body}}
llvm.func @f(!llvm.struct<"a", (i8)>, !llvm.struct<"a", (i16)>)

// -----

// expected-error@below {{struct without a body only allowed in a recursive struct}}
llvm.func @f(!llvm.struct<"a">)

// -----

// expected-error@below {{invalid array element type: '!llvm.void'}}
llvm.func @f(!llvm.array<2 x void>)

// -----

// expected-error@below {{failed to construct function type: expected LLVM type for function arguments}}
llvm.func @f(index)

// -----

// expected-error@below {{external functions must have 'external' or 'extern_weak' linkage}}
llvm.func internal @f()

// -----

// expected-error@below {{"llvm.nonnull" attribute attached to non-pointer LLVM type}}
llvm.func @f(i32 {llvm.nonnull})

// -----

// expected-error@below {{"llvm.byval" is not a valid result attribute}}
llvm.func @f() -> (!llvm.ptr {llvm.byval = i8})

// -----

// expected-error@below {{requires an i8 array type of the length equal to that of the string attribute}}
llvm.mlir.global @g("abc") : !llvm.array<2 x i8>

// -----

// expected-error@below {{expected zero value for 'common' linkage}}
llvm.mlir.global common @g(dense<[0, 1]> : tensor<2xi8>) : !llvm.array<2 x i8>

// -----

llvm.mlir.global @g() : i32 {
  %0 = llvm.mlir.zero : !llvm.ptr
  // expected-error@below {{ops with side effects not allowed in global initializers}}
  %1 = llvm.load %0 : !llvm.ptr -> i32
  llvm.return %1 : i32
}

// -----

// expected-note@below {{when returning from function}}
llvm.func @f() -> i32 {
  // expected-error@below {{expected 1 operand}}
  llvm.return
}

// -----

// expected-error@below {{invalid data layout descriptor: unknown specifier 'q'}}
module attributes {llvm.data_layout = "e-q64"} {}

// -----

llvm.func @f(%n: i32) {
  // expected-error@below {{'less' is an incorrect value of the 'predicate' attribute}}
  %0 = llvm.icmp "less" %n, %n : i32
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  // expected-error@below {{integer width of the output type is smaller or equal to the integer width of the input type}}
  %0 = llvm.sext %n : i32 to i8
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@below {{attribute and type have different float semantics}}
  %0 = llvm.mlir.constant(1.0 : f64) : f32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@below {{type and attribute have a different number of elements: 2 vs. 3}}
  %0 = llvm.mlir.constant(dense<1> : tensor<3xi8>) : !llvm.array<2 x i8>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32)>) {
  %0 = llvm.extractvalue %s[1] : !llvm.struct<(i32)>
  // expected-error@below {{position out of bounds: 1}}
  llvm.return
}

// -----

llvm.func @f(%n: i32, %x: f32) {
  // expected-error@below {{invalid kind of type specified: expected builtin.vector, but found 'f32'}}
  %0 = llvm.extractelement %x[%n : i32] : f32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error@below {{expected index 1 indexing a struct to be constant}}
  %0 = llvm.getelementptr %p[0, %n] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{unsupported ordering 'release'}}
  %0 = llvm.load %p atomic release {alignment = 4} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error@below {{expected LLVM IR floating point type}}
  %0 = llvm.atomicrmw fadd %p, %n monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  // expected-error@below {{incorrect number of operands (2) for callee (expecting: 1)}}
  llvm.call @f(%n, %n) : (i32, i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error@below {{expected 1 types for operand bundle operands for operand bundle #0, but actually got 2}}
  llvm.call %p() ["tag"(%n : i32, i32)] : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@below {{must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' or 'llvm.mlir.ifunc'}}
  %0 = llvm.mlir.addressof @nowhere : !llvm.ptr
  llvm.return
}
