"""What the sources added, removed and changed in a period."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from sqlalchemy import func, select

from actions.answer import Cell
from actions.answers.figures.scope import Scope
from actions.answers.figures.tables import Sheet
from actions.wording.phrasing import sentence_case
from gastgraph.assessing.release_record import read_record
from gastgraph.insights.dates import days, period_or_last
from gastgraph.insights.timelines import Past
from kg_pipeline.history.changes import EntityChange, Span, changes, spans_between
from kg_pipeline.history.tables import imports
from kg_pipeline.reader import Release
from kg_pipeline.release.manifest import release_parts
from kg_pipeline.terms import TYPE, is_literal, short_path, steps_of, text_of

_VALUE_LENGTH = 200
_KINDS = ("added", "removed", "changed")


def what_changed(scope: Scope, past: Past, in_view: bool) -> Sheet:
    release = scope.turn.knowledge.graph._release
    served = _served_imports(past, release)
    words = scope.words
    start, end = period_or_last(scope, timedelta(days=7))
    if start > end:
        return Sheet([words.say("future")])
    delivered = spans_between(past.db, None, start - timedelta(microseconds=1), end)
    spans = [_as_far_as_served(it, served) for it in delivered if it.source in served]
    first = _first_sources(past)
    new = [it.source for it in spans if not it.before and it.source in first]
    rows = _Rows(scope, past, in_view)
    found = sorted(
        (row for span in spans for row in rows.of(_after_first(past, span) if span.source in first else span)),
        key=lambda row: (_KINDS.index(row[1]), str(row[2]).casefold()),
    )
    adding = {(thing, row[-1]) for thing, kind, *row in found if kind == "added"}
    knowledge = scope.turn.knowledge
    towns = {thing for thing, _ in adding if thing in knowledge.things and knowledge.is_a(thing, "City")}
    # A town is not new because one more source names it.
    known = {town for town in towns if any((town, source) not in adding for source in _suppliers(release, town))}
    found = [row for row in found if row[1] != "added" or row[0] not in known]
    kinds = {thing: kind for thing, kind, *_ in reversed(found)}
    said = {kind: words.replies.number(sum(it == kind for it in kinds.values())) for kind in _KINDS}
    said |= {"period": days(scope, start, end), "things": "" if scope.is_everything else f" ({scope.phrase()})"}
    sentences = [words.say("changes" if found else "changes.none", None, **said)]
    sentences += [words.some_of(list(dict.fromkeys(map(rows.name, (row[0] for row in found))))) + "."] if found else []
    sentences += [words.say("changes.first_import", len(new), value=", ".join(sorted(new)))] if new else []
    sentences.append(words.say("changes.basis"))
    columns = [
        words.heading("@thing"),
        *(words.say(f"column.{it}") for it in ("change", "property", "before", "after", "source")),
    ]
    table = [[name, words.say(f"change.{kind}"), *rest] for _, kind, name, *rest in found]
    return Sheet(sentences, columns, table, None, len(kinds))


def _served_imports(past: Past, release: Release) -> dict[str, int | None]:
    """By the release, since the settings that a server has started with lack the sources that came later."""
    record = read_record(release.state, release.id)
    served = {it.id: record.imports.get(it.id) if record else None for it in release.manifest.sources}
    # The same data may have been imported again since.
    parts, query = release_parts(release.state), select(func.max(imports.c.id), *imports.c["source", "lasting_digest"])
    for last, source, content in past.db.execute(query.group_by(*imports.c["source", "lasting_digest"])):
        if parts.folder(f"source.{source}", content).name == release.manifest.parts.get(f"source.{source}"):
            served[source] = last
    return served


def _suppliers(release: Release, thing: str) -> list[str]:
    return [it.id for it in release.sources([thing]) if it in release.manifest.sources]


def _as_far_as_served(span: Span, served: dict[str, int | None]) -> Span:
    """An import that was refused or rolled back has changed nothing."""
    last = served[span.source]
    return span if last is None else replace(span, after=min(span.after, last))


def _first_sources(past: Past) -> set[str]:
    first_build = select(func.min(imports.c.build)).scalar_subquery()
    return set(past.db.scalars(select(imports.c.source).where(imports.c.build == first_build)))


def _after_first(past: Past, span: Span) -> Span:
    """The destination's first build is where its history begins: it does not make all its hotels new."""
    if span.before:
        return span
    return Span(span.source, past.first_import(span.source), span.after)


