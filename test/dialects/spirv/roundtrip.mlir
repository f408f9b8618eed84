// RUN: opt %s | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

// CHECK: spirv.module @shapes Logical GLSL450 requires #spirv.vce<v1.3, [Shader, StorageUniform16], [SPV_KHR_16bit_storage]> attributes {note} {
// CHECK:   spirv.SpecConstant @on spec_id(1) = true
// CHECK:   spirv.GlobalVariable @list bind(1, 2) {aliased} : !spirv.ptr<!spirv.struct<node, (f32 [0, NonWritable], !spirv.ptr<!spirv.struct<node>, Uniform> [8]), Block>, Uniform>
// CHECK:   spirv.GlobalVariable @flag initializer(@on) : !spirv.ptr<i1, Private>
// CHECK:   spirv.func @memory(%arg0: !spirv.ptr<!spirv.array<4 x vector<2xf32>, stride=8>, Function>, %arg1: i32, %arg2: !spirv.ptr<i32, Workgroup>) "DontInline" {
// CHECK:     %flag_addr = spirv.mlir.addressof @flag : !spirv.ptr<i1, Private>
// CHECK:     %0 = spirv.AccessChain %arg0[%arg1] : !spirv.ptr<!spirv.array<4 x vector<2xf32>, stride=8>, Function>, i32 -> !spirv.ptr<vector<2xf32>, Function>
// CHECK:     %1 = spirv.Load "Function" %0 ["Volatile|Aligned", 8] : vector<2xf32>
// CHECK:     %cst_vec_2xf32 = spirv.Constant dense<1.500000e+00> : vector<2xf32>
// CHECK:     %2 = spirv.Variable init(%cst_vec_2xf32) : !spirv.ptr<vector<2xf32>, Function>
// CHECK:     spirv.Store "Function" %2, %1 : vector<2xf32>
// CHECK:     spirv.CopyMemory  "Function" %2,  "Function" %0 ["Volatile"],  ["Volatile"] : vector<2xf32>
// CHECK:     %3 = spirv.CompositeExtract %1[1 : i32] : vector<2xf32>
// CHECK:     %4 = spirv.CompositeInsert %3, %1[0 : i32] : f32 into vector<2xf32>
// CHECK:     %cst-3_i32 = spirv.Constant -3 : i32
// CHECK:     %5 = spirv.AtomicIAdd <Workgroup> <AcquireRelease> %arg2, %cst-3_i32 : !spirv.ptr<i32, Workgroup>
// CHECK:     %6 = spirv.IAddCarry %5, %cst-3_i32 : !spirv.struct<(i32, i32)>
// CHECK:     %7 = spirv.GroupNonUniformFAdd <Subgroup> <Reduce> %3 : f32 -> f32
// CHECK:     spirv.Return
// CHECK:   }
// CHECK:   spirv.func @flow(%arg0: i32, %arg1: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>) -> i32 "None" {
// CHECK:     %0 = spirv.ImageRead %arg1, %arg0  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>, i32 -> f32
// CHECK:     %1 = spirv.mlir.selection control(Flatten) -> i32 {
// CHECK:       spirv.Switch %arg0 : i32, [
// CHECK:         default: ^bb2(%arg0 : i32),
// CHECK:         4294967295: ^bb1
// CHECK:       ]
// CHECK:     ^bb1:
// CHECK:       %2 = spirv.GL.SAbs %arg0 : i32
// CHECK:       spirv.Branch ^bb2(%2 : i32)
// CHECK:     ^bb2(%3: i32):
// CHECK:       spirv.mlir.merge %3 : i32
// CHECK:     }
// CHECK:     spirv.ReturnValue %1 : i32
// CHECK:   }
// CHECK:   spirv.EntryPoint "GLCompute" @memory, @flag
// CHECK:   spirv.ExecutionMode @memory "LocalSize", 4, 1, 1
// CHECK: }
// CHECK: func.func private @host(f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1), Uniform>}, !spirv.coopmatrix<4x8xf16, Subgroup, MatrixB>, !spirv.arm.tensor<*xi8>) attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>, spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [], []>, api=Vulkan, AMD:DiscreteGPU:5, #spirv.resource_limits<subgroup_size = 64>>}

spirv.module @shapes Logical GLSL450 requires #spirv.vce<v1.3, [Shader, StorageUniform16], [SPV_KHR_16bit_storage]> attributes {note} {
  spirv.SpecConstant @on spec_id(1) = true
  spirv.GlobalVariable @list bind(1, 2) {aliased} : !spirv.ptr<!spirv.struct<node, (f32 [0, NonWritable], !spirv.ptr<!spirv.struct<node>, Uniform> [8]), Block>, Uniform>
  spirv.GlobalVariable @flag initializer(@on) : !spirv.ptr<i1, Private>
  spirv.func @memory(%p: !spirv.ptr<!spirv.array<4xvector<2xf32>, stride=8>, Function>, %i: i32, %n: !spirv.ptr<i32, Workgroup>) "DontInline" {
    %f = spirv.mlir.addressof @flag : !spirv.ptr<i1, Private>
    %e = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.array<4xvector<2xf32>, stride=8>, Function>, i32 -> !spirv.ptr<vector<2xf32>, Function>
    %v = spirv.Load "Function" %e ["Aligned|Volatile", 8] : vector<2xf32>
    %c = spirv.Constant dense<1.5> : vector<2xf32>
    %s = spirv.Variable init(%c) : !spirv.ptr<vector<2xf32>, Function>
    spirv.Store "Function" %s, %v : vector<2xf32>
    spirv.CopyMemory "Function" %s, "Function" %e ["Volatile"] : vector<2xf32>
    %x = spirv.CompositeExtract %v[1 : i32] : vector<2xf32>
    %w = spirv.CompositeInsert %x, %v[0 : i32] : f32 into vector<2xf32>
    %k = spirv.Constant -3 : i32
    %o = spirv.AtomicIAdd <Workgroup> <AcquireRelease> %n, %k : !spirv.ptr<i32, Workgroup>
    %carry = spirv.IAddCarry %o, %k : !spirv.struct<(i32, i32)>
    %sum = spirv.GroupNonUniformFAdd <Subgroup> <Reduce> %x : f32 -> f32
    spirv.Return
  }
  spirv.func @flow(%i: i32, %image: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>) -> i32 "None" {
    %t = spirv.ImageRead %image, %i : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>, i32 -> f32
    %r = spirv.mlir.selection control(Flatten) -> i32 {
      spirv.Switch %i : i32, [default: ^end(%i : i32), -1: ^other]
    ^other:
      %m = spirv.GL.SAbs %i : i32
      spirv.Branch ^end(%m : i32)
    ^end(%y: i32):
      spirv.mlir.merge %y : i32
    }
    spirv.ReturnValue %r : i32
  }
  spirv.EntryPoint "GLCompute" @memory, @flag
  spirv.ExecutionMode @memory "LocalSize", 4, 1, 1
}

func.func private @host(f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1), Uniform>}, !spirv.coopmatrix<4x8xf16, Subgroup, MatrixB>, !spirv.arm.tensor<*xi8>) attributes {
  spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>,
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [], []>, api=Vulkan, AMD:DiscreteGPU:5,
    #spirv.resource_limits<subgroup_size = 64, max_compute_workgroup_size = [128 : i32, 128 : i32, 64 : i32]>>}
