// An op whose line repeats an earlier one, but for its names, is read, verified and printed as if it came first.
// RUN: opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect | FileCheck %s

// An operand that stands twice in one op does not decide where the operands of the next go.
// CHECK-LABEL: @operands
func.func @operands(%a: i32, %b: i32) {
  // CHECK-NEXT: arith.subi %arg0, %arg0 : i32
  // CHECK-NEXT: arith.subi %arg1, %arg1 : i32
  // CHECK-NEXT: arith.subi %arg0, %arg1 : i32
  // CHECK-NEXT: arith.subi %arg1, %arg0 : i32
  // CHECK-NEXT: arith.subi %arg0, %arg0 : i32
  %0 = arith.subi %a, %a : i32
  %1 = arith.subi %b, %b : i32
  %2 = arith.subi %a, %b : i32
  %3 = arith.subi %b, %a : i32
  %4 = arith.subi %a, %a : i32
  return
}

// -----

// The op may go on in the next line.
// CHECK-LABEL: @continued
// CHECK-COUNT-2: memref.get_global @g : memref<f32>{{$}}
// CHECK-NEXT: memref.get_global @g : memref<f32> {demo.last}
memref.global @g : memref<f32>
func.func @continued() {
  %0 = memref.get_global @g : memref<f32>
  %1 = memref.get_global @g : memref<f32>
  %2 = memref.get_global @g : memref<f32>
    {demo.last}
  return
}

// -----

// In a string, a name is text.
// CHECK-LABEL: @strings
// CHECK-NEXT: "%d"
// CHECK-NEXT: "%s"
func.func @strings() {
  %0 = "demo.print"() {format = "%d"} : () -> i32
  %1 = "demo.print"() {format = "%s"} : () -> i32
  %2 = "demo.print"() {format = "%x"} : () -> i32
  return
}

// -----

// An affine map has one dim for each distinct value.
// CHECK-LABEL: @subscripts
// CHECK-NEXT: %arg0[%arg1 - %arg2]
// CHECK-NEXT: %arg0[0]
func.func @subscripts(%m: memref<?xf32>, %i: index, %j: index) {
  %0 = affine.load %m[%i - %j] : memref<?xf32>
  %1 = affine.load %m[%i - %i] : memref<?xf32>
  %2 = affine.load %m[%j - %i] : memref<?xf32>
  return
}

// -----

// Whether a name has its dialect depends on the region.
// CHECK-LABEL: @prefixes
// CHECK-COUNT-3: {{^ *}}call @prefixes()
// CHECK: func.call @prefixes()
// CHECK: {{^ *}}call @prefixes()
func.func @prefixes() {
  func.call @prefixes() : () -> ()
  func.call @prefixes() : () -> ()
  func.call @prefixes() : () -> ()
  scf.execute_region {
    func.call @prefixes() : () -> ()
    scf.yield
  }
  func.call @prefixes() : () -> ()
  return
}

// -----

func.func @bare_name() {
  call @bare_name() : () -> ()
  scf.execute_region {
    // expected-error@+1 {{custom op 'call'}}
    call @bare_name() : () -> ()
    scf.execute_region {
      scf.yield
    }
  }
  return
}

// -----

// CHECK-LABEL: @branches
// CHECK: cf.cond_br %arg0, ^bb1, ^bb1
// CHECK: cf.cond_br %arg0, ^bb2, ^bb3
// CHECK: cf.cond_br %arg0, ^bb3, ^bb1
// CHECK: cf.cond_br %arg0, ^bb2, ^bb3
func.func @branches(%c: i1) {
  cf.cond_br %c, ^a, ^a
^a:
  cf.cond_br %c, ^b, ^c
^b:
  cf.cond_br %c, ^c, ^a
^c:
  cf.cond_br %c, ^b, ^c
^d:
  return
}

// -----

// expected-note@+1 {{prior use here}}
func.func @wrong_type(%a: i32, %wide: i64) {
  %0 = arith.addi %a, %a : i32
  // expected-error@+1 {{use of value '%wide' expects different type than prior uses: 'i32' vs 'i64'}}
  %1 = arith.addi %a, %wide : i32
  %2 = arith.addi %a, %a : i32
  return
}

// -----

// Where an op stands is checked for each one.
func.func @first() {
  return
}
func.func @second() -> i32 {
  // expected-error@+1 {{has 0 operands, but enclosing function (@second) returns 1}}
  return
}

// -----

// An op that fails vouches for no other.
func.func @first(%a: f32) {
  // expected-error@+1 {{operand #0 must be signless-integer-like}}
  %0 = arith.addi %a, %a : f32
  return
}
func.func @second(%a: f32) {
  // expected-error@+1 {{operand #0 must be signless-integer-like}}
  %0 = arith.addi %a, %a : f32
  return
}

// -----

// Names that are numbers differ as their text does, whatever their size.
// CHECK-LABEL: @numbers
// CHECK-NEXT: return %arg3, %arg2, %arg1, %arg0
func.func @numbers(%1: i1, %01: i8, %999999999: i16, %18446744073709551617: i32) -> (i32, i16, i8, i1) {
  return %18446744073709551617, %999999999, %01, %1 : i32, i16, i8, i1
}
