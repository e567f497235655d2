"""Reading, writing and joining tables, beside plain pandas. All data is generated, and times are CPU seconds."""

import random
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from harness import parser, show, timed
from pyarrow import csv as arrow_csv

from mdarisk.panels import panel
from mdarisk.tables import iter_table, read_table, write_table

WORDS = ["公司", "收入", "同比", "增长，", "下降。", "风险", "经营", "12.5%", "现金流", "市场", "项目", "研发", "资产"]
CORPUS_READERS = {
    "mdarisk": lambda path: sum(map(len, iter_table(path))),
    "pandas, in chunks": lambda path: sum(map(len, pd.read_csv(path, dtype={"firm_id": str}, chunksize=200))),
    "pyarrow, parsing only": lambda path: sum(
        map(len, arrow_csv.open_csv(path, parse_options=arrow_csv.ParseOptions(newlines_in_values=True)))
    ),
}


def corpus_chunks(documents):
    choose = random.Random(0)
    lines = ["".join(choose.choices(WORDS, k=60)) + choose.choice(["", "", '"引文"']) for _ in range(2_000)]
    for start in range(0, documents, 200):
        texts = ["\n".join(choose.choices(lines, k=choose.randint(50, 300))) for _ in range(200)]
        yield pd.DataFrame({"firm_id": [f"{start + row:06}" for row in range(200)], "year": 2020, "text": texts})


def corpus_table(folder, documents):
    path = folder / "corpus.csv"
    write_table(corpus_chunks(documents), path)
    rows = [(reader, timed(lambda read=read: read(path)).cpu) for reader, read in CORPUS_READERS.items()]
    show(f"Streaming a corpus CSV of {path.stat().st_size / 1e6:,.0f} MB", ["reader", "CPU s"], rows)


def firm_years(rows):
    ids = pd.DataFrame({"firm_id": [f"{row // 20:06}" for row in range(rows)], "year": 2000 + np.arange(rows) % 20})
    return ids.join(pd.DataFrame(np.random.default_rng(0).normal(size=(rows, 20)).round(6)).add_prefix("x"))


def formats_table(folder, size):
    rows = []
    for suffix, count, write, read in [
        (".csv", size, "to_csv", lambda path: pd.read_csv(path, dtype={"firm_id": str})),
        (".parquet", size, "to_parquet", pd.read_parquet),
        (".xlsx", size // 20, "to_excel", lambda path: pd.read_excel(path, engine="openpyxl", dtype={"firm_id": str})),
    ]:
        frame, ours, theirs = firm_years(count), folder / f"ours{suffix}", folder / f"theirs{suffix}"
        writing = timed(lambda: write_table(frame, ours)), timed(lambda: getattr(frame, write)(theirs, index=False))  # noqa: B023
        reading = timed(lambda: read_table(theirs)), timed(lambda: read(theirs))  # noqa: B023
        for job, (mine, other) in (("write", writing), ("read", reading)):
            rows.append((f"{job} {suffix}, {count:,} rows", mine.cpu, other.cpu, f"{other.cpu / mine.cpu:.1f}x"))
    show("Tables of 22 columns", ["job", "mdarisk", "pandas", "ratio"], rows)


def by_hand(corpus, features, balance, violations):
    """The script that a researcher would write: `Size`, `LEV` and `Misconduct`, with nothing checked."""
    ids = dict.fromkeys(["firm_id", "Stkcd", "Symbol"], str)
    frame = pd.read_csv(corpus, dtype=ids).drop(columns="text").merge(pd.read_csv(features, dtype=ids), how="left")
    sheet = pd.read_csv(balance, dtype=ids).query("Typrep == 'A' and Accper.str.endswith('12-31')")
    sheet = sheet.assign(firm_id=sheet.Stkcd, year=sheet.Accper.str[:4].astype(int), Size=np.log(sheet.A001000000))
    sheet["LEV"] = sheet.A002000000 / sheet.A001000000
    cases = pd.read_csv(violations, dtype=ids).query("IsViolated == 'Y'")
    cases = cases.assign(firm_id=cases.Symbol, year=cases.DeclareDate.str[:4].astype(int) - 1, Misconduct=1)
    frame = frame.merge(sheet[["firm_id", "year", "Size", "LEV"]], how="left")
    return frame.merge(cases[["firm_id", "year", "Misconduct"]].drop_duplicates(), how="left").fillna({"Misconduct": 0})


def panel_row(folder, size):
    draw, features = np.random.default_rng(1), firm_years(size)
    keys, year = features[["firm_id", "year"]], features["year"].astype(str)
    sheets = [
        pd.DataFrame({"Stkcd": keys["firm_id"], "Accper": year + end, "Typrep": kind, "A002000000": 4e8})
        for end in ("-06-30", "-12-31")
        for kind in "AB"
    ]
    days = pd.Timestamp("2001-01-01") + pd.to_timedelta(draw.integers(0, 7_305, size // 5), "D")
    cases = {"ViolationID": range(len(days)), "Symbol": draw.choice(keys["firm_id"], len(days)), "DeclareDate": days}
    tables = {
        "texts": keys.assign(filed=(keys["year"] + 1).astype(str) + "-04-20", text="收入增长。"),
        "features": features,
        "balance": pd.concat(sheets).assign(A001000000=draw.uniform(1e9, 1e10, 4 * size).round(2)),
        "violations": pd.DataFrame(cases).assign(IsViolated="Y"),
    }
    paths = [folder / f"{name}.csv" for name in tables]
    for table, path in zip(tables.values(), paths, strict=True):
        write_table(table, path)
    ours = timed(lambda: panel(*paths, output=folder / "panel.csv"))
    theirs = timed(lambda: by_hand(*paths).to_csv(folder / "by_hand.csv", index=False))
    shared = ["Size", "LEV", "Misconduct"]
    agree = np.allclose(ours.value[shared], pd.read_csv(folder / "by_hand.csv")[shared])
    return f"{size:,}", ours.cpu, theirs.cpu, f"{theirs.cpu / ours.cpu:.1f}x", agree


def main():
    scale = 10 if parser(__doc__).parse_args().quick else 1
    with tempfile.TemporaryDirectory() as name:
        corpus_table(Path(name), 20_000 // scale)
        formats_table(Path(name), 200_000 // scale)
        rows = [panel_row(Path(name), size // scale) for size in (20_000, 200_000)]
        show("A panel, from CSV to CSV", ["firm-years", "mdarisk", "a pandas script", "ratio", "agree"], rows)


if __name__ == "__main__":
    main()
