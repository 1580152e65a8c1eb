"""What no document passes on to guests: passwords, access codes, private numbers and notes to colleagues."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from kg_pipeline.formats.documents.model import Document, Passage
from kg_pipeline.formats.internal import is_internal, private_number, without_tasks
from kg_pipeline.formats.vocabulary import any_of, words

_SHOWN = 40
_OPENING = 3  # lines


def is_mark(line: str) -> bool:
    """Whether a line only says "Confidential" or the like."""
    return bool(re.fullmatch(rf"(?i)\W*(?:{any_of('internal')}[^\w:]*)+", line))


def is_marked_internal(title: str, lines: Sequence[str]) -> bool:
    return is_internal(title) or any(map(is_mark, lines[:_OPENING]))


def without_private(document: Document) -> Document:
    """Its `withheld` say where something was dropped, and do not repeat it."""
    passages, withheld = [], []
    for passage in document.passages:
        public = replace(passage, text="" if _is_for_colleagues(passage) else _without_notes(passage.text))
        if public.text != passage.text:
            withheld.append(f"a note to colleagues {_place(passage)}")
        if public.text and _secret().search(f"{passage.question or passage.heading}: {public.text}".replace("?:", ":")):
            withheld.append(f"a password, access code or private number {_place(passage)}")
        elif public.text:
            passages.append(public)
    return replace(document, passages=passages, withheld=[*document.withheld, *withheld])


def _place(passage: Passage) -> str:
    above = passage.question or passage.heading
    return f'under "{above[:_SHOWN]}"' if above else f'in "{" ".join(passage.text.split()[:2])[:_SHOWN]} …"'


def _is_for_colleagues(passage: Passage) -> bool:
    return any(is_internal(it) or _note().match(f"{it}:") for it in (*passage.heading.split(" › "), passage.question))


def _without_notes(text: str) -> str:
    """A note ends with its bracket. Without one, it takes all that follows."""
    kept = re.sub(r" ?[(\[][^()\[\]]*[)\]]", lambda it: "" if _is_note(it[0].strip()) else it[0], without_tasks(text))
    if found := _note().search(kept):
        kept = kept[: found.start()]
    kept = "\n".join(line for line in kept.split("\n") if not _is_note(line))
    return text if kept == text else re.sub(r"\n\s*\n", "\n", kept).strip(" \n,;([•")


def _is_note(text: str) -> bool:
    return bool(is_mark(text) or _note().match(text) or re.search(f"(?i){any_of('secrecy')}", text))


@cache
def _note() -> re.Pattern[str]:
    staff, to = any_of("colleagues"), rf"{any_of('addressed_to')} (?:\w+ )?"
    label = rf"{any_of('note_words')}\.? (?:{to})?{staff}|(?:{any_of('only')} )?{to}{staff}(?: \w+)?|@ ?{staff}"
    label += rf"|(?:{any_of('note_words')}\.? )?{any_of('internal')}"
    return re.compile(rf"(?im)(?:^|(?<=[.;,!?|])|(?=[(\[])|\s[-–—])[^\w\n]{{0,4}}(?:{label})[ *]*(?::| [-–—] )")


@cache
def _secret() -> re.Pattern[str]:
    near, copula = r"(?:[^.!?\d]|\d(?!\d)){0,50}?", rf"(?:(?<!\d)\s*[:=]|\s{any_of('copulas')}:?)\s*"
    password = rf"(?:{'|'.join(sorted(words('passwords')))})\b"  # also as the end of a compound
    word = rf"{copula}\S+(?: ?[.,;(\n]|$)|\s[\"„“«']\S"
    word += r"|(?:\s|(?<!\d)[:=])(?=[^\s\d]{0,30}\d)(?!\d{1,3}\b)\S{4}"  # one with a digit, but no time
    unless = "".join(rf"(?<!{re.escape(it)}[ -])" for it in sorted(words("open_codes")))
    lock = rf"{unless}{any_of('access_codes', 'locks')}"
    code = rf"(?:{copula}|\s)[A-Z#*]?\d{{3,8}}|{near}(?<![\d+])(?!19|20)(?:\d{{4,8}}|\d(?:[ -]\d){{3}})"
    return re.compile(rf"(?i){password}{near}(?:{word})|{lock}(?:{code})(?!\d| \d\d)|{private_number()}")
