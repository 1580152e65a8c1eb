"""The list of commands, from the command line's own help."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import typer

from gastgraph.cli import create_app
from scripts.references.pages import ROOT

FILE = ROOT / "docs/reference/commands.md"
_START = """# Commands

<!-- Written by `make docs` from the help texts in gastgraph/cli/commands/. -->

Write `gastgraph` before each command, and add `--help` to see what its arguments and options mean. `DEST` is the
destination's folder. Results go to standard output and progress to standard error. Bad input ends a command with
status 2 and a message that names the file, the place and the remedy. `gastgraph --version` prints the version.
"""


@cache
def all_commands() -> dict[str, Any]:
    """Commands and groups by their words, such as "gastgraph nlu train"."""
    return dict(_below("gastgraph", typer.main.get_command(create_app())))


def _below(words: str, command: Any) -> Iterator[tuple[str, Any]]:
    yield words, command
    for name, inner in sorted(getattr(command, "commands", {}).items()):
        yield from _below(f"{words} {name}", inner)


def options_of(command: Any) -> set[str]:
    return {"--help", *(name for it in command.params if _is_option(it) for name in (*it.opts, *it.secondary_opts))}


def page() -> str:
    lines = [_START, "| Command | What it does |", "|---|---|"]
    for words, command in all_commands().items():
        if not hasattr(command, "commands"):
            usage = " ".join([*words.split()[1:], *map(_spelling, command.params)])
            summary = " ".join(command.help.partition("\n\n")[0].split())
            lines.append(f"| `{usage}` | {summary} |")
    return "\n".join(lines) + "\n"


def _is_option(parameter: Any) -> bool:
    return bool(parameter.param_type_name == "option")


def _spelling(parameter: Any) -> str:
    text: str
    if _is_option(parameter):
        text = "/".join((*parameter.opts, *parameter.secondary_opts))
    else:
        text = (parameter.metavar or parameter.name.upper()).replace("DESTINATION", "DEST").removesuffix("…")
        text += "…" if parameter.nargs == -1 else ""
    return text if parameter.required or text.startswith("[") else f"[{text}]"
