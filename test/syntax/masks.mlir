// Texts that differ only in names, numbers, strings and inner types share what pest found. Each still reads as itself.
// RUN: opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics --mlir-print-local-scope | FileCheck %s

// CHECK:      {a = 1 : i64, b = "x", c = @f, d = i8}
// CHECK-NEXT: {e = 255 : i64, f = "\22}", g = @long.name, h = memref<4x?xf32>}
// CHECK-NEXT: {index = 7 : i64, loc = "", true = @g, unit = affine_map<(d0) -> (d0)>}
"demo.op"() {a = 1, b = "x", c = @f, d = i8} : () -> ()
"demo.op"() {e = 0xFF, f = "\"}", g = @long.name, h = memref<4x?xf32>} : () -> ()
"demo.op"() {index = 7, loc = "", true = @g, unit = affine_map<(i) -> (i)>} : () -> ()

// -----

// What follows on the next line may belong to it.
// CHECK: {lone = 1 : i64, nested = @a::@b, plain = @a, typed = 1 : i8}
#lone = 1
#typed = 1 // and
  : i8
#plain = @a
#nested = @a
  ::@b
"demo.op"() {lone = #lone, nested = #nested, plain = #plain, typed = #typed} : () -> ()

// -----

// The end of an inner type is only guessed.
// CHECK: {a = #demo.range<[a]<= 1>>, b = tuple<i1>, c = !demo.odd<a>}
"demo.op"() {a = #demo.range<[a]<= 1>>, b = tuple<i1>, c = !demo.odd<a>} : () -> ()

// -----

"demo.op"() : () -> (tuple<i1>, i1)
// expected-error @below {{expected non-function type}}
"demo.op"() : () -> (array<i1>, i1)

// -----

!plain = i1
// expected-error @below {{expected '=' in type alias definition}}
!other<body> = i1

// -----

// An error in an earlier part comes before what is missing later.
// expected-error @below {{integer constant out of range for attribute}}
"demo.op"() {a = 300 : i8, b = } : () -> ()

// -----

#one = 1
// expected-error @below {{an alias cannot be given a type}}
"demo.op"() {a = [#one : i8]} : () -> ()
