// Where later versions of LLVM spell a property outside the dictionary, each op prints as it was written.
// LLVM 22: parse error.
// RUN: opt %s | FileCheck %s
// RUN: opt %s --inline --strip-debuginfo --symbol-dce | FileCheck %s --check-prefix=KEPT
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s --check-prefix=OLD

// CHECK: memref.global @table : memref<2xi8> = dense<1> alignment = 64 {note}
// OLD:   memref.global @table : memref<2xi8> = dense<1> {alignment = 64 : i64, note}
memref.global @table : memref<2xi8> = dense<1> alignment = 64 {note}
// CHECK: memref.global @outside : memref<2xi8> alignment = 8
memref.global @outside : memref<2xi8> alignment = 8

// Ops that are alike do not share a spelling.
// CHECK-LABEL: @mixed
// CHECK-COUNT-3: memref.alloc() {alignment = 16 : i64} : memref<4xf32>
// CHECK-COUNT-3: memref.alloc() alignment = 16 : memref<4xf32>
// CHECK-NEXT:    memref.alloc() {alignment = 16 : i64} : memref<4xf32>
// OLD-COUNT-7:   memref.alloc() {alignment = 16 : i64} : memref<4xf32>
func.func @mixed() {
  %a = memref.alloc() {alignment = 16} : memref<4xf32>
  %b = memref.alloc() {alignment = 16} : memref<4xf32>
  %c = memref.alloc() {alignment = 16} : memref<4xf32>
  %d = memref.alloc() alignment = 16 : memref<4xf32>
  %e = memref.alloc() alignment = 16 : memref<4xf32>
  %f = memref.alloc() alignment = 16 : memref<4xf32>
  %g = memref.alloc() {alignment = 16} : memref<4xf32>
  return
}

// CHECK-LABEL: @buffers
// CHECK-NEXT: memref.alloca(%arg1) alignment = 8 : memref<?xf32>
// CHECK-NEXT: memref.realloc %arg0(%arg1) alignment = 32 : memref<?xf32> to memref<?xf32>
// CHECK-NEXT: memref.load %{{.*}}[%arg1] alignment(4) nontemporal(true) invariant(true) : memref<?xf32>
// CHECK-NEXT: memref.store %{{.*}}[%arg1] nontemporal(true) : memref<?xf32>
// OLD:        memref.store %{{.*}}[%arg1] {nontemporal = true} : memref<?xf32>
func.func @buffers(%m: memref<?xf32>, %i: index) {
  %stack = memref.alloca(%i) alignment = 8 : memref<?xf32>
  %grown = memref.realloc %m(%i) alignment = 32 : memref<?xf32> to memref<?xf32>
  %x = memref.load %grown[%i] invariant(true) nontemporal(true) alignment(4) : memref<?xf32>
  memref.store %x, %stack[%i] nontemporal(true) : memref<?xf32>
  return
}

// CHECK-LABEL: @vectors
// CHECK-NEXT: vector.load %arg0[%arg1] alignment = 16 nontemporal = true : memref<?xf32>, vector<4xf32>
// CHECK-NEXT: vector.store %{{.*}}] alignment = 16 : memref
// CHECK-NEXT: vector.maskedload %{{.*}} alignment = 8 : memref
// CHECK-NEXT: vector.compressstore %{{.*}} alignment = 8 : memref
// CHECK-NEXT: vector.gather %{{.*}} alignment = 4 : memref
// CHECK-NEXT: vector.scatter %{{.*}} alignment = 4 : memref
// CHECK-NEXT: vector.insert_strided_slice %{{.*}} offsets = [1, 0], strides = [1] : vector<4xf32> into
// CHECK-NEXT: vector.scan <add>, %{{.*}} reduction_dim = 0, inclusive = false : vector<2x4xf32>
// OLD:        vector.insert_strided_slice %{{.*}} {offsets = [1, 0], strides = [1]} : vector<4xf32> into
// OLD-NEXT:   vector.scan <add>, %{{.*}} {inclusive = false, reduction_dim = 0 : i64} : vector<2x4xf32>
func.func @vectors(%m: memref<?xf32>, %i: index, %mask: vector<4xi1>, %lanes: vector<4xi32>, %rows: vector<2x4xf32>) {
  %v = vector.load %m[%i] alignment = 16 nontemporal = true : memref<?xf32>, vector<4xf32>
  vector.store %v, %m[%i] alignment = 16 : memref<?xf32>, vector<4xf32>
  %w = vector.maskedload %m[%i], %mask, %v alignment = 8 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %m[%i], %mask, %w alignment = 8 : memref<?xf32>, vector<4xi1>, vector<4xf32>
  %g = vector.gather %m[%i] [%lanes], %mask, %v alignment = 4
    : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %m[%i] [%lanes], %mask, %g alignment = 4 : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  %both = vector.insert_strided_slice %v, %rows offsets = [1, 0], strides = [1] : vector<4xf32> into vector<2x4xf32>
  %sums:2 = vector.scan <add>, %both, %v reduction_dim = 0, inclusive = false : vector<2x4xf32>, vector<4xf32>
  return
}

// A copy keeps the spelling, and so does an op that is built in place of another.
// KEPT-LABEL: @caller
// KEPT-NEXT: memref.alloc() alignment = 64 : memref<3xf32>
func.func @caller() -> memref<?xf32> {
  %three = arith.constant 3 : index
  %m = call @allocate(%three) : (index) -> memref<?xf32>
  return %m : memref<?xf32>
}

func.func private @allocate(%n: index) -> memref<?xf32> {
  %m = memref.alloc(%n) alignment = 64 : memref<?xf32>
  return %m : memref<?xf32>
}
