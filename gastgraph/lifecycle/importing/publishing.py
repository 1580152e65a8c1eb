"""Puts a change in place and publishes it. One that is refused leaves no trace in the files or the history."""

import io
import os
import shutil
from collections.abc import Collection, Mapping
from contextlib import ExitStack, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from ruamel.yaml import YAML

from gastgraph.assessing.verdict import Refused
from gastgraph.lifecycle import builds
from gastgraph.lifecycle.building.intake import read_source
from gastgraph.lifecycle.building.orders import standing_order
from gastgraph.lifecycle.building.workspace import open_workspace
from gastgraph.lifecycle.importing.feed_files import keep_earlier, note_uploader
from gastgraph.lifecycle.importing.planning import Change
from gastgraph.lifecycle.importing.rehearsal import rehearse
from gastgraph.lifecycle.onboarding.adding import entries_of, write_words
from gastgraph.lifecycle.releasing import Extend
from gastgraph.lifecycle.source_settings import SETTINGS_LOCK, change_source
from gastgraph.settings import SETTINGS_FILE, Destination
from gastgraph.settings.releases import Gate
from gastgraph.storage import locks
from gastgraph.storage.editing import extend_yaml, write_text
from gastgraph.storage.record_location import load_destination
from kg_pipeline.files import file_digest, replace_file
from kg_pipeline.reader import current_release_id
from shapes.errors import InputError


def publish_upload(
    destination: Destination,
    change: Change,
    now: datetime | None,
    *,
    terms: Mapping[str, str] | None = None,
    url: str | None = None,
    accept: Collection[Gate] = (),
    extend: Extend | None = None,
) -> None:
    """Each new source gets the `terms`, such as its supplier. With a `url`, builds fetch the file from there."""
    with locks.building(destination), TemporaryDirectory() as scratch:
        earlier = _Earlier(destination, change, Path(scratch))
        with rehearse(destination, change, now, accept, extend) as rehearsal:
            if faults := rehearsal.faults:
                rehearsal.work.outcome = "an upload was refused"
        if faults:
            raise Refused.like(InputError(f"the file is refused: {'; '.join(map(str, faults))}"), *faults)
        if earlier.has_changed([*change.texts]):
            raise InputError("someone has changed this source meanwhile", remedy="Look at the preview again.")
        earlier, served = _Earlier(destination, change, Path(scratch) / "latest"), current_release_id(destination.state)
        try:
            _put_in_place(destination, change, terms or {}, url, now)
            builds.take_in(load_destination(destination.folder), change.sources, accept, now=now, extend=extend)
        except BaseException:
            if current_release_id(destination.state) == served:
                earlier.put_back()
                _read_again(destination, change, now)
            else:  # published, though a view or another source has failed
                _keep_replaced(destination, change, earlier)
            raise
        _keep_replaced(destination, change, earlier)


class _Earlier:
    """Copies of the files that a change touches."""

    def __init__(self, destination: Destination, change: Change, scratch: Path) -> None:
        self._folder = destination.folder
        languages = change.basics.languages if change.basics else destination.settings.languages
        mappings = (destination.settings.sources[of].mapping for of in change.sources if of not in change.entries)
        names = [SETTINGS_FILE, *change.texts, *filter(None, mappings), *(f"shapes/words.{it}.yml" for it in languages)]
        paths = [*(self._folder / name for name in names), *(it.path for it in (change.feed, change.replaces) if it)]
        self.copies: dict[Path, Path | None] = dict.fromkeys(paths)
        for number, path in enumerate(filter(Path.exists, self.copies)):
            (own := scratch / str(number)).mkdir(parents=True)
            self.copies[path] = Path(shutil.copy2(path, own / path.name))

    def has_changed(self, names: list[str]) -> bool:
        return any(_content(path) != _content(self.copies[path]) for path in map(self._folder.joinpath, names))

    def put_back(self) -> None:
        for path, copy in self.copies.items():
            if not copy:
                path.unlink(missing_ok=True)
            elif _content(path) != _content(copy):
                replace_file(path, copy.read_bytes())
                os.utime(path, (copy.stat().st_atime, copy.stat().st_mtime))  # a source is as new as its file


def _content(path: Path | None) -> str | None:
    return file_digest(path) if path and path.exists() else None


def _put_in_place(
    destination: Destination, change: Change, terms: Mapping[str, str], url: str | None, now: datetime | None
) -> None:
    is_new_file = _content(change.feed.path) != _content(change.file)
    with ExitStack() as held:
        for name in (*map(locks.reading, change.sources), SETTINGS_LOCK):
            held.enter_context(locks.lock(destination, name))
        replace_file(change.feed.path, change.file.read_bytes())
        for name, text in change.texts.items():
            write_text(destination.folder / name, text)
        languages = change.basics.languages if change.basics else destination.settings.languages
        write_words(destination.folder, change.planner.sources, languages, change.planner.vocabulary)
        if change.entries:
            start = io.StringIO()
            if change.basics:
                YAML().dump(change.basics.model_dump(exclude_none=True), start)
            planned = entries_of(change.planner, url).items()
            entries = {of: entry | change.own_settings[of] | dict(terms) for of, entry in planned}
            extend_yaml(destination.folder / SETTINGS_FILE, start.getvalue(), "sources", entries)
    for source_id in change.sources if change.replaces and is_new_file else ():
        if destination.settings.sources[source_id].as_of:  # the date was the earlier file's
            change_source(destination, source_id, {"as_of": f"{destination.zoned(now):%Y-%m-%d}"})


def _read_again(destination: Destination, change: Change, now: datetime | None) -> None:
    """The failed build may have imported the upload, which the next one would then publish."""
    if change.replaces:
        with suppress(InputError), open_workspace(destination, now, scheduled=True) as work:
            work.outcome, feeds = "an upload was taken back", standing_order(destination).feeds
            for source_id in change.sources:
                with locks.lock(destination, locks.reading(source_id)):
                    read_source(work, source_id, feeds, as_of=now, accept_shrink=True, guard=lambda _: None)


def _keep_replaced(destination: Destination, change: Change, earlier: _Earlier) -> None:
    if not change.replaces or _content(earlier.copies[change.replaces.path]) != _content(change.file):
        note_uploader(destination, change.file)
    if not change.replaces or not (file := earlier.copies[change.replaces.path]):
        return
    for source_id in change.sources:
        mapping = destination.settings.sources[source_id].mapping
        keep_earlier(destination, source_id, file, earlier.copies[destination.folder / mapping] if mapping else None)
    if change.replaces != change.feed:
        change.replaces.path.unlink()
