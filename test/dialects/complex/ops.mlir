// RUN: opt %s | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

// CHECK-LABEL: func.func @forms(%arg0: f32, %arg1: i32) attributes {demo.unit = #complex.number<:f64 0.000000e+00, 1.000000e+00> : complex<f64>} {
// CHECK-NEXT:    %cst = complex.constant [1.000000e+00 : f32, -2.500000e+00 : f32] : complex<f32>
// CHECK-NEXT:    %0 = complex.create %arg0, %arg0 : complex<f32>
// CHECK-NEXT:    %1 = complex.mul %cst, %0 fastmath<nnan> : complex<f32>
// CHECK-NEXT:    %2 = complex.abs %1 : complex<f32>
// CHECK-NEXT:    %3 = complex.conj %1 : complex<f32>
// CHECK-NEXT:    %4 = complex.neq %cst, %0 : complex<f32>
// CHECK-NEXT:    %5 = complex.powi %cst, %arg1 : complex<f32>, i32
// CHECK-NEXT:    %6 = complex.bitcast %cst : complex<f32> to i64
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @forms(%f: f32, %i: i32) attributes {demo.unit = #complex.number<:f64 0.0, 1.0>} {
  %0 = complex.constant [1.0 : f32, -2.5 : f32] : complex<f32>
  %1 = complex.create %f, %f : complex<f32>
  %2 = complex.mul %0, %1 fastmath<nnan> : complex<f32>
  %3 = complex.abs %2 : complex<f32>
  %4 = complex.conj %2 : complex<f32>
  %5 = complex.neq %0, %1 : complex<f32>
  %6 = complex.powi %0, %i : complex<f32>, i32
  %7 = complex.bitcast %0 : complex<f32> to i64
  return
}
