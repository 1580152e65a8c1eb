"""A language's words for finding facts, from `extraction.yml`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Generic, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from rapidfuzz.distance import OSA

from shapes.folding import fold, fold_word, tokenize
from shapes.hours import DAYS, HOLIDAY, is_valid
from shapes.language_files import LANGUAGES, language_files, read_model

TOPIC = "extraction"
_DAY = f"({'|'.join([*DAYS, HOLIDAY])})"
_Meaning = TypeVar("_Meaning")

Month = Literal["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
HoursWord = Literal[
    "early", "mid", "late", "last", "before", "after", "since", "until", "and", "am", "pm", "clock", "noon", "midnight",
    "always", "all_year", "season", "open", "closed", "also", "except", "filler", "last_entry", "aside", "request",
    "access", "free", "otherwise", "only",
]  # fmt: skip


def _feast(day: str) -> str:
    if not (re.fullmatch(r"[A-Z][a-z]{2} \d\d|easter( [+-]\d+ days?)?", day) and is_valid(day)):
        raise ValueError(f"{day!r} is not a day such as `Dec 25` or `easter +1 day`")
    return day


def _period(days: str) -> str:
    if not is_valid(f"{days} Mo 10:00-11:00"):
        raise ValueError(f"{days!r} is not a period such as `Jul 15-Aug 31`")
    return days


def _template(text: str) -> str:
    if re.search(r"[{}]", re.sub(r"\{(name|town)\}", "", text)):
        raise ValueError("only {name} and {town} can be filled in")
    return text


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Fees(_Section):
    regular: str = ""
    plain: str = ""
    free: str = ""
    currency: dict[str, str] = {}


class WordFile(_Section):
    labels: dict[str, str] = {}
    queries: dict[str, Annotated[str, AfterValidator(_template)]] = {}
    questions: dict[str, Annotated[str, AfterValidator(_template)]] = {}
    days: dict[Annotated[str, Field(pattern=f"^{_DAY}(,{_DAY})*$")], str] = {}
    months: dict[Month, str] = {}
    feasts: dict[Annotated[str, AfterValidator(_feast)], str] = {}
    periods: dict[Annotated[str, AfterValidator(_period)], str] = {}
    ordinals: dict[Literal["1", "2", "3", "4"], str] = {}
    hours: dict[HoursWord, str] = {}
    fees: Fees = Fees()


def phrases(listed: str) -> list[str]:
    return [phrase.strip() for phrase in listed.split(",") if phrase.strip()]


class PhraseTable(Generic[_Meaning]):
    """Finds the longest known phrase among folded words. Full stops do not count."""

    def __init__(self, entries: Iterable[tuple[str, _Meaning]]) -> None:
        self._meanings: dict[tuple[str, ...], list[_Meaning]] = {}
        for listed, meaning in entries:
            for phrase in phrases(listed):
                key = tuple(token.folded for token in tokenize(phrase) if token.folded != ".")
                if meaning not in (known := self._meanings.setdefault(key, [])):
                    known.append(meaning)
        self._longest = max(map(len, self._meanings), default=0)
        self._words = sorted({word for phrase in self._meanings for word in phrase})

    def without_typos(self, text: str) -> str:
        """Each unknown word that is one edit from a known one becomes that."""

        def mended(found: re.Match[str]) -> str:
            word = fold_word(found[0])
            near = (known for known in self._words if OSA.distance(word, known, score_cutoff=1) <= 1)
            return found[0] if word in self._words else next(near, found[0])

        return re.sub(r"[^\W\d_]{4,}", mended, text)

    def scan(self, words: Sequence[str]) -> Iterator[tuple[int, list[_Meaning]]]:
        """The position of each phrase with its meanings, and of each other word with none."""
        at = 0
        while at < len(words):
            sizes = range(min(self._longest, len(words) - at), 0, -1)
            size = next((size for size in sizes if tuple(words[at : at + size]) in self._meanings), 1)
            yield at, self._meanings.get(tuple(words[at : at + size]), [])
            at += size


@dataclass(frozen=True)
class Words:
    language: str
    files: tuple[WordFile, ...]  # the built-in one, then the destination's

    @cached_property
    def labels(self) -> Mapping[str, str]:
        """The property that each folded label announces."""
        return {fold(label): key for file in self.files for key, of in file.labels.items() for label in phrases(of)}

    @cached_property
    def queries(self) -> Mapping[str, str]:
        return {key: query for file in self.files for key, query in file.queries.items()}

    @cached_property
    def questions(self) -> Mapping[str, str]:
        return {key: question for file in self.files for key, question in file.questions.items()}

    @cached_property
    def hours(self) -> PhraseTable[tuple[str, str]]:
        """Each phrase with its section, or with its role and no value."""
        entries: list[tuple[str, tuple[str, str]]] = []
        for file in self.files:
            for section in ("days", "months", "feasts", "periods", "ordinals"):
                entries += [(listed, (section, value)) for value, listed in getattr(file, section).items()]
            entries += [(listed, (role, "")) for role, listed in file.hours.items()]
        return PhraseTable(entries)

    @cached_property
    def fees(self) -> PhraseTable[str]:
        """Each phrase with its role, or with the code of its currency."""
        entries = [(getattr(file.fees, role), role) for file in self.files for role in ("regular", "plain", "free")]
        return PhraseTable([*entries, *((of, code) for file in self.files for code, of in file.fees.currency.items())])


def load_words(languages: Sequence[str], own: Path | None) -> list[Words]:
    """Of `languages` first. Prose may be in any language, so the others that have a file follow."""
    known = [file.parent.name for file in sorted(LANGUAGES.glob(f"*/{TOPIC}.yml"))]
    known += [file.name.split(".")[1] for file in sorted(own.glob(f"{TOPIC}.*.yml"))] if own else []
    return [
        Words(language, tuple(read_model(file, WordFile) for file in language_files(TOPIC, language, own)))
        for language in dict.fromkeys([*languages, *known])
        if language in known
    ]


def own_first(words: Sequence[Words], language: str) -> list[Words]:
    return sorted(words, key=lambda of: of.language != language.partition("-")[0].lower())
