import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from mdarisk.cli import main

# Test processes run side by side, and threads inside each would only fight for the cores.
for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
    os.environ.setdefault(name, "1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.register_profile("thorough", deadline=None, database=None, max_examples=1500)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_home(tmp_path_factory):
    """Tests never touch the user's answers, lexicons or keys."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MDARISK_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("MDARISK_LEXICON_SOURCES", "none")
        for name in [name for name in os.environ if name.endswith("_API_KEY")]:
            patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def real_data():
    """Other people's data, which is kept beside the repository and never in it."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real data is absent")
    return folder


@dataclass
class Outcome:
    code: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    """Run the command line in this process: `cli("score", path, "-o", out)`."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Outcome(stop.value.code or 0, *capsys.readouterr())

    return run
