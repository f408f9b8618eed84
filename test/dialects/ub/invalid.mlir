// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{requires one result}}
  "ub.poison"() <{value = #ub.poison}> : () -> (i1, i1)
  return
}
