import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from gastgraph.cli.options import load
from gastgraph.settings.releases import Gate
from shapes.errors import InputError

SUGGESTIONS = Path(__file__).parents[2] / "demo" / "questions.txt"


def command(
    port: Annotated[int, typer.Option(help="The port to listen on.")] = 5005,
    folder: Annotated[Path | None, typer.Option(help="Where to write the example; by default, the cache.")] = None,
    build_only: Annotated[bool, typer.Option("--build-only", help="Write and build it, but do not serve it.")] = False,
) -> None:
    """Build and serve Lumertal, an invented Alpine valley."""
    from actions.encoder.store import cache_folder
    from gastgraph.demo import write_demo
    from gastgraph.lifecycle.assistant_builds import build_assistant
    from gastgraph.web.server import listen, serve
    from kg_pipeline.release.manifest import current_release_id

    if not build_only:
        listen("127.0.0.1", port).close()  # a port in use should be known before the build
    folder = folder or cache_folder() / "demo"
    written = write_demo(folder, datetime.now(UTC).astimezone().date())
    destination = load(folder)
    try:
        # They were written anew for today, so they may have shrunk.
        rewritten = [source for source in written if source in destination.settings.sources]
        build_assistant(destination, accept_shrink=rewritten, accept=[Gate.ROLLBACK])
    except InputError as error:
        if build_only or not current_release_id(destination.state):
            raise
        # A source that was added in the console may fail, and the console is where it can be taken out again.
        print(f"Error: {error}\nThe last good release is served.", file=sys.stderr)
    if not build_only:
        suggestions = SUGGESTIONS.read_text(encoding="utf-8").splitlines()
        serve(destination, listen("127.0.0.1", port), suggestions=suggestions, visitor="demo")
