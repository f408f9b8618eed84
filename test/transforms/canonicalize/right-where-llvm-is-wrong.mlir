// What LLVM 22 gets wrong in `spirv`, `fir`, `llvm` and `omp`.
// RUN: opt %s --canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: @carry_of_adding_zero(
// CHECK-NEXT: %cst0_i32 = spirv.Constant 0 : i32
// CHECK-NEXT: %0 = spirv.CompositeConstruct %arg0, %cst0_i32 : (i32, i32) -> !spirv.struct<(i32, i32)>
// CHECK-NEXT: return %0 : !spirv.struct<(i32, i32)>
func.func @carry_of_adding_zero(%x: i32) -> !spirv.struct<(i32, i32)> {
  %zero = spirv.Constant 0 : i32
  %0 = spirv.IAddCarry %x, %zero : !spirv.struct<(i32, i32)>
  return %0 : !spirv.struct<(i32, i32)>
}

// CHECK-LABEL: @member_of_replaced_part(
// CHECK-NEXT: %0 = spirv.CompositeInsert %arg2, %arg0[0 : i32, 1 : i32] : f32 into !spirv.struct<(vector<2xf32>, f32)>
// CHECK-NEXT: %1 = spirv.CompositeInsert %arg1, %0[0 : i32] : vector<2xf32> into !spirv.struct<(vector<2xf32>, f32)>
// CHECK-NEXT: %2 = spirv.CompositeExtract %1[0 : i32, 1 : i32] : !spirv.struct<(vector<2xf32>, f32)>
// CHECK-NEXT: return %2 : f32
func.func @member_of_replaced_part(%s: !spirv.struct<(vector<2xf32>, f32)>, %v: vector<2xf32>, %x: f32) -> f32 {
  %first = spirv.CompositeInsert %x, %s[0 : i32, 1 : i32] : f32 into !spirv.struct<(vector<2xf32>, f32)>
  %second = spirv.CompositeInsert %v, %first[0 : i32] : vector<2xf32> into !spirv.struct<(vector<2xf32>, f32)>
  %0 = spirv.CompositeExtract %second[0 : i32, 1 : i32] : !spirv.struct<(vector<2xf32>, f32)>
  return %0 : f32
}

// CHECK-LABEL: @true_is_one(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: return %c1 : index
func.func @true_is_one() -> index {
  %yes = arith.constant true
  %0 = fir.convert %yes : (i1) -> index
  return %0 : index
}

// CHECK-LABEL: @length_of_another_type(
// CHECK-NEXT: %0 = fir.emboxchar %arg0, %arg1 : (!fir.ref<!fir.char<1,?>>, i32) -> !fir.boxchar<1>
// CHECK-NEXT: %1 = fir.boxchar_len %0 : (!fir.boxchar<1>) -> index
// CHECK-NEXT: return %1 : index
func.func @length_of_another_type(%c: !fir.ref<!fir.char<1,?>>, %n: i32) -> index {
  %text = fir.emboxchar %c, %n : (!fir.ref<!fir.char<1,?>>, i32) -> !fir.boxchar<1>
  %0 = fir.boxchar_len %text : (!fir.boxchar<1>) -> index
  return %0 : index
}

// CHECK-LABEL: @slot_may_be_at_zero(
// CHECK-NEXT: %0 = llvm.mlir.zero : !llvm.ptr<5>
// CHECK-NEXT: %1 = llvm.alloca %arg0 x i32 : (i32) -> !llvm.ptr<5>
// CHECK-NEXT: %2 = llvm.icmp "eq" %1, %0 : !llvm.ptr<5>
// CHECK-NEXT: return %2 : i1
func.func @slot_may_be_at_zero(%n: i32) -> i1 {
  %null = llvm.mlir.zero : !llvm.ptr<5>
  %slot = llvm.alloca %n x i32 : (i32) -> !llvm.ptr<5>
  %0 = llvm.icmp "eq" %slot, %null : !llvm.ptr<5>
  return %0 : i1
}

// CHECK-LABEL: @update_in_a_capture(
// CHECK-NEXT: omp.atomic.capture {
// CHECK-NEXT: omp.atomic.read %arg1 = %arg0 : memref<i32>, memref<i32>, i32
// CHECK-NEXT: omp.atomic.update %arg0 : memref<i32> {
// CHECK-NEXT: ^bb0(%arg2: i32):
// CHECK-NEXT: omp.yield(%arg2 : i32)
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @update_in_a_capture(%x: memref<i32>, %v: memref<i32>) {
  omp.atomic.capture {
    omp.atomic.read %v = %x : memref<i32>, memref<i32>, i32
    omp.atomic.update %x : memref<i32> {
    ^bb0(%old: i32):
      omp.yield(%old : i32)
    }
  }
  return
}
