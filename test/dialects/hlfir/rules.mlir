// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%0: !fir.ref<i32>) {
  // expected-error @below {{'hlfir.declare' op skip_rebox attribute must only be set when the input is a box}}
  "hlfir.declare"(%0) <{uniq_name = "uniq_name", skip_rebox, operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>}> : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
  return
}

// -----

func.func @f(%0: !fir.ref<i32>) {
  // expected-error @below {{'hlfir.declare' op storage offset specified without the storage reference}}
  "hlfir.declare"(%0) <{storage_offset = 4 : ui64, uniq_name = "uniq_name", operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>}> : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
  return
}

// -----

func.func @f(%0: !fir.ref<i32>, %1: !fir.ref<i32>) {
  // expected-error @below {{'hlfir.declare' op storage must be a vector}}
  "hlfir.declare"(%0, %1) <{storage_offset = 4 : ui64, uniq_name = "uniq_name", operandSegmentSizes = array<i32: 1, 0, 0, 0, 1>}> : (!fir.ref<i32>, !fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
  return
}

// -----

func.func @f(%0: !fir.ref<i32>) {
  // expected-error @below {{'hlfir.designate' op result element type is not consistent with operands, expected 'i32'}}
  "hlfir.designate"(%0) <{is_triplet = array<i1>, operandSegmentSizes = array<i32: 1, 0, 0, 0, 0, 0>}> : (!fir.ref<i32>) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%0: !fir.boxchar<2>) {
  // expected-error @below {{'hlfir.designate' op must be provided one length parameter when the result is a character}}
  "hlfir.designate"(%0) <{is_triplet = array<i1>, operandSegmentSizes = array<i32: 1, 0, 0, 0, 0, 0>}> : (!fir.boxchar<2>) -> !fir.boxchar<2>
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.array<4xf32>>) {
  // expected-error @below {{'hlfir.parent_comp' op must be provided a shape if and only if the base is an array}}
  "hlfir.parent_comp"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (!fir.ref<!fir.array<4xf32>>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%0: !fir.ref<i32>) {
  // expected-error @below {{'hlfir.parent_comp' op result type rank must match input type rank}}
  "hlfir.parent_comp"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (!fir.ref<i32>) -> !fir.ref<!fir.array<4xf32>>
  return
}

// -----

func.func @f(%ts: !fir.ref<!fir.array<4x!fir.type<t{a:i32}>>>, %sh: !fir.shape<1>) {
  // expected-error @below {{'hlfir.parent_comp' op result type extents are inconsistent with memref type}}
  hlfir.parent_comp %ts shape %sh : (!fir.ref<!fir.array<4x!fir.type<t{a:i32}>>>, !fir.shape<1>) -> !fir.box<!fir.array<8x!fir.type<t{a:i32}>>>
  return
}

// -----

func.func @f(%0: !fir.ref<i32>) {
  // expected-error @below {{'hlfir.parent_comp' op result type and input type must be derived types}}
  "hlfir.parent_comp"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (!fir.ref<i32>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%0: !fir.box<!fir.type<t{a:i32}>>) {
  // expected-error @below {{'hlfir.parent_comp' op result type must not be polymorphic}}
  "hlfir.parent_comp"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (!fir.box<!fir.type<t{a:i32}>>) -> !fir.class<!fir.type<t{a:i32}>>
  return
}

// -----

func.func @f(%ts: !fir.ref<!fir.array<4x!fir.type<t{a:i32}>>>, %sh: !fir.shape<1>) {
  // expected-error @below {{'hlfir.parent_comp' op result type must be a fir.box if the result is an array or has length parameters}}
  hlfir.parent_comp %ts shape %sh : (!fir.ref<!fir.array<4x!fir.type<t{a:i32}>>>, !fir.shape<1>) -> !fir.ref<!fir.array<4x!fir.type<t{a:i32}>>>
  return
}

// -----

func.func @f(%0: i32, %1: !fir.ref<i32>) {
  // expected-error @below {{'hlfir.assign' op `realloc` must be set and lhs must be a character allocatable when `keep_lhs_length_if_realloc` is set}}
  "hlfir.assign"(%0, %1) <{keep_lhs_length_if_realloc}> : (i32, !fir.ref<i32>) -> ()
  return
}

// -----

func.func @f(%own: !fir.ref<!fir.array<?x!fir.type<own{a:!fir.box<!fir.heap<f32>>}>>>, %c: i1) {
  // expected-error @below {{'hlfir.end_associate' op that requires components deallocation must have var operand that is a Fortran entity}}
  hlfir.end_associate %own, %c : !fir.ref<!fir.array<?x!fir.type<own{a:!fir.box<!fir.heap<f32>>}>>>, i1
  return
}

// -----

func.func @f(%0: !fir.shape<1>) {
  // expected-error @below {{'hlfir.elemental' op result must be polymorphic when mold is present and vice versa}}
  "hlfir.elemental"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0>}> ({
    "fir.end"() : () -> ()
  }) : (!fir.shape<1>) -> !hlfir.expr<4x!fir.type<t{a:i32}>?>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'hlfir.eval_in_mem' op `shape` rank must match the result rank}}
  "hlfir.eval_in_mem"() <{operandSegmentSizes = array<i32: 0, 0>}> ({
    "fir.end"() : () -> ()
  }) : () -> !hlfir.expr<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'hlfir.eval_in_mem' op must be provided one length parameter when the result is a character}}
  "hlfir.eval_in_mem"() <{operandSegmentSizes = array<i32: 0, 0>}> ({
    "fir.end"() : () -> ()
  }) : () -> !hlfir.expr<!fir.char<1,4>>
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'hlfir.eval_in_mem' op must not be provided length parameters if the result type does not have length parameters}}
  "hlfir.eval_in_mem"(%0) <{operandSegmentSizes = array<i32: 0, 1>}> ({
    "fir.end"() : () -> ()
  }) : (i32) -> !hlfir.expr<!fir.type<t{a:i32}>>
  return
}

