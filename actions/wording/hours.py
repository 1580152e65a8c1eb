"""Opening hours in words."""

from datetime import date, datetime, time, timedelta
from itertools import groupby

from actions.graph import hours
from actions.graph.search import hours_fit
from actions.request import Open
from actions.wording.phrasing import Phrasing

_WEEK = 7


def hours_on(expression: str, moment: datetime, phrasing: Phrasing) -> str:
    """Those of the day, or of the night before if that is still going on. Midnight stands for the whole day."""
    day, local = moment.date(), moment.replace(tzinfo=None)
    night = hours.spells_of_day(expression, phrasing.knowledge.locale.country, day - hours.DAY)
    if local.time() != time() and any(local < spell.end for spell in night):
        day -= hours.DAY
    times = _times(expression, day, phrasing) or phrasing.replies.say("closed")
    return f"{phrasing.replies.day(day, phrasing.knowledge.now().date())} {times}"


def describe_hours(name: str, expression: str, when: Open | None, phrasing: Phrasing) -> str:
    """The hours of the days asked about, or else of the coming week."""
    replies, now, country = phrasing.replies, phrasing.knowledge.now(), phrasing.knowledge.locale.country
    first = when.start.date() if when else now.date()
    count = min(((when.end - timedelta(seconds=1)).date() - first).days + 1, _WEEK) if when else _WEEK
    days = {first + timedelta(days=n): _times(expression, first + timedelta(days=n), phrasing) for n in range(count)}
    sentences = []
    if when and when.grain != "day":
        start, end = when.start.replace(tzinfo=None), when.end.replace(tzinfo=None)
        is_open = hours_fit(expression, when, True, country, now)
        if is_open or not any(not spell.certain for spell in hours.spells(expression, country, start, end)):
            period = replies.period(when.start, when.end, now)
            sentences.append(replies.say("is_open" if is_open else "is_closed", name=name, when=period))
        if is_open and not any(days.values()):  # the night before runs on
            return sentences[0]
    if not any(days.values()):
        period = replies.period(when.start, when.end, now) if when else replies.say("these_days")
        sentences = sentences or [replies.say("is_closed", name=name, when=period)]
        reopening = hours.next_opening(expression, country, (when.end if when else now).replace(tzinfo=None))
        sentences += [replies.say("opens_again", when=replies.moment(reopening, now.date()))] if reopening else []
    elif count == 1:
        key = "hours_that_day" if sentences else "hours_of_day"
        sentences.append(replies.say(key, name=name, day=replies.day(first, now.date()), times=days[first]))
    else:
        sentences.append(replies.say("hours_of_days", name=name, times=_by_weekday(days, phrasing)))
    return " ".join(sentences)


def _times(expression: str, day: date, phrasing: Phrasing) -> str:
    replies = phrasing.replies
    parts = []
    for spell in hours.spells_of_day(expression, phrasing.knowledge.locale.country, day):
        all_day = spell.end - spell.start >= hours.DAY
        times = replies.say("all_day") if all_day else f"{replies.clock(spell.start)}–{replies.clock(spell.end)}"
        remark = spell.comment or ("" if spell.certain else replies.say("unconfirmed"))
        parts.append(f"{times} ({remark})" if remark else times)
    return ", ".join(parts)


def _by_weekday(days: dict[date, str], phrasing: Phrasing) -> str:
    replies = phrasing.replies
    if len(days) == _WEEK and len(set(days.values())) == 1:
        return f"{replies.say('daily')} {next(iter(days.values()))}"
    ordered = sorted(days, key=date.weekday) if len(days) == _WEEK else list(days)
    parts = []
    for times, group in groupby(ordered, key=days.__getitem__):
        first, *rest = map(replies.weekday, group)
        parts.append(f"{'–'.join([first, *rest[-1:]])} {times or replies.say('closed')}")
    return "; ".join(parts)
