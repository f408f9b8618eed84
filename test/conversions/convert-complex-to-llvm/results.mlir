// REQUIRES: llvm
// DEFINE: %{run} = opt --convert-to-llvm --reconcile-unrealized-casts | mlir-runner --entry-point-result=void
// RUN: cat %S/../Inputs/show.mlir %s | opt --convert-complex-to-llvm | %{run} | FileCheck %s --check-prefixes=CHECK,BASIC
// RUN: cat %S/../Inputs/show.mlir %s | opt --convert-complex-to-llvm=complex-range=improved | %{run} \
// RUN:   | FileCheck %s --check-prefixes=CHECK,IMPROVED

func.func @show_complex(%z: complex<f32>) {
  %real = complex.re %z : complex<f32>
  %imaginary = complex.im %z : complex<f32>
  call @show_f32(%real) : (f32) -> ()
  call @show_f32(%imaginary) : (f32) -> ()
  return
}

func.func @divide(%z: complex<f32>, %w: complex<f32>) {
  %quotient = complex.div %z, %w : complex<f32>
  call @show_complex(%quotient) : (complex<f32>) -> ()
  return
}

func.func @main() {
  %three = arith.constant 3.0 : f32
  %four = arith.constant 4.0 : f32
  %z = complex.create %three, %four : complex<f32>
  %w = complex.constant [1.0 : f32, -2.0 : f32] : complex<f32>
  // CHECK: {{^5$}}
  %size = complex.abs %z : complex<f32>
  call @show_f32(%size) : (f32) -> ()
  // CHECK-NEXT: {{^13$}}
  // CHECK-NEXT: {{^4$}}
  %product = complex.mul %z, %w : complex<f32>
  %sum = complex.add %product, %z : complex<f32>
  %all = complex.sub %sum, %w : complex<f32>
  call @show_complex(%all) : (complex<f32>) -> ()
  // CHECK-NEXT: {{^-1$}}
  // CHECK-NEXT: {{^2$}}
  call @divide(%z, %w) : (complex<f32>, complex<f32>) -> ()
  // The square of this number overflows.
  // BASIC-NEXT: nan
  // IMPROVED-NEXT: {{^1$}}
  // IMPROVED-NEXT: {{^0$}}
  %huge = complex.constant [1.0e30 : f32, 1.0e30 : f32] : complex<f32>
  call @divide(%huge, %huge) : (complex<f32>, complex<f32>) -> ()
  return
}
