// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics

// expected-error @below {{cannot build a reference to type: '!fir.shape<1>'}}
func.func private @f(!fir.ref<!fir.shape<1>>)

// -----

// expected-error @below {{invalid element type}}
func.func private @f(!fir.box<!fir.box<f32>>)

// -----

// expected-error @below {{invalid element type}}
func.func private @f(!fir.class<index>)

// -----

// LLVM 22: accepts this, and then cannot read what it prints.
func.func @f() {
  // expected-error @below {{'fir.alloca' op invalid type for allocation}}
  "fir.alloca"() <{in_type = !fir.ref<f32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> !fir.ref<f32>
  return
}

// -----

// LLVM 22: accepts this, and then cannot read what it prints.
func.func @f() {
  // expected-error @below {{'fir.allocmem' op invalid type for allocation}}
  "fir.allocmem"() <{in_type = !fir.ref<f32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> !fir.heap<f32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'fir.allocmem' op cannot allocate !fir.box of unknown rank or type}}
  fir.allocmem !fir.box<!fir.array<*:f32>>
  return
}

// -----

func.func @f(%0: i32, %1: !fir.ref<f32>) {
  // expected-error @below {{'fir.store' op store value type must match memory reference type}}
  "fir.store"(%0, %1) : (i32, !fir.ref<f32>) -> ()
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.array<4xf32>>, %1: !fir.ref<!fir.char<2,4>>) {
  // expected-error @below {{'fir.copy' op source and destination must have the same value type}}
  "fir.copy"(%0, %1) : (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.char<2,4>>) -> ()
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>, %1: !fir.ref<i32>) {
  // expected-error @below {{'fir.save_result' op value type must match memory reference type}}
  "fir.save_result"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!fir.array<4xf32>, !fir.ref<i32>) -> ()
  return
}

// -----

func.func @f(%u: !fir.box<!fir.array<*:f32>>, %ru: !fir.ref<!fir.box<!fir.array<*:f32>>>) {
  // expected-error @below {{'fir.save_result' op cannot save !fir.box of unknown rank or type}}
  fir.save_result %u to %ru : !fir.box<!fir.array<*:f32>>, !fir.ref<!fir.box<!fir.array<*:f32>>>
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>, %1: !fir.ref<!fir.array<4xf32>>) {
  // expected-error @below {{'fir.save_result' op shape operand must be provided and have the value rank when the value is a fir.array}}
  "fir.save_result"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!fir.array<4xf32>, !fir.ref<!fir.array<4xf32>>) -> ()
  return
}

// -----

func.func @f(%0: !fir.type<t{a:i32}>, %1: !fir.ref<!fir.type<t{a:i32}>>, %2: i32) {
  // expected-error @below {{'fir.save_result' op length parameters number must match with the value type length parameters}}
  "fir.save_result"(%0, %1, %2) <{operandSegmentSizes = array<i32: 1, 1, 0, 1>}> : (!fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>, i32) -> ()
  return
}

// -----

