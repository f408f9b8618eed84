// RUN: opt %s --canonicalize --mlir-print-local-scope | FileCheck %s

// Extracting from vectors and inserting into them.

// CHECK-LABEL: func.func @extract_whole(
// CHECK-NEXT:    return %arg0 : vector<4xf32>
func.func @extract_whole(%a4: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.extract %a4[] : vector<4xf32> from vector<4xf32>
  return %0 : vector<4xf32>
}

// CHECK-LABEL: func.func @extract_constant_index(
// CHECK-NEXT:    %0 = vector.extract %arg0[1, %arg1] : f32 from vector<2x4xf32>
// CHECK-NEXT:    return %0 : f32
func.func @extract_constant_index(%a2x4: vector<2x4xf32>, %i: index) -> f32 {
  %c1 = arith.constant 1 : index
  %0 = vector.extract %a2x4[%c1, %i] : f32 from vector<2x4xf32>
  return %0 : f32
}

// CHECK-LABEL: func.func @extract_index_out_of_range(
// CHECK-NEXT:    %c4 = arith.constant 4 : index
// CHECK-NEXT:    %0 = vector.extract %arg0[%c4] : f32 from vector<4xf32>
// CHECK-NEXT:    return %0 : f32
func.func @extract_index_out_of_range(%a4: vector<4xf32>) -> f32 {
  %c4 = arith.constant 4 : index
  %0 = vector.extract %a4[%c4] : f32 from vector<4xf32>
  return %0 : f32
}

// CHECK-LABEL: func.func @extract_poison_index(
// CHECK-NEXT:    %0 = ub.poison : f32
// CHECK-NEXT:    return %0 : f32
func.func @extract_poison_index(%a4: vector<4xf32>) -> f32 {
  %c_1 = arith.constant -1 : index
  %0 = vector.extract %a4[%c_1] : f32 from vector<4xf32>
  return %0 : f32
}

// CHECK-LABEL: func.func @extract_poison(
// CHECK-NEXT:    %0 = ub.poison : vector<4xf32>
// CHECK-NEXT:    return %0 : vector<4xf32>
func.func @extract_poison(%i: index) -> vector<4xf32> {
  %p = ub.poison : vector<2x4xf32>
  %0 = vector.extract %p[%i] : vector<4xf32> from vector<2x4xf32>
  return %0 : vector<4xf32>
}

// CHECK-LABEL: func.func @extract_huge_splat(
// CHECK-NEXT:    %cst = arith.constant dense<1.500000e+00> : vector<1000000x[4]xf32>
// CHECK-NEXT:    return %cst : vector<1000000x[4]xf32>
func.func @extract_huge_splat(%i: index) -> vector<1000000x[4]xf32> {
  %k = arith.constant dense<1.5> : vector<1000000x1000000x[4]xf32>
  %0 = vector.extract %k[%i] : vector<1000000x[4]xf32> from vector<1000000x1000000x[4]xf32>
  return %0 : vector<1000000x[4]xf32>
}

// CHECK-LABEL: func.func @extract_constant(
// CHECK-NEXT:    %cst = arith.constant dense<[3, 4]> : vector<2xi7>
// CHECK-NEXT:    %c2_i7 = arith.constant 2 : i7
// CHECK-NEXT:    return %cst, %c2_i7 : vector<2xi7>, i7
func.func @extract_constant() -> (vector<2xi7>, i7) {
  %k = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi7>
  %0 = vector.extract %k[1] : vector<2xi7> from vector<2x2xi7>
  %1 = vector.extract %k[0, 1] : i7 from vector<2x2xi7>
  return %0, %1 : vector<2xi7>, i7
}

// CHECK-LABEL: func.func @extract_twice(
// CHECK-NEXT:    %0 = vector.extract %arg0[1, 2, 3] : f32 from vector<2x3x4xf32>
// CHECK-NEXT:    return %0 : f32
func.func @extract_twice(%a2x3x4: vector<2x3x4xf32>) -> f32 {
  %0 = vector.extract %a2x3x4[1] : vector<3x4xf32> from vector<2x3x4xf32>
  %1 = vector.extract %0[2, 3] : f32 from vector<3x4xf32>
  return %1 : f32
}

