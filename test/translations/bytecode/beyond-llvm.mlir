// What LLVM 22 has no place for in its bytecode is kept all the same.
// LLVM 22: lacks `cooperative`, `invariant` and `spirv.AtomicLoad`, and drops `splitDebugFilename` from bytecode.
// RUN: opt %s --emit-bytecode | opt | FileCheck %s
// RUN: opt %s --emit-bytecode | opt --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC

// CHECK: splitDebugFilename = "a.dwo"
// CHECK: gpu.launch {{.*}}cooperative
// CHECK: spirv.AtomicLoad <Device> <Acquire>
// GENERIC: "memref.load"({{.*}}) <{invariant = true}> {invariant = "other"}
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = <"a.c" in "">, isOptimized = false,
  emissionKind = Full, splitDebugFilename = "a.dwo">
func.func @f(%n: index, %p: !spirv.ptr<i32, Workgroup>, %m: memref<f32>) attributes {debug.unit = #unit} {
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) cooperative {
    gpu.terminator
  }
  %0 = spirv.AtomicLoad <Device> <Acquire> %p : !spirv.ptr<i32, Workgroup>
  %1 = "memref.load"(%m) <{invariant = true}> {invariant = "other"} : (memref<f32>) -> f32
  return
}