func.func @f(%0: !fir.type<t{a:i32}>, %1: !fir.ref<!fir.type<t{a:i32}>>, %2: !fir.shape<1>) {
  // expected-error @below {{'fir.save_result' op shape operand should only be provided if the value is a fir.array}}
  "fir.save_result"(%0, %1, %2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (!fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>, !fir.shape<1>) -> ()
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>, %1: !fir.ref<!fir.array<4xf32>>, %2: !fir.shape<1>, %3: i32) {
  // expected-error @below {{'fir.save_result' op length parameters must not be provided for this value type}}
  "fir.save_result"(%0, %1, %2, %3) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (!fir.array<4xf32>, !fir.ref<!fir.array<4xf32>>, !fir.shape<1>, i32) -> ()
  return
}

// -----

func.func @f(%0: !fir.ref<i32>, %1: i32, %2: !fir.ref<i32>) {
  // expected-error @below {{'fir.char_convert' op not a reference to a character}}
  "fir.char_convert"(%0, %1, %2) : (!fir.ref<i32>, i32, !fir.ref<i32>) -> ()
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.char<2,4>>, %1: i32, %2: !fir.ref<!fir.char<2,4>>) {
  // expected-error @below {{'fir.char_convert' op buffers must have different KIND values}}
  "fir.char_convert"(%0, %1, %2) : (!fir.ref<!fir.char<2,4>>, i32, !fir.ref<!fir.char<2,4>>) -> ()
  return
}

// -----

func.func @f(%0: !fir.ref<i32>, %1: !fir.ref<i32>) {
  // expected-error @below {{'fir.declare' op storage must be a vector}}
  "fir.declare"(%0, %1) <{uniq_name = "uniq_name", operandSegmentSizes = array<i32: 1, 0, 0, 0, 1>}> : (!fir.ref<i32>, !fir.ref<i32>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%0: !fir.ref<i32>) {
  // expected-error @below {{'fir.declare' op storage offset specified without the storage reference}}
  "fir.declare"(%0) <{storage_offset = 4 : ui64, uniq_name = "uniq_name", operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>}> : (!fir.ref<i32>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%0: !fir.ref<i32>, %1: index) {
  // expected-error @below {{'fir.declare' op of numeric, logical, or assumed type entity must not have length parameters}}
  "fir.declare"(%0, %1) <{uniq_name = "uniq_name", operandSegmentSizes = array<i32: 1, 0, 1, 0, 0>}> : (!fir.ref<i32>, index) -> !fir.ref<i32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'fir.string_lit' op size must be non-negative}}
  "fir.string_lit"() {size = -1 : i64, value = ""} : () -> !fir.char<1,?>
  return
}

// -----

func.func @f(%0: !fir.ref<f32>) {
  // expected-error @below {{'fir.volatile_cast' op types must be identical except for volatility '!fir.ref<f32>' / '!fir.ref<i32>'}}
  "fir.volatile_cast"(%0) : (!fir.ref<f32>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.array<4xf32>, %x: f32) {
  // expected-error @below {{'fir.insert_on_range' op empty range}}
  fir.insert_on_range %a, %x from (2) to (1) : (!fir.array<4xf32>, f32) -> !fir.array<4xf32>
  return
}

// -----

func.func @f(%0: !fir.ref<i32>) {
  // expected-error @below {{'fir.coordinate_of' op cannot apply to this element type}}
  "fir.coordinate_of"(%0) <{baseType = f32}> : (!fir.ref<i32>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%0: !fir.box<f32>, %1: i32) {
  // expected-error @below {{'fir.coordinate_of' op invalid parameters (too many)}}
  "fir.coordinate_of"(%0, %1) <{baseType = f32}> : (!fir.box<f32>, i32) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.char<2,4>>, %1: i32) {
  // expected-error @below {{'fir.coordinate_of' op character type mismatch}}
  "fir.coordinate_of"(%0, %1) <{baseType = i32}> : (!fir.ref<!fir.char<2,4>>, i32) -> !fir.ref<i32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'fir.type_desc' op must be !fir.tdesc type}}
  "fir.type_desc"() <{in_type = f32}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{'fir.type_desc' op wrapped type mismatched}}
  "fir.type_desc"() <{in_type = f32}> : () -> !fir.tdesc<f64>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'fir.shape' op shape type rank mismatch}}
  "fir.shape"() : () -> !fir.shape<1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'fir.shape_shift' op incorrect number of args}}
  "fir.shape_shift"() : () -> !fir.shapeshift<1>
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: i32) {
  // expected-error @below {{'fir.shape_shift' op requires a multiple of 2 args}}
  "fir.shape_shift"(%0, %1, %2) : (i32, i32, i32) -> !fir.shapeshift<1>
  return
}

// -----

func.func @f(%0: i32, %1: i32) {
  // expected-error @below {{'fir.shape_shift' op shape type rank mismatch}}
  "fir.shape_shift"(%0, %1) : (i32, i32) -> !fir.shapeshift<2>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'fir.shift' op shift type rank mismatch}}
  "fir.shift"() : () -> !fir.shift<1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'fir.slice' op incorrect number of args for triple}}
  "fir.slice"() <{operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> !fir.slice<1>
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: i32, %3: i32) {
  // expected-error @below {{'fir.slice' op requires a multiple of 3 args}}
  "fir.slice"(%0, %1, %2, %3) <{operandSegmentSizes = array<i32: 4, 0, 0>}> : (i32, i32, i32, i32) -> !fir.slice<1>
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: i32) {
  // expected-error @below {{'fir.slice' op slice type rank mismatch}}
  "fir.slice"(%0, %1, %2) <{operandSegmentSizes = array<i32: 3, 0, 0>}> : (i32, i32, i32) -> !fir.slice<2>
  return
}

// -----

