"""FAQs that come as data: a table, or schema.org's FAQPage."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from kg_pipeline.formats.documents.labels import Label, is_column, labels
from kg_pipeline.formats.documents.model import Document, Passage, is_question, tidy
from kg_pipeline.formats.documents.passages import within_limit
from kg_pipeline.formats.markup import plain_text
from kg_pipeline.formats.schema_org.terms import listed
from kg_pipeline.formats.tables import read_table
from kg_pipeline.formats.workbooks import is_workbook, sheets
from shapes.errors import InputError
from shapes.namespaces import local_name

_SAMPLE = 30
_MAX_OTHER_COLUMNS = 8  # with more, it is a list of things that also has a question


def web_address(text: object) -> str:
    return text if isinstance(text, str) and re.fullmatch(r'(?i)https?://[^\s/@]+\.[^\s<>"{}|\\^`]+', text) else ""


def has_type(node: Any, *names: str) -> bool:
    kinds = listed(node.get("@type")) if isinstance(node, dict) else []
    return any(local_name(str(kind)).rpartition(":")[2] in names for kind in kinds)


def top_nodes(data: Any) -> list[dict[str, Any]]:
    nodes = (node for top in listed(data) if isinstance(top, dict) for node in listed(top.get("@graph") or top))
    return [node for node in nodes if isinstance(node, dict)]


def faq_page(data: Any) -> Document | None:
    nodes = top_nodes(data)
    if not (pages := [node for node in nodes if has_type(node, "FAQPage")]):
        return None
    by_id = {str(node["@id"]): node for node in nodes if "@id" in node}

    def linked(node: dict[str, Any], key: str) -> list[dict[str, Any]]:
        given = (it if isinstance(it, dict) else {"text": it} for it in listed(node.get(key)))
        return [by_id.get(str(it.get("@id")), {}) | it for it in given]

    passages = [
        passage
        for page in pages
        for question in (*linked(page, "mainEntity"), *linked(page, "hasPart"))
        for answer in linked(question, "acceptedAnswer")[:1]
        for asked, text in zip(
            _texts(question.get("name") or question.get("text")), _texts(answer.get("text")), strict=False
        )
        for passage in _entry(asked, text, url=web_address(question.get("url")))
    ]
    title = next(iter(_texts(pages[0].get("name") or pages[0].get("headline"))), "")
    return Document(tidy(title), passages, web_address(pages[0].get("url")))


def _texts(value: Any) -> list[str]:
    """In the order of their languages, so that a question meets its answer."""
    tagged = [it if isinstance(it, dict) else {"@value": it} for it in listed(value)]
    ordered = sorted(tagged, key=lambda it: str(it.get("@language")))
    return [it["@value"] for it in ordered if isinstance(it.get("@value"), str)]


def is_faq_table(path: Path) -> bool:
    try:
        tables = (read_table(path, _expected(), sheet=sheet) for sheet in _sheets(path))
        return any(_pairs(it.header, [cells for _, cells in islice(it.rows, _SAMPLE)]) for it in tables)
    except InputError:
        return False


def faq_table(path: Path) -> Document:
    """Only the question, the answer, a topic and a link are published. Other columns may be for the office."""
    passages: list[Passage] = []
    notes: list[str] = []
    for sheet in _sheets(path):
        table = read_table(path, _expected(), sheet=sheet)
        header, rows = table.header, [cells for _, cells in table.rows]
        if not (pairs := _pairs(header, rows[:_SAMPLE])):
            notes.append(f"the sheet {sheet}, which has no columns of questions and answers")
            continue
        if is_question(header[pairs[0][0]]):
            header, rows = [""] * len(header), [header, *rows]
        topic, link = _columns(header, "topic")[:1], _columns(header, "link")[:1]
        for row in rows:
            heading, url = "".join(row[at] for at in topic), web_address("".join(row[at] for at in link))
            passages += (it for asked, answer in pairs for it in _entry(row[asked], row[answer], heading, url))
        used = {*topic, *link, *(at for pair in pairs for at in pair)}
        notes += [f"the column {name}" for at, name in enumerate(header) if name and at not in used]
        halves = sum(bool(row[asked]) != bool(row[answer]) for row in rows for asked, answer in pairs)
        notes += [f"entries that lack their question or answer: {halves:,}"] * bool(halves)
        notes += [f"line {line}: {why}" for line, why in table.left_out.items()]
    return Document("", passages, notes=notes)


def _expected() -> set[str]:
    return {word for word in (*labels("question"), *labels("answer")) if len(word) > 1}


def _sheets(path: Path) -> Sequence[str | None]:
    return [name for name, it in sheets(path).items() if next(it.rows, None)] if is_workbook(path) else [None]


def _columns(header: Sequence[str], kind: Label) -> list[int]:
    return [at for at, name in enumerate(header) if is_column(name, kind)]


def _pairs(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[tuple[int, int]]:
    """The columns of a question and its answer, for each language."""
    questions, answers = _columns(header, "question"), _columns(header, "answer")
    if questions and len(questions) == len(answers) and len(header) - 2 * len(questions) <= _MAX_OTHER_COLUMNS:
        if {header[at][-2:] for at in questions} == {header[at][-2:] for at in answers}:  # the codes of languages
            questions, answers = (sorted(it, key=lambda at: header[at][-2:]) for it in (questions, answers))
        return list(zip(questions, answers, strict=True))
    is_asking = len(header) == 2 and rows and sum(is_question(row[0]) for row in rows) >= 0.8 * len(rows)
    return [(0, 1)] if is_asking and all(row[1] for row in rows[:3]) else []


def _entry(question: str, answer: str, heading: str = "", url: str = "") -> Iterator[Passage]:
    text = "\n".join(filter(None, map(tidy, plain_text(answer).splitlines())))
    if asked := tidy(plain_text(question)):
        yield from within_limit(Passage(text, tidy(heading), asked, url=url))