// -----

func.func @f(%0: !hlfir.expr<4xf32>) {
  // expected-error @below {{'hlfir.destroy' op the element type must be finalizable, when 'finalize' is set}}
  "hlfir.destroy"(%0) <{finalize}> : (!hlfir.expr<4xf32>) -> ()
  return
}

// -----

func.func @f(%0: !hlfir.expr<!fir.char<1,4>>) {
  // expected-error @below {{'hlfir.shape_of' op cannot get the shape of a shape-less expression}}
  "hlfir.shape_of"(%0) : (!hlfir.expr<!fir.char<1,4>>) -> !fir.shape<1>
  return
}

// -----

func.func @f(%0: !hlfir.expr<4xf32>) {
  // expected-error @below {{'hlfir.shape_of' op result rank and expr rank do not match}}
  "hlfir.shape_of"(%0) : (!hlfir.expr<4xf32>) -> !fir.shape<2>
  return
}

// -----

func.func @f(%0: !fir.shape<1>) {
  // expected-error @below {{'hlfir.get_extent' op dimension index out of bounds}}
  "hlfir.get_extent"(%0) <{dim = 1 : index}> : (!fir.shape<1>) -> index
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'hlfir.concat' op must be provided at least two string operands}}
  "hlfir.concat"(%0) : (i32) -> !hlfir.expr<!fir.char<1,4>>
  return
}

// -----

func.func @f(%0: !fir.boxchar<2>, %1: !fir.boxchar<2>, %2: i32) {
  // expected-error @below {{'hlfir.concat' op strings must have the same KIND as the result type}}
  "hlfir.concat"(%0, %1, %2) : (!fir.boxchar<2>, !fir.boxchar<2>, i32) -> !hlfir.expr<!fir.char<1,4>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'hlfir.char_extremum' op must be provided at least two string operands}}
  "hlfir.char_extremum"() <{predicate = 0 : i32}> : () -> !hlfir.expr<!fir.char<1,4>>
  return
}

// -----

func.func @f(%0: !fir.boxchar<2>, %1: !fir.boxchar<2>) {
  // expected-error @below {{'hlfir.char_extremum' op strings must have the same KIND as the result type}}
  "hlfir.char_extremum"(%0, %1) <{predicate = 0 : i32}> : (!fir.boxchar<2>, !fir.boxchar<2>) -> !hlfir.expr<!fir.char<1,4>>
  return
}

// -----

