"""Answers an intent that is bound to a SPARQL file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from babel.numbers import format_decimal
from pyoxigraph import Literal

from actions.answer import Answer, Button, payload
from actions.answers.unclear import MAX_CANDIDATES_SHOWN
from actions.dialogue.turn import Turn
from actions.rasa_actions import start_turn
from actions.wording.cards import cards
from bot.additions.bindings import Binding, in_language
from bot.additions.parameters import terms_for
from bot.additions.sparql_file import SparqlFile, Term
from bot.masking import masked_message
from bot.tracker import Json
from kg_pipeline.reader import Release, is_ordered
from shapes.entities import Entity, Intent
from shapes.namespaces import XSD

MAX_ROWS_SHOWN = 10
_MAX_MESSAGES_KEPT = 6
_NUMBERS = {XSD + name for name in ("integer", "decimal", "double", "float")}
_UNKNOWN = "?"


@dataclass(frozen=True)
class BoundQuery:
    intent: str
    binding: Binding
    file: SparqlFile
    release: Release

    def answer(self, turn: Turn, messages: Sequence[Json]) -> tuple[Answer, Json | None]:
        """`messages` are parsed, the latest last. Also returns the open question, if it has to ask back."""
        turns = [start_turn(Intent.ASK, it, turn.state.model_copy(), turn.knowledge) for it in messages[:-1]] + [turn]
        terms: dict[str, Term] = {}
        for parameter in self.file.parameters:
            found = (
                terms_for(parameter, *said)
                for said in zip(turns[::-1], [it["entities"] for it in messages[::-1]], strict=True)
            )
            options = next(filter(None, found), ())
            if isinstance(options, Answer):
                return options, None
            if len(options) == 1:
                terms[parameter] = options[0]
            elif options or parameter not in self.binding.optional:
                hidden = (masked_message(it, self.file.parameters) for it in messages)
                kept = [{key: it.get(key) for key in ("text", "intent", "entities")} for it in hidden]
                question = {"intent": self.intent, "parameter": parameter, "messages": kept[-_MAX_MESSAGES_KEPT:]}
                return self._ask(turn, parameter, options), question
        return self._run(turn, terms), None

    def is_reply(self, turn: Turn, parsed: Json, parameter: str) -> bool:
        """Whether the message gives what was asked for, and says nothing else."""
        if parameter not in self.file.parameters or not terms_for(parameter, turn, parsed["entities"]):
            return False
        if turn.question.message.is_payload:
            return bool(parsed["intent"]["name"] == self.intent)
        wanted = (
            {Entity.NAME, Entity.PLACE, Entity.ORDINAL} if parameter in (Entity.NAME, Entity.PLACE) else {parameter}
        )
        spans = [(it["start"], it["end"]) for it in parsed["entities"] if it["entity"] in wanted]
        rest = " ".join(it.text for it in turn.question.pieces if not any(it.overlaps(*span) for span in spans))
        return bool(spans) and not turn.knowledge.linker.telling_words(rest, turn.language)

    def _ask(self, turn: Turn, parameter: str, namesakes: Sequence[Term]) -> Answer:
        if not namesakes:
            return Answer("clarify", in_language(self.binding.ask[parameter], turn.language))
        key, buttons = "thing" if parameter == Entity.NAME else parameter, []
        for thing in (term.value for term in namesakes[:MAX_CANDIDATES_SHOWN]):
            about = [turn.phrasing.kind_of(thing), *map(turn.phrasing.name, turn.knowledge.things[thing].places[:1])]
            pressed = payload(self.intent, **{key: thing})
            buttons.append(Button(f"{turn.phrasing.name(thing)} ({', '.join(about)})", pressed))
        return Answer("clarify", turn.say("which_one"), buttons=buttons)

    def _run(self, turn: Turn, terms: Mapping[str, Term]) -> Answer:
        knowledge, language, binding = turn.knowledge, turn.language, self.binding
        assert binding.reply
        assert binding.empty
        sparql = self.file.with_terms(terms)
        given = {parameter: _worded(term, turn) for parameter, term in terms.items()}
        rows = [row for row in self.release.select(sparql, knowledge.now()) if any(it is not None for it in row)]
        if not rows:
            return Answer("unknown", in_language(binding.empty, language).format_map(given), sparql=sparql)
        if not is_ordered(sparql):  # each store has an order of its own
            rows.sort(key=lambda row: [str(term) for term in row])
        shown = rows[: MAX_ROWS_SHOWN if binding.row else 1]
        fields = [given | {name: _worded(row[name], turn) for name in self.file.variables} for row in shown]
        lines = [in_language(binding.row, language).format_map(it) for it in fields] if binding.row else []
        lines += ["…"] * (len(rows) > len(shown))
        totals = {"count": turn.phrasing.replies.number(len(rows)), "rows": "\n".join(lines)}
        lead = in_language(binding.reply, language).format_map(totals | fields[0])
        selected = (row["thing"].value for row in shown if row["thing"] is not None)
        things = [thing for thing in dict.fromkeys(selected) if thing in knowledge.things]
        if not things:
            return Answer("figures", lead, sparql=sparql)
        state = turn.state
        state.request, state.shown, state.total = None, things, len(things)
        state.focus, state.on_focus = things[0] if len(things) == 1 else None, len(things) == 1
        items, sources = cards(things, turn.phrasing), knowledge.graph.suppliers(things)
        return Answer("facts", lead, len(things), items, sparql=sparql, sources=sources)


def _worded(term: Any, turn: Turn) -> str:
    if term is None:
        return _UNKNOWN
    value, knowledge, replies = str(term.value), turn.knowledge, turn.phrasing.replies
    if not isinstance(term, Literal):
        if cls := knowledge.schema.class_by_iri.get(value):
            return turn.phrasing.kind(cls.key, plural=True)
        return turn.phrasing.name(value) if value in knowledge.things else value
    if term.datatype.value in _NUMBERS:
        return format_decimal(Decimal(value), "#,##0.##", locale=replies.say("locale"))
    if term.datatype.value == XSD + "date":
        return replies.calendar_date(date.fromisoformat(value[:10]), knowledge.now().date())
    if term.datatype.value == XSD + "dateTime":
        moment = datetime.fromisoformat(value)
        return replies.period(
            moment.astimezone(knowledge.zone) if moment.tzinfo else moment.replace(tzinfo=knowledge.zone),
            None,
            knowledge.now(),
        )
    return value
