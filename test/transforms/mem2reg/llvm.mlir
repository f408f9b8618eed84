// RUN: opt %s --split-input-file --mem2reg | FileCheck %s

// Accesses of other types become casts and masks. Markers of the slot go with it.
// CHECK-LABEL: module
// CHECK-NEXT: llvm.func @f(%arg0: !llvm.ptr, %arg1: f16) -> f32 {
// CHECK-NEXT:   %0 = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %1 = llvm.ptrtoint %arg0 : !llvm.ptr to i64
// CHECK-NEXT:   %2 = llvm.bitcast %arg1 : f16 to i16
// CHECK-NEXT:   %3 = llvm.zext %2 : i16 to i64
// CHECK-NEXT:   %4 = llvm.mlir.constant(-65536 : i64) : i64
// CHECK-NEXT:   %5 = llvm.and %1, %4 : i64
// CHECK-NEXT:   %6 = llvm.or %5, %3 : i64
// CHECK-NEXT:   %7 = llvm.trunc %6 : i64 to i32
// CHECK-NEXT:   %8 = llvm.bitcast %7 : i32 to f32
// CHECK-NEXT:   llvm.return %8 : f32
// CHECK-NEXT: }
llvm.func @f(%p: !llvm.ptr, %half: f16) -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  %same = llvm.getelementptr %slot[0] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.intr.lifetime.start %same : !llvm.ptr
  llvm.store %p, %slot : !llvm.ptr, !llvm.ptr
  llvm.store %half, %slot : f16, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> f32
  llvm.return %r : f32
}

// -----

// A store of a part keeps the rest, whichever path that came by.
// LLVM 22: takes the rest from the first store on both paths.
// CHECK-LABEL: module
// CHECK-NEXT: llvm.func @f(%arg0: i1, %arg1: i16, %arg2: i16, %arg3: i8) -> i16 {
// CHECK-NEXT:   %0 = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   llvm.cond_br %arg0, ^bb1, ^bb2(%arg1 : i16)
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   llvm.br ^bb2(%arg2 : i16)
// CHECK-NEXT: ^bb2(%1: i16):
// CHECK-NEXT:   %2 = llvm.zext %arg3 : i8 to i16
// CHECK-NEXT:   %3 = llvm.mlir.constant(-256 : i16) : i16
// CHECK-NEXT:   %4 = llvm.and %1, %3 : i16
// CHECK-NEXT:   %5 = llvm.or %4, %2 : i16
// CHECK-NEXT:   llvm.return %5 : i16
// CHECK-NEXT: }
llvm.func @f(%c: i1, %a: i16, %b: i16, %low: i8) -> i16 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i16 : (i32) -> !llvm.ptr
  llvm.store %a, %slot : i16, !llvm.ptr
  llvm.cond_br %c, ^set, ^end
^set:
  llvm.store %b, %slot : i16, !llvm.ptr
  llvm.br ^end
^end:
  llvm.store %low, %slot : i8, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i16
  llvm.return %r : i16
}

// -----

// On a big-endian target the first bytes are the high ones.
// CHECK-LABEL: module
// CHECK-NEXT: llvm.func @f(%arg0: i32, %arg1: i8) -> i16 {
// CHECK-NEXT:   %0 = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %1 = llvm.zext %arg1 : i8 to i32
// CHECK-NEXT:   %2 = llvm.mlir.constant(24 : i32) : i32
// CHECK-NEXT:   %3 = llvm.shl %1, %2 : i32
// CHECK-NEXT:   %4 = llvm.mlir.constant(16777215 : i32) : i32
// CHECK-NEXT:   %5 = llvm.and %arg0, %4 : i32
// CHECK-NEXT:   %6 = llvm.or %5, %3 : i32
// CHECK-NEXT:   %7 = llvm.mlir.constant(16 : i32) : i32
// CHECK-NEXT:   %8 = llvm.lshr %6, %7 : i32
// CHECK-NEXT:   %9 = llvm.trunc %8 : i32 to i16
// CHECK-NEXT:   llvm.return %9 : i16
// CHECK-NEXT: }
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  llvm.func @f(%a: i32, %high: i8) -> i16 {
    %one = llvm.mlir.constant(1 : i32) : i32
    %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    llvm.store %a, %slot : i32, !llvm.ptr
    llvm.store %high, %slot : i8, !llvm.ptr
    %r = llvm.load %slot : !llvm.ptr -> i16
    llvm.return %r : i16
  }
}

