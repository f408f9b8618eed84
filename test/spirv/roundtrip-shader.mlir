// RUN: opt %s --no-implicit-module --test-spirv-roundtrip | FileCheck %s

// What shaders need beyond LLVM's dialect survives a binary. A constant is written before whatever needs it.
spirv.module Logical Vulkan requires #spirv.vce<v1.6, [Shader, VulkanMemoryModel], []> {
  // CHECK:      spirv.SpecConstant @x spec_id(0) = 8 : i32
  // CHECK-NEXT: spirv.GlobalConstant @size {built_in = "WorkgroupSize"} : vector<3xi32> = [@x, 1 : i32, 1 : i32]
  // CHECK-NEXT: spirv.GlobalConstant @width : i32 = #spirv.computed<OpCompositeExtract [@size] : [vector<3xi32>], [0]>
  // CHECK-NEXT: spirv.GlobalVariable @tile : !spirv.ptr<!spirv.array<@width x i32>, Workgroup>
  spirv.GlobalVariable @tile : !spirv.ptr<!spirv.array<@width x i32>, Workgroup>
  spirv.GlobalConstant @width : i32 = #spirv.computed<OpCompositeExtract [@size] : [vector<3xi32>], [0]>
  spirv.GlobalConstant @size {built_in = "WorkgroupSize"} : vector<3xi32> = [@x, 1 : i32, 1 : i32]
  spirv.SpecConstant @x spec_id(0) = 8 : i32

  spirv.func @main() "None" {
    %tile = spirv.mlir.addressof @tile : !spirv.ptr<!spirv.array<@width x i32>, Workgroup>
    %one = spirv.Constant 1 : si32
    %at = spirv.AccessChain %tile[%one] : !spirv.ptr<!spirv.array<@width x i32>, Workgroup>, si32 -> !spirv.ptr<i32, Workgroup>
    // CHECK: spirv.Load "Workgroup" %{{.*}} ["Aligned|MakePointerVisible|NonPrivatePointer", 4] {visible_scope = #spirv.scope<Workgroup>} : i32
    %old = spirv.Load "Workgroup" %at ["Aligned|MakePointerVisible|NonPrivatePointer", 4] {visible_scope = #spirv.scope<Workgroup>} : i32
    // CHECK: "spirv.ISub"(%{{.*}}, %{{.*}}) : (i32, si32) -> i32
    %new = "spirv.ISub"(%old, %one) : (i32, si32) -> i32
    // CHECK: ["MakePointerAvailable|NonPrivatePointer"] : i32 {available_scope = #spirv.scope<Subgroup>}
    spirv.Store "Workgroup" %at, %new ["MakePointerAvailable|NonPrivatePointer"] : i32 {available_scope = #spirv.scope<Subgroup>}
    // CHECK: spirv.CopyMemory {{.*}} {available_scope = #spirv.scope<Subgroup>, source_visible_scope = #spirv.scope<Workgroup>}
    spirv.CopyMemory "Workgroup" %at, "Workgroup" %at ["MakePointerAvailable|NonPrivatePointer"], ["MakePointerVisible|NonPrivatePointer"]
        {available_scope = #spirv.scope<Subgroup>, source_visible_scope = #spirv.scope<Workgroup>} : i32
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @tile
  // CHECK: spirv.ExecutionMode @main "LocalSizeId", @x, 1, 1
  spirv.ExecutionMode @main "LocalSizeId", @x, 1, 1
}
