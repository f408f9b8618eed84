// RUN: opt %s --split-input-file --convert-vector-to-llvm | FileCheck %s

// CHECK-LABEL: func.func @plain(
// CHECK:         %[[V:.*]] = llvm.load %{{.*}} {alignment = 2 : i64, nontemporal} : !llvm.ptr<3> -> vector<4xf16>
// CHECK:         llvm.store %[[V]], %{{.*}} {alignment = 32 : i64}
func.func @plain(%m: memref<?xf16, 3>, %i: index) {
  %v = vector.load %m[%i] {nontemporal = true} : memref<?xf16, 3>, vector<4xf16>
  vector.store %v, %m[%i] {alignment = 32} : memref<?xf16, 3>, vector<4xf16>
  return
}

// A transfer that may leave its base is masked.
// CHECK-LABEL: func.func @edge(
// CHECK:         %[[SIZE:.*]] = memref.dim
// CHECK:         arith.subi %[[SIZE]],
// CHECK:         %[[INSIDE:.*]] = arith.cmpi sgt
// CHECK:         %[[BOTH:.*]] = arith.andi %[[INSIDE]],
// CHECK:         %[[V:.*]] = llvm.intr.masked.load %{{.*}}, %[[BOTH]],
// CHECK:         llvm.store %[[V]],
func.func @edge(%m: memref<?xf32>, %i: index, %pad: f32, %mask: vector<4xi1>) {
  %v = vector.transfer_read %m[%i], %pad, %mask : memref<?xf32>, vector<4xf32>
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : vector<4xf32>, memref<?xf32>
  return
}

// CHECK-LABEL: func.func @lanes(
// CHECK:         %[[PTRS:.*]] = llvm.getelementptr {{.*}} -> vector<4x!llvm.ptr>, f32
// CHECK:         llvm.intr.masked.gather %[[PTRS]],
// CHECK:         llvm.intr.masked.scatter
// CHECK:         "llvm.intr.masked.expandload"({{.*}}) <{arg_attrs = [{llvm.align = 16 : i64}, {}, {}]}>
// CHECK:         "llvm.intr.masked.compressstore"({{.*}}) : (
func.func @lanes(%m: memref<?xf32>, %i: index, %at: vector<4xi32>, %mask: vector<4xi1>, %old: vector<4xf32>) {
  %v = vector.gather %m[%i][%at], %mask, %old : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %m[%i][%at], %mask, %v : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  %w = vector.expandload %m[%i], %mask, %v {alignment = 16} : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %m[%i], %mask, %w : memref<?xf32>, vector<4xi1>, vector<4xf32>
  return
}

// CHECK-LABEL: func.func @type_cast(
// CHECK:         %[[NEW:.*]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
// CHECK:         %[[ALLOCATED:.*]] = llvm.extractvalue %{{.*}}[0]
// CHECK:         llvm.insertvalue %[[ALLOCATED]], %[[NEW]][0]
func.func @type_cast(%m: memref<2x4xf32>) -> memref<vector<2x4xf32>> {
  %whole = vector.type_cast %m : memref<2x4xf32> to memref<vector<2x4xf32>>
  return %whole : memref<vector<2x4xf32>>
}

// -----

// LLVM 22: masks by the size of the last dimension.
// CHECK-LABEL: func.func @column(
// CHECK-SAME:    %[[ROW:[a-z0-9]+]]: index, %{{.*}}: index
// CHECK:         %[[SIZE:.*]] = arith.constant 7 : index
// CHECK:         arith.subi %[[SIZE]], %[[ROW]]
func.func @column(%m: memref<7x9xf32>, %row: index, %column: index, %pad: f32) -> vector<4xf32> {
  %v = vector.transfer_read %m[%row, %column], %pad {permutation_map = affine_map<(i, j) -> (i)>} : memref<7x9xf32>, vector<4xf32>
  return %v : vector<4xf32>
}

// -----

// LLVM 22: builds invalid ops.
// CHECK-LABEL: func.func @inside_mask(
// CHECK:         %[[BOTH:.*]] = arith.andi
// CHECK:         llvm.intr.masked.store %{{.*}}, %{{.*}}, %[[BOTH]]
func.func @inside_mask(%m: memref<?xf32>, %i: index, %v: vector<4xf32>, %mask: vector<4xi1>) {
  vector.mask %mask { vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<?xf32> } : vector<4xi1>
  return
}
