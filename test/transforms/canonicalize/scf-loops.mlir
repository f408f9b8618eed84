// RUN: opt %s --split-input-file --canonicalize --allow-unregistered-dialect | FileCheck %s

// A loop of no trips goes, and one of one trip is its body.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i8, %arg1: i8) {
// CHECK-NEXT:   %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT:   %c4_i8 = arith.constant 4 : i8
// CHECK-NEXT:   %0 = arith.addi %arg0, %c4_i8 : i8
// CHECK-NEXT:   "t.once"(%c1_i8) : (i8) -> ()
// CHECK-NEXT:   "t.once"(%arg0) : (i8) -> ()
// CHECK-NEXT:   scf.for %arg2 = %arg0 to %0 step %c4_i8  : i8 {
// CHECK-NEXT:     "t.maybe"(%arg2) : (i8) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @f(%n: i8, %step: i8) {
  %c1 = arith.constant 1 : i8
  %c4 = arith.constant 4 : i8
  %next = arith.addi %n, %c1 overflow<nsw> : i8
  %wraps = arith.addi %n, %c4 : i8
  scf.for %i = %n to %n step %step : i8 { "t.never"(%i) : (i8) -> () }
  scf.for %i = %c4 to %c1 step %step : i8 { "t.never"(%i) : (i8) -> () }
  scf.for %i = %c1 to %c4 step %c4 : i8 { "t.once"(%i) : (i8) -> () }
  scf.for %i = %n to %next step %c1 : i8 { "t.once"(%i) : (i8) -> () }
  scf.for %i = %n to %wraps step %c4 : i8 { "t.maybe"(%i) : (i8) -> () }
  return
}

// -----

// The distance between the bounds may exceed their type, and an unsigned step its signed range.
// LLVM 22: erases both loops.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f() {
// CHECK-NEXT:   %c-100_i8 = arith.constant -100 : i8
// CHECK-NEXT:   %c100_i8 = arith.constant 100 : i8
// CHECK-NEXT:   %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT:   %c2_i8 = arith.constant 2 : i8
// CHECK-NEXT:   scf.for %arg0 = %c-100_i8 to %c100_i8 step %c2_i8  : i8 {
// CHECK-NEXT:     "t.often"(%arg0) : (i8) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   "t.once"(%c0_i8) : (i8) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @f() {
  %low = arith.constant -100 : i8
  %high = arith.constant 100 : i8
  %c0 = arith.constant 0 : i8
  %c2 = arith.constant 2 : i8
  scf.for %i = %low to %high step %c2 : i8 { "t.often"(%i) : (i8) -> () }
  scf.for unsigned %i = %c0 to %high step %low : i8 { "t.once"(%i) : (i8) -> () }
  return
}

// -----

// An empty loop that surely runs gives what it yields.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i32, %arg1: i32) -> i32 {
// CHECK-NEXT:   return %arg1 : i32
// CHECK-NEXT: }
func.func @f(%a: i32, %b: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = scf.for %i = %c1 to %c4 step %c1 iter_args(%x = %a) -> i32 {
    scf.yield %b : i32
  }
  return %r : i32
}

// -----

