"""The columns that `features` makes from a corpus's figures."""

import pandas as pd

from mdarisk.measures.ratios.books import Books, has_figures, warn_of_small_units
from mdarisk.measures.ratios.claims import FALSE_RISE
from mdarisk.measures.ratios.distress import NEEDED, distress
from mdarisk.measures.ratios.kinds import GENERAL
from mdarisk.measures.ratios.published import published_scores
from mdarisk.measures.ratios.reviewer_tests import strengths
from mdarisk.progress import note
from mdarisk.tables import find


def figure_columns(table: pd.DataFrame, falls: pd.Series) -> pd.DataFrame:
    """There are none for a table without figures. `falls` are those that each row's MD&A calls a rise."""
    if not has_figures(table):
        if not find(table, "currency") and set(NEEDED) <= set(table):
            note("The figures were not read, since there is no column 'currency'. Add it for scores and tests.")
        return pd.DataFrame(index=table.index)
    books = Books.of(table.assign(**{FALSE_RISE: falls}))
    warn_of_small_units(books)
    by_trees = distress(books).where(books.kind == GENERAL, axis="index").add_prefix("books_")
    return pd.concat([by_trees, published_scores(books), strengths(books), books.figures[FALSE_RISE]], axis="columns")
