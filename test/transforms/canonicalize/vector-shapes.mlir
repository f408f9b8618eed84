// RUN: opt %s --canonicalize --mlir-print-local-scope | FileCheck %s

// Changing the shape of vectors, and making them from elements.

// CHECK-LABEL: func.func @same_type(
// CHECK-NEXT:    return %arg0 : vector<4xf32>
func.func @same_type(%a4: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.broadcast %a4 : vector<4xf32> to vector<4xf32>
  %1 = vector.shape_cast %0 : vector<4xf32> to vector<4xf32>
  %2 = vector.bitcast %1 : vector<4xf32> to vector<4xf32>
  return %2 : vector<4xf32>
}

// CHECK-LABEL: func.func @broadcast_constant(
// CHECK-NEXT:    %cst = arith.constant dense<2.500000e+00> : vector<2x[4]xf32>
// CHECK-NEXT:    return %cst : vector<2x[4]xf32>
func.func @broadcast_constant() -> vector<2x[4]xf32> {
  %k = arith.constant 2.5 : f32
  %0 = vector.broadcast %k : f32 to vector<2x[4]xf32>
  return %0 : vector<2x[4]xf32>
}

// CHECK-LABEL: func.func @broadcast_poison(
// CHECK-NEXT:    %0 = ub.poison : vector<2x4xf32>
// CHECK-NEXT:    return %0 : vector<2x4xf32>
func.func @broadcast_poison() -> vector<2x4xf32> {
  %p = ub.poison : vector<4xf32>
  %0 = vector.broadcast %p : vector<4xf32> to vector<2x4xf32>
  return %0 : vector<2x4xf32>
}

// CHECK-LABEL: func.func @broadcast_twice(
// CHECK-NEXT:    %0 = vector.broadcast %arg0 : f32 to vector<2x4xf32>
// CHECK-NEXT:    return %0 : vector<2x4xf32>
func.func @broadcast_twice(%s: f32) -> vector<2x4xf32> {
  %0 = vector.broadcast %s : f32 to vector<4xf32>
  %1 = vector.broadcast %0 : vector<4xf32> to vector<2x4xf32>
  return %1 : vector<2x4xf32>
}

// CHECK-LABEL: func.func @broadcast_reshaped(
// CHECK-NEXT:    %0 = vector.broadcast %arg0 : vector<4xf32> to vector<3x4xf32>
// CHECK-NEXT:    return %0 : vector<3x4xf32>
func.func @broadcast_reshaped(%a4: vector<4xf32>) -> vector<3x4xf32> {
  %0 = vector.shape_cast %a4 : vector<4xf32> to vector<1x4xf32>
  %1 = vector.broadcast %0 : vector<1x4xf32> to vector<3x4xf32>
  return %1 : vector<3x4xf32>
}

// CHECK-LABEL: func.func @broadcast_column(
// CHECK-NEXT:    %0 = vector.shape_cast %arg0 : vector<4xf32> to vector<4x1xf32>
// CHECK-NEXT:    %1 = vector.broadcast %0 : vector<4x1xf32> to vector<4x4xf32>
// CHECK-NEXT:    return %1 : vector<4x4xf32>
func.func @broadcast_column(%a4: vector<4xf32>) -> vector<4x4xf32> {
  %0 = vector.shape_cast %a4 : vector<4xf32> to vector<4x1xf32>
  %1 = vector.broadcast %0 : vector<4x1xf32> to vector<4x4xf32>
  return %1 : vector<4x4xf32>
}

// CHECK-LABEL: func.func @reshape_twice(
// CHECK-NEXT:    %0 = vector.shape_cast %arg0 : vector<12xf32> to vector<3x4xf32>
// CHECK-NEXT:    return %0 : vector<3x4xf32>
func.func @reshape_twice(%a12: vector<12xf32>) -> vector<3x4xf32> {
  %0 = vector.shape_cast %a12 : vector<12xf32> to vector<2x6xf32>
  %1 = vector.shape_cast %0 : vector<2x6xf32> to vector<3x4xf32>
  return %1 : vector<3x4xf32>
}

// CHECK-LABEL: func.func @reshape_constant(
// CHECK-NEXT:    %cst = arith.constant dense<{{\[\[}}1, 2], [3, 4]]> : vector<2x2xi8>
// CHECK-NEXT:    return %cst : vector<2x2xi8>
func.func @reshape_constant() -> vector<2x2xi8> {
  %k = arith.constant dense<[1, 2, 3, 4]> : vector<4xi8>
  %0 = vector.shape_cast %k : vector<4xi8> to vector<2x2xi8>
  return %0 : vector<2x2xi8>
}

