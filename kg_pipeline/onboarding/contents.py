"""What a column's values say about it."""

import re
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from kg_pipeline.formats import Ambiguous
from kg_pipeline.formats.booleans import read_boolean
from kg_pipeline.formats.dates import read_datetime, read_time, split_range
from kg_pipeline.formats.hours import clear_times, read_hours
from kg_pipeline.formats.numbers import read_number
from kg_pipeline.formats.positions import read_position
from kg_pipeline.formats.prices import split_price
from kg_pipeline.formats.repeats import split_series
from kg_pipeline.mapping.functions import text as text_functions
from kg_pipeline.mapping.functions import tourism
from kg_pipeline.onboarding.fields import Field
from kg_pipeline.onboarding.headings import SURE
from kg_pipeline.onboarding.vocabulary import Vocabulary, compact, tokens
from shapes.model import Kind, Property

PHONE = r"[+(]{0,2}[0-9][0-9 ()/.-]{3,22}[0-9]"
TIME_DASH = r" *[-–] *"
EMAIL = r"[^@\s,;:<]+@[^@\s,;>]+\.[^@\s,;>]+"
IMAGE = re.compile(r"(?i)https?://\S+\.(?:jpe?g|png|webp|gif)\b")
_CODE = re.compile(r"[\dA-Fa-f-]{16,}|\S*\d{4}\S*")
_POSTCODE = re.compile(r"(?i)(?:[a-z]{1,2}-)?\d{4,6}(?: ?[a-z]{2}|-\d{3,4})?|\d{2,3}[- ]\d{2,3}|[a-z]\w{1,3} ?\d\w\w")
_STREET_AND_NUMBER = re.compile(r"[^\W\d][^\d]{3,60} \d{1,3} ?[a-zA-Z]?")
_CODE_AND_TOWN = re.compile(r"[A-Z]{1,2}-\d{4,5} [^\W\d][^\d,]{1,40}")  # CH-8006 Zürich
_POSTAL_TOWN = re.compile(r"(?:[A-Z]{1,2}-)?\d{4,5} [^\W\d][^\d,]{1,40}")
_SIGNS = re.compile(r"[€$£]{1,5}")
_PRECISE = re.compile(r"-?\d{1,3}[.,]\d{3,}")
_Given = TypeVar("_Given")
_LENIENCE = {"stars": 3, "houseNumber": 1.5}  # Houses without one fill the column with all sorts.


def reads(reader: Callable[[_Given], object]) -> Callable[[_Given], bool]:
    def test(given: _Given) -> bool:
        try:
            return reader(given) is not None
        except Ambiguous:
            return True
        except ValueError:
            return False

    return test


is_number, is_date, is_time, is_flag = reads(read_number), reads(read_datetime), reads(read_time), reads(read_boolean)


def is_words(text: str) -> bool:
    """Whether it reads as a name or label: no number, code, address on the web, or yes and no."""
    has_letters = re.search(r"[^\W\d_]{2}", text) and not re.match(r"https?://|urn:|www\.|\S+@\S+\.\w+$", text)
    return bool(has_letters) and not _CODE.fullmatch(text) and not is_flag(text)


def _is_label(text: str) -> bool:
    return len(text) <= 120 and text[0] not in "{[" and is_words(text)


def is_proper_name(text: str) -> bool:
    return _is_label(text) and text[0].isupper() and len(text) > 2


def is_hours(text: str) -> bool:
    """Whether it reads as hours or as prose, which a code such as "0400/free" does not."""
    if re.fullmatch(r"\d\d?:\d\d-\d\d:\d\d", text):  # which is also a time with an offset
        return True
    if is_flag(text) or is_number(text) or is_time(text) or is_date(text) or text_functions.is_raw_data(text):
        return False
    has_time = re.search(r"(?<!\d)\d\d?(?!\d)|\d ?[-–] ?\d", text)
    return bool(has_time) or not re.search(r"\d", text) or len(re.findall(r"[^\W\d_]{3,}", text)) > 2


def _is_day(text: str) -> bool:
    return is_date(split_range(text)[0]) or bool(split_series(text))


def _is_phone(text: str) -> bool:
    return bool(re.search(PHONE, text)) and sum(map(str.isdigit, text)) > 5 and not is_date(text.replace(" ", "x"))


def _is_website(text: str) -> bool:
    return (
        "@" not in text and not IMAGE.match(text) and text.lower() != text.upper() and reads(text_functions.url)(text)
    )


def _has_position(field: Field) -> float:
    if not field.repeats and field.share(_PRECISE.fullmatch) > 0.8:
        return 0  # one number with a decimal comma
    cells = list(field.cells.values())[:100]
    return sum(bool(re.search(r"\d.*[\s,;].*\d|°.*°", " ".join(cell)[:200])) for cell in cells) / len(cells)


