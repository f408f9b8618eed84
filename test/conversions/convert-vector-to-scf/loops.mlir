// RUN: opt %s --split-input-file --convert-vector-to-scf | FileCheck %s

// Each dimension but the last gets a loop, and a row outside the base is padding.
// CHECK-LABEL: func.func @read(
// CHECK-SAME:    %[[A:[a-z0-9]+]]: memref<?x?x?xf32>, %[[I:[a-z0-9]+]]: index, %[[PAD:[a-z0-9]+]]: f32
// CHECK:         %[[BUFFER:.*]] = memref.alloca() : memref<vector<2x3x4xf32>>
// CHECK:         %[[PLANES:.*]] = vector.type_cast %[[BUFFER]] : {{.*}} to memref<2xvector<3x4xf32>>
// CHECK:         scf.for %[[P:.*]] = %c0 to %c2
// CHECK-NOT:       scf.if
// CHECK:           %[[ROWS:.*]] = vector.type_cast %[[PLANES]] : {{.*}} to memref<2x3xvector<4xf32>>
// CHECK:           scf.for %[[R:.*]] = %c0 to %c3
// CHECK:             %[[SIZE:.*]] = memref.dim %[[A]], %c1
// CHECK:             %[[AT:.*]] = affine.apply #map(%[[R]])[%[[I]]]
// CHECK:             arith.cmpi sgt, %[[SIZE]], %[[AT]]
// CHECK:               %[[ROW:.*]] = vector.transfer_read {{.*}} vector<4xf32>
// CHECK:               memref.store %[[ROW]], %[[ROWS]][%[[P]], %[[R]]]
// CHECK:             } else {
// CHECK:               vector.broadcast %[[PAD]] : f32 to vector<4xf32>
// CHECK:         memref.load %[[BUFFER]][]
func.func @read(%a: memref<?x?x?xf32>, %i: index, %pad: f32) -> vector<2x3x4xf32> {
  %v = vector.transfer_read %a[%i, %i, %i], %pad {in_bounds = [true, false, false]} : memref<?x?x?xf32>, vector<2x3x4xf32>
  return %v : vector<2x3x4xf32>
}

// -----

// A mask has a buffer of its own, and `vector.mask` gives its mask to the transfer.
// CHECK-LABEL: func.func @masked_write(
// CHECK:         %[[MASKS:.*]] = vector.type_cast %{{.*}} to memref<2xvector<4xi1>>
// CHECK:         scf.for %[[R:.*]] = %c0 to %c2
// CHECK:           %[[MASK:.*]] = memref.load %[[MASKS]][%[[R]]]
// CHECK:           vector.transfer_write {{.*}}, %[[MASK]] : vector<4xf32>
// CHECK-NOT:     vector.mask
func.func @masked_write(%a: memref<?x?xf32>, %i: index, %v: vector<2x4xf32>, %m: vector<2x4xi1>) {
  vector.mask %m { vector.transfer_write %v, %a[%i, %i] : vector<2x4xf32>, memref<?x?xf32> } : vector<2x4xi1>
  return
}

// -----

// A permutation becomes a transposition, and leading repetitions a broadcast.
// CHECK-LABEL: func.func @permuted(
// CHECK:         %[[ROW:.*]] = vector.transfer_read {{.*}} vector<4xf32>
// CHECK:         %[[WIDE:.*]] = vector.broadcast %[[ROW]] : vector<4xf32> to vector<3x4xf32>
// CHECK:         vector.transpose %[[WIDE]], [1, 0]
func.func @permuted(%a: memref<?x?xf32>, %i: index, %pad: f32) -> vector<4x3xf32> {
  %v = vector.transfer_read %a[%i, %i], %pad {permutation_map = affine_map<(x, y) -> (y, 0)>, in_bounds = [false, true]}
    : memref<?x?xf32>, vector<4x3xf32>
  return %v : vector<4x3xf32>
}

// -----

// Elements that are not side by side move one by one.
// CHECK-LABEL: func.func @strided(
// CHECK:         %[[END:.*]] = arith.muli %vscale, %c4
// CHECK:         scf.for %[[E:.*]] = %c0 to %[[END]] step %c1 iter_args
// CHECK:           memref.load
// CHECK:           vector.insert {{.*}} [%[[E]]]
// CHECK:         scf.for
// CHECK:           vector.extract
// CHECK:           memref.store
func.func @strided(%a: memref<?xf32, strided<[2]>>, %i: index, %j: index, %pad: f32) {
  %v = vector.transfer_read %a[%i], %pad : memref<?xf32, strided<[2]>>, vector<[4]xf32>
  vector.transfer_write %v, %a[%j] : vector<[4]xf32>, memref<?xf32, strided<[2]>>
  return
}

// -----

// Each thread has its own buffer.
// CHECK-LABEL: func.func @threads(
// CHECK:         omp.parallel {
// CHECK-NEXT:      memref.alloca
func.func @threads(%a: memref<?x?xf32>, %i: index, %v: vector<2x4xf32>) {
  omp.parallel {
    vector.transfer_write %v, %a[%i, %i] : vector<2x4xf32>, memref<?x?xf32>
    omp.terminator
  }
  return
}

// -----

// Tensors, and rows whose number is scalable, stay.
// CHECK-LABEL: func.func @left(
// CHECK-NEXT:    vector.transfer_write {{.*}} tensor<?x?xf32>
// CHECK-NEXT:    vector.transfer_write {{.*}} vector<[2]x4xf32>
func.func @left(%t: tensor<?x?xf32>, %a: memref<?x?xf32>, %i: index, %v: vector<2x4xf32>, %s: vector<[2]x4xf32>) -> tensor<?x?xf32> {
  %r = vector.transfer_write %v, %t[%i, %i] : vector<2x4xf32>, tensor<?x?xf32>
  vector.transfer_write %s, %a[%i, %i] : vector<[2]x4xf32>, memref<?x?xf32>
  return %r : tensor<?x?xf32>
}

// -----

// Narrow integers are widened for printing, and the punctuation comes last.
// CHECK-LABEL: func.func @print(
// CHECK:         arith.extsi %{{.*}} : vector<2x3xi4> to vector<2x3xi8>
// CHECK:         %[[FLAT:.*]] = vector.shape_cast {{.*}} to vector<6xi8>
// CHECK:         vector.print punctuation <open>
// CHECK:         scf.for
// CHECK:           scf.for
// CHECK:             vector.extract %[[FLAT]]
// CHECK:             vector.print %{{.*}} : i8 punctuation <no_punctuation>
// CHECK:           vector.print punctuation <close>
// CHECK:         vector.print punctuation <close>
// CHECK-NEXT:    vector.print punctuation <comma>
// CHECK:         arith.extui %{{.*}} : vector<i1> to vector<i8>
func.func @print(%v: vector<2x3xi4>, %b: vector<i1>) {
  vector.print %v : vector<2x3xi4> punctuation <comma>
  vector.print %b : vector<i1>
  return
}

// -----

// Other ops are folded.
// CHECK-LABEL: func.func @folds(
// CHECK-NEXT:    return %arg0
func.func @folds(%v: vector<4xf32>, %m: vector<4xi1>) -> vector<4xf32> {
  %wide = vector.broadcast %v : vector<4xf32> to vector<1x4xf32>
  %back = vector.shape_cast %wide : vector<1x4xf32> to vector<4xf32>
  %same = vector.mask %m { vector.yield %back : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return %same : vector<4xf32>
}