// CHECK-LABEL: func.func @reshape_transposed_ones(
// CHECK-NEXT:    %0 = vector.shape_cast %arg0 : vector<4x1xf32> to vector<2x2xf32>
// CHECK-NEXT:    return %0 : vector<2x2xf32>
func.func @reshape_transposed_ones(%a4x1: vector<4x1xf32>) -> vector<2x2xf32> {
  %0 = vector.transpose %a4x1, [1, 0] : vector<4x1xf32> to vector<1x4xf32>
  %1 = vector.shape_cast %0 : vector<1x4xf32> to vector<2x2xf32>
  return %1 : vector<2x2xf32>
}

// CHECK-LABEL: func.func @reshape_broadcast(
// CHECK-NEXT:    %0 = vector.broadcast %arg0 : vector<4xf32> to vector<6x4xf32>
// CHECK-NEXT:    return %0 : vector<6x4xf32>
func.func @reshape_broadcast(%a4: vector<4xf32>) -> vector<6x4xf32> {
  %0 = vector.broadcast %a4 : vector<4xf32> to vector<2x3x4xf32>
  %1 = vector.shape_cast %0 : vector<2x3x4xf32> to vector<6x4xf32>
  return %1 : vector<6x4xf32>
}

// CHECK-LABEL: func.func @reshape_broadcast_of_ones(
// CHECK-NEXT:    %0 = vector.shape_cast %arg0 : vector<4xf32> to vector<2x2xf32>
// CHECK-NEXT:    return %0 : vector<2x2xf32>
func.func @reshape_broadcast_of_ones(%a4: vector<4xf32>) -> vector<2x2xf32> {
  %0 = vector.broadcast %a4 : vector<4xf32> to vector<1x4xf32>
  %1 = vector.shape_cast %0 : vector<1x4xf32> to vector<2x2xf32>
  return %1 : vector<2x2xf32>
}

// CHECK-LABEL: func.func @transpose_ones(
// CHECK-NEXT:    return %arg0 : vector<1x4x1xf32>
func.func @transpose_ones(%a1x4x1: vector<1x4x1xf32>) -> vector<1x4x1xf32> {
  %0 = vector.transpose %a1x4x1, [2, 1, 0] : vector<1x4x1xf32> to vector<1x4x1xf32>
  return %0 : vector<1x4x1xf32>
}

// CHECK-LABEL: func.func @transpose_splat(
// CHECK-NEXT:    %cst = arith.constant dense<1> : vector<3x2xi8>
// CHECK-NEXT:    return %cst : vector<3x2xi8>
func.func @transpose_splat() -> vector<3x2xi8> {
  %k = arith.constant dense<1> : vector<2x3xi8>
  %0 = vector.transpose %k, [1, 0] : vector<2x3xi8> to vector<3x2xi8>
  return %0 : vector<3x2xi8>
}

// CHECK-LABEL: func.func @transpose_twice(
// CHECK-NEXT:    %0 = vector.transpose %arg0, [1, 0, 2] : vector<2x3x4xf32> to vector<3x2x4xf32>
// CHECK-NEXT:    return %0 : vector<3x2x4xf32>
func.func @transpose_twice(%a2x3x4: vector<2x3x4xf32>) -> vector<3x2x4xf32> {
  %0 = vector.transpose %a2x3x4, [1, 2, 0] : vector<2x3x4xf32> to vector<3x4x2xf32>
  %1 = vector.transpose %0, [0, 2, 1] : vector<3x4x2xf32> to vector<3x2x4xf32>
  return %1 : vector<3x2x4xf32>
}

// CHECK-LABEL: func.func @transpose_reshaped(
// CHECK-NEXT:    %0 = vector.shape_cast %arg0 : vector<2x2xf32> to vector<1x4xf32>
// CHECK-NEXT:    return %0 : vector<1x4xf32>
func.func @transpose_reshaped(%a2x2: vector<2x2xf32>) -> vector<1x4xf32> {
  %0 = vector.shape_cast %a2x2 : vector<2x2xf32> to vector<4x1xf32>
  %1 = vector.transpose %0, [1, 0] : vector<4x1xf32> to vector<1x4xf32>
  return %1 : vector<1x4xf32>
}

// CHECK-LABEL: func.func @transpose_elements(
// CHECK-NEXT:    %0 = vector.from_elements %arg0, %arg0, %arg1, %arg0, %arg2, %arg1 : vector<3x2xf32>
// CHECK-NEXT:    return %0 : vector<3x2xf32>
func.func @transpose_elements(%s: f32, %t: f32, %u: f32) -> vector<3x2xf32> {
  %0 = vector.from_elements %s, %t, %u, %s, %s, %t : vector<2x3xf32>
  %1 = vector.transpose %0, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  return %1 : vector<3x2xf32>
}

