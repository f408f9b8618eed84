// RUN: opt %s | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

// The kind of poison is filled in, and does not print.
// CHECK-LABEL: func.func @forms() {
// CHECK-NEXT:    %0 = ub.poison : i32
// CHECK-NEXT:    %1 = ub.poison : vector<2xf32>
// CHECK-NEXT:    %2 = ub.poison : index
// CHECK-NEXT:    ub.unreachable
// CHECK-NEXT:  }
func.func @forms() {
  %0 = ub.poison : i32
  %1 = ub.poison <#ub.poison> : vector<2xf32>
  %2 = "ub.poison"() : () -> index
  ub.unreachable
}
