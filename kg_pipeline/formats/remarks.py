"""What an office's free notes say about opening and events. Only a sentence of known words and dates is passed on."""

import re
from unicodedata import normalize

from kg_pipeline.formats.closures import mentions_season
from kg_pipeline.formats.dates import month_numbers
from kg_pipeline.formats.event_status import announced_status, read_status
from kg_pipeline.formats.hours import weekdays_among
from kg_pipeline.formats.vocabulary import Kind, any_of, words

_MAX_LENGTH = 3000
_SENTENCE_END = re.compile(r"(?:(?<=[^\W\d]{4})|(?<=\d{4}))\.(?:\s+|$)|[;!\n]\s*")  # not "Mon." or "24.12."
_FILLERS: tuple[Kind, ...] = (
    "causes",
    "until",
    "range_from",
    "date_fillers",
    "status_fillers",
    "clock",
    "conjunctions",
)
_CLOSURE: tuple[Kind, ...] = ("closed", "lasting", "closure_fillers", "closure_reasons", "hours_fillers", "seasons")


def hours_limits(note: str) -> list[str]:
    """The sentences that limit the opening hours and may be quoted."""
    return [it for it in _sentences(note) if _limits_hours(it) and _has_only(it, "only", "conditions", *_CLOSURE)]


def quotable_limits(note: str) -> list[str]:
    """Also a closure until a date whose reason is in unknown words. These are blanked: "Closed … until 12 Feb"."""
    clear = hours_limits(note)
    dated = rf"(?i){any_of('closed')} (?P<reason>{any_of('causes')} [^\d,]+?) (?P<end>{any_of('until')} .*\d.*)"
    found = (re.fullmatch(dated, it) for it in _sentences(note) if it not in clear)
    return clear + [f"{it[0][: it.start('reason')]}… {it['end']}" for it in found if it and _has_only(it["end"])]


def has_unread_limit(note: str) -> bool:
    """Whether a sentence seems to limit the hours, but has words that may not be meant for guests."""
    return sum(map(_limits_hours, _sentences(note))) > len(hours_limits(note))


def status_note(note: str) -> str | None:
    """That an event is sold out, or the day to which it is postponed."""
    for sentence in _sentences(note):
        is_moved = re.search(rf"(?i){any_of('postponed')}.*\d", sentence)
        if is_moved and _has_only(sentence, "postponed", "new_date"):
            return sentence
    return sold_out_note(note)


def sold_out_note(note: str) -> str | None:
    parts = (part.strip() for it in _sentences(note) for part in re.split(r"\s[-–—]\s|[:,()\[\]]", it))
    return next((it for it in parts if re.search(f"(?i){any_of('sold_out')}", it) and _has_only(it, "sold_out")), None)


def is_known_status(text: str) -> bool:
    text = normalize("NFC", text)
    is_confirmed = text.strip().casefold() in words("confirmed") | words("affirmative") | {"", "1", "x"}
    return bool(is_confirmed or read_status(text) or announced_status(text) or status_note(text))


def _sentences(note: str) -> list[str]:
    return [it.strip() for it in _SENTENCE_END.split(note[:_MAX_LENGTH]) if it.strip()]


def _limits_hours(sentence: str) -> bool:
    text = sentence.casefold()
    if re.search(any_of("closed", "ceased", "closure_reasons"), re.sub(r"\boff\b", "", text)):  # "10% off"
        return True
    names_days = weekdays_among(re.findall(r"[^\W\d_]{5,}", text)) or mentions_season(text)
    is_conditional = re.search(rf"{any_of('only')} {any_of('conditions')}", text)
    return bool(is_conditional or (names_days and re.search(any_of("only", "open"), text)))


def _has_only(sentence: str, *kinds: Kind) -> bool:
    text = sentence.casefold()
    if re.search(r"\d{5}|\d{3} \d{3}", text):  # a phone number or a code
        return False
    rest = re.findall(r"[^\W\d_]+", re.sub(any_of(*kinds, *_FILLERS), " ", text))
    return all(word in month_numbers() or weekdays_among([word]) or _is_circumstance(word) for word in rest)


def _is_circumstance(word: str) -> bool:
    """Also a compound that ends in one."""
    return any(word == it or (len(it) > 5 and word.endswith(it)) for it in words("circumstances"))
