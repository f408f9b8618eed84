module {
  omp.private {type = firstprivate} @copied : f32 init {
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    omp.yield(%arg1 : !llvm.ptr)
  } copy {
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    omp.yield(%arg1 : !llvm.ptr)
  } dealloc {
  ^bb0(%arg0: !llvm.ptr):
    omp.yield
  }
  omp.declare_reduction @by_reference : !llvm.ptr attributes {byref_element_type = f32} alloc {
  ^bb0(%arg0: !llvm.ptr):
    omp.yield(%arg0 : !llvm.ptr)
  } init {
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    omp.yield(%arg1 : !llvm.ptr)
  } combiner {
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    omp.yield(%arg0 : !llvm.ptr)
  } atomic {
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    omp.yield
  } cleanup {
  ^bb0(%arg0: !llvm.ptr):
    omp.yield
  } data_ptr_ptr {
  ^bb0(%arg0: !llvm.ptr):
    omp.yield(%arg0 : !llvm.ptr)
  }
  omp.declare_mapper @mapper : f32 {
  ^bb0(%arg0: !llvm.ptr):
    %0 = omp.map.info var_ptr(%arg0 : !llvm.ptr, f32) map_clauses(tofrom) capture(ByRef) mapper(@mapper) -> !llvm.ptr
    omp.declare_mapper.info map_entries(%0 : !llvm.ptr)
  }
  omp.critical.declare @lock hint(uncontended, speculative)
  func.func private @marked() attributes {omp.declare_target = #omp.declaretarget<device_type = (nohost), capture_clause = (enter), automap = true>, omp.flags = #omp.flags<debug_kind = 2, assume_teams_oversubscription = true, assume_threads_oversubscription = true, assume_no_thread_state = true, assume_no_nested_parallelism = true, no_gpu_lib = true, openmp_device_version = 52>, omp.version = #omp.version<version = 52>}
  func.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: f32) {
    omp.critical(@lock) {
      omp.terminator
    }
    omp.critical {
      omp.terminator
    }
    omp.atomic.update hint(contended) memory_order(relaxed) %arg0 : !llvm.ptr {
    ^bb0(%arg3: f32):
      omp.yield(%arg3 : f32)
    } {atomic_control = #omp.atomic_control<ignore_denormal_mode = true, fine_grained_memory = true, remote_memory = true>}
    omp.atomic.capture hint(speculative) memory_order(seq_cst) {
      omp.atomic.read %arg1 = %arg0 : !llvm.ptr, !llvm.ptr, f32
      omp.atomic.write %arg0 = %arg2 : !llvm.ptr, f32
    }
    return
  }
}

// -----
module {
  omp.declare_reduction @sum : f32 init {
  ^bb0(%arg0: f32):
    omp.yield(%arg0 : f32)
  } combiner {
  ^bb0(%arg0: f32, %arg1: f32):
    omp.yield(%arg0 : f32)
  }
  omp.private {type = private} @own : f32
  llvm.func @copy(!llvm.ptr, !llvm.ptr)
  func.func @f(%arg0: i64, %arg1: !llvm.ptr, %arg2: i1, %arg3: i32, %arg4: !llvm.ptr, %arg5: !llvm.ptr, %arg6: i32, %arg7: i32, %arg8: i1) {
    omp.parallel allocate(%arg0 : i64 -> %arg1 : !llvm.ptr) if(%arg2) num_threads(%arg3 : i32) proc_bind(spread) private(@own %arg4 -> %arg9 : !llvm.ptr) private_barrier reduction(mod: task, byref @sum %arg5 -> %arg10 : !llvm.ptr) {
      omp.cancel cancellation_construct_type(parallel) if(%arg2)
      omp.cancellation_point cancellation_construct_type(parallel)
      omp.terminator
    }
    omp.teams allocate(%arg0 : i64 -> %arg1 : !llvm.ptr) if(%arg2) num_teams(%arg3 : i32 to %arg6 : i32) thread_limit(%arg7 : i32) private(@own %arg4 -> %arg9 : !llvm.ptr) reduction(@sum %arg5 -> %arg10 : !llvm.ptr) {
      omp.workdistribute {
        omp.terminator
      }
      omp.terminator
    }
    omp.sections allocate(%arg0 : i64 -> %arg1 : !llvm.ptr) nowait private(@own %arg4 -> %arg9 : !llvm.ptr) reduction(@sum %arg5 -> %arg10 : !llvm.ptr) {
      omp.section {
      ^bb0(%arg11: !llvm.ptr, %arg12: !llvm.ptr):
        omp.terminator
      }
      omp.terminator
    }
    omp.single allocate(%arg0 : i64 -> %arg1 : !llvm.ptr) copyprivate(%arg5 -> @copy : !llvm.ptr) private(@own %arg4 -> %arg9 : !llvm.ptr) {
      omp.terminator
    }
    omp.single nowait {
      omp.terminator
    }
    omp.task allocate(%arg0 : i64 -> %arg1 : !llvm.ptr) depend(taskdependout -> %arg4 : !llvm.ptr) final(%arg2) if(%arg8) mergeable priority(%arg3 : i32) untied detach(%arg1 : !llvm.ptr) in_reduction(@sum %arg5 -> %arg9 : !llvm.ptr) private(@own %arg4 -> %arg10 : !llvm.ptr) {
      omp.terminator
    }
    omp.taskgroup allocate(%arg0 : i64 -> %arg1 : !llvm.ptr) task_reduction(byref @sum %arg4 -> %arg9 : !llvm.ptr) {
      omp.terminator
    }
    omp.taskwait depend(taskdependin -> %arg4 : !llvm.ptr) nowait
    return
  }
}

// -----
module {
  omp.declare_reduction @sum : f32 init {
  ^bb0(%arg0: f32):
    omp.yield(%arg0 : f32)
  } combiner {
  ^bb0(%arg0: f32, %arg1: f32):
    omp.yield(%arg0 : f32)
  }
  omp.private {type = private} @own : f32
  func.func @f(%arg0: i64, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i32, %arg4: i32, %arg5: !llvm.ptr, %arg6: !llvm.ptr, %arg7: i32, %arg8: i32, %arg9: i32, %arg10: i32, %arg11: i1, %arg12: i1) {
    omp.wsloop allocate(%arg0 : i64 -> %arg1 : !llvm.ptr) linear(%arg2 = %arg3 : !llvm.ptr) nowait order(reproducible:concurrent) schedule(dynamic = %arg4 : i32, monotonic, simd) private(@own %arg5 -> %arg13 : !llvm.ptr) reduction(mod: inscan, @sum %arg6 -> %arg14 : !llvm.ptr) {
      omp.loop_nest (%arg15, %arg16) : i32 = (%arg3, %arg4) to (%arg7, %arg8) inclusive step (%arg9, %arg10) collapse(2) tiles(4) {
        omp.scan inclusive(%arg14 : !llvm.ptr)
        omp.scan exclusive(%arg14 : !llvm.ptr)
        omp.yield
      }
    } {linear_var_types = [i32]}
    omp.wsloop ordered(1) {
      omp.loop_nest (%arg13) : i32 = (%arg3) to (%arg4) step (%arg7) {
        omp.ordered depend_type(dependsource) depend_vec(%arg13 : i32) {doacross_num_loops = 1 : i64}
        omp.yield
      }
    }
    omp.simd aligned(%arg1 : !llvm.ptr -> 16 : i64) if(%arg11) linear(%arg2 = %arg3 : !llvm.ptr) nontemporal(%arg1 : !llvm.ptr) order(concurrent) safelen(8) simdlen(4) private(@own %arg5 -> %arg13 : !llvm.ptr) reduction(@sum %arg6 -> %arg14 : !llvm.ptr) {
      omp.loop_nest (%arg15) : i32 = (%arg3) to (%arg4) step (%arg7) {
        omp.ordered.region par_level_simd {
          omp.terminator
        }
        omp.yield
      }
    } {linear_var_types = [i32]}
    omp.distribute allocate(%arg0 : i64 -> %arg1 : !llvm.ptr) dist_schedule_static dist_schedule_chunk_size(%arg3 : i32) order(concurrent) private(@own %arg5 -> %arg13 : !llvm.ptr) {
      omp.loop_nest (%arg14) : i32 = (%arg3) to (%arg4) step (%arg7) {
        omp.yield
      }
    }
    omp.loop bind(teams) order(concurrent) private(@own %arg5 -> %arg13 : !llvm.ptr) reduction(@sum %arg6 -> %arg14 : !llvm.ptr) {
      omp.loop_nest (%arg15) : i32 = (%arg3) to (%arg4) step (%arg7) {
        omp.yield
      }
    }
    omp.workshare nowait {
      omp.workshare.loop_wrapper {
        omp.loop_nest (%arg13) : i32 = (%arg3) to (%arg4) step (%arg7) {
          omp.yield
        }
      }
      omp.terminator
    }
    omp.taskloop allocate(%arg0 : i64 -> %arg1 : !llvm.ptr) final(%arg11) grainsize(%arg3: i32) if(%arg12) mergeable priority(%arg4 : i32) untied in_reduction(@sum %arg1 -> %arg13 : !llvm.ptr) private(@own %arg5 -> %arg14 : !llvm.ptr) reduction(@sum %arg6 -> %arg15 : !llvm.ptr) {
      omp.loop_nest (%arg16) : i32 = (%arg3) to (%arg4) step (%arg7) {
        omp.yield
      }
    }
    omp.taskloop nogroup num_tasks(strict, %arg3: i32) {
      omp.loop_nest (%arg13) : i32 = (%arg3) to (%arg4) step (%arg7) {
        omp.yield
      }
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %canonloop = omp.new_cli
    %grid1 = omp.new_cli
    %intratile1 = omp.new_cli
    omp.canonical_loop(%canonloop) %iv : i32 in range(%arg0) {
      omp.terminator
    }
    omp.tile (%grid1, %intratile1) <- (%canonloop) sizes(%arg1 : i32)
    omp.unroll_heuristic(%intratile1)
    return
  }
}

// -----
module {
  omp.declare_reduction @sum : f32 init {
  ^bb0(%arg0: f32):
    omp.yield(%arg0 : f32)
  } combiner {
  ^bb0(%arg0: f32, %arg1: f32):
    omp.yield(%arg0 : f32)
  }
  omp.private {type = private} @own : f32
  func.func @f(%arg0: index, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: !llvm.ptr, %arg4: i64, %arg5: i32, %arg6: i1, %arg7: i32, %arg8: i32) {
    %0 = omp.map.bounds extent(%arg0 : index)
    %1 = omp.map.info var_ptr(%arg1 : !llvm.ptr, f32) map_clauses(to) capture(ByCopy) -> !llvm.ptr
    %2 = omp.map.info var_ptr(%arg2 : !llvm.ptr, f32) map_clauses(always, close, from) capture(ByRef) var_ptr_ptr(%arg3 : !llvm.ptr) members(%1 : [0] : !llvm.ptr) bounds(%0) -> !llvm.ptr {name = "whole", partial_map = true}
    omp.target allocate(%arg4 : i64 -> %arg3 : !llvm.ptr) depend(taskdependinout -> %arg2 : !llvm.ptr) device(%arg5 : i32) if(%arg6) is_device_ptr(%arg1 : !llvm.ptr) nowait thread_limit(%arg7 : i32) has_device_addr(%1 -> %arg9 : !llvm.ptr) host_eval(%arg8 -> %arg10 : i32) in_reduction(@sum %arg3 -> %arg11 : !llvm.ptr) map_entries(%2 -> %arg12 : !llvm.ptr) private(@own %arg2 -> %arg13 [map_idx=0] : !llvm.ptr) {
      omp.terminator
    }
    omp.target ompx_bare {
      omp.teams {
        omp.terminator
      }
      omp.terminator
    }
    omp.target_data device(%arg5 : i32) if(%arg6) map_entries(%2 : !llvm.ptr) use_device_addr(%1 -> %arg9 : !llvm.ptr) use_device_ptr(%2 -> %arg10 : !llvm.ptr) {
      omp.terminator
    }
    omp.target_enter_data depend(taskdependin -> %arg2 : !llvm.ptr) device(%arg5 : i32) if(%arg6) map_entries(%1 : !llvm.ptr) nowait
    omp.target_exit_data map_entries(%2 : !llvm.ptr)
    omp.target_update map_entries(%1 : !llvm.ptr)
    return
  }
}

// -----
module {
  func.func @f(%arg0: i32, %arg1: !omp.cli, %arg2: !llvm.ptr, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: memref<i32>, %arg8: !omp.map_bounds_ty, %arg9: !omp.map_bounds_ty, %arg10: !omp.map_bounds_ty, %arg11: i1, %arg12: i1, %arg13: i64, %arg14: !llvm.ptr) {
    omp.master {
      omp.terminator
    }
    omp.master {
    ^bb0(%arg15: f32):
      omp.terminator
    }
    omp.masked {
      omp.terminator
    }
    omp.masked filter(%arg0 : i32) {
    ^bb0(%arg15: index):
      omp.terminator
    }
    %cli = omp.new_cli
    omp.unroll_heuristic(%arg1)
    omp.taskwait
    omp.taskwait depend(taskdependin -> %arg2 : !llvm.ptr) nowait
    omp.taskyield
    omp.barrier
    %0 = omp.map.bounds upper_bound(%arg0 : i32)
    %1 = omp.map.bounds lower_bound(%arg0 : i32) upper_bound(%arg3 : i32) extent(%arg4 : i32) stride(%arg5 : i32) start_idx(%arg6 : i32) {stride_in_bytes = true}
    %2 = omp.map.info var_ptr(%arg2 : !llvm.ptr, f32) map_clauses(none) capture(This) -> !llvm.ptr
    %3 = omp.map.info var_ptr(%arg2 : !llvm.ptr, () -> ()) map_clauses(none) capture(This) var_ptr_ptr(%arg7 : memref<i32>) bounds(%arg8, %arg9, %arg10) -> !llvm.ptr {name = "name"}
    omp.target_enter_data
    omp.target_enter_data depend(taskdependin -> %arg2 : !llvm.ptr) device(%arg11 : i1) if(%arg12) nowait
    omp.target_exit_data
    omp.target_exit_data depend(taskdependin -> %arg2 : !llvm.ptr) device(%arg11 : i1) if(%arg12)
    omp.target_update
    omp.target_update depend(taskdependin -> %arg7 : memref<i32>) device(%arg11 : i1) if(%arg12) nowait
    %4 = omp.target_allocmem %arg0 : i32, f32
    %5 = omp.target_allocmem %arg0 : i32, f32(%arg3 : i32) {bindc_name = "bindc_name", uniq_name = "uniq_name"}
    omp.target_freemem %arg0, %arg13 : i32, i64
    omp.flush
    omp.flush(%arg0 : i32)
    omp.atomic.read %arg14 = %arg2 : !llvm.ptr, !llvm.ptr, f32
    omp.atomic.read %arg14 = %arg2 hint(uncontended) memory_order(seq_cst) : !llvm.ptr, !llvm.ptr, f32
    omp.atomic.write %arg2 = %arg0 : !llvm.ptr, i32
    omp.atomic.write %arg2 = %arg0 hint(uncontended) memory_order(seq_cst) : !llvm.ptr, i32
    %6 = omp.threadprivate %arg2 : !llvm.ptr -> !llvm.ptr
    return
  }
}

// -----
module {
  func.func @f(%arg0: i32, %arg1: i64) {
    omp.allocate_dir(%arg0 : i32)
    omp.allocate_dir(%arg0 : i32) align(1) allocator(%arg1)
    return
  }
}

// -----
// Attributes that hold an enum.
module {
  func.func private @bindkind() attributes {cases = [#omp<bindkind parallel>, #omp<bindkind teams>, #omp<bindkind thread>]}
  func.func private @cancellationconstructtype() attributes {cases = [#omp<cancellationconstructtype parallel>, #omp<cancellationconstructtype loop>, #omp<cancellationconstructtype sections>, #omp<cancellationconstructtype taskgroup>]}
  func.func private @clause_depend() attributes {cases = [#omp<clause_depend(dependsource)>, #omp<clause_depend(dependsink)>]}
  func.func private @clause_task_depend() attributes {cases = [#omp<clause_task_depend(taskdependin)>, #omp<clause_task_depend(taskdependout)>, #omp<clause_task_depend(taskdependinout)>, #omp<clause_task_depend(taskdependmutexinoutset)>, #omp<clause_task_depend(taskdependinoutset)>]}
  func.func private @clause_map_flags() attributes {cases = [#omp<clause_map_flags none>, #omp<clause_map_flags storage>, #omp<clause_map_flags to>, #omp<clause_map_flags from>, #omp<clause_map_flags always>, #omp<clause_map_flags del>, #omp<clause_map_flags return_param>, #omp<clause_map_flags priv>, #omp<clause_map_flags literal>, #omp<clause_map_flags implicit>, #omp<clause_map_flags close>, #omp<clause_map_flags present>, #omp<clause_map_flags ompx_hold>, #omp<clause_map_flags attach>, #omp<clause_map_flags attach_always>, #omp<clause_map_flags attach_none>, #omp<clause_map_flags attach_auto>, #omp<clause_map_flags ref_ptr>, #omp<clause_map_flags ref_ptee>, #omp<clause_map_flags ref_ptr_ptee>, #omp<clause_map_flags is_device_ptr>]}
  func.func private @clause_requires() attributes {cases = [#omp<clause_requires none>, #omp<clause_requires reverse_offload>, #omp<clause_requires unified_address>, #omp<clause_requires unified_shared_memory>, #omp<clause_requires dynamic_allocators>]}
  func.func private @data_sharing_type() attributes {cases = [#omp<data_sharing_type{type = private}>, #omp<data_sharing_type{type = firstprivate}>]}
  func.func private @capture_clause() attributes {cases = [#omp<capture_clause(none)>, #omp<capture_clause(to)>, #omp<capture_clause(link)>, #omp<capture_clause(enter)>]}
  func.func private @device_type() attributes {cases = [#omp<device_type(any)>, #omp<device_type(host)>, #omp<device_type(nohost)>]}
  func.func private @grainsizetype() attributes {cases = [#omp<grainsizetype strict>]}
  func.func private @numtaskstype() attributes {cases = [#omp<numtaskstype strict>]}
  func.func private @numthreadstype() attributes {cases = [#omp<numthreadstype strict>]}
  func.func private @memoryorderkind() attributes {cases = [#omp<memoryorderkind seq_cst>, #omp<memoryorderkind acq_rel>, #omp<memoryorderkind acquire>, #omp<memoryorderkind release>, #omp<memoryorderkind relaxed>]}
  func.func private @orderkind() attributes {cases = [#omp<orderkind concurrent>]}
  func.func private @order_mod() attributes {cases = [#omp<order_mod reproducible>, #omp<order_mod unconstrained>]}
  func.func private @procbindkind() attributes {cases = [#omp<procbindkind primary>, #omp<procbindkind master>, #omp<procbindkind close>, #omp<procbindkind spread>]}
  func.func private @reduction_modifier() attributes {cases = [#omp<reduction_modifier(defaultmod)>, #omp<reduction_modifier(inscan)>, #omp<reduction_modifier(task)>]}
  func.func private @schedulekind() attributes {cases = [#omp<schedulekind static>, #omp<schedulekind dynamic>, #omp<schedulekind guided>, #omp<schedulekind auto>, #omp<schedulekind runtime>, #omp<schedulekind distribute>]}
  func.func private @sched_mod() attributes {cases = [#omp<sched_mod none>, #omp<sched_mod monotonic>, #omp<sched_mod nonmonotonic>, #omp<sched_mod simd>]}
  func.func private @variable_capture_kind() attributes {cases = [#omp<variable_capture_kind(This)>, #omp<variable_capture_kind(ByRef)>, #omp<variable_capture_kind(ByCopy)>, #omp<variable_capture_kind(VLAType)>]}
}

