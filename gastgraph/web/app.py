"""Assembles the HTTP app."""

from datetime import datetime
from importlib.metadata import version
from pathlib import Path

from fastapi import Depends, FastAPI
from fastapi.staticfiles import StaticFiles
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from bot.tracker import Json
from gastgraph.serving.service import Service
from gastgraph.storage.tokens import api_token
from gastgraph.web import (
    action_routes,
    chat_routes,
    handover_routes,
    learning_routes,
    mark_routes,
    mcp_routes,
    metrics_routes,
    picture_routes,
    rasa_routes,
    voice_routes,
)
from gastgraph.web.access import require_token
from gastgraph.web.browsers import BrowserRules
from gastgraph.web.console.app import add_console
from gastgraph.web.console.routes.questions import create_public_router
from gastgraph.web.description import describe
from gastgraph.web.errors import add_error_replies
from gastgraph.web.guards import Guards
from gastgraph.web.observing import Observer
from gastgraph.web.rates import Rates
from gastgraph.web.turns import SenderQueues

STATIC = Path(__file__).parent / "static"
LEAFLET = Path(__file__).parent / "vendor" / "leaflet"


def create_app(service: Service, now: datetime | None = None) -> FastAPI:
    """`now` is the time at which the service's clock stands still, if it does."""
    # FastAPI's own pages would be open to all, and load scripts from a CDN, which the content policy forbids.
    app = FastAPI(title="Gastgraph", version=version("gastgraph"), openapi_url=None)
    app.state.token = api_token(service.destination)
    settings = service.destination.settings
    app.state.rates = Rates(settings.rate_limits)
    app.state.senders = SenderQueues()
    app.include_router(chat_routes.create_router(service, STATIC))
    app.include_router(mark_routes.create_router(service))
    app.include_router(mcp_routes.create_router(service))
    app.include_router(voice_routes.create_router(service))
    app.include_router(handover_routes.create_router(service))
    app.include_router(picture_routes.create_router(service))
    app.include_router(create_public_router(service))
    app.mount("/static/leaflet", StaticFiles(directory=LEAFLET))
    app.mount("/static", StaticFiles(directory=STATIC))
    for routes in (action_routes, rasa_routes, learning_routes, metrics_routes):
        app.include_router(routes.create_router(service), dependencies=[Depends(require_token)])
    # A view is served to those who should not see the rest of the destination.
    if settings.console.enabled and not service.destination.view:
        add_console(app, service, now)

    @app.get("/openapi.json", dependencies=[Depends(require_token)], include_in_schema=False)
    def description() -> Json:
        return describe(app)

    add_error_replies(app)
    # From the inside out: so the guards' refusals get the browsers' headers, and everything is counted.
    app.add_middleware(Guards)
    app.add_middleware(BrowserRules, settings)
    app.add_middleware(ProxyHeadersMiddleware, list(settings.trusted_proxies))
    app.add_middleware(Observer, app)
    return app
