"""Writes the project's files."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any, Literal

import yaml

from actions.linking.linker import Linker
from actions.replies import Replies
from bot.additions.loading import Additions
from bot.domain import FALLBACK, VERSION, domain
from bot.sentences import held_out_sentences, latest_training_data
from bot.tracker import Json
from kg_pipeline.reader import Release
from nlu_data_gen import training_data
from nlu_data_gen.examples import Example, Span
from nlu_data_gen.rasa_format import Block, annotate, as_yaml, intent_blocks, read_blocks
from shapes.entities import Entity, Intent
from shapes.folding import fold

_HERE = Path(__file__).parent
_STORIES_PER_INTENT = 2
_WORDS = re.compile(r"\w(.*\w)?")


@dataclass(frozen=True)
class Options:
    action_url: str
    token_variable: str
    pipeline: Literal["diet", "light"]
    epochs: int
    duckling: str | None = None
    max_examples: int | None = None  # generated ones, per intent and language


def project_files(release: Release, options: Options) -> dict[str, str]:
    """The text of each file, by its path in the project."""
    additions, linker = Additions.of(release), Linker(release)
    with latest_training_data(release, linker) as folder:
        own, lookups = additions.nlu.with_languages(linker), _lookups(folder, additions)
        generated = training_data.unseen(training_data.read_training_data(folder), own)
    tests = training_data.unseen(held_out_sentences(release, linker), [*generated, *own])
    taught = _unambiguous(_with_listed_words(it, linker) for it in _at_most(options.max_examples, generated))
    endpoint = {"url": options.action_url, "headers": {"Authorization": f"Bearer ${{{options.token_variable}}}"}}
    readme = (_HERE / "README.md").read_text(encoding="utf-8")
    files = {
        "README.md": readme.format(name=release.locale.name, release=release.id),
        "config.yml": _yaml(_config(release, options)),
        "domain.yml": _yaml(domain(additions)),
        "endpoints.yml": _yaml({"action_endpoint": endpoint}),
        "credentials.yml": "rest:\n",
        "data/rules.yml": _yaml({"version": VERSION, "rules": _rules(additions)}),
        "data/nlu.own.yml": as_yaml(_blocks(own)),
        "data/lookups.yml": as_yaml(lookups),
        "tests/nlu.yml": as_yaml(_blocks(tests)),
        "tests/test_stories.yml": _yaml({"version": VERSION, "stories": _stories(tests, additions)}),
    }
    for language in release.locale.languages:
        files[f"data/nlu.{language}.yml"] = as_yaml(_blocks(it for it in taught if it.language == language))
    return files


def _config(release: Release, options: Options) -> Json:
    parts, locale = yaml.safe_load((_HERE / "pipelines.yml").read_bytes()), release.locale
    pipeline = [*parts["features"], *parts[options.pipeline]]
    pipeline = [it | {"epochs": options.epochs} if it["name"] == "DIETClassifier" else it for it in pipeline]
    if options.duckling:
        spoken = Replies(locale.languages[0], release.shapes_folder, locale).say("locale")
        settings = {"url": options.duckling, "locale": spoken, "timezone": locale.timezone}
        pipeline.append({"name": "DucklingEntityExtractor", "dimensions": ["time"], **settings})
    return {
        "recipe": "default.v1",
        "assistant_id": fold(locale.name).replace(" ", "-") or "gastgraph",
        "language": locale.languages[0],
        "pipeline": pipeline,
        "policies": [{"name": "RulePolicy", "core_fallback_action_name": FALLBACK}],
    }


def _rules(additions: Additions) -> list[Json]:
    rules = [{"rule": key, "steps": [{"intent": key}, {"action": name}]} for key, name in additions.policy.items()]
    return [*rules, {"rule": "listen after the fallback", "steps": [{"action": FALLBACK}]}]


def _stories(tests: Sequence[Example], additions: Additions) -> list[Json]:
    return [
        {
            "story": f"{it.intent} {number}",
            "steps": [
                {"user": annotate(_on_tokens(it)), "intent": str(it.intent)},
                {"action": additions.policy[it.intent]},
            ],
        }
        for number, it in enumerate(_at_most(_STORIES_PER_INTENT, tests), 1)
    ]


def _lookups(generated: Path, additions: Additions) -> list[Block]:
    """One table for all languages: of two with one name, Rasa's CRF sees only the last.

    They are features only. The actions link words themselves, so there are no synonyms either.
    """
    words: dict[str, set[str]] = defaultdict(set)
    for file in generated.glob("*.yml"):
        for block in (block for block in read_blocks(file) if block.section == "lookup"):
            words[block.name].update(block.lines)
    words[Entity.NAME.value] |= {" ".join(re.findall(r"\w+", name)) for name in words[Entity.NAME.value]} - {""}
    for entity, value in additions.nlu.values.values():
        words[entity].add(value)
    lookups = [Block("lookup", entity, sorted(values)) for entity, values in sorted(words.items())]
    return [*lookups, *(Block("regex", entity, [pattern.pattern]) for entity, pattern in additions.nlu.patterns)]


def _blocks(examples: Iterable[Example]) -> list[Block]:
    return intent_blocks(map(_on_tokens, examples))


def _on_tokens(example: Example) -> Example:
    """Rasa's tokenizer drops punctuation, and a span that ends in some ("80 €", "Post (Lana)") is not learned."""
    cores = ((span, _WORDS.search(example.text, span.start, span.end)) for span in example.spans)
    return replace(example, spans=tuple(replace(span, start=it.start(), end=it.end()) for span, it in cores if it))


def _with_listed_words(example: Example, linker: Linker) -> Example:
    """Whole sentences come without spans, and from each unmarked "hotel" Rasa would learn that it is none."""
    if example.spans or example.intent not in (Intent.SEARCH, Intent.ASK):
        return example
    spans: list[Span] = []
    for match in linker.lexicon.scan(linker.lexicon.tokens(example.text, example.language), example.language):
        if not match.meanings[0].detail and (not spans or spans[-1].end <= match.start):
            spans.append(Span(match.start, match.end, str(match.meanings[0].entity)))
    return replace(example, spans=tuple(spans))


def _unambiguous(examples: Iterable[Example]) -> list[Example]:
    """A bare "Lana" is generated for more than one intent. `rasa data validate` allows one label; the first holds."""
    first: dict[str, Example] = {}
    return [it for it in examples if first.setdefault(it.text, it) is it]


def _at_most(limit: int | None, examples: Iterable[Example]) -> list[Example]:
    groups = defaultdict(list)
    for example in examples:
        groups[example.intent, example.language].append(example)
    sampled = (Random(0).sample(it, limit) if limit and limit < len(it) else it for it in groups.values())
    return [example for group in sampled for example in group]


def _yaml(content: Any) -> str:
    return yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=120)
