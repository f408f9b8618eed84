// Ops on single rows are lowered, with the arith ops that they need. The others are for convert-vector-to-llvm.
// RUN: opt %s --convert-to-llvm | FileCheck %s

// CHECK-LABEL: llvm.func @masks(
// CHECK:         %[[LANES:.*]] = llvm.intr.stepvector : vector<[4]xi64>
// CHECK:         llvm.icmp "slt" %[[LANES]],
// CHECK:         vector.create_mask %{{.*}} : vector<4xi1>
func.func @masks(%n: index) -> (vector<[4]xi1>, vector<4xi1>) {
  %scalable = vector.create_mask %n : vector<[4]xi1>
  %fixed = vector.create_mask %n : vector<4xi1>
  return %scalable, %fixed : vector<[4]xi1>, vector<4xi1>
}
