// RUN: opt %s --finalize-memref-to-llvm --split-input-file | FileCheck %s

// CHECK-LABEL: func.func @instructions(
// CHECK:         llvm.atomicrmw fadd %{{.+}}, %arg2 acq_rel
// CHECK:         llvm.atomicrmw fmaximum
// CHECK:         llvm.atomicrmw fmin
// CHECK:         llvm.atomicrmw xchg
// CHECK:         llvm.atomicrmw umax
// CHECK:         llvm.atomicrmw _xor
func.func @instructions(%floats: memref<f32>, %ints: memref<i32>, %x: f32, %n: i32) {
  %0 = memref.atomic_rmw addf %x, %floats[] : (f32, memref<f32>) -> f32
  %1 = memref.atomic_rmw maximumf %x, %floats[] : (f32, memref<f32>) -> f32
  %2 = memref.atomic_rmw minnumf %x, %floats[] : (f32, memref<f32>) -> f32
  %3 = memref.atomic_rmw assign %n, %ints[] : (i32, memref<i32>) -> i32
  %4 = memref.atomic_rmw maxu %n, %ints[] : (i32, memref<i32>) -> i32
  %5 = memref.atomic_rmw xori %n, %ints[] : (i32, memref<i32>) -> i32
  return
}

// -----

// LLVM 22: leaves an update whose body holds an op that this pass does not lower.
// CHECK-LABEL: func.func @generic(
// CHECK:         %[[FIRST:.+]] = llvm.load %[[ADDRESS:.+]] : !llvm.ptr -> i32
// CHECK-NEXT:    llvm.br ^bb1(%[[FIRST]] : i32)
// CHECK-NEXT:  ^bb1(%[[OLD:.+]]: i32):
// CHECK-NEXT:    %[[NEW:.+]] = arith.muli %[[OLD]], %[[OLD]]
// CHECK-NEXT:    %[[PAIR:.+]] = llvm.cmpxchg %[[ADDRESS]], %[[OLD]], %[[NEW]] acq_rel monotonic
// CHECK-NEXT:    %[[FOUND:.+]] = llvm.extractvalue %[[PAIR]][0]
// CHECK-NEXT:    %[[IS_DONE:.+]] = llvm.extractvalue %[[PAIR]][1]
// CHECK-NEXT:    llvm.cond_br %[[IS_DONE]], ^bb2, ^bb1(%[[FOUND]] : i32)
func.func @generic(%cell: memref<i32>) -> i32 {
  %r = memref.generic_atomic_rmw %cell[] : memref<i32> {
  ^bb0(%old: i32):
    %new = arith.muli %old, %old : i32
    memref.atomic_yield %new : i32
  }
  return %r : i32
}

// -----

// LLVM 22: leaves a product, so that it cannot be translated.
// CHECK-LABEL: func.func @product(
// CHECK:       ^bb1(%[[BITS:.+]]: i64):
// CHECK-NEXT:    %[[OLD:.+]] = llvm.bitcast %[[BITS]] : i64 to f64
// CHECK-NEXT:    %[[NEW:.+]] = llvm.fmul %[[OLD]], %arg1
// CHECK-NEXT:    %[[NEW_BITS:.+]] = llvm.bitcast %[[NEW]] : f64 to i64
// CHECK-NEXT:    llvm.cmpxchg %{{.+}}, %[[BITS]], %[[NEW_BITS]]
// CHECK:         return %[[OLD]]
func.func @product(%cell: memref<f64>, %x: f64) -> f64 {
  %r = memref.atomic_rmw mulf %x, %cell[] : (f64, memref<f64>) -> f64
  return %r : f64
}
