"""Makes or extends a destination folder from data files. Nothing is written until every file has been read."""

import json
import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from gastgraph.lifecycle.building.orders import standing_order
from gastgraph.lifecycle.onboarding.inputs import files_in
from gastgraph.lifecycle.onboarding.known_towns import known_towns, tied_to
from gastgraph.lifecycle.onboarding.osm_destination import plan_osm_source
from gastgraph.lifecycle.onboarding.planning import NewSource, Planner, first_free
from gastgraph.lifecycle.onboarding.preset_files import is_timetable
from gastgraph.lifecycle.onboarding.seals import Seal, sealed
from gastgraph.lifecycle.onboarding.summary import preset_report, summary
from gastgraph.settings import SETTINGS_FILE, Destination
from gastgraph.storage.editing import extend_yaml, write_text
from gastgraph.storage.record_location import load_destination
from kg_pipeline.files import replacing
from kg_pipeline.mapping.problems import suggestion
from kg_pipeline.onboarding.choices import Choices
from kg_pipeline.onboarding.locale import Guess
from kg_pipeline.onboarding.own_shapes import write_shapes
from kg_pipeline.onboarding.report import report
from kg_pipeline.onboarding.vocabulary import Vocabulary, compact, load_vocabulary
from kg_pipeline.onboarding.yarrrml import one_line
from shapes.errors import InputError
from shapes.language_files import spoken_languages
from shapes.loading import load_schema
from shapes.locale import Locale
from shapes.model import Schema
from shapes.namespaces import local_name

_UNKNOWN = {
    "timezone": "timezone: UTC  # the data does not show it: set it, as in Europe/Vienna",
    "country": "# country: AT  # the data does not show it; it selects the public holidays",
    "currency": "currency: EUR  # the data does not show it: check it",
}


class Report(list[str]):
    """Its lines, and why files were skipped."""

    skipped: Sequence[InputError] = ()


def initialise(
    folder: Path,
    files: Sequence[Path],
    class_name: str | None = None,
    osm_area: str | None = None,
    osm_endpoint: str | None = None,
    sites: Sequence[str] = (),
) -> Report:
    """`files` may be folders. A file that cannot be read is skipped, unless that leaves nothing."""
    if osm_endpoint and osm_area is None:
        raise InputError("needs an area", place="--osm-endpoint", remedy='Add --osm "AREA".')
    if folder.exists() and not folder.is_dir():
        raise InputError("is a file", file=folder, remedy="Name the destination folder first, then the data files.")
    if not (files or sites) and osm_area is None:
        raise InputError("there is nothing to read", remedy='Name data files after the folder, or give --osm "AREA".')
    if not (found := files_in(files, folder)) and not sites and osm_area is None:
        raise InputError("holds no files", file=files[0])
    named = {file.resolve() for file in files}
    unnamed = [file for file in found if file.resolve() not in named]
    lines = add_files(folder, found, class_name, osm_area, osm_endpoint, sites=sites, unnamed=unnamed)
    lines.append(f"Check {folder / SETTINGS_FILE}, then run: gastgraph build {folder}")
    return lines


def add_files(
    folder: Path,
    files: Sequence[Path],
    class_name: str | None = None,
    osm_area: str | None = None,
    osm_endpoint: str | None = None,
    *,
    settings: Mapping[str, str] | None = None,
    url: str | None = None,
    sites: Sequence[str] = (),
    unnamed: Sequence[Path] = (),
) -> Report:
    """Each new source gets the `settings`. With a `url`, builds fetch the file from there.

    Of the `unnamed` files, a document is only taken if it reads as written for visitors.
    """
    destination = load_destination(folder) if (folder / SETTINGS_FILE).exists() else None
    existing = destination.settings if destination else None
    planner = planner_for(folder, destination)
    planner.unnamed = set(unnamed)
    stated = _class_key(class_name, planner.schema, planner.vocabulary) if class_name else None
    for file in sorted(files, key=is_timetable):  # A timetable's zone has to fit the other files' country.
        planner.add(file, stated)
    for site in sites:
        planner.add_site(site)
    sources, presets, lines = planner.sources, planner.presets, Report(planner.notes)
    if planner.held_back and not (sources or presets or lines or osm_area):
        others = "".join(f"\n{one_line(str(error))}" for error in (*planner.held_back, *planner.skipped))
        raise InputError(f"no file is taken:{others}")
    if planner.skipped and not (sources or presets or lines or osm_area):
        others = "".join(f"\n{one_line(str(error))}" for error in planner.skipped)
        raise InputError(f"no file can be read:{others}") if planner.skipped[1:] else planner.skipped[0]
    guesses = {} if existing else planner.guesses()
    entries = {source_id: entry | dict(settings or {}) for source_id, entry in entries_of(planner, url).items()}
    areas = [source.osm.area for source in existing.sources.values() if source.osm] if existing else []
    if osm_area is not None and osm_area.strip() in areas:
        lines.append(f'"{osm_area}" is a source already.')
    elif osm_area is not None:
        osm = plan_osm_source(osm_area, osm_endpoint)
        entries[first_free("osm", "", planner.taken.__contains__)] = osm.entry
        guesses |= {} if existing else osm.guesses
        lines.append(one_line(osm.report))
    towns = known_towns(destination) if destination and sources else {}
    try:
        for source in sources:
            _write_source(folder, source, planner.schema, towns, stated)
        for file, access in planner.copies:
            _copy(file, folder / access)
        write_words(folder, sources, existing.languages if existing else spoken_languages(), planner.vocabulary)
        if entries:
            _write_settings(folder, entries, guesses)
    except OSError as error:
        raise InputError(f"cannot be written ({error.strerror})", file=error.filename or folder) from error
    reports = [*(report(each.id, each.draft, each.trial) for each in sources), *map(preset_report, presets)]
    lines += [line for each in reports for line in (*each, "")]
    lines += [one_line(f"Guessed {key}: {guess.value} (from {guess.reason})") for key, guess in guesses.items()]
    lines += [f"Not in the data, so check it: {key}" for key in _UNKNOWN if guesses and key not in guesses]
    currency = guesses["currency"].value if "currency" in guesses else (existing or Locale).currency
    lines += summary(planner, currency)
    lines.skipped = planner.skipped
    return lines


