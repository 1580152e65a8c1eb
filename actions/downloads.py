"""The whole tables behind recent answers. They lie in the destination's state, where every replica finds them."""

import hashlib
import json
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from tempfile import NamedTemporaryFile

from actions.answer import Cell

FOLDER = "tables"
KEPT_FOR = timedelta(hours=1)
MAX_TABLES = 200
_KEY = re.compile(r"[0-9a-f]{32}")


class Downloads:
    """A key is a digest of the content, so only those who got the answer know it."""

    def __init__(self, folder: Path, address: str) -> None:
        self._folder, self._address = folder, address

    def keep(self, locale: str, rows: Sequence[Sequence[Cell]]) -> str:
        """Returns its address, from the root of the site."""
        content = json.dumps([locale, rows]).encode()
        key = hashlib.sha256(content).hexdigest()[:32]
        self._folder.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=self._folder, delete=False) as draft:
            draft.write(content)
        Path(draft.name).replace(self._folder / key)
        self.forget_older(KEPT_FOR)
        return f"{self._address}/{key}.csv"

    def get(self, key: str) -> tuple[str, list[list[Cell]]] | None:
        """Its locale, and its rows with the header."""
        with suppress(FileNotFoundError):
            if _KEY.fullmatch(key):
                locale, rows = json.loads((self._folder / key).read_bytes())
                return locale, rows
        return None

    def forget_older(self, age: timedelta) -> None:
        written = {}
        for file in self._folder.glob("*"):
            with suppress(FileNotFoundError):  # another process was quicker
                written[file] = file.stat().st_mtime
        for position, file in enumerate(sorted(written, key=written.__getitem__, reverse=True)):
            if position >= MAX_TABLES or written[file] < time.time() - age.total_seconds():
                file.unlink(missing_ok=True)


def public_downloads(state: Path) -> Downloads:
    return Downloads(state / FOLDER / "public", "figures")


def operators_downloads(state: Path) -> Downloads:
    """They may quote guests."""
    return Downloads(state / FOLDER / "operators", "console/api/questions")
