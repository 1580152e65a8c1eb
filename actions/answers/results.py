"""Answers a search or a count."""

from actions.answer import Answer, Button, Item, payload
from actions.answers.fitting import Plan, fit
from actions.answers.guidance import best_split, loosenings
from actions.dialogue.marks import checksum
from actions.dialogue.searching import second_choice
from actions.dialogue.state import Clarification, State
from actions.dialogue.turn import Turn
from actions.graph.sparql import is_dated
from actions.linking.stated_texts import LOCALITY
from actions.parsing.message import Message
from actions.request import (
    DISTANCE,
    HOURS,
    PAGE_SIZE,
    Between,
    Contains,
    Flag,
    Near,
    Not,
    Open,
    Search,
    Text,
    leaves,
    topic,
)
from actions.search.hours import hours_of
from actions.search.ideas import BY_FIT, IdeaMatches
from actions.search.running import Matches, parts_meeting
from actions.search.visiting import Visiting
from actions.wording.cards import cards
from actions.wording.conditions import condition_words, search_words
from actions.wording.ideas import idea_cards, idea_notes
from actions.wording.plans import plan_replies
from shapes.entities import Intent
from shapes.model import ROOT_CLASS

_SOURCE_SAMPLE = 50
_UNSPOKEN = ("start", BY_FIT.prop)  # orders that a reply does not name


def results(turn: Turn, asked: Search) -> Answer:
    state, plan = turn.state, fit(turn, asked)
    search, matches = plan.search, turn.find(plan.search)
    total = 0 if plan.unknown else len(matches.ids)
    has_moved = total > 0 and _has_moved(state, asked, matches.ids)
    search = search.but(skip=0) if has_moved else search
    is_past_the_end = search.skip >= total > 0
    if is_past_the_end:
        search = search.but(skip=min(state.request.skip if state.request else 0, total - 1))
    answer = Answer("figures" if search.count else "results", "", total, sparql=matches.sparql, request=search)
    answer.understood = search_words(turn.phrasing, search.adding(*plan.unknown))
    state.request, state.total, state.on_focus = plan.kept.but(skip=search.skip), total, False
    state.asked, state.page_size = list(search.asked), turn.page_size or PAGE_SIZE
    if total:
        _found(turn, search, matches, answer)
    else:
        _nothing_found(turn, plan, matches, answer)
    plan.notes += [turn.say("by_address")] if total and LOCALITY in map(topic, search.where) else []
    notes = (
        []
        if search.skip
        else [*_stand_ins(turn), *_notes(turn, search, matches, answer), *_shut(turn, search, answer), *plan.notes]
    )
    opening = [turn.say("list_changed" if has_moved else "no_more")] * (has_moved or is_past_the_end)
    answer.lead = " ".join([*opening, answer.lead, *dict.fromkeys(notes)])
    answer.leave_aside(plan.unapplied)
    answer.needs_location = not turn.location and any(isinstance(it, Near) and not it.to for it in leaves(*asked.where))
    state.shown = [item.id for item in (*answer.items, *answer.suggestions)]
    state.numbered = matches.ids[: search.skip + len(answer.items)] if answer.first_number else []
    state.paged = _paged(matches.ids, search.skip + len(answer.items)) if answer.items else None
    is_ranked = (
        bool(search.order) and search.order[0].prop not in _UNSPOKEN and not (search.near and search.near.metres)
    )
    state.focus = matches.ids[0] if total == 1 or (total and (is_ranked or set(asked.order) - {BY_FIT})) else None
    answer.sources = turn.knowledge.graph.suppliers(state.shown or matches.ids[:_SOURCE_SAMPLE])
    if turn.question.books and total and not search.count:
        answer.question, answer.buttons = turn.say("book_which", total), []
        booking = Message(intent=Intent.BOOK, is_payload=True)
        state.clarification = Clarification(message=booking, candidates=tuple(state.shown))
    return answer


def _paged(things: list[str], count: int) -> tuple[int, int]:
    return count, checksum(" ".join(sorted(things[:count])))


def _has_moved(state: State, asked: Search, things: list[str]) -> bool:
    """Whether the next page would skip or repeat a result, because the earlier pages are no longer as shown."""
    if not (asked.skip and state.request and state.paged) or asked.but(skip=0) != state.request.but(skip=0):
        return False
    return state.paged != _paged(things, state.paged[0])


def _found(turn: Turn, search: Search, matches: Matches, answer: Answer) -> None:
    total, first = len(matches.ids), search.skip
    things = search_words(turn.phrasing, search, total)
    more = Button(turn.say("button.show" if search.count else "button.more"), payload(Intent.MORE))
    if search.count and total > turn.state.page_size:
        answer.lead, answer.buttons = turn.say("count", total, things=things), [more]
        turn.state.offer = Message(intent=Intent.MORE)
        return
    answer.items = _page(turn, search, matches)
    last = first + len(answer.items)
    answer.lead = turn.say("count" if search.count else "first_few" if search.limit else "found", total, things=things)
    if search.skip:
        answer.first_number = first + 1
        answer.lead = turn.say("page", total, first=str(first + 1), last=str(last), things=things)
    elif search.order and total > 1 and (order := search.order[0]).prop not in _UNSPOKEN:
        key = "nearest_first" if order.prop == DISTANCE else "descending" if order.descending else "ascending"
        answer.lead += " " + turn.say(key, label=turn.phrasing.bare_label(order.prop))
    if matches.quotes and total == 1:
        answer.quote = answer.items[0].quote
    if last < total:
        if not search.skip and not search.order and (split := best_split(turn, search, matches.ids)):
            answer.question, answer.buttons = split
        answer.buttons.append(more)


