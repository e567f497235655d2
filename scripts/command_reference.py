"""Write docs/commands.md from the command line's own help."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from typer.main import get_command

from mdarisk.cli import app

PAGE = Path(__file__).resolve().parents[1] / "docs" / "commands.md"
MARK = "<!-- scripts/command_reference.py writes the rest of this page. -->\n"


def sections(command: Any, name: str) -> Iterator[str]:
    for word, child in getattr(command, "commands", {}).items():
        yield from sections(child, f"{name} {word}")
    if hasattr(command, "commands"):
        return
    context = command.context_class(command, info_name=name)
    usage = " ".join([name, *command.collect_usage_pieces(context)])
    yield f"\n## {name.removeprefix('mdarisk ')}\n\n{' '.join(command.help.split())}\n\n`{usage}`\n"
    records = [*command.help_rows(context, "argument"), *command.help_rows(context, "option")]
    if records:
        yield "\n| | |\n|---|---|\n"
    for flag, meaning in records:
        cells = (text.replace("|", "\\|") for text in (f"`{flag}`", " ".join(meaning.split())))
        yield f"| {' | '.join(cells)} |\n"


def reference() -> str:
    opening = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    return opening + MARK + "".join(sections(get_command(app), "mdarisk"))


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