// CHECK-LABEL: func.func @transpose_broadcast(
// CHECK-NEXT:    %0 = vector.broadcast %arg0 : vector<4xf32> to vector<3x2x4xf32>
// CHECK-NEXT:    return %0 : vector<3x2x4xf32>
func.func @transpose_broadcast(%a4: vector<4xf32>) -> vector<3x2x4xf32> {
  %0 = vector.broadcast %a4 : vector<4xf32> to vector<2x3x4xf32>
  %1 = vector.transpose %0, [1, 0, 2] : vector<2x3x4xf32> to vector<3x2x4xf32>
  return %1 : vector<3x2x4xf32>
}

// CHECK-LABEL: func.func @transpose_across_broadcast(
// CHECK-NEXT:    %0 = vector.broadcast %arg0 : vector<4xf32> to vector<4x4xf32>
// CHECK-NEXT:    %1 = vector.transpose %0, [1, 0] : vector<4x4xf32> to vector<4x4xf32>
// CHECK-NEXT:    return %1 : vector<4x4xf32>
func.func @transpose_across_broadcast(%a4: vector<4xf32>) -> vector<4x4xf32> {
  %0 = vector.broadcast %a4 : vector<4xf32> to vector<4x4xf32>
  %1 = vector.transpose %0, [1, 0] : vector<4x4xf32> to vector<4x4xf32>
  return %1 : vector<4x4xf32>
}

// CHECK-LABEL: func.func @bitcast_back(
// CHECK-NEXT:    return %arg0 : vector<4xf32>
func.func @bitcast_back(%a4: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.bitcast %a4 : vector<4xf32> to vector<8xi16>
  %1 = vector.bitcast %0 : vector<8xi16> to vector<4xf32>
  return %1 : vector<4xf32>
}

// CHECK-LABEL: func.func @bitcast_twice(
// CHECK-NEXT:    %0 = vector.bitcast %arg0 : vector<4xf32> to vector<2xi64>
// CHECK-NEXT:    return %0 : vector<2xi64>
func.func @bitcast_twice(%a4: vector<4xf32>) -> vector<2xi64> {
  %0 = vector.bitcast %a4 : vector<4xf32> to vector<8xi16>
  %1 = vector.bitcast %0 : vector<8xi16> to vector<2xi64>
  return %1 : vector<2xi64>
}

// CHECK-LABEL: func.func @bitcast_splats(
// CHECK-NEXT:    %cst = arith.constant dense<-65794> : vector<2xi24>
// CHECK-NEXT:    %cst_0 = arith.constant dense<0.00782680511> : vector<1xf32>
// CHECK-NEXT:    return %cst, %cst_0 : vector<2xi24>, vector<1xf32>
func.func @bitcast_splats() -> (vector<2xi24>, vector<1xf32>) {
  %k = arith.constant dense<-2> : vector<6xi8>
  %h = arith.constant dense<1.0> : vector<2xf16>
  %0 = vector.bitcast %k : vector<6xi8> to vector<2xi24>
  %1 = vector.bitcast %h : vector<2xf16> to vector<1xf32>
  return %0, %1 : vector<2xi24>, vector<1xf32>
}

// CHECK-LABEL: func.func @shuffle_one_side(
// CHECK-NEXT:    return %arg0, %arg1 : vector<2xf32>, vector<2xf32>
func.func @shuffle_one_side(%a2: vector<2xf32>, %b2: vector<2xf32>) -> (vector<2xf32>, vector<2xf32>) {
  %0 = vector.shuffle %a2, %b2 [0, 1] : vector<2xf32>, vector<2xf32>
  %1 = vector.shuffle %a2, %b2 [2, 3] : vector<2xf32>, vector<2xf32>
  return %0, %1 : vector<2xf32>, vector<2xf32>
}

// CHECK-LABEL: func.func @shuffle_constants(
// CHECK-NEXT:    %cst = arith.constant dense<[4, 1, 2]> : vector<3xi8>
// CHECK-NEXT:    return %cst : vector<3xi8>
func.func @shuffle_constants() -> vector<3xi8> {
  %k = arith.constant dense<[1, 2]> : vector<2xi8>
  %l = arith.constant dense<[3, 4]> : vector<2xi8>
  %0 = vector.shuffle %k, %l [3, -1, 1] : vector<2xi8>, vector<2xi8>
  return %0 : vector<3xi8>
}

// CHECK-LABEL: func.func @shuffle_splat(
// CHECK-NEXT:    %0 = vector.broadcast %arg0 : f32 to vector<3xf32>
// CHECK-NEXT:    return %0 : vector<3xf32>
func.func @shuffle_splat(%s: f32) -> vector<3xf32> {
  %0 = vector.broadcast %s : f32 to vector<2xf32>
  %1 = vector.shuffle %0, %0 [3, 0, 1] : vector<2xf32>, vector<2xf32>
  return %1 : vector<3xf32>
}

