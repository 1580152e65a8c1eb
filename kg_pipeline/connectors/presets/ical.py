"""An iCalendar file, as an event for each date."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from kg_pipeline.connectors.fetcher import Fetcher
from kg_pipeline.connectors.presets.delivery import Delivery, preset_file, write_records
from kg_pipeline.formats.calendars.entries import calendar_records
from kg_pipeline.formats.calendars.files import read_calendars
from kg_pipeline.formats.calendars.recurrence import Horizon
from shapes.errors import InputError


def deliver_ical(
    name: str, fetcher: Fetcher, source_id: str, horizon: Horizon, classes_called: Callable[[str], Sequence[str]]
) -> Delivery:
    """`classes_called` gives the IRIs of the classes of events that a category names."""
    feed, left_out = fetcher.feed([name]), list[tuple[str, str]]()

    def records() -> Iterator[dict[str, Any]]:
        for file in feed.files[name]:
            try:
                for record in calendar_records(read_calendars(file), horizon, lambda *why: left_out.append(why)):
                    classes = [iri for category in record["categories"] for iri in classes_called(category)]
                    yield record | {"feed": source_id, "classes": classes}
            except InputError as error:
                error.file = error.file or file
                raise

    def prepare(folder: Path) -> dict[str, tuple[Path, ...]]:
        return write_records(folder, {"events.json": records()})

    return Delivery(feed, preset_file("ical.yml"), prepare, left_out)
