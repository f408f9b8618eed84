// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// expected-error @below {{sampled image must be composed using image type, got 'f32'}}
func.func private @f(!spirv.sampled_image<f32>)

// -----

// expected-error @below {{sampled image Dim must not be SubpassData or Buffer, got SubpassData}}
func.func private @f(!spirv.sampled_image<!spirv.image<f32, SubpassData, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>>)

// -----

// expected-error @below {{sampled image Dim must not be SubpassData or Buffer, got Buffer}}
func.func private @f(!spirv.sampled_image<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>>)

// -----

// LLVM 22: lacks this type.
// expected-error @below {{sampled buffer must be composed using an image of Dim Buffer, got 'f32'}}
func.func private @f(!spirv.sampled_buffer<f32>)

// -----

func.func @f() {
  // expected-error @below {{'spirv.ARM.GraphEntryPoint' op failed to verify that op must appear in a module-like op's block}}
  "spirv.ARM.GraphEntryPoint"() <{fn = @fn, interface = []}> : () -> ()
  return
}

// -----

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @g : !spirv.ptr<i32, Workgroup>
  // expected-error @below {{'spirv.mlir.addressof' op failed to verify that op must appear in a function-like op's block}}
  spirv.mlir.addressof @g : !spirv.ptr<i32, Workgroup>
}

// -----

"spirv.module"() <{addressing_model = #spirv.addressing_model<Logical>, memory_model = #spirv.memory_model<Simple>}> ({
  // expected-error @below {{'spirv.module' can only contain spirv.* ops}}
  "demo.end"() : () -> ()
}) : () -> ()

// -----

// expected-error @below {{'spirv.func' op with physical buffer pointer must be decorated either 'Aliased' or 'Restrict'}}
spirv.func @f(%a: !spirv.ptr<i32, PhysicalStorageBuffer>) "None" {
  spirv.Return
}

// -----

func.func @f() {
  // expected-error @below {{'spirv.FunctionCall' op callee function 'callee' not found in nearest symbol table}}
  "spirv.FunctionCall"() <{callee = @callee}> : () -> ()
  return
}

// -----

// expected-error @below {{'spirv.GlobalVariable' op result must be of a !spv.ptr type}}
"spirv.GlobalVariable"() <{type = f32, sym_name = "sym_name"}> : () -> ()

// -----

// expected-error @below {{'spirv.GlobalVariable' op storage class cannot be 'Generic'}}
spirv.GlobalVariable @g : !spirv.ptr<i32, Generic>

// -----

// expected-error @below {{'spirv.GlobalVariable' op storage class cannot be 'Function'}}
spirv.GlobalVariable @g : !spirv.ptr<i32, Function>

// -----

func.func @f() {
  // expected-error @below {{'spirv.mlir.addressof' op expected spirv.GlobalVariable symbol}}
  "spirv.mlir.addressof"() <{variable = @variable}> : () -> !spirv.ptr<i32, Workgroup>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'spirv.Constant' op cannot have attribute: unit}}
  "spirv.Constant"() <{value}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{'spirv.Constant' op cannot have attribute: i32}}
  "spirv.Constant"() <{value = i32}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{unknown value attribute type}}
  "spirv.EXT.ConstantCompositeReplicate"() <{value}> : () -> vector<4xi32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected value attribute type 'i32', but got: 'i64'}}
  "spirv.EXT.ConstantCompositeReplicate"() <{value = 1}> : () -> vector<4xi32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected value attribute type 'vector<2xf16>' or 'f16', but got: 'i64'}}
  "spirv.EXT.ConstantCompositeReplicate"() <{value = 1}> : () -> !spirv.matrix<2 x vector<2xf16>>
  return
}

// -----

// expected-error @below {{'spirv.SpecConstant' op default value bitwidth disallowed}}
"spirv.SpecConstant"() <{sym_name = "sym_name", default_value = 1 : index}> : () -> ()

// -----

// expected-error @below {{'spirv.SpecConstant' op default value can only be a bool, integer, or float scalar}}
"spirv.SpecConstant"() <{sym_name = "sym_name", default_value = "default_value"}> : () -> ()

// -----

// expected-error @below {{result type must be a composite type, but provided 'f32'}}
"spirv.SpecConstantComposite"() <{type = f32, sym_name = "sym_name", constituents = []}> : () -> ()

// -----

// expected-error @below {{unsupported composite type  '!spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>'}}
"spirv.SpecConstantComposite"() <{type = !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, sym_name = "sym_name", constituents = []}> : () -> ()

// -----

// expected-error @below {{result type must be a composite type, but provided 'f32'}}
"spirv.EXT.SpecConstantCompositeReplicate"() <{type = f32, sym_name = "sym_name", constituent = @constituent}> : () -> ()

// -----

// expected-error @below {{splat spec constant reference defining constituent not found}}
"spirv.EXT.SpecConstantCompositeReplicate"() <{type = !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, sym_name = "sym_name", constituent = @constituent}> : () -> ()

// -----

// LLVM 22: lacks this op.
// expected-error @below {{'spirv.GlobalConstant' op result type ('f32') does not match value type ('i32')}}
spirv.GlobalConstant @seven : f32 = 7 : i32

// -----

func.func @f() {
  // expected-error @below {{'spirv.mlir.referenceof' op expected spirv.SpecConstant or spirv.SpecConstantComposite symbol}}
  "spirv.mlir.referenceof"() <{spec_const = @spec_const}> : () -> i32
  return
}

// -----

func.func @f() {
  %r = spirv.Undef : i32
  // expected-error @below {{'spirv.SpecConstantOperation' op invalid operand, must be defined by a constant operation}}
  spirv.SpecConstantOperation wraps "spirv.IAdd"(%r, %r) : (i32, i32) -> i32
  return
}

// -----

// expected-error @below {{'spirv.ARM.Graph' op there should be at least one result}}
spirv.ARM.Graph @g(%a: !spirv.arm.tensor<4xi8>) -> () {
  "spirv.ARM.GraphOutputs"() : () -> ()
}

// -----

