// RUN: opt %s | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

// CHECK-LABEL: func.func @forms(%arg0: f32, %arg1: vector<2xf64>, %arg2: i32) {
// CHECK-NEXT:    %0 = math.sqrt %arg1 fastmath<afn> : vector<2xf64>
// CHECK-NEXT:    %1 = math.atan2 %arg0, %arg0 : f32
// CHECK-NEXT:    %2 = math.fma %arg0, %arg0, %arg0 fastmath<contract> : f32
// CHECK-NEXT:    %3 = math.clampf %arg0 to [%arg0, %arg0] : f32
// CHECK-NEXT:    %sin, %cos = math.sincos %arg0 : f32
// CHECK-NEXT:    %4 = math.fpowi %arg0, %arg2 : f32, i32
// CHECK-NEXT:    %5 = math.isnan %arg1 : vector<2xf64>
// CHECK-NEXT:    %6 = math.ctpop %arg2 : i32
// CHECK-NEXT:    %7 = math.ipowi %arg2, %arg2 : i32
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @forms(%f: f32, %v: vector<2xf64>, %i: i32) {
  %0 = math.sqrt %v fastmath<afn> : vector<2xf64>
  %1 = math.atan2 %f, %f : f32
  %2 = math.fma %f, %f, %f fastmath<contract> : f32
  %3 = math.clampf %f to [%f, %f] : f32
  %4:2 = math.sincos %f : f32
  %5 = math.fpowi %f, %i : f32, i32
  %6 = math.isnan %v : vector<2xf64>
  %7 = math.ctpop %i : i32
  %8 = math.ipowi %i, %i : i32
  return
}