class _Rows:
    def __init__(self, scope: Scope, past: Past, in_view: bool) -> None:
        self._scope, self._past, self._in_view = scope, past, in_view
        self._knowledge, self._things = scope.turn.knowledge, set(scope.things)
        props = self._knowledge.schema.properties
        self._by_path = {steps_of(prop): prop for prop in sorted(props.values(), key=lambda it: it.key == "town")}
        links = self._part_links = {prop.via for prop in props.values() if prop.via}
        self._owners = {part: thing for key in sorted(links) for part, thing in past.owners(props[key]).items()}

    def of(self, span: Span) -> Iterator[tuple[str, str, str, Cell, Cell, Cell, str]]:
        """The thing, the kind of change, and the cells."""
        past = self._past
        delivered = changes(past.db, span, past.entities) if span.before < span.after else ()
        found = [replace(it, entity=past.served_as(it.entity)) for it in delivered]
        whole = {
            it.entity for it in found if it.kind != "changed" and it.entity not in self._owners and TYPE in it.values
        }
        for change in found:
            thing = self._owners.get(change.entity, change.entity)
            if not self._is_wanted(thing, change) or (thing != change.entity and thing in whole):
                continue
            name = self.name(thing) + (f": {self.name(change.entity)}" if thing != change.entity else "")
            if change.entity in whole:
                self._past.used.add(change.source)
                yield thing, change.kind, name, None, None, None, change.source
                continue
            for path, (went, came) in change.values.items():
                prop = self._by_path.get(path)
                if not (prop and (prop.volatile or prop.key in self._part_links)):
                    self._past.used.add(change.source)
                    label = (
                        self._scope.words.label(prop.key if prop else "@type")
                        if prop or path == TYPE
                        else short_path(path)
                    )
                    yield (
                        thing,
                        "changed",
                        name,
                        sentence_case(label),
                        self._text(went),
                        self._text(came),
                        change.source,
                    )

    def name(self, thing: str) -> str:
        if thing in self._knowledge.things:
            return self._scope.turn.phrasing.name(thing)
        served = self._knowledge.graph.facts([thing], ["name"], self._scope.turn.language).one(thing, "name")
        return served or next(reversed(self._past.entities.names.get(f"<{thing}>", [])), thing)

    def _is_wanted(self, thing: str, change: EntityChange) -> bool:
        """A thing that is not served can be matched only by its class."""
        search, classes = self._scope.search, self._knowledge.schema.class_by_iri
        if search.where:
            return thing in self._things
        if thing in self._knowledge.things:
            return any(self._knowledge.is_a(thing, key) for key in search.classes)
        types = (classes.get(term[1:-1]) for terms in change.values.get(TYPE, ()) for term in terms)
        return not self._in_view and any(cls and cls.is_a(key) for cls in types for key in search.classes)

    def _text(self, terms: list[str]) -> str | None:
        return " | ".join(dict.fromkeys(self._term(it)[:_VALUE_LENGTH] for it in terms)) or None

    def _term(self, term: str) -> str:
        if term.endswith("#dateTime>"):
            return text_of(term)[:16].replace("T", " ")
        if is_literal(term):
            is_flag = term.endswith("#boolean>")
            return (
                self._scope.words.say("yes" if text_of(term) in ("true", "1") else "no") if is_flag else text_of(term)
            )
        if cls := self._knowledge.schema.class_by_iri.get(text_of(term)):
            return self._scope.turn.phrasing.kind(cls.key)
        return self.name(self._past.served_as(self._past.entities.locate(term, "")[0][1:-1]))
