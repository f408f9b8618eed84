// What would make a binary that spirv-val rejects, through no rule that the verifier has, is refused.
// RUN: opt %s --split-input-file --no-implicit-module --serialize-spirv --verify-diagnostics -o %t

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @main() "None" {
    spirv.Return
  }
  // expected-error @+1 {{a zero byte ends a SPIR-V string}}
  spirv.EntryPoint "GLCompute" @main as "ma\00in"
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{a zero byte ends a SPIR-V string}}
  spirv.GlobalVariable @v {linkage_attributes = #spirv.linkage_attributes<linkage_name = "a\00b", linkage_type = <Export>>} : !spirv.ptr<i32, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{a zero byte ends a SPIR-V string}}
  spirv.GlobalVariable @v {user_semantic = "\00"} : !spirv.ptr<i32, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{a zero byte ends a SPIR-V string}}
  spirv.GlobalVariable @v : !spirv.ptr<!spirv.struct<"a\00", (i32)>, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{a zero byte ends a SPIR-V string}}
  spirv.GlobalVariable @v : !spirv.ptr<!spirv.opaque<"a\00">, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @main() "None" {
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
  // expected-error @+1 {{another entry point of this model is named "main"}}
  spirv.EntryPoint "GLCompute" @main as "main"
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @main() "None" {
    spirv.Return
  }
  // expected-error @+1 {{@main has an execution mode, but is not an entry point}}
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @main() "None" {
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
  // expected-error @+1 {{execution mode LocalSize takes 3 operand(s), but has 2}}
  spirv.ExecutionMode @main "LocalSize", 1, 1
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @main() "None" {
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
  // expected-error @+1 {{execution mode ContractionOff takes 0 operand(s), but has 1}}
  spirv.ExecutionMode @main "ContractionOff", 1
}

// -----

// LLVM 22: reads the symbol as 0.
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @main() "None" {
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
  // expected-error @+1 {{execution mode LocalSize takes numbers, not @x}}
  spirv.ExecutionMode @main "LocalSize", @x, 1, 1
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.1, [Shader, Linkage], []> {
  spirv.func @main() "None" {
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
  // expected-error @+1 {{execution mode LocalSizeId needs SPIR-V 1.2, but the module is 1.1}}
  spirv.ExecutionMode @main "LocalSizeId", 1, 1, 1
}

// -----

// LLVM 22: reads the symbol as 0.
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @main() "None" {
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
  // expected-error @+1 {{@main is not an integer constant}}
  spirv.ExecutionMode @main "LocalSizeId", @main, 1, 1
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @main() "None" {
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
  // expected-error @+1 {{which takes a type}}
  spirv.ExecutionMode @main "FPFastMathDefault", 1, 1
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  // expected-error @+1 {{the decoration 'alignment_id' needs SPIR-V 1.2}}
  spirv.GlobalVariable @v {alignment_id = 4 : i32} : !spirv.ptr<i32, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{unhandled type in serialization: 'i7'}}
  spirv.GlobalVariable @v : !spirv.ptr<!spirv.struct<(i7)>, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{unhandled type in serialization: 'vector<1xf32>'}}
  spirv.GlobalVariable @v : !spirv.ptr<vector<1xf32>, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{cannot serialize a value of type 'none'}}
  spirv.GlobalVariable @v : !spirv.ptr<!spirv.array<2 x none>, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{cannot serialize a value of type '() -> ()'}}
  spirv.GlobalVariable @v : !spirv.ptr<!spirv.struct<(() -> ())>, Private>
}

// -----

// LLVM 22: cuts the length to 32 bits.
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{an array of 4294967296 elements needs the Int64 capability}}
  spirv.GlobalVariable @v : !spirv.ptr<!spirv.array<4294967296 x i32>, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{missing <id> for @n}}
  spirv.GlobalVariable @v : !spirv.ptr<!spirv.array<@n x i32>, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader, Linkage], []> {
  // expected-error @+1 {{SPIR-V 1.6 no longer has the type}}
  spirv.GlobalVariable @v : !spirv.ptr<!spirv.sampled_buffer<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{only a pointer to a struct may close a cycle}}
  spirv.GlobalVariable @v : !spirv.ptr<!spirv.struct<node, (!spirv.ptr<!spirv.array<2 x !spirv.struct<node>>, Private>)>, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{0-th member of a struct with MatrixStride and no value}}
  spirv.GlobalVariable @v : !spirv.ptr<!spirv.struct<(i32 [MatrixStride])>, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{0-th member of a struct with NonWritable=1}}
  spirv.GlobalVariable @v : !spirv.ptr<!spirv.struct<(i32 [NonWritable=1])>, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{0-th member of a struct with BuiltIn=9999}}
  spirv.GlobalVariable @v : !spirv.ptr<!spirv.struct<(i32 [BuiltIn=9999])>, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.GlobalVariable @outer : !spirv.ptr<!spirv.struct<(!spirv.struct<(i32 [0])> [0])>, StorageBuffer>
  // expected-error @+1 {{must be a Block for this variable, and cannot be one inside another}}
  spirv.GlobalVariable @inner : !spirv.ptr<!spirv.struct<(i32 [0])>, StorageBuffer>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{@a is defined in terms of itself}}
  spirv.GlobalConstant @a : i32 = #spirv.computed<OpSNegate [@a] : [i32]>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  // expected-error @+1 {{cannot serialize attribute: #spirv.computed<OpIAdd}}
  spirv.GlobalConstant @a : i32 = #spirv.computed<OpIAdd [1 : i32] : [i32]>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f() "None" {
    // expected-error @+1 {{@f is not a global variable or constant}}
    %0 = spirv.Constant [@f] : !spirv.array<1 x i32>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.SpecConstant @x = 1.0 : f32
  spirv.func @f() "None" {
    // expected-error @+1 {{expected @x to have the type 'i32'}}
    %0 = spirv.Constant [@x] : !spirv.array<1 x i32>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f() "None" {
    // expected-error @+1 {{cannot serialize a value of type 'none'}}
    %0 = spirv.Undef : none
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%p: !spirv.ptr<i32, Workgroup>) "None" {
    // expected-error @+1 {{this 'memory_access' needs 'visible_scope'}}
    %0 = spirv.Load "Workgroup" %p ["MakePointerVisible"] : i32
    spirv.Return
  }
}

