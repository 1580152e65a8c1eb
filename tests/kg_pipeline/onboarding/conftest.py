import io
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import openpyxl
import pyoxigraph
import pytest

from gastgraph.lifecycle.onboarding.adding import initialise
from gastgraph.storage.record_location import load_destination
from kg_pipeline.mapping import load_mapping, run_mapping
from shapes.namespaces import local_name


@dataclass
class Onboarded:
    folder: Path
    report: str
    things: dict  # by name: each property's values, with those of part nodes and the town's name
    subjects: dict  # by name


def workbook(sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def mapped(folder):
    settings = load_destination(folder).settings
    nodes = defaultdict(lambda: defaultdict(set))
    for source in settings.sources.values():
        plan = load_mapping(folder / source.mapping)
        files = {access: [folder / access] for access in plan.inputs}
        text = "".join(run_mapping(plan, files.get, currency=settings.currency, on_problem=lambda problem: None))
        for quad in pyoxigraph.parse(text, pyoxigraph.RdfFormat.N_QUADS):
            key, value = local_name(quad.predicate.value), quad.object.value
            nodes[quad.subject.value][key].add(local_name(value) if key == "type" else value)
    things, subjects = {}, defaultdict(set)
    for subject, node in list(nodes.items()):
        facts = dict(node)
        for part in node["address"] | node["starRating"]:
            facts |= nodes[part]
        facts["town"] = {name for town in node["containedInPlace"] for name in nodes[town]["name"]}
        for name in node["name"]:
            things[name] = facts
            subjects[name].add(subject)
    return things, subjects


@pytest.fixture(scope="session")
def onboard(tmp_path_factory):
    """Run init on files given as text, bytes or sheets, then run the drafted mappings."""

    def onboard(files, *, into=None, class_name=None):
        inbox = tmp_path_factory.mktemp("inbox")
        for name, content in files.items():
            content = workbook(content) if isinstance(content, dict) else content
            (inbox / name).write_bytes(content.encode() if isinstance(content, str) else content)
        folder = into or inbox / "destination"
        report = initialise(folder, [inbox / name for name in files], class_name)
        return Onboarded(folder, "\n".join(report), *mapped(folder))

    return onboard
