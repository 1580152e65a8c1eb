"""What browsers may do with the server: which sites may call it or frame it, and what its pages may load."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from actions.graph.pictures import PICTURES_PATH
from gastgraph.settings.server import ServerSettings
from gastgraph.web.errors import failure

GUEST_PATHS = ("/webhooks/", "/figures/", "/page.json", "/health", "/mcp")
_MCP_HEADERS = ("MCP-Protocol-Version", "Mcp-Method", "Mcp-Name")
_CONTENT_POLICY = "default-src 'self'; media-src 'self' blob: data:; base-uri 'none'; form-action 'self'"
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Permissions-Policy": "microphone=(self), geolocation=(self), camera=()",
}


class BrowserRules:
    def __init__(self, app: ASGIApp, settings: ServerSettings) -> None:
        self._app, self._origins = app, settings.allowed_origins
        self._with_cors = CORSMiddleware(
            app, self._origins, ("GET", "POST"), _MCP_HEADERS, expose_headers=("Retry-After", "X-Request-ID")
        )
        sites = settings.embedding_sites
        framing = "" if sites is None else " ".join(["; frame-ancestors 'self'", *sites])
        # Leaflet stops a tile's download by giving it a data: address.
        tiles = f"; img-src 'self' data: {settings.map.origin}" if settings.map else ""
        policy = _CONTENT_POLICY + tiles + framing
        # An upgrade must reach browsers at once, so they ask again before they use a file.
        self._page = _HEADERS | {"Content-Security-Policy": policy, "Cache-Control": "no-cache"}
        self._other = _HEADERS | {
            "Content-Security-Policy": f"{_CONTENT_POLICY}{tiles}; frame-ancestors 'none'",
            "X-Frame-Options": "DENY",
            "Cache-Control": "no-store",
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        path = scope["path"]

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                is_page = path == "/" or path.startswith("/static/")
                headers = MutableHeaders(scope=message)
                own = headers.get("Cache-Control") if path.startswith(PICTURES_PATH) else None
                headers.update((self._page if is_page else self._other) | ({"Cache-Control": own} if own else {}))
            await send(message)

        app = self._app
        if path.startswith(GUEST_PATHS):
            app = self._with_cors
            if scope["method"] in ("POST", "OPTIONS") and self._is_foreign(Headers(scope=scope)):
                app = failure(403, "This site is not one of the `allowed_origins`.")
        await app(scope, receive, with_headers)

    def _is_foreign(self, headers: Headers) -> bool:
        """CORS alone only hides the reply to a form or a plain-text post. The server would still act on it."""
        origin = headers.get("origin")
        if origin is None or origin in self._origins:
            return False
        if site := headers.get("sec-fetch-site"):
            return site not in ("same-origin", "none")
        # Browsers send that header only to HTTPS and localhost. They send JSON abroad only after a preflight.
        is_json = headers.get("content-type", "").partition(";")[0].strip().lower() == "application/json"
        return not is_json and origin.partition("://")[2] != headers.get("host")
