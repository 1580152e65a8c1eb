"""What the bot needs to know about the place that it serves."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Locale:
    name: str
    languages: tuple[str, ...] = ("en", "de")
    timezone: str = "UTC"
    country: str | None = None  # ISO 3166-1 alpha-2; selects the public holidays and the emergency numbers
    currency: str = "EUR"
    contact: str | None = None  # whom a guest can turn to when they ask for a person
    notice: str | None = None  # shown on the chat page, such as "All data is invented"
    emergency_numbers: dict[str, str] = field(default_factory=dict, hash=False)  # its own, by who answers
