// The rules and patterns of `fir` and `hlfir`.
// RUN: opt %s --canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: @convert_to_own_type(
// CHECK-NEXT: return %arg0, %arg1 : i32, !fir.ref<i32>
func.func @convert_to_own_type(%a: i32, %p: !fir.ref<i32>) -> (i32, !fir.ref<i32>) {
  %0 = fir.convert %a : (i32) -> i32
  %1 = fir.volatile_cast %p : (!fir.ref<i32>) -> !fir.ref<i32>
  return %0, %1 : i32, !fir.ref<i32>
}

// CHECK-LABEL: @logical_and_back(
// CHECK-NEXT: return %arg0, %arg1 : i1, !fir.logical<4>
func.func @logical_and_back(%a: i1, %l: !fir.logical<4>) -> (i1, !fir.logical<4>) {
  %0 = fir.convert %a : (i1) -> !fir.logical<4>
  %1 = fir.convert %0 : (!fir.logical<4>) -> i1
  %2 = fir.convert %l : (!fir.logical<4>) -> i1
  %3 = fir.convert %2 : (i1) -> !fir.logical<4>
  return %1, %3 : i1, !fir.logical<4>
}

// CHECK-LABEL: @widen_twice(
// CHECK-NEXT: %0 = fir.convert %arg0 : (i8) -> i64
// CHECK-NEXT: %1 = fir.convert %arg0 : (i8) -> index
// CHECK-NEXT: return %0, %1, %arg0 : i64, index, i8
func.func @widen_twice(%a: i8) -> (i64, index, i8) {
  %0 = fir.convert %a : (i8) -> i32
  %1 = fir.convert %0 : (i32) -> i64
  %2 = fir.convert %0 : (i32) -> index
  %3 = fir.convert %0 : (i32) -> i8
  return %1, %2, %3 : i64, index, i8
}

// CHECK-LABEL: @narrow_twice(
// CHECK-NEXT: %0 = fir.convert %arg0 : (i64) -> i16
// CHECK-NEXT: %1 = fir.convert %arg1 : (index) -> i32
// CHECK-NEXT: return %0, %1 : i16, i32
func.func @narrow_twice(%a: i64, %i: index) -> (i16, i32) {
  %0 = fir.convert %a : (i64) -> i32
  %1 = fir.convert %0 : (i32) -> i16
  %2 = fir.convert %i : (index) -> i64
  %3 = fir.convert %2 : (i64) -> i32
  return %1, %3 : i16, i32
}

// CHECK-LABEL: @lost_bits_stay_lost(
// CHECK-NEXT: %0 = fir.convert %arg0 : (i64) -> i32
// CHECK-NEXT: %1 = fir.convert %0 : (i32) -> i64
// CHECK-NEXT: %2 = fir.convert %0 : (i32) -> index
// CHECK-NEXT: %3 = fir.convert %arg1 : (f64) -> f32
// CHECK-NEXT: %4 = fir.convert %3 : (f32) -> f64
// CHECK-NEXT: return %1, %2, %4 : i64, index, f64
func.func @lost_bits_stay_lost(%a: i64, %f: f64) -> (i64, index, f64) {
  %0 = fir.convert %a : (i64) -> i32
  %1 = fir.convert %0 : (i32) -> i64
  %2 = fir.convert %0 : (i32) -> index
  %3 = fir.convert %f : (f64) -> f32
  %4 = fir.convert %3 : (f32) -> f64
  return %1, %2, %4 : i64, index, f64
}

// CHECK-LABEL: @constant_to_index(
// CHECK-NEXT: %c-5 = arith.constant -5 : index
// CHECK-NEXT: return %c-5 : index
func.func @constant_to_index() -> index {
  %c = arith.constant -5 : i32
  %0 = fir.convert %c : (i32) -> index
  return %0 : index
}

// CHECK-LABEL: @chained_pointers(
// CHECK-NEXT: %0 = fir.convert %arg0 : (!fir.ref<i32>) -> !fir.ref<f32>
// CHECK-NEXT: return %0 : !fir.ref<f32>
func.func @chained_pointers(%p: !fir.ref<i32>) -> !fir.ref<f32> {
  %0 = fir.convert %p : (!fir.ref<i32>) -> !fir.ptr<i8>
  %1 = fir.convert %0 : (!fir.ptr<i8>) -> !fir.ref<f32>
  return %1 : !fir.ref<f32>
}

