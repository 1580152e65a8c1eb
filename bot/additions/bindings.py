"""What `intents.yml` may hold."""

import json
from collections.abc import Collection, Iterator, Sequence
from string import Formatter
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, StringConstraints, model_validator

_ANY_LANGUAGE = "*"


def _by_language(given: Any) -> Any:
    if isinstance(given, dict):
        return {language.lower(): text for language, text in given.items()}
    return {_ANY_LANGUAGE: given}


def _with_valid_json(payload: str) -> str:
    """Both engines would drop broken entities silently."""
    if payload.startswith("/") and "{" in payload:
        try:
            json.loads(payload[payload.index("{") :])
        except ValueError as error:
            raise ValueError(f'{payload} is not of the form /intent{{"entity": "value"}}') from error
    return payload


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Said = Annotated[dict[str, Text], BeforeValidator(_by_language)]
Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_]*$")]
Names = Annotated[
    list[Name], BeforeValidator(lambda given: given.replace(",", " ").split() if isinstance(given, str) else given)
]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _without_empty_keys(cls, given: Any) -> Any:
        return {key: value for key, value in given.items() if value != ""} if isinstance(given, dict) else given


class OwnButton(_Strict):
    title: Said
    payload: Annotated[Text, AfterValidator(_with_valid_json)]


class Binding(_Strict):
    """What answers an intent."""

    reply: Said | None = None
    buttons: list[OwnButton] = []
    action: Text | None = None
    query: Text | None = None
    row: Said | None = None
    empty: Said | None = None
    ask: dict[Name, Said] = {}
    optional: Names = []

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if self.action and self.model_fields_set != {"action"}:
            raise ValueError("`action` takes no other key")
        if not self.action and not self.reply:
            raise ValueError("give `reply`, or `query` and `reply`, or `action`")
        if self.query and not self.empty:
            raise ValueError("a `query` needs `empty`, the reply when it finds nothing")
        if not self.query and (stray := self.model_fields_set & {"row", "empty", "ask", "optional"}):
            raise ValueError(f"`{min(stray)}` needs a `query`")
        return self

    def texts(self) -> Iterator[tuple[str, Said]]:
        yield from ((key, said) for key in ("reply", "row", "empty") if (said := getattr(self, key)))
        yield from ((f"ask.{parameter}", said) for parameter, said in self.ask.items())
        yield from (("buttons", button.title) for button in self.buttons)


class IntentsFile(_Strict):
    intents: dict[Name, Binding] = {}
    responses: dict[Name, Said] = {}
    slots: Names = []


def in_language(said: Said, language: str) -> str:
    return said.get(language) or said[_ANY_LANGUAGE]


def check_languages(said: Said, languages: Sequence[str]) -> None:
    if _ANY_LANGUAGE not in said and (missing := [language for language in languages if language not in said]):
        raise ValueError(f"has no text for {', '.join(missing)}; give one for each language, or a single text")


def check_fields(said: Said, allowed: Collection[str] | None) -> None:
    """A field is a bare name in braces. With no `allowed`, any name will do."""
    for text in said.values():
        for _, field, form, conversion in Formatter().parse(text):
            if field is None:
                continue
            if form or conversion or not field.isidentifier():
                raise ValueError("only a name may stand in braces; write {{ and }} for the braces themselves")
            if allowed is not None and field not in allowed:
                known = " ".join(f"{{{name}}}" for name in sorted(allowed)) or "no fields"
                raise ValueError(f"{{{field}}} cannot be filled in; it may use {known}")
