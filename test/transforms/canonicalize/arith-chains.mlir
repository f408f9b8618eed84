// RUN: opt %s --canonicalize=test-convergence | FileCheck %s

// Ops whose operands come from ops of their own family.

// CHECK-LABEL: func.func @sums(
// CHECK-NEXT:    %c9_i8 = arith.constant 9 : i8
// CHECK-NEXT:    %c2_i8 = arith.constant 2 : i8
// CHECK-NEXT:    %c7_i8 = arith.constant 7 : i8
// CHECK-NEXT:    %0 = arith.addi %arg0, %c7_i8 : i8
// CHECK-NEXT:    %1 = arith.addi %arg0, %c2_i8 : i8
// CHECK-NEXT:    %2 = arith.subi %c9_i8, %arg0 : i8
// CHECK-NEXT:    return %0, %1, %2 : i8, i8, i8
func.func @sums(%x: i8) -> (i8, i8, i8) {
  %0 = arith.constant 3 : i8
  %1 = arith.addi %x, %0 : i8
  %2 = arith.constant 4 : i8
  %3 = arith.addi %1, %2 : i8
  %4 = arith.constant 3 : i8
  %5 = arith.subi %x, %4 : i8
  %6 = arith.constant 5 : i8
  %7 = arith.addi %5, %6 : i8
  %8 = arith.constant 4 : i8
  %9 = arith.subi %8, %x : i8
  %10 = arith.constant 5 : i8
  %11 = arith.addi %9, %10 : i8
  return %3, %7, %11 : i8, i8, i8
}

// CHECK-LABEL: func.func @differences_on_the_left(
// CHECK-NEXT:    %c26_i8 = arith.constant 26 : i8
// CHECK-NEXT:    %c7_i8 = arith.constant 7 : i8
// CHECK-NEXT:    %c-6_i8 = arith.constant -6 : i8
// CHECK-NEXT:    %0 = arith.addi %arg0, %c-6_i8 : i8
// CHECK-NEXT:    %1 = arith.subi %arg0, %c7_i8 : i8
// CHECK-NEXT:    %2 = arith.subi %c26_i8, %arg0 : i8
// CHECK-NEXT:    return %0, %1, %2 : i8, i8, i8
func.func @differences_on_the_left(%x: i8) -> (i8, i8, i8) {
  %0 = arith.constant 3 : i8
  %1 = arith.addi %x, %0 : i8
  %2 = arith.constant 9 : i8
  %3 = arith.subi %1, %2 : i8
  %4 = arith.constant 3 : i8
  %5 = arith.subi %x, %4 : i8
  %6 = arith.constant 4 : i8
  %7 = arith.subi %5, %6 : i8
  %8 = arith.constant 30 : i8
  %9 = arith.subi %8, %x : i8
  %10 = arith.constant 4 : i8
  %11 = arith.subi %9, %10 : i8
  return %3, %7, %11 : i8, i8, i8
}

// CHECK-LABEL: func.func @differences_on_the_right(
// CHECK-NEXT:    %c27_i8 = arith.constant 27 : i8
// CHECK-NEXT:    %c33_i8 = arith.constant 33 : i8
// CHECK-NEXT:    %c6_i8 = arith.constant 6 : i8
// CHECK-NEXT:    %0 = arith.subi %c6_i8, %arg0 : i8
// CHECK-NEXT:    %1 = arith.subi %c33_i8, %arg0 : i8
// CHECK-NEXT:    %2 = arith.addi %arg0, %c27_i8 : i8
// CHECK-NEXT:    return %0, %1, %2 : i8, i8, i8
func.func @differences_on_the_right(%x: i8) -> (i8, i8, i8) {
  %0 = arith.constant 3 : i8
  %1 = arith.addi %x, %0 : i8
  %2 = arith.constant 9 : i8
  %3 = arith.subi %2, %1 : i8
  %4 = arith.constant 3 : i8
  %5 = arith.subi %x, %4 : i8
  %6 = arith.constant 30 : i8
  %7 = arith.subi %6, %5 : i8
  %8 = arith.constant 3 : i8
  %9 = arith.subi %8, %x : i8
  %10 = arith.constant 30 : i8
  %11 = arith.subi %10, %9 : i8
  return %3, %7, %11 : i8, i8, i8
}

// CHECK-LABEL: func.func @products(
// CHECK-NEXT:    %c15_i8 = arith.constant 15 : i8
// CHECK-NEXT:    %0 = arith.muli %arg0, %c15_i8 overflow<nsw> : i8
// CHECK-NEXT:    return %0 : i8
func.func @products(%x: i8) -> i8 {
  %0 = arith.constant 3 : i8
  %1 = arith.muli %x, %0 overflow<nsw, nuw> : i8
  %2 = arith.constant 5 : i8
  %3 = arith.muli %1, %2 overflow<nsw> : i8
  return %3 : i8
}

