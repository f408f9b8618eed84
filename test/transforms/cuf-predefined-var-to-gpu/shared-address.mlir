// LLVM 22: aborts with a double free.
// RUN: opt %s --cuf-predefined-var-to-gpu > %t
// RUN: FileCheck %s < %t
// RUN: FileCheck %s --check-prefix=GONE < %t

// GONE-NOT: E__builtin_

!dim3 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>

// CHECK: %[[GY:.*]] = nvvm.read.ptx.sreg.nctaid.y
// CHECK-NEXT: %[[GZ:.*]] = nvvm.read.ptx.sreg.nctaid.z
// CHECK: %[[AREA:.*]] = arith.muli %[[GY]], %[[GZ]]
// CHECK-NEXT: return %[[AREA]]
func.func @area() -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
  %first_addr = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!dim3>
  %first = fir.declare %first_addr {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
  %second = fir.declare %first_addr {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
  %h_ref = fir.coordinate_of %first, y : (!fir.ref<!dim3>) -> !fir.ref<i32>
  %h = fir.load %h_ref : !fir.ref<i32>
  %d_ref = fir.coordinate_of %second, z : (!fir.ref<!dim3>) -> !fir.ref<i32>
  %d = fir.load %d_ref : !fir.ref<i32>
  %area = arith.muli %h, %d : i32
  return %area : i32
}
