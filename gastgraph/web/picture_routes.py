"""The pictures on cards."""

import asyncio

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import Response

from actions.graph.pictures import PICTURES_PATH
from gastgraph.serving.pictures.gallery import BusyError, original_of
from gastgraph.serving.service import Service
from gastgraph.web.description import media, refusals
from gastgraph.web.rates import limit_picture

_WAIT_SECONDS = 15


def create_router(service: Service) -> APIRouter:
    router = APIRouter()

    @router.get(PICTURES_PATH + "{key}", response_class=Response, responses={200: media("image/jpeg"), **refusals(429)})
    async def picture(key: str, request: Request) -> Response:
        limit_picture(request)
        if not (original := await service.ask(original_of, key)):
            raise HTTPException(404, "There is no such picture.")
        try:
            coming = service.gallery.picture(key, original)
            # Shielded, as others may be waiting for the same one.
            made = await asyncio.wait_for(asyncio.shield(asyncio.wrap_future(coming)), _WAIT_SECONDS)
        except (BusyError, TimeoutError):
            raise HTTPException(503, "Too many pictures are being fetched just now.") from None
        if not made.jpeg:
            raise HTTPException(404, "The picture cannot be had just now.")
        return Response(made.jpeg, media_type="image/jpeg", headers={"Cache-Control": f"max-age={made.seconds_left}"})

    return router
