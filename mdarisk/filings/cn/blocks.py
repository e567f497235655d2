"""Rejoin wrapped lines into blocks: paragraphs, headings, table rows and cells."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from mdarisk.filings.cn.script import NUMERAL, SENTENCE_MARK
from mdarisk.filings.cn.template import answer
from mdarisk.filings.lines import Line, ems

NUMBERED = re.compile(
    rf"{NUMERAL} ?、(?![一二三四五六七八九十][线線季级級期类類、])|[（(] ?(?:{NUMERAL}|\d\d?|[a-zA-Z]) ?[）)]|\d\d? ?[、）)](?!\d+[、月号])"
    r"|\d\d?[.．](?!\d)|[①-⒛❶-❿⑴-⒇•●◆■▪➢◇★\ue000-\uf8ff]|[A-Ha-h][、．]"
    r"|\d\d?(?:\.\d\d?){1,3} ?(?![\d.]| ?(?:[%亿億万萬元个個倍吨噸千百米年天次人家项台岁]|[A-Za-z，。、）]|$))"
)
ENDS_SENTENCE = re.compile("[。！？!?][”’」』）)]*$")

_FIGURE = r"[-+(（]?\d[\d,.]*%?[)）]?"
_FIGURES_SIDE_BY_SIDE = re.compile(rf"(?:^| ){_FIGURE} (?:{_FIGURE}|-+|/)(?: |$)")
_CELL_GAP = re.compile(r"[\u4e00-\u9fff）)%] [\u4e00-\u9fff（(]")
_LETTER_SPACED = re.compile(r"(?:[\u4e00-\u9fff] ){6}")
_LAST_CELL = re.compile(rf"(?:{_FIGURE}|不适用|[-/]) (?P<cell>[\u4e00-\u9fff](?:[^ ]|(?<=\d) | (?=\d)){{3,}})$")
_SLACK = 3.5


@dataclass
class Block:
    """`full` is true if one of its lines runs across the page, as a paragraph's do."""

    lines: list[Line] = field(default_factory=list)
    full: bool = False
    is_row: bool = False
    answer: bool | None = None

    @property
    def text(self) -> str:
        return "".join(line.text for line in self.lines)


def blocks(lines: Sequence[Line]) -> Iterator[Block]:
    measure = _measure(lines)
    block = Block()
    for line in lines:
        says, is_row = answer(line.text), _is_row(line) and not _runs_on(block, line)
        if block.lines and says is None and not is_row and _wraps(block, line, measure):
            block.lines.append(line)
        elif block.lines and _ends_sentence_like_an_answer(block, line, measure):
            block.lines.append(line)
        else:
            if block.lines:
                yield block
            block = Block([line], is_row=is_row, answer=says)
            if is_row and (cell := _last_cell(line)):
                yield block
                block = Block([cell])
        block.full |= not block.is_row and _is_full(block.lines[-1], measure)
    if block.lines:
        yield block


def _measure(lines: Sequence[Line]) -> float:
    """The width of a full line of prose. In two columns that is one column's."""
    widths = sorted(line.width for line in lines if SENTENCE_MARK.search(line.text) and ems(line.text) >= 14)
    return widths[len(widths) * 3 // 4] if widths else float("inf")


def _is_full(line: Line, measure: float) -> bool:
    # Plain text has lost its indents and spacing, so its widths are rough.
    return line.width >= (measure - _SLACK * line.size if line.top is not None else min(0.8 * measure, 32))


def _is_row(line: Line) -> bool:
    """Cells side by side: figures next to figures, words with gaps between them, or a line mostly of air."""
    marks = len(SENTENCE_MARK.findall(line.text))
    if line.width > (1.7 if marks else 1.3) * ems(line.text) * line.size + 2 * line.size:
        return True
    if _FIGURES_SIDE_BY_SIDE.search(line.text) or line.text.count("|") > 1 or "│" in line.text:
        return True
    return not marks and len(_CELL_GAP.findall(line.text)) >= 2 and not _LETTER_SPACED.search(line.text)


def _runs_on(block: Block, line: Line) -> bool:
    """A sentence may hold figures side by side too."""
    unfinished = block.full and "，" in block.text and not re.search("[。：:]$", block.lines[-1].text)
    return unfinished and bool(SENTENCE_MARK.search(line.text))


def _last_cell(row: Line) -> Line | None:
    """The words that end a row. They often start an explanation that runs on down the cell."""
    found = _LAST_CELL.search(row.text)
    if not found or row.top is None:
        return None
    return row._replace(text=found["cell"], left=row.right - ems(found["cell"]) * row.size)


def _wraps(block: Block, line: Line, measure: float) -> bool:
    last = block.lines[-1]
    if block.is_row or block.answer is not None:
        return False
    if NUMBERED.match(line.text) and not (line.text[0].isdigit() and last.text[-1].isdigit()):
        return False
    if ENDS_SENTENCE.search(last.text):
        is_outdented = 1.5 < (block.lines[0].left - line.left) / line.size < 2.5
        return is_outdented and last.right > line.left + measure - line.size and _same_type(last, line)
    if last.text[-1] in "，、（(“《":
        return True
    if _is_full(last, measure):
        return _same_type(last, line)
    return _wraps_in_cell(block, line)


def _same_type(last: Line, line: Line) -> bool:
    """The size of a line without Chinese is a guess."""
    return 0.85 < line.size / last.size < 1.18 or line.text.isascii() or last.text.isascii() or len(line.text) < 12


def _wraps_in_cell(block: Block, line: Line) -> bool:
    """Narrow text, in a cell or beside a picture, wraps where one line ends at the same edge as its neighbour."""
    last, em = block.lines[-1], line.size
    if last.top is None or line.top is None or last.width < 4 * em or not _same_type(last, line):
        return False
    is_below = 0 < line.top - last.top < 2.6 * em or (line.page != last.page and len(block.lines) > 1)
    if (
        not is_below
        or not -3 * em < line.left - last.left < max(em, last.width / 2)
        or line.right > last.right + 2 * em
    ):
        return False
    if len(block.lines) > 1:
        return last.right > block.lines[-2].right - 2 * em
    if NUMBERED.match(last.text) and not SENTENCE_MARK.search(last.text):
        return False
    return last.right - line.right < 2 * em or bool(ENDS_SENTENCE.search(line.text) and last.text[-1] not in "：:")


def _ends_sentence_like_an_answer(block: Block, line: Line, measure: float) -> bool:
    """A paragraph whose last line happens to be 不适用。"""
    is_tail = line.text.endswith("。") and answer(line.text) is not None and line is not block.lines[-1]
    return is_tail and "，" in block.text and line.top != block.lines[-1].top and _wraps(block, line, measure)
