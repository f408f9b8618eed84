// RUN: opt %s --canonicalize=test-convergence | FileCheck %s

// Comparisons and selects.

// CHECK-LABEL: func.func @with_itself(
// CHECK-NEXT:    %cst = arith.constant dense<true> : vector<2xi1>
// CHECK-NEXT:    %cst_0 = arith.constant dense<false> : vector<2xi1>
// CHECK-NEXT:    return %cst, %cst_0 : vector<2xi1>, vector<2xi1>
func.func @with_itself(%x: vector<2xi8>) -> (vector<2xi1>, vector<2xi1>) {
  %0 = arith.cmpi sle, %x, %x : vector<2xi8>
  %1 = arith.cmpi ult, %x, %x : vector<2xi8>
  return %0, %1 : vector<2xi1>, vector<2xi1>
}

// CHECK-LABEL: func.func @of_a_boolean(
// CHECK-NEXT:    %false = arith.constant false
// CHECK-NEXT:    %0 = arith.cmpi eq, %arg0, %false : i1
// CHECK-NEXT:    return %arg0, %arg0, %arg0, %arg0, %0 : i1, i1, i1, i1, i1
func.func @of_a_boolean(%x: i1) -> (i1, i1, i1, i1, i1) {
  %0 = arith.extsi %x : i1 to i8
  %1 = arith.constant 0 : i8
  %2 = arith.cmpi ne, %0, %1 : i8
  %3 = arith.extui %x : i1 to i8
  %4 = arith.constant 0 : i8
  %5 = arith.cmpi ne, %3, %4 : i8
  %6 = arith.constant 0 : i1
  %7 = arith.cmpi ne, %x, %6 : i1
  %8 = arith.constant 1 : i1
  %9 = arith.cmpi eq, %x, %8 : i1
  %10 = arith.constant 0 : i1
  %11 = arith.cmpi eq, %x, %10 : i1
  return %2, %5, %7, %9, %11 : i1, i1, i1, i1, i1
}

// CHECK-LABEL: func.func @constant_moves_right(
// CHECK-NEXT:    %c3_i8 = arith.constant 3 : i8
// CHECK-NEXT:    %0 = arith.cmpi sgt, %arg0, %c3_i8 : i8
// CHECK-NEXT:    %1 = arith.cmpi ule, %arg0, %c3_i8 : i8
// CHECK-NEXT:    %2 = arith.cmpi ne, %arg0, %c3_i8 : i8
// CHECK-NEXT:    return %0, %1, %2 : i1, i1, i1
func.func @constant_moves_right(%x: i8) -> (i1, i1, i1) {
  %0 = arith.constant 3 : i8
  %1 = arith.cmpi slt, %0, %x : i8
  %2 = arith.constant 3 : i8
  %3 = arith.cmpi uge, %2, %x : i8
  %4 = arith.constant 3 : i8
  %5 = arith.cmpi ne, %4, %x : i8
  return %1, %3, %5 : i1, i1, i1
}

// CHECK-LABEL: func.func @constants(
// CHECK-NEXT:    %cst = arith.constant dense<[true, false]> : vector<2xi1>
// CHECK-NEXT:    %cst_0 = arith.constant dense<[false, true]> : vector<2xi1>
// CHECK-NEXT:    return %cst, %cst_0 : vector<2xi1>, vector<2xi1>
func.func @constants() -> (vector<2xi1>, vector<2xi1>) {
  %0 = arith.constant dense<[-1, 5]> : vector<2xi8>
  %1 = arith.constant dense<2> : vector<2xi8>
  %2 = arith.cmpi slt, %0, %1 : vector<2xi8>
  %3 = arith.constant dense<[-1, 1]> : vector<2xi8>
  %4 = arith.constant dense<2> : vector<2xi8>
  %5 = arith.cmpi ult, %3, %4 : vector<2xi8>
  return %2, %5 : vector<2xi1>, vector<2xi1>
}

// CHECK-LABEL: func.func @of_extensions(
// CHECK-NEXT:    %0 = arith.cmpi eq, %arg0, %arg1 : i8
// CHECK-NEXT:    %1 = arith.cmpi ne, %arg0, %arg1 : i8
// CHECK-NEXT:    %2 = arith.extui %arg0 : i8 to i16
// CHECK-NEXT:    %3 = arith.extui %arg1 : i8 to i16
// CHECK-NEXT:    %4 = arith.cmpi slt, %2, %3 : i16
// CHECK-NEXT:    return %0, %1, %4 : i1, i1, i1
func.func @of_extensions(%x: i8, %y: i8) -> (i1, i1, i1) {
  %0 = arith.extsi %x : i8 to i16
  %1 = arith.extsi %y : i8 to i16
  %2 = arith.cmpi eq, %0, %1 : i16
  %3 = arith.extui %x : i8 to i16
  %4 = arith.extui %y : i8 to i16
  %5 = arith.cmpi ne, %3, %4 : i16
  %6 = arith.extui %x : i8 to i16
  %7 = arith.extui %y : i8 to i16
  %8 = arith.cmpi slt, %6, %7 : i16
  return %2, %5, %8 : i1, i1, i1
}

