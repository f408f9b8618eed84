"""Exits 1 unless two SPIR-V binaries have the same entry points, decorations and instructions, whatever their ids."""

import subprocess
import sys
from collections import Counter

# Rebuilding blocks and sharing undefined values may add or remove these.
REARRANGED = {"OpLabel", "OpBranch", "OpPhi", "OpUndef"}


def content(path: str) -> Counter[str]:
    listing = subprocess.run(["spirv-dis", "--raw-id", path], capture_output=True, text=True, check=True).stdout
    lines = [line.split() for line in listing.splitlines() if not line.startswith(";")]
    decorations = {tuple(words) for words in lines if words[0] == "OpDecorate"}
    found = Counter(" ".join(words[2:]) for words in decorations)
    in_functions = False
    for words in lines:
        opcode, *operands = words[2:] if words[1:2] == ["="] else words
        in_functions |= opcode == "OpFunction"
        if opcode in ("OpEntryPoint", "OpExecutionMode") or (in_functions and opcode not in REARRANGED):
            found[" ".join([opcode, *(word for word in operands if not word.startswith("%"))])] += 1
    return found


before, after = content(sys.argv[1]), content(sys.argv[2])
if before != after:
    sys.exit(f"lost {dict(before - after)}, added {dict(after - before)}")
