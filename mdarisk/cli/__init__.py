"""The command line: parse, call, print. Heavy imports stay inside the commands."""

import io
import sys
import warnings
from typing import Annotated

import typer

from mdarisk import __version__, garbage
from mdarisk.cli import agents, analysis, distill, features, filings, panel, screen, study, validation
from mdarisk.cli.help import Group
from mdarisk.errors import MdariskError, MdariskWarning, on_the_command_line
from mdarisk.progress import note

app = typer.Typer(
    cls=Group,
    help="Read annual reports and say which firms to look at.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for group in (study, screen, filings, agents, validation, distill, features, panel, analysis):
    app.add_typer(group.app)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"mdarisk {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Print the version.")] = False,
) -> None:
    pass


def main(arguments: list[str] | None = None) -> None:
    """Run a command and exit: 0 finished, 1 stopped early or nothing usable came out, 2 bad usage or input."""
    garbage.collect_seldom()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        with warnings.catch_warnings(), on_the_command_line():
            warnings.simplefilter("default", MdariskWarning)
            warnings.showwarning = lambda message, *_: note(f"Warning: {message}")
            app(arguments, prog_name="mdarisk")
    except SystemExit as stop:
        if stop.code != 130:
            raise
        note("Interrupted. Run the same command again to carry on.")
        sys.exit(1)
    except MdariskError as error:
        note(f"Error: {error}")
        sys.exit(error.exit_code)
    except OSError as error:
        note(f"Error: {error if error.filename else error.strerror or error}")
        sys.exit(2 if isinstance(error, FileExistsError | IsADirectoryError | NotADirectoryError) else 1)
