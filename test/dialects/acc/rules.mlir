// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{expected extent or upperbound.}}
  "acc.bounds"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0>}> : () -> !acc.data_bounds_ty
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{input and output types must match}}
  "acc.attach"(%0) <{varType = f32, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<f32>) -> memref<i32>
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{no data clause modifiers are allowed}}
  "acc.detach"(%0) <{modifiers = #acc<data_clause_modifier zero>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (memref<f32>) -> ()
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{'acc.private' op expected symbol reference @recipe to point to a private declaration}}
  "acc.private"(%0) <{varType = f32, recipe = @recipe, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<f32>) -> memref<f32>
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{'acc.firstprivate' op recipe expected for firstprivate}}
  "acc.firstprivate"(%0) <{varType = f32, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<f32>) -> memref<f32>
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{'acc.firstprivate' op expected symbol reference @recipe to point to a firstprivate declaration}}
  "acc.firstprivate"(%0) <{varType = f32, recipe = @recipe, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<f32>) -> memref<f32>
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{'acc.reduction' op recipe expected for reduction}}
  "acc.reduction"(%0) <{varType = f32, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<f32>) -> memref<f32>
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{'acc.reduction' op expected symbol reference @recipe to point to a reduction declaration}}
  "acc.reduction"(%0) <{varType = f32, recipe = @recipe, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<f32>) -> memref<f32>
  return
}

// -----

