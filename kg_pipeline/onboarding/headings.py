"""What a column's name says about it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import combinations

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from kg_pipeline.formats.booleans import read_boolean
from kg_pipeline.formats.prices import is_common_code, read_terms
from kg_pipeline.onboarding.vocabulary import CAMEL, FALLBACK, PLURALS, Tokens, Vocabulary, compact, runs, tokens

SURE = 0.8
_ABBREVIATED = 5
_UNITS = {"m", "km", "min", "h", "s", "sec"}
_CHARGED_APART = ("parking", "pets", "sauna", "wifi", "audioGuide")  # a parking fee is not the thing's price
_OF_ANY_THING = (
    "address",
    "town",
    "description",
    "summary",
    "stars",
    "elevation",
    "length",
    "phone",
    "email",
    "hours",
    "image",
)  # hotel_address
_SPARE = ("name", FALLBACK)  # An event's venue is the name in a list of venues.
_NAMED_PARTS = {"town", "address", "venue", "area"}


@dataclass(frozen=True)
class Heading:
    parts: tuple[Tokens, ...]  # outermost first; without the language, unit and coordinate system
    unit: str | None = None
    crs: int | None = None
    currency: str = ""  # a sign or code, as written
    per_person: bool = False


def read_heading(path: Sequence[str], vocabulary: Vocabulary) -> tuple[Heading, str | None]:
    """The heading, and the language of the column if it names one."""
    language = unit = crs = None
    parts, currency, per_person = [], "", False
    for name in (part for step in path for part in re.split(r"(?<=[a-z]):(?=[a-z])", step)):
        if code := re.search(r"(?i)epsg\D{0,2}(\d{4,5})", name):
            name, crs = name.replace(code[0], " "), int(code[1])
        name = re.sub(r"(?i)(?<=\w\w)wgs ?84", "", name)
        name = without_legend(re.sub(r"^([a-z]{2})[-_][A-Z]{2}$", r"\1", name))
        terms = read_terms(CAMEL.sub(" ", name))
        bare = tokens(" ".join(terms.rest))
        is_price = "price" in vocabulary.roles.get(vocabulary.phrase(bare), ())
        currency = _sign_in(name, is_price=is_price) or currency
        per_person |= terms.per_person
        words = list(bare if is_price or currency else tokens(name))
        for size in (2, 1):
            if len(words) > size and (system := "".join(words[-size:])) in vocabulary.systems:
                crs, words = vocabulary.systems[system], words[:-size]
        is_duration = "duration" in vocabulary.roles.get(vocabulary.phrase(tuple(words[:-1])), ())
        if is_duration and words[-1] in vocabulary.terms["hour units"]:
            words[-1] = "h"
        if len(words) > 1 and words[-1] in _UNITS:
            unit = words.pop()
        is_one_name = len(words) > 1 and "".join(words) in vocabulary.roles  # "Wi-Fi" is not in Finnish.
        for end in () if is_one_name and max(map(len, words)) < 3 else (-1, 0):
            if words and not language and words[end] in vocabulary.languages:
                language = vocabulary.languages[words.pop(end)]
        if words:
            parts.append(tuple(words))
    return Heading(tuple(parts), unit, crs if crs != 4326 else None, currency, per_person), language


def shared_affix(paths: Sequence[Sequence[str]], vocabulary: Vocabulary) -> re.Pattern[str]:
    """What a database puts before or after most names, as in ows_Phone and ows_Fax. It says nothing about any."""
    names = [path[-1] for path in paths if path]
    found = Counter(affix for name in names for affix in re.findall(r"^[^\W_]+_(?=.)|(?<=.)_[^\W_]+$", name))
    known = vocabulary.roles.keys() | vocabulary.languages.keys()
    shared = [it for it, count in found.items() if count > max(3, len(names) / 2) and compact(it) not in known]
    return re.compile("|".join(f"{it}$" if it[0] == "_" else f"^{it}" for it in shared))


def without_legend(name: str) -> str:
    """In "Pets (yes/no)", "no" denies nothing."""
    pairs = re.finditer(r"(?<![^\W_])(?=(([^\W_]+) ?[/_ ] ?([^\W_]+)))", name[:200])
    legend = next((pair[1] for pair in pairs if read_boolean(pair[2]) and read_boolean(pair[3]) is False), None)
    return name.replace(legend, " ") if legend else name


def _sign_in(name: str, *, is_price: bool) -> str:
    """Outside a price's heading, "Fr" is a day or a language and "ft" a length."""
    signs = (
        sign for sign in re.findall(r"[^\W\d_]*\$|[^\W\d_]+|\S", CAMEL.sub(" ", name)) if read_terms(sign).currencies
    )
    return next((sign for sign in signs if is_price or not sign.isalpha() or is_common_code(sign)), "")


