"""The RML test suites, through `gastgraph map`."""

import csv
import re

import pytest
from pyoxigraph import CanonicalizationAlgorithm, Dataset, RdfFormat, parse
from typer.testing import CliRunner

from gastgraph.cli import create_app
from shapes.errors import InputError

# docs/office/mappings.md gives the reasons.
DIFFERENT = {
    "rml-core": set(),
    "rml-legacy": {"RMLTC0002c-JSON", "RMLTC0002c-XML", "RMLTC0007h-CSV", "RMLTC0007h-JSON", "RMLTC0007h-XML"},
}


def graph(text):
    dataset = Dataset(parse(text, RdfFormat.N_QUADS, lenient=True))
    dataset.canonicalize(CanonicalizationAlgorithm.UNSTABLE)
    return set(dataset)


def passes(app, case, expects_error):
    result = CliRunner().invoke(app, ["map", str(case / "mapping.ttl")])
    if expects_error:
        return isinstance(result.exception, InputError) and not result.stdout
    return result.exit_code == 0 and graph(result.stdout_bytes) == graph((case / "output.nq").read_bytes())


@pytest.mark.parametrize(
    ("suite", "size", "name", "error"),
    [("rml-core", 76, "ID", "error"), ("rml-legacy", 118, "RML id", "error expected?")],
)
def test_conformance(shared, suite, size, name, error):
    folder = shared / "data" / "suites" / suite
    with (folder / "metadata.csv").open(encoding="utf-8") as metadata:
        errors = {row[name] for row in csv.DictReader(metadata) if row[error] == "true"}
    errors.add("RMLTC0002g-JSON")  # an invalid JSONPath; the older metadata has no row for it
    cases = [case for case in folder.iterdir() if re.match("RMLTC", case.name)]
    app = create_app()
    failed = {case.name for case in cases if not passes(app, case, case.name in errors)}
    assert len(cases) == size
    assert failed == DIFFERENT[suite]
