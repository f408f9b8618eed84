// RUN: opt %s --convert-linalg-to-loops --mlir-print-local-scope | FileCheck %s
// RUN: opt %s --convert-linalg-to-parallel-loops | FileCheck %s --check-prefix=PARALLEL

// Each loop counts up to the first size that it indexes. Only reductions stay sequential.
// CHECK-LABEL: func.func @product(
// CHECK-SAME:    %[[A:[a-z0-9]+]]: memref<?x8xf32>, %[[X:[a-z0-9]+]]: memref<8xf32>, %[[Y:[a-z0-9]+]]: memref<?xf32>
// CHECK:         %[[ROWS:.*]] = memref.dim %[[A]], %c0
// CHECK-NEXT:    scf.for %[[I:.*]] = %c0 to %[[ROWS]] step %c1 {
// CHECK-NEXT:      scf.for %[[K:.*]] = %c0 to %c8 step %c1 {
// CHECK-NEXT:        memref.load %[[A]][%[[I]], %[[K]]]
// CHECK-NEXT:        memref.load %[[X]][%[[K]]]
// CHECK-NEXT:        memref.load %[[Y]][%[[I]]]
// CHECK-NEXT:        arith.mulf
// CHECK-NEXT:        %[[SUM:.*]] = arith.addf
// CHECK-NEXT:        memref.store %[[SUM]], %[[Y]][%[[I]]]
// PARALLEL-LABEL: func.func @product(
// PARALLEL:         scf.parallel (%{{[a-z0-9]+}}) = (%c0) to (%dim) step (%c1) {
// PARALLEL-NEXT:      scf.for
func.func @product(%a: memref<?x8xf32>, %x: memref<8xf32>, %y: memref<?xf32>) {
  linalg.matvec ins(%a, %x : memref<?x8xf32>, memref<8xf32>) outs(%y : memref<?xf32>)
  return
}

// Neighbouring parallel loops are one op. A window's index is a map of the counters.
// CHECK-LABEL: func.func @window(
// CHECK:         affine.apply affine_map<(d0, d1) -> (d0 * 2 + d1 * 3)>(
// PARALLEL-LABEL: func.func @window(
// PARALLEL:         scf.parallel ({{.*}}) = (%c0, %c0, %c0) to (%c1, %c4, %c5)
// PARALLEL-NEXT:      scf.for {{.*}} to %c2
func.func @window(%in: memref<1x10x5xf32>, %shape: memref<2xf32>, %out: memref<1x4x5xf32>) {
  linalg.pooling_nwc_max {strides = dense<2> : tensor<1xi64>, dilations = dense<3> : tensor<1xi64>}
    ins(%in, %shape : memref<1x10x5xf32>, memref<2xf32>) outs(%out : memref<1x4x5xf32>)
  return
}

// Without dimensions there is no loop, and a scalar is not loaded.
// CHECK-LABEL: func.func @scalar(
// CHECK-NEXT:    memref.store %arg0, %arg1[]
func.func @scalar(%x: f32, %out: memref<f32>) {
  linalg.fill ins(%x : f32) outs(%out : memref<f32>)
  return
}

// CHECK-LABEL: func.func @tensors_stay(
// CHECK-NEXT:    linalg.fill
func.func @tensors_stay(%x: f32, %out: tensor<4xf32>) -> tensor<4xf32> {
  %filled = linalg.fill ins(%x : f32) outs(%out : tensor<4xf32>) -> tensor<4xf32>
  return %filled : tensor<4xf32>
}
