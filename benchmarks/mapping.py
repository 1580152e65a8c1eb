"""Time `gastgraph map` beside Morph-KGC and RocketRML, on the same RML and with equal output.

    python benchmarks/mapping.py [--triples 1000000] [--runs 5] [--rivals all|faster|none] [--skip-growth]

Each is timed as a whole process, and the lead is over the faster rival by the clock. Memory is that of a tool's largest
process. The rivals are installed on first use, each in its own environment; RocketRML needs Node.js.
"""

import csv
import hashlib
import json
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from xml.sax.saxutils import escape

import pyoxigraph

from benchmarks.bulk import cached, finely, gastgraph, lead, parser_with_cache
from benchmarks.harness import Timing, print_header, print_row, python_with, timed

MORPH, ROCKET = "Morph-KGC", "RocketRML"
FASTER = {"csv": MORPH, "json": MORPH, "xml": ROCKET}  # as `--rivals all` found
TRIPLES_PER_RECORD = 10
SOURCES = {
    "csv": "rml:referenceFormulation ql:CSV",
    "json": 'rml:referenceFormulation ql:JSONPath ; rml:iterator "$.hotels[*]"',
    "xml": 'rml:referenceFormulation ql:XPath ; rml:iterator "/hotels/hotel"',
}
MAPPING = """
@prefix rr: <http://www.w3.org/ns/r2rml#> . @prefix rml: <http://semweb.mmlab.be/ns/rml#> .
@prefix ql: <http://semweb.mmlab.be/ns/ql#> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
@prefix schema: <https://schema.org/> .
<https://example.org/Hotels> a rr:TriplesMap ;
  rml:logicalSource [ rml:source "hotels.FORMAT" ; SOURCE ] ;
  rr:subjectMap [ rr:template "https://example.org/hotel/{id}" ; rr:class schema:Hotel ] ;
  rr:predicateObjectMap
    [ rr:predicate schema:name ; rr:objectMap [ rml:reference "name" ; rr:language "de" ] ],
    [ rr:predicate schema:description ; rr:objectMap [ rml:reference "text" ] ],
    [ rr:predicate schema:telephone ; rr:objectMap [ rml:reference "phone" ] ],
    [ rr:predicate schema:postalCode ; rr:objectMap [ rml:reference "zip" ] ],
    [ rr:predicate schema:latitude ; rr:objectMap [ rml:reference "lat" ; rr:datatype xsd:decimal ] ],
    [ rr:predicate schema:numberOfRooms ; rr:objectMap [ rml:reference "rooms" ; rr:datatype xsd:integer ] ],
    [ rr:predicate schema:url ; rr:objectMap [ rml:reference "web" ; rr:termType rr:IRI ] ],
    [ rr:predicate schema:address ; rr:objectMap [ rr:template "{zip} {town}" ; rr:termType rr:Literal ] ],
    [ rr:predicate schema:containedInPlace ; rr:objectMap [ rr:template "https://example.org/town/{town}" ] ] .
"""
# fontoxpath is the fastest of RocketRML's XPath engines that npm provides.
ROCKET_SCRIPT = """
const options = {toRDF: true, xpathLib: "fontoxpath"};
require(process.argv[1]).parseFile("mapping.ttl", "out.nq", options).catch(e => { console.error(e); process.exit(1) });
"""


def install_rivals(cache: Path) -> dict[str, list[str | Path]]:
    """Their commands."""
    python = python_with(cache / ".venv-morph-kgc", "morph-kgc==2.10.0")
    package = cached(cache / ".venv-rocketrml", install_rocket) / "package"
    return {
        MORPH: [python, "-m", "morph_kgc", "morph.ini"],
        ROCKET: ["node", "--max-old-space-size=8192", "-e", ROCKET_SCRIPT, package],
    }


def install_rocket(folder: Path) -> None:
    """Unpacked by hand, to leave out an optional C++ XPath engine that npm would clone with git and compile."""
    subprocess.run(["npm", "pack", "--silent", "rocketrml@2.1.2"], cwd=folder, check=True, stdout=sys.stderr)
    with tarfile.open(folder / "rocketrml-2.1.2.tgz") as archive:
        archive.extractall(folder, filter="data")
    for command in ("pkg delete optionalDependencies devDependencies scripts", "install --no-audit --no-fund"):
        subprocess.run(["npm", "--silent", *command.split()], cwd=folder / "package", check=True)


