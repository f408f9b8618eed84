#!/usr/bin/env python3
"""Checks that time grows linearly with the input, on shapes that tempt an algorithm to be quadratic.

Each shape is generated at a size N and at 4N. It fails if the CPU time at 4N is more than 6 times that
at N (taken as at least 0.03 s), or if a run exits with another status than the expected one. With
--extra-steps, each pass named is run in the same way on three general shapes. Prints a line for each
shape, then a count; exits 1 if one failed.
"""

import argparse
import re
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

FACTOR = 4
MAX_RATIO = 6.0
FLOOR_SECONDS = 0.03
TIMEOUT_SECONDS = 60
TRIES = 3


@dataclass(frozen=True)
class Shape:
    name: str
    generate: Callable[[int], str]
    size: int
    flags: tuple[str, ...]
    status: int = 0


def repeat(count: int, line: Callable[[int], str]) -> str:
    return "".join(line(i) for i in range(count))


def function(signature: str, body: str) -> str:
    return f"func.func {signature} {{\n{body}}}\n"


def small_functions(n: int) -> str:
    return repeat(n, lambda i: function(f"@f{i}()", f"%0 = arith.constant {i} : i32\nreturn\n"))


def ladder(n: int) -> str:
    """Blocks that each branch to both neighbours, entered from both ends."""
    rungs = repeat(n, lambda i: f"^b{i + 1}:\ncf.cond_br %c, ^b{i + 2}, ^b{i}\n")
    return function("@f(%c: i1)", f"cf.cond_br %c, ^b1, ^b{n}\n^b0:\nreturn\n{rungs}^b{n + 1}:\nreturn\n")


def overlapping_loops(n: int) -> str:
    """A chain of blocks, each of which may go half the way back."""
    blocks = repeat(n, lambda i: f"^b{i}:\n%v{i} = arith.addi %a, %a : i32\ncf.cond_br %c, ^b{i + 1}, ^b{i // 2}\n")
    return function("@f(%a: i32, %c: i1)", f"cf.br ^b0\n{blocks}^b{n}:\nreturn\n")


def conditional(result: str, body: str) -> str:
    """An scf.if that gives the body's %t, or else %a."""
    return f"{result} = scf.if %c -> i32 {{\n{body}scf.yield %t : i32\n}} else {{\nscf.yield %a : i32\n}}\n"


def big_regions(n: int) -> str:
    """Long regions that differ only in their last op."""
    prefix = "%t0 = arith.addi %a, %a : i32\n" + repeat(64, lambda k: f"%t{k + 1} = arith.addi %t{k}, %t{k} : i32\n")
    ops = repeat(n, lambda i: conditional(f"%r{i + 1}", f"{prefix}%t = arith.addi %t64, %r{i} : i32\n"))
    return function("@f(%c: i1, %a: i32, %r0: i32) -> i32", f"{ops}return %r{n} : i32\n")


def small_regions(n: int) -> str:
    """Short regions that differ only in a type."""
    def used(i: int) -> str:
        body = f"%e = arith.extsi %a : i32 to i{i + 33}\n%t = arith.trunci %e : i{i + 33} to i32\n"
        return conditional(f"%r{i}", body) + f"func.call @f(%c, %r{i}) : (i1, i32) -> ()\n"

    return function("@f(%c: i1, %a: i32)", repeat(n, used) + "return\n")


def launches_into_one_module(n: int) -> str:
    """Launches that share a gpu.module, and each bring another symbol into it."""
    launch = ("gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) "
              "threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) module(@m)")
    launches = repeat(n, lambda i: f"{launch} {{\nfunc.call @g{i}() : () -> ()\ngpu.terminator\n}}\n")
    return repeat(n, lambda i: f"func.func private @g{i}()\n") + function("@f(%n: index)", f"{launches}return\n")


def expected_errors(n: int) -> str:
    return repeat(n, lambda i: function(f"@f{i}(%a: i32)", "// expected-error @below {{operands}}\nreturn %a : i32\n"))


def failing_function(i: int, location: str = "") -> str:
    """One line, with an error whose text has the number."""
    return f"func.func @f{i}(%a: i32) {{ return %a : i32 {location} }} "


