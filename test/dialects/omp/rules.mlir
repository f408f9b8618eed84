// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%0: i32) {
  // expected-error @below {{expected equal sizes for allocate and allocator variables}}
  "omp.distribute"(%0) <{operandSegmentSizes = array<i32: 0, 1, 0, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : (i32) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'omp.target_enter_data' op expected as many depend values as depend variables}}
  "omp.target_enter_data"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.target_enter_data' op unexpected depend values}}
  "omp.target_enter_data"() <{depend_kinds = [#omp<clause_task_depend(taskdependin)>], operandSegmentSizes = array<i32: 0, 0, 0, 0>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.atomic.capture' op the hints omp_sync_hint_uncontended and omp_sync_hint_contended cannot be combined}}
  "omp.atomic.capture"() <{hint = 3}> ({
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

// expected-error @below {{'omp.critical.declare' op the hints omp_sync_hint_nonspeculative and omp_sync_hint_speculative cannot be combined.}}
omp.critical.declare @lock hint(nonspeculative, speculative)

// -----

func.func @f(%0: index, %1: index) {
  // expected-error @below {{Ill-formed type attributes for linear variables}}
  "omp.wsloop"(%0, %1) <{linear_var_types = [1 : i32], reduction_byref = array<i1: false>, operandSegmentSizes = array<i32: 0, 0, 2, 0, 0, 0, 0>}> ({}) : (index, index) -> ()
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'omp.loop' op expected at least 1 entry block argument(s)}}
  "omp.loop"(%0) <{operandSegmentSizes = array<i32: 1, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : (i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{inconsistent number of private variables and privatizer op symbols, private vars: 0 vs. privatizer op symbols: 1}}
  "omp.parallel"() <{private_syms = [@private_syms], operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.parallel' op unexpected reduction symbol references}}
  "omp.parallel"() <{reduction_syms = [@reduction_syms], operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'omp.parallel' op expected as many reduction symbol references as reduction variables}}
  "omp.parallel"(%0) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 1>}> ({
  ^bb0(%b0: !llvm.ptr):
    "omp.terminator"() : () -> ()
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'omp.parallel' op expected symbol reference @reduction_syms to point to a reduction declaration}}
  "omp.parallel"(%0) <{reduction_syms = [@reduction_syms], operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 1>}> ({
  ^bb0(%b0: !llvm.ptr):
    "omp.terminator"() : () -> ()
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.composite' attribute present in non-composite operation}}
  omp.parallel {
    omp.terminator
  } {omp.composite}
  return
}

// -----

func.func @f() {
  omp.parallel {
    // expected-error @below {{expected to be nested inside of omp.target or not nested in any OpenMP dialect operations}}
    omp.teams {
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.teams' op unexpected reduction symbol references}}
  "omp.teams"() <{reduction_syms = [@reduction_syms], operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'omp.teams' op expected as many reduction symbol references as reduction variables}}
  "omp.teams"(%0) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 1, 0>}> ({
  ^bb0(%b0: i32):
    "omp.terminator"() : () -> ()
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'omp.teams' op expected symbol reference @reduction_syms to point to a reduction declaration}}
  "omp.teams"(%0) <{reduction_syms = [@reduction_syms], operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 1, 0>}> ({
  ^bb0(%b0: !llvm.ptr):
    "omp.terminator"() : () -> ()
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{expected num_teams upper bound to be defined if the lower bound is defined}}
  "omp.teams"(%0) <{operandSegmentSizes = array<i32: 0, 0, 0, 1, 0, 0, 0, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : (i32) -> ()
  return
}

// -----

func.func @f(%0: i32, %1: i1) {
  // expected-error @below {{expected num_teams upper bound and lower bound to be the same type}}
  "omp.teams"(%0, %1) <{operandSegmentSizes = array<i32: 0, 0, 0, 1, 1, 0, 0, 0>}> ({}) : (i32, i1) -> ()
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'omp.sections' op expected at least 1 entry block argument(s)}}
  "omp.sections"(%0) <{operandSegmentSizes = array<i32: 0, 0, 1, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : (i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.sections' op expected omp.section op or terminator op inside region}}
  omp.sections {
    omp.barrier
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.sections' op unexpected reduction symbol references}}
  "omp.sections"() <{reduction_syms = [@reduction_syms], operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'omp.sections' op expected as many reduction symbol references as reduction variables}}
  "omp.sections"(%0) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>}> ({
  ^bb0(%b0: !llvm.ptr):
    "omp.terminator"() : () -> ()
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'omp.sections' op expected symbol reference @reduction_syms to point to a reduction declaration}}
  "omp.sections"(%0) <{reduction_syms = [@reduction_syms], operandSegmentSizes = array<i32: 0, 0, 0, 1>}> ({
  ^bb0(%b0: !llvm.ptr):
    "omp.terminator"() : () -> ()
  }) : (!llvm.ptr) -> ()
  return
}

// -----

omp.declare_reduction @sum : f32 init {
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
}
func.func @f(%p: !llvm.ptr) {
  omp.sections reduction(@sum %p -> %a : !llvm.ptr) {
    // expected-error @below {{'omp.section' op expected at least 1 entry block argument(s)}}
    omp.section {
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'omp.single' op inconsistent number of copyprivate vars (= 1) and functions (= 0), both must be equal}}
  "omp.single"(%0) <{operandSegmentSizes = array<i32: 0, 0, 1, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'omp.single' op expected symbol reference @copyprivate_syms to point to a copy function}}
  "omp.single"(%0) <{copyprivate_syms = [@copyprivate_syms], operandSegmentSizes = array<i32: 0, 0, 1, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.workdistribute' op region cannot be empty}}
  "omp.workdistribute"() ({}) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.workdistribute' op workdistribute must be nested under teams}}
  "omp.workdistribute"() ({
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: index) {
  // expected-error @below {{'omp.loop_nest' op failed to verify that all of {loop_lower_bounds, loop_upper_bounds, loop_steps} have same type}}
  "omp.loop_nest"(%0, %1, %2) ({
    "omp.terminator"() : () -> ()
  }) : (i32, i32, index) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.loop_nest' op must represent at least one loop}}
  "omp.loop_nest"() ({
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: i32) {
  // expected-error @below {{'omp.loop_nest' op number of range arguments and IVs do not match}}
  "omp.loop_nest"(%0, %1, %2) ({
    "omp.terminator"() : () -> ()
  }) : (i32, i32, i32) -> ()
  return
}

// -----

func.func @f(%0: index, %1: index, %2: index) {
  // expected-error @below {{'omp.loop_nest' op range argument type does not match corresponding IV type}}
  "omp.loop_nest"(%0, %1, %2) ({
  ^bb0(%b0: f32):
    "omp.terminator"() : () -> ()
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: i32) {
  // expected-error @below {{'omp.loop_nest' op collapse value is larger than the number of loops}}
  "omp.loop_nest"(%0, %1, %2) <{collapse_num_loops = 2}> ({
  ^bb0(%b0: i32):
    "omp.terminator"() : () -> ()
  }) : (i32, i32, i32) -> ()
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: i32) {
  // expected-error @below {{'omp.loop_nest' op too few canonical loops for tile dimensions}}
  "omp.loop_nest"(%0, %1, %2) <{tile_sizes = array<i64: 1, 0>}> ({
  ^bb0(%b0: i32):
    "omp.terminator"() : () -> ()
  }) : (i32, i32, i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.loop' op loop wrapper does not contain exactly one nested op}}
  "omp.loop"() <{operandSegmentSizes = array<i32: 0, 0>}> ({}) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.loop' op nested in loop wrapper is not another loop wrapper or `omp.loop_nest`}}
  "omp.loop"() <{operandSegmentSizes = array<i32: 0, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'omp.wsloop' op expected symbol reference @none to point to a reduction declaration}}
  omp.wsloop reduction(@none %p -> %a : !llvm.ptr) {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.simd' op simdlen clause and safelen clause are both present, but the simdlen value is not less than or equal to safelen value}}
  "omp.simd"() <{safelen = 1, simdlen = 3, operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0>}> ({
  ^bb0(%b0: i32):
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.simd' op unexpected alignment values attribute}}
  "omp.simd"() <{alignments = [1], operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%0: memref<i32>) {
  // expected-error @below {{'omp.simd' op alignment should be greater than 0}}
  "omp.simd"(%0) <{alignments = [0], operandSegmentSizes = array<i32: 1, 0, 0, 0, 0, 0, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : (memref<i32>) -> ()
  return
}

// -----

func.func @f(%0: memref<i32>) {
  // expected-error @below {{'omp.simd' op expected as many alignment values as aligned variables}}
  "omp.simd"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0, 0, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : (memref<i32>) -> ()
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'omp.composite' attribute present in non-composite wrapper}}
  omp.simd {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  } {omp.composite}
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'omp.simd' op must wrap an 'omp.loop_nest' directly}}
  omp.simd {
    omp.simd {
      omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
        omp.yield
      }
    } {omp.composite}
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{Cannot find privatizer '@none'}}
  omp.simd private(@none %p -> %a : !llvm.ptr) {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'omp.distribute' op chunk size set without dist_schedule_static being present}}
  "omp.distribute"(%0) <{operandSegmentSizes = array<i32: 0, 0, 1, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : (i32) -> ()
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'omp.composite' attribute present in non-composite wrapper}}
  omp.distribute {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  } {omp.composite}
  return
}

// -----

func.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'omp.loop' op expected symbol reference @none to point to a reduction declaration}}
  omp.loop reduction(@none %p -> %a : !llvm.ptr) {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'omp.loop' op expected to be a standalone loop wrapper}}
  omp.loop {
    omp.simd {
      omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
        omp.yield
      }
    } {omp.composite}
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.workshare.loop_wrapper' op must be nested in an omp.workshare}}
  "omp.workshare.loop_wrapper"() ({
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%i: i32) {
  omp.workshare {
    // expected-error @below {{'omp.workshare.loop_wrapper' op expected to be a standalone loop wrapper}}
    omp.workshare.loop_wrapper {
      omp.simd {
        omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
          omp.yield
        }
      } {omp.composite}
    }
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{Exactly one of EXCLUSIVE or INCLUSIVE clause is expected}}
  "omp.scan"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{SCAN directive needs to be enclosed within a parent worksharing loop construct or SIMD construct with INSCAN reduction modifier}}
  "omp.scan"(%0) <{operandSegmentSizes = array<i32: 0, 1>}> : (i32) -> ()
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'omp.canonical_loop' op Canonical loop region must have exactly one argument}}
  "omp.canonical_loop"(%0) ({
    "omp.terminator"() : () -> ()
  }) : (i32) -> ()
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'omp.canonical_loop' op Region argument must be the same type as the trip count}}
  "omp.canonical_loop"(%0) ({
  ^bb0(%b0: f32):
    "omp.terminator"() : () -> ()
  }) : (i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.tile' op must apply to at least one loop}}
  "omp.tile"() <{operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> ()
  return
}

// -----

func.func @f(%0: !omp.cli) {
  // expected-error @below {{'omp.tile' op there must be one tile size for each applyee}}
  "omp.tile"(%0) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (!omp.cli) -> ()
  return
}

// -----

func.func @f(%0: !omp.cli, %1: !omp.cli, %2: i32) {
  // expected-error @below {{'omp.tile' op expecting two times the number of generatees than applyees}}
  "omp.tile"(%0, %1, %2) <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (!omp.cli, !omp.cli, i32) -> ()
  return
}

// -----

func.func @f(%i: i32) {
  %a = omp.new_cli
  %a2 = omp.new_cli
  omp.canonical_loop(%a) %k : i32 in range(%i) {
    omp.terminator
  }
  omp.canonical_loop(%a2) %k : i32 in range(%i) {
    omp.terminator
  }
  // expected-error @below {{'omp.tile' op tiled loop nest must be perfectly nested}}
  omp.tile <- (%a, %a2) sizes(%i, %i : i32, i32)
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.task' op unexpected reduction symbol references}}
  "omp.task"() <{in_reduction_syms = [@in_reduction_syms], operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0, 0, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

omp.declare_reduction @sum : f32 init {
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
}
func.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{if a reduction clause is present on the taskloop directive, the nogroup clause must not be specified}}
  omp.taskloop nogroup reduction(@sum %p -> %a : !llvm.ptr) {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  return
}

// -----

omp.declare_reduction @sum : f32 init {
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
}
func.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{the same list item cannot appear in both a reduction and an in_reduction clause}}
  omp.taskloop in_reduction(@sum %p -> %a : !llvm.ptr) reduction(@sum %p -> %a2 : !llvm.ptr) {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'omp.taskloop' op expected symbol reference @none to point to a reduction declaration}}
  omp.taskloop reduction(@none %p -> %a : !llvm.ptr) {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%0: i32, %1: i32) {
  // expected-error @below {{the grainsize clause and num_tasks clause are mutually exclusive and may not appear on the same taskloop directive}}
  "omp.taskloop"(%0, %1) <{grainsize_mod = #omp<grainsizetype strict>, operandSegmentSizes = array<i32: 0, 0, 0, 1, 0, 0, 1, 0, 0, 0>}> ({}) : (i32, i32) -> ()
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'omp.composite' attribute present in non-composite wrapper}}
  omp.taskloop {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  } {omp.composite}
  return
}

// -----

func.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'omp.taskloop' op expected symbol reference @none to point to a reduction declaration}}
  omp.taskloop in_reduction(@none %p -> %a : !llvm.ptr) {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.taskgroup' op unexpected reduction symbol references}}
  "omp.taskgroup"() <{task_reduction_syms = [@task_reduction_syms], operandSegmentSizes = array<i32: 0, 0, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'omp.taskgroup' op expected as many reduction symbol references as reduction variables}}
  "omp.taskgroup"(%0) <{operandSegmentSizes = array<i32: 0, 0, 1>}> ({
  ^bb0(%b0: !llvm.ptr):
    "omp.terminator"() : () -> ()
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'omp.taskgroup' op expected symbol reference @task_reduction_syms to point to a reduction declaration}}
  "omp.taskgroup"(%0) <{task_reduction_syms = [@task_reduction_syms], operandSegmentSizes = array<i32: 0, 0, 1>}> ({
  ^bb0(%b0: !llvm.ptr):
    "omp.terminator"() : () -> ()
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected extent or upperbound.}}
  "omp.map.bounds"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0>}> : () -> !omp.map_bounds_ty
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: !llvm.ptr) {
  // expected-error @below {{'omp.map.info' op 'members' arguments must be defined by 'omp.map.info' ops}}
  "omp.map.info"(%0, %1) <{var_type = f32, map_type = #omp<clause_map_flags none>, map_capture_type = #omp<variable_capture_kind(This)>, operandSegmentSizes = array<i32: 1, 0, 1, 0>}> : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{invalid mapper id}}
  "omp.map.info"(%0) <{var_type = f32, map_type = #omp<clause_map_flags none>, map_capture_type = #omp<variable_capture_kind(This)>, mapper_id = @mapper_id, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (!llvm.ptr) -> !llvm.ptr
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{missing map operation}}
  "omp.target"(%0) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0>}> ({
  ^bb0(%b0: !llvm.ptr):
    "omp.terminator"() : () -> ()
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: memref<i32>, %1: i32, %2: memref<i32>) {
  // expected-error @below {{'omp.target' op 'has_device_addr' arguments must be defined by 'omp.map.info' ops}}
  "omp.target"(%0, %1, %2) <{depend_kinds = [#omp<clause_task_depend(taskdependin)>], in_reduction_syms = [@in_reduction_syms], operandSegmentSizes = array<i32: 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0>}> ({
  ^bb0(%b0: i32, %b1: i32):
    "omp.terminator"() : () -> ()
  }) : (memref<i32>, i32, memref<i32>) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{sizes of `private` operand range and `private_maps` attribute mismatch}}
  "omp.target"() <{private_maps = array<i64: 0>, operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{At least one of map, use_device_ptr_vars, or use_device_addr_vars operand must be present}}
  "omp.target_data"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{missing map operation}}
  "omp.target_data"(%0) <{operandSegmentSizes = array<i32: 0, 0, 1, 0, 0>}> ({
    "omp.terminator"() : () -> ()
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'omp.target_data' op 'use_device_ptr' arguments must be defined by 'omp.map.info' ops}}
  "omp.target_data"(%0) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 1>}> ({
  ^bb0(%b0: !llvm.ptr):
    "omp.terminator"() : () -> ()
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{missing map operation}}
  "omp.target_enter_data"(%0) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>}> : (!llvm.ptr) -> ()
  return
}

