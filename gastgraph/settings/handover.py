"""The settings for passing a conversation on to the office."""

from datetime import timedelta
from typing import Annotated

import opening_hours
from pydantic import AfterValidator, Field

from gastgraph.settings.values import Duration, UrlOrVariable
from kg_pipeline.settings import Section


def _hours(text: str) -> str:
    if not opening_hours.validate(text):
        raise ValueError(f"{text!r} is not in opening-hours syntax; write it as in Mo-Fr 09:00-17:00; PH off")
    return text


class HandoverOptions(Section):
    enabled: bool = False
    hours: Annotated[str, Field(max_length=2000), AfterValidator(_hours)] = "24/7"
    answer_within: Duration = timedelta(minutes=5)
    webhook: UrlOrVariable | None = None
    webhook_details: bool = False


class HandoverSettings(Section):
    handover: HandoverOptions = HandoverOptions()
