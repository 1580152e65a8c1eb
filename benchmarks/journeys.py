"""Builds an invented GTFS feed of a million stop times, and times journeys on it.

    python benchmarks/journeys.py [--stop-times 1000000] [--journeys 200]

The build has no NLU: its training does not depend on the timetable's size. The readers of memory are for Linux only.
"""

import csv
import os
import random
import sys
import time
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from harness import NOW, median_and_tail, megabytes, parser_for, print_header, print_row, timed

from actions.request import End, Journey
from actions.timetable import storage
from actions.timetable.planning import plan_journey
from actions.timetable.routing import Place
from gastgraph.lifecycle.building.candidate import Candidate
from gastgraph.lifecycle.builds import build
from gastgraph.storage.record_location import load_destination
from kg_pipeline import inventory
from kg_pipeline.reader import open_release
from shapes.hours.service_days import service_clock

SIDE = 60  # stops along each edge of a grid, some 700 m apart
CALLS, TRIPS, SERVICES = 25, 100, 100  # of a trip; of a line in one direction; in the feed
CLOCK = datetime.fromisoformat(NOW).replace(tzinfo=ZoneInfo("Europe/Vienna"))


def write_feed(folder: Path, stop_times: int) -> None:
    rng = random.Random(1)
    stops = [(f"{y}-{x}", f"Stop {y} {x}", 47 + y * 0.0063, 11 + x * 0.0092) for y in range(SIDE) for x in range(SIDE)]
    week = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
    tables: dict[str, list[tuple[object, ...]]] = {
        "stops": [("stop_id", "stop_name", "stop_lat", "stop_lon"), *stops],
        "calendar": [("service_id", *week, "start_date", "end_date")],
        "routes": [("route_id", "route_short_name", "route_type")],
        "trips": [("route_id", "service_id", "trip_id")],
        "stop_times": [("trip_id", "departure_time", "stop_id", "stop_sequence")],
    }
    for service in range(SERVICES):
        days = (int(day == service % 7 or rng.random() < 0.8) for day in range(7))
        tables["calendar"].append((service, *days, 20260101, 20261201 + service % 30))
    for line in range(stop_times // (2 * CALLS * TRIPS)):
        tables["routes"].append((line, line, 3))
        fixed, first = rng.randrange(SIDE), min(max(rng.randrange(-10, SIDE - CALLS + 10), 0), SIDE - CALLS)
        way = [f"{fixed}-{it}" if line % 2 else f"{it}-{fixed}" for it in range(first, first + CALLS)]
        for number in range(2 * TRIPS):
            trip, start = f"{line}.{number}", 60 * (300 + number // 2 * 12 + line % 12)
            tables["trips"].append((line, rng.randrange(SERVICES), trip))
            calls = enumerate(way[::-1] if number % 2 else way)
            tables["stop_times"] += [(trip, service_clock(start + 120 * at), stop, at) for at, stop in calls]
    (folder / "feed").mkdir()
    for name, rows in tables.items():
        with (folder / f"feed/{name}.txt").open("w", newline="") as file:
            csv.writer(file).writerows(rows)
    (folder / "gastgraph.yml").write_text(
        "{name: Grid, timezone: Europe/Vienna, sources: {buses: {gtfs: feed, supplier: Grid}}}"
    )


def add_timetable(candidate: Candidate) -> None:
    for part, write in ((inventory.PART, inventory.write_inventory), (storage.PART, storage.write_timetable)):
        candidate.add_part(part, candidate.graph_digest, partial(write, candidate.release, CLOCK), label=part)


def measure(folder: Path, count: int) -> None:
    release, rng = open_release(folder / ".gastgraph"), random.Random(2)
    before = megabytes(os.getpid())
    table = storage.open_timetable(release)
    table.warm_up(CLOCK.date())
    print_header("Journey", "Found", "Median, ms of CPU", "95th percentile")
    for timing in ("leave", "arrive", "first", "last"):
        took, found = [], 0
        for _ in range(count // 4):
            origin, goal = (Place(table.position_of(it), [it]) for it in rng.sample(table.labels.stops, 2))
            at = CLOCK + timedelta(days=1, minutes=rng.randrange(-120, 600))
            start = time.process_time()
            plan = plan_journey(table, Journey(origin=End(), goal=End(), timing=timing, at=at), origin, goal, CLOCK)
            took.append(1000 * (time.process_time() - start))
            found += bool(plan.connection)
        print_row(timing, f"{found} of {len(took)}", *(f"{it:.0f}" for it in median_and_tail(took)))
    print(f"\n{len(table.arrays.platform):,} stop times take {megabytes(os.getpid(), peak=True) - before} MB at most.")


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--stop-times", type=int, default=1_000_000)
    parser.add_argument("--journeys", type=int, default=200)
    parser.add_argument("--step", choices=["write", "build", "measure"], help="only this, in --folder")
    parser.add_argument("--folder", type=Path, help="an empty folder, to keep the destination in")
    args = parser.parse_args()
    if args.step == "write":
        write_feed(args.folder, args.stop_times)
    elif args.step == "build":
        build(load_destination(args.folder), now=CLOCK, extend=add_timetable)
    elif args.step == "measure":
        measure(args.folder, args.journeys)
    else:
        with TemporaryDirectory() as scratch:  # each step has its own process, so that its memory is its own
            command = [sys.executable, *sys.argv, "--folder", args.folder or scratch, "--step"]
            timed([*command, "write"])
            print(f"Build: {timed([*command, 'build'])}\n", flush=True)
            timed([*command, "measure"])


if __name__ == "__main__":
    main()
