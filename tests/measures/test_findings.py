"""The findings of whole, made-up reports: their time, size and place, and the columns that they set."""

import json

import pandas as pd
import pytest

import mdarisk
from mdarisk.errors import InputError
from mdarisk.measures import measure_corpus
from mdarisk.tables import read_table

EN, ZH = "Sales rose in every region.", "报告期内公司经营平稳。"
HOLDERS = """前10名股东持股情况
股东名称\t股东性质\t持股比例\t报告期末持股数量\t质押、标记或冻结情况
股份状态\t数量
香港中央结算有限公司\t境外法人\t30.00%\t30,000,000
丙丁控股有限公司\t境内非国有法人\t20.00%\t20,000,\t000\t质押\t15,000,000
冻结\t18,000,000
李四\t境内自然人\t5.00%\t5,000,000\t质押\t5,000,000
张三\t境内自然人\t2.00%\t2,000,000\t质押\t500,000
上述股东关联关系的说明\t无
2、公司控股股东情况
"""
OCCUPIED = """二、控股股东及其他关联方非经营性占用资金情况
☑适用 ☐不适用
单位：万元
股东或关联方名称\t占用时间\t期初余额\t报告期新增占用金额\t报告期偿还总金额\t期末余额
丙丁控股有限公司\t2019\t0\t1,200\t1,200\t0
戊己贸易有限公司\t2019-03-05\t0\t300.50\t100\t200.50
三、违规担保情况
☐适用 ☑不适用"""
DENIED = "七、是否存在被控股股东及其他关联方非经营性占用资金情况\n否"


def report(text, year=2019, **columns):
    return pd.DataFrame([{"firm_id": "A", "year": year, "text": text} | columns])


def findings(text, *fields, **columns):
    flags = measure_corpus(report(text, **columns), "none").flags[list(fields)].astype(object)
    return flags.where(flags.notna(), None).to_numpy().tolist()


def raised(corpus, **options):
    row = mdarisk.features(corpus, lexicon="none", **options).iloc[0].filter(like="flag_").dropna()
    return {name.removeprefix("flag_") for name in row.index[row == 1]}


@pytest.mark.parametrize(
    ("text", "when"),
    [
        ("On March 3, 2020 we breached a loan covenant.", ["current", 2020, "2020-03-03"]),
        ("We breached a covenant of the notes due 2017.", ["current", 2019, None]),
        ("In 2018 we breached a covenant of the loan, which matures in 2024.", ["past", 2018, None]),
        ("In 2017 we were in default under a loan, which was repaid that year.", ["resolved", 2017, None]),
        ("We have been in default under the loan since June 2016.", ["current", 2016, None]),
        ("Sales fell in 2017. As a result, we breached a loan covenant.", ["past", 2017, None]),
        ("2018年4月9日，公司收到证监会《调查通知书》，目前尚未结案。", ["current", 2018, "2018-04-09"]),
        ("2018年4月9日，公司收到证监会《行政处罚决定书》。", ["past", 2018, "2018-04-09"]),
    ],
)
def test_a_finding_is_dated_and_only_a_current_one_sets_its_column(text, when):
    assert findings(text, "state", "event_year", "event_date") == [when]
    assert bool(raised(report(text))) == (when[0] == "current")


def test_the_fiscal_year_is_the_covers():
    text = "In September 2018 we dismissed our auditor."
    assert raised(report(text, section_front="For the fiscal year ended June 30, 2019")) == {"auditor_change"}
    assert raised(report(text, section_front="For the fiscal year ended December 31, 2019")) == set()


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("We recorded a goodwill impairment of $1.25 billion and a $3 million loss.", 1.25e9),
        ("Results reflect a $1,368,500 impairment of goodwill and a $50,000 charge for plant.", 1_368_500),
        ("We recorded a goodwill impairment of $16,701.", None),
        ("(Dollars in thousands)\nWe recorded a goodwill impairment of $16,701.", 16_701_000),
        ("A rival sued us in May. It seeks $40 million.", 4e7),
        ("公司亏损9亿元，其中计提商誉减值准备55,657.85万元。", 556_578_500),
        ("公司违规担保余额为人民币45百万元。", 4.5e7),
        ("公司未能按期兑付债券本金3亿美元。", None),
    ],
)
def test_an_amount_is_in_whole_units_or_empty(text, amount):
    assert findings(text, "amount") == [[amount]]


