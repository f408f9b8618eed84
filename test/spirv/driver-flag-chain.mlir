// Translations chain in the order given, however many there are.
// RUN: opt %s --no-implicit-module --serialize-spirv -o %t.spv
// RUN: opt %s --no-implicit-module --serialize-spirv --deserialize-spirv --serialize-spirv | cmp - %t.spv
// RUN: opt %t.spv --deserialize-spirv --serialize-spirv --deserialize-spirv | FileCheck %s
// RUN: opt %s --no-implicit-module --deserialize-spirv=false --serialize-spirv | cmp - %t.spv

// An input that is a binary is read first, wherever the flag stands.
// RUN: opt %t.spv --serialize-spirv --deserialize-spirv | cmp - %t.spv

// RUN: not opt %s --no-implicit-module --deserialize-spirv --serialize-spirv 2>&1 | FileCheck %s --check-prefix=TEXT
// TEXT: error: {{incorrect magic number|SPIR-V binary module must contain}}

// Only reading a binary makes an unsigned type signless.
// RUN: opt %s --no-implicit-module --serialize-spirv --deserialize-spirv | FileCheck %s
// CHECK: spirv.GlobalVariable @counter : !spirv.ptr<i32, Workgroup>
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.GlobalVariable @counter : !spirv.ptr<ui32, Workgroup>
}
