// RUN: opt %s --allow-unregistered-dialect --mlir-print-local-scope --canonicalize | FileCheck %s

// A constant size moves into the type, unless it is negative.
// CHECK-LABEL: func.func @alloc_sizes(
// CHECK-NEXT:  %c-1 = arith.constant -1 : index
// CHECK-NEXT:  %alloc = memref.alloc(%arg0, %c-1) {alignment = 64 : i64} : memref<3x?x?xf32>
// CHECK-NEXT:  %cast = memref.cast %alloc : memref<3x?x?xf32> to memref<?x?x?xf32>
// CHECK-NEXT:  %alloca = memref.alloca() : memref<3xf32>
// CHECK-NEXT:  %cast_0 = memref.cast %alloca : memref<3xf32> to memref<?xf32>
// CHECK-NEXT:  return %cast, %cast_0 : memref<?x?x?xf32>, memref<?xf32>
func.func @alloc_sizes(%n: index) -> (memref<?x?x?xf32>, memref<?xf32>) {
  %c3 = arith.constant 3 : index
  %minus = arith.constant -1 : index
  %a = memref.alloc(%c3, %n, %minus) {alignment = 64} : memref<?x?x?xf32>
  %b = memref.alloca(%c3) : memref<?xf32>
  return %a, %b : memref<?x?x?xf32>, memref<?xf32>
}

// A buffer that is never read goes, but not one that is itself stored.
// CHECK-LABEL: func.func @never_read(
// CHECK-NEXT:  %alloc = memref.alloc() : memref<4xf32>
// CHECK-NEXT:  memref.store %alloc, %arg3[] : memref<memref<4xf32>>
// CHECK-NEXT:  return
func.func @never_read(%x: f32, %i: index, %old: memref<2xf32>, %cell: memref<memref<4xf32>>) {
  %a = memref.alloc() : memref<4xf32>
  memref.store %x, %a[%i] : memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  %b = memref.realloc %old : memref<2xf32> to memref<6xf32>
  memref.store %x, %b[%i] : memref<6xf32>
  %c = memref.alloc() : memref<4xf32>
  memref.store %c, %cell[] : memref<memref<4xf32>>
  return
}

// CHECK-LABEL: func.func @scope_without_allocas(
// CHECK-NEXT:  %0 = memref.load %arg0[] : memref<f32>
// CHECK-NEXT:  "use"() : () -> ()
// CHECK-NEXT:  return %0 : f32
func.func @scope_without_allocas(%m: memref<f32>) -> f32 {
  %x = memref.alloca_scope -> f32 {
    %y = memref.load %m[] : memref<f32>
    memref.alloca_scope.return %y : f32
  }
  "use"() : () -> ()
  return %x : f32
}

// CHECK-LABEL: func.func @scope_at_the_end(
// CHECK-NEXT:  %alloca = memref.alloca(%arg1) : memref<?xi8>
// CHECK-NEXT:  scf.if %arg0 {
// CHECK-NEXT:    memref.alloca_scope  {
// CHECK-NEXT:      "use"(%alloca) : (memref<?xi8>) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:  }
// CHECK-NEXT:  return
func.func @scope_at_the_end(%c: i1, %n: index) {
  scf.if %c {
    memref.alloca_scope {
      %a = memref.alloca(%n) : memref<?xi8>
      "use"(%a) : (memref<?xi8>) -> ()
    }
  }
  return
}

// CHECK-LABEL: func.func @casts_into_users(
// CHECK-NEXT:  %cast = memref.cast %arg0 : memref<6xf32> to memref<?xf32>
// CHECK-NEXT:  %0 = memref.load %arg0[%arg1] : memref<6xf32>
// CHECK-NEXT:  memref.store %0, %arg0[%arg1] : memref<6xf32>
// CHECK-NEXT:  memref.store %cast, %arg2[] : memref<memref<?xf32>>
// CHECK-NEXT:  memref.prefetch %arg0[%arg1], write, locality<2>, data : memref<6xf32>
// CHECK-NEXT:  %1 = memref.atomic_rmw mulf %0, %arg0[%arg1] : (f32, memref<6xf32>) -> f32
// CHECK-NEXT:  memref.dma_wait %arg3[%arg1], %arg1 : memref<1xi32>
// CHECK-NEXT:  memref.dealloc %arg0 : memref<6xf32>
// CHECK-NEXT:  return
func.func @casts_into_users(%m: memref<6xf32>, %i: index, %cell: memref<memref<?xf32>>, %tag: memref<1xi32>) {
  %c = memref.cast %m : memref<6xf32> to memref<?xf32>
  %t = memref.cast %tag : memref<1xi32> to memref<?xi32>
  %x = memref.load %c[%i] : memref<?xf32>
  memref.store %x, %c[%i] : memref<?xf32>
  memref.store %c, %cell[] : memref<memref<?xf32>>
  memref.prefetch %c[%i], write, locality<2>, data : memref<?xf32>
  %y = memref.atomic_rmw mulf %x, %c[%i] : (f32, memref<?xf32>) -> f32
  memref.dma_wait %t[%i], %i : memref<?xi32>
  memref.dealloc %c : memref<?xf32>
  return
}

