"""Times South Tyrol's first build, and how long one change takes until a running server answers with it.

    python benchmarks/builds.py --beside ../released       every part, as ratios to another checkout
    python benchmarks/builds.py correction row --work DIR  some parts; DIR keeps the built destinations
    python benchmarks/builds.py --times 10                 on the graph grown tenfold, beside its own size

The parts are `first` (with training), `correction` (through `gastgraph build`), `console` (the same through the
console, where there is one), `row` (a phone number in the lodgings' feed), `new-row` and `turn`. A change is timed from
its build's start, and the middle of three is given. With --times, the sources are RDF, mapped before. Linux only.
"""

import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import httpx
import yaml

from benchmarks.harness import CHAT, NOW, ROOT, SHARED, Timing, parser_for, print_header, print_row, timed
from kg_pipeline.files import read_graph
from kg_pipeline.ingest.snapshot import LASTING_FILE
from kg_pipeline.reader import open_release
from kg_pipeline.terms import KEY, LATITUDE, LONGITUDE, NAME, Triple, text_of, to_line
from shapes.namespaces import SCHEMA
from tests.support.servers import ENVIRONMENT, GASTGRAPH, TOKEN, free_port
from tests.support.waiting import wait_for_start

PARTS = ("first", "correction", "console", "row", "new-row", "turn")
CORRECTED, CHANGED = "Hotel Sassongher", "Apartments Sassongher"
QUESTIONS = [
    f"{what} in {town}"
    for town in ("Meran", "Bozen", "Brixen", "Corvara", "Bruneck")
    for what in ("hotels", "a 4-star hotel", "restaurants", "an apartment for 4 people", "pizza", "museums")
]
_COPIES = ("", "Nord", "Alta", "Vista", "Prima", "Nova", "Terra", "Luna", "Stella", "Aurora", "Bella", "Serena")
_REPEATS, _PATIENCE = 3, 3600
_PASSWORD = "only for this benchmark"


@dataclass(frozen=True)
class Subject:
    """One checkout with its destination."""

    name: str
    code: Path
    folder: Path
    times: int = 0  # 0 for the feeds as they are

    @property
    def destination(self) -> Path:
        return self.folder / "destination"

    @property
    def environment(self) -> dict[str, str]:
        return ENVIRONMENT | {"PYTHONPATH": str(self.code)}

    def run(self, *arguments: object, given: str = "") -> None:
        command = [*GASTGRAPH, *map(str, arguments)]
        subprocess.run(
            command, cwd=self.code, env=self.environment, input=given.encode(), check=True, stdout=sys.stderr
        )

    def build(self) -> Timing:
        command = [*GASTGRAPH, "build", self.destination, "--feeds", self.folder / "feeds", "--now", NOW]
        return timed(command, self.code, env=self.environment)

    @contextmanager
    def serving(self) -> Iterator[tuple[int, httpx.Client]]:
        port, log = free_port(), self.folder / "server.log"
        command = [*GASTGRAPH, "serve", str(self.destination), "--port", str(port), "--now", NOW, "--no-schedules"]
        with (
            log.open("w") as output,
            subprocess.Popen(command, cwd=self.code, env=self.environment, stdout=output, stderr=output) as server,
            httpx.Client(
                base_url=f"http://127.0.0.1:{port}", params={"token": TOKEN}, timeout=120, trust_env=False
            ) as client,
        ):
            try:
                wait_for_start(server, partial(is_ready, client), log, _PATIENCE)
                yield server.pid, client
            finally:
                server.terminate()


def is_ready(client: httpx.Client) -> bool:
    try:
        return client.get("/status").status_code == 200
    except httpx.TransportError:
        return False


def lay_out(subject: Subject, shared: Path) -> None:
    shutil.rmtree(subject.folder, ignore_errors=True)
    shutil.copytree(subject.code / "examples" / "south-tyrol", subject.destination, ignore=shutil.ignore_patterns(".*"))
    shutil.copytree(shared / "data" / "south-tyrol", subject.folder / "feeds", copy_function=shutil.copyfile)
    for folder in (subject.folder / "feeds", *(subject.folder / "feeds").glob("*/")):
        folder.chmod(0o755)


