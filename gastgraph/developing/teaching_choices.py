"""What a person can choose from when teaching a message, in the guest's language."""

from dataclasses import dataclass

from actions.knowledge import Knowledge
from actions.parsing.contacts import masked
from actions.wording.phrasing import Phrasing
from bot.lessons.reading import read
from shapes.entities import Entity
from shapes.model import Kind


@dataclass(frozen=True)
class Choices:
    language: str
    languages: list[str]
    kinds: dict[str, str]  # by class
    conditions: list[str]
    condition_keys: dict[str, str]  # by which the page names each in its own language
    strange: list[str]  # the message's words that the bot has no meaning for


def choices_for(said: str, language: str, knowledge: Knowledge) -> Choices:
    """Only what the destination has."""
    languages, linker = list(knowledge.locale.languages), knowledge.linker
    language = language if language in languages else linker.language_of(said)
    phrasing, meanings = Phrasing(knowledge, language), {it.meaning for it in linker.vocabulary.phrases[language]}
    had = [it for it in meanings if not it.detail and it.entity != Entity.TERM and linker.has(it)]
    kinds = {it.key: phrasing.kind(it.key, plural=True) for it in had if it.entity == Entity.KIND}
    conditions = {phrasing.bare_label(it.key): it.key for it in had if it.entity == Entity.FEATURE}
    for it in had:
        prop = knowledge.schema.properties.get(it.entity)
        if prop and prop.kind is Kind.CHOICE and linker.vocabulary.stored_as(it.entity, it.key):
            words = phrasing.value_words(it.entity, it.key).words
            conditions[words[0].text if words else it.key] = f"{it.entity}={it.key}"
    pieces = read(masked(said), language, knowledge).question.pieces
    return Choices(
        language,
        languages,
        dict(sorted(kinds.items(), key=lambda it: it[1].casefold())),
        sorted(conditions, key=str.casefold),
        conditions,
        [it.text for it in pieces if it.is_strange],
    )
