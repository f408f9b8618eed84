// RUN: opt %s --gpu-async-region --split-input-file --verify-diagnostics | FileCheck %s

// Each op waits for the one before. The host waits before an effect of its own, and at the end of a block.
// CHECK-LABEL: func.func @chain(
// CHECK-NEXT:    %[[START:.*]] = gpu.wait async
// CHECK-NEXT:    %[[BUFFER:.*]], %[[MADE:.*]] = gpu.alloc async [%[[START]]] ()
// CHECK-NEXT:    arith.addf
// CHECK-NEXT:    %[[COPIED:.*]] = gpu.memcpy async [%[[MADE]]] %arg0, %[[BUFFER]]
// CHECK-NEXT:    gpu.wait [%[[COPIED]]]
// CHECK-NEXT:    scf.if
// CHECK-NEXT:      %[[INNER:.*]] = gpu.wait async
// CHECK-NEXT:      %[[FREED:.*]] = gpu.dealloc async [%[[INNER]]] %[[BUFFER]]
// CHECK-NEXT:      gpu.wait [%[[FREED]]]
// CHECK-NEXT:    }
// CHECK-NEXT:    return
func.func @chain(%host: memref<f32>, %x: f32, %done: i1) {
  %buffer = gpu.alloc () : memref<f32>
  %pure = arith.addf %x, %x : f32
  gpu.memcpy %host, %buffer : memref<f32>, memref<f32>
  scf.if %done {
    gpu.dealloc %buffer : memref<f32>
  }
  return
}

// A token or a wait that is already there joins the chain.
// CHECK-LABEL: func.func @given(
// CHECK-NEXT:    %[[FIRST:.*]] = gpu.wait async
// CHECK-NEXT:    %[[SECOND:.*]] = gpu.dealloc async [%[[FIRST]]] %arg0
// CHECK-NEXT:    gpu.wait [%[[SECOND]], %arg1]
// CHECK-NEXT:    return
func.func @given(%buffer: memref<f32>, %other: !gpu.async.token) {
  %first = gpu.wait async
  %second = gpu.dealloc async [%first] %buffer : memref<f32>
  gpu.wait [%other]
  return
}

// The token comes after a group of results of any size. LLVM 22 builds an invalid op.
// CHECK-LABEL: func.func @sizes(
// CHECK:         %[[SIZE:.*]], %{{.*}} = gpu.spmm_buffer_size async
// CHECK:         return %[[SIZE]]
func.func @sizes(%a: !gpu.sparse.spmat_handle, %b: !gpu.sparse.dntensor_handle) -> index {
  %size = gpu.spmm_buffer_size %a, %b, %b : index into f32
  return %size : index
}

// -----

func.func @launch(%n: index) {
  // expected-error @below {{replace with gpu.launch_func first}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}
