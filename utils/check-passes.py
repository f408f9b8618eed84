#!/usr/bin/env python3
"""Runs passes over real input, chunk by chunk, and compares with LLVM 22.

  gpu           outlining, alone and after sinking: equal, but for the differences in the spec
  gpu-mixed     the same, as the oracle reads our output, on the chunks that use other dialects too
  cuf           no device code reads a predefined variable; a function that the oracle gets right
                is equal, and one without these variables is unchanged
  cse, symbol-dce, strip-debuginfo   equal
  canonicalize  no dead constant is left, and the oracle's canonicalize makes the same ops of our output as of the input
Chunks that the oracle cannot read are left out; so, but for gpu-mixed, are those with other dialects.
Prints the first failures, then the counts; exits 1 if a check is under --min.
"""

import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from conform import (
    ALLOW,
    GENERIC,
    LOCATIONS,
    MARKER,
    Run,
    dialects_of,
    difference,
    oracle,
    oracle_each,
    peer_for,
    read_arguments,
    report_faults,
    run,
)

OUTLINE, SINK, CUF = "--gpu-kernel-outlining", "--gpu-launch-sink-index-computations", "--cuf-predefined-var-to-gpu"
PREDEFINED = r"_QM__fortran_builtinsE__builtin_(?:threadidx|blockidx|griddim|blockdim)"
KERNEL_OPS = ("cuf.kernel<", "acc.parallel", "acc.serial", "acc.kernels", "acc.loop")
LAUNCH_IN_KERNEL = r"(?ms)^( *)gpu\.module (?:(?!^\1\}).)*gpu\.launch_func"
REFUSAL = "gpu.launch bod"  # in both of the spec's messages


@dataclass
class Chunk:
    opt: str
    peer: str
    text: str
    printed: str
    mixed: bool

    def ours(self, *flags: str) -> Run:
        return run([self.opt, ALLOW, *flags], self.text)

    def theirs(self, *flags: str) -> Run:
        return oracle(self.peer, list(flags), self.text)


def without_additions(text: str) -> str:
    """Drops what only our kernels have: argument attributes and the cluster size."""

    def strip(header: re.Match[str]) -> str:
        line = re.sub(r"(?<!attributes) \{(?:[^{}]|\{[^{}]*\})*\}(?=[,)])", "", header[0])
        return re.sub(r"(, )?known_cluster_size = array<[^>]*>(?(1)|(, )?)", "", line).replace(" attributes {}", "")

    return re.sub(r"^ *gpu\.func .*", strip, text, flags=re.MULTILINE)


def gpu(chunk: Chunk) -> str | None:
    for flags in ([OUTLINE], [SINK, OUTLINE]):
        ours, theirs = chunk.ours(*flags), chunk.theirs(*flags)
        if ours.status == 1 and (theirs.status or re.search(LAUNCH_IN_KERNEL, theirs.out) and REFUSAL in ours.err):
            continue
        if chunk.mixed and ours.status == 0:
            ours = oracle(chunk.peer, [], ours.out)
        ours.out = without_additions(ours.out)
        if fault := difference(" ".join(flags), ours, ours.out if theirs.status else without_additions(theirs.out)):
            return fault
    return None


def functions(module: str) -> list[str]:
    return re.findall(r"^  func\.func [^\n]*\{\n.*?^  \}$", module, re.MULTILINE | re.DOTALL)


def reads_host_variable(function: str) -> bool:
    on_device = re.search(r"cuda_proc<(device|global|grid_global|host_device)>", function.partition("\n")[0])
    declares, kernel_indent = set[str](), 0
    for line in function.splitlines():
        indent = len(line) - len(line.lstrip())
        if indent <= kernel_indent:
            kernel_indent = 0
        declare = re.match(rf" *(%\w+) = fir\.declare .*{PREDEFINED}", line)
        if declare and (on_device or kernel_indent) or kernel_indent and declares & set(re.findall(r"%\w+", line)):
            return True
        if declare:
            declares.add(declare[1])
        if not kernel_indent and any(op in line for op in KERNEL_OPS):
            kernel_indent = indent
    return False


