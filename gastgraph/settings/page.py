"""The settings of the chat page's map and pictures."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from gastgraph.settings.values import Url
from kg_pipeline.settings import Section, Text

# The host goes into the Content-Security-Policy, so it has no other signs.
_TILES = re.compile(r"(?P<scheme>https?://)(?P<any>\{s\}\.)?(?P<host>[A-Za-z0-9.-]+)(?P<port>:\d{1,5})?/\S+")
_OPENSTREETMAP = "https://tile.openstreetmap.org/{z}/{x}/{y}.png"
_OPENSTREETMAP_CREDIT = {
    "credit": "© OpenStreetMap contributors",
    "credit_url": "https://www.openstreetmap.org/copyright",
}


def _tiles(address: str) -> str:
    marks = set(re.findall(r"\{(.*?)\}", address.replace("{-y}", "{y}")))
    if not _TILES.fullmatch(address) or marks - {"s", "r"} != {"x", "y", "z"}:
        raise ValueError(f"write the tiles' address with {{z}}, {{x}} and {{y}}, such as {_OPENSTREETMAP}")
    return address


def _on_or_off(value: object) -> object:
    word = str(value).strip().lower()
    return None if word in ("off", "no", "false") else {} if word in ("on", "yes", "true") else value


class MapSettings(Section):
    tiles: Annotated[str, AfterValidator(_tiles)] = _OPENSTREETMAP
    credit: Text | None = None
    credit_url: Url | None = None
    max_zoom: Annotated[int, Field(ge=1, le=22)] = 19

    @model_validator(mode="after")
    def _has_a_credit(self) -> Self:
        if not self.credit and self.tiles != _OPENSTREETMAP:
            raise ValueError("other `tiles` need the `credit` that their provider asks for")
        return self

    @property
    def origin(self) -> str:
        """As a Content-Security-Policy names it."""
        return self._parts.expand(r"\g<scheme>\g<any>\g<host>\g<port>").replace("{s}", "*")

    def for_page(self) -> dict[str, object]:
        return self.model_dump() | {"host": self._parts["host"]} | ({} if self.credit else _OPENSTREETMAP_CREDIT)

    @property
    def _parts(self) -> re.Match[str]:
        found = _TILES.fullmatch(self.tiles)
        assert found
        return found


MapOrOff = Annotated[MapSettings | None, BeforeValidator(_on_or_off)]


class PictureSettings(Section):
    download: bool = True
    own_address: Url | None = None

    def own_name(self, address: str) -> str | None:
        """Its name within the destination's own folder of pictures, if that is where it lies."""
        start = f"{self.own_address.rstrip('/')}/" if self.own_address else None
        return address.removeprefix(start) if start and address.startswith(start) else None