def errors_on_one_line(n: int) -> str:
    return repeat(n, failing_function)


def expected_on_one_line(n: int) -> str:
    """Expectations of one line, each with its own text, and in the opposite order to the errors."""
    return repeat(n, lambda i: f"// expected-error @below {{{{(@f{n - 1 - i})}}}}\n") + errors_on_one_line(n)


def expected_patterns(n: int) -> str:
    return repeat(n, lambda i: f"// expected-error-re @below {{{{has {{{{.*}}}}(@f{i})}}}}\n") + errors_on_one_line(n)


def expected_without_location(n: int) -> str:
    return repeat(n, lambda i: "// expected-error @unknown {{operands}}\n" + failing_function(i, "loc(unknown)") + "\n")


def wrongly_expected(n: int) -> str:
    return repeat(n, lambda i: f"// expected-error @below {{{{never {i}}}}}\n") + errors_on_one_line(n)


def almost_expectations(n: int) -> str:
    return "// " + "expected-error @+1 " * n + "}}\n"


def failing_chunks(n: int) -> str:
    return repeat(n, lambda i: failing_function(i) + "// expected-error {{operands}}\n// -----\n")


def chunks_on_one_line(n: int) -> str:
    return repeat(n, lambda i: f"func.func @f{i}() {{ retur }} // -----")


def near_markers(n: int) -> str:
    return "// ---- " * n


def undefined_values(n: int) -> str:
    return "func.func @f() { " + repeat(n, lambda i: f"%r{i} = arith.addi %v{i}, %v{i} : i32 ") + "return }"


def reversed_sums(n: int) -> str:
    """Sums of constants, each in a block that is written before the one that defines its operand."""
    blocks = "".join(f"^b{i}:\n%v{i + 1} = arith.addi %v{i}, %v0 : i32\ncf.br ^b{i + 1}\n" for i in reversed(range(n)))
    return function("@f() -> i32", f"%v0 = arith.constant 1 : i32\ncf.br ^b0\n^b{n}:\nreturn %v{n} : i32\n{blocks}")


def shared_symbol_list(n: int) -> str:
    """Many ops with one attribute, which names many symbols."""
    names = ", ".join(f"@f{i}" for i in range(n))
    users = function("@f()", '"demo.use"() {symbols = #all} : () -> ()\n' * n + "return\n")
    return f"#all = [{names}]\n" + repeat(n, lambda i: f"func.func private @f{i}()\n") + users


def huge_function(n: int) -> str:
    """Loops and conditionals in a row, with invariant, repeated and constant arithmetic, and a stack slot each."""
    def stage(i: int) -> str:
        return f"""%k{i} = arith.constant {i + 2} : i32
%slot{i} = memref.alloca() : memref<i32>
memref.store %v{i}, %slot{i}[] : memref<i32>
%sum{i} = scf.for %i = %c0 to %n step %c1 iter_args(%so_far = %v{i}) -> i32 {{
%scale = arith.muli %v{i}, %k{i} : i32
%again = arith.muli %v{i}, %k{i} : i32
%x = memref.load %m[%i] : memref<?xi32>
%y = arith.addi %x, %scale : i32
%z = arith.xori %y, %again : i32
memref.store %z, %m[%i] : memref<?xi32>
%next = arith.addi %so_far, %z : i32
scf.yield %next : i32
}}
%less{i} = arith.cmpi slt, %sum{i}, %k{i} : i32
%old{i} = memref.load %slot{i}[] : memref<i32>
%v{i + 1} = scf.if %less{i} -> i32 {{
%twice = arith.addi %k{i}, %k{i} : i32
%t = arith.subi %old{i}, %twice : i32
memref.store %t, %m[%c0] : memref<?xi32>
scf.yield %t : i32
}} else {{
scf.yield %sum{i} : i32
}}
"""

    constants = "%c0 = arith.constant 0 : index\n%c1 = arith.constant 1 : index\n"
    return function("@f(%m: memref<?xi32>, %n: index, %v0: i32) -> i32",
                    f"{constants}{repeat(n, stage)}return %v{n} : i32\n")


