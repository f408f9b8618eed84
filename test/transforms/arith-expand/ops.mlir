// RUN: opt %s --arith-expand | FileCheck %s

// CHECK-LABEL: func.func @extremes(
// CHECK-NEXT:    %[[C:.+]] = arith.cmpi sgt, %arg0, %arg1 : vector<2xi8>
// CHECK-NEXT:    arith.select %[[C]], %arg0, %arg1
// CHECK:         arith.cmpi ugt
// CHECK:         arith.cmpi slt
// CHECK:         arith.cmpi ult
func.func @extremes(%a: vector<2xi8>, %b: vector<2xi8>) {
  %0 = arith.maxsi %a, %b : vector<2xi8>
  %1 = arith.maxui %a, %b : vector<2xi8>
  %2 = arith.minsi %a, %b : vector<2xi8>
  %3 = arith.minui %a, %b : vector<2xi8>
  return
}

// An op that folds is not expanded, and one that needs no expansion is not folded.
// CHECK-LABEL: func.func @folds(
// CHECK-NEXT:    %c1_i8 = arith.constant 1
// CHECK-NEXT:    %[[R:.+]] = arith.muli %arg0, %c1_i8
// CHECK-NEXT:    return %[[R]]
func.func @folds(%a: i8) -> i8 {
  %one = arith.constant 1 : i8
  %same = arith.floordivsi %a, %one : i8
  %r = arith.muli %same, %one : i8
  return %r : i8
}

// CHECK-LABEL: func.func @scaling(
// CHECK-NEXT:    %[[EXPONENT:.+]] = arith.truncf %arg1 fastmath<nnan> : f16 to f8E8M0FNU
// CHECK-NEXT:    %[[FACTOR:.+]] = arith.extf %[[EXPONENT]] fastmath<nnan> : f8E8M0FNU to f32
// CHECK-NEXT:    %[[WIDE:.+]] = arith.extf %arg0 fastmath<nnan> : f8E5M2 to f32
// CHECK-NEXT:    %[[PRODUCT:.+]] = arith.mulf %[[WIDE]], %[[FACTOR]] fastmath<nnan>
// CHECK-NEXT:    %[[EXPONENT:.+]] = arith.truncf %arg1 : f16 to f8E8M0FNU
// CHECK-NEXT:    %[[DIVISOR:.+]] = arith.extf %[[EXPONENT]] : f8E8M0FNU to f32
// CHECK-NEXT:    %[[QUOTIENT:.+]] = arith.divf %[[PRODUCT]], %[[DIVISOR]]
// CHECK-NEXT:    arith.truncf %[[QUOTIENT]] downward : f32 to f8E5M2
func.func @scaling(%x: f8E5M2, %scale: f16) -> f8E5M2 {
  %wide = arith.scaling_extf %x, %scale fastmath<nnan> : f8E5M2, f16 to f32
  %r = arith.scaling_truncf %wide, %scale downward : f32, f16 to f8E5M2
  return %r : f8E5M2
}
