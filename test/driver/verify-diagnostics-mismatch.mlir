// RUN: not opt %s --split-input-file --verify-diagnostics=all 2>&1 | FileCheck %s
// RUN: not opt %s --split-input-file --verify-diagnostics=only-expected 2>&1 | FileCheck %s --check-prefix=ONLY

// ONLY-NOT: unexpected
// CHECK: :6:{{[0-9]+}}: error: unexpected error: use of undeclared SSA value name
func.func @unannounced() { return %a : i32 }

// -----

// CHECK: :13:4: error: 'error' diagnostic emitted when expecting a 'warning'
// CHECK: :13:4: error: expected warning "undeclared" was not produced
// ONLY:  :13:4: error: expected warning "undeclared" was not produced
// expected-warning @below {{undeclared}}
func.func @wrong_severity() { return %a : i32 }

// -----

// CHECK: error: expected remark "never" was not produced
// expected-remark @below {{never}}
func.func private @fine()

// -----

// CHECK: error: invalid regex
// expected-error-re @below {{a {{(}} b}}
func.func private @bad_pattern()
