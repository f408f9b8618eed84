// OpenCL reads a whole `int` for `%d`, and has no `%lld`.
// LLVM 22: has no such pass.
// RUN: opt %s --pass-pipeline='builtin.module(spirv-attach-target{caps=Kernel,Addresses,Int8,Int64},gpu.module(convert-kernels-to-spirv))' \
// RUN:   | FileCheck %s

// The format is `%ldll%d` and its end.
// CHECK: spirv.SpecConstantComposite {{.*}} : !spirv.array<8 x i8>
// CHECK: spirv.SConvert {{.*}} : i8 to i32
// CHECK: spirv.CL.printf {{.*}} i64, i32 -> i32
gpu.module @device {
  gpu.func @kernel(%long: i64, %byte: i8) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    gpu.printf "%lldll%d", %long, %byte : i64, i8
    gpu.return
  }
}
