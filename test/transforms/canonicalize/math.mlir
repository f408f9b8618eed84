// RUN: opt %s --canonicalize=test-convergence | FileCheck %s

// Functions of constants.

// CHECK-LABEL: func.func @trigonometry(
// CHECK-NEXT:    %cst = arith.constant 0.47942555 : f32
// CHECK-NEXT:    %cst_0 = arith.constant 0.87758255 : f32
// CHECK-NEXT:    %cst_1 = arith.constant 0.546302497 : f32
// CHECK-NEXT:    %cst_2 = arith.constant 0.52359879 : f32
// CHECK-NEXT:    %cst_3 = arith.constant 1.04719758 : f32
// CHECK-NEXT:    %cst_4 = arith.constant 0.463647604 : f32
// CHECK-NEXT:    %cst_5 = arith.constant 2.67794514 : f32
// CHECK-NEXT:    return %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5 : f32, f32, f32, f32, f32, f32, f32
func.func @trigonometry() -> (f32, f32, f32, f32, f32, f32, f32) {
  %0 = arith.constant 0.5 : f32
  %1 = math.sin %0 : f32
  %2 = arith.constant 0.5 : f32
  %3 = math.cos %2 : f32
  %4 = arith.constant 0.5 : f32
  %5 = math.tan %4 : f32
  %6 = arith.constant 0.5 : f32
  %7 = math.asin %6 : f32
  %8 = arith.constant 0.5 : f32
  %9 = math.acos %8 : f32
  %10 = arith.constant 0.5 : f32
  %11 = math.atan %10 : f32
  %12 = arith.constant 1.0 : f32
  %13 = arith.constant -2.0 : f32
  %14 = math.atan2 %12, %13 : f32
  return %1, %3, %5, %7, %9, %11, %14 : f32, f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: func.func @hyperbolic(
// CHECK-NEXT:    %cst = arith.constant 0.521095276 : f32
// CHECK-NEXT:    %cst_0 = arith.constant 1.12762594 : f32
// CHECK-NEXT:    %cst_1 = arith.constant 0.462117165 : f32
// CHECK-NEXT:    %cst_2 = arith.constant 0.481211841 : f32
// CHECK-NEXT:    %cst_3 = arith.constant 0.549306154 : f32
// CHECK-NEXT:    %cst_4 = arith.constant 1.31695795 : f32
// CHECK-NEXT:    return %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4 : f32, f32, f32, f32, f32, f32
func.func @hyperbolic() -> (f32, f32, f32, f32, f32, f32) {
  %0 = arith.constant 0.5 : f32
  %1 = math.sinh %0 : f32
  %2 = arith.constant 0.5 : f32
  %3 = math.cosh %2 : f32
  %4 = arith.constant 0.5 : f32
  %5 = math.tanh %4 : f32
  %6 = arith.constant 0.5 : f32
  %7 = math.asinh %6 : f32
  %8 = arith.constant 0.5 : f32
  %9 = math.atanh %8 : f32
  %10 = arith.constant 2.0 : f32
  %11 = math.acosh %10 : f32
  return %1, %3, %5, %7, %9, %11 : f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: func.func @powers(
// CHECK-NEXT:    %cst = arith.constant 2.1170000166126748 : f64
// CHECK-NEXT:    %cst_0 = arith.constant 1.681792830507429 : f64
// CHECK-NEXT:    %cst_1 = arith.constant 1.1170000166126748 : f64
// CHECK-NEXT:    %cst_2 = arith.constant 0.8660254037844386 : f64
// CHECK-NEXT:    %cst_3 = arith.constant 0.28884436634648486 : f64
// CHECK-NEXT:    %cst_4 = arith.constant 0.52049987781304652 : f64
// CHECK-NEXT:    %cst_5 = arith.constant 1.189207115002721 : f64
// CHECK-NEXT:    %cst_6 = arith.constant 2.7182818284590451 : f64
// CHECK-NEXT:    return %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5, %cst_6 : f64, f64, f64, f64, f64, f64, f64, f64
func.func @powers() -> (f64, f64, f64, f64, f64, f64, f64, f64) {
  %0 = arith.constant 0.75 : f64
  %1 = math.exp %0 : f64
  %2 = arith.constant 0.75 : f64
  %3 = math.exp2 %2 : f64
  %4 = arith.constant 0.75 : f64
  %5 = math.expm1 %4 : f64
  %6 = arith.constant 0.75 : f64
  %7 = math.sqrt %6 : f64
  %8 = arith.constant 0.75 : f64
  %9 = math.erfc %8 : f64
  %10 = arith.constant 0.5 : f64
  %11 = math.erf %10 : f64
  %12 = arith.constant 2.0 : f64
  %13 = arith.constant 0.25 : f64
  %14 = math.powf %12, %13 : f64
  %15 = arith.constant 1.0 : f64
  %16 = math.exp %15 : f64
  return %1, %3, %5, %7, %9, %11, %14, %16 : f64, f64, f64, f64, f64, f64, f64, f64
}

// CHECK-LABEL: func.func @logarithms(
// CHECK-NEXT:    %cst = arith.constant dense<[-0.69314718055994529, 2.3025850929940459]> : vector<2xf64>
// CHECK-NEXT:    %cst_0 = arith.constant dense<[-1.000000e+00, 3.3219280948873622]> : vector<2xf64>
// CHECK-NEXT:    %cst_1 = arith.constant dense<[-0.3010299956639812, 1.000000e+00]> : vector<2xf64>
// CHECK-NEXT:    %cst_2 = arith.constant dense<[0.40546510810816438, 2.3978952727983707]> : vector<2xf64>
// CHECK-NEXT:    return %cst, %cst_0, %cst_1, %cst_2 : vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>
func.func @logarithms() -> (vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>) {
  %0 = arith.constant dense<[0.5, 10.0]> : vector<2xf64>
  %1 = math.log %0 : vector<2xf64>
  %2 = arith.constant dense<[0.5, 10.0]> : vector<2xf64>
  %3 = math.log2 %2 : vector<2xf64>
  %4 = arith.constant dense<[0.5, 10.0]> : vector<2xf64>
  %5 = math.log10 %4 : vector<2xf64>
  %6 = arith.constant dense<[0.5, 10.0]> : vector<2xf64>
  %7 = math.log1p %6 : vector<2xf64>
  return %1, %3, %5, %7 : vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>
}

// CHECK-LABEL: func.func @outside_the_domain(
// CHECK-NEXT:    %cst = arith.constant 1.000000e+00 : f16
// CHECK-NEXT:    %cst_0 = arith.constant -2.000000e+00 : f32
// CHECK-NEXT:    %cst_1 = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:    %cst_2 = arith.constant 0x7FC00000 : f32
// CHECK-NEXT:    %cst_3 = arith.constant 0xFFC00000 : f32
// CHECK-NEXT:    %0 = math.sqrt %cst_1 : f32
// CHECK-NEXT:    %1 = math.log %cst_1 : f32
// CHECK-NEXT:    %2 = math.log1p %cst_0 : f32
// CHECK-NEXT:    %3 = math.sin %cst : f16
// CHECK-NEXT:    return %cst_2, %cst_3, %0, %1, %2, %3 : f32, f32, f32, f32, f32, f16
func.func @outside_the_domain() -> (f32, f32, f32, f32, f32, f16) {
  %0 = arith.constant 2.0 : f32
  %1 = math.acos %0 : f32
  %2 = arith.constant 0.5 : f32
  %3 = math.acosh %2 : f32
  %4 = arith.constant -1.0 : f32
  %5 = math.sqrt %4 : f32
  %6 = arith.constant -1.0 : f32
  %7 = math.log %6 : f32
  %8 = arith.constant -2.0 : f32
  %9 = math.log1p %8 : f32
  %10 = arith.constant 1.0 : f16
  %11 = math.sin %10 : f16
  return %1, %3, %5, %7, %9, %11 : f32, f32, f32, f32, f32, f16
}

// CHECK-LABEL: func.func @rounding(
// CHECK-NEXT:    %cst = arith.constant dense<[3.000000e+00, -1.000000e+00]> : vector<2xf32>
// CHECK-NEXT:    %cst_0 = arith.constant dense<[2.000000e+00, -2.000000e+00]> : vector<2xf32>
// CHECK-NEXT:    %cst_1 = arith.constant dense<[3.000000e+00, -2.000000e+00]> : vector<2xf32>
// CHECK-NEXT:    %cst_2 = arith.constant dense<[2.000000e+00, -1.000000e+00]> : vector<2xf32>
// CHECK-NEXT:    return %cst, %cst_0, %cst_1, %cst_0, %cst_2 : vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>
func.func @rounding() -> (vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>) {
  %0 = arith.constant dense<[2.5, -1.5]> : vector<2xf32>
  %1 = math.ceil %0 : vector<2xf32>
  %2 = arith.constant dense<[2.5, -1.5]> : vector<2xf32>
  %3 = math.floor %2 : vector<2xf32>
  %4 = arith.constant dense<[2.5, -1.5]> : vector<2xf32>
  %5 = math.round %4 : vector<2xf32>
  %6 = arith.constant dense<[2.5, -1.5]> : vector<2xf32>
  %7 = math.roundeven %6 : vector<2xf32>
  %8 = arith.constant dense<[2.5, -1.5]> : vector<2xf32>
  %9 = math.trunc %8 : vector<2xf32>
  return %1, %3, %5, %7, %9 : vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>
}

// CHECK-LABEL: func.func @signs(
// CHECK-NEXT:    %cst = arith.constant 1.500000e+00 : f16
// CHECK-NEXT:    %cst_0 = arith.constant -2.500000e+00 : f16
// CHECK-NEXT:    %c5_i8 = arith.constant 5 : i8
// CHECK-NEXT:    return %cst, %cst_0, %c5_i8 : f16, f16, i8
func.func @signs() -> (f16, f16, i8) {
  %0 = arith.constant -1.5 : f16
  %1 = math.absf %0 : f16
  %2 = arith.constant 2.5 : f16
  %3 = arith.constant -0.0 : f16
  %4 = math.copysign %2, %3 : f16
  %5 = arith.constant -5 : i8
  %6 = math.absi %5 : i8
  return %1, %4, %6 : f16, f16, i8
}

// CHECK-LABEL: func.func @classes(
// CHECK-NEXT:    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : vector<2xf32>
// CHECK-NEXT:    %true = arith.constant true
// CHECK-NEXT:    %false = arith.constant false
// CHECK-NEXT:    %cst_0 = arith.constant dense<true> : vector<2xi1>
// CHECK-NEXT:    %0 = math.isinf %cst : vector<2xf32>
// CHECK-NEXT:    return %true, %false, %true, %false, %cst_0, %0 : i1, i1, i1, i1, vector<2xi1>, vector<2xi1>
func.func @classes() -> (i1, i1, i1, i1, vector<2xi1>, vector<2xi1>) {
  %0 = arith.constant 1.0 : f32
  %1 = math.isfinite %0 : f32
  %2 = arith.constant 1.0 : f32
  %3 = math.isinf %2 : f32
  %4 = arith.constant 0x7FC00000 : f32
  %5 = math.isnan %4 : f32
  %6 = arith.constant 0x1 : f32
  %7 = math.isnormal %6 : f32
  %8 = arith.constant dense<0x7F800000> : vector<2xf32>
  %9 = math.isinf %8 : vector<2xf32>
  %10 = arith.constant dense<[1.0, 2.0]> : vector<2xf32>
  %11 = math.isinf %10 : vector<2xf32>
  return %1, %3, %5, %7, %9, %11 : i1, i1, i1, i1, vector<2xi1>, vector<2xi1>
}

// CHECK-LABEL: func.func @bits(
// CHECK-NEXT:    %c4_i8 = arith.constant 4 : i8
// CHECK-NEXT:    %c2_i8 = arith.constant 2 : i8
// CHECK-NEXT:    %c7_i8 = arith.constant 7 : i8
// CHECK-NEXT:    %c8_i8 = arith.constant 8 : i8
// CHECK-NEXT:    return %c4_i8, %c2_i8, %c7_i8, %c8_i8 : i8, i8, i8, i8
func.func @bits() -> (i8, i8, i8, i8) {
  %0 = arith.constant 12 : i8
  %1 = math.ctlz %0 : i8
  %2 = arith.constant 12 : i8
  %3 = math.cttz %2 : i8
  %4 = arith.constant -2 : i8
  %5 = math.ctpop %4 : i8
  %6 = arith.constant 0 : i8
  %7 = math.cttz %6 : i8
  return %1, %3, %5, %7 : i8, i8, i8, i8
}

// CHECK-LABEL: func.func @integer_powers(
// CHECK-NEXT:    %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT:    %c-7_i8 = arith.constant -7 : i8
// CHECK-NEXT:    %c-117_i8 = arith.constant -117 : i8
// CHECK-NEXT:    %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT:    %0 = math.ipowi %c0_i8, %c-7_i8 : i8
// CHECK-NEXT:    return %c-117_i8, %c0_i8, %c-1_i8, %0 : i8, i8, i8, i8
func.func @integer_powers() -> (i8, i8, i8, i8) {
  %0 = arith.constant 3 : i8
  %1 = arith.constant 7 : i8
  %2 = math.ipowi %0, %1 : i8
  %3 = arith.constant 3 : i8
  %4 = arith.constant -7 : i8
  %5 = math.ipowi %3, %4 : i8
  %6 = arith.constant -1 : i8
  %7 = arith.constant -7 : i8
  %8 = math.ipowi %6, %7 : i8
  %9 = arith.constant 0 : i8
  %10 = arith.constant -7 : i8
  %11 = math.ipowi %9, %10 : i8
  return %2, %5, %8, %11 : i8, i8, i8, i8
}

// CHECK-LABEL: func.func @poison(
// CHECK-NEXT:    %0 = ub.poison : f32
// CHECK-NEXT:    return %0, %0, %0 : f32, f32, f32
func.func @poison(%x: f32) -> (f32, f32, f32) {
  %0 = ub.poison : f32
  %1 = math.sin %0 : f32
  %2 = ub.poison : f32
  %3 = math.powf %2, %x : f32
  %4 = ub.poison : f32
  %5 = math.atan2 %x, %4 : f32
  return %1, %3, %5 : f32, f32, f32
}
