"""FAQs and guides, as a record for each passage."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from kg_pipeline.connectors.fetcher import Fetcher
from kg_pipeline.connectors.presets.delivery import Delivery, preset_file, write_records
from kg_pipeline.connectors.settings import is_url
from kg_pipeline.files import digest
from kg_pipeline.formats.documents.model import Document, tidy
from kg_pipeline.formats.documents.private import without_private
from kg_pipeline.formats.documents.reading import read_document
from kg_pipeline.ingest.fetch import Feed


def title_from(name: str) -> str:
    """Of a document that has none: its file's name."""
    stem = PurePosixPath(unquote(urlsplit(name).path) if is_url(name) else name).stem
    title = re.sub(r"(?i)\bfaq\b", "FAQ", tidy(re.sub(r"[-_]+", " ", stem)))
    return title[:1].upper() + title[1:] or urlsplit(name).hostname or name


def deliver_documents(name: str, title: str | None, link: str | None, fetcher: Fetcher, source_id: str) -> Delivery:
    """`name` is a file, a folder, a glob or a URL. `title` and `link` go before what a document says of itself."""
    feed = fetcher.feed([name])

    def documents() -> Iterator[Document]:
        for file in feed.files[name]:
            document = read_document(file)
            own_name = name if is_url(name) or name in fetcher.downloads else file.name
            yield replace(document, title=title or document.title or title_from(own_name), url=link or document.url)

    return delivery_of(feed, documents, source_id)


def delivery_of(
    feed: Feed, documents: Callable[[], Iterable[Document]], source_id: str, left_out: Iterable[tuple[str, str]] = ()
) -> Delivery:
    reasons = list(left_out)

    def public() -> Iterator[Document]:
        for document in map(without_private, documents()):
            reasons.extend((document.url or document.title, f"left out: {it}") for it in document.withheld)
            yield document

    def prepare(folder: Path) -> dict[str, tuple[Path, ...]]:
        return write_records(folder, {"passages.json": _records(public(), source_id)})

    return Delivery(feed, preset_file("documents.yml"), prepare, reasons)


def _records(documents: Iterable[Document], source_id: str) -> Iterator[dict[str, str | None]]:
    """An FAQ's entry keeps its id when its answer changes, and any passage when it moves."""
    seen = Counter[str]()
    for document in documents:
        for passage in document.passages:
            seen[key := digest(passage.heading, passage.question or passage.text)[:16]] += 1
            link = passage.url or document.url
            yield {
                "feed": source_id,
                "id": key if seen[key] == 1 else f"{key}-{seen[key]}",
                "text": passage.text,
                "question": passage.question or None,
                "heading": passage.heading or None,
                "page": str(passage.page) if passage.page else None,
                "link": f"{link}#page={passage.page}" if link and passage.page and "#" not in link else link or None,
                "title": document.title,
            }
