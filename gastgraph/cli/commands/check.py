"""`gastgraph check`: the checks before and below SHACL."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from gastgraph.cli.options import DestinationArgument, JsonOption, show


def command(
    destination: DestinationArgument,
    feeds: Annotated[Path | None, typer.Option(help="Where its feeds lie. Default: as in its last build.")] = None,
    mappings_only: Annotated[bool, typer.Option("--mappings-only", help="Read no data.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Check the mappings against the shapes, and run the construct tests on each source. Exits 1 on errors."""
    from gastgraph.lifecycle.source_checks import NoFeed, SourceChecks
    from kg_pipeline.checks import summaries

    checks = SourceChecks(destination, feeds)
    faults = checks.mapping_faults()
    if not as_json:
        show(summaries.mapping_lines(faults))
    reports, unread = {}, []
    for source in () if mappings_only else checks.sources:
        try:
            reports[source] = checks.constructs(source)
        except NoFeed:
            unread.append(source)
    if as_json:
        print(json.dumps(summaries.as_json(faults, reports) | {"unread": unread}))
    elif reports:
        show(["", *summaries.construct_lines(reports)])
    if unread:
        print(f"No construct tests ran on {', '.join(unread)}. Give --feeds, or build first.", file=sys.stderr)
    if any(fault.is_error for fault in faults) or any(report.has_errors for report in reports.values()):
        raise typer.Exit(1)