func.func @f(%0: !fir.ref<i32>, %1: i32) {
  // expected-error @below {{'fir.embox' op LEN parameters require CHARACTER or derived type}}
  "fir.embox"(%0, %1) <{operandSegmentSizes = array<i32: 1, 0, 0, 1, 0>}> : (!fir.ref<i32>, i32) -> !fir.box<f32>
  return
}

// -----

func.func @f(%0: !fir.ref<i32>, %1: !fir.slice<1>) {
  // expected-error @below {{'fir.embox' op slice must not be provided for a scalar}}
  "fir.embox"(%0, %1) <{operandSegmentSizes = array<i32: 1, 0, 1, 0, 0>}> : (!fir.ref<i32>, !fir.slice<1>) -> !fir.box<f32>
  return
}

// -----

func.func @f(%0: !fir.ref<i32>, %1: !fir.shape<1>) {
  // expected-error @below {{'fir.embox' op shape must not be provided for a scalar}}
  "fir.embox"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>}> : (!fir.ref<i32>, !fir.shape<1>) -> !fir.box<f32>
  return
}

// -----

func.func @f(%0: !fir.ref<i32>, %1: !fir.box<f32>) {
  // expected-error @below {{'fir.embox' op source_box must be used with fir.class result type}}
  "fir.embox"(%0, %1) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 1>}> : (!fir.ref<i32>, !fir.box<f32>) -> !fir.box<f32>
  return
}

// -----

func.func @f(%0: !fir.box<f32>) {
  // expected-error @below {{'fir.rebox' op result type must not have unknown rank or type}}
  "fir.rebox"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (!fir.box<f32>) -> !fir.box<!fir.array<*:f32>>
  return
}

// -----

func.func @f(%0: !fir.box<!fir.array<*:f32>>) {
  // expected-error @below {{'fir.rebox' op box operand must not have unknown rank or type}}
  "fir.rebox"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (!fir.box<!fir.array<*:f32>>) -> !fir.box<f32>
  return
}

// -----

func.func @f(%0: !fir.box<f32>) {
  // expected-error @below {{'fir.rebox' op op input and output element types must match for intrinsic types}}
  "fir.rebox"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (!fir.box<f32>) -> !fir.class<!fir.type<t{a:i32}>>
  return
}

// -----

func.func @f(%0: !fir.ref<i32>) {
  // expected-error @below {{'fir.rebox_assumed_rank' op input must be a box or box address}}
  "fir.rebox_assumed_rank"(%0) <{lbs_modifier = 0 : i32}> : (!fir.ref<i32>) -> !fir.box<f32>
  return
}

// -----

func.func @f(%0: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{'fir.rebox_assumed_rank' op input and output element types are incompatible}}
  "fir.rebox_assumed_rank"(%0) <{lbs_modifier = 0 : i32}> : (!fir.box<!fir.array<?xf32>>) -> !fir.class<!fir.type<t{a:i32}>>
  return
}

// -----

// LLVM 22: fails without a message.
func.func @f(%q: !fir.ref<f32>, %n: index) {
  // expected-error @below {{'fir.emboxchar' op must be a reference to a character}}
  fir.emboxchar %q, %n : (!fir.ref<f32>, index) -> !fir.boxchar<1>
  return
}

// -----

// LLVM 22: fails without a message.
func.func @f(%fn: () -> (), %q: !fir.ref<f32>) {
  // expected-error @below {{'fir.emboxproc' op host must be a reference to a tuple}}
  fir.emboxproc %fn, %q : (() -> (), !fir.ref<f32>) -> !fir.boxproc<() -> ()>
  return
}

// -----

func.func @f(%0: !fir.boxproc<() -> ()>) {
  // expected-error @below {{'fir.unboxproc' op second output argument has bad type}}
  "fir.unboxproc"(%0) : (!fir.boxproc<() -> ()>) -> (() -> (), !fir.ref<i32>)
  return
}

// -----

