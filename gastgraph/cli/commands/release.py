"""`gastgraph release`: the releases that are kept."""

from pathlib import Path
from typing import Annotated

import typer

from gastgraph.cli.options import DestinationArgument, ViewOption, load
from gastgraph.settings import SETTINGS_FILE
from shapes.errors import InputError

command = typer.Typer(help="List, show, roll back, publish, export and prune releases.", no_args_is_help=True)
ReleaseId = Annotated[str | None, typer.Argument(metavar="[ID]", help="A release's id, or its start or end.")]


@command.command("list")
def list_(destination: DestinationArgument, view: ViewOption = None) -> None:
    """List the releases that are kept, newest first."""
    from gastgraph.lifecycle.release_lines import list_lines

    print(*list_lines(load(destination, view)), sep="\n")


@command.command()
def show(destination: DestinationArgument, release: ReleaseId = None, view: ViewOption = None) -> None:
    """Show a release's gates, sources and parts. Default: the current one."""
    from gastgraph.lifecycle.release_lines import show_lines

    print(*show_lines(load(destination, view), release), sep="\n")


@command.command()
def rollback(destination: DestinationArgument, release: ReleaseId = None, view: ViewOption = None) -> None:
    """Serve an earlier release. Default: the one before the current."""
    from gastgraph.lifecycle.release_lines import rollback_lines
    from gastgraph.lifecycle.releases import roll_back

    loaded = load(destination, view)
    print(*rollback_lines(loaded, roll_back(loaded, release)), sep="\n")


@command.command()
def publish(destination: DestinationArgument, view: ViewOption = None) -> None:
    """Give the SPARQL store whatever it lacks of the current release, without a build."""
    from gastgraph.lifecycle.releases import publish_to_store

    loaded = load(destination, view)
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

    print(export_release(load(destination, view), out, release))


@command.command()
def prune(
    destination: DestinationArgument,
    keep: Annotated[int | None, typer.Option(min=1, help="How many stay. Default: `keep_releases`.")] = None,
    view: ViewOption = None,
) -> None:
    """Delete old releases and the parts that only they use. The current one always stays."""
    from gastgraph.lifecycle.releases import prune_releases

    loaded = load(destination, view)
    print(f"Deleted: {', '.join(prune_releases(loaded, keep or loaded.settings.keep_releases)) or 'no release'}")
