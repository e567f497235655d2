"""The lines of a PDF, read a page at a time so that the pages after the MD&A cost nothing."""

import re
from bisect import bisect
from collections.abc import Iterator
from contextlib import closing

import pypdfium2
import pypdfium2.raw as pdfium

from mdarisk.filings import limits
from mdarisk.filings.filing import Refusal, Status
from mdarisk.filings.fonts import install_stand_in
from mdarisk.filings.lines import Line, ems, tidy
from mdarisk.filings.punctuation import Mark, drawn_marks

_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
_SMALLEST_TYPE = 2.0
_HAN = re.compile(r"[\u4e00-\u9fff]")


def open_pdf(data: bytes) -> pypdfium2.PdfDocument:
    install_stand_in()
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise Refusal(Status.ENCRYPTED, "The PDF needs a password.") from None
        raise Refusal(Status.UNREADABLE, "The PDF is damaged or cut short. Download it again.") from None
    if (pages := len(document)) > limits.MAX_PAGES:
        document.close()
        raise Refusal(Status.TOO_LARGE, f"It has {pages:,} pages, and the limit is {limits.MAX_PAGES:,}.")
    return document


def pdf_pages(document: pypdfium2.PdfDocument) -> Iterator[list[Line]]:
    """Each page's lines, in the order in which they were drawn: that keeps columns and table cells apart."""
    full_stops = 0
    for index in range(len(document)):
        try:
            with closing(document[index]) as page:
                text = _PageText(page, index + 1)
                full_stops += text.text.count("。")
                may_draw_marks = full_stops < 5 and "，" not in text.text and _HAN.search(text.text)
                lines = _mend(text.lines(list(drawn_marks(page)) if may_draw_marks else []))
        except pypdfium2.PdfiumError:
            lines = []
        yield lines


def bookmarks(document: pypdfium2.PdfDocument) -> Iterator[tuple[str, int]]:
    """The title and page of each top-level bookmark."""
    for bookmark in document.get_toc():
        destination = bookmark.get_dest()
        if bookmark.level == 0 and destination and (index := destination.get_index()) is not None:
            yield tidy(bookmark.get_title()), index + 1


class _PageText:
    """A page's characters and where they stand, as the reader sees the page."""

    def __init__(self, page: pypdfium2.PdfPage, number: int) -> None:
        self.number, self.rotation = number, page.get_rotation()
        self.textpage = page.get_textpage()
        self.text = self.textpage.get_text_range()
        self.aligned = len(self.text) == self.textpage.count_chars()
        self.rect = pdfium.FS_RECTF()

    def lines(self, marks: list[Mark]) -> Iterator[Line]:
        for found in _LINE.finditer(self.text):
            start, end = found.span()
            first = self._box(start)
            han = _HAN.search(self.text, start, end)
            left, right, foot = self._box(han.start()) if han and han.start() > start else first
            edge = self._box(end - 1)[1]
            size = (right - left) * (1 if han else 2)
            if size < _SMALLEST_TYPE:  # The font does not state its widths.
                size = max((edge - first[0]) / ems(found[0]), _SMALLEST_TYPE)
            line = Line(found[0], self.number, first[0], edge, foot - size, size)
            if marks:
                line = self._punctuate(line, start, foot, marks)
            if text := tidy(line.text):
                yield line if text == line.text else line._replace(text=text)

    def _box(self, at: int) -> tuple[float, float, float]:
        """The left, right and foot of a character."""
        handle, rect = self.textpage.raw, self.rect
        index = at if self.aligned else pdfium.FPDFText_GetCharIndexFromTextIndex(handle, at)
        pdfium.FPDFText_GetLooseCharBox(handle, index, rect)
        if self.rotation == 0:
            return rect.left, rect.right, -rect.bottom
        if self.rotation == 90:
            return rect.bottom, rect.top, rect.right
        return (-rect.right, -rect.left, rect.top) if self.rotation == 180 else (-rect.top, -rect.bottom, -rect.left)

    def _punctuate(self, line: Line, start: int, foot: float, marks: list[Mark]) -> Line:
        """Put into a line the drawn marks that belong to it, and take them off the list."""
        reach, half = 2.2 * line.size, line.size / 2
        own = [m for m in marks if foot - 2 * half < m.y < foot and line.left - reach < m.x < line.right + reach]
        letters = [at for at, character in enumerate(line.text) if character != " "]
        for mark in sorted(own, reverse=True):
            marks.remove(mark)
            before = bisect(letters, mark.x, key=lambda at: self._box(start + at)[0])
            cut = letters[before - 1] + 1 if before else 0
            text = line.text[:cut] + mark.character + line.text[cut:].lstrip()
            line = line._replace(text=text, left=min(line.left, mark.x - half), right=max(line.right, mark.x + half))
        return line


def _mend(pieces: Iterator[Line]) -> list[Line]:
    """Join the pieces of a line that was drawn in several goes, and drop a line that was drawn twice to look bold."""
    lines: list[Line] = []
    for piece in pieces:
        text, _, left, _, top, size = piece
        for at, line in enumerate(lines[-3:], max(len(lines) - 3, 0)):
            if abs((line.top or 0) - (top or 0)) > size / 2:
                continue
            if line.text == text and abs(line.left - left) < size / 2:
                break
            if abs(left - line.right) < size / 5:
                lines[at] = line._replace(text=line.text + text, right=piece.right)
                break
        else:
            lines.append(piece)
    return lines