// CHECK-LABEL: func.func @extract_past_insert(
// CHECK-NEXT:    %0 = vector.extract %arg0[3] : f32 from vector<4xf32>
// CHECK-NEXT:    %1 = vector.extract %arg1[1] : vector<4xf32> from vector<3x4xf32>
// CHECK-NEXT:    return %0, %1 : f32, vector<4xf32>
func.func @extract_past_insert(%a4: vector<4xf32>, %a3x4: vector<3x4xf32>, %b4: vector<4xf32>) -> (f32, vector<4xf32>) {
  %0 = vector.insert %a4, %a3x4 [0] : vector<4xf32> into vector<3x4xf32>
  %1 = vector.insert %b4, %0 [2] : vector<4xf32> into vector<3x4xf32>
  %2 = vector.extract %1[0, 3] : f32 from vector<3x4xf32>
  %3 = vector.extract %1[1] : vector<4xf32> from vector<3x4xf32>
  return %2, %3 : f32, vector<4xf32>
}

// CHECK-LABEL: func.func @extract_not_past_dynamic_insert(
// CHECK-NEXT:    %0 = vector.insert %arg0, %arg1 [%arg2] : f32 into vector<4xf32>
// CHECK-NEXT:    %1 = vector.extract %0[1] : f32 from vector<4xf32>
// CHECK-NEXT:    return %1 : f32
func.func @extract_not_past_dynamic_insert(%s: f32, %a4: vector<4xf32>, %i: index) -> f32 {
  %0 = vector.insert %s, %a4 [%i] : f32 into vector<4xf32>
  %1 = vector.extract %0[1] : f32 from vector<4xf32>
  return %1 : f32
}

// CHECK-LABEL: func.func @extract_transposed(
// CHECK-NEXT:    %0 = vector.extract %arg0[1, 2, 3] : f32 from vector<2x3x4xf32>
// CHECK-NEXT:    return %0 : f32
func.func @extract_transposed(%a2x3x4: vector<2x3x4xf32>) -> f32 {
  %0 = vector.transpose %a2x3x4, [1, 2, 0] : vector<2x3x4xf32> to vector<3x4x2xf32>
  %1 = vector.extract %0[2, 3, 1] : f32 from vector<3x4x2xf32>
  return %1 : f32
}

// CHECK-LABEL: func.func @extract_broadcast(
// CHECK-NEXT:    %0 = vector.extract %arg0[%arg2, 0] : f32 from vector<3x1xf32>
// CHECK-NEXT:    return %0 : f32
func.func @extract_broadcast(%a3x1: vector<3x1xf32>, %i: index, %j: index, %k: index) -> f32 {
  %0 = vector.broadcast %a3x1 : vector<3x1xf32> to vector<2x3x4xf32>
  %1 = vector.extract %0[%i, %j, %k] : f32 from vector<2x3x4xf32>
  return %1 : f32
}

// CHECK-LABEL: func.func @extract_broadcast_row(
// CHECK-NEXT:    %0 = vector.broadcast %arg0 : f32 to vector<4xf32>
// CHECK-NEXT:    return %0 : vector<4xf32>
func.func @extract_broadcast_row(%s: f32, %i: index) -> vector<4xf32> {
  %0 = vector.broadcast %s : f32 to vector<2x4xf32>
  %1 = vector.extract %0[%i] : vector<4xf32> from vector<2x4xf32>
  return %1 : vector<4xf32>
}

