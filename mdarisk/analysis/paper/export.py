"""Paper tables as CSV, Excel, LaTeX and Word, ready to paste."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from math import isfinite
from numbers import Integral, Real
from pathlib import Path
from typing import Any

import pandas as pd
from pylatexenc.latexencode import UnicodeToLatexEncoder

from mdarisk.analysis.paper.tables import PaperTable
from mdarisk.files import PathLike, buffered, write_text
from mdarisk.tables import write_table
from mdarisk.tables.formats.excel import workbook

DOCUMENTS = ("tables.xlsx", "tables.docx")
# What LaTeX would misread at the start of a row, and what a paper sets in math. The library escapes the rest.
_LATEX = {"[": "{[}", "*": "$^{*}$", "−": "$-$", "|": "$|$", "\\": r"\textbackslash{}"}
_ENCODER = UnicodeToLatexEncoder(unknown_char_warning=False)
_WIDEST = 135  # characters across A4 at 7 points
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")


def save_tables(tables: Sequence[PaperTable], folder: PathLike) -> None:
    """Write `tables/NAME.csv` and `tables/NAME.tex` for each, and all of them in `tables.xlsx` and `tables.docx`."""
    for table in tables:
        notes = pd.DataFrame([[note] for note in table.notes])
        grid = pd.concat([pd.DataFrame(table.rows, columns=range(len(table.header))), notes])
        write_table(grid.set_axis(table.header, axis="columns"), Path(folder, "tables", f"{table.name}.csv"))
        write_text(Path(folder, "tables", f"{table.name}.tex"), latex(table))
    _save_excel(tables, Path(folder, "tables.xlsx"))
    _save_word(tables, Path(folder, "tables.docx"))


def latex(table: PaperTable) -> str:
    def escape(text: str) -> str:
        return "".join(map(_in_latex, " ".join(text.split()))).replace("}$$^{", "")

    def line(cells: Sequence[str]) -> str:
        return " & ".join(map(escape, cells)) + r" \\"

    body = [(r"\midrule " if table.starts_footer(at) else "") + line(row) for at, row in enumerate(table.rows)]
    caption = re.sub(r"^Table \w+\. ", "", table.title)
    return "\n".join(
        [
            "% Needs the booktabs and adjustbox packages, and ctex for Chinese labels.",
            r"\begin{table}[htbp]\centering\small",
            rf"\caption{{{escape(caption)}}}\label{{tab:{table.name}}}",
            r"\begin{adjustbox}{max width=\linewidth}",
            rf"\begin{{tabular}}{{{''.join('l' if left else 'r' for left in table.left_aligned)}}}",
            r"\toprule",
            line(table.header),
            r"\midrule",
            *body,
            r"\bottomrule",
            r"\end{tabular}",
            r"\end{adjustbox}",
            rf"\par\smallskip\parbox{{\linewidth}}{{\footnotesize {escape(' '.join(table.notes))}}}",
            "\\end{table}\n",
        ]
    )


@cache
def _in_latex(character: str) -> str:
    return _LATEX.get(character) or _ENCODER.unicode_to_latex(character)


def _rules(table: PaperTable, line: int) -> list[str]:
    """The edges of a line that are ruled. Line 0 is the header."""
    ruled = {"top": line < 2 or table.starts_footer(line - 1), "bottom": line == len(table.body)}
    return [edge for edge, drawn in ruled.items() if drawn]


def _save_excel(tables: Sequence[PaperTable], path: Path) -> None:
    with workbook(path) as book:
        for table in tables:
            sheet = book.add_worksheet(table.name[:31])
            sheet.hide_gridlines(2)
            sheet.write_string(0, 0, table.title, book.add_format({"bold": True}))
            texts = [table.header, *table.rows]
            values = [table.header, *table.body.astype(object).to_numpy()]
            for column, left in enumerate(table.left_aligned):
                sheet.set_column(column, column, min(60, 3 + max(len(row[column]) for row in texts)))
                for at, (text, value) in enumerate((a[column], b[column]) for a, b in zip(texts, values, strict=True)):
                    style = {"align": "left" if left else "right", "bold": at == 0} | dict.fromkeys(
                        _rules(table, at), 1
                    )
                    if isinstance(value, Real) and not isinstance(value, bool) and isfinite(value):
                        shape = "#,##0" if isinstance(value, Integral) else f"#,##0.{'0' * table.digits}"
                        style["num_format"] = "0.0E+00" if "e" in text else shape
                        sheet.write_number(at + 1, column, value, book.add_format(style))
                    else:
                        sheet.write_string(at + 1, column, text, book.add_format(style))
            for at, note in enumerate(table.notes, start=len(texts) + 2):
                sheet.write_string(at, 0, note)


def _save_word(tables: Sequence[PaperTable], path: Path) -> None:
    from docx import Document
    from docx.shared import Cm, Pt

    document = Document()
    page = document.sections[0]
    page.page_width, page.page_height, page.left_margin, page.right_margin = Cm(21), Cm(29.7), Cm(2), Cm(2)
    document.core_properties.author = "mdarisk"
    normal = document.styles["Normal"]
    normal.font.name, normal.font.size, normal.paragraph_format.space_after = "Times New Roman", Pt(9), Pt(1)
    normal.paragraph_format.line_spacing = 1
    for table in tables:
        heading = document.add_paragraph()
        heading.paragraph_format.space_before, heading.paragraph_format.keep_with_next = Pt(18), True
        heading.add_run(_NOT_XML.sub("", table.title)).bold = True
        for at, part in enumerate(_page_wide(table)):
            if at:
                document.add_paragraph()
            _add_word_table(document, part)
        document.add_paragraph().add_run(_NOT_XML.sub("", " ".join(table.notes))).font.size = Pt(8)
    with buffered(path) as buffer:
        document.save(buffer)


def _widths(table: PaperTable) -> list[int]:
    """The characters that each column needs. A heading or a long label may wrap, and a figure may not."""
    columns = zip(table.header, *table.rows, strict=True)
    return [3 + min(32, max(map(len, ["", *name.split(), *cells]))) for name, *cells in columns]


def _page_wide(table: PaperTable) -> Iterator[PaperTable]:
    """The table in parts that fit across a page, each with the first column."""
    widths, taken = _widths(table), [0]
    for at in range(1, len(widths)):
        if sum(widths[column] for column in (*taken, at)) > _WIDEST:
            yield replace(table, body=table.body.iloc[:, taken])
            taken = [0]
        taken.append(at)
    yield replace(table, body=table.body.iloc[:, taken])


def _add_word_table(document: Any, table: PaperTable) -> None:
    from docx.enum.text import WD_ALIGN_PARAGRAPH
    from docx.oxml import parse_xml
    from docx.oxml.ns import nsdecls
    from docx.shared import Cm, Pt

    texts, aligned = [table.header, *table.rows], table.left_aligned
    needs = _widths(table)
    grid = document.add_table(rows=len(texts), cols=len(aligned))
    for column, need in zip(grid.columns, needs, strict=True):
        column.width = Cm(17 * need / sum(needs))
    for at, (row, cells) in enumerate(zip(grid.rows, texts, strict=True)):
        rules = "".join(f'<w:{edge} w:val="single" w:sz="6"/>' for edge in _rules(table, at))
        for box, text, left, need in zip(row.cells, cells, aligned, needs, strict=True):
            box.width = Cm(17 * need / sum(needs))
            paragraph = box.paragraphs[0]
            paragraph.paragraph_format.keep_with_next = True
            paragraph.alignment = WD_ALIGN_PARAGRAPH.LEFT if left else WD_ALIGN_PARAGRAPH.RIGHT
            paragraph.add_run(_NOT_XML.sub("", text)).font.size = Pt(9 if sum(needs) < 105 else 7)
            if rules:
                box._tc.get_or_add_tcPr().append(parse_xml(f"<w:tcBorders {nsdecls('w')}>{rules}</w:tcBorders>"))
