"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

DestinationArgument = Annotated[Path, typer.Argument(help="The destination folder.")]
ViewOption = Annotated[str | None, typer.Option(metavar="ID", help="One of the destination's views.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON in place of the summary.")]
