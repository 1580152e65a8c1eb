from collections.abc import Sequence
from typing import Annotated, Literal

import typer

from gastgraph.cli.curator_options import Folder, open_desk

_COLUMNS = {
    "repairs": ("entity", "source", "record", "property", "old", "new", "rule"),
    "quarantined": ("entity", "source", "record", "property", "value", "message", "action"),
    "conflicts": ("entity", "property", "policy", "served", "rejected"),
    "links": ("entity", "left", "right", "reason", "detail", "score"),
    "related": ("left", "right", "relation"),
}


def command(
    folder: Folder,
    topic: Annotated[
        Literal["repairs", "quarantined", "conflicts", "links", "related"], typer.Argument(help="What to list.")
    ],
) -> None:
    """Print as CSV what the build repaired, quarantined, chose between, merged or found to be related."""
    from gastgraph.curating.display import offers
    from gastgraph.storage.safe_csv import print_csv

    def cell(value: object) -> str:
        if isinstance(value, tuple):
            return offers(value)
        return f"{value:.4f}" if isinstance(value, float) else str(value or "")

    notes: Sequence[object] = getattr(open_desk(folder).ledger, topic)()
    print_csv([_COLUMNS[topic], *([cell(getattr(note, column)) for column in _COLUMNS[topic]] for note in notes)])
