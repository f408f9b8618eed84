#!/usr/bin/env python3
"""Checks the SPIR-V writer and reader against LLVM 22's mlir-translate and spirv-val.

For each chunk of a .mlir file that the oracle can write and read back:
  write   the oracle reads our binary as it reads its own; if its own is valid, so is ours
  read    we read the oracle's binary as the oracle does
For each .spv file:
  import  we read it and write it back valid, with the same instructions in its functions, the
          same entry points, and the same decorations
Prints the first failures, then the counts; exits 1 if a check is under --min.
"""

import argparse
import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from conform import MARKER, Run, difference, report_faults
from llvm import tool

WRITE, READ = ["--no-implicit-module", "--serialize-spirv"], ["--deserialize-spirv"]
# A reader may add or drop these as it rebuilds blocks and constants.
STRUCTURAL = {"OpLabel", "OpBranch", "OpPhi", "OpUndef", "OpLine", "OpNoLine"}


class Failure(Exception):
    pass


def pipe(command: list[str], data: bytes) -> bytes:
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=30, check=False)
    except subprocess.TimeoutExpired:
        raise Failure(f"{Path(command[0]).name} timed out") from None
    if done.returncode:
        raise Failure(f"{Path(command[0]).name} exited {done.returncode}: {done.stderr.decode(errors='replace')[:300]}")
    return done.stdout


def valid(binary: bytes) -> bool:
    return subprocess.run(["spirv-val", "-"], input=binary, capture_output=True, check=False).returncode == 0


def constants_last(text: bytes) -> str:
    """The oracle orders the constants that feed block arguments differently from run to run."""
    lines = re.sub(r"(%(?:cst|true|false)\w*?)_\d+\b", r"\1", text.decode()).splitlines(keepends=True)
    return "".join(sorted(lines, key=lambda line: line if "= spirv.Constant " in line else ""))


def expect_text(got: bytes, want: bytes) -> None:
    if fault := difference("text", Run(0, constants_last(got), ""), constants_last(want)):
        raise Failure(fault)


def write(opt: str, source: bytes, binary: bytes, text: bytes) -> None:
    ours = pipe([opt, *WRITE], source)
    expect_text(pipe([tool("mlir-translate"), *READ], ours), text)
    if valid(binary):
        pipe(["spirv-val", "-"], ours)


def facts(binary: bytes) -> Counter[str]:
    text = pipe(["spirv-dis", "--raw-id", "-"], binary).decode()
    decorations = {*re.findall(r"OpDecorate (%\d+) (.*)", text)}
    code = re.findall(r"\bOp[A-Z]\w+", text[text.find("OpFunction "):])
    return Counter([what for _, what in decorations] + [op for op in code if op not in STRUCTURAL]
                   + re.findall(r'OpEntryPoint \w+ %\d+ ("[^"]*")', text) + re.findall(r"OpExtInst %\d+ %\d+ (\w+)", text))


def reimport(opt: str, binary: bytes) -> None:
    ours = pipe([opt, *WRITE], pipe([opt, *READ], binary))
    pipe(["spirv-val", "-"], ours)
    got, want = facts(ours), facts(binary)
    if got != want:
        raise Failure(f"added {dict(got - want)}, lost {dict(want - got)}")


def read(opt: str, binary: bytes, text: bytes) -> None:
    expect_text(pipe([opt, *READ], binary), text)


def fault_of(check: Callable[[], None]) -> str | None:
    try:
        check()
    except Failure as failure:
        return str(failure)
    return None


def check_file(path: Path, opt: str) -> Iterator[tuple[str, str, str | None]]:
    """The name, place and any fault of each check that applies to the file."""
    if path.suffix == ".spv":
        yield "import", str(path), fault_of(partial(reimport, opt, path.read_bytes()))
        return
    line = 1
    for chunk in MARKER.split(path.read_text(errors="replace")):
        where, line = f"{path}:{line}", line + chunk.count("\n") + 1
        if not re.search(r"^spirv\.module.* requires", chunk, re.MULTILINE):
            continue
        try:
            binary = pipe([tool("mlir-translate"), *WRITE], chunk.encode())
            text = pipe([tool("mlir-translate"), *READ], binary)
        except Failure:
            continue
        yield "write", where, fault_of(partial(write, opt, chunk.encode(), binary, text))
        yield "read", where, fault_of(partial(read, opt, binary, text))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--opt", required=True, type=os.path.abspath)
    parser.add_argument("--show", type=int, default=10, help="how many failures to print")
    parser.add_argument("--min", type=float, default=100, help="a percentage")
    parser.add_argument("paths", nargs="+", type=Path)
    args = parser.parse_args()
    files = [f for p in args.paths for f in (sorted(p.rglob("*")) if p.is_dir() else [p]) if f.suffix in (".mlir", ".spv")]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = [result for each in pool.map(lambda file: list(check_file(file, args.opt)), files) for result in each]
    return report_faults(results, args.show, args.min)


if __name__ == "__main__":
    sys.exit(main())