// CHECK-LABEL: func.func @negated(
// CHECK-NEXT:    %0 = arith.cmpi sge, %arg0, %arg1 : i8
// CHECK-NEXT:    %1 = arith.cmpi ne, %arg0, %arg1 : i8
// CHECK-NEXT:    %2 = arith.cmpi ult, %arg0, %arg1 : i8
// CHECK-NEXT:    return %0, %1, %2 : i1, i1, i1
func.func @negated(%x: i8, %y: i8) -> (i1, i1, i1) {
  %0 = arith.cmpi slt, %x, %y : i8
  %1 = arith.constant 1 : i1
  %2 = arith.xori %0, %1 : i1
  %3 = arith.cmpi eq, %x, %y : i8
  %4 = arith.constant 1 : i1
  %5 = arith.xori %3, %4 : i1
  %6 = arith.cmpi uge, %x, %y : i8
  %7 = arith.constant 1 : i1
  %8 = arith.xori %6, %7 : i1
  return %2, %5, %8 : i1, i1, i1
}

// CHECK-LABEL: func.func @floats(
// CHECK-NEXT:    %true = arith.constant true
// CHECK-NEXT:    %false = arith.constant false
// CHECK-NEXT:    %0 = arith.cmpf oeq, %arg0, %arg0 : f32
// CHECK-NEXT:    return %true, %false, %true, %0 : i1, i1, i1, i1
func.func @floats(%x: f32) -> (i1, i1, i1, i1) {
  %0 = arith.constant 1.0 : f32
  %1 = arith.constant 2.0 : f32
  %2 = arith.cmpf olt, %0, %1 : f32
  %3 = arith.constant 0x7FC00000 : f32
  %4 = arith.cmpf oeq, %x, %3 : f32
  %5 = arith.constant 0x7FC00000 : f32
  %6 = arith.cmpf ueq, %5, %x : f32
  %7 = arith.cmpf oeq, %x, %x : f32
  return %2, %4, %6, %7 : i1, i1, i1, i1
}

// CHECK-LABEL: func.func @converted_integer(
// CHECK-NEXT:    %c4_i8 = arith.constant 4 : i8
// CHECK-NEXT:    %c-3_i8 = arith.constant -3 : i8
// CHECK-NEXT:    %c3_i8 = arith.constant 3 : i8
// CHECK-NEXT:    %0 = arith.cmpi sle, %arg0, %c3_i8 : i8
// CHECK-NEXT:    %1 = arith.cmpi sge, %arg0, %c-3_i8 : i8
// CHECK-NEXT:    %2 = arith.cmpi ne, %arg0, %c4_i8 : i8
// CHECK-NEXT:    return %0, %1, %2 : i1, i1, i1
func.func @converted_integer(%x_i8: i8) -> (i1, i1, i1) {
  %0 = arith.sitofp %x_i8 : i8 to f32
  %1 = arith.constant 3.5 : f32
  %2 = arith.cmpf olt, %0, %1 : f32
  %3 = arith.sitofp %x_i8 : i8 to f32
  %4 = arith.constant -3.5 : f32
  %5 = arith.cmpf oge, %3, %4 : f32
  %6 = arith.uitofp %x_i8 : i8 to f32
  %7 = arith.constant 4.0 : f32
  %8 = arith.cmpf une, %6, %7 : f32
  return %2, %5, %8 : i1, i1, i1
}

// CHECK-LABEL: func.func @converted_integer_is_decided(
// CHECK-NEXT:    %false = arith.constant false
// CHECK-NEXT:    %true = arith.constant true
// CHECK-NEXT:    return %false, %true : i1, i1
func.func @converted_integer_is_decided(%x_i8: i8) -> (i1, i1) {
  %0 = arith.sitofp %x_i8 : i8 to f32
  %1 = arith.constant 3.5 : f32
  %2 = arith.cmpf oeq, %0, %1 : f32
  %3 = arith.uitofp %x_i8 : i8 to f32
  %4 = arith.constant 256.0 : f32
  %5 = arith.cmpf olt, %3, %4 : f32
  return %2, %5 : i1, i1
}

// CHECK-LABEL: func.func @converted_integer_may_round(
// CHECK-NEXT:    %cst = arith.constant 1.000000e+08 : f32
// CHECK-NEXT:    %0 = arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT:    %1 = arith.cmpf olt, %0, %cst : f32
// CHECK-NEXT:    return %1 : i1
func.func @converted_integer_may_round(%x_i32: i32) -> i1 {
  %0 = arith.sitofp %x_i32 : i32 to f32
  %1 = arith.constant 100000000.0 : f32
  %2 = arith.cmpf olt, %0, %1 : f32
  return %2 : i1
}

// LLVM 22: crashes.
// CHECK-LABEL: func.func @converted_integer_always(
// CHECK-NEXT:    %true = arith.constant true
// CHECK-NEXT:    return %true : i1
func.func @converted_integer_always(%x_i8: i8) -> i1 {
  %0 = arith.uitofp %x_i8 : i8 to f32
  %1 = arith.constant 3.5 : f32
  %2 = arith.cmpf true, %0, %1 : f32
  return %2 : i1
}

