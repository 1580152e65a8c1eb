"""Spell out a compact list of runs as tables of departures, calls and trips."""

import csv
import io
from pathlib import Path

import yaml


def timetable_files(timetable: Path) -> dict[str, str]:
    departures = [["stop", "line", "headsign", "time", "days"]]
    calls, trips = [["line", "headsign", "number", "stop"]], [["line", "headsign", "vehicle", "start", "times", "days"]]
    for run in yaml.safe_load(timetable.read_text(encoding="utf-8")):
        route, days = [run["line"], run["headsign"]], run.get("days", "")
        calls += [[*route, str(number), stop] for number, stop in enumerate(run["stops"], 1)]
        for start in run["starts"]:
            times = " ".join(_later(start, minutes) for minutes in run["stops"].values())
            trips.append([*route, run.get("vehicle", "bus"), start, times, days])
        for stop, minutes in list(run["stops"].items())[:-1]:
            departures += [[stop, *route, _later(start, minutes), days] for start in run["starts"]]
    return {"departures.csv": _csv(departures), "calls.csv": _csv(calls), "trips.csv": _csv(trips)}


def _csv(rows: list[list[str]]) -> str:
    csv.writer(text := io.StringIO(), lineterminator="\n").writerows(rows)
    return text.getvalue()


def _later(clock: str, minutes: int) -> str:
    """Hours go on past 24, so that a night bus stays on its service day."""
    hour, minute = map(int, clock.split(":"))
    hour, minute = divmod(hour * 60 + minute + minutes, 60)
    return f"{hour:02}:{minute:02}"
