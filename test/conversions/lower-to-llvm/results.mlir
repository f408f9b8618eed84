// REQUIRES: llvm
// RUN: cat %S/../Inputs/show.mlir %s | opt --lower-to-llvm | mlir-runner --entry-point-result=void | FileCheck %s --match-full-lines
// RUN: cat %S/../Inputs/show.mlir %s | opt --test-lower-to-llvm=reassociate-fp-reductions \
// RUN:   | mlir-runner --entry-point-result=void | FileCheck %s --match-full-lines

memref.global "private" constant @grid : memref<2x2xf32> = dense<[[1.0, 2.0], [3.0, 4.0]]>

func.func @main() {
  %zero = arith.constant 0.0 : f32
  %first = index.constant 0
  %grid = memref.get_global @grid : memref<2x2xf32>
  %square = memref.alloc() : memref<2x2xf32>
  linalg.fill ins(%zero : f32) outs(%square : memref<2x2xf32>)
  linalg.matmul ins(%grid, %grid : memref<2x2xf32>, memref<2x2xf32>) outs(%square : memref<2x2xf32>)

  // CHECK: 10
  // CHECK-NEXT: 22
  %column = memref.subview %square[0, 1] [2, 1] [1, 1] : memref<2x2xf32> to memref<2xf32, strided<[2], offset: 1>>
  affine.for %i = 0 to 2 {
    %x = affine.load %column[%i] : memref<2xf32, strided<[2], offset: 1>>
    func.call @show_f32(%x) : (f32) -> ()
  }

  // The square root of 7 + 10 + 15 + 22, rounded down.
  // CHECK-NEXT: 7
  %rows = vector.transfer_read %square[%first, %first], %zero : memref<2x2xf32>, vector<2x2xf32>
  %flat = vector.shape_cast %rows : vector<2x2xf32> to vector<4xf32>
  %sum = vector.reduction <add>, %flat : vector<4xf32> into f32
  %root = math.sqrt %sum : f32
  %whole = math.floor %root : f32
  call @show_f32(%whole) : (f32) -> ()
  memref.dealloc %square : memref<2x2xf32>
  return
}
