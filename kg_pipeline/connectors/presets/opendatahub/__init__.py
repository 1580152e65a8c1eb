"""The tourism API of the Open Data Hub."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Any

from kg_pipeline.connectors.fetcher import Fetcher
from kg_pipeline.connectors.presets.delivery import Delivery, preset_file, write_records
from kg_pipeline.connectors.presets.opendatahub.dates import occurrences
from kg_pipeline.connectors.presets.opendatahub.hours import schedule_hours
from kg_pipeline.connectors.settings import Download, OpenDataHub, Paging
from kg_pipeline.formats.json_files import read_json
from shapes.errors import InputError

Item = dict[str, Any]

_PATHS = {
    "municipalities": "Municipality",
    "accommodation": "Accommodation",
    "events": "Event",
    "places": "ODHActivityPoi",
}


def deliver_opendatahub(hub: OpenDataHub, fetcher: Fetcher, today: date, licence: str | None) -> Delivery:
    """`licence` is the one under which the source is served."""
    files = {dataset: fetcher.download(f"{dataset}.json", _download(hub, dataset, today)) for dataset in hub.datasets}
    feed, left_out = fetcher.describe(dict(files.items())), list[tuple[str, str]]()

    def is_usable(item: Item) -> bool:
        terms = item.get("LicenseInfo") or {}
        own = terms.get("License") or ""
        if item.get("Active") is False or terms.get("ClosedData") or own == "Closed":
            return False
        if not (fits := _conditions(own) <= _conditions(licence or "") and _shares_alike(own, licence or "")):
            left_out.append((item["Id"], f"Its licence is {own}, which the source's `licence` does not cover"))
        return fits

    def prepare(folder: Path) -> dict[str, tuple[Path, ...]]:
        return write_records(
            folder, {f"{it}.json": _records(it, feed.files.get(it, ()), is_usable, today) for it in _PATHS}
        )

    return Delivery(feed, preset_file("opendatahub.yml"), prepare, left_out)


def _conditions(licence: str) -> set[str]:
    """Such as BY and SA. CC0 has none."""
    return set(re.findall(r"[A-Z]+", licence.upper())) - {"CC"}


def _shares_alike(own: str, served: str) -> bool:
    return "SA" not in _conditions(own) or _conditions(own) == _conditions(served)


def _download(hub: OpenDataHub, dataset: str, today: date) -> Download:
    url, params = f"{hub.endpoint.rstrip('/')}/{_PATHS[dataset]}", {"removenullvalues": "true"}
    if dataset == "municipalities":
        return Download(url=url, params=params)
    params |= {"active": "true", "pagesize": "200"}
    params |= {"locfilter": ",".join(hub.locations)} if hub.locations else {}
    params |= {"begindate": today.isoformat()} if dataset == "events" else {}
    # By number, as its links to the next page can name an older host.
    paging = Paging(by="page", param="pagenumber", records="$.Items")
    return Download(url=url, params=params, paging=paging, timeout=120, max_megabytes=2048)


def _records(dataset: str, pages: Sequence[Path], is_usable: Callable[[Item], bool], today: date) -> Iterator[Item]:
    for page in pages:
        document = read_json(page)
        try:
            for item in document if isinstance(document, list) else document["Items"]:
                if is_usable(item):
                    record = _common(item)
                    yield from occurrences(record, today) if dataset == "events" else [record]
        except (KeyError, TypeError, AttributeError, ValueError) as error:
            raise InputError(f"not a page of the Open Data Hub's {dataset}: {error!r}", file=page) from error


def _common(item: Item) -> Item:
    points = [(item.get("GpsPoints") or {}).get("position") or {}, *(item.get("GpsInfo") or ()), item]
    point = next((point for point in points if point.get("Latitude") and point.get("Longitude")), {})  # 0 is unknown
    tags = [tag["Id"] for tag in item.get("ODHTags") or ()] + (item.get("SmgTags") or [])
    return item | {
        "id": item["Id"].removesuffix("_REDUCED"),
        "point": {key: point.get(key) or None for key in ("Latitude", "Longitude", "Altitude")},
        "tags": tags,
        "hours": schedule_hours(item.get("OperationSchedule") or ()),
        "ImageGallery": None,  # large, and under licences of their own
    }
