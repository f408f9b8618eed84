// RUN: opt %s --pass-pipeline='builtin.module(gpu.module(gpu-scalarize-vectors,cse))' | FileCheck %s
// LLVM 22: has no such pass.

gpu.module @device {
  // Arithmetic on a short row stays whole, but its load and a function of it do not.
  // CHECK-LABEL:   func.func @short(
  // CHECK-COUNT-2:   memref.load
  // CHECK:           arith.addf {{.*}} : vector<2xf32>
  // CHECK-COUNT-2:   math.exp {{.*}} : f32
  func.func @short(%data: memref<8xf32>, %i: index) -> vector<2xf32> {
    %pair = vector.load %data[%i] : memref<8xf32>, vector<2xf32>
    %twice = arith.addf %pair, %pair : vector<2xf32>
    %power = math.exp %twice : vector<2xf32>
    return %power : vector<2xf32>
  }

  // CHECK-LABEL:   func.func @long(
  // CHECK-COUNT-5:   arith.cmpi slt, {{.*}} : i8
  // CHECK:           vector.from_elements {{.*}} : vector<5xi1>
  func.func @long(%a: vector<5xi8>, %b: vector<5xi8>) -> vector<5xi1> {
    %less = arith.cmpi slt, %a, %b : vector<5xi8>
    return %less : vector<5xi1>
  }

  // A lane that is masked off is not stored, and the next one takes its place.
  // CHECK-LABEL: func.func @compressed(
  // CHECK:         %[[IS_SET:.*]] = vector.extract %{{.*}}[0] : i1
  // CHECK:         %[[NEXT:.*]] = arith.select %[[IS_SET]]
  // CHECK:         scf.if %[[IS_SET]]
  // CHECK:         scf.if
  // CHECK-NEXT:      memref.store %{{.*}}, %{{.*}}[%[[NEXT]]]
  func.func @compressed(%data: memref<8xf32>, %i: index, %mask: vector<2xi1>, %pair: vector<2xf32>) {
    vector.compressstore %data[%i], %mask, %pair : memref<8xf32>, vector<2xi1>, vector<2xf32>
    return
  }
}
