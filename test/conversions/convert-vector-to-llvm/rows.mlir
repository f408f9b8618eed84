// Ops on several dimensions become ops on rows.
// RUN: opt %s --split-input-file --convert-vector-to-llvm | FileCheck %s

// A row that is repeated is computed once.
// CHECK-LABEL: func.func @stretch(
// CHECK:         %[[ROW:.*]] = llvm.shufflevector %{{.*}} [0, 0, 0]
// CHECK-NEXT:    %[[ONE:.*]] = llvm.insertvalue %[[ROW]], %{{.*}}[0]
// CHECK-NEXT:    llvm.insertvalue %[[ROW]], %[[ONE]][1]
func.func @stretch(%v: vector<1x1xf32>) -> vector<2x3xf32> {
  %wide = vector.broadcast %v : vector<1x1xf32> to vector<2x3xf32>
  return %wide : vector<2x3xf32>
}

// CHECK-LABEL: func.func @each_row(
// CHECK-COUNT-2: llvm.intr.fmuladd({{.*}}) -> vector<2xf32>
// CHECK-COUNT-2: llvm.bitcast %{{.*}} : vector<2xf32> to vector<4xi16>
// CHECK-COUNT-2: llvm.shufflevector %{{.*}} [0, 4, 1, 5, 2, 6, 3, 7]
// CHECK-COUNT-2: llvm.shufflevector %{{.*}} [1, 3, 5, 7]
// CHECK-NOT:     vector.
func.func @each_row(%v: vector<2x2xf32>) -> vector<2x4xi16> {
  %sum = vector.fma %v, %v, %v : vector<2x2xf32>
  %bits = vector.bitcast %sum : vector<2x2xf32> to vector<2x4xi16>
  %both = vector.interleave %bits, %bits : vector<2x4xi16> -> vector<2x8xi16>
  %even, %odd = vector.deinterleave %both : vector<2x8xi16> -> vector<2x4xi16>
  return %odd : vector<2x4xi16>
}

// Only the elements that are used are taken out.
// CHECK-LABEL: func.func @elements(
// CHECK:         %[[ROW:.*]] = llvm.extractvalue %{{.*}}[1]
// CHECK-NEXT:    %[[LANE:.*]] = llvm.mlir.constant(0 : i64)
// CHECK-NEXT:    %[[X:.*]] = llvm.extractelement %[[ROW]][%[[LANE]] : i64]
// CHECK-NOT:     llvm.extractelement
// CHECK-COUNT-2: llvm.insertelement %[[X]], %{{.*}} : vector<1xf32>
func.func @elements(%v: vector<2x2xf32>) -> vector<2x1xf32> {
  %e:4 = vector.to_elements %v : vector<2x2xf32>
  %new = vector.from_elements %e#2, %e#2 : vector<2x1xf32>
  return %new : vector<2x1xf32>
}

// Rows of 4 and of 6 both hold whole pairs.
// CHECK-LABEL: func.func @pairs(
// CHECK-NOT:     llvm.extractelement
// CHECK:         llvm.shufflevector %{{.*}} [0, 1] : vector<4xf32>
// CHECK:         llvm.shufflevector %{{.*}} [0, 1, 8, 9, 10, 11] : vector<6xf32>
// CHECK:         llvm.shufflevector %{{.*}} [2, 3] : vector<4xf32>
// CHECK:         llvm.shufflevector %{{.*}} [6, 7, 0, 1, 10, 11] : vector<6xf32>
// CHECK-NOT:     llvm.extractelement
func.func @pairs(%v: vector<3x4xf32>) -> vector<2x6xf32> {
  %cast = vector.shape_cast %v : vector<3x4xf32> to vector<2x6xf32>
  return %cast : vector<2x6xf32>
}

