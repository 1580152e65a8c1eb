"""What an upload would change in the destination's files. Nothing is written here."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from gastgraph.lifecycle.building.orders import standing_order
from gastgraph.lifecycle.importing.feed_files import Feed, only_feed, readers_of
from gastgraph.lifecycle.importing.removed_sources import Removed, reader_of, removed_readers
from gastgraph.lifecycle.importing.tables import Table, draft_table
from gastgraph.lifecycle.importing.wishes import Basics, TableWishes, Wishes
from gastgraph.lifecycle.onboarding.adding import entries_of, planner_for
from gastgraph.lifecycle.onboarding.known_towns import known_towns, tied_to
from gastgraph.lifecycle.onboarding.planning import NewSource, Planner, UndraftedTable, first_free
from gastgraph.lifecycle.onboarding.seals import Seal, read_seal, sealed
from gastgraph.settings import Destination
from kg_pipeline.claims.findings import printable
from kg_pipeline.files import digest, file_digest
from kg_pipeline.onboarding.choices import Choices
from kg_pipeline.onboarding.columns import Dataset
from kg_pipeline.onboarding.locale import languages_in
from kg_pipeline.onboarding.own_shapes import write_shapes
from kg_pipeline.onboarding.reading import read_datasets
from shapes.errors import InputError
from shapes.language_files import spoken_languages
from shapes.locale import Locale


@dataclass
class Change:
    file: Path
    planner: Planner
    feed: Feed  # where the file goes
    replaces: Feed | None = None
    sources: list[str] = field(default_factory=list)  # all that read it
    entries: dict[str, dict[str, Any]] = field(default_factory=dict)  # of those that are new
    own_settings: dict[str, dict[str, str]] = field(default_factory=dict)  # in those entries, beyond the planner's
    texts: dict[str, str] = field(default_factory=dict)  # mappings and shapes, by their path in the destination
    tables: list[Table] = field(default_factory=list)
    basics: Basics | None = None  # of a new destination

    @property
    def is_complete(self) -> bool:
        return bool(self.sources) and not any(it.lacks and not (it.is_left_out or it.is_kept) for it in self.tables)

    @property
    def digest(self) -> str:
        """What is published must be what was previewed."""
        return digest(file_digest(self.file), self.feed, self.sources, self.texts, self.basics)


def plan_upload(destination: Destination, file: Path, wishes: Wishes, source_id: str | None) -> Change:
    """As a new file or, with a `source_id`, in place of that source's."""
    planner = planner_for(destination.folder, destination if destination.settings.sources else None)
    if source_id:
        return _plan_replacement(destination, planner, file, wishes, source_id)
    planner.tables = []
    planner.add(file, None)
    if planner.skipped:
        raise planner.skipped[0]
    accesses = [*(it.access for it in planner.tables), *(access for _, access in planner.copies)]
    if not accesses:
        raise InputError("this file is a source already", remedy="Open it under Sources to change how it is read.")
    change = Change(file, planner, _feed_at(destination, accesses[0]))
    removed = removed_readers(destination, file)
    for found in planner.tables:
        taken = [table.key for table in change.tables]
        earlier = reader_of(found.dataset.part, removed, taken, is_alone=len(planner.tables) == 1)
        _add_table(destination, change, found, earlier, wishes)
    titles = {of.title for of in destination.settings.sources.values()}
    sheets = {table.key: table.title for table in change.tables if planner.tables[1:]}
    for new, entry in entries_of(planner).items():
        # The settings read ${NAME} from the server's environment.
        title = printable(": ".join(filter(None, (file.stem, sheets.get(new))))).replace("$", "")
        change.own_settings.setdefault(new, {})["title"] = first_free(title, "", titles.__contains__)
        change.entries[new] = entry | change.own_settings[new]
    change.sources = list(change.entries)
    if not destination.settings.sources:
        change.basics = wishes.basics or _guessed_basics(destination, planner)
        if unspoken := set(change.basics.languages) - set(spoken_languages()):
            raise InputError(f"the assistant does not speak {min(unspoken)}")
    return change


def _add_table(
    destination: Destination, change: Change, found: UndraftedTable, earlier: Removed | None, wishes: Wishes
) -> None:
    planner, source_id = change.planner, earlier.id if earlier else found.source_id
    given = wishes.tables.get(source_id)
    choices = given.choices if given else earlier.seal.choices if earlier and earlier.seal else Choices()
    table, source = draft_table(
        planner, found.dataset, source_id, found.access, choices, earlier.mapping if earlier else None
    )
    # A workbook's sheet of notes is left out until a person asks for it.
    is_left_out = given.is_left_out if given else not source and len(planner.tables or ()) + len(planner.copies) > 1
    change.tables.append(replace(table, is_left_out=is_left_out))
    if source and not is_left_out:
        mapping = f"mappings/{source_id}.yml"
        if earlier and not earlier.is_untouched:  # what was written by hand is not overwritten
            mapping = first_free(f"mappings/{source_id}", ".yml", lambda it: (destination.folder / it).exists())
        change.own_settings[source_id] = {"mapping": mapping}
        _take(destination, change, source, table.choices, mapping)


