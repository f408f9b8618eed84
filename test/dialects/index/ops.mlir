// RUN: opt %s | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

// CHECK-LABEL: func.func @forms(%arg0: index) {
// CHECK-NEXT:    %idx-4 = index.constant -4
// CHECK-NEXT:    %false = index.bool.constant false
// CHECK-NEXT:    %0 = index.sizeof
// CHECK-NEXT:    %1 = index.floordivs %arg0, %idx-4
// CHECK-NEXT:    %2 = index.cmp uge(%arg0, %0)
// CHECK-NEXT:    %3 = index.castu %arg0 : index to ui16
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @forms(%i: index) {
  %0 = index.constant -4
  %1 = index.bool.constant false
  %2 = index.sizeof
  %3 = index.floordivs %i, %0
  %4 = index.cmp uge(%i, %2)
  %5 = index.castu %i : index to ui16
  return
}
