// LLVM 22: segfault.
// RUN: not opt %s 2>&1 | FileCheck %s

func.func @forgot(%n: index) {
  // CHECK: .mlir:6:{{[0-9]+}}: error: {{.*}}async
  %token = gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}
