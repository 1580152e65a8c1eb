"""The end of `init`'s report: what was found, and what needs a look."""

from collections import Counter
from collections.abc import Iterator

from gastgraph.lifecycle.onboarding.planning import NewPreset, Planner
from kg_pipeline.onboarding.draft import shortened
from kg_pipeline.onboarding.report import counted, sections
from kg_pipeline.onboarding.yarrrml import one_line


def preset_report(source: NewPreset) -> Iterator[str]:
    yield one_line(f"{source.file.name}: {source.preset.kind} → the source {source.id}")
    yield from sections({"Found": [counted(source.preset.trial.classes)], "Unsure": source.preset.doubts})


def summary(planner: Planner, currency: str) -> Iterator[str]:
    trials = planner.trials
    found = sum((trial.classes for trial in trials), Counter[str]())
    del found["City"]  # Sources share their towns.
    doubts = {source.id: len(source.draft.unsure) + bool(source.trial.problems) for source in planner.sources}
    doubts |= {source.id: len(source.preset.doubts) for source in planner.presets}
    ranked = sorted(filter(doubts.__getitem__, doubts), key=lambda source_id: -doubts[source_id])
    foreign = [
        source.id
        for source in planner.sources
        if any(codes and currency not in codes for codes in source.draft.currencies)
    ]
    looks = [f"the doubts above on {shortened([f'{it} ({doubts[it]})' for it in ranked])}"] if ranked else []
    looks += [f"prices that are not in {currency} are only quoted: {shortened(foreign)}"] if foreign else []
    cut = [source_id for source_id, it in planner.documents.items() if it.has_private]
    looks += [f"private passages are left out of {shortened(cut)}"] if cut else []
    added = sum(map(len, (trials, planner.calendars, planner.documents, planner.sites)))
    yield f"New sources: {added:,}. Files skipped: {len(planner.skipped):,}."
    refused = {"Held back": list(map(str, planner.held_back)), "Skipped": list(map(str, planner.skipped))}
    yield from sections({"Found": [counted(found)] if found else [], "Look at": looks} | refused)
