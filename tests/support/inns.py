"""A small destination with a mapped table of inns and a lift, for tests of gates and releases."""

import json
import shutil

from gastgraph.assessing import assess
from tests.support.destinations import NOW, Valley

MAPPING = """
prefixes: {schema: "https://schema.org/", gg: "urn:gastgraph:vocab:"}
mappings:
  inn:
    sources: [["inns.csv~csv"]]
    s: https://example.org/$(id)
    po:
      - [a, schema:Hotel]
      - [schema:name, $(name)]
      - [schema:telephone, $(phone)]
      - [gg:price, $(price), xsd:decimal]
      - [gg:priceToday, $(today), xsd:decimal]
"""
_GOOD = {"id": "inn{n}", "name": "Inn {n}", "phone": "+39 0471 9700{n:02}", "price": "80", "today": "70"}


class Inns(Valley):
    def __init__(self, folder):
        super().__init__(folder)
        self.write("inns.yml", MAPPING)
        self.source("inns", mapping="inns.yml", licence="CC-BY-4.0")
        self.inns()
        self.lift("Peak")

    def inns(self, count=20, bad_from=0, **cells):
        """`cells` replace the good ones from row `bad_from` on."""
        rows = [",".join((_GOOD | cells if n >= bad_from else _GOOD).values()).format(n=n) for n in range(count)]
        self.write("inns.csv", "\n".join([",".join(_GOOD), *rows]))

    def lift(self, name):
        self.feed("lifts", f':lift a gg:Lift ; schema:name "{name}" ; gg:running true .')

    def score(self):
        return assess(self.destination, self.at(NOW)).total.score


def configure(valley, **settings):
    """Adds to the settings until the next change of a source."""
    valley.write("gastgraph.yml", json.dumps(json.loads((valley.folder / "gastgraph.yml").read_text()) | settings))


def built_inns(tmp_path_factory, tmp_path):
    """A copy of one build that all tests share."""
    original = tmp_path_factory.getbasetemp() / "inns"
    if not original.exists():
        Inns(original).build()
    return Inns(shutil.copytree(original, tmp_path / "inns", ignore=shutil.ignore_patterns("open")))
