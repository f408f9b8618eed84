// RUN: opt %s --pass-pipeline='builtin.module(gpu.module(gpu-structure-control-flow))' | FileCheck %s
// LLVM 22: has no such pass.

gpu.module @device {
  // The threads that part at a branch meet before the barrier, which no test guards.
  // CHECK-LABEL: gpu.func @diamond(
  // CHECK-NOT:     {{ }}cf.
  // CHECK:         {{^}}        %[[NEGATED:.*]] = arith.negf
  // CHECK:         {{^}}      gpu.barrier
  // CHECK-NOT:     {{ }}cf.
  // CHECK:         gpu.return
  gpu.func @diamond(%flag: i1, %x: f32, %out: memref<f32>) kernel {
    cf.cond_br %flag, ^negate, ^join(%x : f32)
  ^join(%y: f32):
    gpu.barrier
    memref.store %y, %out[] : memref<f32>
    gpu.return
  ^negate:
    %negated = arith.negf %x : f32
    cf.br ^join(%negated : f32)
  }

  // A cycle with two entries is one loop. A value that leaves it passes through memory.
  // CHECK-LABEL: func.func @two_entries(
  // CHECK:         scf.while
  // CHECK-NOT:     scf.while
  // CHECK:           %[[SUM:.*]] = arith.addf
  // CHECK:           memref.store %[[SUM]], %[[SLOT:.*]][]
  // CHECK:           scf.condition
  // CHECK:         memref.load %[[SLOT]][]
  // CHECK:         return
  func.func @two_entries(%flag: i1, %x: f32) -> f32 {
    cf.cond_br %flag, ^first, ^second
  ^first:
    cf.br ^second
  ^second:
    %sum = arith.addf %x, %x : f32
    cf.cond_br %flag, ^first, ^end
  ^end:
    return %sum : f32
  }
}
