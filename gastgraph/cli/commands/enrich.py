from typing import Annotated

import typer

from gastgraph.cli.curator_options import Folder

_PROBLEMS_SHOWN = 10


def command(
    folder: Folder,
    urgent: Annotated[bool, typer.Option("--urgent", help="Only the most-asked gaps and changed pages.")] = False,
    publish: Annotated[bool, typer.Option(help="Build a release with what was found.")] = True,
    now: Annotated[str | None, typer.Option(metavar="ISO", help="Run as if it were this time.")] = None,
) -> None:
    """Look for missing facts on the web and with the model, as far as the settings allow."""
    from gastgraph.curating.display import show
    from gastgraph.enriching import enrich
    from gastgraph.settings import parse_now
    from gastgraph.storage.record_location import load_destination

    destination = load_destination(folder)
    moment = parse_now(now, destination)
    outcome = enrich(destination, "urgent" if urgent else "all", moment)
    show(f"Not read: {problem}" for problem in outcome.problems[:_PROBLEMS_SHOWN])
    print(
        f"{outcome.things:,} things looked up, {outcome.changed:,} with news; {outcome.pages:,} pages read, "
        f"{len(outcome.problems):,} not; {outcome.candidates:,} candidates."
        + (f" {outcome.postponed:,} things wait for the next run." if outcome.postponed else "")
    )
    if publish:
        from gastgraph.lifecycle.building.assistant_parts import add_assistant_parts
        from gastgraph.lifecycle.builds import refresh

        refresh(destination, (), now=moment, extend=add_assistant_parts)
