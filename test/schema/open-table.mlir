// What a partial table lacks needs no flag, be it an op in either form, a type or an attribute. What it has is checked.
// RUN: printf 'dialect toy\n  tag open\ntype known\nop one() -> (result: i32)\n  syntax "$attrs"\n' > %t.ops
// RUN: not opt %s --dialect-file=%t.ops --split-input-file 2> %t.err | FileCheck %s
// RUN: FileCheck %s --check-prefix=ERROR < %t.err

// CHECK:      %[[ONE:.*]] = toy.one
// CHECK-NEXT: toy.custom %[[ONE]] as !toy.other<3>
// CHECK-NEXT: "toy.generic"() {a = #toy.layout<rows>} : () -> (!toy.known, !toy.other<3>)
%one = toy.one
toy.custom %one as !toy.other<3>
%two:2 = "toy.generic"() {a = #toy.layout<rows>} : () -> (!toy.known, !toy.other<3>)

// -----

// ERROR: 'toy.one' op result #0 must be
%one = "toy.one"() : () -> f32
