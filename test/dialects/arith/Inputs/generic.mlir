"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<nsw>}> : (i32, i32) -> i32
    %3 = "arith.muli"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.muli"(%arg0, %arg1) <{overflowFlags = #arith.overflow<nsw>}> : (i32, i32) -> i32
    %5 = "arith.subi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %6 = "arith.subi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<nuw>}> : (i32, i32) -> i32
    %7 = "arith.shli"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %8 = "arith.shli"(%arg0, %arg1) <{overflowFlags = #arith.overflow<nsw>}> : (i32, i32) -> i32
    %9 = "arith.andi"(%arg0, %arg1) : (i32, i32) -> i32
    %10 = "arith.ori"(%arg0, %arg1) : (i32, i32) -> i32
    %11 = "arith.xori"(%arg0, %arg1) : (i32, i32) -> i32
    %12 = "arith.maxsi"(%arg0, %arg1) : (i32, i32) -> i32
    %13 = "arith.maxui"(%arg0, %arg1) : (i32, i32) -> i32
    %14 = "arith.minsi"(%arg0, %arg1) : (i32, i32) -> i32
    %15 = "arith.minui"(%arg0, %arg1) : (i32, i32) -> i32
    %16 = "arith.ceildivsi"(%arg0, %arg1) : (i32, i32) -> i32
    %17 = "arith.ceildivui"(%arg0, %arg1) : (i32, i32) -> i32
    %18 = "arith.floordivsi"(%arg0, %arg1) : (i32, i32) -> i32
    %19 = "arith.remsi"(%arg0, %arg1) : (i32, i32) -> i32
    %20 = "arith.remui"(%arg0, %arg1) : (i32, i32) -> i32
    %21 = "arith.divsi"(%arg0, %arg1) : (i32, i32) -> i32
    %22 = "arith.divsi"(%arg0, %arg1) <{isExact}> : (i32, i32) -> i32
    %23 = "arith.divui"(%arg0, %arg1) : (i32, i32) -> i32
    %24 = "arith.divui"(%arg0, %arg1) <{isExact}> : (i32, i32) -> i32
    %25 = "arith.shrsi"(%arg0, %arg1) : (i32, i32) -> i32
    %26 = "arith.shrsi"(%arg0, %arg1) <{isExact}> : (i32, i32) -> i32
    %27 = "arith.shrui"(%arg0, %arg1) : (i32, i32) -> i32
    %28 = "arith.shrui"(%arg0, %arg1) <{isExact}> : (i32, i32) -> i32
    %29:2 = "arith.addui_extended"(%arg0, %arg1) : (i32, i32) -> (i32, i1)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, f32, f16, f32, f16, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: f16, %arg4: f32, %arg5: f16, %arg6: i1):
    %0:2 = "arith.mulsi_extended"(%arg0, %arg1) : (i32, i32) -> (i32, i32)
    %1:2 = "arith.mului_extended"(%arg0, %arg1) : (i32, i32) -> (i32, i32)
    %2 = "arith.negf"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %3 = "arith.negf"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f16) -> f16
    %4 = "arith.addf"(%arg2, %arg4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %5 = "arith.addf"(%arg2, %arg4) <{fastmath = #arith.fastmath<reassoc>}> : (f32, f32) -> f32
    %6 = "arith.mulf"(%arg2, %arg4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %7 = "arith.mulf"(%arg2, %arg4) <{fastmath = #arith.fastmath<reassoc>}> : (f32, f32) -> f32
    %8 = "arith.maximumf"(%arg2, %arg4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %9 = "arith.maximumf"(%arg3, %arg5) <{fastmath = #arith.fastmath<none>}> : (f16, f16) -> f16
    %10 = "arith.maxnumf"(%arg2, %arg4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %11 = "arith.maxnumf"(%arg2, %arg4) <{fastmath = #arith.fastmath<reassoc>}> : (f32, f32) -> f32
    %12 = "arith.minimumf"(%arg2, %arg4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %13 = "arith.minimumf"(%arg2, %arg4) <{fastmath = #arith.fastmath<nnan>}> : (f32, f32) -> f32
    %14 = "arith.minnumf"(%arg2, %arg4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %15 = "arith.minnumf"(%arg2, %arg4) <{fastmath = #arith.fastmath<reassoc>}> : (f32, f32) -> f32
    %16 = "arith.subf"(%arg2, %arg4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %17 = "arith.subf"(%arg2, %arg4) <{fastmath = #arith.fastmath<reassoc>}> : (f32, f32) -> f32
    %18 = "arith.divf"(%arg2, %arg4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %19 = "arith.divf"(%arg2, %arg4) <{fastmath = #arith.fastmath<reassoc>}> : (f32, f32) -> f32
    %20 = "arith.remf"(%arg2, %arg4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %21 = "arith.remf"(%arg2, %arg4) <{fastmath = #arith.fastmath<reassoc>}> : (f32, f32) -> f32
    %22 = "arith.cmpi"(%arg0, %arg1) <{predicate = 0 : i64}> : (i32, i32) -> i1
    %23 = "arith.cmpf"(%arg2, %arg4) <{fastmath = #arith.fastmath<none>, predicate = 0 : i64}> : (f32, f32) -> i1
    %24 = "arith.cmpf"(%arg2, %arg4) <{fastmath = #arith.fastmath<none>, predicate = 3 : i64}> : (f32, f32) -> i1
    %25 = "arith.select"(%arg6, %arg0, %arg1) : (i1, i32, i32) -> i32
    %26 = "arith.extsi"(%arg6) : (i1) -> i32
    %27 = "arith.extui"(%arg6) : (i1) -> i32
    %28 = "arith.trunci"(%arg0) <{overflowFlags = #arith.overflow<none>}> : (i32) -> i1
    %29 = "arith.trunci"(%arg0) <{overflowFlags = #arith.overflow<nsw>}> : (i32) -> i1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (f16, f32, i32, index, f32, f64) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f16, %arg1: f32, %arg2: i32, %arg3: index, %arg4: f32, %arg5: f64):
    %0 = "arith.extf"(%arg0) : (f16) -> f32
    %1 = "arith.extf"(%arg0) <{fastmath = #arith.fastmath<none>}> : (f16) -> f32
    %2 = "arith.truncf"(%arg1) : (f32) -> f16
    %3 = "arith.truncf"(%arg1) <{fastmath = #arith.fastmath<none>, roundingmode = 0 : i32}> : (f32) -> f16
    %4 = "arith.sitofp"(%arg2) : (i32) -> f32
    %5 = "arith.uitofp"(%arg2) : (i32) -> f32
    %6 = "arith.fptosi"(%arg1) : (f32) -> i32
    %7 = "arith.fptoui"(%arg1) : (f32) -> i32
    %8 = "arith.index_cast"(%arg3) : (index) -> i32
    %9 = "arith.index_castui"(%arg3) : (index) -> i32
    %10 = "arith.bitcast"(%arg2) : (i32) -> i32
    %11 = "arith.scaling_extf"(%arg0, %arg1) : (f16, f32) -> f32
    %12 = "arith.scaling_extf"(%arg0, %arg1) <{fastmath = #arith.fastmath<none>}> : (f16, f32) -> f32
    %13 = "arith.scaling_truncf"(%arg1, %arg4) : (f32, f32) -> f16
    %14 = "arith.scaling_truncf"(%arg5, %arg1) <{fastmath = #arith.fastmath<none>, roundingmode = 0 : i32}> : (f64, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// Attributes that hold an enum.
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "fastmath", sym_visibility = "private"}> ({
  }) {cases = [#arith.fastmath<none>, #arith.fastmath<reassoc>, #arith.fastmath<nnan>, #arith.fastmath<ninf>, #arith.fastmath<nsz>, #arith.fastmath<arcp>, #arith.fastmath<contract>, #arith.fastmath<afn>, #arith.fastmath<fast>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "overflow", sym_visibility = "private"}> ({
  }) {cases = [#arith.overflow<none>, #arith.overflow<nsw>, #arith.overflow<nuw>]} : () -> ()
}) : () -> ()

// -----
// LLVM 22: lacks these, which later versions have.
"builtin.module"() ({
  "func.func"() <{function_type = (f32, i8) -> (), sym_name = "newer"}> ({
  ^bb0(%arg0: f32, %arg1: i8):
    %0 = "arith.addf"(%arg0, %arg0) <{fastmath = #arith.fastmath<nnan>, roundingmode = 2 : i32}> : (f32, f32) -> f32
    %1 = "arith.divf"(%arg0, %arg0) <{fastmath = #arith.fastmath<none>, roundingmode = 3 : i32}> : (f32, f32) -> f32
    %2 = "arith.flush_denormals"(%arg0) <{fastmath = #arith.fastmath<ninf>}> : (f32) -> f32
    %3 = "arith.extui"(%arg1) {nonNeg} : (i8) -> i16
    %4 = "arith.uitofp"(%arg1) {nonNeg} : (i8) -> f32
    %5 = "arith.index_castui"(%arg1) {nonNeg} : (i8) -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

