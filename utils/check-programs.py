#!/usr/bin/env python3
"""Checks `opt` on the random programs of programs.py.

  results   each program prints the same under mlir-runner before and after each pass, and after all in a row
  compiled  each prints the same through `opt --test-lower-to-llvm --mlir-to-llvmir` and clang as through LLVM 22 alone
  opencl    each, as a kernel, prints on PoCL what it prints on the CPU through LLVM 22; run `run/install.sh opencl` first
  text      counts the programs for which each pass prints what LLVM 22's does; they differ where that is wrong
`utils/programs.py --first N` prints program N.
"""

import argparse
import difflib
import os
import re
import subprocess
import sys
import tempfile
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
COMPILING = ["--test-lower-to-llvm", "--mlir-to-llvmir"]
# The generated `main` returns nothing, which would leave the exit status to chance.
MAIN = """
func.func @main() -> i32 {
  call @run_programs() : () -> ()
  %success = arith.constant 0 : i32
  return %success : i32
}
"""
TO_OPENCL = ["--gpu-lower-to-spirv-pipeline=client-api=opencl", "--mlir-to-llvmir"]
# Where run/install.sh puts PoCL, and the runtime that uses it.
DEPS = Path(os.environ.get("DEPS") or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "opt-run"))
# LLVM's library for these would bring another LLVM than PoCL's into the process.
PRINTING = """
#include <stdio.h>
void printI64(long long number) { printf("%lld", number); }
void printNewline(void) { puts(""); }
"""
BATCH = 50
SECONDS = 600


class Failure(Exception):
    pass


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--opt", default=Path(__file__).resolve().parent.parent / "target" / "debug" / "opt")
    parser.add_argument("--first", type=int, default=0, help="the number of the first program")
    parser.add_argument("--count", type=int, default=2000)
    parser.add_argument("--passes", default=",".join(PASSES), help="for results and text; default: %(default)s")
    parser.add_argument("--together", action="store_true", help="try only all the passes in a row")
    parser.add_argument("--without", action="append", default=[], choices=programs.FEATURES)
    parser.add_argument("--show", type=int, default=10, help="how many faults to describe")
    parser.add_argument("check", choices=["results", "compiled", "opencl", "text"])
    args = parser.parse_args()
    if args.check == "opencl":
        if not (DEPS / "lib/libmgpu_opencl.so").exists():
            sys.exit("run `run/install.sh opencl` first")
        os.environ.update(OCL_ICD_VENDORS=str(DEPS / "pocl/etc/OpenCL/vendors"), POCL_CACHE_DIR=str(DEPS / "cache"))
    flags = [f"--{name}" for name in args.passes.split(",")]
    pipelines = [flags] if args.together or len(flags) == 1 else [*([flag] for flag in flags), flags]
    checker = Checker(str(args.opt), pipelines, args.without, args.check)
    numbers = range(args.first, args.first + args.count)
    batches = [numbers[start : start + BATCH] for start in range(0, len(numbers), BATCH)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faults = [fault for found in pool.map(checker.faults, batches) for fault in found]
    for number, text in faults[: args.show]:
        print(f"program {number}: {text}")
    print(f"{len(numbers) - len({number for number, _ in faults})} of {len(numbers)} programs agree")
    return 1 if faults else 0


class Checker:
    def __init__(self, opt: str, pipelines: list[list[str]], without: list[str], check: str) -> None:
        self.opt, self.pipelines, self.without = opt, pipelines, without
        checks = {
            "results": self.compare_results,
            "compiled": self.compare_compiled,
            "opencl": self.compare_kernels,
            "text": self.compare_text,
        }
        self.compare = checks[check]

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
            yield from differences(numbers, wanted, execute(run([self.opt, *flags], module, stage), stage), stage)

    def compare_compiled(self, numbers: range, module: str) -> Iterator[tuple[int, str]]:
        stage = f"after {' '.join(COMPILING)}"
        text = run([self.opt, *COMPILING], module.replace("@main()", "@run_programs()") + MAIN, stage)
        found = compile_and_execute(text, stage, [runtime()])
        yield from differences(numbers, execute(module, "as generated"), found, stage)

    def compare_kernels(self, numbers: range, module: str) -> Iterator[tuple[int, str]]:
        stage, kernels = "on PoCL", programs.module(numbers, self.without, as_kernels=True)
        # So the host keeps no copy of them.
        kernels = kernels.replace("func.func @program", "func.func private @program")
        with tempfile.TemporaryDirectory() as folder:
            command = [self.opt, *TO_OPENCL, f"--write-binaries={folder}"]
            text = run(command, kernels.replace("@main()", "@run_programs()") + MAIN, stage)
            for binary in sorted(Path(folder).glob("*.spv")):
                run([str(DEPS / "pocl/bin/spirv-val"), "--target-env", "spv1.3", str(binary)], "", stage)
            (printing := Path(folder) / "printing.c").write_text(PRINTING)
            found = compile_and_execute(text, stage, [printing, DEPS / "lib/libmgpu_opencl.so"])
        yield from differences(numbers, execute(module, "as generated"), found, stage)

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


def differences(numbers: range, wanted: list[str], found: list[str], stage: str) -> Iterator[tuple[int, str]]:
    if not len(numbers) == len(wanted) == len(found):
        raise Failure(f"{stage} it prints {len(found)} results, and before that {len(wanted)}")
    for number, before, after in zip(numbers, wanted, found, strict=True):
        if before != after:
            yield number, f"{stage} it gives {after}, not {before}"


def text_of(number: int, module: str) -> list[str]:
    functions = re.findall(
        rf"^  func\.func (?:private )?@program{number}[(_].*?^  }}", module, re.MULTILINE | re.DOTALL
    )
    return "\n".join(functions).splitlines()


def runtime() -> Path:
    return llvm.bindir().parent / "lib" / "libmlir_c_runner_utils.so"


def execute(module: str, stage: str) -> list[str]:
    # As it lowers them, LLVM 22 folds two truncations into one with the flags of the second, which may then be poison.
    module = re.sub(r"(arith\.trunci \S+) overflow<[^>]*>", r"\1", module)
    lowered = run([llvm.tool("mlir-opt"), "--mlir-disable-threading", *LOWERING], module, stage)
    runner = [llvm.tool("mlir-runner"), "-O0", "--entry-point-result=void", f"--shared-libs={runtime()}"]
    return run(runner, lowered, stage).split()


def compile_and_execute(llvm_ir: str, stage: str, linked: list[Path]) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        program = str(Path(folder) / "program")
        libraries = [*map(str, linked), f"-Wl,-rpath,{runtime().parent}", "-lm"]
        run([llvm.tool("clang"), "-w", "-x", "ir", "-", "-x", "none", *libraries, "-o", program], llvm_ir, stage)
        return run([program], "", stage).split()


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
