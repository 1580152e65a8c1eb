"""Makes a source of an FAQ, a guide or a site. It needs no mapping."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pydantic import ValidationError

from gastgraph.lifecycle.onboarding.audience import why_held_back
from gastgraph.settings.documents import SiteSettings
from kg_pipeline.connectors.presets.documents import title_from
from kg_pipeline.formats.documents.labels import labels
from kg_pipeline.formats.documents.reading import Kind, read_document
from kg_pipeline.formats.vocabulary import any_of
from kg_pipeline.onboarding.report import sections
from kg_pipeline.onboarding.yarrrml import one_line
from shapes.errors import InputError
from shapes.folding import folded_words

_SHOWN = 5


@dataclass(frozen=True)
class DocumentSource:
    file: Path
    access: str
    title: str | None  # where the document has none, and its copy's name would give another
    report: list[str]
    has_private: bool

    def entry(self, url: str | None) -> dict[str, Any]:
        """An address may hold a key, so guests are only linked to one without a query or a password."""
        stated = {"title": self.title, "link": url if url and not set(url) & set("?@$") else None}
        settings = {key: value for key, value in stated.items() if value}
        entry = {"documents": {"file": self.access} | settings if settings else self.access, "supplier": self.file.name}
        return entry | ({"fetch": {self.access: url}} if url else {})


class HeldBack(InputError):
    """A document in a folder that may be for the office."""


def plan_document(file: Path, access: str, kind: Kind, *, is_named: bool) -> DocumentSource:
    if "".join(folded_words(file.stem)) in labels("notes"):
        raise InputError("seems to describe the data", file=file, remedy="If guests should read it, rename it.")
    if re.search(any_of("internal"), title_from(file.name), re.IGNORECASE):
        raise InputError("is marked as internal by its name", file=file, remedy="If guests should read it, rename it.")
    document = read_document(file)
    if not document.passages:
        raise InputError(f"holds only what is private, such as {document.withheld[0]}", file=file)
    if not is_named and (reason := why_held_back(file.stem, document)):
        raise HeldBack(reason, file=file, remedy="To publish it, run init again and name this file itself.")
    title, questions = document.title or title_from(file.name), len({it.question for it in document.passages} - {""})
    others = sum(not it.question for it in document.passages)
    found = [f"questions with answers: {questions:,}"] * bool(questions) + [f"passages: {others:,}"] * bool(others)
    notes = document.notes[:_SHOWN] + [f"and {len(document.notes) - _SHOWN:,} more"] * (len(document.notes) > _SHOWN)
    parts = {"Title": [title], "Found": ["; ".join(found)], "Left out": notes, "Private": document.withheld}
    lines = [one_line(f"{file.name}: {kind}, which guests may be quoted → {access}"), *sections(parts), ""]
    is_stated = not document.title and title != title_from(access) and "${" not in title
    return DocumentSource(file, access, title if is_stated else None, lines, bool(document.withheld))


def plan_site(url: str) -> tuple[str, dict[str, Any], list[str]]:
    """Its host, its entry in `sources`, and the report. It is first read by the build."""
    try:
        site, host = SiteSettings(url=url), (urlsplit(url).hostname or "").removeprefix("www.")
    except (ValidationError, ValueError):
        raise InputError("a site's address must be public, with no password and no spaces") from None
    lines = [
        one_line(f"{url}: a site. Builds read up to {site.max_pages} pages from there down, as robots.txt allows."),
        "",
    ]
    return host, {"site": url, "supplier": host}, lines
