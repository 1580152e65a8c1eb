"""`gastgraph release`: the releases that are kept."""

from pathlib import Path
from typing import Annotated

import typer

from gastgraph.cli.options import DestinationArgument, ViewOption

command = typer.Typer(help="List, show, roll back, publish, export and prune releases.", no_args_is_help=True)
ReleaseId = Annotated[str | None, typer.Argument(metavar="[ID]", help="A release's id, or its start or end.")]


@command.command("list")
def list_(destination: DestinationArgument, view: ViewOption = None) -> None:
    """List the releases that are kept, newest first."""
    from gastgraph.lifecycle.release_lines import list_lines
    from gastgraph.storage.record_location import load_destination

    print(*list_lines(load_destination(destination, view)), sep="\n")


@command.command()
def show(destination: DestinationArgument, release: ReleaseId = None, view: ViewOption = None) -> None:
    """Show a release's gates, sources and parts. Default: the current one."""
    from gastgraph.lifecycle.release_lines import show_lines
    from gastgraph.storage.record_location import load_destination

    print(*show_lines(load_destination(destination, view), release), sep="\n")


@command.command()
def rollback(destination: DestinationArgument, release: ReleaseId = None, view: ViewOption = None) -> None:
    """Serve an earlier release. Default: the one before the current."""
    from gastgraph.lifecycle.release_lines import rollback_lines
    from gastgraph.lifecycle.releases import roll_back
    from gastgraph.storage.record_location import load_destination

    loaded = load_destination(destination, view)
    print(*rollback_lines(loaded, roll_back(loaded, release)), sep="\n")


@command.command()
def publish(destination: DestinationArgument, view: ViewOption = None) -> None:
    """Give the SPARQL store whatever it lacks of the current release, without a build."""
    from gastgraph.lifecycle.releases import publish_to_store
    from gastgraph.settings import SETTINGS_FILE
    from gastgraph.storage.record_location import load_destination
    from shapes.errors import InputError

    loaded = load_destination(destination, view)
    if not loaded.settings.store:
        raise InputError("names no store", file=destination / SETTINGS_FILE, remedy="Add the setting `store`.")
    for published in publish_to_store(loaded):
        print(f"The store is up to date with {published.title}.")


@command.command()
def export(
    destination: DestinationArgument,
    out: Annotated[Path, typer.Argument(help="The folder in which the release gets a folder of its own.")],
    release: ReleaseId = None,
    view: ViewOption = None,
) -> None:
    """Write a release's dumps with checksums, DCAT metadata, licences and credits."""
    from gastgraph.lifecycle.exporting import export_release
    from gastgraph.storage.record_location import load_destination

    print(export_release(load_destination(destination, view), out, release))


@command.command()
def prune(
    destination: DestinationArgument,
    keep: Annotated[int | None, typer.Option(min=1, help="How many stay. Default: `keep_releases`.")] = None,
    view: ViewOption = None,
) -> None:
    """Delete old releases and the parts that only they use. The current one always stays."""
    from gastgraph.lifecycle.releases import prune_releases
    from gastgraph.storage.record_location import load_destination

    loaded = load_destination(destination, view)
    print(f"Deleted: {', '.join(prune_releases(loaded, keep or loaded.settings.keep_releases)) or 'no release'}")
