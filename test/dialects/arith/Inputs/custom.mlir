module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.addi %arg0, %arg1 : i32
    %1 = arith.addi %arg0, %arg1 overflow<nsw> : i32
    %2 = arith.muli %arg0, %arg1 : i32
    %3 = arith.muli %arg0, %arg1 overflow<nsw> : i32
    %4 = arith.subi %arg0, %arg1 : i32
    %5 = arith.subi %arg0, %arg1 overflow<nuw> : i32
    %6 = arith.shli %arg0, %arg1 : i32
    %7 = arith.shli %arg0, %arg1 overflow<nsw> : i32
    %8 = arith.andi %arg0, %arg1 : i32
    %9 = arith.ori %arg0, %arg1 : i32
    %10 = arith.xori %arg0, %arg1 : i32
    %11 = arith.maxsi %arg0, %arg1 : i32
    %12 = arith.maxui %arg0, %arg1 : i32
    %13 = arith.minsi %arg0, %arg1 : i32
    %14 = arith.minui %arg0, %arg1 : i32
    %15 = arith.ceildivsi %arg0, %arg1 : i32
    %16 = arith.ceildivui %arg0, %arg1 : i32
    %17 = arith.floordivsi %arg0, %arg1 : i32
    %18 = arith.remsi %arg0, %arg1 : i32
    %19 = arith.remui %arg0, %arg1 : i32
    %20 = arith.divsi %arg0, %arg1 : i32
    %21 = arith.divsi %arg0, %arg1 exact : i32
    %22 = arith.divui %arg0, %arg1 : i32
    %23 = arith.divui %arg0, %arg1 exact : i32
    %24 = arith.shrsi %arg0, %arg1 : i32
    %25 = arith.shrsi %arg0, %arg1 exact : i32
    %26 = arith.shrui %arg0, %arg1 : i32
    %27 = arith.shrui %arg0, %arg1 exact : i32
    %sum, %overflow = arith.addui_extended %arg0, %arg1 : i32, i1
    return
  }
}

// -----
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: f16, %arg4: f32, %arg5: f16, %arg6: i1) {
    %low, %high = arith.mulsi_extended %arg0, %arg1 : i32
    %low_0, %high_1 = arith.mului_extended %arg0, %arg1 : i32
    %0 = arith.negf %arg2 : f32
    %1 = arith.negf %arg3 : f16
    %2 = arith.addf %arg2, %arg4 : f32
    %3 = arith.addf %arg2, %arg4 fastmath<reassoc> : f32
    %4 = arith.mulf %arg2, %arg4 : f32
    %5 = arith.mulf %arg2, %arg4 fastmath<reassoc> : f32
    %6 = arith.maximumf %arg2, %arg4 : f32
    %7 = arith.maximumf %arg3, %arg5 : f16
    %8 = arith.maxnumf %arg2, %arg4 : f32
    %9 = arith.maxnumf %arg2, %arg4 fastmath<reassoc> : f32
    %10 = arith.minimumf %arg2, %arg4 : f32
    %11 = arith.minimumf %arg2, %arg4 fastmath<nnan> : f32
    %12 = arith.minnumf %arg2, %arg4 : f32
    %13 = arith.minnumf %arg2, %arg4 fastmath<reassoc> : f32
    %14 = arith.subf %arg2, %arg4 : f32
    %15 = arith.subf %arg2, %arg4 fastmath<reassoc> : f32
    %16 = arith.divf %arg2, %arg4 : f32
    %17 = arith.divf %arg2, %arg4 fastmath<reassoc> : f32
    %18 = arith.remf %arg2, %arg4 : f32
    %19 = arith.remf %arg2, %arg4 fastmath<reassoc> : f32
    %20 = arith.cmpi eq, %arg0, %arg1 : i32
    %21 = arith.cmpf false, %arg2, %arg4 : f32
    %22 = arith.cmpf oge, %arg2, %arg4 : f32
    %23 = arith.select %arg6, %arg0, %arg1 : i32
    %24 = arith.extsi %arg6 : i1 to i32
    %25 = arith.extui %arg6 : i1 to i32
    %26 = arith.trunci %arg0 : i32 to i1
    %27 = arith.trunci %arg0 overflow<nsw> : i32 to i1
    return
  }
}

// -----
module {
  func.func @f(%arg0: f16, %arg1: f32, %arg2: i32, %arg3: index, %arg4: f32, %arg5: f64) {
    %0 = arith.extf %arg0 : f16 to f32
    %1 = arith.extf %arg0 fastmath<none> : f16 to f32
    %2 = arith.truncf %arg1 : f32 to f16
    %3 = arith.truncf %arg1 to_nearest_even fastmath<none> : f32 to f16
    %4 = arith.sitofp %arg2 : i32 to f32
    %5 = arith.uitofp %arg2 : i32 to f32
    %6 = arith.fptosi %arg1 : f32 to i32
    %7 = arith.fptoui %arg1 : f32 to i32
    %8 = arith.index_cast %arg3 : index to i32
    %9 = arith.index_castui %arg3 : index to i32
    %10 = arith.bitcast %arg2 : i32 to i32
    %11 = arith.scaling_extf %arg0, %arg1 : f16, f32 to f32
    %12 = arith.scaling_extf %arg0, %arg1 fastmath<none> : f16, f32 to f32
    %13 = arith.scaling_truncf %arg1, %arg4 : f32, f32 to f16
    %14 = arith.scaling_truncf %arg5, %arg1 to_nearest_even fastmath<none> : f64, f32 to f32
    return
  }
}

// -----
// Attributes that hold an enum.
module {
  func.func private @fastmath() attributes {cases = [#arith.fastmath<none>, #arith.fastmath<reassoc>, #arith.fastmath<nnan>, #arith.fastmath<ninf>, #arith.fastmath<nsz>, #arith.fastmath<arcp>, #arith.fastmath<contract>, #arith.fastmath<afn>, #arith.fastmath<fast>]}
  func.func private @overflow() attributes {cases = [#arith.overflow<none>, #arith.overflow<nsw>, #arith.overflow<nuw>]}
}

// -----
// LLVM 22: lacks these, which later versions have.
module {
  func.func @newer(%arg0: f32, %arg1: i8) {
    %0 = arith.addf %arg0, %arg0 upward fastmath<nnan> : f32
    %1 = arith.divf %arg0, %arg0 toward_zero : f32
    %2 = arith.flush_denormals %arg0 fastmath<ninf> : f32
    %3 = arith.extui %arg1 {nonNeg} : i8 to i16
    %4 = arith.uitofp %arg1 {nonNeg} : i8 to f32
    %5 = arith.index_castui %arg1 {nonNeg} : i8 to index
    return
  }
}