func.func @f(%0: !fir.ref<i32>) {
  // expected-error @below {{'fir.box_offset' op box_ref operand must have !fir.ref<!fir.box<T>> or !fir.ref<!fir.boxchar<k>> type}}
  "fir.box_offset"(%0) <{field = 0 : i32}> : (!fir.ref<i32>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.boxchar<1>>) {
  // expected-error @below {{'fir.box_offset' op cannot address derived_type field of a fir.boxchar}}
  "fir.box_offset"(%0) <{field = 1 : i32}> : (!fir.ref<!fir.boxchar<1>>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.box<!fir.array<?xf32>>>) {
  // expected-error @below {{'fir.box_offset' op can only address derived_type field of derived type or unlimited polymorphic fir.box}}
  "fir.box_offset"(%0) <{field = 1 : i32}> : (!fir.ref<!fir.box<!fir.array<?xf32>>>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%0: !fir.box<!fir.array<?x?xf32>>) {
  // expected-error @below {{'fir.pack_array' op failed to verify that all of {array, result} have same type}}
  "fir.pack_array"(%0) : (!fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%0: !fir.box<!fir.array<?xf32>>, %1: i32) {
  // expected-error @below {{'fir.pack_array' op invalid type parameters}}
  "fir.pack_array"(%0, %1) : (!fir.box<!fir.array<?xf32>>, i32) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%0: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{'fir.pack_array' op 'innermost' is invalid for 1D arrays, use 'whole' instead}}
  "fir.pack_array"(%0) <{innermost}> : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%b: !fir.box<!fir.array<?x?xf32>>) {
  %r = fir.pack_array %b stack whole : (!fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?x?xf32>>
  // expected-error @below {{'fir.unpack_array' op the pack operation uses different memory for the temporary (stack vs heap):}}
  fir.unpack_array %r to %b heap : !fir.box<!fir.array<?x?xf32>>
  return
}

// -----

func.func @f(%0: !fir.ref<i32>) {
  // expected-error @below {{'fir.array_coor' op must be a reference to an array}}
  "fir.array_coor"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>}> : (!fir.ref<i32>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.array<4xf32>>, %1: i32) {
  // expected-error @below {{'fir.array_coor' op invalid type parameters}}
  "fir.array_coor"(%0, %1) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 1>}> : (!fir.ref<!fir.array<4xf32>>, i32) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.array<4xf32>>, %1: !fir.shape<2>) {
  // expected-error @below {{'fir.array_coor' op rank of dimension mismatched}}
  "fir.array_coor"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>}> : (!fir.ref<!fir.array<4xf32>>, !fir.shape<2>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.array<4xf32>>, %1: !fir.slice<2>) {
  // expected-error @below {{'fir.array_coor' op rank of dimension in slice mismatched}}
  "fir.array_coor"(%0, %1) <{operandSegmentSizes = array<i32: 1, 0, 1, 0, 0>}> : (!fir.ref<!fir.array<4xf32>>, !fir.slice<2>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%0: !fir.ref<i32>) {
  // expected-error @below {{'fir.array_load' op must be a reference to an array}}
  "fir.array_load"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (!fir.ref<i32>) -> !fir.array<4xf32>
  return
}

// -----

func.func @f(%0: !fir.box<!fir.array<?xf32>>, %1: i32) {
  // expected-error @below {{'fir.array_load' op invalid type parameters}}
  "fir.array_load"(%0, %1) <{operandSegmentSizes = array<i32: 1, 0, 0, 1>}> : (!fir.box<!fir.array<?xf32>>, i32) -> !fir.array<4xf32>
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.array<4xf32>>, %1: !fir.shape<2>) {
  // expected-error @below {{'fir.array_load' op rank of dimension mismatched}}
  "fir.array_load"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!fir.ref<!fir.array<4xf32>>, !fir.shape<2>) -> !fir.array<4xf32>
  return
}

// -----

func.func @f(%0: !fir.ref<!fir.array<4xf32>>, %1: !fir.slice<2>) {
  // expected-error @below {{'fir.array_load' op rank of dimension in slice mismatched}}
  "fir.array_load"(%0, %1) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>}> : (!fir.ref<!fir.array<4xf32>>, !fir.slice<2>) -> !fir.array<4xf32>
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>) {
  // expected-error @below {{'fir.array_fetch' op number of indices != dimension of array}}
  "fir.array_fetch"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (!fir.array<4xf32>) -> i32
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>, %1: i32) {
  // expected-error @below {{'fir.array_fetch' op return type does not match array}}
  "fir.array_fetch"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (!fir.array<4xf32>, i32) -> i32
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>, %1: i32, %2: i32) {
  // expected-error @below {{'fir.array_fetch' op return type and/or indices do not type check}}
  "fir.array_fetch"(%0, %1, %2) <{operandSegmentSizes = array<i32: 1, 2, 0>}> : (!fir.array<4xf32>, i32, i32) -> i32
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>, %1: i32, %2: i32) {
  // expected-error @below {{'fir.array_access' op invalid type parameters}}
  "fir.array_access"(%0, %1, %2) <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (!fir.array<4xf32>, i32, i32) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>) {
  // expected-error @below {{'fir.array_modify' op number of indices must match array dimension}}
  "fir.array_modify"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (!fir.array<4xf32>) -> (!fir.ref<i32>, !fir.array<4xf32>)
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>, %1: !fir.ref<f32>) {
  // expected-error @below {{'fir.array_update' op does not support reference type for merge}}
  "fir.array_update"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!fir.array<4xf32>, !fir.ref<f32>) -> !fir.array<4xf32>
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>, %1: i32) {
  // expected-error @below {{'fir.array_update' op number of indices != dimension of array}}
  "fir.array_update"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!fir.array<4xf32>, i32) -> !fir.array<4xf32>
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>, %1: f32, %2: i32, %3: i32) {
  // expected-error @below {{'fir.array_update' op invalid type parameters}}
  "fir.array_update"(%0, %1, %2, %3) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (!fir.array<4xf32>, f32, i32, i32) -> !fir.array<4xf32>
  return
}