def calling_functions(n: int) -> str:
    """Calls at most three deep, so that the output is linear in size even if all are inlined."""
    def member(i: int) -> str:
        source = "arith.addi %a, %a : i32" if i % 4 == 0 else f"func.call @f{i - 1}(%a) : (i32) -> i32"
        body = (f"%k = arith.constant {i + 2} : i32\n%x = {source}\n%y = arith.muli %x, %k : i32\n"
                "%z = func.call @common(%y) : (i32) -> i32\nreturn %z : i32\n")
        return function(f"{'' if i % 4 == 3 else 'private '}@f{i}(%a: i32) -> i32", body)

    common = function("private @common(%a: i32) -> i32", "%r = arith.muli %a, %a : i32\nreturn %r : i32\n")
    return common + repeat(n, member)


def block_chain(n: int) -> str:
    """Blocks that pass a value along; every second one may also leave."""
    def block(i: int) -> str:
        onward = f"^b{i + 1}(%y{i} : i32)"
        branch = f"cf.cond_br %c{i}, {onward}, ^b{n}(%x{i} : i32)" if i % 2 else f"cf.br {onward}"
        return (f"^b{i}(%x{i}: i32):\n%y{i} = arith.muli %x{i}, %a : i32\n%c{i} = arith.cmpi slt, %y{i}, %a : i32\n"
                f"memref.store %y{i}, %m[] : memref<i32>\n{branch}\n")

    return function("@f(%m: memref<i32>, %a: i32) -> i32",
                    f"cf.br ^b0(%a : i32)\n{repeat(n, block)}^b{n}(%r: i32):\nreturn %r : i32\n")


def loops_in_one_block(n: int) -> str:
    def step(i: int) -> str:
        return (f"%a{i + 1} = affine.for %i = 0 to %n iter_args(%x = %a{i}) -> index {{\n"
                "%y = arith.ceildivsi %x, %i : index\n"
                "affine.if affine_set<(d) : (d - 2 >= 0)>(%i) {\n}\naffine.yield %y : index\n}\n")
    return function("@f(%n: index, %a0: index) -> index", repeat(n, step) + f"return %a{n} : index\n")


def nested_loops(n: int) -> str:
    def level(i: int) -> str:
        return (f"affine.for %i{i} = 0 to %n {{\naffine.parallel (%j{i}) = (0) to (symbol(%n)) {{\n"
                f"affine.store %n, %m[%i{i} + %j{i}] : memref<?xindex>\n")
    return function("@f(%n: index, %m: memref<?xindex>)", repeat(n, level) + "}\n" * 2 * n + "return\n")


def views_in_one_block(n: int) -> str:
    view = "memref<4xf32, strided<[1], offset: ?>>"
    def step(i: int) -> str:
        return (f"%v{i} = memref.subview %m[%n] [4] [1] : memref<?xf32> to {view}\n"
                f"memref.store %x, %v{i}[%n] : {view}\n")
    return function("@f(%n: index, %m: memref<?xf32>, %x: f32)", repeat(n, step) + "return\n")


