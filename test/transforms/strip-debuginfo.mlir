// RUN: opt %s --strip-debuginfo --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

// Written and implied locations both go, from ops and from block arguments.
// CHECK:      func.func @f(%{{[a-z0-9]+}}: i32 loc(unknown), %{{[a-z0-9]+}}: i32 loc(unknown)) {
// CHECK-NEXT:   return loc(unknown)
// CHECK-NEXT: } loc(unknown)
// CHECK-NEXT: } loc(unknown)
func.func @f(%a: i32 loc("a"), %b: i32) {
  return loc(callsite("inner.f90":1:2 at "outer.f90":3:4))
}
