"""The repeated elements of an XML document, and the references to their values."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from lxml import etree

from kg_pipeline.formats.tracks import MEASURES, length
from kg_pipeline.formats.xml_files import Element, read_xml, text_of
from kg_pipeline.onboarding.columns import Candidate, Dataset, Leaf, best_candidates, columns_of
from kg_pipeline.onboarding.headings import names_a_thing
from kg_pipeline.onboarding.vocabulary import Vocabulary, compact
from kg_pipeline.onboarding.yarrrml import call, quoted
from shapes.errors import InputError

_DEPTH = 8
_SAMPLE = 200
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
# Attributes that say what an element's value is, as in <Data name="phone"> or <title lang="de">.
_LANGUAGES, _NAMES, _KINDS = (_LANGUAGE.lower(), "lang", "language"), ("name", "key", "k"), ("type", "typ", "kind")
_KINDS_OF_VALUE = {"phone", "email", "website", "image", "other"}
_MARKUP = {"p", "br", "b", "i", "strong", "em", "ul"}
_SERIAL = re.compile(r"^\W*\w{0,12}\W{0,2}\d{3,}\W*$|^\W*\d+$|\d:\d\d|\d\d[-.]\w{2,3}[-.]\d\d|^ACTIVE LOG")
_MEASURED = (("length (m)", "_LENGTH"), ("ascent (m)", "_ASCENT"))
_TRACK_POINTS = {"trkseg": "trkseg[1]/trkpt[1]", "rtept": "rtept[1]"}


def xml_datasets(file: Path, vocabulary: Vocabulary) -> list[Dataset]:
    root = read_xml(file)
    found: dict[str, list[Element]] = defaultdict(list)
    if _local(root) == "kml":
        found["//Placemark"] = list(root.iter("{*}Placemark"))
    elif _local(root) == "gpx":
        return _gpx_datasets(file, root, vocabulary)
    else:
        groups: dict[tuple[str, ...], list[Element]] = defaultdict(list)
        _collect(root, (), groups)
        chosen = best_candidates([_candidate(steps, group, vocabulary) for steps, group in groups.items()])
        found |= {"/" + "/".join(candidate.steps): groups[candidate.steps] for candidate in chosen}
    return [_dataset(file, path, group, vocabulary) for path, group in found.items() if group]


def _gpx_datasets(file: Path, root: Element, vocabulary: Vocabulary) -> list[Dataset]:
    """Planners save one tour as both a track and a route, with its turns and its start as waypoints."""
    name = "trk" if root.find("{*}trk/{*}trkseg/{*}trkpt") is not None else "rte"
    points, tours = (
        root.findall("{*}wpt"),
        [it for it in root.findall(f"{{*}}{name}") if it.find(f".//{{*}}{name}pt") is not None],
    )
    named = 2 * sum(map(_is_named, points)) > len(points)
    places = [_dataset(file, "/gpx/wpt", points, vocabulary)] if named else []
    if not any(map(length, tours)):
        if not places:
            raise InputError("has no track or route, and no waypoints with names", file=file)
        return places
    if len(tours) > 1 and not any(map(_is_named, tours)):
        raise InputError("holds several recordings without names", file=file, remedy="Name each, or save one per file.")
    trails = _dataset(file, f"/gpx/{name}[.//{name}pt]", tours, vocabulary)
    columns = [column for column in trails.columns if column.path not in (("name",), ("number",))]
    measured = (
        [_tour_name(file, tour, tours), *(((key,), at, str(MEASURES[at](tour) or "")) for key, at in _MEASURED)]
        for tour in tours
    )
    measures = columns_of(measured)
    kinds = [[kind.text or "" for kind in point if _local(kind) in ("type", "sym")] for point in points]
    if 2 * sum(any(map(vocabulary.classes_in, of)) for of in kinds) <= len(points):
        notes = (f"Its {len(points):,} waypoints are left out, as most do not say what they are.",) if points else ()
        return [replace(trails, columns=measures + columns, family="Trail", notes=notes)]
    return [*places, replace(trails, columns=measures + columns, family="Trail")]


def _is_named(element: Element) -> bool:
    """A device calls what it records by a number or a date."""
    name = (element.findtext("{*}name") or "").strip()
    return bool(name) and not _SERIAL.search(name)


def _tour_name(file: Path, tour: Element, tours: list[Element]) -> Leaf:
    name = (tour.findtext("{*}name") or "").strip()
    stated = (tour.getroottree().findtext("{*}metadata/{*}name") or "").strip()
    if len(tours) == 1 and stated and re.fullmatch(rf"{re.escape(stated)} .*\w\.[a-z]{{2,4}}", name):
        return ("name",), "/gpx/metadata/name", stated  # Portals add their address to the track's name.
    if len(tours) > 1 or _is_named(tour):
        return ("name",), "name", name
    title = " ".join(file.stem.replace("_", " ").split())
    if not re.search(r"[^\W\d_]{2}", title):
        raise InputError("neither its track nor the file has a name", file=file, remedy="Call the file as the tour.")
    return ("name",), call("trim", quoted(title)), title


def _dataset(file: Path, iterator: str, group: list[Element], vocabulary: Vocabulary) -> Dataset:
    # A type counts if it tells values apart anywhere, as it does a guests' address from the owner's.
    kinds = {
        str(element.tag)
        for record in group
        for element in record.iterdescendants()
        for name, text in element.attrib.items()
        if str(name).lower() in _KINDS and _KINDS_OF_VALUE.intersection(vocabulary.roles.get(compact(str(text)), ()))
    }
    columns = columns_of(_leaves(element, (), "", kinds) for element in group)
    return Dataset(file, "xpath", len(group), columns, _local(group[0]), iterator)


def _local(element: Element) -> str:
    return etree.QName(element).localname


def _written(element: Element) -> str:
    return f"{element.prefix}:{_local(element)}" if element.prefix else _local(element)


def _collect(element: Element, above: tuple[str, ...], groups: dict[tuple[str, ...], list[Element]]) -> None:
    steps = (*above, _written(element))
    groups[steps].append(element)
    for child in element if len(steps) < _DEPTH else ():
        if len(child) or child.attrib:
            _collect(child, steps, groups)


def _candidate(steps: tuple[str, ...], group: list[Element], vocabulary: Vocabulary) -> Candidate:
    sample = group[:_SAMPLE]
    paths = {path for element in sample for path in _own_paths(element, (), _DEPTH if len(group) > 1 else 1)}
    named = any(names_a_thing(path, vocabulary) for path in paths)
    return Candidate(steps, "/".join(steps[:-1]), len(group), len(paths), named)


def _own_paths(element: Element, path: tuple[str, ...], depth: int) -> Iterator[tuple[str, ...]]:
    """Its fields, with those of the children that only group some."""
    yield from ((*path, str(name)) for name in element.attrib)
    uses = Counter(map(_local, element))
    for child in element:
        if len(child) and uses[_local(child)] == 1 and depth > 1:
            yield from _own_paths(child, (*path, _local(child)), depth - 1)
        else:
            yield (*path, _local(child))


def _leaves(
    element: Element, path: tuple[str, ...], reference: str, kinds: set[str], keyed_by: str = ""
) -> Iterator[Leaf]:
    for name, text in element.attrib.items():
        if name != keyed_by and not str(name).startswith("{"):
            yield (*path, str(name) if name != "v" else "value"), f"{reference}@{name!s}", str(text).strip()
    if path and all(_local(child) in _MARKUP for child in element):
        yield path, reference.removesuffix("/"), text_of(element)
        return
    started = False
    for child in element if len(path) < _DEPTH else ():
        if first := _TRACK_POINTS.get(_local(child)):
            point = child if _local(child) == "rtept" else child.find("{*}trkpt")
            if point is not None and not started:
                yield from (((axis,), f"{first}/@{axis}", point.get(axis, "")) for axis in ("lat", "lon"))
            started = True
        elif key := _key(child, kinds):
            name = child.get(key, "")
            names = (name,) if key.lower() in _NAMES else (_local(child), name)
            test = f"@{'xml:lang' if key == _LANGUAGE else key}='{name}'"
            yield from _leaves(child, (*path, *names), f"{reference}{_written(child)}[{test}]/", kinds, key)
        else:
            yield from _leaves(child, (*path, _local(child)), f"{reference}{_written(child)}/", kinds)


def _key(element: Element, kinds: set[str]) -> str | None:
    names = {str(name).lower(): str(name) for name in element.attrib}
    if not (len(element) or (element.text or "").strip() or {"v", "value"} & names.keys()):
        return None
    keys = (names[key] for key in (*_LANGUAGES, *_NAMES, *_KINDS * (element.tag in kinds)) if key in names)
    return next((key for key in keys if element.get(key) and not set(element.get(key, "")) & set("'\"\\$\n")), None)
