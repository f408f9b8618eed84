// RUN: opt %s --split-input-file --verify-diagnostics

// expected-error@below {{'nvvm.kernel' attribute attached to unexpected op}}
func.func private @f() attributes {nvvm.kernel}

// -----

// expected-error@below {{'"nvvm.grid_constant"' attribute requires the argument to also have attribute 'llvm.byval'}}
llvm.func @f(!llvm.ptr {nvvm.grid_constant}) attributes {nvvm.kernel}

// -----

gpu.module @old [#nvvm.target<chip = "sm_80">] {
  llvm.func @f() {
    // expected-error@below {{is not supported on sm_80}}
    nvvm.cluster.wait
    llvm.return
  }
}

// -----

llvm.func @f() {
  // expected-error@below {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = nvvm.read.ptx.sreg.tid.x range <i32, 4, 4> : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@below {{new register size must be multiple of 8}}
  nvvm.setmaxregister increase 30
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error@below {{im2col offsets expected 1 (provided 0)}}
  nvvm.cp.async.bulk.tensor.prefetch %p, box[%n, %n, %n] {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%n: i32, %sh: !llvm.ptr<3>) {
  // expected-error@below {{expected destination type is a structure of 8 elements of type 'f32'}}
  %0 = nvvm.wmma.load %sh, %n {eltype = #nvvm.mma_type<f32>, frag = #nvvm.mma_frag<c>, layout = #nvvm.mma_layout<row>,
    m = 16 : i32, n = 16 : i32, k = 16 : i32} : (!llvm.ptr<3>) -> !llvm.struct<(f32)>
  llvm.return
}

// -----

llvm.func @f(%x: f32, %h: vector<2xf16>) {
  // expected-error@below {{Could not match types for the A operands; expected one of 2xvector<2xf16> but got vector<2xf16>}}
  %0 = nvvm.mma.sync A[%h] B[%h] C[%x] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
    shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32)>
  llvm.return
}

// -----

llvm.func @f(%d: i64, %acc: !llvm.struct<(f32, f32)>) {
  // expected-error@below {{results 4, however output struct has 2 elements}}
  %0 = nvvm.wgmma.mma_async %d, %d, %acc, <m = 64, n = 8, k = 16>, D[<f32>, <one>], A[<f16>, <one>, <row>],
    B[<f16>, <one>, <col>] : !llvm.struct<(f32, f32)> -> !llvm.struct<(f32, f32)>
  llvm.return
}
