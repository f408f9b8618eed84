// LLVM 22: segfault.
// RUN: not opt %s 2>&1 | FileCheck %s

// A dense array needs elements of a fixed width.
// CHECK: .mlir:6:{{[0-9]+}}: error: {{.*}}index
module attributes {demo.strides = array<index: 16, 4, 1>} {
}
