"""From a chapter's lines to clean prose, with the page on which each part stands.

Tables and template lines go. A heading stays only if prose follows it, so 面临退市情况 answered 不适用 leaves no trace.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from mdarisk.filings.cn.blocks import ENDS_SENTENCE, NUMBERED, Block, blocks
from mdarisk.filings.cn.script import NUMERAL
from mdarisk.filings.cn.template import is_boilerplate, is_denial, split_answers
from mdarisk.filings.lines import Line
from mdarisk.text import han_count

_WIDE = r"[\u2014-\u201d\u3000-\u303f\u4e00-\u9fff\uff00-\uffef]"
_NEEDLESS_SPACE = re.compile(rf"(?<={_WIDE}) | (?={_WIDE})")
_NUMBER_THEN_SPACE = re.compile(r"\d\d?(?:\.\d\d?)* (?![年月日亿万元个家项%])")
_SYMBOLS = re.compile(r"[\ue000-\uf8ff\ufffd]|\(cid:\d+\)|^#+ ")
_SENTENCE_END = re.compile("[。！？；]|[\u4e00-\u9fff][.;]$")
_LEVEL = re.compile(f"(?P<first>{NUMERAL} ?、)|(?P<second>[（(]{NUMERAL}[）)])")
_MIN_CELL, _MIN_AFTER_TABLE = 20, 8


def prose(lines: Sequence[Line]) -> tuple[str, tuple[tuple[int, int], ...]]:
    """The text, one paragraph a line, and the offset in it at which each page starts."""
    pieces: list[str] = []
    starts: list[tuple[int, int]] = []
    length = 0
    for block in _kept(list(_without_prompts(list(blocks(list(split_answers(lines)))))), _margin(lines)):
        for line, piece in zip(block.lines, _pieces(block), strict=True):
            if line.page is not None and (not starts or starts[-1][0] != line.page):
                starts.append((line.page, length))
            pieces.append(piece)
            length += len(piece)
    return "".join(pieces).rstrip("\n"), tuple(starts)


def _margin(lines: Sequence[Line]) -> float:
    lefts = sorted(line.left for line in lines if "，" in line.text)
    return lefts[len(lefts) // 4] if lefts else 0


def _without_prompts(found: list[Block]) -> Iterator[Block]:
    """What stands before an answer is its prompt. Only a numbered heading that applies is worth keeping."""
    for block, following in pairwise([*found, Block()]):
        if following.answer is None or block.answer is not None or block.is_row:
            yield block
        elif following.answer and NUMBERED.match(block.text) and not _SENTENCE_END.search(block.text):
            yield replace(block, full=False)
        elif len(following.text) <= 2 and ENDS_SENTENCE.search(block.text):
            yield block  # A lone 无 or 否 after a whole sentence is the next cell of a table.
        elif before := _before_last_sentence(block):
            yield before


def _before_last_sentence(block: Block) -> Block | None:
    lines = [*block.lines[:-1], block.lines[-1]._replace(text=block.lines[-1].text.rstrip("。"))]
    while lines and "。" not in lines[-1].text:
        lines.pop()
    if not lines:
        return None
    lines[-1] = lines[-1]._replace(text=lines[-1].text[: lines[-1].text.rindex("。") + 1])
    return replace(block, lines=lines)


def _kept(found: list[Block], margin: float) -> Iterator[Block]:
    headings: list[Block] = []
    in_table = denied = False
    for block in found:
        text = block.text
        at_margin = block.lines[0].left < margin + 4 * block.lines[0].size
        if block.answer is not None:
            denied, in_table = not block.answer, in_table and len(text) <= 3
            headings = headings if block.answer else []
            continue
        if _is_prose(block, in_table, at_margin):
            if not is_denial(text):
                yield from headings
            if not (denied and is_denial(text)):
                yield block
            headings, in_table = [], in_table and not at_margin and not block.full
        elif _is_heading(block, in_table, at_margin):
            headings, in_table = [*(one for one in headings if _is_above(one.text, text)), block], False
        elif block.is_row or not is_boilerplate(text):
            headings, in_table = [], True
        denied = False


def _is_above(earlier: str, heading: str) -> bool:
    """Whether a heading with nothing under it yet is the parent of the next one, and not just empty."""
    if not NUMBERED.match(earlier):
        return False
    levels = [found and found.lastgroup for found in map(_LEVEL.match, (earlier, heading))]
    return not (levels[0] and levels[1] in (levels[0], "first"))


def _is_prose(block: Block, in_table: bool, at_margin: bool) -> bool:
    text = block.text
    if block.is_row or not han_count(text):
        return False
    if block.full:
        return bool(_SENTENCE_END.search(text) or "，" in text or ("," in text and han_count(text) > 30))
    if not in_table:
        return bool(_SENTENCE_END.search(text) or ("，" in text and text[-1] in "：:" and han_count(text) > 8))
    is_whole = ENDS_SENTENCE.search(text) or ("，" in text and text[-1] == "；") or "。" in text[_MIN_CELL:]
    return bool(is_whole) and han_count(text) >= (_MIN_AFTER_TABLE if at_margin else _MIN_CELL)


def _is_heading(block: Block, in_table: bool, at_margin: bool) -> bool:
    text = block.text
    if block.is_row or han_count(text) < 2 or is_boilerplate(text):
        return False
    if NUMBERED.match(text):
        return at_margin or not in_table
    return at_margin and (not in_table or text[-1] in "：:") and (len(block.lines) == 1 or block.full)


def _pieces(block: Block) -> Iterator[str]:
    """Each line's share of the paragraph. Chinese takes no spaces, but English words and a heading's number do."""
    texts = [_SYMBOLS.sub("", line.text).strip() for line in block.lines]
    for index, (text, following) in enumerate(pairwise([*texts, "\n"])):
        number = _NUMBER_THEN_SPACE.match(text) if index == 0 else None
        kept = number.end() if number else 0
        between_words = (text[-1:] + following[:1]).isascii() and (text[-1:] + following[:1]).isalpha()
        ending = "\n" if index == len(texts) - 1 else " " if between_words else ""
        yield text[:kept] + _NEEDLESS_SPACE.sub("", text[kept:]) + ending
