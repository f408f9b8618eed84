// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%a: i32) {
  // expected-error @below {{operand type 'i32' and result type 'i64' are cast incompatible}}
  index.casts %a : i32 to i64
  return
}
