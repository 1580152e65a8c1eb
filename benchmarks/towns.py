"""How often the town inferred from a thing's neighbours is right: `python benchmarks/towns.py BUILT_DESTINATION`.

Things whose town a source states, or names in their address, have it hidden and then inferred.
"""

import random
import sys
from collections import defaultdict
from pathlib import Path

from gastgraph.storage.record_location import load_destination
from kg_pipeline.claims.coercion import Coercion
from kg_pipeline.claims.entities import classes_of, gather, is_listed
from kg_pipeline.files import GRAPH_FILE, read_graph
from kg_pipeline.fusion.named_graphs import NAMED_GRAPHS
from kg_pipeline.inference.facts import Facts
from kg_pipeline.inference.rules import load_rules
from kg_pipeline.reader import open_release
from kg_pipeline.terms import LATITUDE, TOWN

FOLDS = 10


def main(folder: Path) -> None:
    release = open_release(load_destination(folder).state)
    schema, fusion = release.schema, release.part("fusion")
    inferred = set(read_graph(fusion / NAMED_GRAPHS["urn:gastgraph:inferred"]))
    stated = gather([(triple for triple in read_graph(fusion / GRAPH_FILE) if triple not in inferred)], schema)
    rules = {declared.name: declared.rule for declared in load_rules(schema)}
    placed = {iri: entity for iri, entity in stated.items() if LATITUDE in entity and is_listed(entity, schema)}
    facts = Facts(placed, schema, Coercion(schema, release.locale.timezone), ())
    facts.take(rules["townByName"].conclude(facts), "townByName")
    known = facts.having(TOWN)

    def guesses(hidden: list[str]) -> dict[str, str]:
        blind = {iri: {path: of for path, of in known[iri].items() if path != TOWN} for iri in hidden}
        trial = Facts(facts.entities | blind, schema, Coercion(schema, release.locale.timezone), ())
        return {of.entity: of.claim.value for of in rules["townByNeighbours"].conclude(trial)}

    def report(label: str, batches: list[list[str]]) -> None:
        answers = [(guess.get(iri), iri) for batch in batches for guess in [guesses(batch)] for iri in batch]
        given = [town == known[iri][TOWN][0].value for town, iri in answers if town]
        print(f"{label:<22} {len(answers):>6,} hidden, {len(given):>6,} inferred, {sum(given):>6,} right")

    shuffled = random.Random(0).sample(sorted(known), len(known))
    report(f"all, in {FOLDS} folds", [shuffled[fold::FOLDS] for fold in range(FOLDS)])
    by_class = defaultdict(list)
    for iri, entity in known.items():
        lineage = max((cls.lineage for cls in classes_of(entity, schema)), key=len)
        by_class[lineage[-3 if "Place" in lineage[1:] else -min(2, len(lineage))]].append(iri)
    for label, hidden in sorted(by_class.items()):
        report(f"every {label}", [hidden])
    unknown = len(placed) - len(known)
    print(f"{len(guesses([])):,} of the {unknown:,} things with a position and no town get one")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
