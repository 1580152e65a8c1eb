"""Words a search: a noun, and around it a phrase for each condition."""

from collections.abc import Sequence
from datetime import time

from actions.graph.sparql import is_dated
from actions.request import (
    And,
    Between,
    Condition,
    Contains,
    Flag,
    Has,
    Is,
    IsA,
    Known,
    Near,
    Not,
    OneOf,
    Open,
    Or,
    Search,
    Text,
    leaves,
    negation,
    topic,
)
from actions.search.ideas import idea_classes, is_for_ideas
from actions.search.suitability import CHEAP, CHILDREN, is_age
from actions.wording.phrasing import Phrasing
from shapes.folding import fold
from shapes.model import ROOT_CLASS, Kind

_MAX_NAMED = 3
_SETTING = 50  # what stands this far from the noun follows its features


def search_words(phrasing: Phrasing, search: Search, count: int | None = None) -> str:
    """ "cheap Italian restaurants in the north with a terrace", to follow the number `count`."""
    plural = count is None or not phrasing.replies.is_singular(count)
    phrase = (_IdeasPhrase if is_for_ideas(search) else SearchPhrase)(phrasing, search.classes, plural)
    things = phrase.whole(search.where).replace(",,", ",").rstrip(",")
    return things if count is None else phrasing.replies.spell_leading_digit(things)


def condition_words(phrasing: Phrasing, condition: Condition) -> str:
    """A condition by itself, as on a button."""
    return SearchPhrase(phrasing, (ROOT_CLASS,), True).alone(condition)


def anchor_words(phrasing: Phrasing, near: Near) -> str:
    if isinstance(near.to, Search):
        return search_words(phrasing, near.to)
    return phrasing.name(near.to) if near.to else phrasing.replies.say("you")


