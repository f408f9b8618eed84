// LLVM 22: parse error.
// RUN: opt %s --arith-expand=include-flush-denormals | FileCheck %s
// RUN: opt %s --arith-expand | FileCheck %s --check-prefix=KEPT

// CHECK:      %[[BITS:.*]] = arith.bitcast %arg0 : vector<2xf16> to vector<2xi16>
// CHECK-NEXT: %[[EXPONENT:.*]] = arith.constant dense<31744>
// CHECK-NEXT: %[[UPPER:.*]] = arith.constant dense<-1024>
// CHECK:      arith.andi %[[BITS]], %[[EXPONENT]]
// CHECK-NEXT: %[[TINY:.*]] = arith.cmpi eq
// CHECK-NEXT: %[[ZERO:.*]] = arith.andi %[[BITS]], %[[UPPER]]
// CHECK-NEXT: arith.select %[[TINY]], %[[ZERO]], %[[BITS]]
// KEPT: arith.flush_denormals
func.func @halves(%v: vector<2xf16>) -> vector<2xf16> {
  %0 = arith.flush_denormals %v : vector<2xf16>
  return %0 : vector<2xf16>
}
