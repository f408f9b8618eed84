// RUN: opt %s --lower-affine --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: func.func @apply(
// CHECK-NEXT:    %c3 = arith.constant 3
// CHECK-NEXT:    %[[PRODUCT:.+]] = arith.muli %arg0, %c3 overflow<nsw>
// CHECK-NEXT:    %[[SUM:.+]] = arith.addi %[[PRODUCT]], %arg1 : index
// CHECK-NEXT:    %c9 = arith.constant 9
// CHECK-NEXT:    %[[LEAST:.+]] = arith.minsi %[[SUM]], %c9
// CHECK-NEXT:    %[[GREATEST:.+]] = arith.maxsi %[[LEAST]], %arg1
// CHECK-NEXT:    return %[[GREATEST]]
func.func @apply(%a: index, %b: index) -> index {
  %sum = affine.apply affine_map<(d)[s] -> (d * 3 + s)>(%a)[%b]
  %least = affine.min affine_map<(d) -> (d, 9)>(%sum)
  %greatest = affine.max affine_map<(d, e) -> (d, e)>(%least, %b)
  return %greatest : index
}

// An op is folded first, but sees its operands as they were written. So is one of a dialect that the pass does not
// know, unless that takes a constant of such a dialect.
// CHECK-LABEL: func.func @folds(
// CHECK:         %c6 = arith.constant 6
// CHECK:         arith.addi %c6, %c2
// CHECK-NEXT:    index.add %c5, %c5
// CHECK-NEXT:    arith.constant 1
// CHECK-NEXT:    "test.use"
func.func @folds(%t: tensor<4xf32>) {
  %five = arith.constant 5 : index
  %six = affine.apply affine_map<(d) -> (d + 1)>(%five)
  %eight = affine.apply affine_map<(d) -> (d + 2)>(%six)
  %ten = index.add %five, %five
  %rank = tensor.rank %t : tensor<4xf32>
  "test.use"(%eight, %ten, %rank) : (index, index, index) -> ()
  return
}

// CHECK-LABEL: func.func @for(
// CHECK:         %[[LOW:.+]] = arith.maxsi %arg0, %c0
// CHECK:         %[[HIGH:.+]] = arith.minsi %arg0, %c9
// CHECK:         %[[R:.+]] = scf.for %[[I:.+]] = %[[LOW]] to %[[HIGH]] step %c2 iter_args(%{{.+}} = %arg0)
// CHECK-NEXT:      scf.yield %[[I]]
// CHECK:         return %[[R]]
func.func @for(%n: index) -> index {
  %r = affine.for %i = max affine_map<()[s] -> (s, 0)>()[%n] to min affine_map<()[s] -> (s, 9)>()[%n] step 2
      iter_args(%last = %n) -> index {
    affine.yield %i : index
  }
  return %r : index
}

// CHECK-LABEL: func.func @if(
// CHECK-NEXT:    %c0 = arith.constant 0
// CHECK-NEXT:    %[[FIRST:.+]] = arith.cmpi sge, %arg0, %c0
// CHECK-NEXT:    %[[SECOND:.+]] = arith.cmpi eq, %arg1, %c0
// CHECK-NEXT:    %[[BOTH:.+]] = arith.andi %[[FIRST]], %[[SECOND]]
// CHECK-NEXT:    scf.if %[[BOTH]] -> (index) {
// CHECK-NEXT:      scf.yield %arg0
// CHECK-NEXT:    } else {
// CHECK-NEXT:      scf.yield %arg1
func.func @if(%a: index, %b: index) -> index {
  %r = affine.if affine_set<()[s, t] : (s >= 0, t == 0)>()[%a, %b] -> index {
    affine.yield %a : index
  } else {
    affine.yield %b : index
  }
  return %r : index
}

// CHECK-LABEL: func.func @parallel(
// CHECK:         %[[HIGH:.+]] = arith.minsi %c10, %arg0
// CHECK:         %[[LOW:.+]] = arith.maxsi %arg0, %c1
// CHECK:         scf.parallel (%{{.+}}, %{{.+}}) = (%c0, %[[LOW]]) to (%[[HIGH]], %c7) step (%c2, %c3) {
// CHECK-NEXT:      scf.reduce
func.func @parallel(%n: index) {
  affine.parallel (%i, %j) = (0, max(symbol(%n), 1)) to (min(10, symbol(%n)), 7) step (2, 3) {
  }
  return
}

// A type without infinities starts from its least number. LLVM 22 starts from NaN, which then wins.
// CHECK-LABEL: func.func @no_infinity(
// CHECK:         arith.constant -4.480000e+02 : f8E4M3FN
func.func @no_infinity(%x: f8E4M3FN) -> f8E4M3FN {
  %r = affine.parallel (%i) = (0) to (4) reduce ("maximumf") -> f8E4M3FN {
    affine.yield %x : f8E4M3FN
  }
  return %r : f8E4M3FN
}

// CHECK-LABEL: func.func @accesses(
// CHECK:         %[[NEXT:.+]] = arith.addi %arg1, %c1
// CHECK-NEXT:    %[[X:.+]] = memref.load %arg0[%[[NEXT]]]
// CHECK-NEXT:    memref.store %[[X]], %arg0[%arg1]
// CHECK-NEXT:    %[[V:.+]] = vector.load %arg0[%arg1] : memref<?xf32>, vector<4xf32>
// CHECK-NEXT:    vector.store %[[V]], %arg0[%arg1]
// CHECK-NEXT:    memref.prefetch %arg0[%arg1], write, locality<2>, instr
func.func @accesses(%m: memref<?xf32>, %i: index) {
  %x = affine.load %m[%i + 1] : memref<?xf32>
  affine.store %x, %m[%i] : memref<?xf32>
  %v = affine.vector_load %m[%i] : memref<?xf32>, vector<4xf32>
  affine.vector_store %v, %m[%i] : memref<?xf32>, vector<4xf32>
  affine.prefetch %m[%i], write, locality<2>, instr : memref<?xf32>
  return
}

// CHECK-LABEL: func.func @dma(
// CHECK:         memref.dma_start %arg0[%c1], %arg1[%c2], %arg3, %arg2[%c0], %arg4, %arg5
// CHECK:         memref.dma_wait %arg2[%c0_0], %arg3
func.func @dma(%from: memref<?xf32>, %to: memref<?xf32, 2>, %tag: memref<1xi32>, %count: index, %stride: index, %run: index) {
  affine.dma_start %from[1], %to[2], %tag[0], %count, %stride, %run : memref<?xf32>, memref<?xf32, 2>, memref<1xi32>
  affine.dma_wait %tag[0], %count : memref<1xi32>
  return
}

// The terms that do not vary with the loop are added first.
// CHECK-LABEL: func.func @linearize(
// CHECK:         scf.for %[[I:.+]] = %arg0
// CHECK:           %[[STRIDE:.+]] = arith.muli %arg1, %c8_0 overflow<nsw, nuw>
// CHECK-NEXT:      %[[OUTER:.+]] = arith.muli %[[I]], %[[STRIDE]] overflow<nsw>
// CHECK-NEXT:      %[[MIDDLE:.+]] = arith.muli %arg0, %c8 overflow<nsw>
// CHECK-NEXT:      %[[FIXED:.+]] = arith.addi %[[MIDDLE]], %arg1 overflow<nsw>
// CHECK-NEXT:      arith.addi %[[FIXED]], %[[OUTER]] overflow<nsw>
func.func @linearize(%a: index, %b: index) {
  scf.for %i = %a to %b step %a {
    %r = affine.linearize_index disjoint [%i, %a, %b] by (%b, 8) : index
  }
  return
}
