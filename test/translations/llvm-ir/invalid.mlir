// RUN: opt %s --mlir-to-llvmir --split-input-file --verify-diagnostics

// The dialect allows each of these, and LLVM IR does not.

llvm.func @f(%a: i32) {
  // expected-error @below {{cannot turn 'i32' into 'f64'}}
  %0 = llvm.bitcast %a : i32 to f64
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{has the alignment 3, which is not a power of two}}
  %0 = llvm.load %p {alignment = 3} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{needs a type with a size}}
  %0 = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"o", opaque>
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi8>) {
  // expected-error @below {{takes a lane beyond its operands}}
  %0 = llvm.shufflevector %v, %v [4] : vector<2xi8>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{needs the result of an alloca}}
  llvm.intr.lifetime.start %p : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%a: i8) {
  // expected-error @below {{needs an even number of bytes}}
  %0 = llvm.intr.bswap(%a) : (i8) -> i8
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi8>) {
  // expected-error @below {{at a multiple of its length}}
  %0 = llvm.intr.vector.extract %v[1] : vector<2xi8> from vector<4xi8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{could not find LLVM intrinsic: "llvm.nothing"}}
  llvm.call_intrinsic "llvm.nothing"() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%a: i8) {
  // expected-error @below {{has 1 operands but "llvm.trap" expects 0}}
  llvm.call_intrinsic "llvm.trap"(%a) : (i8) -> ()
  llvm.return
}

// -----

llvm.func @f(%a: i8) {
  // expected-error @below {{needs a constant as argument #0 of 'llvm.ubsantrap'}}
  llvm.call_intrinsic "llvm.ubsantrap"(%a) : (i8) -> ()
  llvm.return
}

// -----

llvm.func @f(%a: i8) {
  // expected-error @below {{needs one constraint for each result and each operand}}
  llvm.inline_asm "", "r,r" %a : (i8) -> ()
  llvm.return
}

// -----

llvm.func @g() -> i8
llvm.func @f() {
  // expected-error @below {{the next op must return its result}}
  %0 = llvm.call musttail @g() : () -> i8
  llvm.return
}

// -----

// expected-error @below {{has its entry block in a `blockaddress`}}
llvm.func @f() -> !llvm.ptr {
  llvm.blocktag <id = 0>
  %0 = llvm.blockaddress <function = @f, tag = <id = 0>> : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{'signext' and 'zeroext', which exclude each other}}
llvm.func @f(i8 {llvm.signext, llvm.zeroext})

// -----

// expected-error @below {{which only an intrinsic can}}
llvm.func @f(!llvm.token)

// -----

// expected-error @below {{LLVM attribute 'cold' does not expect a value}}
llvm.func @f() attributes {passthrough = [["cold", "1"]]}

// -----

// expected-error @below {{has a null byte in its name}}
llvm.func @"a\00"()

// -----

llvm.mlir.global @g() : i64 {
  %g = llvm.mlir.addressof @g : !llvm.ptr
  %address = llvm.ptrtoint %g : !llvm.ptr to i64
  // expected-error @below {{unemittable constant value}}
  %square = llvm.mul %address, %address : i64
  llvm.return %square : i64
}

// -----

// expected-error @below {{which holds itself}}
module {
  llvm.mlir.global @g() : !llvm.struct<"r", (struct<"r">)>
}
