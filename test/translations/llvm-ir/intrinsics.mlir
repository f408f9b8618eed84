// RUN: opt %s --mlir-to-llvmir | FileCheck %s

// One that the module declares gets its attributes, and no second declaration.
// CHECK: declare float @llvm.fabs.f32(float) #[[PURE:[0-9]+]]
llvm.func @llvm.fabs.f32(f32) -> f32

// CHECK-LABEL: define void @f(
llvm.func @f(%x: f32, %p: !llvm.ptr<1>, %mask: vector<2xi1>, %i: i16) {
  // CHECK-NEXT: call nnan float @llvm.fabs.f32(float %0)
  %0 = llvm.intr.fabs(%x) {fastmathFlags = #llvm.fastmath<nnan>} : (f32) -> f32
  // CHECK-NEXT: call i16 @llvm.ctlz.i16(i16 %3, i1 true)
  %1 = "llvm.intr.ctlz"(%i) <{is_zero_poison = true}> : (i16) -> i16
  // CHECK-NEXT: call <2 x i8> @llvm.masked.load.v2i8.p1(ptr addrspace(1) align 2 %1, <2 x i1> %2, <2 x i8> poison)
  %2 = llvm.intr.masked.load %p, %mask {alignment = 2 : i32} : (!llvm.ptr<1>, vector<2xi1>) -> vector<2xi8>
  // CHECK-NEXT: call half @llvm.experimental.constrained.fptrunc.f16.f32(float %0, metadata !"round.upward", metadata !"fpexcept.ignore")
  %3 = llvm.intr.experimental.constrained.fptrunc %x upward ignore : f32 to f16
  // CHECK-NEXT: call i16 @llvm.ctlz.i16(i16 %3, i1 false)
  %no = llvm.mlir.constant(false) : i1
  %4 = llvm.call_intrinsic "llvm.ctlz"(%i, %no) : (i16, i1) -> i16
  // CHECK-NEXT: call void (...) @llvm.fake.use(i16 %3)
  llvm.call_intrinsic "llvm.fake.use"(%i) : (i16) -> ()
  llvm.return
}

// CHECK-NOT: @llvm.fabs
// CHECK: declare i16 @llvm.ctlz.i16(i16, i1 immarg)
// CHECK: declare <2 x i8> @llvm.masked.load.v2i8.p1(ptr addrspace(1) captures(none), <2 x i1>, <2 x i8>)
// CHECK-NOT: @llvm.ctlz
// CHECK: attributes #[[PURE]] = { {{.*}} speculatable willreturn memory(none) }
