"""MCP over streamable HTTP. Nothing outlives a request, so any process may answer the next one."""

from anyio import CapacityLimiter
from fastapi import APIRouter, HTTPException, Request, Response
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.types import Message, Receive, Scope, Send

from bot.database import digest_of
from gastgraph.mcp.server import create_server
from gastgraph.serving.service import Service
from gastgraph.serving.tools.toolbox import Toolbox
from gastgraph.web.clients import network_of
from gastgraph.web.rates import limit_message
from shapes.errors import InputError

_CALLS_AT_ONCE = 2  # fewer than the chat's, which must not wait for programs


def create_router(service: Service) -> APIRouter:
    router, limiter = APIRouter(), CapacityLimiter(_CALLS_AT_ONCE)

    @router.post("/mcp", include_in_schema=False)
    async def mcp(request: Request) -> Response:
        # The protocol wants this of every request, also of one that a browser would have held back itself.
        origin = request.headers.get("origin")
        is_own = origin is None or origin.partition("://")[2] == request.headers.get("host")
        if not is_own and origin not in service.destination.settings.allowed_origins:
            raise HTTPException(403, "This site is not one of the `allowed_origins`.")

        def admit() -> None:
            """There is no sender, so an address counts as one, under a name that no chat can take."""
            try:
                limit_message(request, digest_of(f"{request.app.state.token} {network_of(request)}"))
            except HTTPException as refusal:
                raise InputError(refusal.detail) from None

        server = create_server(service.release.locale, lambda: Toolbox(service.assistant, admit), limiter)
        return _Exchange(StreamableHTTPSessionManager(server, json_response=True, stateless=True), await request.body())

    return router


class _Exchange(Response):
    """Lets the SDK answer a request whose body has been read, and so has passed the limit on its size."""

    def __init__(self, manager: StreamableHTTPSessionManager, body: bytes) -> None:
        super().__init__()
        self._manager, self._unread = manager, [{"type": "http.request", "body": body}]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def again() -> Message:
            return self._unread.pop() if self._unread else await receive()

        async with self._manager.run():
            await self._manager.handle_request(scope, again, send)