// -----

func.func @f(%0: !fir.array<4xf32>, %1: i32, %2: i32, %3: i32) {
  // expected-error @below {{'fir.array_update' op merged value and/or indices do not type check}}
  "fir.array_update"(%0, %1, %2, %3) <{operandSegmentSizes = array<i32: 1, 1, 2, 0>}> : (!fir.array<4xf32>, i32, i32, i32) -> !fir.array<4xf32>
  return
}

// -----

func.func @f(%a: !fir.array<4xf32>, %ra: !fir.ref<!fir.array<4xf32>>) {
  %r = fir.undefined !fir.array<4xf32>
  // expected-error @below {{'fir.array_merge_store' op operand #0 must be result of a fir.array_load op}}
  fir.array_merge_store %r, %a to %ra : !fir.array<4xf32>, !fir.array<4xf32>, !fir.ref<!fir.array<4xf32>>
  return
}

// -----

func.func @f(%0: !fir.class<!fir.type<t{a:i32}>>, %1: !fir.class<!fir.type<t{a:i32}>>) {
  // expected-error @below {{'fir.dispatch' op pass_arg_pos must be smaller than the number of operands}}
  "fir.dispatch"(%0, %1) <{method = "method", pass_arg_pos = 8 : i32}> : (!fir.class<!fir.type<t{a:i32}>>, !fir.class<!fir.type<t{a:i32}>>) -> ()
  return
}

// -----

func.func @f(%0: !fir.class<!fir.type<t{a:i32}>>, %1: index, %2: index) {
  // expected-error @below {{'fir.dispatch' op pass_arg_pos must be a polymorphic operand}}
  "fir.dispatch"(%0, %1, %2) <{method = "method", pass_arg_pos = 1 : i32}> : (!fir.class<!fir.type<t{a:i32}>>, index, index) -> ()
  return
}

// -----

