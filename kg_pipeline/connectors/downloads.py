"""Saves what a server answers as files, one for each page."""

import os
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

import httpx
import orjson

from kg_pipeline.connectors import archives
from kg_pipeline.connectors.http import CONDITIONS, Session, http_date
from kg_pipeline.connectors.paging import api_pages, sparql_pages
from kg_pipeline.connectors.settings import Download
from kg_pipeline.formats.files import MEGABYTE, ZIP_SIGNATURE

_MAX_PACKING = 20  # times `max_megabytes`, for a zip that is searched for keys
_VALIDATORS_FILE = "validators.json"


def save_download(download: Download, form: Mapping[str, str] | None, suffix: str, last: Path, draft: Path) -> None:
    """Into the folder `draft`. The folder `last` may hold the last download."""
    with httpx.Client() as client:
        session = Session(download, client)
        if download.sparql:
            _save_pages(session, sparql_pages(session, download.sparql, suffix), draft, suffix)
        elif download.paging:
            _save_pages(session, api_pages(session, download.paging, suffix), draft, suffix)
        else:
            _save_if_changed(session, form, last / _page(1, suffix), draft / _page(1, suffix))


def _page(number: int, suffix: str) -> str:
    return f"page-{number:06}{suffix}"


def _save(session: Session, body: bytes, file: Path) -> None:
    """Servers repeat keys in their links."""
    if not (session.keys and body.startswith(ZIP_SIGNATURE)):
        file.write_bytes(session.keys.scrub(body))
        return
    if archives.unpacked_size(body) > (limit := session.download.max_megabytes * _MAX_PACKING) * MEGABYTE:
        raise session.error(f"larger than {limit:g} MB when unpacked", "Ask for less, or raise `max_megabytes`.")
    file.write_bytes(archives.without_keys(body, session.keys))


def _save_pages(session: Session, pages: Iterator[bytes], folder: Path, suffix: str) -> None:
    seen: set[int] = set()
    for number, body in enumerate(pages, 1):
        if hash(body) in seen:
            raise session.error(f"page {number} repeats an earlier page", "Check the `paging` against the API.")
        if number > session.download.max_pages:
            raise session.error(f"more than {number - 1:,} pages", "Ask for larger pages, or raise `max_pages`.")
        seen.add(hash(body))
        _save(session, body, folder / _page(number, suffix))


def _save_if_changed(session: Session, form: Mapping[str, str] | None, last: Path, file: Path) -> None:
    try:
        validators = orjson.loads(last.with_name(_VALIDATORS_FILE).read_bytes()) if last.exists() and not form else {}
    except (OSError, ValueError):
        validators = {}
    conditions = {CONDITIONS[header]: value for header, value in validators.items()}
    reply = session.send(session.start, headers=conditions, form=form, tolerated=304 if conditions else None)
    if reply.status == 304:
        shutil.copyfile(last, file)
    else:
        _save(session, reply.body, file)
        validators = {}
    validators |= {header: value for header in CONDITIONS if (value := reply.headers.get(header)) and value.isascii()}
    file.with_name(_VALIDATORS_FILE).write_bytes(orjson.dumps(validators))
    if modified := http_date(validators.get("last-modified")):
        os.utime(file, (modified.timestamp(),) * 2)