// CHECK-LABEL: @parts_of_boxes(
// CHECK-NEXT: return %arg0, %arg1, %arg2 : !fir.ref<i32>, !fir.ref<!fir.char<1,?>>, index
func.func @parts_of_boxes(%p: !fir.ref<i32>, %c: !fir.ref<!fir.char<1,?>>, %n: index) -> (!fir.ref<i32>, !fir.ref<!fir.char<1,?>>, index) {
  %box = fir.embox %p : (!fir.ref<i32>) -> !fir.box<i32>
  %0 = fir.box_addr %box : (!fir.box<i32>) -> !fir.ref<i32>
  %text = fir.emboxchar %c, %n : (!fir.ref<!fir.char<1,?>>, index) -> !fir.boxchar<1>
  %1 = fir.box_addr %text : (!fir.boxchar<1>) -> !fir.ref<!fir.char<1,?>>
  %2 = fir.boxchar_len %text : (!fir.boxchar<1>) -> index
  return %0, %1, %2 : !fir.ref<i32>, !fir.ref<!fir.char<1,?>>, index
}

// CHECK-LABEL: @slice_moves_the_address(
// CHECK-NEXT: %0 = fir.embox %arg0(%arg1) [%arg2] : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<?xi32>>
// CHECK-NEXT: %1 = fir.box_addr %0 : (!fir.box<!fir.array<?xi32>>) -> !fir.ref<!fir.array<8xi32>>
// CHECK-NEXT: return %1 : !fir.ref<!fir.array<8xi32>>
func.func @slice_moves_the_address(%p: !fir.ref<!fir.array<8xi32>>, %s: !fir.shape<1>, %t: !fir.slice<1>) -> !fir.ref<!fir.array<8xi32>> {
  %box = fir.embox %p(%s) [%t] : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<?xi32>>
  %0 = fir.box_addr %box : (!fir.box<!fir.array<?xi32>>) -> !fir.ref<!fir.array<8xi32>>
  return %0 : !fir.ref<!fir.array<8xi32>>
}

// CHECK-LABEL: @assumed_size(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: return %true : i1
func.func @assumed_size() -> i1 {
  %e = fir.assumed_size_extent : index
  %0 = fir.is_assumed_size_extent %e : (index) -> i1
  return %0 : i1
}

// CHECK-LABEL: @scalar_box(
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %0 = fir.is_contiguous_box %arg1 whole : (!fir.box<none>) -> i1
// CHECK-NEXT: return %c1_i32, %true, %0 : i32, i1, i1
func.func @scalar_box(%b: !fir.box<f32>, %any: !fir.box<none>) -> (i32, i1, i1) {
  %0 = fir.box_total_elements %b : (!fir.box<f32>) -> i32
  %1 = fir.is_contiguous_box %b whole : (!fir.box<f32>) -> i1
  %2 = fir.is_contiguous_box %any whole : (!fir.box<none>) -> i1
  return %0, %1, %2 : i32, i1, i1
}

// CHECK-LABEL: @complex_sum(
// CHECK-NEXT: %0 = fir.addc %arg0, %arg1 : complex<f32>
// CHECK-NEXT: %1 = fir.subc %arg0, %arg1 : complex<f32>
// CHECK-NEXT: return %0, %1 : complex<f32>, complex<f32>
func.func @complex_sum(%a: complex<f32>, %b: complex<f32>) -> (complex<f32>, complex<f32>) {
  %ar = fir.extract_value %a, [0 : index] : (complex<f32>) -> f32
  %ai = fir.extract_value %a, [1 : index] : (complex<f32>) -> f32
  %br = fir.extract_value %b, [0 : index] : (complex<f32>) -> f32
  %bi = fir.extract_value %b, [1 : index] : (complex<f32>) -> f32
  %u = fir.undefined complex<f32>
  %sr = arith.addf %ar, %br : f32
  %si = arith.addf %ai, %bi : f32
  %0 = fir.insert_value %u, %sr, [0 : index] : (complex<f32>, f32) -> complex<f32>
  %1 = fir.insert_value %0, %si, [1 : index] : (complex<f32>, f32) -> complex<f32>
  %dr = arith.subf %ar, %br : f32
  %di = arith.subf %ai, %bi : f32
  %2 = fir.insert_value %u, %dr, [0 : index] : (complex<f32>, f32) -> complex<f32>
  %3 = fir.insert_value %2, %di, [1 : index] : (complex<f32>, f32) -> complex<f32>
  return %1, %3 : complex<f32>, complex<f32>
}

