"""What `init` tells its user about one source."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from kg_pipeline.onboarding.draft import Draft, shortened
from kg_pipeline.onboarding.trial import Trial
from kg_pipeline.onboarding.yarrrml import one_line
from shapes.model import Kind

_PROBLEMS_SHOWN = 5
_TO_TAKE_IN = 'To take one in, call it by a property\'s name, or "Amenity: …" (yes or no) or "Tags: …" (categories).'
_KINDS = {Kind.FLAG: "yes or no", Kind.NUMBER: "a number", Kind.CHOICE: "a category", Kind.TEXT: "a text"}


def report(source_id: str, draft: Draft, trial: Trial) -> Iterator[str]:
    records = f"{draft.dataset.size:,} record{'s' * (draft.dataset.size != 1)}"
    yield one_line(f"{draft.dataset.file.name}: {records} → mappings/{source_id}.yml")
    problems = [f"{problem.record}: {problem.message}" for problem in trial.problems]
    hidden = len(problems) - _PROBLEMS_SHOWN
    parts = {
        "Found": [f"{counted(trial.classes)} (class from {draft.reason})"],
        "Mapped": [f"{label} → {', '.join(keys)}" for label, keys in draft.mapped],
        "New shapes": [
            f'{prop.key}: "{prop.labels[0][1]}", {_KINDS[prop.kind]}, on {", ".join(prop.classes)}'
            for prop in draft.own
            if prop.labels
        ],
        "Unsure": draft.unsure,
        "Not trusted": problems[:_PROBLEMS_SHOWN] + [f"and {hidden:,} more; the build lists them all"] * (hidden > 0),
        "Left out": [shortened(draft.left_out, 30), _TO_TAKE_IN] if draft.left_out else [],
        "Private": [f"{shortened(draft.private, 30)} (left out)"] if draft.private else [],
    }
    yield from sections(parts)


def counted(classes: Counter[str]) -> str:
    return shortened([f"{count:,} {key}" for key, count in classes.most_common()])


def sections(parts: Mapping[str, Sequence[str]]) -> Iterator[str]:
    for title, lines in parts.items():
        for number, line in enumerate(lines):
            yield f"  {'' if number else title:<13}{one_line(line)}"
