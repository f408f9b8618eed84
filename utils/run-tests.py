#!/usr/bin/env python3
"""Builds opt and runs its tests: `cargo test`, then lit over test/.

lit and filecheck are installed into .venv on the first run. Arguments that this script
does not know go to lit; naming files or folders of test/ runs those alone.
"""

import argparse
import json
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
VENV_BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
REQUIREMENTS = ROOT / "utils" / "test-requirements.txt"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--release", action="store_true", help="test the release build")
    args, lit_args = parser.parse_known_args()
    profile = ["--release"] if args.release else []
    selected = any(Path(word).exists() for word in lit_args)

    install_test_tools()
    environment = {**os.environ, "OPT": os.environ.get("OPT") or build(profile)}
    unit_status = 0 if selected else subprocess.call(["cargo", "test", "--locked", *profile], cwd=ROOT)
    lit = [str(VENV_BIN / "lit"), "--succinct", "--verbose", *lit_args, *([] if selected else [str(ROOT / "test")])]
    lit_status = subprocess.call(lit, env=environment)
    return 1 if unit_status or lit_status else 0


def install_test_tools() -> None:
    installed = VENV / REQUIREMENTS.name
    if installed.exists() and installed.read_text() == REQUIREMENTS.read_text():
        return
    if not (VENV_BIN / "pip").exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(VENV_BIN / "python"), "-m", "pip", "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "--quiet", "--requirement", str(REQUIREMENTS)], check=True)
    installed.write_text(REQUIREMENTS.read_text())


def build(profile: list[str]) -> str:
    """Builds the program and the examples, and returns the program's path, wherever cargo put it."""
    command = ["cargo", "build", "--locked", "--bins", "--examples", "--message-format=json-render-diagnostics"]
    done = subprocess.run([*command, *profile], cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True)
    messages = (json.loads(line) for line in done.stdout.splitlines())
    return next(str(each["executable"]) for each in messages if each.get("executable") and each["target"]["name"] == "opt")


if __name__ == "__main__":
    try:
        sys.exit(main())
    except subprocess.CalledProcessError as failure:
        sys.exit(f"run-tests.py: `{' '.join(failure.cmd)}` failed")
    except FileNotFoundError as missing:
        sys.exit(f"run-tests.py: cannot find {missing.filename}")
