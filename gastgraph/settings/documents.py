"""Sources that are text to be quoted: documents and sites."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from kg_pipeline.connectors.settings import Address
from kg_pipeline.settings import Section, Text, matching

PublicAddress = Annotated[Address, matching(r"(?i)https?://[^/@]+(/.*)?", "a public address, with no password")]


class DocumentSettings(Section):
    file: Text
    title: Text | None = None
    link: PublicAddress | None = None


class SiteSettings(Section):
    url: PublicAddress
    max_pages: Annotated[int, Field(gt=0, le=1000)] = 100
    delay: Annotated[float, Field(ge=0, le=60)] = 1


Documents = Annotated[DocumentSettings, BeforeValidator(lambda it: {"file": it} if isinstance(it, str) else it)]
Site = Annotated[SiteSettings, BeforeValidator(lambda it: {"url": it} if isinstance(it, str) else it)]
