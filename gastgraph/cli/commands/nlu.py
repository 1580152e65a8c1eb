import sys
from pathlib import Path
from typing import Annotated

import typer

from gastgraph.cli.options import DestinationArgument, JsonOption, ViewOption

command = typer.Typer(help="Generate, train and test the language understanding.", no_args_is_help=True)


@command.command()
def generate(
    destination: DestinationArgument,
    out: Annotated[Path | None, typer.Argument(help="A folder for one file per language; by default, print.")] = None,
    intent: Annotated[str | None, typer.Option(help="Only this intent.")] = None,
    seed: Annotated[int, typer.Option(help="Another seed draws other sentences. Builds use 0.")] = 0,
    force: Annotated[bool, typer.Option("--force", help="Replace existing files.")] = False,
    view: ViewOption = None,
) -> None:
    """Write sentences in Rasa's format, from the current graph and the patterns as they are now."""
    import tempfile

    from actions.linking.linker import Linker
    from gastgraph.storage.outputs import write_files
    from gastgraph.storage.record_location import load_destination
    from kg_pipeline.reader import open_release
    from nlu_data_gen.rasa_format import as_yaml, read_blocks
    from nlu_data_gen.training_data import write_training_data
    from shapes.entities import Intent
    from shapes.errors import InputError

    if intent and intent not in set(Intent):
        raise InputError(f"no sentences are generated for `{intent}`", remedy=f"Choose from: {', '.join(Intent)}.")
    loaded = load_destination(destination, view)
    release = open_release(loaded.state)
    linker, own = Linker(release), release.shapes_folder if view else loaded.folder / "shapes"
    with tempfile.TemporaryDirectory() as scratch:
        write_training_data(linker.vocabulary, linker.inventory, own, Path(scratch), seed)
        files = {
            file.name: [block for block in read_blocks(file) if not intent or block[:2] == ("intent", intent)]
            for file in sorted(Path(scratch).iterdir())
        }
    if out:
        write_files(out, {name: as_yaml(blocks) for name, blocks in files.items()}, force=force)
        print(f"Wrote {', '.join(files)} to {out}.", file=sys.stderr)
    else:
        print(as_yaml(block for blocks in files.values() for block in blocks), end="")


@command.command()
def train(
    destination: DestinationArgument,
    now: Annotated[str | None, typer.Option(metavar="ISO", help="Build as if it were this time.")] = None,
    view: ViewOption = None,
) -> None:
    """Publish changes to the bot folder and the shapes, without reading the feeds. A running bot takes them up."""
    from gastgraph.lifecycle.building.assistant_parts import add_assistant_parts
    from gastgraph.lifecycle.builds import refresh
    from gastgraph.settings import parse_now
    from gastgraph.storage.record_location import load_destination
    from kg_pipeline.reader import open_release

    loaded = load_destination(destination, view)
    earlier = open_release(loaded.state).id
    print("Training, if the sentences have changed …", file=sys.stderr)
    refresh(loaded, (), now=parse_now(now, loaded), extend=add_assistant_parts)
    if open_release(loaded.state).id == earlier:
        print(f"Release {earlier} stays current.", file=sys.stderr)


@command.command("test")
def score(
    destination: DestinationArgument,
    release: Annotated[str | None, typer.Option(metavar="ID", help="By default, the current one.")] = None,
    against: Annotated[str | None, typer.Option(metavar="ID", help="A release to compare with.")] = None,
    nlu: Annotated[list[Path] | None, typer.Option(metavar="FILE", help="Test only on this Rasa NLU file.")] = None,
    misses: Annotated[int, typer.Option(min=0, help="How many misses to list.")] = 10,
    as_json: JsonOption = False,
    view: ViewOption = None,
) -> None:
    """Score intents and entities on wording that is held out from training."""
    import json

    from threadpoolctl import threadpool_limits

    from gastgraph.developing.nlu_testing import describe, score_releases
    from gastgraph.storage.record_location import load_destination
    from kg_pipeline.reader import open_release

    loaded = load_destination(destination, view)
    releases = [open_release(loaded.state, it) for it in (release, *([against] if against else []))]
    with threadpool_limits(1):
        summary = score_releases(loaded, releases, nlu or (), misses)
    print(json.dumps(summary, ensure_ascii=False, indent=1) if as_json else "\n".join(describe(summary)))
