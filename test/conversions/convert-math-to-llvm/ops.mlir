// RUN: opt %s --split-input-file --convert-math-to-llvm | FileCheck %s --check-prefixes=CHECK,APPROXIMATE
// RUN: opt %s --split-input-file --convert-math-to-llvm=approximate-log1p=false | FileCheck %s --check-prefixes=CHECK,EXACT

// CHECK-LABEL: func.func @intrinsics(
// CHECK-NEXT:    llvm.intr.pow(%arg0, %arg0) {fastmathFlags = #llvm.fastmath<afn>}
// CHECK-NEXT:    llvm.intr.powi(%arg0, %arg1)
// CHECK-NEXT:    "llvm.intr.is.fpclass"(%arg0) <{bit = 3 : i32}>
// CHECK-NEXT:    "llvm.intr.is.fpclass"(%arg0) <{bit = 504 : i32}>
// CHECK-NEXT:    "llvm.intr.ctlz"(%arg1) <{is_zero_poison = false}>
// CHECK-NEXT:    "llvm.intr.abs"(%arg1) <{is_int_min_poison = false}>
// CHECK-NEXT:    %[[BOTH:.+]] = llvm.intr.sincos(%arg0)
// CHECK-NEXT:    llvm.extractvalue %[[BOTH]][0]
// CHECK-NEXT:    llvm.extractvalue %[[BOTH]][1]
// CHECK-NEXT:    math.erf
func.func @intrinsics(%x: f32, %n: i32) {
  %0 = math.powf %x, %x fastmath<afn> : f32
  %1 = math.fpowi %x, %n : f32, i32
  %2 = math.isnan %x : f32
  %3 = math.isfinite %x : f32
  %4 = math.ctlz %n : i32
  %5 = math.absi %n : i32
  %sin, %cos = math.sincos %x : f32
  %6 = math.erf %x : f32
  return
}

// CHECK-LABEL: func.func @formulas(
// CHECK-NEXT:    %[[ONE:.+]] = llvm.mlir.constant(1.000000e+00 : f64)
// CHECK-NEXT:    %[[EXP:.+]] = llvm.intr.exp(%arg0) {fastmathFlags = #llvm.fastmath<nnan, reassoc>}
// CHECK-NEXT:    llvm.fsub %[[EXP]], %[[ONE]] {fastmathFlags = #llvm.fastmath<nnan, reassoc>}
// CHECK-NEXT:    %[[ONES:.+]] = llvm.mlir.constant(dense<1.000000e+00> : vector<2xf16>)
// CHECK-NEXT:    %[[ROOT:.+]] = llvm.intr.sqrt(%arg1)
// CHECK-NEXT:    llvm.fdiv %[[ONES]], %[[ROOT]]
// APPROXIMATE:      %[[SUM:.+]] = llvm.fadd %{{.+}}, %arg0
// APPROXIMATE-NEXT: llvm.intr.log(%[[SUM]])
// EXACT-NEXT:    math.log1p
func.func @formulas(%x: f64, %v: vector<2xf16>) {
  %0 = math.expm1 %x fastmath<reassoc,nnan> : f64
  %1 = math.rsqrt %v : vector<2xf16>
  %2 = math.log1p %x : f64
  return
}

// -----

// LLVM 22: leaves it, so that it cannot be translated.
// CHECK-LABEL: func.func @rows(
// CHECK-COUNT-2: "llvm.intr.cttz"
func.func @rows(%v: vector<2x4xi32>) {
  %0 = math.cttz %v : vector<2x4xi32>
  return
}
