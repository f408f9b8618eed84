#!/usr/bin/env python3
"""Prints src/translations/llvm_ir/intrinsics/declarations.txt, by asking LLVM 22 to declare each of its intrinsics."""

import argparse
import ctypes
import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from ctypes import c_char_p, c_size_t, c_uint, c_void_p
from typing import Any, NamedTuple

from llvm import bindir

HEADER = """\
// How LLVM 22 declares its intrinsics. `utils/intrinsics.py` writes this file.
// A line `= ...` gives the function attributes of the lines below it. Each of those lists names, without `llvm.`, and
// then their result and parameters, each as `type` or `type: attributes`. `$N` is the Nth type that the full name spells
// out, and `?` is any type. A name that ends in `.*` stands for all that start so and have no line of their own."""
TARGETS = "aarch64 amdgcn arm bpf dx hexagon loongarch mips nvvm ppc r600 riscv s390 spv ve wasm x86 xcore"
MOST_OVERLOADS = 6
ATTRIBUTE = re.compile(
    r"\b(?:immarg|no\w+|read\w+|writeonly|returned|align \d+|(?:captures|range|dereferenceable)\(.*?\))"
)


class Facts(NamedTuple):
    attributes: str
    signature: str


class Library:
    def __init__(self) -> None:
        mlir = ctypes.CDLL(str(bindir().parent / "lib" / "libMLIR.so"))
        self.functions: dict[str, Any] = {}
        for name, result, *parameters in [
            ("ContextCreate", c_void_p),
            ("ModuleCreateWithNameInContext", c_void_p, c_char_p, c_void_p),
            ("IntTypeInContext", c_void_p, c_void_p, c_uint),
            ("VectorType", c_void_p, c_void_p, c_uint),
            ("FloatTypeInContext", c_void_p, c_void_p),
            ("PointerTypeInContext", c_void_p, c_void_p, c_uint),
            ("LookupIntrinsicID", c_uint, c_char_p, c_size_t),
            ("IntrinsicIsOverloaded", c_uint, c_uint),
            ("IntrinsicGetName", c_char_p, c_uint, c_void_p),
            ("PrintModuleToString", c_char_p, c_void_p),
            ("GetIntrinsicDeclaration", c_void_p, c_void_p, c_uint, c_void_p, c_size_t),
        ]:
            function = self.functions[str(name)] = getattr(mlir, f"LLVM{name}")
            function.restype, function.argtypes = result, parameters
        self.context = self.call("ContextCreate")

    def call(self, name: str, *arguments: object) -> Any:
        return self.functions[name](*arguments)

    def names(self) -> dict[str, int]:
        """The intrinsics are numbered in order, and the targets' come last."""
        last = self.call("LookupIntrinsicID", b"llvm.xcore.zext", len("llvm.xcore.zext"))
        length = ctypes.byref(c_size_t())
        return {self.call("IntrinsicGetName", number, length).decode()[5:]: number for number in range(1, last + 1)}

    def vector(self, lanes: int, element: int) -> int:
        return int(self.call("VectorType", element, lanes))

    def declare(self, number: int, overloads: Sequence[int]) -> tuple[str, list[tuple[str, str]]]:
        """The function attributes, then the type and attributes of the result and of each parameter."""
        module = self.call("ModuleCreateWithNameInContext", b"", self.context)
        self.call("GetIntrinsicDeclaration", module, number, (c_void_p * len(overloads))(*overloads), len(overloads))
        text = self.call("PrintModuleToString", module).decode()
        declared, group = re.search(r"declare (.*) @[\w.]+\((.*)\)", text), re.search(r"#0 = \{ (.*) \}", text)
        assert declared
        parts = [declared[1], *re.findall(r"(?:\([^()]*\)|\{.*?\}|[^,({])+", declared[2])]
        found = [(" ".join(ATTRIBUTE.sub("", part).split()), " ".join(ATTRIBUTE.findall(part))) for part in parts]
        return group[1] if group else "", found

    def types(self, number: int) -> list[str]:
        """With overloads that no fixed type resembles, it shows where they and the types made from them go."""
        widths = [104 + 32 * index for index in range(MOST_OVERLOADS)] * self.call("IntrinsicIsOverloaded", number)
        overloads = [self.vector(840, self.call("IntTypeInContext", self.context, width)) for width in widths]
        types = [ty for ty, _ in self.declare(number, overloads)[1]]
        for index, width in enumerate(widths):
            types = [ty.replace(f"<840 x i{width}>", f"${index}") for ty in types]
        return [re.sub(r"<\d{3,} x [^>]+>|\bi(?!128)\d{3,}\b", "?", ty) for ty in types]

    def facts(self, name: str, number: int) -> Facts:
        types = self.types(number)
        scalars = [
            self.call("IntTypeInContext", self.context, 32),
            self.call("FloatTypeInContext", self.context),
            self.call("PointerTypeInContext", self.context, 0),
        ]
        candidates = [*(self.vector(840, scalar) for scalar in scalars), *scalars]
        # Only overloads of the right kinds get attributes.
        for overloads in itertools.product(candidates, repeat=len(set(re.findall(r"\$\d", " ".join(types))))):
            attributes, parts = self.declare(number, overloads)
            if attributes:
                break
        if name.startswith("nvvm."):
            types = [ty if "$" in ty else "?" for ty in types]
        written = [f"{ty}: {own}" if own else ty for ty, (_, own) in zip(types, parts)]
        if name.startswith("nvvm."):
            while len(written) > 1 and written[-1] == "?":
                written.pop()
            written.append("...")
        return Facts(attributes, " | ".join(written))


def condensed(prefix: str, known: dict[str, Facts], inherited: Facts | None) -> dict[str, Facts]:
    """As few lines as give the same facts for the names that start with this prefix."""
    counts = Counter(known.values())
    commonest, count = counts.most_common(1)[0]
    lines = {f"{prefix}.*": commonest} if inherited is None or count > counts[inherited] + 1 else {}
    default = commonest if lines else inherited
    groups: dict[str, dict[str, Facts]] = defaultdict(dict)
    for name, facts in known.items():
        if name != prefix:
            groups[prefix + "." + name[len(prefix) + 1 :].partition(".")[0]][name] = facts
        elif facts != default:
            lines[name] = facts
    for longer, group in groups.items():
        lines |= condensed(longer, group, default)
    return lines


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    library = Library()
    numbers = library.names()
    lines = {
        name: library.facts(name, number)
        for name, number in numbers.items()
        if name.split(".")[0] not in TARGETS.split()
    }
    nvvm = {name: library.facts(name, number) for name, number in numbers.items() if name.startswith("nvvm.")}
    lines |= condensed("nvvm", nvvm, None)
    grouped: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name, facts in sorted(lines.items()):
        grouped[facts.attributes][facts.signature].append(name)
    print(HEADER)
    for attributes, signatures in sorted(grouped.items()):
        print(f"\n= {attributes}".rstrip())
        for signature, names in signatures.items():
            print(f"{' '.join(names)} -> {signature}")


if __name__ == "__main__":
    main()
