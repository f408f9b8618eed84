#!/usr/bin/env python3
"""Checks that the modules directly in each given folder of Rust source import each other without a cycle.

A name that a folder's `mod.rs` re-exports counts as imported from where it is defined. Tests are left out.
"""

import argparse
import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"
PATH = re.compile(r"(?<![$\w:])(?:crate|super|self)::(?:\w+::)*(?:\w+|\{[^;]*\})")
Names = tuple[str, ...]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--source", type=Path, default=SOURCE, help="the crate's src folder")
    parser.add_argument("folders", nargs="+", help="relative to that; '.' for itself")
    args = parser.parse_args()
    status = 0
    for folder in args.folders:
        try:
            graphlib.TopologicalSorter(imports_between_children(args.source, Path(folder))).prepare()
        except graphlib.CycleError as error:
            print(f"{folder}: an import cycle: {' -> '.join(reversed(error.args[1]))}")
            status = 1
    return status


def imports_between_children(source: Path, folder: Path) -> dict[str, set[str]]:
    depth, exported = len(folder.parts), reexports(source / folder / "mod.rs")
    graph: dict[str, set[str]] = {}
    for file in sorted((source / folder).rglob("*.rs")):
        module = file.relative_to(source).with_suffix("").parts
        module = module[:-1] if module[-1] in ("mod", "lib", "main") else module
        if len(module) > depth and "tests" not in module:
            targets = (path[depth] for path in imports(file, module) if path[:depth] == folder.parts and path[depth:])
            graph.setdefault(module[depth], set()).update(exported.get(name, name) for name in targets)
    return {child: targets - {child} for child, targets in graph.items()}


def imports(file: Path, module: Names) -> Iterator[Names]:
    code = re.sub(r"//.*", "", re.split(r"(?m)^#\[test\]|^mod tests \{", file.read_text())[0])
    for written in PATH.findall(code):
        for path in expand(written):
            absolute = list(module)
            for name in path:
                if name == "crate":
                    absolute = []
                elif name == "super":
                    absolute.pop()
                elif name != "self":
                    absolute.append(name)
            yield tuple(absolute)


def reexports(file: Path) -> dict[str, str]:
    uses = re.findall(r"(?m)^(?:pub\S* )?use (?:self::)?([^;]+);", file.read_text() if file.exists() else "")
    return {path[-1]: path[0] for use in uses for path in expand(use) if path[0] not in ("crate", "super")}


def expand(tree: str) -> Iterator[Names]:
    """The paths of `a::{b, c::{d, e}}`."""
    prefixes: list[list[str]] = [[]]
    current: list[str] = []
    for token in [*re.findall(r"\w+|[{},]", re.sub(r" as \w+", "", tree)), ","]:
        if token == "{":
            prefixes.append(prefixes[-1] + current)
        elif token in ",}":
            if current:
                yield tuple(prefixes[-1] + current)
            if token == "}" and len(prefixes) > 1:
                prefixes.pop()
        else:
            current.append(token)
            continue
        current = []


if __name__ == "__main__":
    sys.exit(main())
