"""Immutable folders, each named after the inputs that it was made from."""

import re
import secrets
import shutil
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

from kg_pipeline.files import digest, flush_to_disk


@dataclass(frozen=True)
class PartStore:
    """Only the holder of the build lock writes here."""

    root: Path

    def folder(self, name: str, inputs: str) -> Path:
        return self.root / f"{re.sub(r'[^A-Za-z0-9.-]', '_', name)}-{digest(name, inputs)}"

    def ensure(self, name: str, inputs: str, make: Callable[[Path], object]) -> Path:
        """The stored part, made first if there is none. It appears whole or not at all."""
        folder = self.folder(name, inputs)
        if not folder.exists():
            for abandoned in self.root.glob(f"{folder.name}.*.draft"):
                shutil.rmtree(abandoned, ignore_errors=True)
            # A name of its own: a build that has lost its lock may still be writing under the earlier one.
            draft = folder.with_name(f"{folder.name}.{secrets.token_hex(4)}.draft")
            draft.mkdir(parents=True)
            try:
                make(draft)
                for path in (*draft.rglob("*"), draft):
                    flush_to_disk(path)
                draft.rename(folder)
                flush_to_disk(self.root)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
        return folder

    def keep_only(self, names: Collection[str]) -> None:
        for leftover in list(self.root.glob("*.trash")):
            shutil.rmtree(leftover)
        for folder in list(self.root.glob("*")):
            if folder.is_dir() and folder.name not in names:
                # Renamed first: a half-deleted folder must never be taken for a part.
                shutil.rmtree(folder.rename(folder.with_name(f"{folder.name}.trash")))
