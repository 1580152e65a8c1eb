"""YAML in which every value knows its line and every scalar stays text, so that `no` and 06020 survive."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import yaml

from kg_pipeline.mapping.problems import errors_at, suggestion
from shapes.errors import InputError

MAX_VALUES = 200_000  # with aliases written out


@dataclass(frozen=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    file: Path
    line: int

    def error(self, problem: str, remedy: str = "") -> InputError:
        return InputError(problem, file=self.file, place=f"line {self.line}", remedy=remedy)

    def errors_here(self) -> AbstractContextManager[None]:
        return errors_at(self.file, f"line {self.line}")

    @property
    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("expected a single value here", "Put quotation marks around text with , : [ or { in it.")
        return self.value

    @property
    def items(self) -> list["Node"]:
        """The members of a list; anything else stands for a list of one."""
        return self.value if isinstance(self.value, list) else [self]

    @property
    def entries(self) -> dict[str, "Node"]:
        if not isinstance(self.value, dict):
            raise self.error('expected "key: value" entries here', "Check the indentation.")
        return self.value

    def fields(self, spellings: Mapping[str, str], *required: str) -> dict[str, "Node"]:
        """The entries under their main names. `spellings` gives each name's other spellings, separated by spaces."""
        names = {spelling: name for name, others in spellings.items() for spelling in (name, *others.split())}
        found = {}
        for key, node in self.entries.items():
            if key.startswith("x-"):
                continue
            if key not in names:
                raise node.error(f'"{key}" is not a key that belongs here', suggestion(key, names))
            if names[key] in found:
                raise node.error(f'"{names[key]}" is given twice')
            found[names[key]] = node
        for name in required:
            if name not in found:
                raise self.error(f'"{name}" is missing')
        return found


def read_document(path: Path, text: str) -> Node:
    try:
        root = _compose(text)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise InputError(
            f"is not valid YAML ({getattr(error, 'problem', error)})",
            file=path,
            place=f"line {mark.line + 1}" if mark else "",
            remedy="Check the indentation, and put quotation marks around values with , : [ or { in them.",
        ) from None
    if root is None:
        raise InputError("is empty", file=path, remedy='A mapping needs "mappings:".')
    return _convert(root, path, root.start_mark.line + 1, count())


def _compose(text: str) -> yaml.Node | None:
    """libyaml is ten times quicker. PyYAML's own parser words the faults."""
    if yaml.__with_libyaml__:
        with suppress(yaml.YAMLError):

            class Loader(yaml.composer.Composer, yaml.CBaseLoader):  # libyaml's composer crashes on deep nesting
                def __init__(self, stream: str) -> None:
                    yaml.CBaseLoader.__init__(self, stream)
                    yaml.composer.Composer.__init__(self)

            return Loader(text).get_single_node()
    return yaml.SafeLoader(text).get_single_node()


def _convert(node: yaml.Node, path: Path, line: int, counter: Iterator[int]) -> Node:
    if next(counter) > MAX_VALUES:
        raise InputError(f"has more than {MAX_VALUES:,} values once its aliases are written out", file=path)
    if isinstance(node, yaml.ScalarNode):
        return Node(node.value, path, line)
    if isinstance(node, yaml.SequenceNode):
        return Node([_convert(item, path, item.start_mark.line + 1, counter) for item in node.value], path, line)
    entries: dict[str, Node] = {}
    for key_node, value in node.value:
        key = _convert(key_node, path, key_node.start_mark.line + 1, counter)
        if key.text in entries:
            raise key.error(f'"{key.text}" is given twice', "Rename or remove one.")
        entries[key.text] = _convert(value, path, key.line, counter)
    for merged in entries.pop("<<").items if "<<" in entries else ():
        entries = merged.entries | entries
    return Node(entries, path, line)
