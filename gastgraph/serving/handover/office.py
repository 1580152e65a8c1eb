"""The guest's side of a hand-over: the offer, the office's hours, and the notices to the office."""

import re
from collections.abc import Callable, Sequence
from datetime import UTC, datetime

from actions.parsing.contacts import masked
from bot.conversations import Conversations
from bot.handovers import Handover, Handovers
from bot.tracker import Json, answer_in
from gastgraph.serving.handover.transcript import transcript
from gastgraph.serving.handover.webhook import Webhook
from gastgraph.settings import Destination
from shapes.entities import Intent
from shapes.hours import Hours, Site

# Whoever can guess a sender, such as a phone number, could otherwise silence the bot for that guest.
RANDOM_ID = r"^[0-9A-Za-z_-]{32,128}$"
_NOTICES = {
    "waiting": "A guest is waiting for a person",
    "away": "A guest asked for a person outside the office's hours",
    "contact": "A guest has left a contact",
}


class Office:
    def __init__(
        self, destination: Destination, handovers: Handovers, conversations: Conversations, now: Callable[[], datetime]
    ) -> None:
        self.handovers, self._conversations, self._now = handovers, conversations, now
        self._settings, self._options = destination.settings, destination.settings.handover
        self._hours = Hours(self._options.hours, Site(self._settings.country, self._settings.timezone))
        # A view has conversations of its own, and no console in which to answer them.
        self.is_enabled = self._options.enabled and not destination.view
        self._webhook = Webhook(self._options.webhook) if self._options.webhook else None

    def with_offer(self, sender: str, intent: str | None, messages: Sequence[Json]) -> list[Json]:
        """Marks the answers that only a person can settle. A destination's own reply to `human` is one too."""
        kinds = ("handover", "chat") if intent == Intent.HUMAN else ("handover",)

        def marked(message: Json) -> Json:
            if not self._serves(sender) or (answer := answer_in([message])).get("kind") not in kinds:
                return message
            return message | {"custom": message["custom"] | {"answer": answer | {"can_pass_on": True}}}

        return list(map(marked, messages))

    def open(self, sender: str, key: str, language: str | None) -> Handover:
        is_open = self._hours.is_open_at(self._now().replace(tzinfo=None))
        spoken = language if language and language in self._settings.languages else self._settings.languages[0]
        handover, is_new = self.handovers.open(sender, key, spoken, self._options.answer_within if is_open else None)
        if is_new:
            self._notify(handover.state, handover)
        return handover

    def takes(self, sender: str, text: str, message_id: str | None) -> bool:
        """Whether the message went to staff, in which case the bot is quiet."""
        answer_within = self._options.answer_within
        return self._serves(sender) and self.handovers.pass_on(sender, masked(text), message_id, answer_within)

    def set_contact(self, sender: str, key: str, contact: str | None) -> Handover:
        handover = self.handovers.set_contact(sender, key, contact)
        if contact:
            self._notify("contact", handover)
        return handover

    def opens(self) -> datetime | None:
        """While it is closed: when it opens, on the destination's clock."""
        now = self._now().replace(tzinfo=None)
        return None if self._hours.is_open_at(now) else self._hours.next_opening(now)

    def close(self) -> None:
        if self._webhook:
            self._webhook.close()

    def _serves(self, sender: str) -> bool:
        return self.is_enabled and bool(re.fullmatch(RANDOM_ID, sender))

    def _notify(self, event: str, handover: Handover) -> None:
        if not self._webhook:
            return
        notice = {
            "event": event,
            "id": handover.id,
            "destination": self._settings.name,
            "language": handover.language,
            "at": handover.updated.replace(tzinfo=UTC).isoformat(timespec="seconds"),
            "path": f"/console#/guests?id={handover.id}",
            "text": f"{self._settings.name}: {_NOTICES[event]} (conversation {handover.id}).",
        }
        if self._options.webhook_details:
            said = [it.text for it in transcript(handover, self.handovers, self._conversations) if it.author == "guest"]
            notice |= {"message": said[-1] if said else None, "contact": handover.contact}
        self._webhook.post(notice)
