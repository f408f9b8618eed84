// Transfers on which LLVM 22's lowering gives other numbers, or invalid ops.
// REQUIRES: llvm
// RUN: opt %s --convert-vector-to-scf --mlir-print-op-generic | mlir-opt --test-lower-to-llvm \
// RUN:   | mlir-runner -e main --entry-point-result=void --shared-libs=%{runner-utils} | FileCheck %s
// RUN: opt %s --convert-vector-to-scf=full-unroll --mlir-print-op-generic | mlir-opt --test-lower-to-llvm \
// RUN:   | mlir-runner -e main --entry-point-result=void --shared-libs=%{runner-utils} | FileCheck %s

memref.global @numbers : memref<2x2x2xi32> = dense<[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]>

func.func @main() {
  %a = memref.get_global @numbers : memref<2x2x2xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant -1 : i32
  %mask = arith.constant dense<[[true, true], [false, true]]> : vector<2x2xi1>

  // The mask is in the order of the base.
  // CHECK: ( ( 1, -1 ), ( 2, 6 ) )
  %permuted = vector.transfer_read %a[%c0, %c0, %c0], %pad, %mask {permutation_map = affine_map<(x, y, z) -> (z, x)>}
    : memref<2x2x2xi32>, vector<2x2xi32>
  vector.print %permuted : vector<2x2xi32>

  // A row beyond the base is padding, wherever it is inserted.
  // CHECK: ( ( ( 3, 4 ), ( -1, -1 ) ), ( ( 9, 9 ), ( 9, 9 ) ) )
  %nines = arith.constant dense<9> : vector<2x2x2xi32>
  %edge = vector.transfer_read %a[%c0, %c1, %c0], %pad : memref<2x2x2xi32>, vector<2x2xi32>
  %both = vector.insert %edge, %nines[0] : vector<2x2xi32> into vector<2x2x2xi32>
  vector.print %both : vector<2x2x2xi32>

  // A write that skips the middle dimension.
  // CHECK: ( ( ( 1, 2 ), ( 10, 20 ) ), ( ( 5, 6 ), ( 7, 40 ) ) )
  %tens = arith.constant dense<[[10, 20], [30, 40]]> : vector<2x2xi32>
  vector.transfer_write %tens, %a[%c0, %c1, %c0], %mask {permutation_map = affine_map<(x, y, z) -> (x, z)>}
    : vector<2x2xi32>, memref<2x2x2xi32>
  %all = vector.transfer_read %a[%c0, %c0, %c0], %pad : memref<2x2x2xi32>, vector<2x2x2xi32>
  vector.print %all : vector<2x2x2xi32>
  return
}
