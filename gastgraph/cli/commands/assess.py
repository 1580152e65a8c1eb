"""`gastgraph assess`: how good the graph is, why, and what to fix first."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from gastgraph.cli.options import DestinationArgument, JsonOption, ViewOption, load_at, show
from gastgraph.storage.outputs import write_files


def command(
    destination: DestinationArgument,
    out: Annotated[Path | None, typer.Option(help="The folder for the reports. Default: .gastgraph/quality.")] = None,
    as_json: JsonOption = False,
    rows: Annotated[int, typer.Option(min=1, help="How many classes and fixes the summary shows.")] = 10,
    release: Annotated[str | None, typer.Option(metavar="ID", help="A kept release. Default: the current.")] = None,
    now: Annotated[str | None, typer.Option(metavar="ISO", help="Judge timeliness at this time.")] = None,
    view: ViewOption = None,
) -> None:
    """Score the release's quality by class and source, and write an HTML report and DQV."""
    from pydantic import TypeAdapter

    from gastgraph.assessing import assess, quality_as_dqv
    from kg_pipeline.assessment.model import Assessment
    from kg_pipeline.assessment.report import as_html
    from kg_pipeline.assessment.summary import as_lines

    loaded, moment = load_at(destination, now, view)
    assessment = assess(loaded, moment, release)
    folder = out or loaded.state / "quality"
    reports = {"report.html": as_html(assessment), "quality.ttl": quality_as_dqv(loaded, assessment)}
    write_files(folder, reports, force=True)
    if as_json:
        print(TypeAdapter(Assessment).dump_json(assessment).decode(), flush=True)
    else:
        show([*as_lines(assessment, rows), ""])
    print("Reports:", *(folder / name for name in reports), file=sys.stderr)
