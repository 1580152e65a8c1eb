"""Keys from the environment, written `${NAME}` in the settings."""

import os
import re
from typing import Self
from urllib.parse import quote, unquote

from shapes.errors import InputError

_REFERENCE = re.compile(r"\$\{(\w+)\}")
_MIN_FREE_LENGTH = 8  # a shorter key could be part of any text, so it is only recognised as a parameter's value
_NAME_OF_A_KEY = re.compile(r"(?i)(.*[-_]|api|access|auth)?(key|token|secret|password|authorization)")
_LOOKS_RANDOM = re.compile(r"(?=.*\d)\S{16,}")
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&apos;", " ": "+"}


class Keys:
    """Remembers the keys that it fills in, so that they can be kept out of messages, files and other hosts."""

    def __init__(self) -> None:
        self._patterns: dict[str, re.Pattern[bytes]] = {}
        self._written: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self._patterns)

    @classmethod
    def named_in(cls, text: str) -> Self:
        """Knows those that are set, without requiring any."""
        keys = cls()
        for value in filter(None, (os.environ.get(name, "").strip() for name in _REFERENCE.findall(text))):
            keys.remember(value)
        return keys

    def fill(self, template: str, *, in_url: bool = False) -> str:
        def value_of(reference: re.Match[str]) -> str:
            value = os.environ.get(reference[1], "").strip()
            if not value or not value.isprintable():
                state = "holds a control character" if value else "is not set"
                remedy = "Set it where `build`, `serve` and `worker` run."
                raise InputError(f"the environment variable {reference[1]} {state}", remedy=remedy)
            self.remember(value)
            return quote(value, safe="") if in_url else value

        return _REFERENCE.sub(value_of, template)

    def remember(self, value: str) -> None:
        spelled = "".join(map(_spellings, value))
        pattern = spelled if len(value) >= _MIN_FREE_LENGTH else rf"(?<==){spelled}(?![\w.%-])"
        self._patterns[value] = re.compile(pattern.encode(errors="replace"))

    def suspect(self, name: str, value: str) -> None:
        """A key that was written into the settings themselves is hidden too. Being a guess, it stops no redirect."""
        key = value.rpartition(" ")[2]  # as after "Bearer"
        if _NAME_OF_A_KEY.fullmatch(name) and _LOOKS_RANDOM.fullmatch(key) and key not in self._patterns:
            self.remember(key)
            self._written.add(key)

    def appear_in(self, text: str) -> bool:
        patterns = [pattern for value, pattern in self._patterns.items() if value not in self._written]
        return any(
            of.search(spelling.encode(errors="replace")) for of in patterns for spelling in (text, unquote(text))
        )

    def hide(self, text: str) -> str:
        return self.scrub(text.encode(errors="replace")).decode(errors="replace")

    def scrub(self, content: bytes) -> bytes:
        for value in sorted(self._patterns, key=len, reverse=True):
            content = self._patterns[value].sub(b"HIDDEN", content)
        return content


def shown_address(url: str) -> str:
    """Without user, password and query. Anything but a URL stays as it is."""
    if "://" not in url:
        return url
    scheme, _, rest = url.partition("?")[0].partition("://")
    host, slash, path = rest.partition("/")
    return f"{scheme}://{host.rpartition('@')[2]}{slash}{path}"


def _spellings(character: str) -> str:
    """A pattern for it in a URL, JSON, XML or HTML. Servers differ in which characters they escape."""
    if character.isascii() and character.isalnum():
        return character
    code, literal = ord(character), map(re.escape, (_ENTITIES.get(character, character), f"\\{character}", character))
    in_url = "".join(f"%(?:25)?{byte:02x}" for byte in character.encode(errors="replace"))
    in_json = "".join(rf"\\u{unit}" for unit in character.encode("utf-16-be", "replace").hex(" ", 2).split())
    return f"(?:(?i:{in_url}|{in_json}|&#x0*{code:x};|&#0*{code};)|{'|'.join(literal)})"
