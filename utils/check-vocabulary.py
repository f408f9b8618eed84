#!/usr/bin/env python3
"""Checks that a page names every tag that a built-in table declares, and every interface, in a row of its tables."""

import argparse
import re
import sys
from pathlib import Path

import tables

TAGS = re.compile(r"^ +tags +(.*)", re.MULTILINE)
INTERFACE = re.compile(r'^    \("(\w+)", "', re.MULTILINE)
INTERFACES = tables.ROOT / "src" / "schema" / "load" / "interfaces.rs"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path)
    page = parser.parse_args().page.read_text(encoding="utf-8")
    lists = [found for table in tables.built_in() for found in TAGS.findall(table.read_text(encoding="utf-8"))]
    tags = {tag.strip() for found in lists for tag in found.split(",")}
    interfaces = set(INTERFACE.findall(INTERFACES.read_text(encoding="utf-8")))
    faults = [f"lacks the tag {name}" for name in sorted(tags - listed(page, "Tags"))]
    faults += [f"lacks the interface {name}" for name in sorted(interfaces - listed(page, "Interfaces"))]
    print(*faults, f"faults: {len(faults)}", sep="\n")
    return 1 if faults else 0


def listed(page: str, heading: str) -> set[str]:
    """The names in the first column of the tables under a heading."""
    section = page.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    cells = re.findall(r"^\|([^|]*)", section, re.MULTILINE)
    return {name for cell in cells for name in re.findall(r"`(\w+)", cell)}


if __name__ == "__main__":
    sys.exit(main())
