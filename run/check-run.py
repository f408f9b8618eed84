#!/usr/bin/env python3
"""Lowers GPU programs that check themselves with `opt` alone, and runs them on the CPU.

README.md describes the routes. LLVM's tools are found in $LLVM_BIN, else in `llvm-config-22 --bindir`.
"""

import argparse
import functools
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from retarget_nvvm import retarget

# Each route, and the runtime that install.sh builds for it.
ROUTES = {"nvvm": "nvvm", "ptx": "nvvm", "opencl": "opencl", "vulkan": "vulkan"}
DEPS = Path(os.environ.get("DEPS") or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "opt-run"))
CUDA = DEPS / "cuda/nvidia/cuda_nvcc"
C_MAIN = "define i32 @main() {\n  call void @mlir_main()\n  ret i32 0\n}\n"
# All before the bytes of an object, the name of its binary, and those bytes.
OBJECT = re.compile(r'(gpu\.binary @([\w.$]+) .*)"([^"]*)">\]')


class FailedError(Exception):
    """A step of a route failed."""


@functools.cache
def environment() -> dict[str, str]:
    llvm = os.environ.get("LLVM_BIN") or subprocess.check_output(["llvm-config-22", "--bindir"], text=True).strip()
    # With a toolkit, libdevice would be linked in, which the emulator cannot run.
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("CUDA_")}
    return inherited | {
        "PATH": f"{llvm}{os.pathsep}{os.environ['PATH']}",
        "OCL_ICD_VENDORS": str(DEPS / "pocl/etc/OpenCL/vendors"),
        "POCL_CACHE_DIR": str(DEPS / "cache"),
    }


def runtime_library(route: str) -> Path:
    return DEPS / f"lib/libmgpu_{ROUTES[route]}.so"


def unescape(text: str) -> bytes:
    """The bytes of an MLIR string."""
    return re.sub(rb"\\(\\|..)", lambda m: b"\\" if m[1] == b"\\" else bytes([int(m[1], 16)]), text.encode())


class Build:
    """One program on one route, in a folder of its own."""

    def __init__(self, opt: str, folder: Path) -> None:
        self.opt, self.folder = opt, folder

    def check(self, text: str, route: str) -> None:
        if flags := shlex.split(" ".join(re.findall(r"^// LOWER: (.*)", text, re.MULTILINE))):
            text = self.run(self.opt, *flags, text=text)
        if route == "ptx":
            self.each_object(self.to_nvvm(text, "isa", CUDA_ROOT=str(CUDA)), ".ptx", self.assemble)
        elif route == "nvvm":
            self.execute(self.each_object(self.to_nvvm(text, "llvm"), ".bc", self.for_emulator), route)
        else:
            self.execute(self.to_spirv(text, route), route)

    def to_nvvm(self, text: str, form: str, **variables: str) -> str:
        pipeline = f"--gpu-lower-to-nvvm-pipeline=cubin-chip=sm_90 cubin-features=+ptx80 cubin-format={form}"
        return self.run(self.opt, "--gpu-launch-sink-index-computations", pipeline, text=text, **variables)

    def to_spirv(self, text: str, api: str) -> str:
        def validate(file: str) -> None:
            self.run(DEPS / "pocl/bin/spirv-val", "--target-env", "vulkan1.1" if api == "vulkan" else "spv1.3", file)

        lowered = self.run(self.opt, f"--gpu-lower-to-spirv-pipeline=client-api={api}", text=text)
        return self.each_object(lowered, ".spv", validate)

    def each_object(self, text: str, suffix: str, visit: Callable[[str], str | None]) -> str:
        """Writes each gpu.binary to a file. If `visit` names another file, that is embedded instead."""

        def replace(match: re.Match[str]) -> str:
            before, name, data = match.groups()
            (self.folder / (name + suffix)).write_bytes(unescape(data))
            if other := visit(name + suffix):
                data = "\\" + (self.folder / other).read_bytes().hex("\\")
            return f'{before}"{data}">]'

        text, count = OBJECT.subn(replace, text)
        if not count:
            raise FailedError("the output holds no gpu.binary")
        return text

    def assemble(self, file: str) -> None:
        self.run(CUDA / "bin/ptxas", "-arch=sm_90", file, "-o", file + ".cubin")

    def for_emulator(self, file: str) -> str:
        code = retarget(self.run("llvm-dis", file, "-o", "-"))
        self.link(code, "nvvm", file + ".so", "-O1", "-shared", "-fPIC", "-Wl,-z,defs", "-Wl,-Bsymbolic")
        return file + ".so"

    def execute(self, text: str, route: str) -> None:
        code = self.run(self.opt, "--mlir-to-llvmir", text=text)
        self.link(code.replace("define void @main(", "define void @mlir_main(") + C_MAIN, route, "program")
        for variables in [{}, {"MGPU_REVERSE": "1"}] if route == "nvvm" else [{}]:
            output = self.run("./program", **variables)
            if not re.search(r"^PASS: [1-9]", output, re.MULTILINE):
                raise FailedError(f"it printed {output[:200]!r}")

    def link(self, code: str, route: str, output: str, *flags: str) -> None:
        inputs = ["-x", "ir", "-", "-x", "none", str(runtime_library(route)), "-lm"]
        self.run("clang", "-Wno-override-module", *flags, *inputs, "-o", output, text=code)

    def run(self, *command: str | Path, text: str = "", **variables: str) -> str:
        name = Path(command[0]).name
        try:
            done = subprocess.run(
                command,
                input=text,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=120,
                cwd=self.folder,
                env=environment() | variables,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise FailedError(f"{name} timed out") from None
        if done.returncode:
            raise FailedError(f"{name} gave {done.returncode}: {(done.stderr or done.stdout)[:400]}")
        return done.stdout


def attempt(opt: str, file: Path, route: str, keep: Path | None) -> str | None:
    """What went wrong, if anything."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = keep / f"{file.stem}.{route}" if keep else Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        try:
            Build(opt, folder).check(file.read_text(), route)
        except FailedError as error:
            return f"{file.name} [{route}] {error}"
    return None


def skips(file: Path, route: str) -> bool:
    return bool(re.search(rf"^// SKIP: [^(\n]*\b{route}\b", file.read_text(), re.MULTILINE))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--opt", required=True, type=os.path.abspath)
    parser.add_argument("--route", action="append", choices=ROUTES, help="default: all")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave the binaries there")
    parser.add_argument("paths", nargs="+", type=Path)
    args = parser.parse_args()
    routes = args.route or list(ROUTES)
    if missing := sorted({ROUTES[route] for route in routes if not runtime_library(route).exists()}):
        sys.exit(f"run `install.sh {' '.join(missing)}` first")
    files = [file for path in args.paths for file in (sorted(path.glob("*.mlir")) if path.is_dir() else [path])]
    jobs = [(file, route) for route in routes for file in files if not skips(file, route)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faults = list(pool.map(lambda job: attempt(args.opt, job[0], job[1], args.keep), jobs))
    for fault in filter(None, faults):
        print(fault.strip(), end="\n\n")
    outcomes = [(route, not fault) for (_, route), fault in zip(jobs, faults, strict=True)]
    passes = {route: [passed for taken, passed in outcomes if taken == route] for route in routes}
    print(", ".join(f"{route} {sum(passed)}/{len(passed)}" for route, passed in passes.items()))
    return 0 if jobs and not any(faults) else 1


if __name__ == "__main__":
    sys.exit(main())