// CHECK-LABEL: @element_of_embox(
// CHECK-NEXT: %0 = fir.shape %arg1 : (index) -> !fir.shape<1>
// CHECK-NEXT: %1 = fir.array_coor %arg0(%0) %arg2 : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
// CHECK-NEXT: return %1 : !fir.ref<i32>
func.func @element_of_embox(%p: !fir.ref<!fir.array<8xi32>>, %n: index, %i: index) -> !fir.ref<i32> {
  %s = fir.shape %n : (index) -> !fir.shape<1>
  %box = fir.embox %p(%s) : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<8xi32>>
  %0 = fir.array_coor %box %i : (!fir.box<!fir.array<8xi32>>, index) -> !fir.ref<i32>
  return %0 : !fir.ref<i32>
}

// CHECK-LABEL: @element_counts_from_one(
// CHECK-NEXT: %0 = fir.shape %arg2 : (index) -> !fir.shape<1>
// CHECK-NEXT: %1 = fir.array_coor %arg0(%0) %arg3 : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
// CHECK-NEXT: return %1 : !fir.ref<i32>
func.func @element_counts_from_one(%p: !fir.ref<!fir.array<8xi32>>, %lb: index, %n: index, %i: index) -> !fir.ref<i32> {
  %s = fir.shape_shift %lb, %n : (index, index) -> !fir.shapeshift<1>
  %box = fir.embox %p(%s) : (!fir.ref<!fir.array<8xi32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<8xi32>>
  %0 = fir.array_coor %box %i : (!fir.box<!fir.array<8xi32>>, index) -> !fir.ref<i32>
  return %0 : !fir.ref<i32>
}

// CHECK-LABEL: @element_of_shifted_slice(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %0 = fir.shift %arg1 : (index) -> !fir.shift<1>
// CHECK-NEXT: %1 = arith.addi %arg3, %arg1 overflow<nsw> : index
// CHECK-NEXT: %2 = arith.subi %1, %c1 overflow<nsw> : index
// CHECK-NEXT: %3 = fir.array_coor %arg0(%0) [%arg2] %2 : (!fir.box<!fir.array<?xi32>>, !fir.shift<1>, !fir.slice<1>, index) -> !fir.ref<i32>
// CHECK-NEXT: return %3 : !fir.ref<i32>
func.func @element_of_shifted_slice(%b: !fir.box<!fir.array<?xi32>>, %lb: index, %t: !fir.slice<1>, %i: index) -> !fir.ref<i32> {
  %s = fir.shift %lb : (index) -> !fir.shift<1>
  %box = fir.rebox %b(%s) [%t] : (!fir.box<!fir.array<?xi32>>, !fir.shift<1>, !fir.slice<1>) -> !fir.box<!fir.array<?xi32>>
  %0 = fir.array_coor %box %i : (!fir.box<!fir.array<?xi32>>, index) -> !fir.ref<i32>
  return %0 : !fir.ref<i32>
}

// CHECK-LABEL: @slice_of_slice_stays(
// CHECK-NEXT: %0 = fir.rebox %arg0 [%arg1] : (!fir.box<!fir.array<?xi32>>, !fir.slice<1>) -> !fir.box<!fir.array<?xi32>>
// CHECK-NEXT: %1 = fir.array_coor %0 [%arg2] %arg3 : (!fir.box<!fir.array<?xi32>>, !fir.slice<1>, index) -> !fir.ref<i32>
// CHECK-NEXT: return %1 : !fir.ref<i32>
func.func @slice_of_slice_stays(%b: !fir.box<!fir.array<?xi32>>, %t: !fir.slice<1>, %u: !fir.slice<1>, %i: index) -> !fir.ref<i32> {
  %box = fir.rebox %b [%t] : (!fir.box<!fir.array<?xi32>>, !fir.slice<1>) -> !fir.box<!fir.array<?xi32>>
  %0 = fir.array_coor %box [%u] %i : (!fir.box<!fir.array<?xi32>>, !fir.slice<1>, index) -> !fir.ref<i32>
  return %0 : !fir.ref<i32>
}

// CHECK-LABEL: @static_shape(
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %0 = fir.shape %c2, %c3 : (index, index) -> !fir.shape<2>
// CHECK-NEXT: return %0 : !fir.shape<2>
func.func @static_shape(%e: !hlfir.expr<2x3xf32>) -> !fir.shape<2> {
  %0 = hlfir.shape_of %e : (!hlfir.expr<2x3xf32>) -> !fir.shape<2>
  return %0 : !fir.shape<2>
}

// CHECK-LABEL: @shape_of_elemental(
// CHECK-NEXT: %0 = hlfir.elemental %arg0 : (!fir.shape<1>) -> !hlfir.expr<?xindex> {
// CHECK-NEXT: ^bb0(%arg1: index):
// CHECK-NEXT: hlfir.yield_element %arg1 : index
// CHECK-NEXT: }
// CHECK-NEXT: return %arg0 : !fir.shape<1>
func.func @shape_of_elemental(%s: !fir.shape<1>) -> !fir.shape<1> {
  %e = hlfir.elemental %s : (!fir.shape<1>) -> !hlfir.expr<?xindex> {
  ^bb0(%i: index):
    hlfir.yield_element %i : index
  }
  %0 = hlfir.shape_of %e : (!hlfir.expr<?xindex>) -> !fir.shape<1>
  return %0 : !fir.shape<1>
}

// CHECK-LABEL: @known_length(
// CHECK-NEXT: %c7 = arith.constant 7 : index
// CHECK-NEXT: %0 = hlfir.get_length %arg1 : (!hlfir.expr<!fir.char<1,?>>) -> index
// CHECK-NEXT: return %c7, %0 : index, index
func.func @known_length(%a: !hlfir.expr<!fir.char<1,7>>, %b: !hlfir.expr<!fir.char<1,?>>) -> (index, index) {
  %0 = hlfir.get_length %a : (!hlfir.expr<!fir.char<1,7>>) -> index
  %1 = hlfir.get_length %b : (!hlfir.expr<!fir.char<1,?>>) -> index
  return %0, %1 : index, index
}

// CHECK-LABEL: @matmul_of_transpose(
// CHECK-NEXT: %0 = hlfir.matmul_transpose %arg0 %arg1 {fastmath = #arith.fastmath<fast>} : (!hlfir.expr<?x?xf32>, !hlfir.expr<?x?xf32>) -> !hlfir.expr<?x?xf32>
// CHECK-NEXT: return %0 : !hlfir.expr<?x?xf32>
func.func @matmul_of_transpose(%a: !hlfir.expr<?x?xf32>, %b: !hlfir.expr<?x?xf32>) -> !hlfir.expr<?x?xf32> {
  %t = hlfir.transpose %a : (!hlfir.expr<?x?xf32>) -> !hlfir.expr<?x?xf32>
  %0 = hlfir.matmul %t %b {fastmath = #arith.fastmath<fast>} : (!hlfir.expr<?x?xf32>, !hlfir.expr<?x?xf32>) -> !hlfir.expr<?x?xf32>
  hlfir.destroy %t : !hlfir.expr<?x?xf32>
  return %0 : !hlfir.expr<?x?xf32>
}

// CHECK-LABEL: @loaded_forall_index(
// CHECK-NEXT: hlfir.forall lb {
// CHECK-NEXT: hlfir.yield %arg0 : i64
// CHECK-NEXT: } ub {
// CHECK-NEXT: hlfir.yield %arg0 : i64
// CHECK-NEXT: }  (%arg2: i64) {
// CHECK-NEXT: hlfir.region_assign {
// CHECK-NEXT: hlfir.yield %arg2 : i64
// CHECK-NEXT: } to {
// CHECK-NEXT: hlfir.yield %arg1 : !fir.ref<i64>
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @loaded_forall_index(%n: i64, %p: !fir.ref<i64>) {
  hlfir.forall lb { hlfir.yield %n : i64 } ub { hlfir.yield %n : i64 } (%i: i64) {
    %variable = hlfir.forall_index "i" %i : (i64) -> !fir.ref<i64>
    hlfir.region_assign {
      %0 = fir.load %variable : !fir.ref<i64>
      hlfir.yield %0 : i64
    } to {
      hlfir.yield %p : !fir.ref<i64>
    }
  }
  return
}