// CHECK-LABEL: func.func @extract_shuffled(
// CHECK-NEXT:    %0 = ub.poison : f32
// CHECK-NEXT:    %1 = vector.extract %arg1[1] : f32 from vector<2xf32>
// CHECK-NEXT:    return %1, %0 : f32, f32
func.func @extract_shuffled(%a4: vector<4xf32>, %b2: vector<2xf32>) -> (f32, f32) {
  %0 = vector.shuffle %a4, %b2 [5, 3, -1] : vector<4xf32>, vector<2xf32>
  %1 = vector.extract %0[0] : f32 from vector<3xf32>
  %2 = vector.extract %0[2] : f32 from vector<3xf32>
  return %1, %2 : f32, f32
}

// CHECK-LABEL: func.func @extract_reshaped(
// CHECK-NEXT:    %0 = vector.extract %arg0[1, 2] : vector<4xf32> from vector<2x3x4xf32>
// CHECK-NEXT:    return %0 : vector<4xf32>
func.func @extract_reshaped(%a2x3x4: vector<2x3x4xf32>) -> vector<4xf32> {
  %0 = vector.shape_cast %a2x3x4 : vector<2x3x4xf32> to vector<6x4xf32>
  %1 = vector.extract %0[5] : vector<4xf32> from vector<6x4xf32>
  return %1 : vector<4xf32>
}

// CHECK-LABEL: func.func @extract_all_of_reshaped(
// CHECK-NEXT:    %0 = vector.shape_cast %arg0 : vector<2x3xf32> to vector<6xf32>
// CHECK-NEXT:    return %0 : vector<6xf32>
func.func @extract_all_of_reshaped(%a2x3: vector<2x3xf32>) -> vector<6xf32> {
  %0 = vector.shape_cast %a2x3 : vector<2x3xf32> to vector<1x6xf32>
  %1 = vector.extract %0[0] : vector<6xf32> from vector<1x6xf32>
  return %1 : vector<6xf32>
}

// CHECK-LABEL: func.func @extract_from_slice(
// CHECK-NEXT:    %0 = vector.extract %arg0[4, 2] : f32 from vector<8x4xf32>
// CHECK-NEXT:    return %0 : f32
func.func @extract_from_slice(%a8x4: vector<8x4xf32>) -> f32 {
  %0 = vector.extract_strided_slice %a8x4 {offsets = [3], sizes = [2], strides = [1]} : vector<8x4xf32> to vector<2x4xf32>
  %1 = vector.extract %0[1, 2] : f32 from vector<2x4xf32>
  return %1 : f32
}

// CHECK-LABEL: func.func @extract_from_inserted_slice(
// CHECK-NEXT:    %0 = vector.extract %arg0[1] : f32 from vector<2xf32>
// CHECK-NEXT:    return %0 : f32
func.func @extract_from_inserted_slice(%a2: vector<2xf32>, %a8: vector<8xf32>, %b2: vector<2xf32>) -> f32 {
  %0 = vector.insert_strided_slice %a2, %a8 {offsets = [1], strides = [1]} : vector<2xf32> into vector<8xf32>
  %1 = vector.insert_strided_slice %b2, %0 {offsets = [5], strides = [1]} : vector<2xf32> into vector<8xf32>
  %2 = vector.extract %1[2] : f32 from vector<8xf32>
  return %2 : f32
}

// CHECK-LABEL: func.func @extract_from_elements(
// CHECK-NEXT:    %0 = vector.from_elements %arg2, %arg0 : vector<2xf32>
// CHECK-NEXT:    return %arg1, %0 : f32, vector<2xf32>
func.func @extract_from_elements(%s: f32, %t: f32, %u: f32) -> (f32, vector<2xf32>) {
  %0 = vector.from_elements %s, %t, %u, %s : vector<2x2xf32>
  %1 = vector.extract %0[0, 1] : f32 from vector<2x2xf32>
  %2 = vector.extract %0[1] : vector<2xf32> from vector<2x2xf32>
  return %1, %2 : f32, vector<2xf32>
}

