// RUN: opt %s | FileCheck %s
// CHECK: #map = affine_map<(d0) -> (d0 + 1)>
// CHECK: %cst = arith.constant dense<[1, 2, 3]>
// CHECK: func.func @second(%arg0: i8)
// CHECK: blob: "0x01000000010203"

// RUN: opt %s --mlir-print-local-scope | FileCheck %s --check-prefix=LOCAL
// LOCAL-NOT: #map
// LOCAL: demo.map = affine_map<(d0) -> (d0 + 1)>

// RUN: opt %s --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=LOCATIONS
// LOCATIONS: return loc("kernel.f90":3:4)
// RUN: opt %s --mlir-print-debuginfo --mlir-print-local-scope --mlir-pretty-debuginfo | FileCheck %s --check-prefix=PRETTY
// PRETTY: return kernel.f90:3:4

// RUN: opt %s --mlir-print-skip-regions | FileCheck %s --check-prefix=SKIP
// SKIP: module {...}

// RUN: opt %s --mlir-print-unique-ssa-ids | FileCheck %s --check-prefix=UNIQUE
// UNIQUE: func.func @first(%arg1: i8)
// UNIQUE: func.func @second(%arg0: i8)

// RUN: opt %s --mlir-use-nameloc-as-prefix | FileCheck %s --check-prefix=NAMED
// NAMED: func.func @first(%count: i8)

// RUN: opt %s --mlir-elide-elementsattrs-if-larger=2 | FileCheck %s --check-prefix=ELIDED
// ELIDED: %cst = arith.constant dense_resource<__elided__>

// RUN: opt %s --mlir-elide-resource-strings-if-larger 4 | not grep 0x01
// RUN: opt %s --mlir-elide-resource-strings-if-larger 4 | grep -x -- "#-}"

// RUN: opt %s --mlir-print-elementsattrs-with-hex-if-larger=2 | FileCheck %s --check-prefix=HEX
// HEX: dense<"0x010203">
// RUN: opt %s --mlir-print-elementsattrs-with-hex-if-larger -1 | FileCheck %s

func.func @first(%a: i8 loc("count")) attributes {demo.map = affine_map<(i) -> (i + 1)>} {
  %listed = arith.constant dense<[1, 2, 3]> : tensor<3xi8>
  %stored = arith.constant dense_resource<blob> : tensor<3xi8>
  return loc("kernel.f90":3:4)
}
func.func @second(%a: i8) {
  return
}
{-# dialect_resources: { builtin: { blob: "0x01000000010203" } } #-}
