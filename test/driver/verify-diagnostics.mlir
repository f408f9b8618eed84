// RUN: opt %s --split-input-file --verify-diagnostics -o /dev/null

func.func @same_line() { return %a : i32 } // expected-error {{undeclared SSA value}}

// -----

// expected-note @+2 {{see existing symbol}}
// expected-error-re @+2 {{redefinition of {{[a-z]+}} named}}
func.func private @relative()
func.func private @relative()

// -----

// expected-note @below {{see existing symbol}}
func.func private @neighbours()
func.func private @neighbours()
// expected-error @above {{redefinition}}

// -----

func.func @backwards() { return %a : i32 }
// expected-error@-1 {{undeclared}}

// -----

// expected-error @unknown {{expects parent op}}
"func.return"() : () -> () loc(unknown)