def hotels(count: int) -> Iterator[dict[str, str]]:
    for n in range(count):
        yield {
            "id": f"h{n}",
            "name": f"Gasthof Grüner Baum {n}",
            "text": f"A quiet house with {n % 90 + 3} rooms, a garden & a view" + ' of the "Horn"' * (n % 20 == 0),
            "phone": f"+39 0471 {n:07}",
            "zip": f"{6000 + n % 900:05}",
            "lat": f"46.{n % 9000 + 1000}1",
            "rooms": str(n % 90 + 3),
            "web": f"https://hotel{n}.example.org/en",
            "town": f"Upper Vale {n % 500}",
        }


def write_input(folder: Path, kind: str, count: int) -> None:
    (folder / "mapping.ttl").write_text(MAPPING.replace("FORMAT", kind).replace("SOURCE", SOURCES[kind]))
    (folder / "morph.ini").write_text(
        "[CONFIGURATION]\noutput_file=out.nq\noutput_format=N-QUADS\nlogging_level=ERROR\n[data]\nmappings=mapping.ttl\n"
    )
    with (folder / f"hotels.{kind}").open("w", encoding="utf-8", newline="") as out:
        if kind == "csv":
            writer = csv.DictWriter(out, list(next(hotels(1))))
            writer.writeheader()
            writer.writerows(hotels(count))
        elif kind == "json":
            out.write('{"hotels": [')
            out.writelines("," * (n > 0) + json.dumps(hotel) + "\n" for n, hotel in enumerate(hotels(count)))
            out.write("]}")
        else:
            out.write("<hotels>")
            for hotel in hotels(count):
                out.write(f"<hotel>{''.join(f'<{k}>{escape(v)}</{k}>' for k, v in hotel.items())}</hotel>\n")
            out.write("</hotels>")


def input_folder(cache: Path, kind: str, records: int) -> Path:
    return cached(cache / f"{kind}-{records}", partial(write_input, kind=kind, count=records))


def fingerprint(path: Path) -> tuple[int, int]:
    """The number of quads, and a digest of them that does not depend on their order or spelling."""
    count = total = 0
    for quad in pyoxigraph.parse(path=path, format=pyoxigraph.RdfFormat.N_QUADS):
        count += 1
        total += int.from_bytes(hashlib.blake2b(str(quad).encode(), digest_size=8).digest())
    return count, total


def compare(
    folder: Path, records: int, runs: int, rivals: dict[str, list[str | Path]]
) -> tuple[Timing, dict[str, Timing]]:
    out, theirs = folder / "out.nq", {}
    ours = gastgraph(["map", folder / "mapping.ttl"], out, runs)
    expected = fingerprint(out)
    out.unlink()
    if expected[0] != records * TRIPLES_PER_RECORD:
        sys.exit(f"Gastgraph gave {expected[0]} triples from {folder}")
    for rival, command in rivals.items():
        theirs[rival] = timed(command, folder, out=folder / "log")
        if fingerprint(out) != expected:
            sys.exit(f"{rival} gave other triples from {folder}")
        out.unlink()
    return ours, theirs


def growth(folder: Path, records: int, small: Timing) -> str:
    large = gastgraph(["map", folder / "mapping.ttl"], out := folder / "out.nq")
    with out.open("rb") as lines:
        if sum(1 for _ in lines) != records * TRIPLES_PER_RECORD:
            sys.exit(f"Gastgraph lost triples from {folder}")
    out.unlink()
    return f"{lead(large, small)}, {large.megabytes:,.0f} MB"


def main() -> None:
    parser = parser_with_cache(__doc__)
    parser.add_argument("--triples", type=int, default=1_000_000)
    parser.add_argument("--runs", type=int, default=5, help="of Gastgraph, for a median; the rivals run once")
    parser.add_argument("--rivals", choices=("all", "faster", "none"), default="all")
    parser.add_argument("--skip-growth", action="store_true", help="do not map ten times the input")
    options = parser.parse_args()
    commands = {} if options.rivals == "none" else install_rivals(options.cache)
    records = options.triples // TRIPLES_PER_RECORD
    sizes = [records] if options.skip_growth else [records, records * 10]
    folders = {kind: [input_folder(options.cache, kind, size) for size in sizes] for kind in SOURCES}
    if options.prepare:
        return
    print_header("Format", "Gastgraph", MORPH, ROCKET, "Lead", "Ten times the input")
    for kind, (folder, *larger) in folders.items():
        rivals = {name: of for name, of in commands.items() if options.rivals == "all" or name == FASTER[kind]}
        ours, theirs = compare(folder, records, options.runs, rivals)
        ahead = lead(min(theirs.values()), ours) if theirs else ""
        grown = growth(larger[0], records * 10, ours) if larger else ""
        print_row(kind.upper(), finely(ours), theirs.get(MORPH, ""), theirs.get(ROCKET, ""), ahead, grown)


if __name__ == "__main__":
    main()
