// RUN: opt %s --convert-vector-to-llvm | FileCheck %s --check-prefix=PLAIN
// RUN: opt %s --convert-vector-to-llvm='force-32bit-vector-indices=false reassociate-fp-reductions use-vector-alignment' \
// RUN:   | FileCheck %s --check-prefix=ASSUMING
// RUN: opt %s --convert-vector-to-llvm='vector-contract-lowering=outerproduct vector-transpose-lowering=shuffle1d' \
// RUN:   | FileCheck %s --check-prefix=OUTER
// RUN: opt %s --convert-vector-to-llvm='vector-contract-lowering=llvmintr vector-transpose-lowering=llvmintr' \
// RUN:   | FileCheck %s --check-prefix=MATRIX
// RUN: opt %s --convert-vector-to-llvm=vector-contract-lowering=parallelarith | FileCheck %s --check-prefix=PARALLEL
// RUN: not opt %s --convert-vector-to-llvm=enable-amx 2>&1 | FileCheck %s --check-prefix=REFUSED

// REFUSED: option 'enable-amx' is not supported

// PLAIN:    arith.cmpi sgt, {{.*}} : vector<4xi32>
// PLAIN:    llvm.intr.masked.load {{.*}} {alignment = 4 : i32}
// PLAIN:    #llvm.fastmath<none>
// ASSUMING: arith.cmpi sgt, {{.*}} : vector<4xi64>
// ASSUMING: llvm.intr.masked.load {{.*}} {alignment = 16 : i32}
// ASSUMING: #llvm.fastmath<reassoc>
func.func @sum(%m: memref<?xf32>, %i: index, %pad: f32) -> f32 {
  %v = vector.transfer_read %m[%i], %pad : memref<?xf32>, vector<4xf32>
  %sum = vector.reduction <add>, %v : vector<4xf32> into f32
  return %sum : f32
}

// PLAIN-LABEL:    func.func @product(
// PLAIN-COUNT-6:    llvm.intr.vector.reduce.fadd
// OUTER-LABEL:    func.func @product(
// OUTER-COUNT-2:    llvm.intr.fmuladd({{.*}}) -> vector<3xf32>
// OUTER:            llvm.shufflevector %{{.*}} [0, 3, 1, 4, 2, 5]
// MATRIX:           llvm.intr.matrix.multiply {{.*}} {lhs_columns = 1 : i32, lhs_rows = 3 : i32, rhs_columns = 2 : i32}
// MATRIX:           llvm.intr.matrix.transpose {{.*}} {columns = 2 : i32, rows = 3 : i32}
// PARALLEL-LABEL: func.func @product(
// PARALLEL-NOT:     reduce
// PARALLEL-COUNT-2: llvm.intr.fmuladd
func.func @product(%a: vector<2x1xf32>, %b: vector<1x3xf32>, %c: vector<2x3xf32>) -> vector<3x2xf32> {
  %r = vector.contract {
    indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } %a, %b, %c : vector<2x1xf32>, vector<1x3xf32> into vector<2x3xf32>
  %t = vector.transpose %r, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  return %t : vector<3x2xf32>
}
