// RUN: opt %s | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

// A constant's name comes from its value.
// CHECK-LABEL: func.func @constants() {
// CHECK-NEXT:    %c0 = arith.constant 0 : index
// CHECK-NEXT:    %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT:    %true = arith.constant true
// CHECK-NEXT:    %c340282366920938463463374607431768211456_i200 = arith.constant 340282366920938463463374607431768211456 : i200
// CHECK-NEXT:    %cst = arith.constant {demo.note} 1.000000e-01 : f32
// CHECK-NEXT:    %cst_0 = arith.constant dense<2> : vector<[4]xi16>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @constants() {
  %0 = arith.constant 0 : index
  %1 = arith.constant 255 : i8
  %2 = arith.constant 1 : i1
  %3 = arith.constant 0x100000000000000000000000000000000 : i200
  %4 = arith.constant {demo.note} 0.1 : f32
  %5 = arith.constant dense<2> : vector<[4]xi16>
  return
}

// Flags at their default do not print, unless they are optional.
// CHECK-LABEL: func.func @flags(%arg0: i32, %arg1: f32) {
// CHECK-NEXT:    %0 = arith.addi %arg0, %arg0 overflow<nsw, nuw> : i32
// CHECK-NEXT:    %1 = arith.muli %arg0, %arg0 : i32
// CHECK-NEXT:    %2 = arith.divui %arg0, %arg0 exact : i32
// CHECK-NEXT:    %3 = arith.addf %arg1, %arg1 fastmath<nnan,ninf> : f32
// CHECK-NEXT:    %4 = arith.negf %arg1 fastmath<fast> : f32
// CHECK-NEXT:    %5 = arith.extf %arg1 fastmath<none> : f32 to f64
// CHECK-NEXT:    %6 = arith.truncf %arg1 upward : f32 to bf16
// CHECK-NEXT:    %7 = arith.trunci %arg0 overflow<nsw> : i32 to i8
// CHECK-NEXT:    %sum, %overflow = arith.addui_extended %arg0, %arg0 : i32, i1
// CHECK-NEXT:    %low, %high = arith.mulsi_extended %arg0, %arg0 : i32
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @flags(%i: i32, %f: f32) {
  %0 = arith.addi %i, %i overflow<nuw, nsw> : i32
  %1 = arith.muli %i, %i overflow<none> : i32
  %2 = arith.divui %i, %i exact : i32
  %3 = arith.addf %f, %f fastmath<ninf, nnan> : f32
  %4 = arith.negf %f fastmath<fast> : f32
  %5 = arith.extf %f fastmath<none> : f32 to f64
  %6 = arith.truncf %f upward : f32 to bf16
  %7 = arith.trunci %i overflow<nsw> : i32 to i8
  %8:2 = arith.addui_extended %i, %i : i32, i1
  %9:2 = arith.mulsi_extended %i, %i : i32
  return
}

// A select shows its condition's type only if that has a shape.
// CHECK-LABEL: func.func @choices(%arg0: index, %arg1: vector<4xf32>) {
// CHECK-NEXT:    %0 = arith.cmpi ult, %arg0, %arg0 : index
// CHECK-NEXT:    %1 = arith.cmpf une, %arg1, %arg1 : vector<4xf32>
// CHECK-NEXT:    %2 = arith.select %0, %arg1, %arg1 : vector<4xf32>
// CHECK-NEXT:    %3 = arith.select %1, %arg1, %arg1 : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @choices(%i: index, %v: vector<4xf32>) {
  %0 = arith.cmpi "ult", %i, %i : index
  %1 = arith.cmpf une, %v, %v : vector<4xf32>
  %2 = arith.select %0, %v, %v : i1, vector<4xf32>
  %3 = arith.select %1, %v, %v : vector<4xi1>, vector<4xf32>
  return
}
