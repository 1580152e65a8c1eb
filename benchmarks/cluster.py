"""Time the jobs that can run on a cluster, by themselves and on two Dask worker processes, with equal output.

    python benchmarks/cluster.py [--jobs functions sparql disk] [--scale 1]

Each job runs at a small and a large size, and the size from which the cluster wins by the clock is interpolated. The
workers have run a job before, so their imports are not counted. More workers cannot shorten the client's CPU time.
"""

import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.bulk import gastgraph, parser_with_cache
from benchmarks.harness import Timing, cpu_seconds, print_header, print_row
from benchmarks.mapping import TRIPLES_PER_RECORD, input_folder
from benchmarks.verification import graph_file
from kg_pipeline.files import file_digest
from tests.services.dask_cluster import dask_cluster

FUNCTION_MAPPING = """
mappings:
  hotel:
    sources: [[hotels.csv~csv]]
    s: https://example.org/hotel/$(id)
    po:
      - [a, schema:Hotel]
      - [schema:name, fn:title($(name))]
      - [schema:description, fn:text($(text))]
      - [schema:telephone, fn:digits($(phone))]
      - [schema:postalCode, $(zip)]
      - [schema:latitude, fn:number($(lat))]
      - [schema:numberOfRooms, $(rooms), xsd:integer]
      - [schema:url, fn:url($(web))~iri]
      - [schema:address, $(zip) $(town)]
      - [schema:containedInPlace, https://example.org/town/$(town)~iri]
"""
FUNCTIONS = "def digits(text: str) -> str:\n    return text.replace(' ', '')\n"
QUERY_SHAPES = """
@prefix sh: <http://www.w3.org/ns/shacl#> .
<urn:x:OwnPhone> sh:targetClass <https://schema.org/Hotel> ; sh:sparql [ sh:select '''SELECT $this {
  $this <https://schema.org/telephone> ?phone . ?other <https://schema.org/telephone> ?phone
  FILTER (?other != $this) }''' ] .
"""


def map_with_functions(cache: Path, triples: int) -> list[object]:
    folder = input_folder(cache, "csv", triples // TRIPLES_PER_RECORD)
    (folder / "mapping.yml").write_text(FUNCTION_MAPPING)
    (folder / "functions.py").write_text(FUNCTIONS)
    return ["map", folder / "mapping.yml", "--functions", folder / "functions.py"]


def verify_by_query(cache: Path, triples: int) -> list[object]:
    data = graph_file(cache, triples)
    (cache / "query.ttl").write_text(QUERY_SHAPES)
    return ["verify", data, "--shapes", cache / "query.ttl"]


def verify_built_in(cache: Path, triples: int) -> list[object]:
    return ["verify", graph_file(cache, triples), "--json"]


class Job(NamedTuple):
    label: str
    arguments: Callable[[Path, int], list[object]]
    sizes: tuple[int, ...]  # in triples


JOBS = {
    "functions": Job("map CSV with five functions, one its own", map_with_functions, (100_000, 500_000)),
    "sparql": Job("verify one SPARQL constraint", verify_by_query, (100_000, 500_000)),
    "disk": Job("verify the built-in shapes, on disk", verify_built_in, (1_600_000,)),  # just too large for memory
}


def run(arguments: Sequence[object], out: Path) -> tuple[Timing, str]:
    """With the digest of the output."""
    timing = gastgraph(arguments, out)
    if not out.stat().st_size:
        sys.exit(f"{arguments} gave no output")
    return timing, file_digest(out)


def verdict(gains: dict[int, float]) -> str:
    """`gains` are the seconds that the cluster saved, by size."""
    (small, first), (large, last) = min(gains.items()), max(gains.items())
    if last <= 0 and last <= first:
        return f"does not win at {large:,} triples" + (", and gains nothing with size" if small < large else "")
    if first > 0:
        return f"wins at {small:,} triples already"
    even = round(small + (large - small) * -first / (last - first), -4)
    return f"{'wins' if last > 0 else 'would win, if the trend holds,'} from about {even:,.0f} triples"


def main() -> None:
    parser = parser_with_cache(__doc__)
    parser.add_argument("--jobs", nargs="+", choices=JOBS, default=list(JOBS))
    parser.add_argument("--scale", type=int, default=1, help="multiplies the sizes")
    options = parser.parse_args()
    jobs = [JOBS[name] for name in options.jobs]
    commands = {
        job: {of * options.scale: job.arguments(options.cache, of * options.scale) for of in job.sizes} for job in jobs
    }
    warm_ups = [make(options.cache, 1000) for make in (map_with_functions, verify_by_query)]
    if options.prepare:
        return
    with tempfile.TemporaryDirectory() as scratch, dask_cluster(folder := Path(scratch)) as cluster:
        servers = [of.pid for of in (cluster.scheduler, *cluster.add_workers(2))]
        on_cluster, out, verdicts = ["--cluster", cluster.address], folder / "out", []
        for arguments in warm_ups:
            run([*arguments, *on_cluster], out)
        print_header("Job", "Triples", "Alone", "Client", "Workers' CPU", "Scheduler's CPU", "Gain by the clock")
        for job, sizes in commands.items():
            gains = {}
            for size, arguments in sizes.items():
                alone, expected = run(arguments, out)
                before = list(map(cpu_seconds, servers))
                client, output = run([*arguments, *on_cluster], out)
                scheduler, *workers = (
                    f"{cpu_seconds(of) - was:.1f} s" for of, was in zip(servers, before, strict=True)
                )
                if output != expected:
                    sys.exit(f"{job.label}: the cluster's output differs")
                gains[size], gain = alone.wall - client.wall, f"{alone.wall / client.wall:.2f}×"
                print_row(job.label, f"{size:,}", alone.seconds, client.seconds, " + ".join(workers), scheduler, gain)
            verdicts.append(f"{job.label}: the cluster {verdict(gains)}.")
        print("", *verdicts, sep="\n")


if __name__ == "__main__":
    main()