_TESTS: dict[str, Callable[[str], object]] = {
    "website": _is_website,
    "image": re.compile("https?://").match,
    **dict.fromkeys(("imageCredit", "imageLicence"), lambda text: not is_flag(text) and not is_number(text)),
    "phone": lambda text: re.search(PHONE, text) and sum(map(str.isdigit, text)) > 4,
    "email": re.compile(EMAIL).search,
    "postcode": lambda text: _POSTCODE.fullmatch(text.removesuffix(".0")),
    "houseNumber": re.compile(r"\d{1,4}(?!\d).{0,8}").fullmatch,
    "dialCode": re.compile(r"[+(]*\d[\d ()]{1,9}").fullmatch,
    "streetType": re.compile(r"\D{1,14}").fullmatch,
    "stars": tourism.stars,
    "bestRating": is_number,
    "fax": re.compile(PHONE).search,
    "duration": lambda text: is_number(text) or reads(tourism.minutes)(text),
    "hours": is_hours,
    "repeats": lambda text: not is_number(text),
    "closed": lambda text: not is_flag(text) and not is_number(text),
    "remark": is_words,
    "licence": str,
    "currency": lambda text: len(text) < 60,
    "active": is_flag,
    "gone": is_flag,
    "description": is_words,
    "summary": is_words,
    "hoursNote": lambda text: not (is_flag(text) or is_number(text) or is_date(text)),
    "priceNote": is_words,
    "amenities": is_words,
    **dict.fromkeys(
        ("latitude", "longitude"), re.compile(r"[NSEW]? ?[-+−]?\d[-+eE\d.．,°º'′’\"″” ]*[NSEW]?").fullmatch
    ),
    **dict.fromkeys(("start", "end"), _is_day),
    "startTime": clear_times,
    **dict.fromkeys(("endTime", "checkin", "checkout"), is_time),
}


def fit(role: str, prop: Property | None, field: Field, vocabulary: Vocabulary) -> float:
    """The share of the field's values that could be what the role needs."""
    if role == "id":
        worded = field.scores[role] < SURE and field.share(lambda text: " " in text or text.isalpha()) > 0.5
        return float(not worded and field.fill > 0.5 and not field.repeats and field.variety > 0.9)
    if role == "position":
        return _has_position(field) * field.share(lambda text: not is_words(text) or "(" in text)
    if role in ("name", "description", "summary") and field.variety < 0.1:
        return 0
    if role == "name" and field.counts.total() > 1.5 * len(field.cells) and field.variety < 0.8:
        return 0  # a list of tags
    if role == "town" and (
        field.repeats or field.share(lambda text: text.islower() and text in vocabulary.classes) > 0.8
    ):
        return 0
    if role == "area" and field.scores.get("town", 0) >= SURE and field.scores[role] < 1:  # "Location"
        return field.share(lambda text: "".join(tokens(text)) in vocabulary.values["area"])
    if role == "type":
        return min(1, 3 * field.share(vocabulary.classes_in)) if field.share(_is_label) > 0.5 else 0
    if role == "price":
        return min(1, 3 * field.share(lambda text: re.search(r"\d", text) or compact(text) in vocabulary.terms["free"]))
    if role in _TESTS:
        return min(1, field.share(_TESTS[role]) * _LENIENCE.get(role, 1))
    if prop and prop.choices:
        return field.share(partial(choice, prop, vocabulary))
    if prop and prop.kind is Kind.FLAG:
        # Under a clear heading, the clear cells are kept however the others are worded. Among counts, 1 is no yes.
        is_count = field.share(str.isdecimal) > 0.5 and any(it.isdecimal() and int(it[:9]) > 1 for it in field.counts)
        lenience = 0 if is_count else 2.5 if field.scores[role] >= 0.9 else 1
        return min(1, lenience * field.share(reads(partial(flag_value, role, vocabulary))))
    return field.share(is_number if prop and prop.kind is Kind.NUMBER else _is_label)


def flag_value(role: str, vocabulary: Vocabulary, text: str) -> bool | None:
    """Yes or no; a cell that repeats its column's name, such as "wlan" under "internet", is a yes."""
    if (answer := read_boolean(text)) is not None:
        return answer
    first, *rest = re.split(r"\s*[,;(]\s*|\s[-–]\s", text, maxsplit=1)
    fee = split_price(rest[0]) if rest and role != "freeEntry" else None
    if fee and fee[1].currencies and read_boolean(first):  # "yes, 12 € a night"
        return True
    if role in ("parking", "wifi") and "".join(tokens(text)) in vocabulary.terms["free"]:
        return True
    if compact(text) in vocabulary.terms["included"] | vocabulary.terms[f"{role} taken"]:
        return True
    return role in vocabulary.roles.get(vocabulary.phrase(tokens(text)), {}) or None


