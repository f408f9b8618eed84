// REQUIRES: llvm
// RUN: cat %S/../../conversions/Inputs/show.mlir %s > %t.mlir
// RUN: opt %t.mlir --scf-parallel-loop-tiling=parallel-loop-tile-sizes=4 --lower-affine --convert-scf-to-cf | mlir-opt --convert-to-llvm --reconcile-unrealized-casts | mlir-runner --entry-point-result=void | FileCheck %s --match-full-lines
// RUN: opt %t.mlir --scf-parallel-loop-tiling="parallel-loop-tile-sizes=4 no-min-max-bounds" --convert-scf-to-cf | mlir-opt --convert-to-llvm --reconcile-unrealized-casts | mlir-runner --entry-point-result=void | FileCheck %s --match-full-lines

// Every iteration runs once, whatever the step and the sign. LLVM 22 skips some with `no-min-max-bounds`.
// CHECK:      -4
// CHECK-NEXT: -1
// CHECK-NEXT: 2
// CHECK-NEXT: 5
// CHECK-NEXT: 8
// CHECK-NEXT: 9
func.func @main() {
  %low = arith.constant -4 : index
  %high = arith.constant 9 : index
  %step = arith.constant 3 : index
  scf.parallel (%i) = (%low) to (%high) step (%step) {
    func.call @show_index(%i) : (index) -> ()
  }
  call @show_index(%high) : (index) -> ()
  return
}