// expected-error @below {{'spirv.ARM.Graph' op type of argument #0 must be a TensorArmType, but got 'i32'}}
spirv.ARM.Graph @g(%a: i32, %b: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> {
  spirv.ARM.GraphOutputs %b : !spirv.arm.tensor<4xi8>
}

// -----

func.func @f() {
  // expected-error @below {{'spirv.ARM.GraphConstant' op failed to verify that op must appear in a spirv.ARM.Graph op's block}}
  "spirv.ARM.GraphConstant"() <{graph_constant_id = 1 : i32}> : () -> !spirv.arm.tensor<4xi8>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'spirv.ARM.GraphOutputs' op failed to verify that op must appear in a spirv.ARM.Graph op's block}}
  "spirv.ARM.GraphOutputs"() : () -> ()
}

// -----

spirv.ARM.Graph @g(%a: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> {
  // expected-error @below {{'spirv.ARM.GraphOutputs' op is returning 2 value(s) but enclosing spirv.ARM.Graph requires 1 result(s)}}
  spirv.ARM.GraphOutputs %a, %a : !spirv.arm.tensor<4xi8>, !spirv.arm.tensor<4xi8>
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{'spirv.BranchConditional' op must have exactly two branch weights}}
  "spirv.BranchConditional"(%c)[^end, ^end] <{branch_weights = [1 : i32], operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
^end:
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{'spirv.BranchConditional' op branch weights cannot both be zero}}
  spirv.BranchConditional %c [0, 0], ^end, ^end
^end:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'spirv.Switch' op 'selector' type ('i32') should match literals type ('i64')}}
  "spirv.Switch"(%i)[^end, ^end] <{case_operand_segments = array<i32: 0>, literals = dense<1> : vector<1xi64>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^end:
  return
}

// -----

spirv.func @f() -> i32 "None" {
  // expected-error @below {{'spirv.Return' op cannot be used in functions returning value}}
  spirv.Return
}

// -----

spirv.func @f(%a: f32) -> i32 "None" {
  // expected-error @below {{'spirv.ReturnValue' op  return value's type ('f32') mismatch with function's result type ('i32')}}
  spirv.ReturnValue %a : f32
}

// -----

func.func @f() {
  // expected-error @below {{'spirv.Unreachable' op cannot be used in reachable block}}
  "spirv.Unreachable"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @below {{'spirv.mlir.selection' op last block must be the merge block with only one 'spirv.mlir.merge' op}}
  "spirv.mlir.selection"() <{selection_control = #spirv.selection_control<None>}> ({
    "demo.end"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'spirv.mlir.loop' op last block must be the merge block with only one 'spirv.mlir.merge' op}}
  "spirv.mlir.loop"() <{loop_control = #spirv.loop_control<None>}> ({
    "demo.end"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%0: i32, %1: i32) {
  // expected-error @below {{'spirv.IAddCarry' op expected all operand types and struct member types are the same}}
  "spirv.IAddCarry"(%0, %1) : (i32, i32) -> !spirv.struct<(f32, i32)>
  return
}

// -----

func.func @f(%0: vector<4xf32>, %1: vector<4xf32>) {
  // expected-error @below {{'spirv.Dot' op failed to verify that all of {vector1, result} have same element type}}
  "spirv.Dot"(%0, %1) : (vector<4xf32>, vector<4xf32>) -> f16
  return
}

// -----

