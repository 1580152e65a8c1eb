"""OpenStreetMap, from the Overpass API or from a saved answer or GeoJSON export."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import yaml

from kg_pipeline.connectors.fetcher import Fetcher
from kg_pipeline.connectors.presets.delivery import Delivery, preset_file, write_records
from kg_pipeline.connectors.settings import Download, Osm
from kg_pipeline.formats.json_files import read_json
from shapes.errors import InputError
from shapes.loading import load_schema
from shapes.words import load_words

QUERY_SECONDS = 300
_BOUNDARY = 'rel["boundary"="administrative"]'
_NEED_NO_NAME = {"toilets": "PublicToilet", "parking": "ParkingFacility"}  # by the value of `amenity`
_OUT_OF_USE = ("disused", "abandoned", "demolished", "razed")
_OPEN_TO_ALL = ("yes", "public", "permissive", "designated")
_NO_CAR_PARK = ("street_side", "lane", "on_kerb", "half_on_kerb", "shoulder", "layby", "garage_boxes", "carports")

Element = dict[str, Any]
Classes = dict[str, dict[str, dict[str, str]]]  # by kind, key and value


def deliver_osm(osm: Osm, fetcher: Fetcher, languages: Sequence[str]) -> Delivery:
    if osm.file:
        files = fetcher.files(osm.file)
    else:
        download = Download(url=osm.endpoint, timeout=QUERY_SECONDS + 30)
        files = fetcher.download("osm.json", download, {"data": overpass_query(osm, languages)})

    def prepare(folder: Path) -> dict[str, tuple[Path, ...]]:
        names = _class_names(languages)
        things = (_with_name(thing, names) for file in files for thing in _read(file, osm))
        return write_records(folder, {"things.json": things})

    return Delivery(fetcher.describe({"osm": files}), preset_file("osm.yml"), prepare)


def area_query(osm: Osm, languages: Sequence[str]) -> str:
    area, keys = str(osm.area), ("name", *map("name:{}".format, languages))
    by_name = "".join(f"{_BOUNDARY}[{_quoted(key)}={_quoted(area)}];" for key in keys)
    found = f"rel({area});" if area.isascii() and area.isdecimal() else by_name
    return f"({found})->.named;\n.named out center;\n.named out count;"


def overpass_query(osm: Osm, languages: Sequence[str]) -> str:
    """Counts divide its answer in three: the area, the things, and each town with the ids of its things."""
    things = "\n".join(
        f'  nwr[~"^(piste:)?name$"~"."][{_quoted(key)}~"^({"|".join(values)})$"](area.region);'
        for tags in _classes(osm).values()
        for key, values in tags.items()
    )
    if "services" in osm.kinds:
        things += f'\n  nwr["amenity"~"^({"|".join(_NEED_NO_NAME)})$"]["access"!="private"](area.region);'
    return f"""[out:json][timeout:{QUERY_SECONDS}];
{area_query(osm, languages)}
.named map_to_area->.region;
(
{things}
)->.things;
.things out center;
.things out count;
({_BOUNDARY}["admin_level"="{osm.town_level}"](area.region); rel.named["admin_level"="{osm.town_level}"];)->.towns;
foreach.towns->.town(
  .town out center;
  .town map_to_area->.inside;
  nwr.things(area.inside);
  out ids;
);
"""


def _quoted(text: str) -> str:
    return '"' + text.translate({ord("\\"): "\\\\", ord('"'): '\\"', ord("\n"): "\\n", ord("\t"): "\\t"}) + '"'


def _classes(osm: Osm) -> Classes:
    table: Classes = yaml.safe_load(preset_file("osm-classes.yml").read_bytes())
    return {kind: table[kind] for kind in osm.kinds}


def _read(file: Path, osm: Osm) -> list[Element]:
    document, origin = read_json(file), file if osm.file else "Overpass"
    try:
        if isinstance(document, list) or "features" in document:
            features = document if isinstance(document, list) else document["features"]
            return _things(map(_from_feature, features), _classes(osm))
        # A query that runs out of time or memory is answered with 200 and the part that was found.
        if "error" in document.get("remark", ""):
            remedy = "Try again later, or choose a smaller area or fewer `kinds`."
            raise InputError(f"the answer is incomplete: {document['remark']}", file=origin, remedy=remedy)
        if osm.file and sum(element["type"] == "count" for element in document["elements"]) != 2:
            return _things(map(_from_element, document["elements"]), _classes(osm))
        return _with_towns(document["elements"], osm)
    except (KeyError, TypeError, AttributeError, ValueError) as error:
        raise InputError("neither an Overpass answer nor GeoJSON with OpenStreetMap ids", file=origin) from error


def sections(elements: Iterable[Element]) -> list[list[Element]]:
    parts: list[list[Element]] = [[]]
    for element in elements:
        if element["type"] == "count":
            parts.append([])
        else:
            parts[-1].append(_from_element(element))
    return parts


def _with_towns(elements: Iterable[Element], osm: Osm) -> list[Element]:
    named, found, memberships = sections(elements)
    area, things = the_area(named, osm), _things(found, _classes(osm))
    towns: dict[str, Element] = {}
    towns_of: dict[str, set[str]] = defaultdict(set)
    town = area
    for has_tags, run in groupby(memberships, key=lambda element: bool(element["tags"])):
        if has_tags:
            *_, town = run
            towns[town["id"]] = town
        else:
            for member in run:
                towns_of[member["id"]].add(town["id"])
    for thing in things:
        # A lift may cross a border, and is then in no one town.
        thing["town"] = min(of) if len(of := towns_of[thing["id"]]) == 1 else None
    if not any(thing["town"] for thing in things):  # a city that is a district of its own
        towns = {area["id"]: area}
        things = [thing | {"town": area["id"]} for thing in things]
    inhabited = {thing["town"] for thing in things}
    return things + [
        town | {"types": ["schema:City"], "wikidata": town["tags"].get("wikidata")}
        for town in towns.values()
        if town["id"] in inhabited
    ]


def the_area(named: Sequence[Element], osm: Osm) -> Element:
    if not named:
        remedy = "Spell it as openstreetmap.org does, or give the boundary's relation id."
        raise InputError(f'OpenStreetMap has no administrative area "{osm.area}"', place="osm.area", remedy=remedy)
    if len(named) > 1:
        choices = "; ".join(
            f"{area['id'].removeprefix('relation/')} "
            f"(level {area['tags'].get('admin_level')} at {area['lat']}, {area['lon']})"
            for area in named[:20]
        )
        remedy = f"Give one of these ids as the area: {choices}."
        raise InputError(f'{len(named)} areas are called "{osm.area}"', place="osm.area", remedy=remedy)
    return named[0]


def _things(elements: Iterable[Element], classes: Classes) -> list[Element]:
    things: list[Element] = [
        element | {"types": types}
        for element in elements
        if (types := list(_types(element["tags"], classes))) and _is_for_guests(element["tags"])
    ]
    # An item that several elements name describes the whole that they are part of, and must not merge them.
    uses = Counter(thing["tags"].get("wikidata") for thing in things)
    return [
        thing | {"wikidata": item if uses[item := thing["tags"].get("wikidata")] == 1 else None} for thing in things
    ]


def _is_for_guests(tags: Element) -> bool:
    if any(tags.get(key) == "yes" for key in _OUT_OF_USE):
        return False
    if _lacks_name(tags):  # most of these belong to a shop or a house
        return tags.get("access", "yes") in _OPEN_TO_ALL and tags.get("parking") not in _NO_CAR_PARK
    return tags.get("access") not in ("private", "no") or tags.get("foot") in _OPEN_TO_ALL


def _lacks_name(tags: Element) -> bool:
    return tags.get("amenity") in _NEED_NO_NAME and not tags.get("name")


def _class_names(languages: Sequence[str]) -> dict[str, dict[str, str]]:
    """By the value of `amenity`: tags that name a thing after its class."""
    schema, names = load_schema(), defaultdict[str, dict[str, str]](dict)
    for language in languages:
        classes = load_words(language, schema).classes
        for amenity, key in _NEED_NO_NAME.items():
            for word in classes[key].words[:1] if key in classes else ():
                name = names[amenity][f"name:{language}"] = word.text[0].upper() + word.text[1:]
                names[amenity].setdefault("name", name)
    return names


def _with_name(thing: Element, names: dict[str, dict[str, str]]) -> Element:
    tags = thing["tags"]
    return thing | {"tags": names[tags["amenity"]] | tags} if _lacks_name(tags) else thing


def _types(tags: Element, classes: Classes) -> Iterator[str]:
    for table in classes.values():
        yield from (values[tags[key]] for key, values in table.items() if tags.get(key) in values)


def _from_element(element: Element) -> Element:
    point = element.get("center", element)
    osm_id = f"{element['type']}/{element['id']}"
    return {"id": osm_id, "lat": point.get("lat"), "lon": point.get("lon"), "tags": element.get("tags", {})}


def _from_feature(feature: Element) -> Element:
    tags, geometry = feature["properties"], feature.get("geometry") or {}
    points = list(_points(geometry.get("coordinates") or []))
    lon, lat = [round((min(axis) + max(axis)) / 2, 7) for axis in zip(*points, strict=True)] or [None, None]
    return {"id": tags.get("@id") or feature["id"], "lat": lat, "lon": lon, "tags": tags}


def _points(coordinates: list[Any]) -> Iterator[list[float]]:
    if coordinates and not isinstance(coordinates[0], list):
        yield coordinates[:2]
    else:
        yield from (point for part in coordinates for point in _points(part))
