import pytest


@pytest.mark.parametrize("option", ["--reviews", "--data", "--earlier", "--train"])
def test_a_second_file_after_an_option_is_not_ranked_as_a_report(cli, tmp_path, option):
    refused = cli("screen", "reports", "-o", tmp_path / "out", option, "a", "b")
    assert refused.code == 2
    assert f"as in {option} a {option} b." in refused.err


def test_the_reports_may_still_follow_the_options(cli, tmp_path):
    outcome = cli("screen", "-o", tmp_path / "out", "--mask", "--model", "none", tmp_path / "absent")
    assert "absent does not exist" in outcome.err


def test_a_list_typed_with_spaces_is_told_to_use_commas(cli):
    refused = cli("regress", "panel.csv", "--y", "bad", "--x", "tone", "Size", "LEV", "-o", "out")
    assert refused.code == 2
    assert "No option takes 'Size LEV'. Join a list with commas" in refused.err
