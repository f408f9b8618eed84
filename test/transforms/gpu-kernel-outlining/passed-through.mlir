// RUN: opt %s --allow-unregistered-dialect --split-input-file --gpu-kernel-outlining --verify-diagnostics | FileCheck %s

// A launch that sits in an op without a table, holds one, and captures from both kinds of definition.
// CHECK-LABEL: func.func @mixed(
// CHECK:         %[[SEED:.*]] = demo.seed
// CHECK:         demo.each (%[[ROW:.*]]: index) {
// CHECK-NEXT:      gpu.launch_func {{.*}} args(%[[SEED]] : f32, %{{.*}} : memref<8xf32>, %[[ROW]] : index)
// CHECK:       gpu.func @mixed_kernel(%[[A:.*]]: f32, %[[B:.*]]: memref<8xf32>, %[[C:.*]]: index) kernel
// CHECK:         %[[X:.*]] = arith.negf %[[A]]
// CHECK-NEXT:    demo.put %[[X]] into %[[B]][%[[C]]] with @helper
// CHECK:       func.func private @helper()
func.func @mixed(%out: memref<8xf32>, %n: index) {
  %seed = demo.seed 42
  demo.each (%row: index) {
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
      %x = arith.negf %seed : f32
      demo.put %x into %out[%row] with @helper
      gpu.terminator
    }
  }
  return
}
func.func private @helper()

// -----

func.func @untyped(%n: index) {
  // expected-error @below {{'demo.seed' op defines a value that a gpu.launch captures, but its type is not known}}
  %seed = demo.seed 42 : f32
  // expected-note @below {{the launch is here}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    demo.use %seed
    gpu.terminator
  }
  return
}

// -----

// expected-error @below {{'demo.func' op holds a gpu.launch, but it is not known whether it is a symbol}}
demo.func @host(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
}

// -----

// expected-error @below {{'demo.global' op may define the symbol '@table', which a gpu.launch needs}}
demo.global @table : i32
func.func @reads(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    // expected-note @below {{it is needed here}}
    demo.load @table
    gpu.terminator
  }
  return
}
