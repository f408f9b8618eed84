// RUN: opt %s --inline | FileCheck %s --check-prefix=FOLDED
// RUN: opt %s --inline='default-pipeline= op-pipelines=llvm.func(cse),func.func(canonicalize,cse)' | FileCheck %s --check-prefix=FOLDED
// FOLDED:      func.func @f
// FOLDED-NEXT:   arith.constant 9

// One round does not clean up after inlining.
// RUN: opt %s --inline=max-iterations=1 | FileCheck %s --check-prefix=RAW
// RUN: opt %s --inline='default-pipeline= inlining-threshold=66' | FileCheck %s --check-prefix=RAW
// RAW:      func.func @f
// RAW-NEXT:   arith.constant 3
// RAW-NEXT:   arith.muli

// RUN: opt %s --inline=inlining-threshold=65 | FileCheck %s --check-prefix=KEPT
// KEPT: call @square

// The new call is the outermost of those in a location.
// RUN: opt %s --inline=default-pipeline= --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=WHERE
// WHERE: arith.muli {{.*}} loc(callsite("times" at callsite("square" at "f")))

// RUN: not opt %s --inline=default-pipeline=cs 2>&1 | FileCheck %s --check-prefix=PASS
// PASS: in option 'default-pipeline': 'cs' does not refer to a registered pass
// RUN: not opt %s --inline=op-pipelines=cse 2>&1 | FileCheck %s --check-prefix=BARE
// BARE: option 'op-pipelines' takes an op round its passes, as in 'func.func(cse)'
// RUN: not opt %s --inline=max-iterations=-1 2>&1 | FileCheck %s --check-prefix=NEGATIVE
// NEGATIVE: option 'max-iterations' takes 0 to 4294967295, not -1
// RUN: not opt %s --pass-pipeline='func.func(inline)' 2>&1 | FileCheck %s --check-prefix=TABLE
// TABLE: was scheduled to run under the inliner, but does not define a symbol table

func.func private @square(%x: i32) -> i32 {
  %r = arith.muli %x, %x : i32 loc(callsite("times" at "square"))
  return %r : i32
}
func.func @f() -> i32 {
  %three = arith.constant 3 : i32
  %r = call @square(%three) : (i32) -> i32 loc("f")
  return %r : i32
}
