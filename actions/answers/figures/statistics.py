"""Averages, medians, extremes and sums of a number."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import fmean, median

from actions.answer import Cell, Chart
from actions.answers.figures.counting import no_values, ungrouped
from actions.answers.figures.scope import Scope
from actions.answers.figures.tables import Sheet, other_dimensions
from actions.answers.figures.values import default_dimension, groups, is_ordered, numbers
from actions.request import Statistic

STATISTICS: dict[Statistic, Callable[[Sequence[float]], float]] = {
    "average": fmean,
    "median": median,
    "lowest": min,
    "highest": max,
    "total": sum,
}


def statistic(scope: Scope) -> Sheet:
    return summary(scope, numbers(scope, scope.figure.props[0], scope.figure.of_parts))


def summary(scope: Scope, values: Mapping[str, Sequence[float]]) -> Sheet:
    """`values` are by thing: several where each of its parts counts."""
    words, figure, key = scope.words, scope.figure, scope.figure.props[0]
    if not values:
        return no_values(scope, key)

    def pooled(things: Iterable[str]) -> list[float]:
        return [value for thing in things for value in values.get(thing, ())]

    every, compute = pooled(values), STATISTICS[figure.statistic]
    said = {"label": words.label(key), "things": scope.phrase(), "value": words.amount(key, compute(every))}
    sentences = [words.say(f"statistic.{figure.statistic}", None, **said)]
    dimension = figure.dimension or default_dimension(scope)
    grouped = groups(scope, dimension)
    found = [(label, pooled(things), things) for label, things in grouped]
    if not is_ordered(scope, dimension):
        sign = 1 if figure.ascending else -1
        found.sort(key=lambda group: (not group[1], sign * compute(group[1] or [0])))
    if figure.dimension and found:
        listed = [f"{label} ({words.amount(key, compute(own))})" for label, own, _ in found if own]
        sentences += [words.say("groups", label=words.label(dimension), value=words.some_of(listed))] if listed else []
    elif min(every) < max(every):
        spread = {name: words.amount(key, STATISTICS[name](every)) for name in ("lowest", "highest", "median")}
        sentences.append(words.say("spread", None, **spread))
    sentences += basis(scope, key, len(values), len(every))
    sentences += ungrouped(scope, dimension, grouped) if figure.dimension else []

    shown = list(dict.fromkeys((figure.statistic, "lowest", "highest")))
    rows: list[list[Cell]] = []
    for label, own, things in found:
        having = sum(thing in values for thing in things)
        rows.append([label, *(STATISTICS[it](own) if own else None for it in shown), having, len(things) - having])
    columns = [words.heading(dimension), *(words.measured(words.say(f"column.{it}"), key) for it in shown)]
    columns += [words.say("column.with"), words.say("column.without")]
    return Sheet(sentences, columns, rows, Chart("bar", 0, [1]), len(values), other_dimensions(scope, dimension))


def basis(scope: Scope, key: str, things: int, values: int) -> list[str]:
    """What a figure rests on."""
    words, knowledge = scope.words, scope.turn.knowledge
    sentences = [words.say("rests_on", things, whole=words.replies.number(len(scope.things)))]
    if lacking := len(scope.things) - things:
        sentences.append(words.say("lack_value", lacking, label=words.label(key)))
    via = knowledge.schema.properties[key].via
    if values > things:
        sentences.append(words.say("every_part", values))
    elif via and not scope.figure.of_parts and any(thing in knowledge.graph.column(via) for thing in scope.things):
        sentences.append(words.say("largest_part" if scope.turn.phrasing.words.of(key).at_least else "lowest_part"))
    return sentences
