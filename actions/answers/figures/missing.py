"""Which things lack a value, and how complete the data is."""

from collections.abc import Sequence

from actions.answer import Cell, Chart
from actions.answers.figures.counting import ungrouped
from actions.answers.figures.scope import Scope
from actions.answers.figures.tables import Sheet, other_dimensions
from actions.answers.figures.values import groups
from actions.wording.phrasing import sentence_case
from shapes.model import Kind, Property


def missing(scope: Scope) -> Sheet:
    words, knowledge, phrasing = scope.words, scope.turn.knowledge, scope.turn.phrasing
    if not scope.figure.props:
        return completeness(scope)
    lacking = {key: _lacking(scope, key) for key in scope.figure.props}
    things = sorted({thing for own in lacking.values() for thing in own}, key=lambda it: (phrasing.name(it), it))
    label = words.replies.one_of(words.say("quoted", value=words.label(key)) for key in lacking)
    if not things:
        return Sheet([words.say("missing.none", things=scope.counted(), label=label)], total=0)
    sentences = [words.say("missing", len(things), things=scope.counted(), label=label)]
    follow_ups = other_dimensions(scope, scope.figure.dimension)
    if dimension := scope.figure.dimension:
        found, absent = groups(scope, dimension), set(things)
        counts = sorted(((len(absent.intersection(own)), name, len(own)) for name, own in found), key=lambda it: -it[0])
        listed = [f"{name} ({words.replies.number(count)})" for count, name, _ in counts if count]
        sentences += [words.say("groups", label=words.label(dimension), value=words.some_of(listed))] if listed else []
        columns = [words.heading(dimension), *(words.say(f"column.{it}") for it in ("without", "of", "share"))]
        by_group: list[list[Cell]] = [[name, count, of, 100 * count / of] for count, name, of in counts]
        sentences += ungrouped(scope, dimension, found)
        return Sheet(sentences, columns, by_group, Chart("bar", 0, [1]), len(things), follow_ups)

    sentences.append(words.some_of([phrasing.name(thing) for thing in things]) + ".")
    notes = (it.key for it in knowledge.schema.properties.values() if it.note_on in lacking and it.kind is Kind.TEXT)
    if noted := {thing for key in notes for thing in knowledge.graph.stated(things, key)}:
        sentences.append(words.say("missing.noted", len(noted)))
    # Whoever gets this list will want to ask them.
    contacts = {key: knowledge.graph.stated(things, key) for key in ("phone", "email") if list(lacking) != [key]}
    contacts = {key: values for key, values in contacts.items() if values}
    rows: list[list[Cell]] = []
    for thing in things:
        town = next(map(phrasing.name, knowledge.things[thing].places), None)
        which = [", ".join(words.label(key) for key in lacking if thing in lacking[key])] * (len(lacking) > 1)
        reached = (", ".join(values.get(thing, ())) or None for values in contacts.values())
        rows.append([phrasing.name(thing), sentence_case(phrasing.kind_of(thing)), town, *which, *reached])
    columns = [*map(words.heading, ("@thing", "@type", "town")), *[words.say("column.lacks")] * (len(lacking) > 1)]
    return Sheet(sentences, [*columns, *map(words.heading, contacts)], rows, None, len(things), follow_ups)


def completeness(scope: Scope) -> Sheet:
    words, total = scope.words, len(scope.things)
    counts = sorted(((len(_lacking(scope, it.key)), words.label(it.key)) for it in _expected(scope)), key=_worst_first)
    listed = [f"{label} ({words.replies.number(count)})" for count, label in counts if count]
    key = "completeness" if listed else "completeness.full"
    sentences = [words.say(key, things=scope.counted(), value=words.some_of(listed))]
    rows: list[list[Cell]] = [
        [sentence_case(label), count, total - count, 100 * count / total] for count, label in counts
    ]
    columns = [words.say(f"column.{it}") for it in ("property", "without", "with", "share_without")]
    return Sheet(sentences, columns, rows, Chart("bar", 0, [1]), total)


def _worst_first(counted: tuple[int, str]) -> tuple[int, str]:
    return -counted[0], counted[1]


def _lacking(scope: Scope, key: str) -> set[str]:
    """A price is not missing from a bus stop."""
    knowledge = scope.turn.knowledge
    able = {name for name, cls in knowledge.schema.classes.items() if key in cls.properties}
    things = [thing for thing in scope.things if able.intersection(knowledge.things[thing].classes)] or scope.things
    return set(things) - knowledge.graph.stated(things, key).keys()


def _expected(scope: Scope) -> Sequence[Property]:
    """The lasting properties that have a name, and that at least one thing of the class has."""
    knowledge, classes = scope.turn.knowledge, scope.search.classes
    classes = ("Place",) if scope.is_everything else classes
    shared = set.intersection(*(set(knowledge.schema.classes[key].properties) for key in classes))
    props = (knowledge.schema.properties[key] for key in sorted(shared))
    named = (it for it in props if scope.turn.phrasing.words.of(it.key).words)
    return [it for it in named if not it.volatile and not it.note_on and knowledge.has_data(classes, it.key)]
