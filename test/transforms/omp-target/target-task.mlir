// RUN: opt %s --omp-target-outline | FileCheck %s

module attributes {omp.target_triples = ["amdgcn-amd-amdhsa"]} {
  // A by-copy value and a descriptor in a nameless slot go into the task. The program's own variable stays in place.
  // CHECK-LABEL: llvm.func @f(
  // CHECK-NOT:     omp.task
  // CHECK:         llvm.call @__omp_offloading_0_0_f_l0.task(

  // CHECK-LABEL: llvm.func internal @__omp_offloading_0_0_f_l0.task.entry(%arg0: i32, %arg1: !llvm.ptr) -> i32
  // CHECK-NOT:     llvm.alloca
  // CHECK:         llvm.call @__omp_offloading_0_0_f_l0.launch(

  // CHECK-LABEL: llvm.func internal @__omp_offloading_0_0_f_l0.task(
  // CHECK:         %[[TASK:.*]] = llvm.call @__kmpc_omp_target_task_alloc(
  // CHECK-NEXT:    llvm.br ^bb1(%[[TASK]]
  // CHECK-COUNT-2: llvm.intr.memcpy
  // CHECK-NOT:     llvm.intr.memcpy
  // CHECK:         llvm.mlir.constant(1 : i8)
  // CHECK:         llvm.mlir.constant(3 : i8)
  // CHECK:         llvm.mlir.constant(4 : i8)
  // CHECK:         llvm.mlir.constant(8 : i8)
  // CHECK:         llvm.call @__kmpc_omp_task_with_deps(
  llvm.func @f(%i: !llvm.ptr, %one: i64) {
    %box = llvm.alloca %one x !llvm.struct<(ptr, i64)> : (i64) -> !llvm.ptr
    %own = llvm.alloca %one x i32 {bindc_name = "own"} : (i64) -> !llvm.ptr
    %mi = omp.map.info var_ptr(%i : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr
    %mo = omp.map.info var_ptr(%own : !llvm.ptr, i32) map_clauses(implicit, to) capture(ByRef) -> !llvm.ptr
    %md = omp.map.info var_ptr(%box : !llvm.ptr, f32) map_clauses(tofrom) capture(ByRef) var_ptr_ptr(%box : !llvm.ptr) -> !llvm.ptr
    %mb = omp.map.info var_ptr(%box : !llvm.ptr, !llvm.struct<(ptr, i64)>) map_clauses(to) capture(ByRef) members(%md : [0] : !llvm.ptr) -> !llvm.ptr
    omp.target nowait depend(taskdependin -> %i : !llvm.ptr, taskdependout -> %own : !llvm.ptr,
                             taskdependmutexinoutset -> %i : !llvm.ptr, taskdependinoutset -> %i : !llvm.ptr)
        map_entries(%mi -> %a, %mo -> %b, %mb -> %c, %md -> %d : !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) {
      omp.terminator
    }
    llvm.return
  }

  // A helper thread cannot run this loop itself, so it gets the task only if a GPU will.
  // CHECK-LABEL: llvm.func internal @__omp_offloading_0_0_teams_l0.task(
  // CHECK:         llvm.call @omp_get_num_devices(
  // CHECK:         llvm.call @__kmpc_omp_task_alloc(
  // CHECK:         llvm.call @__kmpc_omp_target_task_alloc(
  // CHECK:         llvm.call @__kmpc_omp_task(
  llvm.func @teams(%n: i32) {
    omp.target nowait host_eval(%n -> %from, %n -> %to, %n -> %step : i32, i32, i32) {
      omp.teams {
        omp.parallel {
          omp.distribute {
            omp.wsloop {
              omp.loop_nest (%i) : i32 = (%from) to (%to) step (%step) { omp.yield }
            } {omp.composite}
          } {omp.composite}
          omp.terminator
        } {omp.composite}
        omp.terminator
      }
      omp.terminator
    }
    llvm.return
  }
}
