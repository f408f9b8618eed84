// RUN: opt %s --convert-to-llvm | FileCheck %s
// RUN: opt %s --convert-to-llvm=dynamic | FileCheck %s --check-prefix=DYNAMIC
// RUN: opt %s --convert-to-llvm=filter-dialects=arith,math | FileCheck %s --check-prefix=FILTER
// RUN: opt %s --convert-to-llvm=allow-pattern-rollback=false | FileCheck %s --check-prefix=AT-ONCE
// RUN: not opt %s --convert-to-llvm=filter-dialects=scf 2>&1 | FileCheck %s --check-prefix=BAD

// BAD: dialect does not implement ConvertToLLVMPatternInterface: scf
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  // CHECK-LABEL: llvm.func @all(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64) -> f32
  // CHECK-NOT:     unrealized_conversion_cast
  // CHECK:         %[[X:.+]] = llvm.load
  // CHECK-NEXT:    %[[ROOT:.+]] = llvm.intr.sqrt(%[[X]])
  // CHECK-NEXT:    llvm.br ^bb1(%[[ROOT]] : f32)
  // DYNAMIC:     llvm.func @all(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32)
  // FILTER:      func.func @all(
  // FILTER-NEXT:   memref.load
  // FILTER-NEXT:   llvm.intr.sqrt
  // FILTER-NEXT:   cf.br
  func.func @all(%m: memref<f32>) -> f32 {
    %x = memref.load %m[] : memref<f32>
    %root = math.sqrt %x : f32
    cf.br ^exit(%root : f32)
  ^exit(%r: f32):
    return %r : f32
  }

  // The sum folds only while its operand is still an `arith.subi`.
  // CHECK-LABEL: llvm.func @fold(
  // CHECK:         llvm.return %arg0
  // AT-ONCE:       %[[SUM:.+]] = llvm.add
  // AT-ONCE-NEXT:  llvm.return %[[SUM]]
  func.func @fold(%a: index, %b: index) -> index {
    %difference = arith.subi %a, %b : index
    %sum = arith.addi %difference, %b : index
    return %sum : index
  }
}
