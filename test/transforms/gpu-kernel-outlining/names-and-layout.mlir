// RUN: opt %s --gpu-kernel-outlining='data-layout-str=#dlti.dl_spec<index=32:i32>' | FileCheck %s
// RUN: not opt %s --gpu-kernel-outlining='data-layout-str=1' 2>&1 | FileCheck %s --check-prefix=WRONG
// WRONG: error: option 'data-layout-str' of gpu-kernel-outlining: 1 : i64 is not a data layout spec

// A named module is reused where it stands, its own symbols win, and a token's uses move to the call.
// CHECK:      gpu.module @shared attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
// CHECK-NEXT:   func.func private @k()
// CHECK-NEXT:   gpu.func @k_0() kernel
// CHECK-NOT:    func.func private @k()
// CHECK:      func.func @f(
// CHECK-NEXT:   %[[TOKEN:.*]] = gpu.launch_func async @shared::@k_0
// CHECK-NEXT:   gpu.wait [%[[TOKEN]]]
// CHECK-NEXT:   gpu.launch_func @f_kernel::@f_kernel
// CHECK-NEXT:   gpu.launch_func @f_kernel_0::@f_kernel
// CHECK:      gpu.module @f_kernel attributes {dlti.dl_spec
// CHECK:      gpu.module @f_kernel_0 attributes {dlti.dl_spec
// CHECK:      func.func private @k()
gpu.module @shared {
  func.func private @k()
}
func.func @f(%n: index) {
  %token = gpu.launch async blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
      threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) module(@shared) function(@k) {
    func.call @k() : () -> ()
    gpu.terminator
  }
  gpu.wait [%token]
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}
func.func private @k()
