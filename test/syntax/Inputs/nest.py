"""Prints IR that nests one kind of thing to a given depth: nest.py KIND DEPTH."""

import sys

kind, depth = sys.argv[1], int(sys.argv[2])


def holding(attribute, aliases=""):
    return f'{aliases}"demo.end"() {{a = {attribute}}} : () -> ()'


def chain(first, link, use="{}"):
    aliases = "".join(f"#a{n + 1} = {link.format(f'#a{n}')}\n" for n in range(depth))
    return holding(use.format(f"#a{depth}"), f"#a0 = {first}\n{aliases}")


def records():
    link = "!t{1} = !fir.type<t{1}{{a:!t{0},b:!t{0},own:!fir.ptr<!fir.type<t{1}>>}}>\n"
    return holding(f"!t{depth}", "!t0 = i1\n" + "".join(link.format(n, n + 1) for n in range(depth)))


print(
    {
        "regions": lambda: '"demo.r"() ({' * depth + holding("1") + "}) : () -> ()" * depth,
        "custom-regions": lambda: "module {" * depth + holding("1") + "}" * depth,
        "unknown-regions": lambda: "demo.r {\n" * depth + holding("1") + "\n}" * depth,
        "types": lambda: holding("tuple<" * depth + "i1" + ">" * depth),
        "function-types": lambda: holding("(" * depth + "i1" + ") -> ()" * depth),
        "dialect-types": lambda: holding("!llvm.array<1 x " * depth + "i1" + ">" * depth),
        "arrays": lambda: holding("[" * depth + "]" * depth),
        "dictionaries": lambda: holding("{a = " * depth + "1" + "}" * depth),
        "locations": lambda: holding("loc(" + '"n"(' * depth + "unknown" + ")" * depth + ")"),
        "affine-brackets": lambda: holding("affine_map<(d) -> (" + "(" * depth + "d" + ")" * depth + ")>"),
        "affine-chains": lambda: holding("affine_map<(d)[s] -> (d" + " floordiv s" * depth + ")>"),
        "aliases": lambda: chain("1", "[{}]"),
        "doubling": lambda: chain("1", "[{0}, {0}]"),
        "doubling-beside-alias": lambda: chain("1", "[{0}, {0}]", "[loc(unknown), {}]"),
        "doubling-records": records,
        "doubling-locations": lambda: chain('loc("f":1:1)', "loc(callsite({0} at {0}))"),
    }[kind]()
)
