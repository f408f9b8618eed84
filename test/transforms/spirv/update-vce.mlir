// RUN: opt %s --split-input-file --verify-diagnostics --spirv-update-vce | FileCheck %s

// Only what is used is declared, with what that implies.
// CHECK: requires #spirv.vce<v1.3, [GroupNonUniformArithmetic, Int16, Shader, GroupNonUniform, Matrix], []>
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [Shader, Int16, Int64, GroupNonUniformArithmetic], []>, #spirv.resource_limits<>>} {
  spirv.func @sum(%a: i16) "None" {
    %0 = spirv.GroupNonUniformIAdd <Subgroup> <Reduce> %a : i16 -> i16
    spirv.Return
  }
}

// -----

// Bytes in a buffer need less than bytes as values.
// CHECK: requires #spirv.vce<v1.0, [StorageBuffer8BitAccess, Shader, Matrix], [SPV_KHR_8bit_storage, SPV_KHR_storage_buffer_storage_class]>
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [Shader, Int8, StorageBuffer8BitAccess], []>, #spirv.resource_limits<>>} {
  spirv.GlobalVariable @bytes : !spirv.ptr<!spirv.struct<(i8 [0])>, StorageBuffer>
}

// -----

// LLVM 22: leaves out what the variable needs.
// CHECK: requires #spirv.vce<v1.3, [Shader, Matrix, GroupNonUniform], []>
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniform], []>, #spirv.resource_limits<>>} {
  spirv.GlobalVariable @id built_in("SubgroupId") : !spirv.ptr<i32, Input>
}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.func @wide() "None" {
    // expected-error @below {{'spirv.Constant' requires at least one capability in [Int64] but none allowed in target environment}}
    %0 = spirv.Constant 1 : i64
    spirv.Return
  }
}
