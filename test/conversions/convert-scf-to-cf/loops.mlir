// RUN: opt %s --convert-scf-to-cf --allow-unregistered-dialect | FileCheck %s

// The results are the arguments of the block that tests the variable. Attributes of the LLVM dialect go to the latch.
// CHECK-LABEL: func.func @for(
// CHECK-SAME:    %[[LOW:arg0]]: index, %[[HIGH:arg1]]: index, %[[STEP:arg2]]: index, %[[X:arg3]]: f32
// CHECK-NEXT:    cf.br ^bb1(%[[LOW]], %[[X]] : index, f32)
// CHECK-NEXT:  ^bb1(%[[I:[0-9]+]]: index, %[[SUM:[0-9]+]]: f32):
// CHECK-NEXT:    %[[GOES_ON:.+]] = arith.cmpi slt, %[[I]], %[[HIGH]]
// CHECK-NEXT:    cf.cond_br %[[GOES_ON]], ^bb2, ^bb3
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    %[[TWICE:.+]] = arith.addf %[[SUM]], %[[SUM]]
// CHECK-NEXT:    %[[NEXT:.+]] = arith.addi %[[I]], %[[STEP]]
// CHECK-NEXT:    cf.br ^bb1(%[[NEXT]], %[[TWICE]] : index, f32) {loop_annotation = #loop_annotation}
// CHECK-NEXT:  ^bb3:
// CHECK-NEXT:    return %[[SUM]]
func.func @for(%low: index, %high: index, %step: index, %x: f32) -> f32 {
  %r = scf.for %i = %low to %high step %step iter_args(%sum = %x) -> f32 {
    %twice = arith.addf %sum, %sum : f32
    scf.yield %twice : f32
  } {dropped, loop_annotation = #llvm.loop_annotation<mustProgress = true>}
  return %r : f32
}

// CHECK-LABEL: func.func @unsigned(
// CHECK:         arith.cmpi ult, %{{.+}}, %arg1 : i32
func.func @unsigned(%low: i32, %high: i32) {
  scf.for unsigned %i = %low to %high step %low : i32 {
  }
  return
}

// A last step that just fits needs no guard.
// CHECK-LABEL: func.func @fits(
// CHECK:         %[[NEXT:.+]] = arith.addi
// CHECK-NEXT:    cf.br ^bb1(%[[NEXT]] : i8)
func.func @fits() {
  %low = arith.constant 27 : i8
  %high = arith.constant 127 : i8
  %step = arith.constant 50 : i8
  scf.for %i = %low to %high step %step : i8 {
  }
  return
}

// CHECK-LABEL: func.func @while(
// CHECK-NEXT:    cf.br ^bb1(%arg1 : f32)
// CHECK-NEXT:  ^bb1(%[[X:[0-9]+]]: f32):
// CHECK-NEXT:    %[[Y:.+]] = arith.negf %[[X]]
// CHECK-NEXT:    cf.cond_br %arg0, ^bb2(%[[Y]] : f32), ^bb3
// CHECK-NEXT:  ^bb2(%[[Z:[0-9]+]]: f32):
// CHECK-NEXT:    %[[SQUARE:.+]] = arith.mulf %[[Z]], %[[Z]]
// CHECK-NEXT:    cf.br ^bb1(%[[SQUARE]] : f32) {loop_annotation = #loop_annotation}
// CHECK-NEXT:  ^bb3:
// CHECK-NEXT:    return %[[Y]]
func.func @while(%goes_on: i1, %start: f32) -> f32 {
  %r = scf.while (%x = %start) : (f32) -> f32 {
    %y = arith.negf %x : f32
    scf.condition(%goes_on) %y : f32
  } do {
  ^bb0(%z: f32):
    %square = arith.mulf %z, %z : f32
    scf.yield %square : f32
  } attributes {loop_annotation = #llvm.loop_annotation<mustProgress = true>}
  return %r : f32
}

// A second region that only passes its arguments on needs no block.
// CHECK-LABEL: func.func @do_while(
// CHECK:         %[[Y:.+]] = arith.negf
// CHECK-NEXT:    cf.cond_br %arg0, ^bb1(%[[Y]] : f32), ^bb2 {loop_annotation = #loop_annotation}
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    return %[[Y]]
func.func @do_while(%goes_on: i1, %start: f32) -> f32 {
  %r = scf.while (%x = %start) : (f32) -> f32 {
    %y = arith.negf %x : f32
    scf.condition(%goes_on) %y : f32
  } do {
  ^bb0(%z: f32):
    scf.yield %z : f32
  } attributes {loop_annotation = #llvm.loop_annotation<mustProgress = true>}
  return %r : f32
}

// The running total is the first argument of a reduction.
// CHECK-LABEL: func.func @parallel(
// CHECK:       ^bb1(%[[I:[0-9]+]]: index, %[[OUTER:[0-9]+]]: f32):
// CHECK:         cf.br ^bb3(%arg0, %[[OUTER]] : index, f32)
// CHECK-NEXT:  ^bb3(%[[J:[0-9]+]]: index, %[[INNER:[0-9]+]]: f32):
// CHECK:         %[[TERM:.+]] = "test.term"(%[[I]], %[[J]])
// CHECK-NEXT:    %[[TOTAL:.+]] = arith.subf %[[INNER]], %[[TERM]]
// CHECK:         cf.br ^bb3(%{{.+}}, %[[TOTAL]] : index, f32)
// CHECK:         cf.br ^bb1(%{{.+}}, %[[INNER]] : index, f32)
// CHECK:         return %[[OUTER]]
func.func @parallel(%low: index, %high: index, %x: f32) -> f32 {
  %r = scf.parallel (%i, %j) = (%low, %low) to (%high, %high) step (%low, %low) init (%x) -> f32 {
    %term = "test.term"(%i, %j) : (index, index) -> f32
    scf.reduce(%term : f32) {
    ^bb0(%a: f32, %b: f32):
      %total = arith.subf %a, %b : f32
      scf.reduce.return %total : f32
    }
  }
  return %r : f32
}

// CHECK-LABEL: func.func @forall(
// CHECK-NEXT:    %c2 = arith.constant 2
// CHECK-NEXT:    %c3 = arith.constant 3
// CHECK-NEXT:    cf.br ^bb1(%c2 : index)
// CHECK-NEXT:  ^bb1(%[[I:[0-9]+]]: index):
// CHECK-NEXT:    arith.cmpi slt, %[[I]], %arg0
// CHECK:         "test.use"(%[[I]])
// CHECK-NEXT:    arith.addi %[[I]], %c3
// CHECK:       ^bb3:
// CHECK-NEXT:    "test.once"()
// CHECK-NEXT:    return
func.func @forall(%high: index) {
  scf.forall (%i) = (2) to (%high) step (3) {
    "test.use"(%i) : (index) -> ()
  }
  scf.forall () in () {
    "test.once"() : () -> ()
  }
  return
}
