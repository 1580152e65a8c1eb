"""An event's status, from schema.org's term or a provider's word."""

import re
from unicodedata import normalize

from kg_pipeline.formats.vocabulary import any_of, words
from shapes.events import CANCELLED, POSTPONED
from shapes.namespaces import SCHEMA, without_schema_prefix

_TERMS = {
    name.casefold(): f"{SCHEMA}Event{name}"
    for name in ("Scheduled", "Cancelled", "Postponed", "Rescheduled", "MovedOnline")
}
_MARKED_TITLES = (
    re.compile(r"\W*(?P<mark>[^\W\d_]+)(?:\s*[:!*+)\]]+|\s+[-–—])[\s:–—-]*(?P<title>\S.*)"),
    re.compile(r"(?P<title>.*\S)\s+[-–—(\[]\s*(?P<mark>[^\W\d_]+)\W*"),
)
_MAX_TITLE = 300
_MAX_NOTE = 2000


def read_status(text: str) -> str | None:
    """The IRI of its term."""
    word = re.sub("^event ?", "", without_schema_prefix(normalize("NFC", text).strip().casefold()))
    return CANCELLED if word in words("cancelled") else POSTPONED if word in words("postponed") else _TERMS.get(word)


def split_title(text: str) -> tuple[str, str | None]:
    """Calendar programs have no button for it, so people write "Cancelled: Harp Evening"."""
    for pattern in _MARKED_TITLES if len(text) <= _MAX_TITLE else ():
        if (found := pattern.fullmatch(text)) and (status := read_status(found["mark"])) in (CANCELLED, POSTPONED):
            return found["title"], status
    return text, announced_status(text)


def announced_status(text: str) -> str | None:
    """What a title or note announces: "Cancelled due to storm", but not "cancelled if it rains"."""
    mark, cause = f"(?P<mark>{any_of('cancelled', 'postponed')})", any_of("causes")
    forms = (rf"\W*(?:{any_of('status_fillers')}\W+)*{mark}(?:\W*|\s+{cause}.*)", rf"\W*{cause}.*{mark}\W*")
    for sentence in re.split(r"[.;!]\s|\n", text[:_MAX_NOTE]):
        if not re.search(mark, sentence, re.I) or re.search(any_of("hedges"), sentence, re.I):
            continue
        for part in re.split(r"\s[-–—]\s|[:,()\[\]]", sentence):
            if found := next(filter(None, (re.fullmatch(form, part, re.I) for form in forms)), None):
                return read_status(found["mark"])
        ends = re.findall(r"^\W*(\w+)|(\w+)\W*$", "" if sentence.isupper() else sentence)
        shouted = (read_status(word) for pair in ends for word in pair if word.isupper())
        if status := next((it for it in shouted if it in (CANCELLED, POSTPONED)), None):
            return status
    return None
