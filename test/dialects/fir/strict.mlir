// Inputs that only the strict flag refuses. The last is valid under it too.
// RUN: opt %s --split-input-file --verify-diagnostics --strict-fir-volatile-verifier
// RUN: opt %s --split-input-file

func.func @f(%a: !fir.ref<f32, volatile>) {
  // expected-error @below {{this conversion does not preserve volatility}}
  %0 = fir.convert %a : (!fir.ref<f32, volatile>) -> !fir.ptr<f32>
  return
}

// -----

func.func @f(%a: i64) {
  // expected-error @below {{this conversion does not preserve volatility}}
  %0 = fir.convert %a : (i64) -> !fir.ref<f32, volatile>
  return
}

// -----

func.func @f(%a: !fir.ref<f32, volatile>) {
  // expected-error @below {{cannot convert between volatile and non-volatile types}}
  %0 = fir.embox %a : (!fir.ref<f32, volatile>) -> !fir.box<f32>
  return
}

// -----

func.func @f(%a: !fir.ref<f32, volatile>) {
  %0 = fir.convert %a : (!fir.ref<f32, volatile>) -> i64
  return
}
