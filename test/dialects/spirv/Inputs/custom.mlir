module {
  spirv.module @whole Logical GLSL450 requires #spirv.vce<v1.5, [Shader, Int8], [SPV_KHR_8bit_storage]> {
    spirv.SpecConstant @size spec_id(4) = 8 : i32
    spirv.SpecConstantComposite @sizes (@size, @size) : vector<2xi32>
    spirv.EXT.SpecConstantCompositeReplicate @same (@size) : vector<3xi32>
    spirv.GlobalVariable @given initializer(@size) : !spirv.ptr<i32, Private>
    spirv.GlobalVariable @bound bind(0, 3) : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
    spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
    spirv.func @same_value(%arg0: i32) -> i32 "Inline" {
      spirv.ReturnValue %arg0 : i32
    }
    spirv.func @main() "None" {
      %given_addr = spirv.mlir.addressof @given : !spirv.ptr<i32, Private>
      %0 = spirv.mlir.referenceof @size : i32
      %1 = spirv.SpecConstantOperation wraps "spirv.IMul"(%0, %0) : (i32, i32) -> i32
      %2 = spirv.FunctionCall @same_value(%0) : (i32) -> i32
      spirv.Return
    }
    spirv.EntryPoint "GLCompute" @main, @id
    spirv.ExecutionMode @main "LocalSize", 8, 4, 1
  }
}

// -----
module {
  spirv.func @f(%arg0: i1, %arg1: i32, %arg2: i32) "None" {
    %0 = spirv.mlir.selection control(DontFlatten) -> i32 {
      spirv.BranchConditional %arg0 [2, 3], ^bb1, ^bb3(%arg1 : i32)
    ^bb1:  // pred: ^bb0
      spirv.Switch %arg1 : i32, [
        default: ^bb3(%arg2 : i32),
        5: ^bb2
      ]
    ^bb2:  // pred: ^bb1
      spirv.Unreachable
    ^bb3(%1: i32):  // 2 preds: ^bb0, ^bb1
      spirv.mlir.merge %1 : i32
    }
    spirv.mlir.loop control(Unroll) {
      spirv.Branch ^bb1(%arg1 : i32)
    ^bb1(%1: i32):  // 2 preds: ^bb0, ^bb2
      spirv.BranchConditional %arg0, ^bb2, ^bb3
    ^bb2:  // pred: ^bb1
      spirv.Branch ^bb1(%arg2 : i32)
    ^bb3:  // pred: ^bb1
      spirv.mlir.merge
    }
    spirv.Return
  }
}

// -----
// LLVM 22: has a type of its own for a graph, which its generic form cannot spell.
module {
  spirv.ARM.GraphEntryPoint @graph, @input, @output
  spirv.ARM.Graph @graph(%arg0: !spirv.arm.tensor<4xi8>) -> (!spirv.arm.tensor<4xi8>, !spirv.arm.tensor<4xi8>) attributes {entry_point = true} {
    %0 = spirv.ARM.GraphConstant {graph_constant_id = 2 : i32} : !spirv.arm.tensor<4xi8>
    spirv.ARM.GraphOutputs %arg0, %0 : !spirv.arm.tensor<4xi8>, !spirv.arm.tensor<4xi8>
  }
}

// -----
module {
  func.func @f(%arg0: !spirv.coopmatrix<4x4xi8, Subgroup, MatrixA>, %arg1: !spirv.coopmatrix<4x4xi8, Subgroup, MatrixB>, %arg2: !spirv.coopmatrix<4x4xi32, Subgroup, MatrixAcc>, %arg3: f32, %arg4: i32, %arg5: !spirv.ptr<!spirv.array<2 x !spirv.array<2 x i32>>, Private>, %arg6: i32, %arg7: i32, %arg8: !spirv.ptr<i32, Private>, %arg9: !spirv.ptr<i32, Private>, %arg10: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %arg11: vector<2xf32>) {
    %0 = spirv.KHR.CooperativeMatrixMulAdd %arg0, %arg1, %arg2 : !spirv.coopmatrix<4x4xi8, Subgroup, MatrixA>, !spirv.coopmatrix<4x4xi8, Subgroup, MatrixB> -> !spirv.coopmatrix<4x4xi32, Subgroup, MatrixAcc>
    %1 = spirv.KHR.CooperativeMatrixMulAdd %arg0, %arg1, %arg2, <ASigned|AccSat> : !spirv.coopmatrix<4x4xi8, Subgroup, MatrixA>, !spirv.coopmatrix<4x4xi8, Subgroup, MatrixB> -> !spirv.coopmatrix<4x4xi32, Subgroup, MatrixAcc>
    %cst1_i32 = spirv.Constant 1 : i32
    %2 = spirv.GroupNonUniformBroadcast <Subgroup> %arg3, %cst1_i32 : f32, i32
    %3 = spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %arg4 cluster_size(%cst1_i32) : i32, i32 -> i32
    %4 = spirv.GroupNonUniformRotateKHR <Subgroup> %arg3, %arg4, cluster_size(%cst1_i32) : f32, i32, i32 -> f32
    %5 = spirv.AccessChain %arg5[%arg4, %arg6] : !spirv.ptr<!spirv.array<2 x !spirv.array<2 x i32>>, Private>, i32, i32 -> !spirv.ptr<i32, Private>
    %6 = spirv.InBoundsPtrAccessChain %arg5[%arg4 %arg6, %arg7] : !spirv.ptr<!spirv.array<2 x !spirv.array<2 x i32>>, Private>, i32, i32, i32 -> !spirv.ptr<i32, Private>
    %7 = spirv.Load "Private" %arg8 ["Aligned", 4] : i32
    spirv.Store "Private" %arg8, %arg4 ["Volatile"] : i32
    spirv.CopyMemory  "Private" %arg8,  "Private" %arg9 ["Aligned", 4],  ["Aligned", 8] : i32
    %8 = spirv.KHR.CooperativeMatrixLoad %arg8, %arg4, <RowMajor>, <Aligned>, 16 : !spirv.ptr<i32, Private>, i32 -> !spirv.coopmatrix<4x4xi32, Subgroup, MatrixAcc>
    spirv.KHR.CooperativeMatrixStore %arg8, %arg2, %arg4, <ColumnMajor>, <Aligned>, 16 : !spirv.ptr<i32, Private>, !spirv.coopmatrix<4x4xi32, Subgroup, MatrixAcc>, i32
    %9 = spirv.Variable init(%cst1_i32) : !spirv.ptr<i32, Function>
    %10 = spirv.ImageSampleExplicitLod %arg10, %arg11 ["Lod"], %arg3 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> vector<4xf32>
    return
  }
}

// -----
// LLVM 22: prints this form, but reads only one with a storage class.
module {
  func.func @f(%arg0: !spirv.ptr<i32, Private>, %arg1: i32) {
    spirv.INTEL.SubgroupBlockWrite %arg0, %arg1 : i32
    return
  }
}

// -----
// LLVM 22: lacks these ops and this type, and cannot rename an entry point.
module {
  spirv.module Logical GLSL450 {
    spirv.GlobalConstant @seven : i32 = 7 : i32
    spirv.func @main() "None" {
      spirv.Return
    }
    spirv.EntryPoint "GLCompute" @main as "start"
  }
  func.func private @buffer(!spirv.sampled_buffer<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>)
  func.func @f(%arg0: f32, %arg1: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %arg2: vector<2xf32>, %arg3: !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, %arg4: !spirv.ptr<!spirv.image<i32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32i>, UniformConstant>, %arg5: i32, %arg6: i32) {
    %0 = spirv.GL.ModfStruct %arg0 : f32 -> !spirv.struct<(f32, f32)>
    %1 = spirv.ImageSampleProjExplicitLod %arg1, %arg2 ["Lod"], %arg0 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> vector<4xf32>
    %2 = spirv.ArrayLength %arg3[0] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer> -> i32
    %3 = spirv.ImageTexelPointer %arg4, %arg5, %arg6 : (!spirv.ptr<!spirv.image<i32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32i>, UniformConstant>, i32, i32) -> !spirv.ptr<i32, Image>
    return
  }
}

// -----
module {
  func.func @f() {
    spirv.Kill
  }
}

// -----
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32) {
    spirv.EXT.EmitMeshTasks %arg0, %arg1, %arg2 : i32, i32, i32
  }
}

// -----
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: !spirv.ptr<i32, TaskPayloadWorkgroupEXT>) {
    spirv.EXT.EmitMeshTasks %arg0, %arg1, %arg2, %arg3 : i32, i32, i32, !spirv.ptr<i32, TaskPayloadWorkgroupEXT>
  }
}

// -----
module {
  func.func @f(%arg0: f32, %arg1: f32, %arg2: i32, %arg3: i32, %arg4: vector<4xf32>, %arg5: vector<4xf32>, %arg6: vector<2xi32>, %arg7: vector<2xi32>) {
    %cst1_i32 = spirv.Constant 1 : i32
    %0 = spirv.EXT.ConstantCompositeReplicate [1 : i32] : vector<4xi32>
    %1 = spirv.Undef : i32
    %2 = spirv.FAdd %arg0, %arg1 : f32
    %3 = spirv.FMul %arg0, %arg1 : f32
    %4 = spirv.FSub %arg0, %arg1 : f32
    %5 = spirv.FDiv %arg0, %arg1 : f32
    %6 = spirv.FMod %arg0, %arg1 : f32
    %7 = spirv.FRem %arg0, %arg1 : f32
    %8 = spirv.FNegate %arg0 : f32
    %9 = spirv.IAdd %arg2, %arg3 : i32
    %10 = spirv.IMul %arg2, %arg3 : i32
    %11 = spirv.ISub %arg2, %arg3 : i32
    %12 = spirv.SDiv %arg2, %arg3 : i32
    %13 = spirv.SMod %arg2, %arg3 : i32
    %14 = spirv.SRem %arg2, %arg3 : i32
    %15 = spirv.UDiv %arg2, %arg3 : i32
    %16 = spirv.UMod %arg2, %arg3 : i32
    %17 = spirv.SNegate %arg2 : i32
    %18 = spirv.IAddCarry %arg2, %arg3 : !spirv.struct<(i32, i32)>
    %19 = spirv.SMulExtended %arg2, %arg3 : !spirv.struct<(i32, i32)>
    %20 = spirv.UMulExtended %arg2, %arg3 : !spirv.struct<(i32, i32)>
    %21 = spirv.ISubBorrow %arg2, %arg3 : !spirv.struct<(i32, i32)>
    %22 = spirv.Dot %arg4, %arg5 : vector<4xf32> -> f32
    %23 = spirv.VectorTimesScalar %arg4, %arg0 : (vector<4xf32>, f32) -> vector<4xf32>
    %24 = spirv.SDot %arg2, %arg3, <PackedVectorFormat4x8Bit> : i32 -> i32
    %25 = spirv.UDot %arg6, %arg7 : vector<2xi32> -> i64
    %26 = spirv.UDot %arg2, %arg3, <PackedVectorFormat4x8Bit> : i32 -> i32
    %27 = spirv.SUDot %arg6, %arg7 : vector<2xi32> -> i64
    %28 = spirv.SUDot %arg2, %arg3, <PackedVectorFormat4x8Bit> : i32 -> i32
    return
  }
}

