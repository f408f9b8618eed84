#!/usr/bin/env python3
"""Checks `opt` on the random programs of programs.py.

  results  each program prints the same under mlir-runner before and after each pass, and after all in a row
  text     counts the programs for which each pass prints what LLVM 22's does; they differ where that is wrong
`utils/programs.py --first N` prints program N.
"""

import argparse
import difflib
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import llvm
import programs

PASSES = ["inline", "fold-memref-alias-ops", "mem2reg", "loop-invariant-code-motion", "cse", "canonicalize"]
LOWERING = [
    "--expand-strided-metadata",
    "--lower-affine",
    "--convert-scf-to-cf",
    "--convert-to-llvm",
    "--reconcile-unrealized-casts",
]
BATCH = 50
SECONDS = 600


class Failure(Exception):
    pass


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--opt", default=Path(__file__).resolve().parent.parent / "target" / "debug" / "opt")
    parser.add_argument("--first", type=int, default=0, help="the number of the first program")
    parser.add_argument("--count", type=int, default=2000)
    parser.add_argument("--passes", default=",".join(PASSES), help="default: %(default)s")
    parser.add_argument("--together", action="store_true", help="try only all the passes in a row")
    parser.add_argument("--without", action="append", default=[], choices=programs.FEATURES)
    parser.add_argument("--show", type=int, default=10, help="how many faults to describe")
    parser.add_argument("check", choices=["results", "text"])
    args = parser.parse_args()
    flags = [f"--{name}" for name in args.passes.split(",")]
    pipelines = [flags] if args.together or len(flags) == 1 else [*([flag] for flag in flags), flags]
    checker = Checker(str(args.opt), pipelines, args.without, args.check == "text")
    numbers = range(args.first, args.first + args.count)
    batches = [numbers[start : start + BATCH] for start in range(0, len(numbers), BATCH)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faults = [fault for found in pool.map(checker.faults, batches) for fault in found]
    for number, text in faults[: args.show]:
        print(f"program {number}: {text}")
    print(f"{len(numbers) - len({number for number, _ in faults})} of {len(numbers)} programs agree")
    return 1 if faults else 0


class Checker:
    def __init__(self, opt: str, pipelines: list[list[str]], without: list[str], compares_text: bool) -> None:
        self.opt, self.pipelines, self.without = opt, pipelines, without
        self.compare = self.compare_text if compares_text else self.compare_results

    def faults(self, numbers: range) -> list[tuple[int, str]]:
        """If a tool fails on many programs at once, halves them until it is known on which."""
        try:
            return list(self.compare(numbers, programs.module(numbers, self.without)))
        except Failure as failure:
            if len(numbers) == 1:
                return [(numbers[0], str(failure))]
        middle = len(numbers) // 2
        return self.faults(numbers[:middle]) + self.faults(numbers[middle:])

    def compare_results(self, numbers: range, module: str) -> Iterator[tuple[int, str]]:
        wanted = execute(module, "as generated")
        for flags in self.pipelines:
            stage = f"after {' '.join(flags)}"
            found = execute(run([self.opt, *flags], module, stage), stage)
            if not len(numbers) == len(wanted) == len(found):
                raise Failure(f"{stage} it prints {len(found)} results, and before that {len(wanted)}")
            for number, before, after in zip(numbers, wanted, found, strict=True):
                if before != after:
                    yield number, f"{stage} it gives {after}, not {before}"

    def compare_text(self, numbers: range, module: str) -> Iterator[tuple[int, str]]:
        for flags in self.pipelines:
            stage = f"after {' '.join(flags)}"
            wanted, found = (run([tool, *flags], module, stage) for tool in (llvm.tool("mlir-opt"), self.opt))
            for number in numbers:
                lines = difflib.unified_diff(
                    text_of(number, wanted), text_of(number, found), "LLVM", "opt", lineterm=""
                )
                if difference := "\n".join(list(lines)[:24]):
                    yield number, f"{stage} it differs\n{difference}"


def text_of(number: int, module: str) -> list[str]:
    functions = re.findall(
        rf"^  func\.func (?:private )?@program{number}[(_].*?^  }}", module, re.MULTILINE | re.DOTALL
    )
    return "\n".join(functions).splitlines()


def execute(module: str, stage: str) -> list[str]:
    runtime = llvm.bindir().parent / "lib" / "libmlir_c_runner_utils.so"
    # As it lowers them, LLVM 22 folds two truncations into one with the flags of the second, which may then be poison.
    module = re.sub(r"(arith\.trunci \S+) overflow<[^>]*>", r"\1", module)
    lowered = run([llvm.tool("mlir-opt"), "--mlir-disable-threading", *LOWERING], module, stage)
    runner = [llvm.tool("mlir-runner"), "-O0", "--entry-point-result=void", f"--shared-libs={runtime}"]
    return run(runner, lowered, stage).split()


def run(command: list[str], text: str, stage: str) -> str:
    name = Path(command[0]).name
    try:
        result = subprocess.run(command, input=text, capture_output=True, text=True, timeout=SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise Failure(f"{stage}, {name} does not end") from None
    if result.returncode:
        raise Failure(f"{stage}, {name} ends with status {result.returncode}: {result.stderr[:300]}")
    return result.stdout


if __name__ == "__main__":
    sys.exit(main())
