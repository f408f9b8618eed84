// RUN: opt %s --convert-complex-to-llvm --split-input-file --verify-diagnostics | FileCheck %s

// CHECK-LABEL: func.func @sum(
// CHECK:         llvm.mlir.constant([1.000000e+00, 2.000000e+00]) : !llvm.struct<(f64, f64)>
// CHECK-COUNT-2: llvm.fadd %{{.+}} {fastmathFlags = #llvm.fastmath<contract>} : f64
func.func @sum(%z: complex<f64>) -> complex<f64> {
  %w = complex.constant [1.0, 2.0] : complex<f64>
  %sum = complex.add %z, %w fastmath<contract> : complex<f64>
  return %sum : complex<f64>
}

// -----

func.func @no_lowering(%z: complex<f64>) -> complex<f64> {
  // expected-error @+1 {{failed to legalize operation 'complex.exp'}}
  %r = complex.exp %z : complex<f64>
  return %r : complex<f64>
}
