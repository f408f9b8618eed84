// RUN: opt %s --split-input-file --canonicalize --allow-unregistered-dialect | FileCheck %s

// A true assertion goes, and a block joins its only predecessor.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i32, %arg1: i1) -> i32 {
// CHECK-NEXT:   cf.assert %arg1, "may not"
// CHECK-NEXT:   return %arg0 : i32
// CHECK-NEXT: }
func.func @f(%a: i32, %c: i1) -> i32 {
  %true = arith.constant true
  cf.assert %true, "holds"
  cf.assert %c, "may not"
  cf.br ^next(%a : i32)
^next(%x: i32):
  return %x : i32
}

// -----

// Branches skip the blocks that only branch on, and keep their weights.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i32, %arg1: i32, %arg2: i1) -> i32 {
// CHECK-NEXT:   cf.cond_br %arg2 weights([1, 9]), ^bb2(%arg1 : i32), ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   "t.work"() : () -> ()
// CHECK-NEXT:   cf.br ^bb2(%arg0 : i32)
// CHECK-NEXT: ^bb2(%0: i32):
// CHECK-NEXT:   return %0 : i32
// CHECK-NEXT: }
func.func @f(%a: i32, %b: i32, %c: i1) -> i32 {
  cf.cond_br %c weights([1, 9]), ^on(%a, %b : i32, i32), ^work
^work:
  "t.work"() : () -> ()
  cf.br ^on(%b, %a : i32, i32)
^on(%x: i32, %y: i32):
  cf.br ^further(%y : i32)
^further(%z: i32):
  cf.br ^end(%z : i32)
^end(%r: i32):
  return %r : i32
}

// -----

// An endless loop of empty blocks stays one.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i1) {
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   cf.br ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   cf.br ^bb1
// CHECK-NEXT: }
func.func @f(%c: i1) {
  cf.cond_br %c, ^a, ^b
^a:
  cf.br ^b
^b:
  cf.br ^a
}

// -----

// A constant condition picks its edge, and two edges to one block become a select.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i32, %arg1: i32, %arg2: i1) -> i32 {
// CHECK-NEXT:   %0 = arith.select %arg2, %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.addi %0, %arg0 : i32
// CHECK-NEXT:   return %1 : i32
// CHECK-NEXT: }
func.func @f(%a: i32, %b: i32, %c: i1) -> i32 {
  %false = arith.constant false
  cf.cond_br %false, ^end(%a : i32), ^choose
^choose:
  cf.cond_br %c, ^pair(%a, %a : i32, i32), ^pair(%b, %a : i32, i32)
^pair(%x: i32, %y: i32):
  %sum = arith.addi %x, %y : i32
  cf.br ^end(%sum : i32)
^end(%r: i32):
  return %r : i32
}

// -----

// A block that only one edge leads to knows the condition.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i1) {
// CHECK-NEXT:   %true = arith.constant true
// CHECK-NEXT:   %false = arith.constant false
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   "t.yes"(%true) : (i1) -> ()
// CHECK-NEXT:   "t.end"() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   "t.no"(%false) : (i1) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @f(%c: i1) {
  cf.cond_br %c, ^yes, ^no
^yes:
  "t.yes"(%c) : (i1) -> ()
  cf.cond_br %c, ^end, ^no
^no:
  "t.no"(%c) : (i1) -> ()
  return
^end:
  "t.end"() : () -> ()
  return
}

// -----

// No program takes an edge to ub.unreachable.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i1) {
// CHECK-NEXT:   "t.end"() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @f(%c: i1) {
  cf.cond_br %c, ^never, ^end
^never:
  ub.unreachable
^end:
  "t.end"() : () -> ()
  return
}

// -----

// A switch skips empty blocks, and loses the cases that do what the default does.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i8, %arg1: i32, %arg2: i32) -> i32 {
// CHECK-NEXT:   cf.switch %arg0 : i8, [
// CHECK-NEXT:     default: ^bb1(%arg1 : i32),
// CHECK-NEXT:     253: ^bb1(%arg2 : i32)
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb1(%0: i32):
// CHECK-NEXT:   return %0 : i32
// CHECK-NEXT: }
func.func @f(%n: i8, %a: i32, %b: i32) -> i32 {
  cf.switch %n : i8, [default: ^end(%a : i32), 1: ^end(%a : i32), 2: ^on(%a : i32), -3: ^on(%b : i32)]
^on(%x: i32):
  cf.br ^end(%x : i32)
^end(%r: i32):
  return %r : i32
}

// -----

// A switch on a constant, or with only a default, is a branch.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i8, %arg1: i32, %arg2: i32) -> i32 {
// CHECK-NEXT:   return %arg2 : i32
// CHECK-NEXT: }
func.func @f(%n: i8, %a: i32, %b: i32) -> i32 {
  %k = arith.constant -1 : i8
  cf.switch %k : i8, [default: ^end(%a : i32), 255: ^again]
^again:
  cf.switch %n : i8, [default: ^end(%b : i32)]
^end(%r: i32):
  return %r : i32
}

// -----

// A switch after another on the same flag knows its case, or which cases it is not.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i32) {
// CHECK-NEXT:   cf.switch %arg0 : i32, [
// CHECK-NEXT:     default: ^bb2,
// CHECK-NEXT:     1: ^bb1,
// CHECK-NEXT:     2: ^bb4
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   "t.one"() : () -> ()
// CHECK-NEXT:   cf.br ^bb3
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   "t.other"() : () -> ()
// CHECK-NEXT:   cf.switch %arg0 : i32, [
// CHECK-NEXT:     default: ^bb4,
// CHECK-NEXT:     3: ^bb3
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb3:
// CHECK-NEXT:   "t.a"() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: ^bb4:
// CHECK-NEXT:   "t.b"() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @f(%n: i32) {
  cf.switch %n : i32, [default: ^other, 1: ^one, 2: ^b]
^one:
  "t.one"() : () -> ()
  cf.switch %n : i32, [default: ^b, 1: ^a]
^other:
  "t.other"() : () -> ()
  cf.switch %n : i32, [default: ^b, 2: ^a, 3: ^a]
^a:
  "t.a"() : () -> ()
  return
^b:
  "t.b"() : () -> ()
  return
}

// -----

// Dropping an unused argument alone starts no further round, so a case that now equals the default stays.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i32, %arg1: i32, %arg2: i32) {
// CHECK-NEXT:   cf.switch %arg0 : i32, [
// CHECK-NEXT:     default: ^bb1,
// CHECK-NEXT:     1: ^bb1
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @f(%n: i32, %a: i32, %b: i32) {
  cf.switch %n : i32, [default: ^end(%a : i32), 1: ^end(%b : i32)]
^end(%unused: i32):
  return
}
