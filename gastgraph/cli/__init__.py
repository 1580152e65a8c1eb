"""The `gastgraph` command. Each module in `gastgraph.cli.commands` is the subcommand of the same name."""

import atexit
import gc
import importlib
import pkgutil
import sys
from typing import Annotated

import typer

from gastgraph.cli import commands
from shapes.errors import InputError

_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"gastgraph {version('gastgraph')}")
        raise typer.Exit


def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def create_app(wanted: str | None = None) -> typer.Typer:
    """If `wanted` names a command, the others are not loaded."""
    app = typer.Typer(
        help="Build a destination's knowledge graph and serve a chatbot from it.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    app.callback()(_options)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [wanted] if wanted and wanted in names else names:
        command = importlib.import_module(f"{commands.__name__}.{name}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main() -> None:
    wanted = sys.argv[1] if sys.argv[1:] else None
    if wanted in ("map", "verify", "build"):
        atexit.register(gc.freeze)  # they leave nothing open, and a last collection is a sixth of a small run
    if wanted == "build":  # nearly all that it makes stays in use, and would be scanned again and again
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 2, 2)
    try:
        create_app(wanted)()
    except Exception as error:
        from kg_pipeline.disk import explained

        if not isinstance(told := explained(error), InputError):
            raise
        print(f"Error: {told}", file=sys.stderr)
        sys.exit(2)
