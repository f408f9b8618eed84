// RUN: opt %s --convert-arith-to-llvm | FileCheck %s --check-prefix=WIDE
// RUN: opt %s --convert-arith-to-llvm=index-bitwidth=32 | FileCheck %s --check-prefix=NARROW
// RUN: not opt %s --convert-arith-to-llvm=index-bitwidth=-1 2>&1 | FileCheck %s --check-prefix=BAD

// WIDE:        llvm.sext %arg0 : i32 to i64
// WIDE:        llvm.zext %arg0 : i32 to i64
// WIDE:        llvm.mlir.constant(5 : index) : i64
// NARROW:      func.func @casts(
// NARROW-NOT:  llvm.{{[sz]}}ext
// NARROW:      llvm.mlir.constant(5 : index) : i32
// BAD:         option 'index-bitwidth' takes a width from 0 to 16777215, not -1
func.func @casts(%n: i32) -> (index, index, index) {
  %signed = arith.index_cast %n : i32 to index
  %unsigned = arith.index_castui %n : i32 to index
  %five = arith.constant 5 : index
  return %signed, %unsigned, %five : index, index, index
}
