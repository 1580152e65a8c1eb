"""Running a plan: one pass over each logical source, for all the rules that read it."""

from collections.abc import Callable, Container, Iterator, Sequence
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from kg_pipeline.formats.files import MEGABYTE, size_of
from kg_pipeline.mapping.plan import Plan
from kg_pipeline.mapping.problems import Problem, print_problem
from kg_pipeline.mapping.slices import Input, Output, Slice, SliceMapper
from kg_pipeline.mapping.unmatched import Unmatched
from kg_pipeline.partitions import InProcess, Shared, runner
from shapes.errors import InputError
from shapes.locale import Locale

SLICED_ABOVE = MEGABYTE
RECORDS_PER_SLICE = 5000


def run_mapping(
    plan: Plan,
    locate: Callable[[str], Sequence[Path]],
    *,
    timezone: str = "UTC",
    currency: str = Locale.currency,
    on_problem: Callable[[Problem], None] = print_problem,
    database: str | None = None,
) -> Iterator[str]:
    """N-Quads in chunks of whole lines. A quad that several records give is repeated.

    `locate` turns an access name into the files that are read, one after another, as that source.
    `database` is the SQLAlchemy URL for SQL tables and queries.
    """
    try:
        ZoneInfo(timezone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise InputError(f'there is no time zone "{timezone}"', remedy="Use a name such as Europe/Rome.") from None
    files = {access: [Input(str(path), Shared(path)) for path in locate(access)] for access in plan.inputs}
    # A database's password stays here, and two readings of a query need not give the same rows in the same order.
    where = InProcess() if plan.reads_sql else runner()
    mapper = SliceMapper(plan, files, timezone, currency, database if plan.reads_sql else None)
    unmatched = Unmatched(plan)
    ended: set[tuple[int, int]] = set()
    for result in where.run(mapper, _slices(plan, mapper, ended, cut=where.workers > 0)):
        if isinstance(result, Output):
            for problem in result.problems:
                on_problem(problem)
            if result.quads:
                yield result.quads
        else:
            part, logical = result.part, plan.sources[result.part.source]
            if result.records:
                unmatched.note(logical, mapper.inputs(logical)[part.file].name, result.unmatched)
            if result.records != part.size:
                ended.add((part.source, part.file))
    for problem in unmatched.problems():
        on_problem(problem)


def _slices(plan: Plan, mapper: SliceMapper, ended: Container[tuple[int, int]], *, cut: bool) -> Iterator[Slice]:
    """How many records a file has shows only when a slice comes back short, and the file has then `ended`."""
    for source, logical in enumerate(plan.sources):
        for number, file in enumerate(mapper.inputs(logical)):
            size = RECORDS_PER_SLICE if cut and size_of(file.shared.path) > SLICED_ABOVE else None
            yield (last := Slice(source, number, 0, size))
            while size and (source, number) not in ended:
                yield (last := last._replace(start=last.start + size))
