// RUN: opt %s --convert-func-to-spirv --convert-cf-to-spirv --convert-ub-to-spirv --reconcile-unrealized-casts | FileCheck %s

// CHECK-LABEL: spirv.func @choose(%arg0: i1, %arg1: i32) -> i32 "None" attributes {kept}
// CHECK:   %[[ANY:.*]] = spirv.Undef : i32
// CHECK:   spirv.BranchConditional %arg0, ^bb1(%[[ANY]] : i32), ^bb2
// CHECK: ^bb1(%[[X:.*]]: i32):
// CHECK:   %[[Y:.*]] = spirv.FunctionCall @choose(%arg0, %[[X]])
// CHECK:   spirv.ReturnValue %[[Y]] : i32
// CHECK:   spirv.Unreachable
func.func @choose(%c: i1, %i: index) -> index attributes {kept} {
  %any = ub.poison : index
  cf.cond_br %c, ^call(%any : index), ^never
^call(%x: index):
  %y = call @choose(%c, %x) : (i1, index) -> index
  return %y : index
^never:
  ub.unreachable
}

// CHECK-LABEL: func.func @two_results(
func.func @two_results(%x: f32) -> (f32, f32) {
  return %x, %x : f32, f32
}

// CHECK-LABEL: spirv.func @types(
// CHECK-SAME: vector<2xf32>
// CHECK-SAME: !spirv.ptr<!spirv.struct<(!spirv.array<3 x i32, stride=4> [0])>, StorageBuffer>
// CHECK-SAME: !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, Workgroup>
func.func @types(%z: complex<f32>, %bytes: memref<9xi8, #spirv.storage_class<StorageBuffer>>,
                 %shared: memref<?xf32, #spirv.storage_class<Workgroup>>) {
  return
}