func.func @f(%0: !fir.boxchar<1>, %1: !fir.boxchar<2>) {
  // expected-error @below {{'hlfir.cmpchar' op character arguments must have the same KIND}}
  "hlfir.cmpchar"(%0, %1) <{predicate = 0 : i64}> : (!fir.boxchar<1>, !fir.boxchar<2>) -> i1
  return
}

// -----

func.func @f(%0: !fir.boxchar<1>, %1: !fir.boxchar<1>) {
  // expected-error @below {{'hlfir.cmpchar' op expected signed predicate}}
  "hlfir.cmpchar"(%0, %1) <{predicate = 6 : i64}> : (!fir.boxchar<1>, !fir.boxchar<1>) -> i1
  return
}

// -----

func.func @f(%0: !fir.boxchar<1>, %1: !fir.boxchar<2>) {
  // expected-error @below {{'hlfir.index' op character arguments must have the same KIND}}
  "hlfir.index"(%0, %1) : (!fir.boxchar<1>, !fir.boxchar<2>) -> i32
  return
}

// -----

func.func @f(%0: !hlfir.expr<4x4x!fir.logical<4>>, %1: i32) {
  // expected-error @below {{'hlfir.all' op result must be an array}}
  "hlfir.all"(%0, %1) : (!hlfir.expr<4x4x!fir.logical<4>>, i32) -> !hlfir.expr<f32>
  return
}

// -----

func.func @f(%0: !hlfir.expr<4x4x!fir.logical<4>>, %1: i32) {
  // expected-error @below {{'hlfir.count' op result rank must be one less than MASK}}
  "hlfir.count"(%0, %1) : (!hlfir.expr<4x4x!fir.logical<4>>, i32) -> !hlfir.expr<4x4xf32>
  return
}

// -----

func.func @f(%0: !hlfir.expr<4x!fir.logical<4>>) {
  // expected-error @below {{'hlfir.all' op result must be of logical type}}
  "hlfir.all"(%0) : (!hlfir.expr<4x!fir.logical<4>>) -> i32
  return
}

// -----

func.func @f(%0: !hlfir.expr<4x!fir.logical<4>>) {
  // expected-error @below {{'hlfir.count' op result must be of numerical array type}}
  "hlfir.count"(%0) : (!hlfir.expr<4x!fir.logical<4>>) -> !hlfir.expr<4xf32>
  return
}

// -----

func.func @f(%0: !hlfir.expr<4x!fir.logical<4>>) {
  // expected-error @below {{'hlfir.count' op result must be of numerical scalar type}}
  "hlfir.count"(%0) : (!hlfir.expr<4x!fir.logical<4>>) -> !fir.logical<4>
  return
}

// -----

func.func @f(%e: !hlfir.expr<4xf32>, %mm: !hlfir.expr<4x4x!fir.logical<4>>) {
  // expected-warning @below {{MASK must be conformable to ARRAY}}
  hlfir.sum %e mask %mm : (!hlfir.expr<4xf32>, !hlfir.expr<4x4x!fir.logical<4>>) -> f32
  return
}

// -----

func.func @f(%0: !fir.array<4x4xf32>, %1: i1, %2: i1) {
  // expected-error @below {{'hlfir.sum' op result must be an array}}
  "hlfir.sum"(%0, %1, %2) <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (!fir.array<4x4xf32>, i1, i1) -> !hlfir.expr<!fir.type<t{a:i32}>>
  return
}

// -----

func.func @f(%0: !fir.box<!fir.array<?x?xf32>>, %1: i32) {
  // expected-error @below {{'hlfir.sum' op result rank must be one less than ARRAY}}
  "hlfir.sum"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (!fir.box<!fir.array<?x?xf32>>, i32) -> !hlfir.expr<4x4x!fir.logical<4>>
  return
}

// -----

func.func @f(%e: !hlfir.expr<4xf32>) {
  // expected-error @below {{'hlfir.maxval' op result must be of numerical scalar type}}
  hlfir.maxval %e : (!hlfir.expr<4xf32>) -> !hlfir.expr<4xf32>
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>) {
  // expected-error @below {{'hlfir.maxloc' op result must be of numerical expr type}}
  "hlfir.maxloc"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (!fir.array<4xf32>) -> i32
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>) {
  // expected-error @below {{'hlfir.maxloc' op result must be an array}}
  "hlfir.maxloc"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (!fir.array<4xf32>) -> !hlfir.expr<!fir.char<1,?>>
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>) {
  // expected-error @below {{'hlfir.maxloc' op result must have integer elements}}
  "hlfir.maxloc"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (!fir.array<4xf32>) -> !hlfir.expr<4x!fir.logical<4>>
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.array<4x4xf32>>) {
  // expected-error @below {{'hlfir.maxloc' op result rank must be 1}}
  "hlfir.maxloc"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (!fir.ref<!fir.array<4x4xf32>>) -> !hlfir.expr<4x4xi32>
  return
}

