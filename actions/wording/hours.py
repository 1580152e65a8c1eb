"""Opening hours in words."""

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from itertools import groupby, islice, takewhile

from actions.graph.passages import shortened
from actions.request import Open
from actions.search.hours import hours_fit, hours_of, is_closed_for_good
from actions.wording.phrasing import Phrasing
from shapes.hours import DAY, Hours, Spell
from shapes.hours.weeks import Deviation, deviations, regular_week

_WEEK = 7
_EXCEPTIONS_AHEAD = 62 * DAY
_EXCEPTIONS_SHOWN = 4

Days = Mapping[date, list[Spell]]
MAX_NOTE = 320


def hours_note(thing: str, phrasing: Phrasing) -> str:
    """What the provider notes on its hours, such as a closure. Empty if there is none."""
    note = phrasing.knowledge.graph.facts([thing], ["hoursNote"], phrasing.language).one(thing, "hoursNote")
    return shortened(note.replace("\n", " · "), MAX_NOTE) if note else ""


def hours_on(thing: str, moment: datetime, phrasing: Phrasing) -> str:
    """Those of the day, or of the night before if that is still going on. Midnight stands for the whole day."""
    if not (hours := hours_of(thing, phrasing.knowledge)):
        return ""
    day, local = moment.date(), moment.replace(tzinfo=None)
    if local.time() != time() and any(local < spell.end for spell in hours.of_day(day - DAY)):
        day -= DAY
    return f"{phrasing.replies.day(day, phrasing.knowledge.now().date())} {_times(hours.of_day(day), phrasing)}"


def describe_hours(thing: str, when: Open | None, phrasing: Phrasing) -> str:
    """The hours of the days asked about, or else the regular week and its exceptions."""
    if not (hours := hours_of(thing, phrasing.knowledge)):
        return ""
    name, today = phrasing.name(thing), phrasing.knowledge.now().date()
    if is_closed_for_good(thing, phrasing.knowledge):
        return phrasing.replies.say("closed_for_good", name=name)
    if not when:
        return _in_general(name, hours, today, today + _EXCEPTIONS_AHEAD, phrasing) or _closed(
            name, hours, None, phrasing
        )
    replies, now = phrasing.replies, phrasing.knowledge.now()
    first, last = when.start.date(), (when.end - timedelta(seconds=1)).date()
    days = hours.by_day(first, max(first, min(last, first + 366 * DAY)))
    is_open = when.grain != "day" and hours_fit(hours, when, True, now)
    if not is_open and not any(days.values()):
        return _closed(name, hours, when, phrasing)
    if len(days) > _WEEK and (general := _in_general(name, hours, max(first, today), last, phrasing)):
        return general
    sentences = []
    if is_open or (when.grain != "day" and hours_fit(hours, when, False, now)):
        period = replies.period(when.start, when.end, now)
        sentences.append(replies.say("is_open" if is_open else "is_closed", name=name, when=period))
    if len(days) > 1:
        sentences.append(
            replies.say("hours_of_days", name=name, times=_by_weekday(dict(islice(days.items(), _WEEK)), phrasing))
        )
    elif days[first]:  # else only the night before runs on
        key = "hours_of_day" if not sentences and any(it.certain for it in days[first]) else "hours_that_day"
        sentences.append(
            replies.say(key, name=name, day=replies.day(first, today), times=_times(days[first], phrasing))
        )
    return " ".join(sentences)


def _closed(name: str, hours: Hours, when: Open | None, phrasing: Phrasing) -> str:
    replies, now = phrasing.replies, phrasing.knowledge.now()
    period = replies.period(when.start, when.end, now) if when else replies.say("these_days")
    reopening = hours.next_opening((when.end if when else now).replace(tzinfo=None))
    again = [replies.say("opens_again", when=replies.moment(reopening, now.date()))] if reopening else []
    return " ".join([replies.say("is_closed", name=name, when=period), *again])


def _in_general(name: str, hours: Hours, first: date, last: date, phrasing: Phrasing) -> str:
    """Empty if it is out of season."""
    replies, fixed = phrasing.replies, hours.with_sun_of(first)
    regular = regular_week(fixed, first)
    week = regular.by_day(first, first + (_WEEK - 1) * DAY)
    found = list(takewhile(lambda it: it.first <= last, deviations(fixed, regular, first)))
    listed = [_deviation(it, phrasing) for it in found[:_EXCEPTIONS_SHOWN]]
    listed += [replies.say("and_more", len(found) - len(listed))] if len(found) > len(listed) else []
    if any(week.values()):
        sentences = [replies.say("hours_of_days", name=name, times=_by_weekday(week, phrasing))]
        sentences += [replies.say("hours_exceptions", times=replies.series(listed))] if listed else []
    elif found and (found[0].first == found[0].last or found[0].first - first < _WEEK * DAY):
        sentences = [replies.say("hours_of_dates", name=name, times=replies.series(listed))]
    else:
        return ""
    day = replies.day(first, phrasing.knowledge.now().date())
    return " ".join([*sentences, *([replies.say("hours_follow_sun", day=day)] if fixed != hours else [])])


def _deviation(deviation: Deviation, phrasing: Phrasing) -> str:
    replies, today = phrasing.replies, phrasing.knowledge.now().date()
    dates = replies.calendar_date(deviation.first, today)
    if deviation.last is None:
        dates = replies.say("from_day", first=dates)
    elif deviation.last > deviation.first:
        dates = replies.say("days", first=dates, last=replies.calendar_date(deviation.last, today))
    texts = {_times(spells, phrasing) for spells in deviation.days.values()}
    return f"{dates} {texts.pop()}" if len(texts) == 1 else f"{dates} ({_by_weekday(deviation.days, phrasing)})"


def _times(spells: list[Spell], phrasing: Phrasing) -> str:
    replies = phrasing.replies
    parts = []
    for spell in spells:
        all_day = spell.end - spell.start >= DAY
        times = replies.say("all_day") if all_day else f"{replies.clock(spell.start)}–{replies.clock(spell.end)}"
        remark = spell.comment or ("" if spell.certain else replies.say("unconfirmed"))
        if all_day and not spell.certain:
            times, remark = replies.say("times_unknown"), spell.comment
        parts.append(f"{times} ({remark})" if remark else times)
    return ", ".join(parts) or replies.say("closed")


def _by_weekday(days: Days, phrasing: Phrasing) -> str:
    replies, texts = phrasing.replies, {day: _times(spells, phrasing) for day, spells in days.items()}
    if len(texts) == _WEEK and len(set(texts.values())) == 1:
        spells, text = next(zip(days.values(), texts.values(), strict=True))
        is_unknown = any(it.end - it.start >= DAY and not it.certain for it in spells)
        return text if is_unknown else f"{replies.say('daily')} {text}"
    ordered = sorted(texts, key=date.weekday) if len(texts) == _WEEK else list(texts)
    parts = []
    for times, group in groupby(ordered, key=texts.__getitem__):
        first, *rest = map(replies.weekday, group)
        parts.append(f"{'–'.join([first, *rest[-1:]])} {times}")
    return replies.series(parts)