// -----

// expected-error @below {{'omp.declare_mapper' op expected terminator to be a DeclareMapperInfoOp}}
"omp.declare_mapper"() <{sym_name = "sym_name", type = f32}> ({
  "omp.terminator"() : () -> ()
}) : () -> ()

// -----

omp.declare_mapper @m : i32 {
^bb0(%a: !llvm.ptr):
  // expected-error @below {{missing map operation}}
  omp.declare_mapper.info map_entries(%a : !llvm.ptr)
}

// -----

func.func @f() {
  // expected-error @below {{'omp.critical' op expected symbol reference @name to point to a critical declaration}}
  "omp.critical"() <{name = @name}> ({
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.ordered' op must be nested inside of a loop}}
  "omp.ordered"() : () -> ()
  return
}

// -----

func.func @f(%i: i32) {
  omp.wsloop {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      // expected-error @below {{'omp.ordered.region' op the enclosing worksharing-loop region must have an ordered clause}}
      omp.ordered.region {
        omp.terminator
      }
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: !llvm.ptr) {
  // expected-error @below {{memory-order must not be acq_rel or release for atomic reads}}
  "omp.atomic.read"(%0, %1) <{memory_order = #omp<memoryorderkind acq_rel>, element_type = f32}> : (!llvm.ptr, !llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: memref<i32>, %1: f32) {
  // expected-error @below {{address must dereference to value type}}
  "omp.atomic.write"(%0, %1) : (memref<i32>, f32) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr, %1: i32) {
  // expected-error @below {{memory-order must not be acq_rel or acquire for atomic writes}}
  "omp.atomic.write"(%0, %1) <{memory_order = #omp<memoryorderkind acq_rel>}> : (!llvm.ptr, i32) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{the region must accept exactly one argument}}
  "omp.atomic.update"(%0) ({
    "omp.yield"() : () -> ()
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: memref<i32>) {
  // expected-error @below {{the type of the operand must be a pointer type whose element type is the same as that of the region argument}}
  "omp.atomic.update"(%0) ({
  ^bb0(%b0: !llvm.ptr):
    "omp.yield"() : () -> ()
  }) : (memref<i32>) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{memory-order must not be acq_rel or acquire for atomic updates}}
  "omp.atomic.update"(%0) <{memory_order = #omp<memoryorderkind acq_rel>}> ({
  ^bb0(%b0: !llvm.ptr):
    "omp.yield"() : () -> ()
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{only updated value must be returned}}
  "omp.atomic.update"(%0) ({
  ^bb0(%b0: !llvm.ptr):
    "omp.yield"() : () -> ()
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected three operations in atomic.capture region (one terminator, and two atomic ops)}}
  "omp.atomic.capture"() ({
    "omp.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%p2: !llvm.ptr, %p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'omp.atomic.capture' op operations inside capture region must not have hint clause}}
  omp.atomic.capture {
    omp.atomic.read %p2 = %p hint(contended) : !llvm.ptr, !llvm.ptr, i32
    omp.atomic.write %p = %i : !llvm.ptr, i32
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.cancel' op Orphaned cancel construct}}
  "omp.cancel"() <{cancel_directive = #omp<cancellationconstructtype parallel>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'omp.cancellation_point' op Orphaned cancellation point}}
  "omp.cancellation_point"() <{cancel_directive = #omp<cancellationconstructtype parallel>}> : () -> ()
  return
}

// -----

func.func @f(%0: !llvm.ptr) {
  // expected-error @below {{'omp.threadprivate' op failed to verify that all of {sym_addr, tls_addr} have same type}}
  "omp.threadprivate"(%0) : (!llvm.ptr) -> memref<i32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{ALIGN value : 3 must be power of 2}}
  "omp.allocate_dir"() <{align = 3, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  return
}

// -----

// expected-error @below {{`private` clauses do not require a `copy` region.}}
"omp.private"() <{sym_name = "sym_name", type = f32, data_sharing_type = #omp<data_sharing_type{type = private}>}> ({}, {
  "omp.terminator"() : () -> ()
}, {
  "omp.terminator"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{`firstprivate` clauses require at least a `copy` region.}}
"omp.private"() <{sym_name = "sym_name", type = f32, data_sharing_type = #omp<data_sharing_type{type = firstprivate}>}> ({}, {}, {
  "omp.terminator"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{'omp.declare_reduction' op expects atomic reduction region arguments to be accumulators containing the reduction type}}
omp.declare_reduction @sum : f32 init {
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
} atomic {
^bb0(%a: memref<i32>, %b: memref<i32>):
  omp.yield
}
