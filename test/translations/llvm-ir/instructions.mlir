// RUN: opt %s --mlir-to-llvmir | FileCheck %s

llvm.func @print(!llvm.ptr, ...) -> i32

// CHECK-LABEL: define void @flags(
llvm.func @flags(%i: i32, %x: f32, %v: vector<2xf32>) {
  // CHECK-NEXT: shl nuw nsw i32 %0, %0
  %0 = llvm.shl %i, %i overflow<nsw, nuw> : i32
  // CHECK-NEXT: udiv exact i32
  %1 = llvm.udiv exact %i, %i : i32
  // CHECK-NEXT: zext nneg i32 %0 to i64
  %2 = llvm.zext nneg %i : i32 to i64
  // CHECK-NEXT: fmul reassoc nnan float
  %3 = llvm.fmul %x, %x {fastmathFlags = #llvm.fastmath<nnan, reassoc>} : f32
  // CHECK-NEXT: fcmp fast ult float
  %4 = llvm.fcmp "ult" %x, %x {fastmathFlags = #llvm.fastmath<fast>} : f32
  // A select of integers takes no flags.
  // CHECK-NEXT: select i1 %8, i32 %0, i32 %0
  %5 = llvm.select %4, %i, %i {fastmathFlags = #llvm.fastmath<fast>} : i1, i32
  // A mask is never written as a splat.
  // CHECK-NEXT: shufflevector <2 x float> %2, <2 x float> %2, <2 x i32> <i32 1, i32 1>
  %6 = llvm.shufflevector %v, %v [1, 1] : vector<2xf32>
  // CHECK-NEXT: shufflevector <2 x float> %2, <2 x float> %2, <3 x i32> <i32 poison, i32 3, i32 0>
  %7 = llvm.shufflevector %v, %v [-1, 3, 0] : vector<2xf32>
  llvm.return
}

// CHECK-LABEL: define void @memory(
llvm.func @memory(%p: !llvm.ptr, %i: i64) {
  // CHECK-NEXT: alloca i64, i64 %1, align 8, addrspace(5)
  %0 = llvm.alloca %i x i64 : (i64) -> !llvm.ptr<5>
  // CHECK-NEXT: load atomic volatile i64, ptr %0 syncscope("block") acquire, align 8
  %1 = llvm.load volatile %p atomic syncscope("block") acquire {alignment = 8} : !llvm.ptr -> i64
  // CHECK-NEXT: store i64 %1, ptr %0, align 4, !nontemporal
  llvm.store %i, %p {nontemporal} : i64, !llvm.ptr
  // CHECK-NEXT: atomicrmw xor ptr %0, i64 %1 monotonic, align 8
  %2 = llvm.atomicrmw _xor %p, %i monotonic : !llvm.ptr, i64
  // CHECK-NEXT: cmpxchg weak ptr %0, i64 %1, i64 %1 acq_rel monotonic, align 8
  %3 = llvm.cmpxchg weak %p, %i, %i acq_rel monotonic : !llvm.ptr, i64
  // CHECK-NEXT: fence seq_cst
  llvm.fence seq_cst
  llvm.return
}

// CHECK-LABEL: define void @calls(
// CHECK-SAME: personality ptr @print
llvm.func @calls(%p: !llvm.ptr, %i: i32) attributes {personality = @print} {
  // CHECK-NEXT: tail call i32 (ptr, ...) @print(ptr noundef %0, i32 %1) #[[CALL:[0-9]+]] [ "tag"(i32 %1) ]
  %0 = llvm.call tail @print(%p, %i) vararg(!llvm.func<i32 (ptr, ...)>) ["tag"(%i : i32)] {no_unwind}
      : (!llvm.ptr {llvm.noundef}, i32) -> i32
  // CHECK-NEXT: call i32 asm sideeffect "mov $0, $1", "=r,r"(i32 %1)
  %1 = llvm.inline_asm has_side_effects "mov $0, $1", "=r,r" %i : (i32) -> i32
  // CHECK-NEXT: switch i32 %1, label %5 [
  // CHECK-NEXT:   i32 -1, label %6
  // CHECK-NEXT: ]
  llvm.switch %i : i32, ^call [
    -1: ^done
  ]
^call:
  // CHECK:      invoke fastcc void %0()
  // CHECK-NEXT:   to label %6 unwind label %7
  llvm.invoke fastcc %p() to ^done unwind ^pad : !llvm.ptr, () -> ()
^done:
  llvm.return
^pad:
  // CHECK:      %8 = landingpad { ptr, i32 }
  // CHECK-NEXT:   cleanup
  // CHECK-NEXT: resume { ptr, i32 } %8
  %2 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.resume %2 : !llvm.struct<(ptr, i32)>
}

// CHECK-LABEL: define void @jump(
// CHECK-NEXT: indirectbr ptr blockaddress(@jump, %1), [label %1]
llvm.func @jump() {
  %address = llvm.blockaddress <function = @jump, tag = <id = 7>> : !llvm.ptr
  llvm.indirectbr %address : !llvm.ptr, [^target]
^target:
  llvm.blocktag <id = 7>
  llvm.return
}

// CHECK: attributes #[[CALL]] = { nounwind }
