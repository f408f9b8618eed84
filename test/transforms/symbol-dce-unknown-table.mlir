// RUN: opt %s --allow-unregistered-dialect --symbol-dce --verify-diagnostics

// An unknown op with one region might be a symbol table, which would change what @hidden means in it.
func.func private @hidden()
// expected-error @below {{operation contains potentially unknown symbol table}}
func.func @entry() {
  "demo.scope"() ({
    "demo.use"() {callee = @hidden} : () -> ()
  }) : () -> ()
  return
}
