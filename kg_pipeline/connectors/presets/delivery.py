"""What a preset hands to the mapper."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import orjson

from kg_pipeline.ingest.fetch import Feed

Records = Iterable[Mapping[str, object]]


@dataclass(frozen=True)
class Delivery:
    feed: Feed  # as the provider sent it
    mapping: Path
    prepare: Callable[[Path], Mapping[str, tuple[Path, ...]]]  # writes the mapping's inputs into a scratch folder
    left_out: Sequence[tuple[str, str]] = ()  # records and reasons, filled by `prepare`


def preset_file(name: str) -> Path:
    return Path(__file__).with_name(name)


def write_records(folder: Path, tables: Mapping[str, Records]) -> dict[str, tuple[Path, ...]]:
    for name, records in tables.items():
        with (folder / name).open("wb") as stream:
            stream.write(b"[")
            stream.writelines((b",\n" if number else b"") + orjson.dumps(of) for number, of in enumerate(records))
            stream.write(b"]")
    return {name: (folder / name,) for name in tables}
