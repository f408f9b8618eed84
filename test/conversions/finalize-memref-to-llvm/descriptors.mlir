// RUN: opt %s --finalize-memref-to-llvm --split-input-file | FileCheck %s
// RUN: opt %s --finalize-memref-to-llvm="index-bitwidth=32 use-aligned-alloc" --split-input-file | FileCheck %s --check-prefix=NARROW

// What the type says needs no descriptor.
// CHECK-LABEL: func.func @metadata(
// CHECK:         %[[FOUR:.+]] = arith.constant 4 : index
// CHECK:         %[[SIZE:.+]] = llvm.extractvalue %{{.+}}[3, 0]
// CHECK-NEXT:    %[[ROWS:.+]] = builtin.unrealized_conversion_cast %[[SIZE]]
// CHECK:         return %[[ROWS]], %[[FOUR]]
func.func @metadata(%m: memref<?x4xf32>) -> (index, index) {
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m
    : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
  return %sizes#0, %sizes#1 : index, index
}

// CHECK-LABEL: func.func @forget_rank(
// CHECK:         %[[SLOT:.+]] = llvm.alloca
// CHECK:         %[[RANK:.+]] = llvm.mlir.constant(2 : index)
// CHECK:         llvm.insertvalue %[[RANK]], %{{.+}}[0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:    llvm.insertvalue %[[SLOT]], %{{.+}}[1]
// NARROW:        llvm.alloca %{{.+}} x !llvm.struct<(ptr, ptr, i32, array<2 x i32>, array<2 x i32>)> : (i64)
func.func @forget_rank(%m: memref<?x4xf32>) -> memref<*xf32> {
  %any = memref.cast %m : memref<?x4xf32> to memref<*xf32>
  return %any : memref<*xf32>
}

// Each cast of a descriptor starts from the one before.
// CHECK-LABEL: func.func @two_types(
// CHECK:         %[[STATIC:.+]] = builtin.unrealized_conversion_cast %{{.+}} to memref<4xf32>
// CHECK-NEXT:    builtin.unrealized_conversion_cast %[[STATIC]] : memref<4xf32> to memref<?xf32>
func.func @two_types() -> (memref<4xf32>, memref<?xf32>) {
  %static = memref.alloca() : memref<4xf32>
  %dynamic = memref.cast %static : memref<4xf32> to memref<?xf32>
  return %static, %dynamic : memref<4xf32>, memref<?xf32>
}

// A descriptor of 28 bytes is rounded up to its alignment.
// NARROW-LABEL: func.func @of_memrefs(
// NARROW:         %[[ALIGNMENT:.+]] = llvm.mlir.constant(32 : index)
// NARROW:         llvm.urem %{{.+}}, %[[ALIGNMENT]]
func.func @of_memrefs() {
  %m = memref.alloc() : memref<memref<?xf32>>
  return
}

// -----

// LLVM 22: leaves a cast from i32 to i64 that nothing removes.
// CHECK-LABEL: func.func @narrow_shape(
// CHECK:         %[[SIZE:.+]] = llvm.load %{{.+}} : !llvm.ptr -> i32
// CHECK-NEXT:    llvm.sext %[[SIZE]] : i32 to i64
func.func @narrow_shape(%m: memref<?x?xf32>, %shape: memref<1xi32>) -> memref<?xf32> {
  %flat = memref.reshape %m(%shape) : (memref<?x?xf32>, memref<1xi32>) -> memref<?xf32>
  return %flat : memref<?xf32>
}

// -----

// LLVM 22: gives the address of the size the address space of the elements.
// CHECK-LABEL: func.func @unranked_size(
// CHECK:         llvm.getelementptr %{{.+}}[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr<3>, ptr<3>, i64)>
// CHECK:         llvm.load %{{.+}} : !llvm.ptr -> i64
func.func @unranked_size(%m: memref<*xf32, 3>, %dimension: index) -> index {
  %size = memref.dim %m, %dimension : memref<*xf32, 3>
  return %size : index
}
