// RUN: opt %s --split-input-file --canonicalize --allow-unregistered-dialect | FileCheck %s

// Nested parallel loops merge, and lose their dimensions of one trip. One of no trips goes.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: index) {
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %c2 = arith.constant 2 : index
// CHECK-NEXT:   scf.parallel (%arg1, %arg2) = (%c1, %c2) to (%arg0, %arg0) step (%c1, %c2) {
// CHECK-NEXT:     "t.work"(%arg1, %c1, %arg2) : (index, index, index) -> ()
// CHECK-NEXT:     scf.reduce
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @f(%n: index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.parallel (%i, %j) = (%c1, %c1) to (%n, %c2) step (%c1, %c1) {
    scf.parallel (%k) = (%c2) to (%n) step (%c2) {
      "t.work"(%i, %j, %k) : (index, index, index) -> ()
    }
  }
  scf.parallel (%i, %j) = (%c1, %c2) to (%n, %c1) step (%c1, %c1) {
    "t.never"() : () -> ()
  }
  return
}

// -----

// One trip reduces once.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: f32) -> f32 {
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %0 = "t.work"(%c1) : (index) -> f32
// CHECK-NEXT:   %1 = arith.subf %arg0, %0 : f32
// CHECK-NEXT:   return %1 : f32
// CHECK-NEXT: }
func.func @f(%a: f32) -> f32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r = scf.parallel (%i) = (%c1) to (%c2) step (%c1) init (%a) -> f32 {
    %x = "t.work"(%i) : (index) -> f32
    scf.reduce(%x : f32) {
    ^bb0(%l: f32, %r: f32):
      %d = arith.subf %l, %r : f32
      scf.reduce.return %d : f32
    }
  }
  return %r : f32
}

// -----

// A forall takes in constant bounds and drops trivial dimensions, unless it is mapped.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: index) {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   scf.forall (%arg1, %arg2) in (4, %arg0) {
// CHECK-NEXT:     "t.work"(%arg1, %c0, %arg2) : (index, index, index) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.forall (%arg1) in (1) {
// CHECK-NEXT:     "t.mapped"(%c0) : (index) -> ()
// CHECK-NEXT:   } {mapping = [#gpu.thread<x>]}
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @f(%n: index) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.forall (%i, %j, %k) in (%c4, %c1, %n) {
    "t.work"(%i, %j, %k) : (index, index, index) -> ()
  }
  scf.forall (%i, %j) in (0, %n) {
    "t.never"() : () -> ()
  }
  scf.forall (%i) in (1) {
    "t.mapped"(%i) : (index) -> ()
  } {mapping = [#gpu.thread<x>]}
  return
}

// -----

// A forall shares only the outputs that matter, with the sizes that are known. Its results have their sizes.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<?xf32>, %arg2: tensor<1xf32>) -> (tensor<?xf32>, tensor<?xf32>, index) {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %0 = scf.forall (%arg3) in (4) shared_outs(%arg4 = %arg0) -> (tensor<4xf32>) {
// CHECK-NEXT:     scf.forall.in_parallel {
// CHECK-NEXT:       tensor.parallel_insert_slice %arg2 into %arg4[%arg3] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   %cast = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:   %dim = tensor.dim %arg1, %c0 : tensor<?xf32>
// CHECK-NEXT:   return %cast, %arg1, %dim : tensor<?xf32>, tensor<?xf32>, index
// CHECK-NEXT: }
func.func @f(%t: tensor<4xf32>, %u: tensor<?xf32>, %part: tensor<1xf32>) -> (tensor<?xf32>, tensor<?xf32>, index) {
  %c0 = arith.constant 0 : index
  %cast = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %r:2 = scf.forall (%i) in (4) shared_outs(%x = %cast, %y = %u) -> (tensor<?xf32>, tensor<?xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %x[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  %size = tensor.dim %r#1, %c0 : tensor<?xf32>
  return %r#0, %r#1, %size : tensor<?xf32>, tensor<?xf32>, index
}

// -----

// In a forall of one trip, each insertion goes to its own output.
// LLVM 22: gives the results in the order of the insertions.
// CHECK-LABEL: module
// CHECK-NEXT: func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<1xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
// CHECK-NEXT:   %inserted_slice = tensor.insert_slice %arg2 into %arg1[2] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:   %inserted_slice_0 = tensor.insert_slice %arg2 into %arg0[3] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:   return %inserted_slice_0, %inserted_slice : tensor<4xf32>, tensor<4xf32>
// CHECK-NEXT: }
func.func @f(%t: tensor<4xf32>, %u: tensor<4xf32>, %part: tensor<1xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %r:2 = scf.forall (%i) in (1) shared_outs(%x = %t, %y = %u) -> (tensor<4xf32>, tensor<4xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %y[2] [1] [1] : tensor<1xf32> into tensor<4xf32>
      tensor.parallel_insert_slice %part into %x[3] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return %r#0, %r#1 : tensor<4xf32>, tensor<4xf32>
}
