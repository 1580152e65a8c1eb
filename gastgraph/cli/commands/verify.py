"""`gastgraph verify`: check data against SHACL shapes."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from gastgraph.cli.options import ClusterFolderOption, ClusterOption, JsonOption
from shapes.errors import InputError


def command(
    data: Annotated[str, typer.Argument(help="An RDF file, a destination folder or the URL of a SPARQL endpoint.")],
    shapes: Annotated[
        Path | None, typer.Option(help="A SHACL file or a destination folder. Default: the built-in or DATA's own.")
    ] = None,
    as_json: JsonOption = False,
    report: Annotated[Path | None, typer.Option(help="Also write a W3C validation report, in Turtle.")] = None,
    examples: Annotated[int, typer.Option(min=0, help="Records shown for each cause.")] = 3,
    allow_warnings: Annotated[bool, typer.Option("--allow-warnings", help="Exit 0 if there are only those.")] = False,
    feeds: Annotated[Path | None, typer.Option(help="A destination's feeds. Default: as in its last build.")] = None,
    partition_size: Annotated[int | None, typer.Option(min=1, help="Check on disk, so many targets at a time.")] = None,
    cache: Annotated[Path | None, typer.Option(help="Keep a file's index in this folder for the next run.")] = None,
    cluster: ClusterOption = None,
    cluster_folder: ClusterFolderOption = None,
) -> None:
    """Check data against SHACL shapes. Exits 1 if it does not conform."""
    from gastgraph.lifecycle.verifying import verify
    from kg_pipeline.cluster import on_cluster
    from kg_pipeline.verification import reports

    with on_cluster(cluster, cluster_folder):
        found, trace = verify(data, shapes, feeds=feeds, partition_size=partition_size, cache=cache, may_fork=True)
    if report:
        try:
            with report.open("w", encoding="utf-8") as out:
                out.writelines(reports.as_turtle(found))
        except OSError as error:
            raise InputError(f"cannot be written: {error.strerror}", file=report) from error
    if as_json:
        print(json.dumps(reports.as_json(found, trace)))
        if notice := reports.notice(found):
            print(notice, file=sys.stderr)
    else:
        print("\n".join(reports.as_summary(found, trace, examples)))
    if any(result.is_violation or not allow_warnings for result in found.results):
        raise typer.Exit(1)
