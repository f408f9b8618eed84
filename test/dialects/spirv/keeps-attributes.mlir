// No custom form loses an attribute.
// LLVM 22: prints custom forms that drop these attributes.
// RUN: opt %s | opt | FileCheck %s

spirv.module Logical GLSL450 {
  // CHECK: spirv.SpecConstant @n = 1 : i32 {spec_id = "first"}
  "spirv.SpecConstant"() <{sym_name = "n", default_value = 1 : i32}> {spec_id = "first"} : () -> ()
  // CHECK: spirv.GlobalVariable @v {storage_class = 7 : i64}
  spirv.GlobalVariable @v {storage_class = 7} : !spirv.ptr<i32, Private>

  spirv.func @f() "None" {
    // CHECK: spirv.Constant{{.*}} {demo.stage = 1 : i64}
    %one = "spirv.Constant"() <{value = 1 : i32}> {demo.stage = 1} : () -> i32
    // CHECK: spirv.SpecConstantOperation wraps {{.*}} -> i32 {demo.stage = 2 : i64}
    %0 = spirv.SpecConstantOperation wraps "spirv.SNegate"(%one) : (i32) -> i32 {demo.stage = 2}
    // CHECK: spirv.mlir.yield {demo.stage = 3 : i64}
    %1 = "spirv.SpecConstantOperation"() ({
      %negated = spirv.SNegate %one : i32
      spirv.mlir.yield {demo.stage = 3} %negated : i32
    }) : () -> i32
    spirv.Return
  }
  // CHECK: spirv.EntryPoint{{.*}} {demo.stage = 4 : i64}
  "spirv.EntryPoint"() <{execution_model = #spirv.execution_model<GLCompute>, fn = @f, interface = []}> {demo.stage = 4} : () -> ()
}
