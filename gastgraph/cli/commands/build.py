from pathlib import Path
from typing import Annotated

import typer

from gastgraph.cli.options import BuildNow, DestinationArgument, ViewOption, load_at, show
from gastgraph.settings import parse_pins
from gastgraph.settings.releases import Gate
from shapes.errors import InputError


def command(
    destination: DestinationArgument,
    feeds: Annotated[Path | None, typer.Option(help="The folder of the feeds; by default the destination's.")] = None,
    now: BuildNow = None,
    pin: Annotated[
        list[str] | None, typer.Option(metavar="SOURCE=DATE", help="Use a source as it was on an earlier date.")
    ] = None,
    accept_shrink: Annotated[
        list[str] | None, typer.Option(metavar="SOURCE", help="Take a source although it has shrunk sharply.")
    ] = None,
    accept: Annotated[
        list[Gate] | None, typer.Option(case_sensitive=False, help="Publish although this gate fails.")
    ] = None,
    view: ViewOption = None,
    sample: Annotated[bool, typer.Option("--sample", help="Check a small, fixed slice, and publish nothing.")] = False,
    add: Annotated[
        list[str] | None, typer.Option(metavar="RECORD", help="With --sample: keep this IRI or name in the slice.")
    ] = None,
) -> None:
    """Map, verify and merge the sources, and publish a release if it passes its gates."""
    loaded, moment = load_at(destination, now, view)
    if sample or add:
        if pin or view or accept or accept_shrink:
            raise InputError("it takes no --pin, --view, --accept or --accept-shrink", place="--sample")
        from gastgraph.lifecycle.sampling import run_sample

        found = run_sample(loaded, feeds=feeds, now=moment, add=add or ())
        show(found.lines())
        raise typer.Exit(int(found.has_errors))
    from gastgraph.lifecycle.assistant_builds import build_assistant

    pins = parse_pins(pin or (), loaded)
    build_assistant(loaded, feeds=feeds, now=moment, pins=pins, accept_shrink=accept_shrink or (), accept=accept or ())
