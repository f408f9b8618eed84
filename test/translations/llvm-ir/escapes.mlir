// RUN: opt %s --mlir-to-llvmir | FileCheck %s

// LLVM 22: does not escape the key of an attribute.
// CHECK: module asm "\22"
// CHECK: %"a \22type" = type { i8 }
// CHECK: @"1st" = external global %"a \22type", section "\0A"
// CHECK: define void @"f\0A\FF\\"(ptr %0) #0 {
// CHECK:   fence syncscope("\22") acquire
// CHECK: attributes #0 = { "\22"="\0A" }
// CHECK: !0 = !{!"\22}"}
module attributes {llvm.module_asm = ["\""], llvm.ident = "\"}"} {
  llvm.mlir.global @"1st"() {section = "\n"} : !llvm.struct<"a \"type", (i8)>
  llvm.func @"f\n\FF\\"(%p: !llvm.ptr) attributes {passthrough = [["\"", "\n"]]} {
    llvm.fence syncscope("\"") acquire
    llvm.return
  }
}
