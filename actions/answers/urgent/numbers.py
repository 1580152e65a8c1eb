"""A country's emergency numbers."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from shapes.language_files import read_mapping

FILE = Path(__file__).with_name("numbers.yml")
_MOST_COMMON = "112"


@dataclass(frozen=True)
class Numbers:
    first: str
    others: dict[str, str] = field(default_factory=dict)  # by service
    on_call: str | None = None
    is_known: bool = True
    is_general: bool = True  # False where the first one is the ambulance's


@cache
def numbers_of(country: str | None) -> Numbers:
    table = read_mapping(FILE)
    on_call = table["on_call"].get(country)
    if services := table["separate"].get(country):
        others = {service: number for service, number in services.items() if service != "ambulance"}
        return Numbers(services["ambulance"], others, on_call, is_general=False)
    for number, countries in table["general"].items():
        if country in countries.split():
            return Numbers(number, table["further"].get(country, {}), on_call)
    return Numbers(_MOST_COMMON, is_known=False)
