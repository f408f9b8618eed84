"""Prints a function with many ops of each of a few kinds, a line for each kind: many.py KIND COUNT."""

import sys

kind, count = sys.argv[1], int(sys.argv[2])

LINES = {
    "canonical-loops": [
        "%cli{0} = omp.new_cli",
        "omp.canonical_loop(%cli{0}) %i : i32 in range(%n) {{ omp.terminator }}",
        "omp.tile <- (%cli{0}) sizes(%n : i32)",
    ],
    "block-addresses": [
        "%address{0} = llvm.blockaddress <function = @f, tag = <id = {0}>> : !llvm.ptr",
        "llvm.blocktag <id = {0}>",
    ],
    "integer-sets": ['"demo.set"() {{set = affine_set<(d) : (d <= {0})>}} : () -> ()'],
}

print("llvm.func @f(%n: i32) {")
for line in LINES[kind]:
    print(" ".join(line.format(number) for number in range(count)))
print("llvm.return\n}")
