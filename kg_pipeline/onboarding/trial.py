"""Runs a drafted mapping once, to report what it gives and what it has to skip."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from pyoxigraph import RdfFormat, parse

from kg_pipeline.mapping import Problem, load_mapping, run_mapping
from kg_pipeline.onboarding.draft import Draft
from shapes.namespaces import local_name

_KEPT = {"type", "name", "containedInPlace", "latitude", "longitude", "telephone", "url", "email"}


@dataclass(frozen=True)
class Trial:
    values: dict[str, dict[str, str]]  # by the property's local name, then by subject; only what the guesses need
    classes: Counter[str]
    problems: list[Problem]


def try_out(draft: Draft) -> Trial:
    with TemporaryDirectory() as folder:
        path = Path(folder, "mapping.yml")
        path.write_text(draft.mapping, encoding="utf-8")
        trial = try_mapping(path, lambda access: [draft.dataset.file])
    # The draft has already said which rows a workbook hides.
    return replace(trial, problems=[problem for problem in trial.problems if problem.rule != path.name])


def try_mapping(mapping: Path, locate: Callable[[str], Sequence[Path]]) -> Trial:
    problems: dict[tuple[str, str], Problem] = {}
    values: dict[str, dict[str, str]] = defaultdict(dict)
    typed: set[tuple[str, str]] = set()

    def note(problem: Problem) -> None:
        problems.setdefault((problem.record, problem.message), problem)

    for chunk in run_mapping(load_mapping(mapping), locate, on_problem=note):
        for quad in parse(chunk, RdfFormat.N_QUADS):
            if (key := local_name(quad.predicate.value)) in _KEPT:
                value = getattr(quad.object, "value", "")
                values[key].setdefault(str(quad.subject).strip("<>"), value)
                if key == "type":
                    typed.add((str(quad.subject), local_name(value)))
    return Trial(values, Counter(key for _, key in sorted(typed)), list(problems.values()))
