"""Quotes the destination's FAQs and guides, where the graph has no answer or only a poor one."""

from actions.answer import Answer, AnswerKind, Link
from actions.answers.small_talk import small_talk
from actions.answers.urgent.contacts import destinations_contact
from actions.dialogue.consulting import (
    CLEAR,
    GOOD,
    NEAR,
    SURE,
    Finding,
    Quote,
    consult,
    is_on_other_subject,
    leaves_open,
    named_things,
)
from actions.dialogue.evidence import weigh
from actions.dialogue.ideas import has_only_known_words
from actions.dialogue.state import State
from actions.dialogue.turn import Turn
from actions.parsing.pieces import Tag
from actions.request import Ask, Book, Chat, DayPlan, Dispute, Forecast, Journey, Search
from actions.search.ideas import is_for_ideas
from actions.wording.cards import cards
from shapes.entities import Intent
from shapes.joins import unbroken
from shapes.language_files import LANGUAGES, read_mapping

MAX_CARDS = 3
_FEW_DOUBTS = 3  # words
_OVER_A_LIST = 2.5
_ON_RULES = NEAR - 1
_SIGNS = {"passage": "{name}: “{value}”", "faq": "{name}: “{question}” – “{value}”", "page": "{name} ({page})"}


def better_from_documents(turn: Turn, answer: Answer, before: State) -> Answer | None:
    """What should replace the graph's `answer`, if anything. `before` is the conversation without it."""
    needed = _needed(turn, answer, before) if turn.knowledge.passages.library else None
    if needed is None or not (finding := consult(turn)):
        return None
    is_far = bool(answer.total) and len(finding.unmatched) > _FEW_DOUBTS
    is_needed = is_far or _has_no_list(turn, answer)
    wanted = [it.text for it in turn.question.pieces if it.is_class and (it.is_plural or is_needed)]
    if answer.kind in ("results", "clarify") and not set(wanted).isdisjoint(finding.absent):
        _quote_beside(turn, answer, finding)
        return None  # hotels with wifi were asked for, and the passage is on wifi elsewhere
    # Only an FAQ says which question it answers. A guide's sentence may merely mention what was searched for.
    is_list = answer.kind == "results" and answer.total and not _is_beside_the_point(turn, answer)
    margin = max(needed, _OVER_A_LIST) if is_list and (needed == SURE or not finding.quotes[0].entry.question) else 0
    margin += SURE if finding.unmatched and not _asks(turn) else 0
    if finding.score >= needed + margin and (needed < SURE or not finding.unmatched):
        for name, value in before:
            setattr(turn.state, name, value)
        return _quoted(turn, finding)
    _quote_beside(turn, answer, finding)
    return small_talk(turn, "no_answer_known") if answer.kind == "declined" and finding.score >= NEAR else None


def instead_of_staff(turn: Turn) -> Answer | None:
    """A question that the office has already answered needs nobody. A complaint still does."""
    finding = consult(turn) if _asks(turn) else None
    is_answered = finding and finding.score >= (CLEAR if finding.unmatched else GOOD)
    return _quoted(turn, finding) if finding and is_answered else None


def _quote_beside(turn: Turn, answer: Answer, finding: Finding) -> None:
    """A list for one known word may not be what was asked. The guest gets the passage too, and can judge."""
    if answer.kind != "results" or answer.quote or not isinstance(answer.request, Search):
        return
    if is_on_other_subject(turn, finding) or _misses_all(turn, finding):
        return
    best, question = finding.quotes[0], turn.question
    # No list says what is allowed, so an FAQ that comes near it is worth reading.
    least = SURE if not best.entry.question else _ON_RULES if question.about("permission") else CLEAR
    is_question = _asks(turn) or least == _ON_RULES or any(it.tag is Tag.PROPERTY for it in question.pieces)
    is_good = bool(best.score >= least and is_question and sum(it.is_content for it in question.pieces) > 1)
    is_good |= (
        bool(answer.unapplied or question.unapplied)
        and finding.score >= CLEAR
        and _asks(turn)
        and not finding.unmatched
    )
    if quote := best if is_good else finding.on_loose_words:
        doubt = (
            [turn.say("closest_passage", label=turn.phrasing.quoted(finding.unmatched))] if finding.unmatched else []
        )
        answer.lead = "\n".join([*(doubt if is_good else []), _in_words(turn, quote), answer.lead])
        answer.quote = quote.text
        answer.sources = list(dict.fromkeys([*answer.sources, *turn.knowledge.graph.suppliers([quote.entry.id])]))


def _misses_all(turn: Turn, finding: Finding) -> bool:
    """Only a kind of place was asked for, and the passage is not on it: two questions may share just their "where"."""
    content = (it for it in turn.question.pieces if it.is_content and it.tag is not Tag.PLACE)
    asked = [it for it in content if not (it.tag is Tag.PROPERTY and it.meanings[0].detail == "cue")]
    is_missed = all(it.is_class and set(it.text.split()) <= set(finding.unmatched) for it in asked)
    return bool(asked) and is_missed and not (finding.on_loose_words or turn.question.about("permission"))


def _has_no_list(turn: Turn, answer: Answer) -> bool:
    search, counts = answer.request, turn.knowledge.linker.inventory.counts
    return isinstance(search, Search) and not answer.total and not any(it in counts for it in search.classes)