def cuf(chunk: Chunk) -> str | None:
    ours, theirs = chunk.ours(CUF), chunk.theirs(CUF)
    reread = ours if ours.status else oracle(chunk.peer, [], ours.out)
    if fault := difference("as the oracle reads it", reread, ours.out):
        return fault
    before, after, wanted = functions(chunk.printed), functions(ours.out), functions(theirs.out)
    if len(before) != len(after):
        return "the number of functions changed"
    for index, (old, new) in enumerate(zip(before, after)):
        if reads_host_variable(new):
            return f"device code reads a predefined variable in {new[:80]}"
        want = old if not reads_host_variable(old) else wanted[index] if wanted else new
        if not reads_host_variable(want) and (fault := difference(new[:80], Run(0, new, ""), want)):
            return fault
    return None


def equal(*flags: str) -> Callable[[Chunk], str | None]:
    def check(chunk: Chunk) -> str | None:
        ours, theirs = chunk.ours(*flags, GENERIC), chunk.theirs(*flags, GENERIC)
        return None if theirs.status and ours.status in (0, 1) else difference(flags[0], ours, theirs.out)

    return check


def canonicalize(chunk: Chunk) -> str | None:
    ours, theirs = chunk.ours("--canonicalize"), chunk.theirs("--canonicalize", GENERIC)
    if theirs.status:
        return None
    for function in functions(ours.out):
        mentions = Counter(re.findall(r"%[\w-]+", function))
        if dead := [name for name in re.findall(r"(%[\w-]+) = arith\.constant", function) if mentions[name] == 1]:
            return f"{dead[0]} is dead"
    both = ours if ours.status else oracle(chunk.peer, ["--canonicalize", GENERIC], ours.out)
    got, want = (Counter(re.findall(r'"([\w.]+)"\(', done.out)) for done in (both, theirs))
    return difference("canonicalize", both, both.out) or (
        None if got == want else f"extra ops {dict(got - want)}, missing ops {dict(want - got)}"
    )


# Each check, with what a chunk must hold for it to apply.
CHECKS: dict[str, tuple[Callable[[Chunk], str | None], str]] = {
    "gpu": (gpu, r"gpu\.launch "),
    "gpu-mixed": (gpu, r"gpu\.launch "),
    "cuf": (cuf, rf"= fir\.declare .*{PREDEFINED}"),
    "cse": (equal("--cse"), "%"),
    "symbol-dce": (equal("--symbol-dce"), "@"),
    "strip-debuginfo": (equal("--strip-debuginfo", LOCATIONS), "%"),
    "canonicalize": (canonicalize, "%"),
}


def check_file(path: Path, opt: str, names: list[str], known: set[str]) -> Iterator[tuple[str, str, str | None]]:
    text = path.read_text(errors="replace")
    names = [name for name in names if re.search(CHECKS[name][1], text)]
    if not names:
        return
    peer, chunks, line = peer_for(text), MARKER.split(text), 1
    for source, printed, generic in zip(chunks, oracle_each(peer, [], chunks), oracle_each(peer, [GENERIC], chunks)):
        where, line = f"{path}:{line}", line + source.count("\n") + 1
        mixed = not dialects_of(peer, printed, generic) <= known
        for name in names:
            check, needs = CHECKS[name]
            if re.search(needs, printed) and mixed == (name == "gpu-mixed"):
                yield name, where, check(Chunk(opt, peer, source, printed, mixed))


def main() -> int:
    args = read_arguments(__doc__, "--check", CHECKS)
    files, known = args.files, args.dialects
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        found = pool.map(lambda file: list(check_file(file, args.opt, args.check or list(CHECKS), known)), files)
        results = [result for each in found for result in each]
    return report_faults(results, args.show, args.min)


if __name__ == "__main__":
    sys.exit(main())
