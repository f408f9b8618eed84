// RUN: opt %s --convert-vector-to-scf='full-unroll' | FileCheck %s --check-prefix=UNROLL
// RUN: opt %s --convert-vector-to-scf='full-unroll target-rank=0' | FileCheck %s --check-prefix=ZERO
// RUN: opt %s --convert-vector-to-scf='target-rank=2' | FileCheck %s --check-prefix=TWO
// RUN: opt %s --convert-vector-to-scf='lower-tensors lower-scalable' | FileCheck %s --check-prefix=MORE
// RUN: not opt %s --convert-vector-to-scf='target-rank=-1' 2>&1 | FileCheck %s --check-prefix=BAD
// BAD: option 'target-rank' must not be negative

// UNROLL-LABEL: func.func @rows(
// UNROLL-NOT:     scf.for
// UNROLL:         vector.insert {{.*}} [0, 0] : vector<2xf32> into vector<1x2x2xf32>
// UNROLL:         vector.insert {{.*}} [0, 1] : vector<2xf32> into vector<1x2x2xf32>
// ZERO-LABEL: func.func @rows(
// ZERO:         vector.transfer_read {{.*}} vector<f32>
// ZERO:         vector.insert {{.*}} [0, 1, 1] : f32 into
// TWO-LABEL: func.func @rows(
// TWO:         scf.for
// TWO-NOT:     scf.for
// TWO:           vector.transfer_read {{.*}} vector<2x2xf32>
func.func @rows(%a: memref<?x?x?xf32>, %i: index, %pad: f32) -> vector<1x2x2xf32> {
  %v = vector.transfer_read %a[%i, %i, %i], %pad : memref<?x?x?xf32>, vector<1x2x2xf32>
  return %v : vector<1x2x2xf32>
}

// MORE-LABEL: func.func @tensor(
// MORE:         scf.for {{.*}} iter_args(%[[T:.*]] = %arg0)
// MORE:           vector.transfer_write %{{.*}}, %[[T]][
// MORE:           scf.yield %[[T]]
func.func @tensor(%t: tensor<?x?xf32>, %i: index, %v: vector<2x4xf32>) -> tensor<?x?xf32> {
  %r = vector.transfer_write %v, %t[%i, %i] : vector<2x4xf32>, tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// The loop ends with the mask or with the vector, whichever is first.
// MORE-LABEL: func.func @columns(
// MORE:         %[[END:.*]] = arith.minsi %arg2, %c4_vscale
// MORE:         %[[MASK:.*]] = vector.create_mask %arg1 : vector<2xi1>
// MORE:         scf.for %{{.*}} = %c0 to %[[END]]
// MORE:           %[[COLUMN:.*]] = vector.from_elements
// MORE:           vector.transfer_write %[[COLUMN]], {{.*}}, %[[MASK]]
func.func @columns(%a: memref<?x?xf32>, %i: index, %rows: index, %v: vector<2x[4]xf32>) {
  %t = vector.transpose %v, [1, 0] : vector<2x[4]xf32> to vector<[4]x2xf32>
  %m = vector.create_mask %rows, %i : vector<[4]x2xi1>
  vector.transfer_write %t, %a[%i, %i], %m {in_bounds = [true, true]} : vector<[4]x2xf32>, memref<?x?xf32>
  return
}
