// RUN: opt %s --arith-expand=include-f8e8m0 | FileCheck %s

// With `contract`, the scale's cast to f8E8M0FNU and back folds away before it is expanded.
// CHECK: arith.divf %arg0, %arg1
func.func @contracted(%x: f16, %scale: f16) -> f8E5M2 {
  %r = arith.scaling_truncf %x, %scale fastmath<contract> : f16, f16 to f8E5M2
  return %r : f8E5M2
}
