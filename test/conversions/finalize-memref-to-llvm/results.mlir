// REQUIRES: llvm
// DEFINE: %{run} = opt --convert-to-llvm --reconcile-unrealized-casts \
// DEFINE:   | mlir-runner --entry-point-result=void --shared-libs=%{runner-utils} | FileCheck %s --match-full-lines
// RUN: cat %S/../Inputs/show.mlir %s | opt --finalize-memref-to-llvm | %{run}
// RUN: cat %S/../Inputs/show.mlir %s | opt --finalize-memref-to-llvm=use-aligned-alloc | %{run}

memref.global "private" constant @grid : memref<2x3xi64> = dense<[[1, 2, 3], [4, 5, 6]]>
memref.global "private" constant @shape : memref<2xindex> = dense<[3, 2]>

// Shows the element at [1, 1], and the first size.
func.func @probe(%any: memref<*xi64>) {
  %one = arith.constant 1 : index
  %rank = memref.rank %any : memref<*xi64>
  %zero = arith.remui %rank, %rank : index
  %m = memref.cast %any : memref<*xi64> to memref<?x?xi64, strided<[?, ?], offset: ?>>
  %x = memref.load %m[%one, %one] : memref<?x?xi64, strided<[?, ?], offset: ?>>
  %size = memref.dim %any, %zero : memref<*xi64>
  call @show(%x) : (i64) -> ()
  call @show_index(%size) : (index) -> ()
  return
}

func.func @size(%m: memref<?x?xi64>, %dimension: index) {
  %size = memref.dim %m, %dimension : memref<?x?xi64>
  call @show_index(%size) : (index) -> ()
  return
}

func.func @main() {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %three = arith.constant 3 : index
  %grid = memref.get_global @grid : memref<2x3xi64>
  %shape = memref.get_global @shape : memref<2xindex>

  // A transposed view is copied element by element.
  // CHECK: 5
  // CHECK-NEXT: 3
  // CHECK-NEXT: 2
  %turned = memref.transpose %grid (i, j) -> (j, i) : memref<2x3xi64> to memref<3x2xi64, strided<[1, 3]>>
  %copy = memref.alloc(%three, %two) {alignment = 256} : memref<?x?xi64>
  memref.copy %turned, %copy : memref<3x2xi64, strided<[1, 3]>> to memref<?x?xi64>
  %0 = memref.cast %copy : memref<?x?xi64> to memref<*xi64>
  call @probe(%0) : (memref<*xi64>) -> ()
  call @size(%copy, %one) : (memref<?x?xi64>, index) -> ()

  // CHECK-NEXT: 0
  %address = memref.extract_aligned_pointer_as_index %0 : memref<*xi64> -> index
  %alignment = arith.constant 256 : index
  %excess = arith.remui %address, %alignment : index
  call @show_index(%excess) : (index) -> ()
  memref.dealloc %0 : memref<*xi64>

  // CHECK-NEXT: 4
  // CHECK-NEXT: 3
  %reshaped = memref.reshape %grid(%shape) : (memref<2x3xi64>, memref<2xindex>) -> memref<?x?xi64>
  %1 = memref.cast %reshaped : memref<?x?xi64> to memref<*xi64>
  call @probe(%1) : (memref<*xi64>) -> ()

  // CHECK-NEXT: 4
  // CHECK-NEXT: 3
  %any_length = memref.cast %shape : memref<2xindex> to memref<?xindex>
  %2 = memref.reshape %grid(%any_length) : (memref<2x3xi64>, memref<?xindex>) -> memref<*xi64>
  %3 = memref.memory_space_cast %2 : memref<*xi64> to memref<*xi64, 1>
  %4 = memref.memory_space_cast %3 : memref<*xi64, 1> to memref<*xi64>
  call @probe(%4) : (memref<*xi64>) -> ()

  // CHECK-NEXT: 6
  // CHECK-NEXT: 2
  %shifted = memref.reinterpret_cast %grid to offset: [%two], sizes: [2, 2], strides: [%two, 1]
    : memref<2x3xi64> to memref<2x2xi64, strided<[?, 1], offset: ?>>
  %5 = memref.cast %shifted : memref<2x2xi64, strided<[?, 1], offset: ?>> to memref<*xi64>
  call @probe(%5) : (memref<*xi64>) -> ()

  // Element [1, 0] of the view, after 3 bytes and a row of 2, is byte 5.
  // CHECK-NEXT: 9
  %bytes = memref.alloca() : memref<16xi8>
  %five = arith.constant 5 : index
  %zero = arith.constant 0 : index
  %nine = arith.constant 9 : i8
  memref.store %nine, %bytes[%five] : memref<16xi8>
  %view = memref.view %bytes[%three][%two] : memref<16xi8> to memref<3x?xi8>
  %byte = memref.load %view[%one, %zero] : memref<3x?xi8>
  call @show_i8(%byte) : (i8) -> ()
  return
}
