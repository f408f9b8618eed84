// RUN: opt %s --split-input-file --convert-vector-to-spirv | FileCheck %s

// CHECK-LABEL: @lanes(
// CHECK: spirv.VectorShuffle [0 : i32, 1 : i32, 4 : i32, 5 : i32] %arg0, %arg1
// CHECK: spirv.VectorShuffle [0 : i32, 2 : i32, 1 : i32, 3 : i32] %arg1, %arg1
// CHECK: %[[AT:.*]] = spirv.BitwiseAnd %{{.*}}, %cst3_i32
// CHECK: spirv.VectorExtractDynamic %arg0[%[[AT]]]
// CHECK: spirv.Undef : f32
// CHECK: spirv.Dot %arg0, %cst_vec_4xf32
// CHECK: spirv.GL.Fma
func.func @lanes(%v: vector<4xf32>, %pair: vector<2xf32>, %i: index) {
  %0 = vector.insert_strided_slice %pair, %v {offsets = [2], strides = [1]} : vector<2xf32> into vector<4xf32>
  %1 = vector.interleave %pair, %pair : vector<2xf32> -> vector<4xf32>
  %2 = vector.extract %v[%i] : f32 from vector<4xf32>
  %3 = vector.extract %v[-1] : f32 from vector<4xf32>
  %4 = vector.reduction <add>, %v : vector<4xf32> into f32
  %5 = vector.fma %v, %v, %v : vector<4xf32>
  return
}

// -----

// LLVM 22: may ignore a NaN, and loads two words for two bytes.
// CHECK-LABEL: @nan_and_bytes(
// CHECK: spirv.GL.FMax
// CHECK: spirv.IsNan
// CHECK-COUNT-2: spirv.Load "StorageBuffer" %{{.*}} : i32
// CHECK: spirv.CompositeConstruct
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  func.func @nan_and_bytes(%v: vector<2xf32>, %m: memref<8xi8, #spirv.storage_class<StorageBuffer>>, %i: index) {
    %0 = vector.reduction <maximumf>, %v : vector<2xf32> into f32
    %1 = vector.load %m[%i] : memref<8xi8, #spirv.storage_class<StorageBuffer>>, vector<2xi8>
    return
  }
}
