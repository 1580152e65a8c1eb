"""Resolves a question for things to do to a search for ideas."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from actions.dialogue.searching import resolve_search
from actions.dialogue.topic import class_of, is_whole_request, locating_topics, starting_point
from actions.dialogue.turn import Turn
from actions.parsing.cues import Cue
from actions.parsing.pieces import Piece, Tag
from actions.parsing.plan_words import plan_cues
from actions.request import HOURS, Condition, Flag, Open, Search, topic
from actions.search.ideas import BY_FIT, idea_classes, is_for_ideas, judged_conditions
from actions.search.suitability import CHEAP, CHILDREN, MAX_AGE, MIN_AGE, for_children
from shapes.entities import Entity, Intent, Role
from shapes.model import Occasion

_NEGATION_REACH = 3  # pieces


def resolve_ideas(turn: Turn) -> Search | None:
    """None for any other question, and for a follow-up that names no occasion: an ordinary search goes on with it."""
    question = turn.question
    occasions = _occasions(turn)
    cues = [*question.about("ideas", "tips"), *(cue for cue, _ in occasions)]
    moods = [it for it in plan_cues(question.message.text, turn.language) if "mood" in it.names]
    if cues:
        _refuse_class_not_day(turn)
    covered = [it for it in question.content if _is_covered(turn, it, cues)]
    rest = [it for it in question.content if it not in covered]
    classes = _named_classes(turn, rest)
    if classes is None or not _is_understood(turn, rest, cues, bool(occasions)):
        return None
    # "Something romantic for tonight" names nothing else that could be wanted.
    others = [it for it in rest if it.tag not in (Tag.TIME, Tag.PLACE) and not _is_covered(turn, it, moods)]
    is_only_mood = moods and question.times and not others and not turn.state.has_topic
    if not (is_only_mood or _asks_for_ideas(turn, [it for _, it in occasions], rest, classes)):
        return None
    for piece in (it for it in question.pieces if it.tag is Tag.CHATTER and _is_covered(turn, it, moods)):
        piece.tag, piece.meanings = Tag.WISH, ()
    start = _starting_point(turn, classes, is_new=bool(question.about("ideas")) and not question.continues)
    question.use(*covered, *(it for it in rest if it.tag is Tag.KIND and it.is_wanted and not it.is_had))
    search = resolve_search(turn, start=start)
    for cue, occasion in occasions:
        search = _with_occasion(turn, search, occasion, cue)
    return _with_children(turn, search)


def with_occasions(turn: Turn, search: Search) -> Search:
    """With the weather, party and budget that the question names. Parts of the day are left to the caller."""
    occasions = [(cue, it) for cue, it in _occasions(turn) if not it.hours]
    cues = [*turn.question.about("ideas", "tips"), *(cue for cue, _ in occasions)]
    covered = [it for it in turn.question.content if _is_covered(turn, it, cues)]
    for cue, occasion in occasions:
        search = _with_occasion(turn, search, occasion, cue)
    turn.question.use(*covered)
    return _with_children(turn, search)


def names_occasion(turn: Turn) -> bool:
    return any(not it.hours for _, it in _occasions(turn))


def has_only_known_words(turn: Turn) -> bool:
    """Whether every word is one of the graph, of the grammar, or of a question for ideas."""
    cues = [*turn.question.about("ideas", "tips"), *(cue for cue, _ in _occasions(turn))]
    loose = (it for it in turn.question.pieces if it.tag is Tag.CHATTER or it.is_strange)
    return not any(char.isalpha() for it in loose for char in _outside(it.text, it.start, cues))


def _refuse_class_not_day(turn: Turn) -> None:
    """In "no hiking today, any ideas?", the guest wants something else today, and not what is shut."""
    for word, kind, day in zip(*(turn.question.pieces[at:] for at in range(3)), strict=False):
        if word.has("not", "excluding") and kind.tag is Tag.KIND and day.tag is Tag.TIME and day.negated:
            kind.negated, day.negated = True, False


def _occasions(turn: Turn) -> list[tuple[Cue, Occasion]]:
    """Parts of the day come last, since they narrow a day. One within a longer date has been read with it."""
    question = turn.question
    found = [
        (cue, occasion)
        for key, occasion in turn.knowledge.schema.occasions.items()
        for cue in question.about_occasion(key)
        if not (occasion.hours and any(_is_inside(cue, it) for it in question.times))
    ]
    found = [it for it in found if not any(_is_inside(it[0], other) for other, _ in found)]
    return sorted(found, key=lambda it: it[1].hours[0] if it[1].hours else -1)


def _is_inside(cue: Cue, other: Cue | Piece) -> bool:
    return other.start <= cue.start and cue.end <= other.end and other.end - other.start > cue.end - cue.start


def _outside(text: str, start: int, cues: Sequence[Cue]) -> str:
    return "".join(" " if any(it.start <= at < it.end for it in cues) else char for at, char in enumerate(text, start))


def _is_covered(turn: Turn, piece: Piece, cues: Sequence[Cue]) -> bool:
    """Whether the cues say all that the piece does."""
    if piece.party:
        return True
    rest = _outside(piece.text, piece.start, cues)
    if piece.tag is Tag.TIME:
        return not rest.strip()
    return rest != piece.text and not turn.knowledge.linker.telling_words(rest, turn.language)


def _named_classes(turn: Turn, pieces: Sequence[Piece]) -> tuple[str, ...] | None:
    """The kinds of idea that are asked for. None if anything else is."""
    classes, widest = turn.knowledge.schema.classes, idea_classes(turn.knowledge)[0]
    kinds = [it for it in pieces if it.tag is Tag.KIND and it.is_wanted and not it.is_had]
    keys = {it: class_of(turn, it) for it in kinds if it.meanings[0].detail != "faint"}
    if not all(classes[key].idea for key in keys.values()):
        return None
    if any(it.role is Role.SAME and key != widest and not it.is_plural for it, key in keys.items()):
        return None  # "Is the zoo open in bad weather?"
    return tuple(dict.fromkeys(key for key in keys.values() if key != widest))


def _is_understood(turn: Turn, rest: Sequence[Piece], cues: Sequence[Cue], has_occasion: bool) -> bool:
    """ "What can I do about my visa?" and "what can we do at the spa hotel?" are other questions."""
    question, state, knowledge = turn.question, turn.state, turn.knowledge
    is_about_focus = state.on_focus and state.focus not in knowledge.linker.names.places
    refers_to_it = question.has("pronoun")
    if question.about("ideas"):  # "What can we do there?"
        refers_to_it = question.intent is Intent.ASK and not (question.times or has_occasion)
    if is_about_focus and refers_to_it and not question.term("nearby"):
        return False
    if question.books or question.about("count") or question.positions or question.message.is_payload:
        return False
    if any(it.things for it in question.subjects if it in rest):
        return False
    strange = [it for it in rest if it.is_strange and it.tag is not Tag.PLACE]
    if question.intent is Intent.WEATHER and question.about("ideas") and question.times:
        return True  # the weather is only the reason for asking
    if question.intent is Intent.SEARCH:
        return not strange or has_occasion or bool(question.times)
    chatter = " ".join(_outside(it.text, it.start, cues) for it in question.pieces if it.tag is Tag.CHATTER)
    return not strange and len(knowledge.linker.telling_words(chatter, turn.language)) < len(cues) + has_occasion


def _asks_for_ideas(turn: Turn, occasions: Sequence[Occasion], rest: Sequence[Piece], classes: Sequence[str]) -> bool:
    question, state = turn.question, turn.state
    is_implied = any(it.asks_for_ideas for it in occasions)
    if question.about("ideas"):
        return bool(occasions or question.times) or not (classes or question.intent is Intent.HELP)
    if state.on_focus and not (question.about("tips") or question.of(Tag.KIND)):
        return False
    if question.intent is Intent.WEATHER and question.has("asking") and not question.has("if"):
        return bool(question.about("tips") and (occasions or question.times))
    if state.request and is_for_ideas(state.request):
        has_wishes = any(it != CHEAP for it in judged_conditions(state.request, turn.knowledge))
        narrows = classes and has_wishes and not is_whole_request(turn, counts=False)
        return bool(narrows or (occasions and (is_implied or not classes)))
    is_elsewhere = state.request and not turn.knowledge.schema.classes[state.request.classes[0]].idea
    is_general = not classes and any(it.tag is Tag.KIND and it.meanings[0].detail != "faint" for it in rest)
    if is_general and any(it.opposite for it in occasions):
        return True  # "indoor attractions"
    is_dated = question.about("tips") and not classes and (occasions or question.times)
    return is_implied or bool(is_dated and not is_elsewhere and all(_suits_ideas(turn, it) for it in rest))


def _suits_ideas(turn: Turn, piece: Piece) -> bool:
    """A dog may come along to a sight. A cuisine asks for a place to eat."""
    classes = idea_classes(turn.knowledge)
    return piece.tag is not Tag.VALUE or any(turn.knowledge.has_data(classes, it) for it in piece.keys(Entity.FEATURE))


def _starting_point(turn: Turn, classes: tuple[str, ...], is_new: bool) -> Search:
    """A new question keeps only the place and the party's needs."""
    previous, schema = turn.state.request, turn.knowledge.schema
    fresh = Search(classes=classes or idea_classes(turn.knowledge), order=(BY_FIT,))
    if previous and previous.figure is None and schema.classes[previous.classes[0]].idea and not is_new:
        return fresh.but(classes=classes or previous.classes if is_for_ideas(previous) else fresh.classes).adding(
            *(it for it in previous.where if not (classes and "@" in topic(it)))
        )
    used = set(turn.question.used)
    located = [it for it in starting_point(turn, counts=False).where if topic(it) in locating_topics(turn)]
    turn.question.used = used
    needs = {MIN_AGE, MAX_AGE, *(it.wants for it in schema.occasions.values() if it.lasting)}
    return fresh.adding(*located, *(it for it in (previous.where if previous else ()) if topic(it) in needs))


