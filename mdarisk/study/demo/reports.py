"""Made-up annual reports: Chinese ones as text, and 10-Ks as EDGAR submissions."""

from collections.abc import Iterator
from html import escape
from random import Random
from typing import Any

import pandas as pd

from mdarisk.files import read_yaml, shipped

_NUMERALS = str.maketrans("0123456789", "零一二三四五六七八九")


def with_names(frame: pd.DataFrame) -> pd.DataFrame:
    """Give each firm a name that says it is made up, and an industry."""
    banks = read_yaml(shipped("configs", "demo.yaml"))
    names, industries = [], []
    for firm, language in zip(frame["firm"], frame["language"], strict=True):
        bank = banks[language]
        rest, trade = divmod(firm, len(bank["industries"]))
        lap, stem = divmod(rest, len(bank["names"]))
        industries.append(list(bank["industries"])[trade])
        word, number = bank["names"][stem], str(lap + 1)
        chinese = f"虚构{word}第{number.translate(_NUMERALS)}{industries[-1]}股份有限公司"
        names.append(chinese if language == "zh" else f"Made-up {word} {industries[-1]} {number} Inc")
    return frame.assign(name=names, industry=industries)


def reports(frame: pd.DataFrame, sentences: int, seed: int) -> Iterator[tuple[str, str]]:
    """A file name and a whole report for each firm-year, with about this many sentences in its MD&A."""
    banks = read_yaml(shipped("configs", "demo.yaml"))
    random = Random(seed)
    for row in frame.itertuples():
        sections = _sections(row, banks[row.language], sentences, random)
        yield f"{row.firm_id}_{row.year}.txt", (_chinese if row.language == "zh" else _ten_k)(row, sections)


def _sections(row: Any, bank: dict[str, Any], sentences: int, random: Random) -> dict[str, list[str]]:
    def draw(kind: str, count: int) -> list[str]:
        laps = count // len(bank[kind]) + 1
        items = bank["industries"][row.industry]
        return [
            line.format(item=random.choice(items), n=random.choice((8, 15, 24)), m=random.choice((35, 120)))
            for line in random.sample(bank[kind], count, counts=[laps] * len(bank[kind]))
        ]

    def paragraphs(lines: list[str]) -> list[str]:
        return [("" if row.language == "zh" else " ").join(lines[at : at + 4]) for at in range(0, len(lines), 4)]

    toned = sentences // 2
    good = round(row.tone * toned)
    news = draw("good", good) + draw("bad", toned - good)
    random.shuffle(news)
    news += draw("flagged", sum(random.random() < (1 - row.tone) ** 4 for _ in range(2)))
    parts = (draw("neutral", sentences - toned), news[: toned // 2], news[toned // 2 :])
    return {heading: paragraphs(part) for heading, part in zip(bank["headings"], parts, strict=True)}


def _chinese(row: Any, sections: dict[str, list[str]]) -> str:
    return "\n".join(
        [
            f"证券代码：{row.firm_id}",
            row.name,
            f"{row.year}年年度报告",
            f"{row.filed.year}年{row.filed.month}月{row.filed.day}日",
            "第一节 重要提示",
            "本报告由程序生成，公司和数据均为虚构。",
            "第二节 公司简介和主要财务指标",
            f"公司的中文名称：{row.name}",
            "第三节 管理层讨论与分析",
            *(line for heading, body in sections.items() for line in (heading, *body)),
            "第四节 公司治理",
            "公司设有股东会、董事会和审计委员会。",
            "第五节 财务报告\n",
        ]
    )


def _ten_k(row: Any, sections: dict[str, list[str]]) -> str:
    lines = [
        "FORM 10-K",
        f"For the fiscal year ended December 31, {row.year}",
        "Item 1. Business",
        "A program wrote this report. The firm and its figures are made up.",
        "Item 7. Management's Discussion and Analysis of Financial Condition and Results of Operations",
        *(line for heading, body in sections.items() for line in (heading, *body)),
        "Item 8. Financial Statements and Supplementary Data",
    ]
    body = "\n".join(f"<p>{escape(line, quote=False)}</p>" for line in lines)
    return (
        "<SEC-DOCUMENT>\n<SEC-HEADER>\nCONFORMED SUBMISSION TYPE:\t10-K\n"
        f"CONFORMED PERIOD OF REPORT:\t{row.year}1231\nFILED AS OF DATE:\t{row.filed:%Y%m%d}\n"
        f"COMPANY CONFORMED NAME:\t{row.name}\nCENTRAL INDEX KEY:\t{row.firm_id:0>10}\n</SEC-HEADER>\n"
        f"<DOCUMENT>\n<TYPE>10-K\n<TEXT>\n<html><body>\n{body}\n</body></html>\n</TEXT>\n</DOCUMENT>\n</SEC-DOCUMENT>\n"
    )