// A loop stops carrying what never changes, what it carries twice, and what nothing uses.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: index, %arg1: i32) -> (i32, i32, i32) {
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %0 = scf.for %arg2 = %c1 to %arg0 step %c1 iter_args(%arg3 = %arg1) -> (i32) {
// CHECK-NEXT:     %1:2 = "t.step"(%arg1, %arg3, %arg3) : (i32, i32, i32) -> (i32, i32)
// CHECK-NEXT:     scf.yield %1#0 : i32
// CHECK-NEXT:   } {kept}
// CHECK-NEXT:   return %arg1, %0, %0 : i32, i32, i32
// CHECK-NEXT: }
func.func @f(%n: index, %a: i32) -> (i32, i32, i32) {
  %c1 = arith.constant 1 : index
  %r:4 = scf.for %i = %c1 to %n step %c1 iter_args(%same = %a, %x = %a, %twin = %a, %unused = %a) -> (i32, i32, i32, i32) {
    %y:2 = "t.step"(%same, %x, %twin) : (i32, i32, i32) -> (i32, i32)
    scf.yield %same, %y#0, %y#0, %y#1 : i32, i32, i32, i32
  } {kept}
  return %r#0, %r#1, %r#2 : i32, i32, i32
}

// -----

// A loop carries a tensor with the sizes that a cast forgot.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: index, %arg1: tensor<4xf32>) -> tensor<?xf32> {
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %0 = scf.for %arg2 = %c1 to %arg0 step %c1 iter_args(%arg3 = %arg1) -> (tensor<4xf32>) {
// CHECK-NEXT:     %cast_0 = tensor.cast %arg3 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:     %1 = "t.step"(%cast_0) : (tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT:     %cast_1 = tensor.cast %1 : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT:     scf.yield %cast_1 : tensor<4xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %cast = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:   return %cast : tensor<?xf32>
// CHECK-NEXT: }
func.func @f(%n: index, %t: tensor<4xf32>) -> tensor<?xf32> {
  %c1 = arith.constant 1 : index
  %cast = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %r = scf.for %i = %c1 to %n step %c1 iter_args(%x = %cast) -> tensor<?xf32> {
    %y = "t.step"(%x) : (tensor<?xf32>) -> tensor<?xf32>
    scf.yield %y : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}

// -----

// The body of a while knows its condition, and the comparison behind it.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i32) {
// CHECK-NEXT:   %true = arith.constant true
// CHECK-NEXT:   %false = arith.constant false
// CHECK-NEXT:   %0 = scf.while : () -> i32 {
// CHECK-NEXT:     %1 = "t.next"() : () -> i32
// CHECK-NEXT:     %2 = arith.cmpi slt, %1, %arg0 : i32
// CHECK-NEXT:     scf.condition(%2) %1 : i32
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%arg1: i32):
// CHECK-NEXT:     %1 = arith.cmpi ult, %arg1, %arg0 : i32
// CHECK-NEXT:     "t.use"(%true, %false, %1) : (i1, i1, i1) -> ()
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @f(%limit: i32) {
  %r:2 = scf.while : () -> (i1, i32) {
    %x = "t.next"() : () -> i32
    %go = arith.cmpi slt, %x, %limit : i32
    scf.condition(%go) %go, %x : i1, i32
  } do {
  ^bb0(%went: i1, %y: i32):
    %over = arith.cmpi sge, %y, %limit : i32
    %other = arith.cmpi ult, %y, %limit : i32
    "t.use"(%went, %over, %other) : (i1, i1, i1) -> ()
    scf.yield
  }
  return
}

// -----

// A while forwards its arguments in their order.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i32, %arg1: f32) -> (f32, i32) {
// CHECK-NEXT:   %0:2 = scf.while (%arg2 = %arg0, %arg3 = %arg1) : (i32, f32) -> (i32, f32) {
// CHECK-NEXT:     %1 = "t.test"() : () -> i1
// CHECK-NEXT:     scf.condition(%1) %arg2, %arg3 : i32, f32
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%arg2: i32, %arg3: f32):
// CHECK-NEXT:     %1:2 = "t.step"(%arg3, %arg2) : (f32, i32) -> (i32, f32)
// CHECK-NEXT:     scf.yield %1#0, %1#1 : i32, f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0#1, %0#0 : f32, i32
// CHECK-NEXT: }
func.func @f(%a: i32, %b: f32) -> (f32, i32) {
  %r:2 = scf.while (%x = %a, %y = %b) : (i32, f32) -> (f32, i32) {
    %go = "t.test"() : () -> i1
    scf.condition(%go) %y, %x : f32, i32
  } do {
  ^bb0(%p: f32, %q: i32):
    %next:2 = "t.step"(%p, %q) : (f32, i32) -> (i32, f32)
    scf.yield %next#0, %next#1 : i32, f32
  }
  return %r#0, %r#1 : f32, i32
}

// -----

// An if on the condition of a while moves into its body.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i32) -> i32 {
// CHECK-NEXT:   %0 = scf.while : () -> i32 {
// CHECK-NEXT:     %1:2 = "t.next"() : () -> (i1, i32)
// CHECK-NEXT:     scf.condition(%1#0) %1#1 : i32
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%arg1: i32):
// CHECK-NEXT:     %1 = "t.work"(%arg1) : (i32) -> i32
// CHECK-NEXT:     "t.use"(%1) : (i32) -> ()
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   return %arg0 : i32
// CHECK-NEXT: }
func.func @f(%a: i32) -> i32 {
  %r = scf.while : () -> i32 {
    %go, %x = "t.next"() : () -> (i1, i32)
    %to = scf.if %go -> i32 {
      %y = "t.work"(%x) : (i32) -> i32
      scf.yield %y : i32
    } else {
      scf.yield %a : i32
    }
    scf.condition(%go) %to : i32
  } do {
  ^bb0(%z: i32):
    "t.use"(%z) : (i32) -> ()
    scf.yield
  }
  return %r : i32
}
