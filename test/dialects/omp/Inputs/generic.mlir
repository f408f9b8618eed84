"builtin.module"() ({
  "omp.private"() <{data_sharing_type = #omp<data_sharing_type{type = firstprivate}>, sym_name = "copied", type = f32}> ({
  ^bb0(%arg17: !llvm.ptr, %arg18: !llvm.ptr):
    "omp.yield"(%arg18) : (!llvm.ptr) -> ()
  }, {
  ^bb0(%arg15: !llvm.ptr, %arg16: !llvm.ptr):
    "omp.yield"(%arg16) : (!llvm.ptr) -> ()
  }, {
  ^bb0(%arg14: !llvm.ptr):
    "omp.yield"() : () -> ()
  }) : () -> ()
  "omp.declare_reduction"() <{byref_element_type = f32, sym_name = "by_reference", type = !llvm.ptr}> ({
  ^bb0(%arg13: !llvm.ptr):
    "omp.yield"(%arg13) : (!llvm.ptr) -> ()
  }, {
  ^bb0(%arg11: !llvm.ptr, %arg12: !llvm.ptr):
    "omp.yield"(%arg12) : (!llvm.ptr) -> ()
  }, {
  ^bb0(%arg9: !llvm.ptr, %arg10: !llvm.ptr):
    "omp.yield"(%arg9) : (!llvm.ptr) -> ()
  }, {
  ^bb0(%arg7: !llvm.ptr, %arg8: !llvm.ptr):
    "omp.yield"() : () -> ()
  }, {
  ^bb0(%arg6: !llvm.ptr):
    "omp.yield"() : () -> ()
  }, {
  ^bb0(%arg5: !llvm.ptr):
    "omp.yield"(%arg5) : (!llvm.ptr) -> ()
  }) : () -> ()
  "omp.declare_mapper"() <{sym_name = "mapper", type = f32}> ({
  ^bb0(%arg4: !llvm.ptr):
    %0 = "omp.map.info"(%arg4) <{map_capture_type = #omp<variable_capture_kind(ByRef)>, map_type = #omp<clause_map_flags to|from>, mapper_id = @mapper, operandSegmentSizes = array<i32: 1, 0, 0, 0>, partial_map = false, var_type = f32}> : (!llvm.ptr) -> !llvm.ptr
    "omp.declare_mapper.info"(%0) : (!llvm.ptr) -> ()
  }) : () -> ()
  "omp.critical.declare"() <{hint = 9 : i64, sym_name = "lock"}> : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "marked", sym_visibility = "private"}> ({
  }) {omp.declare_target = #omp.declaretarget<device_type = (nohost), capture_clause = (enter), automap = true>, omp.flags = #omp.flags<debug_kind = 2, assume_teams_oversubscription = true, assume_threads_oversubscription = true, assume_no_thread_state = true, assume_no_nested_parallelism = true, no_gpu_lib = true, openmp_device_version = 52>, omp.version = #omp.version<version = 52>} : () -> ()
  "func.func"() <{function_type = (!llvm.ptr, !llvm.ptr, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: f32):
    "omp.critical"() <{name = @lock}> ({
      "omp.terminator"() : () -> ()
    }) : () -> ()
    "omp.critical"() ({
      "omp.terminator"() : () -> ()
    }) : () -> ()
    "omp.atomic.update"(%arg0) <{atomic_control = #omp.atomic_control<ignore_denormal_mode = true, fine_grained_memory = true, remote_memory = true>, hint = 2 : i64, memory_order = #omp<memoryorderkind relaxed>}> ({
    ^bb0(%arg3: f32):
      "omp.yield"(%arg3) : (f32) -> ()
    }) : (!llvm.ptr) -> ()
    "omp.atomic.capture"() <{hint = 8 : i64, memory_order = #omp<memoryorderkind seq_cst>}> ({
      "omp.atomic.read"(%arg0, %arg1) <{element_type = f32}> : (!llvm.ptr, !llvm.ptr) -> ()
      "omp.atomic.write"(%arg0, %arg2) : (!llvm.ptr, f32) -> ()
      "omp.terminator"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "omp.declare_reduction"() <{sym_name = "sum", type = f32}> ({
  }, {
  ^bb0(%arg23: f32):
    "omp.yield"(%arg23) : (f32) -> ()
  }, {
  ^bb0(%arg21: f32, %arg22: f32):
    "omp.yield"(%arg21) : (f32) -> ()
  }, {
  }, {
  }, {
  }) : () -> ()
  "omp.private"() <{data_sharing_type = #omp<data_sharing_type{type = private}>, sym_name = "own", type = f32}> ({
  }, {
  }, {
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (ptr, ptr)>, linkage = #llvm.linkage<external>, sym_name = "copy", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "func.func"() <{function_type = (i64, !llvm.ptr, i1, i32, !llvm.ptr, !llvm.ptr, i32, i32, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i64, %arg1: !llvm.ptr, %arg2: i1, %arg3: i32, %arg4: !llvm.ptr, %arg5: !llvm.ptr, %arg6: i32, %arg7: i32, %arg8: i1):
    "omp.parallel"(%arg1, %arg0, %arg2, %arg3, %arg4, %arg5) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1>, private_needs_barrier, private_syms = [@own], proc_bind_kind = #omp<procbindkind spread>, reduction_byref = array<i1: true>, reduction_mod = #omp<reduction_modifier(task)>, reduction_syms = [@sum]}> ({
    ^bb0(%arg19: !llvm.ptr, %arg20: !llvm.ptr):
      "omp.cancel"(%arg2) <{cancel_directive = #omp<cancellationconstructtype parallel>}> : (i1) -> ()
      "omp.cancellation_point"() <{cancel_directive = #omp<cancellationconstructtype parallel>}> : () -> ()
      "omp.terminator"() : () -> ()
    }) : (!llvm.ptr, i64, i1, i32, !llvm.ptr, !llvm.ptr) -> ()
    "omp.teams"(%arg1, %arg0, %arg2, %arg3, %arg6, %arg4, %arg5, %arg7) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 1>, private_syms = [@own], reduction_byref = array<i1: false>, reduction_syms = [@sum]}> ({
    ^bb0(%arg17: !llvm.ptr, %arg18: !llvm.ptr):
      "omp.workdistribute"() ({
        "omp.terminator"() : () -> ()
      }) : () -> ()
      "omp.terminator"() : () -> ()
    }) : (!llvm.ptr, i64, i1, i32, i32, !llvm.ptr, !llvm.ptr, i32) -> ()
    "omp.sections"(%arg1, %arg0, %arg4, %arg5) <{nowait, operandSegmentSizes = array<i32: 1, 1, 1, 1>, private_syms = [@own], reduction_byref = array<i1: false>, reduction_syms = [@sum]}> ({
    ^bb0(%arg13: !llvm.ptr, %arg14: !llvm.ptr):
      "omp.section"() ({
      ^bb0(%arg15: !llvm.ptr, %arg16: !llvm.ptr):
        "omp.terminator"() : () -> ()
      }) : () -> ()
      "omp.terminator"() : () -> ()
    }) : (!llvm.ptr, i64, !llvm.ptr, !llvm.ptr) -> ()
    "omp.single"(%arg1, %arg0, %arg5, %arg4) <{copyprivate_syms = [@copy], operandSegmentSizes = array<i32: 1, 1, 1, 1>, private_syms = [@own]}> ({
    ^bb0(%arg12: !llvm.ptr):
      "omp.terminator"() : () -> ()
    }) : (!llvm.ptr, i64, !llvm.ptr, !llvm.ptr) -> ()
    "omp.single"() <{nowait, operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({
      "omp.terminator"() : () -> ()
    }) : () -> ()
    "omp.task"(%arg1, %arg0, %arg4, %arg2, %arg8, %arg5, %arg3, %arg4, %arg1) <{depend_kinds = [#omp<clause_task_depend(taskdependout)>], in_reduction_byref = array<i1: false>, in_reduction_syms = [@sum], mergeable, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 1, 1>, private_syms = [@own], untied}> ({
    ^bb0(%arg10: !llvm.ptr, %arg11: !llvm.ptr):
      "omp.terminator"() : () -> ()
    }) : (!llvm.ptr, i64, !llvm.ptr, i1, i1, !llvm.ptr, i32, !llvm.ptr, !llvm.ptr) -> ()
    "omp.taskgroup"(%arg1, %arg0, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 1>, task_reduction_byref = array<i1: true>, task_reduction_syms = [@sum]}> ({
    ^bb0(%arg9: !llvm.ptr):
      "omp.terminator"() : () -> ()
    }) : (!llvm.ptr, i64, !llvm.ptr) -> ()
    "omp.taskwait"(%arg4) <{depend_kinds = [#omp<clause_task_depend(taskdependin)>], nowait}> : (!llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "omp.declare_reduction"() <{sym_name = "sum", type = f32}> ({
  }, {
  ^bb0(%arg34: f32):
    "omp.yield"(%arg34) : (f32) -> ()
  }, {
  ^bb0(%arg32: f32, %arg33: f32):
    "omp.yield"(%arg32) : (f32) -> ()
  }, {
  }, {
  }, {
  }) : () -> ()
  "omp.private"() <{data_sharing_type = #omp<data_sharing_type{type = private}>, sym_name = "own", type = f32}> ({
  }, {
  }, {
  }) : () -> ()
  "func.func"() <{function_type = (i64, !llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr, !llvm.ptr, i32, i32, i32, i32, i1, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i64, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i32, %arg4: i32, %arg5: !llvm.ptr, %arg6: !llvm.ptr, %arg7: i32, %arg8: i32, %arg9: i32, %arg10: i32, %arg11: i1, %arg12: i1):
    "omp.wsloop"(%arg1, %arg0, %arg2, %arg3, %arg5, %arg6, %arg4) <{linear_var_types = [i32], nowait, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1>, order = #omp<orderkind concurrent>, order_mod = #omp<order_mod reproducible>, private_syms = [@own], reduction_byref = array<i1: false>, reduction_mod = #omp<reduction_modifier(inscan)>, reduction_syms = [@sum], schedule_kind = #omp<schedulekind dynamic>, schedule_mod = #omp<sched_mod monotonic>, schedule_simd}> ({
    ^bb0(%arg28: !llvm.ptr, %arg29: !llvm.ptr):
      "omp.loop_nest"(%arg3, %arg4, %arg7, %arg8, %arg9, %arg10) <{collapse_num_loops = 2 : i64, loop_inclusive, tile_sizes = array<i64: 4>}> ({
      ^bb0(%arg30: i32, %arg31: i32):
        "omp.scan"(%arg29) <{operandSegmentSizes = array<i32: 1, 0>}> : (!llvm.ptr) -> ()
        "omp.scan"(%arg29) <{operandSegmentSizes = array<i32: 0, 1>}> : (!llvm.ptr) -> ()
        "omp.yield"() : () -> ()
      }) : (i32, i32, i32, i32, i32, i32) -> ()
    }) : (!llvm.ptr, i64, !llvm.ptr, i32, !llvm.ptr, !llvm.ptr, i32) -> ()
    "omp.wsloop"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0>, ordered = 1 : i64}> ({
      "omp.loop_nest"(%arg3, %arg4, %arg7) ({
      ^bb0(%arg27: i32):
        "omp.ordered"(%arg27) <{doacross_depend_type = #omp<clause_depend(dependsource)>, doacross_num_loops = 1 : i64}> : (i32) -> ()
        "omp.yield"() : () -> ()
      }) : (i32, i32, i32) -> ()
    }) : () -> ()
    "omp.simd"(%arg1, %arg11, %arg2, %arg3, %arg1, %arg5, %arg6) <{alignments = [16], linear_var_types = [i32], operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1>, order = #omp<orderkind concurrent>, private_syms = [@own], reduction_byref = array<i1: false>, reduction_syms = [@sum], safelen = 8 : i64, simdlen = 4 : i64}> ({
    ^bb0(%arg24: !llvm.ptr, %arg25: !llvm.ptr):
      "omp.loop_nest"(%arg3, %arg4, %arg7) ({
      ^bb0(%arg26: i32):
        "omp.ordered.region"() <{par_level_simd}> ({
          "omp.terminator"() : () -> ()
        }) : () -> ()
        "omp.yield"() : () -> ()
      }) : (i32, i32, i32) -> ()
    }) : (!llvm.ptr, i1, !llvm.ptr, i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
    "omp.distribute"(%arg1, %arg0, %arg3, %arg5) <{dist_schedule_static, operandSegmentSizes = array<i32: 1, 1, 1, 1>, order = #omp<orderkind concurrent>, private_syms = [@own]}> ({
    ^bb0(%arg22: !llvm.ptr):
      "omp.loop_nest"(%arg3, %arg4, %arg7) ({
      ^bb0(%arg23: i32):
        "omp.yield"() : () -> ()
      }) : (i32, i32, i32) -> ()
    }) : (!llvm.ptr, i64, i32, !llvm.ptr) -> ()
    "omp.loop"(%arg5, %arg6) <{bind_kind = #omp<bindkind teams>, operandSegmentSizes = array<i32: 1, 1>, order = #omp<orderkind concurrent>, private_syms = [@own], reduction_byref = array<i1: false>, reduction_syms = [@sum]}> ({
    ^bb0(%arg19: !llvm.ptr, %arg20: !llvm.ptr):
      "omp.loop_nest"(%arg3, %arg4, %arg7) ({
      ^bb0(%arg21: i32):
        "omp.yield"() : () -> ()
      }) : (i32, i32, i32) -> ()
    }) : (!llvm.ptr, !llvm.ptr) -> ()
    "omp.workshare"() <{nowait}> ({
      "omp.workshare.loop_wrapper"() ({
        "omp.loop_nest"(%arg3, %arg4, %arg7) ({
        ^bb0(%arg18: i32):
          "omp.yield"() : () -> ()
        }) : (i32, i32, i32) -> ()
      }) : () -> ()
      "omp.terminator"() : () -> ()
    }) : () -> ()
    "omp.taskloop"(%arg1, %arg0, %arg11, %arg3, %arg12, %arg1, %arg4, %arg5, %arg6) <{in_reduction_byref = array<i1: false>, in_reduction_syms = [@sum], mergeable, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 0, 1, 1, 1>, private_syms = [@own], reduction_byref = array<i1: false>, reduction_syms = [@sum], untied}> ({
    ^bb0(%arg14: !llvm.ptr, %arg15: !llvm.ptr, %arg16: !llvm.ptr):
      "omp.loop_nest"(%arg3, %arg4, %arg7) ({
      ^bb0(%arg17: i32):
        "omp.yield"() : () -> ()
      }) : (i32, i32, i32) -> ()
    }) : (!llvm.ptr, i64, i1, i32, i1, !llvm.ptr, i32, !llvm.ptr, !llvm.ptr) -> ()
    "omp.taskloop"(%arg3) <{nogroup, num_tasks_mod = #omp<numtaskstype strict>, operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 1, 0, 0, 0>}> ({
      "omp.loop_nest"(%arg3, %arg4, %arg7) ({
      ^bb0(%arg13: i32):
        "omp.yield"() : () -> ()
      }) : (i32, i32, i32) -> ()
    }) : (i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "omp.new_cli"() : () -> !omp.cli
    %1 = "omp.new_cli"() : () -> !omp.cli
    %2 = "omp.new_cli"() : () -> !omp.cli
    "omp.canonical_loop"(%arg0, %0) ({
    ^bb0(%arg2: i32):
      "omp.terminator"() : () -> ()
    }) : (i32, !omp.cli) -> ()
    "omp.tile"(%1, %2, %0, %arg1) <{operandSegmentSizes = array<i32: 2, 1, 1>}> : (!omp.cli, !omp.cli, !omp.cli, i32) -> ()
    "omp.unroll_heuristic"(%2) : (!omp.cli) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "omp.declare_reduction"() <{sym_name = "sum", type = f32}> ({
  }, {
  ^bb0(%arg18: f32):
    "omp.yield"(%arg18) : (f32) -> ()
  }, {
  ^bb0(%arg16: f32, %arg17: f32):
    "omp.yield"(%arg16) : (f32) -> ()
  }, {
  }, {
  }, {
  }) : () -> ()
  "omp.private"() <{data_sharing_type = #omp<data_sharing_type{type = private}>, sym_name = "own", type = f32}> ({
  }, {
  }, {
  }) : () -> ()
  "func.func"() <{function_type = (index, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i32, i1, i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: !llvm.ptr, %arg4: i64, %arg5: i32, %arg6: i1, %arg7: i32, %arg8: i32):
    %0 = "omp.map.bounds"(%arg0) <{operandSegmentSizes = array<i32: 0, 0, 1, 0, 0>, stride_in_bytes = false}> : (index) -> !omp.map_bounds_ty
    %1 = "omp.map.info"(%arg1) <{map_capture_type = #omp<variable_capture_kind(ByCopy)>, map_type = #omp<clause_map_flags to>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, partial_map = false, var_type = f32}> : (!llvm.ptr) -> !llvm.ptr
    %2 = "omp.map.info"(%arg2, %arg3, %1, %0) <{map_capture_type = #omp<variable_capture_kind(ByRef)>, map_type = #omp<clause_map_flags from|always|close>, members_index = [[0]], name = "whole", operandSegmentSizes = array<i32: 1, 1, 1, 1>, partial_map = true, var_type = f32}> : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !omp.map_bounds_ty) -> !llvm.ptr
    "omp.target"(%arg3, %arg4, %arg2, %arg5, %1, %arg8, %arg6, %arg3, %arg1, %2, %arg2, %arg7) <{depend_kinds = [#omp<clause_task_depend(taskdependinout)>], in_reduction_byref = array<i1: false>, in_reduction_syms = [@sum], nowait, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1>, private_maps = array<i64: 0>, private_syms = [@own]}> ({
    ^bb0(%arg11: !llvm.ptr, %arg12: i32, %arg13: !llvm.ptr, %arg14: !llvm.ptr, %arg15: !llvm.ptr):
      "omp.terminator"() : () -> ()
    }) : (!llvm.ptr, i64, !llvm.ptr, i32, !llvm.ptr, i32, i1, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i32) -> ()
    "omp.target"() <{bare, operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0>}> ({
      "omp.teams"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0, 0>}> ({
        "omp.terminator"() : () -> ()
      }) : () -> ()
      "omp.terminator"() : () -> ()
    }) : () -> ()
    "omp.target_data"(%arg5, %arg6, %2, %1, %2) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>}> ({
    ^bb0(%arg9: !llvm.ptr, %arg10: !llvm.ptr):
      "omp.terminator"() : () -> ()
    }) : (i32, i1, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
    "omp.target_enter_data"(%arg2, %arg5, %arg6, %1) <{depend_kinds = [#omp<clause_task_depend(taskdependin)>], nowait, operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (!llvm.ptr, i32, i1, !llvm.ptr) -> ()
    "omp.target_exit_data"(%2) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>}> : (!llvm.ptr) -> ()
    "omp.target_update"(%1) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>}> : (!llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32, !omp.cli, !llvm.ptr, i32, i32, i32, i32, memref<i32>, !omp.map_bounds_ty, !omp.map_bounds_ty, !omp.map_bounds_ty, i1, i1, i64, !llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: !omp.cli, %arg2: !llvm.ptr, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: memref<i32>, %arg8: !omp.map_bounds_ty, %arg9: !omp.map_bounds_ty, %arg10: !omp.map_bounds_ty, %arg11: i1, %arg12: i1, %arg13: i64, %arg14: !llvm.ptr):
    "omp.master"() ({
      "omp.terminator"() : () -> ()
    }) : () -> ()
    "omp.master"() ({
    ^bb0(%arg16: f32):
      "omp.terminator"() : () -> ()
    }) : () -> ()
    "omp.masked"() ({
      "omp.terminator"() : () -> ()
    }) : () -> ()
    "omp.masked"(%arg0) ({
    ^bb0(%arg15: index):
      "omp.terminator"() : () -> ()
    }) : (i32) -> ()
    %0 = "omp.new_cli"() : () -> !omp.cli
    "omp.unroll_heuristic"(%arg1) : (!omp.cli) -> ()
    "omp.taskwait"() : () -> ()
    "omp.taskwait"(%arg2) <{depend_kinds = [#omp<clause_task_depend(taskdependin)>], nowait}> : (!llvm.ptr) -> ()
    "omp.taskyield"() : () -> ()
    "omp.barrier"() : () -> ()
    %1 = "omp.map.bounds"(%arg0) <{operandSegmentSizes = array<i32: 0, 1, 0, 0, 0>, stride_in_bytes = false}> : (i32) -> !omp.map_bounds_ty
    %2 = "omp.map.bounds"(%arg0, %arg3, %arg4, %arg5, %arg6) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>, stride_in_bytes = true}> : (i32, i32, i32, i32, i32) -> !omp.map_bounds_ty
    %3 = "omp.map.info"(%arg2) <{map_capture_type = #omp<variable_capture_kind(This)>, map_type = #omp<clause_map_flags none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, partial_map = false, var_type = f32}> : (!llvm.ptr) -> !llvm.ptr
    %4 = "omp.map.info"(%arg2, %arg7, %arg8, %arg9, %arg10) <{map_capture_type = #omp<variable_capture_kind(This)>, map_type = #omp<clause_map_flags none>, name = "name", operandSegmentSizes = array<i32: 1, 1, 0, 3>, partial_map = false, var_type = () -> ()}> : (!llvm.ptr, memref<i32>, !omp.map_bounds_ty, !omp.map_bounds_ty, !omp.map_bounds_ty) -> !llvm.ptr
    "omp.target_enter_data"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>}> : () -> ()
    "omp.target_enter_data"(%arg2, %arg11, %arg12) <{depend_kinds = [#omp<clause_task_depend(taskdependin)>], nowait, operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (!llvm.ptr, i1, i1) -> ()
    "omp.target_exit_data"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>}> : () -> ()
    "omp.target_exit_data"(%arg2, %arg11, %arg12) <{depend_kinds = [#omp<clause_task_depend(taskdependin)>], operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (!llvm.ptr, i1, i1) -> ()
    "omp.target_update"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>}> : () -> ()
    "omp.target_update"(%arg7, %arg11, %arg12) <{depend_kinds = [#omp<clause_task_depend(taskdependin)>], nowait, operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (memref<i32>, i1, i1) -> ()
    %5 = "omp.target_allocmem"(%arg0) <{in_type = f32, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> i64
    %6 = "omp.target_allocmem"(%arg0, %arg3) <{bindc_name = "bindc_name", in_type = f32, operandSegmentSizes = array<i32: 1, 1, 0>, uniq_name = "uniq_name"}> : (i32, i32) -> i64
    "omp.target_freemem"(%arg0, %arg13) : (i32, i64) -> ()
    "omp.flush"() : () -> ()
    "omp.flush"(%arg0) : (i32) -> ()
    "omp.atomic.read"(%arg2, %arg14) <{element_type = f32}> : (!llvm.ptr, !llvm.ptr) -> ()
    "omp.atomic.read"(%arg2, %arg14) <{element_type = f32, hint = 1 : i64, memory_order = #omp<memoryorderkind seq_cst>}> : (!llvm.ptr, !llvm.ptr) -> ()
    "omp.atomic.write"(%arg2, %arg0) : (!llvm.ptr, i32) -> ()
    "omp.atomic.write"(%arg2, %arg0) <{hint = 1 : i64, memory_order = #omp<memoryorderkind seq_cst>}> : (!llvm.ptr, i32) -> ()
    %7 = "omp.threadprivate"(%arg2) : (!llvm.ptr) -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i64) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i64):
    "omp.allocate_dir"(%arg0) <{operandSegmentSizes = array<i32: 1, 0>}> : (i32) -> ()
    "omp.allocate_dir"(%arg0, %arg1) <{align = 1 : i64, operandSegmentSizes = array<i32: 1, 1>}> : (i32, i64) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// Attributes that hold an enum.
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "bindkind", sym_visibility = "private"}> ({
  }) {cases = [#omp<bindkind parallel>, #omp<bindkind teams>, #omp<bindkind thread>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "cancellationconstructtype", sym_visibility = "private"}> ({
  }) {cases = [#omp<cancellationconstructtype parallel>, #omp<cancellationconstructtype loop>, #omp<cancellationconstructtype sections>, #omp<cancellationconstructtype taskgroup>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "clause_depend", sym_visibility = "private"}> ({
  }) {cases = [#omp<clause_depend(dependsource)>, #omp<clause_depend(dependsink)>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "clause_task_depend", sym_visibility = "private"}> ({
  }) {cases = [#omp<clause_task_depend(taskdependin)>, #omp<clause_task_depend(taskdependout)>, #omp<clause_task_depend(taskdependinout)>, #omp<clause_task_depend(taskdependmutexinoutset)>, #omp<clause_task_depend(taskdependinoutset)>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "clause_map_flags", sym_visibility = "private"}> ({
  }) {cases = [#omp<clause_map_flags none>, #omp<clause_map_flags storage>, #omp<clause_map_flags to>, #omp<clause_map_flags from>, #omp<clause_map_flags always>, #omp<clause_map_flags del>, #omp<clause_map_flags return_param>, #omp<clause_map_flags priv>, #omp<clause_map_flags literal>, #omp<clause_map_flags implicit>, #omp<clause_map_flags close>, #omp<clause_map_flags present>, #omp<clause_map_flags ompx_hold>, #omp<clause_map_flags attach>, #omp<clause_map_flags attach_always>, #omp<clause_map_flags attach_none>, #omp<clause_map_flags attach_auto>, #omp<clause_map_flags ref_ptr>, #omp<clause_map_flags ref_ptee>, #omp<clause_map_flags ref_ptr_ptee>, #omp<clause_map_flags is_device_ptr>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "clause_requires", sym_visibility = "private"}> ({
  }) {cases = [#omp<clause_requires none>, #omp<clause_requires reverse_offload>, #omp<clause_requires unified_address>, #omp<clause_requires unified_shared_memory>, #omp<clause_requires dynamic_allocators>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "data_sharing_type", sym_visibility = "private"}> ({
  }) {cases = [#omp<data_sharing_type{type = private}>, #omp<data_sharing_type{type = firstprivate}>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "capture_clause", sym_visibility = "private"}> ({
  }) {cases = [#omp<capture_clause(none)>, #omp<capture_clause(to)>, #omp<capture_clause(link)>, #omp<capture_clause(enter)>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "device_type", sym_visibility = "private"}> ({
  }) {cases = [#omp<device_type(any)>, #omp<device_type(host)>, #omp<device_type(nohost)>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "grainsizetype", sym_visibility = "private"}> ({
  }) {cases = [#omp<grainsizetype strict>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "numtaskstype", sym_visibility = "private"}> ({
  }) {cases = [#omp<numtaskstype strict>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "numthreadstype", sym_visibility = "private"}> ({
  }) {cases = [#omp<numthreadstype strict>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "memoryorderkind", sym_visibility = "private"}> ({
  }) {cases = [#omp<memoryorderkind seq_cst>, #omp<memoryorderkind acq_rel>, #omp<memoryorderkind acquire>, #omp<memoryorderkind release>, #omp<memoryorderkind relaxed>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "orderkind", sym_visibility = "private"}> ({
  }) {cases = [#omp<orderkind concurrent>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "order_mod", sym_visibility = "private"}> ({
  }) {cases = [#omp<order_mod reproducible>, #omp<order_mod unconstrained>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "procbindkind", sym_visibility = "private"}> ({
  }) {cases = [#omp<procbindkind primary>, #omp<procbindkind master>, #omp<procbindkind close>, #omp<procbindkind spread>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "reduction_modifier", sym_visibility = "private"}> ({
  }) {cases = [#omp<reduction_modifier(defaultmod)>, #omp<reduction_modifier(inscan)>, #omp<reduction_modifier(task)>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "schedulekind", sym_visibility = "private"}> ({
  }) {cases = [#omp<schedulekind static>, #omp<schedulekind dynamic>, #omp<schedulekind guided>, #omp<schedulekind auto>, #omp<schedulekind runtime>, #omp<schedulekind distribute>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "sched_mod", sym_visibility = "private"}> ({
  }) {cases = [#omp<sched_mod none>, #omp<sched_mod monotonic>, #omp<sched_mod nonmonotonic>, #omp<sched_mod simd>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "variable_capture_kind", sym_visibility = "private"}> ({
  }) {cases = [#omp<variable_capture_kind(This)>, #omp<variable_capture_kind(ByRef)>, #omp<variable_capture_kind(ByCopy)>, #omp<variable_capture_kind(VLAType)>]} : () -> ()
}) : () -> ()

