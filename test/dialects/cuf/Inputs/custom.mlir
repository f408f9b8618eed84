module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: !fir.ref<i64>, %arg4: !fir.ref<f32>, %arg5: index, %arg6: index, %arg7: index, %arg8: !fir.ref<f32>) {
    cuf.kernel<<<(%arg0, %arg1), %arg2, stream = %arg3 : !fir.ref<i64>>>> reduce(%arg4 : !fir.ref<f32> : [#fir.reduce_attr<max>]) (%arg9 : index) = (%arg5 : index) to (%arg6 : index)  step (%arg7 : index) {
      "fir.end"() : () -> ()
    } {n = 1 : i64}
    cuf.kernel<<<*, *>>> (%arg9 : index) = (%arg5 : index) to (%arg6 : index)  step (%arg7 : index) {
      "fir.end"() : () -> ()
    }
    cuf.data_transfer %arg4 to %arg8 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<f32>, !fir.ref<f32>
    return
  }
}

// -----
module attributes {gpu.container_module} {
  gpu.module @device {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !llvm.ptr) attributes {cuf.cluster_dims = #cuf.cluster_dims<x = 1 : i64, y = 2 : i64, z = 3 : i64>, cuf.launch_bounds = #cuf.launch_bounds<maxTPB = 64 : i64, minBPM = 2 : i64, upperBoundClusterSize = 4 : i64>} {
    cuf.register_kernel @device::@kernel(%arg0 : !llvm.ptr)
    return
  }
}

// -----
module {
  func.func @token(%arg0: !fir.ref<i64>) -> !gpu.async.token {
    %0 = cuf.stream_cast %arg0 : !fir.ref<i64>
    return %0 : !gpu.async.token
  }
}

// -----
module {
  func.func @f(%arg0: !fir.ref<!fir.box<!fir.heap<f32>>>, %arg1: !fir.ref<!fir.box<!fir.heap<f32>>>, %arg2: !fir.ref<!fir.box<!fir.heap<f32>>>, %arg3: !fir.ref<i64>) {
    %0 = cuf.allocate %arg0 : !fir.ref<!fir.box<!fir.heap<f32>>> source(%arg1 : !fir.ref<!fir.box<!fir.heap<f32>>>) errmsg(%arg2 : !fir.ref<!fir.box<!fir.heap<f32>>>) stream(%arg3 : !fir.ref<i64>) {data_attr = #cuf.cuda<managed>, hasStat} -> i32
    return
  }
}

// -----
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: !fir.ref<i32>, %arg3: i1, %arg4: !fir.ref<!fir.box<!fir.array<?xf32>>>, %arg5: !fir.ref<!fir.box<!fir.heap<f32>>>, %arg6: !fir.ref<!fir.box<!fir.heap<f32>>>, %arg7: !fir.ref<!fir.array<4xf32>>, %arg8: !fir.box<f32>, %arg9: !fir.ref<!fir.box<!fir.array<?xf32>>>, %arg10: i32, %arg11: i32, %arg12: i32, %arg13: i32, %arg14: i32, %arg15: !fir.ref<i64>, %arg16: i32) {
    %0 = cuf.alloc f32 {data_attr = #cuf.cuda<device>} -> !fir.ref<i32>
    %1 = cuf.alloc f32(%arg0 : i32), %arg1 : i32 {bindc_name = "bindc_name", data_attr = #cuf.cuda<device>, uniq_name = "uniq_name"} -> !fir.ref<i32>
    cuf.free %arg2 : !fir.ref<i32> {data_attr = #cuf.cuda<device>}
    %2 = cuf.shared_memory i32 -> !fir.ref<i32>
    %3 = cuf.shared_memory[%arg3 : i1] i32(%arg0 : i32), %arg1 : i32 align 0 {bindc_name = "bindc_name", isStatic, uniq_name = "uniq_name"} -> !fir.ref<i64>
    %4 = cuf.allocate %arg4 : !fir.ref<!fir.box<!fir.array<?xf32>>> -> i32
    %5 = cuf.allocate %arg5 : !fir.ref<!fir.box<!fir.heap<f32>>> source(%arg8 : !fir.box<f32>) errmsg(%arg6 : !fir.ref<!fir.box<!fir.heap<f32>>>) pinned(%arg7 : !fir.ref<!fir.array<4xf32>>) {data_attr = #cuf.cuda<constant>, device_source, hasDoubleDescriptor, hasStat, pointer} -> i32
    %6 = cuf.deallocate %arg4 : !fir.ref<!fir.box<!fir.array<?xf32>>> {data_attr = #cuf.cuda<constant>} -> i32
    %7 = cuf.deallocate %arg4 : !fir.ref<!fir.box<!fir.array<?xf32>>> errmsg(%arg9 : !fir.ref<!fir.box<!fir.array<?xf32>>>) {data_attr = #cuf.cuda<constant>, hasDoubleDescriptor, hasStat, pointer} -> i32
    cuf.sync_descriptor @globalName
    %8 = cuf.device_address @hostSymbol -> <i32>
    cuf.kernel_launch @callee<<<%arg0, %arg1, %arg10, %arg11, %arg12, %arg13>>>()
    cuf.kernel_launch @callee<<<%arg0, %arg1, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15 : !fir.ref<i64>>>>(%arg16) : (i32) {arg_attrs = [{demo.note}], res_attrs = [{demo.note}]}
    %9 = cuf.register_module @name -> !llvm.ptr
    return
  }
}

// -----
// Attributes that hold an enum.
module {
  func.func private @cuda() attributes {cases = [#cuf.cuda<constant>, #cuf.cuda<device>, #cuf.cuda<managed>, #cuf.cuda<pinned>, #cuf.cuda<shared>, #cuf.cuda<unified>]}
  func.func private @cuda_transfer() attributes {cases = [#cuf.cuda_transfer<device_host>, #cuf.cuda_transfer<host_device>, #cuf.cuda_transfer<device_device>]}
  func.func private @cuda_proc() attributes {cases = [#cuf.cuda_proc<host>, #cuf.cuda_proc<device>, #cuf.cuda_proc<host_device>, #cuf.cuda_proc<global>, #cuf.cuda_proc<grid_global>]}
}

