"""Inputs for the stages that run in partitions, with all that could go wrong at a partition's edge."""

import json
import pickle
import random
from itertools import islice

from gastgraph.lifecycle.verifying import verify
from kg_pipeline.cluster import worker
from kg_pipeline.cluster.jobs import stored
from kg_pipeline.dedupe import Corpus, detect
from kg_pipeline.mapping import load_mapping, run_mapping
from tests.support.destinations import PREFIXES
from tests.support.duplicates import invented_names, place, statements

MAPPING = """
prefixes: {ex: "https://example.org/"}
mappings:
  inn:
    sources: [[inns.csv~csv]]
    s: ex:inn/$(id)
    po:
      - [a, schema:Hotel]
      - [schema:name, fn:shout($(name))]
      - [schema:telephone, +39 0471 $(phone)]
      - [schema:latitude, 46.$(phone)]
      - [schema:longitude, '11.3']
      - [schema:foundingDate, $(opened), xsd:date]
      - p: schema:containedInPlace
        o:
          mapping: town
          condition: {function: equal, parameters: [[str1, $(town), s], [str2, "fn:integer($(code))", o]]}
      - {p: schema:address, o: {mapping: address}}
  address:
    sources: [[inns.csv~csv]]
    po: [[schema:streetAddress, Main Street $(id)]]
  town:
    sources: [[towns.json~jsonpath, "$.towns[*]"]]
    s: ex:town/$(slug)
    po:
      - [a, schema:City]
      - [schema:name, $(slug)]
      - [schema:description, "$(^region) $(late)"]
      - [schema:url, $(mistyped)]
  room:
    sources: [[rooms-*.xml~xpath, /rooms/inn/room]]
    s: ex:room/$(@id)
    po:
      - [schema:floorLevel, $(floor), xsd:integer]
      - [schema:containedInPlace, ex:inn/$(../@id)~iri]
      - p: ex:town
        o:
          mapping: town
          condition: {function: equal, parameters: [[str1, $(../@town), s], [str2, "fn:integer($(code))", o]]}
"""
FUNCTIONS = """
def shout(name: str) -> str:
    if name.endswith("!"):
        raise ValueError("loud enough")
    return name.upper()
"""
SHAPES = """
:Inn sh:targetClass :Inn ;
  sh:property [ sh:path :next ; sh:node :Inn ], [ sh:path :stars ; sh:maxInclusive 5 ; sh:pattern "^[0-6]$" ],
    [ sh:path ( :town :name ) ; sh:minCount 1 ], [ sh:path [ sh:inversePath :owns ] ; sh:maxCount 1 ] ;
  sh:sparql [ sh:message "Shares its phone with {?value}" ; sh:select '''SELECT $this ?value {
    $this <https://example.org/phone> ?phone . ?value <https://example.org/phone> ?phone
    FILTER (?value != $this) }''' ] .
"""


def write_feeds(folder, inns):
    """Only the last date says that days come first, and only the last town has `late`."""
    names = invented_names(inns)
    rows = (
        f"{at},{names[at - (at % 9 == 8)]}{'!' * (at % 17 == 0)},{100000 + 999 * (at - (at % 9 == 8))},"
        f"{30 if at == inns - 1 else 3}/04/2001,{at // 9 % 12}\n"
        for at in range(inns)
    )
    (folder / "inns.csv").write_text("id,name,phone,opened,town\n" + "".join(rows))
    towns = [{"slug": f"t{at}", "code": str(at)} for at in range(12)] + [{"slug": "far", "code": "none", "late": "x"}]
    (folder / "towns.json").write_text(json.dumps({"region": "Vale", "towns": towns}))
    for page in (0, 1):
        rooms = (
            f'<inn id="{at}" town="{at % 12}"><room id="{at}"><floor>{at % 7 or "top"}</floor></room></inn>\n'
            for at in range(page, inns, 2)
        )
        (folder / f"rooms-{page}.xml").write_text(f"<rooms>\n{''.join(rooms)}</rooms>")
    (folder / "mapping.yml").write_text(MAPPING)
    (folder / "functions.py").write_text(FUNCTIONS)


def mapped(folder):
    plan, problems = load_mapping(folder / "mapping.yml", functions=folder / "functions.py"), []
    return "".join(run_mapping(plan, lambda name: sorted(folder.glob(name)), on_problem=problems.append)), problems


def write_graph_and_shapes(folder, inns=60):
    """Each fault is seen only by looking at other things: along a chain, backwards, or by a query."""
    lines = (
        f":i{at} a :Lodge ; :stars {7 if at == 20 else 3} ; :town :t{at % 3} ; :phone {at % (inns - 2)} ;"
        f" :next :i{at + 1 if at % 30 < 29 else at} . _:o{at} :owns :i{at}, :i{at // 20} .\n"
        for at in range(inns)
    )
    more = ':Lodge <http://www.w3.org/2000/01/rdf-schema#subClassOf> :Inn . :t0 :name "A" . :t1 :name "B" .'
    (folder / "data.ttl").write_text(PREFIXES + more + "".join(lines))
    (folder / "shapes.ttl").write_text(PREFIXES + SHAPES)
    return folder / "data.ttl", folder / "shapes.ttl"


def verified(data, shapes, **options):

    report, _ = verify(str(data), shapes, **options)
    results = [(of.focus, of.path, of.value, of.name, of.messages) for of in report.results]
    return sorted(results, key=repr), report.statements, report.targets


def places(count):
    words = " ".join(invented_names(40)).split()
    return "".join(
        place(f"{side}{at}", f"{words[at % 80]} {words[at % 23]}", at * 150 + shift)
        for side, shift in (("a", 0), ("b", 20))
        for at in range(count)
    )


def detected(count=200):
    return detect(Corpus(statements(places(count))))


class Workers:
    """A cluster's workers without Dask: each has its own unpickled job, and gets partitions by chance, out of order."""

    workers = 3

    def __init__(self, folder, seed=0):
        self._folder, self._chance, self.partitions = folder, random.Random(seed), 0

    def run(self, job, partitions):
        partitions = iter(partitions)
        with stored(job, self._folder) as kept:
            copies = [kept.file.with_name(f"{number}.pickle") for number in range(self.workers)]
            for copy in copies:
                copy.hardlink_to(kept.file)
            while batch := [pickle.dumps(partition) for partition in islice(partitions, self.workers)]:
                self.partitions += len(batch)
                replies = {
                    at: worker.run_partition(worker.installation(), self._chance.choice(copies), batch[at])
                    for at in self._chance.sample(range(len(batch)), len(batch))
                }
                for outcome in (pickle.loads(replies[at]) for at in range(len(batch))):
                    yield from outcome.results
                    if outcome.error:
                        raise kept.with_original_paths(outcome.error)
        worker.forget(kept.file)
