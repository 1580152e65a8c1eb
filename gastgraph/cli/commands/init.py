from pathlib import Path
from typing import Annotated

import typer


def command(
    destination: Annotated[Path, typer.Argument(help="The destination folder to make or add to.")],
    files: Annotated[
        list[str] | None,
        typer.Argument(help="Folders, a site's address, or files: tables, JSON, XML, GPX, RDF, GTFS, FAQs, guides."),
    ] = None,
    class_name: Annotated[
        str | None, typer.Option("--type", metavar="CLASS", help="What the records are, such as Hotel or Event.")
    ] = None,
    osm: Annotated[
        str | None, typer.Option(metavar="AREA", help="Read this area from OpenStreetMap: a name or relation id.")
    ] = None,
    osm_endpoint: Annotated[str | None, typer.Option(metavar="URL", help="The Overpass server to ask.")] = None,
) -> None:
    """Draft a destination's settings and mappings from its data files and documents, or from OpenStreetMap."""
    from gastgraph.lifecycle.onboarding.adding import initialise
    from kg_pipeline.connectors.settings import is_url

    sites = [it for it in files or () if is_url(it)]
    paths = [Path(it) for it in files or () if it not in sites]
    report = initialise(destination, paths, class_name, osm, osm_endpoint, sites)
    print("\n".join(report))
    if report.skipped:
        raise typer.Exit(1)
