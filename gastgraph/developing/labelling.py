"""Turns messages from the inbox into training sentences in the destination's `bot` folder."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

from actions.parsing.message import MAX_LENGTH
from bot.additions.loading import FOLDER, NLU_FOLDER, intents_in
from bot.additions.own_nlu import nlu_files
from bot.assistant import Assistant
from bot.inbox import Entry, Inbox
from bot.tracker import Json
from gastgraph.settings import Destination
from gastgraph.storage import locks
from kg_pipeline.files import replace_file
from nlu_data_gen.examples import Example, Span
from nlu_data_gen.material import sayable
from nlu_data_gen.rasa_format import Block, annotate, as_yaml, read_annotated, read_blocks, without_markup
from shapes.entities import Entity, Intent
from shapes.errors import InputError
from shapes.folding import fold

_PREFIX = "inbox."


def label(
    destination: Destination,
    assistant: Assistant,
    inbox: Inbox,
    ids: Collection[int],
    intent: str,
    wording: Mapping[int, str] | None = None,
) -> list[str]:
    """Files the messages under `intent`, closes them, and returns the lines that the next training will learn.

    `wording` replaces a message by a sentence in Rasa's markup: to mark entities, or to leave personal details out.
    """
    entries, folder, release = inbox.get(ids), destination.own_folder / FOLDER, assistant.release
    with locks.lock(destination, "labels"):
        # As written, not as released: the intent may be new, and still without examples.
        if intent not in (intents := intents_in(folder)):
            remedy = f"Add it to {FOLDER}/intents.yml, or choose one of: {', '.join(intents)}."
            raise InputError(f"there is no intent `{intent}`", remedy=remedy)
        examples = [_example(entry, intent, (wording or {}).get(entry.id), assistant) for entry in entries]
        _refuse_contradictions(folder / NLU_FOLDER, examples)
        for language in release.locale.languages:
            _file_in(folder / NLU_FOLDER / f"{_PREFIX}{language}.yml", language, examples)
    inbox.close(ids)
    return [annotate(example) for example in examples]


def _example(entry: Entry, intent: str, wording: str | None, assistant: Assistant) -> Example:
    languages = assistant.release.locale.languages
    language = entry.language if entry.language in languages else languages[0]
    if wording is not None:
        try:
            example = read_annotated(" ".join(wording.split()), intent, language)
        except ValueError as error:
            raise InputError(str(error), place=f"message {entry.id}") from error
        if not fold(example.text) or len(example.text) > MAX_LENGTH or sayable(example.text) != example.text:
            raise InputError("the wording needs words, and brackets only as markup", place=f"message {entry.id}")
        return example
    example = Example(sayable(entry.text), intent, language)
    # Left bare, "sauna" would teach Rasa that the word is no entity. Guesses at unknown words are left out.
    found = [] if intent == Intent.OFF_TOPIC else assistant.parse(example.text, language)["entities"]
    spans: list[Span] = []
    for it in found:
        if _is_known(it, language, assistant) and (not spans or spans[-1].end <= it["start"]):
            spans.append(Span(it["start"], it["end"], it["entity"], it.get("role")))
    return replace(example, spans=tuple(spans))


def _is_known(entity: Json, language: str, assistant: Assistant) -> bool:
    linker, words = assistant.knowledge.linker, entity["value"]
    if entity["entity"] in (Entity.NAME, Entity.PLACE):
        return bool(linker.names.lookup(words, language))
    is_free = entity["entity"] in (Entity.AMOUNT, Entity.TIME, Entity.ORDINAL, *assistant.additions.nlu.entities)
    return is_free or bool(linker.lexicon.meanings(words, language, whole=True))


def _refuse_contradictions(folder: Path, examples: Collection[Example]) -> None:
    """The next build would refuse them."""
    labels = {fold(example.text): example.intent for example in examples}
    for file in (file for file in nlu_files(folder) if not file.name.startswith(_PREFIX)):
        for block in (block for block in read_blocks(file) if block.section == "intent"):
            if line := next((it for it in block.lines if labels.get(_key(it), block.name) != block.name), None):
                raise InputError(f"{line!r} is an example of `{block.name}`", file=file, remedy="Remove it there.")


def _file_in(file: Path, language: str, examples: Collection[Example]) -> None:
    """A new label replaces an earlier one for the same words."""
    labelled = {fold(example.text): example for example in examples}
    blocks = [
        block._replace(lines=[line for line in block.lines if block.section != "intent" or _key(line) not in labelled])
        for block in (read_blocks(file) if file.exists() else [])
    ]
    for example in (it for it in labelled.values() if it.language == language):
        if not (block := next((it for it in blocks if it[:2] == ("intent", example.intent)), None)):
            blocks.append(block := Block("intent", example.intent, []))
        block.lines.append(annotate(example))
    if blocks:
        replace_file(file, as_yaml(blocks).encode())


def _key(line: str) -> str:
    return fold(without_markup(line))
