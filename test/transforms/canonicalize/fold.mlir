// RUN: opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// Each integer op on constants, with wrapping.
// CHECK-LABEL: func.func @integers() {
// CHECK-NEXT:    %c-93_i8 = arith.constant -93 : i8
// CHECK-NEXT:    %c-107_i8 = arith.constant -107 : i8
// CHECK-NEXT:    %c68_i8 = arith.constant 68 : i8
// CHECK-NEXT:    %c4_i8 = arith.constant 4 : i8
// CHECK-NEXT:    %c-97_i8 = arith.constant -97 : i8
// CHECK-NEXT:    %c-101_i8 = arith.constant -101 : i8
// CHECK-NEXT:    %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT:    %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT:    %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT:    %c-14_i8 = arith.constant -14 : i8
// CHECK-NEXT:    %c22_i8 = arith.constant 22 : i8
// CHECK-NEXT:    %c23_i8 = arith.constant 23 : i8
// CHECK-NEXT:    %c-15_i8 = arith.constant -15 : i8
// CHECK-NEXT:    %c-2_i8 = arith.constant -2 : i8
// CHECK-NEXT:    %c2_i8 = arith.constant 2 : i8
// CHECK-NEXT:    %c7_i8 = arith.constant 7 : i8
// CHECK-NEXT:    %c-100_i8 = arith.constant -100 : i8
// CHECK-NEXT:    "demo.use"(%c-93_i8, %c-107_i8, %c68_i8, %c4_i8, %c-97_i8, %c-101_i8, %c0_i8, %c-1_i8, %c1_i8, %c-14_i8, %c22_i8, %c-14_i8, %c23_i8, %c-15_i8, %c-2_i8, %c2_i8, %c7_i8, %c-100_i8, %c-100_i8, %c7_i8) : (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @integers() {
  %a = arith.constant -100 : i8
  %b = arith.constant 7 : i8
  %0 = arith.addi %a, %b : i8
  %1 = arith.subi %a, %b : i8
  %2 = arith.muli %a, %b : i8
  %3 = arith.andi %a, %b : i8
  %4 = arith.ori %a, %b : i8
  %5 = arith.xori %a, %b : i8
  %6 = arith.shli %a, %b : i8
  %7 = arith.shrsi %a, %b : i8
  %8 = arith.shrui %a, %b : i8
  %9 = arith.divsi %a, %b : i8
  %10 = arith.divui %a, %b : i8
  %11 = arith.ceildivsi %a, %b : i8
  %12 = arith.ceildivui %a, %b : i8
  %13 = arith.floordivsi %a, %b : i8
  %14 = arith.remsi %a, %b : i8
  %15 = arith.remui %a, %b : i8
  %16 = arith.maxsi %a, %b : i8
  %17 = arith.maxui %a, %b : i8
  %18 = arith.minsi %a, %b : i8
  %19 = arith.minui %a, %b : i8
  "demo.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19) : (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) -> ()
  return
}

// What is undefined does not fold.
// CHECK-LABEL: func.func @undefined() {
// CHECK-NEXT:    %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT:    %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT:    %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT:    %c8_i8 = arith.constant 8 : i8
// CHECK-NEXT:    %0 = arith.divsi %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT:    %1 = arith.remui %c-1_i8, %c0_i8 : i8
// CHECK-NEXT:    %2 = arith.shli %c-1_i8, %c8_i8 : i8
// CHECK-NEXT:    "demo.use"(%0, %1, %2) : (i8, i8, i8) -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @undefined() {
  %least = arith.constant -128 : i8
  %ones = arith.constant -1 : i8
  %zero = arith.constant 0 : i8
  %eight = arith.constant 8 : i8
  %0 = arith.divsi %least, %ones : i8
  %1 = arith.remui %ones, %zero : i8
  %2 = arith.shli %ones, %eight : i8
  "demo.use"(%0, %1, %2) : (i8, i8, i8) -> ()
  return
}

