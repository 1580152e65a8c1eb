"""The last line of a drafted mapping. It holds the choices behind it, and shows whether it has been edited since."""

import re
from dataclasses import dataclass

from pydantic import TypeAdapter, ValidationError

from kg_pipeline.files import digest
from kg_pipeline.onboarding.choices import Choices

_START = "# Once this file is edited, the console asks before it drafts it again: "
_LINE = re.compile(rf"^{re.escape(_START)}(\w+) (.*)\n?", re.MULTILINE)


@dataclass(frozen=True)
class Seal:
    part: str  # the name of the sheet, array or element that it reads
    choices: Choices


_CODEC = TypeAdapter(Seal)


def sealed(mapping: str, seal: Seal) -> str:
    stated = _CODEC.dump_json(seal, exclude_defaults=True, ensure_ascii=True).decode().replace("\x7f", "\\u007f")
    return f"{mapping}{_START}{digest(mapping.rstrip(), stated)} {stated}\n"


def read_seal(mapping: str) -> tuple[Seal | None, bool]:
    """The seal, and whether the mapping is still as it was drafted."""
    mapping = mapping.replace("\r\n", "\n")
    if not (line := _LINE.search(mapping)):
        return None, False
    try:
        return _CODEC.validate_json(line[2]), line[1] == digest(_LINE.sub("", mapping, 1).rstrip(), line[2])
    except ValidationError:
        return None, False
