// RUN: opt %s --canonicalize=test-convergence | FileCheck %s

// Identities and constants of integer ops.

// CHECK-LABEL: func.func @same_operands(
// CHECK-NEXT:    %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT:    return %c0_i8, %c0_i8, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0 : i8, i8, i8, i8, i8, i8, i8, i8
func.func @same_operands(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8) {
  %0 = arith.subi %x, %x : i8
  %1 = arith.xori %x, %x : i8
  %2 = arith.maxsi %x, %x : i8
  %3 = arith.maxui %x, %x : i8
  %4 = arith.minsi %x, %x : i8
  %5 = arith.minui %x, %x : i8
  %6 = arith.andi %x, %x : i8
  %7 = arith.ori %x, %x : i8
  return %0, %1, %2, %3, %4, %5, %6, %7 : i8, i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: func.func @zero_is_neutral(
// CHECK-NEXT:    return %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0 : i8, i8, i8, i8, i8, i8, i8, i8
func.func @zero_is_neutral(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8) {
  %0 = arith.constant 0 : i8
  %1 = arith.addi %x, %0 : i8
  %2 = arith.constant 0 : i8
  %3 = arith.subi %x, %2 : i8
  %4 = arith.constant 0 : i8
  %5 = arith.ori %x, %4 : i8
  %6 = arith.constant 0 : i8
  %7 = arith.xori %x, %6 : i8
  %8 = arith.constant 0 : i8
  %9 = arith.shli %x, %8 : i8
  %10 = arith.constant 0 : i8
  %11 = arith.shrsi %x, %10 : i8
  %12 = arith.constant 0 : i8
  %13 = arith.shrui %x, %12 : i8
  %14 = arith.constant 0 : i8
  %15 = arith.maxui %x, %14 : i8
  return %1, %3, %5, %7, %9, %11, %13, %15 : i8, i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: func.func @zero_absorbs(
// CHECK-NEXT:    %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT:    return %c0_i8, %c0_i8, %c0_i8 : i8, i8, i8
func.func @zero_absorbs(%x: i8) -> (i8, i8, i8) {
  %0 = arith.constant 0 : i8
  %1 = arith.muli %x, %0 : i8
  %2 = arith.constant 0 : i8
  %3 = arith.andi %x, %2 : i8
  %4 = arith.constant 0 : i8
  %5 = arith.minui %x, %4 : i8
  return %1, %3, %5 : i8, i8, i8
}

// CHECK-LABEL: func.func @one(
// CHECK-NEXT:    %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT:    return %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %c0_i8, %c0_i8 : i8, i8, i8, i8, i8, i8, i8, i8
func.func @one(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8) {
  %0 = arith.constant 1 : i8
  %1 = arith.muli %x, %0 : i8
  %2 = arith.constant 1 : i8
  %3 = arith.divsi %x, %2 : i8
  %4 = arith.constant 1 : i8
  %5 = arith.divui %x, %4 : i8
  %6 = arith.constant 1 : i8
  %7 = arith.ceildivsi %x, %6 : i8
  %8 = arith.constant 1 : i8
  %9 = arith.ceildivui %x, %8 : i8
  %10 = arith.constant 1 : i8
  %11 = arith.floordivsi %x, %10 : i8
  %12 = arith.constant 1 : i8
  %13 = arith.remsi %x, %12 : i8
  %14 = arith.constant 1 : i8
  %15 = arith.remui %x, %14 : i8
  return %1, %3, %5, %7, %9, %11, %13, %15 : i8, i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: func.func @all_ones(
// CHECK-NEXT:    %cst = arith.constant dense<-1> : vector<2xi8>
// CHECK-NEXT:    return %arg0, %arg0, %cst, %cst : vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>
func.func @all_ones(%x: vector<2xi8>) -> (vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>) {
  %0 = arith.constant dense<-1> : vector<2xi8>
  %1 = arith.andi %x, %0 : vector<2xi8>
  %2 = arith.constant dense<-1> : vector<2xi8>
  %3 = arith.minui %x, %2 : vector<2xi8>
  %4 = arith.constant dense<-1> : vector<2xi8>
  %5 = arith.ori %x, %4 : vector<2xi8>
  %6 = arith.constant dense<-1> : vector<2xi8>
  %7 = arith.maxui %x, %6 : vector<2xi8>
  return %1, %3, %5, %7 : vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>
}

// CHECK-LABEL: func.func @signed_bounds(
// CHECK-NEXT:    %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT:    %c127_i8 = arith.constant 127 : i8
// CHECK-NEXT:    return %c127_i8, %arg0, %c-128_i8, %arg0 : i8, i8, i8, i8
func.func @signed_bounds(%x: i8) -> (i8, i8, i8, i8) {
  %0 = arith.constant 127 : i8
  %1 = arith.maxsi %x, %0 : i8
  %2 = arith.constant -128 : i8
  %3 = arith.maxsi %x, %2 : i8
  %4 = arith.constant -128 : i8
  %5 = arith.minsi %x, %4 : i8
  %6 = arith.constant 127 : i8
  %7 = arith.minsi %x, %6 : i8
  return %1, %3, %5, %7 : i8, i8, i8, i8
}

// CHECK-LABEL: func.func @sums_cancel(
// CHECK-NEXT:    return %arg0, %arg0, %arg0, %arg1 : i8, i8, i8, i8
func.func @sums_cancel(%x: i8, %y: i8) -> (i8, i8, i8, i8) {
  %0 = arith.subi %x, %y : i8
  %1 = arith.addi %0, %y : i8
  %2 = arith.subi %x, %y : i8
  %3 = arith.addi %y, %2 : i8
  %4 = arith.addi %x, %y : i8
  %5 = arith.subi %4, %y : i8
  %6 = arith.addi %x, %y : i8
  %7 = arith.subi %6, %x : i8
  return %1, %3, %5, %7 : i8, i8, i8, i8
}

// CHECK-LABEL: func.func @products_cancel(
// CHECK-NEXT:    return %arg0, %arg1, %arg0, %arg1 : i8, i8, i8, i8
func.func @products_cancel(%x: i8, %y: i8) -> (i8, i8, i8, i8) {
  %0 = arith.muli %x, %y overflow<nsw> : i8
  %1 = arith.divsi %0, %y : i8
  %2 = arith.muli %x, %y overflow<nsw> : i8
  %3 = arith.divsi %2, %x : i8
  %4 = arith.muli %x, %y overflow<nuw> : i8
  %5 = arith.divui %4, %y : i8
  %6 = arith.muli %x, %y overflow<nuw> : i8
  %7 = arith.divui %6, %x : i8
  return %1, %3, %5, %7 : i8, i8, i8, i8
}

// CHECK-LABEL: func.func @products_that_may_wrap_stay(
// CHECK-NEXT:    %0 = arith.muli %arg0, %arg1 overflow<nuw> : i8
// CHECK-NEXT:    %1 = arith.divsi %0, %arg1 : i8
// CHECK-NEXT:    %2 = arith.muli %arg0, %arg1 overflow<nsw> : i8
// CHECK-NEXT:    %3 = arith.divui %2, %arg1 : i8
// CHECK-NEXT:    return %1, %3 : i8, i8
func.func @products_that_may_wrap_stay(%x: i8, %y: i8) -> (i8, i8) {
  %0 = arith.muli %x, %y overflow<nuw> : i8
  %1 = arith.divsi %0, %y : i8
  %2 = arith.muli %x, %y overflow<nsw> : i8
  %3 = arith.divui %2, %y : i8
  return %1, %3 : i8, i8
}

// CHECK-LABEL: func.func @with_complement(
// CHECK-NEXT:    %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT:    %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT:    return %c0_i8, %c0_i8, %c-1_i8, %c-1_i8 : i8, i8, i8, i8
func.func @with_complement(%x: i8) -> (i8, i8, i8, i8) {
  %0 = arith.constant -1 : i8
  %1 = arith.xori %x, %0 : i8
  %2 = arith.andi %x, %1 : i8
  %3 = arith.constant -1 : i8
  %4 = arith.xori %x, %3 : i8
  %5 = arith.andi %4, %x : i8
  %6 = arith.constant -1 : i8
  %7 = arith.xori %x, %6 : i8
  %8 = arith.ori %x, %7 : i8
  %9 = arith.constant -1 : i8
  %10 = arith.xori %x, %9 : i8
  %11 = arith.ori %10, %x : i8
  return %2, %5, %8, %11 : i8, i8, i8, i8
}

// CHECK-LABEL: func.func @repeated_and(
// CHECK-NEXT:    %0 = arith.andi %arg0, %arg1 : i8
// CHECK-NEXT:    %1 = arith.andi %arg1, %arg0 : i8
// CHECK-NEXT:    %2 = arith.andi %arg0, %arg1 : i8
// CHECK-NEXT:    %3 = arith.andi %arg1, %arg0 : i8
// CHECK-NEXT:    return %0, %1, %2, %3 : i8, i8, i8, i8
func.func @repeated_and(%x: i8, %y: i8) -> (i8, i8, i8, i8) {
  %0 = arith.andi %x, %y : i8
  %1 = arith.andi %0, %x : i8
  %2 = arith.andi %y, %x : i8
  %3 = arith.andi %2, %x : i8
  %4 = arith.andi %x, %y : i8
  %5 = arith.andi %x, %4 : i8
  %6 = arith.andi %y, %x : i8
  %7 = arith.andi %x, %6 : i8
  return %1, %3, %5, %7 : i8, i8, i8, i8
}

// CHECK-LABEL: func.func @repeated_xor(
// CHECK-NEXT:    return %arg0, %arg1, %arg0, %arg1 : i8, i8, i8, i8
func.func @repeated_xor(%x: i8, %y: i8) -> (i8, i8, i8, i8) {
  %0 = arith.xori %x, %y : i8
  %1 = arith.xori %0, %y : i8
  %2 = arith.xori %x, %y : i8
  %3 = arith.xori %2, %x : i8
  %4 = arith.xori %x, %y : i8
  %5 = arith.xori %y, %4 : i8
  %6 = arith.xori %x, %y : i8
  %7 = arith.xori %x, %6 : i8
  return %1, %3, %5, %7 : i8, i8, i8, i8
}

// CHECK-LABEL: func.func @extended_identities(
// CHECK-NEXT:    %false = arith.constant false
// CHECK-NEXT:    %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT:    return %arg0, %false, %c0_i8, %c0_i8, %c0_i8, %c0_i8, %arg0, %c0_i8 : i8, i1, i8, i8, i8, i8, i8, i8
func.func @extended_identities(%x: i8) -> (i8, i1, i8, i8, i8, i8, i8, i8) {
  %0 = arith.constant 0 : i8
  %1:2 = arith.addui_extended %x, %0 : i8, i1
  %2 = arith.constant 0 : i8
  %3:2 = arith.mulsi_extended %x, %2 : i8
  %4 = arith.constant 0 : i8
  %5:2 = arith.mului_extended %x, %4 : i8
  %6 = arith.constant 1 : i8
  %7:2 = arith.mului_extended %x, %6 : i8
  return %1#0, %1#1, %3#0, %3#1, %5#0, %5#1, %7#0, %7#1 : i8, i1, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: func.func @extended_times_one(
// CHECK-NEXT:    %true = arith.constant true
// CHECK-NEXT:    %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT:    %0 = arith.cmpi slt, %arg0, %c0_i8 : i8
// CHECK-NEXT:    %1 = arith.extsi %0 : i1 to i8
// CHECK-NEXT:    %low, %high = arith.mulsi_extended %arg1, %true : i1
// CHECK-NEXT:    return %arg0, %1, %low, %high : i8, i8, i1, i1
func.func @extended_times_one(%x: i8, %x_i1: i1) -> (i8, i8, i1, i1) {
  %0 = arith.constant 1 : i8
  %1:2 = arith.mulsi_extended %x, %0 : i8
  %2 = arith.constant 1 : i1
  %3:2 = arith.mulsi_extended %x_i1, %2 : i1
  return %1#0, %1#1, %3#0, %3#1 : i8, i8, i1, i1
}

// CHECK-LABEL: func.func @extended_with_unused_half(
// CHECK-NEXT:    %0 = arith.addi %arg0, %arg1 : i8
// CHECK-NEXT:    %1 = arith.muli %arg0, %arg1 : i8
// CHECK-NEXT:    %2 = arith.muli %arg0, %arg1 : i8
// CHECK-NEXT:    %low, %high = arith.mului_extended %arg0, %arg1 : i8
// CHECK-NEXT:    return %0, %1, %2, %high : i8, i8, i8, i8
func.func @extended_with_unused_half(%x: i8, %y: i8) -> (i8, i8, i8, i8) {
  %0:2 = arith.addui_extended %x, %y : i8, i1
  %1:2 = arith.mulsi_extended %x, %y : i8
  %2:2 = arith.mului_extended %x, %y : i8
  %3:2 = arith.mului_extended %x, %y : i8
  return %0#0, %1#0, %2#0, %3#1 : i8, i8, i8, i8
}

// CHECK-LABEL: func.func @extended_constants(
// CHECK-NEXT:    %c44_i8 = arith.constant 44 : i8
// CHECK-NEXT:    %true = arith.constant true
// CHECK-NEXT:    %c-16_i8 = arith.constant -16 : i8
// CHECK-NEXT:    %c-40_i8 = arith.constant -40 : i8
// CHECK-NEXT:    %c88_i8 = arith.constant 88 : i8
// CHECK-NEXT:    %c2_i8 = arith.constant 2 : i8
// CHECK-NEXT:    return %c44_i8, %true, %c-16_i8, %c-40_i8, %c88_i8, %c2_i8 : i8, i1, i8, i8, i8, i8
func.func @extended_constants() -> (i8, i1, i8, i8, i8, i8) {
  %0 = arith.constant 200 : i8
  %1 = arith.constant 100 : i8
  %2:2 = arith.addui_extended %0, %1 : i8, i1
  %3 = arith.constant -100 : i8
  %4 = arith.constant 100 : i8
  %5:2 = arith.mulsi_extended %3, %4 : i8
  %6 = arith.constant 200 : i8
  %7 = arith.constant 3 : i8
  %8:2 = arith.mului_extended %6, %7 : i8
  return %2#0, %2#1, %5#0, %5#1, %8#0, %8#1 : i8, i1, i8, i8, i8, i8
}

// CHECK-LABEL: func.func @elements(
// CHECK-NEXT:    %cst = arith.constant dense<[-93, 11]> : vector<2xi8>
// CHECK-NEXT:    %cst_0 = arith.constant dense<[-107, 7]> : vector<2xi8>
// CHECK-NEXT:    %cst_1 = arith.constant dense<[68, 18]> : vector<2xi8>
// CHECK-NEXT:    %cst_2 = arith.constant dense<[-14, 4]> : vector<2xi8>
// CHECK-NEXT:    %cst_3 = arith.constant dense<[22, 4]> : vector<2xi8>
// CHECK-NEXT:    %cst_4 = arith.constant dense<[-14, 5]> : vector<2xi8>
// CHECK-NEXT:    %cst_5 = arith.constant dense<[23, 5]> : vector<2xi8>
// CHECK-NEXT:    %cst_6 = arith.constant dense<[-15, 4]> : vector<2xi8>
// CHECK-NEXT:    %cst_7 = arith.constant dense<[-2, 1]> : vector<2xi8>
// CHECK-NEXT:    %cst_8 = arith.constant dense<[2, 1]> : vector<2xi8>
// CHECK-NEXT:    return %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5, %cst_6, %cst_7, %cst_8 : vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>
func.func @elements() -> (vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>) {
  %0 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %1 = arith.constant dense<[7, 2]> : vector<2xi8>
  %2 = arith.addi %0, %1 : vector<2xi8>
  %3 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %4 = arith.constant dense<[7, 2]> : vector<2xi8>
  %5 = arith.subi %3, %4 : vector<2xi8>
  %6 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %7 = arith.constant dense<[7, 2]> : vector<2xi8>
  %8 = arith.muli %6, %7 : vector<2xi8>
  %9 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %10 = arith.constant dense<[7, 2]> : vector<2xi8>
  %11 = arith.divsi %9, %10 : vector<2xi8>
  %12 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %13 = arith.constant dense<[7, 2]> : vector<2xi8>
  %14 = arith.divui %12, %13 : vector<2xi8>
  %15 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %16 = arith.constant dense<[7, 2]> : vector<2xi8>
  %17 = arith.ceildivsi %15, %16 : vector<2xi8>
  %18 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %19 = arith.constant dense<[7, 2]> : vector<2xi8>
  %20 = arith.ceildivui %18, %19 : vector<2xi8>
  %21 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %22 = arith.constant dense<[7, 2]> : vector<2xi8>
  %23 = arith.floordivsi %21, %22 : vector<2xi8>
  %24 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %25 = arith.constant dense<[7, 2]> : vector<2xi8>
  %26 = arith.remsi %24, %25 : vector<2xi8>
  %27 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %28 = arith.constant dense<[7, 2]> : vector<2xi8>
  %29 = arith.remui %27, %28 : vector<2xi8>
  return %2, %5, %8, %11, %14, %17, %20, %23, %26, %29 : vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>
}

// CHECK-LABEL: func.func @bits_of_elements(
// CHECK-NEXT:    %cst = arith.constant dense<0> : vector<2xi8>
// CHECK-NEXT:    %cst_0 = arith.constant dense<[-97, 11]> : vector<2xi8>
// CHECK-NEXT:    %cst_1 = arith.constant dense<[-32, 36]> : vector<2xi8>
// CHECK-NEXT:    %cst_2 = arith.constant dense<[-13, 2]> : vector<2xi8>
// CHECK-NEXT:    %cst_3 = arith.constant dense<[19, 2]> : vector<2xi8>
// CHECK-NEXT:    %cst_4 = arith.constant dense<[3, 9]> : vector<2xi8>
// CHECK-NEXT:    %cst_5 = arith.constant dense<[-100, 2]> : vector<2xi8>
// CHECK-NEXT:    %cst_6 = arith.constant dense<[-100, 9]> : vector<2xi8>
// CHECK-NEXT:    %cst_7 = arith.constant dense<[3, 2]> : vector<2xi8>
// CHECK-NEXT:    return %cst, %cst_0, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5, %cst_6, %cst_7 : vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>
func.func @bits_of_elements() -> (vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>) {
  %0 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %1 = arith.constant dense<[3, 2]> : vector<2xi8>
  %2 = arith.andi %0, %1 : vector<2xi8>
  %3 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %4 = arith.constant dense<[3, 2]> : vector<2xi8>
  %5 = arith.ori %3, %4 : vector<2xi8>
  %6 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %7 = arith.constant dense<[3, 2]> : vector<2xi8>
  %8 = arith.xori %6, %7 : vector<2xi8>
  %9 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %10 = arith.constant dense<[3, 2]> : vector<2xi8>
  %11 = arith.shli %9, %10 : vector<2xi8>
  %12 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %13 = arith.constant dense<[3, 2]> : vector<2xi8>
  %14 = arith.shrsi %12, %13 : vector<2xi8>
  %15 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %16 = arith.constant dense<[3, 2]> : vector<2xi8>
  %17 = arith.shrui %15, %16 : vector<2xi8>
  %18 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %19 = arith.constant dense<[3, 2]> : vector<2xi8>
  %20 = arith.maxsi %18, %19 : vector<2xi8>
  %21 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %22 = arith.constant dense<[3, 2]> : vector<2xi8>
  %23 = arith.minsi %21, %22 : vector<2xi8>
  %24 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %25 = arith.constant dense<[3, 2]> : vector<2xi8>
  %26 = arith.maxui %24, %25 : vector<2xi8>
  %27 = arith.constant dense<[-100, 9]> : vector<2xi8>
  %28 = arith.constant dense<[3, 2]> : vector<2xi8>
  %29 = arith.minui %27, %28 : vector<2xi8>
  return %2, %5, %8, %11, %14, %17, %20, %23, %26, %29 : vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>
}

// CHECK-LABEL: func.func @wide(
// CHECK-NEXT:    %c1329229263435516101133208556983549952_i130 = arith.constant 1329229263435516101133208556983549952 : i130
// CHECK-NEXT:    %c170141183460469231731687303715884105727_i130 = arith.constant 170141183460469231731687303715884105727 : i130
// CHECK-NEXT:    %c453709822561251284617832809909024281941_i130 = arith.constant 453709822561251284617832809909024281941 : i130
// CHECK-NEXT:    return %c1329229263435516101133208556983549952_i130, %c170141183460469231731687303715884105727_i130, %c453709822561251284617832809909024281941_i130 : i130, i130, i130
func.func @wide() -> (i130, i130, i130) {
  %0 = arith.constant 1267650600228229401496703205376 : i130
  %1 = arith.constant 1048577 : i130
  %2 = arith.muli %0, %1 : i130
  %3 = arith.constant -1 : i130
  %4 = arith.constant 3 : i130
  %5 = arith.shrui %3, %4 : i130
  %6 = arith.constant -1 : i130
  %7 = arith.constant 3 : i130
  %8 = arith.divui %6, %7 : i130
  return %2, %5, %8 : i130, i130, i130
}

// CHECK-LABEL: func.func @undefined_constants_stay(
// CHECK-NEXT:    %cst = arith.constant dense<[2, 0]> : vector<2xi8>
// CHECK-NEXT:    %cst_0 = arith.constant dense<4> : vector<2xi8>
// CHECK-NEXT:    %c8_i8 = arith.constant 8 : i8
// CHECK-NEXT:    %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT:    %c5_i8 = arith.constant 5 : i8
// CHECK-NEXT:    %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT:    %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT:    %0 = arith.divsi %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT:    %1 = arith.floordivsi %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT:    %2 = arith.remui %c5_i8, %c0_i8 : i8
// CHECK-NEXT:    %3 = arith.shli %c5_i8, %c8_i8 : i8
// CHECK-NEXT:    %4 = arith.shrui %c5_i8, %c8_i8 : i8
// CHECK-NEXT:    %5 = arith.divui %cst_0, %cst : vector<2xi8>
// CHECK-NEXT:    return %0, %1, %2, %3, %4, %5 : i8, i8, i8, i8, i8, vector<2xi8>
func.func @undefined_constants_stay() -> (i8, i8, i8, i8, i8, vector<2xi8>) {
  %0 = arith.constant -128 : i8
  %1 = arith.constant -1 : i8
  %2 = arith.divsi %0, %1 : i8
  %3 = arith.constant -128 : i8
  %4 = arith.constant -1 : i8
  %5 = arith.floordivsi %3, %4 : i8
  %6 = arith.constant 5 : i8
  %7 = arith.constant 0 : i8
  %8 = arith.remui %6, %7 : i8
  %9 = arith.constant 5 : i8
  %10 = arith.constant 8 : i8
  %11 = arith.shli %9, %10 : i8
  %12 = arith.constant 5 : i8
  %13 = arith.constant 8 : i8
  %14 = arith.shrui %12, %13 : i8
  %15 = arith.constant dense<[4, 4]> : vector<2xi8>
  %16 = arith.constant dense<[2, 0]> : vector<2xi8>
  %17 = arith.divui %15, %16 : vector<2xi8>
  return %2, %5, %8, %11, %14, %17 : i8, i8, i8, i8, i8, vector<2xi8>
}

// CHECK-LABEL: func.func @ceiling_of_the_least(
// CHECK-NEXT:    %c2_i8 = arith.constant 2 : i8
// CHECK-NEXT:    %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT:    %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT:    %0 = arith.ceildivsi %c-128_i8, %c2_i8 : i8
// CHECK-NEXT:    return %c0_i8, %0 : i8, i8
func.func @ceiling_of_the_least() -> (i8, i8) {
  %0 = arith.constant 0 : i8
  %1 = arith.constant -128 : i8
  %2 = arith.ceildivsi %0, %1 : i8
  %3 = arith.constant -128 : i8
  %4 = arith.constant 2 : i8
  %5 = arith.ceildivsi %3, %4 : i8
  return %2, %5 : i8, i8
}

// CHECK-LABEL: func.func @poison(
// CHECK-NEXT:    %0 = ub.poison : i8
// CHECK-NEXT:    %1 = ub.poison : i32
// CHECK-NEXT:    %2 = arith.shli %arg0, %0 : i8
// CHECK-NEXT:    return %0, %0, %0, %0, %0, %0, %1, %2 : i8, i8, i8, i8, i8, i8, i32, i8
func.func @poison(%x: i8) -> (i8, i8, i8, i8, i8, i8, i32, i8) {
  %0 = ub.poison : i8
  %1 = arith.addi %x, %0 : i8
  %2 = ub.poison : i8
  %3 = arith.divsi %2, %x : i8
  %4 = ub.poison : i8
  %5:2 = arith.mului_extended %x, %4 : i8
  %6 = ub.poison : i8
  %7:2 = arith.mulsi_extended %6, %x : i8
  %8 = ub.poison : i8
  %9 = arith.extui %8 : i8 to i32
  %10 = ub.poison : i8
  %11 = arith.shli %x, %10 : i8
  return %1, %3, %5#0, %5#1, %7#0, %7#1, %9, %11 : i8, i8, i8, i8, i8, i8, i32, i8
}

// LLVM 22: crashes.
// CHECK-LABEL: func.func @poison_with_carry(
// CHECK-NEXT:    %0 = ub.poison : i8
// CHECK-NEXT:    %1 = ub.poison : i1
// CHECK-NEXT:    return %0, %1 : i8, i1
func.func @poison_with_carry(%x: i8) -> (i8, i1) {
  %0 = ub.poison : i8
  %1:2 = arith.addui_extended %x, %0 : i8, i1
  return %1#0, %1#1 : i8, i1
}

// LLVM 22: builds an `extsi` to `index`, which is invalid.
// CHECK-LABEL: func.func @extended_index_times_one(
// CHECK-NEXT:    %c1 = arith.constant 1 : index
// CHECK-NEXT:    %low, %high = arith.mulsi_extended %arg0, %c1 : index
// CHECK-NEXT:    return %low, %high : index, index
func.func @extended_index_times_one(%x: index) -> (index, index) {
  %0 = arith.constant 1 : index
  %1:2 = arith.mulsi_extended %x, %0 : index
  return %1#0, %1#1 : index, index
}

// LLVM 22: builds a constant of this type.
// CHECK-LABEL: func.func @no_constant_of_dynamic_shape(
// CHECK-NEXT:    %0 = arith.xori %arg0, %arg0 : tensor<?xi8>
// CHECK-NEXT:    return %0 : tensor<?xi8>
func.func @no_constant_of_dynamic_shape(%x: tensor<?xi8>) -> tensor<?xi8> {
  %0 = arith.xori %x, %x : tensor<?xi8>
  return %0 : tensor<?xi8>
}
