// RUN: opt %s --split-input-file --omp-target-outline -o %t && FileCheck %s < %t
// RUN: opt %t --split-input-file --omp-target-outline | diff - %t

// Without constructs the region is in the kernel. Slots and globals are in the layout's address spaces.
// CHECK-LABEL: amdgcn-amd-amdhsa
// CHECK:       weak protected constant @__omp_offloading_0_0_serial_l0_exec_mode(1 : i8) {addr_space = 1 : i32}
// CHECK:       weak_odr protected @__omp_offloading_0_0_serial_l0_dynamic_environment()
// CHECK:       weak_odr protected constant @__omp_offloading_0_0_serial_l0_kernel_environment()
// CHECK:       llvm.func weak_odr protected amdgpu_kernelcc @__omp_offloading_0_0_serial_l0(
// CHECK-SAME:    passthrough = ["kernel", ["uniform-work-group-size", "true"], ["omp_target_thread_limit", "256"], ["amdgpu-flat-work-group-size", "1,256"]]
// CHECK:         llvm.alloca {{.*}} -> !llvm.ptr<5>
// CHECK:         %[[THREAD:.*]] = llvm.call @__kmpc_target_init(%{{[0-9]+}}, %arg0)
// CHECK-NEXT:    %[[CHOSEN:.*]] = llvm.mlir.constant(-1 : i32)
// CHECK-NEXT:    %[[RUNS:.*]] = llvm.icmp "eq" %[[THREAD]], %[[CHOSEN]]
// CHECK-NEXT:    llvm.cond_br %[[RUNS]], ^bb1, ^bb2
// CHECK:         llvm.load volatile
// CHECK-NEXT:    llvm.call @__kmpc_target_deinit()
// CHECK-NEXT:    llvm.return
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    llvm.return
// What llvm.compiler.used held stays.
// CHECK:       llvm.mlir.global appending @llvm.compiler.used() {{.*}} : !llvm.array<2 x ptr>
// CHECK:         llvm.mlir.addressof @kept
// CHECK:         llvm.mlir.addressof @__omp_offloading_0_0_serial_l0_exec_mode
module attributes {
  dlti.dl_spec = #dlti.dl_spec<"dlti.alloca_memory_space" = 5 : ui64, "dlti.global_memory_space" = 1 : ui64>,
  llvm.target_triple = "amdgcn-amd-amdhsa", omp.is_gpu = true, omp.is_target_device = true
} {
  llvm.mlir.global @kept(0 : i8) : i8
  llvm.mlir.global appending @llvm.compiler.used() {section = "llvm.metadata"} : !llvm.array<1 x ptr> {
    %kept = llvm.mlir.addressof @kept : !llvm.ptr
    %empty = llvm.mlir.zero : !llvm.array<1 x ptr>
    %list = llvm.insertvalue %kept, %empty[0] : !llvm.array<1 x ptr>
    llvm.return %list : !llvm.array<1 x ptr>
  }
  llvm.func @serial(%x: !llvm.ptr) {
    %map = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr
    omp.target map_entries(%map -> %own : !llvm.ptr) {
      %value = llvm.load volatile %own : !llvm.ptr -> i32
      omp.terminator
    }
    llvm.return
  }
}

// -----

// Constructs go in a body that is no kernel. The environment holds: state machine, nesting, mode, threads, teams.
// CHECK-LABEL: nvptx64-nvidia-cuda
// CHECK:       @__omp_offloading_0_0_loops_l1_exec_mode(2 : i8)
// CHECK:       @__omp_offloading_0_0_loops_l1_kernel_environment()
// CHECK-NEXT:    constant(0 : i8)
// CHECK-NEXT:    constant(1 : i8)
// CHECK-NEXT:    constant(2 : i8)
// CHECK-NEXT:    constant(1 : i32)
// CHECK-NEXT:    constant(32 : i32)
// CHECK-NEXT:    constant(64 : i32)
// CHECK-NEXT:    constant(64 : i32)
// CHECK:       llvm.func internal @__omp_offloading_0_0_loops_l1.body() attributes {omp.declare_target = #omp.declaretarget<device_type = (nohost), capture_clause = (to)>} {
// CHECK:         omp.teams
// CHECK:       llvm.func weak_odr protected ptx_kernelcc @__omp_offloading_0_0_loops_l1(
// CHECK-SAME:    ["kernel", ["omp_target_thread_limit", "32"], ["nvvm.maxntid", "32"], ["omp_target_num_teams", "64"], ["nvvm.maxclusterrank", "64"]]
// CHECK:         llvm.call @__omp_offloading_0_0_loops_l1.body()
// CHECK-NEXT:    llvm.call @__kmpc_target_deinit()
// A loop over teams whose body is one parallel region has a mode of its own.
// CHECK:       @__omp_offloading_0_0_loops_l2_exec_mode(3 : i8)
// CHECK:       ptx_kernelcc @__omp_offloading_0_0_loops_l2(
// CHECK-SAME:    ["kernel", ["omp_target_thread_limit", "128"], ["nvvm.maxntid", "128"]]
module attributes {llvm.target_triple = "nvptx64-nvidia-cuda", omp.is_gpu = true, omp.is_target_device = true} {
  llvm.func @loops() {
    omp.target {
      %few = llvm.mlir.constant(32 : i32) : i32
      %many = llvm.mlir.constant(64 : i32) : i32
      omp.teams num_teams(to %many : i32) thread_limit(%many : i32) {
        omp.parallel num_threads(%few : i32) {
          omp.distribute {
            omp.wsloop {
              omp.loop_nest (%i) : i32 = (%few) to (%many) step (%few) { omp.yield }
            } {omp.composite}
          } {omp.composite}
          omp.terminator
        } {omp.composite}
        omp.terminator
      }
      omp.terminator
    } loc("a.f90":1:1)
    omp.target {
      %one = llvm.mlir.constant(1 : i32) : i32
      omp.teams {
        omp.distribute {
          omp.loop_nest (%i) : i32 = (%one) to (%one) step (%one) {
            omp.parallel { omp.terminator }
            omp.yield
          }
        }
        omp.terminator
      }
      omp.terminator
    } loc("a.f90":2:1)
    llvm.return
  }
}
