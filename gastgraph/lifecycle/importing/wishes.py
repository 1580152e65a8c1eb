"""What a person has said about an upload."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from gastgraph.settings.values import Country, Currency, Language, Zone
from kg_pipeline.onboarding.choices import Choices


def without_variables(text: str) -> str:
    # The settings read ${NAME} from the server's environment.
    if "${" in text or not text.isprintable():
        raise ValueError("cannot hold ${ or a control character")
    return text.strip()


Plain = Annotated[str, Field(min_length=1, max_length=1000), AfterValidator(without_variables)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class TableWishes(_Strict):
    choices: Choices = Choices()
    is_left_out: bool = False  # a sheet of a new file
    overwrites: str = ""  # the digest of a hand-edited mapping that the choices are to replace


class Basics(_Strict):
    """The settings of a new destination."""

    name: Plain
    languages: Annotated[list[Language], Field(min_length=1)]
    timezone: Zone
    country: Country | None = None
    currency: Currency
    contact: Plain | None = None


class Wishes(_Strict):
    tables: dict[str, TableWishes] = {}
    basics: Basics | None = None
    look_at: Annotated[str, Field(max_length=200)] = ""  # a part of the names whose cards come first
