// CUDA Fortran's ops print as written here, which is how LLVM 22 prints them.
// RUN: grep -v "^//" %s > %t
// RUN: opt %s | diff %t -
// RUN: opt %s --mlir-print-op-generic | opt | diff %t -
module {
  func.func @f(%arg0: !fir.ref<!fir.box<none>>, %arg1: !fir.ref<i64>, %arg2: i32, %arg3: index) attributes {cuf.launch_bounds = #cuf.launch_bounds<maxTPB = 1 : i64, minBPM = 2 : i64>, cuf.proc_attr = #cuf.cuda_proc<host>} {
    %0 = cuf.alloc !fir.array<?xf32>, %arg3 : index {data_attr = #cuf.cuda<device>} -> !fir.ref<!fir.array<?xf32>>
    %1 = cuf.shared_memory[%arg2 : i32] f32 align 8 -> !fir.ref<f32>
    %2 = cuf.allocate %arg0 : !fir.ref<!fir.box<none>> stream(%arg1 : !fir.ref<i64>) {data_attr = #cuf.cuda<device>} -> i32
    cuf.data_transfer %1 to %0 {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<f32>, !fir.ref<!fir.array<?xf32>>
    cuf.kernel_launch @g<<<%arg2, %arg2, %arg2, %arg2, %arg2, %arg2, %arg2, %arg1 : !fir.ref<i64>>>>(%arg2) : (i32)
    cuf.kernel<<<*, (%arg2, %arg2), stream = %arg1 : !fir.ref<i64>>>> reduce(%1 : !fir.ref<f32> : [#fir.reduce_attr<add>]) (%arg4 : index) = (%arg3 : index) to (%arg3 : index)  step (%arg3 : index) {
      "fir.end"() : () -> ()
    } {n = 1 : i64}
    %3 = cuf.register_module @m -> !llvm.ptr
    %4 = cuf.device_address @x -> <f32>
    return
  }
}