// CHECK-LABEL: func.func @insert_whole(
// CHECK-NEXT:    return %arg0 : vector<4xf32>
func.func @insert_whole(%a4: vector<4xf32>, %b4: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.insert %a4, %b4 [] : vector<4xf32> into vector<4xf32>
  return %0 : vector<4xf32>
}

// CHECK-LABEL: func.func @insert_constant_index(
// CHECK-NEXT:    %0 = vector.insert %arg0, %arg1 [%arg2, 3] : f32 into vector<2x4xf32>
// CHECK-NEXT:    return %0 : vector<2x4xf32>
func.func @insert_constant_index(%s: f32, %a2x4: vector<2x4xf32>, %i: index) -> vector<2x4xf32> {
  %c3 = arith.constant 3 : index
  %0 = vector.insert %s, %a2x4 [%i, %c3] : f32 into vector<2x4xf32>
  return %0 : vector<2x4xf32>
}

// CHECK-LABEL: func.func @insert_poison_index(
// CHECK-NEXT:    %0 = ub.poison : vector<4xf32>
// CHECK-NEXT:    return %0 : vector<4xf32>
func.func @insert_poison_index(%s: f32, %a4: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.insert %s, %a4 [-1] : f32 into vector<4xf32>
  return %0 : vector<4xf32>
}

// CHECK-LABEL: func.func @insert_twice(
// CHECK-NEXT:    %0 = vector.insert %arg3, %arg1 [%arg2] : f32 into vector<4xf32>
// CHECK-NEXT:    return %0 : vector<4xf32>
func.func @insert_twice(%s: f32, %a4: vector<4xf32>, %i: index, %t: f32) -> vector<4xf32> {
  %0 = vector.insert %s, %a4 [%i] : f32 into vector<4xf32>
  %1 = vector.insert %t, %0 [%i] : f32 into vector<4xf32>
  return %1 : vector<4xf32>
}

// CHECK-LABEL: func.func @insert_constant(
// CHECK-NEXT:    %cst = arith.constant dense<{{\[\[}}0, 0], [1, 2]]> : vector<2x2xi8>
// CHECK-NEXT:    return %cst : vector<2x2xi8>
func.func @insert_constant() -> vector<2x2xi8> {
  %k = arith.constant dense<0> : vector<2x2xi8>
  %r = arith.constant dense<[1, 2]> : vector<2xi8>
  %0 = vector.insert %r, %k [1] : vector<2xi8> into vector<2x2xi8>
  return %0 : vector<2x2xi8>
}

// CHECK-LABEL: func.func @insert_into_large_constant(
// CHECK-NEXT:    %cst = arith.constant dense<0> : vector<257xi8>
// CHECK-NEXT:    %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT:    %0 = vector.insert %c1_i8, %cst [1] : i8 into vector<257xi8>
// CHECK-NEXT:    return %0, %0 : vector<257xi8>, vector<257xi8>
func.func @insert_into_large_constant() -> (vector<257xi8>, vector<257xi8>) {
  %k = arith.constant dense<0> : vector<257xi8>
  %x = arith.constant 1 : i8
  %0 = vector.insert %x, %k [1] : i8 into vector<257xi8>
  return %0, %0 : vector<257xi8>, vector<257xi8>
}

// CHECK-LABEL: func.func @insert_only_row(
// CHECK-NEXT:    %0 = vector.broadcast %arg0 : vector<4xf32> to vector<1x4xf32>
// CHECK-NEXT:    return %0 : vector<1x4xf32>
func.func @insert_only_row(%a4: vector<4xf32>, %a1x4: vector<1x4xf32>) -> vector<1x4xf32> {
  %0 = vector.insert %a4, %a1x4 [0] : vector<4xf32> into vector<1x4xf32>
  return %0 : vector<1x4xf32>
}

