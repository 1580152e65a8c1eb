"""What several commands share: arguments and options, loading what they name, and printing."""

from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kg_pipeline.claims.findings import printable

if TYPE_CHECKING:
    from gastgraph.settings import Destination

DestinationArgument = Annotated[Path, typer.Argument(help="The destination folder.")]
ViewOption = Annotated[str | None, typer.Option(metavar="ID", help="One of the destination's views.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON in place of the summary.")]
BuildNow = Annotated[str | None, typer.Option(metavar="ISO", help="Build as if it were this time.")]
AnswerNow = Annotated[str | None, typer.Option(metavar="ISO", help="Answer as if it were this time.")]
ClusterOption = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")]
ClusterFolderOption = Annotated[
    Path | None, typer.Option(metavar="DIR", help="A folder that the workers see too. Default: TMPDIR.")
]


def load(folder: Path, view: str | None = None) -> "Destination":
    from gastgraph.storage.record_location import load_destination  # loads SQLAlchemy

    return load_destination(folder, view)


def load_at(folder: Path, now: str | None, view: str | None = None) -> tuple["Destination", datetime | None]:
    """Also reads `--now`, on the destination's clock."""
    from gastgraph.settings import parse_now  # loads Pydantic and httpx

    destination = load(folder, view)
    return destination, parse_now(now, destination)


def show(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line).rstrip(), flush=True)
