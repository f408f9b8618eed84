// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%0: i32) {
  // expected-error @below {{'func.return' op has 1 operands, but enclosing function (@f) returns 0}}
  "func.return"(%0) : (i32) -> ()
}

// -----

func.func @f() {
  // expected-error @below {{'func.call' op 'callee' does not reference a valid function}}
  "func.call"() <{callee = @callee}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'func.constant' op reference to undefined function 'value'}}
  "func.constant"() <{value = @value}> : () -> i32
  return
}