// -----
module {
  func.func @f(%arg0: vector<2xi32>, %arg1: vector<2xi32>, %arg2: i64, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: f32, %arg8: f32) {
    %0 = spirv.SDotAccSat %arg0, %arg1, %arg2 : vector<2xi32> -> i64
    %1 = spirv.SDotAccSat %arg3, %arg4, %arg5, <PackedVectorFormat4x8Bit> : i32 -> i32
    %2 = spirv.UDotAccSat %arg3, %arg4, %arg5, <PackedVectorFormat4x8Bit> : i32 -> i32
    %3 = spirv.SUDotAccSat %arg3, %arg4, %arg5, <PackedVectorFormat4x8Bit> : i32 -> i32
    %4 = spirv.BitwiseAnd %arg3, %arg4 : i32
    %5 = spirv.BitwiseOr %arg3, %arg4 : i32
    %6 = spirv.BitwiseXor %arg3, %arg4 : i32
    %7 = spirv.Not %arg3 : i32
    %8 = spirv.BitReverse %arg3 : i32
    %9 = spirv.BitCount %arg3 : i32
    %10 = spirv.ShiftLeftLogical %arg3, %arg4 : i32, i32
    %11 = spirv.ShiftRightArithmetic %arg3, %arg4 : i32, i32
    %12 = spirv.ShiftRightLogical %arg3, %arg4 : i32, i32
    %13 = spirv.BitFieldInsert %arg3, %arg4, %arg5, %arg6 : i32, i32, i32
    %14 = spirv.BitFieldSExtract %arg3, %arg4, %arg5 : i32, i32, i32
    %15 = spirv.BitFieldUExtract %arg3, %arg4, %arg5 : i32, i32, i32
    %16 = spirv.FOrdEqual %arg7, %arg8 : f32
    %17 = spirv.FOrdNotEqual %arg7, %arg8 : f32
    %18 = spirv.FUnordEqual %arg7, %arg8 : f32
    %19 = spirv.FUnordNotEqual %arg7, %arg8 : f32
    %20 = spirv.Ordered %arg7, %arg8 : f32
    %21 = spirv.Unordered %arg7, %arg8 : f32
    %22 = spirv.FOrdGreaterThan %arg7, %arg8 : f32
    %23 = spirv.FOrdGreaterThanEqual %arg7, %arg8 : f32
    %24 = spirv.FOrdLessThan %arg7, %arg8 : f32
    %25 = spirv.FOrdLessThanEqual %arg7, %arg8 : f32
    %26 = spirv.FUnordGreaterThan %arg7, %arg8 : f32
    %27 = spirv.FUnordGreaterThanEqual %arg7, %arg8 : f32
    %28 = spirv.FUnordLessThan %arg7, %arg8 : f32
    %29 = spirv.FUnordLessThanEqual %arg7, %arg8 : f32
    return
  }
}

// -----
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i1, %arg3: i1, %arg4: f32, %arg5: f16, %arg6: i16) {
    %0 = spirv.IEqual %arg0, %arg1 : i32
    %1 = spirv.INotEqual %arg0, %arg1 : i32
    %2 = spirv.SGreaterThan %arg0, %arg1 : i32
    %3 = spirv.SGreaterThanEqual %arg0, %arg1 : i32
    %4 = spirv.SLessThan %arg0, %arg1 : i32
    %5 = spirv.SLessThanEqual %arg0, %arg1 : i32
    %6 = spirv.UGreaterThan %arg0, %arg1 : i32
    %7 = spirv.UGreaterThanEqual %arg0, %arg1 : i32
    %8 = spirv.ULessThan %arg0, %arg1 : i32
    %9 = spirv.ULessThanEqual %arg0, %arg1 : i32
    %10 = spirv.LogicalAnd %arg2, %arg3 : i1
    %11 = spirv.LogicalOr %arg2, %arg3 : i1
    %12 = spirv.LogicalEqual %arg2, %arg3 : i1
    %13 = spirv.LogicalNotEqual %arg2, %arg3 : i1
    %14 = spirv.LogicalNot %arg2 : i1
    %15 = spirv.IsFinite %arg4 : f32
    %16 = spirv.IsInf %arg4 : f32
    %17 = spirv.IsNan %arg4 : f32
    %18 = spirv.Select %arg2, %arg0, %arg1 : i1, i32
    %19 = spirv.ConvertFToS %arg4 : f32 to i32
    %20 = spirv.ConvertFToU %arg4 : f32 to i32
    %21 = spirv.ConvertSToF %arg0 : i32 to f32
    %22 = spirv.ConvertUToF %arg0 : i32 to f32
    %23 = spirv.SConvert %arg0 : i32 to i64
    %24 = spirv.UConvert %arg0 : i32 to i64
    %25 = spirv.FConvert %arg5 : f16 to f32
    %26 = spirv.INTEL.ConvertFToBF16 %arg4 : f32 to i16
    %27 = spirv.INTEL.ConvertBF16ToF %arg6 : i16 to f32
    %28 = spirv.INTEL.RoundFToTF32 %arg4 : f32 to f32
    %29 = spirv.Bitcast %arg4 : f32 to i32
    return
  }
}

// -----
module {
  func.func @f(%arg0: !spirv.ptr<i32, Workgroup>, %arg1: i32, %arg2: !spirv.ptr<i32, Generic>, %arg3: vector<4xi32>, %arg4: i32, %arg5: vector<4xf32>, %arg6: vector<4xf32>, %arg7: !spirv.matrix<2 x vector<2xf32>>, %arg8: f32, %arg9: vector<2xf32>, %arg10: !spirv.matrix<2 x vector<2xf32>>, %arg11: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, %arg12: !spirv.ptr<i32, Workgroup>) {
    %0 = spirv.ConvertPtrToU %arg0 : !spirv.ptr<i32, Workgroup> to i32
    %1 = spirv.ConvertUToPtr %arg1 : i32 to !spirv.ptr<i32, Workgroup>
    %2 = spirv.PtrCastToGeneric %arg0 : !spirv.ptr<i32, Workgroup> to !spirv.ptr<i32, Generic>
    %3 = spirv.GenericCastToPtr %arg2 : !spirv.ptr<i32, Generic> to !spirv.ptr<i32, Workgroup>
    %4 = spirv.GenericCastToPtrExplicit %arg2 : !spirv.ptr<i32, Generic> to !spirv.ptr<i32, Workgroup>
    %5 = spirv.CompositeConstruct %arg3 : (vector<4xi32>) -> vector<4xi32>
    %6 = spirv.CompositeExtract %arg3[1 : i32] : vector<4xi32>
    %7 = spirv.CompositeInsert %arg1, %arg3[1 : i32] : i32 into vector<4xi32>
    %8 = spirv.VectorExtractDynamic %arg3[%arg1] : vector<4xi32>, i32
    %9 = spirv.VectorInsertDynamic %arg1, %arg3[%arg4] : vector<4xi32>, i32
    %10 = spirv.VectorShuffle [1 : i32, 0 : i32] %arg5, %arg6 : vector<4xf32>, vector<4xf32> -> vector<2xf32>
    %11 = spirv.MatrixTimesScalar %arg7, %arg8 : !spirv.matrix<2 x vector<2xf32>>, f32
    %12 = spirv.MatrixTimesVector %arg7, %arg9 : !spirv.matrix<2 x vector<2xf32>>, vector<2xf32> -> vector<2xf32>
    %13 = spirv.VectorTimesMatrix %arg9, %arg7 : vector<2xf32>, !spirv.matrix<2 x vector<2xf32>> -> vector<2xf32>
    %14 = spirv.MatrixTimesMatrix %arg7, %arg10 : !spirv.matrix<2 x vector<2xf32>>, !spirv.matrix<2 x vector<2xf32>> -> !spirv.matrix<2 x vector<2xf32>>
    %15 = spirv.Transpose %arg7 : !spirv.matrix<2 x vector<2xf32>> -> !spirv.matrix<2 x vector<2xf32>>
    %16 = spirv.KHR.CooperativeMatrixLength : !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>
    %17 = spirv.KHR.CooperativeMatrixLoad %arg0, %arg1, <RowMajor> : !spirv.ptr<i32, Workgroup>, i32 -> !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>
    spirv.KHR.CooperativeMatrixStore %arg0, %arg11, %arg1, <RowMajor> : !spirv.ptr<i32, Workgroup>, !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, i32
    %18 = spirv.Variable : !spirv.ptr<i32, Function>
    %19 = spirv.Load "Workgroup" %arg0 : i32
    spirv.Store "Workgroup" %arg0, %arg1 : i32
    spirv.CopyMemory  "Workgroup" %arg0,  "Workgroup" %arg12,  : i32
    %20 = spirv.PtrAccessChain %arg0[%arg1] : !spirv.ptr<i32, Workgroup>, i32 -> !spirv.ptr<i32, Workgroup>
    %21 = spirv.InBoundsPtrAccessChain %arg0[%arg1] : !spirv.ptr<i32, Workgroup>, i32 -> !spirv.ptr<i32, Workgroup>
    %22 = spirv.INTEL.SubgroupBlockRead %arg0 : !spirv.ptr<i32, Workgroup> -> i32
    %23 = spirv.AtomicAnd <CrossDevice> <None> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %24 = spirv.AtomicOr <Device> <None> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %25 = spirv.AtomicXor <CrossDevice> <None> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %26 = spirv.AtomicIAdd <CrossDevice> <None> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    return
  }
}