// CHECK-LABEL: func.func @chains(
// CHECK-NEXT:  %memspacecast = memref.memory_space_cast %arg0 : memref<6xf32> to memref<6xf32, 2>
// CHECK-NEXT:  %assume_align = memref.assume_alignment %arg0, 8 : memref<6xf32>
// CHECK-NEXT:  %assume_align_0 = memref.assume_alignment %assume_align, 32 : memref<6xf32>
// CHECK-NEXT:  return %arg0, %memspacecast, %assume_align, %assume_align_0 : memref<6xf32>, memref<6xf32, 2>, memref<6xf32>, memref<6xf32>
func.func @chains(%m: memref<6xf32>) -> (memref<6xf32>, memref<6xf32, 2>, memref<6xf32>, memref<6xf32>) {
  %a = memref.cast %m : memref<6xf32> to memref<*xf32>
  %b = memref.cast %a : memref<*xf32> to memref<6xf32>
  %c = memref.memory_space_cast %m : memref<6xf32> to memref<6xf32, 1>
  %d = memref.memory_space_cast %c : memref<6xf32, 1> to memref<6xf32, 2>
  %e = memref.assume_alignment %m, 8 : memref<6xf32>
  %f = memref.assume_alignment %e, 8 : memref<6xf32>
  %g = memref.assume_alignment %e, 32 : memref<6xf32>
  return %b, %d, %f, %g : memref<6xf32>, memref<6xf32, 2>, memref<6xf32>, memref<6xf32>
}

// CHECK-LABEL: func.func @copies(
// CHECK-NEXT:  memref.copy %arg1, %arg0 : memref<?xf32> to memref<6xf32>
// CHECK-NEXT:  return
func.func @copies(%a: memref<6xf32>, %b: memref<?xf32>, %none: memref<0xf32>) {
  memref.copy %b, %b : memref<?xf32> to memref<?xf32>
  memref.copy %none, %b : memref<0xf32> to memref<?xf32>
  %c = memref.cast %a : memref<6xf32> to memref<?xf32>
  memref.copy %b, %c : memref<?xf32> to memref<?xf32>
  return
}

// CHECK-LABEL: func.func @dims(
// CHECK-NEXT:  %c1 = arith.constant 1 : index
// CHECK-NEXT:  %c5 = arith.constant 5 : index
// CHECK-NEXT:  %c2 = arith.constant 2 : index
// CHECK-NEXT:  %0 = memref.load %arg2[%c1] : memref<2xi16>
// CHECK-NEXT:  %1 = arith.index_cast %0 : i16 to index
// CHECK-NEXT:  "use"() : () -> ()
// CHECK-NEXT:  "use"(%c5, %c2, %arg4, %arg3, %arg3, %c5, %1) : (index, index, index, index, index, index, index) -> ()
// CHECK-NEXT:  return
func.func @dims(%m: memref<5x?xf32>, %bytes: memref<?xi8>, %shape: memref<2xi16>, %n: index, %k: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %static = memref.dim %m, %c0 : memref<5x?xf32>
  %rank = memref.rank %m : memref<5x?xf32>
  %a = memref.alloc(%n, %k) : memref<?x?xf32>
  %of_alloc = memref.dim %a, %c1 : memref<?x?xf32>
  %v = memref.view %bytes[%k][%n] : memref<?xi8> to memref<2x?xf32>
  %of_view = memref.dim %v, %c1 : memref<2x?xf32>
  %s = memref.subview %m[%k, 0] [1, %n] [1, 1] : memref<5x?xf32> to memref<?xf32, strided<[1], offset: ?>>
  %of_subview = memref.dim %s, %c0 : memref<?xf32, strided<[1], offset: ?>>
  %c = memref.cast %m : memref<5x?xf32> to memref<?x?xf32>
  %of_cast = memref.dim %c, %c0 : memref<?x?xf32>
  %r = memref.reshape %m(%shape) : (memref<5x?xf32>, memref<2xi16>) -> memref<?x?xf32>
  "use"() : () -> ()
  %of_reshape = memref.dim %r, %c1 : memref<?x?xf32>
  "use"(%static, %rank, %of_alloc, %of_view, %of_subview, %of_cast, %of_reshape) : (index, index, index, index, index, index, index) -> ()
  return
}