class SearchPhrase:
    def __init__(self, phrasing: Phrasing, classes: Sequence[str], plural: bool) -> None:
        self._phrasing, self._classes, self._plural = phrasing, classes, plural
        self._replies, self._words, self._schema = phrasing.replies, phrasing.words, phrasing.knowledge.schema

    def whole(self, conditions: Sequence[Condition]) -> str:
        conditions = [it for condition in conditions for it in self._flat(condition)]
        if own := [it.kind for it in conditions if isinstance(it, IsA)]:
            return SearchPhrase(self._phrasing, own, self._plural).whole(
                [it for it in conditions if not isinstance(it, IsA)]
            )
        if either := next((it for it in conditions if isinstance(it, Or) and not self._is_plain(it)), None):
            return self._either(either, [it for it in conditions if it is not either])
        things = self._noun()
        listed: dict[str, list[str]] = {}
        for condition in sorted(conditions, key=self._closeness):
            if item := self._list_item(condition):
                listed.setdefault(item[0], []).append(item[1])
            elif self._closeness(condition) < _SETTING:
                things = self._add(condition, things)
        for key in (it for it in ("with", "without") if it in listed):
            things = self._listing(key, listed.pop(key), things)
        for condition in (it for it in conditions if self._closeness(it) >= _SETTING and not self._list_item(it)):
            things = self._add(condition, things)
        for form, values in listed.items():
            things = self._listing(form, values, things)
        return things

    def _noun(self) -> str:
        return self._replies.one_of(self._phrasing.kind(key, self._plural) for key in self._classes)

    def _flat(self, condition: Condition) -> list[Condition]:
        match condition:
            case And():
                return [it for part in condition.of for it in self._flat(part)]
            case Has():
                return self._flat(condition.of)
            case Not(of=And() | Or() | Not()):
                return self._flat(negation(condition.of))
            case Or(of=(Open(), Not(of=Known()))):  # it only keeps out what is known to be shut
                return []
        return [condition]

    def _either(self, either: Or, others: Sequence[Condition]) -> str:
        """ "Hotels with a sauna or priced under €80". Where a phrase stands before the noun, the noun is repeated."""
        common = self.whole(others).rstrip(",")
        first, *rest = (self.whole([*others, it]).rstrip(",") for it in either.of)
        return self._replies.one_of(
            [first, *(it.removeprefix(f"{common} ") if first.startswith(common) else it for it in rest)]
        )

    def _say(self, key: str, things: str, **values: str) -> str:
        """In the form that agrees with the noun, where the language has one: "aperta", "aperti"."""
        number = "other" if self._plural else "one"
        gendered = f"{key}.{self._phrasing.noun(self._classes[-1]).gender}"
        key = next(it for it in (f"{gendered}.{number}", gendered, key) if it in self._replies.templates)
        return self._replies.say(key, 1 + self._plural, things=things, **values)

    def _fill(self, phrase: str, things: str, value: str = "", number: str = "") -> str:
        return self._replies.fill(phrase, things=things, value=value, number=number)

    def _listing(self, key: str, values: Sequence[str], things: str) -> str:
        join = self._replies.one_of if key in ("without", "not") else self._replies.all_of
        return self._say(key, things, value=join(values))

    def _is_plain(self, condition: Condition) -> bool:
        """A flag, or a choice of flags, that has no phrase of its own."""
        if isinstance(condition, Or):
            return all(isinstance(it, Flag) and self._is_plain(it) for it in condition.of)
        return isinstance(condition, Flag) and not self._words.of(condition.prop).phrase

    def _list_item(self, condition: Condition) -> tuple[str, str] | None:
        """Conditions of one form are said together: "with a sauna and a pool"."""
        phrasing, leaf = self._phrasing, condition.of if isinstance(condition, Not) else condition
        entry, is_negated = self._words.of(topic(leaf)), leaf is not condition
        match leaf:
            case Text():
                return "not_mentioning" if is_negated else "mentioning", phrasing.quoted([leaf.text])
            case Flag() | Known() if is_negated and (isinstance(leaf, Known) or not entry.excluded_phrase):
                return "without", entry.with_ or phrasing.label(leaf.prop)
            case Flag() | Or() | Known() if not is_negated and (isinstance(leaf, Known) or self._is_plain(leaf)):
                keys = map(topic, leaves(leaf))
                return "with", self._replies.one_of(self._words.of(it).with_ or phrasing.label(it) for it in keys)
            case IsA() if is_negated:
                return "other_than", phrasing.kind(leaf.kind, plural=True)
            case OneOf() if is_negated:
                return "other_than", self.alone(leaf)
            case Is() if (
                is_negated and not entry.excluded_phrase and self._schema.properties[leaf.prop].kind is Kind.CHOICE
            ):
                if self._are_adjectives(leaf):
                    return "not", self._choices(leaf)
                return (
                    ("without", self._choices(leaf))
                    if entry.adjective_phrase
                    else ("not_listed_under", phrasing.quoted([self._choices(leaf)]))
                )
        return None

    def _add(self, condition: Condition, things: str) -> str:
        leaf = condition.of if isinstance(condition, Not) else condition
        entry, is_negated = self._words.of(topic(leaf)), leaf is not condition
        match leaf:
            case Flag():
                return self._fill(str(entry.excluded_phrase if is_negated else entry.phrase), things)
            case Near():
                key = (
                    ("not_near" if is_negated else "near")
                    if leaf.metres is None
                    else "beyond"
                    if is_negated
                    else "within"
                )
                distance = self._replies.distance(leaf.metres or 0)
                return self._say(key, things, value=anchor_words(self._phrasing, leaf), distance=distance)
            case Open():
                keys = ("dated", "not_dated") if is_dated(self._classes, self._schema) else ("open", "shut")
                return self._say(keys[is_negated], things, value=self.alone(leaf))
            case OneOf():
                return self._say("called", things, value=self._phrasing.quoted([self.alone(leaf)]))
            case Contains() if leaf.prop == "name":
                return self._say("with_part", things, value=self._phrasing.quoted([self.alone(leaf)]))
            case Is() | Contains() if is_negated:
                if entry.excluded_phrase:
                    return self._fill(entry.excluded_phrase, things, self.alone(leaf))
                return self._say("outside", things, value=self.alone(leaf))
            case Is():
                return self._is(leaf, things)
            case Between() if is_negated:
                return self._say(
                    "not_having", things, label=self._phrasing.bare_label(leaf.prop), value=self.alone(leaf)
                )
            case Between() if (
                entry.exact and leaf.low == leaf.high and leaf.low is not None and not isinstance(leaf.low, time)
            ):
                return self._fill(entry.exact, things, self._range(leaf, True), self._replies.number(leaf.low))
        value = self._range(leaf, True) if isinstance(leaf, Between) else self.alone(leaf)
        return self._phrased(entry.phrase, topic(leaf), value, things)

    def _phrased(self, phrase: str | None, key: str, value: str, things: str) -> str:
        if phrase:
            return self._fill(phrase, things, value)
        label = self._phrasing.bare_label(key)
        if fold(value).startswith(f"{fold(label)} "):  # the values of a district are "District 4"
            return self._say("with", things, value=value)
        return self._say("having", things, label=label, value=value)

    def alone(self, condition: Condition) -> str:
        phrasing = self._phrasing
        match condition:
            case Is():
                return self._choices(condition)
            case Flag() | Known():
                return phrasing.bare_label(condition.prop)
            case Between():
                return self._range(condition, in_phrase=False)
            case Text():
                return condition.text
            case Contains():
                return condition.texts[0]
            case OneOf():
                names = list(dict.fromkeys(map(phrasing.name, condition.things)))
                return condition.name if condition.name and len(names) > 1 else self._replies.one_of(names[:_MAX_NAMED])
            case Open():
                return self._replies.period(condition.start, condition.end, phrasing.knowledge.now())
            case Or() if self._flat(condition):
                return self._replies.one_of(map(self.alone, condition.of))
        return self.whole([condition]).replace(self.whole([]), "", 1).strip(" ,()")

    def _are_adjectives(self, condition: Is) -> bool:
        spelled = (self._phrasing.value_words(condition.prop, it) for it in condition.values)
        return all(it.words and it.words[0].adjective for it in spelled)

    def _is(self, condition: Is, things: str) -> str:
        entry, adjectives = self._words.of(condition.prop), self._are_adjectives(condition)
        spelled = [self._phrasing.value_words(condition.prop, it) for it in condition.values]
        own = spelled[0].phrase if len(spelled) == 1 else None
        # An ending in the phrase fits one adjective only.
        inflectable = adjectives and (len(spelled) == 1 or "{value} " in (entry.adjective_phrase or ""))
        listed = entry.phrase if not entry.adjective_phrase or all(it.words for it in spelled) else None
        phrase = own or (entry.adjective_phrase if inflectable else None) or listed
        if self._schema.properties[condition.prop].labels and not phrase:
            return self._say("listed_under", things, value=self._phrasing.quoted([self._choices(condition)]))
        fits = not (adjectives and entry.adjective_phrase and not inflectable)
        return self._phrased(phrase if fits else None, condition.prop, self._choices(condition), things)

    def _range(self, condition: Between, in_phrase: bool) -> str:
        prop, say = self._schema.properties[condition.prop], self._replies.say
        low, high = (
            ""
            if it is None
            else self._replies.clock(it)
            if isinstance(it, time)
            else self._phrasing.amount(prop, it, in_phrase)
            for it in (condition.low, condition.high)
        )
        if low == high or (not high and not condition.strict and self._words.of(prop.key).at_least):
            return low
        if low and high:
            same_unit = condition.low and low.partition(" ")[2] == high.partition(" ")[2] != ""
            return say("range", low=low.partition(" ")[0] if same_unit else low, high=high)
        key = (
            ("more_than" if condition.strict else "at_least") if low else "less_than" if condition.strict else "at_most"
        )
        return say(f"clock.{key}" if prop.unit == "clock" else key, value=low or high)

    def _choices(self, condition: Is) -> str:
        is_link = self._schema.properties[condition.prop].kind is Kind.LINK
        said = (
            self._phrasing.name(it) if is_link else self._phrasing.choice(condition.prop, it) for it in condition.values
        )
        return self._replies.one_of({fold(text): text for text in said}.values())

    def _closeness(self, condition: Condition) -> int:
        """What a card shows first stands closest to the noun."""
        leaf = next(leaves(condition))
        if isinstance(leaf, OneOf):
            return 10
        prop = self._schema.properties.get(topic(leaf))
        return _SETTING if not prop or isinstance(leaf, Flag | Open) else prop.on_card or 20


