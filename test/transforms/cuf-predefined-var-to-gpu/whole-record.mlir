// LLVM 22: segfault.
// RUN: opt %s --cuf-predefined-var-to-gpu > %t
// RUN: FileCheck %s < %t
// RUN: FileCheck %s --check-prefix=GONE < %t

// GONE-NOT: E__builtin_
// GONE-NOT: fir.copy

!dim3 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>
func.func private @describe(!fir.ref<!dim3>)

// saved = blockDim; call describe(blockDim)
// CHECK-LABEL: func.func @report(
// CHECK-SAME: %[[SAVED:[^:]*]]: !fir.ref
// CHECK: %[[SZ:.*]] = nvvm.read.ptx.sreg.ntid.z
// CHECK-NEXT: %[[COPY:.*]] = fir.alloca
// CHECK: %[[F:.*]] = fir.coordinate_of %[[COPY]], z
// CHECK-NEXT: fir.store %[[SZ]] to %[[F]]
// CHECK: %[[G:.*]] = fir.coordinate_of %[[SAVED]], z
// CHECK-NEXT: fir.store %[[SZ]] to %[[G]]
// CHECK-NEXT: fir.call @describe(%[[COPY]])
func.func @report(%saved: !fir.ref<!dim3>) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
  %size_addr = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!dim3>
  %size = fir.declare %size_addr {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
  fir.copy %size to %saved : !fir.ref<!dim3>, !fir.ref<!dim3>
  fir.call @describe(%size) : (!fir.ref<!dim3>) -> ()
  return
}
