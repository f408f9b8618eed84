"""What the scripts need to know of a dialect table: its ops and its rules. All other lines are passed over."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OPS = re.compile(r"^op +([\w.]+(?: *, *[\w.]+)*)", re.MULTILINE)
# A rule goes on over the lines that are indented further.
RULE = re.compile(r"^( +)(?:require |verify(?:_regions|_symbols)? +@).*\n(?:\1 .*\n)*", re.MULTILINE)


@dataclass(frozen=True)
class Rule:
    """A `require` line, or a line that names a verifying hook."""

    line: int
    text: str


def built_in() -> list[Path]:
    return sorted((ROOT / "src" / "dialects").glob("*/*.ops"))


def op_names(table: Path) -> set[str]:
    """Without the dialect's prefix."""
    lists = OPS.findall(table.read_text(encoding="utf-8"))
    return {name.strip() for names in lists for name in names.split(",")}


def rules(table: Path) -> list[Rule]:
    text = table.read_text(encoding="utf-8")
    return [Rule(text.count("\n", 0, found.start()) + 1, found[0]) for found in RULE.finditer(text)]


def without(table: Path, deleted: set[Rule]) -> str:
    each = iter(rules(table))
    return RULE.sub(lambda found: "" if next(each) in deleted else found[0], table.read_text(encoding="utf-8"))
