// RUN: opt %s | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

// CHECK:      func.func @boundary(%arg0: index, %arg1: i1, %arg2: memref<?xf32>) {
// CHECK-NEXT:   %0 = bufferization.alloc_tensor(%arg0) size_hint=%arg0 {memory_space = 1 : i64} : tensor<?xf32>
// CHECK-NEXT:   %1 = bufferization.alloc_tensor() copy(%0) : tensor<?xf32>
// CHECK-NEXT:   %2 = bufferization.to_buffer %0 read_only : tensor<?xf32> to memref<?xf32>
// CHECK-NEXT:   %3 = bufferization.to_tensor %arg2 restrict writable : memref<?xf32> to tensor<?xf32>
// CHECK-NEXT:   %4 = bufferization.clone %arg2 : memref<?xf32> to memref<?xf32>
// CHECK-NEXT:   %5 = bufferization.materialize_in_destination %0 in %1 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT:   bufferization.materialize_in_destination %0 in writable %arg2 : (tensor<?xf32>, memref<?xf32>) -> ()
// CHECK-NEXT:   %6 = bufferization.dealloc (%4 : memref<?xf32>) if (%arg1) retain (%arg2 : memref<?xf32>)
// CHECK-NEXT:   bufferization.dealloc_tensor %0 : tensor<?xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @boundary(%n: index, %c: i1, %m: memref<?xf32>) {
  %a = bufferization.alloc_tensor(%n) size_hint=%n {memory_space = 1} : tensor<?xf32>
  %b = bufferization.alloc_tensor() copy(%a) : tensor<?xf32>
  %d = bufferization.to_buffer %a read_only : tensor<?xf32> to memref<?xf32>
  %e = bufferization.to_tensor %m restrict writable : memref<?xf32> to tensor<?xf32>
  %f = bufferization.clone %m : memref<?xf32> to memref<?xf32>
  %g = bufferization.materialize_in_destination %a in %b : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  bufferization.materialize_in_destination %a in writable %m : (tensor<?xf32>, memref<?xf32>) -> ()
  %h = bufferization.dealloc (%f : memref<?xf32>) if (%c) retain (%m : memref<?xf32>)
  bufferization.dealloc_tensor %a : tensor<?xf32>
  return
}
