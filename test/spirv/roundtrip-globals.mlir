// RUN: opt %s --no-implicit-module --split-input-file --test-spirv-roundtrip | FileCheck %s

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Int16, Float64], [SPV_KHR_storage_buffer_storage_class]> {
  // CHECK:      spirv.SpecConstant @width spec_id(3) = -2 : si16
  // CHECK-NEXT: spirv.SpecConstantComposite @pair (@width, @width) : vector<2xsi16>
  spirv.SpecConstant @width spec_id(3) = -2 : si16
  spirv.SpecConstantComposite @pair (@width, @width) : vector<2xsi16>

  // A struct that the host shares becomes a Block.
  // CHECK-NEXT: spirv.GlobalVariable @buffer bind(0, 1) : !spirv.ptr<!spirv.struct<(!spirv.matrix<2 x vector<2xf32>> [0, ColMajor, MatrixStride=8], !spirv.rtarray<f64, stride=8> [16, NonWritable]), Block>, StorageBuffer>
  // CHECK-NEXT: spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  // CHECK-NEXT: spirv.GlobalVariable @count initializer(@width) : !spirv.ptr<si16, Private>
  spirv.GlobalVariable @buffer bind(0, 1) : !spirv.ptr<!spirv.struct<(!spirv.matrix<2 x vector<2xf32>> [0, MatrixStride=8, ColMajor], !spirv.rtarray<f64, stride=8> [16, NonWritable])>, StorageBuffer>
  spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @count initializer(@width) : !spirv.ptr<si16, Private>

  spirv.func @main() "None" {
    // CHECK: spirv.Constant {{\[}}[1 : i32, 2 : i32], [3 : i32, 4 : i32]] : !spirv.array<2 x !spirv.array<2 x i32>>
    %table = spirv.Constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32> : !spirv.array<2 x !spirv.array<2 x i32>>
    %cell = spirv.Variable init(%table) : !spirv.ptr<!spirv.array<2 x !spirv.array<2 x i32>>, Function>
    // CHECK: spirv.SpecConstantOperation wraps "spirv.IMul"(%{{.+}}, %{{.+}}) : (si16, si16) -> si16
    %width = spirv.mlir.referenceof @width : si16
    %area = spirv.SpecConstantOperation wraps "spirv.IMul"(%width, %width) : (si16, si16) -> si16
    %count = spirv.mlir.addressof @count : !spirv.ptr<si16, Private>
    spirv.Store "Private" %count, %area ["Volatile|Aligned", 2] : si16
    // CHECK: spirv.GL.FAbs %{{.+}} : vector<2xf64> {relaxed_precision}
    %v = spirv.Constant dense<[0.5, -1.0e300]> : vector<2xf64>
    %w = spirv.GL.FAbs %v : vector<2xf64> {relaxed_precision}
    // CHECK: spirv.ControlBarrier <Workgroup>, <Device>, <Acquire|UniformMemory>
    spirv.ControlBarrier <Workgroup>, <Device>, <Acquire|UniformMemory>
    spirv.Return
  }
  // CHECK:      spirv.EntryPoint "GLCompute" @main, @id
  // CHECK-NEXT: spirv.ExecutionMode @main "LocalSize", 8, 4, 1
  spirv.EntryPoint "GLCompute" @main, @id
  spirv.ExecutionMode @main "LocalSize", 8, 4, 1
}

// -----

spirv.module Logical Vulkan requires #spirv.vce<v1.6, [Shader, TensorsARM, GraphARM, CooperativeMatrixKHR], [SPV_ARM_tensors, SPV_ARM_graph]> {
  spirv.func @tiles(%from: !spirv.ptr<f32, Workgroup>, %stride: i32) "None" {
    // CHECK: spirv.KHR.CooperativeMatrixLoad %arg0, %arg1, <ColumnMajor>, <Aligned>, 16 :
    %m = spirv.KHR.CooperativeMatrixLoad %from, %stride, <ColumnMajor>, <Aligned>, 16
      : !spirv.ptr<f32, Workgroup>, i32 -> !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
    // CHECK: spirv.Constant dense<2.000000e+00> : !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
    %two = spirv.Constant dense<2.0> : !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
    %sum = spirv.FAdd %m, %two : !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
    // CHECK: spirv.EXT.ConstantCompositeReplicate [3 : i32] : !spirv.array<2 x vector<2xi32>>
    %threes = spirv.EXT.ConstantCompositeReplicate [3 : i32] : !spirv.array<2 x vector<2xi32>>
    %three = spirv.CompositeExtract %threes[1 : i32, 0 : i32] : !spirv.array<2 x vector<2xi32>>
    spirv.Return
  }
  // CHECK:      spirv.ARM.GraphEntryPoint @net
  // CHECK-NEXT: spirv.ARM.Graph @net(%arg0: !spirv.arm.tensor<?x?xi32>) -> (!spirv.arm.tensor<?x?xi32>, !spirv.arm.tensor<2x2xi32>) attributes {entry_point = true} {
  // CHECK-NEXT:   spirv.Constant dense<{{\[}}[1, 1], [3, 4]]> : !spirv.arm.tensor<2x2xi32>
  spirv.ARM.GraphEntryPoint @net
  spirv.ARM.Graph @net(%in: !spirv.arm.tensor<?x?xi32>) -> (!spirv.arm.tensor<?x?xi32>, !spirv.arm.tensor<2x2xi32>) {
    %weights = spirv.Constant dense<[[1, 1], [3, 4]]> : !spirv.arm.tensor<2x2xi32>
    spirv.ARM.GraphOutputs %in, %weights : !spirv.arm.tensor<?x?xi32>, !spirv.arm.tensor<2x2xi32>
  }
}
