// Of two attributes in a memref type, the first can only be the layout, even if its dialect has no table.
// LLVM 22: refuses it, as it lacks the dialect.
// RUN: opt %s --allow-unregistered-dialect | opt --allow-unregistered-dialect | FileCheck %s

// CHECK: memref<4xf32, #demo.layout<4>, #demo.space>
func.func private @tile(memref<4xf32, #demo.layout<4>, #demo.space>)

// CHECK: (memref<4xf32, #demo.layout<4>, 3>, memref<4xf32, #demo.layout<4>, #gpu.address_space<workgroup>>)
func.func private @known(memref<4xf32, #demo.layout<4>, 3>, memref<4xf32, #demo.layout<4>, #gpu.address_space<workgroup>>)
