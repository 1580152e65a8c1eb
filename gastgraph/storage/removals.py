"""Notes which guests were erased and which accounts removed. A restore leaves this list in place, and obeys it."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from bot.database import digest_of
from kg_pipeline.files import flush_to_disk

FOLDER = "removals"
Kind = Literal["guest", "account"]


def note_removal(state: Path, kind: Kind, name: str) -> None:
    """`state` is the whole destination's. The note is an empty file, so that it can be made on a full disk."""
    (folder := state / FOLDER).mkdir(mode=0o700, parents=True, exist_ok=True)
    digest = digest_of(f"{kind} {name}")
    (folder / f"{digest}-{datetime.now(UTC).timestamp():.6f}").touch(mode=0o600)
    flush_to_disk(folder)


class Removals:
    def __init__(self, *states: Path) -> None:
        self._times: dict[str, float] = {}
        for file in (file for state in states for file in (state / FOLDER).glob("*-[0-9]*.[0-9]*[0-9]")):
            digest, _, time = file.name.partition("-")
            self._times[digest] = max(float(time), self._times.get(digest, 0))

    def has_since(self, kind: Kind, name: str, moment: datetime) -> bool:
        return self._times.get(digest_of(f"{kind} {name}"), 0) >= moment.timestamp()
