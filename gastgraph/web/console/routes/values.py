"""The kinds of value that several routes take."""

from typing import Annotated

from fastapi import Path, Query
from pydantic import BaseModel, ConfigDict, Field

Line = Annotated[str, Field(max_length=2000)]
Number = Annotated[int, Path(ge=1, lt=2**63)]
Limit = Annotated[int, Query(ge=1, le=500)]
Offset = Annotated[int, Query(ge=0, lt=2**31)]


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Noted(Form):
    note: Line = ""