func.func @f(%0: index, %1: index, %2: index) {
  "fir.do_loop"(%0, %1, %2) <{finalValue, operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> ({
  ^bb0(%b0: index):
    // expected-error @below {{'fir.result' op parent of result must have same arity}}
    "fir.result"() : () -> ()
  }) : (index, index, index) -> i32
  return
}

// -----

func.func @f(%0: i1) {
  // expected-error @below {{expects number of region weights to match number of regions: 1 vs 2}}
  "fir.if"(%0) <{region_weights = array<i32: 1>}> ({
    "fir.result"() : () -> ()
  }, {
    "fir.result"() : () -> ()
  }) : (i1) -> ()
  return
}

// -----

func.func @f(%0: index, %1: index, %2: index) {
  // expected-error @below {{'fir.do_loop' op mismatch in number of loop-carried values and defined values}}
  "fir.do_loop"(%0, %1, %2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> ({
  ^bb0(%b0: index):
    "fir.result"() : () -> ()
  }) : (index, index, index) -> i32
  return
}

// -----

func.func @f(%0: index, %1: index, %2: index) {
  // expected-error @below {{'fir.do_loop' op expected body first argument to be an index argument for the induction variable}}
  "fir.do_loop"(%0, %1, %2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> ({
  ^bb0(%b0: f32):
    "fir.result"() : () -> ()
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%0: index, %1: index, %2: index, %3: index) {
  // expected-error @below {{'fir.do_loop' op mismatch in number of basic block args and defined values}}
  "fir.do_loop"(%0, %1, %2, %3) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1>}> ({
  ^bb0(%b0: index):
    "fir.result"() : () -> ()
  }) : (index, index, index, index) -> i32
  return
}

// -----

func.func @f(%0: index, %1: index, %2: index, %3: i1) {
  // expected-error @below {{'fir.iterate_while' op expected body first argument to be an index argument for the induction variable}}
  "fir.iterate_while"(%0, %1, %2, %3) ({
  ^bb0(%b0: f32, %b1: i1):
    "fir.result"() : () -> ()
  }) : (index, index, index, i1) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'fir.do_concurrent' op must be terminated by 'fir.do_concurrent.loop'}}
  "fir.do_concurrent"() ({
    "fir.end"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  fir.do_concurrent {
    // expected-error @below {{'fir.do_concurrent.loop' op needs at least one tuple element for lowerBound, upperBound and step}}
    "fir.do_concurrent.loop"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0>}> ({
    ^bb0:
    }) : () -> ()
  }
  return
}

// -----

func.func @f(%n: index) {
  fir.do_concurrent {
    // expected-error @below {{'fir.do_concurrent.loop' op different number of tuple elements for lowerBound, upperBound or step}}
    "fir.do_concurrent.loop"(%n, %n) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>}> ({
    ^bb0(%k: index):
    }) : (index, index) -> ()
  }
  return
}

// -----

func.func @f(%n: index) {
  fir.do_concurrent {
    // expected-error @below {{'fir.do_concurrent.loop' op expects the same number of induction variables: 0 as bound and step values: 1}}
    "fir.do_concurrent.loop"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> ({
    ^bb0:
    }) : (index, index, index) -> ()
  }
  return
}

// -----

func.func @f(%n: index) {
  fir.do_concurrent {
    // expected-error @below {{'fir.do_concurrent.loop' op expects arguments for the induction variable to be of index type}}
    "fir.do_concurrent.loop"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> ({
    ^bb0(%k: i32):
    }) : (index, index, index) -> ()
  }
  return
}

// -----

// expected-error @below {{`dealloc`: expected 1 region arguments, got: 0}}
"fir.local"() <{sym_name = "sym_name", type = f32, locality_specifier_type = #fir<locality_specifier_type{type = local}>}> ({}, {}, {
  "fir.end"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{`init`: expected 2 region arguments, got: 0}}
"fir.local"() <{sym_name = "sym_name", type = f32, locality_specifier_type = #fir<locality_specifier_type{type = local}>}> ({
  "fir.end"() : () -> ()
}, {}, {
  "fir.end"() : () -> ()
}) : () -> ()

// -----

"fir.local"() <{sym_name = "sym_name", type = f32, locality_specifier_type = #fir<locality_specifier_type{type = local}>}> ({}, {}, {
^bb0(%b0: f32):
  // expected-error @below {{expected exit block terminator to be an `fir.yield` op.}}
  "fir.end"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{`copy`: expected 2 region arguments, got: 0}}
"fir.local"() <{sym_name = "sym_name", type = f32, locality_specifier_type = #fir<locality_specifier_type{type = local_init}>}> ({}, {
  "fir.end"() : () -> ()
}, {
  "fir.end"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{`local` specifiers do not require a `copy` region.}}
"fir.local"() <{sym_name = "sym_name", type = f32, locality_specifier_type = #fir<locality_specifier_type{type = local}>}> ({}, {
  "fir.end"() : () -> ()
}, {
  "fir.end"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{'fir.declare_reduction' op expects reduction region with two arguments of the reduction type}}
fir.declare_reduction @sum : i32 init {
^bb0(%a: i32):
  fir.yield(%a : i32)
} combiner {
^bb0(%a: i32):
  fir.yield(%a : i32)
}

// -----

fir.type_info @t : !fir.type<t{a:i32}> dispatch_table {
  // expected-error @below {{'fir.dt_component' op dispatch table must contain dt_entry}}
  fir.dt_component "a"
}

// -----

// expected-error @below {{'fir.type_info' op type must be a fir.type}}
"fir.type_info"() <{sym_name = "sym_name", type = f32}> ({
  "fir.end"() : () -> ()
}, {
  "fir.end"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{'fir.type_info' op parent_type must be a fir.type}}
fir.type_info @t extends i32 : !fir.type<t{a:i32}>
