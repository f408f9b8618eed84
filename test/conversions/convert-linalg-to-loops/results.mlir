// REQUIRES: llvm
// RUN: cat %S/../Inputs/show.mlir %s > %t.mlir
// RUN: opt %t.mlir --test-lower-to-llvm | mlir-runner --entry-point-result=void | FileCheck %s --match-full-lines
// RUN: opt %t.mlir --convert-linalg-to-parallel-loops --scf-parallel-loop-tiling=parallel-loop-tile-sizes=2,2 --lower-affine --convert-scf-to-cf | mlir-opt --convert-to-llvm --reconcile-unrealized-casts | mlir-runner --entry-point-result=void | FileCheck %s --match-full-lines

memref.global constant @matrix : memref<2x3xi64> = dense<[[1, 2, 3], [4, 5, 6]]>
memref.global constant @signal : memref<4xi8> = dense<[1, -2, 3, 4]>
memref.global constant @filter : memref<2xi8> = dense<[100, 1]>

func.func @main() {
  %zero = arith.constant 0 : i64
  %matrix = memref.get_global @matrix : memref<2x3xi64>
  %turned = memref.alloca() : memref<3x2xi64>
  %square = memref.alloca() : memref<2x2xi64>
  linalg.transpose ins(%matrix : memref<2x3xi64>) outs(%turned : memref<3x2xi64>) permutation = [1, 0]
  linalg.fill ins(%zero : i64) outs(%square : memref<2x2xi64>)
  linalg.matmul ins(%matrix, %turned : memref<2x3xi64>, memref<3x2xi64>) outs(%square : memref<2x2xi64>)
  // Each element times its column, summed by rows: 32 and 77.
  %sums = memref.alloca() : memref<2xi64>
  linalg.fill ins(%zero : i64) outs(%sums : memref<2xi64>)
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%square : memref<2x2xi64>) outs(%sums : memref<2xi64>) {
  ^bb0(%in: i64, %out: i64):
    %column = linalg.index 1 : index
    %weight = arith.index_cast %column : index to i64
    %product = arith.muli %in, %weight : i64
    %sum = arith.addi %out, %product : i64
    linalg.yield %sum : i64
  }
  // CHECK: 32
  // CHECK-NEXT: 77
  affine.for %i = 0 to 2 {
    %sum = affine.load %sums[%i] : memref<2xi64>
    func.call @show(%sum) : (i64) -> ()
  }

  // The inputs are widened, with their signs, before they are multiplied.
  // CHECK-NEXT: 98
  // CHECK-NEXT: -197
  // CHECK-NEXT: 304
  %signal = memref.get_global @signal : memref<4xi8>
  %filter = memref.get_global @filter : memref<2xi8>
  %filtered = memref.alloca() : memref<3xi64>
  linalg.fill ins(%zero : i64) outs(%filtered : memref<3xi64>)
  linalg.conv_1d ins(%signal, %filter : memref<4xi8>, memref<2xi8>) outs(%filtered : memref<3xi64>)
  affine.for %i = 0 to 3 {
    %value = affine.load %filtered[%i] : memref<3xi64>
    func.call @show(%value) : (i64) -> ()
  }
  return
}
