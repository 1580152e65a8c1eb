"""What `gastgraph release` prints."""

from collections.abc import Iterator

from gastgraph.assessing.release_record import read_refusal
from gastgraph.lifecycle.building.holds import read_holds
from gastgraph.lifecycle.release_decisions import differing_from
from gastgraph.lifecycle.releases import KeptRelease, list_releases
from gastgraph.settings import Destination
from kg_pipeline.release.manifest import Manifest, find_manifest, part_of


def list_lines(destination: Destination) -> Iterator[str]:
    releases = list_releases(destination)
    yield f"{'release':<22}{'state':<13}{'built':<18}{'entities':>9}{'statements':>12}{'score':>7}  changed"
    for kept, earlier in zip(releases, [*releases[1:], None], strict=True):
        sizes = f"{kept.entities:>9,}{kept.statements:>12,}{_score(kept):>7}"
        changed = _changed(kept.manifest, earlier.manifest) if earlier else ""
        yield f"{kept.manifest.id:<22}{kept.state:<13}{_built(destination, kept):<18}{sizes}  {changed}".rstrip()
    yield from trouble_lines(destination)


def show_lines(destination: Destination, release_id: str | None) -> Iterator[str]:
    manifest = find_manifest(destination.state, release_id)
    kept = next(of for of in list_releases(destination) if of.manifest.id == manifest.id)
    yield f"Release {manifest.id} of {destination.title}: {kept.state}"
    yield f"{kept.entities:,} entities, {kept.statements:,} statements, quality {_score(kept)}"
    if kept.record:
        yield f"Built {_built(destination, kept)} {'by a schedule' if kept.record.scheduled else 'on demand'}"
        yield from ("", "Gates", *(f"  {line}" for result in kept.record.gates for line in result.lines()))
    yield from ("", "Sources")
    width = max(len(name) for name in (*manifest.parts, *(source.id for source in manifest.sources)))
    for source in manifest.sources:
        terms = f"{source.supplier}, {source.licence or 'no licence stated'}"
        yield f"  {source.id:<{width}}  as of {source.as_of:%Y-%m-%d}  {terms}"
    yield from ("", "Parts")
    for name in (name for name in manifest.parts if not name.startswith("source.")):
        size = sum(file.stat().st_size for file in part_of(destination.state, manifest, name).rglob("*"))
        yield f"  {name:<{width}}  {manifest.parts[name].rpartition('-')[2]}  {size / 1e6:7.1f} MB"


def rollback_lines(destination: Destination, served: Manifest) -> Iterator[str]:
    yield f"{destination.title}: release {served.id} is served."
    if held := read_holds(destination.state).sources:
        yield f"Held at this release's data until theirs is mended: {', '.join(held)}."
        yield "`gastgraph build --accept rollback` takes it as it is."
    if waiting := differing_from(destination, served):
        yield f"The next build applies these decisions, or their undoing: {', '.join(str(of.id) for of in waiting)}."


def trouble_lines(destination: Destination) -> Iterator[str]:
    """Why the latest data is not being served."""
    if held := read_holds(destination.state).sources:
        yield from ("", f"Held back: {', '.join(f'{source} ({hold.reason})' for source, hold in held.items())}")
    if refusal := read_refusal(destination.state):
        yield from ("", f"A candidate was refused on {destination.clock_time(refusal.at)}:")
        yield from (f"  {line}" for result in refusal.gates if result.outcome == "failed" for line in result.lines())


def _changed(manifest: Manifest, earlier: Manifest) -> str:
    names = [of for of in manifest.parts | earlier.parts if manifest.parts.get(of) != earlier.parts.get(of)]
    inputs = [name.removeprefix("source.") for name in names if name == "shapes" or name.startswith("source.")]
    return ", ".join(inputs or names or ["settings"])


def _built(destination: Destination, kept: KeptRelease) -> str:
    return destination.clock_time(kept.record.at) if kept.record else ""


def _score(kept: KeptRelease) -> str:
    return "-" if kept.score is None else f"{kept.score:.1f}"
