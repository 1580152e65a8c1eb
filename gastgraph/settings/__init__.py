"""A destination folder and its `gastgraph.yml`."""

from gastgraph.settings.destination import SETTINGS_FILE, Destination, parse_now, parse_pins, parse_until
from gastgraph.settings.loading import settings_from
from gastgraph.settings.model import Settings, SourceSettings

__all__ = [
    "SETTINGS_FILE",
    "Destination",
    "Settings",
    "SourceSettings",
    "parse_now",
    "parse_pins",
    "parse_until",
    "settings_from",
]
