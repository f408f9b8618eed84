// RUN: opt %s --pass-pipeline='builtin.module(gpu.module(gpu-flatten-memrefs,cse))' | FileCheck %s
// LLVM 22: has no such pass.

gpu.module @device {
  // CHECK-LABEL: gpu.func @transposed(
  // CHECK-SAME:    %[[DATA:.*]]: memref<2x8xf32>, %[[I:.*]]: index, %[[J:.*]]: index, %[[X:.*]]: f32)
  // CHECK:         %[[FLAT:.*]] = memref.reinterpret_cast %[[DATA]] {{.*}} to memref<16xf32>
  // CHECK:         %[[EIGHT:.*]] = arith.constant 8
  // CHECK:         %[[ROW:.*]] = arith.muli %[[J]], %[[EIGHT]]
  // CHECK:         %[[AT:.*]] = arith.addi %[[I]], %[[ROW]]
  // CHECK:         memref.store %[[X]], %[[FLAT]][%[[AT]]]
  gpu.func @transposed(%data: memref<2x8xf32>, %i: index, %j: index, %x: f32) kernel {
    %view = memref.transpose %data (r, c) -> (c, r) : memref<2x8xf32> to memref<8x2xf32, strided<[1, 8]>>
    memref.store %x, %view[%i, %j] : memref<8x2xf32, strided<[1, 8]>>
    gpu.return
  }

  // A loop carries the numbers of the buffers that it swaps, and a store tests for each.
  // CHECK-LABEL: gpu.func @swapped(
  // CHECK-SAME:    %[[A:.*]]: memref<4xf32>, %[[B:.*]]: memref<4xf32>, %{{.*}}: index
  // CHECK:         scf.for {{.*}} -> (vector<2xindex>, vector<2xindex>)
  // CHECK:           scf.if
  // CHECK-NEXT:        memref.store %{{.*}}, %[[B]][
  // CHECK-NEXT:      else
  // CHECK-NEXT:        memref.store %{{.*}}, %[[A]][
  gpu.func @swapped(%a: memref<4xf32>, %b: memref<4xf32>, %n: index, %x: f32) kernel {
    %last:2 = scf.for %i = %n to %n step %n iter_args(%p = %a, %q = %b) -> (memref<4xf32>, memref<4xf32>) {
      memref.store %x, %p[%i] : memref<4xf32>
      scf.yield %q, %p : memref<4xf32>, memref<4xf32>
    }
    gpu.return
  }

  // CHECK-LABEL: gpu.func @copied(
  // CHECK-SAME:    %[[FROM:.*]]: memref<4xi8>)
  // CHECK:         %[[TO:.*]] = memref.alloca() : memref<4xi8, #gpu.address_space<private>>
  // CHECK:         scf.for %[[I:.*]] =
  // CHECK-NEXT:      %[[BYTE:.*]] = memref.load %[[FROM]][%[[I]]]
  // CHECK-NEXT:      memref.store %[[BYTE]], %[[TO]][%[[I]]]
  // CHECK-NOT:     memref.dealloc
  gpu.func @copied(%from: memref<4xi8>) kernel {
    %to = memref.alloc() : memref<4xi8>
    memref.copy %from, %to : memref<4xi8> to memref<4xi8>
    memref.dealloc %to : memref<4xi8>
    gpu.return
  }
}
