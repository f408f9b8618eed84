// RUN: opt %s --convert-index-to-llvm | FileCheck %s --check-prefixes=CHECK,WIDE
// RUN: opt %s --convert-index-to-llvm=index-bitwidth=32 | FileCheck %s --check-prefixes=CHECK,NARROW

// CHECK-LABEL: func.func @ops(
// CHECK:         llvm.ashr
// CHECK-NEXT:    llvm.intr.umin
// CHECK-NEXT:    llvm.icmp "uge"
// CHECK-NEXT:    llvm.mlir.constant(true) : i1
// WIDE-NEXT:     llvm.mlir.constant(64 : i64) : i64
// WIDE-NEXT:     llvm.mlir.constant(4294967297 : i64) : i64
// WIDE-NEXT:     llvm.zext %arg2 : i48 to i64
// NARROW-NEXT:   llvm.mlir.constant(32 : i32) : i32
// NARROW-NEXT:   llvm.mlir.constant(1 : i32) : i32
// NARROW-NEXT:   llvm.trunc %arg2 : i48 to i32
func.func @ops(%a: index, %b: index, %n: i48) {
  %0 = index.shrs %a, %b
  %1 = index.minu %a, %b
  %2 = index.cmp uge(%a, %b)
  %3 = index.bool.constant true
  %4 = index.sizeof
  %5 = index.constant 4294967297
  %6 = index.castu %n : i48 to index
  return
}

// Unlike the other passes, this one folds a cast that undoes another.
// CHECK-LABEL: func.func @earlier_casts(
// CHECK-NEXT:    builtin.unrealized_conversion_cast %arg0
// CHECK-NEXT:    return %arg0
func.func @earlier_casts(%n: i64) -> i64 {
  %0 = builtin.unrealized_conversion_cast %n : i64 to index
  %1 = builtin.unrealized_conversion_cast %0 : index to i64
  return %1 : i64
}