// CHECK-LABEL: func.func @subview_constants(
// CHECK-NEXT:  %c30 = arith.constant 30 : index
// CHECK-NEXT:  %subview = memref.subview %arg0[2, 1] [1, 2] [1, 2] : memref<9x9xf32> to memref<2xf32, strided<[2], offset: 19>>
// CHECK-NEXT:  %cast = memref.cast %subview : memref<2xf32, strided<[2], offset: 19>> to memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT:  %subview_0 = memref.subview %arg0[0, 0] [%c30, 1] [1, 1] : memref<9x9xf32> to memref<?x1xf32, strided<[9, 1]>>
// CHECK-NEXT:  return %cast, %subview_0 : memref<?xf32, strided<[?], offset: ?>>, memref<?x1xf32, strided<[9, 1]>>
func.func @subview_constants(%m: memref<9x9xf32>, %n: index) -> (memref<?xf32, strided<[?], offset: ?>>, memref<?x1xf32, strided<[9, 1]>>) {
  %c2 = arith.constant 2 : index
  %c30 = arith.constant 30 : index
  %a = memref.subview %m[%c2, 1] [1, %c2] [1, %c2] : memref<9x9xf32> to memref<?xf32, strided<[?], offset: ?>>
  %outside = memref.subview %m[0, 0] [%c30, 1] [1, 1] : memref<9x9xf32> to memref<?x1xf32, strided<[9, 1]>>
  return %a, %outside : memref<?xf32, strided<[?], offset: ?>>, memref<?x1xf32, strided<[9, 1]>>
}

// CHECK-LABEL: func.func @subview_of_others(
// CHECK-NEXT:  %subview = memref.subview %arg0[0, 2] [3, 3] [1, 1] : memref<9x9xf32> to memref<3x3xf32, strided<[9, 1], offset: 2>>
// CHECK-NEXT:  %cast = memref.cast %subview : memref<3x3xf32, strided<[9, 1], offset: 2>> to memref<3x3xf32, strided<[?, 1], offset: 2>>
// CHECK-NEXT:  %cast_0 = memref.cast %arg0 : memref<9x9xf32> to memref<9x9xf32, strided<[9, 1]>>
// CHECK-NEXT:  %subview_1 = memref.subview %arg1[%arg2] [%arg2] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
// CHECK-NEXT:  "use"(%cast, %cast_0, %subview_1) : (memref<3x3xf32, strided<[?, 1], offset: 2>>, memref<9x9xf32, strided<[9, 1]>>, memref<?xf32, strided<[1], offset: ?>>) -> ()
// CHECK-NEXT:  return
func.func @subview_of_others(%m: memref<9x9xf32>, %v: memref<?xf32>, %n: index) {
  %c = memref.cast %m : memref<9x9xf32> to memref<?x?xf32>
  %of_cast = memref.subview %c[0, 2] [3, 3] [1, 1] : memref<?x?xf32> to memref<3x3xf32, strided<[?, 1], offset: 2>>
  %whole = memref.subview %m[0, 0] [9, 9] [1, 1] : memref<9x9xf32> to memref<9x9xf32, strided<[9, 1]>>
  %part = memref.subview %v[%n] [%n] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
  %again = memref.subview %part[0] [%n] [1] : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32, strided<[1], offset: ?>>
  "use"(%of_cast, %whole, %again) : (memref<3x3xf32, strided<[?, 1], offset: 2>>, memref<9x9xf32, strided<[9, 1]>>, memref<?xf32, strided<[1], offset: ?>>) -> ()
  return
}

