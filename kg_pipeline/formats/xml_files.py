"""XML files, read whole or as a stream. Entities never read files, and libxml2 bounds their expansion."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, cast

from lxml import etree

from kg_pipeline.formats.files import MAX_IN_MEMORY, open_bytes, require_size
from shapes.errors import InputError

Element = etree._Element

SAFE: dict[str, Any] = {
    "resolve_entities": "internal",
    "load_dtd": False,
    "no_network": True,
    "huge_tree": False,
    "remove_comments": True,
    "remove_pis": True,
}


def read_xml(path: Path) -> Element:
    require_size(
        path, MAX_IN_MEMORY, "Split it, or use an iterator that can be streamed (see docs/office/mappings.md)."
    )
    with _parsing(path) as stream:
        return etree.parse(stream, etree.XMLParser(**SAFE)).getroot()


def root_name(path: Path) -> etree.QName:
    with _parsing(path) as stream:
        _, root = next(iter(etree.iterparse(stream, events=("start",), **SAFE)))
        return etree.QName(root)


def stream_elements(path: Path, name: str, depth: int) -> Iterator[Element]:
    """Each complete element with this local name and `depth` ancestors. The rest of the tree is not kept."""
    parser = etree.XMLPullParser(("start", "end"), tag=[root_name(path).text, f"{{*}}{name}"], **SAFE)
    root = parent = None
    is_wanted = False  # whether the children of `parent` have the right depth
    with _parsing(path) as stream:
        for block in chain(iter(partial(stream.read, 1 << 16), b""), [None]):
            if block:
                parser.feed(block)
            else:
                parser.close()
            for event, element in cast("Iterator[tuple[str, Element]]", parser.read_events()):
                root = element if root is None else root
                if event == "end":
                    if (above := element.getparent()) is not parent or parent is None:
                        parent, is_wanted = above, len(list(element.iterancestors())) == depth
                    if is_wanted:
                        yield element
            if root is not None:
                _drop_finished(root, name, depth)


def _drop_finished(element: Element, name: str, depth: int) -> None:
    """Keep only the line of last children, which the parser may still be in, and all of a wanted element on it."""
    while len(element) and (depth != 0 or str(element.tag).rpartition("}")[2] != name):
        del element[:-1]
        element, depth = element[0], depth - 1


def text_of(element: Element) -> str:
    return ("".join(map(str, element.itertext())) if len(element) else element.text or "").strip()


@contextmanager
def _parsing(path: Path) -> Iterator[BinaryIO]:
    with open_bytes(path) as stream:
        head = stream.read(256)
        stream.seek(len(head) - len(head.lstrip()))  # Templates often leave a blank line above the declaration.
        try:
            yield stream
        except etree.XMLSyntaxError as error:
            raise InputError(
                f"is not well-formed XML ({error.msg})",
                file=path,
                place=f"line {error.lineno or 1}",
                remedy="Mend the file or fetch it again. External entities are never read.",
            ) from None
