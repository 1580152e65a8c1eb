"""Changes to files that people edit too. Comments, quotes, indentation and the file's mode stay."""

import io
import re
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from kg_pipeline.files import replace_file


def read_for_editing(path: Path) -> tuple[YAML, Any]:
    return parse_for_editing(path.read_bytes() if path.exists() else b"")


def parse_for_editing(content: bytes) -> tuple[YAML, Any]:
    """The writer that keeps the document's style, and the document."""
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 4096
    if nested := re.search(rb"^\w+:.*\n(?:\s*#.*\n)*( +)\w", content, re.MULTILINE):
        step = len(nested[1])
        offset = step if re.search(rb"^( *)\w+:\s*\n\1 +- ", content, re.MULTILINE) else 0
        yaml.indent(mapping=step, sequence=offset + 2, offset=offset)
    return yaml, yaml.load(content) or {}


def extend_yaml(path: Path, start: str, section: str, entries: dict[str, Any]) -> None:
    """Add the entries that a section lacks. A new file begins with `start`."""
    yaml, document = read_for_editing(path)
    document[section] = document.get(section) or {}
    document[section].update({key: value for key, value in entries.items() if key not in document[section]})
    yaml.dump(document, out := io.StringIO())
    write_text(path, ("" if path.exists() else start) + out.getvalue())


def write_text(path: Path, text: str) -> None:
    replace_file(path, text.encode())
