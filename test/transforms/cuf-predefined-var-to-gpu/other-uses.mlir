// LLVM 22: segfaults on the first two functions and leaves the third unchanged.
// RUN: opt %s --split-input-file --cuf-predefined-var-to-gpu > %t
// RUN: FileCheck %s < %t
// RUN: FileCheck %s --check-prefix=GONE < %t
// RUN: opt %s --split-input-file --cuf-predefined-var-to-gpu | opt --split-input-file --cuf-predefined-var-to-gpu > %t
// RUN: FileCheck %s < %t
// RUN: FileCheck %s --check-prefix=GONE < %t

// GONE-NOT: E__builtin_

!dim3 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>

// A whole-record copy becomes three stores.
// CHECK-LABEL: func.func @save_block(
// CHECK-SAME: %[[DEST:[^:]*]]: !fir.ref
// CHECK-NEXT: %[[ONE:.*]] = arith.constant 1 : i32
// CHECK-NEXT: %[[R:.*]] = nvvm.read.ptx.sreg.tid.x : i32
// CHECK-NEXT: %[[TX:.*]] = arith.addi %[[R]], %[[ONE]] : i32
// CHECK-NEXT: %[[R:.*]] = nvvm.read.ptx.sreg.tid.y : i32
// CHECK-NEXT: %[[TY:.*]] = arith.addi %[[R]], %[[ONE]] : i32
// CHECK-NEXT: %[[R:.*]] = nvvm.read.ptx.sreg.tid.z : i32
// CHECK-NEXT: %[[TZ:.*]] = arith.addi %[[R]], %[[ONE]] : i32
// CHECK-NEXT: %[[R:.*]] = nvvm.read.ptx.sreg.ctaid.x : i32
// CHECK-NEXT: %[[BX:.*]] = arith.addi %[[R]], %[[ONE]] : i32
// CHECK-NEXT: %[[R:.*]] = nvvm.read.ptx.sreg.ctaid.y : i32
// CHECK-NEXT: %[[BY:.*]] = arith.addi %[[R]], %[[ONE]] : i32
// CHECK-NEXT: %[[R:.*]] = nvvm.read.ptx.sreg.ctaid.z : i32
// CHECK-NEXT: %[[BZ:.*]] = arith.addi %[[R]], %[[ONE]] : i32
// CHECK-NEXT: %[[GX:.*]] = nvvm.read.ptx.sreg.nctaid.x : i32
// CHECK-NEXT: %[[GY:.*]] = nvvm.read.ptx.sreg.nctaid.y : i32
// CHECK-NEXT: %[[GZ:.*]] = nvvm.read.ptx.sreg.nctaid.z : i32
// CHECK-NEXT: %[[SX:.*]] = nvvm.read.ptx.sreg.ntid.x : i32
// CHECK-NEXT: %[[SY:.*]] = nvvm.read.ptx.sreg.ntid.y : i32
// CHECK-NEXT: %[[SZ:.*]] = nvvm.read.ptx.sreg.ntid.z : i32
// CHECK-NEXT: %[[F:.*]] = fir.coordinate_of %[[DEST]], x :
// CHECK-NEXT: fir.store %[[BX]] to %[[F]]
// CHECK-NEXT: %[[F:.*]] = fir.coordinate_of %[[DEST]], y :
// CHECK-NEXT: fir.store %[[BY]] to %[[F]]
// CHECK-NEXT: %[[F:.*]] = fir.coordinate_of %[[DEST]], z :
// CHECK-NEXT: fir.store %[[BZ]] to %[[F]]
// CHECK-NEXT: return
func.func @save_block(%dest: !fir.ref<!dim3>) attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
  %block_addr = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!dim3>
  %block = fir.declare %block_addr {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
  fir.copy %block to %dest no_overlap : !fir.ref<!dim3>, !fir.ref<!dim3>
  return
}

// -----

!dim3 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>
func.func private @takes_field(!fir.ref<i32>)
func.func private @takes_record(!fir.ref<!dim3>)

