// RUN: opt %s --mlir-to-llvmir | FileCheck %s

// CHECK: target datalayout = "e-i64:64"
// CHECK: target triple = "x86_64-unknown-linux-gnu"
module attributes {
  llvm.target_triple = "x86_64-unknown-linux-gnu",
  dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>, "dlti.endianness" = "little">
} {
  // CHECK:      %outer = type { %inner, i64 }
  // CHECK-NEXT: %inner = type <{ i8 }>
  // CHECK:      $shared = comdat any
  llvm.comdat @comdats {
    llvm.comdat_selector @shared any
  }

  // CHECK:      @declared = external thread_local global %outer
  llvm.mlir.global external thread_local @declared() : !llvm.struct<"outer", (struct<"inner", packed (i8)>, i64)>
  // CHECK-NEXT: @text = private unnamed_addr constant [3 x i8] c"a\0A\00", section ".strings", align 1
  llvm.mlir.global private unnamed_addr constant @text("a\0A\00") {section = ".strings", alignment = 1}
  // CHECK-NEXT: @computed = weak hidden global ptr @text, comdat($shared)
  llvm.mlir.global weak hidden @computed() comdat(@comdats::@shared) : !llvm.ptr {
    %text = llvm.mlir.addressof @text : !llvm.ptr
    llvm.return %text : !llvm.ptr
  }
  // CHECK-NEXT: @undefined = global i8 undef
  llvm.mlir.global external @undefined() : i8 {
    %undef = llvm.mlir.undef : i8
    llvm.return %undef : i8
  }
  // LLVM 22: drops the data.
  // CHECK-NEXT: @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 9, ptr @start, ptr @computed }]
  llvm.mlir.global_ctors ctors = [@start], priorities = [9 : i32], data = [@computed]
  // CHECK-NEXT: @other = internal alias i8, ptr @text
  llvm.mlir.alias internal @other : i8 {
    %text = llvm.mlir.addressof @text : !llvm.ptr
    llvm.return %text : !llvm.ptr
  }

  // CHECK: define internal void @start() #0 {
  llvm.func internal @start() attributes {no_inline, target_cpu = "znver4", passthrough = ["cold", ["key", "value"]]} {
    llvm.return
  }
  // CHECK: declare noundef i8 @takes(ptr noalias align 16 captures(none), i8 signext range(i8 -1, 2)) #1
  llvm.func @takes(!llvm.ptr {llvm.nocapture, llvm.align = 16, llvm.noalias},
                   i8 {llvm.signext, llvm.range = #llvm.constant_range<i8, -1, 2>}) -> (i8 {llvm.noundef}) attributes {
    memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none,
                                          targetMem0 = none, targetMem1 = none>
  }
  // CHECK:      attributes #0 = { cold noinline "key"="value" "target-cpu"="znver4" }
  // CHECK-NEXT: attributes #1 = { memory(argmem: read) }

  // CHECK:      !llvm.module.flags = !{!0, !1}
  // CHECK-NEXT: !llvm.linker.options = !{!2}
  // CHECK:      !0 = !{i32 8, !"PIC Level", i32 2}
  // CHECK-NEXT: !1 = !{i32 2, !"Debug Info Version", i32 3}
  // CHECK-NEXT: !2 = !{!"-lm"}
  llvm.module_flags [#llvm.mlir.module_flag<min, "PIC Level", 2>]
  llvm.linker_options ["-lm"]
}
