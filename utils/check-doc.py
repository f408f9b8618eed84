#!/usr/bin/env python3
"""Runs the examples of Markdown pages and compares their output with what the pages show.

A fenced block marked `file=NAME` is written to that file. In a `console` block, a line that starts with `$ ` is run by
the shell, and the lines after it are its standard output and error, without empty lines; a line `...` stands for any.
Each page runs in an empty folder, which has a link to examples/.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BLOCK = re.compile(r"^```([^\n]*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:[^\n]*\\\n)*[^\n]*)\n(.*?)(?=^\$ |\Z)", re.MULTILINE | re.DOTALL)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--opt", required=True, type=Path)
    parser.add_argument("--section", help="run only what stands before the first `##` heading, and under this one")
    parser.add_argument("pages", nargs="+", type=Path)
    args = parser.parse_args()
    # lit and filecheck are installed beside this Python.
    search_path = [str(args.opt.resolve().parent), str(Path(sys.executable).parent), os.environ["PATH"]]
    os.environ["PATH"] = os.pathsep.join(search_path)
    faults = [f"{page}: {fault}" for page in args.pages for fault in check(select(page.read_text(), args.section))]
    print(*faults, sep="\n")
    return 1 if faults else 0


def select(page: str, section: str | None) -> str:
    introduction, *sections = re.split(r"^## ", page, flags=re.MULTILINE)
    return introduction + "".join(text for text in sections if section is None or text.startswith(section + "\n"))


def check(page: str) -> Iterator[str]:
    ran = False
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "examples").symlink_to(ROOT / "examples")
        for info, body in BLOCK.findall(page):
            if name := re.search(r"file=(\S+)", info):
                Path(folder, name[1]).write_text(body)
            for command, shown in COMMAND.findall(body) if info == "console" else []:
                ran = True
                script = f"exec 2>&1\n{command}"
                done = subprocess.run(["sh", "-c", script], cwd=folder, capture_output=True, text=True, check=False)
                if not matches(shown, done.stdout) or (done.returncode != 0) != ("error:" in shown):
                    yield f"`{command}` gave status {done.returncode} and:\n{done.stdout}"
    if not ran:
        yield "no command to run"


def matches(shown: str, output: str) -> bool:
    pattern = "".join(r"(?:.*\n)*" if line == "...\n" else re.escape(line) for line in lines(shown))
    return re.fullmatch(pattern, "".join(lines(output))) is not None


def lines(text: str) -> list[str]:
    return [line.rstrip() + "\n" for line in text.splitlines() if line.strip()]


if __name__ == "__main__":
    sys.exit(main())
