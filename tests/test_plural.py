import numpy as np

from mdarisk.plural import counted


def test_only_one_is_singular():
    assert [counted(n, "firm") for n in (0, np.int64(1), 1200)] == ["0 firms", "1 firm", "1,200 firms"]
    assert [counted(n, "row is", "rows are") for n in (1, 2)] == ["1 row is", "2 rows are"]
