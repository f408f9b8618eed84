// Of many expectations for one line, each is met by one error, in any order, and those that are left are reported.
// RUN: not opt %s --verify-diagnostics 2>&1 | grep ': error: ' | FileCheck %s

// CHECK:      :18:{{.*}} error: unexpected error: {{.*}}(@b)
// CHECK-NEXT: :12:{{.*}} error: expected error "(@a)" was not produced
// CHECK-NEXT: :17:{{.*}} error: expected error "(@h" was not produced
// CHECK-NOT:  error

// expected-error @below {{(@ccc)}}
// expected-error @below {{(@cc)}}
// expected-error @below {{(@a)}}
// expected-error @below {{(@a)}}
// expected-error-re @below {{{{h.s}} 1 operands{{.*}}(@d)}}
// expected-error-re @below {{{{\(@\p{Latin}[[:digit:]]\b}}}}
// expected-error @below {{(@f) returns 0}}
// expected-error @below {{'func.return' op has 1 operands, but enclosing function (@g)}}
// expected-error @below {{(@h}}
func.func @a(%a: i32) { return %a : i32 } func.func @b(%a: i32) { return %a : i32 } func.func @cc(%a: i32) { return %a : i32 } func.func @ccc(%a: i32) { return %a : i32 } func.func @d(%a: i32) { return %a : i32 } func.func @e1(%a: i32) { return %a : i32 } func.func @f(%a: i32) { return %a : i32 } func.func @g(%a: i32) { return %a : i32 }
