"""Opening hours in OpenStreetMap's syntax, for the pipeline and the bot. Times are local and have no zone."""

from shapes.hours.model import DAY, Hours, Site, Spell
from shapes.hours.syntax import DAYS, HOLIDAY, is_valid

__all__ = ["DAY", "DAYS", "HOLIDAY", "Hours", "Site", "Spell", "is_valid"]
