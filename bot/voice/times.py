"""Dates, weekdays and times of day as people say them."""

import re
from collections.abc import Iterable
from re import Match

from babel import Locale

from bot.voice.numbers import Numbers, any_of
from bot.voice.wording import NumberWords, fill

_HOUR = r"(?:[01]?\d|2[0-4])"
_DAY = r"(?:[12]\d|3[01]|0?[1-9])"
_MONTH = r"(?:1[0-2]|0?[1-9])"
_YEAR = r"(?:1[0-9]|20)\d\d"
_HALF_DAY = 12


class Times:
    def __init__(self, words: NumberWords, locale: Locale, numbers: Numbers, for_hours: Iterable[str]) -> None:
        """`for_hours` are words that stand in place of a day's hours, such as "closed"."""
        self._words, self._numbers = words, numbers
        self._months = dict(locale.months["format"]["wide"])
        days = locale.days["format"]
        self._weekdays = {days[width][day]: days["wide"][day] for width in ("abbreviated", "wide") for day in range(7)}
        weekday, word = any_of(self._weekdays), any_of([words.clock_word])
        half = r" ?[ap](?:m\b|\.m\.)" if words.day_parts else "(?!)"
        clock = rf"{_HOUR}(?::[0-5]\d(?::00)?(?:{half})?|(?:\.[0-5]\d)?{half}|\.[0-5]\d(?= (?:{word})))(?!\d)"
        self._clocks = re.compile(rf"(?<![\w:.,])({clock})(?: ?[–-] ?({clock}))?(?: (?:{word})\b)?", re.IGNORECASE)
        more_days = rf"(?:(?:, |–)(?:{weekday})){{0,6}}"
        # "Sun" and "mar" are weekdays only where hours follow.
        self._days = re.compile(rf"\b({weekday})(?:–({weekday}))?(?={more_days}:? (?:{clock}|{any_of(for_hours)}))")
        month = any_of(self._months.values())
        self._date = re.compile(rf"(?:\b({weekday}),? )?\b({_DAY})\.? ({month})\b(?: ({_YEAR})\b)?")

    def said(self, text: str) -> str:
        text = re.sub(rf"\b({_YEAR})-({_MONTH})-({_DAY})\b", lambda it: self._written(it[3], it[2], it[1]), text)
        text = re.sub(rf"\b({_DAY})\.({_MONTH})\.({_YEAR})\b", lambda it: self._written(*it.groups()), text)
        text = re.sub(rf"\b({_HOUR}){re.escape(self._words.clock_mark)}(?=[0-5]\d\b)", r"\1:", text)
        text = self._date.sub(self._day_of_month, self._days.sub(self._span_of_days, text))
        return self._clocks.sub(self._span_of_hours, text)

    def _written(self, day: str, month: str, year: str) -> str:
        return f"{day} {self._months[int(month)]} {year}"

    def _span_of_days(self, found: Match[str]) -> str:
        first = self._weekdays[found[1]]
        return fill(self._words.range, first=first, last=self._weekdays[found[2]]) if found[2] else first

    def _day_of_month(self, found: Match[str]) -> str:
        words, say, day = self._words, self._numbers.whole, int(found[2])
        template = (day == 1 and words.first_of_month) or words.date
        date = fill(template, number=say(day), ordinal=say(day, "ordinal"), month=found[3])
        date += f" {say(int(found[4]), 'year')}" if found[4] else ""
        return fill(words.weekday_date, weekday=self._weekdays[found[1]], date=date) if found[1] else date

    def _span_of_hours(self, found: Match[str]) -> str:
        first = self._clock(found[1])
        template = self._words.clock_range or self._words.range
        return fill(template, first=first, last=self._clock(found[2])) if found[2] else first

    def _clock(self, written: str) -> str:
        words, say = self._words, self._numbers.whole
        hour, minute, *_ = *map(int, re.findall(r"\d+", written)), 0
        if half := re.search("[ap]", written.lower()):
            hour = hour % _HALF_DAY + _HALF_DAY * (half[0] == "p")
        hour %= 24
        if named := words.named_times.get(f"{hour:02}:{minute:02}"):
            return named
        part = next((part for start, part in sorted(words.day_parts.items(), reverse=True) if start <= hour), "")
        hour = (hour % _HALF_DAY or _HALF_DAY) if words.day_parts else hour
        template = (minute < 10 and words.clock_just_past) or words.clock if minute else words.clock_on_the_hour
        return fill(template, hour=say(hour), minute=say(minute), part=part)