def grow(subject: Subject, built: Path) -> None:
    """Each copy has its own ids, names and contacts, and lies beside the others."""
    release, settings = open_release(built / ".gastgraph"), yaml.safe_load((built / "gastgraph.yml").read_bytes())
    graphs = {
        of.id: list(read_graph(release.part(f"source.{of.id}") / LASTING_FILE)) for of in release.manifest.sources
    }
    records = {triple[0] for triples in graphs.values() for triple in triples}
    shutil.rmtree(subject.folder, ignore_errors=True)
    shutil.copytree(built / "shapes", subject.destination / "shapes")
    (subject.folder / "feeds").mkdir()
    sources = {}
    for source in (of for of in release.manifest.sources if graphs[of.id]):
        with (subject.folder / "feeds" / f"{source.id}.nt").open("w", encoding="utf-8") as feed:
            for copy in range(subject.times):
                feed.writelines(to_line(copied(triple, copy, records)) for triple in graphs[source.id])
        kept = {"supplier": source.supplier, "link_only": settings["sources"][source.id].get("link_only", False)}
        sources[source.id] = {"rdf": f"{source.id}.nt", "as_of": source.as_of.date(), **kept}
    (subject.destination / "gastgraph.yml").write_text(yaml.safe_dump(settings | {"sources": sources}, sort_keys=False))


def copied(triple: Triple, copy: int, records: set[str]) -> Triple:
    if not copy:
        return triple
    subject, step, value = (f"{term[:-1]}-{copy}>" if term in records else term for term in triple)
    if value[0] == '"':
        text, end = value[1 : (at := value.rindex('"'))], value[at:]
        if step in (*LATITUDE, *LONGITUDE):
            text = f"{float(text_of(value)) + (copy % 3 if step in LATITUDE else 2.2 * (copy // 3)):.6f}"
        elif step in (*NAME, *(f"<{SCHEMA}{name}>" for name in ("alternateName", "addressLocality"))):
            text = f"{text} {_COPIES[copy]}"
        elif step in (*KEY, f"<{SCHEMA}url>"):
            text = f"{text}/{copy}"
        elif step == f"<{SCHEMA}email>":
            text = f"{copy}{text}"
        elif step == f"<{SCHEMA}telephone>":
            text = re.sub(r"\d{2}(?=\d{3}$)", lambda digits: f"{(int(digits[0]) + 7 * copy) % 100:02}", text)
        value = f'"{text}{end}'
    return subject, step, value


def say(client: httpx.Client, text: str) -> str:
    return client.post(CHAT, json={"sender": f"guest-{time.monotonic_ns()}", "message": text}).text


def until_answered(client: httpx.Client, name: str, digits: str, start: Callable[[], Timing | None]) -> Timing:
    """The processor time and memory are the build's, where it is a process of ours."""
    began, build = time.perf_counter(), start()
    while digits not in say(client, f"What is the phone number of {name}?").replace(" ", ""):
        if time.perf_counter() - began > _PATIENCE:
            sys.exit(f"The server never gave the new number of {name}.")
        time.sleep(0.1)
    return replace(build or Timing(0, 0, 0), wall=time.perf_counter() - began)


def change_row(subject: Subject, name: str, phone: str, *, is_new: bool) -> None:
    """A new row is a copy of the changed one, under its own id and name."""
    feed = subject.folder / "feeds" / ("lodgings-2021.nt" if subject.times else "lts/accommodation-2021.csv")
    text = feed.read_text(encoding="utf-8")
    named = next(line for line in text.splitlines() if (f'"{CHANGED}"' if subject.times else f",{CHANGED},") in line)
    key = re.split("[ ,]", named)[0]
    rows = "".join(re.findall(rf"^{re.escape(key)}[ ,].*\n", text, re.MULTILINE))
    changed = re.sub(r"\+39[ \d]+", phone, rows).replace(CHANGED, name)
    if is_new:
        changed = rows + changed.replace(key, key.replace("C0DF91", phone[-6:]))
    feed.write_text(text.replace(rows, changed), encoding="utf-8")


def time_change(subject: Subject, part: str, client: httpx.Client) -> Timing:
    digits = f"{time.time_ns() // 10**8 % 800_000 + 200_000}"
    phone, name = f"+39 0471 {digits}", CHANGED if part == "row" else CORRECTED
    start: Callable[[], Timing | None] = subject.build
    if part == "correction":
        subject.run("correct", "set", subject.destination, CORRECTED, f"phone={phone}", "--by", "benchmark")
    elif part == "console":
        start = partial(correct_in_console, client, phone)
    else:
        name = name if part == "row" else f"Hotel {digits.translate(str.maketrans('0123456789', 'balemirotu')).title()}"
        change_row(subject, name, phone, is_new=part == "new-row")
    return until_answered(client, name, digits, start)


