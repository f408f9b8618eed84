module {
  func.func @f(%arg0: f32, %arg1: f32, %arg2: i32, %arg3: complex<f32>, %arg4: complex<f32>, %arg5: complex<f64>, %arg6: complex<f64>) {
    %cst = complex.constant [1.000000e+00 : f32, 2.000000e+00 : f32] : complex<f32>
    %0 = complex.create %arg0, %arg1 : complex<f32>
    %1 = complex.bitcast %arg2 : i32 to i32
    %2 = complex.add %arg3, %arg4 : complex<f32>
    %3 = complex.add %arg3, %arg4 fastmath<arcp> : complex<f32>
    %4 = complex.sub %arg3, %arg4 : complex<f32>
    %5 = complex.sub %arg3, %arg4 fastmath<nnan> : complex<f32>
    %6 = complex.mul %arg3, %arg4 : complex<f32>
    %7 = complex.mul %arg5, %arg6 : complex<f64>
    %8 = complex.div %arg3, %arg4 : complex<f32>
    %9 = complex.div %arg3, %arg4 fastmath<reassoc> : complex<f32>
    %10 = complex.pow %arg3, %arg4 : complex<f32>
    %11 = complex.pow %arg3, %arg4 fastmath<reassoc> : complex<f32>
    %12 = complex.atan2 %arg3, %arg4 : complex<f32>
    %13 = complex.atan2 %arg3, %arg4 fastmath<reassoc> : complex<f32>
    %14 = complex.powi %arg3, %arg2 : complex<f32>, i32
    %15 = complex.powi %arg3, %arg2 fastmath<none> : complex<f32>, i32
    %16 = complex.eq %arg3, %arg4 : complex<f32>
    %17 = complex.neq %arg3, %arg4 : complex<f32>
    %18 = complex.conj %arg3 : complex<f32>
    %19 = complex.conj %arg3 fastmath<reassoc> : complex<f32>
    %20 = complex.cos %arg3 : complex<f32>
    %21 = complex.cos %arg3 fastmath<reassoc> : complex<f32>
    %22 = complex.exp %arg3 : complex<f32>
    %23 = complex.exp %arg3 fastmath<reassoc> : complex<f32>
    %24 = complex.expm1 %arg3 : complex<f32>
    %25 = complex.expm1 %arg3 fastmath<reassoc> : complex<f32>
    %26 = complex.log %arg3 : complex<f32>
    %27 = complex.log %arg5 : complex<f64>
    %28 = complex.log1p %arg3 : complex<f32>
    %29 = complex.log1p %arg3 fastmath<reassoc> : complex<f32>
    return
  }
}

// -----
module {
  func.func @f(%arg0: complex<f32>, %arg1: complex<f64>) {
    %0 = complex.neg %arg0 : complex<f32>
    %1 = complex.neg %arg0 fastmath<reassoc> : complex<f32>
    %2 = complex.rsqrt %arg0 : complex<f32>
    %3 = complex.rsqrt %arg0 fastmath<reassoc> : complex<f32>
    %4 = complex.sign %arg0 : complex<f32>
    %5 = complex.sign %arg0 fastmath<reassoc> : complex<f32>
    %6 = complex.sin %arg0 : complex<f32>
    %7 = complex.sin %arg0 fastmath<reassoc> : complex<f32>
    %8 = complex.sqrt %arg0 : complex<f32>
    %9 = complex.sqrt %arg0 fastmath<reassoc> : complex<f32>
    %10 = complex.tan %arg0 : complex<f32>
    %11 = complex.tan %arg0 fastmath<reassoc> : complex<f32>
    %12 = complex.tanh %arg0 : complex<f32>
    %13 = complex.tanh %arg0 fastmath<reassoc> : complex<f32>
    %14 = complex.abs %arg0 : complex<f32>
    %15 = complex.abs %arg1 : complex<f64>
    %16 = complex.angle %arg0 : complex<f32>
    %17 = complex.angle %arg0 fastmath<reassoc> : complex<f32>
    %18 = complex.im %arg0 : complex<f32>
    %19 = complex.im %arg0 fastmath<reassoc> : complex<f32>
    %20 = complex.re %arg0 : complex<f32>
    %21 = complex.re %arg0 fastmath<reassoc> : complex<f32>
    return
  }
}

