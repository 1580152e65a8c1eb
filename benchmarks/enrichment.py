"""Precision and coverage of the facts that a build finds in the hours and fees of South Tyrol's museums.

python benchmarks/enrichment.py [FEEDS]
"""

import shutil
import sys
import tempfile
from collections import Counter
from datetime import date, datetime, timedelta
from pathlib import Path

import yaml

from benchmarks.harness import ROOT, SHARED
from gastgraph.curating import Desk
from gastgraph.enriching import Fact, State, found_facts
from gastgraph.enriching.gaps import served_things
from gastgraph.lifecycle.builds import build
from gastgraph.storage.record_location import load_destination
from shapes.hours import Hours, Site

EXAMPLE = ROOT / "examples" / "south-tyrol"
LABELS = Path(__file__).with_name("enrichment_labels.yml")
DAYS = [date(2026, 1, 1) + timedelta(days=number) for number in range(730)]
MOST_UNCONFIRMED = 100  # days in the two years, so that hedging cannot pass for being right
TOPICS = {"hours": "hours", "price": "fee", "freeEntry": "fee"}


def build_museums(feeds: Path, folder: Path) -> Desk:
    settings = yaml.safe_load((EXAMPLE / "gastgraph.yml").read_bytes())
    settings = {key: settings[key] for key in ("name", "languages", "timezone", "country", "currency")} | {
        "sources": {source: settings["sources"][source] for source in ("towns", "museums")}
    }
    shutil.copytree(EXAMPLE / "mappings", folder / "mappings")
    (folder / "gastgraph.yml").write_text(yaml.safe_dump(settings))
    destination = load_destination(folder)
    build(destination, feeds=feeds, now=destination.zoned(datetime(2026, 3, 20)))
    return Desk(destination)


def is_right(fact: Fact, label: str | None) -> bool:
    """Hours must give the label's times on every day on which they claim to be sure."""
    if not label or fact.property != "hours":
        return label == ("free" if fact.property == "freeEntry" else fact.value)
    days = [[Hours(it, Site("IT")).of_day(day) for it in (fact.value, label)] for day in DAYS]
    sure = [(found, wanted) for found, wanted in days if all(spell.certain for spell in found)]
    return len(days) - len(sure) <= MOST_UNCONFIRMED and all(found == wanted for found, wanted in sure)


def measure(desk: Desk) -> Counter[tuple[str, str]]:
    """By topic: the gaps with a note, and the facts accepted, right and left for review, in the sample and in all."""
    labels, counts = yaml.safe_load(LABELS.read_bytes()), Counter[tuple[str, str]]()
    facts = found_facts(desk)
    for thing in served_things(desk).values():
        label = labels.get(thing.iri.rpartition("/")[2])
        for topic in {TOPICS[text.note_on] for text in thing.texts if text.note_on}:
            own = [fact for fact in facts if fact.entity == thing.iri and TOPICS.get(fact.property) == topic]
            accepted = [fact for fact in own if fact.state is State.ACCEPTED]
            if topic == "fee" and "price" in thing.has and not accepted:
                continue  # the feed says itself that entry is free
            marks = {"notes": True, "accepted": bool(accepted), "to review": bool(own and not accepted)}
            counts.update((topic, f"all: {mark}") for mark, holds in marks.items() if holds)
            if label is not None:
                marks["right"] = bool(accepted) and all(is_right(fact, label.get(topic)) for fact in accepted)
                counts.update((topic, f"sample: {mark}") for mark, holds in marks.items() if holds)
                if accepted and not marks["right"]:
                    print(f"wrong: {thing.name}: {accepted[0].value}; labelled {label.get(topic)}")
    return counts


if __name__ == "__main__":
    feeds = Path(sys.argv[1]) if sys.argv[1:] else SHARED / "data" / "south-tyrol"
    if not feeds.is_dir():
        print(f"Skipped: the enrichment benchmark needs South Tyrol's feeds in {feeds}.")
        sys.exit()
    with tempfile.TemporaryDirectory() as scratch:
        for (topic, what), count in sorted(measure(build_museums(feeds, Path(scratch))).items()):
            print(f"{topic:<6} {what:<18} {count:>4}")
