"""Running a plan: one pass over each logical source, for all the rules that read it."""

from collections.abc import Callable, Container, Iterator, Sequence
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from kg_pipeline.files import digest, file_digest
from kg_pipeline.formats.files import MAX_IN_MEMORY, MEGABYTE, size_of
from kg_pipeline.mapping.changes import ChangeMapper, MapWhole
from kg_pipeline.mapping.plan import Plan
from kg_pipeline.mapping.problems import Problem, print_problem
from kg_pipeline.mapping.slices import Input, Job, Output, Slice, SliceMapper
from kg_pipeline.mapping.traces import Traces, Tracing, can_be_traced
from kg_pipeline.mapping.unmatched import Unmatched
from kg_pipeline.partitions import InProcess, Runner, Shared, runner
from kg_pipeline.second_core import SecondCore, has_second_core
from shapes.errors import InputError
from shapes.locale import Locale

SLICED_ABOVE = MEGABYTE
RECORDS_PER_SLICE = 5000
RECORDS_PER_LOCAL_SLICE = 500  # their quads fit in a pipe
SECOND_CORE_ABOVE = MEGABYTE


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
    chunks = encoded_quads(plan, locate, timezone=timezone, currency=currency, on_problem=on_problem, database=database)
    return (chunk.decode() for chunk in chunks)


def encoded_quads(
    plan: Plan,
    locate: Callable[[str], Sequence[Path]],
    *,
    timezone: str,
    currency: str,
    on_problem: Callable[[Problem], None],
    database: str | None,
    may_fork: bool = False,
    tracing: Tracing | None = None,
) -> Iterator[bytes]:
    """What `run_mapping` gives, in UTF-8. With `may_fork`, large inputs are mapped on two cores."""
    try:
        ZoneInfo(timezone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise InputError(f'there is no time zone "{timezone}"', remedy="Use a name such as Europe/Rome.") from None
    files = {access: [Input(str(path), Shared(path)) for path in locate(access)] for access in plan.inputs}
    job, traces = Job(plan, files, timezone, currency, database if plan.reads_sql else None), Traces()
    if tracing := tracing if can_be_traced(plan) else None:
        tracing.traces, traces.recipe = traces, digest(file_digest(plan.path), timezone, currency)
        if (changes := _changes(job, traces.recipe, tracing, on_problem)) is not None:
            yield from changes
            return
    where, records = _where(job, may_fork)
    yield from _run(job, SliceMapper(job, is_traced=bool(tracing)), where, records, on_problem, traces)


def _changes(job: Job, recipe: str, tracing: Tracing, on_problem: Callable[[Problem], None]) -> list[bytes] | None:
    """None, with nothing reported, if all has to be mapped."""
    if not tracing.earlier or tracing.earlier.recipe != recipe or _size(job) > MAX_IN_MEMORY:
        return None
    mapper, traces, problems = ChangeMapper(job, tracing.earlier), Traces(recipe), list[Problem]()
    try:
        chunks = list(_run(job, mapper, InProcess(), None, problems.append, traces))
        tracing.changed, shared = mapper.complete(traces)
    except MapWhole:
        return None
    tracing.traces = traces
    for problem in problems:
        on_problem(problem)
    return [*chunks, shared]


def _run(
    job: Job,
    mapper: SliceMapper,
    where: Runner,
    records: int | None,
    on_problem: Callable[[Problem], None],
    traces: Traces,
) -> Iterator[bytes]:
    plan, unmatched = job.plan, Unmatched(job.plan)
    ended: set[tuple[int, int]] = set()
    for result in where.run(mapper, _slices(job, ended, records)):
        if isinstance(result, Output):
            for problem in result.problems:
                on_problem(problem)
            if result.quads:
                yield result.quads
        else:
            part, logical = result.part, plan.sources[result.part.source]
            traces.extend(result.traces)
            if result.records:
                unmatched.note(logical, job.inputs(logical)[part.file].name, result.unmatched)
            if result.records != part.size and (part.source, part.file) not in ended:
                ended.add((part.source, part.file))
                for problem in result.withdrawn:
                    on_problem(problem)
    for problem in unmatched.problems():
        on_problem(problem)


def _where(job: Job, may_fork: bool) -> tuple[Runner, int | None]:
    """With the records in a slice of a large file."""
    plan = job.plan
    # A database's password stays here, and two readings of a query need not give the same rows in the same order.
    if plan.reads_sql:
        return InProcess(), None
    # Without functions, most of the work is reading the feed, which every worker does whole.
    if runner().workers and plan.calls_functions:
        return runner(), RECORDS_PER_SLICE
    # A destination's own functions may count their calls.
    if may_fork and not plan.functions and _size(job) > SECOND_CORE_ABOVE and has_second_core():
        return SecondCore(), RECORDS_PER_LOCAL_SLICE
    return InProcess(), None


def _size(job: Job) -> int:
    files = (file.shared.path for found in job.files.values() for file in found)
    return sum(file.stat().st_size for file in files if file.is_file())


def _slices(job: Job, ended: Container[tuple[int, int]], records: int | None) -> Iterator[Slice]:
    """How many records a file has shows only when a slice comes back short, and the file has then `ended`."""
    for source, logical in enumerate(job.plan.sources):
        for number, file in enumerate(job.inputs(logical)):
            size = records if records and size_of(file.shared.path) > SLICED_ABOVE else None
            yield (last := Slice(source, number, 0, size))
            while size and (source, number) not in ended:
                yield (last := last._replace(start=last.start + size))
