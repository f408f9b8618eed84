// RUN: opt %s --mlir-to-llvmir | FileCheck %s

llvm.mlir.global @table(dense<0> : tensor<4xi32>) : !llvm.array<4 x i32>

// CHECK-LABEL: @wraps(
// CHECK-NEXT: ret i8 -56
llvm.func @wraps() -> i8 {
  %a = llvm.mlir.constant(100 : i8) : i8
  %sum = llvm.add %a, %a : i8
  llvm.return %sum : i8
}

// CHECK-LABEL: @least_by_minus_one(
// CHECK-NEXT: ret i8 poison
llvm.func @least_by_minus_one() -> i8 {
  %least = llvm.mlir.constant(-128 : i8) : i8
  %minus = llvm.mlir.constant(-1 : i8) : i8
  %quotient = llvm.sdiv %least, %minus : i8
  llvm.return %quotient : i8
}

// A float is decimal only if six digits give it exactly.
// CHECK-LABEL: @floats(
// CHECK-NEXT: ret <2 x float> <float 1.000000e+00, float 0x3FC99999A0000000>
llvm.func @floats() -> vector<2xf32> {
  %a = llvm.mlir.constant(dense<[0.5, 0.1]> : vector<2xf32>) : vector<2xf32>
  %sum = llvm.fadd %a, %a : vector<2xf32>
  llvm.return %sum : vector<2xf32>
}

// CHECK-LABEL: @size_of(
// CHECK-NEXT: ret i64 16
llvm.func @size_of() -> i64 {
  %null = llvm.mlir.zero : !llvm.ptr
  %next = llvm.getelementptr %null[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, f64)>
  %size = llvm.ptrtoint %next : !llvm.ptr to i64
  llvm.return %size : i64
}

// CHECK-LABEL: @addresses(
// CHECK-NEXT: store ptr getelementptr inbounds nuw (i8, ptr @table, i64 8), ptr getelementptr nusw nuw (i8, ptr @table, i64 40)
llvm.func @addresses() {
  %table = llvm.mlir.addressof @table : !llvm.ptr
  %within = llvm.getelementptr %table[2] : (!llvm.ptr) -> !llvm.ptr, i32
  %beyond = llvm.getelementptr nusw %table[10] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.store %within, %beyond : !llvm.ptr, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @aggregate(
// CHECK-NEXT: insertvalue { i1, i32 } { i1 true, i32 poison }, i32 %0, 1
llvm.func @aggregate(%x: i32) {
  %blank = llvm.mlir.poison : !llvm.struct<(i1, i32)>
  %table = llvm.mlir.addressof @table : !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %exists = llvm.icmp "ne" %table, %null : !llvm.ptr
  %first = llvm.insertvalue %exists, %blank[0] : !llvm.struct<(i1, i32)>
  %both = llvm.insertvalue %x, %first[1] : !llvm.struct<(i1, i32)>
  llvm.return
}
