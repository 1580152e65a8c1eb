"""Guesses the destination's name, country, time zone and currency from its records."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median

import phonenumbers
from babel.languages import get_official_languages
from babel.numbers import get_territory_currencies

from kg_pipeline.claims.points import Position, metres_apart
from kg_pipeline.formats.zones import Zone, time_zones
from kg_pipeline.onboarding.countries import country_codes
from kg_pipeline.onboarding.draft import Draft
from kg_pipeline.onboarding.offsets import zone_by_offsets
from kg_pipeline.onboarding.trial import Trial
from shapes.language_files import USUAL_LANGUAGES, spoken_languages

_NEAR_METRES = 100_000


@dataclass(frozen=True)
class Guess:
    value: str
    reason: str


def languages_in(country: str | None) -> list[str]:
    """Each one costs training time, so the usual ones are joined only by the country's own."""
    local = get_official_languages(country)[:1] if country else ()
    return list(dict.fromkeys([*USUAL_LANGUAGES, *(it for it in local if it in spoken_languages())]))


def guess_settings(drafts: Sequence[Draft], trials: Sequence[Trial], timezone: str | None) -> dict[str, Guess]:
    """By the name of the setting; only those that the data shows. `timezone` is that of a timetable."""
    country = _country(drafts, trials, {zone.country for zone in time_zones()})
    zoned = next((Guess(zone.country, "the timetable") for zone in time_zones() if zone.name == timezone), None)
    guesses = _regional(_centre(trials), country or zoned)
    guesses |= {"timezone": Guess(timezone, "the timetable")} if timezone else {}
    if "timezone" not in guesses and (zone := zone_by_offsets(draft.dataset for draft in drafts)):
        guesses["timezone"] = Guess(zone, "the offsets of its times")
    stated = _majority(draft.stated.get("currency", "").upper() for draft in drafts)
    if stated and re.fullmatch("[A-Z]{3}", stated):
        guesses["currency"] = Guess(stated, "a column")
    elif priced := _currency_of_prices(drafts, guesses.get("currency")):
        guesses["currency"] = priced
    if town := _main_town(trials):
        guesses["name"] = town
    languages = languages_in(guesses["country"].value if "country" in guesses else None)
    return guesses | {"languages": Guess(f"[{', '.join(languages)}]", "the languages with built-in words")}


def _currency_of_prices(drafts: Sequence[Draft], national: Guess | None) -> Guess | None:
    """An amount without a sign, or with one such as "kr" that the country uses too, is in the country's currency."""
    own = national.value if national else None
    signs = (codes for draft in drafts for codes in draft.currencies.elements())
    usual = _majority(codes[0] if codes and own not in codes else own for codes in signs)
    return Guess(usual, "the prices") if usual and usual != own else None


def guess_at(centre: Position, country: str | None) -> dict[str, Guess]:
    known = any(zone.country == country for zone in time_zones())
    return _regional(centre, Guess(country, "the area") if country and known else None)


def _regional(centre: Position | None, country: Guess | None) -> dict[str, Guess]:
    zones = sorted(time_zones(), key=lambda zone: metres_apart(centre, zone.city) if centre else 0)
    country = country or _near(centre, zones)
    guesses = {"country": country} if country else {}
    own = [zone for zone in zones if country and zone.country == country.value]
    if own:
        guesses["timezone"] = Guess(_main_zone(own, centre), "the country")
    elif centre:
        guesses["timezone"] = Guess(zones[0].name, "the nearest city that names a zone")
    if country and (currencies := get_territory_currencies(country.value)):
        guesses["currency"] = Guess(currencies[0], "the country")
    return guesses


def _main_zone(zones: list[Zone], centre: Position | None) -> str:
    # Within a country of one offset, an exclave's zone may be nearest but is no better.
    first = next(zone for zone in time_zones() if zone.country == zones[0].country)
    return zones[0].name if centre and len(zones) > 2 else first.name


def _values(trials: Sequence[Trial], *keys: str) -> list[str]:
    return [value for trial in trials for key in keys for value in trial.values[key].values()]


def _majority(values: Iterable[str | None]) -> str | None:
    counts = Counter(filter(None, values))
    return next((value for value, count in counts.most_common(1) if 2 * count > counts.total()), None)


def _main_town(trials: Sequence[Trial]) -> Guess | None:
    town = _majority(_values(trials, "containedInPlace"))
    names = {trial.values["name"][town] for trial in trials if town in trial.values["name"]}
    return Guess(min(names), "the town of most records") if names else None


def _country(drafts: Sequence[Draft], trials: Sequence[Trial], codes: set[str]) -> Guess | None:
    names = country_codes()
    hosts = (re.search(r"^(?:https?://|.*@)[^/]*\.([a-z]{2})(?:/|$)", text) for text in _values(trials, "url", "email"))
    evidence = {
        "a column": [names.get(draft.stated.get("country", "").casefold()) for draft in drafts],
        "phone numbers": list(map(_phone_country, _values(trials, "telephone")[:500])),
        "web addresses": [names.get(host[1]) for host in hosts if host],
    }
    found = ((_majority(votes), reason) for reason, votes in evidence.items())
    return next((Guess(code, reason) for code, reason in found if code and code in codes), None)


def _phone_country(number: str) -> str | None:
    try:
        return phonenumbers.region_code_for_country_code(
            phonenumbers.parse(re.sub("^00", "+", number)).country_code or 0
        )
    except phonenumbers.NumberParseException:
        return None


def _near(centre: Position | None, zones: list[Zone]) -> Guess | None:
    """Without borders to go by, only a place close to one country's city, and far from any other's, is placed."""
    if not centre:
        return None
    nearest, abroad = zones[0], next(zone for zone in zones if zone.country != zones[0].country)
    distance = metres_apart(centre, nearest.city)
    clear = distance < min(_NEAR_METRES, metres_apart(centre, abroad.city) / 3)
    return Guess(nearest.country, "the coordinates") if clear else None


def _centre(trials: Sequence[Trial]) -> Position | None:
    """Where the records lie most densely. Each list counts the same, so a long national one does not pull it away."""
    points: list[Position] = []
    weights: dict[tuple[int, int], float] = defaultdict(float)
    for trial in trials:
        latitudes, longitudes = trial.values["latitude"], trial.values["longitude"]
        own = [(float(latitudes[it]), float(longitudes[it])) for it in latitudes if it in longitudes]
        points += own
        for lat, lon in own:
            weights[round(lat), round(lon)] += 1 / len(own)
    if not points:
        return None
    north, east = max(sorted(weights), key=weights.__getitem__)
    near = [(lat, lon) for lat, lon in points if abs(lat - north) < 2 and abs(lon - east) < 2]
    return median(lat for lat, _ in near), median(lon for _, lon in near)
