// RUN: opt %s --expand-strided-metadata --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @of_allocation(
// CHECK:         %[[STRIDE:.+]] = affine.apply affine_map<()[s0] -> (s0 * 4)>()[%arg0]
// CHECK-NEXT:    %[[BASE:.+]] = memref.reinterpret_cast %alloc to offset: [0], sizes: [], strides: []
// CHECK-NEXT:    return %[[BASE]], %arg0, %[[STRIDE]]
func.func @of_allocation(%n: index) -> (memref<f32>, index, index) {
  %m = memref.alloc(%n) : memref<2x4x?xf32>
  %r:8 = memref.extract_strided_metadata %m : memref<2x4x?xf32> -> memref<f32>, index, index, index, index, index, index, index
  return %r#0, %r#4, %r#5 : memref<f32>, index, index
}

memref.global @table : memref<4xf32>

// CHECK-LABEL: func.func @of_global(
// CHECK-NEXT:    %[[TABLE:.+]] = memref.get_global
// CHECK-NEXT:    memref.reinterpret_cast %[[TABLE]] to offset: [0], sizes: [], strides: []
func.func @of_global() -> memref<f32> {
  %m = memref.get_global @table : memref<4xf32>
  %r:4 = memref.extract_strided_metadata %m : memref<4xf32> -> memref<f32>, index, index, index
  return %r#0 : memref<f32>
}

// CHECK-LABEL: func.func @of_casts(
// CHECK-NEXT:    %base_buffer, {{.*}} = memref.extract_strided_metadata %arg0
// CHECK-NEXT:    %[[BASE:.+]] = memref.memory_space_cast %base_buffer : memref<f32> to memref<f32, 1>
// CHECK-NEXT:    return %[[BASE]], %arg1
func.func @of_casts(%m: memref<?xf32>, %n: index) -> (memref<f32, 1>, index) {
  %aligned = memref.assume_alignment %m, 16 : memref<?xf32>
  %shorter = memref.reinterpret_cast %aligned to offset: [0], sizes: [%n], strides: [1] : memref<?xf32> to memref<?xf32>
  %moved = memref.memory_space_cast %shorter : memref<?xf32> to memref<?xf32, 1>
  %r:4 = memref.extract_strided_metadata %moved : memref<?xf32, 1> -> memref<f32, 1>, index, index, index
  return %r#0, %r#2 : memref<f32, 1>, index
}

// CHECK-LABEL: func.func @of_base(
// CHECK-NEXT:    %base_buffer, {{.*}} = memref.extract_strided_metadata %arg0
// CHECK-NEXT:    return %base_buffer :
func.func @of_base(%m: memref<?xf32>) -> memref<f32> {
  %outer:4 = memref.extract_strided_metadata %m : memref<?xf32> -> memref<f32>, index, index, index
  %r:2 = memref.extract_strided_metadata %outer#0 : memref<f32> -> memref<f32>, index
  return %r#0 : memref<f32>
}

// CHECK-LABEL: func.func @of_subview(
// CHECK-NEXT:    %[[OFFSET:.+]] = affine.apply affine_map<()[s0] -> (s0 * 4 + 1)>()[%arg1]
// CHECK-NEXT:    %[[POINTER:.+]] = memref.extract_aligned_pointer_as_index %arg0
// CHECK-NEXT:    return %[[OFFSET]], %[[POINTER]]
func.func @of_subview(%m: memref<4x4xf32>, %i: index) -> (index, index) {
  %row = memref.subview %m[%i, 1] [1, 2] [1, 1] : memref<4x4xf32> to memref<2xf32, strided<[1], offset: ?>>
  %r:4 = memref.extract_strided_metadata %row : memref<2xf32, strided<[1], offset: ?>> -> memref<f32>, index, index, index
  %pointer = memref.extract_aligned_pointer_as_index %row : memref<2xf32, strided<[1], offset: ?>> -> index
  return %r#1, %pointer : index, index
}

// A `view` moves the pointer.
// CHECK-LABEL: func.func @of_view(
// CHECK:         memref.extract_aligned_pointer_as_index %view
func.func @of_view(%bytes: memref<64xi8>, %shift: index) -> index {
  %view = memref.view %bytes[%shift][] : memref<64xi8> to memref<2xf32>
  %pointer = memref.extract_aligned_pointer_as_index %view : memref<2xf32> -> index
  return %pointer : index
}

// The query is folded and then resolved before the view is expanded, so the constants keep their order.
// CHECK-LABEL: func.func @order(
// CHECK-NEXT:    arith.constant 2
// CHECK-NEXT:    arith.constant 3
func.func @order(%m: memref<8xf32>) -> (memref<f32>, index, index) {
  %part = memref.subview %m[2] [3] [1] : memref<8xf32> to memref<3xf32, strided<[1], offset: 2>>
  %r:4 = memref.extract_strided_metadata %part : memref<3xf32, strided<[1], offset: 2>> -> memref<f32>, index, index, index
  return %r#0, %r#1, %r#2 : memref<f32>, index, index
}