// -----
module {
  func.func @f(%arg0: !spirv.ptr<i32, Workgroup>, %arg1: i32, %arg2: !spirv.ptr<i32, Function>, %arg3: !spirv.ptr<f32, Workgroup>, %arg4: f32, %arg5: i32, %arg6: f16, %arg7: i8, %arg8: i1) {
    %0 = spirv.AtomicISub <CrossDevice> <None> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %1 = spirv.AtomicSMax <CrossDevice> <None> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %2 = spirv.AtomicSMin <CrossDevice> <None> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %3 = spirv.AtomicUMax <CrossDevice> <None> %arg2, %arg1 : !spirv.ptr<i32, Function>
    %4 = spirv.AtomicUMin <CrossDevice> <None> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %5 = spirv.EXT.AtomicFAdd <CrossDevice> <None> %arg3, %arg4 : !spirv.ptr<f32, Workgroup>
    %6 = spirv.AtomicExchange <CrossDevice> <None> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %7 = spirv.AtomicIIncrement <CrossDevice> <None> %arg0 : !spirv.ptr<i32, Workgroup>
    %8 = spirv.AtomicIDecrement <CrossDevice> <None> %arg0 : !spirv.ptr<i32, Workgroup>
    %9 = spirv.AtomicCompareExchange <CrossDevice> <Acquire> <None> %arg2, %arg1, %arg5 : !spirv.ptr<i32, Function>
    %10 = spirv.AtomicCompareExchangeWeak <Device> <None> <Acquire> %arg0, %arg1, %arg5 : !spirv.ptr<i32, Workgroup>
    spirv.ControlBarrier <CrossDevice>, <CrossDevice>, <None>
    spirv.INTEL.ControlBarrierArrive <CrossDevice> <CrossDevice> <None>
    spirv.INTEL.ControlBarrierWait <CrossDevice> <CrossDevice> <None>
    spirv.MemoryBarrier <CrossDevice>, <None>
    %11 = spirv.GroupFAdd <Workgroup> <Reduce> %arg4 : f32
    %12 = spirv.GroupFMax <Workgroup> <Reduce> %arg6 : f16
    %13 = spirv.GroupFMin <Subgroup> <Reduce> %arg6 : f16
    %14 = spirv.KHR.GroupFMul <Workgroup> <Reduce> %arg4 : f32
    %15 = spirv.GroupIAdd <Workgroup> <Reduce> %arg1 : i32
    %16 = spirv.GroupSMax <Workgroup> <Reduce> %arg1 : i32
    %17 = spirv.GroupSMin <Subgroup> <Reduce> %arg1 : i32
    %18 = spirv.GroupUMax <Workgroup> <Reduce> %arg1 : i32
    %19 = spirv.GroupUMin <Workgroup> <Reduce> %arg1 : i32
    %20 = spirv.KHR.GroupIMul <Workgroup> <PartitionedInclusiveScanNV> %arg7 : i8
    %21 = spirv.GroupBroadcast <Workgroup> %arg1, %arg5 : i32, i32
    %22 = spirv.GroupNonUniformAll <Subgroup> %arg8 : i1
    %23 = spirv.GroupNonUniformAny <Subgroup> %arg8 : i1
    %24 = spirv.GroupNonUniformBallot <Workgroup> %arg8 : vector<4xi32>
    %25 = spirv.KHR.SubgroupBallot %arg8 : vector<4xi32>
    return
  }
}

// -----
module {
  func.func @f(%arg0: i32, %arg1: vector<4xi32>, %arg2: f32, %arg3: i64, %arg4: i1, %arg5: i32, %arg6: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %arg7: f32) {
    %0 = spirv.GroupNonUniformElect <Workgroup> : i1
    %1 = spirv.GroupNonUniformAllEqual <Subgroup> %arg0 : i32, i1
    %2 = spirv.GroupNonUniformBallotFindLSB <Workgroup> %arg1 : vector<4xi32>, i32
    %3 = spirv.GroupNonUniformBallotFindMSB <Workgroup> %arg1 : vector<4xi32>, i32
    %4 = spirv.GroupNonUniformBallotBitCount <Subgroup> <Reduce> %arg1 : vector<4xi32> -> i32
    %5 = spirv.GroupNonUniformFAdd <Workgroup> <Reduce> %arg2 : f32 -> f32
    %6 = spirv.GroupNonUniformFMul <Workgroup> <Reduce> %arg2 : f32 -> f32
    %7 = spirv.GroupNonUniformFMax <Subgroup> <Reduce> %arg2 : f32 -> f32
    %8 = spirv.GroupNonUniformFMin <Workgroup> <Reduce> %arg2 : f32 -> f32
    %9 = spirv.GroupNonUniformIAdd <Workgroup> <Reduce> %arg0 : i32 -> i32
    %10 = spirv.GroupNonUniformIMul <Subgroup> <Reduce> %arg0 : i32 -> i32
    %11 = spirv.GroupNonUniformSMax <Workgroup> <Reduce> %arg3 : i64 -> i32
    %12 = spirv.GroupNonUniformSMin <Workgroup> <Reduce> %arg0 : i32 -> i32
    %13 = spirv.GroupNonUniformUMax <Workgroup> <Reduce> %arg0 : i32 -> i32
    %14 = spirv.GroupNonUniformUMin <Workgroup> <Reduce> %arg0 : i32 -> i32
    %15 = spirv.GroupNonUniformBitwiseAnd <Subgroup> <Reduce> %arg0 : i32 -> i32
    %16 = spirv.GroupNonUniformBitwiseOr <Subgroup> <Reduce> %arg0 : i32 -> i32
    %17 = spirv.GroupNonUniformBitwiseXor <Workgroup> <InclusiveScan> %arg0 : i32 -> i8
    %18 = spirv.GroupNonUniformLogicalAnd <Workgroup> <Reduce> %arg4 : i1 -> i1
    %19 = spirv.GroupNonUniformLogicalOr <Workgroup> <InclusiveScan> %arg4 : i1 -> i1
    %20 = spirv.GroupNonUniformLogicalXor <Workgroup> <Reduce> %arg4 : i1 -> i1
    %21 = spirv.GroupNonUniformShuffle <Workgroup> %arg0, %arg5 : i32, i32
    %22 = spirv.GroupNonUniformShuffleUp <Workgroup> %arg0, %arg5 : i32, i32
    %23 = spirv.GroupNonUniformShuffleDown <Workgroup> %arg0, %arg5 : i32, i32
    %24 = spirv.GroupNonUniformShuffleXor <Workgroup> %arg0, %arg5 : i32, i32
    %25 = spirv.GroupNonUniformQuadSwap <Subgroup> %arg0 %arg5 : i32, i32
    %26 = spirv.GroupNonUniformRotateKHR <Workgroup> %arg0, %arg5 : i32, i32 -> i32
    %27 = spirv.ImageSampleImplicitLod %arg6, %arg2  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32 -> vector<4xf32>
    %28 = spirv.ImageSampleImplicitLod %arg6, %arg2 ["Bias"], %arg7 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32 -> vector<4xf32>
    %29 = spirv.ImageSampleExplicitLod %arg6, %arg0 ["Lod"], %arg2 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, i32, f32 -> vector<4xf32>
    return
  }
}

// -----
module {
  func.func @f(%arg0: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %arg1: f32, %arg2: f32, %arg3: i32, %arg4: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %arg5: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, %arg6: i32, %arg7: i1) {
    %0 = spirv.ImageSampleProjDrefImplicitLod %arg0, %arg1, %arg2  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32 -> f32
    %1 = spirv.ImageSampleProjDrefImplicitLod %arg0, %arg3, %arg1 ["None"] : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, i32, f32 -> f32
    %2 = spirv.ImageDrefGather %arg0, %arg1, %arg2  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32 -> vector<4xf32>
    %3 = spirv.ImageFetch %arg4, %arg3  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32 -> vector<4xf32>
    %4 = spirv.ImageRead %arg5, %arg3  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, i32 -> f32
    %5 = spirv.ImageRead %arg5, %arg3 ["None"] : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, i32 -> f32
    spirv.ImageWrite %arg5, %arg3, %arg1  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, i32, f32
    %6 = spirv.Image %arg0 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
    %7 = spirv.ImageQuerySize %arg5 : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown> -> vector<2xi32>
    spirv.EmitVertex
    spirv.EndPrimitive
    spirv.EXT.SetMeshOutputs %arg3, %arg6 : i32, i32
    spirv.KHR.AssumeTrue %arg7
    %8 = spirv.CL.acos %arg1 : f32
    %9 = spirv.CL.acosh %arg1 : f32
    %10 = spirv.CL.asin %arg1 : f32
    %11 = spirv.CL.asinh %arg1 : f32
    %12 = spirv.CL.atan %arg1 : f32
    %13 = spirv.CL.atanh %arg1 : f32
    %14 = spirv.CL.cos %arg1 : f32
    %15 = spirv.CL.cosh %arg1 : f32
    %16 = spirv.CL.sin %arg1 : f32
    %17 = spirv.CL.sinh %arg1 : f32
    %18 = spirv.CL.tan %arg1 : f32
    %19 = spirv.CL.tanh %arg1 : f32
    %20 = spirv.CL.exp %arg1 : f32
    %21 = spirv.CL.log %arg1 : f32
    %22 = spirv.CL.ceil %arg1 : f32
    %23 = spirv.CL.floor %arg1 : f32
    %24 = spirv.CL.rint %arg1 : f32
    return
  }
}

