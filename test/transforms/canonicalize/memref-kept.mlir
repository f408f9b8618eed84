// What LLVM 22 turns into invalid IR or into another program.
// RUN: opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// No cast leads from one static size to another.
// CHECK-LABEL: @impossible_casts
// CHECK: %[[OPEN:.*]] = memref.cast %arg0 : memref<4xf32> to memref<?xf32>
// CHECK: memref.cast %[[OPEN]] : memref<?xf32> to memref<5xf32>
// CHECK: memref.copy %[[OPEN]], %arg1
func.func @impossible_casts(%m: memref<4xf32>, %other: memref<5xf32>) -> memref<5xf32> {
  %a = memref.cast %m : memref<4xf32> to memref<?xf32>
  %b = memref.cast %a : memref<?xf32> to memref<5xf32>
  memref.copy %a, %other : memref<?xf32> to memref<5xf32>
  return %b : memref<5xf32>
}

// CHECK-LABEL: @negative_size
// CHECK: memref.reinterpret_cast %arg0 to offset: [0], sizes: [%c-2], strides: [1]
func.func @negative_size(%m: memref<?xf32>) -> memref<?xf32> {
  %n = arith.constant -2 : index
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [%n], strides: [1] : memref<?xf32> to memref<?xf32>
  return %r : memref<?xf32>
}

// The types are equal, but the strides need not be.
// CHECK-LABEL: @other_stride
// CHECK: memref.reinterpret_cast %arg0 to offset: [0], sizes: [4], strides: [%arg1]
func.func @other_stride(%m: memref<4xf32, strided<[?]>>, %n: index) -> memref<4xf32, strided<[?]>> {
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [%n] : memref<4xf32, strided<[?]>> to memref<4xf32, strided<[?]>>
  return %r : memref<4xf32, strided<[?]>>
}

// Without the scope the stack would grow with each iteration.
// CHECK-LABEL: @scope_in_loop
// CHECK: memref.alloca_scope
// CHECK-NEXT: memref.alloca()
func.func @scope_in_loop(%n: index) {
  affine.for %i = 0 to %n {
    memref.alloca_scope {
      %a = memref.alloca() : memref<1024xf32>
      "use"(%a) : (memref<1024xf32>) -> ()
    }
  }
  return
}

// The condition may be what keeps the index within the shape.
// CHECK-LABEL: @guarded_dim
// CHECK-NOT: memref.load
// CHECK: memref.dim
func.func @guarded_dim(%m: memref<*xf32>, %shape: memref<?xindex>, %i: index, %c: i1) {
  %three = arith.constant 3 : index
  %r = memref.reshape %m(%shape) : (memref<*xf32>, memref<?xindex>) -> memref<*xf32>
  scf.if %c {
    %n = memref.dim %r, %three : memref<*xf32>
    "use"(%n) : (index) -> ()
  }
  return
}

// The strides do not tell which dimension was dropped, but the sizes do.
// CHECK-LABEL: @dim_of_reduced_subview
// CHECK: return %arg2
func.func @dim_of_reduced_subview(%m: memref<1x6x?xf32>, %step: index, %n: index) -> index {
  %c1 = arith.constant 1 : index
  %s = memref.subview %m[0, 0, %step] [1, 1, %n] [%step, 1, %step] : memref<1x6x?xf32> to memref<1x?xf32, strided<[?, ?], offset: ?>>
  %size = memref.dim %s, %c1 : memref<1x?xf32, strided<[?, ?], offset: ?>>
  return %size : index
}
