import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from gastgraph.cli.options import BuildNow, DestinationArgument, JsonOption, ViewOption, load, load_at
from gastgraph.storage.outputs import write_files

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
    from gastgraph.developing.nlu_testing import generated_sentences
    from nlu_data_gen.rasa_format import as_yaml

    files = generated_sentences(load(destination, view), intent, seed)
    if out:
        write_files(out, {name: as_yaml(blocks) for name, blocks in files.items()}, force=force)
        print(f"Wrote {', '.join(files)} to {out}.", file=sys.stderr)
    else:
        print(as_yaml(block for blocks in files.values() for block in blocks), end="")


@command.command()
def train(destination: DestinationArgument, now: BuildNow = None, view: ViewOption = None) -> None:
    """Publish changes to the bot folder and the shapes, without reading the feeds. A running bot takes them up."""
    from gastgraph.lifecycle.assistant_builds import publish_changes
    from kg_pipeline.release.manifest import find_manifest

    loaded, moment = load_at(destination, now, view)
    find_manifest(loaded.state)  # refuses a destination that has not been built
    print("Training, if the sentences have changed …", file=sys.stderr)
    if unchanged := publish_changes(loaded, moment):
        print(unchanged, file=sys.stderr)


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
    from threadpoolctl import threadpool_limits

    from gastgraph.developing.nlu_testing import describe, score_releases

    with threadpool_limits(1):
        summary = score_releases(load(destination, view), [release, *([against] if against else [])], nlu or (), misses)
    print(json.dumps(summary, ensure_ascii=False, indent=1) if as_json else "\n".join(describe(summary)))
