#!/usr/bin/env python3
"""Mutates the project's own tests and feeds them to opt, as IR text, bytecode, dialect tables and pass pipelines, and
through the passes that their RUN lines name.

A finding is a crash, an internal error, a hang, or output that opt cannot read back. Each is saved, and makes the
exit status 1. A seed gives the same cases every time.
"""

import argparse
import itertools
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*"|[%^#!@$]?[\w.]+|->|\s+|.', re.DOTALL)
TYPE = re.compile(
    r"(?:![\w.]+|\b(?:memref|tensor|vector|complex))<(?:[^<>]|<(?:[^<>]|<[^<>]*>)*>)*>|![\w.]+|\b(?:[if]\d+|index)\b"
)
ATTRIBUTE = re.compile(r"(?<=[{ ])\w+ = (?:[^,{}<>\[\]\n]|<[^<>\n]*>|\[[^\[\]\n]*\])+")
GENERIC_OP = re.compile(
    r'(?P<result>%\w+ = )?(?P<call>(?P<name>"[\w.]+")\((?P<operands>[^)]*)\)(?P<attributes>.*) : \((?P<inputs>.*?)\)) -> .*'
)
ODD_TOKENS = [
    *'()[]{}<>,:=?*-"\\\0\n',
    *[
        "0",
        "-1",
        "1",
        "2147483648",
        "9223372036854775807",
        "-9223372036854775808",
        "99999999999999999999",
        "0x",
        "1.e999",
    ],
    *[
        "i0",
        "i1",
        "i16777215",
        "index",
        "none",
        "f80",
        "()",
        "[]",
        "{}",
        "<>",
        '""',
        "unit",
        "tensor<*xf32>",
        "vector<f32>",
    ],
    *[
        "memref<*xf32>",
        "array<i32>",
        "array<i64: -1>",
        "dense<> : tensor<0xi32>",
        "@a::@b",
        "loc(unknown)",
        "é",
        "%0#9",
    ],
]
PASSES = [
    *["gpu-kernel-outlining", "gpu-launch-sink-index-computations", "cuf-predefined-var-to-gpu", "omp-target-outline"],
    *["cse", "canonicalize", "symbol-dce", "strip-debuginfo"],
]
EXPORT = "--mlir-to-llvmir"
STARTS_TOOLS = {"--gpu-module-to-binary", "--gpu-lower-to-nvvm-pipeline"}
PIPELINES = [
    "builtin.module(func.func(cse,canonicalize{max-iterations=2 top-down=false}),symbol-dce)",
    "any(cse),gpu-kernel-outlining{data-layout-str='#dlti.dl_spec<index = 32 : i32>'}",
    "builtin.module(gpu.module(any(strip-debuginfo)), omp-target-outline{device-id=1 file-id=2})",
]
FORMS = [
    [],
    [],
    ["--mlir-print-op-generic"],
    ["--mlir-print-debuginfo"],
    ["--keep-names", "--keep-comments"],
    ["--emit-bytecode"],
]
GRAMMARS = {"mlir": 16, "bytecode": 4, "table": 3, "pipeline": 1, "passes": 4}
SECONDS_PER_CASE = 20
MARKER = "// -----"