// -----
module {
  func.func @f(%arg0: f32, %arg1: f32, %arg2: f32, %arg3: i32, %arg4: i32, %arg5: !spirv.ptr<i32, Workgroup>) {
    %0 = spirv.CL.round %arg0 : f32
    %1 = spirv.CL.fabs %arg0 : f32
    %2 = spirv.CL.sqrt %arg0 : f32
    %3 = spirv.CL.rsqrt %arg0 : f32
    %4 = spirv.CL.erf %arg0 : f32
    %5 = spirv.CL.atan2 %arg0, %arg1 : f32
    %6 = spirv.CL.fmax %arg0, %arg1 : f32
    %7 = spirv.CL.fmin %arg0, %arg1 : f32
    %8 = spirv.CL.pow %arg0, %arg1 : f32
    %9 = spirv.CL.fma %arg0, %arg1, %arg2 : f32
    %10 = spirv.CL.mix %arg0, %arg1, %arg2 : f32
    %11 = spirv.CL.s_abs %arg3 : i32
    %12 = spirv.CL.s_max %arg3, %arg4 : i32
    %13 = spirv.CL.u_max %arg3, %arg4 : i32
    %14 = spirv.CL.s_min %arg3, %arg4 : i32
    %15 = spirv.CL.u_min %arg3, %arg4 : i32
    %16 = spirv.CL.printf %arg5 : !spirv.ptr<i32, Workgroup> -> i32
    %17 = spirv.CL.printf %arg5 %arg3 : !spirv.ptr<i32, Workgroup>, i32 -> i32
    %18 = spirv.GL.Ceil %arg0 : f32
    %19 = spirv.GL.Floor %arg0 : f32
    %20 = spirv.GL.Fract %arg0 : f32
    %21 = spirv.GL.Round %arg0 : f32
    %22 = spirv.GL.RoundEven %arg0 : f32
    %23 = spirv.GL.FAbs %arg0 : f32
    %24 = spirv.GL.FSign %arg0 : f32
    %25 = spirv.GL.Sqrt %arg0 : f32
    %26 = spirv.GL.InverseSqrt %arg0 : f32
    %27 = spirv.GL.Normalize %arg0 : f32
    %28 = spirv.GL.Sin %arg0 : f32
    %29 = spirv.GL.Cos %arg0 : f32
    return
  }
}

// -----
module {
  func.func @f(%arg0: f32, %arg1: i32, %arg2: f32, %arg3: i32, %arg4: f32) {
    %0 = spirv.GL.Tan %arg0 : f32
    %1 = spirv.GL.Asin %arg0 : f32
    %2 = spirv.GL.Acos %arg0 : f32
    %3 = spirv.GL.Atan %arg0 : f32
    %4 = spirv.GL.Exp %arg0 : f32
    %5 = spirv.GL.Exp2 %arg0 : f32
    %6 = spirv.GL.Log %arg0 : f32
    %7 = spirv.GL.Log2 %arg0 : f32
    %8 = spirv.GL.Sinh %arg0 : f32
    %9 = spirv.GL.Cosh %arg0 : f32
    %10 = spirv.GL.Tanh %arg0 : f32
    %11 = spirv.GL.Asinh %arg0 : f32
    %12 = spirv.GL.Acosh %arg0 : f32
    %13 = spirv.GL.Atanh %arg0 : f32
    %14 = spirv.GL.SAbs %arg1 : i32
    %15 = spirv.GL.SSign %arg1 : i32
    %16 = spirv.GL.FindILsb %arg1 : i32
    %17 = spirv.GL.FindSMsb %arg1 : i32
    %18 = spirv.GL.FindUMsb %arg1 : i32
    %19 = spirv.GL.FMax %arg0, %arg2 : f32
    %20 = spirv.GL.FMin %arg0, %arg2 : f32
    %21 = spirv.GL.Cross %arg0, %arg2 : f32
    %22 = spirv.GL.Reflect %arg0, %arg2 : f32
    %23 = spirv.GL.Pow %arg0, %arg2 : f32
    %24 = spirv.GL.SMax %arg1, %arg3 : i32
    %25 = spirv.GL.SMin %arg1, %arg3 : i32
    %26 = spirv.GL.UMax %arg1, %arg3 : i32
    %27 = spirv.GL.UMin %arg1, %arg3 : i32
    %28 = spirv.GL.FClamp %arg0, %arg2, %arg4 : f32
    %29 = spirv.GL.Fma %arg0, %arg2, %arg4 : f32
    return
  }
}

// -----
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: f32, %arg4: f32, %arg5: f32, %arg6: vector<2xf32>, %arg7: vector<4xf32>) {
    %0 = spirv.GL.SClamp %arg0, %arg1, %arg2 : i32
    %1 = spirv.GL.UClamp %arg0, %arg1, %arg2 : i32
    %2 = spirv.GL.FMix %arg3 : f32, %arg4 : f32, %arg5 : f32 -> f32
    %3 = spirv.GL.Ldexp %arg3 : f32, %arg0 : i32 -> f32
    %4 = spirv.GL.Length %arg3 : f32 -> f32
    %5 = spirv.GL.Distance %arg3, %arg4 : f32, f32 -> f32
    %6 = spirv.GL.PackHalf2x16 %arg6 : vector<2xf32> -> i32
    %7 = spirv.GL.UnpackHalf2x16 %arg0 : i32 -> vector<2xf32>
    %8 = spirv.GL.PackSnorm4x8 %arg7 : vector<4xf32> -> i32
    %9 = spirv.GL.UnpackSnorm4x8 %arg0 : i32 -> vector<4xf32>
    %10 = spirv.GL.FrexpStruct %arg3 : f32 -> !spirv.struct<(f32, i32)>
    return
  }
}

// -----
// LLVM 22: lacks these ops.
module {
  func.func @f(%arg0: f32, %arg1: f32, %arg2: !spirv.ptr<i32, Workgroup>, %arg3: !spirv.ptr<i32, Workgroup>, %arg4: vector<4xi1>, %arg5: i32, %arg6: !spirv.struct<(i32, i32)>, %arg7: vector<2xf32>, %arg8: vector<2xf32>, %arg9: i64, %arg10: !spirv.ptr<f32, Workgroup>, %arg11: vector<2xi32>) {
    spirv.Label 1
    spirv.SelectionMerge 1 <None>
    spirv.LoopMerge 1, 1 <None>
    %0 = spirv.LessOrGreater %arg0, %arg1 : f32
    %1 = spirv.PtrEqual %arg2, %arg3 : !spirv.ptr<i32, Workgroup>
    %2 = spirv.PtrNotEqual %arg2, %arg3 : !spirv.ptr<i32, Workgroup>
    %3 = spirv.IsNormal %arg0 : f32
    %4 = spirv.SignBitSet %arg0 : f32
    %5 = spirv.Any %arg4 : vector<4xi1>
    %6 = spirv.All %arg4 : vector<4xi1>
    %7 = spirv.SatConvertSToU %arg5 : i32 to i32
    %8 = spirv.SatConvertUToS %arg5 : i32 to i32
    %9 = spirv.QuantizeToF16 %arg0 : f32
    %10 = spirv.CopyObject %arg5 : i32
    %11 = spirv.CopyLogical %arg6 : !spirv.struct<(i32, i32)> to !spirv.struct<(i32, i32)>
    %12 = spirv.OuterProduct %arg7, %arg8 : (vector<2xf32>, vector<2xf32>) -> !spirv.matrix<2 x vector<2xf32>>
    spirv.CopyMemorySized %arg2, %arg3, %arg5 : !spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>, i32
    spirv.CopyMemorySized %arg2, %arg3, %arg9 {alignment = 1 : i32, available_scope = #spirv.scope<CrossDevice>, memory_access = #spirv.memory_access<Aligned>, source_memory_access = #spirv.memory_access<None>, source_visible_scope = #spirv.scope<Device>, visible_scope = #spirv.scope<CrossDevice>} : !spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>, i64
    spirv.LifetimeStart %arg2, 1 : !spirv.ptr<i32, Workgroup>
    spirv.LifetimeStop %arg2, 1 : !spirv.ptr<i32, Workgroup>
    %13 = spirv.InBoundsAccessChain %arg2[] : !spirv.ptr<i32, Workgroup>,  -> !spirv.ptr<i32, Workgroup>
    %14 = spirv.EXT.AtomicFMin <CrossDevice> <Acquire> %arg10, %arg0 : !spirv.ptr<f32, Workgroup>
    %15 = spirv.EXT.AtomicFMax <CrossDevice> <None> %arg10, %arg0 : !spirv.ptr<f32, Workgroup>
    %16 = spirv.AtomicLoad <CrossDevice> <None> %arg2 : !spirv.ptr<i32, Workgroup>
    spirv.AtomicStore <CrossDevice> <None> %arg2, %arg5 : !spirv.ptr<i32, Workgroup>
    %17 = spirv.AtomicFlagTestAndSet <CrossDevice> <None> %arg2 : !spirv.ptr<i32, Workgroup>
    spirv.AtomicFlagClear <CrossDevice> <None> %arg2 : !spirv.ptr<i32, Workgroup>
    %18 = spirv.KHR.GroupBitwiseAnd <Workgroup> <Reduce> %arg5 : i32
    %19 = spirv.KHR.GroupBitwiseOr <Subgroup> <Reduce> %arg11 : vector<2xi32>
    %20 = spirv.KHR.GroupBitwiseXor <Workgroup> <Reduce> %arg5 : i32
    return
  }
}

// -----
// LLVM 22: lacks these ops.
module {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: vector<4xi32>, %arg4: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %arg5: f32, %arg6: !spirv.sampled_image<!spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %arg7: f64, %arg8: vector<4xf32>, %arg9: f32, %arg10: f32) {
    %0 = spirv.KHR.GroupLogicalAnd <Workgroup> <Reduce> %arg0 : i1
    %1 = spirv.KHR.GroupLogicalOr <Workgroup> <Reduce> %arg0 : i1
    %2 = spirv.KHR.GroupLogicalXor <Subgroup> <Reduce> %arg0 : i1
    %3 = spirv.GroupAll <Workgroup> %arg0 : i1
    %4 = spirv.GroupAny <Workgroup> %arg0 : i1
    %5 = spirv.KHR.SubgroupAll %arg0
    %6 = spirv.KHR.SubgroupAny %arg0
    %7 = spirv.KHR.SubgroupAllEqual %arg1 : (i32) -> i1
    %8 = spirv.KHR.SubgroupFirstInvocation %arg1 : (i32) -> i32
    %9 = spirv.KHR.SubgroupReadInvocation %arg1, %arg2 : (i32, i32) -> i32
    %10 = spirv.GroupNonUniformInverseBallot <Workgroup> %arg3 : vector<4xi32>, i1
    %11 = spirv.GroupNonUniformBroadcastFirst <Workgroup> %arg1 : i32, i32
    %12 = spirv.GroupNonUniformQuadBroadcast <Workgroup> %arg1, %arg2 : i32, i32
    %13 = spirv.ImageSampleProjImplicitLod %arg4, %arg5  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32 -> vector<4xf32>
    %14 = spirv.ImageSampleProjImplicitLod %arg6, %arg7 ["Sample"], %arg8 : !spirv.sampled_image<!spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f64, vector<4xf32> -> vector<4xf32>
    %15 = spirv.ImageSampleDrefImplicitLod %arg4, %arg1, %arg5  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, i32, f32 -> f32
    %16 = spirv.ImageSampleDrefImplicitLod %arg4, %arg1, %arg5 ["ConstOffset"], %arg2 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, i32, f32, i32 -> f32
    %17 = spirv.ImageSampleDrefExplicitLod %arg4, %arg1, %arg5 ["Lod"], %arg9 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, i32, f32, f32 -> f32
    %18 = spirv.ImageSampleProjDrefExplicitLod %arg4, %arg5, %arg9 ["Lod"], %arg10 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32, f32 -> f32
    %19 = spirv.ImageGather %arg4, %arg5, %arg1  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, i32 -> vector<4xi32>
    %20 = spirv.ImageGather %arg4, %arg5, %arg1 ["ConstOffset"], %arg2 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, i32, i32 -> vector<4xi32>
    return
  }
}

