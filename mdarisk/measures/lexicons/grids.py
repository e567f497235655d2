"""Word lists laid out as tables: a master dictionary, a word and its category on each row, or a column a category."""

import re
from collections import defaultdict

from mdarisk.errors import InputError

Entries = dict[str, list[str]]
Rows = list[list[str]]

_WORD_HEADER = re.compile(
    r"(?:(?:positive|negative)[ _])?words?|terms?|entry|phrase|keywords?|dicterm|词[语汇条]?|关键词|单词"
)
_CATEGORY_HEADER = re.compile(r"category|class|label|type|sentiment|polarity|group|类别|分类|类型|情感|极性|标签")
_LABEL = re.compile(r"pos(?:itive)?|neg(?:ative)?|积极|消极|正面|负面|[-+]?[\d.]+")
_MARK = re.compile(r"-?\d+(?:\.0)?|x|true|false|")
_LM_CATEGORIES = (
    *("negative", "positive", "uncertainty", "litigious", "strong_modal", "weak_modal", "constraining"),
    *("superfluous", "interesting", "complexity"),
)
_MODAL_CODES = {"1": "strong_modal", "2": "moderate_modal", "3": "weak_modal"}


def read_grid(rows: Rows, category: str, where: object) -> Entries:
    """`category` names the words of a grid that has only one column."""
    rows = _filled(rows)
    if not rows or len(rows[0]) == 1:
        words = [row[0] for row in rows]
        return {category: words[1:] if words and _WORD_HEADER.fullmatch(words[0].lower()) else words}
    header = [cell.lower() for cell in rows[0]]
    word = next((at for at, cell in enumerate(header) if re.fullmatch(_WORD_HEADER, cell) and " " not in cell), None)
    label = next((at for at, cell in enumerate(header) if _CATEGORY_HEADER.fullmatch(cell)), None)
    if word is not None and label is not None:
        return _labelled(rows[1:], word, label, where)
    if word is not None:
        return _marked(header, rows[1:], word, where)
    if len(header) == 2 and _are_labels([row[1] for row in rows]):
        return _labelled(rows, 0, 1, where)
    return {name: list(words) for name, *words in zip(*rows, strict=True) if name}


def _are_labels(cells: list[str]) -> bool:
    """Whether a column with no header holds categories, which repeat, or a second list of words, which do not."""
    return all(cells) and (len(set(cells)) <= len(cells) / 2 or all(_LABEL.fullmatch(cell.lower()) for cell in cells))


def _filled(rows: Rows) -> Rows:
    """Without empty rows and columns, or titles above a header of several cells."""
    rows = [[cell.strip() for cell in row] for row in rows if any(cell.strip() for cell in row)]
    start = next((at for at, row in enumerate(rows[:10]) if sum(map(bool, row)) > 1), None)
    if start is None:
        start = next((at for at, row in enumerate(rows[:10]) if _WORD_HEADER.fullmatch("".join(row).lower())), 0)
    width = max(map(len, rows), default=0)
    rows = [row + [""] * (width - len(row)) for row in rows[start:]]
    used = [at for at in range(width) if any(row[at] for row in rows)]
    return rows if len(used) == width else [[row[at] for at in used] for row in rows]


def _labelled(rows: Rows, word: int, label: int, where: object) -> Entries:
    entries = defaultdict(list)
    for row in rows:
        if row[word] and not row[label]:
            raise InputError(f"{where}: '{row[word]}' has no category. Give it one, or remove the row.")
        if re.fullmatch(r"[-+]?[\d.]+", row[label]):
            raise InputError(f"{where}: '{row[word]}' has the number {row[label]} for a category. Use names instead.")
        entries[row[label]].append(row[word])
    return entries


def _marked(header: list[str], rows: Rows, word: int, where: object) -> Entries:
    """A column for each category, marked for its words. Loughran and McDonald mark with the year that they added a
    word, and with a negative year one that they have removed."""
    names = [re.sub(r"\W+", "_", cell) for cell in header]
    is_master = {"negative", "positive", "uncertainty"} <= set(names)
    entries = defaultdict(list)
    for at, name in enumerate(names):
        if at == word or not name or (is_master and name not in (*_LM_CATEGORIES, "modal")):
            continue
        marks = {row[at] for row in rows}
        if not all(_MARK.fullmatch(mark.lower()) for mark in marks) or name in ("weight", "score", "freq", "count"):
            raise InputError(
                f"{where}: the column '{header[at]}' is not a category marked with 1, 0, X or a year. "
                "Head it 'category' if it holds category names, or remove it."
            )
        chosen = {mark for mark in marks if mark.lower() not in ("", "0", "0.0", "false") and mark[0] != "-"}
        for row in rows:
            if row[at] in chosen:
                entries[_MODAL_CODES.get(row[at][0], name) if name == "modal" else name].append(row[word])
    return entries
