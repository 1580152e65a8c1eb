"""The `gastgraph` command. Each module in `gastgraph.cli.commands` is the subcommand of the same name."""

import importlib
import pkgutil
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from gastgraph.cli import commands
from kg_pipeline.disk import explained
from shapes.errors import InputError


def _print_version(asked: bool) -> None:
    if asked:
        print(f"gastgraph {version('gastgraph')}")
        raise typer.Exit


def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def create_app() -> typer.Typer:
    app = typer.Typer(
        help="Build a destination's knowledge graph and serve a chatbot from it.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    app.callback()(_options)
    for module in pkgutil.iter_modules(commands.__path__):
        command = importlib.import_module(f"{commands.__name__}.{module.name}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=module.name)
        else:
            app.command(module.name)(command)
    return app


def main() -> None:
    try:
        create_app()()
    except Exception as error:
        if not isinstance(told := explained(error), InputError):
            raise
        print(f"Error: {told}", file=sys.stderr)
        sys.exit(2)
