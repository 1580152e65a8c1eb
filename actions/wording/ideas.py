"""Why an idea is suggested, in words."""

from collections.abc import Sequence
from dataclasses import replace

from actions.answer import Item
from actions.request import HOURS, Search
from actions.search.ideas import Idea, IdeaMatches, main_class
from actions.search.suitability import MAX_AGE, MIN_AGE, Reason, is_age
from actions.wording.cards import card_detail, cards
from actions.wording.hours import hours_on
from actions.wording.phrasing import Phrasing
from shapes.model import Kind


def why(idea: Idea, phrasing: Phrasing) -> list[str]:
    """A few words for each reason. With none, its kind is the reason."""
    reasons = [text for it in idea.reasons if (text := _reason(it, idea, phrasing))]
    kind = phrasing.kind(main_class(idea.thing, phrasing.knowledge), plural=True)
    return list(dict.fromkeys(reasons)) or [phrasing.replies.say("why.kind", things=kind)]


def idea_cards(things: Sequence[str], search: Search, matches: IdeaMatches, phrasing: Phrasing) -> list[Item]:
    """The reasons lead the details, so that every channel shows them."""
    day, items = search.when.start if search.when else None, []
    also = [*search.asked, *(it.prop for it in search.order)]
    for item in cards(things, phrasing, also, metres=matches.metres, day=day, quotes=matches.quotes):
        idea = matches.ideas[item.id]
        reasons, kind = why(idea, phrasing), phrasing.kind(main_class(item.id, phrasing.knowledge))
        caveat = [phrasing.replies.say("why.hours_unknown")] if search.when and not idea.stretches else []
        details = dict.fromkeys([*[kind] * bool(idea.reasons), *reasons, *caveat, *item.details])
        items.append(replace(item, type=kind, details=tuple(details), why=", ".join(reasons)))
    return items


def idea_notes(things: Sequence[str], search: Search, matches: IdeaMatches, phrasing: Phrasing) -> list[str]:
    """What the guest should know about the ideas that are shown."""
    ideas, say, notes = [matches.ideas[it] for it in things], phrasing.replies.say, []
    if (forecast := next(filter(None, (it.bad_weather for it in ideas)), None)) and len(search.order) == 1:
        is_named = any(forecast.sky in it.skies for it in phrasing.knowledge.schema.occasions.values())
        sky = phrasing.choice("sky", forecast.sky) if forecast.sky and is_named else say("ideas.precipitation")
        notes.append(say("ideas.forecast", value=sky, name=phrasing.name(forecast.place)))
    if any(map(is_age, search.where)) and any(
        {MIN_AGE, MAX_AGE}.isdisjoint(r.prop for r in it.reasons) for it in ideas
    ):
        notes.append(say("ideas.ages_unknown"))
    return notes


def _reason(reason: Reason, idea: Idea, phrasing: Phrasing) -> str:
    say, prop = phrasing.replies.say, phrasing.knowledge.schema.properties[reason.prop]
    if prop.key == HOURS and idea.stretches:
        return say("why.open", when=hours_on(idea.thing, idea.stretches[0][0], phrasing))
    if prop.key == "freeEntry":
        return say("free")
    if prop.kind is not Kind.FLAG:
        return card_detail(idea.thing, prop, phrasing)
    words = phrasing.words.of(prop.key).why or phrasing.bare_label(prop.key)
    return words if reason.basis == "stated" else say(f"why.by_{reason.basis}", value=words)
