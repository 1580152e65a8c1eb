"""The developer's Rasa NLU files."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import regex

from actions.linking.linker import Linker
from actions.parsing.message import MAX_LENGTH
from nlu_data_gen.examples import Example
from nlu_data_gen.rasa_format import Block, inline_synonyms, read_annotated, read_blocks
from shapes.errors import InputError
from shapes.folding import fold, tokenize

_MAX_VALUE_WORDS = 8
_REGEX_SECONDS = 0.1


@dataclass
class OwnNlu:
    examples: list[Example] = field(default_factory=list)  # the language is empty where the file's name gives none
    values: dict[str, tuple[str, str]] = field(default_factory=dict)  # by folded words: an own entity and its value
    patterns: list[tuple[str, regex.Pattern[str]]] = field(default_factory=list)
    entities: set[str] = field(default_factory=set)  # those that the graph does not know

    def with_languages(self, linker: Linker) -> list[Example]:
        return [replace(it, language=it.language or linker.language_of(it.text), own=True) for it in self.examples]

    def amended(self, parsed: Mapping[str, Any]) -> dict[str, Any]:
        """A parsed message with the listed own entities in it. Actions call this, so both engines find the same."""
        text = str(parsed.get("text") or "")
        if not self.entities or len(text) > MAX_LENGTH or text.lstrip().startswith("/"):
            return dict(parsed)
        found: list[dict[str, Any]] = []
        guessed = [it for it in parsed.get("entities") or [] if it["entity"] in self.entities]
        for it in [*sorted(self._listed(text), key=lambda it: it["start"] - it["end"]), *guessed]:
            same = next((own for own in found if it["start"] < own["end"] and own["start"] < it["end"]), None)
            if not same:
                found.append(it)
            elif it.get("role"):
                same["role"] = it["role"]
        others = [it for it in parsed.get("entities") or [] if it["entity"] not in self.entities]
        return {**parsed, "entities": sorted([*others, *found], key=lambda it: it["start"])}

    def _listed(self, text: str) -> list[dict[str, Any]]:
        words = [token for token in tokenize(text) if token.is_word]
        stretches = (words[at : at + size] for at in range(len(words)) for size in range(1, _MAX_VALUE_WORDS + 1))
        hits = [
            (*value, stretch[0].start, stretch[-1].end)
            for stretch in stretches
            if (value := self.values.get(" ".join(word.folded for word in stretch)))
        ]
        for entity, pattern in self.patterns:
            hits += [(entity, it[0], *it.span()) for it in pattern.finditer(text, timeout=_REGEX_SECONDS) if it[0]]
        return [dict(zip(("entity", "value", "start", "end"), hit, strict=True), extractor="OwnLists") for hit in hits]


def nlu_files(folder: Path) -> list[Path]:
    files = (file for file in folder.rglob("*") if file.suffix.lower() in (".yml", ".yaml"))
    return sorted(file for file in files if not file.name.startswith("."))


def read_own_nlu(
    files: Iterable[Path], languages: Sequence[str], intents: Collection[str], graph_entities: Collection[str]
) -> OwnNlu:
    nlu, synonyms = OwnNlu(), dict[str, str]()
    labels: dict[str, str] = {}
    for file in files:
        suffix = file.stem.lower().rpartition(".")[2]
        for block in read_blocks(file):
            try:
                if block.section == "intent":
                    nlu.examples += _examples(block, suffix if suffix in languages else "", intents, labels)
                    synonyms |= {fold(text): it for line in block.lines for text, it in inline_synonyms(line).items()}
                elif block.section == "synonym":
                    synonyms |= dict.fromkeys(map(fold, [block.name, *block.lines]), block.name)
                else:
                    _add_list(nlu, block, graph_entities)
            except (ValueError, regex.error) as error:
                raise InputError(str(error), file=file, place=f"{block.section} {block.name}") from error
    for example in nlu.examples:
        for span in (span for span in example.spans if span.entity not in graph_entities):
            words = example.text[span.start : span.end]
            nlu.values.setdefault(fold(words), (span.entity, words))
    entity_of = {synonyms.get(words, value): entity for words, (entity, value) in nlu.values.items()}
    nlu.values |= {words: (entity_of[value], value) for words, value in synonyms.items() if value in entity_of}
    nlu.entities = {*entity_of.values(), *(entity for entity, _ in (*nlu.values.values(), *nlu.patterns))}
    return nlu


def _examples(block: Block, language: str, intents: Collection[str], labels: dict[str, str]) -> list[Example]:
    if block.name not in intents:
        hint = "".join(f" Did you mean `{it}`?" for it in get_close_matches(block.name, intents, n=1))
        raise ValueError(f"nothing answers this intent. Give it a reply, a query or an action in intents.yml.{hint}")
    examples = [read_annotated(line, block.name, language) for line in block.lines]
    for example in examples:
        if not fold(example.text) or len(example.text) > MAX_LENGTH:
            raise ValueError(f"{example.text[:40]!r} must have a word, and {MAX_LENGTH} characters at most")
        if (other := labels.setdefault(fold(example.text), block.name)) != block.name:
            raise ValueError(f"{example.text!r} is also an example of `{other}`; keep one of them")
    return examples


def _add_list(nlu: OwnNlu, block: Block, graph_entities: Collection[str]) -> None:
    if block.name in graph_entities:
        raise ValueError("this entity's words come from the graph; add to them in shapes/words.LANGUAGE.yml")
    if block.section == "lookup":
        nlu.values |= {fold(line): (block.name, line) for line in block.lines}
    else:
        nlu.patterns += [(block.name, regex.compile(line, regex.IGNORECASE)) for line in block.lines]
