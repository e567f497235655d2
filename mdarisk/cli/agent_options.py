"""The options of every command that runs agents."""

from collections.abc import Callable
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from mdarisk.cli.common import Cluster, Jobs

Cache = Annotated[
    Path | None, Option(metavar="DIR", file_okay=False, help="Answer cache. Default: in your data folder.")
]
Models = Annotated[
    list[str] | None,
    Option("--model", metavar="M", help="embedded (default), PROVIDER/MODEL, mock or none. Repeat it to mix models."),
]
Tasks = Annotated[
    list[Path] | None,
    Option(
        "--task", metavar="FILE", help="Your own prompt and fields, in place of tone. Repeatable; `tone` adds tone."
    ),
]
DryRun = Annotated[bool, Option("--dry-run", help="Print calls, tokens, cost and time; buy nothing.")]


def _shared(
    *,
    base_url: Annotated[str | None, Option(metavar="URL", help="Send the provider's calls here.")] = None,
    agents: Annotated[int | None, Option(min=1, metavar="N", help="Agents that read each text. Default: 3.")] = None,
    mask: Annotated[bool, Option("--mask", help="Hide the firm's name and the years from the agents.")] = False,
    context: Annotated[int | None, Option(metavar="TOKENS", help="Split texts to fit. Default: on overflow.")] = None,
    cache: Cache = None,
    concurrency: Annotated[
        int | None, Option(min=1, metavar="N", help="Most calls in flight. Default: find the limit.")
    ] = None,
    rpm: Annotated[float | None, Option(metavar="N", help="Most calls a minute.")] = None,
    tpm: Annotated[float | None, Option(metavar="N", help="Most tokens a minute.")] = None,
    budget: Annotated[float | None, Option(metavar="AMOUNT", help="Cap on this run's cost, in US dollars.")] = None,
    price: Annotated[str | None, Option(metavar="IN,OUT", help="Your own price for a million tokens.")] = None,
    providers: Annotated[Path | None, Option(metavar="FILE", help="Profiles to lay over the shipped ones.")] = None,
    batch: Annotated[bool, Option("--batch", help="Use batch jobs: half the price, up to a day's wait.")] = False,
    offline: Annotated[bool, Option("--offline", help="Replay cached answers only. Needs no key.")] = False,
    jobs: Jobs = None,
    cluster: Cluster = None,
) -> None:
    """Only its signature is used."""


def with_agent_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Give a command the shared options, which it receives as `**options`."""
    own = [one for one in signature(command).parameters.values() if one.kind is not Parameter.VAR_KEYWORD]
    shared = signature(_shared).parameters.values()
    command.__signature__ = signature(command).replace(parameters=[*own, *shared])  # type: ignore[attr-defined]
    command.__annotations__ |= _shared.__annotations__
    return command
