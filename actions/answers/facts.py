"""Answers a question about one thing, from its facts or else from its FAQs and description, which are only quoted."""

from actions.answer import Answer, Button, Gap, payload
from actions.answers.overview import contact_of, overview
from actions.answers.same_names import worth_telling_apart
from actions.answers.statements import Statements, state_facts
from actions.dialogue.quoting import LIKELY_QUOTE_SCORE, best_passage
from actions.dialogue.subjects import one_of
from actions.dialogue.turn import Turn
from actions.graph.retrieval import Hit
from actions.request import Ask, Dispute, topic
from actions.search.hours import is_closed_for_good
from actions.wording.cards import cards
from actions.wording.conditions import condition_words
from actions.wording.events import status_sentence
from shapes.entities import Intent

QUOTE_SCORE = 0.4
CLOSE_QUOTE_SCORE = 0.5  # below this, a passage without the guest's words is only offered as the closest


def facts(turn: Turn, ask: Ask) -> Answer:
    thing, state = one_of(worth_telling_apart(turn, ask), ask.name or ""), turn.state
    if gone := closed_for_good(turn, thing):
        return gone
    stated = state_facts(turn, thing, ask.but(asked=()) if ask.wants_detail else ask)
    answer = _answer(turn, thing, ask, stated)
    if (status := status_sentence(thing, turn.phrasing)) not in answer.lead:
        answer.lead = f"{status} {answer.lead}"
    answer.stated, answer.gaps = stated.keys, [Gap(thing, key) for key in stated.missing]
    if answer.kind == "unknown" and not answer.gaps:
        answer.gaps = [Gap(thing, None)]
    answer.items = answer.items or cards([thing], turn.phrasing)
    answer.total, answer.understood, answer.request = 1, turn.phrasing.name(thing), ask.but(things=(thing,))
    asked = (key for key in (*ask.asked, *map(topic, ask.checks)) if key in turn.knowledge.schema.properties)
    state.focus, state.on_focus, state.stated, state.asked = thing, True, answer.stated, list(asked)
    return answer


def closed_for_good(turn: Turn, thing: str) -> Answer | None:
    """Its phone, prices and booking link would only mislead."""
    if not is_closed_for_good(thing, turn.knowledge):
        return None
    name, sources = turn.phrasing.name(thing), turn.knowledge.graph.suppliers([thing], ["hours"])
    turn.state.focus, turn.state.on_focus, turn.state.stated = thing, True, ["hours"]
    return Answer("facts", turn.say("closed_for_good", name=name), understood=name, sources=sources)


def _answer(turn: Turn, thing: str, ask: Ask, stated: Statements) -> Answer:
    name = turn.phrasing.name(thing)
    if ask.wants_vacancy and ask.when:
        when, (contact, _) = condition_words(turn.phrasing, ask.when), contact_of(turn, thing)
        lead = " ".join(
            [turn.say("no_availability", when=when), *[turn.say("ask_them", contact=contact)] * bool(contact)]
        )
        buttons = [Button(turn.say("button.book"), payload(Intent.BOOK, thing=thing))]
        return Answer("unknown", lead, buttons=buttons * (thing in turn.knowledge.graph.column("action")))
    # A structured fact outranks free text. A passage is added only for words that the facts leave open.
    is_question = ask.is_open or ask.wants_detail or bool(stated.unknown)
    hit = best_passage(turn, thing, ask.text.text) if ask.text and (is_question or not stated.sentences) else None
    if hit and is_question and (hit.score >= QUOTE_SCORE or hit.has_all_words):
        return _quote(turn, hit, ask, stated)
    # Words beside a name may be a question that no wish was found in.
    if (
        hit
        and ask.text
        and hit.passage.question
        and hit.score >= LIKELY_QUOTE_SCORE
        and turn.knowledge.linker.telling_words(ask.text.text, turn.language)
    ):
        return _quote(turn, hit, ask, stated)
    if not (stated.sentences or stated.unknown or ask.wishes or (ask.is_open and not ask.name)):
        return overview(turn, thing)
    missing = [*stated.unknown, *[turn.say("no_details")] * (ask.wants_detail and not stated.unknown)]
    missing += [turn.say("not_mentioned", name=name, label=turn.phrasing.quoted(ask.wishes))] if ask.wishes else []
    if stated.sentences and not ask.wants_detail:
        sources = turn.knowledge.graph.suppliers([thing], stated.keys)
        answer = Answer("facts", " ".join([*stated.sentences, *missing]), sources=sources)
    elif ask.name and not (stated.unknown or stated.sentences) and turn.state.focus != thing:
        answer = overview(turn, thing)
        answer.lead = " ".join([*missing, answer.lead])
    else:
        contact, keys = contact_of(turn, thing)
        sentences = [*stated.sentences, *(missing or [turn.say("cannot_say", name=name)])]
        sentences += [turn.say("ask_them", contact=contact)] if contact else []
        answer = Answer("unknown", " ".join(sentences), sources=turn.knowledge.graph.suppliers([thing], keys or None))
    answer.sparql = answer.sparql or stated.sparql or None
    answer.unapplied = [*ask.wishes, *map(turn.phrasing.bare_label, stated.unanswered)]
    return answer


def _quote(turn: Turn, hit: Hit, ask: Ask, stated: Statements) -> Answer:
    """An FAQ's question is shown, so that the guest can judge the fit."""
    passage, name = hit.passage, turn.phrasing.name(hit.passage.thing)
    reply, key = ("quote_faq", "faq") if passage.question else ("quote_description", "description")
    open_words = [*ask.wishes, *map(turn.phrasing.bare_label, stated.unanswered)]
    is_sure = hit.has_all_words or (bool(passage.question) and hit.score >= CLOSE_QUOTE_SCORE) or not open_words
    doubt = [] if is_sure else [turn.say("closest_passage", label=turn.phrasing.quoted(open_words))]
    lead = " ".join(
        [*stated.sentences, *doubt, turn.say(reply, name=name, question=passage.question, value=passage.text)]
    )
    sources = turn.knowledge.graph.suppliers([passage.thing], [*stated.keys, key])
    answer = Answer("facts", lead, quote=passage.text, sparql=stated.sparql or None, sources=sources)
    answer.unapplied = [] if is_sure else open_words
    return answer


def dispute(turn: Turn, request: Dispute) -> Answer:
    """The fact stays as it is until a curator has looked."""
    gaps = [Gap(request.thing, key, disputed=True) for key in request.props or [None]]
    return Answer("chat", turn.say("dispute_noted", name=turn.phrasing.name(request.thing)), gaps=gaps)
