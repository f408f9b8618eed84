// RUN: opt %s --canonicalize=test-convergence | FileCheck %s

// Ops that undo each other, and neutral constants.

// CHECK-LABEL: func.func @parts(
// CHECK-NEXT:    %cst = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:    %cst_0 = arith.constant 2.000000e+00 : f32
// CHECK-NEXT:    return %arg0, %arg1, %cst, %cst_0 : f32, f32, f32, f32
func.func @parts(%x: f32, %y: f32) -> (f32, f32, f32, f32) {
  %0 = complex.create %x, %y : complex<f32>
  %1 = complex.re %0 : complex<f32>
  %2 = complex.create %x, %y : complex<f32>
  %3 = complex.im %2 : complex<f32>
  %4 = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %5 = complex.re %4 : complex<f32>
  %6 = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %7 = complex.im %6 : complex<f32>
  return %1, %3, %5, %7 : f32, f32, f32, f32
}

// CHECK-LABEL: func.func @parts_of_a_negation(
// CHECK-NEXT:    %0 = arith.negf %arg0 : f32
// CHECK-NEXT:    %1 = arith.negf %arg1 : f32
// CHECK-NEXT:    return %0, %1 : f32, f32
func.func @parts_of_a_negation(%x: f32, %y: f32) -> (f32, f32) {
  %0 = complex.create %x, %y : complex<f32>
  %1 = complex.neg %0 : complex<f32>
  %2 = complex.re %1 : complex<f32>
  %3 = complex.create %x, %y : complex<f32>
  %4 = complex.neg %3 : complex<f32>
  %5 = complex.im %4 : complex<f32>
  return %2, %5 : f32, f32
}

// CHECK-LABEL: func.func @whole(
// CHECK-NEXT:    return %arg0 : complex<f32>
func.func @whole(%x: complex<f32>) -> complex<f32> {
  %0 = complex.re %x : complex<f32>
  %1 = complex.im %x : complex<f32>
  %2 = complex.create %0, %1 : complex<f32>
  return %2 : complex<f32>
}

// CHECK-LABEL: func.func @sums_cancel(
// CHECK-NEXT:    return %arg0, %arg0, %arg0 : complex<f32>, complex<f32>, complex<f32>
func.func @sums_cancel(%x: complex<f32>, %y: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>) {
  %0 = complex.sub %x, %y : complex<f32>
  %1 = complex.add %0, %y : complex<f32>
  %2 = complex.sub %x, %y : complex<f32>
  %3 = complex.add %y, %2 : complex<f32>
  %4 = complex.add %x, %y : complex<f32>
  %5 = complex.sub %4, %y : complex<f32>
  return %1, %3, %5 : complex<f32>, complex<f32>, complex<f32>
}

// CHECK-LABEL: func.func @neutral(
// CHECK-NEXT:    %cst = complex.constant [1.000000e+00 : f32, 1.000000e+00 : f32] : complex<f32>
// CHECK-NEXT:    %0 = complex.mul %arg0, %cst : complex<f32>
// CHECK-NEXT:    return %arg0, %arg0, %arg0, %arg0, %0 : complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>
func.func @neutral(%x: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
  %0 = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %1 = complex.add %x, %0 : complex<f32>
  %2 = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %3 = complex.sub %x, %2 : complex<f32>
  %4 = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %5 = complex.mul %x, %4 : complex<f32>
  %6 = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %7 = complex.div %x, %6 : complex<f32>
  %8 = complex.constant [1.0 : f32, 1.0 : f32] : complex<f32>
  %9 = complex.mul %x, %8 : complex<f32>
  return %1, %3, %5, %7, %9 : complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>
}

// CHECK-LABEL: func.func @inverses(
// CHECK-NEXT:    return %arg0, %arg0, %arg0, %arg0 : complex<f32>, complex<f32>, complex<f32>, complex<f32>
func.func @inverses(%x: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
  %0 = complex.neg %x : complex<f32>
  %1 = complex.neg %0 : complex<f32>
  %2 = complex.conj %x : complex<f32>
  %3 = complex.conj %2 : complex<f32>
  %4 = complex.exp %x : complex<f32>
  %5 = complex.log %4 : complex<f32>
  %6 = complex.log %x : complex<f32>
  %7 = complex.exp %6 : complex<f32>
  return %1, %3, %5, %7 : complex<f32>, complex<f32>, complex<f32>, complex<f32>
}

// CHECK-LABEL: func.func @bitcasts(
// CHECK-NEXT:    %0 = complex.bitcast %arg0 : complex<f32> to f64
// CHECK-NEXT:    return %arg0, %arg0, %0 : complex<f32>, complex<f32>, f64
func.func @bitcasts(%x: complex<f32>) -> (complex<f32>, complex<f32>, f64) {
  %0 = complex.bitcast %x : complex<f32> to complex<f32>
  %1 = complex.bitcast %x : complex<f32> to i64
  %2 = complex.bitcast %1 : i64 to complex<f32>
  %3 = complex.bitcast %x : complex<f32> to i64
  %4 = arith.bitcast %3 : i64 to f64
  return %0, %2, %4 : complex<f32>, complex<f32>, f64
}

// CHECK-LABEL: func.func @bitcasts_of_numbers(
// CHECK-NEXT:    %0 = arith.bitcast %arg0 : i64 to f64
// CHECK-NEXT:    %1 = complex.bitcast %arg0 : i64 to complex<f32>
// CHECK-NEXT:    return %0, %1 : f64, complex<f32>
func.func @bitcasts_of_numbers(%x: i64) -> (f64, complex<f32>) {
  %0 = complex.bitcast %x : i64 to complex<f32>
  %1 = complex.bitcast %0 : complex<f32> to f64
  %2 = arith.bitcast %x : i64 to f64
  %3 = complex.bitcast %2 : f64 to complex<f32>
  return %1, %3 : f64, complex<f32>
}

// LLVM 22: builds one cast, which is invalid.
// CHECK-LABEL: func.func @bitcast_between_complex_types(
// CHECK-NEXT:    %0 = complex.bitcast %arg0 : complex<f32> to i64
// CHECK-NEXT:    %1 = complex.bitcast %0 : i64 to complex<i32>
// CHECK-NEXT:    return %1 : complex<i32>
func.func @bitcast_between_complex_types(%x: complex<f32>) -> complex<i32> {
  %0 = complex.bitcast %x : complex<f32> to i64
  %1 = complex.bitcast %0 : i64 to complex<i32>
  return %1 : complex<i32>
}
