#!/usr/bin/env python3
"""Checks bytecode against the oracle, on each chunk of the given files that both tools read.

What the oracle writes, at each version, opt must read as the oracle does. What opt writes, both must read back as the
original; but the oracle may split a `distinct` attribute. A folder stands for the .mlir files in it.
"""

import argparse
import itertools
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from llvm import tool

LATEST = 6
GENERIC = "--mlir-print-op-generic"
PRINTING = [GENERIC, "--mlir-print-debuginfo"]
FLANG = re.compile(rb'\b(fir|hlfir|cuf|fircg)\.[a-z_]+[ <("]+[^= ]')


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--opt", required=True)
    parser.add_argument("--versions", type=int, nargs="+", default=range(LATEST + 1), help="default: all")
    parser.add_argument("paths", nargs="+", type=Path)
    args = parser.parse_args()
    counts = Counter({"agree": 0, "differ": 0, "skipped": 0})
    for path in args.paths:
        for file in sorted(path.rglob("*.mlir")) if path.is_dir() else [path]:
            for number, text in enumerate(file.read_bytes().split(b"// -----\n")):
                for outcome, detail in check(args.opt, text, args.versions):
                    counts[outcome] += 1
                    if outcome != "agree":
                        print(f"{file}, chunk {number}: {detail}", flush=True)
    print(", ".join(f"{count} {outcome}" for outcome, count in counts.items()))
    return 1 if counts["differ"] or not counts["agree"] else 0


def check(opt: str, text: bytes, versions: list[int]) -> Iterator[tuple[str, str]]:
    oracle = tool("fir-opt" if FLANG.search(text) else "mlir-opt")
    generic = run(oracle, text, *PRINTING)
    if run(opt, text, GENERIC).stdout != run(oracle, text, GENERIC).stdout:
        # It may hold the custom syntax of a dialect without a table.
        text = generic.stdout
    original = run(opt, text, *PRINTING)
    if generic.returncode or original.returncode:
        yield "skipped", "skipped, since a tool refuses its text"
        return
    for version in versions:
        writing = ["--emit-bytecode", f"--emit-bytecode-version={version}"]
        written = run(oracle, text, *writing).stdout
        if (wanted := run(oracle, written, *PRINTING)).returncode or not written:
            yield "skipped", f"skipped, since the oracle does not read its own version {version}"
            continue
        yield compare(f"opt reads the oracle's version {version}", wanted.stdout, run(opt, written, *PRINTING))

        done = run(opt, text, *writing)
        if done.returncode:
            is_too_old = version < LATEST and b"of bytecode cannot hold" in done.stderr
            yield "skipped" if is_too_old else "differ", f"opt does not write version {version}: {cause(done)}"
            continue
        yield compare(f"opt reads its version {version}", original.stdout, run(opt, done.stdout, *PRINTING))
        again = run(oracle, done.stdout, *PRINTING)
        if again.stdout != original.stdout and distinct_count(again.stdout) > distinct_count(original.stdout):
            yield "skipped", f"skipped, since the oracle splits a distinct attribute of our version {version}"
        else:
            yield compare(f"the oracle reads our version {version}", original.stdout, again)


def run(program: str, given: bytes, *flags: str) -> subprocess.CompletedProcess[bytes]:
    command = [program, "--allow-unregistered-dialect", *flags]
    return subprocess.run(command, input=given, capture_output=True, check=False)


def compare(what: str, wanted: bytes, done: subprocess.CompletedProcess[bytes]) -> tuple[str, str]:
    if done.returncode:
        return "differ", f"{what} with an error: {cause(done)}"
    if done.stdout == wanted:
        return "agree", ""
    pairs = itertools.zip_longest(wanted.decode().splitlines(), done.stdout.decode().splitlines(), fillvalue="")
    lines = [line for pair in itertools.islice((pair for pair in pairs if pair[0] != pair[1]), 3) for line in pair]
    return "differ", "\n  ".join([f"{what} otherwise; wanted, then found:", *lines])


def cause(done: subprocess.CompletedProcess[bytes]) -> str:
    return done.stderr.decode(errors="replace").partition("\n")[0]


def distinct_count(text: bytes) -> int:
    return len(set(re.findall(rb"distinct\[\d+\]", text)))


if __name__ == "__main__":
    sys.exit(main())
