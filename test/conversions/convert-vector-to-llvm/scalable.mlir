// RUN: opt %s --split-input-file --convert-vector-to-llvm | FileCheck %s

// CHECK-LABEL: func.func @intrinsics(
// CHECK:         "llvm.intr.vscale"() : () -> i64
// CHECK:         llvm.intr.stepvector : vector<[4]xi64>
// CHECK:         %[[LANES:.*]] = llvm.intr.stepvector : vector<[4]xi32>
// CHECK:         arith.cmpi slt, %[[LANES]],
// CHECK:         llvm.intr.vector.interleave2
// CHECK:         llvm.intr.vector.deinterleave2
func.func @intrinsics() -> (vector<[4]xindex>, vector<[4]xi1>) {
  %scale = vector.vscale
  %steps = vector.step : vector<[4]xindex>
  %mask = vector.create_mask %scale : vector<[4]xi1>
  %both = vector.interleave %mask, %mask : vector<[4]xi1> -> vector<[8]xi1>
  %even, %odd = vector.deinterleave %both : vector<[8]xi1> -> vector<[4]xi1>
  return %steps, %odd : vector<[4]xindex>, vector<[4]xi1>
}

// -----

// LLVM 22: inserts beyond the end of a row, since neither length of a row divides the other.
// CHECK-LABEL: func.func @reshape(
// CHECK:         %[[FIRST:.*]] = llvm.intr.vector.extract %{{.*}}[0] : vector<[2]xf32> from vector<[4]xf32>
// CHECK:         llvm.intr.vector.insert %[[FIRST]], %{{.*}}[0] : vector<[2]xf32> into vector<[6]xf32>
// CHECK:         %[[SECOND:.*]] = llvm.intr.vector.extract %{{.*}}[2]
// CHECK:         llvm.intr.vector.insert %[[SECOND]], %{{.*}}[2]
func.func @reshape(%v: vector<3x[4]xf32>) -> vector<2x[6]xf32> {
  %cast = vector.shape_cast %v : vector<3x[4]xf32> to vector<2x[6]xf32>
  return %cast : vector<2x[6]xf32>
}

// -----

// LLVM 22: sets only the first lane.
// CHECK-LABEL: func.func @splat(
// CHECK:         llvm.shufflevector %{{.*}} [0] : vector<[1]xf32>
func.func @splat(%x: f32) -> vector<[1]xf32> {
  %splat = vector.broadcast %x : f32 to vector<[1]xf32>
  return %splat : vector<[1]xf32>
}

// -----

// LLVM 22: fills only the first two rows.
// CHECK-LABEL: func.func @rows(
// CHECK-NEXT:    vector.broadcast
func.func @rows(%row: vector<4xf32>) -> vector<[2]x4xf32> {
  %rows = vector.broadcast %row : vector<4xf32> to vector<[2]x4xf32>
  return %rows : vector<[2]x4xf32>
}

// -----

// LLVM 22: computes only the first four columns.
// CHECK-LABEL: func.func @product(
// CHECK-COUNT-2: llvm.intr.fmuladd({{.*}}) -> vector<[4]xf32>
// CHECK-NOT:     vector.
func.func @product(%a: vector<1x2xf32>, %b: vector<2x[4]xf32>, %c: vector<1x[4]xf32>) -> vector<1x[4]xf32> {
  %r = vector.contract {
    indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } %a, %b, %c : vector<1x2xf32>, vector<2x[4]xf32> into vector<1x[4]xf32>
  return %r : vector<1x[4]xf32>
}
