// RUN: opt %s | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

// CHECK:      func.func @sequential(%arg0: index, %arg1: i32, %arg2: f32, %arg3: i1) {
// CHECK-NEXT:   scf.for %arg4 = %arg0 to %arg0 step %arg0 {
// CHECK-NEXT:   } {unrolled}
// CHECK-NEXT:   %0 = scf.for unsigned %arg4 = %arg1 to %arg1 step %arg1 iter_args(%arg5 = %arg2) -> (f32)  : i32 {
// CHECK-NEXT:     scf.yield %arg5 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.if %arg3 {
// CHECK-NEXT:   }
// CHECK-NEXT:   %1 = scf.if %arg3 -> (f32) {
// CHECK-NEXT:     scf.yield %arg2 : f32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %0 : f32
// CHECK-NEXT:   } {likely}
// CHECK-NEXT:   %2 = scf.while (%arg4 = %arg2) : (f32) -> index {
// CHECK-NEXT:     scf.condition(%arg3) %arg0 : index
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%arg4: index):
// CHECK-NEXT:     scf.yield %arg2 : f32
// CHECK-NEXT:   } attributes {bounded}
// CHECK-NEXT:   %3 = scf.execute_region -> f32 no_inline {
// CHECK-NEXT:     scf.yield %arg2 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.index_switch %arg0 {dense}
// CHECK-NEXT:   case 2 {
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   case -5 {
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   default {
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @sequential(%n: index, %k: i32, %x: f32, %c: i1) {
  scf.for %i = %n to %n step %n {
  } {unrolled}
  %sum = scf.for unsigned %i = %k to %k step %k iter_args(%acc = %x) -> f32 : i32 {
    scf.yield %acc : f32
  }
  scf.if %c {
  }
  %pick = scf.if %c -> f32 {
    scf.yield %x : f32
  } else {
    scf.yield %sum : f32
  } {likely}
  %last = scf.while (%a = %x) : (f32) -> index {
    scf.condition(%c) %n : index
  } do {
  ^bb0(%b: index):
    scf.yield %x : f32
  } attributes {bounded}
  %once = scf.execute_region -> f32 no_inline {
    scf.yield %x : f32
  }
  scf.index_switch %n {dense}
  case 2 {
    scf.yield
  }
  case -5 {
    scf.yield
  }
  default {
  }
  return
}

// CHECK:      func.func @parallel(%arg0: index, %arg1: f32, %arg2: tensor<8xf32>, %arg3: tensor<1xf32>) {
// CHECK-NEXT:   scf.parallel (%arg4, %arg5) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) {
// CHECK-NEXT:     scf.reduce
// CHECK-NEXT:   }
// CHECK-NEXT:   %0 = scf.parallel (%arg4) = (%arg0) to (%arg0) step (%arg0) init (%arg1) -> f32 {
// CHECK-NEXT:     scf.reduce(%arg1 : f32) {
// CHECK-NEXT:     ^bb0(%arg5: f32, %arg6: f32):
// CHECK-NEXT:       scf.reduce.return %arg5 : f32
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.forall (%arg4, %arg5) in (4, %arg0) {
// CHECK-NEXT:   } {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
// CHECK-NEXT:   %1 = scf.forall (%arg4) = (1) to (%arg0) step (2) shared_outs(%arg5 = %arg2) -> (tensor<8xf32>) {
// CHECK-NEXT:     scf.forall.in_parallel {
// CHECK-NEXT:       tensor.parallel_insert_slice %arg3 into %arg5[%arg4] [1] [1] : tensor<1xf32> into tensor<8xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @parallel(%n: index, %x: f32, %t: tensor<8xf32>, %part: tensor<1xf32>) {
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {
  }
  %sum = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }
  }
  scf.forall (%i, %j) in (4, %n) {
  } {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
  %filled = scf.forall (%i) = (1) to (%n) step (2) shared_outs(%out = %t) -> tensor<8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %out[%i] [1] [1] : tensor<1xf32> into tensor<8xf32>
    }
  }
  return
}
