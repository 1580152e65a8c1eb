"""Puts a figure's sentences and rows into an answer, and keeps the whole table for its download."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from actions.answer import Answer, Button, Cell, Chart, Table
from actions.answers.figures.scope import Scope
from actions.downloads import Downloads
from actions.request import topic
from actions.wording.phrasing import sentence_case
from shapes.model import Kind

SHOWN_ROWS = 100
_SOURCE_SAMPLE = 200


@dataclass
class Sheet:
    """What a figure found. Without rows, it is only said."""

    sentences: list[str]
    columns: list[str] = field(default_factory=list)
    rows: Sequence[Sequence[Cell]] = ()
    chart: Chart | None = None
    total: int | None = None
    follow_ups: list[str] = field(default_factory=list)
    sources: list[str] | None = None  # None for those of the scope's things


def as_answer(sheet: Sheet, scope: Scope, downloads: Downloads) -> Answer:
    words, graph = scope.words, scope.turn.knowledge.graph
    lead = " ".join(sentence_case(it) for it in (*sheet.sentences, *scope.notes) if it)
    answer = Answer("unknown" if sheet.total is None else "figures", lead, sheet.total)
    answer.understood = None if scope.is_everything else scope.phrase()
    answer.buttons = [Button(sentence_case(text), text) for text in sheet.follow_ups]
    if sheet.sources is None:
        sample = scope.things[:: len(scope.things) // _SOURCE_SAMPLE + 1]
        answer.sources = graph.suppliers(sample, scope.figure.props if scope.figure.kind == "statistic" else None)
        answer.sparql = f"{scope.sparql}\n# The figures are worked out from these things' values."
    else:
        answer.sources = sheet.sources
    if sheet.rows:
        rows = [[_plain(cell) for cell in row] for row in sheet.rows]
        address = downloads.keep(words.say("locale"), [sheet.columns, *rows])
        labels = {key: words.say(f"table.{key}") for key in ("download", "expired")}
        if len(rows) > SHOWN_ROWS:
            labels["cut"] = words.say("table.cut", len(rows), shown=str(SHOWN_ROWS))
        answer.table = Table(sheet.columns, rows[:SHOWN_ROWS], len(rows), address, labels)
        answer.chart = sheet.chart if len(rows) > 1 else None
    return answer


def _plain(cell: Cell) -> Cell:
    if not isinstance(cell, float):
        return cell
    rounded = round(cell, 2)
    return int(rounded) if rounded.is_integer() else rounded


def other_dimensions(scope: Scope, current: str | None) -> list[str]:
    """Follow-ups, in words that this module's own cues take."""
    knowledge, search = scope.turn.knowledge, scope.search
    fixed = {*map(topic, search.where), current, *scope.figure.props}
    props = [it for it in knowledge.schema.properties_of(search.classes[0]) if it.on_card]
    props = [it for it in props if it.kind in (Kind.CHOICE, Kind.LINK) or it.unit == "star"]
    keys = [it.key for it in props if it.key not in fixed and knowledge.has_data(search.classes, it.key)]
    return [] if scope.is_named else [scope.words.say("follow.per", label=scope.words.label(it)) for it in keys[:3]]
