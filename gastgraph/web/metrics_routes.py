"""Prometheus' scrape."""

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from gastgraph.monitoring.worker_counts import TOTALS
from gastgraph.serving.gauges import StateGauges
from gastgraph.serving.service import Service


def create_router(service: Service) -> APIRouter:
    router, state = APIRouter(), StateGauges(service)

    @router.get("/metrics", response_class=PlainTextResponse)
    def metrics() -> PlainTextResponse:
        return PlainTextResponse(generate_latest(TOTALS) + generate_latest(state), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    return router
