"""A language's fixed sentences, and its way of writing lists, numbers and times."""

import re
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import lru_cache, partial
from pathlib import Path
from string import Formatter

from babel import Locale as BabelLocale
from babel.dates import format_date, format_time
from babel.lists import format_list
from babel.numbers import format_currency, format_decimal
from pydantic import BaseModel, ConfigDict

from shapes.errors import InputError
from shapes.joins import Joins, filled, unbroken
from shapes.language_files import LANGUAGES, language_files, read_mapping, read_model
from shapes.locale import Locale

Template = str | dict[str, str]  # by plural form, where it holds a count
_COMMON = Path(__file__).with_suffix(".yml")
_REMEMBERED_NUMBERS = 2048
_AGREEMENT = re.compile(r"\.[mfn](\.one|\.other)?$")  # "open.f" is "open" for a feminine noun


class _RepliesFile(BaseModel):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Template]

    joins: Joins = {}

    @property
    def templates(self) -> dict[str, Template]:
        return {
            key: unbroken(it) if isinstance(it, str) else {form: unbroken(text) for form, text in it.items()}
            for key, it in self.__pydantic_extra__.items()
        }


def _fields(template: Template) -> set[str | None]:
    forms = template.values() if isinstance(template, dict) else [template]
    return {field for form in forms for _, field, _, _ in Formatter().parse(form)} - {None}


def templates_in(file: Path) -> dict[str, Template]:
    """A language's own, with what all languages share and what Babel knows of this one."""
    templates = read_model(file, _RepliesFile).templates
    common, babel = read_mapping(_COMMON), BabelLocale.parse(str(templates["locale"]))
    known: dict[str, Template] = {
        "format.time": babel.datetime_skeletons["Hm"].pattern,
        "format.date": f"EEEE {babel.datetime_skeletons['MMMMd'].pattern}",
        "format.date_with_year": babel.date_formats["long"].pattern,
        "unit.percent": re.sub("[#,0]+", "{number}", babel.percent_formats[None].pattern),
        **common["templates"],
        **templates,
    }
    return {key: known[other] for key, other in common["stand_ins"].items() if other in known} | known


