// What LLVM 22 turns into invalid IR or into another program.
// RUN: opt %s --canonicalize --mlir-print-local-scope | FileCheck %s

// The remainder of this is 0, but not the quotient.
// CHECK-LABEL: @rounded_quotient
// CHECK: affine.apply affine_map<()[s0, s1] -> ((s0 - s0 mod s1) floordiv s1)>
func.func @rounded_quotient(%a: index, %b: index) -> index {
  %r = affine.apply affine_map<()[a, b] -> ((a - a mod b) floordiv b)>()[%a, %b]
  return %r : index
}

// CHECK-LABEL: @overflowing_coefficient
// CHECK: affine.apply affine_map<()[s0] -> ((s0 * 4611686018427387904 + 1) * 4)>
func.func @overflowing_coefficient(%a: index) -> index {
  %x = affine.apply affine_map<()[a] -> (a * 4611686018427387904 + 1)>()[%a]
  %r = affine.apply affine_map<()[x] -> (x * 4)>()[%x]
  return %r : index
}

// CHECK-LABEL: @bases
// CHECK: affine.delinearize_index %arg0 into (%c0)
// CHECK: affine.linearize_index [%arg0, %arg0] by (%c-9223372036854775808)
func.func @bases(%x: index) -> (index, index) {
  %zero = arith.constant 0 : index
  %least = arith.constant -9223372036854775808 : index
  %parts:2 = affine.delinearize_index %x into (%zero) : index, index
  %whole = affine.linearize_index [%x, %x] by (%least) : index
  return %parts#1, %whole : index, index
}

// This is 1 for a large `b`, and so is each term alone.
// CHECK-LABEL: @two_rounded_terms
// CHECK: affine.apply
func.func @two_rounded_terms(%b: index) -> index {
  %r = affine.apply affine_map<()[b] -> ((b ceildiv 2 + b ceildiv 3) ceildiv b)>()[%b]
  return %r : index
}
