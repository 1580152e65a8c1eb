"""Gives each request an id, counts it and logs it."""

import logging
import secrets
from functools import cached_property
from http import HTTPMethod
from time import perf_counter

from fastapi import FastAPI
from fastapi.routing import iter_route_contexts
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from structlog.contextvars import bound_contextvars

from gastgraph.monitoring.logs import REQUEST_LOG
from gastgraph.monitoring.metrics import REQUEST_SECONDS, REQUESTS

# Logged only when they fail.
_ROUTINE = ("/health", "/metrics", "/static", "/console/static", "/webhooks/handover/news")


class Observer:
    """It records a route's template, never the address: that may hold the token or a sender."""

    def __init__(self, app: ASGIApp, api: FastAPI) -> None:
        self._app, self._api = app, api

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request_id, status, started = secrets.token_hex(8), 500, perf_counter()

        async def with_id(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                MutableHeaders(scope=message).append("X-Request-ID", request_id)
            await send(message)

        with bound_contextvars(request_id=request_id):
            try:
                await self._app(scope, receive, with_id)
            finally:
                self._record(scope, status, perf_counter() - started)

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        # A request that the guards refused has met no route, and a file has only its mount.
        signs = id(scope.get("route")), scope["path"], scope.get("root_path", "")
        route = next(filter(None, map(self._templates.get, signs)), "other")
        method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
        REQUESTS.labels(method, route, status).inc()
        REQUEST_SECONDS.labels(route).observe(seconds)
        if status >= 400 or route not in _ROUTINE:
            fields = {"method": method, "route": route, "status": status, "milliseconds": round(seconds * 1000, 1)}
            REQUEST_LOG.log(logging.ERROR if status >= 500 else logging.INFO, "request", extra=fields)

    @cached_property
    def _templates(self) -> dict[int | str, str]:
        """By the identity of their route, and by themselves."""
        templates: dict[int | str, str] = {}
        for route in iter_route_contexts(self._api.routes):
            template = (route.path_format or "").removesuffix("/{path}")
            templates[id(route.original_route)] = templates[template] = template
        return templates
