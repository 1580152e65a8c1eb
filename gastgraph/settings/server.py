"""The settings of the running bot."""

import os
import re
from dataclasses import dataclass
from datetime import timedelta
from ipaddress import ip_network
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from gastgraph.settings.page import MapOrOff, MapSettings, PictureSettings
from gastgraph.settings.values import Duration, Url
from kg_pipeline.settings import Section, listed, matching

_RATE = re.compile(
    r"([1-9]\d{0,8}) *(?:/|per|in) *([1-9]\d{0,5})? *(s|secs?|seconds?|m|mins?|minutes?|h|hours?|d|days?)"
)
_SECONDS = {"s": 1, "m": 60, "h": 60 * 60, "d": 24 * 60 * 60}


@dataclass(frozen=True)
class Rate:
    """`count` requests may come at once. The allowance fills up again evenly, within `seconds`."""

    count: int
    seconds: int


def _rate(value: object) -> Rate | None:
    if isinstance(value, Rate):
        return value
    if value is False or (text := str(value).strip().lower()) in ("off", "no"):
        return None
    if found := _RATE.fullmatch(text):
        return Rate(int(found[1]), int(found[2] or 1) * _SECONDS[found[3][0]])
    raise ValueError(f"{value!r} is not a rate; write one such as 120/minute or 20/15m, or off")


def _network(text: str) -> str:
    try:
        return str(ip_network(text, strict=False))
    except ValueError:
        raise ValueError(f"{text!r} is not an IP address or a network such as 172.16.0.0/12") from None


def _as_browsers_send(origin: str) -> str:
    origin = origin.lower().removesuffix("/")
    scheme, separator, host = origin.removesuffix(":443" if origin.startswith("https:") else ":80").partition("://")
    return scheme + separator + (host if host.isascii() else host.encode("idna").decode())


Origin = Annotated[
    str,
    AfterValidator(_as_browsers_send),
    matching(r"https?://[a-z0-9_.:\[\]-]+", "a site without a path or *, such as https://www.example.org"),
]
Origins = Annotated[tuple[Origin, ...], BeforeValidator(listed)]
Limit = Annotated[Rate | None, BeforeValidator(_rate)]


class RateLimits(Section):
    sender: Limit = Rate(300, 60)
    address: Limit = Rate(600, 60)  # a hotel's guests share one
    pictures: Limit = Rate(1200, 60)
    audio: Limit = Rate(30, 60)
    handovers: Limit = Rate(30, 60 * 60)
    wrong_tokens: Limit = Rate(20, 15 * 60)


class ServerSettings(Section):
    duckling: Url | None = None
    allowed_origins: Origins = ()
    embedding_sites: Origins | None = None
    map: MapOrOff = MapSettings()
    pictures: PictureSettings = PictureSettings()
    keep_conversations: Duration = timedelta(days=30)  # guests' messages are personal data
    rate_limits: RateLimits = RateLimits()
    # These two depend on where the server runs, so a container's environment can give them.
    trusted_proxies: Annotated[tuple[Annotated[str, AfterValidator(_network)], ...], BeforeValidator(listed)] = Field(
        default_factory=lambda: os.environ.get("GASTGRAPH_TRUSTED_PROXIES") or "127.0.0.0/8 ::1",
        validate_default=True,
    )
    log_format: Literal["auto", "json", "text"] = Field(
        default_factory=lambda: os.environ.get("GASTGRAPH_LOG_FORMAT", "").lower() or "auto",
        validate_default=True,
    )
    log_requests: bool | None = None
