"""Records of an XML file."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from lxml import etree

from kg_pipeline.formats import files
from kg_pipeline.formats.tracks import MEASURES
from kg_pipeline.formats.xml_files import Element, read_xml, root_name, stream_elements, text_of
from kg_pipeline.mapping.sources import NOT_NESTED, PATH_REFERENCES, Report
from kg_pipeline.mapping.sources.xpaths import NAME, compile_xpath, without_predicates
from kg_pipeline.mapping.values import Reader, Record, Scalar, Value
from shapes.errors import InputError

_LEAVES_RECORD = re.compile(r"(?:^|[\s(\[,|=<>+])/|\b(?:ancestor|parent|preceding|following)[\w-]*::|\b(?:id|lang)\(")


class XmlSource:
    """A record is an element."""

    def __init__(self, path: Path, iterator: str, prefixes: Mapping[str, str]) -> None:
        self._path, self._prefixes = path, prefixes
        self._iterator = _absolute(iterator)
        self._namespace = root_name(path).namespace or ""
        self._select = self._xpath(self._iterator)
        self._reference_levels_up = self._link_levels_up = 0
        self._needs_tree = False
        self._positions: dict[Element, int] = {}
        self._tags: set[str] = set()  # of the children that references name
        self._names: dict[str, str] = {}  # by the tags that match whatever prefix they have
        self._parent: Element | None = None
        self._children: dict[str, list[Element]] = {}  # of `_parent`, by name

    def _xpath(self, path: str) -> etree.XPath:
        return compile_xpath(path, self._namespace, self._prefixes)

    def reader(self, reference: str, report: Report) -> Reader:
        self._needs_tree |= reference in PATH_REFERENCES or bool(_LEAVES_RECORD.search(reference))
        self._reference_levels_up = max(self._reference_levels_up, reference.count(".."))
        if reference in PATH_REFERENCES:
            return self._path_of
        if reference in MEASURES:
            return MEASURES[reference]
        if re.fullmatch(f"@{NAME}", reference):
            attribute = reference[1:]
            return lambda element: element.get(attribute, "").strip()
        if re.fullmatch(NAME, reference):
            return self._child_reader(reference)
        select = self._xpath(reference)
        return lambda element: _value(select(element))

    def _child_reader(self, name: str) -> Reader:
        """What the XPath `name` gives, several times faster."""
        self._names |= {name: name, f"{{{self._namespace}}}{name}": name}
        self._tags.add(f"{{*}}{name}")
        self._parent = None

        def read(element: Element) -> Value:
            if element is not self._parent:
                self._find_children(element)
            children = self._children.get(name, ())
            if len(children) == 1:
                return text_of(children[0]) or []
            texts: list[Scalar] = [text for child in children if (text := text_of(child))]
            return texts[0] if len(texts) == 1 else texts

        return read

    def _find_children(self, element: Element) -> None:
        """One search serves all references, as starting it takes longer than running it."""
        names = self._names
        children: dict[str, list[Element]] = {}
        for child in element.iterchildren(*self._tags):
            name = names.get(child.tag) or ("" if child.prefix else child.tag.rpartition("}")[2])
            if name in children:
                children[name].append(child)
            elif name:
                children[name] = [child]
        self._parent, self._children = element, children

    def probe(self, reference: str) -> Callable[[Record], bool]:
        select = self._xpath("." if reference in MEASURES else reference)
        return lambda element: select(element) != []

    def related(self, iterator: str) -> Callable[[Record], Sequence[Record]]:
        own, other = self._iterator, _absolute(iterator)
        if own == other:
            return lambda element: (element,)
        for outer in (own, without_predicates(own)):
            if other.startswith(f"{outer}/"):
                self._needs_tree |= ".." in other or "::" in other
                below = self._xpath(f".{other.removeprefix(outer)}")
                return lambda element: self._elements(below(element))
        rest = without_predicates(own.removeprefix(other))
        if not own.startswith(other) or not re.fullmatch(rf"(?:/(?:\*|{NAME}(?::{NAME})?))+", rest):
            raise ValueError(NOT_NESTED.format(own, other))
        levels_up = rest.count("/")
        self._link_levels_up = max(self._link_levels_up, levels_up)
        return lambda element: (list(element.iterancestors())[levels_up - 1],)

    def records(self) -> Iterator[Record]:
        # Streaming keeps one element in memory at a time: the outermost that any reference climbs to.
        steps = self._iterator.split("/")[1:]
        depth = len(steps) - 1 - self._reference_levels_up - self._link_levels_up
        plain = re.fullmatch(rf"(?:/{NAME}(?::{NAME})?)+", self._iterator)
        if self._needs_tree or not plain or depth < 1 or files.size_of(self._path) <= files.STREAM_ABOVE:
            yield from self._elements(self._select(read_xml(self._path)))
            return
        lineage = "/".join(f"parent::{step}" for step in reversed(steps[:depth]))
        select = self._xpath("/".join([f"self::{steps[depth]}[{lineage}]", *steps[depth + 1 :]]))
        chosen = None  # the parent, tag and prefix of the last record, which are all that a plain path looks at
        for element in stream_elements(self._path, steps[depth].rpartition(":")[2], depth):
            if (place := (element.getparent(), element.tag, element.prefix)) == chosen:
                yield element
            else:
                found = self._elements(select(element))
                chosen = place if found == [element] else None
                yield from found

    def _elements(self, found: object) -> list[Element]:
        if not isinstance(found, list) or not all(isinstance(item, Element) for item in found):
            raise InputError(f'the iterator "{self._iterator}" must select elements', file=self._path)
        return found

    def place(self, record: Record) -> str:
        return f"line {record.sourceline}"

    def _path_of(self, element: Element) -> str:
        # lxml's getpath counts the siblings anew for each element, which is quadratic.
        steps = []
        while (parent := element.getparent()) is not None:
            if element not in self._positions:
                self._positions.update((sibling, at) for at, sibling in enumerate(parent.iterchildren(element.tag), 1))
            steps.append(f"/{_written_name(element)}[{self._positions[element]}]")
            element = parent
        return f"/{_written_name(element)}{''.join(reversed(steps))}"


def _written_name(element: Element) -> str:
    return ":".join(filter(None, (element.prefix, etree.QName(element).localname)))


def _absolute(iterator: str) -> str:
    path = iterator.strip().rstrip("/") or "/*"
    return path if path[0] in "/(" else f"/{path}"


def _value(found: object) -> Value:
    if isinstance(found, list):
        texts = (text_of(item) if isinstance(item, Element) else str(item).strip() for item in found)
        return [text for text in texts if text]
    if isinstance(found, bool | float):
        return found if found == found else None  # XPath's number() gives NaN for no number
    return str(found).strip()