class Replies:
    def __init__(self, language: str, own: Path | None, locale: Locale) -> None:
        self.language, self._currency = language, locale.currency
        first, *others = language_files("replies", language, own)
        # A language that a user added may lack newer replies, and an emergency must still get its answer.
        self.templates = templates_in(LANGUAGES / "en" / "replies.yml") | templates_in(first)
        self._joins = read_model(first, _RepliesFile).joins
        for file in others:
            layer = read_model(file, _RepliesFile)
            self._joins = layer.joins | self._joins  # the destination's come first: an article may then be contracted
            for key, template in layer.templates.items():
                self._check(key, template, file)
                self.templates[key] = template
        self._babel = BabelLocale.parse(self.say("locale"))
        self._numbers = lru_cache(_REMEMBERED_NUMBERS, typed=True)(
            partial(format_decimal, format="#,##0.#", locale=self._babel)
        )

    def _check(self, key: str, template: Template, file: Path) -> None:
        plain = _AGREEMENT.sub("", key)
        if plain not in self.templates and not key.startswith("unit."):
            raise InputError("there is no such reply", file=file, place=key)
        allowed = _fields(self.templates.get(plain, "{number}"))
        try:
            fits = _fields(template) <= allowed and (isinstance(template, str) or "other" in template)
        except ValueError:
            fits = False
        if not fits:
            remedy = f"It may use {sorted(map(str, allowed))} in braces, and plural forms need `other`."
            raise InputError("this reply cannot be filled in", file=file, place=key, remedy=remedy)

    def say(self, key: str, count: float | Decimal | None = None, **values: str) -> str:
        template = self.templates[key]
        if isinstance(template, dict):
            template = template.get(self._babel.plural_form(count or 0), template["other"])
        for name, value in values.items():  # a value's own full stop ends the sentence
            template = template.replace(f"{{{name}}}.", f"{{{name}}}") if value.endswith(".") else template
        return self.fill(template, count="" if count is None else self.number(count), **values)

    def fill(self, template: str, /, **values: str) -> str:
        """Also for the sentences and phrases of other files."""
        return filled(template, values, self._joins)

    def labelled(self, label: str, value: str) -> str:
        """Without joins: a label is no part of a sentence."""
        return filled(str(self.templates["labelled"]), {"label": label, "value": value}, {})

    def series(self, parts: Iterable[str]) -> str:
        """Parts that hold commas themselves."""
        return self.say("semicolon").join(parts)

    def language_name(self, code: str) -> str:
        return str(self._babel.languages.get(code, code))

    def is_singular(self, count: int) -> bool:
        return self._babel.plural_form(count) == "one"

    def all_of(self, parts: Iterable[str]) -> str:
        return format_list(list(parts), locale=self._babel)

    def one_of(self, parts: Iterable[str]) -> str:
        return format_list(list(parts), "or", locale=self._babel)

    def number(self, value: float | Decimal) -> str:
        return self._numbers(value)

    def spell_leading_digit(self, text: str) -> str:
        """ "2 five-star hotels" reads better than "2 5-star hotels"."""
        return re.sub(r"^[1-5](?=-)", lambda digit: self.say("one_to_five").split()[int(digit[0]) - 1], text)

    def amount(self, value: Decimal, unit: str | None, *, in_phrase: bool = False, length: bool = True) -> str:
        """`in_phrase` asks for the form after a preposition. Heights stay in metres; lengths become kilometres."""
        if unit == "money":
            pattern = self._babel.currency_formats["standard"].pattern
            whole = value == value.to_integral()
            pattern = pattern.replace(".00", "") if whole else pattern
            return format_currency(value, self._currency, pattern, self._babel, currency_digits=not whole)
        if unit == "metre" and length and value >= 1000:
            value, unit = value / 1000, "kilometre"
        elif unit == "minute" and value >= 60:
            whole_hours, minutes = divmod(round(value), 60)
            parts = [self.amount(Decimal(whole_hours), "hour"), self.amount(Decimal(minutes), "minute")]
            return " ".join(parts if minutes else parts[:1])
        keys = [f"unit.{unit}.in_phrase"] * in_phrase + [f"unit.{unit}"]
        key = next((key for key in keys if key in self.templates), None)
        return self.say(key, value, number=self.number(value)) if key else f"{self.number(value)} {unit or ''}".strip()

    def distance(self, metres: float) -> str:
        return self.amount(Decimal(max(10, round(metres / 10) * 10)), "metre")

    def clock(self, moment: datetime | time) -> str:
        of_day = moment.time() if isinstance(moment, datetime) else moment
        return format_time(of_day, self.say("format.time"), locale=self._babel)

    def weekday(self, day: date) -> str:
        return format_date(day, "EEE", locale=self._babel)

    def day(self, day: date, today: date) -> str:
        """ "today", "tomorrow" or "on Fri 6 March"."""
        if day in (today, today + timedelta(days=1)):
            return self.say("today" if day == today else "tomorrow")
        return self.say("on_day", day=self.calendar_date(day, today))

    def calendar_date(self, day: date, today: date) -> str:
        near = timedelta(days=-30) < day - today < timedelta(days=300)
        written = format_date(day, self.say("format.date" if near else "format.date_with_year"), locale=self._babel)
        return re.sub(r"\b1\b", lambda _: self.say("format.first_day"), written, count=1) if day.day == 1 else written

    def moment(self, moment: datetime, today: date) -> str:
        return self.say("at_time", day=self.day(moment.date(), today), time=self.clock(moment))

    def period(self, start: datetime, end: datetime | None, now: datetime) -> str:
        """`end` is exclusive. Midnight stands for a date without a time."""
        today, whole_days = now.date(), start.time() == time()
        last = start if end is None else max(start, end - timedelta(seconds=1))
        if last.date() > start.date() and (whole_days or last - start > timedelta(hours=18)):
            return self.say(
                "days", first=self.calendar_date(start.date(), today), last=self.calendar_date(last.date(), today)
            )
        if whole_days and not time(0, 1) < last.time() < time(23, 59):
            return self.day(start.date(), today)
        if end is None or end - start <= timedelta(minutes=1) or last.time() >= time(23, 59):
            if abs(start - now) < timedelta(minutes=1):
                return self.say("now")
            key = "at_time" if end is None or end - start <= timedelta(minutes=1) else "from_time"
            return self.say(key, day=self.day(start.date(), today), time=self.clock(start))
        return self.say(
            "between_times", day=self.day(start.date(), today), first=self.clock(start), last=self.clock(end)
        )
