// REQUIRES: spirv-tools
// RUN: opt %s --no-implicit-module --serialize-spirv -o %t.spv && spirv-val %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=BINARY
// RUN: opt %t.spv --deserialize-spirv | FileCheck %s

// What LLVM 22's dialect cannot say comes back as it was written.

// BINARY: OpEntryPoint Kernel %[[WRAPPER:[a-z_0-9]+]] "walk"
// BINARY: OpName %[[WRAPPER]] "walk_1"
// BINARY: OpSpecConstantOp %{{.+}} InBoundsPtrAccessChain %steps
// BINARY: OpTypeForwardPointer
// BINARY: OpExtInst %void %{{.+}} vstore_half_r %{{.+}} RTZ
// BINARY: OpLoopMerge %{{.+}} %{{.+}} DependencyLength 2

!node = !spirv.struct<"a node", (!spirv.ptr<!spirv.struct<"a node">, CrossWorkgroup>, i32), CPacked>
!steps = !spirv.ptr<!spirv.array<2 x i32>, UniformConstant>

spirv.module Physical64 OpenCL requires #spirv.vce<v1.2, [Addresses, Kernel, Linkage, Float16Buffer, Int64, Vector16, LiteralSampler], []> {
  // CHECK:      @steps {constant, initial_value = [1 : i32, 2 : i32]}
  // CHECK-NEXT: @second {initial_value = #spirv.computed<OpInBoundsPtrAccessChain [@steps, 0, 1] : [!spirv.ptr<!spirv.array<2 x i32>, UniformConstant>, i64, i64]>}
  // CHECK-NEXT: @last {initial_value = [#spirv.null, 7 : i32]} : !spirv.ptr<!spirv.struct<"a node", (!spirv.ptr<!spirv.struct<"a node">, CrossWorkgroup>, i32), CPacked>, CrossWorkgroup>
  spirv.GlobalVariable @steps {constant, initial_value = [1 : i32, 2 : i32]} : !steps
  spirv.GlobalVariable @second {initial_value = #spirv.computed<OpInBoundsPtrAccessChain [@steps, 0, 1] : [!steps, i64, i64]>}
    : !spirv.ptr<!spirv.ptr<i32, UniformConstant>, CrossWorkgroup>
  spirv.GlobalVariable @last {initial_value = [#spirv.null, 7 : i32]} : !spirv.ptr<!node, CrossWorkgroup>

  // CHECK: spirv.func @walk(%arg0: !spirv.ptr<f16, CrossWorkgroup> {spirv.volatile}, %arg1: !spirv.ptr<vector<16xf32>, Function>, %arg2: i1)
  spirv.func @walk(%to: !spirv.ptr<f16, CrossWorkgroup> {spirv.volatile}, %wide: !spirv.ptr<vector<16xf32>, Function>, %again: i1) "None" {
    // CHECK: spirv.LifetimeStart %arg1, 0 : !spirv.ptr<vector<16xf32>, Function>
    spirv.LifetimeStart %wide, 0 : !spirv.ptr<vector<16xf32>, Function>
    // CHECK: spirv.Constant #spirv.sampler<Repeat, normalized = true, Linear> : !spirv.sampler
    %sampler = spirv.Constant #spirv.sampler<Repeat, normalized = true, Linear> : !spirv.sampler
    %copy = spirv.CopyObject %sampler : !spirv.sampler
    spirv.Branch ^loop

  // A loop of one block does not fit spirv.mlir.loop.
  // CHECK:      spirv.Label [[BODY:[0-9]+]]
  // CHECK:      spirv.CL.vstore_half_r %{{.+}}, %{{.+}}, %arg0 {mode = #spirv.fp_rounding_mode<RTZ>} : (f32, i64, !spirv.ptr<f16, CrossWorkgroup>) -> ()
  // CHECK-NEXT: spirv.LoopMerge [[EXIT:[0-9]+]], [[BODY]] <DependencyLength>, 2
  // CHECK:      spirv.Label [[EXIT]]
  // CHECK-NEXT: spirv.Return
  ^loop:
    spirv.Label 10
    %x = spirv.Constant 0.5 : f32
    %at = spirv.Constant 0 : i64
    spirv.CL.vstore_half_r %x, %at, %to {mode = #spirv.fp_rounding_mode<RTZ>} : (f32, i64, !spirv.ptr<f16, CrossWorkgroup>) -> ()
    spirv.LoopMerge 20, 10 <DependencyLength>, 2
    spirv.BranchConditional %again, ^loop, ^exit
  ^exit:
    spirv.Label 20
    spirv.Return
  }

  spirv.func @walk_1() "None" {
    spirv.Return
  }
  // CHECK: spirv.EntryPoint "Kernel" @walk_1 as "walk"
  spirv.EntryPoint "Kernel" @walk_1 as "walk"
}
