from collections import Counter
from typing import Annotated

import typer

from gastgraph.cli.curator_options import Folder, open_desk
from gastgraph.cli.options import show
from gastgraph.settings import parse_now


def command(
    folder: Folder,
    limit: Annotated[int, typer.Option(min=1, help="How many to show.")] = 20,
    csv: Annotated[bool, typer.Option("--csv", help="Print all as CSV.")] = False,
    now: Annotated[str | None, typer.Option(metavar="ISO", help="Judge what is stale as of this time.")] = None,
) -> None:
    """What is missing, stale or disputed, the most wanted first, and where to look."""
    from gastgraph.enriching import find_tasks
    from gastgraph.enriching.display import leads, task_line
    from gastgraph.storage.safe_csv import print_csv

    desk = open_desk(folder)
    tasks = find_tasks(desk, parse_now(now, desk.destination))
    if csv:
        rows = (
            (of.name, of.cls, of.property or "", of.reason, str(of.guests), f"{of.demand:g}", leads(of), of.entity)
            for of in tasks
        )
        print_csv([("name", "class", "property", "reason", "guests", "demand", "where", "entity"), *rows])
    else:
        counts = ", ".join(f"{count:,} {reason}" for reason, count in Counter(of.reason for of in tasks).items())
        show([*map(task_line, tasks[:limit]), f"{counts}." if tasks else "No gaps."])