def _is_beside_the_point(turn: Turn, answer: Answer) -> bool:
    """All sights, for "what can I do with the pass?"."""
    is_everything = isinstance(answer.request, Search) and not answer.request.where
    return is_everything and bool(turn.question.about("ideas") and (answer.unapplied or turn.question.unapplied))


def _asks(turn: Turn) -> bool:
    return "?" in turn.question.message.text or turn.question.has("asking")


def _needed(turn: Turn, answer: Answer, before: State) -> float | None:
    """How good a passage must be to replace the answer: the better, the more of the question the graph explains."""
    question, request = turn.question, answer.request
    if (
        question.message.is_payload
        or turn.chosen
        or isinstance(request, Dispute | DayPlan)
        or answer.kind == "emergency"
    ):
        return None
    if isinstance(request, Journey):
        is_lost = any(it.name and not (it.things or it.is_settled) for it in (request.origin, request.goal))
        return GOOD if is_lost else CLEAR if answer.kind == "unknown" else None
    if answer.kind == "declined" and not question.about("ideas"):  # what one can do is the destination's matter
        return (GOOD + CLEAR) / 2 if _asks(turn) or not question.has("subject", "own") else SURE
    if _has_no_list(turn, answer):
        return NEAR
    if answer.kind in ("unknown", "declined"):
        return _needed_over_unknown(turn, answer, before)
    if isinstance(request, Chat):
        return GOOD if answer.kind == "clarify" or (_asks(turn) and weigh(turn).unexplained) else None
    if isinstance(request, Book):
        return SURE if _asks(turn) and weigh(turn).unexplained else None
    if answer.kind == "clarify":
        return CLEAR if answer.items else GOOD
    is_partial = bool(answer.unapplied or question.unapplied)
    if isinstance(request, Ask):
        is_introduction = not (answer.stated or answer.quote)
        if is_partial or (is_introduction and weigh(turn).unexplained):
            return CLEAR
        # After talk of a hotel, "and on the bus?" is no longer about it.
        return SURE if not request.name and weigh(turn).unexplained and leaves_open(turn, answer.lead) else None
    if not isinstance(request, Search) or answer.kind == "figures":
        return CLEAR if is_partial else None
    return _needed_over_search(turn, answer, request, is_partial)


def _needed_over_unknown(turn: Turn, answer: Answer, before: State) -> float | None:
    question, request = turn.question, answer.request
    if question.when and (isinstance(request, Forecast) or question.intent is Intent.WEATHER):
        # No document knows a certain day's weather. With other words, such as "snow chains", it may be no forecast.
        return SURE if question.strange else None
    return CLEAR if before.on_focus and isinstance(request, Ask) and not request.name else GOOD


def _needed_over_search(turn: Turn, answer: Answer, search: Search, is_partial: bool) -> float | None:
    if _is_beside_the_point(turn, answer):
        return GOOD
    if is_for_ideas(search) and answer.total:
        return None if has_only_known_words(turn) else SURE
    question, evidence = turn.question, weigh(turn)
    if not evidence.unexplained and not is_partial:
        wants_list = answer.total and any(it.is_class and it.is_plural for it in question.pieces)
        return SURE if _asks(turn) and not wants_list else None
    is_poor = not answer.total or question.intent is not Intent.SEARCH or not evidence.is_convincing
    return GOOD if is_poor else CLEAR


def _quoted(turn: Turn, finding: Finding) -> Answer:
    best, state = finding.quotes[0], turn.state
    if is_on_other_subject(turn, finding):
        unknown = small_talk(turn, "no_answer_known")
        unknown.unapplied = finding.unmatched
        return unknown
    lines = [_in_words(turn, it) for it in finding.quotes]
    if finding.unmatched:
        contact = destinations_contact(turn)
        lines.insert(0, turn.say("closest_passage", label=turn.phrasing.quoted(finding.unmatched)))
        lines += [turn.say("ask_office", contact=contact)] if contact else []
    things = list(dict.fromkeys(thing for it in finding.quotes for thing in named_things(turn, it)))[:MAX_CARDS]
    kind: AnswerKind = "unknown" if finding.unmatched and best.is_swapped else "facts"
    answer = Answer(kind, "\n".join(lines), items=cards(things, turn.phrasing), unapplied=finding.unmatched)
    answer.quote = "\n".join(it.text for it in finding.quotes)
    answer.link = Link(best.entry.title, best.entry.link) if best.entry.link else None
    answer.sources = turn.knowledge.graph.suppliers([it.entry.id for it in finding.quotes])
    state.close_open_matters()
    state.on_focus, state.stated = False, []
    if things:
        state.shown, state.focus = things, things[0] if len(things) == 1 else None
    return answer


def _in_words(turn: Turn, quote: Quote) -> str:
    """With where it stands, and an FAQ's question, so that the guest can judge the fit."""
    entry, say = quote.entry, _sentences(turn.language)
    name = " › ".join(filter(None, (entry.title, entry.heading)))
    name = say["page"].format(name=name, page=entry.page) if entry.page else name
    before, _, after = entry.text.partition(quote.text)
    value = "… " * bool(before) + quote.text + " …" * bool(after)
    return unbroken(say["faq" if entry.question else "passage"]).format(name=name, question=entry.question, value=value)


def _sentences(language: str) -> dict[str, str]:
    """A language that a destination adds itself quotes with signs alone."""
    file = LANGUAGES / language / "documents.yml"
    return _SIGNS | (read_mapping(file).get("replies", {}) if file.is_file() else {})
