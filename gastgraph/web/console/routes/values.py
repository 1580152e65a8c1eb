"""The kinds of value that several routes take, and the form of their refusals."""

import json
from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import Path, Query, Request, Response
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic import BaseModel, ConfigDict, Field

from gastgraph.curating.refusals import Refusal
from gastgraph.web.errors import failure

Line = Annotated[str, Field(max_length=2000)]
Number = Annotated[int, Path(ge=1, lt=2**63)]
Limit = Annotated[int, Query(ge=1, le=500)]
Offset = Annotated[int, Query(ge=0, lt=2**31)]


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Noted(Form):
    note: Line = ""


class Explaining(APIRoute):
    """Puts a refusal's code and values into `details`, so that the page can word it."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def explained(request: Request) -> Response:
            try:
                return await handle(request)
            except Refusal as refusal:
                plain = failure(400, str(refusal))
                return JSONResponse(json.loads(bytes(plain.body)) | {"details": refusal.details}, plain.status_code)

        return explained
