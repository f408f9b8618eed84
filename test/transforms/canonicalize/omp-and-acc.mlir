// The patterns of `omp` and `acc`.
// RUN: opt %s --canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: @atomic_update_that_keeps(
// CHECK-NEXT: return
func.func @atomic_update_that_keeps(%x: memref<i32>) {
  omp.atomic.update %x : memref<i32> {
  ^bb0(%old: i32):
    omp.yield(%old : i32)
  }
  acc.atomic.update %x : memref<i32> {
  ^bb0(%old: i32):
    acc.yield %old : i32
  }
  return
}

// CHECK-LABEL: @atomic_update_that_writes(
// CHECK-NEXT: omp.atomic.write %arg0 = %arg1 hint(speculative) memory_order(seq_cst) : memref<i32>, i32
// CHECK-NEXT: acc.atomic.write if(%arg2) %arg0 = %arg1 : memref<i32>, i32
// CHECK-NEXT: return
func.func @atomic_update_that_writes(%x: memref<i32>, %v: i32, %c: i1) {
  omp.atomic.update hint(speculative) memory_order(seq_cst) %x : memref<i32> {
  ^bb0(%old: i32):
    omp.yield(%v : i32)
  }
  acc.atomic.update if(%c) %x : memref<i32> {
  ^bb0(%old: i32):
    acc.yield %v : i32
  }
  return
}

// CHECK-LABEL: @constant_conditions(
// CHECK-NEXT: %0 = acc.create varPtr(%arg0 : memref<f32>) -> memref<f32>
// CHECK-NEXT: acc.enter_data dataOperands(%0 : memref<f32>)
// CHECK-NEXT: return
func.func @constant_conditions(%m: memref<f32>) {
  %yes = arith.constant true
  %no = arith.constant false
  %0 = acc.create varPtr(%m : memref<f32>) -> memref<f32>
  acc.enter_data if(%yes) dataOperands(%0 : memref<f32>)
  acc.enter_data if(%no) dataOperands(%0 : memref<f32>)
  return
}

// CHECK-LABEL: @host_data(
// CHECK-NEXT: %0 = acc.use_device varPtr(%arg0 : memref<f32>) -> memref<f32>
// CHECK-NEXT: memref.store %arg2, %arg1[] : memref<i32>
// CHECK-NEXT: acc.host_data dataOperands(%0 : memref<f32>) {
// CHECK-NEXT: memref.store %arg2, %arg1[] : memref<i32>
// CHECK-NEXT: acc.terminator
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @host_data(%m: memref<f32>, %x: memref<i32>, %v: i32) {
  %yes = arith.constant true
  %no = arith.constant false
  %0 = acc.use_device varPtr(%m : memref<f32>) -> memref<f32>
  acc.host_data dataOperands(%0 : memref<f32>) if(%no) {
    memref.store %v, %x[] : memref<i32>
    acc.terminator
  }
  acc.host_data dataOperands(%0 : memref<f32>) if(%yes) {
    memref.store %v, %x[] : memref<i32>
    acc.terminator
  }
  return
}

// CHECK-LABEL: @empty_environments(
// CHECK-NEXT: acc.wait(%arg0 : i32)
// CHECK-NEXT: acc.kernel_environment wait({%arg0 : i32} [#acc.device_type<nvidia>]) {
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @empty_environments(%q: i32) {
  acc.kernel_environment {}
  acc.kernel_environment wait({%q : i32}) {}
  acc.kernel_environment wait({%q : i32} [#acc.device_type<nvidia>]) {}
  return
}
