"""Greetings, help, and declining what is off topic."""

from collections import Counter

from actions.answer import Answer, AnswerKind, Button, payload
from actions.dialogue.turn import Turn
from actions.knowledge import Knowledge
from actions.wording.phrasing import Phrasing, sentence_case
from shapes.entities import Intent
from shapes.model import MEALS, NIGHTS, ROOT_CLASS

MAX_TOPICS = 5
_MAX_EXAMPLE = 60  # characters
_KINDS: dict[str, AnswerKind] = {
    Intent.OFF_TOPIC: "declined",
    "not_understood": "clarify",
    "no_answer_known": "unknown",
}
_LEADING = ("Event", "TouristAttraction")  # after what sells nights and meals


def topics(knowledge: Knowledge) -> list[str]:
    """The classes that the destination has most to say about."""
    counts = knowledge.linker.inventory.counts
    families = Counter({key: n for key, n in counts.items() if knowledge.schema.family(key) == key})
    selling = (key for sold in (NIGHTS, MEALS) for key in families if knowledge.schema.classes[key].sells == sold)
    ranked = [*selling, *_LEADING, *(key for key, _ in families.most_common())]
    useful = [key for key in dict.fromkeys(ranked) if key in counts and key not in (ROOT_CLASS, "Place", "City")]
    is_all_text = knowledge.passages.library and not counts
    return useful[:MAX_TOPICS] or ([] if is_all_text else ["City" if "City" in counts else ROOT_CLASS])


def _titles(knowledge: Knowledge) -> list[str]:
    """Of the longest documents."""
    entries = knowledge.passages.library.sample() if knowledge.passages.library else []
    return [title for title, _ in Counter(it.title for it in entries).most_common(MAX_TOPICS)]


def _frequent_questions(knowledge: Knowledge, language: str) -> list[str]:
    entries = knowledge.passages.library.sample() if knowledge.passages.library else []
    asked = dict.fromkeys(it.question for it in entries if 0 < len(it.question) <= _MAX_EXAMPLE)
    return [it for it in asked if knowledge.linker.language_of(it) == language]


def example_questions(knowledge: Knowledge) -> dict[str, list[str]]:
    """By language, a few questions that this destination's data can answer."""
    best = {
        topic: next(thing for thing in knowledge.ranks if knowledge.is_a(thing, topic)) for topic in topics(knowledge)
    }
    questions: dict[str, list[str]] = {}
    for language in knowledge.locale.languages:
        replies, phrasing, own = (
            knowledge.replies[language],
            Phrasing(knowledge, language),
            questions.setdefault(language, []),
        )
        for topic, thing in list(best.items())[:3]:
            towns = knowledge.things[thing].places[:1] if knowledge.linker.inventory.counts.get("City", 0) > 1 else []
            things, place = phrasing.kind(topic, plural=True), "".join(map(phrasing.name, towns))
            key = "example.search_in" if place and topic != "Event" else "example.search"
            own.append(replies.say(key, things=things, place=place))
        own += [replies.say("example.about", name=phrasing.name(thing)) for thing in list(best.values())[:1]]
        own += _frequent_questions(knowledge, language)[: 1 if best else 4]
    return questions


def small_talk(turn: Turn, key: str) -> Answer:
    locale = turn.knowledge.locale
    names = {topic: turn.phrasing.kind(topic, plural=True) for topic in topics(turn.knowledge)}
    subjects = names.values() or [turn.say("quoted", value=title) for title in _titles(turn.knowledge)]
    lead = turn.say(key, destination=locale.name, topics=turn.phrasing.replies.all_of(subjects))
    guiding = key in (
        Intent.GREET,
        Intent.HELP,
        Intent.RESTART,
        Intent.OFF_TOPIC,
        "empty",
        "not_understood",
        "no_answer_known",
    )
    buttons = [Button(sentence_case(name), payload(Intent.SEARCH, kind=topic)) for topic, name in names.items()]
    return Answer(_KINDS.get(key, "chat"), lead, buttons=buttons if guiding else [])
