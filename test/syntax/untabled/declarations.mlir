// Which names an op without a table declares, and which it uses.
// RUN: opt %s --allow-unregistered-dialect --split-input-file --canonicalize > %t
// RUN: FileCheck %s < %t
// RUN: opt %t --allow-unregistered-dialect --split-input-file | diff - %t

// Braces that stay text may still be a region, and a list needs no brackets.
// CHECK-LABEL: @braces
// CHECK-NEXT:  demo.each (%i, %j) {}
// CHECK-NEXT:  demo.each %k { next }
// CHECK-NEXT:  demo.with %model attributes {a = 1} {}
// CHECK-NEXT:  demo.for %x, %y {
// CHECK-NEXT:    demo.use %x, %y
// CHECK:       demo.loop %n = %arg0 {
// CHECK-NEXT:    yield(%n)
func.func @braces(%a: index) {
  demo.each (%i, %j) {}
  demo.each %k { next }
  demo.with %model attributes {a = 1} {}
  demo.for %x, %y {
    demo.use %x, %y
  }
  demo.loop %n = %a {
    yield(%n)
  }
  return
}

// -----

// A region that a pass has emptied stays one.
// CHECK-LABEL: demo.emptied {
// CHECK-NEXT:  ^bb0:
demo.emptied {
  %unused = arith.constant 1 : i32
}
// CHECK:      demo.outer {
// CHECK-NEXT:   wait
// CHECK-NEXT: }
demo.outer { wait loc("a":1:1) }

// -----

// In a graph, names from further down are uses, in the header and in the region. A parameter stays a declaration.
// CHECK-LABEL: demo.graph @later
// CHECK-NEXT:  demo.when(%[[ON:.*]] : i1) {
// CHECK-NEXT:    demo.always posedge %[[CLOCK:.*]] {
// CHECK-NEXT:      demo.use %[[ON]], %[[CLOCK]]
// CHECK:       demo.func @inner(%on: i32) {
// CHECK-NEXT:    demo.use %on
// CHECK:       %[[ON]] = builtin.unrealized_conversion_cast to i1
// CHECK-NEXT:  %[[CLOCK]] = builtin.unrealized_conversion_cast to i8
demo.graph @later {
  demo.when(%on : i1) {
    demo.always posedge %clock {
      demo.use %on, %clock
    }
  }
  demo.func @inner(%on: i32) {
    demo.use %on
  }
  %on = builtin.unrealized_conversion_cast to i1
  %clock = builtin.unrealized_conversion_cast to i8
}

// -----

// Where definitions must come first, a later one is another value.
// CHECK-LABEL: @ordered
// CHECK-NEXT:  %[[ONE:.*]] = arith.constant 1
// CHECK-NEXT:  demo.grid (%i) {
// CHECK-NEXT:    demo.use %i
// CHECK:       return %[[ONE]]
func.func @ordered() -> i32 {
  demo.grid (%i) {
    demo.use %i
  }
  %i = arith.constant 1 : i32
  return %i : i32
}

// -----

// A name that may hide an outer one is not folded through, and is the outer one again afterwards.
// CHECK-LABEL: @hidden
// CHECK:       demo.lambda args(%[[N:.*]]: i64) {
// CHECK-NEXT:    arith.muli %[[N]], %[[N]] : i64
// CHECK:       demo.for %[[N]] = %arg0 {
// CHECK-NEXT:    arith.muli %[[N]], %[[N]] : i32
// CHECK:       return %c16_i32
func.func @hidden(%a: i32) -> i32 {
  %n = arith.constant 4 : i32
  demo.lambda args(%n: i64) {
    %y = arith.muli %n, %n : i64
    demo.yield %y
  }
  demo.for %n = %a {
    %y = arith.muli %n, %n : i32
    demo.yield %y
  }
  %square = arith.muli %n, %n : i32
  return %square : i32
}

// -----

// Each later region may use the header's names, or give them to values of its own.
// CHECK-LABEL: demo.switch (%x = %
// CHECK:       } case {
// CHECK-NEXT:    %[[OWN:.*]] = builtin.unrealized_conversion_cast to f32
// CHECK-NEXT:    demo.use %[[OWN]]
// CHECK-NEXT:  } default {
// CHECK-NEXT:    demo.use %x
func.func @regions(%a: i32) {
  demo.switch (%x = %a) {
    demo.use %x
  } case {
    %x = builtin.unrealized_conversion_cast to f32
    demo.use %x
  } default {
    demo.use %x
  }
  return
}
