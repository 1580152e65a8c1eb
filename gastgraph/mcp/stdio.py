"""Serves one client on standard input and output, and tells it when a new release may have changed the tools."""

import sys
from contextlib import redirect_stdout
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING

import anyio
from mcp import types
from mcp.server.lowlevel import NotificationOptions
from mcp.server.stdio import stdio_server
from mcp.server.subscriptions import InMemorySubscriptionBus, ListenHandler, ToolsListChanged
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

from gastgraph.mcp.server import Context, create_server
from gastgraph.settings import Destination
from kg_pipeline.release.manifest import current_release_id, find_manifest

if TYPE_CHECKING:
    from gastgraph.serving.direct_bot import DirectBot
    from gastgraph.serving.tools.toolbox import Toolbox

_POLL_SECONDS = 1.0


def serve_stdio(destination: Destination, now: datetime | None = None) -> None:
    """Until the client closes its end. A destination that has no release is refused before anything is read."""
    anyio.run(_Connection(destination, now).serve)


class _Connection:
    def __init__(self, destination: Destination, now: datetime | None) -> None:
        self._destination, self._now, self._manifest = destination, now, find_manifest(destination.state)
        self._bot = cache(self._open_bot)
        self._bus = InMemorySubscriptionBus()
        self._listing: Context | None = None

    def _open_bot(self) -> "DirectBot":
        from gastgraph.serving.direct_bot import DirectBot  # takes seconds

        return DirectBot(self._destination)

    def _toolbox(self) -> "Toolbox":
        from gastgraph.serving.tools.toolbox import Toolbox

        return Toolbox(self._bot().assistant(self._now))

    def _note_listing(self, context: Context) -> None:
        self._listing = context

    async def serve(self) -> None:
        server = create_server(self._manifest.locale, self._toolbox, anyio.CapacityLimiter(1), self._note_listing)
        server.add_request_handler(
            "subscriptions/listen", types.SubscriptionsListenRequestParams, ListenHandler(self._bus)
        )
        options = server.create_initialization_options(NotificationOptions(tools_changed=True))
        async with stdio_server() as (incoming, outgoing), anyio.create_task_group() as tasks:
            tasks.start_soon(self._announce_releases)
            with redirect_stdout(sys.stderr):  # what a library prints would wait in the buffer, and follow at exit
                await server.run(incoming, outgoing, options)
            tasks.cancel_scope.cancel()

    async def _announce_releases(self) -> None:
        known: str | None = self._manifest.id
        while True:
            await anyio.sleep(_POLL_SECONDS)
            if (latest := current_release_id(self._destination.state)) == known:
                continue
            known = latest
            await self._bus.publish(ToolsListChanged())
            if self._listing and self._listing.protocol_version not in MODERN_PROTOCOL_VERSIONS:
                await self._listing.session.send_tool_list_changed()
