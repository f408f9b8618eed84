// Newer LLVM stores a byte for each i1 element, so its hex literals are longer than the bit-packed ones. Both must read.
// LLVM 22: "elements hex data size is invalid" for the first.
// RUN: opt %s | FileCheck %s

// CHECK: @bytes{{.*}} dense<[true, false, false, true, false, false, false, false, true, true]>
memref.global constant @bytes : memref<10xi1> = dense<"0x01000001000000000101">
// CHECK: @bits{{.*}} dense<[true, false, false, true, false, false, false, false, true, true]>
memref.global constant @bits : memref<10xi1> = dense<"0x0903">
// CHECK: @splat{{.*}} dense<true>
memref.global constant @splat : memref<10xi1> = dense<"0x01">

// Each prints in hexadecimal as it was written, but for the generic form.
// RUN: opt %s --mlir-print-elementsattrs-with-hex-if-larger=2 | FileCheck %s --check-prefix=HEX
// RUN: opt %s --mlir-print-elementsattrs-with-hex-if-larger=2 --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC
// HEX:     @few_bytes{{.*}} dense<"0x010100">
// HEX:     @few_bits{{.*}} dense<"0x05">
// GENERIC: dense<"0x03"> : tensor<3xi1>
memref.global constant @few_bytes : memref<3xi1> = dense<"0x010100">
memref.global constant @few_bits : memref<3xi1> = dense<"0x05">
