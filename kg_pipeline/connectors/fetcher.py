"""Gets one source's feeds: from its folder, or from the web into files that later stages read like any other."""

import shutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from pydantic import ValidationError

from kg_pipeline.connectors.settings import Download, is_url
from kg_pipeline.files import digest
from kg_pipeline.ingest.fetch import Feed, describe_feed, find_files
from kg_pipeline.release.parts import PartStore
from shapes.errors import InputError


@dataclass(frozen=True)
class Fetcher:
    root: Path  # of the local feeds
    store: Path  # the source's own folder of downloads
    downloads: Mapping[str, Download]  # by the name under which a mapping reads them
    named_in: Path
    _kept: set[str] = field(default_factory=set)

    def feed(self, names: Iterable[str]) -> Feed:
        """Each name is a download, a URL, or a file, folder or glob."""
        return self.describe({name: self.files(name) for name in sorted(names)})

    def describe(self, files: Mapping[str, tuple[Path, ...]]) -> Feed:
        PartStore(self.store).keep_only(self._kept)
        return describe_feed(files)

    def files(self, name: str) -> tuple[Path, ...]:
        if name not in self.downloads and not is_url(name):
            return find_files(name, self.root, self.named_in)
        try:
            return self.download(name, self.downloads.get(name) or Download(url=name))
        except ValidationError as error:
            raise InputError("a feed's address is not a valid URL", file=self.named_in) from error

    def download(self, name: str, download: Download, form: Mapping[str, str] | None = None) -> tuple[Path, ...]:
        """A file for each page. They replace the last download only once all have arrived."""
        from kg_pipeline.connectors.downloads import save_download  # slow to load, and local feeds do without

        suffix = PurePosixPath(name.partition("?")[0]).suffix.lower()
        suffix = suffix if suffix[1:].isalnum() else ""
        folder = self.store / digest(name, download, form)
        self._kept.add(folder.name)
        draft = folder.with_suffix(".draft")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        try:
            save_download(download, form, suffix, folder, draft)
            shutil.rmtree(folder, ignore_errors=True)
            draft.rename(folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        return tuple(sorted(folder.glob("page-*")))
