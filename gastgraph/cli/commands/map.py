"""`gastgraph map`: run one mapping by itself."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from gastgraph.cli.options import ClusterFolderOption, ClusterOption
from shapes.errors import InputError

_PROBLEMS_SHOWN = 50


def command(
    mapping: Annotated[Path, typer.Argument(help="A YARRRML (.yml), RML or R2RML (.ttl) file.")],
    feeds: Annotated[Path | None, typer.Option(help="Where its sources lie, if not beside the mapping.")] = None,
    functions: Annotated[Path | None, typer.Option(help="A Python file with further functions.")] = None,
    database: Annotated[str | None, typer.Option(help="The SQLAlchemy URL for SQL tables and queries.")] = None,
    timezone: Annotated[str, typer.Option(help="The zone of times that state none.")] = "UTC",
    currency: Annotated[str, typer.Option(help="The currency of the prices that fn:price lets through.")] = "EUR",
    cluster: ClusterOption = None,
    cluster_folder: ClusterFolderOption = None,
) -> None:
    """Run a mapping and print N-Quads."""
    from kg_pipeline.cluster import on_cluster
    from kg_pipeline.ingest.fetch import find_files
    from kg_pipeline.mapping import Problem, load_mapping
    from kg_pipeline.mapping.plan import Dialect
    from kg_pipeline.mapping.problems import print_problem
    from kg_pipeline.mapping.runner import encoded_quads

    plan = load_mapping(mapping, functions=functions)
    locate = partial(find_files, root=feeds or mapping.parent, named_in=mapping)
    skipped = 0

    def report(problem: Problem) -> None:
        nonlocal skipped
        if plan.dialect is Dialect.RML:  # Its specification makes a data error end the run.
            raise InputError(f"{problem.message} ({problem.rule})", file=problem.file, place=problem.record)
        skipped += 1
        if skipped <= _PROBLEMS_SHOWN:
            print_problem(problem)

    written = 0
    with on_cluster(cluster, cluster_folder):
        for chunk in encoded_quads(
            plan,
            locate,
            timezone=timezone,
            currency=currency.upper(),
            on_problem=report,
            database=database,
            may_fork=True,
        ):
            written += sys.stdout.buffer.write(chunk)
    if not written:
        print("Warning: no triples. If the sources hold records, check the iterators and subjects.", file=sys.stderr)
    if skipped > _PROBLEMS_SHOWN:
        print(f"Warning: {skipped - _PROBLEMS_SHOWN:,} more values were skipped.", file=sys.stderr)