SHAPES = [
    Shape("print_after_all", small_functions, 5000,
          ("--pass-pipeline=builtin.module(func.func(cse))", "--mlir-print-ir-after-all")),
    Shape("blocks_ladder", ladder, 1600, ("--cse",)),
    Shape("blocks_loops", overlapping_loops, 5000, ("--cse", "--canonicalize")),
    Shape("cse_big_regions", big_regions, 120, ("--cse",)),
    Shape("cse_small_regions", small_regions, 800, ("--cse",)),
    Shape("launches_one_mod_syms", launches_into_one_module, 900,
          ("--gpu-launch-sink-index-computations", "--gpu-kernel-outlining")),
    Shape("errors_vd", expected_errors, 4200, ("--verify-diagnostics",)),
    Shape("errors_one_line", errors_on_one_line, 4200, (), status=1),
    Shape("errors_one_line_vd", expected_on_one_line, 4200, ("--verify-diagnostics",)),
    Shape("errors_patterns_vd", expected_patterns, 2000, ("--verify-diagnostics",)),
    Shape("errors_unknown_vd", expected_without_location, 4200, ("--verify-diagnostics",)),
    Shape("errors_unmet_vd", wrongly_expected, 4200, ("--verify-diagnostics",), status=1),
    Shape("errors_undefined", undefined_values, 4200, (), status=1),
    Shape("comment_one_line_vd", almost_expectations, 50000, ("--verify-diagnostics",)),
    Shape("chunks_vd", failing_chunks, 2000, ("--split-input-file", "--verify-diagnostics")),
    Shape("chunks_errors", failing_chunks, 2000, ("--split-input-file",), status=1),
    Shape("chunks_one_line", chunks_on_one_line, 2000, ("--split-input-file",), status=1),
    Shape("chunks_near_misses", near_markers, 4200, ("--split-input-file",)),
    Shape("canon_chain_rev", reversed_sums, 700, ("--canonicalize=max-iterations=-1",)),
    Shape("symbols_shared_attr", shared_symbol_list, 1500,
          ("--allow-unregistered-dialect", "--symbol-dce", "--mlir-print-skip-regions")),
    Shape("lower_one_block", loops_in_one_block, 1000, ("--arith-expand", "--lower-affine", "--convert-scf-to-cf")),
    Shape("lower_deep_nest", nested_loops, 500, ("--lower-affine", "--convert-scf-to-cf")),
    Shape("lower_views", views_in_one_block, 1000, ("--expand-strided-metadata",)),
]
GENERAL: list[tuple[Callable[[int], str], int]] = [(huge_function, 800), (calling_functions, 3000), (block_chain, 4000)]


class RunFailed(Exception):
    """A run did not end in time, or not with the expected status."""


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cpu_seconds(opt: str, shape: Shape, file: Path) -> float:
    before = children_seconds()
    try:
        run = subprocess.run([opt, file, *shape.flags], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
                             timeout=TIMEOUT_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise RunFailed(f"no end within {TIMEOUT_SECONDS} s") from None
    if run.returncode != shape.status:
        message = run.stderr.decode(errors="replace").partition("\n")[0][:160]
        raise RunFailed(f"status {run.returncode}, not {shape.status}: {message}")
    return children_seconds() - before


def measure(opt: str, shape: Shape, folder: Path) -> tuple[bool, str]:
    """Whether the shape passes, and its figures. A busy machine only adds time, so the best of a few tries counts."""
    files = [folder / "small.mlir", folder / "large.mlir"]
    for file, size in zip(files, (shape.size, FACTOR * shape.size), strict=True):
        file.write_text(shape.generate(size))
    small = large = ratio = float("inf")
    for _ in range(TRIES):
        try:
            small = min(small, *(cpu_seconds(opt, shape, files[0]) for _ in range(2)))
            large = min(large, cpu_seconds(opt, shape, files[1]))
        except RunFailed as failure:
            return False, str(failure)
        ratio = large / max(small, FLOOR_SECONDS)
        if not MAX_RATIO < ratio < 2 * MAX_RATIO:
            break
    return ratio <= MAX_RATIO, f"{small:.2f} s at {shape.size}, {large:.2f} s at {FACTOR * shape.size}, {ratio:.1f}x"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--opt", required=True, help="the binary to check")
    parser.add_argument("--extra-steps", default="", metavar="PASS,...", help="passes to run on the general shapes")
    parser.add_argument("--shape", default="", metavar="REGEX", help="only the shapes in whose name this is found")
    args = parser.parse_args()

    shapes = SHAPES + [Shape(f"{step} on {generate.__name__}", generate, size, (f"--{step}",))
                       for step in args.extra_steps.split(",") if step for generate, size in GENERAL]
    shapes = [shape for shape in shapes if re.search(args.shape, shape.name)]
    if not shapes:
        parser.error(f"no shape matches '{args.shape}'")
    failed = []
    with tempfile.TemporaryDirectory() as folder:
        for shape in shapes:
            passed, figures = measure(args.opt, shape, Path(folder))
            print(f"{'ok  ' if passed else 'FAIL'} {shape.name}: {figures}", flush=True)
            if not passed:
                failed.append(shape.name)
    first = f" (first to fail: {failed[0]})" if failed else ""
    print(f"{len(shapes) - len(failed)}/{len(shapes)} shapes grow linearly{first}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
