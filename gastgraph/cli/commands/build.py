from pathlib import Path
from typing import Annotated

import typer

from gastgraph.cli.options import DestinationArgument, ViewOption
from gastgraph.settings.releases import Gate
from shapes.errors import InputError


def command(
    destination: DestinationArgument,
    feeds: Annotated[Path | None, typer.Option(help="The folder of the feeds; by default the destination's.")] = None,
    now: Annotated[str | None, typer.Option(metavar="ISO", help="Build as if it were this time.")] = None,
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
    from gastgraph.settings import parse_now, parse_pins
    from gastgraph.storage.record_location import load_destination

    loaded = load_destination(destination, view)
    if sample or add:
        if pin or view or accept or accept_shrink:
            raise InputError("it takes no --pin, --view, --accept or --accept-shrink", place="--sample")
        from gastgraph.lifecycle.sampling import run_sample
        from kg_pipeline.claims.findings import printable

        found = run_sample(loaded, feeds=feeds, now=parse_now(now, loaded), add=add or ())
        print(*map(printable, found.lines()), sep="\n")
        raise typer.Exit(int(found.has_errors))
    from gastgraph.lifecycle.building.assistant_parts import add_assistant_parts
    from gastgraph.lifecycle.builds import build

    build(
        loaded,
        feeds=feeds,
        now=parse_now(now, loaded),
        extend=add_assistant_parts,
        pins=parse_pins(pin or (), loaded),
        accept_shrink=accept_shrink or (),
        accept=accept or (),
    )