def sign_in(subject: Subject, client: httpx.Client) -> None:
    name = f"curator{time.time_ns()}"
    subject.run("user", "add", subject.destination, name, "--role", "curator", given=_PASSWORD)
    client.post("/console/api/session", json={"name": name, "password": _PASSWORD}).raise_for_status()
    client.headers["X-CSRF-Token"] = client.get("/console/api/session").json()["csrf"]


def correct_in_console(client: httpx.Client, phone: str) -> None:
    correction = {"thing": CORRECTED, "verb": "set", "entries": [{"property": "phone", "text": phone}]}
    client.post("/console/api/corrections", json=correction).raise_for_status()
    client.post("/console/api/edits/publish").raise_for_status()


def own_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/smaps_rollup").read_text().partition("Pss:")[2].split()[0]) / 1024


def time_turns(server: int, client: httpx.Client) -> Timing:
    """The memory is that of the server and all its processes, with what they share counted once."""
    seconds = []
    for question in QUESTIONS:
        began = time.perf_counter()
        say(client, question)
        seconds.append(time.perf_counter() - began)
    processes = [server]
    for pid in processes:
        processes += [
            int(of) for file in Path(f"/proc/{pid}/task").glob("*/children") for of in file.read_text().split()
        ]
    return Timing(statistics.median(seconds), 0, sum(map(own_megabytes, processes)))


def measure(subject: Subject, parts: list[str], prepare: Callable[[Subject], None]) -> dict[str, Timing]:
    found = {}
    if "first" in parts or not (subject.destination / ".gastgraph").exists():
        prepare(subject)
        found["first"] = subject.build()
    else:
        subject.build()  # the code may have changed
    has_console = (subject.code / "gastgraph" / "web" / "console").is_dir()
    if later := [part for part in parts if part != "first" and (part != "console" or has_console)]:
        with subject.serving() as (server, client):
            for part in later:
                if part == "console":
                    sign_in(subject, client)
                if part == "turn":
                    found[part] = time_turns(server, client)
                else:
                    found[part] = sorted(time_change(subject, part, client) for _ in range(_REPEATS))[_REPEATS // 2]
    return found


def shown(timing: Timing | None) -> str:
    if not timing:
        return "-"
    wall = f"{timing.wall:.1f} s" if timing.wall >= 1 else f"{1000 * timing.wall:.0f} ms"
    return (
        wall
        + f" ({timing.cpu:.1f} s CPU)" * bool(timing.cpu)
        + f", {timing.megabytes:,.0f} MB" * bool(timing.megabytes)
    )


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--beside", type=Path, help="another checkout")
    parser.add_argument("--times", type=int, choices=range(2, len(_COPIES) + 1), metavar="N")
    parser.add_argument("--work", type=Path)
    parser.add_argument("--shared", type=Path, default=SHARED)
    given = parser.parse_args()
    if not set(given.parts) <= set(PARTS) or (given.times and given.beside):
        parser.error(f"the parts are {', '.join(PARTS)}, and --times does not go with --beside")
    parts = [part for part in PARTS if part in given.parts or not given.parts]
    with tempfile.TemporaryDirectory() as scratch:
        work = (given.work or Path(scratch)).resolve()
        subjects, prepare = [Subject("This checkout", ROOT, work / "own")], partial(lay_out, shared=given.shared)
        if given.beside:
            subjects.append(Subject(given.beside.name, given.beside.resolve(), work / "other"))
        if given.times:
            measure(subjects[0], [], prepare)
            prepare = partial(grow, built=subjects[0].destination)
            subjects = [Subject(f"{n} × South Tyrol", ROOT, work / f"times-{n}", n) for n in (1, given.times)]
        results = [measure(subject, parts, prepare) for subject in subjects]
    print_header("Part", *(subject.name for subject in subjects), *["Time ratio"] * len(results[1:]))
    for part in parts:
        own, *others = (result.get(part) for result in results)
        print_row(
            part, *map(shown, (own, *others)), *(f"{of.wall / own.wall:.1f}×" if of and own else "-" for of in others)
        )


if __name__ == "__main__":
    main()
