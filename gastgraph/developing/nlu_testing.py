"""Generates a destination's sentences, and scores one release's NLU, or two, on those that neither has learned."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from actions.linking.linker import Linker
from bot import nlu_scores
from bot.additions.loading import FOLDER, TESTS_FOLDER, intents_in
from bot.additions.own_nlu import nlu_files, read_own_nlu
from bot.assistant import Assistant
from bot.nlu_scores import Outcome, Score
from bot.sentences import held_out_sentences, training_sentences
from bot.tracker import Json
from gastgraph.settings import Destination
from kg_pipeline.reader import open_release
from nlu_data_gen.rasa_format import Block, annotate, read_blocks
from nlu_data_gen.training_data import unseen, write_training_data
from shapes.entities import Intent
from shapes.errors import InputError

_CONFUSIONS_SHOWN = 8


def generated_sentences(destination: Destination, intent: str | None, seed: int) -> dict[str, list[Block]]:
    """By file name. They come from the current graph, and the patterns as they are written now."""
    if intent and intent not in set(Intent):
        raise InputError(f"no sentences are generated for `{intent}`", remedy=f"Choose from: {', '.join(Intent)}.")
    release = open_release(destination.state)
    linker, own = Linker(release), release.shapes_folder if destination.view else destination.folder / "shapes"
    with TemporaryDirectory() as scratch:
        write_training_data(linker.vocabulary, linker.inventory, own, Path(scratch), seed)
        return {
            file.name: [block for block in read_blocks(file) if not intent or block[:2] == ("intent", intent)]
            for file in sorted(Path(scratch).iterdir())
        }


def score_releases(destination: Destination, ids: Sequence[str | None], files: Sequence[Path], misses: int) -> Json:
    """The first release is under test, and a second is compared with it. `files` replace the usual sentences."""
    now, folder = datetime.now(UTC), destination.own_folder / FOLDER
    first, *others = assistants = [Assistant(open_release(destination.state, of), lambda: now) for of in ids]
    if missing := next((file for file in files if not file.is_file()), None):
        raise InputError("there is no such file", file=missing)
    intents, linker = {*first.additions.policy, *intents_in(folder)}, first.knowledge.linker
    given = files or nlu_files(folder / TESTS_FOLDER)
    own = read_own_nlu(given, first.release.locale.languages, intents, first.additions.graph_entities)
    offered = examples = [*own.with_languages(linker), *([] if files else held_out_sentences(first.release, linker))]
    for it in assistants:
        generated, written = training_sentences(it.release, it.additions, it.knowledge.linker)
        examples = unseen(examples, [*generated, *written])
    if not examples:
        raise InputError("there is no test sentence that the model has not learned", remedy="Write other wording.")
    results = nlu_scores.outcomes(examples, first.parse)
    summary = {"release": first.release.id, **asdict(nlu_scores.report(results))}
    summary |= {"left_out": len(offered) - len(examples), "misses": _listed(results, misses)}
    summary["untested"] = sorted(first.additions.policy.keys() - {example.intent for example in examples})
    for other in others:
        earlier = nlu_scores.outcomes(examples, other.parse)
        broken = [new for new, old in zip(results, earlier, strict=True) if old.is_right and not new.is_right]
        mended = sum(new.is_right and not old.is_right for new, old in zip(results, earlier, strict=True))
        changes = {"mended": mended, "broken": len(broken), "newly_wrong": _listed(broken, misses)}
        summary["against"] = {"release": other.release.id, **asdict(nlu_scores.report(earlier)), **changes}
    return summary


def describe(summary: Json) -> Iterator[str]:
    other = summary.get("against")
    yield f"Release {summary['release']}" + (f", with the change from {other['release']}" if other else "")
    yield f"{summary['sentences']} sentences; {summary['left_out']} more are left out, as they occur in training.\n"
    for key in ("intent_accuracy", "entity_f1", "wholly_right"):
        change = f" {summary[key] - other[key]:+.3f}" if other else ""
        yield f"{key.replace('_', ' '):<24}{summary[key]:>10.3f}{change}"
    for key in ("intents", "entities"):
        yield f"\n{key.title():<24} precision    recall        f1   support"
        for label, figures in summary[key].items():
            it = Score(**figures)
            change = f" {it.f1 - other[key].get(label, {'f1': 0})['f1']:+.3f}" if other else ""
            yield f"{label:<24}{it.precision:>10.3f}{it.recall:>10.3f}{it.f1:>10.3f}{it.support:>10}{change}"
    if summary["untested"]:
        yield f"\nNo test sentences for: {', '.join(summary['untested'])}. Add some under {FOLDER}/{TESTS_FOLDER}/."
    if summary["confusions"]:
        yield "\nConfusions"
        yield from (
            f"{n:>4}  {wanted} taken for {found}" for wanted, found, n in summary["confusions"][:_CONFUSIONS_SHOWN]
        )
    yield from _misses("Worst misses", summary["misses"])
    if other:
        yield f"\n{other['mended']} sentences are mended, and {other['broken']} are newly wrong."
        yield from _misses("Newly wrong", other["newly_wrong"])


def _listed(results: Sequence[Outcome], limit: int) -> list[Json]:
    return [
        {
            "expected": f"{it.expected.intent}: {annotate(it.expected)}",
            "found": f"{it.found.intent}: {annotate(it.found)}",
        }
        | {"confidence": it.confidence}
        for it in nlu_scores.worst_first(results)[:limit]
    ]


def _misses(title: str, misses: Sequence[Json]) -> Iterator[str]:
    yield from [f"\n{title}"] * bool(misses)
    for miss in misses:
        yield f"  expected {miss['expected']}\n     found {miss['found']}  ({miss['confidence']:.2f})"
