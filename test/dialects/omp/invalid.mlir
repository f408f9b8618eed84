// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%i: i32) {
  // expected-error @below {{expects parent op to be a loop wrapper}}
  omp.loop_nest (%j) : i32 = (%i) to (%i) step (%i) {
    omp.yield
  }
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'omp.composite' attribute missing from composite wrapper}}
  omp.wsloop {
    omp.simd {
      omp.loop_nest (%j) : i32 = (%i) to (%i) step (%i) {
        omp.yield
      }
    } {omp.composite}
  }
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{incorrect modifier order}}
  omp.wsloop schedule(static, simd, monotonic) {
    omp.loop_nest (%j) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{failed to lookup privatizer op with symbol: '@missing'}}
  omp.parallel private(@missing %p -> %q : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{expected symbol reference @missing to point to a reduction declaration}}
  omp.teams reduction(@missing %p -> %q : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %0 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr
  // expected-error @below {{to and alloc map types are permitted}}
  omp.target_enter_data map_entries(%0 : !llvm.ptr)
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{host_eval argument only legal as 'num_threads' in 'omp.parallel' when representing target SPMD}}
  omp.target host_eval(%i -> %n : i32) {
    omp.parallel num_threads(%n : i32) {
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{read and write must not be to the same location for atomic reads}}
  omp.atomic.read %p = %p : !llvm.ptr, !llvm.ptr, i32
  return
}

// -----

func.func @f() {
  omp.parallel {
    // expected-error @below {{cancel loop must appear inside a worksharing-loop region}}
    omp.cancel cancellation_construct_type(loop)
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{CLI has no generator}}
  %0 = omp.new_cli
  // expected-note @below {{see consumer here}}
  omp.unroll_heuristic(%0)
  return
}
