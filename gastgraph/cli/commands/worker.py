import logging
import signal
from contextlib import suppress
from typing import Annotated

import typer

from gastgraph.cli.options import BuildNow, DestinationArgument, load_at
from gastgraph.settings import SETTINGS_FILE
from shapes.errors import InputError


def command(
    destination: DestinationArgument,
    once: Annotated[bool, typer.Option("--once", help="Read every scheduled source now, then exit.")] = False,
    now: BuildNow = None,
) -> None:
    """Read each source on its schedule, and publish what changed."""
    from gastgraph.lifecycle.assistant_builds import publish_changes
    from gastgraph.lifecycle.building.assistant_parts import add_assistant_parts
    from gastgraph.monitoring.logs import start_logging
    from gastgraph.scheduling.scheduler import start_scheduler
    from gastgraph.storage.restore_lock import in_use

    loaded, moment = load_at(destination, now)
    scheduled = [source for source, settings in loaded.settings.sources.items() if settings.schedule]
    if once:
        if not scheduled:
            remedy = 'Give a source one, such as schedule: "*/5 * * * *".'
            raise InputError("no source has a schedule", file=destination / SETTINGS_FILE, remedy=remedy)
        publish_changes(loaded, moment, scheduled)
        return
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    start_logging(loaded)
    log = logging.getLogger(__name__)
    with in_use(loaded.state):
        scheduler = start_scheduler(loaded, now=moment, extend=add_assistant_parts)
        if names := [*scheduled, *(run for run, _ in loaded.settings.enrichment.schedules)]:
            log.info("Running the schedules of %s. Stop with Ctrl+C.", ", ".join(names))
        else:
            log.info("No source has a schedule yet. Waiting for one.")
        with suppress(KeyboardInterrupt):
            scheduler.wait()
        scheduler.stop()
