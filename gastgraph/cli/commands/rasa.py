import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from gastgraph.cli.options import DestinationArgument, ViewOption, load
from gastgraph.storage.outputs import write_files

command = typer.Typer(help="Use Rasa as the engine.", no_args_is_help=True)


@command.command()
def export(
    destination: DestinationArgument,
    out: Annotated[Path, typer.Argument(help="The folder for the project.")],
    pipeline: Annotated[Literal["diet", "light"], typer.Option(help="`light` has no neural network.")] = "diet",
    epochs: Annotated[int, typer.Option(min=1, help="DIET's epochs.")] = 20,
    max_examples: Annotated[int | None, typer.Option(min=2, help="Per intent and language.")] = None,
    action_url: Annotated[str, typer.Option(help="Where Rasa reaches Gastgraph.")] = "http://127.0.0.1:5055/webhook",
    duckling: Annotated[str | None, typer.Option(metavar="URL", help="Add Duckling to the pipeline.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the files of an earlier export.")] = False,
    view: ViewOption = None,
) -> None:
    """Write the current release as a Rasa 3.6 project."""
    from bot.rasa_project.export import Options, project_files
    from gastgraph.storage.tokens import VARIABLE
    from kg_pipeline.reader import open_release

    release = open_release(load(destination, view).state)
    files = project_files(release, Options(action_url, VARIABLE, pipeline, epochs, duckling, max_examples))
    write_files(out, files, force=force)
    print(f"Wrote {len(files)} files. {out / 'README.md'} says how to train and run them.", file=sys.stderr)
