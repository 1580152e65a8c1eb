"""The intents, entity types and roles that both engines emit. Each choice property is an entity type as well."""

from enum import StrEnum


class Intent(StrEnum):
    SEARCH = "search"
    COUNT = "count"
    ASK = "ask"
    COMPARE = "compare"
    MORE = "more"
    BOOK = "book"
    WEATHER = "weather"
    DEPARTURES = "departures"
    AFFIRM = "affirm"
    DENY = "deny"
    GREET = "greet"
    THANKS = "thanks"
    GOODBYE = "goodbye"
    HELP = "help"
    HUMAN = "human"
    RESTART = "restart"
    OFF_TOPIC = "off_topic"

    @property
    def action(self) -> str:
        return f"action_{self}"


class Entity(StrEnum):
    KIND = "kind"
    NAME = "name"
    PLACE = "place"
    FEATURE = "feature"
    PROPERTY = "property"
    ORDER = "order"
    TERM = "term"
    AMOUNT = "amount"
    TIME = "time"
    ORDINAL = "ordinal"


class Role(StrEnum):
    MINIMUM = "minimum"
    MAXIMUM = "maximum"
    EXCLUDED = "excluded"
    ANY = "any"  # the guest does not care, or takes it back
    NEAR = "near"
    DESTINATION = "destination"
    LIMIT = "limit"  # "the three cheapest"
    SAME = "same"  # "the hotel should…" is the thing under discussion, whatever its class
