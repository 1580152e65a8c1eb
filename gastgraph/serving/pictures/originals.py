"""Reads a picture from the destination's own folder, or from a public address."""

import asyncio
from pathlib import Path
from urllib.parse import unquote

from gastgraph.serving.pictures.thumbnails import PictureError
from kg_pipeline.enrichment.web.addresses import PublicTransport
from kg_pipeline.enrichment.web.fetching import Fetcher, FetchError, Limits
from kg_pipeline.formats.files import MEGABYTE

MAX_MEGABYTES = 12
SECONDS = 10.0  # with all redirects
_ACCEPT = {"Accept": "image/jpeg, image/png, image/webp, image/gif"}


def read_own(folder: Path, quoted_name: str) -> bytes:
    try:
        file = (folder / unquote(quoted_name)).resolve()
        if not file.is_relative_to(folder.resolve()) or not file.is_file():
            raise PictureError(f"{folder.name}/ has no such file")
        if file.stat().st_size > MAX_MEGABYTES * MEGABYTE:
            raise PictureError(f"larger than {MAX_MEGABYTES} MB")
        return file.read_bytes()
    except (OSError, ValueError, RuntimeError) as error:
        raise PictureError(f"the file cannot be read: {error}") from error


def download(address: str) -> bytes:
    try:
        return asyncio.run(_download(address))
    except TimeoutError:
        raise PictureError(f"not complete after {SECONDS:g} s") from None
    except FetchError as error:
        raise PictureError(str(error)) from None


async def _download(address: str) -> bytes:
    async with asyncio.timeout(SECONDS), PublicTransport() as transport:
        fetcher = Fetcher(transport, "a picture for a guest", Limits(0, SECONDS, MAX_MEGABYTES))
        # robots.txt is for crawlers. This is one file that a feed offers and a guest is looking at.
        return (await fetcher.get(address, _ACCEPT, is_api=True)).body
