from typing import Annotated

import typer

from gastgraph.cli.curator_options import Folder
from gastgraph.cli.options import load_at, show

_PROBLEMS_SHOWN = 10


def command(
    folder: Folder,
    urgent: Annotated[bool, typer.Option("--urgent", help="Only the most-asked gaps and changed pages.")] = False,
    publish: Annotated[bool, typer.Option(help="Build a release with what was found.")] = True,
    now: Annotated[str | None, typer.Option(metavar="ISO", help="Run as if it were this time.")] = None,
) -> None:
    """Look for missing facts on the web and with the model, as far as the settings allow."""
    from gastgraph.enriching import enrich

    destination, moment = load_at(folder, now)
    outcome = enrich(destination, "urgent" if urgent else "all", moment)
    show(f"Not read: {problem}" for problem in outcome.problems[:_PROBLEMS_SHOWN])
    print(
        f"{outcome.things:,} things looked up, {outcome.changed:,} with news; {outcome.pages:,} pages read, "
        f"{len(outcome.problems):,} not; {outcome.candidates:,} candidates."
        + (f" {outcome.postponed:,} things wait for the next run." if outcome.postponed else "")
    )
    if publish:
        from gastgraph.lifecycle.assistant_builds import publish_changes

        publish_changes(destination, moment)
