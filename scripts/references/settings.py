"""Every setting, and the table that describes it."""

from collections.abc import Iterable, Iterator
from functools import cache
from posixpath import relpath
from typing import get_origin

from pydantic import BaseModel

from gastgraph.settings import Settings
from gastgraph.settings.loading import sections_in
from scripts.references.pages import ROOT, Page, Table

FILE = ROOT / "docs/reference/settings.md"
INDEX_HEADING = "## Every setting\n"
ANY = "ID"  # a key that the user chooses


@cache
def all_settings() -> tuple[str, ...]:
    return tuple(_below(Settings, ""))


def _below(section: type[BaseModel], prefix: str) -> Iterator[str]:
    for name, field in section.model_fields.items():
        yield prefix + name
        for inner in sections_in(field.annotation):
            yield from _below(
                inner, f"{prefix}{name}.{ANY}." if get_origin(field.annotation) is dict else f"{prefix}{name}."
            )


def setting_tables(pages: Iterable[Page]) -> list[Table]:
    return [table for page in pages for table in page.tables if table.header == "Setting"]


def meanings(table: Table) -> dict[str, str | None]:
    """The setting that each name in a table stands for. Names are read within the section that fits most of them."""
    readings = []
    for section in dict.fromkeys(setting.rpartition(".")[0] for setting in all_settings()):
        # The nearest first; and a table may have a row for its section itself.
        within = sorted((it for it in all_settings() if it.startswith(f"{section}.".lstrip("."))), key=_depth)
        within.append(section.removesuffix(f".{ANY}"))
        reading = {name: next((it for it in within if f".{it}".endswith(f".{name}")), None) for name in table.names}
        direct = sum(setting == f"{section}.{name}".lstrip(".") for name, setting in reading.items())
        readings.append(((sum(map(bool, reading.values())), direct), reading))
    return max(readings, key=lambda found: found[0])[1]


def _depth(setting: str) -> int:
    return setting.count(".")


def described(pages: Iterable[Page]) -> dict[str, Table]:
    """A section needs no row of its own: the table of its first setting stands for it."""
    found: dict[str, Table] = {}
    for table in sorted(setting_tables(pages), key=lambda table: table.page == FILE):
        found = {setting: table for setting in meanings(table).values() if setting} | found
    for setting in reversed(all_settings()):
        if setting not in found and (inner := [it for it in found if it.startswith(f"{setting}.")]):
            found[setting] = found[min(inner, key=all_settings().index)]
    return found


def index(pages: Iterable[Page]) -> str:
    tables, sections = described(pages), dict[str, list[str]]()
    for setting in sorted(tables):
        (section, _, name), table = setting.rpartition("."), tables[setting]
        page = "" if table.page == FILE else relpath(table.page.as_posix(), FILE.parent.as_posix())
        sections.setdefault(section, []).append(f"[`{name}`]({page}{'#' if table.anchor else ''}{table.anchor})")
    lines = [INDEX_HEADING, f"Each name leads to its default and meaning. `{ANY}` is a name that you choose.", ""]
    lines += ["<!-- Written by `make docs`, from here to the end. -->", ""]
    lines += [f"- {f'`{of}`' if of else 'Top level'}: {', '.join(links)}" for of, links in sorted(sections.items())]
    return "\n".join(lines) + "\n"