def entries_of(planner: Planner, url: str | None = None) -> dict[str, dict[str, Any]]:
    """The planned sources, as the settings hold them."""
    entries = {source.id: _entry(source, url) for source in planner.sources}
    entries |= {it.id: it.preset.entry | ({"fetch": {it.access: url}} if url else {}) for it in planner.presets}
    unmapped = planner.calendars | planner.documents
    return entries | {source_id: it.entry(url) for source_id, it in unmapped.items()} | planner.sites


def planner_for(folder: Path, destination: Destination | None) -> Planner:
    # Where builds are given another folder of feeds, a relative path would be looked for there.
    is_apart = destination and standing_order(destination).feeds != destination.folder
    feeds = f"{folder.resolve()}/feeds" if is_apart else "feeds"
    schema, sources = load_schema(folder / "shapes"), destination.settings.sources if destination else {}
    saved = (it.site.url if it.site else it.preset_file for it in sources.values())
    taken, timezone = {*sources, *filter(None, saved)}, destination.settings.timezone if destination else None
    return Planner(folder, feeds, schema, load_vocabulary(schema, folder / "shapes"), taken, timezone)


def _class_key(name: str, schema: Schema, vocabulary: Vocabulary) -> str:
    listed = {key.casefold(): key for key, cls in schema.classes.items() if cls.listed}
    key = listed.get(local_name(name).casefold()) or next(iter(vocabulary.classes_called(compact(name))), None)
    if not key:
        raise InputError(f'there is no class "{name}"', place="--type", remedy=suggestion(name, listed.values()))
    return key


def _copy(given: Path, feed: Path) -> None:
    if given.is_dir():
        for table in given.glob("*.txt"):
            _copy(table, feed / table.name)
    elif not feed.exists():
        with given.open("rb") as original, replacing(feed) as copy:
            shutil.copyfileobj(original, copy)


def _write_source(folder: Path, source: NewSource, schema: Schema, towns: Mapping[str, str], kind: str | None) -> None:
    draft = source.draft
    _copy(draft.dataset.file, folder / source.access)
    seal = Seal(draft.dataset.part, Choices(kind))
    write_text(folder / "mappings" / f"{source.id}.yml", sealed(tied_to(towns, draft.mapping), seal))
    if draft.own:
        write_text(folder / "shapes" / f"{source.id}.ttl", write_shapes(source.id, draft.classes, draft.own, schema))


def write_words(folder: Path, sources: Sequence[NewSource], languages: Sequence[str], vocabulary: Vocabulary) -> None:
    start = "# What guests call the destination's own properties. Some are only column names: check and add to them.\n"
    drafted = [prop for source in sources for prop in source.draft.own if prop.word]
    for language in languages:
        words: dict[str, object] = {
            prop.key: vocabulary.extra_words.get((prop.key, language), prop.word) for prop in drafted
        }
        if language in vocabulary.in_district and any(source.draft.named_districts for source in sources):
            words["area"] = {"phrase": vocabulary.in_district[language]}
        if words:
            extend_yaml(folder / "shapes" / f"words.{language}.yml", start, "properties", words)


def _entry(source: NewSource, url: str | None) -> dict[str, Any]:
    stated = source.draft.stated
    supplier = stated.get("supplier") or source.draft.dataset.file.name
    entry: dict[str, Any] = {"mapping": f"mappings/{source.id}.yml", "supplier": supplier}
    entry |= {"fetch": {source.access: url}} if url else {}
    return entry | ({"licence": stated["licence"]} if "licence" in stated else {})


def _write_settings(folder: Path, entries: dict[str, Any], guesses: dict[str, Guess]) -> None:
    name = guesses.get("name") or Guess(re.sub("[-_]", " ", folder.resolve().name).title(), "the folder's name")
    lines = [f"name: {json.dumps(one_line(name.value), ensure_ascii=False)}  # a guess, from {name.reason}"]
    for key in ("languages", *_UNKNOWN):
        guess = guesses.get(key)
        value = guess and (f'"{guess.value}"' if key == "country" else guess.value)
        lines.append(f"{key}: {value}  # a guess, from {guess.reason}" if guess else _UNKNOWN.get(key, ""))
    start = "\n".join([*lines, "", "# Answers name each source's supplier: write who stands behind the data.", ""])
    extend_yaml(folder / SETTINGS_FILE, start, "sources", entries)