// CHECK-LABEL: func.func @insert_splat(
// CHECK-NEXT:    %0 = vector.broadcast %arg0 : f32 to vector<3x4xf32>
// CHECK-NEXT:    return %0 : vector<3x4xf32>
func.func @insert_splat(%s: f32, %i: index) -> vector<3x4xf32> {
  %0 = vector.broadcast %s : f32 to vector<4xf32>
  %1 = vector.broadcast %s : f32 to vector<3x4xf32>
  %2 = vector.insert %0, %1 [%i] : vector<4xf32> into vector<3x4xf32>
  return %2 : vector<3x4xf32>
}

// CHECK-LABEL: func.func @insert_every_element(
// CHECK-NEXT:    %0:2 = vector.to_elements %arg0 : vector<2xf32>
// CHECK-NEXT:    %1 = vector.from_elements %arg3, %arg2, %0#0, %0#1 : vector<2x2xf32>
// CHECK-NEXT:    return %1 : vector<2x2xf32>
func.func @insert_every_element(%a2: vector<2xf32>, %a2x2: vector<2x2xf32>, %s: f32, %t: f32) -> vector<2x2xf32> {
  %0 = vector.insert %a2, %a2x2 [1] : vector<2xf32> into vector<2x2xf32>
  %1 = vector.insert %s, %0 [0, 1] : f32 into vector<2x2xf32>
  %2 = vector.insert %t, %1 [0, 0] : f32 into vector<2x2xf32>
  return %2 : vector<2x2xf32>
}

// CHECK-LABEL: func.func @slice_whole(
// CHECK-NEXT:    return %arg0 : vector<4xf32>
func.func @slice_whole(%a4: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.extract_strided_slice %a4 {offsets = [0], sizes = [4], strides = [1]} : vector<4xf32> to vector<4xf32>
  return %0 : vector<4xf32>
}

