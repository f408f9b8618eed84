// RUN: opt %s --convert-cf-to-llvm --verify-diagnostics

// LLVM 22: builds an invalid scf.if.
func.func @assert_in_one_block(%c: i1) {
  scf.if %c {
    // expected-error @+1 {{run convert-scf-to-cf first}}
    cf.assert %c, "no"
  }
  return
}
