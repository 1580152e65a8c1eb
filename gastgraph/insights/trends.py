"""A number in a past period, and how it has moved."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean

from actions.answer import Cell, Chart
from actions.answers.figures.scope import Scope
from actions.answers.figures.statistics import STATISTICS, basis, summary
from actions.answers.figures.tables import Sheet, other_dimensions
from actions.answers.figures.values import groups
from actions.request import THING
from gastgraph.insights.dates import day, days, last_moment
from gastgraph.insights.timelines import Past, Timeline
from shapes.model import Property

_MAX_POINTS = 60


@dataclass(frozen=True)
class Series:
    """Only what has a value at both ends, so that a newly listed luxury hotel does not look like a rise in prices."""

    key: str
    start: datetime
    end: datetime
    timelines: list[Timeline]

    def figure(self, scope: Scope, moment: datetime, timelines: Sequence[Timeline] | None = None) -> float | None:
        values = [it for line in timelines or self.timelines if (it := line.at(moment)) is not None]
        return STATISTICS[scope.figure.statistic](values) if values and moment >= self.start else None

    def move(self, line: Timeline) -> float:
        return (line.at(self.end) or 0) - (line.at(self.start) or 0)


def past_statistic(scope: Scope, past: Past) -> Sheet:
    """An average weighs each value by how long it held."""
    assert scope.figure.period
    words, (start, until), now = scope.words, scope.figure.period, scope.turn.knowledge.now()
    end, (prop, *live) = last_moment(until, now), _with_live(scope)
    timelines = past.timelines(scope, prop)
    values = _during(scope, timelines, start, end)
    if not values:
        return _no_history(scope, timelines)
    sheet = summary(scope, values)
    begun = max(start, min(line.moments[0] for line in timelines))
    sheet.sentences.insert(1, words.say("past.weighted", value=days(scope, begun, end)))
    sheet.sentences += _limits(scope, begun, start, until)
    for other in live:
        if rates := [it for own in _during(scope, past.timelines(scope, other), start, end).values() for it in own]:
            value = words.amount(other.key, STATISTICS[scope.figure.statistic](rates))
            sheet.sentences.append(words.say("past.live", len(rates), label=words.label(other.key), value=value))
    return sheet


def trend(scope: Scope, past: Past) -> Sheet:
    words, figure, now = scope.words, scope.figure, scope.turn.knowledge.now()
    end = last_moment(figure.period[1], now) if figure.period else now
    found, every = [], []
    for prop in _with_live(scope):
        timelines = past.timelines(scope, prop)
        every += timelines
        begun = min((line.moments[0] for line in timelines), default=end)
        start = max(begun, figure.period[0]) if figure.period else begun
        both = [line for line in timelines if line.at(start) is not None and line.at(end) is not None]
        if both and day(scope, start) <= day(scope, end) and start < end:
            found.append(Series(prop.key, start, end, both))
    if not found:
        return _no_history(scope, every)
    first = found[0]
    things = len({line.thing for line in first.timelines})
    sentences = _movement(scope, first)
    if len(scope.things) > 1:
        sentences.append(words.say("trend.basis", things, whole=words.replies.number(len(scope.things))))
    sentences += basis(scope, first.key, len(scope.things), len(first.timelines) * figure.of_parts)[1:]
    sentences += [sentence for other in found[1:] for sentence in _movement(scope, other)]
    sentences += _limits(scope, first.start, *figure.period) if figure.period else []
    sheet = _by_group(scope, first, figure.dimension) if figure.dimension else _over_time(scope, found)
    sheet.sentences, sheet.total = [sentences[0], *sheet.sentences, *sentences[1:]], things
    each_one = [words.say("follow.each_one")] if figure.dimension != THING and things > 1 else []
    sheet.follow_ups = [*each_one, *other_dimensions(scope, figure.dimension)]
    return sheet


def _with_live(scope: Scope) -> list[Property]:
    props, key = scope.turn.knowledge.schema.properties, scope.figure.props[0]
    return [props[key], *(it for it in props.values() if it.live_value_of == key)]


def _during(scope: Scope, timelines: list[Timeline], start: datetime, end: datetime) -> dict[str, list[float]]:
    values, statistic = defaultdict(list), scope.figure.statistic
    for line in timelines:
        if periods := line.within(start, end):
            held, seconds = zip(*periods, strict=True)
            is_extreme = statistic in ("lowest", "highest")
            values[line.thing].append(STATISTICS[statistic](held) if is_extreme else fmean(held, seconds))
    return values


def _no_history(scope: Scope, timelines: list[Timeline]) -> Sheet:
    words = scope.words
    sentences = [words.say("history.none", label=words.label(scope.figure.props[0]), things=scope.phrase())]
    if timelines:
        begun = min(line.moments[0] for line in timelines)
        sentences.append(words.say("history.begins", value=days(scope, begun)))
    return Sheet(sentences)


def _limits(scope: Scope, begun: datetime, start: datetime, until: datetime) -> list[str]:
    """The parts of the period that the history does not cover."""
    words, now = scope.words, scope.turn.knowledge.now()
    late = [words.say("history.begins", value=days(scope, begun))] if day(scope, begun) > day(scope, start) else []
    return late + ([words.say("history.not_over")] if (day(scope, until) - now.date()).days > 1 else [])


def _movement(scope: Scope, series: Series) -> list[str]:
    words, key = scope.words, series.key
    before, after = (series.figure(scope, at) or 0 for at in (series.start, series.end))
    label = words.label(key)
    if len(series.timelines) > 1:
        label = f"{label} ({words.say(f'statistic_name.{scope.figure.statistic}')})"
    said = {"label": label, "things": scope.phrase(), "period": days(scope, series.start, series.end)}
    said |= {"before": words.amount(key, before), "after": words.amount(key, after)}
    said["change"] = (
        f" ({'+' * (after > before)}{words.percent(100 * (after - before) / abs(before))})" if before else ""
    )
    sentences = [words.say("trend.same" if said["before"] == said["after"] else "trend.moved", None, **said)]
    moves = [series.move(line) for line in series.timelines]
    if len(moves) > 1 and any(moves):
        counts = {"up": sum(it > 0 for it in moves), "down": sum(it < 0 for it in moves), "same": moves.count(0)}
        sentences.append(
            words.say("trend.moves", None, **{name: words.replies.number(it) for name, it in counts.items()})
        )
    return sentences


def _over_time(scope: Scope, found: list[Series]) -> Sheet:
    """A row for the beginning, for each day on which something changed, and for the end."""
    words, start, end = scope.words, min(it.start for it in found), found[0].end
    changed = {at for series in found for line in series.timelines for at in line.moments if start < at < end}
    latest = {day(scope, at): at for at in sorted({*changed, *(it.start for it in found), end})}
    inner = [at for at in latest.values() if at not in (start, end)]
    moments = [start, *inner[:: len(inner) // _MAX_POINTS + 1], end]
    rows: list[list[Cell]] = [[day(scope, at).isoformat(), *(it.figure(scope, at) for it in found)] for at in moments]
    columns = [words.say("column.date"), *(words.measured(words.heading(it.key), it.key) for it in found)]
    return Sheet([], columns, rows, Chart("line", 0, list(range(1, len(columns)))))


def _by_group(scope: Scope, series: Series, dimension: str) -> Sheet:
    words, by_thing = scope.words, defaultdict(list)
    for line in series.timelines:
        by_thing[line.thing].append(line)
    moved = []
    for label, things in groups(scope, dimension):
        if lines := [line for thing in things for line in by_thing.get(thing, ())]:
            before, after = (series.figure(scope, at, lines) or 0 for at in (series.start, series.end))
            moved.append((label, before, after, len({line.thing for line in lines})))
    moved.sort(key=lambda it: (it[1] == it[2], it[1] - it[2]))
    rows: list[list[Cell]] = [
        [label, after - before, 100 * (after - before) / abs(before) if before else None, before, after, count]
        for label, before, after, count in moved
    ]
    columns = [words.heading(dimension), words.measured(words.say("column.change"), series.key)]
    columns += [f"{words.say('column.change')} (%)", *(day(scope, at).isoformat() for at in (series.start, series.end))]
    listed = [
        f"{it[0]} ({'+' * (it[2] > it[1])}{words.amount(series.key, it[2] - it[1])})" for it in moved if it[1] != it[2]
    ]
    sentences = [words.say("trend.movers", value=words.some_of(listed))] if listed else []
    return Sheet(sentences, [*columns, words.say("column.with")], rows, Chart("bar", 0, [1]))
