"""The settings of the language model that may act as a second parser."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, JsonValue

from gastgraph.settings.values import UrlOrVariable
from kg_pipeline.settings import Section, Text

Mode = Literal["off", "fallback", "always"]
_OURS = ("model", "messages", "stream", "response_format")


def _variable(text: str) -> str:
    if not re.fullmatch(r"\$\{\w+\}", text):  # it is not quoted back, as it may be the key
        raise ValueError("should be ${NAME}, with the key in that environment variable")
    return text


def _without_secrets(url: str) -> str:
    if re.search(r"://[^/]*@|[?#]", url):
        raise ValueError("should have no user, password or query; give a key as `key`")
    return url


def _further(parameters: dict[str, JsonValue]) -> dict[str, JsonValue]:
    if taken := [it for it in _OURS if it in parameters]:
        raise ValueError(f"`{taken[0]}` is set by Gastgraph")
    return parameters


class LanguageModelOptions(Section):
    url: Annotated[UrlOrVariable, AfterValidator(_without_secrets)]
    model: Text
    key: Annotated[str, AfterValidator(_variable)] | None = None
    mode: Annotated[Mode, BeforeValidator(lambda given: "off" if given is False else given)] = "fallback"
    timeout_seconds: Annotated[float, Field(gt=0, le=120)] = 5
    calls_per_day: Annotated[int, Field(ge=0)] = 1000
    calls_at_once: Annotated[int, Field(ge=1, le=6)] = 2  # each holds one of the record's ten connections
    reply_format: Literal["json_schema", "json_object", "text"] = "json_schema"
    parameters: Annotated[dict[str, JsonValue], AfterValidator(_further)] = Field(
        default={"temperature": 0, "max_tokens": 300}
    )


class LanguageModelSettings(Section):
    language_model: LanguageModelOptions | None = None