// CHECK-LABEL: func.func @metadata(
// CHECK-NEXT:  %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<3x?xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT:  %cast = memref.cast %arg0 : memref<3x?xf32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
// CHECK-NEXT:  %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [%sizes#1], strides: [3] : memref<3x?xf32> to memref<?xf32, strided<[3]>>
// CHECK-NEXT:  %cast_0 = memref.cast %reinterpret_cast : memref<?xf32, strided<[3]>> to memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT:  "use"(%cast, %cast_0) : (memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>) -> ()
// CHECK-NEXT:  return
func.func @metadata(%m: memref<3x?xf32>) {
  %c = memref.cast %m : memref<3x?xf32> to memref<?x?xf32>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %c : memref<?x?xf32> -> memref<f32>, index, index, index, index, index
  %same = memref.reinterpret_cast %base to offset: [%offset], sizes: [%sizes#0, %sizes#1], strides: [%strides#0, %strides#1] : memref<f32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
  %other = memref.reinterpret_cast %base to offset: [%offset], sizes: [%sizes#1], strides: [%sizes#0] : memref<f32> to memref<?xf32, strided<[?], offset: ?>>
  "use"(%same, %other) : (memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>) -> ()
  return
}

// CHECK-LABEL: func.func @reinterpret_of_views(
// CHECK-NEXT:  return %arg0 : memref<12xf32>
func.func @reinterpret_of_views(%m: memref<12xf32>, %n: index) -> memref<12xf32> {
  %a = memref.subview %m[0] [%n] [1] : memref<12xf32> to memref<?xf32, strided<[1]>>
  %b = memref.cast %a : memref<?xf32, strided<[1]>> to memref<*xf32>
  %c = memref.reinterpret_cast %b to offset: [0], sizes: [3, 4], strides: [4, 1] : memref<*xf32> to memref<3x4xf32>
  %d = memref.reinterpret_cast %c to offset: [0], sizes: [12], strides: [1] : memref<3x4xf32> to memref<12xf32>
  return %d : memref<12xf32>
}

// CHECK-LABEL: func.func @view(
// CHECK-NEXT:  %view = memref.view %arg0[%arg1][%arg1] : memref<96xi8> to memref<?x3xf32>
// CHECK-NEXT:  %cast = memref.cast %view : memref<?x3xf32> to memref<?x?xf32>
// CHECK-NEXT:  return %cast, %arg0 : memref<?x?xf32>, memref<96xi8>
func.func @view(%m: memref<96xi8>, %n: index) -> (memref<?x?xf32>, memref<96xi8>) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c = memref.cast %m : memref<96xi8> to memref<?xi8>
  %a = memref.view %c[%n][%n, %c3] : memref<?xi8> to memref<?x?xf32>
  %b = memref.view %m[%c0][] : memref<96xi8> to memref<96xi8>
  return %a, %b : memref<?x?xf32>, memref<96xi8>
}

// CHECK-LABEL: func.func @transposes(
// CHECK-NEXT:  %transpose = memref.transpose %arg0 (d0, d1, d2) -> (d0, d2, d1) : memref<2x3x4xf32> to memref<2x4x3xf32, strided<[12, 1, 4]>>
// CHECK-NEXT:  return %transpose, %arg0 : memref<2x4x3xf32, strided<[12, 1, 4]>>, memref<2x3x4xf32>
func.func @transposes(%m: memref<2x3x4xf32>) -> (memref<2x4x3xf32, strided<[12, 1, 4]>>, memref<2x3x4xf32>) {
  %a = memref.transpose %m (i, j, k) -> (j, k, i) : memref<2x3x4xf32> to memref<3x4x2xf32, strided<[4, 1, 12]>>
  %b = memref.transpose %a (i, j, k) -> (k, j, i) : memref<3x4x2xf32, strided<[4, 1, 12]>> to memref<2x4x3xf32, strided<[12, 1, 4]>>
  %c = memref.transpose %a (i, j, k) -> (k, i, j) : memref<3x4x2xf32, strided<[4, 1, 12]>> to memref<2x3x4xf32>
  return %b, %c : memref<2x4x3xf32, strided<[12, 1, 4]>>, memref<2x3x4xf32>
}

// CHECK-LABEL: func.func @regroup_twice(
// CHECK-NEXT:  %c2 = arith.constant 2 : index
// CHECK-NEXT:  %collapse_shape = memref.collapse_shape %arg0 {{\[}}[0, 1, 2]] : memref<2x3x?xf32> into memref<?xf32>
// CHECK-NEXT:  %expand_shape = memref.expand_shape %arg0 {{\[}}[0], [1], [2, 3]] output_shape [2, 3, %arg2, 5] : memref<2x3x?xf32> into memref<2x3x?x5xf32>
// CHECK-NEXT:  %expand_shape_0 = memref.expand_shape %arg1 {{\[}}[0, 1, 2]] output_shape [%arg2, 2, 4] : memref<?xf32> into memref<?x2x4xf32>
// CHECK-NEXT:  %0 = arith.muli %arg2, %c2 : index
// CHECK-NEXT:  %expand_shape_1 = memref.expand_shape %arg1 {{\[}}[0, 1]] output_shape [%0, 4] : memref<?xf32> into memref<?x4xf32>
// CHECK-NEXT:  "use"(%collapse_shape, %arg0, %expand_shape, %expand_shape_0, %expand_shape_1) : (memref<?xf32>, memref<2x3x?xf32>, memref<2x3x?x5xf32>, memref<?x2x4xf32>, memref<?x4xf32>) -> ()
// CHECK-NEXT:  return
func.func @regroup_twice(%m: memref<2x3x?xf32>, %v: memref<?xf32>, %n: index) {
  %a = memref.collapse_shape %m [[0, 1], [2]] : memref<2x3x?xf32> into memref<6x?xf32>
  %flat = memref.collapse_shape %a [[0, 1]] : memref<6x?xf32> into memref<?xf32>
  %back = memref.expand_shape %a [[0, 1], [2]] output_shape [2, 3, %n] : memref<6x?xf32> into memref<2x3x?xf32>
  %finer = memref.expand_shape %a [[0, 1], [2, 3]] output_shape [2, 3, %n, 5] : memref<6x?xf32> into memref<2x3x?x5xf32>
  %b = memref.expand_shape %v [[0, 1]] output_shape [%n, 8] : memref<?xf32> into memref<?x8xf32>
  %deep = memref.expand_shape %b [[0], [1, 2]] output_shape [%n, 2, 4] : memref<?x8xf32> into memref<?x2x4xf32>
  %coarser = memref.collapse_shape %deep [[0, 1], [2]] : memref<?x2x4xf32> into memref<?x4xf32>
  "use"(%flat, %back, %finer, %deep, %coarser) : (memref<?xf32>, memref<2x3x?xf32>, memref<2x3x?x5xf32>, memref<?x2x4xf32>, memref<?x4xf32>) -> ()
  return
}

// Two dynamic sizes may be split anew.
// CHECK-LABEL: func.func @regroup_dynamic(
// CHECK-NEXT:  %collapse_shape = memref.collapse_shape %arg0 {{\[}}[0, 1]] : memref<?x?xf32> into memref<?xf32>
// CHECK-NEXT:  %expand_shape = memref.expand_shape %collapse_shape {{\[}}[0, 1]] output_shape [%arg1, %arg2] : memref<?xf32> into memref<?x?xf32>
// CHECK-NEXT:  return %expand_shape : memref<?x?xf32>
func.func @regroup_dynamic(%m: memref<?x?xf32>, %n: index, %k: index) -> memref<?x?xf32> {
  %a = memref.collapse_shape %m [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  %b = memref.expand_shape %a [[0, 1]] output_shape [%n, %k] : memref<?xf32> into memref<?x?xf32>
  return %b : memref<?x?xf32>
}

// CHECK-LABEL: func.func @regroup_of_cast(
// CHECK-NEXT:  %collapse_shape = memref.collapse_shape %arg0 {{\[}}[0, 1]] : memref<6x4xf32> into memref<24xf32>
// CHECK-NEXT:  %cast = memref.cast %collapse_shape : memref<24xf32> to memref<?xf32>
// CHECK-NEXT:  %expand_shape = memref.expand_shape %arg0 {{\[}}[0, 1], [2]] output_shape [2, 3, 4] : memref<6x4xf32> into memref<2x3x4xf32>
// CHECK-NEXT:  %cast_0 = memref.cast %expand_shape : memref<2x3x4xf32> to memref<?x?x4xf32>
// CHECK-NEXT:  return %cast, %cast_0 : memref<?xf32>, memref<?x?x4xf32>
func.func @regroup_of_cast(%m: memref<6x4xf32>) -> (memref<?xf32>, memref<?x?x4xf32>) {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c = memref.cast %m : memref<6x4xf32> to memref<?x4xf32>
  %a = memref.collapse_shape %c [[0, 1]] : memref<?x4xf32> into memref<?xf32>
  %b = memref.expand_shape %c [[0, 1], [2]] output_shape [%c2, %c3, 4] : memref<?x4xf32> into memref<?x?x4xf32>
  return %a, %b : memref<?xf32>, memref<?x?x4xf32>
}
