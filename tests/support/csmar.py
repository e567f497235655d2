"""Made-up exports in the shape of CSMAR's zips. No figure here is real."""

import io
import zipfile
from pathlib import Path

import xlsxwriter

TABLES = {
    "FS_Combas": "Stkcd Accper Typrep A001000000 A002000000",
    "FS_Comins": "Stkcd Accper Typrep B001101000 B002000000",
    "CG_ManagerShareSalary": "Symbol Enddate StatisticalCaliber DirectorNumber",
    "EN_EquityNatureAll": "Symbol EndDate LargestHolderRate",
    "INI_HolderSystematics": "Symbol EndDate InsInvestorProp",
    "STK_LISTEDCOINFOANL": "Symbol ShortName EndDate IndustryCode LISTINGSTATE",
    "STK_Violation_Main": "ViolationID Symbol DisposalDate DeclareDate ViolationYear IsViolated",
}
CAPTIONS = {
    **dict.fromkeys(["Stkcd", "Symbol"], "证券代码"),
    **dict.fromkeys(["Accper", "Enddate", "EndDate"], "统计截止日期"),
    **{"Typrep": "报表类型", "A001000000": "资产总计", "A002000000": "负债合计"},
    **{"B001101000": "营业收入", "B002000000": "净利润", "StatisticalCaliber": "统计口径"},
    **{"DirectorNumber": "董事人数", "LargestHolderRate": "第一大股东持股比率(%)"},
    **{"InsInvestorProp": "机构投资者持股比例", "ShortName": "股票简称", "IndustryCode": "行业代码"},
    **{"LISTINGSTATE": "上市状态", "ViolationID": "违规事件ID", "DisposalDate": "处理文件日期"},
    **{"DeclareDate": "公告日期", "ViolationYear": "违规年度", "IsViolated": "上市公司是否违规"},
}


def export(folder, table, rows, *, kind="xlsx", parts=1):
    """A zip of `rows` under three header rows, in several `parts`, beside a description and a copyright notice."""
    columns = [(code, CAPTIONS[code], "元" if code[1].isdigit() else "没有单位") for code in TABLES[table].split()]
    header = list(zip(*columns, strict=True))
    path = Path(folder, f"{table}(仅供虚构大学使用).zip")
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for part in range(parts):
            content = (_workbook if kind == "xlsx" else _csv)([*header, *rows[part::parts]])
            archive.writestr(f"{table}{part or ''}.{kind}", content)
        archive.writestr(f"{table}[DES][{kind}].txt", "\n".join(f"{code} [{name}] - 虚构" for code, name, _ in columns))
        archive.writestr("版权声明.pdf", b"%PDF-1.4 made up")
    return path


def paper_exports(folder, firms, years, violations, *, kind="xlsx"):
    """The paper's six zips, with quarters, parent-only statements and second counts of directors mixed in.

    `violations` are (firm, date) pairs. For the nth firm, counted from 1, in year y: assets are n billion times
    1.1^(y - 2000), LEV is 0.4, Board is ln 9, Top1 is 0.35 and InsInvestorProp is 0.5. The industry is C39.
    """
    rows = {table: [] for table in TABLES if table != "FS_Comins"}
    for number, firm in enumerate(firms, 1):
        for year in years:
            end, assets = f"{year}-12-31", round(number * 1e9 * 1.1 ** (year - 2000))
            rows["FS_Combas"] += [
                [firm, f"{year}-01-01", "A", 1, 1],
                [firm, f"{year}-06-30", "A", 2, 2],
                [firm, end, "A", assets, 0.4 * assets],
                [firm, end, "B", 3, 3],
            ]
            rows["CG_ManagerShareSalary"] += [[firm, end, 2, 12], [firm, end, 1, 9]]
            rows["EN_EquityNatureAll"].append([firm, end, 35])
            rows["INI_HolderSystematics"] += [[firm, f"{year}-09-30", 10], [firm, end, 50]]
            rows["STK_LISTEDCOINFOANL"].append([firm, f"虚构{number}", end, "C39", "正常上市"])
    for case, (firm, day) in enumerate(violations, 1):
        rows["STK_Violation_Main"].append([case, firm, day, day, "2017;2018;N/A", "Y"])
    return [export(folder, table, content, kind=kind) for table, content in rows.items()]


def _workbook(rows):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for at, row in enumerate(rows):
            sheet.write_row(at, 0, row)
    return content.getvalue()


def _csv(rows):
    return "".join(",".join(map(str, row)) + "\r\n" for row in rows).encode("gbk")
