#!/usr/bin/env python3
"""Runs self-checking Fortran programs through omp-target-outline, in every mode.

  hlfir, llvm    a host without devices: outline, compile, run
  offload        a host and a CPU device: outline both, link, run with offload mandatory
  fallback       the same host, with every launch logged and refused; the log must be that of LLVM's own code
  amdgpu, nvptx  outline, translate, compile, and compare the kernels with LLVM's own

A run must print PASS. In the offload mode it gets one argument, which tells it that the device has its own memory.
A comment line in a program asks for flang's flags; see FLAGS. Prints each failure, then the count.
"""

import argparse
import functools
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from llvm import bindir

FLAGS = {
    "! IR keeps locations": ["-mmlir", "--mlir-print-debuginfo"],
    "! Has debug information": ["-debug-info-kind=standalone"],
    "! Needs OpenMP 5.2": ["-fopenmp-version=52"],
    "! Needs delayed privatization": ["-mmlir", "--enable-delayed-privatization-staging"],
}
TRIPLE = "x86_64-pc-linux-gnu"
DEVICE = ["-fopenmp-is-target-device", "-fopenmp-host-ir-file-path", "host.bc"]
STAGES = {
    "llvm": [],
    "host": [f"-fopenmp-targets={TRIPLE}"],
    "cpu": [*DEVICE, "-triple", TRIPLE],
    "amdgpu": [*DEVICE, "-triple", "amdgcn-amd-amdhsa", "-target-cpu", "gfx90a"],
    "nvptx": [*DEVICE, "-triple", "nvptx64-nvidia-cuda", "-target-cpu", "sm_80"],
}
KERNEL = r"__omp_offloading_[0-9a-f]+_[0-9a-f]+_(\w+?)_l\d+(?:_\d+)?"
LOGGER = Path(__file__).resolve().with_name("launch-logger.c")


class Failure(Exception):
    pass


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--opt", required=True, type=os.path.abspath)
    parser.add_argument("--mode", action="append", choices=MODES, help="default: all")
    parser.add_argument("paths", nargs="+", type=Path, help="folders, or single .f90 files")
    args = parser.parse_args()
    sources = [each for path in args.paths for each in (sorted(path.glob("*.f90")) if path.is_dir() else [path])]
    modes = args.mode or list(MODES)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = sum(pool.map(lambda source: check(source, modes, args.opt), sources))
    failed = len(sources) * len(modes) - passed
    print(f"{passed} passed, {failed} failed")
    return 0 if passed and not failed else 1


def check(source: Path, modes: list[str], opt: str) -> int:
    """Gives the number of modes in which the program passes."""
    passed = 0
    with tempfile.TemporaryDirectory() as scratch:
        program = Program(Path(shutil.copy(source, scratch)), opt)
        for mode in modes:
            try:
                MODES[mode](program)
                passed += 1
            except Failure as failure:
                print(f"{source.name} [{mode}]: {failure}", flush=True)
    return passed


@dataclass
class Program:
    """A source in a scratch folder. The steps take and give the names of files beside it."""

    source: Path
    opt: str

    def file(self, name: str) -> Path:
        return self.source.with_name(name)

    def run(self, tool: str, *arguments: str, **environment: str) -> str:
        command = [str(bindir() / tool), *arguments]
        try:
            done = subprocess.run(command, cwd=self.source.parent, env=os.environ | environment, timeout=120,
                                  capture_output=True, text=True, errors="replace", check=False)
        except subprocess.TimeoutExpired:
            raise Failure(f"{tool} timed out") from None
        if done.returncode != 0:
            raise Failure(f"{tool} exited with {done.returncode}: {done.stderr.strip()[:500]}")
        return done.stdout

    def front_end(self, *arguments: str) -> None:
        self.run("flang", "-fc1", "-fopenmp", "-mrelocation-model", "pic", "-pic-level", "2", *arguments)

    def lower(self, stage: str) -> str:
        """flang's IR for a stage, which is made once."""
        name = f"{stage}.in.mlir"
        if self.file(name).exists():
            return name
        text = self.source.read_text()
        flags = [flag for comment, flags in FLAGS.items() if comment in text for flag in flags]
        if stage == "hlfir":
            # The custom form of omp.target cannot spell the type of an assumed-shape argument.
            self.front_end(*flags, "-emit-hlfir", "-mmlir", "--mlir-print-op-generic", self.source.name, "-o", name)
            return name
        if "host.bc" in STAGES[stage]:
            self.lower("host")
        flags += STAGES[stage]
        self.front_end(*flags, "-emit-llvm-bc", "-save-temps=cwd", self.source.name, "-o", f"{stage}.bc")
        self.file(f"{self.source.stem}-llvmir.mlir").rename(self.file(name))
        return name

    def outline(self, stage: str) -> str:
        name = f"{stage}.out.mlir"
        self.run(self.opt, "--omp-target-outline", "--mlir-print-debuginfo", self.lower(stage), "-o", name)
        text = self.file(name).read_text()
        if re.search(r'\bomp\.target[\s"]', text) or not re.search(KERNEL, text):
            raise Failure("a region was not outlined")
        return name

    def translate(self, mlir: str) -> str:
        name = mlir.replace(".mlir", ".ll")
        # flang's IR keeps `fir.*` attributes, which are harmless.
        self.run("mlir-translate", "--mlir-to-llvmir", "--allow-unregistered-dialect", mlir, "-o", name)
        ir = self.file(name).read_text()
        for kernel, _ in re.findall(rf"^define [^@]*@({KERNEL})\(", ir, re.MULTILINE):
            if ".out." in name and "!DISubprogram" in ir and not re.search(rf'linkageName: "{kernel}[".]', ir):
                raise Failure(f"{kernel} has no subprogram of its name")
        return name

    def compile(self, mlir: str, *flags: str) -> str:
        name = mlir.replace(".mlir", ".o")
        self.run("clang", "-w", "-fPIC", "-c", self.translate(mlir), *flags, "-o", name)
        return name

    def link_and_run(self, *arguments: str, on_device: bool = False) -> None:
        libraries = str(bindir().parent / "lib")
        self.run("flang", "-fopenmp", *arguments, f"-L{libraries}", f"-Wl,-rpath,{libraries}", "-o", "program")
        offload = "MANDATORY" if on_device else "DISABLED"
        output = self.run(str(self.file("program")), *["separate"] * on_device, OMP_TARGET_OFFLOAD=offload)
        if "PASS" not in output:
            raise Failure("the program did not print PASS")


