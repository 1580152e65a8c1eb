"""Takes a candidate through its gates."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot import conversation_tests
from gastgraph.assessing import score_release
from gastgraph.assessing.evidence import Evidence
from gastgraph.assessing.release_record import Record, read_record
from gastgraph.assessing.verdict import Fault, GateResult
from gastgraph.lifecycle.building.candidate import Candidate
from gastgraph.lifecycle.building.holds import read_holds
from gastgraph.lifecycle.building.intake import Intake
from gastgraph.lifecycle.building.orders import Order
from gastgraph.lifecycle.building.workspace import Workspace
from gastgraph.lifecycle.gates.evidence import gather_evidence
from gastgraph.lifecycle.gates.sources import FEWEST, Comparison, beyond_limits
from gastgraph.settings.releases import Gate
from kg_pipeline.assessment.measurement import PART, read_measurement
from kg_pipeline.assessment.model import Assessment
from kg_pipeline.claims.findings import Finding
from kg_pipeline.files import digest
from kg_pipeline.history.decisions import Verb
from kg_pipeline.release.live import read_overlay
from kg_pipeline.release.manifest import Manifest

_ON_THE_GRAPH = (Gate.SYNTAX, Gate.CONSTRUCTS, Gate.SHAPES, Gate.SIZE, Gate.QUALITY, Gate.ROLLBACK)


class GateRun:
    """The graph is judged before the assistant is trained on it, and the conversations after."""

    def __init__(self, work: Workspace, order: Order, intakes: Sequence[Intake], current: Manifest | None) -> None:
        self._work, self._order, self._current = work, order, current
        self._intakes = {intake.lasting.id: intake for intake in intakes}
        self._settings = work.destination.settings.gates
        self._tests = conversation_tests.read_tests(work.destination.own_folder / conversation_tests.FOLDER)
        view = work.destination.settings.views.get(work.destination.view or "")
        self._scope = digest(view and (sorted(work.destination.settings.sources), view.classes, view.area))
        self.earlier = read_record(work.destination.state, current.id if current else None)
        self.is_rescoped = bool(self.earlier and self.earlier.scope != self._scope)
        self._before = self.earlier.evidence if self.earlier and not self.is_rescoped else {}
        self._evidence: dict[str, Evidence] = {}
        self._tested_digest = ""
        self.results: list[GateResult] = []

    @property
    def has_failed(self) -> bool:
        return any(result.outcome == "failed" for result in self.results)

    def judge_graph(self, candidate: Candidate, findings: Sequence[Finding]) -> Assessment:
        served = read_measurement(candidate.folder(PART)).served
        faults = list(self._undone_rollback(candidate))
        for source, intake in self._intakes.items():
            now = gather_evidence(self._work, source, intake.snapshot, findings, served.get(source, 0))
            before = self._before.get(source)
            if before and intake.is_restored:  # the history keeps no unreadable values
                now = replace(now, unreadable=before.unreadable, unreadable_records=before.unreadable_records)
            self._evidence[source] = now
            faults += beyond_limits(source, now, self._settings)
            if before and not self._is_accepted(source):
                faults += Comparison(source, before, now, self._settings, self._work.now.date().isoformat()).faults()
        assessment = score_release(self._work.destination, candidate.manifest, self._evidence, self._work.now)
        faults += self._low_scores(candidate, assessment)
        for gate in _ON_THE_GRAPH:
            self._conclude(gate, (fault for fault in faults if fault.gate is gate))
        return assessment

    def run_conversation_tests(self, candidate: Candidate) -> None:
        if not self._tests or "nlu" not in candidate.manifest.parts:
            note = "no assistant was built" if self._tests else f"there are none in {conversation_tests.FOLDER}/"
            self.results.append(GateResult(Gate.CONVERSATIONS, "skipped", note=note))
            return
        live = [layer.digest for layer in read_overlay(candidate.overlay)]
        self._tested_digest = digest([test for _, test in self._tests], candidate.manifest.parts, live)
        if self.earlier and self.earlier.conversations == self._tested_digest:
            self.results += [result for result in self.earlier.gates if result.gate is Gate.CONVERSATIONS]
            return
        from gastgraph.lifecycle.gates.conversations import failed_conversations  # loads the encoder

        with self._work.progress.stage("Run the conversation tests") as stage:
            work = self._work
            hidden = [of.label for of in work.decisions or () if of.verb is Verb.HIDE and of.label]
            faults = failed_conversations(self._tests, candidate.release, work.destination, work.now, hidden)
            result = self._conclude(Gate.CONVERSATIONS, faults, f"{len(self._tests)} tests")
            stage.counts = {"tests": len(self._tests), "failed": len(result.faults)}
        self._tested_digest = "" if result.outcome == "skipped" else self._tested_digest

    def changed(self, candidate: Candidate) -> list[str]:
        """The sources whose lasting statements differ from those of the current release."""
        parts = self._current.parts if self._current else {}
        return [of for of in self._intakes if candidate.manifest.parts[f"source.{of}"] != parts.get(f"source.{of}")]

    def record(self) -> Record:
        imports = {source: intake.revisions[-1].id for source, intake in self._intakes.items()}
        scheduled = self._order.due is not None
        return Record(
            self._work.recorded_at,
            scheduled,
            tuple(self.results),
            imports,
            self._evidence,
            self._scope,
            self._tested_digest,
        )

    def _is_accepted(self, source: str) -> bool:
        return source in self._order.accept_shrink or source in self._order.pins

    def _conclude(self, gate: Gate, found: Iterable[Fault], note: str = "") -> GateResult:
        if gate in self._settings.skip:
            result = GateResult(gate, "skipped", note="as `gates.skip` says")
        elif faults := tuple(found):
            new = tuple(fault for fault in faults if not self._is_settled(fault))
            is_accepted = gate in self._order.accept or not new
            result = GateResult(gate, "accepted" if is_accepted else "failed", faults if is_accepted else new, note)
        else:
            result = GateResult(gate, "passed", note=note)
        self.results.append(result)
        return result

    def _is_settled(self, fault: Fault) -> bool:
        """A test's step whose failure was accepted stops no later release, until it passes again or is rewritten."""
        accepted = (of for of in (self.earlier.gates if self.earlier else ()) if of.outcome == "accepted")
        steps = {earlier.values.get("step") for result in accepted for earlier in result.faults}
        return fault.gate is Gate.CONVERSATIONS and fault.values["step"] in steps

    def _undone_rollback(self, candidate: Candidate) -> Iterator[Fault]:
        """Sources are held one by one. This catches a change that came from elsewhere."""
        withdrawn = read_holds(self._work.destination.state).withdrawn_parts
        for name in ("shapes", "graph"):
            if candidate.manifest.parts[name] in withdrawn:
                yield Fault(Gate.ROLLBACK, f"it has the same {name} as the release that was rolled back", code="undone")
                return

    def _low_scores(self, candidate: Candidate, now: Assessment) -> Iterator[Fault]:
        if (least := self._settings.min_score) is not None and now.total.score < least:
            message = f"the score is {now.total.score:.1f}; `min_score` is {least:g}"
            yield Fault(Gate.QUALITY, message, None, "low score", {"found": now.total.score, "least": least})
        # New data may lower an unchanged source's scores by disagreeing with it, which is no fault of the import.
        changed = [source for source in self.changed(candidate) if not self._is_accepted(source)]
        if not (changed and self._before and self._current):
            return
        earlier = score_release(self._work.destination, self._current, self._before, self._work.now).sources
        for source in (source for source in changed if source in earlier and source in now.sources):
            before, after = earlier[source], now.sources[source]
            for dimension in (of for of in before.dimensions if of in after.dimensions):
                was, found = before.dimensions[dimension], after.dimensions[dimension]
                if was - found > self._settings.max_score_drop and (was - found) / 100 * after.things >= FEWEST:
                    message = f"{dimension} fell from {was:.0f} to {found:.0f}"
                    values: dict[str, int | float | str] = {
                        "was": round(was),
                        "found": round(found),
                        "dimension": str(dimension),
                    }
                    yield Fault(Gate.QUALITY, message, source, "score", values)