// Identities; a constant moves to the right of a commutative op.
// CHECK-LABEL: func.func @identities(%arg0: i8) {
// CHECK-NEXT:    %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT:    %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT:    %c2_i8 = arith.constant 2 : i8
// CHECK-NEXT:    %0 = arith.muli %arg0, %c2_i8 : i8
// CHECK-NEXT:    "demo.use"(%arg0, %c0_i8, %arg0, %c0_i8, %arg0, %c-1_i8, %c0_i8, %arg0, %c0_i8, %arg0, %c-1_i8, %arg0, %arg0, %0) : (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @identities(%x: i8) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %ones = arith.constant -1 : i8
  %two = arith.constant 2 : i8
  %0 = arith.addi %zero, %x : i8
  %1 = arith.subi %x, %x : i8
  %2 = arith.muli %x, %one : i8
  %3 = arith.muli %x, %zero : i8
  %4 = arith.andi %x, %ones : i8
  %5 = arith.ori %x, %ones : i8
  %6 = arith.xori %x, %x : i8
  %7 = arith.divsi %x, %one : i8
  %8 = arith.remui %x, %one : i8
  %9 = arith.shli %x, %zero : i8
  %10 = arith.maxui %x, %ones : i8
  %11 = arith.minui %x, %ones : i8
  %12 = arith.andi %x, %x : i8
  %13 = arith.muli %two, %x : i8
  "demo.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13) : (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) -> ()
  return
}

// Adding +0.0 is no identity, since it changes -0.0.
// CHECK-LABEL: func.func @floats(%arg0: f32) {
// CHECK-NEXT:    %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %cst_0 = arith.constant 3.100000e+00 : f32
// CHECK-NEXT:    %cst_1 = arith.constant -2.900000e+00 : f32
// CHECK-NEXT:    %cst_2 = arith.constant 3.000000e-01 : f32
// CHECK-NEXT:    %cst_3 = arith.constant 0.0333333351 : f32
// CHECK-NEXT:    %cst_4 = arith.constant 0.0999999567 : f32
// CHECK-NEXT:    %cst_5 = arith.constant 3.000000e+00 : f32
// CHECK-NEXT:    %cst_6 = arith.constant -1.000000e-01 : f32
// CHECK-NEXT:    %0 = arith.addf %arg0, %cst : f32
// CHECK-NEXT:    "demo.use"(%cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5, %cst_6, %0, %arg0, %arg0) : (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @floats(%x: f32) {
  %a = arith.constant 0.1 : f32
  %b = arith.constant 3.0 : f32
  %zero = arith.constant 0.0 : f32
  %one = arith.constant 1.0 : f32
  %0 = arith.addf %a, %b : f32
  %1 = arith.subf %a, %b : f32
  %2 = arith.mulf %a, %b : f32
  %3 = arith.divf %a, %b : f32
  %4 = arith.remf %b, %a : f32
  %5 = arith.maximumf %a, %b : f32
  %6 = arith.negf %a : f32
  %7 = arith.addf %x, %zero : f32
  %8 = arith.subf %x, %zero : f32
  %9 = arith.mulf %one, %x : f32
  "demo.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9) : (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> ()
  return
}

// Comparisons and selects.
// CHECK-LABEL: func.func @choices(%arg0: i8, %arg1: i8, %arg2: i1) {
// CHECK-NEXT:    %true = arith.constant true
// CHECK-NEXT:    %false = arith.constant false
// CHECK-NEXT:    "demo.use"(%true, %false, %true, %false, %arg1, %arg0) : (i1, i1, i1, i1, i8, i8) -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @choices(%x: i8, %y: i8, %c: i1) {
  %a = arith.constant -1 : i8
  %b = arith.constant 1 : i8
  %f = arith.constant 2.0 : f64
  %g = arith.constant 3.0 : f64
  %0 = arith.cmpi slt, %a, %b : i8
  %1 = arith.cmpi ult, %a, %b : i8
  %2 = arith.cmpi sge, %x, %x : i8
  %3 = arith.cmpf ogt, %f, %g : f64
  %4 = arith.select %1, %x, %y : i8
  %5 = arith.select %c, %x, %x : i8
  "demo.use"(%0, %1, %2, %3, %4, %5) : (i1, i1, i1, i1, i8, i8) -> ()
  return
}

