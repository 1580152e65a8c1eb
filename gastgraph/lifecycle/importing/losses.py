"""What a file holds and guests would not get."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from actions.knowledge import Knowledge
from gastgraph.lifecycle.importing.planning import Change
from gastgraph.lifecycle.onboarding.planning import NewSource, Planner
from kg_pipeline.claims.findings import HIDDEN_OR_STRUCK, UNREADABLE, Action, Finding
from kg_pipeline.formats.booleans import read_boolean
from kg_pipeline.formats.markup import plain_text
from kg_pipeline.formats.phones import read_phone
from kg_pipeline.mapping.functions.text import text as public
from kg_pipeline.onboarding.choices import AMENITY, DENIAL
from kg_pipeline.onboarding.fields import fields_of
from kg_pipeline.terms import Triple, steps_of, text_of
from shapes.folding import folded_words
from shapes.model import Kind
from shapes.namespaces import GG, local_name

_NOTE = f"<{GG}hoursNote>"


@dataclass(frozen=True)
class Loss:
    """A value or a whole record of the file that guests would not get."""

    why: str  # a code, which the page words
    where: str  # the thing's name, or its place in the file
    property: str = ""
    value: str = ""
    taken: str = ""  # the part of the value that guests do get


def losses_of(change: Change, findings: list[Finding], named: list[tuple[str, str]]) -> list[Loss]:
    """`named` are the file's records with their names."""
    passed_over = [it for source in change.planner.sources for it in _not_understood(source, change.planner)]
    told = {it.value for it in passed_over}
    found = [it for it in _losses(findings, dict(named)) if it.why != "unreadable" or it.value not in told]
    return [*_not_taken(change, [name for _, name in named]), *passed_over, *found]


def for_other_kinds(triples: list[Triple], things: Mapping[str, str], knowledge: Knowledge) -> Iterator[Loss]:
    """Amenities that only other classes have, so that guests are never told. `things` are by record."""
    flags = {steps_of(it): it for it in knowledge.schema.properties.values() if it.kind is Kind.FLAG}
    for record, step, value in triples:
        prop, thing = flags.get((step,)), things.get(record[1:-1])
        if not prop or not thing or text_of(value) != "true":
            continue
        if all(it.path != prop.path for it in knowledge.properties_of(thing)):
            yield Loss("other kind", knowledge.things[thing].name(""), prop.key)


def hours_left_as_notes(triples: list[Triple], things: Mapping[str, str], knowledge: Knowledge) -> list[Loss]:
    """Guests can read such hours, but do not find the place by asking what is open. `things` are by record."""
    notes = {things[it[1:-1]]: text_of(text) for it, step, text in triples if step == _NOTE and it[1:-1] in things}
    timed = [thing for thing in notes if any(it.key == "hours" for it in knowledge.properties_of(thing))]
    facts = knowledge.graph.facts(timed, {"hours"}, knowledge.locale.languages[0])
    return [
        Loss("only a note", knowledge.things[thing].name(""), "hours", cut(notes[thing], 120))
        for thing in timed
        if not facts.all(thing, "hours")
    ]


def cut(text: str, length: int) -> str:
    """Between words, where it has several."""
    return text if len(text) <= length else f"{text[:length].rsplit(' ', 1)[0]} …"


def _not_understood(source: NewSource, planner: Planner) -> Iterator[Loss]:
    """What a drafted mapping passes over in silence: each value once, with the first row that has it."""
    draft, trial = source.draft, source.trial.values
    fields = {it.variants[0].column.reference: it for it in fields_of(draft.dataset, planner.vocabulary)}
    names = next(fields[it.key] for it in draft.columns if it.meaning == "name").cells
    kinds = {folded_words(name): local_name(trial["type"].get(of, "")) for of, name in trial["name"].items()}
    rules = re.sub(r"(?m)^#.*", "", draft.mapping).replace("''", "'")
    for column in (it for it in draft.columns if it.key in fields and it.standing != "unfit"):
        field, prop = fields[column.key], planner.schema.properties.get(column.meaning.removeprefix(DENIAL))
        is_flag = column.meaning == AMENITY or (prop and prop.kind is Kind.FLAG and field.share(read_boolean))
        first: dict[str, str] = {}
        for row, texts in field.cells.items():
            name = next(iter(names.get(row, ())), "")
            kind = kinds.get(folded_words(plain_text(name)))
            if kind and (column.meaning != "type" or kind == draft.kind):
                first |= {text: name[:120] for text in texts if text not in first}
        if column.meaning == "type":
            unknown = (it for it in first if not planner.vocabulary.classes_in(it))
            yield from (Loss("unknown kind", first[it], draft.kind, it[:120]) for it in unknown)
        elif column.meaning == "amenities":
            for tag in (it for it in field.tags if it not in rules):
                if name := next((name for text, name in first.items() if tag in text), ""):
                    yield Loss("not understood", name, column.label, tag[:120])
        elif column.meaning == "phone":
            yield from filter(None, (_beside_phone(name, column.label, text) for text, name in first.items()))
        elif is_flag:
            unread = (it for it in first if read_boolean(it) is None and re.search(r"\w", it))
            yield from (Loss("not understood", first[it], column.label, it[:120]) for it in unread)


def _beside_phone(name: str, column: str, cell: str) -> Loss | None:
    """A label is no loss. Other digits may be the right number, and an address has a column of its own."""
    text = " ".join(public(cell).split())
    if not (number := read_phone(text)):
        return Loss("not understood", name, column, cut(text, 120)) if re.search(r"\w", text) else None
    has_more = re.sub(r"\D", "", text) != re.sub(r"\D", "", number) or re.search(r"\w[@.][^\W\d]{2}", text)
    return Loss("partly taken", name, column, cut(text, 160), number) if has_more else None


def _not_taken(change: Change, names: list[str]) -> list[Loss]:
    """The rows that a drafted mapping passes over, such as sums and places that the file calls closed."""
    taken, found = set(map(folded_words, names)), []
    for draft in (source.draft for source in change.planner.sources):
        key = next(it.key for it in draft.columns if it.meaning == "name")
        cells = next(column.cells for column in draft.dataset.columns if column.reference == key)
        written = dict.fromkeys(texts[0] for texts in cells.values())
        found += [Loss("not taken", name[:120]) for name in written if folded_words(plain_text(name)) not in taken]
    return found


def _losses(findings: list[Finding], names: dict[str, str]) -> list[Loss]:
    def loss(of: Finding) -> Loss:
        if of.constraint == UNREADABLE and of.action == Action.ENTITY_LEFT_OUT:
            return Loss("entry", of.record[:120], value=of.message[:200])
        if of.constraint in (UNREADABLE, HIDDEN_OR_STRUCK):
            quoted = re.search(r"""(["'“`])(.+)(?:\1|”)""", of.message)
            why = "unreadable" if of.constraint == UNREADABLE else "hidden"
            return Loss(why, of.record.rpartition(", ")[2], value=(of.value or (quoted[2] if quoted else ""))[:120])
        why = "incomplete" if of.action == Action.ENTITY_LEFT_OUT else "invalid"
        return Loss(why, names.get(of.record, ""), of.property.rpartition("/")[2], (of.value or "")[:120])

    return list(dict.fromkeys(loss(finding) for finding in findings if finding.action != Action.NOTED))
