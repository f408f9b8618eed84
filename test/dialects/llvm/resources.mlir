// RUN: opt %s | FileCheck %s

// The section of resources is not taken for the initializer of the global before it.
// CHECK: llvm.mlir.global external @table(dense_resource<bytes> : tensor<1xi8>) {addr_space = 0 : i32} : !llvm.array<1 x i8>
// CHECK: bytes: "0x010000002A"
llvm.mlir.global @table(dense_resource<bytes> : tensor<1xi8>) : !llvm.array<1 x i8>

{-# dialect_resources: { builtin: { bytes: "0x010000002A" } } #-}