// CHECK-LABEL: func.func @slices(
// CHECK:         %[[ROW:.*]] = llvm.extractvalue %{{.*}}[1]
// CHECK-NEXT:    %[[PART:.*]] = llvm.shufflevector %[[ROW]], %[[ROW]] [2, 3]
// CHECK:         %[[PADDED:.*]] = llvm.shufflevector %[[PART]], %[[PART]] [0, 1, 0, 0]
// CHECK-NEXT:    llvm.shufflevector %[[PADDED]], %{{.*}} [4, 0, 1, 7]
func.func @slices(%v: vector<2x4xf32>) -> vector<2x4xf32> {
  %part = vector.extract_strided_slice %v {offsets = [1, 2], sizes = [1, 2], strides = [1, 1]} : vector<2x4xf32> to vector<1x2xf32>
  %new = vector.insert_strided_slice %part, %v {offsets = [0, 1], strides = [1, 1]} : vector<1x2xf32> into vector<2x4xf32>
  return %new : vector<2x4xf32>
}

// Dimensions that do not move stay together.
// CHECK-LABEL: func.func @transpose_rows(
// CHECK:         %[[ROW:.*]] = llvm.extractvalue %{{.*}}[0, 1]
// CHECK-NEXT:    llvm.insertvalue %[[ROW]], %{{.*}}[1, 0]
func.func @transpose_rows(%v: vector<2x2x8xf32>) -> vector<2x2x8xf32> {
  %t = vector.transpose %v, [1, 0, 2] : vector<2x2x8xf32> to vector<2x2x8xf32>
  return %t : vector<2x2x8xf32>
}

// CHECK-LABEL: func.func @constants(
// CHECK-DAG:     arith.constant dense<[0, 1, 2]> : vector<3xindex>
// CHECK-DAG:     arith.constant dense<{{\[}}[true, false], [false, false]]> : vector<2x2xi1>
// CHECK-DAG:     arith.constant dense<"0x01000000{{0+}}"> : vector<128x64xi1>
// CHECK-NOT:     llvm.
func.func @constants() -> (vector<3xindex>, vector<2x2xi1>, vector<128x64xi1>) {
  %steps = vector.step : vector<3xindex>
  %small = vector.constant_mask [1, 1] : vector<2x2xi1>
  %large = vector.constant_mask [1, 1] : vector<128x64xi1>
  return %steps, %small, %large : vector<3xindex>, vector<2x2xi1>, vector<128x64xi1>
}

// CHECK-LABEL: func.func @outer(
// CHECK:         %[[PRODUCT:.*]] = arith.muli
// CHECK-NEXT:    %[[GREATER:.*]] = arith.maxsi %[[PRODUCT]], %[[ACC:[a-z0-9]+]]
// CHECK-NEXT:    arith.select %{{.*}}, %[[GREATER]], %[[ACC]]
func.func @outer(%a: vector<1xi32>, %b: vector<2xi32>, %acc: vector<1x2xi32>, %mask: vector<1x2xi1>) -> vector<1x2xi32> {
  %r = vector.mask %mask {
    vector.outerproduct %a, %b, %acc {kind = #vector.kind<maxsi>} : vector<1xi32>, vector<2xi32>
  } : vector<1x2xi1> -> vector<1x2xi32>
  return %r : vector<1x2xi32>
}

// CHECK-LABEL: func.func @shuffle_rows(
// CHECK:         %[[ROW:.*]] = llvm.extractvalue %{{.*}}[0] : !llvm.array<1 x
// CHECK-NEXT:    llvm.insertvalue %[[ROW]], %{{.*}}[0]
func.func @shuffle_rows(%a: vector<2x4xf32>, %b: vector<1x4xf32>) -> vector<2x4xf32> {
  %r = vector.shuffle %a, %b [2, 1] : vector<2x4xf32>, vector<1x4xf32>
  return %r : vector<2x4xf32>
}

// -----

// LLVM 22: crashes.
// CHECK-LABEL: func.func @unknown_row(
// CHECK-NEXT:    vector.insert
func.func @unknown_row(%row: vector<2xf32>, %v: vector<2x2xf32>, %i: index) -> vector<2x2xf32> {
  %new = vector.insert %row, %v[%i] : vector<2xf32> into vector<2x2xf32>
  return %new : vector<2x2xf32>
}
