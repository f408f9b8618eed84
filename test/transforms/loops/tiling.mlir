// RUN: opt %s --scf-parallel-loop-tiling=parallel-loop-tile-sizes=4,8 --mlir-print-local-scope | FileCheck %s
// RUN: opt %s --scf-parallel-loop-tiling="parallel-loop-tile-sizes=4,8 no-min-max-bounds" | FileCheck %s --check-prefix=FULL
// RUN: not opt %s --scf-parallel-loop-tiling=parallel-loop-tile-sizes=4,0 2>&1 | FileCheck %s --check-prefix=ZERO
// ZERO: tile size cannot be 0

// Only a dimension whose last tile may be partial needs a minimum.
// CHECK-LABEL: func.func @tiles(
// CHECK:         %[[ROWS:.*]] = arith.muli %c1, %c4
// CHECK-NEXT:    %[[COLUMNS:.*]] = arith.muli %c1, %c8
// CHECK-NEXT:    scf.parallel (%[[I:.*]], %[[J:.*]]) = (%c0, %c0) to (%c12, %arg0) step (%[[ROWS]], %[[COLUMNS]]) {
// CHECK-NEXT:      %[[REST:.*]] = affine.min affine_map<(d0, d1, d2) -> (d0, d1 - d2)>(%[[COLUMNS]], %arg0, %[[J]])
// CHECK-NEXT:      scf.parallel (%[[K:.*]], %[[L:.*]]) = ({{.*}}) to (%[[ROWS]], %[[REST]]) step (%c1, %c1) {
// CHECK-NEXT:        %[[ROW:.*]] = arith.addi %[[K]], %[[I]]
// CHECK-NEXT:        %[[COLUMN:.*]] = arith.addi %[[L]], %[[J]]
// CHECK-NEXT:        memref.store %[[ROW]], %arg1[%[[COLUMN]]]
// FULL-LABEL: func.func @tiles(
// FULL-NOT:     affine.min
// FULL:         arith.cmpi ult, %{{.*}}, %arg0
// FULL-NEXT:    %[[INSIDE:.*]] = arith.andi
// FULL-NEXT:    scf.if %[[INSIDE]] {
// FULL-NEXT:      memref.store
func.func @tiles(%n: index, %m: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c12 = arith.constant 12 : index
  scf.parallel (%i, %j) = (%c0, %c0) to (%c12, %n) step (%c1, %c1) {
    memref.store %i, %m[%j] : memref<?xindex>
  }
  return
}

// A loop round another stays whole, and so does one with a reduction.
// CHECK-LABEL: func.func @whole(
// CHECK-NEXT:    scf.parallel
// CHECK-NEXT:      scf.parallel
// CHECK-NEXT:        scf.reduce(
func.func @whole(%n: index) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    %last = scf.parallel (%j) = (%n) to (%n) step (%n) init (%n) -> index {
      scf.reduce(%j : index) {
      ^bb0(%a: index, %b: index):
        scf.reduce.return %b : index
      }
    }
  }
  return
}
