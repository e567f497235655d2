import pytest
from typer.main import get_command

from mdarisk.cli import app


def paths(command, path=()):
    yield path
    for word, child in getattr(command, "commands", {}).items():
        yield from paths(child, (*path, word))


@pytest.mark.parametrize("path", list(paths(get_command(app))), ids=" ".join)
def test_help_shows_no_python_type_and_cuts_no_sentence(cli, path):
    shown = cli(*path, "--help")
    usage, _, body = shown.out.partition("\n\n")
    assert (shown.code, "{" in usage, "--help" in body) == (0, False, True)
    assert not [word for word in body.split() if word.startswith("<") or word.endswith("...")]