class Fuzzer:
    def __init__(self, opt: str, seed: int, folder: Path, grammars: list[str]) -> None:
        self.grammars = grammars
        self.opt, self.random, self.folder = opt, random.Random(seed), folder
        self.outcomes = Counter[str]()
        files = sorted(path for path in (ROOT / "test").rglob("*") if path.suffix in (".mlir", ".fir"))
        chunks: list[str] = []
        generic: list[str] = []
        self.runs: list[tuple[list[str], str]] = []
        known = {*re.findall(r"(?m)^  (--[\w-]+)", self.run(["--list-passes"], "").stdout.decode()), EXPORT}
        for path in files:
            found = [re.sub(r"(?m)^\s*//.*\n", "", chunk) for chunk in path.read_text().split(MARKER)]
            # The generic form can give an op shapes that its custom form cannot. A refused chunk prints nothing.
            printed = self.run(["--split-input-file", "--mlir-print-op-generic"], f"\n{MARKER}\n".join(found))
            chunks += found
            outputs = printed.stdout.decode().split(f"{MARKER}\n")
            generic += outputs
            for flags in passes_run_by(path.read_text(), known):
                self.runs += [(flags, text) for pair in zip(found, outputs, strict=True) if pair[1] for text in pair]
        valid = [chunk for chunk, text in zip(chunks, generic, strict=True) if text]
        self.texts = [text for text in chunks + 2 * (valid + generic) if text.strip()]
        self.valid = valid
        self.samples = [path.read_bytes() for path in sorted((ROOT / "test").rglob("*.mlirbc"))]
        self.table = (ROOT / "examples" / "toy.ops").read_text()
        self.table_input = (ROOT / "examples" / "toy.mlir").read_text()

    def run(self, flags: list[str], text: str) -> subprocess.CompletedProcess[bytes]:
        command = [self.opt, "--allow-unregistered-dialect", *flags]
        return subprocess.run(command, input=as_bytes(text), capture_output=True, timeout=SECONDS_PER_CASE, check=False)

    def mutate_meaning(self, text: str) -> str:
        """Swaps a type everywhere, or an attribute, so that the text tends to reach the verifier and the passes."""
        pattern = self.random.choice([TYPE, ATTRIBUTE])
        old = self.random.choice(pattern.findall(text) or ["i32"])
        new = self.random.choice(pattern.findall(self.random.choice([text, self.random.choice(self.texts)])) or ["i32"])
        if pattern is ATTRIBUTE:
            new = self.random.choice([old.partition(" = ")[0], "demo.x"]) + " = " + new.partition(" = ")[2]
        return pattern.sub(lambda found: new if found[0] == old else found[0], text)

    def mutate_op(self, text: str) -> str:
        """Drops an attribute of one op in generic form, or gives one of its values a type of its own."""
        op = self.random.choice(list(GENERIC_OP.finditer(text)) or [None])
        if op is None:
            return self.mutate_meaning(text)
        line, operands = op[0], op["operands"].split(", ")
        new = self.random.choice(TYPE.findall(self.random.choice(self.texts)) or ["i32"])
        at, inputs = self.random.randrange(len(operands)), TYPE.findall(op["inputs"])
        match self.random.randrange(3):
            case 0 if op["result"]:
                line += f'\n%new = {op["call"]} -> {new}\n"demo.use"(%new) : ({new}) -> ()'
            case 1 if len(inputs) == len(operands):
                operands[at], inputs[at] = "%new", new
                call = f"{op['name']}({', '.join(operands)}){op['attributes']} : ({', '.join(inputs)})"
                line = f'%new = "demo.define"() : () -> {new}\n{line.replace(op["call"], call)}'
            case _:
                line = line.replace(self.random.choice(ATTRIBUTE.findall(line) or ["\0"]), "demo.dropped")
        return text[: op.start()] + line + text[op.end() :]

    def mutate(self, text: str) -> str:
        tokens = TOKEN.findall(text)
        for _ in range(self.random.choice([1, 1, 1, 2, 4])):
            at = self.random.choice([index for index, token in enumerate(tokens) if token.strip()] or [0])
            old, donors = (
                "".join(tokens[at : at + 1]),
                self.random.choice([tokens, TOKEN.findall(self.random.choice(self.texts))]),
            )
            alike = [token for token in donors if token[:1] == old[:1] or token[:1].isdigit() and old[:1].isdigit()]
            start, length = self.random.randrange(len(donors) + 1), self.random.randint(1, 12)
            match self.random.randrange(8):
                case 0:
                    del tokens[at : at + length]
                case 1:
                    tokens[at:at] = donors[start : start + length]
                case 2 | 3:
                    tokens[at : at + 1] = [self.random.choice(ODD_TOKENS)]
                case 4:
                    # Everywhere at once, so that types still agree.
                    new = self.random.choice(alike + ODD_TOKENS)
                    tokens = [new if token == old else token for token in tokens]
                case 5:
                    lines = "".join(tokens).splitlines(keepends=True) or [""]
                    lines[self.random.randrange(len(lines))] = self.random.choice(["", *lines])
                    tokens = TOKEN.findall("".join(lines))
                case _:
                    tokens[at : at + 1] = [self.random.choice(alike or ODD_TOKENS)]
        return "".join(tokens)

    def bytecode(self) -> bytes:
        """What LLVM wrote, or what opt writes of a test."""
        version = f"--emit-bytecode-version={self.random.choice([0, 2, 4, 5, 6, 6, 6])}"
        sample = self.random.choice(self.samples)
        if self.random.randrange(3) == 0:
            return sample
        return self.run(["--emit-bytecode", version], self.random.choice(self.valid)).stdout or sample

    def mutate_bytes(self, original: bytes) -> bytes:
        """Mostly keeps the length, since otherwise the sections no longer fit and little is read."""
        data = bytearray(original)
        for _ in range(self.random.choice([1, 1, 1, 2, 4])):
            at, other = (self.random.randrange(len(b"MLIR"), len(data)) for _ in range(2))
            length = min(self.random.randint(1, 8), len(data) - max(at, other))
            match self.random.randrange(12):
                case 0:
                    data[at : at + length] = data[other : other + self.random.randint(1, length)]
                case 1:
                    data[at : at + length] = data[other : other + length]
                case 2:
                    # The start of a number of 64 bits.
                    data[at] = 0
                case 3 | 4:
                    data[at] ^= 1 << self.random.randrange(8)
                case 5 | 6 | 7:
                    data[at] = (data[at] + self.random.choice([-4, -2, 2, 4])) % 256
                case _:
                    data[at] = 2 * self.random.randrange(24) + 1
        return bytes(data)

    def case(self) -> tuple[str, list[str], list[str], str]:
        """The grammar that is aimed at, the flags that reading needs, the other flags, and the input."""
        text, grammar = (
            self.random.choice(self.texts),
            self.random.choices(self.grammars, [GRAMMARS[name] for name in self.grammars])[0],
        )
        if grammar == "table":
            (self.folder / "fuzz.ops").write_text(self.mutate(self.table))
            return grammar, [f"--dialect-file={self.folder / 'fuzz.ops'}"], [], self.table_input
        if grammar == "pipeline":
            return (
                grammar,
                [],
                ["--pass-pipeline=" + self.mutate(self.random.choice(PIPELINES)).replace("\0", "")],
                text,
            )
        if grammar == "passes":
            flags, text = self.random.choice(self.runs)
            return grammar, [], flags, self.random.choice([self.mutate_meaning, self.mutate_op])(text)
        passes = [f"--{name}" for name in self.random.sample(PASSES, self.random.randint(0, 3))]
        if grammar == "bytecode":
            return grammar, [], passes + self.random.choice(FORMS), as_text(self.mutate_bytes(self.bytecode()))
        mutate = self.random.choice([self.mutate, self.mutate, self.mutate_meaning, self.mutate_op])
        return grammar, [], passes + self.random.choice(FORMS), mutate(text)

    def fault(self, grammar: str, reading: list[str], flags: list[str], text: str) -> str | None:
        try:
            done = self.run(reading + flags, text)
            self.outcomes[f"{grammar} {'refused' if done.returncode else 'accepted'}"] += 1
            if done.returncode not in (0, 1) or b"internal error" in done.stderr:
                return f"status {done.returncode}: {done.stderr.decode(errors='replace')[:300]}"
            # The formatter copies an invalid test as it is.
            is_copied = "--keep-comments" in flags and done.stdout.strip() == as_bytes(text).strip()
            is_mlir = done.returncode == 0 and not is_copied and EXPORT not in flags
            if is_mlir and (again := self.run(reading, as_text(done.stdout))).returncode:
                return f"the output does not read back: {again.stderr.decode(errors='replace')[:300]}"
        except subprocess.TimeoutExpired:
            return "timed out"
        return None


