"""Fits a search to the data that there is. A condition that cannot be applied is named, never dropped in silence."""

from dataclasses import dataclass, field

from actions.dialogue.conditions import on_one_part
from actions.dialogue.topic import locating_topics
from actions.dialogue.turn import Turn
from actions.graph.sparql import is_dated
from actions.request import (
    DISTANCE,
    HOURS,
    Between,
    Condition,
    Flag,
    Is,
    IsA,
    Known,
    Near,
    Not,
    OneOf,
    Open,
    Or,
    Order,
    Search,
    Text,
    any_of,
    leaves,
    topic,
)
from actions.search.ideas import BY_FIT, is_for_ideas, judged_conditions
from actions.search.suitability import HIGHLIGHT
from actions.wording.conditions import condition_words
from shapes.entities import Role
from shapes.folding import fold
from shapes.model import NIGHTS

_FREE = Flag(prop="freeEntry")


@dataclass
class Plan:
    search: Search  # what is run
    kept: Search  # what the conversation goes on from
    unknown: list[Condition] = field(default_factory=list)  # nothing can be said to meet them
    unapplied: dict[str, str] = field(
        default_factory=dict
    )  # the guest's words, with the sentence that explains, if any
    notes: list[str] = field(default_factory=list)

    def replace(self, old: Condition, *new: Condition) -> None:
        self.search = self.search.without(old).adding(*new)


def fit(turn: Turn, search: Search) -> Plan:
    return _fit_ideas(turn, search) if is_for_ideas(search) else _fit(turn, search)


def _fit_ideas(turn: Turn, search: Search) -> Plan:
    """What the ranking judges itself needs no fitting. With no highlights marked, all ideas are offered."""
    judged, order = judged_conditions(search, turn.knowledge), tuple(it for it in search.order if it != BY_FIT)
    unmarked = [it for it in search.where if it == HIGHLIGHT and it not in judged]
    plan = _fit(turn, search.without(*judged, *unmarked).but(order=order))
    if unmarked:
        plan.unapplied[turn.said.get(HIGHLIGHT) or turn.phrasing.bare_label(HIGHLIGHT.prop)] = turn.say(
            "ideas.no_highlights"
        )
    is_nearest = plan.search.near and plan.search.near.metres is None
    order = tuple(it for it in plan.search.order if it.prop != "start" and (it.prop != DISTANCE or is_nearest))
    plan.search = plan.search.adding(*judged).but(order=(*order, BY_FIT))
    plan.kept = plan.kept.adding(*judged).but(order=(*plan.kept.order, BY_FIT))
    return plan


def _fit(turn: Turn, search: Search) -> Plan:
    plan = Plan(search, search)
    if any(key in turn.knowledge.linker.inventory.counts for key in search.classes):
        absent = [key for key in search.classes if key not in turn.knowledge.linker.inventory.counts]
        for name in (turn.phrasing.kind(key, plural=True) for key in absent):
            plan.unapplied[name] = turn.say("none_listed", things=name)
        plan.search = search.but(classes=tuple(key for key in search.classes if key not in absent))
        fitting = _Fitting(turn, plan)
        for condition in sorted(search.where, key=lambda it: any(isinstance(leaf, Text) for leaf in leaves(it))):
            fitting.condition(condition)
        fitting.order()
        plan.search = fitting.runnable(plan.search)
    return plan


