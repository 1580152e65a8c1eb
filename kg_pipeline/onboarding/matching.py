"""Gives fields their roles: the keys of the shapes' properties, and a few helpers such as "houseNumber"."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from kg_pipeline.formats.dates import month_numbers
from kg_pipeline.formats.schema_org.terms import is_term
from kg_pipeline.formats.vocabulary import words
from kg_pipeline.onboarding.columns import Dataset
from kg_pipeline.onboarding.contents import (
    content_scores,
    fit,
    has_state_codes,
    holds_towns,
    is_proper_name,
    names_street,
)
from kg_pipeline.onboarding.fields import Field
from kg_pipeline.onboarding.flags import flag_meant
from kg_pipeline.onboarding.headings import SURE, is_explained
from kg_pipeline.onboarding.vocabulary import FALLBACK, Vocabulary, compact, tokens
from shapes.model import Kind, Schema

_EXACT = 0.95
# Each helper, with the property that a class must have for it to be of use.
_HELPERS = {
    **dict.fromkeys(("id", "type", "summary", "amenities", "country", "currency", "licence", "supplier"), "name"),
    **dict.fromkeys(("active", "position", "houseNumber", "streetType", "dialCode"), "name"),
    **dict.fromkeys(("status", "gone", "bestRating", "priceUnit", "remark"), "name"),
    **dict.fromkeys(("hours", "closed"), "hoursNote"),
    **dict.fromkeys(("startTime", "endTime", "repeats"), "start"),
}
# The roles that take further fields, and the score that these need.
_SEVERAL = dict.fromkeys(
    ("type", "amenities", "alternateName", "price", "town", "closed", "remark"), SURE
) | dict.fromkeys(("phone", "email", "website", "reviewCount"), _EXACT)
_ADDING = ("amenities", "alternateName", "closed", "remark")  # one such column does not stand in for another
_PLAIN = {"cuisine", "priceRange", "stars", "email", "image"}  # their values outweigh a heading that says otherwise
_OWN = ("id", "type", "name", "alternateName", "description", "summary", "area")  # a venue's are not its event's
# For these a partly known heading is enough: their values can be checked, or they are not shown to guests.
_LOOSELY_NAMED = {"id", "name", "type", "website", "postcode", "position", "latitude", "longitude"}
_LOOSELY_NAMED |= {"start", "end", "startTime", "endTime", "houseNumber", "remark"}
# Values alone may give these roles under an unknown heading, as a wrong guess shows nothing private.
_BY_VALUES = {"name", "type", "cuisine", "stars", "priceRange", "website", "image", "position", "town", "start", "end"}
_BY_VALUES |= {"startTime", "latitude", "longitude", "postcode", "houseNumber"}
_PART_OF_FALLBACK = (0.5, 0.6)  # the score of "Secondary business", which only holds a weak word for the name
_ENOUGH = 0.6
_SPARSE = 0.1


@dataclass(frozen=True)
class Match:
    field: Field
    score: float

    @property
    def sure(self) -> bool:
        return self.score >= SURE


Matches = dict[str, list[Match]]  # by role, the best first


def roles_of(schema: Schema, classes: Collection[str]) -> set[str]:
    properties = [prop for key in classes for prop in schema.properties_of(key)]
    keys = {prop.key for prop in properties if not prop.volatile and (prop.kind is not Kind.LINK or prop.key == "town")}
    keys |= {prop.key for prop in properties if prop.locates}
    # An event has no part of town in the built-in shapes; the draft adds it.
    return (keys | {"area"} | {helper for helper, needs in _HELPERS.items() if needs in keys}) - {"locality"}


@dataclass(frozen=True)
class Matcher:
    candidates: list[tuple[str, Match]]  # the best first
    unsure: list[tuple[str, Match]]  # too weak to be served, so the report asks about them

    def led_by(self, chosen: list[tuple[str, Field]]) -> "Matcher":
        """A role that a person has given to a column is not guessed for another."""
        given = {role for role, _ in chosen}
        others = [candidate for candidate in self.candidates if candidate[0] not in given or candidate[0] in _ADDING]
        return Matcher([*((role, Match(field, 2)) for role, field in chosen), *others], self.unsure)

    def match(self, roles: Collection[str]) -> Matches:
        matches: Matches = defaultdict(list)
        taken: set[Field] = set()
        for role, match in self.candidates:
            rivals = matches.get(role, [])
            has_room = not rivals or (
                role in _SEVERAL and (match.score >= _SEVERAL[role] or _shares_group(match, rivals[0], role))
            )
            # Beside its town, an event's "place" is its venue, and "underground" is no village.
            if role == "town" and rivals and ("venue" in roles or match.field.share(is_proper_name) < 0.5):
                continue
            if role in roles and match.field not in taken and has_room:
                matches[role].append(match)
                taken.add(match.field)
        if ("latitude" in matches) != ("longitude" in matches):
            return self.match(set(roles) - {"latitude", "longitude"})
        return dict(matches)


def _shares_group(match: Match, rival: Match, role: str) -> bool:
    """Prices such as price.single and price.double belong together."""
    outer = match.field.heading.parts[:-1]
    return role == "price" and [len(part) for part in outer[-1:]] == [1] and outer == rival.field.heading.parts[:-1]


def matcher_for(dataset: Dataset, fields: list[Field], schema: Schema, vocabulary: Vocabulary) -> Matcher:
    foreign = sum(max(field.scores.values(), default=0) >= SURE for field in fields) < len(fields) / 4 < 5
    if dataset.is_schema_org:
        candidates = [candidate for field in fields for candidate in _stated(field, schema, vocabulary)]
    else:
        candidates = [candidate for field in fields for candidate in _candidates(field, schema, vocabulary, foreign)]

    def rank(candidate: tuple[str, Match]) -> float:
        role, match = candidate
        # Of a municipality and a locality, the one with fewer values is the town.
        coarse = 0.01 * (1 - match.field.variety) if role == "town" else 0
        distinct = 0.01 * match.field.variety if role == "name" else 0
        return match.score + 0.1 * match.field.fill - 0.05 * match.field.repeats + coarse + distinct

    neighbours = () if dataset.is_schema_org else _by_neighbours(fields, candidates)
    ranked = sorted([*candidates, *neighbours], key=rank, reverse=True)
    streets = [match.field for role, match in candidates if role in ("address", "streetType")]
    ranked = [it for it in ranked if it[0] != "houseNumber" or _is_house_number(it[1].field, streets, fields)]
    weak = [(role, match) for role, match in ranked if _is_unsure(role, match, schema, vocabulary, foreign)]
    if len(addresses := [it for it in ranked if it[0] == "address"]) == 1 and _has_streets(addresses[0][1], vocabulary):
        weak = [it for it in weak if it not in addresses]  # A list's only address is that of its things.
    return Matcher([candidate for candidate in ranked if candidate not in weak], weak)


def _has_streets(match: Match, vocabulary: Vocabulary) -> bool:
    return match.field.share(partial(names_street, vocabulary)) >= _ENOUGH


def _is_house_number(field: Field, streets: list[Field], fields: list[Field]) -> bool:
    """A bare "No." may count the rows, so it needs a street beside it that lacks a number."""
    beside = (street for street in streets if abs(fields.index(street) - fields.index(field)) == 1)
    is_named = field.scores.get("houseNumber", 0) > FALLBACK
    return is_named or any(street.share(re.compile(r"\d").search) < 0.5 for street in beside)


def _is_unsure(role: str, match: Match, schema: Schema, vocabulary: Vocabulary, foreign: bool) -> bool:
    """Whether the heading has an unknown word. Values show that a column holds phone numbers, but not whose."""
    prop, field = schema.properties.get(role), match.field
    if role == "name" and _PART_OF_FALLBACK[0] < field.scores.get(role, 0) < _PART_OF_FALLBACK[1]:
        return not is_explained(field.heading, role, vocabulary)
    if role in _LOOSELY_NAMED or not field.heading.parts:
        return False
    if role not in field.scores:
        return role not in _BY_VALUES and not match.sure and (not foreign or role == "description")
    if role in _BY_VALUES and role != "stars" and match.score > field.scores[role]:  # not "Michelin stars"
        return False
    least = _EXACT if (prop and prop.kind is Kind.FLAG) or role == "price" else SURE
    seasons = words("seasons") if role == "hours" else frozenset()  # Such hours are quoted with their heading.
    return field.scores[role] < least and not is_explained(
        field.heading, role, vocabulary, seasons | _months(field, role)
    )


def _stated(field: Field, schema: Schema, vocabulary: Vocabulary) -> Iterator[tuple[str, Match]]:
    """A schema.org key gets a role only by its exact name."""
    path = tuple(name for name in field.variants[0].column.path if name not in vocabulary.languages)
    if path == ("name",):
        yield "name", Match(field, 2)
        return
    least = _EXACT if len(path) == 1 and is_term(path[0]) else SURE
    found = _candidates(field, schema, vocabulary, foreign=False)
    barred = _OWN if len(path) > 1 and is_term(path[0]) else ()
    yield from ((role, match) for role, match in found if field.scores.get(role, 0) >= least and role not in barred)


def _by_neighbours(fields: list[Field], candidates: list[tuple[str, Match]]) -> Iterator[tuple[str, Match]]:
    """In any language, the town follows the postcode, and a column "No." beside the street is the house's."""
    roles: dict[Field, set[str]] = defaultdict(set)
    for role, match in candidates:
        roles[match.field].add(role)
    for before, field in pairwise(fields):
        if "postcode" in roles[before] and not field.scores and not field.repeats and field.share(is_proper_name) > 0.9:
            yield "town", Match(field, 0.44)
        if "address" in roles[before] and "houseNumber" in roles[field]:
            yield "houseNumber", Match(field, field.scores["houseNumber"] + 0.1)


