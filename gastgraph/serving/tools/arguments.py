"""The tools' own arguments, beside those of a request."""

from typing import TypeVar

from pydantic import AliasChoices, BaseModel, Field, TypeAdapter

from actions.json_requests.form import check_size, typed
from actions.json_requests.problems import BadRequest, Problem, listing, quoted
from actions.knowledge import Knowledge
from actions.rasa_actions import wanted_language
from bot.tracker import Json

MAX_EARLIER = 8


class Position(BaseModel):
    lat: float = Field(ge=-90, le=90)
    lon: float = Field(ge=-180, le=180)


class Guest(BaseModel):
    language: str | None = None
    position: Position | None = None

    def metadata(self, knowledge: Knowledge) -> Json:
        """As a channel would send it. The bot would ignore a wrong language silently."""
        language = wanted_language({"lang": self.language}, knowledge)
        if self.language and not language:
            spoken = listing(knowledge.locale.languages)
            raise BadRequest(Problem("language", f"{quoted(self.language)} is not spoken. Choose from: {spoken}"))
        return {"lang": language} | (self.position.model_dump() if self.position else {})


class AskArguments(Guest):
    message: str
    earlier: tuple[str, ...] = Field(default=(), max_length=MAX_EARLIER)


class DescribeArguments(Guest):
    thing: str = Field(validation_alias=AliasChoices("thing", "id", "name"))


_Arguments = TypeVar("_Arguments", bound=Guest)


def read_arguments(given: Json, model: type[_Arguments]) -> _Arguments:
    check_size(given)
    return typed({key: it for key, it in given.items() if it is not None}, TypeAdapter(model), model)
