// RUN: opt %s --pass-pipeline=gpu-kernel-outlining,cuf-predefined-var-to-gpu,omp-target-outline | FileCheck %s

// One module needs all three passes, and a launch may be inside a target region.
// CHECK-LABEL: func.func @host(
// CHECK-NEXT:    call @__omp_offloading_0_0_host_l0()
// CHECK:       func.func private @__omp_offloading_0_0_host_l0()
// CHECK:         gpu.launch_func @host_kernel::@host_kernel
// CHECK:       gpu.module @host_kernel
func.func @host() {
  omp.target {
    %n = arith.constant 1 : index
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
               threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
      gpu.terminator
    }
    omp.terminator
  }
  return
}

// CHECK-LABEL: func.func @_QPdevice(
// CHECK:         nvvm.read.ptx.sreg.tid.x
!dim3 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>
func.func @_QPdevice(%out: !fir.ref<i32>) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
  %address = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!dim3>
  %index = fir.declare %address {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
  %field = fir.coordinate_of %index, x : (!fir.ref<!dim3>) -> !fir.ref<i32>
  %x = fir.load %field : !fir.ref<i32>
  fir.store %x to %out : !fir.ref<i32>
  return
}
fir.global @_QM__fortran_builtinsE__builtin_threadidx : !dim3
