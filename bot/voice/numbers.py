"""Numbers, prices, measures and phone numbers as people say them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from re import Match

from babel import Locale
from babel.numbers import get_currency_name, get_currency_symbol, get_decimal_symbol, get_group_symbol
from babel.units import format_unit
from num2words import num2words

from bot.voice.wording import Forms, NumberWords, fill

_PHONE = re.compile(r"(?<![\w.,:])(?:\+\d|\(?0)(?:[ ()/-]{0,2}\d){6,16}(?![\d:])")
_MAX_COUNTED_DIGITS = 12
_MIN_CODE_DIGITS = 5  # a bare run of digits this long is a postcode or a reference
_DIGITS_PER_GROUP = 4
_WORDS_TO_THE_NOUN = 3
_CURRENCIES = {"€": "EUR", "£": "GBP", "$": "USD", "CHF": "CHF"}
_UNITS = {
    "km": "length-kilometer",
    "m": "length-meter",
    "cm": "length-centimeter",
    "m2": "area-square-meter",
    "km/h": "speed-kilometer-per-hour",
    "°C": "temperature-celsius",
    "%": "concentr-percent",
}


def any_of(words: Iterable[str]) -> str:
    """A pattern that prefers the longest word, and matches nothing if there are none."""
    return "|".join(map(re.escape, sorted(filter(None, words), key=len, reverse=True))) or "(?!)"


class Numbers:
    def __init__(
        self, words: NumberWords, locale: Locale, currency: str, genders: Mapping[str, str], units: Mapping[str, str]
    ) -> None:
        """`genders` is by noun, in lower case. A noun may have several words. `units` are CLDR's, by their symbols."""
        self._words, self._language = words, locale.language
        self._genders = {**genders, **{noun.text.lower(): noun.gender or "" for noun in words.nouns}}
        self._currencies = {
            symbol: self._forms(*(get_currency_name(code, count, locale) for count in (1, 2)))
            for symbol, code in (_CURRENCIES | {get_currency_symbol(currency, locale): currency}).items()
        } | words.currencies
        self._units = {
            symbol: self._forms(*(_unit_name(unit, count, locale) for count in (1, 2)))
            for symbol, unit in {**_UNITS, **units}.items()
        } | words.units
        group = unicodedata.normalize("NFKC", get_group_symbol(locale))  # as the text is: a narrow space is a space
        self._group, point = re.escape(group), re.escape(get_decimal_symbol(locale))
        # Feeds mix up the two marks, but no group of thousands has fewer than three digits.
        number = rf"(?:\d{{1,3}}(?:{self._group}\d{{3}})+(?!\d)|\d+)(?:[.,]\d{{1,2}}(?!\d)|{point}\d+)?"
        signed = rf"(?:(?<![^\s(])[-−])?{number}"
        symbol = any_of(self._currencies)
        self._symbol_first = re.compile(rf"({symbol}) ?({number})(?: ?[–-] ?(?:{symbol})? ?({number}))?")
        unit = any_of([*self._currencies, *self._units])
        self._quantity = re.compile(rf"({signed})(?: ?– ?([-−]?{number}))?(?: ?({unit})(?![\w/'’]))?")
        self._ordinal = re.compile(rf"\b(\d{{1,4}})(?:{words.ordinal_ending.pattern})")
        self._year = re.compile(
            rf"\b((?i:{any_of(words.before_year)}) )(1[1-9]\d\d|20\d\d)\b(?![.,]\d| ?(?:–|(?:{unit})(?!\w)))"
        )

    def said(self, text: str) -> str:
        text = _PHONE.sub(self._phone, text)
        text = self._ordinal.sub(lambda it: fill(self._words.ordinal, ordinal=self.whole(int(it[1]), "ordinal")), text)
        text = self._year.sub(lambda it: it[1] + self.whole(int(it[2]), "year"), text)
        text = self._symbol_first.sub(lambda it: _with_spaces(it, self._amount(it[2], it[3], it[1])), text)
        return self._quantity.sub(
            lambda it: _with_spaces(it, self._article(it) or self._amount(it[1], it[2], it[3])), text
        )

    def whole(self, number: int, form: str = "cardinal") -> str:
        return str(num2words(number, lang=self._language, to=form)).replace(",", "")

    def _forms(self, singular: str, plural: str) -> Forms:
        one = self._words.one.get(self._genders.get(singular.lower(), "m")) or self.whole(1)
        return f"{one} {singular}", f"{{number}} {plural}"

    def _digits(self, digits: str) -> str:
        return " ".join(self.whole(int(digit)) for digit in digits)

    def _phone(self, found: Match[str]) -> str:
        written = found[0].replace("(0)", " ") if found[0].startswith("+") else found[0]
        groups = re.findall(rf"\d{{1,{_DIGITS_PER_GROUP}}}(?!\d)|\d{{3}}", written)
        return _with_spaces(
            found, f"{self._words.plus} " * written.startswith("+") + ", ".join(map(self._digits, groups))
        )

    def _article(self, found: Match[str]) -> str | None:
        """Before a noun, "1" takes its gender."""
        if found[0] != "1" or not found.string.startswith((" ", "-"), found.end()):
            return None
        clause = re.split(r"[,.;:]", found.string[found.end() :][:100])[0].lower()
        words = [word.rpartition("-")[2] for word in clause.split()]
        nouns = (
            " ".join(words[start:end]) for start in range(_WORDS_TO_THE_NOUN) for end in range(len(words), start, -1)
        )
        return self._words.one.get(next(filter(None, map(self._genders.get, nouns)), ""))

    def _amount(self, first: str, last: str | None, unit: str | None) -> str:
        if last:
            return fill(self._words.range, first=self._number(first), last=self._amount(last, None, unit))
        if not unit:
            return self._digits(first) if first.isdecimal() and len(first) >= _MIN_CODE_DIGITS else self._number(first)
        if unit not in self._currencies:
            return self._counted(first, self._units[unit])
        price = re.fullmatch(r"(.+)[.,](\d\d?)", first)
        amount = self._counted(price[1] if price else first, self._currencies[unit])
        cents = int(price[2].ljust(2, "0")) if price else 0
        return fill(self._words.cents, amount=amount, cents=self.whole(cents)) if cents else amount

    def _counted(self, written: str, forms: Forms) -> str:
        if written in ("-1", "−1"):
            return fill(self._words.negative, number=self._counted("1", forms))
        return fill(forms[written != "1"], number=self._number(written))

    def _number(self, written: str) -> str:
        if written[0] in "-−":
            return fill(self._words.negative, number=self._number(written[1:]))
        whole, *fraction = re.split(r"[.,]", re.sub(rf"{self._group}(?=\d{{3}})", "", written))
        is_count = len(whole) <= _MAX_COUNTED_DIGITS and (len(whole) == 1 or not whole.startswith("0"))
        said = self.whole(int(whole)) if is_count else self._digits(whole)
        return fill(self._words.decimal, whole=said, digits=self._digits(fraction[0])) if fraction else said


def _unit_name(unit: str, count: int, locale: Locale) -> str:
    return " ".join(format_unit(count, unit, "long", locale=locale).replace(str(count), "").split())


def _with_spaces(found: Match[str], said: str) -> str:
    """The "2" of "CB2" becomes a word of its own."""
    before, after = found.string[max(found.start() - 1, 0) : found.start()], found.string[found.end() : found.end() + 1]
    return " " * before.isalnum() + said + " " * after.isalnum()
