"""Print a module that is large enough to be inlined in parts, with a random graph of calls. The argument is a seed."""

import random
import sys

FUNCTIONS = 1500
GROUP = 25
# Functions of any group may call the first few, which call nothing.
LEAVES = 6

rng = random.Random(int(sys.argv[1]))
is_private = [rng.random() < 0.6 for _ in range(FUNCTIONS)]


def callee_of(caller):
    """Mostly an earlier function of the same group. A public one may call any public one there, which makes cycles."""
    start = caller - caller % GROUP
    if rng.random() < 0.3 and not is_private[caller]:
        return rng.choice([other for other in range(start, start + GROUP) if not is_private[other]])
    return rng.randrange(start, caller) if caller > start and rng.random() < 0.7 else rng.randrange(LEAVES)


def statement(caller, n):
    """Text that defines %v{n + 1} from %v{n}."""
    kind, callee = rng.random(), f"@f{callee_of(caller)}"
    call = f"func.call {callee}(%v{n}) : (f32) -> f32"
    if caller < LEAVES or kind < 0.92:
        return f"%v{n + 1} = arith.addf %v{n}, %v0 : f32"
    if kind < 0.97:
        return f"%v{n + 1} = {call}"
    if kind < 0.99:
        # A clean-up takes this use away: before inlining, or after.
        condition = rng.choice(["arith.constant false", "func.call @never() : () -> i1"])
        branches = f"{{ %r = {call} scf.yield %r : f32 }} else {{ scf.yield %v{n} : f32 }}"
        return f"%c{n} = {condition}\n%v{n + 1} = scf.if %c{n} -> f32 {branches}"
    return f"%p{n} = func.constant {callee} : (f32) -> f32\n%v{n + 1} = func.call_indirect %p{n}(%v{n}) : (f32) -> f32"


def function(index):
    body = "\n".join(statement(index, n) for n in range(12))
    return f"func.func {'private ' * is_private[index]}@f{index}(%v0: f32) -> f32 {{\n{body}\nreturn %v12 : f32\n}}"


print("func.func private @never() -> i1 { %false = arith.constant false return %false : i1 }")
for start in range(0, FUNCTIONS, GROUP):
    group = [function(index) for index in range(start, start + GROUP)]
    rng.shuffle(group)
    print(*group, sep="\n")
    print("module { func.func private @f0() { return } func.func @f1() { call @f0() : () -> () return } }")
