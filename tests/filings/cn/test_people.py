import pytest

from tests.filings.made_up import both, lines, read_pdf, whole


def figure(name, read=read_pdf, **chapters):
    found = whole(read, **{chapter: [lines(text)] for chapter, text in chapters.items()}).figures
    return next((one for one in found if one.name == name), None)


OTHERS = "乙 境内自然人 8.25 8,250,000 0\n丙 境内自然人 3.10 3,100,000 -250,000\n丁 其他 1.05 1,050,000 0"


@both
@pytest.mark.parametrize(
    ("first", "share"),
    [
        ("青岚控股有限公司 国有法人 41.65% 41,650,000 0 质押 20,000,000", 0.4165),
        ("1 青岚控股有限公司 国有法人 51 51,000,000 0", 0.51),
        ("青岚2号资产管理计划 其他 12.50 12,500,00\n0 0", 0.125),
    ],
)
def test_the_largest_holders_share(first, share, read):
    heads = "股东总数 25,160\n前10名股东持股情况\n股东名称 股东性质 持股比例(%) 持股数量 增减"
    text = f"{heads}\n{first}\n{OTHERS}\n合计 - 88.00 88,000,000\n前10名无限售条件股东持股情况"
    assert figure("Top1", read, shareholders=text).value == share


def test_percentages_that_do_not_fit_the_holdings_give_a_reason():
    found = figure("Top1", shareholders="前10名股东\n股东名称 比例 数量\n甲 30.00 1,000,000\n乙 20.00 7,000,000")
    assert (found.value, bool(found.reason)) == (None, True)


FIVE = list(
    zip(
        ["赵一", "钱二", "孙三", "李四", "周五"],
        ["董事长", "董事、总经理", "董事", "独立董事", "职工董事"],
        strict=True,
    )
)
LIVES = "主要工作经历\n" + "\n".join(f"某人：男，现任本公司{post}、青岚控股董事。" for post in ["董事"] * 7 + ["监事"])
SHANGHAI = "姓名 职务 性别 年龄 任期起始日期 任期终止日期\n" + "\n".join(
    f"{name} {post} 男 5{n} 2019-05-20 2022-05-19" for n, (name, post) in enumerate(FIVE)
)
SHENZHEN = "姓名 性别 年龄 职务 任职状态 任期起始日期 任期终止日期\n" + "\n".join(
    f"{name} 女 5{n} {post} 现任 2019 年 05 月 20 日 2022 年 05 月 19 日" for n, (name, post) in enumerate(FIVE)
)


@both
@pytest.mark.parametrize(
    ("text", "count"),
    [
        (f"{SHANGHAI}\n吴六 董事会秘书 男 40 2019-05-20 2022-05-19\n郑七 监事会主席 女 41 2019-05-20", 5),
        (
            f"{SHANGHAI}\n吴六 董事（离任） 男 40 2019-05-20 2021-08-01\n郑七 董事（离任） 男 41 2019-05-20 2022-02-01",
            6,
        ),
        (f"{SHANGHAI}\n赵一 董事 男 50 2016-05-20 2022-05-19", 5),
        (f"{SHANGHAI}\n吴六 监事 男 40 2019-05-20\n二、在股东单位任职情况\n吴六 青岚控股 董事 2015-01-01", 5),
        (SHANGHAI.replace("2022-05", "2021-05"), 5),
        (f"{SHENZHEN}\n吴六 男 40 总经理 现任 2019 年 05 月 20 日\n董事 现任 2020 年 06 月 01 日", 6),
        (f"{SHENZHEN}\n吴六 男 40 董事 离任 2019 年 05 月 20 日 2022 年 05 月 19 日", 5),
        ("姓名 职务 性别 出生年月\n赵一 董事长 男 1965年3月 2019年5月20日 2022年5月19日\n董事会人数： 7", 7),
        (f"{SHANGHAI}\n吴六 副董事长 男 40 2021-05-20 2024-05-19 否\n董事 男 40 2019-05-20 2024-05-19 否", 6),
        (f"{SHANGHAI.replace('独立', '')}\n合计\n{LIVES}\n在股东单位任职情况", 7),
        (f"{SHANGHAI}\n董事、 2019-05-20\n吴六 男 40\n副总经理 2019-05-20\n郑七 监事 女 41 2019-05-20", None),
        ("公司董事会由九名董事组成，其中独立董事三名。", 9),
        (SHANGHAI.replace("2019-05-20 2022-05-19", "2022-03-01 2025-02-28"), None),
    ],
)
def test_directors_are_those_in_office_at_the_years_end(text, count, read):
    assert figure("directors", read, governance=text).value == count
