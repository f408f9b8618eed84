// RUN: opt %s --split-input-file --omp-target-outline | FileCheck %s

// An outlined function gets its parent's target_cpu and target_features, and nothing that the parent lacks.
// CHECK: llvm.func internal @__omp_offloading_0_0_both_l0() attributes {target_cpu = "znver3", target_features = #llvm.target_features<["+avx2"]>} {
// CHECK: llvm.func internal @__omp_offloading_0_0_cpu_only_l0() attributes {target_cpu = "skylake"} {
// CHECK: llvm.func internal @__omp_offloading_0_0_neither_l0() {
module attributes {omp.target_triples = ["amdgcn-amd-amdhsa"]} {
  llvm.func @both() attributes {no_inline, target_cpu = "znver3", target_features = #llvm.target_features<["+avx2"]>} {
    omp.target { omp.terminator }
    llvm.return
  }
  llvm.func @cpu_only() attributes {target_cpu = "skylake"} {
    omp.target { omp.terminator }
    llvm.return
  }
  llvm.func @neither() {
    omp.target { omp.terminator }
    llvm.return
  }
}

// -----

// CHECK: @__omp_offloading_0_0_generic_l0({{.*}}"1,256"]], target_cpu = "gfx90a", target_features = #llvm.target_features<["+dpp"]>} {
// CHECK: @__omp_offloading_0_0_spmd_l0.body({{.*}}(to)>, target_cpu = "gfx1030", target_features = #llvm.target_features<["+wavefrontsize32"]>} {
// CHECK: kernelcc @__omp_offloading_0_0_spmd_l0({{.*}}"1,256"]], target_cpu = "gfx1030", target_features = #llvm.target_features<["+wavefrontsize32"]>} {
// CHECK: @__omp_offloading_0_0_bare_l0({{.*}}"1,256"]]} {
module attributes {
  dlti.dl_spec = #dlti.dl_spec<"dlti.alloca_memory_space" = 5 : ui64>,
  llvm.target_triple = "amdgcn-amd-amdhsa", omp.is_gpu = true, omp.is_target_device = true
} {
  llvm.func @generic() attributes {target_cpu = "gfx90a", target_features = #llvm.target_features<["+dpp"]>} {
    omp.target { omp.terminator }
    llvm.return
  }
  llvm.func @spmd() attributes {target_cpu = "gfx1030", target_features = #llvm.target_features<["+wavefrontsize32"]>} {
    omp.target {
      %one = llvm.mlir.constant(1 : i32) : i32
      omp.parallel {
        omp.wsloop {
          omp.loop_nest (%i) : i32 = (%one) to (%one) inclusive step (%one) { omp.yield }
        }
        omp.terminator
      }
      omp.terminator
    }
    llvm.return
  }
  llvm.func @bare() {
    omp.target { omp.terminator }
    llvm.return
  }
}
