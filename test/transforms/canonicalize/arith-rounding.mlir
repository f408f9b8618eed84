// Rounding modes, `nneg` and `flush_denormals`.
// LLVM 22: parse error.
// RUN: opt %s --canonicalize --cse | FileCheck %s

// CHECK-LABEL: @constants
// CHECK-DAG: %[[BELOW:.*]] = arith.constant 0.99999994 : f32
// CHECK-DAG: %[[THIRD:.*]] = arith.constant 0.333333313 : f32
// CHECK-DAG: %[[ZERO:.*]] = arith.constant -0.000000e+00 : f32
// CHECK-DAG: %[[MOST:.*]] = arith.constant dense<6.550400e+04> : vector<2xf16>
// CHECK-DAG: %[[AWAY:.*]] = arith.constant 2.580000e+02 : bf16
// CHECK: return %[[BELOW]], %[[THIRD]], %[[ZERO]], %[[MOST]], %[[AWAY]]
func.func @constants() -> (f32, f32, f32, vector<2xf16>, bf16) {
  %one = arith.constant 1.0 : f32
  %three = arith.constant 3.0 : f32
  %tiny = arith.constant 1.0e-10 : f32
  %large = arith.constant dense<1000.0> : vector<2xf16>
  %even = arith.constant 256.0 : bf16
  %half_step = arith.constant 1.0 : bf16
  %0 = arith.subf %one, %tiny downward : f32
  %1 = arith.divf %one, %three toward_zero : f32
  %2 = arith.subf %one, %one downward : f32
  %3 = arith.mulf %large, %large toward_zero : vector<2xf16>
  %4 = arith.addf %even, %half_step to_nearest_away : bf16
  return %0, %1, %2, %3, %4 : f32, f32, f32, vector<2xf16>, bf16
}

// Downward, 0.0 - 0.0 is -0.0. A product with one is exact in any mode.
// CHECK-LABEL: @identities
// CHECK: %[[SUM:.*]] = arith.addf %arg0, %{{.*}} downward : f32
// CHECK: %[[DIFFERENCE:.*]] = arith.subf %arg0, %{{.*}} downward : f32
// CHECK: %[[PRODUCT:.*]] = arith.mulf %arg0, %arg0 upward : f32
// CHECK: return %[[SUM]], %[[DIFFERENCE]], %arg0, %[[PRODUCT]]
func.func @identities(%x: f32) -> (f32, f32, f32, f32) {
  %zero = arith.constant 0.0 : f32
  %minus_zero = arith.constant -0.0 : f32
  %one = arith.constant 1.0 : f32
  %negated = arith.negf %x : f32
  %0 = arith.addf %x, %minus_zero downward : f32
  %1 = arith.subf %x, %zero downward : f32
  %2 = arith.mulf %x, %one downward : f32
  %3 = arith.mulf %negated, %negated upward : f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}

// CHECK-LABEL: @modes_differ
// CHECK: return %0, %1, %2, %0
func.func @modes_differ(%x: f32) -> (f32, f32, f32, f32) {
  %0 = math.fma %x, %x, %x upward : f32
  %1 = math.fma %x, %x, %x downward : f32
  %2 = math.fma %x, %x, %x : f32
  %3 = math.fma %x, %x, %x upward : f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}

// CHECK-LABEL: @sum_after_contraction
// CHECK: arith.addf %{{.*}} upward
#lane = affine_map<(i) -> (i)>
func.func @sum_after_contraction(%v: vector<4xf32>, %x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %dot = vector.contract {indexing_maps = [#lane, #lane, affine_map<(i) -> ()>], iterator_types = ["reduction"]}
    %v, %v, %zero : vector<4xf32>, vector<4xf32> into f32
  %sum = arith.addf %dot, %x upward : f32
  return %sum : f32
}

// Only the inner cast says something of the operand.
// CHECK-LABEL: @chains
// CHECK-NEXT: arith.extui %arg0 : i8 to i32
// CHECK-NEXT: arith.extui %arg0 {nonNeg} : i8 to i64
// CHECK-NEXT: arith.index_castui %arg0 : i8 to index
func.func @chains(%x: i8) -> (i32, i64, index) {
  %any = arith.extui %x : i8 to i16
  %natural = arith.extui %x nneg : i8 to i16
  %0 = arith.extui %any nneg : i16 to i32
  %1 = arith.extui %natural : i16 to i64
  %2 = arith.index_castui %any nneg : i16 to index
  return %0, %1, %2 : i32, i64, index
}

// A type without a negative zero loses the sign.
// CHECK-LABEL: @flushed
// CHECK-DAG: arith.constant dense<[-0.000000e+00, 1.17549435E-38, 0x7F800000]> : vector<3xf32>
// CHECK-DAG: arith.constant 0.000000e+00 : f8E4M3FNUZ
// CHECK:      arith.flush_denormals %arg0
// CHECK-NEXT: return
func.func @flushed(%x: f32) -> (vector<3xf32>, f8E4M3FNUZ, f32) {
  %edges = arith.constant dense<[0x807FFFFF, 0x00800000, 0x7F800000]> : vector<3xf32>
  %tiny = arith.constant 0x81 : f8E4M3FNUZ
  %0 = arith.flush_denormals %edges : vector<3xf32>
  %1 = arith.flush_denormals %tiny : f8E4M3FNUZ
  %once = arith.flush_denormals %x : f32
  %2 = arith.flush_denormals %once : f32
  return %0, %1, %2 : vector<3xf32>, f8E4M3FNUZ, f32
}
