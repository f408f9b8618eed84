"""round_trip.py OPT FILE...: checks that each chunk of the files prints the same after a trip through bytecode."""

import subprocess
import sys
from pathlib import Path

opt, *files = sys.argv[1:]
GENERIC = "--mlir-print-op-generic"


def run(given: bytes, flag: str) -> bytes:
    return subprocess.check_output([opt, "--allow-unregistered-dialect", flag], input=given)


chunks = [(file, chunk) for file in files for chunk in Path(file).read_bytes().split(b"// -----\n")]
for file, chunk in chunks:
    if run(run(chunk, "--emit-bytecode"), GENERIC) != run(chunk, GENERIC):
        sys.exit(f"{file}: this does not read back:\n{chunk.decode()}")
print(len(chunks), "chunks read back")
