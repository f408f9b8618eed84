// What the writer chooses among the globals, it chooses so that the binary is valid.
// REQUIRES: spirv-tools
// RUN: %{python} %S/Inputs/validate-chunks.py %{opt} %s | FileCheck %s

// From SPIR-V 1.4, an interface has each variable that the entry point reaches, once.
// CHECK: OpEntryPoint GLCompute %main "main" %listed %id %reached{{$}}
spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader], []> {
  spirv.GlobalVariable @id built_in("LocalInvocationIndex") : !spirv.ptr<i32, Input>
  spirv.GlobalVariable @listed : !spirv.ptr<i32, Workgroup>
  spirv.GlobalVariable @reached : !spirv.ptr<i32, Workgroup>
  spirv.GlobalVariable @unused : !spirv.ptr<i32, Workgroup>
  spirv.func @copy() "None" {
    %from = spirv.mlir.addressof @id : !spirv.ptr<i32, Input>
    %to = spirv.mlir.addressof @reached : !spirv.ptr<i32, Workgroup>
    spirv.CopyMemory "Workgroup" %to, "Input" %from : i32
    spirv.Return
  }
  spirv.func @main() "None" {
    spirv.FunctionCall @copy() : () -> ()
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @listed, @listed
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}

// -----

// Before, it has only inputs and outputs.
// CHECK: OpEntryPoint GLCompute %main "main" %id{{$}}
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> {
  spirv.GlobalVariable @id built_in("LocalInvocationIndex") : !spirv.ptr<i32, Input>
  spirv.GlobalVariable @listed : !spirv.ptr<i32, Workgroup>
  spirv.GlobalVariable @reached : !spirv.ptr<i32, Workgroup>
  spirv.GlobalVariable @unused : !spirv.ptr<i32, Workgroup>
  spirv.func @copy() "None" {
    %from = spirv.mlir.addressof @id : !spirv.ptr<i32, Input>
    %to = spirv.mlir.addressof @reached : !spirv.ptr<i32, Workgroup>
    spirv.CopyMemory "Workgroup" %to, "Input" %from : i32
    spirv.Return
  }
  spirv.func @main() "None" {
    spirv.FunctionCall @copy() : () -> ()
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @listed, @listed
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}

// -----

// A struct in an array in a block is no block, though something points to it.
// CHECK-LABEL: OpName %cell "cell"
// CHECK-NOT:   OpDecorate %cell Block
// CHECK:       OpDecorate %outer Block
// CHECK-NOT:   OpDecorate %cell Block
// CHECK:       OpTypeFloat
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%cell: !spirv.ptr<!spirv.struct<cell, (f32 [0])>, StorageBuffer>) "None" {
    spirv.Return
  }
  spirv.GlobalVariable @cells bind(0, 0)
      : !spirv.ptr<!spirv.struct<outer, (!spirv.rtarray<!spirv.struct<cell, (f32 [0])>, stride=4> [0])>, StorageBuffer>
}

// -----

// Nor is a struct that lacks a layout, or that holds a block.
// CHECK-LABEL: OpName %no_offsets
// CHECK-NOT:   OpDecorate %_struct_{{[0-9]+}} Block
// CHECK:       OpTypeFloat
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.GlobalVariable @no_offsets : !spirv.ptr<!spirv.struct<(f32)>, StorageBuffer>
  spirv.GlobalVariable @no_stride : !spirv.ptr<!spirv.struct<(!spirv.array<2 x f32> [0])>, StorageBuffer>
  spirv.GlobalVariable @no_matrix_stride : !spirv.ptr<!spirv.struct<(!spirv.matrix<2 x vector<2xf32>> [0])>, StorageBuffer>
  spirv.GlobalVariable @holder : !spirv.ptr<!spirv.struct<(!spirv.struct<inner, (f32 [0]), Block> [0])>, StorageBuffer>
}

// -----

// Types that are one in a binary make a plain copy. Shared memory starts as a null.
// CHECK-LABEL: OpName %zeroed
// CHECK:       %[[NULL:[0-9]+]] = OpConstantNull %uint
// CHECK:       %zeroed = OpVariable %{{.*}} Workgroup %[[NULL]]
// CHECK:       OpCopyObject
// CHECK-NEXT:  OpCopyObject
spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  spirv.GlobalVariable @zeroed {initial_value = 0 : i32} : !spirv.ptr<i32, Workgroup>
  spirv.func @copies(%a: !spirv.array<2 x i32>, %v: vector<2xf32>) "None" {
    %0 = spirv.CopyLogical %a : !spirv.array<2 x i32> to !spirv.array<2 x i32>
    %1 = spirv.CompositeConstruct %v : (vector<2xf32>) -> vector<2xf32>
    spirv.Return
  }
}

// -----

// A kernel has no signed types, and so no literal with its sign extended.
// CHECK-LABEL: OpName %minus_one
// CHECK:       %uchar = OpTypeInt 8 0
// CHECK:       OpSpecConstant %uchar 255
spirv.module Physical64 OpenCL requires #spirv.vce<v1.0, [Addresses, Kernel, Linkage, Int8], []> {
  spirv.SpecConstant @minus_one = -1 : si8
  spirv.SpecConstant @one = 1 : i8
}
