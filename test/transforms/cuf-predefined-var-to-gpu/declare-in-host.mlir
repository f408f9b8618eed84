// flang declares the variables at the top of the host function. LLVM 22 leaves the kernels reading the host's global.
// RUN: opt %s --cuf-predefined-var-to-gpu | FileCheck %s
// RUN: opt %s --cuf-predefined-var-to-gpu | opt --cuf-predefined-var-to-gpu | FileCheck %s

!dim3 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>

// Each kernel gets its own reads, and the declare goes with its last use.
// CHECK-LABEL: func.func @two_kernels(
// CHECK-NEXT: cuf.kernel
// CHECK: %[[R:.*]] = nvvm.read.ptx.sreg.tid.x
// CHECK-NEXT: %[[X:.*]] = arith.addi %[[R]],
// CHECK: nvvm.read.ptx.sreg.ntid.z
// CHECK-NEXT: fir.store %[[X]] to
// CHECK: cuf.kernel
// CHECK: %[[S:.*]] = nvvm.read.ptx.sreg.tid.y
// CHECK-NEXT: %[[Y:.*]] = arith.addi %[[S]],
// CHECK: nvvm.read.ptx.sreg.ntid.z
// CHECK-NEXT: fir.store %[[Y]] to
func.func @two_kernels(%out: !fir.ref<i32>, %n: index) {
  %thread_addr = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!dim3>
  %thread = fir.declare %thread_addr {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
  cuf.kernel<<<*, *>>> (%i : index) = (%n : index) to (%n : index) step (%n : index) {
    %x_ref = fir.coordinate_of %thread, x : (!fir.ref<!dim3>) -> !fir.ref<i32>
    %x = fir.load %x_ref : !fir.ref<i32>
    fir.store %x to %out : !fir.ref<i32>
    "fir.end"() : () -> ()
  }
  cuf.kernel<<<*, *>>> (%i : index) = (%n : index) to (%n : index) step (%n : index) {
    %y_ref = fir.coordinate_of %thread, y : (!fir.ref<!dim3>) -> !fir.ref<i32>
    %y = fir.load %y_ref : !fir.ref<i32>
    fir.store %y to %out : !fir.ref<i32>
    "fir.end"() : () -> ()
  }
  return
}

// The outermost region reads the registers. The host's own read keeps the declare.
// CHECK-LABEL: func.func @shared_with_host(
// CHECK-NEXT: fir.address_of
// CHECK-NEXT: %[[GRID:.*]] = fir.declare
// CHECK-NEXT: acc.parallel
// CHECK: %[[Z:.*]] = nvvm.read.ptx.sreg.nctaid.z
// CHECK: acc.loop
// CHECK-NEXT: fir.store %[[Z]] to
// CHECK: fir.coordinate_of %[[GRID]], x
// CHECK-NEXT: fir.load
func.func @shared_with_host(%out: !fir.ref<i32>, %n: index) {
  %grid_addr = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!dim3>
  %grid = fir.declare %grid_addr {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
  acc.parallel {
    acc.loop control(%i : index) = (%n : index) to (%n : index) step (%n : index) {
      %z_ref = fir.coordinate_of %grid, z : (!fir.ref<!dim3>) -> !fir.ref<i32>
      %z = fir.load %z_ref : !fir.ref<i32>
      fir.store %z to %out : !fir.ref<i32>
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.yield
  }
  %x_ref = fir.coordinate_of %grid, x : (!fir.ref<!dim3>) -> !fir.ref<i32>
  %x = fir.load %x_ref : !fir.ref<i32>
  fir.store %x to %out : !fir.ref<i32>
  return
}
