import pytest

from mdarisk.errors import InputError
from mdarisk.files import atomic, decode, read_yaml


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize("text", ["", "股票代码,年份\n1,2019", "亏损\n下滑\n", "□适用 √不适用……………… 12\n" * 50])
def test_chinese_reads_the_same_in_every_encoding(text, encoding):
    assert decode(text.encode(encoding), "file") == text


@pytest.mark.parametrize(("text", "encoding"), [("firm_id,v\n1,−0.5\n", "utf-8"), ("Société Générale – “x”", "cp1252")])
def test_western_symbols_survive(text, encoding):
    assert decode(text.encode(encoding), "file") == text


def test_a_failed_write_leaves_the_old_file(tmp_path):
    target = tmp_path / "table.csv"
    target.write_text("old")
    with pytest.raises(ZeroDivisionError), atomic(target) as scratch:
        scratch.write_text(str(1 / 0))
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("table.csv", "old")]


def test_broken_yaml_names_its_line(tmp_path):
    (tmp_path / "study.yaml").write_text("a: 1\nb: [2\n")
    with pytest.raises(InputError, match="line 2"):
        read_yaml(tmp_path / "study.yaml")