@pytest.mark.parametrize(
    ("row", "figures", "expected"),
    [
        ("-410.50\t-20.00", {}, ["current", 4_105_000]),
        ("-410.50", {}, ["past", 4_105_000]),
        ("-410.50", {"goodwill": 1e6, "prior_goodwill": 5_105_000.0}, ["current", 4_105_000]),
    ],
)
def test_a_write_off_is_read_from_this_years_column(row, figures, expected):
    notes = f"资产减值损失\n单位：万元\n项目\t本期发生额\t上期发生额\n十一、商誉减值损失\t{row}"
    assert findings(ZH, "state", "amount", section_notes=notes, **figures) == [expected]


def test_a_us_statement_gives_its_write_off():
    header = "(In millions)\n\t2019\t2018\nImpairment of goodwill\t"
    assert findings(EN, "amount", section_statements=f"{header}75\t–") == [[7.5e7]]
    assert findings(EN, "amount", section_statements=f"{header}–\t75") == []


def test_only_the_controlling_holders_pledges_count():
    chapter = f"{HOLDERS}控股股东名称\t丙丁控股有限公司\n实际控制人姓名\t张三"
    assert findings(ZH, "shares", "pledged_fraction", section_shareholders=chapter) == [[1.8e7, 0.9], [5e5, 0.25]]
    assert findings(ZH, "shares", section_shareholders=f"{HOLDERS}公司股权分散，不存在控股股东。") == []


def test_a_pledge_in_a_sentence_has_its_size():
    text = "控股股东持有公司股份2亿股，累计质押1.5亿股，占其所持股份的75%。"
    assert findings(text, "shares", "pledged_fraction") == [[1.5e8, 0.75]]


def test_a_contradiction_shows_both_places():
    pages = json.dumps({"front": "p2@0", "material_events": "p56@0"})
    fields = "flag", "about", "amount", "section", "page", "denial_section", "denial_page", "denial_sentence"
    assert findings(ZH, *fields, section_front=DENIED, section_material_events=OCCUPIED, section_pages=pages) == [
        ["fund_occupation", None, 15_005_000, "material_events", 56, None, None, None],
        ["contradiction", "fund_occupation", 15_005_000, "material_events", 56, "front", 2, DENIED],
    ]


@pytest.mark.parametrize("year", [2017, 2020])
def test_another_years_fact_contradicts_nothing(year):
    notes = f"{year}年3月，控股股东非经营性占用公司资金2亿元。"
    assert "contradiction" not in raised(report(ZH, section_front=DENIED, section_notes=notes))


def test_the_number_of_an_auditors_report_does_not_date_the_fact():
    notes = "据丙审字[2020]第18号专项报告，截至2019年12月31日，控股股东非经营性占用公司资金2亿元。"
    assert "contradiction" in raised(report(ZH, section_front=DENIED, section_notes=notes))


@pytest.mark.parametrize(
    ("case", "flags"), [("未达到重大诉讼披露标准的案件", set()), ("丙银行借款纠纷", {"major_litigation"})]
)
def test_a_table_of_suits_is_read_though_its_cells_wrap(case, flags):
    header = "诉讼基\n本情况\n涉案金额（万元）\n披露\n日期\n披露\n索引"
    events = f"重大诉讼、仲裁事项\n☑适用 ☐不适用\n{header}\n{case}\n120.50\t否\n公司作为被告/被申请\n人已付清。"
    assert raised(report(ZH, section_material_events=events)) == flags


def test_routine_suits_give_way_to_a_denial_and_a_large_one_does_not():
    sections = {
        "section_material_events": "报告期内，公司没有重大诉讼。",
        "section_notes": "公司作为被告的未决诉讼涉案金额合计2亿元。",
    }
    assert raised(report(ZH, equity=5e10, **sections)) == set()
    assert raised(report(ZH, equity=1e9, **sections)) == {"major_litigation"}


