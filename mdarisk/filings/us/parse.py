"""From a submission's documents to its `Report`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from mdarisk.filings.report import Report
from mdarisk.filings.us import parts, xbrl
from mdarisk.filings.us.aliases import name_words
from mdarisk.filings.us.blocks import Block, Kind
from mdarisk.filings.us.grids import grids
from mdarisk.filings.us.outline import Outline
from mdarisk.filings.us.prose import joint_of
from mdarisk.filings.us.submission import Attachment, Submission
from mdarisk.sections import CELL, MDA, SECTIONS, TICKED, UNTICKED, Section
from mdarisk.text import format_page_starts

_WITH_GRIDS = ("statements", "other")
# Symbol fonts draw these letters as boxes.
_TICK = r"[☒☑þýⓍ✓✔]|[\[(|/_]_{0,3} ?[xX] ?_{0,3}[\])|/_]|\b[xX]\b"
_BOX = rf"{_TICK}|[☐□¨]|[\[(|/][ _]{{0,3}}[\])|/]|_{{2,9}}|\bo\b"
_YES_NO = re.compile(rf"\b(?i:yes):? ?({_BOX})?[ .]{{0,3}}(?i:no)\b:? ?({_BOX})?")
_BOX_THEN_YES = re.compile(rf"({_BOX}) ?(?i:yes) ({_BOX}) ?(?i:no)\b")
_SIGNATURE = re.compile(r"/s/|\bLLP\b|\bCPAs?\b|, ?\d{4}\b|^report of independent[^(]*\Z", re.I)
_LAST_BOX = re.compile(rf"(?<=\.) ?({_BOX})\Z")


def parse(submission: Submission, main: Outline, mda: list[Block], firm: str) -> Report:
    """`mda` has the MD&A's blocks, in whichever document they lie."""
    runs = list(_runs(main, mda, is_main=True))
    for exhibit in submission.exhibits:
        if exhibit.is_annual_report or _stands_in(exhibit, firm, {name for name, _ in runs}):
            runs += _runs(Outline(exhibit.blocks), mda, is_main=False)
    by_name: dict[str, list[Block]] = defaultdict(list)
    for name, blocks in runs:
        by_name[name] += blocks
    sections = (_section(name, by_name[name]) for name in SECTIONS)
    if preformatted := submission.main.preformatted_blocks():
        runs = [*_runs(Outline(preformatted), [], is_main=True), *runs]
    tagged = [submission.main, *(one for one in submission.exhibits if one.is_annual_report or one.is_instance)]
    return Report(
        sections=tuple(section for section in sections if section.text),
        grids=tuple(grid for name, blocks in runs if name in _WITH_GRIDS for grid in grids(blocks, name)),
        facts=tuple(xbrl.facts("".join(one.body for one in tagged))),
    )


def _stands_in(exhibit: Attachment, firm: str, found: set[str]) -> bool:
    """Whether this further exhibit has the accounts that the form lacks. It may have another firm's."""
    if "statements" in found or "notes" in found or not re.match(r"EX-(?:19|20|99)", exhibit.type):
        return False
    own = " ".join(name_words(firm))
    openings = (block.text[:600] for block in exhibit.blocks if parts.AUDIT_OPENING.search(block.text, 0, 400))
    return bool(own) and any(own in " ".join(name_words(opening)) for opening in openings)


def _runs(outline: Outline, mda: list[Block], *, is_main: bool) -> Iterator[tuple[str, list[Block]]]:
    """Each unbroken stretch of one section."""
    in_mda = set(map(id, mda))
    indexes = {index for index, block in enumerate(outline.blocks) if id(block) in in_mda}
    names = parts.name_blocks(outline, indexes, is_main=is_main)
    for name, run in groupby(zip(names, outline.blocks, strict=True), key=lambda pair: pair[0]):
        if name != MDA:
            yield name, [block for _, block in run]


def _section(name: str, blocks: list[Block]) -> Section:
    """A sentence that a page break cuts is joined again. Page 0 stands for one with no number."""
    pieces: list[str] = []
    starts: list[tuple[int | str, int]] = []
    length, turned, above = 0, False, None
    for block in blocks:
        if block.kind is Kind.PAGE_BREAK:
            turned = True
        if not block.text or (block.kind is Kind.FURNITURE and not _is_signature(name, block)):
            continue
        text = _with_boxes(block.text) if name == "front" else _with_cells(block)
        joint = "\n" if above else ""
        if above and above.kind is block.kind is Kind.TEXT:
            joint = joint_of("X", above.text, block.text, turned)
        page = block.page or block.folio or 0
        if page != (starts[-1][0] if starts else 0):
            starts.append((page, length + len(joint)))
        pieces += (joint, text)
        length += len(joint) + len(text)
        turned, above = False, block
    return Section(name, "".join(pieces), format_page_starts(starts))


def _is_signature(name: str, block: Block) -> bool:
    """An auditor's title, name and date recur at the edges of pages, as running headers do."""
    return name == "audit_report" and bool(_SIGNATURE.search(block.text))


def _with_cells(block: Block) -> str:
    if block.kind is not Kind.TABLE or len(block.lines) != 1:
        return block.text
    return (
        CELL.join(cell.text for cell in block.lines[0]).replace(f"${CELL}", "$").replace(f"{CELL})", ")") or block.text
    )


def _with_boxes(text: str) -> str:
    """A cover's boxes, each before its word. A box that ends a question stands for yes."""

    def answer(boxes: re.Match[str]) -> str:
        return f"{_mark(boxes[1])} Yes {_mark(boxes[2])} No" if boxes[1] or boxes[2] else boxes[0]

    if _BOX_THEN_YES.search(text):
        return _BOX_THEN_YES.sub(answer, text)
    return _LAST_BOX.sub(lambda box: f" {_mark(box[1])} Yes", _YES_NO.sub(answer, text))


def _mark(box: str | None) -> str:
    return TICKED if box and re.fullmatch(_TICK, box) else UNTICKED
