// What later versions of LLVM added reaches LLVM IR.
// LLVM 22: parse error.
// RUN: opt %s --convert-to-llvm --reconcile-unrealized-casts | opt | FileCheck %s --check-prefix=MLIR
// RUN: opt %s --convert-to-llvm --reconcile-unrealized-casts --mlir-to-llvmir | FileCheck %s

// MLIR: llvm.intr.experimental.constrained.fadd %arg0, %arg0 upward ignore : f32
// MLIR: llvm.intr.experimental.constrained.fma %{{.*}} tonearestaway ignore : f32
// CHECK-LABEL: @rounded(
// CHECK-NEXT: constrained.fadd.f32({{.*}}, metadata !"round.upward", metadata !"fpexcept.ignore")
// CHECK-NEXT: constrained.fsub.f32({{.*}}, metadata !"round.downward",
// CHECK-NEXT: constrained.fmul.f32({{.*}}, metadata !"round.towardzero",
// CHECK-NEXT: constrained.fdiv.f32({{.*}}, metadata !"round.tonearest",
// CHECK-NEXT: constrained.fma.f32({{.*}}, metadata !"round.tonearestaway",
// CHECK-COUNT-2: constrained.fadd.v4f32({{.*}}, metadata !"round.downward",
func.func @rounded(%x: f32, %rows: vector<2x4xf32>) {
  %0 = arith.addf %x, %x upward fastmath<nnan> : f32
  %1 = arith.subf %x, %x downward : f32
  %2 = arith.mulf %x, %x toward_zero : f32
  %3 = arith.divf %x, %x to_nearest_even : f32
  %4 = math.fma %x, %x, %x to_nearest_away : f32
  %5 = arith.addf %rows, %rows downward : vector<2x4xf32>
  return
}

// CHECK-LABEL: @natural(
// CHECK-NEXT: zext nneg i16 %0 to i32
// CHECK-NEXT: uitofp nneg i16 %0 to float
// CHECK-NEXT: zext nneg i16 %0 to i64
// CHECK-NEXT: trunc i64 %1 to i8
func.func @natural(%n: i16, %i: index) {
  %0 = arith.extui %n nneg : i16 to i32
  %1 = arith.uitofp %n nneg : i16 to f32
  %2 = arith.index_castui %n nneg : i16 to index
  %3 = arith.index_castui %i nneg : index to i8
  return
}

// CHECK-LABEL: @flushed(
// CHECK:      and i32 %{{.*}}, 2139095040
// CHECK:      and i32 %{{.*}}, -8388608
// CHECK-NEXT: select
func.func @flushed(%x: f32) -> f32 {
  %0 = arith.flush_denormals %x : f32
  return %0 : f32
}

// CHECK-LABEL: @aligned(
// CHECK: alloca float, i64 1, align 32
// CHECK: load float, ptr %{{.*}}, align 16, !invariant.load
func.func @aligned() -> f32 {
  %m = memref.alloca() alignment = 32 : memref<f32>
  %x = memref.load %m[] alignment(16) invariant(true) : memref<f32>
  return %x : f32
}