// CHECK-LABEL: func.func @shuffle_alternating(
// CHECK-NEXT:    %0 = vector.interleave %arg0, %arg1 : vector<2xf32> -> vector<4xf32>
// CHECK-NEXT:    return %0 : vector<4xf32>
func.func @shuffle_alternating(%a2: vector<2xf32>, %b2: vector<2xf32>) -> vector<4xf32> {
  %0 = vector.shuffle %a2, %b2 [0, 2, 1, 3] : vector<2xf32>, vector<2xf32>
  return %0 : vector<4xf32>
}

// CHECK-LABEL: func.func @shuffle_rank_zero(
// CHECK-NEXT:    %0 = vector.broadcast %arg1 : vector<f32> to vector<1xf32>
// CHECK-NEXT:    return %0 : vector<1xf32>
func.func @shuffle_rank_zero(%a0: vector<f32>, %b0: vector<f32>) -> vector<1xf32> {
  %0 = vector.shuffle %a0, %b0 [1] : vector<f32>, vector<f32>
  return %0 : vector<1xf32>
}

// CHECK-LABEL: func.func @elements_constant(
// CHECK-NEXT:    %cst = arith.constant dense<[1, 5]> : vector<2xindex>
// CHECK-NEXT:    return %cst : vector<2xindex>
func.func @elements_constant() -> vector<2xindex> {
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %0 = vector.from_elements %c1, %c5 : vector<2xindex>
  return %0 : vector<2xindex>
}

// CHECK-LABEL: func.func @elements_poison(
// CHECK-NEXT:    %0 = ub.poison : vector<2xf32>
// CHECK-NEXT:    return %0 : vector<2xf32>
func.func @elements_poison() -> vector<2xf32> {
  %p = ub.poison : f32
  %0 = vector.from_elements %p, %p : vector<2xf32>
  return %0 : vector<2xf32>
}

// CHECK-LABEL: func.func @elements_alike(
// CHECK-NEXT:    %0 = vector.broadcast %arg0 : f32 to vector<2xf32>
// CHECK-NEXT:    return %0 : vector<2xf32>
func.func @elements_alike(%s: f32) -> vector<2xf32> {
  %0 = vector.from_elements %s, %s : vector<2xf32>
  return %0 : vector<2xf32>
}

// CHECK-LABEL: func.func @elements_in_order(
// CHECK-NEXT:    %0 = vector.extract %arg0[1] : vector<2xf32> from vector<3x2xf32>
// CHECK-NEXT:    %1 = vector.shape_cast %0 : vector<2xf32> to vector<2x1xf32>
// CHECK-NEXT:    return %1 : vector<2x1xf32>
func.func @elements_in_order(%a3x2: vector<3x2xf32>) -> vector<2x1xf32> {
  %0 = vector.extract %a3x2[1, 0] : f32 from vector<3x2xf32>
  %1 = vector.extract %a3x2[1, 1] : f32 from vector<3x2xf32>
  %2 = vector.from_elements %0, %1 : vector<2x1xf32>
  return %2 : vector<2x1xf32>
}

// CHECK-LABEL: func.func @elements_put_back(
// CHECK-NEXT:    return %arg0 : vector<2xf32>
func.func @elements_put_back(%a2: vector<2xf32>) -> vector<2xf32> {
  %0:2 = vector.to_elements %a2 : vector<2xf32>
  %1 = vector.from_elements %0#0, %0#1 : vector<2xf32>
  return %1 : vector<2xf32>
}

// CHECK-LABEL: func.func @elements_taken_back(
// CHECK-NEXT:    return %arg1 : f32
func.func @elements_taken_back(%s: f32, %t: f32) -> f32 {
  %0 = vector.from_elements %s, %t : vector<2xf32>
  %1:2 = vector.to_elements %0 : vector<2xf32>
  return %1#1 : f32
}

// CHECK-LABEL: func.func @elements_of_splat(
// CHECK-NEXT:    return %arg0 : f32
func.func @elements_of_splat(%s: f32) -> f32 {
  %0 = vector.broadcast %s : f32 to vector<2xf32>
  %1:2 = vector.to_elements %0 : vector<2xf32>
  return %1#1 : f32
}

// CHECK-LABEL: func.func @elements_of_broadcast(
// CHECK-NEXT:    %0:2 = vector.to_elements %arg0 : vector<2x1xf32>
// CHECK-NEXT:    return %0#0, %0#1 : f32, f32
func.func @elements_of_broadcast(%a2x1: vector<2x1xf32>) -> (f32, f32) {
  %0 = vector.broadcast %a2x1 : vector<2x1xf32> to vector<2x2xf32>
  %1:4 = vector.to_elements %0 : vector<2x2xf32>
  return %1#1, %1#2 : f32, f32
}