// -----

func.func @f(%0: !fir.box<!fir.array<?x?xf32>>, %1: !fir.array<4xf32>) {
  // expected-error @below {{'hlfir.dot_product' op both arrays must have rank 1}}
  "hlfir.dot_product"(%0, %1) : (!fir.box<!fir.array<?x?xf32>>, !fir.array<4xf32>) -> i32
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>, %1: !fir.array<4xf32>) {
  // expected-error @below {{'hlfir.dot_product' op the result must be of scalar numerical or logical type}}
  "hlfir.dot_product"(%0, %1) : (!fir.array<4xf32>, !fir.array<4xf32>) -> !hlfir.expr<4xf32>
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>, %1: !fir.array<4xf32>) {
  // expected-error @below {{'hlfir.matmul_transpose' op array must have either rank 1 or rank 2}}
  "hlfir.matmul_transpose"(%0, %1) : (!fir.array<4xf32>, !fir.array<4xf32>) -> !hlfir.expr<4xf32>
  return
}

// -----

func.func @f(%0: !hlfir.expr<4x4x!fir.logical<4>>, %1: !fir.array<4xf32>) {
  // expected-error @below {{'hlfir.matmul' op if one array is logical, so should the other be}}
  "hlfir.matmul"(%0, %1) : (!hlfir.expr<4x4x!fir.logical<4>>, !fir.array<4xf32>) -> !hlfir.expr<4xf32>
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>) {
  // expected-error @below {{'hlfir.transpose' op input and output arrays should have rank 2}}
  "hlfir.transpose"(%0) : (!fir.array<4xf32>) -> !hlfir.expr<4xf32>
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>, %1: i32) {
  // expected-error @below {{'hlfir.cshift' op input and output arrays should have the same rank}}
  "hlfir.cshift"(%0, %1) : (!fir.array<4xf32>, i32) -> !hlfir.expr<4x4xf32>
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>, %1: !hlfir.expr<4xi32>) {
  // expected-error @below {{'hlfir.cshift' op SHIFT's rank must be 1 less than the input array's rank}}
  "hlfir.cshift"(%0, %1) : (!fir.array<4xf32>, !hlfir.expr<4xi32>) -> !hlfir.expr<4xf32>
  return
}

// -----

