"""Maps only the records that have changed since a traced run, and those that give quads on the same subjects."""

from collections.abc import Generator, Iterator

from kg_pipeline.mapping.slices import Cursor, Job, Output, SliceMapper
from kg_pipeline.mapping.traces import Traces
from kg_pipeline.mapping.values import Record

_ALWAYS_FEW = 200  # records
_FEW = 0.2  # of the earlier ones


class MapWhole(Exception):
    """The earlier run is of no use."""


class ChangeMapper(SliceMapper):
    """Records with problems are mapped in every run, which reports them in their order and at their present places."""

    def __init__(self, job: Job, earlier: Traces) -> None:
        super().__init__(job, is_traced=True)
        self._earlier = earlier
        self._passed: list[tuple[Cursor, dict[str, Record]]] = []
        self._allowed = max(_ALWAYS_FEW, int(_FEW * len(earlier.subjects)))

    def _map(self, cursor: Cursor, records: Iterator[Record]) -> Generator[Output, None, int]:
        assert cursor.fingerprint
        known, with_problems = self._earlier.subjects, set(self._earlier.with_problems)
        inferred = self._earlier.inferred
        if any(infer() != inferred[key] for key, infer in cursor.inferences.items() if key in inferred):
            raise MapWhole
        passed: dict[str, Record] = {}
        count, mappers = 0, [rule.map_record for rule in cursor.mappers]
        for record in records:
            count += 1
            if (fingerprint := cursor.fingerprint(record)) in known and fingerprint not in with_problems:
                passed[fingerprint] = record
            else:
                self._spend(1)
                self._map_record(cursor, mappers, record, fingerprint)
        self._traces.subjects |= {fingerprint: known[fingerprint] for fingerprint in passed}
        self._passed.append((cursor, passed))
        yield self._output()
        return count

    def complete(self, traces: Traces) -> tuple[set[str], bytes]:
        """After the run: the subjects of the records that came or went, and what the other records say of them."""
        before, after = self._earlier.subjects, traces.subjects
        came_or_went = before.keys() ^ after.keys()
        changed = {subject for of in came_or_went for subject in (before.get(of) or after.get(of, "")).split()}
        for cursor, passed in self._passed:
            sharing = [record for of, record in passed.items() if not changed.isdisjoint(before[of].split())]
            self._spend(len(sharing))
            for record in sharing:
                self._map_record(cursor, [rule.map_record for rule in cursor.mappers], record, None)
        return changed, self._output().quads

    def _spend(self, records: int) -> None:
        self._allowed -= records
        if self._allowed < 0:
            raise MapWhole
