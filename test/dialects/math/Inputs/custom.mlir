module {
  func.func @f(%arg0: f32, %arg1: f16) {
    %0 = math.absf %arg0 : f32
    %1 = math.absf %arg0 fastmath<reassoc> : f32
    %2 = math.cbrt %arg0 : f32
    %3 = math.cbrt %arg0 fastmath<reassoc> : f32
    %4 = math.ceil %arg0 : f32
    %5 = math.ceil %arg0 fastmath<reassoc> : f32
    %6 = math.floor %arg0 : f32
    %7 = math.floor %arg1 : f16
    %8 = math.round %arg0 : f32
    %9 = math.round %arg0 fastmath<reassoc> : f32
    %10 = math.roundeven %arg0 : f32
    %11 = math.roundeven %arg0 fastmath<reassoc> : f32
    %12 = math.rsqrt %arg0 : f32
    %13 = math.rsqrt %arg0 fastmath<reassoc> : f32
    %14 = math.sqrt %arg0 : f32
    %15 = math.sqrt %arg0 fastmath<reassoc> : f32
    %16 = math.trunc %arg0 : f32
    %17 = math.trunc %arg0 fastmath<reassoc> : f32
    %18 = math.acos %arg0 : f32
    %19 = math.acos %arg0 fastmath<reassoc> : f32
    %20 = math.acosh %arg0 : f32
    %21 = math.acosh %arg0 fastmath<reassoc> : f32
    %22 = math.asin %arg0 : f32
    %23 = math.asin %arg0 fastmath<ninf> : f32
    %24 = math.asinh %arg0 : f32
    %25 = math.asinh %arg0 fastmath<reassoc> : f32
    %26 = math.atan %arg0 : f32
    %27 = math.atan %arg0 fastmath<reassoc> : f32
    %28 = math.atanh %arg0 : f32
    %29 = math.atanh %arg1 : f16
    return
  }
}

// -----
module {
  func.func @f(%arg0: f32, %arg1: f16, %arg2: f64) {
    %0 = math.cos %arg0 : f32
    %1 = math.cos %arg0 fastmath<reassoc> : f32
    %2 = math.cosh %arg0 : f32
    %3 = math.cosh %arg0 fastmath<reassoc> : f32
    %4 = math.sin %arg0 : f32
    %5 = math.sin %arg1 : f16
    %6 = math.sinh %arg0 : f32
    %7 = math.sinh %arg0 fastmath<reassoc> : f32
    %8 = math.tan %arg0 : f32
    %9 = math.tan %arg0 fastmath<reassoc> : f32
    %10 = math.tanh %arg0 : f32
    %11 = math.tanh %arg0 fastmath<reassoc> : f32
    %12 = math.erf %arg0 : f32
    %13 = math.erf %arg0 fastmath<reassoc> : f32
    %14 = math.erfc %arg0 : f32
    %15 = math.erfc %arg2 : f64
    %16 = math.exp %arg0 : f32
    %17 = math.exp %arg0 fastmath<reassoc> : f32
    %18 = math.exp2 %arg0 : f32
    %19 = math.exp2 %arg1 : f16
    %20 = math.expm1 %arg0 : f32
    %21 = math.expm1 %arg0 fastmath<nsz> : f32
    %22 = math.log %arg0 : f32
    %23 = math.log %arg1 : f16
    %24 = math.log10 %arg0 : f32
    %25 = math.log10 %arg0 fastmath<nnan> : f32
    %26 = math.log1p %arg0 : f32
    %27 = math.log1p %arg0 fastmath<reassoc> : f32
    %28 = math.log2 %arg0 : f32
    %29 = math.log2 %arg0 fastmath<reassoc> : f32
    return
  }
}

// -----
module {
  func.func @f(%arg0: f32, %arg1: f32, %arg2: f64, %arg3: f64, %arg4: f16, %arg5: f16, %arg6: f32, %arg7: i32, %arg8: i32) {
    %0 = math.atan2 %arg0, %arg1 : f32
    %1 = math.atan2 %arg2, %arg3 : f64
    %2 = math.copysign %arg0, %arg1 : f32
    %3 = math.copysign %arg4, %arg5 : f16
    %4 = math.powf %arg0, %arg1 : f32
    %5 = math.powf %arg0, %arg1 fastmath<afn> : f32
    %6 = math.fma %arg0, %arg1, %arg6 : f32
    %7 = math.fma %arg0, %arg1, %arg6 fastmath<reassoc> : f32
    %8 = math.clampf %arg0 to [%arg1, %arg6] : f32
    %9 = math.clampf %arg0 to [%arg1, %arg6] fastmath<nnan> : f32
    %sin, %cos = math.sincos %arg0 : f32
    %sin_0, %cos_1 = math.sincos %arg0 fastmath<reassoc> : f32
    %10 = math.fpowi %arg0, %arg7 : f32, i32
    %11 = math.fpowi %arg4, %arg7 : f16, i32
    %12 = math.isfinite %arg0 : f32
    %13 = math.isfinite %arg0 {fastmath = #arith.fastmath<reassoc>} : f32
    %14 = math.isinf %arg0 : f32
    %15 = math.isinf %arg0 {fastmath = #arith.fastmath<reassoc>} : f32
    %16 = math.isnan %arg0 : f32
    %17 = math.isnan %arg0 {fastmath = #arith.fastmath<reassoc>} : f32
    %18 = math.isnormal %arg0 : f32
    %19 = math.isnormal %arg4 : f16
    %20 = math.absi %arg7 : i32
    %21 = math.ctlz %arg7 : i32
    %22 = math.ctpop %arg7 : i32
    %23 = math.cttz %arg7 : i32
    %24 = math.ipowi %arg7, %arg8 : i32
    return
  }
}

// -----
// LLVM 22: lacks these, which later versions have.
module {
  func.func @newer(%arg0: f32) {
    %0 = math.fma %arg0, %arg0, %arg0 downward fastmath<nnan> : f32
    return
  }
}

