"""`gastgraph dedupe`: find the records that describe one thing, within a graph or between two."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from shapes.errors import InputError

if TYPE_CHECKING:
    from kg_pipeline.dedupe import Corpus, Detection
    from kg_pipeline.dedupe.samplers import Sampler


def command(
    first: Annotated[Path, typer.Argument(metavar="A", help="An RDF file.")],
    second: Annotated[Path | None, typer.Argument(metavar="[B]", help="Another, to link A with.")] = None,
    classes: Annotated[list[str] | None, typer.Option("--class", metavar="IRI", help="Only these things.")] = None,
    labels: Annotated[Path | None, typer.Option(metavar="CSV", help="Learn from left,right,match and obey it.")] = None,
    aim: Annotated[Literal["f1", "precision", "recall"], typer.Option(help="What to get right above all.")] = "f1",
    seconds: Annotated[float, typer.Option(min=0, help="The most time to spend on learning.")] = 30,
    samplers: Annotated[str, typer.Option(help="The study's samplers, in order.")] = "grid,local,genetic",
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, help="The study's seed.")] = 0,
    config: Annotated[Path | None, typer.Option(metavar="JSON", help="Start from a saved configuration.")] = None,
    save: Annotated[Path | None, typer.Option("--save-config", metavar="JSON", help="Save the configuration.")] = None,
    explain: Annotated[tuple[str, str] | None, typer.Option(metavar="LEFT RIGHT", help="Explain one pair.")] = None,
    review: Annotated[bool, typer.Option("--review", help="List uncertain pairs, most informative first.")] = False,
    related: Annotated[bool, typer.Option("--related", help="List things that are related but distinct.")] = False,
    search_url: Annotated[str | None, typer.Option(metavar="URL", help="Elasticsearch or OpenSearch.")] = None,
) -> None:
    """Find duplicates within A, or between A and B, and print CSV: left,right,score."""
    from gastgraph.storage.safe_csv import print_csv
    from kg_pipeline.dedupe import Aim, Corpus, Steps, detect, load_config, remote_index, save_config
    from kg_pipeline.dedupe.inputs import class_iri, read_labels
    from kg_pipeline.verification.rdf_files import read_triples

    if review + related + bool(explain) > 1:
        raise InputError("--explain, --review and --related each replace the output", remedy="Give one of them.")
    settings = load_config(config) if config else Aim(aim).default()
    answers = read_labels(labels) if labels else {}
    corpus = Corpus(
        read_triples(first),
        read_triples(second) if second else None,
        classes=[class_iri(name) for name in classes or ()],
        steps=Steps(index=remote_index(search_url)) if search_url else None,
    )
    _require_things(corpus, first, second, classes)
    if labels:
        from kg_pipeline.dedupe.learning import learn

        _check_labels(corpus, answers, labels)
        chain = _chain(samplers)
        learned = learn(corpus, answers, settings, aim=Aim(aim), seconds=seconds, samplers=chain, seed=seed)
        settings = learned.config
        outcome = (
            f"F-score on the labels {learned.before:.3f} before, {learned.after:.3f} after {learned.trials} trials"
        )
        print(outcome if learned.trials else "The labels hold no match, so nothing was learned.", file=sys.stderr)
    if save:
        save_config(settings, save)
    found = detect(
        corpus,
        settings,
        must_link=[pair for pair, match in answers.items() if match],
        cannot_link=[pair for pair, match in answers.items() if not match],
    )
    counts = f"{len(corpus.records):,} records, {len(found.pairs):,} pairs, {len(found.uncertain):,} to review"
    print(counts, file=sys.stderr)
    print_csv(_explanation(found, *explain) if explain else _rows(found, review, related))


def _require_things(corpus: Corpus, first: Path, second: Path | None, classes: list[str] | None) -> None:
    if classes and (corpus.split == 0 or len(corpus.records) == (corpus.split or 0)):
        file = second if corpus.split else first
        raise InputError(f"has nothing of the class {' or '.join(classes)}", file=file, remedy="Check --class.")


def _check_labels(corpus: Corpus, answers: dict[tuple[str, str], bool], file: Path) -> None:
    unknown = [pair for pair in answers if not corpus.link(pair)]
    if unknown:
        problem = f"{len(unknown):,} of {len(answers):,} pairs name no two records, such as {' and '.join(unknown[0])}"
        if len(unknown) == len(answers):
            raise InputError(problem, file=file, remedy="Use the IRIs of the graphs.")
        print(f"Warning: {file}: {problem}.", file=sys.stderr)


def _chain(text: str) -> list[Sampler]:
    from kg_pipeline.dedupe.samplers import Sampler

    try:
        return [Sampler(name.strip().lower()) for name in text.split(",")]
    except ValueError as error:
        raise InputError(str(error), place="--samplers", remedy=f"Choose from {', '.join(Sampler)}.") from error


def _rows(found: Detection, review: bool, related: bool) -> Iterator[tuple[str, ...]]:
    if related:
        yield "left", "right", "relation"
        yield from ((of.left.strip("<>"), of.right.strip("<>"), of.relation) for of in found.related)
        return
    # The review queue has an empty column to fill in, and can then be given as --labels.
    yield "left", "right", "score", *["match"] * review
    for pair in found.uncertain if review else found.pairs:
        yield pair.left.strip("<>"), pair.right.strip("<>"), f"{pair.score:.4f}", *[""] * review


def _explanation(found: Detection, left: str, right: str) -> list[tuple[str, ...]]:
    from kg_pipeline.dedupe.inputs import term

    why = found.explain(term(left), term(right))
    if why is None:
        raise InputError(f"{left} and {right} are not two records here", place="--explain", remedy="Give their IRIs.")
    verdict = "one thing" if why.linked else why.conflict or ("not a candidate" if why.overlooked else "not linked")
    return [
        ("property", "left", "right", "weight", "remark"),
        *(
            (of.property, " | ".join(of.left), " | ".join(of.right), f"{of.weight:.2f}", of.remark)
            for of in why.findings
        ),
        ("score", "", "", f"{why.score:.4f}", f"{verdict}; {why.own_score:.4f} by these weights alone"),
    ]
