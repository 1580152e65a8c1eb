"""The settings for quality scores, gates and views."""

from datetime import timedelta
from enum import StrEnum
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from gastgraph.settings.values import Duration, Language, Names, Share, SourceId
from kg_pipeline.assessment.dimensions import Dimension
from kg_pipeline.settings import Section, Text, listed

Score = Annotated[float, Field(ge=0, le=100)]


class Gate(StrEnum):
    SYNTAX = "syntax"
    CONSTRUCTS = "constructs"
    SHAPES = "shapes"
    SIZE = "size"
    QUALITY = "quality"
    ROLLBACK = "rollback"
    CONVERSATIONS = "conversations"


def _items(value: object) -> object:
    """Names of towns and licences may hold spaces, so only commas separate them."""
    return [item for item in value.split(",") if item.strip()] if isinstance(value, str) else value


class QualitySettings(Section):
    weights: dict[Dimension, Annotated[float, Field(ge=0, le=1000)]] = Field(default_factory=dict)
    thresholds: dict[Dimension, Score] = Field(default_factory=dict)
    half_life: Duration = timedelta(days=1095)
    expected: dict[Text, Names] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _has_a_weight(self) -> Self:
        if not any(self.weights.get(dimension, 1) for dimension in Dimension):
            raise ValueError("at least one weight must be above 0")
        return self


class GateSettings(Section):
    max_rise: Share = 0.2
    max_loss: Share = 0.3
    max_shift: Annotated[float, Field(gt=1)] = 5
    max_score_drop: Score = 15
    max_unreadable: Share | None = None
    max_construct_errors: Share | None = None
    max_violations: Share | None = None
    min_score: Score | None = None
    skip: Annotated[tuple[Gate, ...], BeforeValidator(listed)] = ()


class Area(Section):
    towns: Annotated[tuple[Text, ...], BeforeValidator(_items)] = ()
    box: Annotated[tuple[float, float, float, float] | None, BeforeValidator(listed)] = None

    @model_validator(mode="before")
    @classmethod
    def _towns_alone(cls, given: object) -> object:
        return {"towns": given} if isinstance(given, str | list) else given

    @model_validator(mode="after")
    def _has_towns_or_box(self) -> Self:
        if not self.towns and not self.box:
            raise ValueError("give `towns` or `box`")
        if self.box and not (-90 <= self.box[0] < self.box[2] <= 90 and -180 <= self.box[1] < self.box[3] <= 180):
            raise ValueError("`box` is south, west, north, east in degrees, such as [46.6, 11.1, 46.7, 11.2]")
        return self


class ViewSettings(Section):
    name: Text | None = None
    contact: Text | None = None
    notice: Text | None = None
    languages: Annotated[tuple[Language, ...], BeforeValidator(listed), Field(min_length=1)] | None = None
    sources: Annotated[Names, Field(min_length=1)] | None = None
    licences: Annotated[tuple[Text, ...], BeforeValidator(_items), Field(min_length=1)] | None = None
    classes: Annotated[Names, Field(min_length=1)] | None = None
    area: Area | None = None


class ReleaseSettings(Section):
    quality: QualitySettings = QualitySettings()
    gates: GateSettings = GateSettings()
    keep_releases: Annotated[int, Field(ge=2)] = 3
    views: dict[SourceId, Annotated[ViewSettings, BeforeValidator(lambda given: given or {})]] = Field(
        default_factory=dict
    )