def plan_plain_replacement(destination: Destination, file: Path, source_id: str) -> Change:
    """Every mapping stays as it is."""
    feed = only_feed(destination, source_id)
    _require_same_format(file, feed, source_id)
    return Change(
        file, planner_for(destination.folder, destination), feed, feed, list(readers_of(destination, feed.path))
    )


def _plan_replacement(destination: Destination, planner: Planner, file: Path, wishes: Wishes, source_id: str) -> Change:
    destination.require_sources([source_id])
    old = only_feed(destination, source_id)
    readers = readers_of(destination, old.path)
    change = Change(file, planner, old, old, list(readers))
    if file.suffix != old.path.suffix.lower():
        stem = old.access.removesuffix(old.path.suffix)
        change.feed = _feed_at(
            destination, first_free(stem, file.suffix, lambda it: _feed_at(destination, it).path.exists())
        )
    mappings = {of: mapping for of in readers if (mapping := destination.settings.sources[of].mapping)}
    for reader, mapping in mappings.items():
        _redraft(destination, change, reader, mapping, wishes.tables.get(reader))
    if len(readers) > sum(not table.is_kept for table in change.tables):
        _require_same_format(file, old, source_id)
    return change


def _redraft(destination: Destination, change: Change, source_id: str, mapping: str, given: TableWishes | None) -> None:
    text = (destination.folder / mapping).read_text(encoding="utf-8-sig", errors="replace")
    seal, is_untouched = read_seal(text)
    # Another source's mapping must not change with this one's, and RML cannot be replaced by YARRRML.
    is_own = sum(of.mapping == mapping for of in destination.settings.sources.values()) == 1
    if not is_own or not mapping.endswith((".yml", ".yaml")):
        return
    try:
        datasets = read_datasets(change.file, change.planner.vocabulary)
        dataset = _dataset_for(datasets, seal, text, len(change.sources) == 1)
    except InputError:
        if is_untouched:
            raise
        return  # a mapping written by hand may read what cannot be drafted
    choices = given.choices if given else seal.choices if seal else Choices()
    table, source = draft_table(change.planner, dataset, source_id, change.feed.access, choices, text)
    edited = "" if is_untouched else digest(text)
    is_kept = bool(edited) and edited != (given and given.overwrites)
    change.tables.append(replace(table, edited=edited, is_kept=is_kept))
    if source and not is_kept:
        _take(destination, change, source, choices, mapping)


def _dataset_for(datasets: list[Dataset], seal: Seal | None, mapping: str, is_alone: bool) -> Dataset:
    """A file's only sheet may have been renamed, unless other sources read the file too."""
    named = [it for it in datasets if (it.part == seal.part if seal else it.part and it.part in mapping)]
    if len(named) == 1 or (len(datasets) == 1 and is_alone):
        return (named or datasets)[0]
    raise InputError(f"the file has no sheet or list called “{seal.part if seal else ''}”", remedy="Rename it back.")


def _take(destination: Destination, change: Change, source: NewSource, choices: Choices, mapping: str) -> None:
    draft, schema = source.draft, change.planner.schema
    change.planner.sources.append(source)
    change.texts[mapping] = sealed(tied_to(known_towns(destination), draft.mapping), Seal(draft.dataset.part, choices))
    lacking = [
        prop
        for prop in draft.own
        if not all(prop.key in schema.classes[key].properties for key in prop.classes or draft.classes)
    ]
    if lacking:  # Earlier shapes stay: other sources, or a person, may have built on them.
        name = first_free(source.id, "", lambda it: (destination.folder / "shapes" / f"{it}.ttl").exists())
        change.texts[f"shapes/{name}.ttl"] = write_shapes(name, draft.classes, lacking, schema)


def _feed_at(destination: Destination, access: str) -> Feed:
    return Feed(access, (standing_order(destination).feeds / access).resolve())


def _require_same_format(file: Path, feed: Feed, source_id: str) -> None:
    if file.suffix != feed.path.suffix.lower():
        raise InputError(f"{source_id} reads a {feed.path.suffix} file", remedy="Export it in that format.")


def _guessed_basics(destination: Destination, planner: Planner) -> Basics:
    guesses = {key: guess.value for key, guess in planner.guesses().items()}
    name = guesses.get("name", "")
    return Basics(
        name=name[:100] if name.isprintable() and name and "${" not in name else destination.settings.name,
        languages=languages_in(guesses.get("country")),
        timezone=guesses.get("timezone", Locale.timezone),
        country=guesses.get("country"),
        currency=guesses.get("currency", Locale.currency),
    )