def passes_run_by(test: str, known: set[str]) -> list[list[str]]:
    """The passes of each RUN line, without their options. Those that start other programs are left out."""
    lines = re.findall(r"RUN:(.*)", test.replace("\\\n", ""))
    named = ([f"--{word}" for word in re.findall(r"[a-z][\w-]+", line) if f"--{word}" in known] for line in lines)
    return [flags for flags in named if flags and not STARTS_TOOLS & set(flags)]


def as_text(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--opt", required=True)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--cases", type=int, help="run this many, however long they take")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--grammar", nargs="+", choices=GRAMMARS, default=list(GRAMMARS), help="default: all")
    parser.add_argument("--findings", type=Path, default=ROOT / "target" / "fuzz", help="where findings are saved")
    args = parser.parse_args()
    findings = 0
    with tempfile.TemporaryDirectory() as folder:
        fuzzer = Fuzzer(args.opt, args.seed, Path(folder), args.grammar)
        deadline = time.monotonic() + args.seconds
        timed = itertools.takewhile(lambda _: time.monotonic() < deadline, itertools.count())
        for _ in timed if args.cases is None else range(args.cases):
            grammar, reading, flags, text = fuzzer.case()
            if fault := fuzzer.fault(grammar, reading, flags, text):
                findings += 1
                args.findings.mkdir(parents=True, exist_ok=True)
                saved = args.findings / f"{args.seed}-{findings}.mlir"
                saved.write_bytes(as_bytes(text))
                if reading:
                    saved.with_suffix(".ops").write_text(Path(folder, "fuzz.ops").read_text())
                print(f"{saved} {' '.join(flags)}: {fault.splitlines()[0]}", flush=True)
    print(", ".join(f"{count} {name}" for name, count in sorted(fuzzer.outcomes.items())) + f"; {findings} findings")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