// CHECK-LABEL: func.func @common_flags_stay(
// CHECK-NEXT:    %c27_i8 = arith.constant 27 : i8
// CHECK-NEXT:    %c7_i8 = arith.constant 7 : i8
// CHECK-NEXT:    %0 = arith.addi %arg0, %c7_i8 overflow<nsw, nuw> : i8
// CHECK-NEXT:    %1 = arith.addi %arg0, %c7_i8 : i8
// CHECK-NEXT:    %2 = arith.addi %arg0, %c27_i8 overflow<nsw, nuw> : i8
// CHECK-NEXT:    return %0, %1, %2 : i8, i8, i8
func.func @common_flags_stay(%x: i8) -> (i8, i8, i8) {
  %0 = arith.constant 3 : i8
  %1 = arith.addi %x, %0 overflow<nsw, nuw> : i8
  %2 = arith.constant 4 : i8
  %3 = arith.addi %1, %2 overflow<nsw, nuw> : i8
  %4 = arith.constant 3 : i8
  %5 = arith.addi %x, %4 overflow<nsw> : i8
  %6 = arith.constant 4 : i8
  %7 = arith.addi %5, %6 overflow<nuw> : i8
  %8 = arith.constant 3 : i8
  %9 = arith.subi %8, %x overflow<nsw, nuw> : i8
  %10 = arith.constant 30 : i8
  %11 = arith.subi %10, %9 overflow<nsw, nuw> : i8
  return %3, %7, %11 : i8, i8, i8
}

// CHECK-LABEL: func.func @vectors_stay(
// CHECK-NEXT:    %cst = arith.constant dense<4> : vector<2xi8>
// CHECK-NEXT:    %cst_0 = arith.constant dense<3> : vector<2xi8>
// CHECK-NEXT:    %0 = arith.addi %arg0, %cst_0 : vector<2xi8>
// CHECK-NEXT:    %1 = arith.addi %0, %cst : vector<2xi8>
// CHECK-NEXT:    return %1 : vector<2xi8>
func.func @vectors_stay(%x: vector<2xi8>) -> vector<2xi8> {
  %0 = arith.constant dense<3> : vector<2xi8>
  %1 = arith.addi %x, %0 : vector<2xi8>
  %2 = arith.constant dense<4> : vector<2xi8>
  %3 = arith.addi %1, %2 : vector<2xi8>
  return %3 : vector<2xi8>
}

// CHECK-LABEL: func.func @negated_operands(
// CHECK-NEXT:    %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT:    %0 = arith.subi %arg0, %arg1 : i8
// CHECK-NEXT:    %1 = arith.subi %arg1, %arg0 : i8
// CHECK-NEXT:    %2 = arith.subi %c0_i8, %arg1 overflow<nsw> : i8
// CHECK-NEXT:    return %0, %1, %2 : i8, i8, i8
func.func @negated_operands(%x: i8, %y: i8) -> (i8, i8, i8) {
  %0 = arith.constant -1 : i8
  %1 = arith.muli %y, %0 : i8
  %2 = arith.addi %x, %1 : i8
  %3 = arith.constant -1 : i8
  %4 = arith.muli %x, %3 : i8
  %5 = arith.addi %4, %y : i8
  %6 = arith.subi %x, %y overflow<nsw> : i8
  %7 = arith.subi %6, %x overflow<nsw> : i8
  return %2, %5, %7 : i8, i8, i8
}

// LLVM 22: keeps `nsw`.
// CHECK-LABEL: func.func @signed_constant_wraps(
// CHECK-NEXT:    %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT:    %c56_i8 = arith.constant 56 : i8
// CHECK-NEXT:    %c-56_i8 = arith.constant -56 : i8
// CHECK-NEXT:    %0 = arith.subi %arg0, %c-56_i8 : i8
// CHECK-NEXT:    %1 = arith.subi %c56_i8, %arg0 : i8
// CHECK-NEXT:    %2 = arith.muli %arg0, %c-128_i8 : i8
// CHECK-NEXT:    return %0, %1, %2 : i8, i8, i8
func.func @signed_constant_wraps(%x: i8) -> (i8, i8, i8) {
  %0 = arith.constant 100 : i8
  %1 = arith.subi %x, %0 overflow<nsw> : i8
  %2 = arith.constant 100 : i8
  %3 = arith.subi %1, %2 overflow<nsw> : i8
  %4 = arith.constant 100 : i8
  %5 = arith.addi %x, %4 overflow<nsw> : i8
  %6 = arith.constant -100 : i8
  %7 = arith.subi %6, %5 overflow<nsw> : i8
  %8 = arith.constant 16 : i8
  %9 = arith.muli %x, %8 overflow<nsw> : i8
  %10 = arith.constant 8 : i8
  %11 = arith.muli %9, %10 overflow<nsw> : i8
  return %3, %7, %11 : i8, i8, i8
}

