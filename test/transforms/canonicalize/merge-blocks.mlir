// RUN: opt %s --split-input-file --canonicalize=region-simplify=aggressive --allow-unregistered-dialect | FileCheck %s

// Blocks that differ only in outer values merge, with one argument for each list of those.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i32, %arg1: i32, %arg2: i32) {
// CHECK-NEXT:   cf.switch %arg0 : i32, [
// CHECK-NEXT:     default: ^bb1(%arg1 : i32),
// CHECK-NEXT:     1: ^bb1(%arg2 : i32),
// CHECK-NEXT:     2: ^bb2
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb1(%0: i32):
// CHECK-NEXT:   "t.use"(%0, %0, %arg0) : (i32, i32, i32) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   "t.use"(%arg2, %arg2, %arg0) {differs} : (i32, i32, i32) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @f(%n: i32, %a: i32, %b: i32) {
  cf.switch %n : i32, [default: ^x, 1: ^y, 2: ^z]
^x:
  "t.use"(%a, %a, %n) : (i32, i32, i32) -> ()
  return
^y:
  "t.use"(%b, %b, %n) : (i32, i32, i32) -> ()
  return
^z:
  "t.use"(%b, %b, %n) {differs} : (i32, i32, i32) -> ()
  return
}

// -----

// Merging two blocks lets their predecessors merge.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i1) {
// CHECK-NEXT:   "t.first"() : () -> ()
// CHECK-NEXT:   "t.br"()[^bb1] : () -> ()
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @f(%c: i1) {
  cf.cond_br %c, ^x, ^y
^x:
  "t.first"() : () -> ()
  "t.br"()[^x2] : () -> ()
^y:
  "t.first"() : () -> ()
  "t.br"()[^y2] : () -> ()
^x2:
  return
^y2:
  return
}

// -----

// An unknown branch can pass nothing more.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i32, %arg1: i32) -> i32 {
// CHECK-NEXT:   "t.br"()[^bb1, ^bb2] : () -> ()
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   return %arg0 : i32
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   return %arg1 : i32
// CHECK-NEXT: }
func.func @f(%a: i32, %b: i32) -> i32 {
  "t.br"()[^x, ^y] : () -> ()
^x:
  return %a : i32
^y:
  return %b : i32
}

// -----

// An argument that always gets one value goes.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i1, %arg1: i32, %arg2: i32) -> (i32, i32) {
// CHECK-NEXT:   cf.cond_br %arg0, ^bb2(%arg1 : i32), ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   "t.work"() : () -> ()
// CHECK-NEXT:   cf.br ^bb2(%arg2 : i32)
// CHECK-NEXT: ^bb2(%0: i32):
// CHECK-NEXT:   return %arg1, %0 : i32, i32
// CHECK-NEXT: }
func.func @f(%c: i1, %a: i32, %b: i32) -> (i32, i32) {
  cf.cond_br %c, ^end(%a, %a : i32, i32), ^work
^work:
  "t.work"() : () -> ()
  cf.br ^end(%a, %b : i32, i32)
^end(%x: i32, %y: i32):
  return %x, %y : i32, i32
}

// -----

// A tree of branches merges level by level, whichever of its parts is ready first.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: i1, %arg1: i1, %arg2: i32, %arg3: i32) -> i32 {
// CHECK-NEXT:   %0 = arith.select %arg0, %arg2, %arg3 : i32
// CHECK-NEXT:   %1 = arith.select %arg0, %arg3, %arg2 : i32
// CHECK-NEXT:   %2 = arith.select %arg1, %0, %1 : i32
// CHECK-NEXT:   "t.use"(%2) : (i32) -> ()
// CHECK-NEXT:   return %arg2 : i32
// CHECK-NEXT: }
func.func @f(%c: i1, %d: i1, %a: i32, %b: i32) -> i32 {
  cf.cond_br %c, ^left, ^right
^left:
  cf.cond_br %d, ^la, ^lb
^la:
  "t.use"(%a) : (i32) -> ()
  return %a : i32
^lb:
  "t.use"(%b) : (i32) -> ()
  return %a : i32
^right:
  cf.cond_br %d, ^rb, ^ra
^rb:
  "t.use"(%b) : (i32) -> ()
  return %a : i32
^ra:
  "t.use"(%a) : (i32) -> ()
  return %a : i32
}
