// RUN: opt %s --arith-expand='include-bf16 include-f4e2m1' --split-input-file --verify-diagnostics

func.func @dynamic(%a: tensor<?xi8>, %b: tensor<?xi8>) {
  // expected-error @below {{failed to legalize operation 'arith.ceildivsi' that was explicitly marked illegal: no constant has a dynamic shape}}
  %0 = arith.ceildivsi %a, %b : tensor<?xi8>
  return
}

// -----

func.func @rounding(%x: f32) {
  // expected-error @below {{it has a rounding mode}}
  %0 = arith.truncf %x downward : f32 to bf16
  return
}

// -----

func.func @from_double(%x: f64) {
  // expected-error @below {{it would round twice; truncate to f32 first}}
  %0 = arith.truncf %x : f64 to f4E2M1FN
  return
}

// -----

func.func @scale(%x: f8E5M2) {
  // expected-error @below {{its scale must be f8E8M0FNU or have at least 16 bits}}
  %0 = arith.scaling_extf %x, %x : f8E5M2, f8E5M2 to f32
  return
}
