"""The settings for cleaning, linking, fusion and inference."""

from typing import Literal

from pydantic import Field

from gastgraph.settings.enrichment import Enriching
from gastgraph.settings.values import UrlOrVariable
from kg_pipeline.settings import Section, Text


class SourceCuration(Section):
    trust: int = 0


class DuplicateSettings(Section):
    detect: bool = True
    merge_above: float = Field(default=0.95, ge=0.5, le=1)
    config: Text | None = None
    search_url: UrlOrVariable | None = Field(default=None, repr=False)


class CurationSettings(Section):
    duplicates: DuplicateSettings = DuplicateSettings()
    enrichment: Enriching = Enriching()
    policies: dict[Text, Literal["trusted", "newest", "vote", "union"]] = Field(default_factory=dict)
