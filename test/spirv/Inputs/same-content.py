"""Exits 1 unless two SPIR-V binaries say the same, whatever their ids, names and order.

Each id gets a fingerprint of its instruction, its decorations and the fingerprints of its operands, several levels deep.
"""

import re
import subprocess
import sys
from collections import Counter, defaultdict
from typing import NamedTuple

LEVELS = 12
# Rebuilding blocks and sharing undefined values may add or remove these.
REARRANGED = {"OpLabel", "OpBranch", "OpPhi", "OpUndef", "OpLine", "OpNoLine"}
# Outside functions, anything else counts only through what uses it.
KEPT = {"OpCapability", "OpExtension", "OpMemoryModel", "OpEntryPoint", "OpExecutionMode", "OpExecutionModeId", "OpVariable"}
SYNONYMS = {"OpSpecConstantComposite": "OpConstantComposite", "OpCopyLogical": "OpCopyObject"}
ZERO = 0


class Instruction(NamedTuple):
    result: str | None
    opcode: str
    operands: list[str]


def disassemble(path: str) -> list[Instruction]:
    command = ["spirv-dis", "--raw-id", "--no-header", path]
    found = []
    for line in subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines():
        words = re.findall(r'"(?:\\.|[^"])*"|\S+', line)
        if words:
            result, (opcode, *operands) = (words[0], words[2:]) if words[1:2] == ["="] else (None, words)
            found.append(Instruction(result, SYNONYMS.get(opcode, opcode), operands))
    return found


def fingerprint(each: Instruction, known: dict[str, int], decorations: list[list[str]]) -> int:
    def resolve(words: list[str]) -> tuple[int | str, ...]:
        return tuple(known.get(word, 1) if word.startswith("%") else word for word in words)

    operands = resolve(each.operands)
    if each.opcode in ("OpConstantNull", "OpConstantFalse", "OpUndef") or (each.opcode, operands[1:]) == ("OpConstant", ("0",)):
        return ZERO
    if each.opcode == "OpConstantComposite" and set(operands[1:]) == {ZERO}:
        return ZERO
    if each.opcode == "OpPhi":
        operands = operands[:1]
    elif each.opcode == "OpConstant":
        # The sign of a scope or of a length is not kept.
        operands = operands[1:]
    return hash((each.opcode, operands, frozenset(map(resolve, decorations))))


def content(path: str) -> Counter[tuple[str, int]]:
    instructions = disassemble(path)
    decorations: defaultdict[str | None, list[list[str]]] = defaultdict(list)
    for each in instructions:
        if "Decorate" in each.opcode:
            decorations[each.operands[0]].append(each.operands[1:])
    known: dict[str, int] = {}
    for _ in range(LEVELS):
        known = {each.result: fingerprint(each, known, decorations[each.result]) for each in instructions if each.result}

    found: Counter[tuple[str, int]] = Counter()
    in_functions = False
    for each in instructions:
        in_functions |= each.opcode == "OpFunction"
        is_decorated_constant = "Constant" in each.opcode and bool(decorations[each.result])
        if each.opcode not in REARRANGED and (in_functions or each.opcode in KEPT or is_decorated_constant):
            found[each.opcode, fingerprint(each, known, decorations[each.result])] += 1
    return found


before, after = content(sys.argv[1]), content(sys.argv[2])
if before != after:
    lost, added = (Counter(opcode for opcode, _ in each.elements()) for each in (before - after, after - before))
    sys.exit(f"lost or changed {dict(lost)}, added or changed {dict(added)}")
