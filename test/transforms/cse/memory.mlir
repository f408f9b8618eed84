// RUN: opt %s --cse | FileCheck %s

// Loads merge unless a write, at any depth, lies between them. Allocations never merge.
// CHECK-LABEL: func.func @loads(%arg0: i1, %arg1: memref<f32>) -> (f32, f32, f32, memref<f32>, memref<f32>) {
// CHECK-NEXT:    %0 = memref.load %arg1[] : memref<f32>
// CHECK-NEXT:    %alloc = memref.alloc() : memref<f32>
// CHECK-NEXT:    %alloc_0 = memref.alloc() : memref<f32>
// CHECK-NEXT:    scf.if %arg0 {
// CHECK-NEXT:      memref.store %0, %alloc[] : memref<f32>
// CHECK-NEXT:    }
// CHECK-NEXT:    %1 = memref.load %arg1[] : memref<f32>
// CHECK-NEXT:    return %0, %0, %1, %alloc, %alloc_0 : f32, f32, f32, memref<f32>, memref<f32>
// CHECK-NEXT:  }
func.func @loads(%c: i1, %m: memref<f32>) -> (f32, f32, f32, memref<f32>, memref<f32>) {
  %0 = memref.load %m[] : memref<f32>
  %a = memref.alloc() : memref<f32>
  %b = memref.alloc() : memref<f32>
  %1 = memref.load %m[] : memref<f32>
  scf.if %c {
    memref.store %0, %a[] : memref<f32>
  }
  %2 = memref.load %m[] : memref<f32>
  return %0, %1, %2, %a, %b : f32, f32, f32, memref<f32>, memref<f32>
}

// Ops with equivalent regions merge.
// CHECK-LABEL: func.func @regions(%arg0: i1, %arg1: i32) -> (i32, i32) {
// CHECK-NEXT:    %0 = scf.if %arg0 -> (i32) {
// CHECK-NEXT:      %1 = arith.muli %arg1, %arg1 : i32
// CHECK-NEXT:      scf.yield %1 : i32
// CHECK-NEXT:    } else {
// CHECK-NEXT:      scf.yield %arg1 : i32
// CHECK-NEXT:    }
// CHECK-NEXT:    return %0, %0 : i32, i32
// CHECK-NEXT:  }
func.func @regions(%c: i1, %a: i32) -> (i32, i32) {
  %0 = scf.if %c -> i32 {
    %x = arith.muli %a, %a : i32
    scf.yield %x : i32
  } else {
    scf.yield %a : i32
  }
  %1 = scf.if %c -> i32 {
    %y = arith.muli %a, %a : i32
    scf.yield %y : i32
  } else {
    scf.yield %a : i32
  }
  return %0, %1 : i32, i32
}