func.func @f(%0: vector<2xf32>, %1: f32) {
  // expected-error @below {{'spirv.VectorTimesScalar' op vector operand and result type mismatch}}
  "spirv.VectorTimesScalar"(%0, %1) : (vector<2xf32>, f32) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: vector<4xf32>, %1: f16) {
  // expected-error @below {{'spirv.VectorTimesScalar' op scalar operand and result element type match}}
  "spirv.VectorTimesScalar"(%0, %1) : (vector<4xf32>, f16) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: i32, %1: i32) {
  // expected-error @below {{'spirv.SDot' op requires Packed Vector Format attribute for integer vector operands}}
  "spirv.SDot"(%0, %1) : (i32, i32) -> i32
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>) {
  // expected-error @below {{'spirv.SDot' op result type has insufficient bit-width (32 bits) for the specified vector operand type (128 bits)}}
  "spirv.SDot"(%0, %1) : (vector<4xi32>, vector<4xi32>) -> i32
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>) {
  // expected-error @below {{'spirv.SDot' op with invalid format attribute for vector operands of type 'vector<4xi32>'}}
  "spirv.SDot"(%0, %1) <{format = #spirv.packed_vector_format<PackedVectorFormat4x8Bit>}> : (vector<4xi32>, vector<4xi32>) -> i32
  return
}

// -----

func.func @f(%0: i64, %1: i64) {
  // expected-error @below {{'spirv.SDot' op with specified Packed Vector Format (PackedVectorFormat4x8Bit) requires integer vector operands to be 32-bits wide}}
  "spirv.SDot"(%0, %1) <{format = #spirv.packed_vector_format<PackedVectorFormat4x8Bit>}> : (i64, i64) -> i32
  return
}

// -----

func.func @f(%0: vector<4xi1>, %1: i32, %2: i32) {
  // expected-error @below {{'spirv.Select' op result expected to be of vector type when condition is of vector type}}
  "spirv.Select"(%0, %1, %2) : (vector<4xi1>, i32, i32) -> i32
  return
}

// -----

func.func @f(%0: vector<4xi1>, %1: vector<2xf32>, %2: vector<2xf32>) {
  // expected-error @below {{'spirv.Select' op result should have the same number of elements as the condition when condition is of vector type}}
  "spirv.Select"(%0, %1, %2) : (vector<4xi1>, vector<2xf32>, vector<2xf32>) -> vector<2xf32>
  return
}

// -----

func.func @f(%w: vector<2xf32>) {
  // expected-error @below {{'spirv.ConvertFToS' op requires the same shape for all operands and results}}
  spirv.ConvertFToS %w : vector<2xf32> to vector<3xi32>
  return
}

// -----

func.func @f(%0: f32) {
  // expected-error @below {{'spirv.FConvert' op expected the different bit widths for operand type and result type, but provided 'f32' and 'f32'}}
  "spirv.FConvert"(%0) : (f32) -> f32
  return
}

// -----

func.func @f(%0: i1) {
  // expected-error @below {{'spirv.Bitcast' op mismatch in result type bitwidth 32 and operand type bitwidth 1}}
  "spirv.Bitcast"(%0) : (i1) -> i32
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{unhandled bit cast conversion from non-pointer type to pointer type}}
  "spirv.Bitcast"(%0) : (i32) -> !spirv.ptr<f32, Generic>
  return
}

// -----

func.func @f(%0: !spirv.ptr<f32, Generic>) {
  // expected-error @below {{unhandled bit cast conversion from pointer type to non-pointer type}}
  "spirv.Bitcast"(%0) : (!spirv.ptr<f32, Generic>) -> i32
  return
}

// -----

func.func @f(%0: !spirv.ptr<i32, Workgroup>) {
  // expected-error @below {{result must be a scalar type of unsigned integer}}
  "spirv.ConvertPtrToU"(%0) : (!spirv.ptr<i32, Workgroup>) -> si32
  return
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f(%c: i1, %i: i32, %p: !spirv.ptr<i32, Function>) "None" {
    // expected-error @below {{operand must be a physical pointer}}
    spirv.ConvertPtrToU %p : !spirv.ptr<i32, Function> to i32
    spirv.Return
  }
}

// -----

func.func @f(%0: si32) {
  // expected-error @below {{result must be a scalar type of unsigned integer}}
  "spirv.ConvertUToPtr"(%0) : (si32) -> !spirv.ptr<i32, Workgroup>
  return
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f(%c: i1, %i: i32, %p: !spirv.ptr<i32, Function>) "None" {
    // expected-error @below {{result must be a physical pointer}}
    spirv.ConvertUToPtr %i : i32 to !spirv.ptr<i32, Function>
    spirv.Return
  }
}

// -----

func.func @f(%0: !spirv.ptr<i32, Generic>) {
  // expected-error @below {{pointer must point to the Workgroup, CrossWorkgroup, or Function Storage Class}}
  "spirv.PtrCastToGeneric"(%0) : (!spirv.ptr<i32, Generic>) -> !spirv.ptr<i32, Workgroup>
  return
}

// -----

func.func @f(%0: !spirv.ptr<i32, Workgroup>) {
  // expected-error @below {{result type must be of storage class Generic}}
  "spirv.PtrCastToGeneric"(%0) : (!spirv.ptr<i32, Workgroup>) -> !spirv.ptr<i32, Workgroup>
  return
}

// -----

func.func @f(%0: !spirv.ptr<f32, Workgroup>) {
  // expected-error @below {{'spirv.PtrCastToGeneric' op pointer operand's pointee type must have the same as the op result type, but found 'f32' vs 'i32'}}
  "spirv.PtrCastToGeneric"(%0) : (!spirv.ptr<f32, Workgroup>) -> !spirv.ptr<i32, Generic>
  return
}

// -----

func.func @f(%0: !spirv.ptr<i32, Workgroup>) {
  // expected-error @below {{pointer type must be of storage class Generic}}
  "spirv.GenericCastToPtr"(%0) : (!spirv.ptr<i32, Workgroup>) -> !spirv.ptr<i32, Workgroup>
  return
}

// -----

func.func @f(%0: !spirv.ptr<i32, Generic>) {
  // expected-error @below {{result must point to the Workgroup, CrossWorkgroup, or Function Storage Class}}
  "spirv.GenericCastToPtr"(%0) : (!spirv.ptr<i32, Generic>) -> !spirv.ptr<i32, Generic>
  return
}

// -----

func.func @f(%0: !spirv.ptr<f32, Generic>) {
  // expected-error @below {{'spirv.GenericCastToPtr' op pointer operand's pointee type must have the same as the op result type, but found 'f32' vs 'i32'}}
  "spirv.GenericCastToPtr"(%0) : (!spirv.ptr<f32, Generic>) -> !spirv.ptr<i32, Workgroup>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'spirv.CompositeConstruct' op has incorrect number of operands: expected 4, but provided 0}}
  "spirv.CompositeConstruct"() : () -> vector<4xi32>
  return
}

// -----

func.func @f(%0: f32) {
  // expected-error @below {{'spirv.CompositeConstruct' op operand element type mismatch: expected to be 'i32', but provided 'f32'}}
  "spirv.CompositeConstruct"(%0) : (f32) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'spirv.CompositeConstruct' op operand type mismatch: expected operand type 'f32', but provided 'i32'}}
  "spirv.CompositeConstruct"(%0) : (i32) -> !spirv.coopmatrix<8x4xf32, Subgroup, MatrixB>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'spirv.CompositeConstruct' op expected to return a vector or cooperative matrix when the number of constituents is less than what the result needs}}
  "spirv.CompositeConstruct"() : () -> !spirv.struct<(i32, i32)>
  return
}

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{expected at least one index for spirv.CompositeExtract}}
  "spirv.CompositeExtract"(%0) <{indices = []}> : (vector<4xi32>) -> i32
  return
}

// -----

func.func @f(%0: vector<4xi32>) {
  // expected-error @below {{cannot extract from non-composite type 'i32' with index 0}}
  "spirv.CompositeExtract"(%0) <{indices = [1 : i32, 0 : i32]}> : (vector<4xi32>) -> i32
  return
}

// -----

func.func @f(%0: vector<4xf32>) {
  // expected-error @below {{'spirv.CompositeExtract' op invalid result type: expected 'f32' but provided 'i32'}}
  "spirv.CompositeExtract"(%0) <{indices = [1 : i32]}> : (vector<4xf32>) -> i32
  return
}

// -----