def hlfir(program: Program) -> None:
    program.front_end("-emit-obj", "-x", "mlir", program.outline("hlfir"), "-o", "hlfir.o")
    program.link_and_run("hlfir.o")


def llvm(program: Program) -> None:
    program.link_and_run(program.compile(program.outline("llvm")))


def offload(program: Program) -> None:
    image = f"--image=file={program.compile(program.outline('cpu'))},triple={TRIPLE},arch=generic,kind=openmp"
    program.run("llvm-offload-binary", "-o", "device.img", image)
    host = program.compile(program.outline("host"), "-Xclang", "-fembed-offload-object=device.img")
    program.link_and_run(f"-fopenmp-targets={TRIPLE}", host, on_device=True)


def fallback(program: Program) -> None:
    def launches(mlir: str) -> Counter[str]:
        program.file("launches").write_text("")
        program.link_and_run(program.compile(mlir), "logger.o", "-lomptarget")
        return Counter(program.file("launches").read_text().splitlines())

    program.run("clang", "-fPIC", "-c", str(LOGGER), "-o", "logger.o")
    expect_same("launches", launches(program.outline("host")), launches(program.lower("host")))


def gpu(stage: str, program: Program) -> None:
    translated = program.translate(program.outline(stage))
    program.run("llc", f"-mcpu={STAGES[stage][-1]}", f"-filetype={'obj' if stage == 'amdgpu' else 'asm'}", translated)
    ours = program.file(translated).read_text()
    theirs = program.file(program.translate(program.lower(stage))).read_text()
    expect_same("kernels or runtime calls", kernel_facts(ours), kernel_facts(theirs))
    # LLVM adds these marks only where it can pair a kernel with the host's region, so they are not compared.
    marks = ['"kernel"', *['"uniform-work-group-size"="true"'] * (stage == "amdgpu")]
    for header, group in re.findall(r"^define (.*?)\(.* #(\d+)", ours, re.MULTILINE):
        for mark in marks:
            if ("_kernel void" in header) != (mark in attributes(ours, group)):
                raise Failure(f"{header}: kernels, and only they, must have {mark}")


def kernel_facts(ir: str) -> Counter[str]:
    """For each kernel, all that the runtime and the back end see of it; and the module's calls to the runtime."""
    facts = re.findall(r"\bcall [^@\n]*@((?:__kmpc|omp)_\w+)", ir)
    kernels = re.findall(rf"^define ([^@]*)@({KERNEL})\((.*)\) #(\d+)", ir, re.MULTILINE)
    for header, name, parent, parameters, group in kernels:
        facts.append("; ".join([
            f"{header}in {parent} with {parameters.count('%')} parameters",
            "mode " + first(rf"^@{name}_exec_mode = .* i8 (\d+)", ir),
            "kept " + first(rf"^@llvm\.compiler\.used.*@{name}_(exec_mode)", ir),
            "environment " + first(rf"^@{name}_kernel_environment = .*?\{{ (i8 \d[^}}]*) \}}", ir),
            *sorted(re.findall(r'"(?!uniform)[^" ]+"="[^"]*"', attributes(ir, group))),
        ]))
    return Counter(facts)


def attributes(ir: str, group: str) -> str:
    return first(rf"^attributes #{group} = (.*)", ir)


def first(pattern: str, text: str) -> str:
    found = re.search(pattern, text, re.MULTILINE)
    return found[1] if found else "missing"


def expect_same(what: str, ours: Counter[str], theirs: Counter[str]) -> None:
    if not theirs or ours != theirs:
        raise Failure(f"{what} differ\n  ours only: {list(ours - theirs)[:3]}\n  LLVM only: {list(theirs - ours)[:3]}")


MODES: dict[str, Callable[[Program], None]] = {
    "hlfir": hlfir,
    "llvm": llvm,
    "offload": offload,
    "fallback": fallback,
    "amdgpu": functools.partial(gpu, "amdgpu"),
    "nvptx": functools.partial(gpu, "nvptx"),
}

if __name__ == "__main__":
    sys.exit(main())
