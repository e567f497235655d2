"""LIWC's `.dic` format: numbered categories between two `%` lines, then a word and its numbers on each line."""

import re
from collections import defaultdict

from mdarisk.errors import InputError

_CATEGORY = re.compile(r"\s*(\d+)\s+([^\s(]+)")
_CODES = re.compile(
    r"(?:<(?P<next>[^>]+)>|\((?P<after>[\d\s]+)\))(?P<then>\d+)(?:/(?P<otherwise>\d+))?|(?P<always>\d+)"
)
_ONLY_CODES = re.compile(r"[\d\s,/]*(?:(?:<[^>]+>|\([\d\s]+\))[\d\s,/]*)*")
_AFTER_CATEGORY = re.compile(r"\((\d+)\)\s*(.+)")


def read_dic(text: str, name: object) -> dict[str, list[str]]:
    """Entries by category. A conditional entry becomes the phrases, and the exceptions, that it stands for."""
    lines = [line.strip() for line in text.splitlines()]
    marks = [number for number, line in enumerate(lines) if line.startswith("%")]
    if len(marks) < 2:
        raise InputError(f"{name} is not a LIWC dictionary: its categories must stand between two lines of '%'.")
    names = {int(found[1]): found[2] for line in lines[marks[0] : marks[1]] if (found := _CATEGORY.match(line))}
    entries = [_split(line, f"{name}, line {n + 1}") for n, line in enumerate(lines) if n > marks[1] and line]
    words = _expand(entries)
    if unknown := sorted(words.keys() - names.keys()):
        raise InputError(f"{name} uses category {unknown[0]}, which is not listed at its top. Add it there.")
    return {category: words[number] for number, category in names.items()}


def _split(line: str, where: str) -> tuple[str, str]:
    """A tab ends the entry where it can, since the entry itself may end in a number: "chapter 11"."""
    for gap in (*re.finditer(r"\t", line), *re.finditer(r"\s", line)):
        if _ONLY_CODES.fullmatch(line, gap.end()):
            return line[: gap.start()].strip(), line[gap.end() :]
    raise InputError(f"{where}: '{line[:40]}' has no category numbers after it. Add them, or remove the line.")


def _expand(entries: list[tuple[str, str]]) -> dict[int, list[str]]:
    plain = defaultdict(list)
    for word, codes in entries:
        for code in _CODES.finditer(codes):
            if (number := code["always"] or code["otherwise"]) and not _AFTER_CATEGORY.match(word):
                plain[int(number)].append(word)
    words = defaultdict(list, {number: list(found) for number, found in plain.items()})
    for word, codes in entries:
        for code in _CODES.finditer(codes):
            if after := _AFTER_CATEGORY.match(word):
                words[int(code["always"] or code["then"])] += [f"{w} {after[2]}" for w in plain[int(after[1])]]
            elif code["then"]:
                before = [w for number in (code["after"] or "").split() for w in plain[int(number)]]
                phrases = [f"{word} {code['next']}"] if code["next"] else [f"{w} {word}" for w in before]
                words[int(code["then"])] += phrases
                if code["otherwise"]:
                    words[int(code["otherwise"])] += [f"!{phrase}" for phrase in phrases]
    # "(to) like" is a word in its context, which a phrase matches just as well.
    return defaultdict(list, {n: [re.sub(r"[()]", "", word) for word in found] for n, found in words.items()})
