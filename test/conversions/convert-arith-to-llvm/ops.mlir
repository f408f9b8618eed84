// RUN: opt %s --convert-arith-to-llvm | FileCheck %s

// CHECK-LABEL: func.func @flags(
// CHECK-NEXT:    llvm.add %arg0, %arg0 overflow<nsw> : i32
// CHECK-NEXT:    llvm.trunc %arg0 overflow<nuw> : i32 to i8
// CHECK-NEXT:    llvm.mul %arg0, %arg0 {kept} : i32
// CHECK-NEXT:    llvm.fmul %arg1, %arg1 {fastmathFlags = #llvm.fastmath<nnan, reassoc>} : f32
// CHECK-NEXT:    llvm.fcmp "ult" %arg1, %arg1 {fastmathFlags = #llvm.fastmath<fast>} : f32
// CHECK-NEXT:    llvm.fptrunc %arg1 : f32 to f16
// CHECK-NEXT:    llvm.intr.experimental.constrained.fptrunc %arg1 towardzero ignore : f32 to f16
// CHECK-NEXT:    fptrunc %arg1 tonearest ignore
// CHECK-NEXT:    fptrunc %arg1 downward ignore
// CHECK-NEXT:    fptrunc %arg1 upward ignore
// CHECK-NEXT:    fptrunc %arg1 tonearestaway ignore
func.func @flags(%n: i32, %x: f32) {
  %0 = arith.addi %n, %n overflow<nsw> : i32
  %1 = arith.trunci %n overflow<nuw> : i32 to i8
  %2 = arith.muli %n, %n {kept} : i32
  %3 = arith.mulf %x, %x fastmath<reassoc,nnan> : f32
  %4 = arith.cmpf ult, %x, %x fastmath<fast> : f32
  %5 = arith.truncf %x : f32 to f16
  %6 = arith.truncf %x toward_zero : f32 to f16
  %7 = arith.truncf %x to_nearest_even : f32 to f16
  %8 = arith.truncf %x downward : f32 to f16
  %9 = arith.truncf %x upward : f32 to f16
  %10 = arith.truncf %x to_nearest_away : f32 to f16
  return
}

// CHECK-LABEL: func.func @folds_first(
// CHECK-NEXT:    llvm.mlir.constant(0 : i32)
// CHECK-NEXT:    return %arg0
func.func @folds_first(%n: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %same = arith.addi %n, %zero : i32
  return %same : i32
}

// CHECK-LABEL: func.func @rows(
// CHECK-NEXT:    %[[V:.+]] = builtin.unrealized_conversion_cast %arg0 : vector<2x4xf32> to !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT:    %[[EMPTY:.+]] = llvm.mlir.poison
// CHECK-NEXT:    %[[ROW:.+]] = llvm.extractvalue %[[V]][0]
// CHECK-NEXT:    %[[NEGATED:.+]] = llvm.fneg %[[ROW]] : vector<4xf32>
// CHECK-NEXT:    llvm.insertvalue %[[NEGATED]], %[[EMPTY]][0]
// CHECK-NEXT:    llvm.extractvalue %[[V]][1]
func.func @rows(%v: vector<2x4xf32>) -> vector<2x4xf32> {
  %r = arith.negf %v : vector<2x4xf32>
  return %r : vector<2x4xf32>
}

// A small float is stored as an integer, but nothing computes with it. Nor is a tensor lowered.
// CHECK-LABEL: func.func @stays(
// CHECK:         arith.addf %arg0, %arg0 : f8E5M2
// CHECK:         arith.addi %arg1, %arg1 : tensor<2xi32>
// CHECK-NEXT:    llvm.select %arg2, %{{.+}}, %{{.+}} : i1, i8
func.func @stays(%x: f8E5M2, %t: tensor<2xi32>, %c: i1) {
  %0 = arith.addf %x, %x : f8E5M2
  %1 = arith.addi %t, %t : tensor<2xi32>
  %2 = arith.select %c, %x, %0 : f8E5M2
  return
}