// Casts fold unless they would overflow or round a float.
// CHECK-LABEL: func.func @casts() {
// CHECK-NEXT:    %cst = arith.constant -3.005000e+02 : f32
// CHECK-NEXT:    %cst_0 = arith.constant 1.000000e-01 : f64
// CHECK-NEXT:    %cst_1 = arith.constant -3.005000e+02 : f64
// CHECK-NEXT:    %c-300_i32 = arith.constant -300 : i32
// CHECK-NEXT:    %c65236_i32 = arith.constant 65236 : i32
// CHECK-NEXT:    %c-44_i8 = arith.constant -44 : i8
// CHECK-NEXT:    %c-300 = arith.constant -300 : index
// CHECK-NEXT:    %cst_2 = arith.constant -3.000000e+02 : f32
// CHECK-NEXT:    %cst_3 = arith.constant 0xFED4 : f16
// CHECK-NEXT:    %c-300_i64 = arith.constant -300 : i64
// CHECK-NEXT:    %0 = arith.fptosi %cst_1 : f64 to i8
// CHECK-NEXT:    %1 = arith.truncf %cst_0 : f64 to f32
// CHECK-NEXT:    "demo.use"(%c-300_i32, %c65236_i32, %c-44_i8, %c-300, %cst_2, %cst_3, %c-300_i64, %0, %cst, %1) : (i32, i32, i8, index, f32, f16, i64, i8, f32, f32) -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @casts() {
  %i = arith.constant -300 : i16
  %f = arith.constant 0.1 : f64
  %g = arith.constant -300.5 : f64
  %0 = arith.extsi %i : i16 to i32
  %1 = arith.extui %i : i16 to i32
  %2 = arith.trunci %i : i16 to i8
  %3 = arith.index_cast %i : i16 to index
  %4 = arith.sitofp %i : i16 to f32
  %5 = arith.bitcast %i : i16 to f16
  %6 = arith.fptosi %g : f64 to i64
  %7 = arith.fptosi %g : f64 to i8
  %8 = arith.truncf %g : f64 to f32
  %9 = arith.truncf %f : f64 to f32
  "demo.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9) : (i32, i32, i8, index, f32, f16, i64, i8, f32, f32) -> ()
  return
}

// Splats fold as scalars do.
// CHECK-LABEL: func.func @splats() {
// CHECK-NEXT:    %cst = arith.constant dense<9> : vector<4xi8>
// CHECK-NEXT:    "demo.use"(%cst) : (vector<4xi8>) -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @splats() {
  %a = arith.constant dense<3> : vector<4xi8>
  %0 = arith.muli %a, %a : vector<4xi8>
  "demo.use"(%0) : (vector<4xi8>) -> ()
  return
}

// An index op folds only if 32 and 64 bits agree.
// CHECK-LABEL: func.func @indices(%arg0: index) {
// CHECK-NEXT:    %true = index.bool.constant true
// CHECK-NEXT:    %idx0 = index.constant 0
// CHECK-NEXT:    %idx3 = index.constant 3
// CHECK-NEXT:    %idx4294967296 = index.constant 4294967296
// CHECK-NEXT:    %idx9 = index.constant 9
// CHECK-NEXT:    %0 = index.divu %idx4294967296, %idx3
// CHECK-NEXT:    %1 = index.cmp eq(%idx4294967296, %idx0)
// CHECK-NEXT:    "demo.use"(%idx9, %0, %arg0, %true, %1) : (index, index, index, i1, i1) -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @indices(%x: index) {
  %zero = index.constant 0
  %three = index.constant 3
  %wide = index.constant 4294967296
  %0 = index.mul %three, %three
  %1 = index.divu %wide, %three
  %2 = index.add %x, %zero
  %3 = index.cmp slt(%zero, %three)
  %4 = index.cmp eq(%wide, %zero)
  "demo.use"(%0, %1, %2, %3, %4) : (index, index, index, i1, i1) -> ()
  return
}
