#!/usr/bin/env python3
"""Checks that the tests guard every op and every rule of the dialect tables.

  ops     Inputs/custom.mlir and Inputs/generic.mlir, in a dialect's folder of tests, hold the same examples as `opt`
          prints them. Each must print as the other, and the first as itself. Every op must be among them
  update  reads custom.mlir, writes both files as `opt` prints them now, and checks them
  rules   deleting any `require` or verifying hook must fail an `expected-error` in that folder
The tables are read from their files, so a change to one needs no rebuild.
"""

import argparse
import difflib
import itertools
import math
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import tables

GENERIC = "--mlir-print-op-generic"
MARKER = "// -----\n"
UNMET = re.compile(r"^<stdin>:(\d+):\d+: error: expected (?:error|warning) .* was not produced", re.MULTILINE)
EXPECTED = re.compile("expected-(error|warning)")
STRICT = ("--strict-intrinsic-verifier", "--strict-fir-volatile-verifier")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--opt", default=tables.ROOT / "target" / "debug" / "opt", help="default: the debug build")
    parser.add_argument("--tests", type=Path, default=tables.ROOT / "test" / "dialects", help="default: test/dialects")
    parser.add_argument("check", choices=["ops", "update", "rules"])
    parser.add_argument("tables", nargs="*", type=Path, help="default: every built-in table")
    args = parser.parse_args()
    check = {"ops": Dialect.check_ops, "update": Dialect.update, "rules": Dialect.check_rules}[args.check]
    dialects = [Dialect(args.opt, table, args.tests / table.stem) for table in args.tables or tables.built_in()]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faults = [fault for found in pool.map(lambda dialect: list(check(dialect)), dialects) for fault in found]
    print(*faults, f"faults: {len(faults)}", sep="\n")
    return 1 if faults else 0


class Dialect:
    def __init__(self, opt: Path, table: Path, tests: Path) -> None:
        self.opt, self.table, self.tests = opt, table, tests
        self.custom, self.generic = tests / "Inputs" / "custom.mlir", tests / "Inputs" / "generic.mlir"

    def check_ops(self) -> Iterator[str]:
        stored = read(self.generic) if self.generic.exists() else ""
        for name in sorted(tables.op_names(self.table)):
            if f'"{self.table.stem}.{name}"(' not in stored:
                yield f"{self.table.stem}.{name} has no example in {self.custom}; add one, and run `update`"
        if stored:
            yield from self.compare(self.custom, self.custom)
            yield from self.compare(self.custom, self.generic, GENERIC)
            yield from self.compare(self.generic, self.custom)

    def update(self) -> Iterator[str]:
        if self.custom.exists():
            self.generic.write_text(self.printed(self.custom, GENERIC), encoding="utf-8")
            self.custom.write_text(self.printed(self.custom), encoding="utf-8")
        return self.check_ops()

    def compare(self, source: Path, stored: Path, *flags: str) -> Iterator[str]:
        wanted, printed = read(stored).splitlines(True), self.printed(source, *flags).splitlines(True)
        if printed != wanted:
            yield "".join(difflib.unified_diff(wanted, printed, str(stored), f"printed from {source.name}", n=0))

    def printed(self, source: Path, *flags: str) -> str:
        """What `opt` prints, after the comments that open each chunk of the source."""
        text = read(source)
        done = self.run(self.table, text, *flags)
        if done.returncode:
            sys.exit(done.stderr.replace("<stdin>", str(source)) or f"{source}: exit {done.returncode}")
        chunks = zip(text.split(MARKER), done.stdout.split(MARKER), strict=True)
        return MARKER.join(opening_comments(written) + printed for written, printed in chunks)

    def check_rules(self) -> Iterator[str]:
        """Deletes about half of the rules in each of a few rounds, so as not to run once for each rule.

        Each rule has its own set of rounds, and the sets are equally large, so none contains another. An expected
        error that goes missing in just the rounds of one rule therefore comes from that rule, and from no other.
        """
        rules = tables.rules(self.table)
        count = next(count for count in itertools.count(2) if math.comb(count, count // 2) >= len(rules))
        rounds_of = dict(zip(rules, itertools.combinations(range(count), count // 2)))
        texts = [read(path) for path in sorted(self.tests.glob("*.mlir"))]
        chunks = [chunk for text in texts for chunk in text.split(MARKER) if EXPECTED.search(chunk)]
        unmet = []
        with tempfile.TemporaryDirectory() as folder:
            lacking = Path(folder, self.table.name)
            for number in range(count):
                deleted = {rule for rule in rules if number in rounds_of[rule]}
                lacking.write_text(tables.without(self.table, deleted), encoding="utf-8")
                unmet.append(self.unmet(lacking, chunks))
        seen = {tuple(number for number in range(count) if line in unmet[number]) for line in set().union(*unmet)}
        for rule in rules:
            if rounds_of[rule] not in seen:
                yield f"{self.table}:{rule.line}: no test fails without `{' '.join(rule.text.split())}`"

    def unmet(self, table: Path, chunks: list[str]) -> set[int]:
        """The lines of the joined chunks whose expected error is not reported."""
        flags = ("--verify-diagnostics", "--allow-unregistered-dialect", GENERIC, *STRICT)
        done = self.run(table, MARKER.join(chunks), *flags)
        if "internal error" not in done.stderr:
            if done.returncode and "<stdin>" not in done.stderr:
                sys.exit(done.stderr or f"{self.table}: exit {done.returncode}")
            return {int(line) for line in UNMET.findall(done.stderr)}
        # A hook may count on a rule before it, which is now gone. That ends the run, so the chunk is sought by halves.
        if len(chunks) == 1:
            return {number for number, line in enumerate(chunks[0].split("\n"), 1) if EXPECTED.search(line)}
        first, second = chunks[: len(chunks) // 2], chunks[len(chunks) // 2 :]
        offset = sum(chunk.count("\n") + 1 for chunk in first)
        return self.unmet(table, first) | {offset + line for line in self.unmet(table, second)}

    def run(self, table: Path, text: str, *flags: str) -> subprocess.CompletedProcess[str]:
        command = [str(self.opt), f"--dialect-file={table}", "--split-input-file", *flags]
        return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def opening_comments(chunk: str) -> str:
    return "".join(itertools.takewhile(lambda line: line.startswith("//"), chunk.splitlines(True)))


if __name__ == "__main__":
    sys.exit(main())
