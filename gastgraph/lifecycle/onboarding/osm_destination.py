"""The OpenStreetMap source of `gastgraph init --osm`."""

import secrets
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from kg_pipeline.connectors.presets.osm_area import locate
from kg_pipeline.connectors.settings import Osm
from kg_pipeline.onboarding.locale import Guess, guess_at
from shapes.errors import InputError
from shapes.language_files import spoken_languages


@dataclass(frozen=True)
class OsmSource:
    entry: dict[str, Any]  # of `sources` in the settings
    guesses: dict[str, Guess]
    report: str


def plan_osm_source(area: str, endpoint: str | None) -> OsmSource:
    """Only the area's position is asked for; its things are fetched by the first build."""
    area = area.strip()
    written = {"area": area} | ({"endpoint": endpoint} if endpoint else {})
    try:
        osm = Osm.model_validate(written)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        option = "--osm-endpoint" if error["loc"] == ("endpoint",) else "--osm"
        raise InputError(error["msg"].removeprefix("Value error, "), place=option) from None
    # A night and minute of its own, as the public Overpass servers are shared.
    entry = {"osm": written, "schedule": f"{secrets.randbelow(60)} 4 * * {secrets.randbelow(7)}"}
    if found := locate(osm, spoken_languages()):
        guesses = {"name": Guess(found.name, "the area")} | guess_at(found.centre, found.country)
        return OsmSource(entry, guesses, f"OpenStreetMap: {found.name} lies at {found.centre[0]}, {found.centre[1]}.")
    guesses = {} if area.isdecimal() else {"name": Guess(area, "the area")}
    return OsmSource(entry, guesses, f'OpenStreetMap gave no answer on "{area}", so the first build will check it.')
