"""From a chapter's lines to clean prose, with the page on which each part stands.

Tables and template lines go. A heading stays only if prose follows it, so 面临退市情况 answered 不适用 leaves no trace.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise

from mdarisk.filings.cn.blocks import ENDS_SENTENCE, NUMBERED, SYMBOL_BULLET, Block, Layout, blocks
from mdarisk.filings.cn.script import COMMA, NUMERAL
from mdarisk.filings.cn.template import is_boilerplate, is_denial, split_answers
from mdarisk.filings.lines import Line
from mdarisk.text import han_count

_WIDE = r"[\u2014-\u201d\u3000-\u303f\u4e00-\u9fff\uff00-\uffef]"
_NEEDLESS_SPACE = re.compile(rf" (?:(?<={_WIDE} )|(?={_WIDE}))")
_NUMBER_THEN_SPACE = re.compile(r"\d\d?(?:\.\d\d?)* (?![年月日亿万元个家项%])")
_SYMBOLS = re.compile(rf"[\ue000-\uf8ff\ufffd]|\(cid:\d+\)|^#+ |^{SYMBOL_BULLET}")
_SENTENCE_END = re.compile("[。！？；]|[\u4e00-\u9fff][.;]$")
_LEVEL = re.compile(f"(?P<first>{NUMERAL} ?、)|(?P<second>[（(]{NUMERAL}[）)])")
# A shorter sentence in a table is a remark that means nothing without its row.
_MIN_IN_CELL, _MIN_AFTER_TABLE = 20, 8


def prose(lines: Sequence[Line]) -> tuple[str, tuple[tuple[int, int], ...]]:
    """The text, one paragraph a line, and the offset in it at which each page starts."""
    layout = Layout.of(lines)
    pieces: list[str] = []
    starts: list[tuple[int, int]] = []
    length = 0
    for block in _Sieve(layout).kept(_without_prompts(blocks(list(split_answers(lines)), layout))):
        for line, piece in zip(block.lines, _pieces(block, layout), strict=True):
            if line.page is not None and (not starts or starts[-1][0] != line.page):
                starts.append((line.page, length))
            pieces.append(piece)
            length += len(piece)
    return "".join(pieces).rstrip("\n"), tuple(starts)


def _without_prompts(found: Iterable[Block]) -> Iterator[Block]:
    """What stands before an answer is its prompt. Only a numbered heading that applies is worth keeping."""
    for block, following in pairwise(chain(found, [Block()])):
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


class _Sieve:
    """Keeps prose and its headings. What a block is depends on what came before it."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.headings: list[Block] = []
        self.in_table = False
        self.cut_cells: set[tuple[int, int]] = set()

    def kept(self, found: Iterable[Block]) -> Iterator[Block]:
        for previous, block in pairwise(chain([Block()], found)):
            text = block.text
            if block.answer is not None:
                self.headings = self.headings if block.answer else []
                self.in_table = self.in_table and len(text) <= 3
            elif not self._is_tail_of_cut_cell(block) and self._is_prose(block, text):
                if not is_denial(text):
                    yield from self.headings
                if not (previous.answer is False and is_denial(text)):
                    yield block
                self.headings = []
                self.in_table = self.in_table and not (block.full or self.layout.is_at_margin(block.lines[0]))
            elif self._is_heading(block, text):
                self.headings = [*(one for one in self.headings[-30:] if _is_above(one.text, text)), block]
                self.in_table = False
            elif block.is_row or not is_boilerplate(text):
                self._note_table(block, text)

    def _note_table(self, block: Block, text: str) -> None:
        self.headings, self.in_table = [], True
        if not block.is_row and len(block.lines) > 2 and COMMA.search(text) and not ENDS_SENTENCE.search(text):
            self.cut_cells.add(((block.lines[-1].page or 0) + 1, round(block.lines[-1].left)))

    def _is_tail_of_cut_cell(self, block: Block) -> bool:
        """The foot of a page cuts a cell in mid-sentence, and the rest stands in the same column of the next page."""
        place = (block.lines[0].page or 0, round(block.lines[0].left))
        is_tail = self.in_table and place in self.cut_cells and not block.full
        self.cut_cells.discard(place)
        return is_tail

    def _is_prose(self, block: Block, text: str) -> bool:
        han = han_count(text)
        if block.is_row or not han:
            return False
        if block.full and not (self.in_table and len(block.lines) == 1):
            has_marks = _SENTENCE_END.search(text) or (COMMA.search(text) and han > len(text) / 3)
            return bool(has_marks) or (not self.layout.punctuated and han > len(text) / 2)
        leads_in = bool(COMMA.search(text)) and text[-1] in "：:；" and han > _MIN_AFTER_TABLE
        if not self.in_table:
            return leads_in or bool(_SENTENCE_END.search(text))
        least = _MIN_AFTER_TABLE if self.layout.is_at_margin(block.lines[0]) else _MIN_IN_CELL
        return han >= least and (bool(ENDS_SENTENCE.search(text)) or (leads_in and (block.full or text[-1] == "；")))

    def _is_heading(self, block: Block, text: str) -> bool:
        if block.is_row or han_count(text) < 2 or is_boilerplate(text):
            return False
        at_margin = self.layout.is_at_margin(block.lines[0])
        if NUMBERED.match(text):
            return at_margin or not self.in_table
        return at_margin and (not self.in_table or text[-1] in "：:") and (len(block.lines) == 1 or block.full)


def _is_above(earlier: str, heading: str) -> bool:
    """Whether a heading with nothing under it yet is the parent of the next one, and not just empty."""
    if not NUMBERED.match(earlier):
        return False
    levels = [found and found.lastgroup for found in map(_LEVEL.match, (earlier, heading))]
    return not (levels[0] and levels[1] in (levels[0], "first"))


def _pieces(block: Block, layout: Layout) -> Iterator[str]:
    """Each line's share of the paragraph. Chinese takes no spaces, unless they are all that is left of its commas."""
    texts = [_SYMBOLS.sub("", line.text).strip() for line in block.lines]
    for index, (text, following) in enumerate(pairwise([*texts, "\n"])):
        number = _NUMBER_THEN_SPACE.match(text) if index == 0 else None
        kept = (number.end() if number else 0) if layout.punctuated else len(text)
        seam = text[-1:] + following[:1]
        ending = "\n" if index == len(texts) - 1 else " " if seam.isascii() and seam.isalpha() else ""
        yield text[:kept] + _NEEDLESS_SPACE.sub("", text[kept:]) + ending