// -----

// A memset or memcpy of the whole slot is a store or a load. A volatile access keeps its slot.
// CHECK-LABEL: module
// CHECK-NEXT: llvm.func @f(%arg0: !llvm.ptr, %arg1: i8) -> f32 {
// CHECK-NEXT:   %0 = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %1 = llvm.mlir.constant(4 : i32) : i32
// CHECK-NEXT:   %2 = llvm.alloca %0 x i8 : (i32) -> !llvm.ptr
// CHECK-NEXT:   llvm.store volatile %arg1, %2 : i8, !llvm.ptr
// CHECK-NEXT:   %3 = llvm.zext %arg1 : i8 to i32
// CHECK-NEXT:   %4 = llvm.mlir.constant(8 : i32) : i32
// CHECK-NEXT:   %5 = llvm.shl %3, %4 : i32
// CHECK-NEXT:   %6 = llvm.or %3, %5 : i32
// CHECK-NEXT:   %7 = llvm.mlir.constant(16 : i32) : i32
// CHECK-NEXT:   %8 = llvm.shl %6, %7 : i32
// CHECK-NEXT:   %9 = llvm.or %6, %8 : i32
// CHECK-NEXT:   %10 = llvm.bitcast %9 : i32 to f32
// CHECK-NEXT:   llvm.store %10, %arg0 : f32, !llvm.ptr
// CHECK-NEXT:   %11 = llvm.load %arg0 : !llvm.ptr -> f32
// CHECK-NEXT:   llvm.return %11 : f32
// CHECK-NEXT: }
llvm.func @f(%p: !llvm.ptr, %byte: i8) -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %four = llvm.mlir.constant(4 : i32) : i32
  %slot = llvm.alloca %one x f32 : (i32) -> !llvm.ptr
  %kept = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
  llvm.store volatile %byte, %kept : i8, !llvm.ptr
  "llvm.intr.memset"(%slot, %byte, %four) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  "llvm.intr.memcpy"(%p, %slot, %four) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memmove"(%slot, %p, %four) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  %r = llvm.load %slot : !llvm.ptr -> f32
  llvm.return %r : f32
}

// -----

// A declared variable gets a value at each store.
// CHECK: #di_file = #llvm.di_file<"a.c" in "">
// CHECK: #di_local_variable = #llvm.di_local_variable<scope = #di_file, name = "x">
// CHECK: #di_local_variable1 = #llvm.di_local_variable<scope = #di_file, name = "y">
// CHECK-LABEL: module
// CHECK-NEXT: llvm.func @f(%arg0: i32, %arg1: i1) {
// CHECK-NEXT:   %0 = llvm.mlir.undef : i32
// CHECK-NEXT:   %1 = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   llvm.cond_br %arg1, ^bb1, ^bb2(%0 : i32)
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   llvm.intr.dbg.value #di_local_variable = %arg0 : i32
// CHECK-NEXT:   llvm.intr.dbg.value #di_local_variable1 = %arg0 : i32
// CHECK-NEXT:   llvm.br ^bb2(%arg0 : i32)
// CHECK-NEXT: ^bb2(%2: i32):
// CHECK-NEXT:   llvm.intr.dbg.value #di_local_variable1 = %2 : i32
// CHECK-NEXT:   llvm.intr.dbg.value #di_local_variable = %2 : i32
// CHECK-NEXT:   %3 = llvm.mlir.undef : !llvm.ptr
// CHECK-NEXT:   llvm.intr.dbg.value #di_local_variable = %3 : !llvm.ptr
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
#x = #llvm.di_local_variable<scope = #llvm.di_file<"a.c" in "">, name = "x">
#y = #llvm.di_local_variable<scope = #llvm.di_file<"a.c" in "">, name = "y">
llvm.func @f(%a: i32, %c: i1) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.intr.dbg.declare #x = %slot : !llvm.ptr
  llvm.intr.dbg.declare #y = %slot : !llvm.ptr
  llvm.cond_br %c, ^set, ^end
^set:
  llvm.store %a, %slot : i32, !llvm.ptr
  llvm.br ^end
^end:
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.intr.dbg.value #x = %slot : !llvm.ptr
  llvm.return
}