class _Fitting:
    def __init__(self, turn: Turn, plan: Plan) -> None:
        self._turn, self._plan, self._knowledge, self._classes = turn, plan, turn.knowledge, plan.search.classes
        self._properties = turn.knowledge.schema.properties
        self._is_dated = is_dated(self._classes, turn.knowledge.schema)
        self._live = {it.live_value_of: it.key for it in self._knowledge.schema.properties_of(self._classes[0])}
        self._pending = [it for it in plan.search.where if isinstance(it, Text)]

    def runnable(self, search: Search) -> Search:
        return search.but(where=tuple(on_one_part(search.where, self._properties)))

    def _finds(self, search: Search) -> bool:
        return bool(self._turn.find(self.runnable(search.but(order=(), limit=None))).ids)

    def _has_data(self, key: str) -> bool:
        return self._knowledge.has_data(self._classes, key)

    def _leave_unapplied(self, condition: Condition, why: str = "") -> None:
        self._plan.replace(condition)
        if self._turn.is_literal and not why:
            self._plan.unknown.append(condition)
        else:
            self._plan.unapplied[self._words(condition)] = why

    def _words(self, condition: Condition) -> str:
        return self._turn.said.get(condition) or condition_words(self._turn.phrasing, condition)

    def condition(self, condition: Condition) -> None:
        turn, plan, leaf = self._turn, self._plan, next(leaves(condition))
        if isinstance(condition, Or):
            self._alternatives(condition)
        elif isinstance(condition, Text):
            self._pending.remove(condition)
            if not self._finds(plan.search.without(*self._pending)):
                self._leave_unapplied(condition)
                plan.kept = plan.kept.without(condition)
            elif any(it.role is Role.NEAR and it.text == condition.text for it in turn.question.pieces):
                plan.unapplied[condition.text] = turn.say("no_distance", value=turn.phrasing.quoted([condition.text]))
        elif isinstance(leaf, Open) and not self._is_dated:
            self._time(condition, leaf)
        elif isinstance(leaf, Near) and leaf.to is None and not turn.location:
            # "Nearby" is often just a way of speaking. The search is answered, and says what it could not do.
            self._leave_unapplied(condition, turn.say("no_anchor"))
            plan.kept = plan.kept.without(condition)
        elif not self._is_usable(condition):
            self._handle_missing_data(condition)
        elif (
            topic(condition) == "capacity"
            and turn.state.stay.start
            and not self._finds(Search(classes=self._classes, where=(condition,)))
        ):
            # With dates, a party is a booking, and it can take several rooms.
            self._leave_unapplied(condition, turn.say("several_rooms", party=condition_words(turn.phrasing, condition)))
        elif isinstance(condition, Between) and condition.low is None and self._has_free(condition.prop):
            plan.replace(condition, Or(of=(condition, _FREE)))
        elif isinstance(leaf, Flag) and leaf.prop == self._live.get(HOURS) and not plan.search.when:
            minute = Open.at(self._knowledge.now())
            plan.replace(condition, condition, *[_unless_closed(minute)] * (condition is leaf))

    def _alternatives(self, condition: Or) -> None:
        plan = self._plan
        usable = {it: it if self._is_usable(it) else self._as_text_search(it, condition) for it in condition.of}
        if any(usable.values()):
            plan.replace(condition, any_of(*filter(None, usable.values())))
            plan.unapplied |= {self._words(it): "" for it, fitted in usable.items() if not fitted}
        elif isinstance(next(leaves(condition)), Text) and not self._turn.is_literal:
            plan.replace(condition)
            plan.unapplied |= dict.fromkeys(map(self._words, condition.of), "")
        else:
            self._handle_missing_data(condition)

    def _has_free(self, key: str) -> bool:
        """What is free has no price, and is cheaper than all that have."""
        return key == "price" and self._has_data(_FREE.prop)

    def _is_usable(self, condition: Condition) -> bool:
        def is_usable(leaf: Condition) -> bool:
            if isinstance(leaf, Text):
                return self._finds(Search(classes=self._classes, where=(leaf,)))
            needs_none = (
                isinstance(leaf, IsA | OneOf) or topic(leaf) == "name" or (isinstance(leaf, Open) and self._is_dated)
            )
            return needs_none or self._has_data("latitude" if isinstance(leaf, Near) else topic(leaf))

        return all(map(is_usable, leaves(condition)))

    def _handle_missing_data(self, condition: Condition) -> None:
        """Without price ranges, "cheap" can still order by price. Without a flag, descriptions may speak of it."""
        turn, plan, leaf = self._turn, self._plan, next(leaves(condition))
        prop = self._properties.get(topic(condition))
        if isinstance(leaf, Is) and prop and prop.ranked and prop.note_on and self._has_data(prop.note_on):
            is_dear = leaf.values[0] == prop.choices[-1]
            if is_dear or leaf.values[0] in prop.choices[:2]:
                order = Order(prop=prop.note_on, descending=is_dear == (condition is leaf))
                plan.search = plan.search.without(condition).but(order=(*plan.search.order, order))
                plan.notes.append(turn.say("ordered_instead", value=condition_words(turn.phrasing, leaf)))
                return
        if isinstance(leaf, Flag) and prop and prop.live_value_of == HOURS and self._has_data(HOURS):
            minute = Open.at(self._knowledge.now())
            plan.replace(condition, *([] if plan.search.when else [minute if condition is leaf else Not(of=minute)]))
            plan.notes.append(turn.say("by_timetable"))
            return
        if worded := self._as_text_search(condition, condition):
            plan.replace(condition, worded)
            return
        plan.kept = plan.kept.without(condition)
        if isinstance(leaf, Between | Near | Known):
            self._leave_unapplied(condition)
        else:
            plan.replace(condition)
            plan.unknown.append(condition)

    def _as_text_search(self, value: Condition, within: Condition) -> Condition | None:
        """The texts that speak of a value, in the graph's word or in the guest's."""
        prop = self._properties.get(topic(value))
        if not prop or prop.volatile or not isinstance(value, Flag | Is) or prop.key in locating_topics(self._turn):
            return None
        label, said = condition_words(self._turn.phrasing, value), self._words(value)
        texts = [label, *[said] * (fold(said) != fold(label) and " " not in said)]
        rest = self._plan.search.without(within, *self._pending)
        found = [Text(text=it) for it in texts if self._finds(rest.adding(Text(text=it)))]
        return any_of(*found) if found else None

    def _time(self, condition: Condition, when: Open) -> None:
        turn, plan, now = self._turn, self._plan, self._knowledge.now()
        live, inventory = self._live.get(HOURS), self._knowledge.linker.inventory
        with_hours = sum(inventory.coverage.get(it, {}).get(HOURS, 0) for it in self._classes)
        is_lodging = self._knowledge.schema.classes[self._classes[0]].sells == NIGHTS
        if live and when.start <= now < when.end and self._has_data(live):
            # A morning's report of "running" says nothing about the night, so the hours count as well.
            status = Flag(prop=live)
            plan.search = plan.search.without(status)
            plan.replace(condition, *([status, _unless_closed(when)] if condition is when else [Not(of=status)]))
        elif with_hours > (sum(inventory.counts.get(it, 0) for it in self._classes) / 2 if is_lodging else 0):
            plan.search = plan.search.without(Flag(prop=live or ""))
            has_notes = self._has_data("hoursNote")
            plan.notes += [turn.say("by_timetable")] if live else [turn.say("regular_hours")] * has_notes
        elif is_lodging:
            period = turn.phrasing.replies.period(when.start, when.end, now)
            self._leave_unapplied(condition, turn.say("no_availability", when=period))
            # A day rate is that of the cheapest room, which may not be the one that is asked for.
            if when.start.date() == now.date() and {"capacity", "rooms"}.isdisjoint(map(topic, plan.search.where)):
                self._take_todays_values()
        else:
            self._leave_unapplied(condition, turn.say("no_hours"))

    def _take_todays_values(self) -> None:
        live, search = {old: new for old, new in self._live.items() if old and self._has_data(new)}, self._plan.search
        where = (it.but(prop=live.get(it.prop, it.prop)) if isinstance(it, Between) else it for it in search.where)
        order = (it.but(prop=live.get(it.prop, it.prop)) for it in search.order)
        self._plan.search = search.but(where=tuple(where), order=tuple(order))

    def order(self) -> None:
        turn, plan = self._turn, self._plan
        orders = []
        for order in plan.search.order:
            if order.prop == DISTANCE:
                continue
            if turn.is_literal and (self._has_data(order.prop) or self._has_free(order.prop)):
                orders.append(order)
            elif not order.descending and self._has_free(order.prop) and self._finds(free := plan.search.adding(_FREE)):
                plan.search = free
            elif not self._has_data(order.prop):
                label = turn.phrasing.bare_label(order.prop)
                plan.unapplied[turn.said.get(order) or label] = turn.say("cannot_order", label=label)
                plan.search, plan.kept = plan.search.but(limit=None), plan.kept.but(order=(), limit=None)
            elif self._properties[order.prop].ranked and not plan.search.limit:
                self._keep_extreme_level(order)
            else:
                orders.append(order)
        orders += [Order(prop=DISTANCE)] if plan.search.near else []
        orders += [Order(prop="start")] if self._is_dated and not orders else []
        is_nearest = plan.search.near and plan.search.near.metres is None
        plan.search = plan.search.but(order=tuple(orders[::-1] if is_nearest else orders))

    def _keep_extreme_level(self, order: Order) -> None:
        """Levels do not rank the things within them, so "the easiest" means all of the easiest level that there is."""
        search, levels = self._plan.search, self._properties[order.prop].choices
        base = search.without(*(it for it in search.where if topic(it) == order.prop))
        options = [base.adding(Is(prop=order.prop, values=(level,))) for level in levels]
        self._plan.search = next(filter(self._finds, reversed(options) if order.descending else options), base)


def _unless_closed(when: Open) -> Condition:
    return Or(of=(when, Not(of=Known(prop=HOURS))))
