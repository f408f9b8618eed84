// An op inside vector.mask computes something else than the same op outside.
// RUN: opt %s --cse | FileCheck %s

// LLVM 22: merges the two, and so loses the mask.
// CHECK:      vector.reduction <add>
// CHECK-NEXT: vector.mask %{{.*}} { vector.reduction <add>
func.func @sums(%v: vector<4xi32>, %mask: vector<4xi1>) -> (i32, i32) {
  %all = vector.reduction <add>, %v : vector<4xi32> into i32
  %some = vector.mask %mask { vector.reduction <add>, %v : vector<4xi32> into i32 } : vector<4xi1> -> i32
  return %all, %some : i32, i32
}
