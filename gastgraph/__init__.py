"""The application: settings, the order of the lifecycle, the command line, the HTTP app and the Python API."""

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gastgraph.api import open_destination as open_destination

# These libraries report to their makers unless they are told otherwise before they load.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def __getattr__(name: str) -> object:
    """The API takes seconds to load, which no command should wait for."""
    if name != "open_destination":
        raise AttributeError(f"module 'gastgraph' has no attribute {name!r}")
    from gastgraph.api import open_destination

    return open_destination
