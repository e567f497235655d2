"""Text without markup as blocks: EDGAR's fixed-width pages, and HTML whose tags Loughran and McDonald blanked out."""

import re
from collections.abc import Iterator
from itertools import groupby

from mdarisk.filings.us.blocks import (
    LIST_MARK,
    Block,
    Cell,
    Cells,
    Kind,
    is_dangling,
    is_finished,
    is_running_text,
    page_break,
    squeeze,
)

_PAGE = re.compile(r"<PAGE>(?:[ \t]{0,20}\d{1,4}(?=[ \t]*\n))?|\f", re.I)
_LAYOUT_TAG = re.compile(r"</?(?:TABLE|CAPTION|S|C|FN|F\d{1,2}|R|TEXT|DOCUMENT|SEC-DOCUMENT)>", re.I)
_RULE = re.compile(r"[-=_*+|~ ]*")
_LAST_COLUMN = re.compile(
    r"(?:\S {3}|\.\.\.|\. \. |[\d)%]  )[ $(]{0,30}+(?:-?\.?\d[\d,.]*+|--?|N/?A)[ )%*]{0,3}(?:\(\w\))?\Z"
)
_COLUMN_GAP = re.compile(r"\S {4,}+(?=\S)")
_GUTTER = re.compile(r" {6,}+")
_ITEM = re.compile(r"(?:ITEM|Item|PART)[Ss]?[ \xa0]")
_BLANK_LINE = re.compile(r"\n[ \t]*+\n")
_INDENTED_WRAP, _PLAIN_WRAP = re.compile(r"\n {4,}+[a-z]"), re.compile(r"\n[a-z]")
_BLANKED_TAGS = re.compile(r"(?<=\S)(?: {4,}+| {2,3}\n)|(?<=\.)\s++(?=ITEM \d|Item \d\d?[AB]?\. +[A-Z]|\d{1,3} *+\Z)")
_BLANKED_TAGS_OR_INDENT = re.compile(rf"{_BLANKED_TAGS.pattern}|\n {{4,}}+(?=[A-Z])")
_AMOUNT = r"\(?(?:\$ *+)?(?:\( *+)?-?(?:\$ ?)?(?:\d{1,3}(?:,\d{3})++|\d++|(?=\.\d))(?:\.\d++)?+(?: ?\))?%?"
_CELL = re.compile(r"\S++(?: \S++)*+")
_LEADER = re.compile(r"\.(?: ?\.){2,}+|\.\.(?= )|\|")
_LAST_AMOUNTS = re.compile(rf"(?:(?<= )|^)(?:(?:{_AMOUNT}|\$? ?[-–—]{{1,3}}|\$)(?: |\Z)){{2,}}+\Z")
_ONE_AMOUNT = re.compile(rf"{_AMOUNT}|[-–—]++")
_WIDEST_PAGE = 200


def blocks(text: str) -> list[Block]:
    found: list[Block] = []
    for index, page in enumerate(_PAGE.split(text)):
        if index:
            found.append(page_break())
        lines = (line.expandtabs().rstrip("| \xa0").lstrip("|") for line in _LAYOUT_TAG.sub("", page).split("\n"))
        for filled, chunk in groupby(lines, key=bool):
            if filled:
                found += _chunk(list(chunk))
    return found


def stripped_html_blocks(text: str) -> list[Block]:
    """Each tag became a space, so a run of spaces is all that is left of a paragraph's end.

    At the start of a line the run means nothing if the HTML's author indented every line.
    """
    pieces = []
    for stretch in _BLANK_LINE.split(text):
        indented = _INDENTED_WRAP.search(stretch) or not _PLAIN_WRAP.search(stretch)
        pieces += (_BLANKED_TAGS if indented else _BLANKED_TAGS_OR_INDENT).split(stretch)
    return [Block(piece) for piece in map(squeeze, pieces) if piece]


def restore_punctuation(text: str) -> str:
    """Cleaning blanked out entities too. Two are beyond doubt: the possessive's apostrophe and MD&A's ampersand."""
    text = re.sub(r" (?<=[A-Za-z.] )s(?=[\s,.;])", "'s", text)
    return text.replace("MANAGEMENT S", "MANAGEMENT'S").replace("MD A", "MD&A")


