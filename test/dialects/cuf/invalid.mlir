// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{expect device, managed, pinned or unified cuda attribute}}
  %0 = cuf.alloc f32 {data_attr = #cuf.cuda<constant>} -> !fir.ref<f32>
  return
}

// -----

func.func @f(%a: !fir.ref<f32>) {
  // expected-error @below {{expect box to be a reference to class or box type value}}
  %0 = cuf.deallocate %a : !fir.ref<f32> {data_attr = #cuf.cuda<device>} -> i32
  return
}

// -----

func.func @f(%k: i32, %s: !fir.ref<i32>) {
  // expected-error @below {{stream is expected to be an i64 reference}}
  cuf.kernel_launch @g<<<%k, %k, %k, %k, %k, %k, %k, %s : !fir.ref<i32>>>>()
  return
}

// -----

func.func @f(%m: !llvm.ptr) {
  // expected-error @below {{gpu module not found}}
  cuf.register_kernel @device::@kernel(%m : !llvm.ptr)
  return
}
