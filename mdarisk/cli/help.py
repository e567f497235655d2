"""Help and usage errors in the user's words: no Python types, and no sentence cut short."""

from typing import Any

from typer.core import TyperCommand, TyperGroup


class Command(TyperCommand):
    allow_extra_args = True  # so that `parse_args` can say what to do with them

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if extra := super().parse_args(ctx, args):
            ctx.fail(
                f"No option takes '{' '.join(extra)}'. "
                "Join a list with commas and no spaces, as in a,b,c, and put quotes around a value that has spaces."
            )
        return extra

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [piece.replace("{", "").replace("}", "") for piece in super().collect_usage_pieces(ctx)]

    def help_rows(self, ctx: Any, kind: str) -> list[tuple[str, str]]:
        """What to type and what it means, for each `argument` or each `option`."""
        rows = []
        for parameter in self.params:
            if parameter.param_type_name == kind and (row := parameter.get_help_record(ctx)):
                typed, meaning = row
                rows.append((typed.split()[0] if kind == "argument" else typed, meaning))
        return rows

    def format_options(self, ctx: Any, formatter: Any) -> None:
        options = [*self.help_rows(ctx, "option"), ("-h, --help", "Show this message and exit.")]
        for title, rows in (("Arguments", self.help_rows(ctx, "argument")), ("Options", options)):
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)


class Group(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, command.help or "") for name, command in self.commands.items()])
