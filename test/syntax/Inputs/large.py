"""Prints a module that is large enough to be read on several threads: large.py KIND."""

import sys

BARE = "!fir.ref<!fir.type<t>>"
FIELD = f"    %p = fir.undefined {BARE}\n    %q = fir.coordinate_of %p, b : ({BARE}) -> !fir.ref<i32>\n"
BODIES = {
    "record-defined-later": {3600: FIELD, 6480: "    %u = fir.undefined !fir.type<t{a:i32,b:i32}>\n"},
    "recursive-record-defined-later": {3600: FIELD, 6480: f"    %u = fir.undefined !fir.type<t{{a:{BARE},b:i32}}>\n"},
    "record-defined-earlier": {3600: "    %u = fir.undefined !fir.type<t{a:i32,b:i32}>\n", 6480: FIELD},
    "two-spellings": {
        3600: "    %u = ub.poison : !quant.uniform<i8:f32, 0.5>\n",
        6480: "    %u = ub.poison : !quant.uniform<i8:f32,0.5>\n",
    },
}[sys.argv[1]]

print("module {")
for i in range(12000):
    print(f"  func.func @f{i}(%a: i32) -> i32 {{\n{BODIES.get(i, '')}    return %a : i32\n  }}")
print("}")
