"""Makes or extends a destination folder from data files. Nothing is written until every file has been read."""

import filecmp
import json
import re
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from gastgraph.building.orders import standing_order
from gastgraph.editing import extend_yaml, write_text
from gastgraph.settings import SETTINGS_FILE, load_destination
from gastgraph.starting.calendars import CalendarSource, calendar_guesses, plan_calendar
from gastgraph.starting.known_towns import known_towns, tied_to
from gastgraph.starting.osm_destination import plan_osm_source
from kg_pipeline.files import replace_file, replacing
from kg_pipeline.formats.calendars.files import is_calendar
from kg_pipeline.mapping.functions.text import slug
from kg_pipeline.mapping.problems import suggestion
from kg_pipeline.onboarding.draft import Draft, draft_mapping
from kg_pipeline.onboarding.locale import Guess, guess_settings
from kg_pipeline.onboarding.own_shapes import OwnProperty, write_shapes
from kg_pipeline.onboarding.reading import read_datasets
from kg_pipeline.onboarding.report import report
from kg_pipeline.onboarding.trial import Trial, try_out
from kg_pipeline.onboarding.vocabulary import Vocabulary, compact, load_vocabulary, spoken_languages
from kg_pipeline.onboarding.yarrrml import one_line
from shapes.errors import InputError
from shapes.loading import load_schema
from shapes.model import Schema
from shapes.namespaces import local_name

_UNKNOWN = {
    "timezone": "timezone: UTC  # the data does not show it: set it, as in Europe/Vienna",
    "country": "# country: AT  # the data does not show it; it selects the public holidays",
    "currency": "currency: EUR  # the data does not show it: check it",
}


@dataclass(frozen=True)
class NewSource:
    id: str
    access: str
    draft: Draft
    trial: Trial


def initialise(
    folder: Path,
    files: Sequence[Path],
    class_name: str | None = None,
    osm_area: str | None = None,
    osm_endpoint: str | None = None,
) -> list[str]:
    """Returns the report's lines."""
    if osm_endpoint and osm_area is None:
        raise InputError("needs an area", place="--osm-endpoint", remedy='Add --osm "AREA".')
    if folder.exists() and not folder.is_dir():
        raise InputError("is a file", file=folder, remedy="Name the destination folder first, then the data files.")
    if not files and osm_area is None:
        raise InputError("there is nothing to read", remedy='Name data files after the folder, or give --osm "AREA".')
    lines = add_files(folder, files, class_name, osm_area, osm_endpoint)
    return [*lines, f"Check {folder / SETTINGS_FILE}, then run: gastgraph build {folder}"]


def add_files(
    folder: Path,
    files: Sequence[Path],
    class_name: str | None = None,
    osm_area: str | None = None,
    osm_endpoint: str | None = None,
    *,
    settings: Mapping[str, str] | None = None,
    url: str | None = None,
) -> list[str]:
    """Each new source gets the `settings`. With a `url`, builds fetch the file from there."""
    destination = load_destination(folder) if (folder / SETTINGS_FILE).exists() else None
    existing = destination.settings if destination else None
    # Where builds are given another folder of feeds, a relative path would be looked for there.
    is_apart = destination and standing_order(destination).feeds != destination.folder
    feeds = f"{folder.resolve()}/feeds" if is_apart else "feeds"
    own = folder / "shapes"
    schema = load_schema(own)
    planner = _Planner(folder, feeds, schema, load_vocabulary(schema, own), set(existing.sources if existing else ()))
    planner.taken.update(it.ical for it in (existing.sources.values() if existing else ()) if it.ical)
    stated = _class_key(class_name, schema, planner.vocabulary) if class_name else None
    lines: list[str] = []
    sources = [source for file in dict.fromkeys(files) for source in planner.plan(file, stated, lines)]
    guesses = {} if existing else guess_settings([each.draft for each in sources], [each.trial for each in sources])
    entries = {source.id: _entry(source, url) | dict(settings or {}) for source in sources}
    entries |= {key: it.entry(url) | dict(settings or {}) for key, it in planner.calendars.items()}
    guesses = guesses and calendar_guesses(list(planner.calendars.values())) | guesses
    areas = [source.osm.area for source in existing.sources.values() if source.osm] if existing else []
    if osm_area is not None and osm_area.strip() in areas:
        lines.append(f'"{osm_area}" is a source already.')
    elif osm_area is not None:
        osm = plan_osm_source(osm_area, osm_endpoint)
        entries[_first_free("osm", "", planner.taken.__contains__)] = osm.entry
        guesses |= {} if existing else osm.guesses
        lines.append(one_line(osm.report))
    towns = known_towns(destination) if destination and sources else {}
    try:
        for source in sources:
            _write_source(folder, source, schema, towns)
        for calendar in planner.calendars.values():
            replace_file(folder / calendar.access, calendar.file.read_bytes())
        _write_words(folder, sources, existing.languages if existing else spoken_languages(), planner.vocabulary)
        if entries:
            _write_settings(folder, entries, guesses)
    except OSError as error:
        raise InputError(f"cannot be written ({error.strerror})", file=error.filename or folder) from error
    for source in sources:
        lines += [*report(source.id, source.draft, source.trial), ""]
    lines += [one_line(f"Guessed {key}: {guess.value} (from {guess.reason})") for key, guess in guesses.items()]
    return lines + [f"Not in the data, so check it: {key}" for key in _UNKNOWN if guesses and key not in guesses]


