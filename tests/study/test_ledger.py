import os
from collections import Counter

import pytest

from mdarisk.study.ledger import Ledger, Stage, contents, listing


class Chain:
    """`first` writes the length of a setting, and `second` copies it."""

    def __init__(self, folder):
        self.folder, self.setting, self.complete, self.fails = folder, "ab", True, Counter()

    def first(self):
        self._maybe_fail("first")
        (self.folder / "first.txt").write_text(str(len(self.setting)))
        return {"setting": self.setting}

    def second(self):
        self._maybe_fail("second")
        (self.folder / "second.txt").write_text((self.folder / "first.txt").read_text())
        return {}

    def _maybe_fail(self, name):
        if self.fails.pop(name, None):
            raise KeyboardInterrupt

    def run(self, only=("first", "second")):
        stages = [
            Stage("first", self.first, ["first.txt"], lambda: self.setting, holds=lambda _: self.complete),
            Stage("second", self.second, ["second.txt"], lambda: None, ["first"]),
        ]
        return Ledger(self.folder).bring_up_to_date([stage for stage in stages if stage.name in only])


@pytest.fixture
def chain(tmp_path):
    chain = Chain(tmp_path)
    assert chain.run() == ["first", "second"]
    return chain


def test_nothing_changed_so_nothing_runs(chain):
    assert chain.run() == []
    assert Ledger(chain.folder).facts("first") == {"setting": "ab"}


def test_a_changed_setting_reaches_the_later_stage(chain):
    chain.setting = "abc"
    assert chain.run() == ["first", "second"]
    assert (chain.folder / "second.txt").read_text() == "3"


def test_an_equal_result_spares_the_later_stage(chain):
    chain.setting = "cd"
    assert chain.run() == ["first"]


def test_an_edited_output_is_made_again_and_the_edit_is_kept(chain):
    (chain.folder / "second.txt").write_text("my edit")
    assert chain.run() == ["second"]
    assert (chain.folder / "outdated" / "second.txt").read_text() == "my edit"


@pytest.mark.parametrize(("stage", "resumed"), [("first", ["first", "second"]), ("second", ["second"])])
def test_an_interrupted_run_leaves_no_stale_result_and_resumes(chain, stage, resumed):
    chain.setting, chain.fails[stage] = "abc", 1
    with pytest.raises(KeyboardInterrupt):
        chain.run()
    assert not (chain.folder / "second.txt").exists()
    assert chain.run() == resumed


def test_an_incomplete_stage_is_tried_again(tmp_path):
    chain = Chain(tmp_path)
    chain.complete = False
    assert [chain.run(), chain.run()] == [["first", "second"], ["first"]]


def test_a_stage_that_left_the_study_takes_its_files_along(chain):
    assert chain.run(only=["first"]) == []
    assert not (chain.folder / "second.txt").exists()


def test_input_names_are_compared_as_bytes_so_that_another_locale_redoes_nothing(tmp_path):
    (path := tmp_path / "年报.txt").write_text("x")
    assert contents(tmp_path)[0][0] == os.fsencode(path.name)
    assert listing(tmp_path)[0][0] == os.fsencode(path.resolve())