func.func @f(%0: i32, %1: vector<4xi32>) {
  // expected-error @below {{expected at least one index for spirv.CompositeExtract}}
  "spirv.CompositeInsert"(%0, %1) <{indices = []}> : (i32, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: i32, %1: vector<4xi32>) {
  // expected-error @below {{cannot extract from non-composite type 'i32' with index 0}}
  "spirv.CompositeInsert"(%0, %1) <{indices = [1 : i32, 0 : i32]}> : (i32, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: f32, %1: vector<4xi32>) {
  // expected-error @below {{'spirv.CompositeInsert' op object operand type should be 'i32', but found 'f32'}}
  "spirv.CompositeInsert"(%0, %1) <{indices = [1 : i32]}> : (f32, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: i32, %1: vector<4xi32>) {
  // expected-error @below {{'spirv.CompositeInsert' op result type should be the same as the composite type, but found 'vector<4xi32>' vs 'vector<4xf32>'}}
  "spirv.CompositeInsert"(%0, %1) <{indices = [1 : i32]}> : (i32, vector<4xi32>) -> vector<4xf32>
  return
}

// -----

// LLVM 22: lacks this op.
func.func @f(%pair: !spirv.array<2 x f32>) {
  // expected-error @below {{'spirv.CopyLogical' op cannot copy '!spirv.array<2 x f32>' to '!spirv.array<3 x f32>', which differs in more than layout}}
  spirv.CopyLogical %pair : !spirv.array<2 x f32> to !spirv.array<3 x f32>
  return
}

// -----

func.func @f(%0: vector<4xf32>, %1: vector<4xi32>) {
  // expected-error @below {{'spirv.VectorShuffle' op failed to verify that all of {vector1, vector2, result} have same element type}}
  "spirv.VectorShuffle"(%0, %1) <{components = []}> : (vector<4xf32>, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: vector<4xi32>, %1: vector<4xi32>) {
  // expected-error @below {{'spirv.VectorShuffle' op result type element count (4) mismatch with the number of component selectors (0)}}
  "spirv.VectorShuffle"(%0, %1) <{components = []}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%w: vector<2xf32>) {
  // expected-error @below {{'spirv.VectorShuffle' op component selector 4 out of range: expected to be in [0, 4) or 0xffffffff}}
  spirv.VectorShuffle [0 : i32, 4 : i32] %w, %w : vector<2xf32>, vector<2xf32> -> vector<2xf32>
  return
}

// -----

func.func @f(%0: !spirv.matrix<2 x vector<2xf32>>, %1: f16) {
  // expected-error @below {{'spirv.MatrixTimesScalar' op input matrix components' type and scaling value must have the same type}}
  "spirv.MatrixTimesScalar"(%0, %1) : (!spirv.matrix<2 x vector<2xf32>>, f16) -> !spirv.matrix<2 x vector<2xf32>>
  return
}

// -----

func.func @f(%0: !spirv.matrix<2 x vector<2xf32>>, %1: vector<2xf16>) {
  // expected-error @below {{'spirv.MatrixTimesVector' op failed to verify that all of {vector, result} have same element type}}
  "spirv.MatrixTimesVector"(%0, %1) : (!spirv.matrix<2 x vector<2xf32>>, vector<2xf16>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: !spirv.matrix<2 x vector<2xf32>>, %1: vector<4xf32>) {
  // expected-error @below {{'spirv.MatrixTimesVector' op matrix columns (2) must match vector operand size (4)}}
  "spirv.MatrixTimesVector"(%0, %1) : (!spirv.matrix<2 x vector<2xf32>>, vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: !spirv.matrix<2 x vector<2xf32>>, %1: vector<2xf32>) {
  // expected-error @below {{'spirv.MatrixTimesVector' op result size (4) must match the matrix rows (2)}}
  "spirv.MatrixTimesVector"(%0, %1) : (!spirv.matrix<2 x vector<2xf32>>, vector<2xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: !spirv.matrix<2 x vector<2xf16>>, %1: vector<2xf32>) {
  // expected-error @below {{'spirv.MatrixTimesVector' op matrix and result element types must match}}
  "spirv.MatrixTimesVector"(%0, %1) : (!spirv.matrix<2 x vector<2xf16>>, vector<2xf32>) -> vector<2xf32>
  return
}

// -----

func.func @f(%0: vector<2xf16>, %1: !spirv.matrix<2 x vector<2xf32>>) {
  // expected-error @below {{'spirv.VectorTimesMatrix' op failed to verify that all of {vector, result} have same element type}}
  "spirv.VectorTimesMatrix"(%0, %1) : (vector<2xf16>, !spirv.matrix<2 x vector<2xf32>>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: vector<4xf32>, %1: !spirv.matrix<2 x vector<2xf32>>) {
  // expected-error @below {{'spirv.VectorTimesMatrix' op number of components in vector must equal the number of components in each column in matrix}}
  "spirv.VectorTimesMatrix"(%0, %1) : (vector<4xf32>, !spirv.matrix<2 x vector<2xf32>>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: vector<2xf32>, %1: !spirv.matrix<2 x vector<2xf32>>) {
  // expected-error @below {{'spirv.VectorTimesMatrix' op number of columns in matrix must equal the number of components in result}}
  "spirv.VectorTimesMatrix"(%0, %1) : (vector<2xf32>, !spirv.matrix<2 x vector<2xf32>>) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: vector<2xf32>, %1: !spirv.matrix<2 x vector<2xf16>>) {
  // expected-error @below {{'spirv.VectorTimesMatrix' op matrix must be a matrix with the same component type as the component type in result}}
  "spirv.VectorTimesMatrix"(%0, %1) : (vector<2xf32>, !spirv.matrix<2 x vector<2xf16>>) -> vector<2xf32>
  return
}

// -----

func.func @f(%0: !spirv.matrix<2 x vector<2xf32>>, %1: !spirv.matrix<2 x vector<4xf32>>) {
  // expected-error @below {{left matrix columns' count must be equal to the right matrix rows' count}}
  "spirv.MatrixTimesMatrix"(%0, %1) : (!spirv.matrix<2 x vector<2xf32>>, !spirv.matrix<2 x vector<4xf32>>) -> !spirv.matrix<2 x vector<2xf32>>
  return
}

// -----

func.func @f(%0: !spirv.matrix<2 x vector<2xf32>>, %1: !spirv.matrix<2 x vector<2xf32>>) {
  // expected-error @below {{right and result matrices must have equal columns' count}}
  "spirv.MatrixTimesMatrix"(%0, %1) : (!spirv.matrix<2 x vector<2xf32>>, !spirv.matrix<2 x vector<2xf32>>) -> !spirv.matrix<4 x vector<2xf32>>
  return
}

// -----

func.func @f(%0: !spirv.matrix<2 x vector<2xf32>>, %1: !spirv.matrix<2 x vector<2xf16>>) {
  // expected-error @below {{right and result matrices' component type must be the same}}
  "spirv.MatrixTimesMatrix"(%0, %1) : (!spirv.matrix<2 x vector<2xf32>>, !spirv.matrix<2 x vector<2xf16>>) -> !spirv.matrix<2 x vector<2xf32>>
  return
}

// -----

func.func @f(%0: !spirv.matrix<2 x vector<2xf16>>, %1: !spirv.matrix<2 x vector<2xf32>>) {
  // expected-error @below {{left and result matrices' component type must be the same}}
  "spirv.MatrixTimesMatrix"(%0, %1) : (!spirv.matrix<2 x vector<2xf16>>, !spirv.matrix<2 x vector<2xf32>>) -> !spirv.matrix<2 x vector<2xf32>>
  return
}

// -----

func.func @f(%0: !spirv.matrix<2 x vector<2xf32>>, %1: !spirv.matrix<2 x vector<2xf32>>) {
  // expected-error @below {{left and result matrices must have equal rows' count}}
  "spirv.MatrixTimesMatrix"(%0, %1) : (!spirv.matrix<2 x vector<2xf32>>, !spirv.matrix<2 x vector<2xf32>>) -> !spirv.matrix<2 x vector<4xf32>>
  return
}

// -----

// LLVM 22: lacks this op.
func.func @f(%w: vector<2xf32>) {
  // expected-error @below {{'spirv.OuterProduct' op result must have a column of type 'vector<2xf32>' for each element of 'vector<2xf32>'}}
  spirv.OuterProduct %w, %w : (vector<2xf32>, vector<2xf32>) -> !spirv.matrix<3 x vector<2xf32>>
  return
}

// -----

func.func @f(%0: !spirv.matrix<2 x vector<4xf32>>) {
  // expected-error @below {{input matrix rows count must be equal to output matrix columns count}}
  "spirv.Transpose"(%0) : (!spirv.matrix<2 x vector<4xf32>>) -> !spirv.matrix<2 x vector<2xf32>>
  return
}

// -----

func.func @f(%0: !spirv.matrix<2 x vector<2xf32>>) {
  // expected-error @below {{input matrix columns count must be equal to output matrix rows count}}
  "spirv.Transpose"(%0) : (!spirv.matrix<2 x vector<2xf32>>) -> !spirv.matrix<2 x vector<4xf32>>
  return
}

// -----

func.func @f(%0: !spirv.matrix<2 x vector<2xf16>>) {
  // expected-error @below {{input and output matrices must have the same component type}}
  "spirv.Transpose"(%0) : (!spirv.matrix<2 x vector<2xf16>>) -> !spirv.matrix<2 x vector<2xf32>>
  return
}

// -----

func.func @f(%0: !spirv.ptr<!spirv.array<2 x f32>, Function>, %1: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, %2: i32) {
  // expected-error @below {{'spirv.KHR.CooperativeMatrixStore' op Pointer must point to a scalar or vector type but provided '!spirv.array<2 x f32>'}}
  "spirv.KHR.CooperativeMatrixStore"(%0, %1, %2) <{matrix_layout = #spirv.coop_matrix_layout_khr<RowMajor>}> : (!spirv.ptr<!spirv.array<2 x f32>, Function>, !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, i32) -> ()
  return
}

// -----

func.func @f(%0: !spirv.ptr<i32, Workgroup>, %1: i32) {
  // expected-error @below {{'spirv.KHR.CooperativeMatrixLoad' op not compatible with memory operand 'MakePointerAvailable'}}
  "spirv.KHR.CooperativeMatrixLoad"(%0, %1) <{matrix_layout = #spirv.coop_matrix_layout_khr<RowMajor>, memory_operand = #spirv.memory_access<MakePointerAvailable>}> : (!spirv.ptr<i32, Workgroup>, i32) -> !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>
  return
}

// -----

func.func @f(%0: !spirv.ptr<i32, Workgroup>, %1: i32) {
  // expected-error @below {{'spirv.KHR.CooperativeMatrixLoad' op found alignment attribute for non-'Aligned' memory operand}}
  "spirv.KHR.CooperativeMatrixLoad"(%0, %1) <{matrix_layout = #spirv.coop_matrix_layout_khr<RowMajor>, memory_operand = #spirv.memory_access<None>, alignment = 1 : i32}> : (!spirv.ptr<i32, Workgroup>, i32) -> !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>
  return
}

// -----

func.func @f(%0: !spirv.ptr<i32, Workgroup>, %1: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, %2: i32) {
  // expected-error @below {{'spirv.KHR.CooperativeMatrixStore' op missing value for the 'Aligned' memory operand}}
  "spirv.KHR.CooperativeMatrixStore"(%0, %1, %2) <{matrix_layout = #spirv.coop_matrix_layout_khr<RowMajor>, memory_operand = #spirv.memory_access<Aligned>}> : (!spirv.ptr<i32, Workgroup>, !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, i32) -> ()
  return
}

// -----

func.func @f(%0: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixB>, %1: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, %2: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>) {
  // expected-error @below {{'spirv.KHR.CooperativeMatrixMulAdd' op operand #0 must be of use 'MatrixA'}}
  "spirv.KHR.CooperativeMatrixMulAdd"(%0, %1, %2) : (!spirv.coopmatrix<4x4xf32, Subgroup, MatrixB>, !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>) -> !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>
  return
}

// -----

func.func @f(%0: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, %1: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, %2: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>) {
  // expected-error @below {{'spirv.KHR.CooperativeMatrixMulAdd' op operand #1 must be of use 'MatrixB'}}
  "spirv.KHR.CooperativeMatrixMulAdd"(%0, %1, %2) : (!spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>) -> !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>
  return
}

// -----

func.func @f(%0: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, %1: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixB>, %2: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>) {
  // expected-error @below {{'spirv.KHR.CooperativeMatrixMulAdd' op operand #2 must be of use 'MatrixAcc'}}
  "spirv.KHR.CooperativeMatrixMulAdd"(%0, %1, %2) : (!spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, !spirv.coopmatrix<4x4xf32, Subgroup, MatrixB>, !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>) -> !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>
  return
}

// -----

func.func @f(%wide: !spirv.coopmatrix<4x4xf32, Workgroup, MatrixA>, %B: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixB>, %C: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixAcc>) {
  // expected-error @below {{'spirv.KHR.CooperativeMatrixMulAdd' op matrix scope mismatch}}
  spirv.KHR.CooperativeMatrixMulAdd %wide, %B, %C : !spirv.coopmatrix<4x4xf32, Workgroup, MatrixA>, !spirv.coopmatrix<4x4xf32, Subgroup, MatrixB> -> !spirv.coopmatrix<4x4xf32, Subgroup, MatrixAcc>
  return
}

// -----

func.func @f(%tall: !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>, %B: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixB>, %C: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixAcc>) {
  // expected-error @below {{'spirv.KHR.CooperativeMatrixMulAdd' op matrix size mismatch on dimension 'M'}}
  spirv.KHR.CooperativeMatrixMulAdd %tall, %B, %C : !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>, !spirv.coopmatrix<4x4xf32, Subgroup, MatrixB> -> !spirv.coopmatrix<4x4xf32, Subgroup, MatrixAcc>
  return
}

// -----

func.func @f(%A: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, %long: !spirv.coopmatrix<4x8xf32, Subgroup, MatrixB>, %C: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixAcc>) {
  // expected-error @below {{'spirv.KHR.CooperativeMatrixMulAdd' op matrix size mismatch on dimension 'N'}}
  spirv.KHR.CooperativeMatrixMulAdd %A, %long, %C : !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, !spirv.coopmatrix<4x8xf32, Subgroup, MatrixB> -> !spirv.coopmatrix<4x4xf32, Subgroup, MatrixAcc>
  return
}

// -----

func.func @f(%A: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, %deep: !spirv.coopmatrix<8x4xf32, Subgroup, MatrixB>, %C: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixAcc>) {
  // expected-error @below {{'spirv.KHR.CooperativeMatrixMulAdd' op matrix size mismatch on dimension 'K'}}
  spirv.KHR.CooperativeMatrixMulAdd %A, %deep, %C : !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, !spirv.coopmatrix<8x4xf32, Subgroup, MatrixB> -> !spirv.coopmatrix<4x4xf32, Subgroup, MatrixAcc>
  return
}

// -----

func.func @f(%A: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, %B: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixB>, %C: !spirv.coopmatrix<4x4xf32, Subgroup, MatrixAcc>) {
  // expected-error @below {{'spirv.KHR.CooperativeMatrixMulAdd' op Matrix Operands require all matrix element types to be Integer Types}}
  spirv.KHR.CooperativeMatrixMulAdd %A, %B, %C, <ASigned> : !spirv.coopmatrix<4x4xf32, Subgroup, MatrixA>, !spirv.coopmatrix<4x4xf32, Subgroup, MatrixB> -> !spirv.coopmatrix<4x4xf32, Subgroup, MatrixAcc>
  return
}

// -----

func.func @f(%0: !spirv.ptr<i32, Workgroup>, %1: i32) {
  // expected-error @below {{'spirv.Store' op missing alignment value}}
  "spirv.Store"(%0, %1) <{memory_access = #spirv.memory_access<Aligned>}> : (!spirv.ptr<i32, Workgroup>, i32) -> ()
  return
}

// -----

func.func @f(%0: !spirv.ptr<i32, Workgroup>) {
  // expected-error @below {{'spirv.Load' op invalid alignment specification without aligned memory access specification}}
  "spirv.Load"(%0) <{alignment = 1 : i32}> : (!spirv.ptr<i32, Workgroup>) -> i32
  return
}

// -----

func.func @f(%0: !spirv.ptr<i32, Workgroup>) {
  // expected-error @below {{'spirv.Load' op invalid alignment specification with non-aligned memory access specification}}
  "spirv.Load"(%0) <{memory_access = #spirv.memory_access<None>, alignment = 1 : i32}> : (!spirv.ptr<i32, Workgroup>) -> i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{'spirv.Variable' op can only be used to model function-level variables. Use spirv.GlobalVariable for module-level variables.}}
  "spirv.Variable"() <{storage_class = #spirv.storage_class<Private>}> : () -> !spirv.ptr<i32, Workgroup>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'spirv.Variable' op storage class must match result pointer's storage class}}
  "spirv.Variable"() <{storage_class = #spirv.storage_class<Function>}> : () -> !spirv.ptr<i32, Workgroup>
  return
}

// -----

func.func @f(%0: i32) {
  // expected-error @below {{'spirv.Variable' op initializer must be the result of a constant or spirv.GlobalVariable op}}
  "spirv.Variable"(%0) <{storage_class = #spirv.storage_class<Function>}> : (i32) -> !spirv.ptr<i32, Function>
  return
}

// -----

// LLVM 22: accepts this, and then cannot read what it prints.
func.func @f() {
  %r = spirv.Constant 1 : i32
  // expected-error @below {{'spirv.Variable' op initializer must have the type that the result points to}}
  "spirv.Variable"(%r) <{storage_class = #spirv.storage_class<Function>}> : (i32) -> !spirv.ptr<f32, Function>
  return
}

// -----

func.func @f(%0: !spirv.ptr<f32, Workgroup>) {
  // expected-error @below {{'spirv.Load' op mismatch in result type and pointer type}}
  "spirv.Load"(%0) : (!spirv.ptr<f32, Workgroup>) -> i32
  return
}

// -----

func.func @f(%0: !spirv.ptr<f32, Workgroup>, %1: i32) {
  // expected-error @below {{'spirv.Store' op mismatch in result type and pointer type}}
  "spirv.Store"(%0, %1) : (!spirv.ptr<f32, Workgroup>, i32) -> ()
  return
}

// -----

func.func @f(%0: !spirv.ptr<f32, Workgroup>, %1: !spirv.ptr<i32, Workgroup>) {
  // expected-error @below {{'spirv.CopyMemory' op both operands must be pointers to the same type}}
  "spirv.CopyMemory"(%0, %1) : (!spirv.ptr<f32, Workgroup>, !spirv.ptr<i32, Workgroup>) -> ()
  return
}

// -----

func.func @f(%0: !spirv.ptr<i32, Workgroup>, %1: i32) {
  // expected-error @below {{'spirv.AccessChain' op cannot extract from non-composite type 'i32' with index 0}}
  "spirv.AccessChain"(%0, %1) : (!spirv.ptr<i32, Workgroup>, i32) -> !spirv.ptr<i32, Workgroup>
  return
}

// -----

func.func @f(%0: !spirv.ptr<f32, Workgroup>) {
  // expected-error @below {{'spirv.AccessChain' op invalid result type: expected '!spirv.ptr<f32, Workgroup>', but provided '!spirv.ptr<i32, Workgroup>'}}
  "spirv.AccessChain"(%0) : (!spirv.ptr<f32, Workgroup>) -> !spirv.ptr<i32, Workgroup>
  return
}

// -----

func.func @f(%0: !spirv.ptr<i32, Workgroup>, %1: i32, %2: i32) {
  // expected-error @below {{'spirv.AccessChain' op cannot extract from non-composite type 'i32' with index 0}}
  "spirv.InBoundsPtrAccessChain"(%0, %1, %2) : (!spirv.ptr<i32, Workgroup>, i32, i32) -> !spirv.ptr<i32, Workgroup>
  return
}

// -----

func.func @f(%0: !spirv.ptr<f32, Workgroup>, %1: i32) {
  // expected-error @below {{'spirv.PtrAccessChain' op invalid result type: expected '!spirv.ptr<f32, Workgroup>', but provided '!spirv.ptr<i32, Workgroup>'}}
  "spirv.PtrAccessChain"(%0, %1) : (!spirv.ptr<f32, Workgroup>, i32) -> !spirv.ptr<i32, Workgroup>
  return
}

// -----

// LLVM 22: lacks this op.
func.func @f(%q: !spirv.ptr<i32, Workgroup>) {
  // expected-error @below {{'spirv.ArrayLength' op must name a runtime array that is the last member of a struct}}
  spirv.ArrayLength %q[0] : !spirv.ptr<i32, Workgroup> -> i32
  return
}

// -----

func.func @f(%0: !spirv.ptr<f32, Workgroup>) {
  // expected-error @below {{'spirv.INTEL.SubgroupBlockRead' op mismatch in result type and pointer type}}
  "spirv.INTEL.SubgroupBlockRead"(%0) : (!spirv.ptr<f32, Workgroup>) -> i32
  return
}

// -----

func.func @f(%0: !spirv.ptr<f32, Workgroup>, %1: i32) {
  // expected-error @below {{'spirv.INTEL.SubgroupBlockWrite' op mismatch in result type and pointer type}}
  "spirv.INTEL.SubgroupBlockWrite"(%0, %1) : (!spirv.ptr<f32, Workgroup>, i32) -> ()
  return
}

// -----

func.func @f(%q: !spirv.ptr<i32, Workgroup>) {
  // expected-error @below {{expected at most one of these four memory constraints to be set: `Acquire`, `Release`,`AcquireRelease` or `SequentiallyConsistent`}}
  spirv.AtomicIIncrement <Device> <Acquire|Release> %q : !spirv.ptr<i32, Workgroup>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'spirv.GroupNonUniformElect' op execution scope must be 'Workgroup' or 'Subgroup'}}
  "spirv.GroupNonUniformElect"() <{execution_scope = #spirv.scope<CrossDevice>}> : () -> i1
  return
}

// -----

func.func @f(%0: i1) {
  // expected-error @below {{'spirv.GroupNonUniformAll' op failed to verify that execution_scope must be Scope of value Subgroup}}
  "spirv.GroupNonUniformAll"(%0) <{execution_scope = #spirv.scope<CrossDevice>}> : (i1) -> i1
  return
}

// -----

func.func @f(%0: i32, %1: vector<4xi32>) {
  // expected-error @below {{'spirv.GroupBroadcast' op localid is a vector and can be with only  2 or 3 components, actual number is 4}}
  "spirv.GroupBroadcast"(%0, %1) <{execution_scope = #spirv.scope<Workgroup>}> : (i32, vector<4xi32>) -> i32
  return
}

// -----

func.func @f(%0: i1) {
  // expected-error @below {{'spirv.GroupNonUniformLogicalAnd' op cluster size operand must be provided for 'ClusteredReduce' group operation}}
  "spirv.GroupNonUniformLogicalAnd"(%0) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<ClusteredReduce>}> : (i1) -> i1
  return
}

// -----

func.func @f(%0: i1, %1: i32) {
  // expected-error @below {{'spirv.GroupNonUniformLogicalAnd' op cluster size operand must come from a constant op}}
  "spirv.GroupNonUniformLogicalAnd"(%0, %1) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i1, i32) -> i1
  return
}

// -----

func.func @f(%0: i32, %1: i32) {
  // expected-error @below {{'spirv.GroupNonUniformBroadcast' op id must be the result of a constant op}}
  "spirv.GroupNonUniformBroadcast"(%0, %1) <{execution_scope = #spirv.scope<Workgroup>}> : (i32, i32) -> i32
  return
}

// -----

func.func @f(%0: i32, %1: si32) {
  // expected-error @below {{'spirv.GroupNonUniformShuffle' op second operand must be a singless/unsigned integer}}
  "spirv.GroupNonUniformShuffle"(%0, %1) <{execution_scope = #spirv.scope<Workgroup>}> : (i32, si32) -> i32
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: i32) {
  // expected-error @below {{'spirv.GroupNonUniformRotateKHR' op cluster size operand must come from a constant op}}
  "spirv.GroupNonUniformRotateKHR"(%0, %1, %2) <{execution_scope = #spirv.scope<Workgroup>}> : (i32, i32, i32) -> i32
  return
}

// -----

func.func @f(%0: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %1: i32) {
  // expected-error @below {{Lod operand requires 1 argument}}
  "spirv.ImageSampleExplicitLod"(%0, %1) <{image_operands = #spirv.image_operands<Lod>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %1: f32) {
  // expected-error @below {{Bias operand requires 1 argument}}
  "spirv.ImageSampleImplicitLod"(%0, %1) <{image_operands = #spirv.image_operands<Bias>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %1: f32, %2: i32) {
  // expected-error @below {{the Image Operands should encode what operands follow, as per Image Operands}}
  "spirv.ImageSampleImplicitLod"(%0, %1, %2) : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, i32) -> vector<4xf32>
  return
}

// -----

// LLVM 22: lacks this type.
func.func @f(%buf: !spirv.sampled_buffer<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %x: f32) {
  // expected-error @below {{'spirv.ImageSampleImplicitLod' op failed to verify that the Dim operand of the underlying image must not be Buffer}}
  spirv.ImageSampleImplicitLod %buf, %x : !spirv.sampled_buffer<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32 -> vector<4xf32>
  return
}

// -----

func.func @f(%0: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>>, %1: f32) {
  // expected-error @below {{'spirv.ImageSampleImplicitLod' op failed to verify that the MS operand of the underlying image type must be SingleSampled}}
  "spirv.ImageSampleImplicitLod"(%0, %1) : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>>, f32) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %1: f32) {
  // expected-error @below {{'spirv.ImageSampleImplicitLod' op failed to verify that the result component type must match the image sampled type}}
  "spirv.ImageSampleImplicitLod"(%0, %1) : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32) -> vector<4xi32>
  return
}

// -----

func.func @f(%im: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %w: vector<2xf32>, %x: f32) {
  // expected-error @below {{'spirv.ImageSampleExplicitLod' op failed to verify that either Lod or Grad image operands must be present}}
  spirv.ImageSampleExplicitLod %im, %w ["Bias"], %x : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> vector<4xf32>
  return
}

// -----

func.func @f(%0: !spirv.sampled_image<!spirv.image<f32, Dim3D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %1: f32, %2: f32) {
  // expected-error @below {{'spirv.ImageDrefGather' op failed to verify that the Dim operand of the underlying image must be Dim2D or Cube or Rect}}
  "spirv.ImageDrefGather"(%0, %1, %2) : (!spirv.sampled_image<!spirv.image<f32, Dim3D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>>, %1: f32, %2: f32) {
  // expected-error @below {{'spirv.ImageDrefGather' op failed to verify that the MS operand of the underlying image type must be SingleSampled}}
  "spirv.ImageDrefGather"(%0, %1, %2) : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>>, f32, f32) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %1: f32, %2: f32) {
  // expected-error @below {{'spirv.ImageDrefGather' op failed to verify that the result component type must match the image sampled type}}
  "spirv.ImageDrefGather"(%0, %1, %2) : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, f32, f32) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: !spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %1: i32) {
  // expected-error @below {{'spirv.ImageFetch' op failed to verify that the Dim operand of the underlying image must not be Cube}}
  "spirv.ImageFetch"(%0, %1) : (!spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%0: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, %1: i32) {
  // expected-error @below {{'spirv.ImageFetch' op failed to verify that the sampled operand of the underlying image must be NeedSampler}}
  "spirv.ImageFetch"(%0, %1) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %1: i32) {
  // expected-error @below {{'spirv.ImageFetch' op failed to verify that the result component type must match the image sampled type}}
  "spirv.ImageFetch"(%0, %1) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%0: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %1: i32) {
  // expected-error @below {{'spirv.ImageRead' op failed to verify that the sampled operand of the underlying image must be SamplerUnknown or NoSampler}}
  "spirv.ImageRead"(%0, %1) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32) -> i32
  return
}

// -----

func.func @f(%0: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, %1: i32) {
  // expected-error @below {{'spirv.ImageRead' op failed to verify that the result component type must match the image sampled type}}
  "spirv.ImageRead"(%0, %1) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, i32) -> i32
  return
}

// -----

func.func @f(%0: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %1: i32, %2: i32) {
  // expected-error @below {{'spirv.ImageWrite' op failed to verify that the sampled operand of the underlying image must be SamplerUnknown or NoSampler}}
  "spirv.ImageWrite"(%0, %1, %2) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32, i32) -> ()
  return
}

// -----

func.func @f(%0: !spirv.image<f32, SubpassData, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, %1: i32, %2: i32) {
  // expected-error @below {{'spirv.ImageWrite' op failed to verify that the Dim operand of the underlying image must not be SubpassData}}
  "spirv.ImageWrite"(%0, %1, %2) : (!spirv.image<f32, SubpassData, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, i32, i32) -> ()
  return
}

// -----

func.func @f(%0: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, %1: i32, %2: i32) {
  // expected-error @below {{'spirv.ImageWrite' op failed to verify that the texel component type must match the image sampled type}}
  "spirv.ImageWrite"(%0, %1, %2) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, i32, i32) -> ()
  return
}

// -----

// LLVM 22: lacks this op.
func.func @f(%q: !spirv.ptr<i32, Workgroup>, %i: i32) {
  // expected-error @below {{'spirv.ImageTexelPointer' op must take a pointer to an image, and give a pointer to its sampled type in the Image storage class}}
  spirv.ImageTexelPointer %q, %i, %i : (!spirv.ptr<i32, Workgroup>, i32, i32) -> !spirv.ptr<i32, Workgroup>
  return
}

// -----

func.func @f(%0: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>) {
  // expected-error @below {{expected the result to have 2 component(s), but found 1 component(s)}}
  "spirv.ImageQuerySize"(%0) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>) -> i32
  return
}

// -----

func.func @f(%0: !spirv.image<f32, SubpassData, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>) {
  // expected-error @below {{the Dim operand of the image type must be 1D, 2D, 3D, Buffer, Cube, or Rect}}
  "spirv.ImageQuerySize"(%0) : (!spirv.image<f32, SubpassData, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>) -> i32
  return
}

// -----

func.func @f(%0: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) {
  // expected-error @below {{if Dim is 1D, 2D, 3D, or Cube, it must also have either an MS of 1 or a Sampled of 0 or 2}}
  "spirv.ImageQuerySize"(%0) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) -> i32
  return
}

// -----

func.func @f(%0: i32, %1: i32, %2: i32, %3: !spirv.ptr<i32, Workgroup>) {
  // expected-error @below {{'spirv.EXT.EmitMeshTasks' op payload must be a variable with a storage class of TaskPayloadWorkgroupEXT}}
  "spirv.EXT.EmitMeshTasks"(%0, %1, %2, %3) : (i32, i32, i32, !spirv.ptr<i32, Workgroup>) -> ()
}

// -----

func.func @f(%0: f32, %1: vector<4xi32>) {
  // expected-error @below {{'spirv.GL.Ldexp' op operands must both be scalars or vectors}}
  "spirv.GL.Ldexp"(%0, %1) : (f32, vector<4xi32>) -> f32
  return
}

// -----

func.func @f(%0: vector<2xf32>, %1: vector<4xi32>) {
  // expected-error @below {{'spirv.GL.Ldexp' op operands must have the same number of elements}}
  "spirv.GL.Ldexp"(%0, %1) : (vector<2xf32>, vector<4xi32>) -> vector<2xf32>
  return
}

// -----

func.func @f(%0: f16) {
  // expected-error @below {{'spirv.GL.Length' op failed to verify that result type must match operand element type}}
  "spirv.GL.Length"(%0) : (f16) -> f32
  return
}

// -----

func.func @f(%0: f32, %1: f32) {
  // expected-error @below {{'spirv.GL.Distance' op failed to verify that result type must match operand element type}}
  "spirv.GL.Distance"(%0, %1) : (f32, f32) -> f16
  return
}

// -----

// LLVM 22: lacks this op.
func.func @f(%x: f32) {
  // expected-error @below {{'spirv.GL.ModfStruct' op expected all operand types and struct member types are the same}}
  spirv.GL.ModfStruct %x : f32 -> !spirv.struct<(f32, i32)>
  return
}

// -----

func.func @f(%0: f32) {
  // expected-error @below {{member zero of the resulting struct type must be the same type as the operand}}
  "spirv.GL.FrexpStruct"(%0) : (f32) -> !spirv.struct<(i32, i32)>
  return
}