def names_a_thing(path: Sequence[str], vocabulary: Vocabulary) -> bool:
    return role_scores(read_heading(path, vocabulary)[0], vocabulary).get("name", 0) >= 0.6


def role_scores(heading: Heading, vocabulary: Vocabulary) -> dict[str, float]:
    """From 0 to 1 for each role that the heading suggests. The role "other" is a column of no use to guests."""
    scores: dict[str, float] = {}
    if heading.parts and vocabulary.phrase(heading.parts[-1]) in vocabulary.extras:
        return scores  # "Location de vélos" is no location.
    for phrase, closeness in _readings(heading.parts, vocabulary) if heading.parts else ():
        for role, weight in vocabulary.roles.get(phrase, {}).items():
            scores[role] = max(scores.get(role, 0), weight * closeness)
    if len(heading.parts) == 1 and vocabulary.classes_called("".join(heading.parts[0])):
        scores.setdefault("name", 0.75)  # a column "Hotel" holds the hotels' names
    outer = (vocabulary.roles.get(phrase, {}) for part in heading.parts[:-1] for phrase in runs(part))
    best = max((score for role, score in scores.items() if role != "other"), default=0)
    if best < 0.95 and (any("other" in roles for roles in outer) or scores.get("other", 0) >= max(best, 0.65)):
        return {"other": 1}
    scores.pop("other", None)
    if scores.get("price", 1) < 0.95 and any(role in scores for role in _CHARGED_APART):
        return {"other": 1}
    kept = {role: score for role, score in scores.items() if score >= SURE or best < 0.9 or (role, score) == _SPARE}
    # "Car park" is an amenity, but holds the names in a list of car parks.
    return {"name": 0.5} | kept if "parking" in kept and len(heading.parts) == 1 and best >= 0.9 else kept


def is_explained(heading: Heading, role: str, vocabulary: Vocabulary, further: Set[str] = frozenset()) -> bool:
    """Whether the heading is made only of the role's names and of words that change nothing, as in "Tarif mini"."""
    terms = vocabulary.terms
    idle = terms["holders"] | terms["fillers"] | terms["plain"] | terms[f"plain {role}"] | further
    parts = [part for part in heading.parts[:-1] if not is_wrapper(part, vocabulary)] + [*heading.parts[-1:]]
    words = [word for part in parts for word in part]
    text, starts = "".join(words), {len("".join(words[:count])) for count in range(len(words) + 1)}
    reached = {0}
    for start, end in combinations(range(len(text) + 1), 2):
        piece, is_whole = text[start:end], start in starts and end in starts
        if start in reached and (is_whole or len(piece) > 3):
            forms = (piece, *(piece.removesuffix(ending) for ending in PLURALS))
            named = any(role in vocabulary.roles.get(form, ()) for form in forms)
            subject = role in _OF_ANY_THING and vocabulary.classes_called(piece)
            groups = piece in terms["wrappers"] and end < len(text)  # "Extras: sauna", but not "Sauna extra"
            if named or piece in idle or groups or subject or (is_whole and piece == "1"):
                reached.add(end)
    # An abbreviation is explained by the one name that it begins.
    cut = len(words) == 1 and any(name.startswith(text) and role in of for name, of in vocabulary.roles.items())
    names = (name for name, roles in vocabulary.roles.items() if role in roles)
    misspelt = len(text) > 8 and any(Levenshtein.distance(text, name) == 1 for name in names)
    return len(text) in reached or cut or misspelt