class _IdeasPhrase(SearchPhrase):
    """ "Indoor ideas on Saturday", not "open on Saturday": the hours of some are not known."""

    def whole(self, conditions: Sequence[Condition]) -> str:
        self._own = [it for it in conditions if isinstance(it, Open) or it == CHEAP or is_age(it) or self._phrase(it)]
        things = super().whole([it for it in conditions if it not in self._own])
        for when in (it for it in self._own if isinstance(it, Open)):
            things = self._replies.say("ideas.when", things=things, value=self.alone(when))
        return things

    def _phrase(self, condition: Condition) -> str | None:
        return self._words.of(condition.prop).idea_phrase if isinstance(condition, Flag) else None

    def _noun(self) -> str:
        say, is_general = self._replies.say, tuple(self._classes) == idea_classes(self._phrasing.knowledge)
        things = say("ideas.noun", 1 + self._plural) if is_general else super()._noun()
        ages = sorted(
            {str(it.low if it.high is None else it.high) for it in self._own if isinstance(it, Between)}, key=float
        )
        for condition in self._own:
            if phrase := self._phrase(condition):
                things = self._fill(phrase, things)
            if condition == CHILDREN and ages:
                things = say("ideas.ages", things=things, value="–".join(ages))
        return say("ideas.cheap", things=things) if CHEAP in self._own else things
