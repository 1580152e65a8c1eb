"""Times, amounts, distances and ordinals in a guest's message."""

from actions.quantities.duckling import DucklingReader
from actions.quantities.embedded import EmbeddedReader
from actions.quantities.values import Amount, Clock, Ordinal, Period, Quantity, QuantityReader

__all__ = ["Amount", "Clock", "DucklingReader", "EmbeddedReader", "Ordinal", "Period", "Quantity", "QuantityReader"]
