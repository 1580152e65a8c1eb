"""The options of the commands that can run on a cluster."""

from pathlib import Path
from typing import Annotated

import typer

ClusterOption = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")]
ClusterFolderOption = Annotated[
    Path | None, typer.Option(metavar="DIR", help="A folder that the workers see too. Default: TMPDIR.")
]
