"""How many things fall into each group, and what share of them meets a condition."""

from dataclasses import replace

from actions.answer import Cell, Chart
from actions.answers.figures.scope import EVERYTHING, Scope
from actions.answers.figures.tables import Sheet, other_dimensions
from actions.answers.figures.values import default_dimension, groups, is_ordered
from actions.dialogue.topic import locating_topics
from actions.request import THING, Condition, Flag, Open, Text, leaves, topic


def breakdown(scope: Scope) -> Sheet:
    words, total = scope.words, len(scope.things)
    dimension = scope.figure.dimension or default_dimension(scope)
    found = groups(scope, dimension, with_empty=True)
    if not found:
        return no_values(scope, dimension)
    if not is_ordered(scope, dimension):
        found.sort(key=lambda group: len(group[1]), reverse=not scope.figure.ascending)
    listed = [f"{label} ({words.replies.number(len(things))})" for label, things in found]
    sentences = [
        words.say("breakdown", things=scope.counted(), label=words.label(dimension), value=words.some_of(listed))
    ]
    sentences += ungrouped(scope, dimension, found) or [words.say("all_have")]
    rows: list[list[Cell]] = [[label, len(things), 100 * len(things) / total] for label, things in found]
    if rest := total - len({thing for _, things in found for thing in things}):
        rows.append([words.say("not_stated"), rest, 100 * rest / total])
    columns = [words.heading(dimension), words.say("column.count"), words.say("column.share")]
    return Sheet(sentences, columns, rows, Chart("bar", 0, [1]), total, other_dimensions(scope, dimension))


def no_values(scope: Scope, key: str) -> Sheet:
    return Sheet([scope.words.say("no_values", label=scope.words.label(key), things=scope.counted())])


def ungrouped(scope: Scope, dimension: str, found: list[tuple[str, list[str]]]) -> list[str]:
    """Why the groups do not add up to the whole."""
    words, members = scope.words, [thing for _, things in found for thing in things]
    rest = len(scope.things) - len(set(members))
    lacking = [words.say("lack_value", rest, label=words.label(dimension))] if rest else []
    return lacking + ([words.say("several_groups")] if len(members) > len(set(members)) else [])


def share(scope: Scope) -> Sheet:
    """`scope` holds the things that meet every condition. The whole is those that meet all but the last."""
    words, turn = scope.words, scope.turn
    if scope.search.where:
        tested = min(reversed(scope.search.where), key=lambda it: _says_where(scope, it))
        search = scope.search.without(tested)
    else:
        family = turn.knowledge.schema.family(scope.search.classes[0])
        tested, search = None, EVERYTHING if (family,) == scope.search.classes else EVERYTHING.but(classes=(family,))
    whole = replace(scope, search=search, things=turn.find(search).ids)
    if not whole.things:
        return Sheet([words.say("no_things", things=whole.phrase())], total=0)
    keys = [key for it in (leaves(tested) if tested else ()) if (key := topic(it)) in turn.knowledge.schema.properties]
    met = set(scope.things)
    known = {thing for key in keys for thing in turn.knowledge.graph.stated(whole.things, key)} | met
    silent = set(whole.things) - known if keys and turn.knowledge.has_data(search.classes, keys[0]) else set()
    percent = words.percent(100 * len(met) / len(whole.things))
    sentences = [words.say("share", value=percent, things=scope.counted(), whole=whole.counted())]
    sentences += [words.say("share.silent", len(silent), label=words.label(keys[0]))] if silent else []

    dimension = scope.figure.dimension or default_dimension(whole)
    found = groups(whole, dimension)
    sentences += ungrouped(whole, dimension, found) if scope.figure.dimension else []
    if not is_ordered(scope, dimension):
        found.sort(key=lambda group: -len(met.intersection(group[1])) / len(group[1]))
    counts = [(label, len(met.intersection(it)), len(it), len(silent.intersection(it))) for label, it in found]
    rows: list[list[Cell]] = [[label, 100 * some / of, some, of, unsaid] for label, some, of, unsaid in counts]
    if scope.figure.dimension:
        listed = [f"{label} ({words.percent(100 * some / of)})" for label, some, of, _ in counts]
        sentences.insert(1, words.say("groups", label=words.label(dimension), value=words.some_of(listed)))
    columns = [words.heading(dimension), *(words.say(f"column.{it}") for it in ("share", "count", "of", "without"))]
    return Sheet(sentences, columns, rows, Chart("bar", 0, [1]), len(met), other_dimensions(scope, dimension))


def _says_where(scope: Scope, condition: Condition) -> int:
    """In "what share of 4-star hotels in Lana have a pool", the pool is asked about."""
    return (
        2 if topic(condition) in locating_topics(scope.turn) else 0 if isinstance(condition, Flag | Text | Open) else 1
    )


def parts(scope: Scope) -> Sheet:
    """How many rooms are listed, which need not be all that the houses have."""
    words, rooms = scope.words, scope.turn.knowledge.graph.stated(scope.things, "rooms")
    if not rooms:
        return no_values(scope, "rooms")
    total, dimension = sum(map(len, rooms.values())), scope.figure.dimension or THING
    counts = [(label, sum(len(rooms.get(it, ())) for it in things)) for label, things in groups(scope, dimension)]
    rows: list[list[Cell]] = [list(it) for it in sorted(counts, key=lambda it: -it[1])]
    sentences = [words.say("parts", total, things=replace(scope, things=list(rooms)).counted())]
    return Sheet(sentences, [words.heading(dimension), words.say("column.count")], rows, Chart("bar", 0, [1]), total)
