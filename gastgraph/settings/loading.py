"""Reads `gastgraph.yml`, and names the line of each fault."""

import os
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from gastgraph.settings.destination import SETTINGS_FILE, Destination
from gastgraph.settings.model import Settings
from shapes.errors import InputError

MAX_SETTINGS_BYTES = 1_000_000
DEPLOYMENT_VARIABLE = "GASTGRAPH_DEPLOYMENT"

Location = tuple[int | str, ...]


def read_destination(folder: Path) -> Destination:
    file = folder / SETTINGS_FILE
    document = _read(file, f"Name a destination folder, which holds a {SETTINGS_FILE}.")
    try:
        settings = settings_from(document)
    except ValidationError as invalid:
        raise _located(invalid.errors(), _deployment() | {file: document}) from None
    return Destination(folder.resolve(), settings)


def settings_from(document: Mapping[str, Any]) -> Settings:
    """A destination's own settings, with those of the deployment laid over them."""
    for deployed in _deployment().values():
        document = laid_over(document, deployed)
    return Settings.model_validate(document)


def _deployment() -> dict[Path, CommentedMap]:
    name, remedy = os.environ.get(DEPLOYMENT_VARIABLE), f"Set {DEPLOYMENT_VARIABLE} to a file of settings, or unset it."
    return {Path(name): _read(Path(name), remedy)} if name else {}


def laid_over(lower: Any, upper: Any) -> Any:
    if isinstance(lower, Mapping) and isinstance(upper, Mapping):
        return dict(lower) | {key: laid_over(lower.get(key), value) for key, value in upper.items()}
    return upper


def _read(file: Path, if_absent: str) -> CommentedMap:
    try:
        if file.stat().st_size > MAX_SETTINGS_BYTES:
            raise InputError(f"larger than {MAX_SETTINGS_BYTES:,} bytes", file=file)
        document = YAML().load(file.read_bytes())
    except OSError as error:
        raise InputError(error.strerror or "cannot be read", file=file, remedy=if_absent) from error
    except MarkedYAMLError as error:
        place = f"line {error.problem_mark.line + 1}" if error.problem_mark else ""
        remedy = "Check the indentation, and put a value that starts with * or @ in quotes."
        raise InputError(f"not valid YAML: {error.problem}", file=file, place=place, remedy=remedy) from error
    except YAMLError as error:
        raise InputError("not readable as text", file=file, remedy="Save it as UTF-8.") from error
    except (ValueError, RecursionError) as error:  # a date such as 2026-13-01; endless nesting
        raise InputError(f"not valid YAML: {error}", file=file) from error
    if not isinstance(document, CommentedMap):
        raise InputError("holds no settings", file=file, remedy="Start with `name:` and `sources:`.")
    return document


def _trace(document: CommentedMap, location: Location) -> list[int]:
    """The lines of the keys along `location`, as far as the file holds them."""
    node: Any = document
    lines = []
    for key in location:
        if not isinstance(node, CommentedMap) or key not in (node.lc.data or ()):
            break
        lines.append(node.lc.key(key)[0] + 1)
        node = node[key]
    return lines


def _section(location: Location) -> type[BaseModel]:
    """The section that holds the setting at `location`. Keys that name no setting are ids or list positions."""
    section: type[BaseModel] = Settings
    is_id = False
    for key in location[:-1]:
        field = None if is_id else section.model_fields.get(str(key))
        is_id = bool(field and get_origin(field.annotation) is dict)
        section = next(sections_in(field.annotation), section) if field else section
    return section


def sections_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and not get_args(annotation) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from sections_in(argument)


def _explain(error: ErrorDetails) -> str:
    if error["type"] == "extra_forbidden":
        known = list(_section(error["loc"]).model_fields)
        close = get_close_matches(str(error["loc"][-1]).lower(), known, n=1)
        return (
            f"unknown setting. Did you mean `{close[0]}`?" if close else f"unknown setting. Known: {', '.join(known)}"
        )
    if error["type"] == "missing":
        return "this setting is required"
    if error["type"] in ("model_type", "dict_type"):
        return "should hold indented `key: value` lines"
    return error["msg"].removeprefix("Value error, ")


def _located(faults: list[ErrorDetails], documents: dict[Path, CommentedMap]) -> InputError:
    """`documents` are in the order in which they override one another."""

    def locate(fault: ErrorDetails) -> tuple[Path, int]:
        traces = {file: lines for file, document in documents.items() if (lines := _trace(document, fault["loc"]))}
        file = max(traces, key=lambda file: len(traces[file]), default=[*documents][-1])
        return file, traces.get(file, [1])[-1]

    errors = []
    for fault in sorted(faults, key=locate):
        (file, line), setting = locate(fault), ".".join(str(key) for key in fault["loc"] if key != "[key]")
        errors.append(InputError(_explain(fault), file=file, place=f"line {line}, {setting}"))
    return combined_error(errors, "settings are wrong")


def combined_error(errors: Sequence[InputError], what: str) -> InputError:
    if len(errors) == 1:
        return errors[0]
    return InputError(f"{len(errors)} {what}:" + "".join(f"\n  {error}" for error in errors))
