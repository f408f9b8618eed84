// A symbol that an attribute names inside a type is copied beside the kernel.
// RUN: opt %s --allow-unregistered-dialect --gpu-kernel-outlining | FileCheck %s

// CHECK: gpu.module @f_kernel
// CHECK: func.func private @layout()
func.func private @layout()
func.func @f(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    "demo.use"() {stored_as = tensor<4xf32, @layout>} : () -> ()
    gpu.terminator
  }
  return
}
