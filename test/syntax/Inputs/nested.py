"""Prints modules that are large enough to be read on several threads: nested.py LAYOUT [wrong]."""

import sys


def functions(count, indent):
    return "".join(f"{indent}func.func @f{i}(%a: i32) -> i32 {{\n{indent}  return %a : i32\n{indent}}}\n" for i in range(count))


def module(name, body, indent=""):
    return f"{indent}module @{name} {{\n{body}{indent}}}\n"


LAYOUTS = {
    "side-by-side": lambda: "".join(module(f"m{i}", functions(3000, "  ")) for i in range(3)),
    "many": lambda: "".join(module(f"m{i}", functions(10, "  ")) for i in range(900)),
    "one-in-one": lambda: module("m0", module("m1", functions(9000, "    "), "  ")),
    "uneven": lambda: module("m0", functions(1000, "  ") + module("m1", functions(8000, "    "), "  ")),
    "unindented": lambda: module("m0", module("m1", functions(4500, "")) + module("m2", functions(4500, ""))),
    "outdented": lambda: "".join(module(f"m{i}", functions(10, ""), "    ") for i in range(900)),
}
text = LAYOUTS[sys.argv[1]]()
if sys.argv[2:]:
    for start in (len(text) // 3, len(text) * 4 // 5):
        text = text[:start] + text[start:].replace("%a : i32", "%a : i64", 1)
print(text)
