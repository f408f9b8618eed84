// RUN: opt %s --split-input-file --verify-diagnostics --spirv-lower-abi-attrs | FileCheck %s

// A scalar gets a struct of its own, a struct gets its offsets, and the entry point lists the inputs of what it calls.
// CHECK: spirv.GlobalVariable @main_arg_0 bind(1, 2) : !spirv.ptr<!spirv.struct<(f32 [0])>, Uniform>
// CHECK: spirv.GlobalVariable @main_arg_1 bind(0, 3) : !spirv.ptr<!spirv.struct<(f32 [0], !spirv.rtarray<vector<4xf32>, stride=16> [16])>, StorageBuffer>
// CHECK: spirv.func @main() "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<subgroup_size = 16>}
// CHECK:   %[[X:.*]] = spirv.Load "Uniform"
// CHECK:   spirv.FAdd %[[X]], %[[X]]
// CHECK: spirv.EntryPoint "GLCompute" @main, @id{{$}}
// CHECK: spirv.ExecutionMode @main "LocalSize", 4, 2, 1
!buffer = !spirv.ptr<!spirv.struct<(f32, !spirv.rtarray<vector<4xf32>>)>, StorageBuffer>
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.GlobalVariable @id built_in("WorkgroupId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.func @helper() "None" {
    %0 = spirv.mlir.addressof @id : !spirv.ptr<vector<3xi32>, Input>
    spirv.Return
  }
  spirv.func @main(%x: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 2), Uniform>},
                   %data: !buffer {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 3)>}) "None"
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 2, 1], subgroup_size = 16>} {
    %0 = spirv.FAdd %x, %x : f32
    spirv.FunctionCall @helper() : () -> ()
    spirv.Return
  }
}

// -----

// expected-error @below {{missing SPIR-V target env attribute}}
spirv.module Logical GLSL450 {}
