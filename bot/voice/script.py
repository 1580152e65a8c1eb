"""Rewrites a reply so that it can be spoken."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path

from babel import Locale
from num2words import CONVERTER_CLASSES

from actions.answer import payload
from actions.knowledge import Knowledge
from actions.replies import Replies
from bot.tracker import Json, answer_in, reply_parts, text_of
from bot.voice.numbers import Numbers
from bot.voice.times import Times
from bot.voice.wording import Wording, fill, load_wording, rewritten
from shapes.entities import Intent

_POSITIONS = ("first", "second", "third")
MAX_RESULTS = len(_POSITIONS)
_MAX_LENGTH = 600  # characters of written text, before and after the list: most of a minute
_LAST_DETAILS = 2
_MAX_SNIPPET = 160
_END = r"""[^\s.,;:!?)\]”“"»']"""
_LINK = re.compile(
    rf"(?:(?i:https?://|www\.)|(?<![\w.-])(?:[a-z\d-]{{2,63}}\.){{1,4}}(?:com|org|net|info|eu|it|de|at|ch|fr|uk)\b)(?:\S*{_END})?"
)
_EMAIL = re.compile(rf"(?<![^\s(“„«])[^\s@(“„«]+@\S*{_END}")
_MARKED_LINK = re.compile(r"\[([^\[\]]*)\]\([^()\s]*\)")
_BULLET = re.compile(r"^\s*(?:[-*•]|\d{1,2}[.)])\s+(?=\D)")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_UNSPOKEN = frozenset('*_#`|<>[]{}~^\\@“”„«»"•')


class Script:
    """The spoken form of replies in one language."""

    def __init__(self, wording: Wording, replies: Replies, currency: str, genders: Mapping[str, str]) -> None:
        self.wording = wording
        locale = Locale.parse(replies.say("locale"))
        self._steps: list[Times | Numbers] = []
        if wording.numbers and locale.language in CONVERTER_CLASSES:
            units = {replies.say(f"unit.{it}", number="").strip(): f"duration-{it}" for it in ("minute", "hour")}
            numbers = Numbers(wording.numbers, locale, currency, genders, units)
            for_hours = [replies.say("closed"), replies.say("all_day")]
            self._steps = [Times(wording.numbers, locale, numbers, for_hours), numbers]

    def sentence(self, key: str, **values: str) -> str:
        """Empty if the language lacks it."""
        return fill(self.wording.sentences.get(key, ""), **values)

    def of_reply(self, messages: Sequence[Json]) -> str:
        return " ".join(map(self._of_part, reply_parts(messages)))

    def _of_part(self, messages: Sequence[Json]) -> str:
        answer, written = answer_in(messages), text_of(messages)
        listed = [*answer.get("items", ()), *answer.get("suggestions", ())]
        if answer.get("kind") == "facts" and len(listed) == 2 and (versus := self.sentence("versus")):
            return self._joined(self._shortened(answer["lead"].replace(" / ", f" {versus} ")))
        if answer.get("kind") in ("facts", "unknown", "handover", "emergency") or not listed:
            return self._joined(self._shortened(answer.get("lead") or written))
        # The answer's lead ends in the question that belongs after the list, where the text has it.
        lead = answer["lead"]
        question = next((line for line in written.splitlines() if line and lead.endswith(f" {line}")), "")
        buttons = [button["payload"] for message in messages for button in message.get("buttons", ())]
        more = self.sentence("more") if payload(Intent.MORE) in buttons else ""
        items = [self._item(item) for item in listed[:MAX_RESULTS]]
        if first := answer.get("first_number"):  # "number five" must mean what was said as five
            items = [f"{number}, {item}" for number, item in enumerate(items, first)]
        elif len(items) > 1:
            items = [self.sentence(key, item=item) or item for key, item in zip(_POSITIONS, items, strict=False)]
        closing = self.sentence("shortened") if len(listed) > MAX_RESULTS else more
        return self._joined([*self._shortened(lead.removesuffix(question)), *items, closing, question])

    def said(self, text: str) -> str:
        """`text` without links or markup, and with its numbers in words."""
        text = unicodedata.normalize("NFKC", text)
        text = " ".join(_TAG.sub(" ", _MARKED_LINK.sub(r"\1", text)).split())
        text = _EMAIL.sub(lambda _: self.sentence("email"), text)
        text = _LINK.sub(lambda _: self.sentence("link"), text)
        for step in self._steps:
            text = step.said(text)
        text = "".join(" " if _is_unspoken(char) else char for char in rewritten(text, self.wording.polish))
        text = re.sub(r"\s*(?:[()]|\s[–/-]\s)\s*", ", ", " ".join(text.split()))
        text = re.sub(r"(?<=[.,;:!?]) ?,|[ ,]+(?=[.,;:!?](?: |$))", "", text)
        return re.sub(r"(?<=[!?])\.", "", text).strip(" ,")

    def _item(self, item: Json) -> str:
        written = item.get("details", ())
        # The last ones are those that the guest asked about, or that tell namesakes apart. Lists are sorted by figures.
        details = [it for it in written if it in (written[0], *written[-_LAST_DETAILS:]) or re.search(r"\d", it)]
        quote = item.get("quote") or ""
        said = ": ".join(filter(None, (item["name"], ", ".join(details))))
        return f"{said}. {quote}" if 0 < len(quote) <= _MAX_SNIPPET else said

    def _shortened(self, text: str) -> list[str]:
        """A heading and three lines at most, cut after a sentence."""
        lines = [line for line in text.splitlines() if line.strip()]
        bullets = [number for number, line in enumerate(lines) if _BULLET.match(line)]
        end = min([1 + MAX_RESULTS, *bullets[MAX_RESULTS:]])
        kept = "\n".join(_BULLET.sub("", line) for line in lines[:end])
        is_whole = len(lines) <= end and len(kept) <= _MAX_LENGTH
        if len(kept) > _MAX_LENGTH:
            start = kept[:_MAX_LENGTH]
            kept = found[0] if (found := re.match(r"(?s).*\D[.!?;\n](?=\s)|.*\s", start)) else start
        return [*kept.splitlines(), "" if is_whole else self.sentence("shortened")]

    def _joined(self, parts: Sequence[str]) -> str:
        said = filter(None, map(self.said, parts))
        return " ".join(part if part[-1] in ".!?:" else f"{part.rstrip(';')}." for part in said)


def scripts_of(knowledge: Knowledge, own: Path | None) -> dict[str, Script]:
    """By language. `own` is the folder of the destination's own language files."""
    scripts = {}
    for language, replies in knowledge.replies.items():
        classes = knowledge.linker.vocabulary.words[language].classes.values()
        genders = {word.text.lower(): word.gender for entry in classes for word in entry.words if word.gender}
        scripts[language] = Script(load_wording(language, own), replies, knowledge.locale.currency, genders)
    return scripts


def _is_unspoken(char: str) -> bool:
    return char in _UNSPOKEN or unicodedata.category(char) in ("So", "Sk", "Cc", "Cf", "Cs")