// A use that needs an address gets a private copy. A plain read still uses the register.
// CHECK-LABEL: func.func @by_reference(
// CHECK-NEXT: %[[ONE:.*]] = arith.constant 1 : i32
// CHECK-NEXT: %[[R:.*]] = nvvm.read.ptx.sreg.tid.x : i32
// CHECK-NEXT: %[[TX:.*]] = arith.addi %[[R]], %[[ONE]] : i32
// CHECK-NEXT: %[[R:.*]] = nvvm.read.ptx.sreg.tid.y : i32
// CHECK-NEXT: %[[TY:.*]] = arith.addi %[[R]], %[[ONE]] : i32
// CHECK-NEXT: %[[R:.*]] = nvvm.read.ptx.sreg.tid.z : i32
// CHECK-NEXT: %[[TZ:.*]] = arith.addi %[[R]], %[[ONE]] : i32
// CHECK-NEXT: %[[R:.*]] = nvvm.read.ptx.sreg.ctaid.x : i32
// CHECK-NEXT: %[[BX:.*]] = arith.addi %[[R]], %[[ONE]] : i32
// CHECK-NEXT: %[[R:.*]] = nvvm.read.ptx.sreg.ctaid.y : i32
// CHECK-NEXT: %[[BY:.*]] = arith.addi %[[R]], %[[ONE]] : i32
// CHECK-NEXT: %[[R:.*]] = nvvm.read.ptx.sreg.ctaid.z : i32
// CHECK-NEXT: %[[BZ:.*]] = arith.addi %[[R]], %[[ONE]] : i32
// CHECK-NEXT: %[[GX:.*]] = nvvm.read.ptx.sreg.nctaid.x : i32
// CHECK-NEXT: %[[GY:.*]] = nvvm.read.ptx.sreg.nctaid.y : i32
// CHECK-NEXT: %[[GZ:.*]] = nvvm.read.ptx.sreg.nctaid.z : i32
// CHECK-NEXT: %[[SX:.*]] = nvvm.read.ptx.sreg.ntid.x : i32
// CHECK-NEXT: %[[SY:.*]] = nvvm.read.ptx.sreg.ntid.y : i32
// CHECK-NEXT: %[[SZ:.*]] = nvvm.read.ptx.sreg.ntid.z : i32
// CHECK-NEXT: %[[COPY:.*]] = fir.alloca !fir.type<
// CHECK-NEXT: %[[F:.*]] = fir.coordinate_of %[[COPY]], x :
// CHECK-NEXT: fir.store %[[TX]] to %[[F]]
// CHECK-NEXT: %[[F:.*]] = fir.coordinate_of %[[COPY]], y :
// CHECK-NEXT: fir.store %[[TY]] to %[[F]]
// CHECK-NEXT: %[[F:.*]] = fir.coordinate_of %[[COPY]], z :
// CHECK-NEXT: fir.store %[[TZ]] to %[[F]]
// CHECK-NEXT: %[[Y:.*]] = fir.coordinate_of %[[COPY]], y :
// CHECK-NEXT: fir.call @takes_field(%[[Y]])
// CHECK-NEXT: fir.call @takes_record(%[[COPY]])
// CHECK-NEXT: fir.store %[[TY]] to
// CHECK-NEXT: return
func.func @by_reference(%out: !fir.ref<i32>) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
  %thread_addr = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!dim3>
  %thread = fir.declare %thread_addr {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
  %a_ref = fir.coordinate_of %thread, y : (!fir.ref<!dim3>) -> !fir.ref<i32>
  %a = fir.load %a_ref : !fir.ref<i32>
  fir.call @takes_field(%a_ref) : (!fir.ref<i32>) -> ()
  fir.call @takes_record(%thread) : (!fir.ref<!dim3>) -> ()
  fir.store %a to %out : !fir.ref<i32>
  return
}

// -----

!dim3 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>

// An OpenACC compute region in a host function is device code too.
// CHECK-LABEL: func.func @offloaded(
// CHECK-NEXT: acc.parallel
// CHECK-NEXT: %[[ONE:.*]] = arith.constant 1 : i32
// CHECK-NEXT: %[[R:.*]] = nvvm.read.ptx.sreg.tid.x : i32
// CHECK-NEXT: %[[TX:.*]] = arith.addi %[[R]], %[[ONE]] : i32
// CHECK-NEXT: %[[R:.*]] = nvvm.read.ptx.sreg.tid.y : i32
// CHECK-NEXT: %[[TY:.*]] = arith.addi %[[R]], %[[ONE]] : i32
// CHECK-NEXT: %[[R:.*]] = nvvm.read.ptx.sreg.tid.z : i32
// CHECK-NEXT: %[[TZ:.*]] = arith.addi %[[R]], %[[ONE]] : i32
// CHECK-NEXT: %[[R:.*]] = nvvm.read.ptx.sreg.ctaid.x : i32
// CHECK-NEXT: %[[BX:.*]] = arith.addi %[[R]], %[[ONE]] : i32
// CHECK-NEXT: %[[R:.*]] = nvvm.read.ptx.sreg.ctaid.y : i32
// CHECK-NEXT: %[[BY:.*]] = arith.addi %[[R]], %[[ONE]] : i32
// CHECK-NEXT: %[[R:.*]] = nvvm.read.ptx.sreg.ctaid.z : i32
// CHECK-NEXT: %[[BZ:.*]] = arith.addi %[[R]], %[[ONE]] : i32
// CHECK-NEXT: %[[GX:.*]] = nvvm.read.ptx.sreg.nctaid.x : i32
// CHECK-NEXT: %[[GY:.*]] = nvvm.read.ptx.sreg.nctaid.y : i32
// CHECK-NEXT: %[[GZ:.*]] = nvvm.read.ptx.sreg.nctaid.z : i32
// CHECK-NEXT: %[[SX:.*]] = nvvm.read.ptx.sreg.ntid.x : i32
// CHECK-NEXT: %[[SY:.*]] = nvvm.read.ptx.sreg.ntid.y : i32
// CHECK-NEXT: %[[SZ:.*]] = nvvm.read.ptx.sreg.ntid.z : i32
// CHECK-NEXT: fir.store %[[SX]] to
// CHECK-NEXT: acc.yield
func.func @offloaded(%out: !fir.ref<i32>) {
  acc.parallel {
    %size_addr = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!dim3>
    %size = fir.declare %size_addr {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
    %a_ref = fir.coordinate_of %size, x : (!fir.ref<!dim3>) -> !fir.ref<i32>
    %a = fir.load %a_ref : !fir.ref<i32>
    fir.store %a to %out : !fir.ref<i32>
    acc.yield
  }
  return
}