// LLVM 22: keeps `nuw`.
// CHECK-LABEL: func.func @unsigned_constant_wraps(
// CHECK-NEXT:    %c44_i8 = arith.constant 44 : i8
// CHECK-NEXT:    %c-2_i8 = arith.constant -2 : i8
// CHECK-NEXT:    %0 = arith.addi %arg0, %c-2_i8 : i8
// CHECK-NEXT:    %1 = arith.subi %c44_i8, %arg0 : i8
// CHECK-NEXT:    %2 = arith.addi %arg0, %c-2_i8 : i8
// CHECK-NEXT:    return %0, %1, %2 : i8, i8, i8
func.func @unsigned_constant_wraps(%x: i8) -> (i8, i8, i8) {
  %0 = arith.constant 5 : i8
  %1 = arith.subi %x, %0 overflow<nuw> : i8
  %2 = arith.constant 3 : i8
  %3 = arith.addi %1, %2 overflow<nuw> : i8
  %4 = arith.constant 200 : i8
  %5 = arith.subi %4, %x overflow<nuw> : i8
  %6 = arith.constant 100 : i8
  %7 = arith.addi %5, %6 overflow<nuw> : i8
  %8 = arith.constant 5 : i8
  %9 = arith.subi %8, %x overflow<nuw> : i8
  %10 = arith.constant 3 : i8
  %11 = arith.subi %10, %9 overflow<nuw> : i8
  return %3, %7, %11 : i8, i8, i8
}

// CHECK-LABEL: func.func @bits_of_signed_extensions(
// CHECK-NEXT:    %0 = arith.andi %arg0, %arg1 : i8
// CHECK-NEXT:    %1 = arith.extsi %0 : i8 to i32
// CHECK-NEXT:    %2 = arith.ori %arg0, %arg1 : i8
// CHECK-NEXT:    %3 = arith.extsi %2 : i8 to i32
// CHECK-NEXT:    %4 = arith.xori %arg0, %arg1 : i8
// CHECK-NEXT:    %5 = arith.extsi %4 : i8 to i32
// CHECK-NEXT:    return %1, %3, %5 : i32, i32, i32
func.func @bits_of_signed_extensions(%x: i8, %y: i8) -> (i32, i32, i32) {
  %0 = arith.extsi %x : i8 to i32
  %1 = arith.extsi %y : i8 to i32
  %2 = arith.andi %0, %1 : i32
  %3 = arith.extsi %x : i8 to i32
  %4 = arith.extsi %y : i8 to i32
  %5 = arith.ori %3, %4 : i32
  %6 = arith.extsi %x : i8 to i32
  %7 = arith.extsi %y : i8 to i32
  %8 = arith.xori %6, %7 : i32
  return %2, %5, %8 : i32, i32, i32
}

// CHECK-LABEL: func.func @bits_of_unsigned_extensions(
// CHECK-NEXT:    %0 = arith.andi %arg0, %arg1 : i8
// CHECK-NEXT:    %1 = arith.extui %0 : i8 to i32
// CHECK-NEXT:    %2 = arith.ori %arg0, %arg1 : i8
// CHECK-NEXT:    %3 = arith.extui %2 : i8 to i32
// CHECK-NEXT:    %4 = arith.xori %arg0, %arg1 : i8
// CHECK-NEXT:    %5 = arith.extui %4 : i8 to i32
// CHECK-NEXT:    return %1, %3, %5 : i32, i32, i32
func.func @bits_of_unsigned_extensions(%x: i8, %y: i8) -> (i32, i32, i32) {
  %0 = arith.extui %x : i8 to i32
  %1 = arith.extui %y : i8 to i32
  %2 = arith.andi %0, %1 : i32
  %3 = arith.extui %x : i8 to i32
  %4 = arith.extui %y : i8 to i32
  %5 = arith.ori %3, %4 : i32
  %6 = arith.extui %x : i8 to i32
  %7 = arith.extui %y : i8 to i32
  %8 = arith.xori %6, %7 : i32
  return %2, %5, %8 : i32, i32, i32
}

// CHECK-LABEL: func.func @unlike_extensions_stay(
// CHECK-NEXT:    %0 = arith.extui %arg0 : i8 to i32
// CHECK-NEXT:    %1 = arith.extui %arg1 : i16 to i32
// CHECK-NEXT:    %2 = arith.andi %0, %1 : i32
// CHECK-NEXT:    return %2 : i32
func.func @unlike_extensions_stay(%x: i8, %y_i16: i16) -> i32 {
  %0 = arith.extui %x : i8 to i32
  %1 = arith.extui %y_i16 : i16 to i32
  %2 = arith.andi %0, %1 : i32
  return %2 : i32
}
