"""Time `gastgraph verify` beside pySHACL with equal violations, and on a graph that does not fit in memory.

    python benchmarks/verification.py [--shapes built-in|simple] [--triples 1000000] [--sizes 3000000 30000000]

The data is generated hotels with an address, a rating and a town. The simple shapes are three property shapes: a count,
a class, and a pattern on a sequence path. Each validator is timed as a whole process.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from benchmarks.bulk import cached, finely, gastgraph, lead, parser_with_cache
from benchmarks.harness import timed
from kg_pipeline.verification.graphs import SUBCLASS_OF, TYPE
from shapes.loading import load_schema
from shapes.namespaces import GG, SCHEMA, XSD

TOWNS = 100
HOTEL = f"""\
<ID> {TYPE} <{SCHEMA}Hotel> .
<ID> <{SCHEMA}name> "Hotel {{0}}"@de .
<ID> <{SCHEMA}telephone> "{{phone}}" .
<ID> <{SCHEMA}url> "https://hotel{{0}}.example.org/" .
<ID> <{SCHEMA}latitude> "{{latitude}}.{{0}}"^^<{XSD}decimal> .
<ID> <{GG}sauna> "true"^^<{XSD}boolean> .
<ID> <{SCHEMA}containedInPlace> <https://example.org/town/{{town}}> .
<ID> <{SCHEMA}address> <ID#address> .
<ID#address> <{SCHEMA}streetAddress> "Main Street {{0}}" .
<ID#address> <{SCHEMA}postalCode> "39{{town:03}}" .
<ID> <{SCHEMA}starRating> <ID#rating> .
<ID#rating> <{SCHEMA}ratingValue> "{{stars}}"^^<{XSD}integer> .
""".replace("<ID", "<https://example.org/hotel/{0}")
SIMPLE_SHAPES = f"""
@prefix sh: <http://www.w3.org/ns/shacl#> . @prefix schema: <{SCHEMA}> . @prefix : <https://example.org/shapes/> .
:Hotel a sh:NodeShape ; sh:targetClass schema:Hotel ; sh:property :Name, :Town, :Postcode .
:Name sh:path schema:name ; sh:minCount 1 .
:Town sh:path schema:containedInPlace ; sh:class schema:City .
:Postcode sh:path ( schema:address schema:postalCode ) ; sh:pattern "^390[0-9][0-9]$" .
"""
# Of each FAULT_CYCLE hotels, the first four have a fault. The one in no known town also has a postcode from elsewhere.
FAULT_CYCLE = 400
PYSHACL = """
import json, sys, pyshacl, rdflib
from rdflib import SH
rdflib.NORMALIZE_LITERALS = False
report = pyshacl.validate(sys.argv[1], shacl_graph=sys.argv[2])[1]
fields = ("focusNode", "value", "sourceShape", "sourceConstraintComponent")
results = report.objects(None, SH.result)
found = [{field: report.value(result, SH[field]).n3() for field in fields} for result in results]
print(json.dumps({"results": found}))
"""
FIELDS = ("focusNode", "value", "sourceShape", "sourceConstraintComponent")

Violations = Counter[tuple[str, ...]]


def generate(file: Path, triples: int) -> None:
    with file.open("w") as out:
        for cls in load_schema().classes.values():
            for above in cls.lineage[1:2] if cls.key in ("Hotel", "LodgingBusiness", "Place", "City") else ():
                out.write(f"<{cls.iri}> {SUBCLASS_OF} <{SCHEMA}{above}> .\n")
        for town in range(TOWNS):
            iri = f"<https://example.org/town/{town}>"
            out.write(f'{iri} {TYPE} <{SCHEMA}City> .\n{iri} <{SCHEMA}name> "Town {town}" .\n')
        for number in range(triples // HOTEL.count("\n")):
            fault = number % FAULT_CYCLE
            fields = {
                "phone": "ask us" if fault == 0 else f"+39 0471 {number}",
                "latitude": 146 if fault == 1 else 46,
                "town": TOWNS if fault == 2 else number % TOWNS,
                "stars": 7 if fault == 3 else number % 6,
            }
            out.write(HOTEL.format(number, **fields))


def planted(triples: int, shapes: str) -> int:
    """The violations that these shapes must find."""
    hotels = triples // HOTEL.count("\n")
    return sum(len(range(fault, hotels, FAULT_CYCLE)) for fault in ((2, 2) if shapes == "simple" else range(4)))


def graph_file(cache: Path, triples: int) -> Path:
    return cached(cache / f"graph-{triples}", lambda folder: generate(folder / "data.nt", triples)) / "data.nt"


def violations(report: Path) -> Violations:
    return Counter(tuple(result[field] for field in FIELDS) for result in json.loads(report.read_bytes())["results"])


def main() -> None:
    parser = parser_with_cache(__doc__)
    parser.add_argument("--shapes", choices=("built-in", "simple"), default="built-in")
    parser.add_argument("--triples", type=int, default=1_000_000, help="for the comparison")
    parser.add_argument("--runs", type=int, default=5, help="of Gastgraph in the comparison, for a median")
    parser.add_argument("--sizes", type=int, nargs="*", default=[3_000_000, 30_000_000], help="for growth")
    parser.add_argument("--skip-rival", action="store_true")
    options = parser.parse_args()
    graphs = {size: graph_file(options.cache, size) for size in (options.triples, *options.sizes)}
    if options.prepare:
        return
    shapes, out = options.cache / "shapes.ttl", options.cache / "report.json"
    shapes.write_text(SIMPLE_SHAPES if options.shapes == "simple" else load_schema().turtle, encoding="utf-8")
    for size, data in graphs.items():
        is_compared = size == options.triples
        ours = gastgraph(["verify", data, "--shapes", shapes, "--json"], out, options.runs if is_compared else 1)
        found = violations(out)
        print(f"Gastgraph, {size:,} triples: {finely(ours)}, {found.total():,} violations", flush=True)
        if found.total() != planted(size, options.shapes):
            sys.exit(f"{planted(size, options.shapes):,} faults were planted")
        if is_compared and not options.skip_rival:
            theirs = timed([sys.executable, "-c", PYSHACL, data, shapes], out=out)
            if violations(out) != found:
                sys.exit("pySHACL's violations differ")
            print(f"pySHACL: {theirs}, the same violations; lead {lead(theirs, ours)}", flush=True)


if __name__ == "__main__":
    main()