def _class_key(name: str, schema: Schema, vocabulary: Vocabulary) -> str:
    listed = {key.casefold(): key for key, cls in schema.classes.items() if cls.listed}
    key = listed.get(local_name(name).casefold()) or next(iter(vocabulary.classes_called(compact(name))), None)
    if not key:
        raise InputError(f'there is no class "{name}"', place="--type", remedy=suggestion(name, listed.values()))
    return key


@dataclass(frozen=True)
class _Planner:
    folder: Path
    feeds: str
    schema: Schema
    vocabulary: Vocabulary
    taken: set[str]  # source ids and access names
    declared: dict[str, OwnProperty] = field(default_factory=dict)
    calendars: dict[str, CalendarSource] = field(default_factory=dict)

    def plan(self, file: Path, stated: str | None, notes: list[str]) -> Iterator[NewSource]:
        datasets = [] if is_calendar(file) else read_datasets(file, self.vocabulary)
        stem, suffix = _identifier(file.stem) or "source", _identifier(file.suffix)
        access = _first_free(
            f"{self.feeds}/{stem}", f".{suffix}" if suffix else "", lambda name: self._is_other(name, file)
        )
        if access in self.taken or self._is_mapped(access):
            notes.append(f"{file.name} is a source already, as {access}.")
            return
        self.taken.add(access)
        if not datasets:
            self.taken.add(source_id := _first_free(stem[:56], "", self._is_taken))
            self.calendars[source_id] = plan_calendar(file, access)
            notes += self.calendars[source_id].report
            return
        failures = []
        for dataset in datasets:
            name = f"{stem}-{_identifier(dataset.part)}".strip("-") if len(datasets) > 1 else stem
            source_id = _first_free(name[:56], "", self._is_taken)
            try:
                draft = draft_mapping(dataset, source_id, access, stated, self.schema, self.vocabulary, self.declared)
            except InputError as error:
                failures.append(error)
                continue
            self.taken.add(source_id)
            self.declared.update({prop.key: prop for prop in draft.own if prop.labels or prop.word})
            yield NewSource(source_id, access, draft, try_out(draft))
        if len(failures) == len(datasets):
            raise failures[0]
        notes += [one_line(f"Left out: {failure}") for failure in failures]

    def _is_other(self, access: str, file: Path) -> bool:
        path = self.folder / access
        return not filecmp.cmp(path, file, shallow=False) if path.exists() else access in self.taken

    def _is_mapped(self, access: str) -> bool:
        mappings = (self.folder / "mappings" / f"{source_id}.yml" for source_id in self.taken)
        whole_name = re.compile(re.escape(access.encode()) + rb"(?![\w.-])")
        return any(path.is_file() and whole_name.search(path.read_bytes()) for path in mappings)

    def _is_taken(self, source_id: str) -> bool:
        written = (f"mappings/{source_id}.yml", f"shapes/{source_id}.ttl")
        return source_id in self.taken or any((self.folder / name).exists() for name in written)


def _identifier(text: str) -> str:
    return slug(text).encode("ascii", "ignore").decode().strip("-")[:60]


def _first_free(stem: str, suffix: str, is_taken: Callable[[str], bool]) -> str:
    names = (f"{stem}-{number}{suffix}" if number > 1 else f"{stem}{suffix}" for number in count(1))
    return next(name for name in names if not is_taken(name))


def _write_source(folder: Path, source: NewSource, schema: Schema, towns: Mapping[str, str]) -> None:
    feed, draft = folder / source.access, source.draft
    if not feed.exists():
        with draft.dataset.file.open("rb") as given, replacing(feed) as copy:
            shutil.copyfileobj(given, copy)
    write_text(folder / "mappings" / f"{source.id}.yml", tied_to(towns, draft.mapping))
    if draft.own:
        write_text(folder / "shapes" / f"{source.id}.ttl", write_shapes(source.id, draft.classes, draft.own, schema))


def _write_words(folder: Path, sources: Sequence[NewSource], languages: Sequence[str], vocabulary: Vocabulary) -> None:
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
