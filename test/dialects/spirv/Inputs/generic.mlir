"builtin.module"() ({
  "spirv.module"() <{addressing_model = #spirv.addressing_model<Logical>, memory_model = #spirv.memory_model<GLSL450>, sym_name = "whole", vce_triple = #spirv.vce<v1.5, [Shader, Int8], [SPV_KHR_8bit_storage]>}> ({
    "spirv.SpecConstant"() <{default_value = 8 : i32, sym_name = "size"}> {spec_id = 4 : i64} : () -> ()
    "spirv.SpecConstantComposite"() <{constituents = [@size, @size], sym_name = "sizes", type = vector<2xi32>}> : () -> ()
    "spirv.EXT.SpecConstantCompositeReplicate"() <{constituent = @size, sym_name = "same", type = vector<3xi32>}> : () -> ()
    "spirv.GlobalVariable"() <{initializer = @size, sym_name = "given", type = !spirv.ptr<i32, Private>}> : () -> ()
    "spirv.GlobalVariable"() <{binding = 3 : i32, descriptor_set = 0 : i32, sym_name = "bound", type = !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>}> : () -> ()
    "spirv.GlobalVariable"() <{built_in = "GlobalInvocationId", sym_name = "id", type = !spirv.ptr<vector<3xi32>, Input>}> : () -> ()
    "spirv.func"() <{function_control = #spirv.function_control<Inline>, function_type = (i32) -> i32, sym_name = "same_value"}> ({
    ^bb0(%arg0: i32):
      "spirv.ReturnValue"(%arg0) : (i32) -> ()
    }) : () -> ()
    "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = () -> (), sym_name = "main"}> ({
      %0 = "spirv.mlir.addressof"() <{variable = @given}> : () -> !spirv.ptr<i32, Private>
      %1 = "spirv.mlir.referenceof"() <{spec_const = @size}> : () -> i32
      %2 = "spirv.SpecConstantOperation"() ({
        %4 = "spirv.IMul"(%1, %1) : (i32, i32) -> i32
        "spirv.mlir.yield"(%4) : (i32) -> ()
      }) : () -> i32
      %3 = "spirv.FunctionCall"(%1) <{callee = @same_value}> : (i32) -> i32
      "spirv.Return"() : () -> ()
    }) : () -> ()
    "spirv.EntryPoint"() <{execution_model = #spirv.execution_model<GLCompute>, fn = @main, interface = [@id]}> : () -> ()
    "spirv.ExecutionMode"() <{execution_mode = #spirv.execution_mode<LocalSize>, fn = @main, values = [8 : i32, 4 : i32, 1 : i32]}> : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i1, i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: i32, %arg2: i32):
    %0 = "spirv.mlir.selection"() <{selection_control = #spirv.selection_control<DontFlatten>}> ({
      "spirv.BranchConditional"(%arg0, %arg1)[^bb1, ^bb3] <{branch_weights = [2 : i32, 3 : i32], operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, i32) -> ()
    ^bb1:  // pred: ^bb0
      "spirv.Switch"(%arg1, %arg2)[^bb3, ^bb2] <{case_operand_segments = array<i32: 0>, literals = dense<5> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 1, 0>}> : (i32, i32) -> ()
    ^bb2:  // pred: ^bb1
      "spirv.Unreachable"() : () -> ()
    ^bb3(%2: i32):  // 2 preds: ^bb0, ^bb1
      "spirv.mlir.merge"(%2) : (i32) -> ()
    }) : () -> i32
    "spirv.mlir.loop"() <{loop_control = #spirv.loop_control<Unroll>}> ({
      "spirv.Branch"(%arg1)[^bb1] : (i32) -> ()
    ^bb1(%1: i32):  // 2 preds: ^bb0, ^bb2
      "spirv.BranchConditional"(%arg0)[^bb2, ^bb3] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
    ^bb2:  // pred: ^bb1
      "spirv.Branch"(%arg2)[^bb1] : (i32) -> ()
    ^bb3:  // pred: ^bb1
      "spirv.mlir.merge"() : () -> ()
    }) : () -> ()
    "spirv.Return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// LLVM 22: has a type of its own for a graph, which its generic form cannot spell.
