"""docs/commands.md, from the command line's own help."""

from collections.abc import Iterator
from enum import EnumType
from functools import cache
from typing import Any, Literal, get_args, get_origin

import typer

from gastgraph.cli import create_app

_START = """# Commands

<!-- Written by `make docs` from the help texts in gastgraph/cli/commands/. -->

Every command takes `--help`. Results go to standard output and progress to standard error. Bad input exits with 2 and a
message that names the file, the place and the remedy. `[…]` may be left out, and `…` may be repeated.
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
        if words.count(" ") == 1:
            lines.append(f"| [`{words.split()[1]}`](#{words.replace(' ', '-')}) | {_paragraphs(command.help)[0]} |")
    for words, command in all_commands().items():
        lines += ["", f"{'###' if words.count(' ') > 1 else '##'} {words}", "", *_description(words, command)]
    return "\n".join(lines) + "\n"


def _description(words: str, command: Any) -> Iterator[str]:
    yield "\n\n".join(_paragraphs(command.help))
    if not command.params:
        return
    if not hasattr(command, "commands"):
        arguments = [it for it in command.params if not _is_option(it)]
        usage = [words, *(_spelling(it) if it.required else f"[{_spelling(it)}]" for it in arguments)]
        usage += [_spelling(it) for it in command.params if _is_option(it) and it.required]
        yield f"\n`{' '.join(usage)}`"
    yield "\n| Parameter | Meaning |\n|---|---|"
    for parameter in command.params:
        yield f"| `{_spelling(parameter)}` | {_meaning(parameter)} |"


def _paragraphs(text: str | None) -> list[str]:
    return [" ".join(paragraph.split()) for paragraph in (text or "").split("\n\n")]


def _is_option(parameter: Any) -> bool:
    return bool(parameter.param_type_name == "option")


def _spelling(parameter: Any) -> str:
    many = "…" if parameter.multiple or parameter.nargs == -1 else ""
    value = (parameter.metavar or parameter.name.upper()).removesuffix("…") + many
    if not _is_option(parameter):
        return value
    return ", ".join((*parameter.opts, *parameter.secondary_opts)) + ("" if parameter.is_flag else f" {value}")


def _meaning(parameter: Any) -> str:
    parts, default = _paragraphs(parameter.help), parameter.default
    if choices := _choices(parameter.type_descriptor.annotation):
        parts.append(f"One of {', '.join(f'`{choice}`' for choice in choices)}.")
    if parameter.secondary_opts:
        default = (parameter.opts if default else parameter.secondary_opts)[0] if default is not None else None
    if default is not None and default is not False and default != "" and not callable(default):
        parts.append(f"Default: `{getattr(default, 'value', default)}`.")
    return " ".join(filter(None, parts)).replace("|", "\\|")


def _choices(annotation: Any) -> list[str]:
    if isinstance(annotation, EnumType):
        return [choice.value for choice in annotation.__members__.values()]
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [choice for inner in get_args(annotation) for choice in _choices(inner)]
