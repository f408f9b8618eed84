"""Writes each module of a file as a binary, which spirv-val must accept, and prints it disassembled.

Usage: validate-chunks.py OPT FILE
"""

import subprocess
import sys
from pathlib import Path

opt, path = sys.argv[1:]
for chunk in Path(path).read_bytes().split(b"// -----"):
    write = [opt, "--no-implicit-module", "--serialize-spirv"]
    binary = subprocess.run(write, input=chunk, stdout=subprocess.PIPE, check=True).stdout
    subprocess.run(["spirv-val", "-"], input=binary, check=True)
    subprocess.run(["spirv-dis", "--no-header", "-"], input=binary, check=True)
