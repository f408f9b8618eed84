// RUN: opt %s --finalize-memref-to-llvm | FileCheck %s

// What the type says of the layout becomes constants, and the rest comes from the descriptor.
// CHECK-LABEL: func.func @load(
// CHECK-DAG:     %[[I:.+]] = builtin.unrealized_conversion_cast %arg1 : index to i64
// CHECK-DAG:     %[[M:.+]] = builtin.unrealized_conversion_cast %arg0 : {{.*}} to !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
// CHECK:         %[[ALIGNED:.+]] = llvm.extractvalue %[[M]][1]
// CHECK-NEXT:    %[[OFFSET:.+]] = llvm.mlir.constant(7 : index)
// CHECK-NEXT:    %[[START:.+]] = llvm.getelementptr %[[ALIGNED]][%[[OFFSET]]]
// CHECK-NEXT:    %[[PLANE:.+]] = llvm.extractvalue %[[M]][4, 0]
// CHECK-NEXT:    %[[PLANES:.+]] = llvm.mul %[[I]], %[[PLANE]] overflow<nsw, nuw>
// CHECK-NEXT:    %[[ROW:.+]] = llvm.mlir.constant(5 : index)
// CHECK-NEXT:    %[[ROWS:.+]] = llvm.mul %[[I]], %[[ROW]]
// CHECK-NEXT:    %[[SUM:.+]] = llvm.add %[[PLANES]], %[[ROWS]]
// CHECK-NEXT:    %[[ALL:.+]] = llvm.add %[[SUM]], %[[I]]
// CHECK-NEXT:    %[[ADDRESS:.+]] = llvm.getelementptr inbounds|nuw %[[START]][%[[ALL]]]
// CHECK-NEXT:    llvm.load %[[ADDRESS]] {alignment = 16 : i64, nontemporal} : !llvm.ptr -> f32
func.func @load(%m: memref<?x?x5xf32, strided<[?, 5, 1], offset: 7>>, %i: index) -> f32 {
  %x = memref.load %m[%i, %i, %i] {alignment = 16, nontemporal = true} : memref<?x?x5xf32, strided<[?, 5, 1], offset: 7>>
  return %x : f32
}

// CHECK-LABEL: func.func @store(
// CHECK:         %[[ADDRESS:.+]] = llvm.extractvalue %{{.+}}[1] : !llvm.struct<(ptr<3>, ptr<3>, i64)>
// CHECK-NEXT:    llvm.store %arg1, %[[ADDRESS]] {alignment = 2 : i64} : i8, !llvm.ptr<3>
func.func @store(%m: memref<i8, 3>, %x: i8) {
  memref.store %x, %m[] {alignment = 2} : memref<i8, 3>
  return
}

// CHECK-LABEL: func.func @hints(
// CHECK:         "llvm.intr.prefetch"(%{{.+}}) <{cache = 0 : i32, hint = 2 : i32, rw = 1 : i32}>
// CHECK:         %[[ALIGNMENT:.+]] = llvm.mlir.constant(32 : index)
// CHECK-NEXT:    llvm.intr.assume %{{.+}} ["align"(%{{.+}}, %[[ALIGNMENT]] : !llvm.ptr, i64)]
// CHECK:         llvm.intr.assume %{{.+}} ["separate_storage"(
func.func @hints(%a: memref<4xf32>, %b: memref<4xf32>, %i: index) {
  memref.prefetch %a[%i], write, locality<2>, instr : memref<4xf32>
  %aligned = memref.assume_alignment %a, 32 : memref<4xf32>
  %distinct:2 = memref.distinct_objects %aligned, %b : memref<4xf32>, memref<4xf32>
  return
}

// CHECK-LABEL: func.func @copy(
// CHECK:         "llvm.intr.memcpy"
// CHECK:         %[[STACK:.+]] = llvm.intr.stacksave
// CHECK:         llvm.call @memrefCopy(
// CHECK-NEXT:    llvm.intr.stackrestore %[[STACK]]
func.func @copy(%a: memref<4xf32>, %shifted: memref<4xf32, strided<[1], offset: ?>>, %sparse: memref<4xf32, strided<[2]>>) {
  memref.copy %a, %shifted : memref<4xf32> to memref<4xf32, strided<[1], offset: ?>>
  memref.copy %a, %sparse : memref<4xf32> to memref<4xf32, strided<[2]>>
  return
}

// CHECK-LABEL: func.func @subview_stays(
// CHECK-NEXT:    memref.subview
func.func @subview_stays(%m: memref<8xf32>) -> memref<4xf32, strided<[2]>> {
  %part = memref.subview %m[0] [4] [2] : memref<8xf32> to memref<4xf32, strided<[2]>>
  return %part : memref<4xf32, strided<[2]>>
}
