"""Functions from text to text."""

import re
import unicodedata
from urllib.parse import quote, urlsplit

from kg_pipeline.formats.internal import public_text
from kg_pipeline.formats.markup import plain_text
from kg_pipeline.mapping.functions.signature import Table

_WORD = re.compile(r"[^\W_]+(?:['’][sS]\b)?")
_NOT_IN_URL = re.compile(r'[\s<>"{}|\\^`\[\]]|%(?![0-9A-Fa-f]{2})')


def is_raw_data(value: str) -> bool:
    """Whether a program has dumped a structure into the cell."""
    return bool(re.match(r"""\s*\[?\s*\{\s*["'][^"']{1,80}["']\s*:""", value))


def trim(value: str) -> str:
    return value.strip()


def lower(value: str) -> str:
    return value.lower()


def upper(value: str) -> str:
    return value.upper()


def title(value: str) -> str:
    return _WORD.sub(lambda word: word[0].capitalize(), value)


def replace(value: str, find: str, replacement: str = "") -> str:
    return value.replace(find, replacement)


def replace_pattern(value: str, pattern: re.Pattern[str], replacement: str = "") -> str:
    return pattern.sub(replacement, value)


def extract(value: str, pattern: re.Pattern[str]) -> str | None:
    found = pattern.search(value)
    return found[min(pattern.groups, 1)] if found else None


def substring(value: str, start: int, end: int | None = None) -> str:
    return value[start:end]


def length(value: str) -> int:
    return len(value)


def split(value: str, separator: str = ",") -> list[str]:
    return [part.strip() for part in value.split(separator)]


def concat(values: list[str], separator: str = "") -> str:
    return separator.join(values)


def join(values: list[str], separator: str = ", ") -> str:
    return separator.join(values)


def lookup(value: list[str], table: Table, default: str | None = None) -> list[str]:
    found = [table.get(key, table.get(key.strip().casefold())) for key in value or [""]]
    return [result for results in found for result in ((default or "",) if results is None else results)]


def translate(value: str, table: Table) -> list[str]:
    return lookup([value], table, value)


def except_for(value: str, others: list[str]) -> str | None:
    return None if value in others else value


def text(value: str) -> str:
    return "" if is_raw_data(value) else public_text(plain_text(value))


def slug(value: str) -> str:
    decomposed = unicodedata.normalize("NFKD", value).casefold()
    return "-".join(re.findall(r"[^\W_]+", "".join(char for char in decomposed if not unicodedata.combining(char))))


def url(value: str) -> str | None:
    """A web address as people type it, made absolute. Other schemes, such as javascript:, are refused."""
    address = value.strip()
    if not address:
        return None
    parts = urlsplit(address if re.match(r"(?i)https?://", address) else f"https://{address.removeprefix('//')}")
    if not re.fullmatch(r"(?:[\w-]+\.)+[\w-]{2,}\.?(?::\d+)?|[\d.]{7,15}(?::\d+)?", parts.netloc):
        raise ValueError(f'"{value}" is not a web address')
    parts = parts._replace(netloc=parts.netloc.lower(), fragment=parts.fragment.replace("#", "%23"))
    return _NOT_IN_URL.sub(lambda char: quote(char[0]), parts.geturl())
