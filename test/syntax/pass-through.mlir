// RUN: opt %s --allow-unregistered-dialect --split-input-file > %t
// RUN: FileCheck %s < %t
// RUN: opt %t --allow-unregistered-dialect --split-input-file | diff - %t
// RUN: opt %s --allow-unregistered-dialect --split-input-file --mlir-print-local-scope | FileCheck %s
// RUN: not opt %s --split-input-file 2>&1 | FileCheck %s --check-prefix=FLAG

// An upstream dialect needs no flag. Values are renamed in the text, and its aliases stay defined.
// CHECK:      #identity = affine_map<(d0) -> (d0)>
// CHECK-NOT:  #unused
// CHECK:      %doubled = sparse_tensor.unary %arg0 {order = #identity}
// CHECK-NEXT:     : f32 to f32 present = {
// CHECK-NEXT: ^bb0(%[[IN:.*]]: f32):
// CHECK-NEXT:   %[[SUM:.*]] = arith.addf %[[IN]], %[[IN]] : f32
// CHECK-NEXT:   sparse_tensor.yield %[[SUM]] : f32
// CHECK-NEXT: } absent = {
// CHECK:      return %doubled
#identity = affine_map<(i) -> (i)>
#unused = affine_map<(i) -> (0)>
func.func @double(%data: f32) -> f32 {
  %doubled = sparse_tensor.unary %data {order = #identity}
      : f32 to f32 present = {
  ^body(%in: f32):
    %sum = arith.addf %in, %in : f32
    sparse_tensor.yield %sum : f32
  } absent = {
    %zero = arith.constant 0.0 : f32
    sparse_tensor.yield %zero : f32
  }
  return %doubled : f32
}

// -----

// What an op declares is in scope in all its regions; a declaration's parameters are only text.
// FLAG:       error: `#demo.layout<4>` attribute created with unregistered dialect
// CHECK:      #layout = #demo.layout<4>
// CHECK:      demo.func @external(%p: i32) -> i32
// CHECK-NEXT: demo.func @count(%n: i32, %buffer: !demo.buffer<#layout>) {
// CHECK-NEXT:   %0:2 = demo.while(%i = %n) cond {
// CHECK-NEXT:     demo.test %i
// CHECK-NEXT:   } do {
// CHECK-NEXT:     arith.addi %i, %n : i32
// CHECK-NEXT:     next
// CHECK-NEXT:   }
// CHECK-NEXT:   demo.jump ^bb1(%0#1 : i32)
// CHECK-NEXT: ^bb1(%{{.*}}: i32):
#layout = #demo.layout<4>
demo.func @external(%p: i32) -> i32
demo.func @count(%n: i32, %buffer: !demo.buffer<#layout>) {
  %7:2 = demo.while(%i = %n) cond {
    demo.test %i
  } do {
    %step = arith.addi %i, %n : i32
    next %step
  }
  demo.jump ^exit(%7#1 : i32)
^exit(%last: i32):
  demo.return %last
}

// -----

// An op still declares its arguments when its block is empty, and so has a label.
// CHECK:      demo.each (%item) {
// CHECK-NEXT: ^bb0:
demo.each (%item) {
^empty:
}
