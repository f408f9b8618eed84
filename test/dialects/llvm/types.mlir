// RUN: opt %s --split-input-file | FileCheck %s
// RUN: opt %s --split-input-file --mlir-print-op-generic | opt --split-input-file | FileCheck %s

// Within a type that LLVM IR has, the dialect's types drop their prefix; within any other they keep it.
// CHECK: llvm.func @short(!llvm.array<2 x ptr>, !llvm.struct<packed (ptr<3>, !llvm.ppc_fp128)>)
// CHECK: func.func private @long(!llvm.array<2 x !llvm.struct<(index)>>, !llvm.func<void (ptr, ...)>)
// CHECK: llvm.func @target(!llvm.target<"spirv.Image", f32, 1, 0>)
llvm.func @short(!llvm.array<2 x !llvm.ptr<0>>, !llvm.struct<packed (!llvm.ptr<3>, !llvm.ppc_fp128)>)
func.func private @long(!llvm.array<2 x struct<(index)>>, !llvm.func<void (ptr, ...)>)
llvm.func @target(!llvm.target<"spirv.Image", f32, 1, 0>)

// -----

// A named struct prints its body, except within itself.
// CHECK: llvm.func @named(!llvm.struct<"list", (i64, array<1 x struct<"list">>)>, !llvm.struct<"hidden", opaque>)
llvm.func @named(!llvm.struct<"list", (i64, array<1 x struct<"list">>)>, !llvm.struct<"hidden", opaque>)