// -----
// LLVM 22: lacks these ops.
module {
  func.func @f(%arg0: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %arg1: i32, %arg2: i32, %arg3: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, %arg4: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %arg5: f32, %arg6: vector<4xf32>, %arg7: si32, %arg8: si32, %arg9: f32, %arg10: f32, %arg11: !spirv.sampler) {
    %0 = spirv.ImageSparseFetch %arg0, %arg1  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32 -> !spirv.struct<(i32, i32)>
    %1 = spirv.ImageSparseFetch %arg0, %arg1 ["Lod"], %arg2 : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32, i32 -> !spirv.struct<(i32, i32)>
    %2 = spirv.ImageSparseRead %arg0, %arg1  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32 -> !spirv.struct<(i32, i32)>
    %3 = spirv.ImageSparseRead %arg3, %arg1 ["Offset"], %arg2 : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, i32, i32 -> !spirv.struct<(i32, i32)>
    %4 = spirv.ImageSparseGather %arg4, %arg5, %arg1  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, i32 -> !spirv.struct<(i32, i32)>
    %5 = spirv.ImageSparseGather %arg4, %arg6, %arg7 ["ConstOffset"], %arg8 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<4xf32>, si32, si32 -> !spirv.struct<(f32, i32)>
    %6 = spirv.ImageSparseDrefGather %arg4, %arg5, %arg9  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32 -> !spirv.struct<(i32, i32)>
    %7 = spirv.ImageSparseDrefGather %arg4, %arg5, %arg9 ["Offset"], %arg1 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32, i32 -> !spirv.struct<(i32, i32)>
    %8 = spirv.ImageSparseSampleDrefExplicitLod %arg4, %arg5, %arg9 ["Lod"], %arg10 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32, f32 -> !spirv.struct<(i32, i32)>
    %9 = spirv.ImageSparseSampleExplicitLod %arg4, %arg5 ["Lod"], %arg9 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32 -> !spirv.struct<(i32, i32)>
    %10 = spirv.ImageSparseTexelsResident %arg1 : (i32) -> i1
    %11 = spirv.SampledImage %arg0, %arg11 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
    %12 = spirv.ImageQueryFormat %arg0 : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown> -> i32
    %13 = spirv.ImageQueryOrder %arg0 : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown> -> i32
    %14 = spirv.ImageQueryLevels %arg0 : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown> -> i32
    %15 = spirv.ImageQuerySamples %arg0 : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown> -> i32
    %16 = spirv.ImageQuerySizeLod %arg0, %arg1 : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32 -> i32
    %17 = spirv.KHR.Expect %arg1, %arg2 : i32
    %18 = spirv.KHR.ReadClock <CrossDevice> : i32
    spirv.NonSemantic.DebugPrintf "format"
    spirv.NonSemantic.DebugPrintf "format", %arg1 : i32
    return
  }
}

