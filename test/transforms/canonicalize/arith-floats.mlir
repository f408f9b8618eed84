// RUN: opt %s --canonicalize=test-convergence | FileCheck %s

// Identities and constants of float ops.

// CHECK-LABEL: func.func @neutral(
// CHECK-NEXT:    %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %0 = arith.addf %arg0, %cst : f32
// CHECK-NEXT:    return %arg0, %arg0, %arg0, %arg0, %arg0, %0 : f32, f32, f32, f32, f32, f32
func.func @neutral(%x: f32) -> (f32, f32, f32, f32, f32, f32) {
  %0 = arith.negf %x : f32
  %1 = arith.negf %0 : f32
  %2 = arith.constant -0.0 : f32
  %3 = arith.addf %x, %2 : f32
  %4 = arith.constant 0.0 : f32
  %5 = arith.subf %x, %4 : f32
  %6 = arith.constant 1.0 : f32
  %7 = arith.mulf %x, %6 : f32
  %8 = arith.constant 1.0 : f32
  %9 = arith.divf %x, %8 : f32
  %10 = arith.constant 0.0 : f32
  %11 = arith.addf %x, %10 : f32
  return %1, %3, %5, %7, %9, %11 : f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: func.func @times_zero(
// CHECK-NEXT:    %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %cst_0 = arith.constant -0.000000e+00 : f32
// CHECK-NEXT:    %0 = arith.mulf %arg0, %cst fastmath<nnan> : f32
// CHECK-NEXT:    return %cst_0, %0 : f32, f32
func.func @times_zero(%x: f32) -> (f32, f32) {
  %0 = arith.constant -0.0 : f32
  %1 = arith.mulf %x, %0 fastmath<nnan,nsz> : f32
  %2 = arith.constant 0.0 : f32
  %3 = arith.mulf %x, %2 fastmath<nnan> : f32
  return %1, %3 : f32, f32
}

// CHECK-LABEL: func.func @extremes(
// CHECK-NEXT:    return %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0 : f32, f32, f32, f32, f32, f32, f32, f32
func.func @extremes(%x: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
  %0 = arith.maximumf %x, %x : f32
  %1 = arith.minimumf %x, %x : f32
  %2 = arith.maxnumf %x, %x : f32
  %3 = arith.minnumf %x, %x : f32
  %4 = arith.constant 0xFF800000 : f32
  %5 = arith.maximumf %x, %4 : f32
  %6 = arith.constant 0x7F800000 : f32
  %7 = arith.minimumf %x, %6 : f32
  %8 = arith.constant 0x7FC00000 : f32
  %9 = arith.maxnumf %x, %8 : f32
  %10 = arith.constant 0x7FC00000 : f32
  %11 = arith.minnumf %x, %10 : f32
  return %0, %1, %2, %3, %5, %7, %9, %11 : f32, f32, f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: func.func @both_negated(
// CHECK-NEXT:    %0 = arith.mulf %arg0, %arg1 fastmath<nsz> : f32
// CHECK-NEXT:    %1 = arith.divf %arg0, %arg1 : f32
// CHECK-NEXT:    return %0, %1 : f32, f32
func.func @both_negated(%x: f32, %y: f32) -> (f32, f32) {
  %0 = arith.negf %x : f32
  %1 = arith.negf %y : f32
  %2 = arith.mulf %0, %1 fastmath<nsz> : f32
  %3 = arith.negf %x : f32
  %4 = arith.negf %y : f32
  %5 = arith.divf %3, %4 : f32
  return %2, %5 : f32, f32
}

// CHECK-LABEL: func.func @elements(
// CHECK-NEXT:    %cst = arith.constant dense<[7.500000e+00, 2.000000e+00]> : vector<2xf32>
// CHECK-NEXT:    %cst_0 = arith.constant dense<[3.500000e+00, -4.000000e+00]> : vector<2xf32>
// CHECK-NEXT:    %cst_1 = arith.constant dense<[1.100000e+01, -3.000000e+00]> : vector<2xf32>
// CHECK-NEXT:    %cst_2 = arith.constant dense<[2.750000e+00, -0.333333343]> : vector<2xf32>
// CHECK-NEXT:    %cst_3 = arith.constant dense<[1.500000e+00, -1.000000e+00]> : vector<2xf32>
// CHECK-NEXT:    %cst_4 = arith.constant dense<[-0.000000e+00, -1.000000e+00]> : vector<2xf32>
// CHECK-NEXT:    return %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4 : vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>
func.func @elements() -> (vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>) {
  %0 = arith.constant dense<[5.5, -1.0]> : vector<2xf32>
  %1 = arith.constant dense<[2.0, 3.0]> : vector<2xf32>
  %2 = arith.addf %0, %1 : vector<2xf32>
  %3 = arith.constant dense<[5.5, -1.0]> : vector<2xf32>
  %4 = arith.constant dense<[2.0, 3.0]> : vector<2xf32>
  %5 = arith.subf %3, %4 : vector<2xf32>
  %6 = arith.constant dense<[5.5, -1.0]> : vector<2xf32>
  %7 = arith.constant dense<[2.0, 3.0]> : vector<2xf32>
  %8 = arith.mulf %6, %7 : vector<2xf32>
  %9 = arith.constant dense<[5.5, -1.0]> : vector<2xf32>
  %10 = arith.constant dense<[2.0, 3.0]> : vector<2xf32>
  %11 = arith.divf %9, %10 : vector<2xf32>
  %12 = arith.constant dense<[5.5, -1.0]> : vector<2xf32>
  %13 = arith.constant dense<[2.0, 3.0]> : vector<2xf32>
  %14 = arith.remf %12, %13 : vector<2xf32>
  %15 = arith.constant dense<[0.0, 1.0]> : vector<2xf32>
  %16 = arith.negf %15 : vector<2xf32>
  return %2, %5, %8, %11, %14, %16 : vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>
}

// CHECK-LABEL: func.func @extremes_of_zeros(
// CHECK-NEXT:    %cst = arith.constant dense<[0.000000e+00, 0x7FC00000]> : vector<2xf32>
// CHECK-NEXT:    %cst_0 = arith.constant dense<[-0.000000e+00, 0x7FC00000]> : vector<2xf32>
// CHECK-NEXT:    %cst_1 = arith.constant dense<[0.000000e+00, 1.000000e+00]> : vector<2xf32>
// CHECK-NEXT:    %cst_2 = arith.constant dense<[-0.000000e+00, 1.000000e+00]> : vector<2xf32>
// CHECK-NEXT:    return %cst, %cst_0, %cst_1, %cst_2 : vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>
func.func @extremes_of_zeros() -> (vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>) {
  %0 = arith.constant dense<[0.0, 0x7FC00000]> : vector<2xf32>
  %1 = arith.constant dense<[-0.0, 1.0]> : vector<2xf32>
  %2 = arith.maximumf %0, %1 : vector<2xf32>
  %3 = arith.constant dense<[0.0, 0x7FC00000]> : vector<2xf32>
  %4 = arith.constant dense<[-0.0, 1.0]> : vector<2xf32>
  %5 = arith.minimumf %3, %4 : vector<2xf32>
  %6 = arith.constant dense<[0.0, 0x7FC00000]> : vector<2xf32>
  %7 = arith.constant dense<[-0.0, 1.0]> : vector<2xf32>
  %8 = arith.maxnumf %6, %7 : vector<2xf32>
  %9 = arith.constant dense<[0.0, 0x7FC00000]> : vector<2xf32>
  %10 = arith.constant dense<[-0.0, 1.0]> : vector<2xf32>
  %11 = arith.minnumf %9, %10 : vector<2xf32>
  return %2, %5, %8, %11 : vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>
}

// CHECK-LABEL: func.func @nans(
// CHECK-NEXT:    %cst = arith.constant 0x7FC00000 : f32
// CHECK-NEXT:    %cst_0 = arith.constant 0xFFE00001 : f32
// CHECK-NEXT:    %cst_1 = arith.constant 0x7FE00002 : f32
// CHECK-NEXT:    %cst_2 = arith.constant 0xFFC00000 : f32
// CHECK-NEXT:    return %cst, %cst_0, %cst_1, %cst_2 : f32, f32, f32, f32
func.func @nans() -> (f32, f32, f32, f32) {
  %0 = arith.constant 0.0 : f32
  %1 = arith.constant 0.0 : f32
  %2 = arith.divf %0, %1 : f32
  %3 = arith.constant 1.0 : f32
  %4 = arith.constant 0xFFA00001 : f32
  %5 = arith.subf %3, %4 : f32
  %6 = arith.constant 0x7FA00002 : f32
  %7 = arith.constant 1.0 : f32
  %8 = arith.maxnumf %6, %7 : f32
  %9 = arith.constant 0x7FC00000 : f32
  %10 = arith.negf %9 : f32
  return %2, %5, %8, %10 : f32, f32, f32, f32
}

// CHECK-LABEL: func.func @other_types(
// CHECK-NEXT:    %cst = arith.constant 3.332520e-01 : f16
// CHECK-NEXT:    %cst_0 = arith.constant 3.339840e-01 : bf16
// CHECK-NEXT:    %cst_1 = arith.constant 3.332520e-01 : tf32
// CHECK-NEXT:    %cst_2 = arith.constant 0.333333333333333333342 : f80
// CHECK-NEXT:    %cst_3 = arith.constant 0.333333333333333333333333333333333317 : f128
// CHECK-NEXT:    %cst_4 = arith.constant 3.437500e-01 : f8E4M3FN
// CHECK-NEXT:    %cst_5 = arith.constant 3.125000e-01 : f8E5M2FNUZ
// CHECK-NEXT:    %cst_6 = arith.constant 5.000000e-01 : f4E2M1FN
// CHECK-NEXT:    return %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5, %cst_6 : f16, bf16, tf32, f80, f128, f8E4M3FN, f8E5M2FNUZ, f4E2M1FN
func.func @other_types() -> (f16, bf16, tf32, f80, f128, f8E4M3FN, f8E5M2FNUZ, f4E2M1FN) {
  %0 = arith.constant 1.0 : f16
  %1 = arith.constant 3.0 : f16
  %2 = arith.divf %0, %1 : f16
  %3 = arith.constant 1.0 : bf16
  %4 = arith.constant 3.0 : bf16
  %5 = arith.divf %3, %4 : bf16
  %6 = arith.constant 1.0 : tf32
  %7 = arith.constant 3.0 : tf32
  %8 = arith.divf %6, %7 : tf32
  %9 = arith.constant 1.0 : f80
  %10 = arith.constant 3.0 : f80
  %11 = arith.divf %9, %10 : f80
  %12 = arith.constant 1.0 : f128
  %13 = arith.constant 3.0 : f128
  %14 = arith.divf %12, %13 : f128
  %15 = arith.constant 1.0 : f8E4M3FN
  %16 = arith.constant 3.0 : f8E4M3FN
  %17 = arith.divf %15, %16 : f8E4M3FN
  %18 = arith.constant 1.0 : f8E5M2FNUZ
  %19 = arith.constant 3.0 : f8E5M2FNUZ
  %20 = arith.divf %18, %19 : f8E5M2FNUZ
  %21 = arith.constant 1.0 : f4E2M1FN
  %22 = arith.constant 3.0 : f4E2M1FN
  %23 = arith.divf %21, %22 : f4E2M1FN
  return %2, %5, %8, %11, %14, %17, %20, %23 : f16, bf16, tf32, f80, f128, f8E4M3FN, f8E5M2FNUZ, f4E2M1FN
}

// CHECK-LABEL: func.func @overflow(
// CHECK-NEXT:    %cst = arith.constant 0x7C00 : f16
// CHECK-NEXT:    %cst_0 = arith.constant 0x7F : f8E4M3FN
// CHECK-NEXT:    %cst_1 = arith.constant 6.000000e+00 : f4E2M1FN
// CHECK-NEXT:    return %cst, %cst_0, %cst_1 : f16, f8E4M3FN, f4E2M1FN
func.func @overflow() -> (f16, f8E4M3FN, f4E2M1FN) {
  %0 = arith.constant 300.0 : f16
  %1 = arith.constant 300.0 : f16
  %2 = arith.mulf %0, %1 : f16
  %3 = arith.constant 448.0 : f8E4M3FN
  %4 = arith.constant 448.0 : f8E4M3FN
  %5 = arith.addf %3, %4 : f8E4M3FN
  %6 = arith.constant 6.0 : f4E2M1FN
  %7 = arith.constant 6.0 : f4E2M1FN
  %8 = arith.addf %6, %7 : f4E2M1FN
  return %2, %5, %8 : f16, f8E4M3FN, f4E2M1FN
}

// LLVM 22: gives zero.
// CHECK-LABEL: func.func @no_bits_for_the_result(
// CHECK-NEXT:    %cst = arith.constant 1.000000e+00 : f4E2M1FN
// CHECK-NEXT:    %cst_0 = arith.constant 0.000000e+00 : f4E2M1FN
// CHECK-NEXT:    %0 = arith.divf %cst, %cst_0 : f4E2M1FN
// CHECK-NEXT:    return %0 : f4E2M1FN
func.func @no_bits_for_the_result() -> f4E2M1FN {
  %0 = arith.constant 1.0 : f4E2M1FN
  %1 = arith.constant 0.0 : f4E2M1FN
  %2 = arith.divf %0, %1 : f4E2M1FN
  return %2 : f4E2M1FN
}

// CHECK-LABEL: func.func @poison(
// CHECK-NEXT:    %0 = ub.poison : f32
// CHECK-NEXT:    return %0, %0, %0 : f32, f32, f32
func.func @poison(%x: f32) -> (f32, f32, f32) {
  %0 = ub.poison : f32
  %1 = arith.addf %x, %0 : f32
  %2 = ub.poison : f32
  %3 = arith.remf %2, %x : f32
  %4 = ub.poison : f32
  %5 = arith.negf %4 : f32
  return %1, %3, %5 : f32, f32, f32
}
