"""Usage: interrupt.py OPT FOLDER. Sends signals to runs that have begun to write, and prints what each leaves."""

import signal
import subprocess
import sys
from pathlib import Path

opt, root = sys.argv[1], Path(sys.argv[2])
source = root / "chunks.mlir"
# The timing of the test does not matter: the run stops when the pipe for its dumps is full.
source.write_text("func.func @f() { return }\n// -----\n" * 10000)
# A handler, unlike an ignored signal, is reset in a child.
for caught in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
    signal.signal(caught, lambda *_: None)

for number, has_old in ((signal.SIGINT, False), (signal.SIGTERM, False), (signal.SIGHUP, True), (signal.SIGKILL, True)):
    output = root / number.name / "out.mlir"
    output.parent.mkdir()
    if has_old:
        output.write_text("old")
    command = [opt, "--split-input-file", "--cse", "--mlir-print-ir-after-all", str(source), "-o", str(output)]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as run:
        assert run.stderr and run.stderr.read(10000)
        run.send_signal(number)
        assert run.wait() == -number
    print(number.name, "left", {file.name: file.read_text() for file in output.parent.iterdir()})