"builtin.module"() ({
  "spirv.ARM.GraphEntryPoint"() <{fn = @graph, interface = [@input, @output]}> : () -> ()
  "spirv.ARM.Graph"() <{entry_point = true, function_type = (!spirv.arm.tensor<4xi8>) -> (!spirv.arm.tensor<4xi8>, !spirv.arm.tensor<4xi8>), sym_name = "graph"}> ({
  ^bb0(%arg0: !spirv.arm.tensor<4xi8>):
    %0 = "spirv.ARM.GraphConstant"() <{graph_constant_id = 2 : i32}> : () -> !spirv.arm.tensor<4xi8>
    "spirv.ARM.GraphOutputs"(%arg0, %0) : (!spirv.arm.tensor<4xi8>, !spirv.arm.tensor<4xi8>) -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (!spirv.coopmatrix<4x4xi8, Subgroup, MatrixA>, !spirv.coopmatrix<4x4xi8, Subgroup, MatrixB>, !spirv.coopmatrix<4x4xi32, Subgroup, MatrixAcc>, f32, i32, !spirv.ptr<!spirv.array<2 x !spirv.array<2 x i32>>, Private>, i32, i32, !spirv.ptr<i32, Private>, !spirv.ptr<i32, Private>, !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !spirv.coopmatrix<4x4xi8, Subgroup, MatrixA>, %arg1: !spirv.coopmatrix<4x4xi8, Subgroup, MatrixB>, %arg2: !spirv.coopmatrix<4x4xi32, Subgroup, MatrixAcc>, %arg3: f32, %arg4: i32, %arg5: !spirv.ptr<!spirv.array<2 x !spirv.array<2 x i32>>, Private>, %arg6: i32, %arg7: i32, %arg8: !spirv.ptr<i32, Private>, %arg9: !spirv.ptr<i32, Private>, %arg10: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %arg11: vector<2xf32>):
    %0 = "spirv.KHR.CooperativeMatrixMulAdd"(%arg0, %arg1, %arg2) : (!spirv.coopmatrix<4x4xi8, Subgroup, MatrixA>, !spirv.coopmatrix<4x4xi8, Subgroup, MatrixB>, !spirv.coopmatrix<4x4xi32, Subgroup, MatrixAcc>) -> !spirv.coopmatrix<4x4xi32, Subgroup, MatrixAcc>
    %1 = "spirv.KHR.CooperativeMatrixMulAdd"(%arg0, %arg1, %arg2) <{matrix_operands = #spirv.cooperative_matrix_operands_khr<ASigned|AccSat>}> : (!spirv.coopmatrix<4x4xi8, Subgroup, MatrixA>, !spirv.coopmatrix<4x4xi8, Subgroup, MatrixB>, !spirv.coopmatrix<4x4xi32, Subgroup, MatrixAcc>) -> !spirv.coopmatrix<4x4xi32, Subgroup, MatrixAcc>
    %2 = "spirv.Constant"() <{value = 1 : i32}> : () -> i32
    %3 = "spirv.GroupNonUniformBroadcast"(%arg3, %2) <{execution_scope = #spirv.scope<Subgroup>}> : (f32, i32) -> f32
    %4 = "spirv.GroupNonUniformIAdd"(%arg4, %2) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<ClusteredReduce>}> : (i32, i32) -> i32
    %5 = "spirv.GroupNonUniformRotateKHR"(%arg3, %arg4, %2) <{execution_scope = #spirv.scope<Subgroup>}> : (f32, i32, i32) -> f32
    %6 = "spirv.AccessChain"(%arg5, %arg4, %arg6) : (!spirv.ptr<!spirv.array<2 x !spirv.array<2 x i32>>, Private>, i32, i32) -> !spirv.ptr<i32, Private>
    %7 = "spirv.InBoundsPtrAccessChain"(%arg5, %arg4, %arg6, %arg7) : (!spirv.ptr<!spirv.array<2 x !spirv.array<2 x i32>>, Private>, i32, i32, i32) -> !spirv.ptr<i32, Private>
    %8 = "spirv.Load"(%arg8) <{alignment = 4 : i32, memory_access = #spirv.memory_access<Aligned>}> : (!spirv.ptr<i32, Private>) -> i32
    "spirv.Store"(%arg8, %arg4) <{memory_access = #spirv.memory_access<Volatile>}> : (!spirv.ptr<i32, Private>, i32) -> ()
    "spirv.CopyMemory"(%arg8, %arg9) <{alignment = 4 : i32, memory_access = #spirv.memory_access<Aligned>, source_alignment = 8 : i32, source_memory_access = #spirv.memory_access<Aligned>}> : (!spirv.ptr<i32, Private>, !spirv.ptr<i32, Private>) -> ()
    %9 = "spirv.KHR.CooperativeMatrixLoad"(%arg8, %arg4) <{alignment = 16 : i32, matrix_layout = #spirv.coop_matrix_layout_khr<RowMajor>, memory_operand = #spirv.memory_access<Aligned>}> : (!spirv.ptr<i32, Private>, i32) -> !spirv.coopmatrix<4x4xi32, Subgroup, MatrixAcc>
    "spirv.KHR.CooperativeMatrixStore"(%arg8, %arg2, %arg4) <{alignment = 16 : i32, matrix_layout = #spirv.coop_matrix_layout_khr<ColumnMajor>, memory_operand = #spirv.memory_access<Aligned>}> : (!spirv.ptr<i32, Private>, !spirv.coopmatrix<4x4xi32, Subgroup, MatrixAcc>, i32) -> ()
    %10 = "spirv.Variable"(%2) <{storage_class = #spirv.storage_class<Function>}> : (i32) -> !spirv.ptr<i32, Function>
    %11 = "spirv.ImageSampleExplicitLod"(%arg10, %arg11, %arg3) <{image_operands = #spirv.image_operands<Lod>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// LLVM 22: prints this form, but reads only one with a storage class.
"builtin.module"() ({
  "func.func"() <{function_type = (!spirv.ptr<i32, Private>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !spirv.ptr<i32, Private>, %arg1: i32):
    "spirv.INTEL.SubgroupBlockWrite"(%arg0, %arg1) : (!spirv.ptr<i32, Private>, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// LLVM 22: lacks these ops and this type, and cannot rename an entry point.
"builtin.module"() ({
  "spirv.module"() <{addressing_model = #spirv.addressing_model<Logical>, memory_model = #spirv.memory_model<GLSL450>}> ({
    "spirv.GlobalConstant"() <{sym_name = "seven", type = i32, value = 7 : i32}> : () -> ()
    "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = () -> (), sym_name = "main"}> ({
      "spirv.Return"() : () -> ()
    }) : () -> ()
    "spirv.EntryPoint"() <{execution_model = #spirv.execution_model<GLCompute>, fn = @main, interface = [], name = "start"}> : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (!spirv.sampled_buffer<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>) -> (), sym_name = "buffer", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = (f32, !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, !spirv.ptr<!spirv.image<i32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32i>, UniformConstant>, i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %arg2: vector<2xf32>, %arg3: !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, %arg4: !spirv.ptr<!spirv.image<i32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32i>, UniformConstant>, %arg5: i32, %arg6: i32):
    %0 = "spirv.GL.ModfStruct"(%arg0) : (f32) -> !spirv.struct<(f32, f32)>
    %1 = "spirv.ImageSampleProjExplicitLod"(%arg1, %arg2, %arg0) <{image_operands = #spirv.image_operands<Lod>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32) -> vector<4xf32>
    %2 = "spirv.ArrayLength"(%arg3) <{member = 0 : i32}> : (!spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>) -> i32
    %3 = "spirv.ImageTexelPointer"(%arg4, %arg5, %arg6) : (!spirv.ptr<!spirv.image<i32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32i>, UniformConstant>, i32, i32) -> !spirv.ptr<i32, Image>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "spirv.Kill"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i32):
    "spirv.EXT.EmitMeshTasks"(%arg0, %arg1, %arg2) : (i32, i32, i32) -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i32, !spirv.ptr<i32, TaskPayloadWorkgroupEXT>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: !spirv.ptr<i32, TaskPayloadWorkgroupEXT>):
    "spirv.EXT.EmitMeshTasks"(%arg0, %arg1, %arg2, %arg3) : (i32, i32, i32, !spirv.ptr<i32, TaskPayloadWorkgroupEXT>) -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32, i32, i32, vector<4xf32>, vector<4xf32>, vector<2xi32>, vector<2xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32, %arg2: i32, %arg3: i32, %arg4: vector<4xf32>, %arg5: vector<4xf32>, %arg6: vector<2xi32>, %arg7: vector<2xi32>):
    %0 = "spirv.Constant"() <{value = 1 : i32}> : () -> i32
    %1 = "spirv.EXT.ConstantCompositeReplicate"() <{value = 1 : i32}> : () -> vector<4xi32>
    %2 = "spirv.Undef"() : () -> i32
    %3 = "spirv.FAdd"(%arg0, %arg1) : (f32, f32) -> f32
    %4 = "spirv.FMul"(%arg0, %arg1) : (f32, f32) -> f32
    %5 = "spirv.FSub"(%arg0, %arg1) : (f32, f32) -> f32
    %6 = "spirv.FDiv"(%arg0, %arg1) : (f32, f32) -> f32
    %7 = "spirv.FMod"(%arg0, %arg1) : (f32, f32) -> f32
    %8 = "spirv.FRem"(%arg0, %arg1) : (f32, f32) -> f32
    %9 = "spirv.FNegate"(%arg0) : (f32) -> f32
    %10 = "spirv.IAdd"(%arg2, %arg3) : (i32, i32) -> i32
    %11 = "spirv.IMul"(%arg2, %arg3) : (i32, i32) -> i32
    %12 = "spirv.ISub"(%arg2, %arg3) : (i32, i32) -> i32
    %13 = "spirv.SDiv"(%arg2, %arg3) : (i32, i32) -> i32
    %14 = "spirv.SMod"(%arg2, %arg3) : (i32, i32) -> i32
    %15 = "spirv.SRem"(%arg2, %arg3) : (i32, i32) -> i32
    %16 = "spirv.UDiv"(%arg2, %arg3) : (i32, i32) -> i32
    %17 = "spirv.UMod"(%arg2, %arg3) : (i32, i32) -> i32
    %18 = "spirv.SNegate"(%arg2) : (i32) -> i32
    %19 = "spirv.IAddCarry"(%arg2, %arg3) : (i32, i32) -> !spirv.struct<(i32, i32)>
    %20 = "spirv.SMulExtended"(%arg2, %arg3) : (i32, i32) -> !spirv.struct<(i32, i32)>
    %21 = "spirv.UMulExtended"(%arg2, %arg3) : (i32, i32) -> !spirv.struct<(i32, i32)>
    %22 = "spirv.ISubBorrow"(%arg2, %arg3) : (i32, i32) -> !spirv.struct<(i32, i32)>
    %23 = "spirv.Dot"(%arg4, %arg5) : (vector<4xf32>, vector<4xf32>) -> f32
    %24 = "spirv.VectorTimesScalar"(%arg4, %arg0) : (vector<4xf32>, f32) -> vector<4xf32>
    %25 = "spirv.SDot"(%arg2, %arg3) <{format = #spirv.packed_vector_format<PackedVectorFormat4x8Bit>}> : (i32, i32) -> i32
    %26 = "spirv.UDot"(%arg6, %arg7) : (vector<2xi32>, vector<2xi32>) -> i64
    %27 = "spirv.UDot"(%arg2, %arg3) <{format = #spirv.packed_vector_format<PackedVectorFormat4x8Bit>}> : (i32, i32) -> i32
    %28 = "spirv.SUDot"(%arg6, %arg7) : (vector<2xi32>, vector<2xi32>) -> i64
    %29 = "spirv.SUDot"(%arg2, %arg3) <{format = #spirv.packed_vector_format<PackedVectorFormat4x8Bit>}> : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (vector<2xi32>, vector<2xi32>, i64, i32, i32, i32, i32, f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<2xi32>, %arg1: vector<2xi32>, %arg2: i64, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: f32, %arg8: f32):
    %0 = "spirv.SDotAccSat"(%arg0, %arg1, %arg2) : (vector<2xi32>, vector<2xi32>, i64) -> i64
    %1 = "spirv.SDotAccSat"(%arg3, %arg4, %arg5) <{format = #spirv.packed_vector_format<PackedVectorFormat4x8Bit>}> : (i32, i32, i32) -> i32
    %2 = "spirv.UDotAccSat"(%arg3, %arg4, %arg5) <{format = #spirv.packed_vector_format<PackedVectorFormat4x8Bit>}> : (i32, i32, i32) -> i32
    %3 = "spirv.SUDotAccSat"(%arg3, %arg4, %arg5) <{format = #spirv.packed_vector_format<PackedVectorFormat4x8Bit>}> : (i32, i32, i32) -> i32
    %4 = "spirv.BitwiseAnd"(%arg3, %arg4) : (i32, i32) -> i32
    %5 = "spirv.BitwiseOr"(%arg3, %arg4) : (i32, i32) -> i32
    %6 = "spirv.BitwiseXor"(%arg3, %arg4) : (i32, i32) -> i32
    %7 = "spirv.Not"(%arg3) : (i32) -> i32
    %8 = "spirv.BitReverse"(%arg3) : (i32) -> i32
    %9 = "spirv.BitCount"(%arg3) : (i32) -> i32
    %10 = "spirv.ShiftLeftLogical"(%arg3, %arg4) : (i32, i32) -> i32
    %11 = "spirv.ShiftRightArithmetic"(%arg3, %arg4) : (i32, i32) -> i32
    %12 = "spirv.ShiftRightLogical"(%arg3, %arg4) : (i32, i32) -> i32
    %13 = "spirv.BitFieldInsert"(%arg3, %arg4, %arg5, %arg6) : (i32, i32, i32, i32) -> i32
    %14 = "spirv.BitFieldSExtract"(%arg3, %arg4, %arg5) : (i32, i32, i32) -> i32
    %15 = "spirv.BitFieldUExtract"(%arg3, %arg4, %arg5) : (i32, i32, i32) -> i32
    %16 = "spirv.FOrdEqual"(%arg7, %arg8) : (f32, f32) -> i1
    %17 = "spirv.FOrdNotEqual"(%arg7, %arg8) : (f32, f32) -> i1
    %18 = "spirv.FUnordEqual"(%arg7, %arg8) : (f32, f32) -> i1
    %19 = "spirv.FUnordNotEqual"(%arg7, %arg8) : (f32, f32) -> i1
    %20 = "spirv.Ordered"(%arg7, %arg8) : (f32, f32) -> i1
    %21 = "spirv.Unordered"(%arg7, %arg8) : (f32, f32) -> i1
    %22 = "spirv.FOrdGreaterThan"(%arg7, %arg8) : (f32, f32) -> i1
    %23 = "spirv.FOrdGreaterThanEqual"(%arg7, %arg8) : (f32, f32) -> i1
    %24 = "spirv.FOrdLessThan"(%arg7, %arg8) : (f32, f32) -> i1
    %25 = "spirv.FOrdLessThanEqual"(%arg7, %arg8) : (f32, f32) -> i1
    %26 = "spirv.FUnordGreaterThan"(%arg7, %arg8) : (f32, f32) -> i1
    %27 = "spirv.FUnordGreaterThanEqual"(%arg7, %arg8) : (f32, f32) -> i1
    %28 = "spirv.FUnordLessThan"(%arg7, %arg8) : (f32, f32) -> i1
    %29 = "spirv.FUnordLessThanEqual"(%arg7, %arg8) : (f32, f32) -> i1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i1, i1, f32, f16, i16) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i1, %arg3: i1, %arg4: f32, %arg5: f16, %arg6: i16):
    %0 = "spirv.IEqual"(%arg0, %arg1) : (i32, i32) -> i1
    %1 = "spirv.INotEqual"(%arg0, %arg1) : (i32, i32) -> i1
    %2 = "spirv.SGreaterThan"(%arg0, %arg1) : (i32, i32) -> i1
    %3 = "spirv.SGreaterThanEqual"(%arg0, %arg1) : (i32, i32) -> i1
    %4 = "spirv.SLessThan"(%arg0, %arg1) : (i32, i32) -> i1
    %5 = "spirv.SLessThanEqual"(%arg0, %arg1) : (i32, i32) -> i1
    %6 = "spirv.UGreaterThan"(%arg0, %arg1) : (i32, i32) -> i1
    %7 = "spirv.UGreaterThanEqual"(%arg0, %arg1) : (i32, i32) -> i1
    %8 = "spirv.ULessThan"(%arg0, %arg1) : (i32, i32) -> i1
    %9 = "spirv.ULessThanEqual"(%arg0, %arg1) : (i32, i32) -> i1
    %10 = "spirv.LogicalAnd"(%arg2, %arg3) : (i1, i1) -> i1
    %11 = "spirv.LogicalOr"(%arg2, %arg3) : (i1, i1) -> i1
    %12 = "spirv.LogicalEqual"(%arg2, %arg3) : (i1, i1) -> i1
    %13 = "spirv.LogicalNotEqual"(%arg2, %arg3) : (i1, i1) -> i1
    %14 = "spirv.LogicalNot"(%arg2) : (i1) -> i1
    %15 = "spirv.IsFinite"(%arg4) : (f32) -> i1
    %16 = "spirv.IsInf"(%arg4) : (f32) -> i1
    %17 = "spirv.IsNan"(%arg4) : (f32) -> i1
    %18 = "spirv.Select"(%arg2, %arg0, %arg1) : (i1, i32, i32) -> i32
    %19 = "spirv.ConvertFToS"(%arg4) : (f32) -> i32
    %20 = "spirv.ConvertFToU"(%arg4) : (f32) -> i32
    %21 = "spirv.ConvertSToF"(%arg0) : (i32) -> f32
    %22 = "spirv.ConvertUToF"(%arg0) : (i32) -> f32
    %23 = "spirv.SConvert"(%arg0) : (i32) -> i64
    %24 = "spirv.UConvert"(%arg0) : (i32) -> i64
    %25 = "spirv.FConvert"(%arg5) : (f16) -> f32
    %26 = "spirv.INTEL.ConvertFToBF16"(%arg4) : (f32) -> i16
    %27 = "spirv.INTEL.ConvertBF16ToF"(%arg6) : (i16) -> f32
    %28 = "spirv.INTEL.RoundFToTF32"(%arg4) : (f32) -> f32
    %29 = "spirv.Bitcast"(%arg4) : (f32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (!spirv.ptr<i32, Workgroup>, i32, !spirv.ptr<i32, Generic>, vector<4xi32>, i32, vector<4xf32>, vector<4xf32>, !spirv.matrix<2 x vector<2xf32>>, f32, vector<2xf32>, !spirv.matrix<2 x vector<2xf32>>, !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, !spirv.ptr<i32, Workgroup>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !spirv.ptr<i32, Workgroup>, %arg1: i32, %arg2: !spirv.ptr<i32, Generic>, %arg3: vector<4xi32>, %arg4: i32, %arg5: vector<4xf32>, %arg6: vector<4xf32>, %arg7: !spirv.matrix<2 x vector<2xf32>>, %arg8: f32, %arg9: vector<2xf32>, %arg10: !spirv.matrix<2 x vector<2xf32>>, %arg11: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, %arg12: !spirv.ptr<i32, Workgroup>):
    %0 = "spirv.ConvertPtrToU"(%arg0) : (!spirv.ptr<i32, Workgroup>) -> i32
    %1 = "spirv.ConvertUToPtr"(%arg1) : (i32) -> !spirv.ptr<i32, Workgroup>
    %2 = "spirv.PtrCastToGeneric"(%arg0) : (!spirv.ptr<i32, Workgroup>) -> !spirv.ptr<i32, Generic>
    %3 = "spirv.GenericCastToPtr"(%arg2) : (!spirv.ptr<i32, Generic>) -> !spirv.ptr<i32, Workgroup>
    %4 = "spirv.GenericCastToPtrExplicit"(%arg2) : (!spirv.ptr<i32, Generic>) -> !spirv.ptr<i32, Workgroup>
    %5 = "spirv.CompositeConstruct"(%arg3) : (vector<4xi32>) -> vector<4xi32>
    %6 = "spirv.CompositeExtract"(%arg3) <{indices = [1 : i32]}> : (vector<4xi32>) -> i32
    %7 = "spirv.CompositeInsert"(%arg1, %arg3) <{indices = [1 : i32]}> : (i32, vector<4xi32>) -> vector<4xi32>
    %8 = "spirv.VectorExtractDynamic"(%arg3, %arg1) : (vector<4xi32>, i32) -> i32
    %9 = "spirv.VectorInsertDynamic"(%arg3, %arg1, %arg4) : (vector<4xi32>, i32, i32) -> vector<4xi32>
    %10 = "spirv.VectorShuffle"(%arg5, %arg6) <{components = [1 : i32, 0 : i32]}> : (vector<4xf32>, vector<4xf32>) -> vector<2xf32>
    %11 = "spirv.MatrixTimesScalar"(%arg7, %arg8) : (!spirv.matrix<2 x vector<2xf32>>, f32) -> !spirv.matrix<2 x vector<2xf32>>
    %12 = "spirv.MatrixTimesVector"(%arg7, %arg9) : (!spirv.matrix<2 x vector<2xf32>>, vector<2xf32>) -> vector<2xf32>
    %13 = "spirv.VectorTimesMatrix"(%arg9, %arg7) : (vector<2xf32>, !spirv.matrix<2 x vector<2xf32>>) -> vector<2xf32>
    %14 = "spirv.MatrixTimesMatrix"(%arg7, %arg10) : (!spirv.matrix<2 x vector<2xf32>>, !spirv.matrix<2 x vector<2xf32>>) -> !spirv.matrix<2 x vector<2xf32>>
    %15 = "spirv.Transpose"(%arg7) : (!spirv.matrix<2 x vector<2xf32>>) -> !spirv.matrix<2 x vector<2xf32>>
    %16 = "spirv.KHR.CooperativeMatrixLength"() <{cooperative_matrix_type = !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>}> : () -> i32
    %17 = "spirv.KHR.CooperativeMatrixLoad"(%arg0, %arg1) <{matrix_layout = #spirv.coop_matrix_layout_khr<RowMajor>}> : (!spirv.ptr<i32, Workgroup>, i32) -> !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>
    "spirv.KHR.CooperativeMatrixStore"(%arg0, %arg11, %arg1) <{matrix_layout = #spirv.coop_matrix_layout_khr<RowMajor>}> : (!spirv.ptr<i32, Workgroup>, !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, i32) -> ()
    %18 = "spirv.Variable"() <{storage_class = #spirv.storage_class<Function>}> : () -> !spirv.ptr<i32, Function>
    %19 = "spirv.Load"(%arg0) : (!spirv.ptr<i32, Workgroup>) -> i32
    "spirv.Store"(%arg0, %arg1) : (!spirv.ptr<i32, Workgroup>, i32) -> ()
    "spirv.CopyMemory"(%arg0, %arg12) : (!spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>) -> ()
    %20 = "spirv.PtrAccessChain"(%arg0, %arg1) : (!spirv.ptr<i32, Workgroup>, i32) -> !spirv.ptr<i32, Workgroup>
    %21 = "spirv.InBoundsPtrAccessChain"(%arg0, %arg1) : (!spirv.ptr<i32, Workgroup>, i32) -> !spirv.ptr<i32, Workgroup>
    %22 = "spirv.INTEL.SubgroupBlockRead"(%arg0) : (!spirv.ptr<i32, Workgroup>) -> i32
    %23 = "spirv.AtomicAnd"(%arg0, %arg1) <{memory_scope = #spirv.scope<CrossDevice>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %24 = "spirv.AtomicOr"(%arg0, %arg1) <{memory_scope = #spirv.scope<Device>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %25 = "spirv.AtomicXor"(%arg0, %arg1) <{memory_scope = #spirv.scope<CrossDevice>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %26 = "spirv.AtomicIAdd"(%arg0, %arg1) <{memory_scope = #spirv.scope<CrossDevice>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (!spirv.ptr<i32, Workgroup>, i32, !spirv.ptr<i32, Function>, !spirv.ptr<f32, Workgroup>, f32, i32, f16, i8, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !spirv.ptr<i32, Workgroup>, %arg1: i32, %arg2: !spirv.ptr<i32, Function>, %arg3: !spirv.ptr<f32, Workgroup>, %arg4: f32, %arg5: i32, %arg6: f16, %arg7: i8, %arg8: i1):
    %0 = "spirv.AtomicISub"(%arg0, %arg1) <{memory_scope = #spirv.scope<CrossDevice>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %1 = "spirv.AtomicSMax"(%arg0, %arg1) <{memory_scope = #spirv.scope<CrossDevice>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %2 = "spirv.AtomicSMin"(%arg0, %arg1) <{memory_scope = #spirv.scope<CrossDevice>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %3 = "spirv.AtomicUMax"(%arg2, %arg1) <{memory_scope = #spirv.scope<CrossDevice>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Function>, i32) -> i32
    %4 = "spirv.AtomicUMin"(%arg0, %arg1) <{memory_scope = #spirv.scope<CrossDevice>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %5 = "spirv.EXT.AtomicFAdd"(%arg3, %arg4) <{memory_scope = #spirv.scope<CrossDevice>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<f32, Workgroup>, f32) -> f32
    %6 = "spirv.AtomicExchange"(%arg0, %arg1) <{memory_scope = #spirv.scope<CrossDevice>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %7 = "spirv.AtomicIIncrement"(%arg0) <{memory_scope = #spirv.scope<CrossDevice>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>) -> i32
    %8 = "spirv.AtomicIDecrement"(%arg0) <{memory_scope = #spirv.scope<CrossDevice>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>) -> i32
    %9 = "spirv.AtomicCompareExchange"(%arg2, %arg1, %arg5) <{equal_semantics = #spirv.memory_semantics<Acquire>, memory_scope = #spirv.scope<CrossDevice>, unequal_semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Function>, i32, i32) -> i32
    %10 = "spirv.AtomicCompareExchangeWeak"(%arg0, %arg1, %arg5) <{equal_semantics = #spirv.memory_semantics<None>, memory_scope = #spirv.scope<Device>, unequal_semantics = #spirv.memory_semantics<Acquire>}> : (!spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    "spirv.ControlBarrier"() <{execution_scope = #spirv.scope<CrossDevice>, memory_scope = #spirv.scope<CrossDevice>, memory_semantics = #spirv.memory_semantics<None>}> : () -> ()
    "spirv.INTEL.ControlBarrierArrive"() <{execution_scope = #spirv.scope<CrossDevice>, memory_scope = #spirv.scope<CrossDevice>, memory_semantics = #spirv.memory_semantics<None>}> : () -> ()
    "spirv.INTEL.ControlBarrierWait"() <{execution_scope = #spirv.scope<CrossDevice>, memory_scope = #spirv.scope<CrossDevice>, memory_semantics = #spirv.memory_semantics<None>}> : () -> ()
    "spirv.MemoryBarrier"() <{memory_scope = #spirv.scope<CrossDevice>, memory_semantics = #spirv.memory_semantics<None>}> : () -> ()
    %11 = "spirv.GroupFAdd"(%arg4) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (f32) -> f32
    %12 = "spirv.GroupFMax"(%arg6) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (f16) -> f16
    %13 = "spirv.GroupFMin"(%arg6) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (f16) -> f16
    %14 = "spirv.KHR.GroupFMul"(%arg4) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (f32) -> f32
    %15 = "spirv.GroupIAdd"(%arg1) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %16 = "spirv.GroupSMax"(%arg1) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %17 = "spirv.GroupSMin"(%arg1) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %18 = "spirv.GroupUMax"(%arg1) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %19 = "spirv.GroupUMin"(%arg1) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %20 = "spirv.KHR.GroupIMul"(%arg7) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<PartitionedInclusiveScanNV>}> : (i8) -> i8
    %21 = "spirv.GroupBroadcast"(%arg1, %arg5) <{execution_scope = #spirv.scope<Workgroup>}> : (i32, i32) -> i32
    %22 = "spirv.GroupNonUniformAll"(%arg8) <{execution_scope = #spirv.scope<Subgroup>}> : (i1) -> i1
    %23 = "spirv.GroupNonUniformAny"(%arg8) <{execution_scope = #spirv.scope<Subgroup>}> : (i1) -> i1
    %24 = "spirv.GroupNonUniformBallot"(%arg8) <{execution_scope = #spirv.scope<Workgroup>}> : (i1) -> vector<4xi32>
    %25 = "spirv.KHR.SubgroupBallot"(%arg8) : (i1) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32, vector<4xi32>, f32, i64, i1, i32, !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: vector<4xi32>, %arg2: f32, %arg3: i64, %arg4: i1, %arg5: i32, %arg6: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %arg7: f32):
    %0 = "spirv.GroupNonUniformElect"() <{execution_scope = #spirv.scope<Workgroup>}> : () -> i1
    %1 = "spirv.GroupNonUniformAllEqual"(%arg0) <{execution_scope = #spirv.scope<Subgroup>}> : (i32) -> i1
    %2 = "spirv.GroupNonUniformBallotFindLSB"(%arg1) <{execution_scope = #spirv.scope<Workgroup>}> : (vector<4xi32>) -> i32
    %3 = "spirv.GroupNonUniformBallotFindMSB"(%arg1) <{execution_scope = #spirv.scope<Workgroup>}> : (vector<4xi32>) -> i32
    %4 = "spirv.GroupNonUniformBallotBitCount"(%arg1) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (vector<4xi32>) -> i32
    %5 = "spirv.GroupNonUniformFAdd"(%arg2) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (f32) -> f32
    %6 = "spirv.GroupNonUniformFMul"(%arg2) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (f32) -> f32
    %7 = "spirv.GroupNonUniformFMax"(%arg2) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (f32) -> f32
    %8 = "spirv.GroupNonUniformFMin"(%arg2) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (f32) -> f32
    %9 = "spirv.GroupNonUniformIAdd"(%arg0) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %10 = "spirv.GroupNonUniformIMul"(%arg0) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %11 = "spirv.GroupNonUniformSMax"(%arg3) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i64) -> i32
    %12 = "spirv.GroupNonUniformSMin"(%arg0) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %13 = "spirv.GroupNonUniformUMax"(%arg0) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %14 = "spirv.GroupNonUniformUMin"(%arg0) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %15 = "spirv.GroupNonUniformBitwiseAnd"(%arg0) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %16 = "spirv.GroupNonUniformBitwiseOr"(%arg0) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %17 = "spirv.GroupNonUniformBitwiseXor"(%arg0) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<InclusiveScan>}> : (i32) -> i8
    %18 = "spirv.GroupNonUniformLogicalAnd"(%arg4) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i1) -> i1
    %19 = "spirv.GroupNonUniformLogicalOr"(%arg4) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<InclusiveScan>}> : (i1) -> i1
    %20 = "spirv.GroupNonUniformLogicalXor"(%arg4) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i1) -> i1
    %21 = "spirv.GroupNonUniformShuffle"(%arg0, %arg5) <{execution_scope = #spirv.scope<Workgroup>}> : (i32, i32) -> i32
    %22 = "spirv.GroupNonUniformShuffleUp"(%arg0, %arg5) <{execution_scope = #spirv.scope<Workgroup>}> : (i32, i32) -> i32
    %23 = "spirv.GroupNonUniformShuffleDown"(%arg0, %arg5) <{execution_scope = #spirv.scope<Workgroup>}> : (i32, i32) -> i32
    %24 = "spirv.GroupNonUniformShuffleXor"(%arg0, %arg5) <{execution_scope = #spirv.scope<Workgroup>}> : (i32, i32) -> i32
    %25 = "spirv.GroupNonUniformQuadSwap"(%arg0, %arg5) <{execution_scope = #spirv.scope<Subgroup>}> : (i32, i32) -> i32
    %26 = "spirv.GroupNonUniformRotateKHR"(%arg0, %arg5) <{execution_scope = #spirv.scope<Workgroup>}> : (i32, i32) -> i32
    %27 = "spirv.ImageSampleImplicitLod"(%arg6, %arg2) : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32) -> vector<4xf32>
    %28 = "spirv.ImageSampleImplicitLod"(%arg6, %arg2, %arg7) <{image_operands = #spirv.image_operands<Bias>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32) -> vector<4xf32>
    %29 = "spirv.ImageSampleExplicitLod"(%arg6, %arg0, %arg2) <{image_operands = #spirv.image_operands<Lod>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, i32, f32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32, i32, !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, i32, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %arg1: f32, %arg2: f32, %arg3: i32, %arg4: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %arg5: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, %arg6: i32, %arg7: i1):
    %0 = "spirv.ImageSampleProjDrefImplicitLod"(%arg0, %arg1, %arg2) : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32) -> f32
    %1 = "spirv.ImageSampleProjDrefImplicitLod"(%arg0, %arg3, %arg1) <{image_operands = #spirv.image_operands<None>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, i32, f32) -> f32
    %2 = "spirv.ImageDrefGather"(%arg0, %arg1, %arg2) : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32) -> vector<4xf32>
    %3 = "spirv.ImageFetch"(%arg4, %arg3) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32) -> vector<4xf32>
    %4 = "spirv.ImageRead"(%arg5, %arg3) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, i32) -> f32
    %5 = "spirv.ImageRead"(%arg5, %arg3) <{image_operands = #spirv.image_operands<None>}> : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, i32) -> f32
    "spirv.ImageWrite"(%arg5, %arg3, %arg1) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, i32, f32) -> ()
    %6 = "spirv.Image"(%arg0) : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>) -> !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
    %7 = "spirv.ImageQuerySize"(%arg5) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>) -> vector<2xi32>
    "spirv.EmitVertex"() : () -> ()
    "spirv.EndPrimitive"() : () -> ()
    "spirv.EXT.SetMeshOutputs"(%arg3, %arg6) : (i32, i32) -> ()
    "spirv.KHR.AssumeTrue"(%arg7) : (i1) -> ()
    %8 = "spirv.CL.acos"(%arg1) : (f32) -> f32
    %9 = "spirv.CL.acosh"(%arg1) : (f32) -> f32
    %10 = "spirv.CL.asin"(%arg1) : (f32) -> f32
    %11 = "spirv.CL.asinh"(%arg1) : (f32) -> f32
    %12 = "spirv.CL.atan"(%arg1) : (f32) -> f32
    %13 = "spirv.CL.atanh"(%arg1) : (f32) -> f32
    %14 = "spirv.CL.cos"(%arg1) : (f32) -> f32
    %15 = "spirv.CL.cosh"(%arg1) : (f32) -> f32
    %16 = "spirv.CL.sin"(%arg1) : (f32) -> f32
    %17 = "spirv.CL.sinh"(%arg1) : (f32) -> f32
    %18 = "spirv.CL.tan"(%arg1) : (f32) -> f32
    %19 = "spirv.CL.tanh"(%arg1) : (f32) -> f32
    %20 = "spirv.CL.exp"(%arg1) : (f32) -> f32
    %21 = "spirv.CL.log"(%arg1) : (f32) -> f32
    %22 = "spirv.CL.ceil"(%arg1) : (f32) -> f32
    %23 = "spirv.CL.floor"(%arg1) : (f32) -> f32
    %24 = "spirv.CL.rint"(%arg1) : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32, f32, i32, i32, !spirv.ptr<i32, Workgroup>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32, %arg2: f32, %arg3: i32, %arg4: i32, %arg5: !spirv.ptr<i32, Workgroup>):
    %0 = "spirv.CL.round"(%arg0) : (f32) -> f32
    %1 = "spirv.CL.fabs"(%arg0) : (f32) -> f32
    %2 = "spirv.CL.sqrt"(%arg0) : (f32) -> f32
    %3 = "spirv.CL.rsqrt"(%arg0) : (f32) -> f32
    %4 = "spirv.CL.erf"(%arg0) : (f32) -> f32
    %5 = "spirv.CL.atan2"(%arg0, %arg1) : (f32, f32) -> f32
    %6 = "spirv.CL.fmax"(%arg0, %arg1) : (f32, f32) -> f32
    %7 = "spirv.CL.fmin"(%arg0, %arg1) : (f32, f32) -> f32
    %8 = "spirv.CL.pow"(%arg0, %arg1) : (f32, f32) -> f32
    %9 = "spirv.CL.fma"(%arg0, %arg1, %arg2) : (f32, f32, f32) -> f32
    %10 = "spirv.CL.mix"(%arg0, %arg1, %arg2) : (f32, f32, f32) -> f32
    %11 = "spirv.CL.s_abs"(%arg3) : (i32) -> i32
    %12 = "spirv.CL.s_max"(%arg3, %arg4) : (i32, i32) -> i32
    %13 = "spirv.CL.u_max"(%arg3, %arg4) : (i32, i32) -> i32
    %14 = "spirv.CL.s_min"(%arg3, %arg4) : (i32, i32) -> i32
    %15 = "spirv.CL.u_min"(%arg3, %arg4) : (i32, i32) -> i32
    %16 = "spirv.CL.printf"(%arg5) : (!spirv.ptr<i32, Workgroup>) -> i32
    %17 = "spirv.CL.printf"(%arg5, %arg3) : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %18 = "spirv.GL.Ceil"(%arg0) : (f32) -> f32
    %19 = "spirv.GL.Floor"(%arg0) : (f32) -> f32
    %20 = "spirv.GL.Fract"(%arg0) : (f32) -> f32
    %21 = "spirv.GL.Round"(%arg0) : (f32) -> f32
    %22 = "spirv.GL.RoundEven"(%arg0) : (f32) -> f32
    %23 = "spirv.GL.FAbs"(%arg0) : (f32) -> f32
    %24 = "spirv.GL.FSign"(%arg0) : (f32) -> f32
    %25 = "spirv.GL.Sqrt"(%arg0) : (f32) -> f32
    %26 = "spirv.GL.InverseSqrt"(%arg0) : (f32) -> f32
    %27 = "spirv.GL.Normalize"(%arg0) : (f32) -> f32
    %28 = "spirv.GL.Sin"(%arg0) : (f32) -> f32
    %29 = "spirv.GL.Cos"(%arg0) : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (f32, i32, f32, i32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: i32, %arg2: f32, %arg3: i32, %arg4: f32):
    %0 = "spirv.GL.Tan"(%arg0) : (f32) -> f32
    %1 = "spirv.GL.Asin"(%arg0) : (f32) -> f32
    %2 = "spirv.GL.Acos"(%arg0) : (f32) -> f32
    %3 = "spirv.GL.Atan"(%arg0) : (f32) -> f32
    %4 = "spirv.GL.Exp"(%arg0) : (f32) -> f32
    %5 = "spirv.GL.Exp2"(%arg0) : (f32) -> f32
    %6 = "spirv.GL.Log"(%arg0) : (f32) -> f32
    %7 = "spirv.GL.Log2"(%arg0) : (f32) -> f32
    %8 = "spirv.GL.Sinh"(%arg0) : (f32) -> f32
    %9 = "spirv.GL.Cosh"(%arg0) : (f32) -> f32
    %10 = "spirv.GL.Tanh"(%arg0) : (f32) -> f32
    %11 = "spirv.GL.Asinh"(%arg0) : (f32) -> f32
    %12 = "spirv.GL.Acosh"(%arg0) : (f32) -> f32
    %13 = "spirv.GL.Atanh"(%arg0) : (f32) -> f32
    %14 = "spirv.GL.SAbs"(%arg1) : (i32) -> i32
    %15 = "spirv.GL.SSign"(%arg1) : (i32) -> i32
    %16 = "spirv.GL.FindILsb"(%arg1) : (i32) -> i32
    %17 = "spirv.GL.FindSMsb"(%arg1) : (i32) -> i32
    %18 = "spirv.GL.FindUMsb"(%arg1) : (i32) -> i32
    %19 = "spirv.GL.FMax"(%arg0, %arg2) : (f32, f32) -> f32
    %20 = "spirv.GL.FMin"(%arg0, %arg2) : (f32, f32) -> f32
    %21 = "spirv.GL.Cross"(%arg0, %arg2) : (f32, f32) -> f32
    %22 = "spirv.GL.Reflect"(%arg0, %arg2) : (f32, f32) -> f32
    %23 = "spirv.GL.Pow"(%arg0, %arg2) : (f32, f32) -> f32
    %24 = "spirv.GL.SMax"(%arg1, %arg3) : (i32, i32) -> i32
    %25 = "spirv.GL.SMin"(%arg1, %arg3) : (i32, i32) -> i32
    %26 = "spirv.GL.UMax"(%arg1, %arg3) : (i32, i32) -> i32
    %27 = "spirv.GL.UMin"(%arg1, %arg3) : (i32, i32) -> i32
    %28 = "spirv.GL.FClamp"(%arg0, %arg2, %arg4) : (f32, f32, f32) -> f32
    %29 = "spirv.GL.Fma"(%arg0, %arg2, %arg4) : (f32, f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i32, f32, f32, f32, vector<2xf32>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: f32, %arg4: f32, %arg5: f32, %arg6: vector<2xf32>, %arg7: vector<4xf32>):
    %0 = "spirv.GL.SClamp"(%arg0, %arg1, %arg2) : (i32, i32, i32) -> i32
    %1 = "spirv.GL.UClamp"(%arg0, %arg1, %arg2) : (i32, i32, i32) -> i32
    %2 = "spirv.GL.FMix"(%arg3, %arg4, %arg5) : (f32, f32, f32) -> f32
    %3 = "spirv.GL.Ldexp"(%arg3, %arg0) : (f32, i32) -> f32
    %4 = "spirv.GL.Length"(%arg3) : (f32) -> f32
    %5 = "spirv.GL.Distance"(%arg3, %arg4) : (f32, f32) -> f32
    %6 = "spirv.GL.PackHalf2x16"(%arg6) : (vector<2xf32>) -> i32
    %7 = "spirv.GL.UnpackHalf2x16"(%arg0) : (i32) -> vector<2xf32>
    %8 = "spirv.GL.PackSnorm4x8"(%arg7) : (vector<4xf32>) -> i32
    %9 = "spirv.GL.UnpackSnorm4x8"(%arg0) : (i32) -> vector<4xf32>
    %10 = "spirv.GL.FrexpStruct"(%arg3) : (f32) -> !spirv.struct<(f32, i32)>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// LLVM 22: lacks these ops.
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32, !spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>, vector<4xi1>, i32, !spirv.struct<(i32, i32)>, vector<2xf32>, vector<2xf32>, i64, !spirv.ptr<f32, Workgroup>, vector<2xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32, %arg2: !spirv.ptr<i32, Workgroup>, %arg3: !spirv.ptr<i32, Workgroup>, %arg4: vector<4xi1>, %arg5: i32, %arg6: !spirv.struct<(i32, i32)>, %arg7: vector<2xf32>, %arg8: vector<2xf32>, %arg9: i64, %arg10: !spirv.ptr<f32, Workgroup>, %arg11: vector<2xi32>):
    "spirv.Label"() <{label = 1 : i32}> : () -> ()
    "spirv.SelectionMerge"() <{control = #spirv.selection_control<None>, merge = 1 : i32}> : () -> ()
    "spirv.LoopMerge"() <{continue = 1 : i32, control = #spirv.loop_control<None>, merge = 1 : i32, parameters = []}> : () -> ()
    %0 = "spirv.LessOrGreater"(%arg0, %arg1) : (f32, f32) -> i1
    %1 = "spirv.PtrEqual"(%arg2, %arg3) : (!spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>) -> i1
    %2 = "spirv.PtrNotEqual"(%arg2, %arg3) : (!spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>) -> i1
    %3 = "spirv.IsNormal"(%arg0) : (f32) -> i1
    %4 = "spirv.SignBitSet"(%arg0) : (f32) -> i1
    %5 = "spirv.Any"(%arg4) : (vector<4xi1>) -> i1
    %6 = "spirv.All"(%arg4) : (vector<4xi1>) -> i1
    %7 = "spirv.SatConvertSToU"(%arg5) : (i32) -> i32
    %8 = "spirv.SatConvertUToS"(%arg5) : (i32) -> i32
    %9 = "spirv.QuantizeToF16"(%arg0) : (f32) -> f32
    %10 = "spirv.CopyObject"(%arg5) : (i32) -> i32
    %11 = "spirv.CopyLogical"(%arg6) : (!spirv.struct<(i32, i32)>) -> !spirv.struct<(i32, i32)>
    %12 = "spirv.OuterProduct"(%arg7, %arg8) : (vector<2xf32>, vector<2xf32>) -> !spirv.matrix<2 x vector<2xf32>>
    "spirv.CopyMemorySized"(%arg2, %arg3, %arg5) : (!spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>, i32) -> ()
    "spirv.CopyMemorySized"(%arg2, %arg3, %arg9) <{alignment = 1 : i32, available_scope = #spirv.scope<CrossDevice>, memory_access = #spirv.memory_access<Aligned>, source_memory_access = #spirv.memory_access<None>, source_visible_scope = #spirv.scope<Device>, visible_scope = #spirv.scope<CrossDevice>}> : (!spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>, i64) -> ()
    "spirv.LifetimeStart"(%arg2) <{size = 1 : i32}> : (!spirv.ptr<i32, Workgroup>) -> ()
    "spirv.LifetimeStop"(%arg2) <{size = 1 : i32}> : (!spirv.ptr<i32, Workgroup>) -> ()
    %13 = "spirv.InBoundsAccessChain"(%arg2) : (!spirv.ptr<i32, Workgroup>) -> !spirv.ptr<i32, Workgroup>
    %14 = "spirv.EXT.AtomicFMin"(%arg10, %arg0) <{memory_scope = #spirv.scope<CrossDevice>, semantics = #spirv.memory_semantics<Acquire>}> : (!spirv.ptr<f32, Workgroup>, f32) -> f32
    %15 = "spirv.EXT.AtomicFMax"(%arg10, %arg0) <{memory_scope = #spirv.scope<CrossDevice>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<f32, Workgroup>, f32) -> f32
    %16 = "spirv.AtomicLoad"(%arg2) <{memory_scope = #spirv.scope<CrossDevice>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>) -> i32
    "spirv.AtomicStore"(%arg2, %arg5) <{memory_scope = #spirv.scope<CrossDevice>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> ()
    %17 = "spirv.AtomicFlagTestAndSet"(%arg2) <{memory_scope = #spirv.scope<CrossDevice>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>) -> i1
    "spirv.AtomicFlagClear"(%arg2) <{memory_scope = #spirv.scope<CrossDevice>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>) -> ()
    %18 = "spirv.KHR.GroupBitwiseAnd"(%arg5) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %19 = "spirv.KHR.GroupBitwiseOr"(%arg11) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (vector<2xi32>) -> vector<2xi32>
    %20 = "spirv.KHR.GroupBitwiseXor"(%arg5) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// LLVM 22: lacks these ops.
"builtin.module"() ({
  "func.func"() <{function_type = (i1, i32, i32, vector<4xi32>, !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, !spirv.sampled_image<!spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f64, vector<4xf32>, f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: vector<4xi32>, %arg4: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %arg5: f32, %arg6: !spirv.sampled_image<!spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %arg7: f64, %arg8: vector<4xf32>, %arg9: f32, %arg10: f32):
    %0 = "spirv.KHR.GroupLogicalAnd"(%arg0) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i1) -> i1
    %1 = "spirv.KHR.GroupLogicalOr"(%arg0) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i1) -> i1
    %2 = "spirv.KHR.GroupLogicalXor"(%arg0) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i1) -> i1
    %3 = "spirv.GroupAll"(%arg0) <{execution_scope = #spirv.scope<Workgroup>}> : (i1) -> i1
    %4 = "spirv.GroupAny"(%arg0) <{execution_scope = #spirv.scope<Workgroup>}> : (i1) -> i1
    %5 = "spirv.KHR.SubgroupAll"(%arg0) : (i1) -> i1
    %6 = "spirv.KHR.SubgroupAny"(%arg0) : (i1) -> i1
    %7 = "spirv.KHR.SubgroupAllEqual"(%arg1) : (i32) -> i1
    %8 = "spirv.KHR.SubgroupFirstInvocation"(%arg1) : (i32) -> i32
    %9 = "spirv.KHR.SubgroupReadInvocation"(%arg1, %arg2) : (i32, i32) -> i32
    %10 = "spirv.GroupNonUniformInverseBallot"(%arg3) <{execution_scope = #spirv.scope<Workgroup>}> : (vector<4xi32>) -> i1
    %11 = "spirv.GroupNonUniformBroadcastFirst"(%arg1) <{execution_scope = #spirv.scope<Workgroup>}> : (i32) -> i32
    %12 = "spirv.GroupNonUniformQuadBroadcast"(%arg1, %arg2) <{execution_scope = #spirv.scope<Workgroup>}> : (i32, i32) -> i32
    %13 = "spirv.ImageSampleProjImplicitLod"(%arg4, %arg5) : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32) -> vector<4xf32>
    %14 = "spirv.ImageSampleProjImplicitLod"(%arg6, %arg7, %arg8) <{image_operands = #spirv.image_operands<Sample>}> : (!spirv.sampled_image<!spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f64, vector<4xf32>) -> vector<4xf32>
    %15 = "spirv.ImageSampleDrefImplicitLod"(%arg4, %arg1, %arg5) : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, i32, f32) -> f32
    %16 = "spirv.ImageSampleDrefImplicitLod"(%arg4, %arg1, %arg5, %arg2) <{image_operands = #spirv.image_operands<ConstOffset>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, i32, f32, i32) -> f32
    %17 = "spirv.ImageSampleDrefExplicitLod"(%arg4, %arg1, %arg5, %arg9) <{image_operands = #spirv.image_operands<Lod>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, i32, f32, f32) -> f32
    %18 = "spirv.ImageSampleProjDrefExplicitLod"(%arg4, %arg5, %arg9, %arg10) <{image_operands = #spirv.image_operands<Lod>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32, f32) -> f32
    %19 = "spirv.ImageGather"(%arg4, %arg5, %arg1) : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, i32) -> vector<4xi32>
    %20 = "spirv.ImageGather"(%arg4, %arg5, %arg1, %arg2) <{image_operands = #spirv.image_operands<ConstOffset>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, i32, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// LLVM 22: lacks these ops.
"builtin.module"() ({
  "func.func"() <{function_type = (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32, i32, !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, vector<4xf32>, si32, si32, f32, f32, !spirv.sampler) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %arg1: i32, %arg2: i32, %arg3: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, %arg4: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %arg5: f32, %arg6: vector<4xf32>, %arg7: si32, %arg8: si32, %arg9: f32, %arg10: f32, %arg11: !spirv.sampler):
    %0 = "spirv.ImageSparseFetch"(%arg0, %arg1) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32) -> !spirv.struct<(i32, i32)>
    %1 = "spirv.ImageSparseFetch"(%arg0, %arg1, %arg2) <{image_operands = #spirv.image_operands<Lod>}> : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32, i32) -> !spirv.struct<(i32, i32)>
    %2 = "spirv.ImageSparseRead"(%arg0, %arg1) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32) -> !spirv.struct<(i32, i32)>
    %3 = "spirv.ImageSparseRead"(%arg3, %arg1, %arg2) <{image_operands = #spirv.image_operands<Offset>}> : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, i32, i32) -> !spirv.struct<(i32, i32)>
    %4 = "spirv.ImageSparseGather"(%arg4, %arg5, %arg1) : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, i32) -> !spirv.struct<(i32, i32)>
    %5 = "spirv.ImageSparseGather"(%arg4, %arg6, %arg7, %arg8) <{image_operands = #spirv.image_operands<ConstOffset>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<4xf32>, si32, si32) -> !spirv.struct<(f32, i32)>
    %6 = "spirv.ImageSparseDrefGather"(%arg4, %arg5, %arg9) : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32) -> !spirv.struct<(i32, i32)>
    %7 = "spirv.ImageSparseDrefGather"(%arg4, %arg5, %arg9, %arg1) <{image_operands = #spirv.image_operands<Offset>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32, i32) -> !spirv.struct<(i32, i32)>
    %8 = "spirv.ImageSparseSampleDrefExplicitLod"(%arg4, %arg5, %arg9, %arg10) <{image_operands = #spirv.image_operands<Lod>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32, f32) -> !spirv.struct<(i32, i32)>
    %9 = "spirv.ImageSparseSampleExplicitLod"(%arg4, %arg5, %arg9) <{image_operands = #spirv.image_operands<Lod>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32) -> !spirv.struct<(i32, i32)>
    %10 = "spirv.ImageSparseTexelsResident"(%arg1) : (i32) -> i1
    %11 = "spirv.SampledImage"(%arg0, %arg11) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, !spirv.sampler) -> !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
    %12 = "spirv.ImageQueryFormat"(%arg0) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) -> i32
    %13 = "spirv.ImageQueryOrder"(%arg0) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) -> i32
    %14 = "spirv.ImageQueryLevels"(%arg0) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) -> i32
    %15 = "spirv.ImageQuerySamples"(%arg0) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) -> i32
    %16 = "spirv.ImageQuerySizeLod"(%arg0, %arg1) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32) -> i32
    %17 = "spirv.KHR.Expect"(%arg1, %arg2) : (i32, i32) -> i32
    %18 = "spirv.KHR.ReadClock"() <{scope = #spirv.scope<CrossDevice>}> : () -> i32
    "spirv.NonSemantic.DebugPrintf"() <{format = "format"}> : () -> ()
    "spirv.NonSemantic.DebugPrintf"(%arg1) <{format = "format"}> : (i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// LLVM 22: lacks these ops.
"builtin.module"() ({
  "func.func"() <{function_type = (!spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>, i32, i32, !spirv.event, vector<4xi32>, i32, !spirv.pipe<ReadOnly>, !spirv.reserve_id, !spirv.pipe_storage, !spirv.device_event) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !spirv.ptr<i32, Workgroup>, %arg1: !spirv.ptr<i32, Workgroup>, %arg2: i32, %arg3: i32, %arg4: !spirv.event, %arg5: vector<4xi32>, %arg6: i32, %arg7: !spirv.pipe<ReadOnly>, %arg8: !spirv.reserve_id, %arg9: !spirv.pipe_storage, %arg10: !spirv.device_event):
    %0 = "spirv.PtrDiff"(%arg0, %arg1) : (!spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>) -> i32
    %1 = "spirv.GenericPtrMemSemantics"(%arg0) : (!spirv.ptr<i32, Workgroup>) -> i32
    %2 = "spirv.SizeOf"(%arg0) : (!spirv.ptr<i32, Workgroup>) -> i32
    %3 = "spirv.GroupAsyncCopy"(%arg0, %arg1, %arg2, %arg3, %arg4) <{execution_scope = #spirv.scope<Workgroup>}> : (!spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>, i32, i32, !spirv.event) -> !spirv.event
    "spirv.GroupWaitEvents"(%arg2, %arg0) <{execution_scope = #spirv.scope<Workgroup>}> : (i32, !spirv.ptr<i32, Workgroup>) -> ()
    %4 = "spirv.GroupNonUniformBallotBitExtract"(%arg5, %arg2) <{execution_scope = #spirv.scope<Workgroup>}> : (vector<4xi32>, i32) -> i1
    %5 = "spirv.INTEL.SubgroupShuffle"(%arg2, %arg3) : (i32, i32) -> i32
    %6 = "spirv.INTEL.SubgroupShuffleXor"(%arg2, %arg3) : (i32, i32) -> i32
    %7 = "spirv.INTEL.SubgroupShuffleUp"(%arg2, %arg3, %arg6) : (i32, i32, i32) -> i32
    %8 = "spirv.INTEL.SubgroupShuffleDown"(%arg2, %arg3, %arg6) : (i32, i32, i32) -> i32
    %9 = "spirv.ReadPipe"(%arg7, %arg0, %arg2, %arg3) : (!spirv.pipe<ReadOnly>, !spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %10 = "spirv.WritePipe"(%arg7, %arg0, %arg2, %arg3) : (!spirv.pipe<ReadOnly>, !spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %11 = "spirv.ReservedReadPipe"(%arg7, %arg8, %arg2, %arg0, %arg3, %arg6) : (!spirv.pipe<ReadOnly>, !spirv.reserve_id, i32, !spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %12 = "spirv.ReservedWritePipe"(%arg7, %arg8, %arg2, %arg0, %arg3, %arg6) : (!spirv.pipe<ReadOnly>, !spirv.reserve_id, i32, !spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %13 = "spirv.ReserveReadPipePackets"(%arg7, %arg2, %arg3, %arg6) : (!spirv.pipe<ReadOnly>, i32, i32, i32) -> !spirv.reserve_id
    %14 = "spirv.ReserveWritePipePackets"(%arg7, %arg2, %arg3, %arg6) : (!spirv.pipe<ReadOnly>, i32, i32, i32) -> !spirv.reserve_id
    %15 = "spirv.GroupReserveReadPipePackets"(%arg7, %arg2, %arg3, %arg6) <{execution_scope = #spirv.scope<Workgroup>}> : (!spirv.pipe<ReadOnly>, i32, i32, i32) -> !spirv.reserve_id
    %16 = "spirv.GroupReserveWritePipePackets"(%arg7, %arg2, %arg3, %arg6) <{execution_scope = #spirv.scope<Subgroup>}> : (!spirv.pipe<ReadOnly>, i32, i32, i32) -> !spirv.reserve_id
    "spirv.CommitReadPipe"(%arg7, %arg8, %arg2, %arg3) : (!spirv.pipe<ReadOnly>, !spirv.reserve_id, i32, i32) -> ()
    "spirv.CommitWritePipe"(%arg7, %arg8, %arg2, %arg3) : (!spirv.pipe<ReadOnly>, !spirv.reserve_id, i32, i32) -> ()
    "spirv.GroupCommitReadPipe"(%arg7, %arg8, %arg2, %arg3) <{execution_scope = #spirv.scope<Workgroup>}> : (!spirv.pipe<ReadOnly>, !spirv.reserve_id, i32, i32) -> ()
    "spirv.GroupCommitWritePipe"(%arg7, %arg8, %arg2, %arg3) <{execution_scope = #spirv.scope<Workgroup>}> : (!spirv.pipe<ReadOnly>, !spirv.reserve_id, i32, i32) -> ()
    %17 = "spirv.IsValidReserveId"(%arg8) : (!spirv.reserve_id) -> i1
    %18 = "spirv.GetNumPipePackets"(%arg7, %arg2, %arg3) : (!spirv.pipe<ReadOnly>, i32, i32) -> i32
    %19 = "spirv.GetMaxPipePackets"(%arg7, %arg2, %arg3) : (!spirv.pipe<ReadOnly>, i32, i32) -> i32
    %20 = "spirv.CreatePipeFromPipeStorage"(%arg9) : (!spirv.pipe_storage) -> !spirv.pipe<ReadOnly>
    %21 = "spirv.GetDefaultQueue"() : () -> !spirv.queue
    %22 = "spirv.CreateUserEvent"() : () -> !spirv.device_event
    "spirv.RetainEvent"(%arg10) : (!spirv.device_event) -> ()
    "spirv.ReleaseEvent"(%arg10) : (!spirv.device_event) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// LLVM 22: lacks these ops.
"builtin.module"() ({
  "func.func"() <{function_type = (!spirv.device_event, i32, !spirv.ptr<i32, Workgroup>, i32, i32, !spirv.queue, !spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>, i32, i32, !spirv.ptr<f32, Workgroup>, !spirv.ptr<f32, Workgroup>, i32, i32, !spirv.named_barrier, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !spirv.device_event, %arg1: i32, %arg2: !spirv.ptr<i32, Workgroup>, %arg3: i32, %arg4: i32, %arg5: !spirv.queue, %arg6: !spirv.ptr<i32, Workgroup>, %arg7: !spirv.ptr<i32, Workgroup>, %arg8: i32, %arg9: i32, %arg10: !spirv.ptr<f32, Workgroup>, %arg11: !spirv.ptr<f32, Workgroup>, %arg12: i32, %arg13: i32, %arg14: !spirv.named_barrier, %arg15: f32):
    %0 = "spirv.IsValidEvent"(%arg0) : (!spirv.device_event) -> i1
    "spirv.SetUserEventStatus"(%arg0, %arg1) : (!spirv.device_event, i32) -> ()
    "spirv.CaptureEventProfilingInfo"(%arg0, %arg1, %arg2) : (!spirv.device_event, i32, !spirv.ptr<i32, Workgroup>) -> ()
    %1 = "spirv.BuildNDRange"(%arg1, %arg3, %arg4) : (i32, i32, i32) -> !spirv.struct<(i32, i32)>
    %2 = "spirv.EnqueueMarker"(%arg5, %arg1, %arg2, %arg6) : (!spirv.queue, i32, !spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>) -> i32
    %3 = "spirv.EnqueueKernel"(%arg5, %arg1, %arg3, %arg4, %arg2, %arg6, %arg7, %arg8, %arg9) <{invoke = @invoke}> : (!spirv.queue, i32, i32, i32, !spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %4 = "spirv.EnqueueKernel"(%arg5, %arg1, %arg3, %arg4, %arg10, %arg2, %arg11, %arg8, %arg9, %arg12, %arg13) <{invoke = @invoke}> : (!spirv.queue, i32, i32, i32, !spirv.ptr<f32, Workgroup>, !spirv.ptr<i32, Workgroup>, !spirv.ptr<f32, Workgroup>, i32, i32, i32, i32) -> i32
    %5 = "spirv.GetKernelWorkGroupSize"(%arg2, %arg1, %arg3) <{invoke = @invoke}> : (!spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %6 = "spirv.GetKernelPreferredWorkGroupSizeMultiple"(%arg2, %arg1, %arg3) <{invoke = @invoke}> : (!spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %7 = "spirv.GetKernelMaxNumSubgroups"(%arg2, %arg1, %arg3) <{invoke = @invoke}> : (!spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %8 = "spirv.GetKernelNDrangeSubGroupCount"(%arg1, %arg2, %arg3, %arg4) <{invoke = @invoke}> : (i32, !spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %9 = "spirv.GetKernelNDrangeMaxSubGroupSize"(%arg1, %arg2, %arg3, %arg4) <{invoke = @invoke}> : (i32, !spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %10 = "spirv.GetKernelLocalSizeForSubgroupCount"(%arg1, %arg2, %arg3, %arg4) <{invoke = @invoke}> : (i32, !spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %11 = "spirv.NamedBarrierInitialize"(%arg1) : (i32) -> !spirv.named_barrier
    "spirv.MemoryNamedBarrier"(%arg14) <{memory_scope = #spirv.scope<CrossDevice>, memory_semantics = #spirv.memory_semantics<None>}> : (!spirv.named_barrier) -> ()
    %12 = "spirv.CL.acospi"(%arg15) : (f32) -> f32
    %13 = "spirv.CL.asinpi"(%arg15) : (f32) -> f32
    %14 = "spirv.CL.atanpi"(%arg15) : (f32) -> f32
    %15 = "spirv.CL.cospi"(%arg15) : (f32) -> f32
    %16 = "spirv.CL.sinpi"(%arg15) : (f32) -> f32
    %17 = "spirv.CL.tanpi"(%arg15) : (f32) -> f32
    %18 = "spirv.CL.degrees"(%arg15) : (f32) -> f32
    %19 = "spirv.CL.radians"(%arg15) : (f32) -> f32
    %20 = "spirv.CL.exp2"(%arg15) : (f32) -> f32
    %21 = "spirv.CL.exp10"(%arg15) : (f32) -> f32
    %22 = "spirv.CL.expm1"(%arg15) : (f32) -> f32
    %23 = "spirv.CL.log2"(%arg15) : (f32) -> f32
    %24 = "spirv.CL.log10"(%arg15) : (f32) -> f32
    %25 = "spirv.CL.log1p"(%arg15) : (f32) -> f32
    %26 = "spirv.CL.logb"(%arg15) : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// LLVM 22: lacks these ops.
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "spirv.CL.trunc"(%arg0) : (f32) -> f32
    %1 = "spirv.CL.sign"(%arg0) : (f32) -> f32
    %2 = "spirv.CL.cbrt"(%arg0) : (f32) -> f32
    %3 = "spirv.CL.erfc"(%arg0) : (f32) -> f32
    %4 = "spirv.CL.lgamma"(%arg0) : (f32) -> f32
    %5 = "spirv.CL.tgamma"(%arg0) : (f32) -> f32
    %6 = "spirv.CL.normalize"(%arg0) : (f32) -> f32
    %7 = "spirv.CL.fast_normalize"(%arg0) : (f32) -> f32
    %8 = "spirv.CL.half_cos"(%arg0) : (f32) -> f32
    %9 = "spirv.CL.half_sin"(%arg0) : (f32) -> f32
    %10 = "spirv.CL.half_tan"(%arg0) : (f32) -> f32
    %11 = "spirv.CL.half_recip"(%arg0) : (f32) -> f32
    %12 = "spirv.CL.half_rsqrt"(%arg0) : (f32) -> f32
    %13 = "spirv.CL.half_sqrt"(%arg0) : (f32) -> f32
    %14 = "spirv.CL.half_exp"(%arg0) : (f32) -> f32
    %15 = "spirv.CL.half_exp2"(%arg0) : (f32) -> f32
    %16 = "spirv.CL.half_exp10"(%arg0) : (f32) -> f32
    %17 = "spirv.CL.half_log"(%arg0) : (f32) -> f32
    %18 = "spirv.CL.half_log2"(%arg0) : (f32) -> f32
    %19 = "spirv.CL.half_log10"(%arg0) : (f32) -> f32
    %20 = "spirv.CL.native_cos"(%arg0) : (f32) -> f32
    %21 = "spirv.CL.native_sin"(%arg0) : (f32) -> f32
    %22 = "spirv.CL.native_tan"(%arg0) : (f32) -> f32
    %23 = "spirv.CL.native_recip"(%arg0) : (f32) -> f32
    %24 = "spirv.CL.native_rsqrt"(%arg0) : (f32) -> f32
    %25 = "spirv.CL.native_sqrt"(%arg0) : (f32) -> f32
    %26 = "spirv.CL.native_exp"(%arg0) : (f32) -> f32
    %27 = "spirv.CL.native_exp2"(%arg0) : (f32) -> f32
    %28 = "spirv.CL.native_exp10"(%arg0) : (f32) -> f32
    %29 = "spirv.CL.native_log"(%arg0) : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// LLVM 22: lacks these ops.
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32, f32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32, %arg2: f32, %arg3: i32):
    %0 = "spirv.CL.native_log2"(%arg0) : (f32) -> f32
    %1 = "spirv.CL.native_log10"(%arg0) : (f32) -> f32
    %2 = "spirv.CL.atan2pi"(%arg0, %arg1) : (f32, f32) -> f32
    %3 = "spirv.CL.copysign"(%arg0, %arg1) : (f32, f32) -> f32
    %4 = "spirv.CL.fdim"(%arg0, %arg1) : (f32, f32) -> f32
    %5 = "spirv.CL.fmod"(%arg0, %arg1) : (f32, f32) -> f32
    %6 = "spirv.CL.remainder"(%arg0, %arg1) : (f32, f32) -> f32
    %7 = "spirv.CL.hypot"(%arg0, %arg1) : (f32, f32) -> f32
    %8 = "spirv.CL.nextafter"(%arg0, %arg1) : (f32, f32) -> f32
    %9 = "spirv.CL.step"(%arg0, %arg1) : (f32, f32) -> f32
    %10 = "spirv.CL.fmax_common"(%arg0, %arg1) : (f32, f32) -> f32
    %11 = "spirv.CL.fmin_common"(%arg0, %arg1) : (f32, f32) -> f32
    %12 = "spirv.CL.maxmag"(%arg0, %arg1) : (f32, f32) -> f32
    %13 = "spirv.CL.minmag"(%arg0, %arg1) : (f32, f32) -> f32
    %14 = "spirv.CL.cross"(%arg0, %arg1) : (f32, f32) -> f32
    %15 = "spirv.CL.powr"(%arg0, %arg1) : (f32, f32) -> f32
    %16 = "spirv.CL.half_powr"(%arg0, %arg1) : (f32, f32) -> f32
    %17 = "spirv.CL.native_powr"(%arg0, %arg1) : (f32, f32) -> f32
    %18 = "spirv.CL.half_divide"(%arg0, %arg1) : (f32, f32) -> f32
    %19 = "spirv.CL.native_divide"(%arg0, %arg1) : (f32, f32) -> f32
    %20 = "spirv.CL.mad"(%arg0, %arg1, %arg2) : (f32, f32, f32) -> f32
    %21 = "spirv.CL.fclamp"(%arg0, %arg1, %arg2) : (f32, f32, f32) -> f32
    %22 = "spirv.CL.smoothstep"(%arg0, %arg1, %arg2) : (f32, f32, f32) -> f32
    %23 = "spirv.CL.length"(%arg0) : (f32) -> f32
    %24 = "spirv.CL.fast_length"(%arg0) : (f32) -> f32
    %25 = "spirv.CL.distance"(%arg0, %arg1) : (f32, f32) -> f32
    %26 = "spirv.CL.fast_distance"(%arg0, %arg1) : (f32, f32) -> f32
    %27 = "spirv.CL.ldexp"(%arg0, %arg3) : (f32, i32) -> f32
    %28 = "spirv.CL.pown"(%arg0, %arg3) : (f32, i32) -> f32
    %29 = "spirv.CL.rootn"(%arg0, %arg3) : (f32, i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// LLVM 22: lacks these ops.
"builtin.module"() ({
  "func.func"() <{function_type = (f32, i32, !spirv.ptr<i32, Workgroup>, f32, i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: i32, %arg2: !spirv.ptr<i32, Workgroup>, %arg3: f32, %arg4: i32, %arg5: i32):
    %0 = "spirv.CL.ilogb"(%arg0) : (f32) -> i32
    %1 = "spirv.CL.nan"(%arg1) : (i32) -> f32
    %2 = "spirv.CL.fract"(%arg0, %arg2) : (f32, !spirv.ptr<i32, Workgroup>) -> f32
    %3 = "spirv.CL.frexp"(%arg0, %arg2) : (f32, !spirv.ptr<i32, Workgroup>) -> f32
    %4 = "spirv.CL.modf"(%arg0, %arg2) : (f32, !spirv.ptr<i32, Workgroup>) -> f32
    %5 = "spirv.CL.sincos"(%arg0, %arg2) : (f32, !spirv.ptr<i32, Workgroup>) -> f32
    %6 = "spirv.CL.lgamma_r"(%arg0, %arg2) : (f32, !spirv.ptr<i32, Workgroup>) -> f32
    %7 = "spirv.CL.remquo"(%arg0, %arg3, %arg2) : (f32, f32, !spirv.ptr<i32, Workgroup>) -> f32
    %8 = "spirv.CL.u_abs"(%arg1) : (i32) -> i32
    %9 = "spirv.CL.clz"(%arg1) : (i32) -> i32
    %10 = "spirv.CL.ctz"(%arg1) : (i32) -> i32
    %11 = "spirv.CL.popcount"(%arg1) : (i32) -> i32
    %12 = "spirv.CL.s_abs_diff"(%arg1, %arg4) : (i32, i32) -> i32
    %13 = "spirv.CL.u_abs_diff"(%arg1, %arg4) : (i32, i32) -> i32
    %14 = "spirv.CL.rotate"(%arg1, %arg4) : (i32, i32) -> i32
    %15 = "spirv.CL.s_add_sat"(%arg1, %arg4) : (i32, i32) -> i32
    %16 = "spirv.CL.u_add_sat"(%arg1, %arg4) : (i32, i32) -> i32
    %17 = "spirv.CL.s_sub_sat"(%arg1, %arg4) : (i32, i32) -> i32
    %18 = "spirv.CL.u_sub_sat"(%arg1, %arg4) : (i32, i32) -> i32
    %19 = "spirv.CL.s_hadd"(%arg1, %arg4) : (i32, i32) -> i32
    %20 = "spirv.CL.u_hadd"(%arg1, %arg4) : (i32, i32) -> i32
    %21 = "spirv.CL.s_rhadd"(%arg1, %arg4) : (i32, i32) -> i32
    %22 = "spirv.CL.u_rhadd"(%arg1, %arg4) : (i32, i32) -> i32
    %23 = "spirv.CL.s_mul_hi"(%arg1, %arg4) : (i32, i32) -> i32
    %24 = "spirv.CL.u_mul_hi"(%arg1, %arg4) : (i32, i32) -> i32
    %25 = "spirv.CL.s_mul24"(%arg1, %arg4) : (i32, i32) -> i32
    %26 = "spirv.CL.u_mul24"(%arg1, %arg4) : (i32, i32) -> i32
    %27 = "spirv.CL.s_clamp"(%arg1, %arg4, %arg5) : (i32, i32, i32) -> i32
    %28 = "spirv.CL.u_clamp"(%arg1, %arg4, %arg5) : (i32, i32, i32) -> i32
    %29 = "spirv.CL.s_mad_hi"(%arg1, %arg4, %arg5) : (i32, i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// LLVM 22: lacks these ops.
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i32, !spirv.ptr<i32, Workgroup>, f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: !spirv.ptr<i32, Workgroup>, %arg4: f32, %arg5: f32):
    %0 = "spirv.CL.u_mad_hi"(%arg0, %arg1, %arg2) : (i32, i32, i32) -> i32
    %1 = "spirv.CL.s_mad_sat"(%arg0, %arg1, %arg2) : (i32, i32, i32) -> i32
    %2 = "spirv.CL.u_mad_sat"(%arg0, %arg1, %arg2) : (i32, i32, i32) -> i32
    %3 = "spirv.CL.s_mad24"(%arg0, %arg1, %arg2) : (i32, i32, i32) -> i32
    %4 = "spirv.CL.u_mad24"(%arg0, %arg1, %arg2) : (i32, i32, i32) -> i32
    %5 = "spirv.CL.s_upsample"(%arg0, %arg1) : (i32, i32) -> i32
    %6 = "spirv.CL.u_upsample"(%arg0, %arg1) : (i32, i32) -> i32
    %7 = "spirv.CL.bitselect"(%arg0, %arg1, %arg2) : (i32, i32, i32) -> i32
    %8 = "spirv.CL.select"(%arg0, %arg1, %arg2) : (i32, i32, i32) -> i32
    %9 = "spirv.CL.shuffle"(%arg0, %arg1) : (i32, i32) -> i32
    %10 = "spirv.CL.shuffle2"(%arg0, %arg1, %arg2) : (i32, i32, i32) -> i32
    %11 = "spirv.CL.vload_half"(%arg0, %arg3) : (i32, !spirv.ptr<i32, Workgroup>) -> f32
    %12 = "spirv.CL.vloadn"(%arg0, %arg3) <{n = 1 : i32}> : (i32, !spirv.ptr<i32, Workgroup>) -> i32
    %13 = "spirv.CL.vload_halfn"(%arg0, %arg3) <{n = 1 : i32}> : (i32, !spirv.ptr<i32, Workgroup>) -> i32
    %14 = "spirv.CL.vloada_halfn"(%arg0, %arg3) <{n = 1 : i32}> : (i32, !spirv.ptr<i32, Workgroup>) -> i32
    "spirv.CL.vstoren"(%arg0, %arg1, %arg3) : (i32, i32, !spirv.ptr<i32, Workgroup>) -> ()
    "spirv.CL.vstore_half"(%arg0, %arg1, %arg3) : (i32, i32, !spirv.ptr<i32, Workgroup>) -> ()
    "spirv.CL.vstore_halfn"(%arg0, %arg1, %arg3) : (i32, i32, !spirv.ptr<i32, Workgroup>) -> ()
    "spirv.CL.vstorea_halfn"(%arg0, %arg1, %arg3) : (i32, i32, !spirv.ptr<i32, Workgroup>) -> ()
    "spirv.CL.vstore_half_r"(%arg0, %arg1, %arg3) <{mode = #spirv.fp_rounding_mode<RTE>}> : (i32, i32, !spirv.ptr<i32, Workgroup>) -> ()
    "spirv.CL.vstore_halfn_r"(%arg0, %arg1, %arg3) <{mode = #spirv.fp_rounding_mode<RTE>}> : (i32, i32, !spirv.ptr<i32, Workgroup>) -> ()
    "spirv.CL.vstorea_halfn_r"(%arg0, %arg1, %arg3) <{mode = #spirv.fp_rounding_mode<RTE>}> : (i32, i32, !spirv.ptr<i32, Workgroup>) -> ()
    "spirv.CL.prefetch"(%arg3, %arg0) : (!spirv.ptr<i32, Workgroup>, i32) -> ()
    %15 = "spirv.GL.Trunc"(%arg4) : (f32) -> f32
    %16 = "spirv.GL.Radians"(%arg4) : (f32) -> f32
    %17 = "spirv.GL.Degrees"(%arg4) : (f32) -> f32
    %18 = "spirv.GL.NMax"(%arg4, %arg5) : (f32, f32) -> f32
    %19 = "spirv.GL.NMin"(%arg4, %arg5) : (f32, f32) -> f32
    %20 = "spirv.GL.Step"(%arg4, %arg5) : (f32, f32) -> f32
    %21 = "spirv.GL.Atan2"(%arg4, %arg5) : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// LLVM 22: lacks these ops.
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32, f32, !spirv.ptr<i32, Workgroup>, !spirv.matrix<2 x vector<2xf32>>, vector<2xf32>, i32, vector<4xf32>, vector<2xi32>, f64) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32, %arg2: f32, %arg3: !spirv.ptr<i32, Workgroup>, %arg4: !spirv.matrix<2 x vector<2xf32>>, %arg5: vector<2xf32>, %arg6: i32, %arg7: vector<4xf32>, %arg8: vector<2xi32>, %arg9: f64):
    %0 = "spirv.GL.NClamp"(%arg0, %arg1, %arg2) : (f32, f32, f32) -> f32
    %1 = "spirv.GL.SmoothStep"(%arg0, %arg1, %arg2) : (f32, f32, f32) -> f32
    %2 = "spirv.GL.FaceForward"(%arg0, %arg1, %arg2) : (f32, f32, f32) -> f32
    %3 = "spirv.GL.Refract"(%arg0, %arg1, %arg2) : (f32, f32, f32) -> f32
    %4 = "spirv.GL.Modf"(%arg0, %arg3) : (f32, !spirv.ptr<i32, Workgroup>) -> f32
    %5 = "spirv.GL.Frexp"(%arg0, %arg3) : (f32, !spirv.ptr<i32, Workgroup>) -> f32
    %6 = "spirv.GL.MatrixInverse"(%arg4) : (!spirv.matrix<2 x vector<2xf32>>) -> !spirv.matrix<2 x vector<2xf32>>
    %7 = "spirv.GL.Determinant"(%arg4) : (!spirv.matrix<2 x vector<2xf32>>) -> f32
    %8 = "spirv.GL.PackSnorm2x16"(%arg5) : (vector<2xf32>) -> i32
    %9 = "spirv.GL.PackUnorm2x16"(%arg5) : (vector<2xf32>) -> i32
    %10 = "spirv.GL.UnpackSnorm2x16"(%arg6) : (i32) -> vector<2xf32>
    %11 = "spirv.GL.UnpackUnorm2x16"(%arg6) : (i32) -> vector<2xf32>
    %12 = "spirv.GL.PackUnorm4x8"(%arg7) : (vector<4xf32>) -> i32
    %13 = "spirv.GL.UnpackUnorm4x8"(%arg6) : (i32) -> vector<4xf32>
    %14 = "spirv.GL.PackDouble2x32"(%arg8) : (vector<2xi32>) -> f64
    %15 = "spirv.GL.UnpackDouble2x32"(%arg9) : (f64) -> vector<2xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
// Attributes that hold an enum.
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "version", sym_visibility = "private"}> ({
  }) {cases = [#spirv.version<v1.0>, #spirv.version<v1.1>, #spirv.version<v1.2>, #spirv.version<v1.3>, #spirv.version<v1.4>, #spirv.version<v1.5>, #spirv.version<v1.6>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "capability", sym_visibility = "private"}> ({
  }) {cases = [#spirv.capability<StorageTensorArrayDynamicIndexingEXT>, #spirv.capability<StorageTensorArrayNonUniformIndexingEXT>, #spirv.capability<StorageUniform16>, #spirv.capability<ComputeDerivativeGroupQuadsNV>, #spirv.capability<GroupNonUniformPartitionedNV>, #spirv.capability<ComputeDerivativeGroupLinearNV>, #spirv.capability<FPGAMemoryAttributesINTEL>, #spirv.capability<ArbitraryPrecisionIntegersINTEL>, #spirv.capability<ArbitraryPrecisionFloatingPointINTEL>, #spirv.capability<FPGALoopControlsINTEL>, #spirv.capability<FPGAMemoryAccessesINTEL>, #spirv.capability<FPGAClusterAttributesINTEL>, #spirv.capability<LoopFuseINTEL>, #spirv.capability<FPGABufferLocationINTEL>, #spirv.capability<ArbitraryPrecisionFixedPointINTEL>, #spirv.capability<USMStorageClassesINTEL>, #spirv.capability<IOPipesINTEL>, #spirv.capability<FPGARegINTEL>, #spirv.capability<LongConstantCompositeINTEL>, #spirv.capability<OptNoneINTEL>, #spirv.capability<Bfloat16ConversionINTEL>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "decoration", sym_visibility = "private"}> ({
  }) {cases = [#spirv.decoration<RegisterINTEL>, #spirv.decoration<MemoryINTEL>, #spirv.decoration<NumbanksINTEL>, #spirv.decoration<BankwidthINTEL>, #spirv.decoration<MaxPrivateCopiesINTEL>, #spirv.decoration<SinglepumpINTEL>, #spirv.decoration<DoublepumpINTEL>, #spirv.decoration<MaxReplicatesINTEL>, #spirv.decoration<SimpleDualPortINTEL>, #spirv.decoration<MergeINTEL>, #spirv.decoration<BankBitsINTEL>, #spirv.decoration<ForcePow2DepthINTEL>, #spirv.decoration<BurstCoalesceINTEL>, #spirv.decoration<CacheSizeINTEL>, #spirv.decoration<DontStaticallyCoalesceINTEL>, #spirv.decoration<PrefetchINTEL>, #spirv.decoration<StallEnableINTEL>, #spirv.decoration<FuseLoopsInFunctionINTEL>, #spirv.decoration<BufferLocationINTEL>, #spirv.decoration<IOPipeStorageINTEL>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "execution_mode", sym_visibility = "private"}> ({
  }) {cases = [#spirv.execution_mode<DerivativeGroupQuadsNV>, #spirv.execution_mode<DerivativeGroupLinearNV>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "execution_model", sym_visibility = "private"}> ({
  }) {cases = [#spirv.execution_model<GLCompute>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "storage_class", sym_visibility = "private"}> ({
  }) {cases = [#spirv.storage_class<Function>, #spirv.storage_class<Private>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "addressing_model", sym_visibility = "private"}> ({
  }) {cases = [#spirv.addressing_model<Logical>, #spirv.addressing_model<Physical32>, #spirv.addressing_model<Physical64>, #spirv.addressing_model<PhysicalStorageBuffer64>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "memory_model", sym_visibility = "private"}> ({
  }) {cases = [#spirv.memory_model<Simple>, #spirv.memory_model<GLSL450>, #spirv.memory_model<OpenCL>, #spirv.memory_model<Vulkan>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "scope", sym_visibility = "private"}> ({
  }) {cases = [#spirv.scope<CrossDevice>, #spirv.scope<Device>, #spirv.scope<Workgroup>, #spirv.scope<Subgroup>, #spirv.scope<Invocation>, #spirv.scope<QueueFamily>, #spirv.scope<ShaderCallKHR>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "group_operation", sym_visibility = "private"}> ({
  }) {cases = [#spirv.group_operation<Reduce>, #spirv.group_operation<InclusiveScan>, #spirv.group_operation<ExclusiveScan>, #spirv.group_operation<ClusteredReduce>, #spirv.group_operation<PartitionedReduceNV>, #spirv.group_operation<PartitionedInclusiveScanNV>, #spirv.group_operation<PartitionedExclusiveScanNV>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "linkage_type", sym_visibility = "private"}> ({
  }) {cases = [#spirv.linkage_type<Export>, #spirv.linkage_type<Import>, #spirv.linkage_type<LinkOnceODR>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "fp_rounding_mode", sym_visibility = "private"}> ({
  }) {cases = [#spirv.fp_rounding_mode<RTE>, #spirv.fp_rounding_mode<RTZ>, #spirv.fp_rounding_mode<RTP>, #spirv.fp_rounding_mode<RTN>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "f_p_encoding", sym_visibility = "private"}> ({
  }) {cases = [#spirv.f_p_encoding<BFloat16KHR>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "packed_vector_format", sym_visibility = "private"}> ({
  }) {cases = [#spirv.packed_vector_format<PackedVectorFormat4x8Bit>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "dim", sym_visibility = "private"}> ({
  }) {cases = [#spirv.dim<Dim1D>, #spirv.dim<Dim2D>, #spirv.dim<Dim3D>, #spirv.dim<Cube>, #spirv.dim<Rect>, #spirv.dim<Buffer>, #spirv.dim<SubpassData>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "image_depth_info", sym_visibility = "private"}> ({
  }) {cases = [#spirv.image_depth_info<NoDepth>, #spirv.image_depth_info<IsDepth>, #spirv.image_depth_info<DepthUnknown>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "image_arrayed_info", sym_visibility = "private"}> ({
  }) {cases = [#spirv.image_arrayed_info<NonArrayed>, #spirv.image_arrayed_info<Arrayed>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "image_sampling_info", sym_visibility = "private"}> ({
  }) {cases = [#spirv.image_sampling_info<SingleSampled>, #spirv.image_sampling_info<MultiSampled>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "image_sampler_use_info", sym_visibility = "private"}> ({
  }) {cases = [#spirv.image_sampler_use_info<SamplerUnknown>, #spirv.image_sampler_use_info<NeedSampler>, #spirv.image_sampler_use_info<NoSampler>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "matrixLayout", sym_visibility = "private"}> ({
  }) {cases = [#spirv.matrixLayout<ColumnMajor>, #spirv.matrixLayout<RowMajor>, #spirv.matrixLayout<PackedA>, #spirv.matrixLayout<PackedB>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "coop_matrix_use_khr", sym_visibility = "private"}> ({
  }) {cases = [#spirv.coop_matrix_use_khr<MatrixA>, #spirv.coop_matrix_use_khr<MatrixB>, #spirv.coop_matrix_use_khr<MatrixAcc>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "coop_matrix_layout_khr", sym_visibility = "private"}> ({
  }) {cases = [#spirv.coop_matrix_layout_khr<RowMajor>, #spirv.coop_matrix_layout_khr<ColumnMajor>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "cooperative_matrix_operands_khr", sym_visibility = "private"}> ({
  }) {cases = [#spirv.cooperative_matrix_operands_khr<None>, #spirv.cooperative_matrix_operands_khr<ASigned>, #spirv.cooperative_matrix_operands_khr<BSigned>, #spirv.cooperative_matrix_operands_khr<CSigned>, #spirv.cooperative_matrix_operands_khr<ResultSigned>, #spirv.cooperative_matrix_operands_khr<AccSat>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "load_cache_control", sym_visibility = "private"}> ({
  }) {cases = [#spirv.load_cache_control<Uncached>, #spirv.load_cache_control<Cached>, #spirv.load_cache_control<Streaming>, #spirv.load_cache_control<InvalidateAfterR>, #spirv.load_cache_control<ConstCached>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "store_cache_control", sym_visibility = "private"}> ({
  }) {cases = [#spirv.store_cache_control<Uncached>, #spirv.store_cache_control<WriteThrough>, #spirv.store_cache_control<WriteBack>, #spirv.store_cache_control<Streaming>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "client_api", sym_visibility = "private"}> ({
  }) {cases = [#spirv.client_api<Metal>, #spirv.client_api<OpenCL>, #spirv.client_api<Vulkan>, #spirv.client_api<WebGPU>, #spirv.client_api<Unknown>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "device_type", sym_visibility = "private"}> ({
  }) {cases = [#spirv.device_type<CPU>, #spirv.device_type<DiscreteGPU>, #spirv.device_type<IntegratedGPU>, #spirv.device_type<Other>, #spirv.device_type<Unknown>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "vendor", sym_visibility = "private"}> ({
  }) {cases = [#spirv.vendor<AMD>, #spirv.vendor<Apple>, #spirv.vendor<ARM>, #spirv.vendor<Broadcom>, #spirv.vendor<Imagination>, #spirv.vendor<Intel>, #spirv.vendor<NVIDIA>, #spirv.vendor<Qualcomm>, #spirv.vendor<SwiftShader>, #spirv.vendor<Unknown>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "function_control", sym_visibility = "private"}> ({
  }) {cases = [#spirv.function_control<None>, #spirv.function_control<Inline>, #spirv.function_control<DontInline>, #spirv.function_control<Pure>, #spirv.function_control<Const>, #spirv.function_control<OptNoneINTEL>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "selection_control", sym_visibility = "private"}> ({
  }) {cases = [#spirv.selection_control<None>, #spirv.selection_control<Flatten>, #spirv.selection_control<DontFlatten>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "loop_control", sym_visibility = "private"}> ({
  }) {cases = [#spirv.loop_control<None>, #spirv.loop_control<Unroll>, #spirv.loop_control<DontUnroll>, #spirv.loop_control<DependencyInfinite>, #spirv.loop_control<DependencyLength>, #spirv.loop_control<MinIterations>, #spirv.loop_control<MaxIterations>, #spirv.loop_control<IterationMultiple>, #spirv.loop_control<PeelCount>, #spirv.loop_control<PartialCount>, #spirv.loop_control<InitiationIntervalINTEL>, #spirv.loop_control<LoopCoalesceINTEL>, #spirv.loop_control<MaxConcurrencyINTEL>, #spirv.loop_control<MaxInterleavingINTEL>, #spirv.loop_control<DependencyArrayINTEL>, #spirv.loop_control<SpeculatedIterationsINTEL>, #spirv.loop_control<PipelineEnableINTEL>, #spirv.loop_control<NoFusionINTEL>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "memory_access", sym_visibility = "private"}> ({
  }) {cases = [#spirv.memory_access<None>, #spirv.memory_access<Volatile>, #spirv.memory_access<Aligned>, #spirv.memory_access<Nontemporal>, #spirv.memory_access<MakePointerAvailable>, #spirv.memory_access<MakePointerVisible>, #spirv.memory_access<NonPrivatePointer>, #spirv.memory_access<AliasScopeINTELMask>, #spirv.memory_access<NoAliasINTELMask>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "memory_semantics", sym_visibility = "private"}> ({
  }) {cases = [#spirv.memory_semantics<None>, #spirv.memory_semantics<Acquire>, #spirv.memory_semantics<Release>, #spirv.memory_semantics<AcquireRelease>, #spirv.memory_semantics<SequentiallyConsistent>, #spirv.memory_semantics<UniformMemory>, #spirv.memory_semantics<SubgroupMemory>, #spirv.memory_semantics<WorkgroupMemory>, #spirv.memory_semantics<CrossWorkgroupMemory>, #spirv.memory_semantics<AtomicCounterMemory>, #spirv.memory_semantics<ImageMemory>, #spirv.memory_semantics<OutputMemory>, #spirv.memory_semantics<MakeAvailable>, #spirv.memory_semantics<MakeVisible>, #spirv.memory_semantics<Volatile>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "image_operands", sym_visibility = "private"}> ({
  }) {cases = [#spirv.image_operands<None>, #spirv.image_operands<Bias>, #spirv.image_operands<Lod>, #spirv.image_operands<Grad>, #spirv.image_operands<ConstOffset>, #spirv.image_operands<Offset>, #spirv.image_operands<ConstOffsets>, #spirv.image_operands<Sample>, #spirv.image_operands<MinLod>, #spirv.image_operands<MakeTexelAvailable>, #spirv.image_operands<MakeTexelVisible>, #spirv.image_operands<NonPrivateTexel>, #spirv.image_operands<VolatileTexel>, #spirv.image_operands<SignExtend>, #spirv.image_operands<Offsets>, #spirv.image_operands<ZeroExtend>, #spirv.image_operands<Nontemporal>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "fastmath_mode", sym_visibility = "private"}> ({
  }) {cases = [#spirv.fastmath_mode<None>, #spirv.fastmath_mode<NotNaN>, #spirv.fastmath_mode<NotInf>, #spirv.fastmath_mode<NSZ>, #spirv.fastmath_mode<AllowRecip>, #spirv.fastmath_mode<Fast>, #spirv.fastmath_mode<AllowContractFastINTEL>, #spirv.fastmath_mode<AllowReassocINTEL>]} : () -> ()
}) : () -> ()

