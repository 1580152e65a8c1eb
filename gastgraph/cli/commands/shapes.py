"""`gastgraph shapes`: the shapes as pages for data providers."""

from pathlib import Path
from typing import Annotated

import typer

from gastgraph.storage.outputs import write_files


def command(
    shapes: Annotated[
        Path | None, typer.Argument(help="A destination folder or a SHACL file. Default: the built-in shapes.")
    ] = None,
    out: Annotated[Path, typer.Option(help="The folder for the pages.")] = Path("shape-pages"),
) -> None:
    """Write the shapes as HTML pages that tell data providers what to deliver."""
    from gastgraph.lifecycle.verifying import load_shapes
    from kg_pipeline.verification.pages import render_pages

    write_files(out, render_pages(load_shapes(shapes)), force=True)
    print(out / "index.html")