// CHECK-LABEL: func.func @select_is_decided(
// CHECK-NEXT:    return %arg1, %arg1, %arg2, %arg2, %arg1 : i8, i8, i8, i8, i8
func.func @select_is_decided(%p: i1, %x: i8, %y: i8) -> (i8, i8, i8, i8, i8) {
  %0 = arith.select %p, %x, %x : i8
  %1 = arith.constant 1 : i1
  %2 = arith.select %1, %x, %y : i8
  %3 = arith.constant 0 : i1
  %4 = arith.select %3, %x, %y : i8
  %5 = ub.poison : i8
  %6 = arith.select %p, %5, %y : i8
  %7 = ub.poison : i8
  %8 = arith.select %p, %x, %7 : i8
  return %0, %2, %4, %6, %8 : i8, i8, i8, i8, i8
}

// CHECK-LABEL: func.func @select_of_compared(
// CHECK-NEXT:    return %arg1, %arg0, %arg0, %arg1 : i8, i8, i8, i8
func.func @select_of_compared(%x: i8, %y: i8) -> (i8, i8, i8, i8) {
  %0 = arith.cmpi eq, %x, %y : i8
  %1 = arith.select %0, %x, %y : i8
  %2 = arith.cmpi eq, %x, %y : i8
  %3 = arith.select %2, %y, %x : i8
  %4 = arith.cmpi ne, %x, %y : i8
  %5 = arith.select %4, %x, %y : i8
  %6 = arith.cmpi ne, %x, %y : i8
  %7 = arith.select %6, %y, %x : i8
  return %1, %3, %5, %7 : i8, i8, i8, i8
}

// CHECK-LABEL: func.func @select_of_elements(
// CHECK-NEXT:    %cst = arith.constant dense<[1, 4]> : vector<2xi8>
// CHECK-NEXT:    return %cst : vector<2xi8>
func.func @select_of_elements() -> vector<2xi8> {
  %0 = arith.constant dense<[1, 0]> : vector<2xi1>
  %1 = arith.constant dense<[1, 2]> : vector<2xi8>
  %2 = arith.constant dense<[3, 4]> : vector<2xi8>
  %3 = arith.select %0, %1, %2 : vector<2xi1>, vector<2xi8>
  return %3 : vector<2xi8>
}

// CHECK-LABEL: func.func @select_twice(
// CHECK-NEXT:    %0 = arith.select %arg0, %arg1, %arg3 : i8
// CHECK-NEXT:    %1 = arith.select %arg0, %arg1, %arg3 : i8
// CHECK-NEXT:    %2 = arith.select %arg0, %arg2, %arg1 : i8
// CHECK-NEXT:    return %0, %1, %2 : i8, i8, i8
func.func @select_twice(%p: i1, %x: i8, %y: i8, %z: i8) -> (i8, i8, i8) {
  %0 = arith.select %p, %y, %z : i8
  %1 = arith.select %p, %x, %0 : i8
  %2 = arith.select %p, %x, %y : i8
  %3 = arith.select %p, %2, %z : i8
  %4 = arith.constant 1 : i1
  %5 = arith.xori %p, %4 : i1
  %6 = arith.select %5, %x, %y : i8
  return %1, %3, %6 : i8, i8, i8
}

// CHECK-LABEL: func.func @select_of_booleans(
// CHECK-NEXT:    %true = arith.constant true
// CHECK-NEXT:    %0 = arith.xori %arg0, %true : i1
// CHECK-NEXT:    return %arg0, %0 : i1, i1
func.func @select_of_booleans(%p: i1) -> (i1, i1) {
  %0 = arith.constant 1 : i1
  %1 = arith.constant 0 : i1
  %2 = arith.select %p, %0, %1 : i1
  %3 = arith.constant 0 : i1
  %4 = arith.constant 1 : i1
  %5 = arith.select %p, %3, %4 : i1
  return %2, %5 : i1, i1
}

// CHECK-LABEL: func.func @select_of_zero_and_one(
// CHECK-NEXT:    %true = arith.constant true
// CHECK-NEXT:    %c0 = arith.constant 0 : index
// CHECK-NEXT:    %c1 = arith.constant 1 : index
// CHECK-NEXT:    %0 = arith.extui %arg0 : i1 to i8
// CHECK-NEXT:    %1 = arith.xori %arg0, %true : i1
// CHECK-NEXT:    %2 = arith.extui %1 : i1 to i8
// CHECK-NEXT:    %3 = arith.select %arg0, %c1, %c0 : index
// CHECK-NEXT:    return %0, %2, %3 : i8, i8, index
func.func @select_of_zero_and_one(%p: i1) -> (i8, i8, index) {
  %0 = arith.constant 1 : i8
  %1 = arith.constant 0 : i8
  %2 = arith.select %p, %0, %1 : i8
  %3 = arith.constant 0 : i8
  %4 = arith.constant 1 : i8
  %5 = arith.select %p, %3, %4 : i8
  %6 = arith.constant 1 : index
  %7 = arith.constant 0 : index
  %8 = arith.select %p, %6, %7 : index
  return %2, %5, %8 : i8, i8, index
}
