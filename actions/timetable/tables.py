"""The timetable as it is stored. A call is one trip's halt at one platform; a trip's calls lie side by side."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int32]
BOARDS, ALIGHTS, ESTIMATED = 1, 2, 4  # a call's flags


class Pattern(NamedTuple):
    id: str
    line: str
    vehicle: str


@dataclass(frozen=True)
class Labels:
    stops: list[str] = field(default_factory=list)  # things
    patterns: list[Pattern] = field(default_factory=list)
    headsigns: list[str] = field(default_factory=list)
    services: list[str] = field(default_factory=list)  # days, in opening-hours syntax


class Arrays(NamedTuple):
    positions: NDArray[np.float64]  # by stop
    stop: Ints  # by platform. A stop is one platform, unless rules for changes tell several apart
    platform: Ints  # by call, as the next four
    arrives: Ints  # seconds on the service day
    departs: Ints
    flags: NDArray[np.uint8]
    headsign: Ints
    first_call: Ints  # by trip, and one more for the end
    pattern: Ints  # by trip, as the next two
    service: Ints
    headway: Ints  # minutes; 0 where it keeps to its times
    changes: Ints  # rows of two platforms and the least seconds between arriving at one and leaving from the other