def choice(prop: Property, vocabulary: Vocabulary, text: str) -> str | None:
    if prop.key == "priceRange" and _SIGNS.fullmatch(text):
        return prop.choices[min(len(text), 3)]
    found = vocabulary.values[prop.key].get("".join(tokens(text)))
    return found if found in prop.choices else None


def names_street(vocabulary: Vocabulary, text: str) -> bool:
    streets = vocabulary.terms["streets"]
    endings = tuple(street for street in streets if len(street) > 2)
    return any(word in streets or word.endswith(endings) for word in tokens(text))


def has_state_codes(field: Field) -> bool:
    """Whether most values are like "Beaufort, SC", and so are towns whatever the heading says."""
    return field.share(re.compile(r"[^\d,]+, [A-Z]{2}(?: \d{5})?").fullmatch) >= 0.5


def holds_towns(field: Field, vocabulary: Vocabulary) -> bool:
    """Whether the values show it: they name no streets, and they recur or follow a postcode."""
    has_codes = field.share(_POSTAL_TOWN.fullmatch) > 0.8
    return field.share(partial(names_street, vocabulary)) < 0.2 and (has_codes or field.variety <= 0.7)


def postal_towns(field: Field, vocabulary: Vocabulary) -> list[str]:
    """The addresses that are only a postcode and a town. "1200 Broadway" would not recur."""
    recurring = (text for text, count in field.counts.items() if count > 2 and _POSTAL_TOWN.fullmatch(text))
    return [text for text in recurring if not names_street(vocabulary, text)]


def content_scores(field: Field, vocabulary: Vocabulary, *, foreign: bool) -> dict[str, float]:
    """The roles that the values alone suggest. They stay below what a known heading scores.

    A file is `foreign` if it has no header, or one in an unknown language.
    """
    tests: dict[str, Callable[[str], object]] = {
        "email": re.compile(f"(?:mailto:)?{EMAIL}").fullmatch,
        "image": IMAGE.match,
        "website": lambda text: re.match(r"https?://|www\.", text) and not IMAGE.match(text),
        "phone": lambda text: re.match(r"[+(0]|\d+ \d+ \d", text) and re.fullmatch(PHONE, text) and _is_phone(text),
        "position": lambda text: re.search(r"\d[.,]\d{3}.*[ ,;]-?\d+[.,]\d{3}", text[:80]) and _is_position(text),
        "stars": lambda text: not text.isdigit() and re.search(r"[*★⭐]|[^\W\d]{4}", text) and tourism.stars(text),
        "hours": lambda text: read_hours([text]),
        "address": lambda text: len(text) < 120 and names_street(vocabulary, text) and re.search(r"\d", text),
        "description": lambda text: len(text) > 80 and text.count(" ") > 10,
        "town": _CODE_AND_TOWN.fullmatch,
        "priceRange": _SIGNS.fullmatch,
    }
    scores = {role: 0.55 for role, test in tests.items() if field.share(test) >= 0.6}
    if (
        "website" in scores
        and "website" not in field.scores
        and len(set(map(_host, field.sample))) < 0.3 * len(field.sample)
    ):
        del scores["website"]  # Links to one server are the provider's own: a map, a track, an API.
    if field.counts.total() > 2 and len(field.counts) <= 60 and field.share(_is_label) > 0.9:
        if field.share(lambda text: vocabulary.classes_called("".join(tokens(text)))) >= 0.6:
            scores["type"] = 0.58
        if field.share(lambda text: len(text) < 30 and vocabulary.values_in("cuisine", text)) >= 0.6:
            scores["cuisine"] = 0.57
    if field.share(lambda text: not is_number(text) and _is_day(text)) > 0.8:
        return {"start": 0.5, "end": 0.49}
    if field.share(re.compile(r"[012]?\d:[0-5]\d").fullmatch) == 1:
        return {"startTime": 0.5}
    if foreign and not scores and field.share(_STREET_AND_NUMBER.fullmatch) > 0.8:
        return {"address": 0.5}
    if not scores and not field.repeats and field.fill > 0.9 and field.share(_is_label) > 0.9 and field.variety > 0.6:
        scores["name"] = 0.45
    return scores or (_by_order(field) if foreign or not field.heading.parts else {})


def _host(address: str) -> str:
    return address.split("//")[-1].partition("/")[0]


def _is_position(text: str) -> bool:
    return reads(read_position)([text])


def _by_order(field: Field) -> dict[str, float]:
    """Without a known header, the latitude is taken to come before the longitude."""
    if field.share(_PRECISE.fullmatch) > 0.8:
        return {"latitude": 0.5, "longitude": 0.49}
    if field.share(_POSTCODE.fullmatch) > 0.8 and field.variety < 1:
        return {"postcode": 0.5}
    if field.share(is_proper_name) > 0.9 and field.variety < 1:
        return {"town": 0.4}
    return {}
