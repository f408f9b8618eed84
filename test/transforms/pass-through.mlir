// RUN: opt %s --allow-unregistered-dialect --canonicalize --cse --symbol-dce | FileCheck %s

// Custom syntax without a table keeps its ops, and the symbols and values that it names; its operands still fold.
// CHECK:      func.func private @named()
// CHECK-NEXT: func.func @entry(%[[X:[a-z0-9]+]]: i32)
// CHECK-NEXT:   demo.call @named(%[[X]]) : i32
// CHECK-NEXT:   demo.call @named(%[[X]]) : i32
// CHECK-NEXT:   return
func.func private @named()
func.func private @unnamed()
func.func @entry(%x: i32) {
  %zero = arith.constant 0 : i32
  %same = arith.addi %x, %zero : i32
  %first = demo.call @named(%same) : i32
  %second = demo.call @named(%same) : i32
  return
}
