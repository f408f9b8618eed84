// RUN: opt %s --mlir-to-llvmir --split-input-file --verify-diagnostics

// expected-error @below {{for op: func.func; run --convert-func-to-llvm first}}
func.func private @f()

// -----

llvm.func @f(%a: i32) {
  // expected-error @below {{for op: arith.addi; run --convert-arith-to-llvm first}}
  %0 = arith.addi %a, %a : i32
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  // expected-error @below {{--reconcile-unrealized-casts first}}
  %0 = builtin.unrealized_conversion_cast %a : i32 to index
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'omp.barrier' is not translated by opt; print the module, and use `mlir-translate --mlir-to-llvmir`}}
  omp.barrier
  llvm.return
}

// -----

// expected-error @below {{has the attribute 'rocdl.kernel', which opt does not translate}}
llvm.func @f() attributes {rocdl.kernel}

// -----

// LLVM 22: drops the predicate.
llvm.func @f(%p: !llvm.ptr, %n: i32, %if: i1) {
  // expected-error @below {{run LLVM's --convert-nvvm-to-llvm first}}
  nvvm.mbarrier.init %p, %n, predicate = %if : !llvm.ptr, i32, i1
  llvm.return
}

// -----

module attributes {gpu.container_module} {
  gpu.module @device {
    llvm.func @kernel() attributes {gpu.kernel} {
      llvm.return
    }
  }
  llvm.func @f(%n: i64) {
    // expected-error @below {{needs 'device' to be a gpu.binary; run --gpu-module-to-binary first}}
    gpu.launch_func @device::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64
    llvm.return
  }
}

// -----

// expected-error @below {{the requested target object couldn't be found}}
gpu.binary @b <#gpu.select_object<1>> [#gpu.object<#nvvm.target, "">]
