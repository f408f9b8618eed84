// RUN: opt %s --split-input-file --inline=default-pipeline= | FileCheck %s

// A fixed alloca moves to the entry and gets a lifetime. For another, the stack is restored.
// CHECK-LABEL: module
// CHECK-NEXT: llvm.func @f(%arg0: i1, %arg1: i32) {
// CHECK-NEXT:   %0 = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %1 = llvm.alloca %0 x i64 : (i32) -> !llvm.ptr
// CHECK-NEXT:   llvm.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   %2 = llvm.intr.stacksave : !llvm.ptr
// CHECK-NEXT:   %3 = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   llvm.intr.lifetime.start %1 : !llvm.ptr
// CHECK-NEXT:   %4 = llvm.alloca %arg1 x i64 : (i32) -> !llvm.ptr
// CHECK-NEXT:   llvm.intr.stackrestore %2 : !llvm.ptr
// CHECK-NEXT:   llvm.intr.lifetime.end %1 : !llvm.ptr
// CHECK-NEXT:   llvm.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
llvm.func @scratch(%n: i32) attributes {sym_visibility = "private"} {
  %one = llvm.mlir.constant(1 : i32) : i32
  %fixed = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  %varying = llvm.alloca %n x i64 : (i32) -> !llvm.ptr
  llvm.return
}
llvm.func @f(%c: i1, %n: i32) {
  llvm.br ^loop
^loop:
  llvm.call @scratch(%n) : (i32) -> ()
  llvm.cond_br %c, ^loop, ^end
^end:
  llvm.return
}

// -----

// An argument that is passed by value is copied.
// CHECK-LABEL: module
// CHECK-NEXT: llvm.func @f(%arg0: !llvm.ptr) {
// CHECK-NEXT:   %0 = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT:   %1 = llvm.alloca %0 x !llvm.struct<(i8, f64)> {alignment = 8 : i64} : (i64) -> !llvm.ptr
// CHECK-NEXT:   %2 = llvm.mlir.constant(16 : i64) : i64
// CHECK-NEXT:   "llvm.intr.memcpy"(%1, %arg0, %2) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
// CHECK-NEXT:   %3 = llvm.load %1 : !llvm.ptr -> i8
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
llvm.func @take(%p: !llvm.ptr {llvm.byval = !llvm.struct<(i8, f64)>}) attributes {sym_visibility = "private"} {
  %x = llvm.load %p : !llvm.ptr -> i8
  llvm.return
}
llvm.func @f(%p: !llvm.ptr) {
  llvm.call @take(%p) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

// Each inlined call gets its own scope for a noalias parameter.
// CHECK: #alias_scope_domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "move">
// CHECK: #alias_scope_domain1 = #llvm.alias_scope_domain<id = distinct[1]<>, description = "move">
// CHECK: #alias_scope = #llvm.alias_scope<id = distinct[2]<>, domain = #alias_scope_domain>
// CHECK: #alias_scope1 = #llvm.alias_scope<id = distinct[3]<>, domain = #alias_scope_domain1>
// CHECK-LABEL: module
// CHECK-NEXT: llvm.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr) {
// CHECK-NEXT:   llvm.intr.experimental.noalias.scope.decl #alias_scope
// CHECK-NEXT:   %0 = llvm.load %arg1 {noalias_scopes = [#alias_scope]} : !llvm.ptr -> i8
// CHECK-NEXT:   %1 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i8
// CHECK-NEXT:   llvm.store %0, %1 {alias_scopes = [#alias_scope]} : i8, !llvm.ptr
// CHECK-NEXT:   llvm.intr.experimental.noalias.scope.decl #alias_scope1
// CHECK-NEXT:   %2 = llvm.load %arg0 {noalias_scopes = [#alias_scope1]} : !llvm.ptr -> i8
// CHECK-NEXT:   %3 = llvm.getelementptr %arg1[1] : (!llvm.ptr) -> !llvm.ptr, i8
// CHECK-NEXT:   llvm.store %2, %3 {alias_scopes = [#alias_scope1]} : i8, !llvm.ptr
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
llvm.func @move(%to: !llvm.ptr {llvm.noalias}, %from: !llvm.ptr) attributes {sym_visibility = "private"} {
  %x = llvm.load %from : !llvm.ptr -> i8
  %at = llvm.getelementptr %to[1] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %x, %at : i8, !llvm.ptr
  llvm.return
}
llvm.func @swap(%p: !llvm.ptr, %q: !llvm.ptr) attributes {sym_visibility = "private"} {
  llvm.call @move(%p, %q) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}
llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr) {
  llvm.call @swap(%p, %q) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.call @swap(%q, %p) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

// -----

// Variadic functions, and those that return twice, keep their calls.
// CHECK-LABEL: module
// CHECK-NEXT: llvm.func @variadic(...) {
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
// CHECK-NEXT: llvm.func @jumps() attributes {passthrough = ["returns_twice"]} {
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
// CHECK-NEXT: llvm.func @f() {
// CHECK-NEXT:   llvm.call @variadic() vararg(!llvm.func<void (...)>) : () -> ()
// CHECK-NEXT:   llvm.call @jumps() : () -> ()
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
llvm.func @variadic(...) {
  llvm.return
}
llvm.func @jumps() attributes {passthrough = ["returns_twice"]} {
  llvm.return
}
llvm.func @f() {
  llvm.call @variadic() vararg(!llvm.func<void (...)>) : () -> ()
  llvm.call @jumps() : () -> ()
  llvm.return
}