// -----

// LLVM 22: has no such property, and keeps it as a discardable attribute.
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%p: !spirv.ptr<i32, Workgroup>) "None" {
    // expected-error @+1 {{this 'memory_access' takes no 'visible_scope'}}
    %0 = spirv.Load "Workgroup" %p {visible_scope = #spirv.scope<Device>} : i32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%p: !spirv.ptr<i32, Workgroup>) "None" {
    // expected-error @+1 {{this memory access takes 1 operand(s), but has 0}}
    %0 = spirv.Load "Workgroup" %p ["AliasScopeINTELMask"] : i32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%image: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NoSampler, Rgba8>, %at: vector<2xi32>) "None" {
    // expected-error @+1 {{the mask of image operands takes 1 operand(s), but has 0}}
    %0 = spirv.ImageRead %image, %at ["Sample"] : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NoSampler, Rgba8>, vector<2xi32> -> vector<4xf32>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%c: i1) "None" {
    // expected-error @+1 {{this loop control takes 1 operand(s), but has 0}}
    spirv.mlir.loop control(DependencyLength) {
      spirv.Branch ^header
    ^header:
      spirv.BranchConditional %c, ^latch, ^merge
    ^latch:
      spirv.Branch ^header
    ^merge:
      spirv.mlir.merge
    }
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%a: i32, %b: i32) "None" {
    // expected-error @+1 {{cases that pass different values cannot share a block}}
    spirv.Switch %a : i32, [default: ^next(%a : i32), 1: ^next(%b : i32)]
  ^next(%x: i32):
    spirv.Return
  }
}
