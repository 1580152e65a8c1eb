"""The shapes as static HTML pages. They are built as a tree, so that no text in a shape can become markup."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from pathlib import Path

from lxml import html
from lxml.builder import E  # type: ignore[import-not-found]
from lxml.etree import _Element
from rdflib import XSD, Literal

from kg_pipeline.claims.findings import printable
from kg_pipeline.terms import text_of
from kg_pipeline.verification.model import NAMESPACES, Shape, Shapes, plain_message, short
from kg_pipeline.verification.paths import predicates_of, spell, steps
from kg_pipeline.verification.topics import Topic, description_of, title_of, topics_of
from kg_pipeline.verification.wording import sentence
from shapes.namespaces import GG

_STYLE = Path(__file__).with_name("pages.css")
_TITLE = "What to deliver"
_INTRO = "Each page lists the properties of one kind of thing: which are required, and which values are accepted."
_COUNTING = ("MinCount", "MaxCount", "UniqueLang")


def render_pages(shapes: Shapes) -> dict[str, str]:
    """By file name. The pages load nothing else."""
    topics = topics_of(shapes)
    pages = {topic.file: _page(topic.title, _Writer(shapes, topics).topic(topic)) for topic in topics.values()}
    return pages | {"index.html": _page(_TITLE, _index(list(topics.values())))}


def _el(tag: str, *children: _Element | str, css: str = "", **attributes: str) -> _Element:
    content = (printable(child) if isinstance(child, str) else child for child in children)
    element: _Element = E(tag, attributes | ({"class": css} if css else {}), *content)
    return element


def _page(title: str, content: Iterator[_Element]) -> str:
    head = _el(
        "head",
        _el("meta", charset="utf-8"),
        _el("meta", name="viewport", content="width=device-width, initial-scale=1"),
        _el("title", title),
        _el("style", _STYLE.read_text(encoding="utf-8")),
    )
    banner = _el("header", _el("a", "Guide for data providers", href="index.html"))
    prefixes = (f"{prefix}: is {NAMESPACES[prefix]}" for prefix in ("schema", "gg", "xsd"))
    key = _el("footer", " · ".join(prefixes), css="detail")
    page = _el("html", head, _el("body", banner, _el("main", _el("h1", title), *content, key)), lang="en")
    return str(html.tostring(page, encoding="unicode", doctype="<!doctype html>"))


def _link(topic: Topic) -> _Element:
    return _el("a", topic.title, href=topic.file)


def _chips(topics: list[Topic]) -> _Element:
    return _el("ul", *(_el("li", _link(of)) for of in sorted(topics, key=lambda of: of.title)), css="chips")


def _index(topics: list[Topic]) -> Iterator[_Element]:
    yield _el("p", _INTRO if topics else "These shapes target nothing.", css="lead")
    # A class that adds no rule is listed under the nearest one that does.
    homes = {topic: next((of for of in topic.lineage if of.shapes), None) for topic in topics}
    cards = [
        _el("section", _el("h3", _link(topic)), _chips([of for of in topics if homes[of] is topic and of is not topic]))
        for topic in sorted(topics, key=lambda of: of.title)
        if topic.is_class and topic.shapes
    ]
    if cards:
        yield from (_el("h2", "Classes"), _el("div", *cards, css="cards"))
    if roles := [topic for topic in topics if not topic.is_class]:
        yield _el("h2", "Roles and single things")
        yield _el("div", *(_el("section", _el("h3", _link(of)), _el("p", of.scope)) for of in roles), css="cards")


class _Writer:
    def __init__(self, shapes: Shapes, topics: Mapping[str, Topic]) -> None:
        self._shapes, self._topics = shapes, topics

    def topic(self, topic: Topic) -> Iterator[_Element]:
        yield _el("p", f"{description_of(topic.term, self._shapes)} {topic.scope}".strip(), css="lead")
        required = [of for owner in topic.lineage for of in _properties(owner) if _count(of, "MinCount")]
        names = ", ".join(dict.fromkeys(map(self._label, required)))
        if names:
            yield _el("p", _el("strong", "Required: "), f"{names}.", css="summary")
        for owner in topic.lineage:
            rules = [rule for shape in owner.shapes if not shape.path for rule in self._rules(shape)]
            properties = sorted(_properties(owner), key=lambda of: (not _count(of, "MinCount"), self._label(of)))
            if rules or properties:
                yield _el("h2", "Properties") if owner is topic else _el("h2", "From ", _link(owner))
            if rules:
                yield _el("ul", *rules, css="summary")
            if properties:
                heads = _el("tr", *(_el("th", name, scope="col") for name in ("Property", "How many", "Accepted")))
                yield _el("table", _el("thead", heads), _el("tbody", *map(self._row, properties)))
        if topic.children:
            yield from (_el("h2", "More specific classes"), _chips(topic.children))

    def _label(self, shape: Shape) -> str:
        title = title_of(shape.id, self._shapes)
        return title_of(steps(shape.path)[-1], self._shapes) if title == "Unnamed shape" else title

    def _row(self, shape: Shape) -> _Element:
        least, most = _count(shape, "MinCount") or 0, _count(shape, "MaxCount")
        if most is None:
            amount = f"at least {least}" if least > 1 else "" if any(shape.of_kind("UniqueLang")) else "any number"
        else:
            amount = f"exactly {most}" if least == most else f"{least} to {most}" if least else f"at most {most}"
        amount = ", ".join(filter(None, [amount, *("one per language" for _ in shape.of_kind("UniqueLang"))]))
        badge = _el("span", "required", css="badge required") if least else _el("span", "optional", css="badge")
        is_plain = predicates_of(shape.path or "").issuperset(steps(shape.path))
        name = (
            _el("strong", self._label(shape)),
            _el("code", " / ".join(map(short, steps(shape.path))) if is_plain else spell(shape.path or "", short)),
        )
        accepted = _el("ul", *(list(self._rules(shape)) or [_el("li", "Any value")]))
        return _el("tr", _el("th", *name, scope="row"), _el("td", badge, " ", amount), _el("td", accepted))

    def _rules(self, shape: Shape) -> Iterator[_Element]:
        if shape.path and (description := description_of(shape.id, self._shapes)):
            yield _el("li", description)
        if shape.messages:
            yield _el("li", plain_message(shape.messages))
        for constraint in sorted(shape.constraints, key=lambda of: of.kind not in ("Datatype", "NodeKind")):
            if constraint.kind in _COUNTING or (constraint.kind == "Property" and not shape.path):
                continue
            terms = [constraint.parameter] if constraint.kind == "Class" else [of.id for of in constraint.shapes]
            links = (part for of in terms if of in self._topics for part in (" → ", _link(self._topics[of])))
            yield _el("li", sentence(constraint), *links, css="detail" if shape.messages else "")
        for unit in self._shapes.graph.values(shape.id, f"<{GG}unit>"):
            unit = "the destination's currency" if text_of(unit) == "money" else text_of(unit)
            yield _el("li", f"Unit: {unit}", css="detail")
        for lifetime in self._shapes.graph.values(shape.id, f"<{GG}volatile>"):
            if isinstance(span := Literal(text_of(lifetime), datatype=XSD.duration).toPython(), timedelta):
                yield _el("li", f"Shown for {span.total_seconds() / 3600:g} h after each delivery", css="detail")


def _properties(topic: Topic) -> list[Shape]:
    held = (of for shape in topic.shapes for of in ([shape] if shape.path else shape.properties))
    return list(dict.fromkeys(held))


def _count(shape: Shape, kind: str) -> int | None:
    return next((int(constraint.argument) for constraint in shape.of_kind(kind)), None)