// CHECK-LABEL: func.func @slice_constant(
// CHECK-NEXT:    %cst = arith.constant dense<{{\[\[}}2, 3], [5, 6]]> : vector<2x2xi8>
// CHECK-NEXT:    return %cst : vector<2x2xi8>
func.func @slice_constant() -> vector<2x2xi8> {
  %k = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi8>
  %0 = vector.extract_strided_slice %k {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<2x3xi8> to vector<2x2xi8>
  return %0 : vector<2x2xi8>
}

// CHECK-LABEL: func.func @slice_inserted(
// CHECK-NEXT:    %0 = vector.extract_strided_slice %arg0 {offsets = [1], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
// CHECK-NEXT:    return %0 : vector<2xf32>
func.func @slice_inserted(%a4: vector<4xf32>, %a16: vector<16xf32>, %b4: vector<4xf32>) -> vector<2xf32> {
  %0 = vector.insert_strided_slice %a4, %a16 {offsets = [2], strides = [1]} : vector<4xf32> into vector<16xf32>
  %1 = vector.insert_strided_slice %b4, %0 {offsets = [8], strides = [1]} : vector<4xf32> into vector<16xf32>
  %2 = vector.extract_strided_slice %1 {offsets = [3], sizes = [2], strides = [1]} : vector<16xf32> to vector<2xf32>
  return %2 : vector<2xf32>
}

// CHECK-LABEL: func.func @slice_broadcast(
// CHECK-NEXT:    %0 = vector.extract_strided_slice %arg0 {offsets = [0, 3], sizes = [1, 2], strides = [1, 1]} : vector<1x8xf32> to vector<1x2xf32>
// CHECK-NEXT:    %1 = vector.broadcast %0 : vector<1x2xf32> to vector<2x2x2xf32>
// CHECK-NEXT:    return %1 : vector<2x2x2xf32>
func.func @slice_broadcast(%a1x8: vector<1x8xf32>) -> vector<2x2x2xf32> {
  %0 = vector.broadcast %a1x8 : vector<1x8xf32> to vector<3x4x8xf32>
  %1 = vector.extract_strided_slice %0 {offsets = [1, 2, 3], sizes = [2, 2, 2], strides = [1, 1, 1]} : vector<3x4x8xf32> to vector<2x2x2xf32>
  return %1 : vector<2x2x2xf32>
}

// CHECK-LABEL: func.func @slice_one_row(
// CHECK-NEXT:    %0 = vector.extract %arg0[2] : vector<4xf32> from vector<3x4xf32>
// CHECK-NEXT:    %1 = vector.shape_cast %0 : vector<4xf32> to vector<1x4xf32>
// CHECK-NEXT:    return %1 : vector<1x4xf32>
func.func @slice_one_row(%a3x4: vector<3x4xf32>) -> vector<1x4xf32> {
  %0 = vector.extract_strided_slice %a3x4 {offsets = [2, 0], sizes = [1, 4], strides = [1, 1]} : vector<3x4xf32> to vector<1x4xf32>
  return %0 : vector<1x4xf32>
}

// CHECK-LABEL: func.func @insert_slice_whole(
// CHECK-NEXT:    return %arg0 : vector<4xf32>
func.func @insert_slice_whole(%a4: vector<4xf32>, %b4: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.insert_strided_slice %a4, %b4 {offsets = [0], strides = [1]} : vector<4xf32> into vector<4xf32>
  return %0 : vector<4xf32>
}

// CHECK-LABEL: func.func @insert_slice_back(
// CHECK-NEXT:    return %arg0 : vector<8xf32>
func.func @insert_slice_back(%a8: vector<8xf32>) -> vector<8xf32> {
  %0 = vector.extract_strided_slice %a8 {offsets = [3], sizes = [2], strides = [1]} : vector<8xf32> to vector<2xf32>
  %1 = vector.insert_strided_slice %0, %a8 {offsets = [3], strides = [1]} : vector<2xf32> into vector<8xf32>
  return %1 : vector<8xf32>
}

// CHECK-LABEL: func.func @insert_slice_splat(
// CHECK-NEXT:    %0 = vector.broadcast %arg0 : f32 to vector<8xf32>
// CHECK-NEXT:    return %0 : vector<8xf32>
func.func @insert_slice_splat(%s: f32) -> vector<8xf32> {
  %0 = vector.broadcast %s : f32 to vector<2xf32>
  %1 = vector.broadcast %s : f32 to vector<8xf32>
  %2 = vector.insert_strided_slice %0, %1 {offsets = [3], strides = [1]} : vector<2xf32> into vector<8xf32>
  return %2 : vector<8xf32>
}

// CHECK-LABEL: func.func @insert_slice_constant(
// CHECK-NEXT:    %cst = arith.constant dense<{{\[\[}}0, 0, 0], [0, 1, 2]]> : vector<2x3xi8>
// CHECK-NEXT:    return %cst : vector<2x3xi8>
func.func @insert_slice_constant() -> vector<2x3xi8> {
  %k = arith.constant dense<0> : vector<2x3xi8>
  %r = arith.constant dense<[1, 2]> : vector<2xi8>
  %0 = vector.insert_strided_slice %r, %k {offsets = [1, 1], strides = [1]} : vector<2xi8> into vector<2x3xi8>
  return %0 : vector<2x3xi8>
}

// CHECK-LABEL: func.func @extract_after_dynamic(
// CHECK-NEXT:    %0 = vector.extract %arg0[%arg1] : vector<2x2xf32> from vector<2x2x2xf32>
// CHECK-NEXT:    %1 = vector.extract %0[1] : vector<2xf32> from vector<2x2xf32>
// CHECK-NEXT:    %2 = vector.extract %1[0] : f32 from vector<2xf32>
// CHECK-NEXT:    return %2 : f32
func.func @extract_after_dynamic(%a2x2x2: vector<2x2x2xf32>, %i: index) -> f32 {
  %0 = vector.extract %a2x2x2[%i] : vector<2x2xf32> from vector<2x2x2xf32>
  %1 = vector.extract %0[1] : vector<2xf32> from vector<2x2xf32>
  %2 = vector.extract %1[0] : f32 from vector<2xf32>
  return %2 : f32
}
