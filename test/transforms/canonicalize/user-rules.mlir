// Each form of the rule language, in a user's table.
// RUN: opt %s --dialect-file=%S/Inputs/user.ops --canonicalize | FileCheck %s
// RUN: opt %s --dialect-file=%S/Inputs/user.ops --canonicalize=disable-patterns=Reassociate | FileCheck %s --check-prefix=OFF
// RUN: opt %s --dialect-file=%S/Inputs/user.ops --canonicalize=enable-patterns=Other | FileCheck %s --check-prefix=OFF

// CHECK-LABEL: @same_op(
// CHECK-NEXT: %[[ONCE:.*]] = d.round up %arg0
// CHECK-NEXT: return %arg0, %[[ONCE]]
func.func @same_op(%x: f32) -> (f32, f32) {
  %0 = d.neg %x : f32
  %1 = d.neg %0 : f32
  %2 = d.round up %x : f32
  %3 = d.round even %2 : f32
  return %1, %3 : f32, f32
}

// An integer literal matches no float, and `as` gives the constant that is there.
// CHECK-LABEL: @literals(
// CHECK-DAG: %[[ZEROS:.*]] = arith.constant dense<0> : vector<2xi8>
// CHECK: %[[KEPT:.*]] = d.mul %arg0
// CHECK-NEXT: return %arg0, %[[KEPT]], %[[ZEROS]]
func.func @literals(%x: f32, %v: vector<2xi8>) -> (f32, f32, vector<2xi8>) {
  %one = arith.constant 1.0 : f32
  %zero = arith.constant 0.0 : f32
  %zeros = arith.constant dense<0> : vector<2xi8>
  %0 = d.mul %one, %x : f32
  %1 = d.mul %x, %zero : f32
  %2 = d.mul %v, %zeros : vector<2xi8>
  return %0, %1, %2 : f32, f32, vector<2xi8>
}

// CHECK-LABEL: @constants(
// CHECK-DAG: arith.constant dense<[-128, 3]> : vector<2xi8>
// CHECK-DAG: arith.constant 3.000000e+00 : f16
// CHECK-DAG: arith.constant 255 : i256
// CHECK-NOT: d.
func.func @constants() -> (vector<2xi8>, f16, i256) {
  %list = arith.constant dense<[127, 2]> : vector<2xi8>
  %ones = arith.constant dense<1> : vector<2xi8>
  %half = arith.constant 1.5 : f16
  %all = arith.constant -1 : i8
  %0 = d.add %list, %ones : vector<2xi8>
  %1 = d.add %half, %half : f16
  %2 = d.widen %all : i8 to i256
  return %0, %1, %2 : vector<2xi8>, f16, i256
}

// No constant has a shape that is not known, so that fold does not apply.
// CHECK-LABEL: @several_results(
// CHECK-NEXT: %[[ZERO:.*]] = arith.constant 0 : i8
// CHECK-NEXT: %[[OPEN:.*]]:2 = d.both %arg2, %arg2
// CHECK-NEXT: %[[SWAPPED:.*]]:2 = d.both %arg1, %arg0
// CHECK-NEXT: return %arg0, %[[ZERO]], %[[OPEN]]#1, %[[SWAPPED]]#0
func.func @several_results(%x: i8, %y: i8, %t: tensor<?xi8>) -> (i8, i8, tensor<?xi8>, i8) {
  %0:2 = d.both %x, %x : i8
  %1:2 = d.both %t, %t : tensor<?xi8>
  %2:2 = d.both %x, %y : i8
  %3 = d.neg %2#1 : i8
  return %0#0, %0#1, %1#1, %3 : i8, i8, tensor<?xi8>, i8
}

// CHECK-LABEL: @properties(
// CHECK: d.add %arg0, %c6_i8 signed : i8
// CHECK-NEXT: %[[SHARED:.*]] = d.add %arg0, %c3_i8 : i8
// CHECK-NEXT: d.add %[[SHARED]], %c3_i8 : i8
// CHECK-NEXT: %[[ROUNDED:.*]] = d.round down %arg0
// CHECK-NEXT: d.neg %[[ROUNDED]]
// OFF-LABEL: @properties(
// OFF-NOT: %c6_i8
func.func @properties(%x: i8) -> (i8, i8, i8, i8) {
  %three = arith.constant 3 : i8
  %0 = d.add %x, %three signed, unsigned : i8
  %1 = d.add %0, %three signed : i8
  %2 = d.add %x, %three : i8
  %3 = d.add %2, %three : i8
  %4 = d.neg %x : i8
  %5 = d.round up %4 : i8
  return %1, %2, %3, %5 : i8, i8, i8, i8
}

// CHECK-LABEL: @other_dialects_and_groups(
// CHECK: %[[CHOSEN:.*]] = arith.select %arg0, %arg1, %c0_i8
// CHECK-NEXT: %[[SUM:.*]] = arith.addi %[[CHOSEN]], %arg1
// CHECK-NEXT: d.drop %arg0, %[[SUM]] : i1, i8
func.func @other_dialects_and_groups(%c: i1, %x: i8) {
  %0 = d.widen %c : i1 to i8
  %1 = d.mul %0, %x : i8
  %2 = d.neg %x : i8
  %3 = arith.subi %1, %2 : i8
  %4 = d.pack %c, %3 : i1, i8
  d.sink %4, %x : i8
  return
}
