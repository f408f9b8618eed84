// RUN: opt %s --test-lower-to-llvm=reassociate-fp-reductions --dump-pass-pipeline -o /dev/null 2>&1 | FileCheck %s

// CHECK:      convert-vector-to-scf
// CHECK:      convert-linalg-to-loops
// CHECK:      lower-affine
// CHECK-NEXT: convert-scf-to-cf
// CHECK-NEXT: canonicalize
// CHECK-NEXT: cse
// CHECK-NEXT: convert-vector-to-llvm{{.*}}reassociate-fp-reductions=true
// CHECK:      convert-math-to-llvm
// CHECK:      expand-strided-metadata
// CHECK-NEXT: lower-affine
// CHECK-NEXT: finalize-memref-to-llvm
// CHECK-NEXT: convert-func-to-llvm
// CHECK-NEXT: convert-arith-to-llvm
// CHECK-NEXT: convert-cf-to-llvm
// CHECK-NEXT: convert-index-to-llvm
// CHECK-NEXT: convert-ub-to-llvm
// CHECK-NEXT: reconcile-unrealized-casts