def _shut(turn: Turn, search: Search, answer: Answer) -> list[str]:
    """A list of sights with no time in it still holds those that are out of season."""
    knowledge = turn.knowledge
    if search.when or not knowledge.schema.classes[search.classes[0]].idea:
        return []
    visiting, events = Visiting(None, knowledge), knowledge.graph.column("start")
    places = (it for it in answer.items if it.id not in events and hours_of(it.id, knowledge))
    names = [it.name for it in places if visiting.stretches(it.id) == []]
    say = plan_replies(turn.phrasing).say
    return [say("shut_all_week", len(names), name=turn.phrasing.replies.all_of(names))] if names else []


def _stand_ins(turn: Turn) -> list[str]:
    pieces = (it for it in turn.question.pieces if it.is_stand_in and it in turn.question.used)
    return [turn.say("stand_in", value=it.text, name=turn.phrasing.name(it.best_things[0])) for it in pieces]


def _notes(turn: Turn, search: Search, matches: Matches, answer: Answer) -> list[str]:
    if isinstance(matches, IdeaMatches):
        return idea_notes([it.id for it in answer.items], search, matches, turn.phrasing)
    return _unknown_for(turn, search)


def _unknown_for(turn: Turn, search: Search) -> list[str]:
    """Those that say nothing of their hours, of a number, or of what should be absent, may fit too."""
    notes = []
    for condition in () if is_dated(search.classes, turn.knowledge.schema) else search.where:
        leaf = condition.of if isinstance(condition, Not) else condition
        if isinstance(leaf, Open | Between) or (isinstance(leaf, Flag) and leaf is not condition):
            others = turn.find(search.without(condition).but(order=(), limit=None)).ids
            if count := len(others) - turn.knowledge.graph.count_stating(others, topic(leaf)):
                key = "hours_unknown_for" if isinstance(leaf, Open) else "unknown_for"
                notes.append(turn.say(key, count, label=turn.phrasing.bare_label(topic(leaf))))
    return notes


def _page(turn: Turn, search: Search, matches: Matches) -> list[Item]:
    things = matches.ids[search.skip :][: turn.state.page_size]
    if isinstance(matches, IdeaMatches):
        return idea_cards(things, search, matches, turn.phrasing)
    compared = (it.prop for it in leaves(*search.where) if isinstance(it, Between | Contains) and it.prop != "name")
    also = [*search.asked, *compared, *(it.prop for it in search.order), *[HOURS] * bool(search.when)]
    also += ["address"] if search.near and search.near.metres is None else []
    day = search.when.start if search.when else None
    parts = parts_meeting(search.where, turn.knowledge, things)
    return cards(things, turn.phrasing, also, metres=matches.metres, day=day, quotes=matches.quotes, parts=parts)


def _nothing_found(turn: Turn, plan: Plan, matches: Matches, answer: Answer) -> None:
    search, phrasing, state = plan.search, turn.phrasing, turn.state
    everything = search_words(phrasing, search.but(where=()))
    if not any(key in turn.knowledge.linker.inventory.counts for key in search.classes):
        answer.lead = turn.say("none_listed", things=everything)
        # Shops and restaurants are called after anything.
        sights = "TouristAttraction" if "TouristAttraction" in turn.knowledge.linker.inventory.counts else ROOT_CLASS
        described = fit(turn, search.but(classes=(sights,)).adding(Text(text=phrasing.kind(search.classes[0])))).search
        if Text(text=phrasing.kind(search.classes[0])) in described.where and (found := turn.find(described)).ids:
            answer.lead += " " + turn.say(
                "instead", len(found.ids), things=search_words(phrasing, described, len(found.ids))
            )
            answer.suggestions = _page(turn, described, found)
        elif any(isinstance(it, Text) for it in search.where) or turn.question.strange:
            answer.kind, answer.total = "unknown", None
        return
    if plan.unknown:
        words = [turn.said.get(it) or condition_words(phrasing, it) for it in plan.unknown]
        answer.lead = turn.say("no_data", value=phrasing.quoted(words), things=everything)
        answer.unapplied += words
        if count := len(matches.ids):
            answer.lead += " " + turn.say("apart_from_that", count, things=search_words(phrasing, search, count))
            answer.suggestions = _page(turn, search, matches)
            state.offer = Message(intent=Intent.SEARCH, is_payload=True, choices={"drop": topic(plan.unknown[0])})
        return
    answer.lead = turn.say("none_found", things=search_words(phrasing, search))
    if options := loosenings(turn, search, second_choice(turn, search)):
        best, count = options[0], len(options[0].matches.ids)
        key = "loosen" if best.given_up else "second_choice"
        answer.lead += " " + turn.say(
            key, count, value=best.given_up, things=search_words(phrasing, best.search, count)
        )
        answer.suggestions, answer.buttons = _page(turn, best.search, best.matches), [it.button for it in options]
        state.offer = Message(intent=Intent.SEARCH, is_payload=True, choices=best.choices)
        if not best.given_up:  # the guest has already agreed to their second choice
            state.request, state.total = best.search, count
