// RUN: opt %s --pass-pipeline='builtin.module(gpu.module(gpu-inline-calls))' | FileCheck %s
// LLVM 22: has no such pass.

// Only the function on scalars stays. A body of several blocks gets a region.
// CHECK:      gpu.func @kernel(%[[DATA:.*]]: memref<f32>, %[[FLAG:.*]]: i1)
// CHECK-NEXT:   %[[X:.*]] = memref.load %[[DATA]][]
// CHECK-NEXT:   %[[PAIR:.*]]:2 = scf.execute_region -> (f32, f32)
// CHECK-NEXT:     cf.cond_br %[[FLAG]]
// CHECK:          %[[NEGATED:.*]] = func.call @negate(%[[X]])
// CHECK-NEXT:     scf.yield %[[NEGATED]], %[[X]]
// CHECK:        memref.store %[[PAIR]]#0, %[[DATA]][]
// CHECK-NEXT:   gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @negate
// CHECK-NOT:  func.func
gpu.module @device {
  gpu.func @kernel(%data: memref<f32>, %flag: i1) kernel {
    %x = func.call @read(%data) : (memref<f32>) -> f32
    %pair:2 = func.call @pair(%x, %flag) : (f32, i1) -> (f32, f32)
    memref.store %pair#0, %data[] : memref<f32>
    gpu.return
  }
  func.func @read(%data: memref<f32>) -> f32 {
    %x = memref.load %data[] : memref<f32>
    return %x : f32
  }
  func.func @pair(%x: f32, %flag: i1) -> (f32, f32) {
    cf.cond_br %flag, ^same, ^other
  ^same:
    return %x, %x : f32, f32
  ^other:
    %negated = func.call @negate(%x) : (f32) -> f32
    return %negated, %x : f32, f32
  }
  func.func @negate(%x: f32) -> f32 {
    %y = arith.negf %x : f32
    return %y : f32
  }
  func.func private @unused()
}