def _chunk(lines: list[str]) -> Iterator[Block]:
    """Lines with no blank one between them may still hold a heading, several paragraphs and a table."""
    if columns := _two_columns(lines):
        yield from map(Block, columns)
        return
    width = min(max(map(len, lines)), 80)
    rows = [_is_row(line) for line in lines]
    paragraph: list[str] = []
    among_rows = any(rows)
    for line, row in zip(lines, rows, strict=True):
        rule = _RULE.fullmatch(line)
        if paragraph and (row or rule or _starts_paragraph(paragraph[-1], line, width)):
            yield _paragraph(paragraph, among_rows)
            paragraph = []
        if rule:
            continue
        if row:
            yield Block(squeeze(line), Kind.TABLE, lines=(cells_of(line),))
        else:
            paragraph.append(line)
    if paragraph:
        yield _paragraph(paragraph, among_rows)


def _two_columns(lines: list[str]) -> list[str]:
    """A page's header may set the title, over two or three lines, beside the firm's name."""
    split = [_GUTTER.split(line.strip()) for line in lines if not _RULE.fullmatch(line)] if len(lines) < 6 else []
    if not split or len(split[0]) != 2 or len(split[0][0]) < 8 or _ITEM.match(split[0][0]):
        return []
    if any(len(cells) > 2 or not cells[-1].strip("().")[:1].isalpha() for cells in split):
        return []
    return [squeeze(" ".join(cells[side] for cells in split if len(cells) > side)) for side in (0, 1)]


def _is_row(line: str) -> bool:
    """Justified prose has wide gaps too, but not before a last figure or twice in a line."""
    if _LAST_COLUMN.search(line[-60:]) and not (line.endswith((".", ",")) and line[-2].isdigit()):
        return True
    return "    " in line and len(_COLUMN_GAP.findall(line)) > 1 and not is_running_text(squeeze(line))


def _starts_paragraph(above: str, line: str, width: int) -> bool:
    last, text = above.lstrip(), line.lstrip()
    if len(above) > _WIDEST_PAGE and not is_dangling(last):
        return True
    if len(line) > _WIDEST_PAGE and _ITEM.match(last) and not is_dangling(last):
        return True
    if _ITEM.match(text):
        return is_finished(last) or not (is_dangling(last) or is_running_text(last))
    if LIST_MARK.match(text) and (is_finished(last) or not is_running_text(last)):
        return True
    if text[0].islower() or is_dangling(last):
        return False
    indented = len(line) - len(text) > len(above) - len(last) and not LIST_MARK.match(last)
    ended_early = len(above) + len(text.partition(" ")[0]) < width - 15
    if is_finished(last):
        return indented or ended_early
    return not text.isupper() and ((last.isupper() and len(last) > 8) or ended_early)


def _paragraph(lines: list[str], among_rows: bool) -> Block:
    # A line that ends in a hyphen broke a compound, as EDGAR's typesetters did not split words.
    text = squeeze(re.sub(r"(?<=[A-Za-z]-)\n\s*+(?!and |or |to )", "", "\n".join(lines))).removeprefix("- -")
    label = among_rows and not (is_running_text(text) and (is_finished(text) or len(lines) > 2))
    in_columns = among_rows or not is_running_text(text) or any(map(ends_in_amounts, lines))
    cells = tuple(map(cells_of, lines)) if in_columns and max(map(len, lines)) < 2 * _WIDEST_PAGE else ()
    return Block(text.strip(), Kind.TABLE if label else Kind.TEXT, lines=cells)


def ends_in_amounts(line: str) -> bool:
    return line[-1] in "0123456789)-—" and bool(_LAST_AMOUNTS.search(squeeze(line[-60:].replace("|", " "))))


def cells_of(line: str) -> Cells:
    """Cells are two spaces apart, or one where amounts end the line."""
    line = _LEADER.sub(lambda dots: " " * len(dots[0]), line.replace("\xa0", " "))
    cells = []
    for found in _CELL.finditer(line):
        text, start = found[0], found.start()
        amounts = (
            _LAST_AMOUNTS.search(text, max(0, len(text) - 100)) if " " in text and not text[-1].isalpha() else None
        )
        if amounts is None:
            cells.append(Cell(text, start, found.end()))
            continue
        if label := text[: amounts.start()].rstrip():
            cells.append(Cell(label, start, start + len(label)))
        for amount in _ONE_AMOUNT.finditer(text, amounts.start()):
            cells.append(Cell(amount[0], start + amount.start(), start + amount.end()))
    return tuple(cells)