def test_undertakings_and_the_criteria_of_a_weakness_are_not_read():
    events = "一、承诺事项履行情况\n的债务违规提供担保。\n二、控股股东非经营性占用资金情况\n☐适用 ☑不适用"
    criteria = "缺陷认定标准\n公司内部控制无效。\n财务报告重大缺陷数量（个）\t0"
    assert raised(report(ZH, section_material_events=events, section_governance=criteria)) == set()


@pytest.mark.parametrize(
    ("text", "audit", "flags"),
    [
        (ZH, {"audit_opinion": "disclaimer"}, {"modified_opinion"}),
        (ZH, {"audit_opinion": "emphasis"}, set()),
        (EN, {"audit_opinion": "emphasis"}, {"going_concern"}),
        (EN, {"audit_opinion": "unqualified", "control_opinion": "adverse"}, {"control_weakness"}),
        ("会计师出具了保留意见的审计报告。", {"audit_opinion": "unqualified"}, set()),
    ],
)
def test_the_audit_columns_raise_and_clear_flags(text, audit, flags):
    assert raised(report(text, **audit)) == flags


def test_the_covers_box_for_a_corrected_error():
    question = "Indicate by check mark whether they reflect the correction of an error to previously issued statements."
    assert raised(report(EN, section_front=f"{question} ☑ Yes")) == {"restatement"}
    assert raised(report(EN, section_front=f"{question} ☐ Yes")) == set()


def test_a_filing_with_no_mda_has_flags_and_no_other_measure():
    corpus = report(None, status="pointer", section_controls="We identified a material weakness.")
    row = mdarisk.features(corpus, lexicon="stress").iloc[0]
    assert (row["status"], row["flag_control_weakness"], row["flags_raised"]) == ("pointer", 1, 1)
    assert row[["words", "readability_fog"]].isna().all()
    assert mdarisk.features(corpus, lexicon="none", flags_from="mda")["flags_raised"].isna().all()


@pytest.mark.parametrize("extension", ["csv", "xlsx", "dta", "parquet"])
def test_flags_can_be_kept_to_the_mda(cli, tmp_path, extension):
    corpus = report("We defaulted on our loans.", section_controls="We found a material weakness.")
    corpus.assign(audit_opinion="qualified").to_csv(tmp_path / "c.csv", index=False)
    for scope, flags in (("report", 3), ("mda", 1)):
        output = tmp_path / f"{scope}.{extension}"
        assert cli("features", tmp_path / "c.csv", "-o", output, "--lexicon", "none", "--flags-from", scope).code == 0
        assert read_table(output)["flags_raised"].tolist() == [flags]
        assert len(read_table(tmp_path / f"{scope}.flags.{extension}")) == flags


def test_the_command_succeeds_on_filings_that_have_only_flags(cli, tmp_path):
    report(None, status="pointer", section_controls="We found a material weakness.").to_csv(tmp_path / "c.csv")
    result = cli("features", tmp_path / "c.csv", "-o", tmp_path / "f.csv", "--lexicon", "none")
    assert result.code == 0
    assert "1 has no MD&A" in result.out


def test_an_unknown_scope_is_refused():
    with pytest.raises(InputError, match="'report' or 'mda'"):
        mdarisk.features(report(EN), flags_from="notes")


def test_a_filled_table_with_no_box_gives_its_total():
    notes = "（2）已逾期未偿还的短期借款情况\n单位：万元\n借款单位\t期末余额\n甲银行\t2,000.00\n乙银行\t1,120.00\n"
    notes += "22、应付票据\n银行承兑汇票\t9,000.00"
    assert findings(ZH, "flag", "basis", "amount", section_notes=notes) == [["covenant_breach", "table", 31_200_000]]


def test_the_first_row_that_can_be_read_need_not_be_the_largest_holders():
    table = "股东名称\t持股比例\t持股数量\t质押情况\n丙丁控股\n法人\t15.31%\n23,876,848\n"
    table += "李四\t境内自\n然人\t7.84%\t12,000,000\t质押\t9,700,000\n控股股东情况\n自然人控股"
    assert findings(ZH, "flag", section_shareholders=table) == []
