#!/usr/bin/env python3
"""Prints random programs without undefined behaviour or poison, and a `main` that prints the result of each.

Program N depends only on N. It is `func.func @programN(memref<8xi64>) -> i64`, and its result is a hash of all that it
computes. Its inputs are in memory, where no pass sees them, but the generator knows them. So it can put wrap flags
wherever they happen to hold, and a division by zero wherever that will not run.
"""

import argparse
import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

INPUT_COUNT = 8
INPUTS = f"memref<{INPUT_COUNT}xi64>"
WIDTHS = {"i1": 1, "i8": 8, "i16": 16, "i32": 32, "i64": 64, "index": 64}
INTEGERS = ["i8", "i8", "i16", "i32", "i32", "i64", "index"]
FLOATS = {"f32": "i32", "f64": "i64"}
FEATURES = ["floats", "branches", "loops", "calls", "memory"]
DEEPEST = 3

# What an op gives for two signed values, or for unsigned ones if it has a `u` before the last letter.
MEANINGS: dict[str, Callable[[int, int], int]] = {
    "addi": lambda a, b: a + b,
    "subi": lambda a, b: a - b,
    "muli": lambda a, b: a * b,
    "shli": lambda a, b: a << b,
    "shrsi": lambda a, b: a >> b,
    "shrui": lambda a, b: a >> b,
    "andi": lambda a, b: a & b,
    "ori": lambda a, b: a | b,
    "xori": lambda a, b: a ^ b,
    "maxsi": max,
    "maxui": max,
    "minsi": min,
    "minui": min,
    "divsi": lambda a, b: a // b if (a < 0) == (b < 0) else -(-a // b),
    "divui": lambda a, b: a // b,
    "ceildivsi": lambda a, b: -(-a // b),
    "ceildivui": lambda a, b: -(-a // b),
    "floordivsi": lambda a, b: a // b,
    "remsi": lambda a, b: a - b * MEANINGS["divsi"](a, b),
    "remui": lambda a, b: a % b,
}
DIVISIONS = [name for name in MEANINGS if "div" in name or "rem" in name]
SHIFTS = ["shli", "shrsi", "shrui"]
# Rules match ops of one family that use each other.
FAMILIES = [
    ["addi", "subi"],
    ["addi", "subi"],
    ["addi", "subi", "muli"],
    ["muli", "muli", "divsi", "divui"],
    ["andi", "ori", "xori"],
    ["maxsi", "maxui", "minsi", "minui"],
    SHIFTS,
    DIVISIONS,
]
INDEX_CASTS = {
    True: ["arith.index_cast", "arith.index_cast", "index.casts"],
    False: ["arith.index_castui", "arith.index_castui", "index.castu"],
}
PREDICATES: dict[str, Callable[[int, int], bool]] = {"eq": int.__eq__, "ne": int.__ne__} | {
    sign + order: getattr(int, f"__{order}__") for sign in "su" for order in ("lt", "le", "gt", "ge")
}
FLOAT_PREDICATES = ["oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno"]
FLOAT_LITERALS = ["0.0", "-0.0", "1.0", "-1.0", "0.5", "2.5", "-3.5", "0.1", "127.0", "-128.5", "16777216.0", "3.0e38"]
FLOAT_SPECIALS = {"f32": ["0x7F800000", "0xFF800000", "0x7FC00000", "0x1"], "f64": ["0x7FF0000000000000", "0x1"]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--first", type=int, default=0, help="the number of the first program")
    parser.add_argument("--count", type=int, default=1)
    parser.add_argument("--without", action="append", default=[], choices=FEATURES)
    parser.add_argument("--as-kernels", action="store_true", help="call each program in a gpu.launch")
    args = parser.parse_args()
    print(module(range(args.first, args.first + args.count), args.without, args.as_kernels))


def module(numbers: Iterable[int], without: Iterable[str] = (), as_kernels: bool = False) -> str:
    """These programs and their `main`, which needs `libmlir_c_runner_utils`."""
    features = set(FEATURES) - set(without)
    parts, calls = ["func.func private @printI64(i64)", "func.func private @printNewline()"], []
    for number in numbers:
        program = Program(number, features)
        parts += [f'memref.global "private" @inputs{number} : {INPUTS} = dense<{program.inputs}>', *program.functions]
        call = f"func.call @program{number}(%in{number}) : ({INPUTS}) -> i64"
        calls += [
            f"  %in{number} = memref.get_global @inputs{number} : {INPUTS}",
            launch(number, call) if as_kernels else f"  %out{number} = {call}",
            f"  call @printI64(%out{number}) : (i64) -> ()",
            "  call @printNewline() : () -> ()",
        ]
    return "\n".join([*parts, "func.func @main() {", *calls, "  return", "}"])


def launch(number: int, call: str) -> str:
    """Makes a call on one thread of a GPU that shares the host's memory."""
    one, cell = f"%one{number}", f"%cell{number}"
    return f"""  {one} = arith.constant 1 : index
  {cell} = memref.alloca() : memref<i64>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = {one}, %gy = {one}, %gz = {one})
             threads(%tx, %ty, %tz) in (%sx = {one}, %sy = {one}, %sz = {one}) {{
    %result = {call}
    memref.store %result, {cell}[] : memref<i64>
    gpu.terminator
  }}
  %out{number} = memref.load {cell}[] : memref<i64>"""


def signed(number: int, ty: str) -> int:
    half = 1 << (WIDTHS[ty] - 1)
    return (number + half) % (2 * half) - half


def unsigned(number: int, ty: str) -> int:
    return number % (1 << WIDTHS[ty])


@dataclass(eq=False)
class Value:
    name: str
    ty: str
    # An integer's value, as signed, if it is the same whenever its op runs.
    known: int | None = None
    operands: tuple["Value", ...] = ()
    # A memref's.
    shape: tuple[int, ...] = ()
    element: str = ""
    is_used: bool = field(default=False, init=False)

    def __str__(self) -> str:
        self.is_used = True
        return self.name


def names(values: Iterable[Value]) -> str:
    return ", ".join(map(str, values))


def types(values: Iterable[Value]) -> str:
    return ", ".join(value.ty for value in values)


def typed(values: Iterable[Value]) -> str:
    return ", ".join(f"{value.name}: {value.ty}" for value in values)


class Program:
    def __init__(self, number: int, features: set[str]) -> None:
        self.number, self.features, self.random = number, features, random.Random(number)
        self.inputs = [self.integer(self.random.choice(INTEGERS)) for _ in range(INPUT_COUNT)]
        self.functions: list[str] = []
        self.helper_count = 0
        body = Body(self, [], depth=0, runs=True)
        for index, known in enumerate(self.inputs):
            loaded = body.emit(f"memref.load %inputs[{body.constant('index', index)}] : {INPUTS}", "i64", known)
            body.cast(loaded, self.random.choice(INTEGERS))
        body.fill(self.random.randint(6, 16))
        self.functions.append(body.function(f"@program{number}(%inputs: {INPUTS})", []))

    def integer(self, ty: str) -> int:
        """Mostly one at which something wraps, or that a rule names."""
        half, power = 1 << (WIDTHS[ty] - 1), 1 << self.random.randrange(WIDTHS[ty])
        small, large = self.random.randint(-9, 9), self.random.randint(-half, half)
        return signed(self.random.choice([0, 1, -1, 2, small, small, half, half - 1, power, power - 1, large]), ty)


class Builder:
    """Writes the ops of one function, and knows which values are in scope."""

    def __init__(self, program: Program, arguments: list[Value], depth: int, runs: bool) -> None:
        self.program, self.random, self.scope = program, program.random, list(arguments)
        self.lines: list[str] = []
        self.depth, self.indent, self.count = depth, 1, 0
        # False where the code is known not to run.
        self.runs = runs

    def fresh(self, ty: str, known: int | None = None) -> Value:
        self.count += 1
        return Value(f"%v{self.count}", ty, known)

    def line(self, text: str) -> None:
        self.lines.append("  " * self.indent + text)

    def emit(self, text: str, ty: str, known: int | None = None, operands: tuple[Value, ...] = ()) -> Value:
        result = self.fresh(ty, None if known is None else signed(known, ty))
        result.operands = operands
        self.line(f"{result.name} = {text}")
        self.scope.append(result)
        return result

    def constant(self, ty: str, number: int | None = None) -> Value:
        if ty in FLOATS:
            literal = self.random.choice(FLOAT_LITERALS + FLOAT_SPECIALS[ty]) if number is None else f"{number}.0"
            self.emit(f"arith.constant {literal} : {ty}", ty)
        else:
            number = self.program.integer(ty) if number is None else signed(number, ty)
            self.emit(f"arith.constant {number} : {ty}", ty, number)
        # Out of scope, so that `pick` mostly finds values that no pass can know.
        return self.scope.pop()

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, ty: str) -> Value:
        """A value of this type, most likely a recent one."""
        found = [value for value in self.scope if value.ty == ty]
        if not found or self.chance(0.1):
            return self.constant(ty)
        return found[-1] if self.chance(0.4) else self.random.choice(found)

    def partner(self, value: Value) -> Value:
        """A second operand: often a constant, or one of the operands of the first."""
        related = [each for each in (value, *value.operands, *value.operands) if each.ty == value.ty]
        if self.chance(0.5):
            return self.constant(value.ty)
        return self.random.choice(related) if self.chance(0.5) else self.pick(value.ty)

    def scalar_type(self) -> str:
        return self.random.choice([*INTEGERS, "i1", *(FLOATS if "floats" in self.program.features else [])])


class Arithmetic(Builder):
    def binary(self, name: str, a: Value, b: Value, may_be_index_op: bool = False) -> Value:
        ty, width = a.ty, WIDTHS[a.ty]
        if name in SHIFTS and not (b.known is not None and 0 <= b.known < width):
            b = self.binary("andi", b, self.constant(ty, width - 1))
        if name in DIVISIONS and self.runs and (b.known in (None, 0) or b.known == -1 and name[-2] == "s"):
            b = self.binary("ori", self.binary("andi", b, self.constant(ty, 62)), self.constant(ty, 1))
        known, flags = None, ""
        if a.known is not None and b.known is not None and not (name in DIVISIONS and b.known == 0):
            as_signed = MEANINGS[name](a.known, b.known)
            as_unsigned = MEANINGS[name](unsigned(a.known, ty), unsigned(b.known, ty))
            known = as_unsigned if name[-2] == "u" else as_signed
            if name in ("addi", "subi", "muli", "shli"):
                flags = self.wrap_flags(as_signed, as_unsigned, ty)
        # LLVM lowers `index.ceildivs` wrongly for the least integer.
        if may_be_index_op and ty == "index" and name != "ceildivsi":
            return self.emit(f"index.{name[:-1]} {a}, {b}", ty, known, (a, b))
        return self.emit(f"arith.{name} {a}, {b}{flags} : {ty}", ty, known, (a, b))

    def wrap_flags(self, as_signed: int, as_unsigned: int, ty: str) -> str:
        holds = {"nsw": signed(as_signed, ty) == as_signed, "nuw": unsigned(as_unsigned, ty) == as_unsigned}
        flags = [flag for flag in holds if holds[flag] and self.chance(0.7)]
        return f" overflow<{', '.join(flags)}>" if flags else ""

    def cast(self, value: Value, ty: str) -> Value:
        if value.ty == ty:
            return value
        is_signed, known, flags = self.chance(0.5), value.known, ""
        if "index" in (ty, value.ty):
            name = self.random.choice(INDEX_CASTS[is_signed])
        elif WIDTHS[ty] > WIDTHS[value.ty]:
            name = "arith.extsi" if is_signed else "arith.extui"
        else:
            name, flags = "arith.trunci", "" if known is None else self.wrap_flags(known, unsigned(known, value.ty), ty)
        known = known if known is None or is_signed else unsigned(known, value.ty)
        return self.emit(f"{name} {value}{flags} : {value.ty} to {ty}", ty, known, (value,))

    def compare(self, a: Value, b: Value) -> Value:
        if a.ty in FLOATS:
            return self.emit(f"arith.cmpf {self.random.choice(FLOAT_PREDICATES)}, {a}, {b} : {a.ty}", "i1")
        predicate, known = self.random.choice([*PREDICATES, "eq", "ne"]), None
        if a.known is not None and b.known is not None:
            read = unsigned if predicate[0] == "u" else signed
            known = PREDICATES[predicate](read(a.known, a.ty), read(b.known, a.ty))
        if a.ty == "index" and self.chance(0.5):
            return self.emit(f"index.cmp {predicate}({a}, {b})", "i1", known, (a, b))
        return self.emit(f"arith.cmpi {predicate}, {a}, {b} : {a.ty}", "i1", known, (a, b))

    def pair(self, value: Value) -> tuple[Value, Value]:
        other = self.partner(value)
        return (value, other) if self.chance(0.7) else (other, value)

    def condition(self) -> Value:
        result = self.compare(*self.pair(self.pick(self.scalar_type()))) if self.chance(0.8) else self.pick("i1")
        return self.binary("xori", result, self.constant("i1", 1)) if self.chance(0.2) else result

    def integer_chain(self) -> None:
        family, value = self.random.choice(FAMILIES), self.pick(self.random.choice(INTEGERS))
        may_be_index_op = self.chance(0.5)
        for _ in range(self.random.randint(1, 3)):
            value = self.binary(self.random.choice(family), *self.pair(value), may_be_index_op)
        if self.chance(0.2):
            self.compare(*self.pair(value))

    def cast_chain(self) -> None:
        first = value = self.pick(self.random.choice([*INTEGERS, "i1"]))
        for _ in range(self.random.randint(1, 3)):
            value = self.cast(value, first.ty if self.chance(0.3) else self.random.choice([*INTEGERS, "i1"]))
        if self.chance(0.4):
            other = self.cast(self.pick(first.ty), value.ty)
            if self.chance(0.5):
                self.compare(value, other)
            else:
                self.binary(self.random.choice(["andi", "ori", "xori"]), value, other)

    def selects(self) -> None:
        condition = self.condition()
        is_related = len(condition.operands) == 2 and self.chance(0.4)
        value = condition.operands[0] if is_related else self.pick(self.scalar_type())
        if self.chance(0.2):
            value = self.constant(value.ty, self.random.randrange(2))
        for _ in range(self.random.randint(1, 2)):
            a, b = (value, condition.operands[-1]) if is_related and self.chance(0.5) else self.pair(value)
            known = None if condition.known is None else (a if condition.known else b).known
            value = self.emit(f"arith.select {condition}, {a}, {b} : {a.ty}", a.ty, known, (a, b))

    def other_integer_op(self) -> None:
        value = self.pick(self.random.choice(INTEGERS[:-1]))
        name = self.random.choice(["absi", "ctlz", "cttz", "ctpop", "addui", "mulsi", "mului"])
        if not name.startswith(("add", "mul")):
            self.emit(f"math.{name} {value} : {value.ty}", value.ty)
            return
        results = [self.fresh(value.ty), self.fresh("i1" if name == "addui" else value.ty)]
        signature = types(results if name == "addui" else [value])
        self.line(
            f"{results[0].name}, {results[1].name} = arith.{name}_extended {names(self.pair(value))} : {signature}"
        )
        self.scope += results[: self.random.randint(1, 2)]

    def float_chain(self) -> None:
        ty = self.random.choice(list(FLOATS))
        value = self.pick(ty)
        if self.chance(0.6):
            integer, name = self.pick(self.random.choice(INTEGERS[:-1])), self.random.choice(["sitofp", "uitofp"])
            value = self.emit(f"arith.{name} {integer} : {integer.ty} to {ty}", ty)
        for _ in range(self.random.randint(0, 3)):
            value = self.float_step(value)
        if self.chance(0.4):
            self.compare(*self.pair(value))
        elif self.chance(0.3):
            for name, bound in (("maxnumf", -100), ("minnumf", 100)):
                value = self.emit(f"arith.{name} {value}, {self.constant(value.ty, bound)} : {value.ty}", value.ty)
            self.emit(f"arith.fptosi {value} : {value.ty} to i32", "i32")

    def float_step(self, value: Value) -> Value:
        """Only ops whose result is the same on every machine, but for the bits of a NaN."""
        ty = value.ty
        if self.chance(0.2):
            name, other = ("extf", "f64") if ty == "f32" else ("truncf", "f32")
            return self.emit(f"arith.{name} {value} : {ty} to {other}", other)
        if self.chance(0.3):
            rounding = ["math.ceil", "math.floor", "math.round", "math.roundeven", "math.trunc"]
            name = self.random.choice(["arith.negf"] * 4 + ["math.absf", "math.sqrt", *rounding])
            return self.emit(f"{name} {value} : {ty}", ty, None, (value,))
        name, operands = self.random.choice(["addf", "subf", "mulf", "divf", "remf", "maximumf"]), self.pair(value)
        return self.emit(f"arith.{name} {names(operands)} : {ty}", ty, None, operands)

    def digest(self, values: list[Value]) -> Value:
        """A hash of those values that nothing uses yet."""
        total = self.constant("i64", 0)
        for value in [value for value in values if not value.is_used and not value.element]:
            if value.ty in FLOATS:
                is_nan = self.emit(f"arith.cmpf uno, {value}, {value} : {value.ty}", "i1")
                number = f"arith.select {is_nan}, {self.constant(value.ty, 7)}, {value} : {value.ty}"
                bits = FLOATS[value.ty]
                value = self.emit(f"arith.bitcast {self.emit(number, value.ty)} : {value.ty} to {bits}", bits)
            scaled = self.emit(f"arith.muli {total}, {self.constant('i64', 1000003)} : i64", "i64")
            total = self.emit(f"arith.addi {scaled}, {self.cast(value, 'i64')} : i64", "i64")
        return total


class Memory(Arithmetic):
    def memref(self, text: str, shape: tuple[int, ...], element: str, layout: str = "") -> Value:
        ty = f"memref<{''.join(f'{size}x' for size in shape)}{element}{layout}>"
        result = self.emit(f"{text} {ty}", ty)
        result.shape, result.element = shape, element
        return result

    def variable(self) -> None:
        slot = self.memref("memref.alloca() :", (), self.scalar_type())
        self.line(f"memref.store {self.pick(slot.element)}, {slot}[] : {slot.ty}")

    def array(self) -> None:
        """An array that is filled, and some views of it."""
        element = self.random.choice(["i8", "i32", "i64"])
        flat, first, index = self.memref("memref.alloca() :", (24,), element), self.pick(element), self.fresh("index")
        self.line(f"affine.for {index} = 0 to 24 {{")
        self.line(f"  %offset = arith.index_cast {index} : index to {element}")
        self.line(f"  %element = arith.addi {first}, %offset : {element}")
        self.line(f"  affine.store %element, {flat}[{index}] : {flat.ty}")
        self.line("}")
        table = self.memref(
            f"memref.expand_shape {flat} [[0, 1]] output_shape [4, 6] : {flat.ty} into", (4, 6), element
        )
        if self.chance(0.3):
            self.memref(f"memref.collapse_shape {table} [[0, 1]] : {table.ty} into", (24,), element)
        strides, offset = [6, 1], 0
        for _ in range(self.random.randint(0, 2)):
            starts = [self.random.randrange(size) // 2 for size in table.shape]
            steps = [self.random.randint(1, 2) for _ in starts]
            sizes = [
                (size - start - 1) // step + 1 for size, start, step in zip(table.shape, starts, steps, strict=True)
            ]
            offset += starts[0] * strides[0] + starts[1] * strides[1]
            strides = [strides[0] * steps[0], strides[1] * steps[1]]
            text = f"memref.subview {table}{starts} {sizes} {steps} : {table.ty} to"
            table = self.memref(text, tuple(sizes), element, f", strided<{strides}, offset: {offset}>")

    def index_below(self, size: int) -> Value:
        if self.chance(0.4):
            return self.constant("index", self.random.randrange(size))
        return self.binary("remui", self.pick("index"), self.constant("index", size))

    def access(self) -> None:
        memrefs = [value for value in self.scope if value.element]
        if not memrefs or self.chance(0.15):
            self.random.choice([self.variable, self.variable, self.array])()
            return
        for _ in range(self.random.randint(1, 3)):
            memref = self.random.choice(memrefs)
            place = f"{memref}[{names([self.index_below(size) for size in memref.shape])}] : {memref.ty}"
            if self.chance(0.5):
                self.line(f"memref.store {self.pick(memref.element)}, {place}")
            else:
                self.emit(f"memref.load {place}", memref.element)


class Body(Memory):
    def fill(self, count: int) -> None:
        nested: dict[str, list[Callable[[], None]]] = {
            "branches": [self.structured_if, self.diamond if self.indent == 1 else self.structured_if],
            "loops": [self.for_loop, self.for_loop, self.while_loop],
            "calls": [self.call],
        }
        optional = {"floats": [self.float_chain] * 3, "memory": [self.access] * 4}
        optional |= nested if self.depth < DEEPEST else {}
        kinds = [self.integer_chain] * 7 + [self.cast_chain] * 3 + [self.selects] * 2 + [self.other_integer_op]
        kinds += [kind for feature in optional if feature in self.program.features for kind in optional[feature]]
        for _ in range(count):
            self.random.choice(kinds)()

    def function(self, head: str, result_types: list[str]) -> str:
        """Ends the body. It returns values of these types, and its digest."""
        results = [*map(self.pick, result_types), self.digest(self.scope)]
        self.line(f"return {names(results)} : {types(results)}")
        return "\n".join([f"func.func {head} -> ({types(results)}) {{", *self.lines, "}"])

    @contextmanager
    def inside(self, arguments: list[Value], runs: bool, indent: int = 1) -> Iterator[int]:
        """A region or a block with some statements, to which more may be added. Gives where its values start."""
        outer = (self.scope, self.depth, self.indent, self.runs)
        self.scope, self.depth, self.indent = self.scope + arguments, self.depth + 1, self.indent + indent
        self.runs &= runs
        self.fill(self.random.randint(0, 3))
        yield len(outer[0])
        self.scope, self.depth, self.indent, self.runs = outer

    def outcome(self, start: int, like: list[Value]) -> str:
        """What a region hands on: values with the types of `like`, the last of which is its digest."""
        values = [*(self.pick(value.ty) for value in like[:-1]), self.digest(self.scope[start:])]
        return f"{names(values)} : {types(values)}"

    def results(self) -> list[Value]:
        return [self.fresh(ty) for ty in [*(self.scalar_type() for _ in range(self.random.randint(0, 2))), "i64"]]

    def define(self, results: list[Value], text: str) -> None:
        self.line(f"{', '.join(result.name for result in results)} = {text}")

    def structured_if(self) -> None:
        condition, results = self.condition(), self.results()
        self.define(results, f"scf.if {condition} -> ({types(results)}) {{")
        for skipped_if, end in ((0, "} else {"), (-1, "}")):
            with self.inside([], condition.known != skipped_if) as start:
                self.line(f"scf.yield {self.outcome(start, results)}")
            self.line(end)
        self.scope += results

    def diamond(self) -> None:
        condition, results = self.condition(), self.results()
        label = f"^b{self.count}"
        self.line(f"cf.cond_br {condition}, {label}_then, {label}_else")
        for skipped_if, side in ((0, "then"), (-1, "else")):
            self.lines.append(f"{label}_{side}:")
            with self.inside([], condition.known != skipped_if, indent=0) as start:
                self.line(f"cf.br {label}_end({self.outcome(start, results)})")
        self.lines.append(f"{label}_end({typed(results)}):")
        self.scope += results

    def trip_count(self, ty: str) -> Value:
        if self.chance(0.4):
            return self.constant(ty, self.random.randrange(4))
        return self.binary("andi", self.pick(ty), self.constant(ty, self.random.choice([1, 3])))

    def for_loop(self) -> None:
        ty, results = self.random.choice(["index", "index", "i32"]), self.results()
        low, high, step = self.constant(ty, 0), self.trip_count(ty), self.constant(ty, self.random.randint(1, 2))
        counter, carried = self.fresh(ty), [self.fresh(result.ty) for result in results]
        starts = ", ".join(f"{value.name} = {self.pick(value.ty)}" for value in carried)
        head = f"scf.for {counter.name} = {low} to {high} step {step} iter_args({starts}) -> ({types(results)})"
        self.define(results, f"{head}{'' if ty == 'index' else f' : {ty}'} {{")
        with self.inside([counter, *carried], high.known != 0) as start:
            if self.chance(0.3):
                # It does not depend on the loop, but only the loop keeps it from dividing by zero.
                dividend = self.random.choice([value for value in self.scope[:start] if value.ty == ty] or [step])
                self.emit(f"arith.{self.random.choice(DIVISIONS)} {dividend}, {high} : {ty}", ty)
            self.line(f"scf.yield {self.outcome(start, results)}")
        self.line("}")
        self.scope += results

    def while_loop(self) -> None:
        count, results = self.trip_count("i32"), [self.fresh("i32"), *self.results()]
        zero, one = self.constant("i32", 0), self.constant("i32", 1)
        before, after = ([self.fresh(result.ty) for result in results] for _ in range(2))
        initial = [count, *(self.pick(result.ty) for result in results[1:])]
        starts = ", ".join(f"{value.name} = {first}" for value, first in zip(before, initial, strict=True))
        self.define(results, f"scf.while ({starts}) : ({types(results)}) -> ({types(results)}) {{")
        self.line(f"  %goes_on = arith.cmpi ne, {before[0]}, {zero} : i32")
        self.line(f"  scf.condition(%goes_on) {names(before)} : {types(before)}")
        self.line("} do {")
        self.line(f"^bb0({typed(after)}):")
        with self.inside(after, count.known != 0) as start:
            left = self.emit(f"arith.subi {after[0]}, {one} : i32", "i32")
            values, value_types = self.outcome(start, results[1:]).split(" : ")
            self.line(f"scf.yield {left}, {values} : i32, {value_types}")
        self.line("}")
        self.scope += results

    def call(self) -> None:
        memrefs = [value for value in self.scope if value.element and self.chance(0.2)]
        given = [self.pick(self.scalar_type()) for _ in range(self.random.randint(1, 4))] + memrefs
        taken = [Value(f"%a{at}", each.ty, each.known, (), each.shape, each.element) for at, each in enumerate(given)]
        self.program.helper_count += 1
        name, results = f"@program{self.program.number}_{self.program.helper_count}", self.results()
        callee = Body(self.program, taken, self.depth + 1, self.runs)
        callee.fill(self.random.randint(1, 4))
        text = callee.function(f"private {name}({typed(taken)})", [result.ty for result in results[:-1]])
        self.program.functions.append(text)
        for _ in range(self.random.randint(1, 2)):
            results = [self.fresh(result.ty) for result in results]
            self.define(results, f"func.call {name}({names(given)}) : ({types(given)}) -> ({types(results)})")
            self.scope += results


if __name__ == "__main__":
    main()
