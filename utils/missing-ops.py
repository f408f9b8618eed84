#!/usr/bin/env python3
"""Lists the ops that LLVM has in a dialect and that the dialect's table lacks.

LLVM's op names come from the generated headers that are installed with MLIR and flang. Prints a
line for each dialect that has a table, and exits with 1 if any op is missing.
"""

import argparse
import collections
import re
import sys
from pathlib import Path

import llvm
import tables

HEADER_OP = re.compile(rb'getOperationName\(\) \{\s*return ::llvm::StringLiteral\("(\w+)\.([\w.]+)"\)')


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--include", type=Path, help="LLVM's include directory; default: that of llvm-config-22")
    parser.add_argument("tables", nargs="*", type=Path, help="default: every built-in table")
    args = parser.parse_args()
    include = args.include or llvm.bindir().parent / "include"
    theirs = installed_ops(include)
    if not theirs:
        sys.exit(f"{include} holds no headers of MLIR dialects")
    total = 0
    for table in args.tables or tables.built_in():
        known = theirs[table.stem]
        missing = sorted(known - tables.op_names(table))
        print(f"{table.stem}: {len(known)} ops, missing: {', '.join(missing) or 'none'}")
        total += len(missing)
    print(f"missing in all: {total}")
    return 1 if total else 0


def installed_ops(include: Path) -> dict[str, set[str]]:
    """The names of LLVM's ops without their prefix, by dialect."""
    ops: dict[str, set[str]] = collections.defaultdict(set)
    for project in ("mlir", "flang"):
        for header in (include / project).rglob("*.h.inc"):
            for dialect, name in HEADER_OP.findall(header.read_bytes()):
                ops[dialect.decode()].add(name.decode())
    return ops


if __name__ == "__main__":
    sys.exit(main())
