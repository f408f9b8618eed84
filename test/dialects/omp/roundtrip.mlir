// OpenMP's clauses, the arguments that they bind, and the names of canonical loops print as written here, which is how LLVM 22 prints them.
// RUN: grep -v "^//" %s > %t
// RUN: opt %s | diff %t -
// RUN: opt %s --mlir-print-op-generic | opt | diff %t -
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: i32, %arg2: i1, %arg3: memref<i32>) {
    %0 = omp.map.info var_ptr(%arg0 : !llvm.ptr, i32) map_clauses(always, implicit, ompx_hold, close, present, tofrom, delete, return_param, storage, private, literal, attach, attach_always, attach_none, attach_auto, ref_ptr, ref_ptee, ref_ptr_ptee, is_device_ptr) capture(VLAType) -> !llvm.ptr
    %1 = omp.map.info var_ptr(%arg0 : !llvm.ptr, i32) map_clauses(none) capture(This) -> !llvm.ptr
    omp.teams num_teams( to %arg1 : i32) {
      omp.terminator
    }
    omp.wsloop order(unconstrained:concurrent) ordered(1) schedule(guided, none, simd) {
      omp.loop_nest (%arg4, %arg5) : i32 = (%arg1, %arg1) to (%arg1, %arg1) step (%arg1, %arg1) collapse(2) tiles(2, 3) {
        omp.ordered depend_type(dependsink) depend_vec(%arg1 : i32) {doacross_num_loops = 1 : i64}
        omp.yield
      }
    }
    omp.taskloop grainsize(strict, %arg1: i32) private(@x %arg0 -> %arg4 : !llvm.ptr) private_barrier {
      omp.loop_nest (%arg5) : i32 = (%arg1) to (%arg1) step (%arg1) {
        omp.yield
      }
    }
    omp.single copyprivate(%arg0 -> @c : !llvm.ptr) {
      omp.terminator
    }
    omp.atomic.read %arg0 = %arg3 memory_order(seq_cst) : !llvm.ptr, memref<i32>, i32
    omp.atomic.write %arg0 = %arg1 hint(contended, speculative) : !llvm.ptr, i32
    omp.critical(@k) {
      omp.terminator
    }
    omp.parallel {
      omp.cancel cancellation_construct_type(parallel) if(%arg2)
      omp.terminator
    }
    omp.allocate_dir(%arg0 : !llvm.ptr) align(4)
    %canonloop_s6 = omp.new_cli
    %canonloop_s6_d1 = omp.new_cli
    %grid1 = omp.new_cli
    %grid2 = omp.new_cli
    %intratile1 = omp.new_cli
    %intratile2 = omp.new_cli
    %cli = omp.new_cli
    omp.canonical_loop(%canonloop_s6) %iv_s6 : i32 in range(%arg1) {
      omp.canonical_loop(%canonloop_s6_d1) %iv_s6_d1 : i32 in range(%arg1) {
        omp.terminator
      }
      omp.terminator
    }
    omp.tile (%grid1, %grid2, %intratile1, %intratile2) <- (%canonloop_s6, %canonloop_s6_d1) sizes(%arg1, %arg1 : i32, i32)
    omp.canonical_loop %iv_s7 : i32 in range(%arg1) {
      omp.canonical_loop %iv_s7_s0 : i32 in range(%arg1) {
        omp.terminator
      }
      omp.canonical_loop %iv_s7_s1 : i32 in range(%arg1) {
        omp.canonical_loop %iv_s7_s1_d1 : i32 in range(%arg1) {
          omp.terminator
        }
        omp.terminator
      }
      omp.terminator
    } {foo}
    scf.if %arg2 {
      omp.canonical_loop %iv_s8_r0 : i32 in range(%arg1) {
        omp.parallel {
          omp.canonical_loop %iv_s8_r0_d1 : i32 in range(%arg1) {
            omp.terminator
          }
          omp.terminator
        }
        omp.terminator
      }
    } else {
      omp.canonical_loop %iv_s8_r1 : i32 in range(%arg1) {
        omp.terminator
      }
    }
    return
  }
  func.func @g(%arg0: i32) {
    %canonloop_s1 = omp.new_cli
    omp.parallel {
      omp.terminator
    }
    omp.canonical_loop(%canonloop_s1) %iv_s1 : i32 in range(%arg0) {
      omp.terminator
    }
    omp.unroll_heuristic(%canonloop_s1)
    return
  }
  llvm.func @c(!llvm.ptr, !llvm.ptr)
  omp.critical.declare @k
  omp.private {type = private} @x : i32 {foo}
  func.func @offload(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32, %arg3: i1) {
    %0 = omp.map.bounds lower_bound(%arg2 : i32) upper_bound(%arg2 : i32)
    %1 = omp.map.info var_ptr(%arg1 : !llvm.ptr, i32) map_clauses(to) capture(ByRef) bounds(%0) -> !llvm.ptr {name = "a%b"}
    %2 = omp.map.info var_ptr(%arg0 : !llvm.ptr, i32) map_clauses(from) capture(ByRef) members(%1 : [0, 1] : !llvm.ptr) -> !llvm.ptr
    omp.target depend(taskdependin -> %arg0 : !llvm.ptr) if(%arg3) nowait host_eval(%arg2 -> %arg4 : i32) map_entries(%2 -> %arg5 : !llvm.ptr) private(@x %arg1 -> %arg6 [map_idx=0] : !llvm.ptr) {
      omp.teams thread_limit(%arg4 : i32) {
        omp.terminator
      }
      omp.terminator
    }
    omp.target_data use_device_ptr(%1 -> %arg4 : !llvm.ptr) {
      omp.terminator
    }
    omp.parallel allocate(%arg2 : i32 -> %arg0 : !llvm.ptr) proc_bind(close) reduction(mod: task, byref @sum %arg0 -> %arg4 : !llvm.ptr) {
      omp.terminator
    }
    omp.simd aligned(%arg0 : !llvm.ptr -> 32 : i64) linear(%arg0 = %arg2 : !llvm.ptr) {
      omp.loop_nest (%arg4) : i32 = (%arg2) to (%arg2) inclusive step (%arg2) {
        omp.yield
      }
    } {linear_var_types = [i32]}
    omp.atomic.update %arg0 : !llvm.ptr {
    ^bb0(%arg4: i32):
      omp.yield(%arg4 : i32)
    }
    return
  }
  omp.declare_reduction @sum : i32 init {
  ^bb0(%arg0: i32):
    omp.yield(%arg0 : i32)
  } combiner {
  ^bb0(%arg0: i32, %arg1: i32):
    omp.yield(%arg0 : i32)
  }
  func.func private @marked() attributes {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>, omp.flags = #omp.flags<debug_kind = 1>, omp.requires = #omp<clause_requires reverse_offload|unified_address>}
}

