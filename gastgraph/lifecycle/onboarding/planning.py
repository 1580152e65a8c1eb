"""Reads each file given to `init` into the sources that it would become. Nothing is written here."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from gastgraph.lifecycle.onboarding.calendars import CalendarSource, plan_calendar, with_calendars
from gastgraph.lifecycle.onboarding.documents import DocumentSource, HeldBack, plan_document, plan_site
from gastgraph.lifecycle.onboarding.preset_files import (
    PresetFile,
    is_osm_export,
    is_timetable,
    plan_osm_export,
    plan_timetable,
)
from kg_pipeline.files import digest, file_digest
from kg_pipeline.formats.calendars.files import is_calendar
from kg_pipeline.formats.documents.reading import has_other_data, kind_of
from kg_pipeline.formats.files import MAX_IN_MEMORY, require_size
from kg_pipeline.formats.zones import time_zones
from kg_pipeline.mapping.functions.text import slug
from kg_pipeline.onboarding.columns import Dataset
from kg_pipeline.onboarding.draft import Draft, draft_mapping
from kg_pipeline.onboarding.locale import Guess, guess_settings
from kg_pipeline.onboarding.own_shapes import OwnProperty
from kg_pipeline.onboarding.reading import TOO_LARGE, read_datasets
from kg_pipeline.onboarding.trial import Trial, try_out
from kg_pipeline.onboarding.vocabulary import Vocabulary
from kg_pipeline.onboarding.yarrrml import one_line
from shapes.errors import InputError
from shapes.model import Schema


@dataclass(frozen=True)
class NewSource:
    id: str
    access: str
    draft: Draft
    trial: Trial


@dataclass(frozen=True)
class NewPreset:
    id: str
    access: str
    file: Path
    preset: PresetFile


@dataclass(frozen=True)
class UndraftedTable:
    source_id: str
    access: str
    dataset: Dataset


@dataclass
class Planner:
    folder: Path
    feeds: str
    schema: Schema
    vocabulary: Vocabulary
    taken: set[str]  # source ids and access names
    timezone: str | None
    sources: list[NewSource] = field(default_factory=list)
    presets: list[NewPreset] = field(default_factory=list)
    calendars: dict[str, CalendarSource] = field(default_factory=dict)  # by source id
    documents: dict[str, DocumentSource] = field(default_factory=dict)
    sites: dict[str, dict[str, Any]] = field(default_factory=dict)  # their entries in the settings
    notes: list[str] = field(default_factory=list)
    skipped: list[InputError] = field(default_factory=list)
    unnamed: set[Path] = field(default_factory=set)  # the files that were only found in a folder
    held_back: list[InputError] = field(default_factory=list)
    tables: list[UndraftedTable] | None = None  # given a list, it leaves the drafting to its caller
    _declared: dict[str, OwnProperty] = field(default_factory=dict)
    _read: dict[str, Path] = field(default_factory=dict)  # by digest

    def add(self, file: Path, stated: str | None) -> None:
        try:
            self._add(file, stated)
        except HeldBack as error:
            self.held_back.append(error)
        except OSError as error:
            self.skipped.append(InputError(f"cannot be read ({error.strerror})", file=file, remedy="Check the path."))
        except InputError as error:
            if Path(error.file or "").name != file.name:  # a table within a timetable
                error.place = ", ".join(filter(None, [Path(error.file or "").name, error.place]))
            error.file = file
            self.skipped.append(error)

    def add_site(self, url: str) -> None:
        host, entry, report = plan_site(url)
        if url in self.taken:
            self.notes.append(one_line(f"{url} is a source already."))
            return
        self.sites[source_id := first_free(_identifier(host)[:56] or "site", "", self._is_taken)] = entry
        self.notes += report
        self.taken |= {source_id, url}

    @property
    def trials(self) -> list[Trial]:
        return [*(source.trial for source in self.sources), *(source.preset.trial for source in self.presets)]

    @property
    def copies(self) -> list[tuple[Path, str]]:
        """The files that need no mapping, each with its access name."""
        unmapped = [(it.file, it.access) for it in (self.calendars | self.documents).values()]
        return [(it.file, it.access) for it in self.presets] + unmapped

    def guesses(self) -> dict[str, Guess]:
        guesses = guess_settings([source.draft for source in self.sources], self.trials, self.timezone)
        merged = with_calendars(guesses, list(self.calendars.values()))
        return merged | {"timezone": guesses["timezone"]} if self.timezone else merged

    def _zones(self) -> list[str]:
        """Those that a timetable may have. Any will do while nothing is known."""
        if self.timezone:
            return [self.timezone]
        guesses = self.guesses()
        own = [zone.name for zone in time_zones() if "country" in guesses and zone.country == guesses["country"].value]
        return [guesses["timezone"].value, *own] if own else []

    def _add(self, file: Path, stated: str | None) -> None:
        if file.exists() and not file.is_file() and not (file.is_dir() and is_timetable(file)):
            raise InputError(
                "is a link, a device or a locked folder", file=file, remedy="Name the file or folder itself."
            )
        if not file.is_dir():
            require_size(file, MAX_IN_MEMORY, TOO_LARGE)
        content = _content(file)
        stem, suffix = _identifier(file.stem) or "source", _identifier(file.suffix)
        access = first_free(f"{self.feeds}/{stem}", f".{suffix}" * bool(suffix), lambda it: self._is_other(it, content))
        if content in self._read:
            self.notes.append(one_line(f"{file} is a copy of {self._read[content]}."))
        elif access in self.taken or self._is_mapped(access):
            self.notes.append(one_line(f"{file.name} is a source already, as {access}."))
        elif preset := self._preset(file, access):
            self.presets.append(NewPreset(first_free(stem[:56], "", self._is_taken), access, file, preset))
            self.timezone = self.timezone or preset.timezone
            self.taken.add(self.presets[-1].id)
        elif is_calendar(file):
            source_id = first_free(stem[:56], "", self._is_taken)
            self.calendars[source_id] = plan_calendar(file, access)
            self.notes += self.calendars[source_id].report
            self.taken.add(source_id)
        elif kind := kind_of(file):
            document = plan_document(file, access, kind, is_named=file not in self.unnamed)
            if kind == "FAQ page" and has_other_data(file):
                self._draft(file, stem, access, stated)
            self.documents[source_id := first_free(stem[:56], "", self._is_taken)] = document
            self.notes += document.report
            self.taken.add(source_id)
        else:
            self._draft(file, stem, access, stated)
        if content not in self._read:
            self._read[content] = file
            self.taken.add(access)

    def _preset(self, file: Path, access: str) -> PresetFile | None:
        if is_timetable(file):
            return plan_timetable(file, access, self._zones())
        return plan_osm_export(file, access) if is_osm_export(file) else None

    def _draft(self, file: Path, stem: str, access: str, stated: str | None) -> None:
        datasets, failures = read_datasets(file, self.vocabulary), []
        for dataset in datasets:
            name = f"{stem}-{_identifier(dataset.part)}".strip("-") if len(datasets) > 1 else stem
            source_id = first_free(name[:56], "", self._is_taken)
            if self.tables is not None:
                self.tables.append(UndraftedTable(source_id, access, dataset))
                self.taken.add(source_id)
                continue
            try:
                draft = draft_mapping(dataset, source_id, access, stated, self.schema, self.vocabulary, self._declared)
                self.sources.append(NewSource(source_id, access, draft, try_out(draft)))
            except InputError as error:
                failures.append(error)
                continue
            self.taken.add(source_id)
            self._declared.update({prop.key: prop for prop in draft.own if prop.labels or prop.word})
        if len(failures) == len(datasets):
            raise failures[0]
        self.notes += [one_line(f"Left out: {failure}") for failure in failures]

    def _is_other(self, access: str, content: str) -> bool:
        path = self.folder / access
        return _content(path) != content if path.exists() else access in self.taken

    def _is_mapped(self, access: str) -> bool:
        mappings = (self.folder / "mappings" / f"{source_id}.yml" for source_id in self.taken)
        whole_name = re.compile(re.escape(access.encode()) + rb"(?![\w.-])")
        return any(path.is_file() and whole_name.search(path.read_bytes()) for path in mappings)

    def _is_taken(self, source_id: str) -> bool:
        written = (f"mappings/{source_id}.yml", f"shapes/{source_id}.ttl")
        return source_id in self.taken or any((self.folder / name).exists() for name in written)


def _content(path: Path) -> str:
    return digest([file_digest(file) for file in sorted(path.glob("*.txt"))]) if path.is_dir() else file_digest(path)


def _identifier(text: str) -> str:
    return slug(text).encode("ascii", "ignore").decode().strip("-")[:60]


def first_free(stem: str, suffix: str, is_taken: Callable[[str], bool]) -> str:
    names = (f"{stem}-{number}{suffix}" if number > 1 else f"{stem}{suffix}" for number in count(1))
    return next(name for name in names if not is_taken(name))