def is_wrapper(part: Tokens, vocabulary: Vocabulary) -> bool:
    """Whether a key only groups others, as "geoData" does."""
    wrappers = vocabulary.terms["wrappers"]
    return "".join(part) in wrappers or wrappers.issuperset(part)


def _readings(parts: tuple[Tokens, ...], vocabulary: Vocabulary) -> Iterator[tuple[str, float]]:
    """The phrases that a heading may stand for, each with how closely."""
    if len(parts) > 2 and parts[-2] == tokens("value") and "".join(parts[-1]) in vocabulary.terms["holders"]:
        parts = (*parts[:-2], parts[-1])  # municipality.value.name
    *outer, leaf = parts
    outer = [part for part in outer if not is_wrapper(part, vocabulary)]
    words = (*(word for part in outer for word in part), *leaf)
    yield vocabulary.phrase(tuple(word for part in parts for word in part)), 1
    yield vocabulary.phrase(words), 0.98
    if leaf[-1] in vocabulary.terms["holders"] and (len(leaf) > 1 or len(parts) > 1):
        yield vocabulary.phrase(words[:-1] or parts[-2]), 0.9  # image.url, city_name
    for name, rest in ((words[-1], words[:-1] or (*parts[-2:-1], ())[0]), (words[0], words[1:])):  # locatie.naam
        owner = vocabulary.phrase(rest)
        if "name" in vocabulary.roles.get(name, ()) and _NAMED_PARTS.intersection(vocabulary.roles.get(owner, ())):
            yield owner, 0.9
    subject = tuple(word for word in words if vocabulary.classes_called(word) in ([], ["City"]))
    yield vocabulary.phrase(subject), 0.9  # hotel_name
    telling = [word for word in words if word not in vocabulary.terms["wrappers"]]
    if telling in (["x"], ["y"]):
        yield telling[0], 0.9  # geo_x
    untyped = vocabulary.phrase(tuple(word for word in words if "type" not in vocabulary.roles.get(word, ())))
    if "cuisine" in vocabulary.roles.get(untyped, ()):
        yield untyped, 0.95  # "kind of cuisine" is no class
    if outer and vocabulary.roles.get("".join(leaf), {}).keys() & {"phone", "email", "website"}:
        yield "".join(leaf), 0.7  # links.web
    if len(outer) < 2:
        yield from _loose_readings(words, leaf, vocabulary)


def _loose_readings(words: Tokens, leaf: Tokens, vocabulary: Vocabulary) -> Iterator[tuple[str, float]]:
    """Parts of the heading, pieces of compounds, abbreviations and misspellings."""
    outer = words != leaf
    meant = [word for word in words if word not in vocabulary.terms["fillers"]]
    vague = vocabulary.terms["vague"] if outer and len(leaf) > 1 else set()  # park.familyHalfpipe
    yield from ((phrase, 0.6 if outer else 0.7) for phrase in runs(meant) if len(phrase) > 1 and phrase not in vague)
    yield from ((phrase, 0.62) for phrase in runs(leaf) if outer and len(phrase) > 1 and phrase not in vague)
    for word in (word for word in leaf if not outer and word not in vocabulary.roles):
        yield from ((piece, 0.6) for cut in range(4, len(word)) for piece in (word[:cut], word[-cut:]))
    for word in (word for word in leaf if len(word) >= _ABBREVIATED and vocabulary.roles.keys().isdisjoint(leaf)):
        completions = [phrase for phrase in vocabulary.roles if phrase.startswith(word)]
        if len({role for phrase in completions for role in vocabulary.roles[phrase]}) == 1:
            yield completions[0], 0.6  # PARCH, descr
    if len(whole := "".join(words)) > 5 and (
        near := process.extractOne(whole, vocabulary.roles.keys(), scorer=fuzz.ratio, score_cutoff=87)
    ):
        yield near[0], 0.75
