"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i32, !fir.ref<i64>, !fir.ref<f32>, index, index, index, !fir.ref<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: !fir.ref<i64>, %arg4: !fir.ref<f32>, %arg5: index, %arg6: index, %arg7: index, %arg8: !fir.ref<f32>):
    "cuf.kernel"(%arg0, %arg1, %arg2, %arg3, %arg5, %arg6, %arg7, %arg4) <{n = 1 : i64, operandSegmentSizes = array<i32: 2, 1, 1, 1, 1, 1, 1>, reduceAttrs = [#fir.reduce_attr<max>]}> ({
    ^bb0(%arg10: index):
      "fir.end"() : () -> ()
    }) : (i32, i32, i32, !fir.ref<i64>, index, index, index, !fir.ref<f32>) -> ()
    "cuf.kernel"(%arg5, %arg6, %arg7) <{operandSegmentSizes = array<i32: 0, 0, 0, 1, 1, 1, 0>}> ({
    ^bb0(%arg9: index):
      "fir.end"() : () -> ()
    }) : (index, index, index) -> ()
    "cuf.data_transfer"(%arg4, %arg8) <{transfer_kind = #cuf.cuda_transfer<device_host>}> : (!fir.ref<f32>, !fir.ref<f32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "gpu.module"() <{sym_name = "device"}> ({
    "gpu.func"() <{function_type = () -> ()}> ({
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "kernel", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "host"}> ({
  ^bb0(%arg0: !llvm.ptr):
    "cuf.register_kernel"(%arg0) <{name = @device::@kernel}> : (!llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) {cuf.cluster_dims = #cuf.cluster_dims<x = 1 : i64, y = 2 : i64, z = 3 : i64>, cuf.launch_bounds = #cuf.launch_bounds<maxTPB = 64 : i64, minBPM = 2 : i64, upperBoundClusterSize = 4 : i64>} : () -> ()
}) {gpu.container_module} : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (!fir.ref<i64>) -> !gpu.async.token, sym_name = "token"}> ({
  ^bb0(%arg0: !fir.ref<i64>):
    %0 = "cuf.stream_cast"(%arg0) : (!fir.ref<i64>) -> !gpu.async.token
    "func.return"(%0) : (!gpu.async.token) -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (!fir.ref<!fir.box<!fir.heap<f32>>>, !fir.ref<!fir.box<!fir.heap<f32>>>, !fir.ref<!fir.box<!fir.heap<f32>>>, !fir.ref<i64>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !fir.ref<!fir.box<!fir.heap<f32>>>, %arg1: !fir.ref<!fir.box<!fir.heap<f32>>>, %arg2: !fir.ref<!fir.box<!fir.heap<f32>>>, %arg3: !fir.ref<i64>):
    %0 = "cuf.allocate"(%arg0, %arg2, %arg3, %arg1) <{data_attr = #cuf.cuda<managed>, hasStat, operandSegmentSizes = array<i32: 1, 1, 1, 0, 1>}> : (!fir.ref<!fir.box<!fir.heap<f32>>>, !fir.ref<!fir.box<!fir.heap<f32>>>, !fir.ref<i64>, !fir.ref<!fir.box<!fir.heap<f32>>>) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, !fir.ref<i32>, i1, !fir.ref<!fir.box<!fir.array<?xf32>>>, !fir.ref<!fir.box<!fir.heap<f32>>>, !fir.ref<!fir.box<!fir.heap<f32>>>, !fir.ref<!fir.array<4xf32>>, !fir.box<f32>, !fir.ref<!fir.box<!fir.array<?xf32>>>, i32, i32, i32, i32, i32, !fir.ref<i64>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: !fir.ref<i32>, %arg3: i1, %arg4: !fir.ref<!fir.box<!fir.array<?xf32>>>, %arg5: !fir.ref<!fir.box<!fir.heap<f32>>>, %arg6: !fir.ref<!fir.box<!fir.heap<f32>>>, %arg7: !fir.ref<!fir.array<4xf32>>, %arg8: !fir.box<f32>, %arg9: !fir.ref<!fir.box<!fir.array<?xf32>>>, %arg10: i32, %arg11: i32, %arg12: i32, %arg13: i32, %arg14: i32, %arg15: !fir.ref<i64>, %arg16: i32):
    %0 = "cuf.alloc"() <{data_attr = #cuf.cuda<device>, in_type = f32, operandSegmentSizes = array<i32: 0, 0>}> : () -> !fir.ref<i32>
    %1 = "cuf.alloc"(%arg0, %arg1) <{bindc_name = "bindc_name", data_attr = #cuf.cuda<device>, in_type = f32, operandSegmentSizes = array<i32: 1, 1>, uniq_name = "uniq_name"}> : (i32, i32) -> !fir.ref<i32>
    "cuf.free"(%arg2) <{data_attr = #cuf.cuda<device>}> : (!fir.ref<i32>) -> ()
    %2 = "cuf.shared_memory"() <{in_type = i32, operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> !fir.ref<i32>
    %3 = "cuf.shared_memory"(%arg0, %arg1, %arg3) <{alignment = 0 : i64, bindc_name = "bindc_name", in_type = i32, isStatic, operandSegmentSizes = array<i32: 1, 1, 1>, uniq_name = "uniq_name"}> : (i32, i32, i1) -> !fir.ref<i64>
    %4 = "cuf.allocate"(%arg4) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>}> : (!fir.ref<!fir.box<!fir.array<?xf32>>>) -> i32
    %5 = "cuf.allocate"(%arg5, %arg6, %arg7, %arg8) <{data_attr = #cuf.cuda<constant>, device_source, hasDoubleDescriptor, hasStat, operandSegmentSizes = array<i32: 1, 1, 0, 1, 1>, pointer}> : (!fir.ref<!fir.box<!fir.heap<f32>>>, !fir.ref<!fir.box<!fir.heap<f32>>>, !fir.ref<!fir.array<4xf32>>, !fir.box<f32>) -> i32
    %6 = "cuf.deallocate"(%arg4) <{data_attr = #cuf.cuda<constant>}> : (!fir.ref<!fir.box<!fir.array<?xf32>>>) -> i32
    %7 = "cuf.deallocate"(%arg4, %arg9) <{data_attr = #cuf.cuda<constant>, hasDoubleDescriptor, hasStat, pointer}> : (!fir.ref<!fir.box<!fir.array<?xf32>>>, !fir.ref<!fir.box<!fir.array<?xf32>>>) -> i32
    "cuf.sync_descriptor"() <{globalName = @globalName}> : () -> ()
    %8 = "cuf.device_address"() <{hostSymbol = @hostSymbol}> : () -> !fir.ref<i32>
    "cuf.kernel_launch"(%arg0, %arg1, %arg10, %arg11, %arg12, %arg13) <{callee = @callee, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 0, 0, 0>}> : (i32, i32, i32, i32, i32, i32) -> ()
    "cuf.kernel_launch"(%arg0, %arg1, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16) <{arg_attrs = [{demo.note}], callee = @callee, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 1, 1>, res_attrs = [{demo.note}]}> : (i32, i32, i32, i32, i32, i32, i32, !fir.ref<i64>, i32) -> ()
    %9 = "cuf.register_module"() <{name = @name}> : () -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// Attributes that hold an enum.
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "cuda", sym_visibility = "private"}> ({
  }) {cases = [#cuf.cuda<constant>, #cuf.cuda<device>, #cuf.cuda<managed>, #cuf.cuda<pinned>, #cuf.cuda<shared>, #cuf.cuda<unified>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "cuda_transfer", sym_visibility = "private"}> ({
  }) {cases = [#cuf.cuda_transfer<device_host>, #cuf.cuda_transfer<host_device>, #cuf.cuda_transfer<device_device>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "cuda_proc", sym_visibility = "private"}> ({
  }) {cases = [#cuf.cuda_proc<host>, #cuf.cuda_proc<device>, #cuf.cuda_proc<host_device>, #cuf.cuda_proc<global>, #cuf.cuda_proc<grid_global>]} : () -> ()
}) : () -> ()