// -----
// LLVM 22: lacks these ops.
module {
  func.func @f(%arg0: !spirv.ptr<i32, Workgroup>, %arg1: !spirv.ptr<i32, Workgroup>, %arg2: i32, %arg3: i32, %arg4: !spirv.event, %arg5: vector<4xi32>, %arg6: i32, %arg7: !spirv.pipe<ReadOnly>, %arg8: !spirv.reserve_id, %arg9: !spirv.pipe_storage, %arg10: !spirv.device_event) {
    %0 = spirv.PtrDiff %arg0, %arg1 : (!spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>) -> i32
    %1 = spirv.GenericPtrMemSemantics %arg0 : (!spirv.ptr<i32, Workgroup>) -> i32
    %2 = spirv.SizeOf %arg0 : (!spirv.ptr<i32, Workgroup>) -> i32
    %3 = spirv.GroupAsyncCopy <Workgroup> %arg0, %arg1, %arg2, %arg3, %arg4 : (!spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>, i32, i32, !spirv.event) -> !spirv.event
    spirv.GroupWaitEvents <Workgroup> %arg2, %arg0 : (i32, !spirv.ptr<i32, Workgroup>) -> ()
    %4 = spirv.GroupNonUniformBallotBitExtract <Workgroup> %arg5, %arg2 : (vector<4xi32>, i32) -> i1
    %5 = spirv.INTEL.SubgroupShuffle %arg2, %arg3 : (i32, i32) -> i32
    %6 = spirv.INTEL.SubgroupShuffleXor %arg2, %arg3 : (i32, i32) -> i32
    %7 = spirv.INTEL.SubgroupShuffleUp %arg2, %arg3, %arg6 : (i32, i32, i32) -> i32
    %8 = spirv.INTEL.SubgroupShuffleDown %arg2, %arg3, %arg6 : (i32, i32, i32) -> i32
    %9 = spirv.ReadPipe %arg7, %arg0, %arg2, %arg3 : (!spirv.pipe<ReadOnly>, !spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %10 = spirv.WritePipe %arg7, %arg0, %arg2, %arg3 : (!spirv.pipe<ReadOnly>, !spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %11 = spirv.ReservedReadPipe %arg7, %arg8, %arg2, %arg0, %arg3, %arg6 : (!spirv.pipe<ReadOnly>, !spirv.reserve_id, i32, !spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %12 = spirv.ReservedWritePipe %arg7, %arg8, %arg2, %arg0, %arg3, %arg6 : (!spirv.pipe<ReadOnly>, !spirv.reserve_id, i32, !spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %13 = spirv.ReserveReadPipePackets %arg7, %arg2, %arg3, %arg6 : (!spirv.pipe<ReadOnly>, i32, i32, i32) -> !spirv.reserve_id
    %14 = spirv.ReserveWritePipePackets %arg7, %arg2, %arg3, %arg6 : (!spirv.pipe<ReadOnly>, i32, i32, i32) -> !spirv.reserve_id
    %15 = spirv.GroupReserveReadPipePackets <Workgroup> %arg7, %arg2, %arg3, %arg6 : (!spirv.pipe<ReadOnly>, i32, i32, i32) -> !spirv.reserve_id
    %16 = spirv.GroupReserveWritePipePackets <Subgroup> %arg7, %arg2, %arg3, %arg6 : (!spirv.pipe<ReadOnly>, i32, i32, i32) -> !spirv.reserve_id
    spirv.CommitReadPipe %arg7, %arg8, %arg2, %arg3 : (!spirv.pipe<ReadOnly>, !spirv.reserve_id, i32, i32) -> ()
    spirv.CommitWritePipe %arg7, %arg8, %arg2, %arg3 : (!spirv.pipe<ReadOnly>, !spirv.reserve_id, i32, i32) -> ()
    spirv.GroupCommitReadPipe <Workgroup> %arg7, %arg8, %arg2, %arg3 : (!spirv.pipe<ReadOnly>, !spirv.reserve_id, i32, i32) -> ()
    spirv.GroupCommitWritePipe <Workgroup> %arg7, %arg8, %arg2, %arg3 : (!spirv.pipe<ReadOnly>, !spirv.reserve_id, i32, i32) -> ()
    %17 = spirv.IsValidReserveId %arg8 : (!spirv.reserve_id) -> i1
    %18 = spirv.GetNumPipePackets %arg7, %arg2, %arg3 : (!spirv.pipe<ReadOnly>, i32, i32) -> i32
    %19 = spirv.GetMaxPipePackets %arg7, %arg2, %arg3 : (!spirv.pipe<ReadOnly>, i32, i32) -> i32
    %20 = spirv.CreatePipeFromPipeStorage %arg9 : (!spirv.pipe_storage) -> !spirv.pipe<ReadOnly>
    %21 = spirv.GetDefaultQueue
    %22 = spirv.CreateUserEvent
    spirv.RetainEvent %arg10 : (!spirv.device_event) -> ()
    spirv.ReleaseEvent %arg10 : (!spirv.device_event) -> ()
    return
  }
}

// -----
// LLVM 22: lacks these ops.
module {
  func.func @f(%arg0: !spirv.device_event, %arg1: i32, %arg2: !spirv.ptr<i32, Workgroup>, %arg3: i32, %arg4: i32, %arg5: !spirv.queue, %arg6: !spirv.ptr<i32, Workgroup>, %arg7: !spirv.ptr<i32, Workgroup>, %arg8: i32, %arg9: i32, %arg10: !spirv.ptr<f32, Workgroup>, %arg11: !spirv.ptr<f32, Workgroup>, %arg12: i32, %arg13: i32, %arg14: !spirv.named_barrier, %arg15: f32) {
    %0 = spirv.IsValidEvent %arg0 : (!spirv.device_event) -> i1
    spirv.SetUserEventStatus %arg0, %arg1 : (!spirv.device_event, i32) -> ()
    spirv.CaptureEventProfilingInfo %arg0, %arg1, %arg2 : (!spirv.device_event, i32, !spirv.ptr<i32, Workgroup>) -> ()
    %1 = spirv.BuildNDRange %arg1, %arg3, %arg4 : (i32, i32, i32) -> !spirv.struct<(i32, i32)>
    %2 = spirv.EnqueueMarker %arg5, %arg1, %arg2, %arg6 : (!spirv.queue, i32, !spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>) -> i32
    %3 = spirv.EnqueueKernel @invoke %arg5, %arg1, %arg3, %arg4, %arg2, %arg6, %arg7, %arg8, %arg9 : (!spirv.queue, i32, i32, i32, !spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %4 = spirv.EnqueueKernel @invoke %arg5, %arg1, %arg3, %arg4, %arg10, %arg2, %arg11, %arg8, %arg9, %arg12, %arg13 : (!spirv.queue, i32, i32, i32, !spirv.ptr<f32, Workgroup>, !spirv.ptr<i32, Workgroup>, !spirv.ptr<f32, Workgroup>, i32, i32, i32, i32) -> i32
    %5 = spirv.GetKernelWorkGroupSize @invoke %arg2, %arg1, %arg3 : (!spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %6 = spirv.GetKernelPreferredWorkGroupSizeMultiple @invoke %arg2, %arg1, %arg3 : (!spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %7 = spirv.GetKernelMaxNumSubgroups @invoke %arg2, %arg1, %arg3 : (!spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %8 = spirv.GetKernelNDrangeSubGroupCount @invoke %arg1, %arg2, %arg3, %arg4 : (i32, !spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %9 = spirv.GetKernelNDrangeMaxSubGroupSize @invoke %arg1, %arg2, %arg3, %arg4 : (i32, !spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %10 = spirv.GetKernelLocalSizeForSubgroupCount @invoke %arg1, %arg2, %arg3, %arg4 : (i32, !spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %11 = spirv.NamedBarrierInitialize %arg1 : (i32) -> !spirv.named_barrier
    spirv.MemoryNamedBarrier %arg14, <CrossDevice>, <None>
    %12 = spirv.CL.acospi %arg15 : f32
    %13 = spirv.CL.asinpi %arg15 : f32
    %14 = spirv.CL.atanpi %arg15 : f32
    %15 = spirv.CL.cospi %arg15 : f32
    %16 = spirv.CL.sinpi %arg15 : f32
    %17 = spirv.CL.tanpi %arg15 : f32
    %18 = spirv.CL.degrees %arg15 : f32
    %19 = spirv.CL.radians %arg15 : f32
    %20 = spirv.CL.exp2 %arg15 : f32
    %21 = spirv.CL.exp10 %arg15 : f32
    %22 = spirv.CL.expm1 %arg15 : f32
    %23 = spirv.CL.log2 %arg15 : f32
    %24 = spirv.CL.log10 %arg15 : f32
    %25 = spirv.CL.log1p %arg15 : f32
    %26 = spirv.CL.logb %arg15 : f32
    return
  }
}

// -----
// LLVM 22: lacks these ops.
module {
  func.func @f(%arg0: f32) {
    %0 = spirv.CL.trunc %arg0 : f32
    %1 = spirv.CL.sign %arg0 : f32
    %2 = spirv.CL.cbrt %arg0 : f32
    %3 = spirv.CL.erfc %arg0 : f32
    %4 = spirv.CL.lgamma %arg0 : f32
    %5 = spirv.CL.tgamma %arg0 : f32
    %6 = spirv.CL.normalize %arg0 : f32
    %7 = spirv.CL.fast_normalize %arg0 : f32
    %8 = spirv.CL.half_cos %arg0 : f32
    %9 = spirv.CL.half_sin %arg0 : f32
    %10 = spirv.CL.half_tan %arg0 : f32
    %11 = spirv.CL.half_recip %arg0 : f32
    %12 = spirv.CL.half_rsqrt %arg0 : f32
    %13 = spirv.CL.half_sqrt %arg0 : f32
    %14 = spirv.CL.half_exp %arg0 : f32
    %15 = spirv.CL.half_exp2 %arg0 : f32
    %16 = spirv.CL.half_exp10 %arg0 : f32
    %17 = spirv.CL.half_log %arg0 : f32
    %18 = spirv.CL.half_log2 %arg0 : f32
    %19 = spirv.CL.half_log10 %arg0 : f32
    %20 = spirv.CL.native_cos %arg0 : f32
    %21 = spirv.CL.native_sin %arg0 : f32
    %22 = spirv.CL.native_tan %arg0 : f32
    %23 = spirv.CL.native_recip %arg0 : f32
    %24 = spirv.CL.native_rsqrt %arg0 : f32
    %25 = spirv.CL.native_sqrt %arg0 : f32
    %26 = spirv.CL.native_exp %arg0 : f32
    %27 = spirv.CL.native_exp2 %arg0 : f32
    %28 = spirv.CL.native_exp10 %arg0 : f32
    %29 = spirv.CL.native_log %arg0 : f32
    return
  }
}

// -----
// LLVM 22: lacks these ops.
module {
  func.func @f(%arg0: f32, %arg1: f32, %arg2: f32, %arg3: i32) {
    %0 = spirv.CL.native_log2 %arg0 : f32
    %1 = spirv.CL.native_log10 %arg0 : f32
    %2 = spirv.CL.atan2pi %arg0, %arg1 : f32
    %3 = spirv.CL.copysign %arg0, %arg1 : f32
    %4 = spirv.CL.fdim %arg0, %arg1 : f32
    %5 = spirv.CL.fmod %arg0, %arg1 : f32
    %6 = spirv.CL.remainder %arg0, %arg1 : f32
    %7 = spirv.CL.hypot %arg0, %arg1 : f32
    %8 = spirv.CL.nextafter %arg0, %arg1 : f32
    %9 = spirv.CL.step %arg0, %arg1 : f32
    %10 = spirv.CL.fmax_common %arg0, %arg1 : f32
    %11 = spirv.CL.fmin_common %arg0, %arg1 : f32
    %12 = spirv.CL.maxmag %arg0, %arg1 : f32
    %13 = spirv.CL.minmag %arg0, %arg1 : f32
    %14 = spirv.CL.cross %arg0, %arg1 : f32
    %15 = spirv.CL.powr %arg0, %arg1 : f32
    %16 = spirv.CL.half_powr %arg0, %arg1 : f32
    %17 = spirv.CL.native_powr %arg0, %arg1 : f32
    %18 = spirv.CL.half_divide %arg0, %arg1 : f32
    %19 = spirv.CL.native_divide %arg0, %arg1 : f32
    %20 = spirv.CL.mad %arg0, %arg1, %arg2 : f32
    %21 = spirv.CL.fclamp %arg0, %arg1, %arg2 : f32
    %22 = spirv.CL.smoothstep %arg0, %arg1, %arg2 : f32
    %23 = spirv.CL.length %arg0 : (f32) -> f32
    %24 = spirv.CL.fast_length %arg0 : (f32) -> f32
    %25 = spirv.CL.distance %arg0, %arg1 : (f32, f32) -> f32
    %26 = spirv.CL.fast_distance %arg0, %arg1 : (f32, f32) -> f32
    %27 = spirv.CL.ldexp %arg0, %arg3 : (f32, i32) -> f32
    %28 = spirv.CL.pown %arg0, %arg3 : (f32, i32) -> f32
    %29 = spirv.CL.rootn %arg0, %arg3 : (f32, i32) -> f32
    return
  }
}

// -----
// LLVM 22: lacks these ops.
module {
  func.func @f(%arg0: f32, %arg1: i32, %arg2: !spirv.ptr<i32, Workgroup>, %arg3: f32, %arg4: i32, %arg5: i32) {
    %0 = spirv.CL.ilogb %arg0 : (f32) -> i32
    %1 = spirv.CL.nan %arg1 : (i32) -> f32
    %2 = spirv.CL.fract %arg0, %arg2 : (f32, !spirv.ptr<i32, Workgroup>) -> f32
    %3 = spirv.CL.frexp %arg0, %arg2 : (f32, !spirv.ptr<i32, Workgroup>) -> f32
    %4 = spirv.CL.modf %arg0, %arg2 : (f32, !spirv.ptr<i32, Workgroup>) -> f32
    %5 = spirv.CL.sincos %arg0, %arg2 : (f32, !spirv.ptr<i32, Workgroup>) -> f32
    %6 = spirv.CL.lgamma_r %arg0, %arg2 : (f32, !spirv.ptr<i32, Workgroup>) -> f32
    %7 = spirv.CL.remquo %arg0, %arg3, %arg2 : (f32, f32, !spirv.ptr<i32, Workgroup>) -> f32
    %8 = spirv.CL.u_abs %arg1 : i32
    %9 = spirv.CL.clz %arg1 : i32
    %10 = spirv.CL.ctz %arg1 : i32
    %11 = spirv.CL.popcount %arg1 : i32
    %12 = spirv.CL.s_abs_diff %arg1, %arg4 : i32
    %13 = spirv.CL.u_abs_diff %arg1, %arg4 : i32
    %14 = spirv.CL.rotate %arg1, %arg4 : i32
    %15 = spirv.CL.s_add_sat %arg1, %arg4 : i32
    %16 = spirv.CL.u_add_sat %arg1, %arg4 : i32
    %17 = spirv.CL.s_sub_sat %arg1, %arg4 : i32
    %18 = spirv.CL.u_sub_sat %arg1, %arg4 : i32
    %19 = spirv.CL.s_hadd %arg1, %arg4 : i32
    %20 = spirv.CL.u_hadd %arg1, %arg4 : i32
    %21 = spirv.CL.s_rhadd %arg1, %arg4 : i32
    %22 = spirv.CL.u_rhadd %arg1, %arg4 : i32
    %23 = spirv.CL.s_mul_hi %arg1, %arg4 : i32
    %24 = spirv.CL.u_mul_hi %arg1, %arg4 : i32
    %25 = spirv.CL.s_mul24 %arg1, %arg4 : i32
    %26 = spirv.CL.u_mul24 %arg1, %arg4 : i32
    %27 = spirv.CL.s_clamp %arg1, %arg4, %arg5 : i32
    %28 = spirv.CL.u_clamp %arg1, %arg4, %arg5 : i32
    %29 = spirv.CL.s_mad_hi %arg1, %arg4, %arg5 : i32
    return
  }
}

// -----
// LLVM 22: lacks these ops.
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: !spirv.ptr<i32, Workgroup>, %arg4: f32, %arg5: f32) {
    %0 = spirv.CL.u_mad_hi %arg0, %arg1, %arg2 : i32
    %1 = spirv.CL.s_mad_sat %arg0, %arg1, %arg2 : i32
    %2 = spirv.CL.u_mad_sat %arg0, %arg1, %arg2 : i32
    %3 = spirv.CL.s_mad24 %arg0, %arg1, %arg2 : i32
    %4 = spirv.CL.u_mad24 %arg0, %arg1, %arg2 : i32
    %5 = spirv.CL.s_upsample %arg0, %arg1 : (i32, i32) -> i32
    %6 = spirv.CL.u_upsample %arg0, %arg1 : (i32, i32) -> i32
    %7 = spirv.CL.bitselect %arg0, %arg1, %arg2 : i32
    %8 = spirv.CL.select %arg0, %arg1, %arg2 : (i32, i32, i32) -> i32
    %9 = spirv.CL.shuffle %arg0, %arg1 : (i32, i32) -> i32
    %10 = spirv.CL.shuffle2 %arg0, %arg1, %arg2 : (i32, i32, i32) -> i32
    %11 = spirv.CL.vload_half %arg0, %arg3 : (i32, !spirv.ptr<i32, Workgroup>) -> f32
    %12 = spirv.CL.vloadn %arg0, %arg3 {n = 1 : i32} : (i32, !spirv.ptr<i32, Workgroup>) -> i32
    %13 = spirv.CL.vload_halfn %arg0, %arg3 {n = 1 : i32} : (i32, !spirv.ptr<i32, Workgroup>) -> i32
    %14 = spirv.CL.vloada_halfn %arg0, %arg3 {n = 1 : i32} : (i32, !spirv.ptr<i32, Workgroup>) -> i32
    spirv.CL.vstoren %arg0, %arg1, %arg3 : (i32, i32, !spirv.ptr<i32, Workgroup>) -> ()
    spirv.CL.vstore_half %arg0, %arg1, %arg3 : (i32, i32, !spirv.ptr<i32, Workgroup>) -> ()
    spirv.CL.vstore_halfn %arg0, %arg1, %arg3 : (i32, i32, !spirv.ptr<i32, Workgroup>) -> ()
    spirv.CL.vstorea_halfn %arg0, %arg1, %arg3 : (i32, i32, !spirv.ptr<i32, Workgroup>) -> ()
    spirv.CL.vstore_half_r %arg0, %arg1, %arg3 {mode = #spirv.fp_rounding_mode<RTE>} : (i32, i32, !spirv.ptr<i32, Workgroup>) -> ()
    spirv.CL.vstore_halfn_r %arg0, %arg1, %arg3 {mode = #spirv.fp_rounding_mode<RTE>} : (i32, i32, !spirv.ptr<i32, Workgroup>) -> ()
    spirv.CL.vstorea_halfn_r %arg0, %arg1, %arg3 {mode = #spirv.fp_rounding_mode<RTE>} : (i32, i32, !spirv.ptr<i32, Workgroup>) -> ()
    spirv.CL.prefetch %arg3, %arg0 : (!spirv.ptr<i32, Workgroup>, i32) -> ()
    %15 = spirv.GL.Trunc %arg4 : f32
    %16 = spirv.GL.Radians %arg4 : f32
    %17 = spirv.GL.Degrees %arg4 : f32
    %18 = spirv.GL.NMax %arg4, %arg5 : f32
    %19 = spirv.GL.NMin %arg4, %arg5 : f32
    %20 = spirv.GL.Step %arg4, %arg5 : f32
    %21 = spirv.GL.Atan2 %arg4, %arg5 : f32
    return
  }
}

// -----
// LLVM 22: lacks these ops.
module {
  func.func @f(%arg0: f32, %arg1: f32, %arg2: f32, %arg3: !spirv.ptr<i32, Workgroup>, %arg4: !spirv.matrix<2 x vector<2xf32>>, %arg5: vector<2xf32>, %arg6: i32, %arg7: vector<4xf32>, %arg8: vector<2xi32>, %arg9: f64) {
    %0 = spirv.GL.NClamp %arg0, %arg1, %arg2 : f32
    %1 = spirv.GL.SmoothStep %arg0, %arg1, %arg2 : f32
    %2 = spirv.GL.FaceForward %arg0, %arg1, %arg2 : f32
    %3 = spirv.GL.Refract %arg0, %arg1, %arg2 : (f32, f32, f32) -> f32
    %4 = spirv.GL.Modf %arg0, %arg3 : (f32, !spirv.ptr<i32, Workgroup>) -> f32
    %5 = spirv.GL.Frexp %arg0, %arg3 : (f32, !spirv.ptr<i32, Workgroup>) -> f32
    %6 = spirv.GL.MatrixInverse %arg4 : !spirv.matrix<2 x vector<2xf32>>
    %7 = spirv.GL.Determinant %arg4 : !spirv.matrix<2 x vector<2xf32>>
    %8 = spirv.GL.PackSnorm2x16 %arg5 : vector<2xf32> -> i32
    %9 = spirv.GL.PackUnorm2x16 %arg5 : vector<2xf32> -> i32
    %10 = spirv.GL.UnpackSnorm2x16 %arg6 : i32 -> vector<2xf32>
    %11 = spirv.GL.UnpackUnorm2x16 %arg6 : i32 -> vector<2xf32>
    %12 = spirv.GL.PackUnorm4x8 %arg7 : vector<4xf32> -> i32
    %13 = spirv.GL.UnpackUnorm4x8 %arg6 : i32 -> vector<4xf32>
    %14 = spirv.GL.PackDouble2x32 %arg8 : vector<2xi32> -> f64
    %15 = spirv.GL.UnpackDouble2x32 %arg9 : f64 -> vector<2xi32>
    return
  }
}

// -----
// Attributes that hold an enum.
module {
  func.func private @version() attributes {cases = [#spirv.version<v1.0>, #spirv.version<v1.1>, #spirv.version<v1.2>, #spirv.version<v1.3>, #spirv.version<v1.4>, #spirv.version<v1.5>, #spirv.version<v1.6>]}
  func.func private @capability() attributes {cases = [#spirv.capability<StorageTensorArrayDynamicIndexingEXT>, #spirv.capability<StorageTensorArrayNonUniformIndexingEXT>, #spirv.capability<StorageUniform16>, #spirv.capability<ComputeDerivativeGroupQuadsNV>, #spirv.capability<GroupNonUniformPartitionedNV>, #spirv.capability<ComputeDerivativeGroupLinearNV>, #spirv.capability<FPGAMemoryAttributesINTEL>, #spirv.capability<ArbitraryPrecisionIntegersINTEL>, #spirv.capability<ArbitraryPrecisionFloatingPointINTEL>, #spirv.capability<FPGALoopControlsINTEL>, #spirv.capability<FPGAMemoryAccessesINTEL>, #spirv.capability<FPGAClusterAttributesINTEL>, #spirv.capability<LoopFuseINTEL>, #spirv.capability<FPGABufferLocationINTEL>, #spirv.capability<ArbitraryPrecisionFixedPointINTEL>, #spirv.capability<USMStorageClassesINTEL>, #spirv.capability<IOPipesINTEL>, #spirv.capability<FPGARegINTEL>, #spirv.capability<LongConstantCompositeINTEL>, #spirv.capability<OptNoneINTEL>, #spirv.capability<Bfloat16ConversionINTEL>]}
  func.func private @decoration() attributes {cases = [#spirv.decoration<RegisterINTEL>, #spirv.decoration<MemoryINTEL>, #spirv.decoration<NumbanksINTEL>, #spirv.decoration<BankwidthINTEL>, #spirv.decoration<MaxPrivateCopiesINTEL>, #spirv.decoration<SinglepumpINTEL>, #spirv.decoration<DoublepumpINTEL>, #spirv.decoration<MaxReplicatesINTEL>, #spirv.decoration<SimpleDualPortINTEL>, #spirv.decoration<MergeINTEL>, #spirv.decoration<BankBitsINTEL>, #spirv.decoration<ForcePow2DepthINTEL>, #spirv.decoration<BurstCoalesceINTEL>, #spirv.decoration<CacheSizeINTEL>, #spirv.decoration<DontStaticallyCoalesceINTEL>, #spirv.decoration<PrefetchINTEL>, #spirv.decoration<StallEnableINTEL>, #spirv.decoration<FuseLoopsInFunctionINTEL>, #spirv.decoration<BufferLocationINTEL>, #spirv.decoration<IOPipeStorageINTEL>]}
  func.func private @execution_mode() attributes {cases = [#spirv.execution_mode<DerivativeGroupQuadsNV>, #spirv.execution_mode<DerivativeGroupLinearNV>]}
  func.func private @execution_model() attributes {cases = [#spirv.execution_model<GLCompute>]}
  func.func private @storage_class() attributes {cases = [#spirv.storage_class<Function>, #spirv.storage_class<Private>]}
  func.func private @addressing_model() attributes {cases = [#spirv.addressing_model<Logical>, #spirv.addressing_model<Physical32>, #spirv.addressing_model<Physical64>, #spirv.addressing_model<PhysicalStorageBuffer64>]}
  func.func private @memory_model() attributes {cases = [#spirv.memory_model<Simple>, #spirv.memory_model<GLSL450>, #spirv.memory_model<OpenCL>, #spirv.memory_model<Vulkan>]}
  func.func private @scope() attributes {cases = [#spirv.scope<CrossDevice>, #spirv.scope<Device>, #spirv.scope<Workgroup>, #spirv.scope<Subgroup>, #spirv.scope<Invocation>, #spirv.scope<QueueFamily>, #spirv.scope<ShaderCallKHR>]}
  func.func private @group_operation() attributes {cases = [#spirv.group_operation<Reduce>, #spirv.group_operation<InclusiveScan>, #spirv.group_operation<ExclusiveScan>, #spirv.group_operation<ClusteredReduce>, #spirv.group_operation<PartitionedReduceNV>, #spirv.group_operation<PartitionedInclusiveScanNV>, #spirv.group_operation<PartitionedExclusiveScanNV>]}
  func.func private @linkage_type() attributes {cases = [#spirv.linkage_type<Export>, #spirv.linkage_type<Import>, #spirv.linkage_type<LinkOnceODR>]}
  func.func private @fp_rounding_mode() attributes {cases = [#spirv.fp_rounding_mode<RTE>, #spirv.fp_rounding_mode<RTZ>, #spirv.fp_rounding_mode<RTP>, #spirv.fp_rounding_mode<RTN>]}
  func.func private @f_p_encoding() attributes {cases = [#spirv.f_p_encoding<BFloat16KHR>]}
  func.func private @packed_vector_format() attributes {cases = [#spirv.packed_vector_format<PackedVectorFormat4x8Bit>]}
  func.func private @dim() attributes {cases = [#spirv.dim<Dim1D>, #spirv.dim<Dim2D>, #spirv.dim<Dim3D>, #spirv.dim<Cube>, #spirv.dim<Rect>, #spirv.dim<Buffer>, #spirv.dim<SubpassData>]}
  func.func private @image_depth_info() attributes {cases = [#spirv.image_depth_info<NoDepth>, #spirv.image_depth_info<IsDepth>, #spirv.image_depth_info<DepthUnknown>]}
  func.func private @image_arrayed_info() attributes {cases = [#spirv.image_arrayed_info<NonArrayed>, #spirv.image_arrayed_info<Arrayed>]}
  func.func private @image_sampling_info() attributes {cases = [#spirv.image_sampling_info<SingleSampled>, #spirv.image_sampling_info<MultiSampled>]}
  func.func private @image_sampler_use_info() attributes {cases = [#spirv.image_sampler_use_info<SamplerUnknown>, #spirv.image_sampler_use_info<NeedSampler>, #spirv.image_sampler_use_info<NoSampler>]}
  func.func private @matrixLayout() attributes {cases = [#spirv.matrixLayout<ColumnMajor>, #spirv.matrixLayout<RowMajor>, #spirv.matrixLayout<PackedA>, #spirv.matrixLayout<PackedB>]}
  func.func private @coop_matrix_use_khr() attributes {cases = [#spirv.coop_matrix_use_khr<MatrixA>, #spirv.coop_matrix_use_khr<MatrixB>, #spirv.coop_matrix_use_khr<MatrixAcc>]}
  func.func private @coop_matrix_layout_khr() attributes {cases = [#spirv.coop_matrix_layout_khr<RowMajor>, #spirv.coop_matrix_layout_khr<ColumnMajor>]}
  func.func private @cooperative_matrix_operands_khr() attributes {cases = [#spirv.cooperative_matrix_operands_khr<None>, #spirv.cooperative_matrix_operands_khr<ASigned>, #spirv.cooperative_matrix_operands_khr<BSigned>, #spirv.cooperative_matrix_operands_khr<CSigned>, #spirv.cooperative_matrix_operands_khr<ResultSigned>, #spirv.cooperative_matrix_operands_khr<AccSat>]}
  func.func private @load_cache_control() attributes {cases = [#spirv.load_cache_control<Uncached>, #spirv.load_cache_control<Cached>, #spirv.load_cache_control<Streaming>, #spirv.load_cache_control<InvalidateAfterR>, #spirv.load_cache_control<ConstCached>]}
  func.func private @store_cache_control() attributes {cases = [#spirv.store_cache_control<Uncached>, #spirv.store_cache_control<WriteThrough>, #spirv.store_cache_control<WriteBack>, #spirv.store_cache_control<Streaming>]}
  func.func private @client_api() attributes {cases = [#spirv.client_api<Metal>, #spirv.client_api<OpenCL>, #spirv.client_api<Vulkan>, #spirv.client_api<WebGPU>, #spirv.client_api<Unknown>]}
  func.func private @device_type() attributes {cases = [#spirv.device_type<CPU>, #spirv.device_type<DiscreteGPU>, #spirv.device_type<IntegratedGPU>, #spirv.device_type<Other>, #spirv.device_type<Unknown>]}
  func.func private @vendor() attributes {cases = [#spirv.vendor<AMD>, #spirv.vendor<Apple>, #spirv.vendor<ARM>, #spirv.vendor<Broadcom>, #spirv.vendor<Imagination>, #spirv.vendor<Intel>, #spirv.vendor<NVIDIA>, #spirv.vendor<Qualcomm>, #spirv.vendor<SwiftShader>, #spirv.vendor<Unknown>]}
  func.func private @function_control() attributes {cases = [#spirv.function_control<None>, #spirv.function_control<Inline>, #spirv.function_control<DontInline>, #spirv.function_control<Pure>, #spirv.function_control<Const>, #spirv.function_control<OptNoneINTEL>]}
  func.func private @selection_control() attributes {cases = [#spirv.selection_control<None>, #spirv.selection_control<Flatten>, #spirv.selection_control<DontFlatten>]}
  func.func private @loop_control() attributes {cases = [#spirv.loop_control<None>, #spirv.loop_control<Unroll>, #spirv.loop_control<DontUnroll>, #spirv.loop_control<DependencyInfinite>, #spirv.loop_control<DependencyLength>, #spirv.loop_control<MinIterations>, #spirv.loop_control<MaxIterations>, #spirv.loop_control<IterationMultiple>, #spirv.loop_control<PeelCount>, #spirv.loop_control<PartialCount>, #spirv.loop_control<InitiationIntervalINTEL>, #spirv.loop_control<LoopCoalesceINTEL>, #spirv.loop_control<MaxConcurrencyINTEL>, #spirv.loop_control<MaxInterleavingINTEL>, #spirv.loop_control<DependencyArrayINTEL>, #spirv.loop_control<SpeculatedIterationsINTEL>, #spirv.loop_control<PipelineEnableINTEL>, #spirv.loop_control<NoFusionINTEL>]}
  func.func private @memory_access() attributes {cases = [#spirv.memory_access<None>, #spirv.memory_access<Volatile>, #spirv.memory_access<Aligned>, #spirv.memory_access<Nontemporal>, #spirv.memory_access<MakePointerAvailable>, #spirv.memory_access<MakePointerVisible>, #spirv.memory_access<NonPrivatePointer>, #spirv.memory_access<AliasScopeINTELMask>, #spirv.memory_access<NoAliasINTELMask>]}
  func.func private @memory_semantics() attributes {cases = [#spirv.memory_semantics<None>, #spirv.memory_semantics<Acquire>, #spirv.memory_semantics<Release>, #spirv.memory_semantics<AcquireRelease>, #spirv.memory_semantics<SequentiallyConsistent>, #spirv.memory_semantics<UniformMemory>, #spirv.memory_semantics<SubgroupMemory>, #spirv.memory_semantics<WorkgroupMemory>, #spirv.memory_semantics<CrossWorkgroupMemory>, #spirv.memory_semantics<AtomicCounterMemory>, #spirv.memory_semantics<ImageMemory>, #spirv.memory_semantics<OutputMemory>, #spirv.memory_semantics<MakeAvailable>, #spirv.memory_semantics<MakeVisible>, #spirv.memory_semantics<Volatile>]}
  func.func private @image_operands() attributes {cases = [#spirv.image_operands<None>, #spirv.image_operands<Bias>, #spirv.image_operands<Lod>, #spirv.image_operands<Grad>, #spirv.image_operands<ConstOffset>, #spirv.image_operands<Offset>, #spirv.image_operands<ConstOffsets>, #spirv.image_operands<Sample>, #spirv.image_operands<MinLod>, #spirv.image_operands<MakeTexelAvailable>, #spirv.image_operands<MakeTexelVisible>, #spirv.image_operands<NonPrivateTexel>, #spirv.image_operands<VolatileTexel>, #spirv.image_operands<SignExtend>, #spirv.image_operands<Offsets>, #spirv.image_operands<ZeroExtend>, #spirv.image_operands<Nontemporal>]}
  func.func private @fastmath_mode() attributes {cases = [#spirv.fastmath_mode<None>, #spirv.fastmath_mode<NotNaN>, #spirv.fastmath_mode<NotInf>, #spirv.fastmath_mode<NSZ>, #spirv.fastmath_mode<AllowRecip>, #spirv.fastmath_mode<Fast>, #spirv.fastmath_mode<AllowContractFastINTEL>, #spirv.fastmath_mode<AllowReassocINTEL>]}
}

