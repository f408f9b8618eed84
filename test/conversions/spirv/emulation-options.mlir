// RUN: opt %s --convert-func-to-spirv | FileCheck %s
// RUN: opt %s --convert-func-to-spirv='emulate-lt-32-bit-scalar-types=false' | FileCheck %s --check-prefix=EXACT
// RUN: opt %s --convert-func-to-spirv='emulate-unsupported-float-types=false' | FileCheck %s --check-prefix=FLOATS

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader, Int8], []>, #spirv.resource_limits<>>} {
  // CHECK:  spirv.func @half(%{{.*}}: f32)
  // EXACT:  func.func @half(
  // FLOATS: spirv.func @half(
  func.func @half(%x: f16) {
    return
  }
  // CHECK:  spirv.func @quarter(%{{.*}}: i8)
  // EXACT:  spirv.func @quarter(
  // FLOATS: func.func @quarter(
  func.func @quarter(%x: f8E5M2) {
    return
  }
}
