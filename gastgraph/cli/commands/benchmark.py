import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from gastgraph.cli.options import AnswerNow, DestinationArgument, JsonOption, ViewOption, load_at, show


def command(
    destination: DestinationArgument,
    questions: Annotated[
        Path | None, typer.Argument(help="Conversation tests or a question file; by default, messages are generated.")
    ] = None,
    sample: Annotated[int, typer.Option(min=1, help="The most conversations to try.")] = 60,
    seed: Annotated[int, typer.Option(help="Another seed draws another sample.")] = 0,
    misses: Annotated[int, typer.Option(min=0, help="How many wrong answers to list for each parser.")] = 3,
    now: AnswerNow = None,
    as_json: JsonOption = False,
    view: ViewOption = None,
) -> None:
    """Compare the built-in parser with your language model: right answers, silently wrong ones, and time."""
    from threadpoolctl import threadpool_limits

    from gastgraph.serving.parser_benchmark import compare_parsers, describe

    loaded, moment = load_at(destination, now, view)
    with threadpool_limits(1):
        scores = compare_parsers(loaded, moment, questions, sample, seed, lambda it: print(it, file=sys.stderr))
    if as_json:
        print(json.dumps(scores, ensure_ascii=False, indent=1))
    else:
        show(line for lines in describe(scores, misses) for line in lines.split("\n"))
