// RUN: opt %s --convert-vector-to-llvm | FileCheck %s

// CHECK:       llvm.mlir.global private constant @vector_print_str(dense<[104, 105, 0]>
// CHECK-LABEL: func.func @print(
// CHECK:         %[[BIT:.*]] = arith.extui %{{.*}} : i1 to i64
// CHECK-NEXT:    llvm.call @printI64(%[[BIT]])
// CHECK-NEXT:    llvm.call @printComma()
// CHECK-NEXT:    %[[BYTE:.*]] = arith.extui %{{.*}} : i8 to i64
// CHECK-NEXT:    llvm.call @printU64(%[[BYTE]])
// CHECK-NEXT:    %[[HALF:.*]] = llvm.bitcast %{{.*}} : f16 to i16
// CHECK-NEXT:    llvm.call @printF16(%[[HALF]])
// CHECK-NEXT:    llvm.call @printNewline()
// CHECK-NEXT:    %[[FORMAT:.*]] = llvm.mlir.constant(18 : i32)
// CHECK:         llvm.call @printApFloat(%[[FORMAT]],
// CHECK:         llvm.call @printString(
// CHECK-NEXT:    vector.print %{{.*}} : i128
func.func @print(%bit: i1, %byte: ui8, %half: f16, %tiny: f4E2M1FN, %wide: i128) {
  vector.print %bit : i1 punctuation <comma>
  vector.print %byte : ui8 punctuation <no_punctuation>
  vector.print %half : f16
  vector.print %tiny : f4E2M1FN
  vector.print str "hi"
  vector.print %wide : i128
  return
}