func.func @f(%0: !hlfir.expr<2xi32>, %1: !hlfir.expr<4xi32>) {
  // expected-error @below {{'hlfir.cshift' op output array's shape conflicts with the input array's shape}}
  "hlfir.cshift"(%0, %1) : (!hlfir.expr<2xi32>, !hlfir.expr<4xi32>) -> !hlfir.expr<4xi32>
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>, %1: i32) {
  // expected-error @below {{'hlfir.eoshift' op input and output arrays should have the same rank}}
  "hlfir.eoshift"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!fir.array<4xf32>, i32) -> !hlfir.expr<4x4xf32>
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>, %1: i32, %2: i32) {
  // expected-error @below {{'hlfir.eoshift' op ARRAY and BOUNDARY operands must have the same element type}}
  "hlfir.eoshift"(%0, %1, %2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (!fir.array<4xf32>, i32, i32) -> !hlfir.expr<4xf32>
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>, %1: !hlfir.expr<4xi32>) {
  // expected-error @below {{'hlfir.eoshift' op SHIFT's rank must be 1 less than the input array's rank}}
  "hlfir.eoshift"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!fir.array<4xf32>, !hlfir.expr<4xi32>) -> !hlfir.expr<4xf32>
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>, %1: i32, %2: !hlfir.expr<4xf32>) {
  // expected-error @below {{'hlfir.eoshift' op BOUNDARY's rank must be 1 less than the input array's rank}}
  "hlfir.eoshift"(%0, %1, %2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (!fir.array<4xf32>, i32, !hlfir.expr<4xf32>) -> !hlfir.expr<4xf32>
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.array<4xf32>>, %1: !hlfir.expr<4xi32>) {
  // expected-error @below {{'hlfir.reshape' op SHAPE's extent must match the result rank}}
  "hlfir.reshape"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!fir.ref<!fir.array<4xf32>>, !hlfir.expr<4xi32>) -> !hlfir.expr<4xf32>
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.array<4xf32>>, %1: !fir.ref<!fir.array<4xf32>>) {
  // expected-error @below {{'hlfir.reshape' op SHAPE must be an integer array}}
  "hlfir.reshape"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>) -> !hlfir.expr<4xf32>
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.array<4xf32>>, %1: !fir.box<!fir.array<?x?xf32>>) {
  // expected-error @below {{'hlfir.reshape' op SHAPE must be an array of rank 1}}
  "hlfir.reshape"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!fir.ref<!fir.array<4xf32>>, !fir.box<!fir.array<?x?xf32>>) -> !hlfir.expr<4xf32>
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.array<4xf32>>, %1: !fir.ref<!fir.array<4xf32>>) {
  // expected-error @below {{'hlfir.reshape' op ARRAY and the result must have the same element type}}
  "hlfir.reshape"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>) -> !hlfir.expr<4xi32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'hlfir.region_assign' op right-hand side region must be terminated by an hlfir.yield}}
  "hlfir.region_assign"() ({
    "fir.end"() : () -> ()
  }, {
    "fir.end"() : () -> ()
  }, {
    "fir.end"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%x: f32, %sh: !fir.shape<1>) {
  hlfir.region_assign {
    hlfir.yield %x : f32
  } to {
    // expected-error @below {{'hlfir.elemental_addr' op body must compute the address of a scalar entity}}
    hlfir.elemental_addr %sh : !fir.shape<1> {
    ^bb0(%k: index):
      hlfir.yield %x : f32
    }
  }
  return
}

// -----

func.func @f(%x: f32, %n: index) {
  // expected-error @below {{'hlfir.forall' op region #0 ('lb_region') failed to verify constraint: single block region that yields an integer scalar value}}
  hlfir.forall lb {
    hlfir.yield %x : f32
  } ub {
    hlfir.yield %n : index
  } (%k: index) {
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %q: !fir.ref<f32>) {
  // expected-error @below {{'hlfir.forall' op body region must only contain OrderedAssignmentTreeOpInterface operations or fir.end}}
  hlfir.forall lb {
    hlfir.yield %n : index
  } ub {
    hlfir.yield %n : index
  } (%k: index) {
    fir.store %x to %q : !fir.ref<f32>
  }
  return
}

// -----

func.func @f(%m: !hlfir.expr<4x!fir.logical<4>>, %x: f32, %q: !fir.ref<f32>) {
  // expected-error @below {{'hlfir.where' op body region must only contain OrderedAssignmentTreeOpInterface operations or fir.end}}
  hlfir.where {
    hlfir.yield %m : !hlfir.expr<4x!fir.logical<4>>
  } do {
    fir.store %x to %q : !fir.ref<f32>
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'hlfir.forall_mask' op mask region must yield a scalar i1}}
  "hlfir.forall_mask"() ({
    "fir.end"() : () -> ()
  }, {
    "fir.end"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%m: !hlfir.expr<4x!fir.logical<4>>, %x: f32, %q: !fir.ref<f32>) {
  hlfir.where {
    hlfir.yield %m : !hlfir.expr<4x!fir.logical<4>>
  } do {
    // expected-error @below {{'hlfir.elsewhere' op body region must only contain OrderedAssignmentTreeOpInterface operations or fir.end}}
    hlfir.elsewhere do {
      fir.store %x to %q : !fir.ref<f32>
    }
  }
  return
}

// -----

func.func @f(%m: !hlfir.expr<4x!fir.logical<4>>, %x: f32) {
  hlfir.where {
    hlfir.yield %m : !hlfir.expr<4x!fir.logical<4>>
  } do {
    // expected-error @below {{'hlfir.elsewhere' op mask region must yield a logical array when provided}}
    hlfir.elsewhere mask {
      hlfir.yield %x : f32
    } do {
    }
  }
  return
}
