"""What is counted as it happens. No label takes a value that a client chose."""

from collections.abc import Collection, Sequence
from typing import get_args

from prometheus_client import Counter, Histogram, disable_created_metrics

from actions.answer import AnswerKind
from bot.tracker import Json, answer_in

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)

disable_created_metrics()  # type: ignore[no-untyped-call]
REQUESTS = Counter("gastgraph_requests", "HTTP requests.", ["method", "route", "status"])
REQUEST_SECONDS = Histogram(
    "gastgraph_request_seconds", "From a request's arrival to the end of its reply.", ["route"], buckets=_SECONDS
)
TURN_SECONDS = Histogram("gastgraph_turn_seconds", "The time to answer a message, without waiting.", buckets=_SECONDS)
ANSWERS = Counter("gastgraph_answers", "Answers of either engine.", ["kind", "language"])
RATE_LIMITED = Counter("gastgraph_rate_limited", "Requests refused with 429.", ["limit"])
SWAPS = Counter("gastgraph_release_swaps", "New releases that were served, or could not be opened.", ["outcome"])
WORKER_DEATHS = Counter("gastgraph_worker_deaths", "Worker processes that died or hung.")
DROPPED_LOG_LINES = Counter("gastgraph_dropped_log_lines", "Log lines lost because nothing read them.")

for _outcome in ("served", "failed"):  # an alert cannot see the first rise of a series that did not exist
    SWAPS.labels(_outcome)


def count_answer(messages: Sequence[Json], languages: Collection[str]) -> None:
    """A developer's own action may put anything into an answer."""
    answer = answer_in(messages)
    if not answer:
        return
    kind, language = answer.get("kind"), answer.get("language")
    ANSWERS.labels(
        kind if kind in get_args(AnswerKind) else "other", language if language in languages else "other"
    ).inc()
