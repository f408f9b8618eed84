// RUN: opt %s --gpu-module-to-binary --split-input-file --verify-diagnostics --allow-unregistered-dialect | FileCheck %s

// CHECK: gpu.binary @shader  [#gpu.object<#spirv.target_env<{{.*}}>, "\03\02#\07
gpu.module @shader [#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>] {
  spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {}
}

// -----

// expected-error @below {{the module has no target attributes}}
gpu.module @nowhere {}

// -----

// expected-error @below {{cannot compile @empty: it holds no spirv.module}}
gpu.module @empty [#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>] {}

// -----

// expected-error @below {{cannot compile @amd: opt compiles only for NVVM and SPIR-V}}
gpu.module @amd [#rocdl.target] {}

// -----

gpu.module @inline [#nvvm.target] {
  llvm.func @needs_inline_ptx() {
    // expected-error @below {{run LLVM's --convert-nvvm-to-llvm first}}
    nvvm.inline_ptx "nop;"
    llvm.return
  }
}