def _may_be_town(field: Field, vocabulary: Vocabulary) -> bool:
    """A heading such as "Location" may as well stand above squares or halls."""
    if has_state_codes(field):
        return True
    buildings = tuple(vocabulary.terms["buildings"])
    others = [text for text, _ in field.counts.most_common()[1:]]  # One town may end as a street does.
    venues = {it for it in others if names_street(vocabulary, it) or compact(it).endswith(buildings)}
    if "venue" in field.scores and field.share(venues.__contains__) >= 0.25:
        return False
    is_vague = vocabulary.phrase(field.heading.parts[-1]) in vocabulary.terms["any place"]
    return not is_vague or holds_towns(field, vocabulary)


def _values_rule_out(role: str, named: float, field: Field) -> bool:
    if role in ("town", "venue") and has_state_codes(field):
        return role == "venue"
    if role == "town":
        return named < SURE and field.variety > 0.8 and field.size > 10
    if role == "name":
        return named < _EXACT and field.fill < 0.3  # that of a chain, which few records have
    needs_prose = role == "summary" or (role == "description" and named < SURE)
    return needs_prose and field.share(lambda text: " " in text) < 0.5


def _candidates(field: Field, schema: Schema, vocabulary: Vocabulary, foreign: bool) -> Iterator[tuple[str, Match]]:
    if "other" in field.scores:
        return
    by_content = content_scores(field, vocabulary, foreign=foreign)
    if len(field.heading.parts) > 2 or max(field.scores.values(), default=0) >= SURE:
        by_content = {role: score for role, score in by_content.items() if role in field.scores or role in _PLAIN}
    if field.fill < _SPARSE and field.heading.parts:  # A few values that look like addresses may be directions.
        by_content = {role: score for role, score in by_content.items() if role in field.scores}
    meaning = flag_meant(" ".join(field.variants[0].column.path[-1:]), schema, vocabulary)
    for role in dict.fromkeys([*field.scores, *by_content]):
        if meaning and meaning.key == role and meaning.answer and not meaning.same:
            continue  # One kind of it, such as a garage, can only say yes.
        named = field.scores.get(role, 0)
        if role == "town" and named and not _may_be_town(field, vocabulary):
            if field.share(partial(names_street, vocabulary)) >= 0.4:
                yield "address", Match(field, SURE)
            continue
        if _values_rule_out(role, named, field):
            continue
        if role in by_content:
            yield role, Match(field, min(1.02, named + 0.15) if named else by_content[role])
        elif fit(role, schema.properties.get(role), field, vocabulary) >= _ENOUGH:
            yield role, Match(field, named)


def _months(field: Field, role: str) -> set[str]:
    """Those of a range, as in "Hours (Apr-Oct)"."""
    months = month_numbers().keys() & tokens(field.title)
    return months if role == "hours" and len(months) > 1 else set()
