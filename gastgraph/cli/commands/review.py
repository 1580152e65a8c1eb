import sys
from pathlib import Path
from typing import Annotated

import typer

from gastgraph.cli.curator_options import By, Folder, Note, Thing, confirm, open_desk, signed
from gastgraph.cli.options import show

command = typer.Typer(help="Decide which records are one thing. A decision holds for good.", no_args_is_help=True)


@command.command("list")
def list_pairs(
    folder: Folder,
    limit: Annotated[int, typer.Option(min=1, help="How many to show with their evidence.")] = 10,
    csv: Annotated[bool, typer.Option("--csv", help="Print all as CSV, with a column `match` to fill in.")] = False,
) -> None:
    """The pairs that may be duplicates."""
    from gastgraph.curating import review_queue
    from gastgraph.curating.display import pair_lines
    from gastgraph.storage.safe_csv import print_csv

    desk = open_desk(folder)
    queue = review_queue(desk)
    if csv:
        rows = (
            (desk.caption(of.left), desk.caption(of.right), "", f"{of.score:.2f}", of.left, of.right) for of in queue
        )
        print_csv([("this", "that", "match", "score", "left", "right"), *rows])
    else:
        show([*(line for pair in queue[:limit] for line in pair_lines(desk, pair)), f"{len(queue):,} to review."])


@command.command()
def same(folder: Folder, left: Thing, right: Thing, by: By = None, note: Note = "") -> None:
    """Merge two things."""
    from gastgraph.curating import judge

    desk = open_desk(folder)
    confirm(desk, judge(desk, left, right, signed(by, note), same=True))


@command.command()
def different(folder: Folder, left: Thing, right: Thing, by: By = None, note: Note = "") -> None:
    """Keep two things apart."""
    from gastgraph.curating import judge

    desk = open_desk(folder)
    confirm(desk, judge(desk, left, right, signed(by, note), same=False))


@command.command()
def split(
    folder: Folder,
    records: Annotated[list[str], typer.Argument(metavar="RECORD…", help="As `gastgraph entity` lists them.")],
    by: By = None,
    note: Note = "",
) -> None:
    """Take records out of the thing that they were merged into."""
    from gastgraph import curating

    desk = open_desk(folder)
    confirm(desk, curating.split(desk, records, signed(by, note)))


@command.command("import")
def import_answers(
    folder: Folder,
    file: Annotated[Path, typer.Argument(help="The table of `list --csv`, with yes or no under `match`.")],
    by: By = None,
    note: Note = "",
) -> None:
    """Take the answers of a spreadsheet."""
    from gastgraph.curating.review import judge_all

    desk = open_desk(folder)
    decisions = judge_all(desk, file, signed(by, note))
    print(f"{len(decisions):,} new answers.", file=sys.stderr)
    if decisions:
        confirm(desk, *decisions)


@command.command()
def learn(
    folder: Folder,
    out: Annotated[Path, typer.Argument(help="The file to write, for the setting duplicates.config.")],
    seconds: Annotated[float, typer.Option(min=0, help="The most time to spend on it.")] = 30,
) -> None:
    """Fit duplicate detection to the pairs decided so far."""
    from gastgraph.curating.learning import learn_from_decisions
    from kg_pipeline.dedupe import save_config

    learned = learn_from_decisions(open_desk(folder), seconds)
    save_config(learned.config, out)
    print(f"F-score on the decisions: {learned.before:.3f} before, {learned.after:.3f} after.", file=sys.stderr)
