from typing import Annotated

import typer

from gastgraph.cli.curator_options import By, Folder, Note, open_desk, show_saved, signed
from gastgraph.cli.options import show

command = typer.Typer(help="See and judge the facts that were found in prose and on the web.", no_args_is_help=True)

Id = Annotated[str, typer.Argument(metavar="ID", help="As listed.")]
OneThing = Annotated[str | None, typer.Option(help="Only those of this thing, by name or IRI.")]


@command.command("list")
def list_facts(
    folder: Folder,
    every: Annotated[bool, typer.Option("--all", help="Also those that need no review.")] = False,
    thing: OneThing = None,
    limit: Annotated[int, typer.Option(min=1, help="How many to show with their evidence.")] = 10,
    csv: Annotated[bool, typer.Option("--csv", help="Print all as CSV.")] = False,
) -> None:
    """The facts that wait for review, the most asked first, and the things that pages propose."""
    from gastgraph.enriching import facts_to_review, found_facts, proposals
    from gastgraph.enriching.display import fact_lines, proposal_lines
    from gastgraph.storage.safe_csv import print_csv

    desk = open_desk(folder)
    entity = desk.find(thing) if thing else None
    facts = [of for of in (found_facts(desk) if every else facts_to_review(desk)) if entity in (None, of.entity)]
    if csv:
        rows = (
            (of.id, of.name, of.property, of.value, of.state, f"{of.score:.2f}", first.page, first.quote, of.entity)
            for of in facts
            for first in of.evidence[:1]
        )
        print_csv([("id", "name", "property", "value", "state", "score", "page", "quote", "entity"), *rows])
        return
    new = [] if entity else proposals(desk)
    show(line for fact in facts[:limit] for line in fact_lines(fact))
    show(line for proposal in new[:limit] for line in proposal_lines(proposal))
    print(f"{len(facts):,} {'found' if every else 'to review'}" + (f"; {len(new):,} new things." if new else "."))


@command.command()
def accept(
    folder: Folder,
    fact: Id,
    value: Annotated[str | None, typer.Option(help="Serve this in place of what was read.")] = None,
    by: By = None,
    note: Note = "",
) -> None:
    """Serve a fact for as long as its evidence stands, or create a proposed thing."""
    from gastgraph import enriching

    show_saved(folder, f"Accepted: {enriching.accept(open_desk(folder), fact, signed(by, note), value).value}")


@command.command()
def reject(folder: Folder, fact: Id, by: By = None, note: Note = "") -> None:
    """Never serve this value."""
    from gastgraph import enriching

    show_saved(folder, f"Rejected: {enriching.reject(open_desk(folder), fact, signed(by, note)).value}")


@command.command()
def reopen(folder: Folder, fact: Id, by: By = None, note: Note = "") -> None:
    """Take a verdict back."""
    from gastgraph import enriching

    show_saved(folder, f"Reopened: {enriching.reopen(open_desk(folder), fact, signed(by, note)).value}")


@command.command()
def history(folder: Folder, thing: OneThing = None) -> None:
    """Every version of every found fact, as CSV."""
    from gastgraph.enriching import fact_history
    from gastgraph.storage.safe_csv import print_csv

    desk = open_desk(folder)
    rows = (
        (fact.id, str(of.number), moment, fact.name, fact.property, fact.value, fact.state, fact.by or "", of.release)
        for of in fact_history(desk, desk.find(thing) if thing else None)
        for fact, moment in [(of.fact, desk.destination.zoned(of.at).isoformat(timespec="seconds"))]
    )
    print_csv([("id", "version", "at", "name", "property", "value", "state", "by", "release"), *rows])