def _with_occasion(turn: Turn, search: Search, occasion: Occasion, cue: Cue) -> Search:
    before = [it for it in turn.question.pieces if it.end <= cue.start][-_NEGATION_REACH:]
    inside = [it for it in turn.question.pieces if it.overlaps(cue.start, cue.end) and it.is_content]
    is_refused = any(not it.is_wanted and it.role is not Role.NEAR for it in inside) or (
        not inside and any(it.has("not", "excluding") for it in before)
    )
    # The cue's own words may hold the negation: "not to be missed".
    is_refused &= not any(
        it.has("not", "excluding", "indifferent") and it.overlaps(cue.start, cue.end) for it in turn.question.pieces
    )
    if occasion.hours:
        return search if is_refused else _replacing(search, {HOURS}, _part_of_day(turn, search.when, *occasion.hours))
    wish: Condition = Flag(prop=occasion.wants) if occasion.wants else CHEAP
    opposites = (it.opposite for it in turn.knowledge.schema.occasions.values() if it.wants == occasion.wants)
    opposite = next(filter(None, opposites), "")
    if is_refused and wish == CHILDREN:
        turn.state.stay.take(None)
        return _replacing(search, {CHILDREN.prop, MIN_AGE, MAX_AGE})
    if is_refused:
        is_other = occasion.opposite and any(it.negated for it in inside)
        return _replacing(search, {topic(wish), opposite}, *([Flag(prop=opposite)] if is_other else []))
    turn.said[wish] = turn.question.message.text[cue.start : cue.end]
    return _replacing(search, {topic(wish), opposite}, wish)


def _with_children(turn: Turn, search: Search) -> Search:
    """They count once they have been named, until the guest says otherwise."""
    stay = turn.state.stay
    return _replacing(search, {CHILDREN.prop, MIN_AGE, MAX_AGE}, *for_children(stay.ages)) if stay.children else search


def _replacing(search: Search, topics: set[str], *new: Condition) -> Search:
    return search.without(*(it for it in search.where if topic(it) in topics)).adding(*new)


def _part_of_day(turn: Turn, day: Open | None, first: int, last: int) -> Open:
    """Of the day under discussion, or else the next one to come."""
    now = turn.knowledge.now()
    if last - first >= 24 and day and turn.question.times:
        return day  # "it's raining, what can we do tomorrow?"
    date = (day.start if day and last - first < 24 else now).astimezone(turn.knowledge.zone).date()
    midnight = datetime.combine(max(date, now.date()), time(), turn.knowledge.zone)
    midnight += timedelta(days=midnight + timedelta(hours=last) <= now)
    start, end = midnight + timedelta(hours=first), midnight + timedelta(hours=last)
    return Open(start=start, end=end, grain="day" if last - first >= 24 else "part")