// expected-error @below {{'acc.firstprivate.recipe' op expects non-empty init region}}
"acc.firstprivate.recipe"() <{sym_name = "sym_name", type = f32}> ({}, {
  "acc.terminator"() : () -> ()
}, {
  "acc.terminator"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{'acc.firstprivate.recipe' op expects non-empty copy region}}
"acc.firstprivate.recipe"() <{sym_name = "sym_name", type = f32}> ({
^bb0(%b0: f32):
  "acc.terminator"() : () -> ()
}, {}, {
  "acc.terminator"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{'acc.private.recipe' op expects destroy region first argument of the privatization type}}
"acc.private.recipe"() <{sym_name = "sym_name", type = f32}> ({
^bb0(%b0: f32):
  "acc.terminator"() : () -> ()
}, {
  "acc.terminator"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{'acc.firstprivate.recipe' op expects init region first argument of the privatization type}}
"acc.firstprivate.recipe"() <{sym_name = "sym_name", type = f32}> ({
  "acc.terminator"() : () -> ()
}, {
  "acc.terminator"() : () -> ()
}, {
  "acc.terminator"() : () -> ()
}) : () -> ()

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'acc.kernels' op wait operand count does not match count in segments}}
  "acc.kernels"(%0) <{operandSegmentSizes = array<i32: 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0>}> ({
    "acc.terminator"() : () -> ()
  }) : (i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'acc.parallel' op num_gangs operand count does not match count in segments}}
  "acc.parallel"() <{numGangsSegments = array<i32: 1>, operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0>}> ({
    "acc.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'acc.kernels' op wait segment count does not match device_type count}}
  "acc.kernels"() <{waitOperandsDeviceType = [#acc.device_type<none>], operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0>}> ({
    "acc.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%0: i32, %1: i32) {
  // expected-error @below {{number of upperbounds expected to be the same as number of steps}}
  "acc.loop"(%0, %1) <{operandSegmentSizes = array<i32: 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0>}> ({}) : (i32, i32) -> ()
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{number of upperbounds expected to be the same as number of lowerbounds}}
  "acc.loop"(%0) <{collapse = [1], operandSegmentSizes = array<i32: 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0>}> ({
    "acc.terminator"() : () -> ()
  }) : (i32) -> ()
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: i32, %3: i32, %4: i32, %5: i32, %6: i32, %7: i32, %8: memref<f32>, %9: memref<f32>, %10: memref<f32>) {
  // expected-error @below {{inclusiveUpperbound size is expected to be the same as upperbound size}}
  "acc.loop"(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10) <{inclusiveUpperbound = array<i1: false>, collapse = [0], collapseDeviceType = [#acc.device_type<none>], gangOperandsArgType = [#acc.gang_arg_type<Num>], gangOperandsSegments = array<i32: 1>, gangOperandsDeviceType = [#acc.device_type<nvidia>], seq = [#acc.device_type<none>], independent = [#acc.device_type<nvidia>], tileOperandsSegments = array<i32: 1>, operandSegmentSizes = array<i32: 2, 2, 2, 0, 1, 1, 0, 1, 2, 0, 0>}> ({
    "acc.terminator"() : () -> ()
  }) : (i32, i32, i32, i32, i32, i32, i32, i32, memref<f32>, memref<f32>, memref<f32>) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'acc.loop' op collapse device_type attr must be define when collapse attr is present}}
  "acc.loop"() <{collapse = [1], operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0>}> ({
    "acc.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'acc.loop' op collapse attribute count must match collapse device_type count}}
  "acc.loop"(%0) <{collapse = [16, 8, 16], collapseDeviceType = [#acc.device_type<none>], operandSegmentSizes = array<i32: 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0>}> ({
    "acc.terminator"() : () -> ()
  }) : (i32) -> ()
  return
}

// -----

func.func @f(%0: i1) {
  // expected-error @below {{'acc.loop' op gangOperandsArgType attribute must be defined when gang operands are present}}
  "acc.loop"(%0) <{gangOperandsSegments = array<i32: 1>, operandSegmentSizes = array<i32: 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0>}> ({}) : (i1) -> ()
  return
}

// -----

func.func @f(%0: i1, %1: i1, %2: i1, %3: i1, %4: i1, %5: i1, %6: i1, %7: i1) {
  // expected-error @below {{'acc.loop' op gangOperandsArgType attribute count must match gangOperands count}}
  "acc.loop"(%0, %1, %2, %3, %4, %5, %6, %7) <{inclusiveUpperbound = array<i1: false>, collapseDeviceType = [#acc.device_type<none>], gangOperandsArgType = [#acc.gang_arg_type<Num>], gangOperandsDeviceType = [#acc.device_type<none>], workerNumOperandsDeviceType = [#acc.device_type<nvidia>], seq = [#acc.device_type<nvidia>], independent = [#acc.device_type<none>], worker = [#acc.device_type<none>], tileOperandsSegments = array<i32: 1>, tileOperandsDeviceType = [#acc.device_type<nvidia>], combined = #acc.combined_constructs<parallel_loop>, unstructured, operandSegmentSizes = array<i32: 1, 1, 1, 2, 1, 1, 0, 0, 0, 0, 1>}> ({
    "acc.terminator"() : () -> ()
  }) : (i1, i1, i1, i1, i1, i1, i1, i1) -> i1
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected non-empty body.}}
  "acc.loop"() <{independent = [#acc.device_type<none>], operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0>}> ({}) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{at least one of auto, independent, seq must be present}}
  "acc.loop"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0>}> ({
    "acc.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{at least one operand or the default attribute must appear on the data operation}}
  "acc.data"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({
    "acc.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{expect data entry/exit operation or acc.getdeviceptr as defining op}}
  "acc.data"(%0) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>}> ({}) : (memref<f32>) -> ()
  return
}

// -----

func.func @f(%0: i1) {
  // expected-error @below {{wait attribute cannot appear with waitOperands}}
  "acc.data"(%0) <{waitOperandsDeviceType = [#acc.device_type<none>], waitOnly = [#acc.device_type<none>], operandSegmentSizes = array<i32: 1, 0, 0, 0>}> ({
    "acc.terminator"() : () -> ()
  }) : (i1) -> ()
  return
}

// -----

func.func @f(%0: i1) {
  // expected-error @below {{asyncOnly attribute cannot appear with asyncOperand}}
  "acc.data"(%0) <{asyncOperandsDeviceType = [#acc.device_type<nvidia>], asyncOnly = [#acc.device_type<nvidia>], operandSegmentSizes = array<i32: 1, 0, 0, 0>}> ({
    "acc.terminator"() : () -> ()
  }) : (i1) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{at least one operand must appear on the host_data operation}}
  "acc.host_data"() <{operandSegmentSizes = array<i32: 0, 0>}> ({
    "acc.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  %r = memref.alloc() : memref<f32>
  // expected-error @below {{expect data entry operation as defining op}}
  acc.host_data dataOperands(%r : memref<f32>) {
    acc.terminator
  }
  return
}

// -----

func.func @f(%0: i32, %1: memref<f32>) {
  // expected-error @below {{async attribute cannot appear with asyncOperand}}
  "acc.enter_data"(%0, %1) <{async, operandSegmentSizes = array<i32: 0, 1, 0, 0, 1>}> : (i32, memref<f32>) -> ()
  return
}

// -----

func.func @f(%0: i32, %1: !llvm.ptr, %2: !llvm.ptr, %3: !llvm.ptr) {
  // expected-error @below {{wait attribute cannot appear with waitOperands}}
  "acc.exit_data"(%0, %1, %2, %3) <{wait, finalize, operandSegmentSizes = array<i32: 0, 0, 0, 1, 3>}> : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: index, %1: memref<f32>) {
  // expected-error @below {{wait_devnum cannot appear without waitOperands}}
  "acc.exit_data"(%0, %1) <{operandSegmentSizes = array<i32: 0, 0, 1, 0, 1>}> : (index, memref<f32>) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{at least one operand must be present in dataOperands on the enter data operation}}
  "acc.enter_data"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0>}> : () -> ()
  return
}

// -----

func.func @f() {
  %r = memref.alloc() : memref<f32>
  // expected-error @below {{expect data entry operation as defining op}}
  acc.enter_data dataOperands(%r : memref<f32>)
  return
}

// -----

func.func @f() {
  // expected-error @below {{at least one operand must be present in dataOperands on the exit data operation}}
  "acc.exit_data"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{at least one value must be present in dataOperands}}
  "acc.update"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>}> : () -> ()
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{'acc.update' op wait operand count does not match count in segments}}
  "acc.update"(%0) <{waitOperandsSegments = array<i32: 1>, operandSegmentSizes = array<i32: 0, 0, 0, 1>}> : (memref<f32>) -> ()
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{'acc.update' op wait segment count does not match device_type count}}
  "acc.update"(%0) <{waitOperandsDeviceType = [#acc.device_type<none>], operandSegmentSizes = array<i32: 0, 0, 0, 1>}> : (memref<f32>) -> ()
  return
}

// -----

func.func @f(%0: i1, %1: memref<f32>) {
  // expected-error @below {{asyncOnly attribute cannot appear with asyncOperand}}
  "acc.update"(%0, %1) <{asyncOperandsDeviceType = [#acc.device_type<nvidia>], asyncOnly = [#acc.device_type<nvidia>], operandSegmentSizes = array<i32: 1, 0, 0, 1>}> : (i1, memref<f32>) -> ()
  return
}

// -----

func.func @f(%0: i1, %1: i32, %2: memref<f32>) {
  // expected-error @below {{wait attribute cannot appear with waitOperands}}
  "acc.update"(%0, %1, %2) <{waitOperandsSegments = array<i32: 1>, waitOperandsDeviceType = [#acc.device_type<none>], waitOnly = [#acc.device_type<none>], operandSegmentSizes = array<i32: 1, 0, 1, 1>}> : (i1, i32, memref<f32>) -> ()
  return
}

// -----

func.func @f() {
  %r = memref.alloc() : memref<f32>
  // expected-error @below {{expect data entry/exit operation or acc.getdeviceptr as defining op}}
  acc.update dataOperands(%r : memref<f32>)
  return
}

// -----

func.func @f() {
  // expected-error @below {{at least one operand must appear on the declare operation}}
  "acc.declare_enter"() : () -> !acc.declare_token
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{expect valid declare data entry operation or acc.getdeviceptr as defining op}}
  "acc.declare_enter"(%0) : (memref<f32>) -> !acc.declare_token
  return
}

// -----

func.func @f() {
  // expected-error @below {{at least one operand must appear on the declare operation}}
  "acc.declare_exit"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{expect valid declare data entry operation or acc.getdeviceptr as defining op}}
  "acc.declare_exit"(%0) <{operandSegmentSizes = array<i32: 0, 1>}> : (memref<f32>) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{at least one operand must appear on the declare operation}}
  "acc.declare"() ({
    "acc.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{expect valid declare data entry operation or acc.getdeviceptr as defining op}}
  "acc.declare"(%0) ({
    "acc.terminator"() : () -> ()
  }) : (memref<f32>) -> ()
  return
}

// -----

func.func @f(%i: i32) {
  acc.serial {
    // expected-error @below {{'acc.set' op cannot be nested in a compute operation}}
    acc.set device_num(%i : i32)
    acc.yield
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'acc.set' op at least one default_async, device_num, or device_type operand must appear}}
  "acc.set"() <{operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> ()
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{async attribute cannot appear with asyncOperand}}
  "acc.wait"(%0) <{async, operandSegmentSizes = array<i32: 0, 1, 0, 0>}> : (i32) -> ()
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{wait_devnum cannot appear without waitOperands}}
  "acc.wait"(%0) <{operandSegmentSizes = array<i32: 0, 0, 1, 0>}> : (i32) -> ()
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @below {{read and write must not be to the same location for atomic reads}}
  acc.atomic.read %m = %m : memref<f32>, memref<f32>, f32
  return
}

// -----

func.func @f(%0: memref<f32>, %1: i32) {
  // expected-error @below {{address must dereference to value type}}
  "acc.atomic.write"(%0, %1) : (memref<f32>, i32) -> ()
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{the region must accept exactly one argument}}
  "acc.atomic.update"(%0) ({
    "acc.yield"() : () -> ()
  }) : (memref<f32>) -> ()
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{the type of the operand must be a pointer type whose element type is the same as that of the region argument}}
  "acc.atomic.update"(%0) ({
  ^bb0(%b0: i32):
    "acc.yield"() : () -> ()
  }) : (memref<f32>) -> ()
  return
}

// -----

func.func @f(%m: memref<f32>, %i: i32) {
  // expected-error @below {{input and yielded value must have the same type}}
  acc.atomic.update %m : memref<f32> {
  ^bb0(%a: f32):
    acc.yield %i : i32
  }
  return
}

// -----

func.func @f(%0: memref<f32>) {
  // expected-error @below {{only updated value must be returned}}
  "acc.atomic.update"(%0) ({
  ^bb0(%b0: f32):
    "acc.yield"() : () -> ()
  }) : (memref<f32>) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected three operations in atomic.capture region (one terminator, and two atomic ops)}}
  "acc.atomic.capture"() ({
    "acc.terminator"() : () -> ()
  }) : () -> ()
  return
}
