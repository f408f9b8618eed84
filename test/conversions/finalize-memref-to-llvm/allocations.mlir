// RUN: opt %s --finalize-memref-to-llvm | FileCheck %s --check-prefixes=CHECK,MALLOC
// RUN: opt %s --finalize-memref-to-llvm=use-aligned-alloc | FileCheck %s --check-prefixes=CHECK,ALIGNED
// RUN: opt %s --finalize-memref-to-llvm=use-generic-functions | FileCheck %s --check-prefix=GENERIC
// RUN: opt %s --finalize-memref-to-llvm="use-generic-functions use-aligned-alloc index-bitwidth=32" | FileCheck %s --check-prefix=ALL

// GENERIC:      llvm.func @_mlir_memref_to_llvm_free(!llvm.ptr)
// GENERIC-NEXT: llvm.func @_mlir_memref_to_llvm_alloc(i64) -> !llvm.ptr
// ALL:          llvm.func @_mlir_memref_to_llvm_aligned_alloc(i32, i32) -> !llvm.ptr
// ALL:          llvm.mlir.poison : !llvm.struct<(ptr, ptr, i32, array<1 x i32>, array<1 x i32>)>

// CHECK-LABEL:  func.func @plain(
// CHECK:          %[[BYTES:.+]] = llvm.ptrtoint
// MALLOC-NEXT:    %[[MEMORY:.+]] = llvm.call @malloc(%[[BYTES]])
// ALIGNED-NEXT:   %[[LEAST:.+]] = llvm.mlir.constant(16 : index)
// ALIGNED-NEXT:   %[[MEMORY:.+]] = llvm.call @aligned_alloc(%[[LEAST]], %[[BYTES]])
// CHECK:          llvm.insertvalue %[[MEMORY]], %{{.+}}[0]
// CHECK-NEXT:     llvm.insertvalue %[[MEMORY]], %{{.+}}[1]
// CHECK:          %[[ALLOCATED:.+]] = llvm.extractvalue %{{.+}}[0]
// CHECK-NEXT:     llvm.call @free(%[[ALLOCATED]])
func.func @plain() {
  %m = memref.alloc() : memref<8xf32>
  memref.dealloc %m : memref<8xf32>
  return
}

// `malloc` is asked for more and its pointer is rounded up. For `aligned_alloc`, the size is.
// CHECK-LABEL:  func.func @aligned(
// CHECK:          %[[BYTES:.+]] = llvm.ptrtoint
// CHECK-NEXT:     %[[ALIGNMENT:.+]] = llvm.mlir.constant(64 : index)
// MALLOC-NEXT:    %[[MORE:.+]] = llvm.add %[[BYTES]], %[[ALIGNMENT]]
// MALLOC-NEXT:    llvm.call @malloc(%[[MORE]])
// CHECK:          llvm.urem %{{.+}}, %[[ALIGNMENT]]
// CHECK-NEXT:     %[[ROUNDED:.+]] = llvm.sub
// MALLOC-NEXT:    llvm.inttoptr %[[ROUNDED]]
// ALIGNED-NEXT:   llvm.call @aligned_alloc(%[[ALIGNMENT]], %[[ROUNDED]])
func.func @aligned(%n: index) -> memref<?xf32> {
  %m = memref.alloc(%n) {alignment = 64} : memref<?xf32>
  return %m : memref<?xf32>
}

// CHECK-LABEL:  func.func @scope(
// CHECK:          %[[STACK:.+]] = llvm.intr.stacksave
// CHECK:          llvm.alloca %{{.+}} x f64 {alignment = 32 : i64} : (i64) -> !llvm.ptr
// CHECK:          %[[X:.+]] = llvm.load
// CHECK-NEXT:     llvm.intr.stackrestore %[[STACK]]
// CHECK-NEXT:     llvm.br ^bb2(%[[X]] : f64)
func.func @scope() -> f64 {
  %r = memref.alloca_scope -> f64 {
    %m = memref.alloca() {alignment = 32} : memref<f64>
    %x = memref.load %m[] : memref<f64>
    memref.alloca_scope.return %x : f64
  }
  return %r : f64
}

// CHECK:      llvm.mlir.global private constant @table(dense<[1, 2]> : tensor<2xi32>) {addr_space = 0 : i32, alignment = 8 : i64} : !llvm.array<2 x i32>
// CHECK-NEXT: llvm.mlir.global external @scalar(1.500000e+00 : f32) {addr_space = 2 : i32} : f32
// CHECK-NEXT: llvm.mlir.global external @elsewhere() {addr_space = 0 : i32} : !llvm.array<2 x array<3 x i8>>
// CHECK-NEXT: llvm.mlir.global private @unset()
// CHECK-NEXT:   llvm.mlir.undef : !llvm.array<4 x i8>
memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 8}
memref.global @scalar : memref<f32, 2> = dense<1.5>
memref.global @elsewhere : memref<2x3xi8>
memref.global "private" @unset : memref<4xi8> = uninitialized

// An array has no gaps.
// CHECK:      memref.global @with_gaps
// CHECK:        memref.get_global @with_gaps
memref.global @with_gaps : memref<2xi8, strided<[2]>> = dense<1>
func.func @layout_stays() -> memref<2xi8, strided<[2]>> {
  %m = memref.get_global @with_gaps : memref<2xi8, strided<[2]>>
  return %m : memref<2xi8, strided<[2]>>
}
