// RUN: opt %s --mlir-to-llvmir | FileCheck %s

// Values and blocks are numbered in the order of the text, and a block's arguments become phis.
// CHECK-LABEL: define i32 @sum(ptr noalias %0, i64 %1) {
// CHECK-NEXT:    br label %3
// CHECK:       3:
// CHECK-NEXT:    %4 = phi i64 [ %11, %7 ], [ 0, %2 ]
// CHECK-NEXT:    %5 = phi i32 [ %10, %7 ], [ 0, %2 ]
// CHECK-NEXT:    %6 = icmp slt i64 %4, %1
// CHECK-NEXT:    br i1 %6, label %7, label %12
// CHECK:       7:
// CHECK-NEXT:    %8 = getelementptr inbounds i32, ptr %0, i64 %4
// CHECK-NEXT:    %9 = load i32, ptr %8, align 4
// CHECK-NEXT:    %10 = add nsw i32 %5, %9
// CHECK-NEXT:    %11 = add i64 %4, 1
// CHECK-NEXT:    br label %3
// CHECK:       12:
// CHECK-NEXT:    ret i32 %5
llvm.func @sum(%data: !llvm.ptr {llvm.noalias}, %count: i64) -> i32 {
  %first = llvm.mlir.constant(0 : i64) : i64
  %step = llvm.mlir.constant(1 : i64) : i64
  %zero = llvm.mlir.zero : i32
  llvm.br ^head(%first, %zero : i64, i32)
^head(%i: i64, %total: i32):
  %more = llvm.icmp "slt" %i, %count : i64
  llvm.cond_br %more, ^body, ^done
^body:
  %address = llvm.getelementptr inbounds %data[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %value = llvm.load %address : !llvm.ptr -> i32
  %new = llvm.add %total, %value overflow<nsw> : i32
  %next = llvm.add %i, %step : i64
  llvm.br ^head(%next, %new : i64, i32)
^done:
  llvm.return %total : i32
}

// A second edge between two blocks goes through a block of its own.
// CHECK-LABEL: define i8 @either(
// CHECK-NEXT:    br i1 %0, label %4, label %6
// CHECK:         %5 = phi i8 [ %7, %6 ], [ %1, %3 ]
// CHECK:       6:
// CHECK-NEXT:    %7 = phi i8 [ %2, %3 ]
// CHECK-NEXT:    br label %4
llvm.func @either(%which: i1, %a: i8, %b: i8) -> i8 {
  llvm.cond_br %which, ^join(%a : i8), ^join(%b : i8)
^join(%chosen: i8):
  llvm.return %chosen : i8
}

// A constant folds into a block that comes before its own.
// CHECK-LABEL: define i8 @backwards(
// CHECK:         ret i8 6
llvm.func @backwards() -> i8 {
  llvm.br ^define
^use:
  %six = llvm.add %three, %three : i8
  llvm.return %six : i8
^define:
  %three = llvm.mlir.constant(3 : i8) : i8
  llvm.br ^use
}
