"""Writes the bytecode that its argument names: one op with one attribute, mostly damaged in some way."""

import sys

STRINGS = [b"builtin", b"demo", b"op", b"module", b"key"]
BUILTIN, DEMO = 0, 1
DEMO_OP, MODULE = 0, 1
ARRAY, DICTIONARY, STRING, TYPE, UNIT, UNKNOWN_LOCATION = 0, 1, 2, 6, 7, 15
F32, VECTOR = 5, 19
HAS_ATTRIBUTES, HAS_OPERANDS, HAS_REGIONS = 1, 4, 16
# The first attributes are the location, the op's dictionary and its key. The value of that follows.
VALUE = 3
# The dialect, whether it is encoded, and the data.
Entry = tuple[int, bool, bytes]


def numbers(*values: int) -> bytes:
    return b"".join(bytes([value << 1 | 1]) if value < 128 else b"\0" + value.to_bytes(8, "little") for value in values)


def encoded(*values: int) -> Entry:
    return BUILTIN, True, numbers(*values)


def op(parts: int, *rest: int, name: int = DEMO_OP) -> bytes:
    return numbers(name) + bytes([parts]) + numbers(0, *rest)


def holder(values: int) -> bytes:
    """An op with one region, whose one block has one op, which is to follow."""
    return op(HAS_REGIONS, 1 << 1, 1, values, 1 << 1)


def file(*values: Entry, types: tuple[Entry, ...] = (), ops: bytes = op(HAS_ATTRIBUTES, 1), version: int = 6) -> bytes:
    attributes = [encoded(UNKNOWN_LOCATION), encoded(DICTIONARY, 1, 2, VALUE), encoded(STRING, 4), *values]
    entries = [*attributes, *types]
    sizes = b"".join(numbers(dialect, 1, len(data) << 1 | is_encoded) for dialect, is_encoded, data in entries)
    sections = [
        numbers(len(STRINGS), *(len(text) + 1 for text in reversed(STRINGS))) + b"\0".join(STRINGS) + b"\0",
        numbers(2, 0 << 1, 1 << 1, 2, DEMO, 1, 2 << 1, BUILTIN, 1, 3 << 1),
        b"".join(data for _, _, data in entries),
        numbers(len(attributes), len(types)) + sizes,
        numbers(1 << 1) + ops,
    ]
    body = b"".join(bytes([kind]) + numbers(len(data)) + data for kind, data in enumerate(sections))
    return b"ML\xefR" + numbers(version) + b"forge\0" + body


def chain(length: int, width: int) -> list[Entry]:
    """Arrays that each hold the next, this many times."""
    return [encoded(ARRAY, width, *[VALUE + 1 + level] * width) for level in range(length)] + [encoded(UNIT)]


FILES = {
    "sound": lambda: file(encoded(UNIT)),
    "cut": lambda: file(encoded(UNIT))[:-1],
    "newer": lambda: file(encoded(UNIT), version=7),
    "cycle": lambda: file(encoded(ARRAY, 1, VALUE)),
    "doubling": lambda: file(*chain(60, 2)),
    "deep-attribute": lambda: file(*chain(50_000, 1)),
    "deep-regions": lambda: file(ops=holder(0) * 50_000 + op(0)),
    "long-array": lambda: file(encoded(ARRAY, 1 << 60)),
    "many-values": lambda: file(ops=holder(1 << 40) + op(0)),
    "undefined-value": lambda: file(ops=holder(1) + op(HAS_OPERANDS, 1, 0)),
    "open-text": lambda: file((BUILTIN, False, b"[1,\0"), (BUILTIN, False, b"2]\0")),
    "empty-vector": lambda: file(encoded(TYPE, 0), types=(encoded(VECTOR, 1, 0, 1), encoded(F32))),
    "invalid-op": lambda: file(ops=op(0, name=MODULE)),
    "private-attribute": lambda: file((DEMO, True, numbers(0))),
}

sys.stdout.buffer.write(FILES[sys.argv[1]]())
